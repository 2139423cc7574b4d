"""The paper's way: a text is placed by its perplexities, and has the years of its cluster."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from msgspec import field
from msgspec.structs import asdict, replace
from threadpoolctl import threadpool_limits

from tei_temporal.clusters.clustering import Clustering, cluster
from tei_temporal.compute.references import (
    Perplexities,
    ReferenceModels,
    reference_order,
)
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.dating.inputs import Collection, Query
from tei_temporal.dating.levels import NO_FOLD
from tei_temporal.dating.model import Model
from tei_temporal.dating.scoring import SPLITS, HeldOut
from tei_temporal.errors import SettingError
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, Stored, chunks, nearest_centre, random_keys
from tei_temporal.numeric.years import Distributions, kernel_density, spread, year_grid
from tei_temporal.results import TextEstimate
from tei_temporal.settings import Settings


class Clusters(Stored, frozen=True):
    """What places any text among an edition's clusters."""

    models: ReferenceModels = field(name="references")
    references: Array = field(name="reference rows")  # in the edition
    twins: Twins = field(name="reference texts")
    paper: bool = field(name="raw perplexities")
    centres: Array = field(name="cluster centres")  # none until the edition has been clustered

    @classmethod
    def of(
        cls,
        collection: Collection,
        settings: Settings,
        runtime: Runtime,
        references: Sequence[int] = (),
    ) -> tuple["Clusters", Perplexities]:
        """With the perplexities of the collection's texts. By default it draws the `references`."""
        texts, keys = collection.strings, random_keys(collection.ids, settings.seed)
        order = reference_order(collection.language_keys, collection.may_train, keys)
        rows = np.sort(references or order[: settings.references])
        with threadpool_limits(1):
            models, perplexities = ReferenceModels.fit(texts, rows, settings, runtime)
        twins = Twins.of([texts[n] for n in rows])
        return cls(models, rows, twins, settings.paper, np.zeros((0, len(rows)))), perplexities

    def vectors(self, texts: Sequence[str], perplexities: Perplexities) -> Array:
        """What k-means gets: the paper's raw perplexities, or the centred ones."""
        if self.paper:
            return perplexities.reverse
        vectors = np.empty((len(texts), len(self.references)), np.float32)
        for part in chunks(len(texts), 1000):
            vectors[part] = self.models.centred(perplexities[part])
        # A model on its own text is an outlier, so that cell takes its row's next highest value.
        twins = self.twins.nearest(texts)
        rows = np.flatnonzero(twins >= 0)
        vectors[rows, twins[rows]] = np.partition(vectors[rows], -2, axis=1)[:, -2]
        return vectors

    def clustering(
        self, collection: Collection, perplexities: Perplexities, settings: Settings
    ) -> Clustering:
        """Of the collection that it was made of."""
        vectors, years = (
            self.vectors(collection.strings, perplexities),
            collection.spans.mean(axis=1),
        )
        with threadpool_limits(1):
            return cluster(vectors, years, collection.ids, settings.clusters_asked, settings.seed)

    def labels(self, texts: Sequence[str], runtime: Runtime) -> Array:
        """Each text's nearest cluster, counted from 0."""
        with threadpool_limits(1):
            return nearest_centre(
                self.vectors(texts, self.models.perplexities(texts, runtime)), self.centres
            )


class ClusterModel(Model, frozen=True, kw_only=True, tag="cluster"):
    """The years are the cluster's. Flags and parallels are those of any model."""

    clusters: Clusters = field(name="clusters")
    labels: Array = field(name="text clusters")  # of the known texts

    @classmethod
    def of(
        cls,
        model: Model,
        collection: Collection,
        clusters: Clusters,
        labels: Array,
    ) -> "ClusterModel":
        """From the model and the clusters of the same collection."""
        main = model.main
        spans, rows = main.estimator.spans, main.sample[main.estimator.trains[main.sample]]
        languages = np.array(collection.languages)
        split, folds = SPLITS["by_year"], np.full(len(spans), NO_FOLD)
        trains = main.estimator.trains
        folds[trains] = split.folds(split.groups(spans[trains], main.corpus.twins.sets[trains]), 0)
        tests = []
        for fold in np.unique(folds[rows]):
            tested, others = folds[rows] == fold, np.where((folds == fold)[:, None], np.nan, spans)
            if not np.isnan(others).all():
                some = rows[tested]
                years = cluster_years(others, labels, labels[some])
                tests.append(HeldOut.of(years, some, spans[some], languages[some], 0))
        error = HeldOut.joined(tests).scores() if tests else None
        fields: dict[str, Any] = asdict(model) | {
            "expected_error": error,
            "models": [replace(main, expected_error=error)],
        }
        return cls(**fields, clusters=clusters, labels=labels)

    def as_other_model(self) -> Model:
        """It lends the years of the default estimator."""
        settings = replace(self.settings, estimator="default")
        return Model(settings, self.sources, self.languages, self.expected_error, self.models, {})

    def estimate(self, query: Query, runtime: Runtime) -> list[TextEstimate]:
        """The clusters owe nothing to the dates, so the same ones serve every fold."""
        labels = self.clusters.labels(self.levels.strings(query.wholes or query.texts)[0], runtime)
        return self._estimate(
            query,
            runtime,
            lambda estimator, rows: cluster_years(estimator.spans, self.labels, labels[rows]),
        )


def cluster_years(spans: Array, known: Array, labels: Array) -> Distributions:
    """A kernel density of each label's known years. One with under two dates has that of all."""
    trains = ~np.isnan(spans[:, 0])
    edges, (used, place) = (
        year_grid(spans[trains], spread(spans[trains])),
        np.unique(labels, return_inverse=True),
    )
    members = (spans[trains & (known == label)] for label in used)
    mass = [kernel_density(years if len(years) > 1 else spans[trains], edges) for years in members]
    return Distributions.of(edges, np.array(mass)[place])


def check_estimator(settings: Settings, levels: int, other_models: bool, keep_texts: bool) -> None:
    """Refuse what the estimator that is asked for cannot do."""
    if settings.estimator != "default" and not keep_texts:
        raise SettingError(
            f"The {settings.estimator} estimator needs the texts, of which its language models are "
            "made. Keep them, or use the default estimator."
        )
    if settings.estimator == "cluster" and other_models:
        raise SettingError("The cluster estimator takes no --learn-from. Use the default one.")
    if settings.estimator == "cluster" and levels > 1:
        raise SettingError(
            "The cluster estimator is of one level. Name it with --level, or use the default "
            "estimator."
        )


def fit_model(
    collection: Collection,
    settings: Settings,
    runtime: Runtime,
    other_models: Mapping[str, Model] = {},
    sources: Sequence[str] = (),
    keep_texts: bool = True,
) -> tuple[Model, list[Notice]]:
    """With the estimator that the settings name."""
    check_estimator(settings, 1, bool(other_models), keep_texts)
    model, notices = Model.fit(collection, settings, runtime, other_models, sources)
    check_estimator(settings, len(model.models), bool(other_models), keep_texts)
    if settings.estimator == "cluster":
        rows = np.flatnonzero(model.levels.read(collection.texts)[:, 0])
        collection = collection.part(rows, model.levels.strings(collection.texts)[0]).whole()
        clusters, perplexities = Clusters.of(collection, settings, runtime)
        clustering = clusters.clustering(collection, perplexities, settings)
        clusters = replace(clusters, centres=clustering.centres)
        model = ClusterModel.of(model, collection, clusters, clustering.labels)
    return model if keep_texts else model.without_texts(), notices
