"""The model: all that is learnt from dated texts, behind scikit-learn's `fit` and `predict`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.exceptions import NotFittedError
from threadpoolctl import threadpool_limits

from tei_temporal.compute.cache import Cache
from tei_temporal.compute.runtime import Runtime
from tei_temporal.dating import inputs
from tei_temporal.dating.cluster_years import fit_cluster_years
from tei_temporal.dating.evaluation import cross_validate, method_of
from tei_temporal.dating.evidence import evidence
from tei_temporal.dating.features import Features, FeatureSpace
from tei_temporal.dating.flags import flags
from tei_temporal.dating.fold_model import Fitter, FoldModel
from tei_temporal.dating.inputs import Collection, Date
from tei_temporal.dating.neighbours import parallels
from tei_temporal.dating.regression import fit_regression
from tei_temporal.dating.splits import FOLDS, SPLITS
from tei_temporal.dating.training import TooFewDates, TrainingSet, training_rows
from tei_temporal.errors import TeiTemporalError
from tei_temporal.explore.clusters import cluster
from tei_temporal.numeric.arrays import Array, Item, Mapper, chunks, members, random_keys
from tei_temporal.results import Scores, TextEstimate, model_file
from tei_temporal.settings import Progress, Settings, StrPath, Value, checked_setting

NO_FOLD = FOLDS  # of the texts that neither train nor have a twin that does
# The parameters that are settings of the same name.
_SETTINGS = (
    "backend seed max_length passage_length references estimator clusters paper level".split()
)
_CHUNK = 250


class NotFitted(TeiTemporalError, NotFittedError):
    """`fit` has not been called."""


@dataclass(frozen=True)
class Learnt:
    """A fitted model, as its file holds it."""

    settings: Settings
    space: FeatureSpace
    spans: Array  # for each known text; NaN if it did not train
    folds: Array
    models: dict[int, FoldModel]  # by fold
    expected_error: Scores | None


class Dater(RegressorMixin, BaseEstimator):
    """Dates texts by their spelling and wording, with calibrated intervals.

        dater = Dater().fit(texts, dates)    # a date is a year, or a pair (first, last)
        dater.predict(new_texts)             # years
        dater.estimate(new_texts)            # densities, intervals, flags and parallels

    Kernel ridge regression on perplexities and character n-grams gives curves over the years, a
    log-linear model weighs them into a density, and conformal calibration sets its width; the
    formula is in docs/method.md. An estimate depends on the model and its own text alone. A
    training text, or a near-duplicate of one, is estimated by a model fitted without it.

    Texts are taken as they are, so give all of them in one Unicode form, as `read` does.

    The parameters are the settings of docs/settings.md. `backend_settings` are the backend's own.
    `level` is only recorded, so that `date` and `check` read files at it. `jobs`, `cache`,
    `scheduler` and `progress` change no result; there is no cache unless one is asked for.

    After `fit`, `expected_error_` holds the held-out scores that a new text can expect.
    """

    def __init__(
        self,
        backend: str = "trigram",
        *,
        backend_settings: Mapping[str, Value] | None = None,
        seed: int = 0,
        max_length: int = 3000,
        passage_length: int | None = None,
        references: int = 1500,
        estimator: str = "default",
        clusters: int | None = None,
        paper: bool = False,
        level: str | None = None,
        jobs: int | None = None,
        cache: StrPath | bool | Cache = False,
        scheduler: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.backend = backend
        self.backend_settings = backend_settings
        self.seed = seed
        self.max_length = max_length
        self.passage_length = passage_length
        self.references = references
        self.estimator = estimator
        self.clusters = clusters
        self.paper = paper
        self.level = level
        self.jobs = jobs
        self.cache = cache
        self.scheduler = scheduler
        self.progress = progress

    def fit(
        self,
        texts: Iterable[str],
        dates: Iterable[Date],
        *,
        languages: Iterable[str | None] | None = None,
        ids: Iterable[str] | None = None,
        may_train: Iterable[bool] | None = None,
    ) -> Self:
        """Learn from at least twelve different texts and their dates.

        With `languages`, a text in another language is flagged. `ids` name the parallels; they
        are the positions by default. A text whose `may_train` is false needs no date: it only
        lends its wording, as an edition's undated documents do.
        """
        settings, runtime = self._settings(), self._runtime()
        collection = Collection.checked(texts, dates, languages, ids, may_train)
        rows, validation = training_rows(collection, settings.seed)
        with threadpool_limits(1):  # or the number of cores would change the last bits
            space, features, cut = FeatureSpace.fit(collection, validation, settings, runtime)
            training = TrainingSet.of(collection, rows, validation, space, features, cut, runtime)
            chosen = fitter(settings, collection.spans, space, features)
            folds = _folds(collection, settings.seed)
            models = _fold_models(chosen, training, folds, runtime.mapper("Learning dates"))
            error = _expected_error(chosen, training, settings.seed, runtime)
        recorded = space.models.recipe.recorded_in(settings)
        self.learnt_ = Learnt(recorded, space, collection.spans, folds, models, error)
        # For the commands, which go on to cluster or evaluate the same texts. Never saved.
        self.features_, self.training_ = features, training
        return self

    def predict(self, texts: Iterable[str]) -> Array:
        """The median year of each text."""
        features = self._features(texts)

        def years(model: FoldModel, rows: Array) -> list[int]:
            return list(model.predict(features[rows], ["und"] * len(rows)).distributions.year())

        return np.array(self._by_fold(years, features))

    def estimate(
        self,
        texts: Iterable[str] | Features,
        *,
        languages: Iterable[str | None] | None = None,
        ids: Iterable[str] | None = None,
        dates: Iterable[Date] | None = None,
        explain: bool | Iterable[bool] = True,
    ) -> list[TextEstimate]:
        """Each text's year, intervals, density, flags, parallels and evidence.

        `dates` are the editor's, and are used for nothing but to flag an improbable one. With
        `ids`, a text is not its own parallel. Where `explain` is false, a text gets its evidence
        only if it is flagged, which saves time.
        """
        features = texts if isinstance(texts, Features) else self._features(texts)
        learnt, given = learnt_of(self), features.texts.tolist()
        spoken, dated = (
            inputs.checked_languages(languages, given),
            inputs.checked_dates(dates, given),
        )
        names = [None] * len(given) if ids is None else inputs.column("ids", ids, given)
        wanted = [explain] * len(given) if isinstance(explain, bool) else explain
        explained = np.array(inputs.column("explain", wanted, given), dtype=bool)

        def estimates(model: FoldModel, rows: Array) -> list[TextEstimate]:
            own = features[rows]
            prediction = model.predict(own, [spoken[n] for n in rows])
            raised = flags(prediction, [dated[n] for n in rows])
            chosen = explained[rows] | [bool(some) for some in raised]
            return [
                TextEstimate(e.year, e.intervals, e.density, up, near, stretches)
                for e, up, near, stretches in zip(
                    prediction.distributions.estimates(),
                    raised,
                    parallels(learnt.space, learnt.spans, own, [names[n] for n in rows]),
                    evidence(learnt.space, model, own, prediction.novelty, chosen),
                    strict=True,
                )
            ]

        return self._by_fold(estimates, features)

    def score(
        self, texts: Iterable[str], dates: Iterable[Date], sample_weight: Array | None = None
    ) -> float:
        """R² of the predicted years, as for any regressor. A range counts as its middle."""
        known = Collection.checked(texts, dates)
        return float(super().score(known.texts, known.spans.mean(axis=1), sample_weight))

    def save(self, path: StrPath) -> None:
        """Write the model to one file of JSON and plain arrays. It holds the texts."""
        model_file.write(path, learnt_of(self))

    @classmethod
    def load(cls, path: StrPath) -> "Dater":
        """The model that `save` wrote. No code from the file is run."""
        return restored(model_file.read(path, Learnt))

    @property
    def expected_error_(self) -> Scores | None:
        """Cross-validated, with whole years held out and the last fifth of each text cut."""
        return learnt_of(self).expected_error

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _settings(self) -> Settings:
        values = {name: checked_setting(name, _plain(getattr(self, name))) for name in _SETTINGS}
        own = {name: _plain(value) for name, value in (self.backend_settings or {}).items()}
        settings = Settings(**values, backends={values["backend"].lower(): own})
        return settings

    def _runtime(self) -> Runtime:
        names = ("jobs", "cache", "scheduler", "progress")
        return Runtime.split({name: getattr(self, name) for name in names})[0]

    def _features(self, texts: Iterable[str]) -> Features:
        space = learnt_of(self).space
        with threadpool_limits(1):
            return space.transform(
                inputs.checked_texts(texts), self.backend_settings, self._runtime()
            )

    def _by_fold(
        self, work: Callable[[FoldModel, Array], list[Item]], features: Features
    ) -> list[Item]:
        """The results of `work` for every row, each from the model that never saw its text."""
        learnt = learnt_of(self)
        folds = np.where(features.twin < 0, NO_FOLD, learnt.folds[features.twin])
        parts = [rows[part] for rows in members(folds) for part in chunks(len(rows), _CHUNK)]
        mapper = self._runtime().mapper("Estimating")
        with threadpool_limits(1):
            results = mapper(lambda rows: work(learnt.models[int(folds[rows[0]])], rows), parts)
            found = [result for part in results for result in part]
        return [found[n] for n in np.argsort(np.concatenate(parts))]


def learnt_of(dater: Dater) -> Learnt:
    """The state of a fitted model."""
    if not hasattr(dater, "learnt_"):
        raise NotFitted("This Dater is not fitted yet. Call fit(texts, dates), or Dater.load.")
    return dater.learnt_


def configured(settings: Settings, runtime: Runtime) -> Dater:
    """An unfitted model with an edition's settings."""
    return Dater(
        **{name: getattr(settings, name) for name in _SETTINGS},
        backend_settings=settings.backends.get(settings.backend.lower()),
        jobs=runtime.jobs,
        cache=runtime.cache,
        scheduler=runtime.scheduler,
        progress=runtime.progress,
    )


