"""An edition's own model, or the one that stands in for it, and the estimates that it gives."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tei_temporal.analysis.clustering import Clustered
from tei_temporal.analysis.date_by import dating_fields
from tei_temporal.analysis.edition_model import (
    EditionModel,
    as_read_by,
    attributed,
    described,
    field_notices,
    reference_error,
    without_main_level,
)
from tei_temporal.analysis.sources import OtherCollections
from tei_temporal.analysis.writer import new_results
from tei_temporal.compute.matrix import BackendConfig
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import (
    ALL_LEVELS,
    LEVELS,
    Document,
    Edition,
)
from tei_temporal.corpus.fields import cells_of
from tei_temporal.dating.attribution import attributors_of
from tei_temporal.dating.cluster_model import ClusterModel, check_estimator
from tei_temporal.dating.features import Corpus
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.level_model import LevelModel
from tei_temporal.dating.levels import Levels, parts_of
from tei_temporal.dating.model import Model
from tei_temporal.dating.scoring import own_error, weak_estimates
from tei_temporal.dating.training import TooFewDates, outlying_notices
from tei_temporal.editions.reading import check_strict, read_edition
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, random_keys, sample
from tei_temporal.results import Attribute, DocumentResult, OtherCollection, Results
from tei_temporal.settings import Settings

_UNTESTED = Notice(
    "sources-untested",
    "The edition has too few dated documents to test the other collections on, so the estimates "
    "rest on those alone. The error here is larger than among their own texts if the edition "
    "differs from them in kind, place, period or way of transcribing.",
)

_MOST_EXPLAINED = 6000


@dataclass(frozen=True)
class Learning:
    """What was learnt for one edition."""

    edition: Edition  # as the model reads it
    levels: Levels
    model: Model | None
    is_own: bool  # else the edition has too few dates, and any model is its sources'
    others: list[OtherCollection]
    notices: list[Notice]

    @classmethod
    def of(
        cls, edition: Edition, sources: OtherCollections, settings: Settings, runtime: Runtime
    ) -> "Learning":
        """From the edition's dated texts and its `sources`, or from either alone."""
        fields, unused = dating_fields(edition.documents, settings)
        collection = Collection.of(edition.documents, settings.level, fields)
        model, others, is_own = None, list[OtherCollection](), False
        try:
            parts, _ = parts_of(collection, settings.seed)  # before any source is fitted in vain
        except TooFewDates as refusal:
            notices = [Notice("too-few-dates", str(refusal))]
            if sources:
                model, others, notices = sources.fit_from_collections(edition.documents, runtime)
                notices = [_UNTESTED, *notices]
        else:
            check_estimator(settings, len(parts), bool(sources), True)
            other_models = sources.other_models(edition.documents, runtime)
            model, notices = Model.fit(collection, settings, runtime, other_models)
            others, is_own = (
                [described(other_model, name) for name, other_model in other_models.items()],
                True,
            )
            notices += unused + outlying_notices(collection.ids, collection.spans)
            notices += weak_estimates(model.expected_error, collection.spans)
        levels = model.levels if model else Levels.one(edition.level)
        edition = as_read_by(levels, edition, settings.level)
        check_strict(edition, runtime)
        return cls(edition, levels, model, is_own, others, notices)

    def estimate(
        self, clustered: Clustered, fields: Sequence[str], settings: Settings, runtime: Runtime
    ) -> "Estimated":
        """Each document's date, parallels and suggestions for the `fields`."""
        model, documents = self.model, self.edition.documents
        wordings = [d.wording_in(d.text) for d in clustered.documents]
        collection = dataclasses.replace(clustered.collection, texts=wordings)
        if model and self.is_own and settings.estimator == "cluster":
            labels = clustered.clustering.labels
            model = ClusterModel.of(model, collection, clustered.clusters, labels)
        explained = _explained(documents, settings)
        whole = EditionModel(self.levels, model, clustered.clusters)
        estimated = whole.describe(documents, settings, clustered.numbers(), explained, runtime)
        estimated, of_facts = EditionModel(self.levels, model).with_facts(
            estimated, documents, self.edition.skipped, settings
        )
        if model and self.is_own:
            corpus = model.main.corpus
        else:
            corpus = Corpus.of(collection, replace(settings, estimator="default"), runtime)
        if not model and corpus.may_train.any():
            near = corpus.parallels(collection.strings, collection.ids)
            estimated = [replace(d, neighbours=n) for d, n in zip(estimated, near, strict=True)]
        cells = cells_of(fields, clustered.documents)
        attributors = attributors_of(cells, corpus, settings.seed, runtime)
        estimated = attributed(
            estimated, clustered.main, attributors, corpus, collection.strings, explained
        )
        if model and self.is_own:
            model = replace(model, attributors=attributors)
        attributes = {field: attributor.about for field, attributor in attributors.items()}
        results = self._results(model, estimated, attributes, settings)
        results = results.with_notices([*results.notices, *of_facts])
        return Estimated(results, model, corpus.twins.sets)

    def _results(
        self,
        model: Model | None,
        estimated: list[DocumentResult],
        attributes: dict[str, Attribute],
        settings: Settings,
    ) -> Results:
        documents = self.edition.documents
        notices = [*self.notices, *without_main_level(self.levels, estimated)]
        notices += field_notices(attributes)
        expected_error, measured_error = model.expected_error if model else None, None
        if model and not self.is_own:
            texts = [document.transcription(settings.level) for document in documents]
            expected_error, unlike = reference_error(model, texts, estimated)
            measured_error, notices = own_error(estimated), notices + unlike
        recorded = BackendConfig.of(settings, 0).recorded_in(settings)
        return replace(
            new_results(recorded, documents, estimated, self.edition.skipped),
            expected_error=expected_error,
            own_error=measured_error,
            levels=self.levels.names if settings.level == ALL_LEVELS else [],
            learnt_from=self.others,
            attributes=attributes,
        ).with_notices(notices)

    def with_spare_levels(
        self, estimated: "Estimated", path: Path, settings: Settings, runtime: Runtime
    ) -> "Estimated":
        """An edition's own model also learns its other levels, for new texts that are of those."""
        if not (estimated.model and self.is_own):
            return estimated
        spares = _spare_levels(path, self.edition, settings, runtime)
        return estimated._replace(
            results=replace(estimated.results, spare_levels=[x for m in spares for x in m.levels]),
            model=replace(estimated.model, models=estimated.model.models + spares),
        )

    def to_keep(self, model: Model | None, with_collection: bool) -> Model | None:
        """A results folder is passed on, and another collection may be unpublished."""
        if with_collection or not model:
            return model
        if not self.is_own:
            return model.without_texts()
        other_models = {
            name: other_model.without_texts() for name, other_model in model.other_models.items()
        }
        return replace(model, other_models=other_models)


