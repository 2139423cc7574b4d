"""From a collection to a fitted model."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from tei_temporal.compute.runtime import Runtime
from tei_temporal.dating.cluster_years import fit_cluster_years
from tei_temporal.dating.evaluation import cross_validate, method_of
from tei_temporal.dating.features import Features, FeatureSpace
from tei_temporal.dating.fold_model import Fitter, FoldModel
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.learnt import NO_FOLD, Learnt, with_borrowed
from tei_temporal.dating.regression import CUT, Regression
from tei_temporal.dating.scoring import HeldOut
from tei_temporal.dating.splits import FOLDS, SPLITS
from tei_temporal.dating.training import TooFewDates, TrainingSet, training_rows
from tei_temporal.errors import SettingError
from tei_temporal.explore.clusters import cluster
from tei_temporal.numeric.arrays import Array, codes, random_keys
from tei_temporal.results import Scores
from tei_temporal.settings import TEXT_SETTINGS, Settings

MODEL_SETTINGS = (
    "backend seed max_length passage_length references estimator clusters paper level".split()
)
_RECORDED = (*MODEL_SETTINGS, *TEXT_SETTINGS, "min_length")  # no paths, and nothing of one edition
_LARGE_FOLDS = 5  # in a large collection each costs much, and a fifth of the texts is little missed
_ERROR_FOLDS = 4


@dataclass(frozen=True)
class Prepared:
    """All that a fit needs and no year enters. `evaluate` fits its folds on it, as `fit` does."""

    collection: Collection
    features: Features
    training: TrainingSet
    lenders: dict[str, Learnt]

    @classmethod
    def of(
        cls,
        collection: Collection,
        lenders: Mapping[str, Learnt],
        settings: Settings,
        runtime: Runtime,
        keep_texts: bool = True,
    ) -> "Prepared":
        """Raises `TooFewDates` before any long work."""
        if settings.estimator == "cluster" and (lenders or not keep_texts):
            raise SettingError(
                "The cluster estimator needs the edition's own texts, and learns from no others. "
                "Use the default estimator."
            )
        rows, validation = training_rows(collection, settings.seed)
        with threadpool_limits(1):  # or the number of cores would change the last bits
            space, *own = FeatureSpace.fit(collection, validation, settings, runtime, keep_texts)
            features, cut = (with_borrowed(some, lenders, runtime) for some in own)
            training = TrainingSet.of(collection, rows, validation, space, features, cut, runtime)
        return cls(collection, features, training, dict(lenders))

    def cluster_fitter(self, settings: Settings) -> Fitter:
        """What fits the paper's estimator."""
        space, years = self.training.space, self.collection.spans.mean(axis=1)
        vectors = space.cluster_vectors(self.features, settings.paper)
        clustering = cluster(vectors, years, space.ids, settings.clusters_asked, settings.seed)
        return partial(fit_cluster_years, clustering.labels, clustering.centres, settings.paper)

    def fit(self, settings: Settings, runtime: Runtime, sources: Sequence[str] = ()) -> Learnt:
        """A model for new texts, and one without each fold for the training texts themselves."""
        everything, collection = self.training, self.collection
        folds = _folds(
            collection, _LARGE_FOLDS if everything.solvers.large else FOLDS, settings.seed
        )

        def fit(fold: int) -> tuple[FoldModel, Scores | None]:
            training = everything.only(folds[everything.rows] != fold)
            if not training.suffices():
                raise TooFewDates(
                    "Too few dated documents to estimate dates: nearly all are of one date, so "
                    "nothing is left to learn from when the others are held out."
                )
            if by_clusters:
                error = _cluster_error(by_clusters, training) if fold == NO_FOLD else None
                return FoldModel.of(by_clusters(training), training), error
            regression = Regression.fit(training)
            error = _expected_error(regression, training) if fold == NO_FOLD else None
            return FoldModel.of(regression.weighed(), training), error

        wanted = sorted({NO_FOLD, *folds.tolist()}, reverse=True)
        with threadpool_limits(1):
            by_clusters = self.cluster_fitter(settings) if settings.estimator == "cluster" else None
            fitted = dict(zip(wanted, runtime.mapper("Learning dates")(fit, wanted), strict=True))
        trained = fitted[NO_FOLD][0].spans
        recorded = Settings(**{name: getattr(settings, name) for name in _RECORDED})
        return Learnt(
            settings=everything.space.models.recipe.recorded_in(recorded),
            sources=list(sources),
            years=(int(np.nanmin(trained)), int(np.nanmax(trained))),
            languages=dict(Counter(everything.languages.tolist()).most_common()),
            expected_error=fitted[NO_FOLD][1],
            space=everything.space,
            spans=collection.spans,
            folds=folds,
            models={fold: model for fold, (model, _) in fitted.items()},
            lenders=self.lenders,
        )


def _folds(collection: Collection, count: int, seed: int) -> Array:
    """A fold depends on a name alone, so no date can reach its own estimate. Twins share one."""
    sets = collection.twins.sets
    folds = random_keys((f"fold {collection.ids[n]}" for n in sets), seed) % count
    return np.where(np.isin(sets, sets[collection.may_train]), folds, NO_FOLD)


def _expected_error(regression: Regression, training: TrainingSet) -> Scores | None:
    """On cut texts, since an undated document has no dating clause."""
    own = training.validation
    folds = codes(training.groups(SPLITS[CUT])[own]) % _ERROR_FOLDS
    if not folds.any():
        return None
    known = training.rows[own], training.spans[own], training.languages[own]
    return HeldOut.of(regression.cross_fitted(folds), *known, 0).scores()


def _cluster_error(fitter: Fitter, training: TrainingSet) -> Scores | None:
    found = cross_validate(training, {"own": method_of(fitter)}, SPLITS[CUT], [0])
    return found["own"].scores() if found else None