def restored(learnt: Learnt) -> Dater:
    """A fitted model from its state alone."""
    dater = Dater(**{name: getattr(learnt.settings, name) for name in _SETTINGS})
    dater.backend_settings, dater.learnt_ = learnt.space.models.recipe.settings, learnt
    return dater


def _plain(value: Any) -> Any:
    """A parameter grid may hold NumPy's numbers."""
    return value.item() if isinstance(value, np.generic) else value


def fitter(settings: Settings, spans: Array, space: FeatureSpace, features: Features) -> Fitter:
    """What fits the settings' estimator. The other arguments are of the whole collection."""
    if settings.estimator == "default":
        return fit_regression
    years, vectors = spans.mean(axis=1), features.cluster_vectors(settings.paper)
    clustering = cluster(vectors, years, space.ids, settings.clusters_asked, settings.seed)
    return partial(fit_cluster_years, clustering, settings.paper)


def _folds(collection: Collection, seed: int) -> Array:
    """A fold depends on a name alone, so no date can reach its own estimate. Twins share one."""
    sets = collection.twins.sets
    folds = random_keys((f"fold {collection.ids[n]}" for n in sets), seed) % FOLDS
    return np.where(np.isin(sets, sets[collection.may_train]), folds, NO_FOLD)


def _fold_models(
    fitter: Fitter, training: TrainingSet, folds: Array, mapper: Mapper
) -> dict[int, FoldModel]:
    """One fitted without each fold, and one on all for new texts.

    The last is calibrated on whole years held out and on cut texts, since an undated document has
    no dating clause and often no sibling of its year.
    """

    def fit(fold: int) -> FoldModel:
        others = training.only(folds[training.rows] != fold)
        split = SPLITS["by_year_cut" if fold == NO_FOLD else "random"]
        if not others.suffices(split):
            raise TooFewDates(
                "Too few dated documents to estimate dates: nearly all are of one date, so "
                "nothing is left to learn from when the others are held out."
            )
        return FoldModel.fit(fitter, others, split)

    wanted = sorted({NO_FOLD, *folds.tolist()}, reverse=True)
    return dict(zip(wanted, mapper(fit, wanted), strict=True))


def _expected_error(
    fitter: Fitter, training: TrainingSet, seed: int, runtime: Runtime
) -> Scores | None:
    methods, mapper = {"own": method_of(fitter)}, runtime.mapper("Measuring the error")
    found = cross_validate(training, methods, SPLITS["by_year_cut"], [seed], mapper)
    return found["own"].scores() if found else None