class Estimated(NamedTuple):
    """An edition's results before its clusters are explained, and the model that gave them."""

    results: Results
    model: Model | None
    duplicates: Array  # for each text of the main level, the first of its near-duplicates


def _spare_levels(
    path: Path, edition: Edition, settings: Settings, runtime: Runtime
) -> list[LevelModel]:
    """Models of the edition's other levels, at which most of its dated texts read otherwise."""
    dated = {d.id: d for d in edition.documents if d.may_train}
    has_others = any(len(d.levels) > 1 for d in dated.values())
    if settings.level == ALL_LEVELS or settings.estimator == "cluster" or not has_others:
        return []
    settings, lenient = (
        replace(settings, estimator="default"),
        dataclasses.replace(runtime, strict=False),
    )
    documents = read_edition(path, replace(settings, level=ALL_LEVELS), lenient).documents
    known, models = [{name: d.text for name, d in dated.items()}], list[LevelModel]()
    for level in LEVELS:
        having = {d.id: d for d in documents if d.id in dated and level in d.texts}
        texts = {name: d.texts[level] for name, d in having.items()}
        if all(2 * len(texts.items() - other.items()) > len(texts) for other in known):
            at_level = [
                replace(dated[name], text=texts[name], clauses=d.clauses)
                for name, d in having.items()
            ]
            with suppress(TooFewDates):
                models.append(Model.fit(Collection.of(at_level, level), settings, runtime)[0].main)
                known.append(texts)
    return models


def _explained(documents: list[Document], settings: Settings) -> list[bool]:
    """Which documents get evidence: the undated, and a sample of the others."""
    keys = random_keys((d.id for d in documents), settings.seed)
    shown = set(sample(np.arange(len(documents)), keys, _MOST_EXPLAINED).tolist())
    return [n in shown or not d.may_train for n, d in enumerate(documents)]
