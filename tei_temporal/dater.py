"""The model behind scikit-learn's `fit` and `predict`.

The commands call the same `Model.fit` and `Model.estimate` without this class, since importing
scikit-learn takes longer than dating a text.
"""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any, Self

import msgspec
import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.exceptions import NotFittedError

from tei_temporal.chronology.combining import within
from tei_temporal.compute.cache import Cache
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import ALL_LEVELS, Transcription
from tei_temporal.corpus.levels import levels_label
from tei_temporal.dating import inputs
from tei_temporal.dating.cluster_model import fit_model
from tei_temporal.dating.inputs import (
    Collection,
    Date,
    GivenText,
    InputError,
    Query,
    checked_transcriptions,
)
from tei_temporal.dating.model import Model
from tei_temporal.errors import TeiTemporalError
from tei_temporal.numeric.arrays import Array
from tei_temporal.recipes.registry import resolved
from tei_temporal.results import Attribute, Scores, TextEstimate, model_file
from tei_temporal.settings import (
    DECLARATIONS,
    Progress,
    Settings,
    SettingValue,
    StrPath,
    checked_setting,
)
from tei_temporal.stored import load_model


class NotFitted(TeiTemporalError, NotFittedError):
    """`fit` has not been called."""


class Dater(RegressorMixin, BaseEstimator):
    """Dates texts by their spelling and wording, with calibrated intervals.

        dater = Dater().fit(texts, dates)    # a date is a year, or a pair (first, last)
        dater.predict(new_texts)             # years
        dater.estimate(new_texts)            # densities, intervals, flags and parallels

    Kernel ridge regression on character n-grams gives curves over the years, a log-linear model
    weighs them into a density, and conformal calibration sets its width; docs/method.md states it
    all. An estimate depends on the model and its own text alone. A training text, or a
    near-duplicate of one, is estimated by a model fitted without it.

    Texts are taken as they are, so give all of them in one Unicode form, as `read` does. A
    dating clause in them counts as wording, and flatters the error. A text
    with several levels is a mapping from level to string. Each level then gets a model, and the
    densities of those that a text has are averaged. A plain string is then dated at the level that
    it most resembles.

    The parameters are the settings of docs/settings.md. `backend_settings` are the backend's own.
    `references` matters to the cluster estimator alone. `level` names the level of plain strings,
    at which `date` and `check` then read files; of a mapping, only that level is used. Without
    `keep_texts` the model holds no running text. `jobs`, `cache`,
    `scheduler` and `progress` change no result; there is no cache unless one is asked for.

    After `fit`, `expected_error_` holds the held-out scores that a new text can expect.
    """

    def __init__(
        self,
        backend: str = "trigram",
        *,
        backend_settings: Mapping[str, SettingValue] | None = None,
        seed: int = 0,
        max_length: int = 3000,
        passage_length: int | None = None,
        references: int = 300,
        estimator: str = "default",
        clusters: int | None = None,
        paper: bool = False,
        possible_years: tuple[int, int] | None = None,
        level: str | None = None,
        keep_texts: bool = True,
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
        self.possible_years = possible_years
        self.level = level
        self.keep_texts = keep_texts
        self.jobs = jobs
        self.cache = cache
        self.scheduler = scheduler
        self.progress = progress

    def fit(
        self,
        texts: Iterable[GivenText] | None = None,
        dates: Iterable[Date] | None = None,
        *,
        languages: Iterable[str | None] | None = None,
        ids: Iterable[str] | None = None,
        may_train: Iterable[bool] | None = None,
        learn_from: Mapping[str, "Dater"] | None = None,
        attributes: Mapping[str, Iterable[str | None]] | Iterable[Mapping[str, Any]] | None = None,
        X: Iterable[GivenText] | None = None,
        y: Iterable[Date] | None = None,
    ) -> Self:
        """Learn from at least twelve different texts and their dates.

        With `languages`, a text in another language is flagged. `ids` name the parallels; they
        are the positions by default. A text whose `may_train` is false needs no date: it only
        lends its wording, as an edition's undated documents do. `learn_from` names fitted models of
        other collections; the held-out texts of this one decide how much each counts. `attributes`
        maps the name of any other fact, such as the place, to each text's value or None; it may
        also be a data frame, or a mapping for each text. `X` and `y` are scikit-learn's names for
        the texts and the dates.
        """
        settings, runtime = self._settings(), self._runtime()
        given = checked_transcriptions(_either("texts", texts, "X", X), settings.one_level)
        if not settings.one_level:
            plain = isinstance(given[0], str)
            settings = msgspec.structs.replace(settings, level=None if plain else ALL_LEVELS)
        collection = Collection.checked(
            given, _either("dates", dates, "y", y), languages, ids, may_train
        )
        others = {} if learn_from is None else learn_from
        if not isinstance(others, Mapping) or not all(
            isinstance(d, Dater) for d in others.values()
        ):
            raise InputError("learn_from must map the name of each collection to its fitted Dater.")
        other_models = {str(name): model_of(other) for name, other in others.items()}
        for name, other_model in other_models.items():
            if not other_model.levels.read(given).any():
                raise InputError(f"{name} has none of these texts' levels. Fit it on one of them.")
        fields = inputs.checked_fields(attributes, given)
        model, _ = fit_model(collection, settings, runtime, other_models, (), self.keep_texts)
        self.model_ = model.with_attributes(fields, collection.ids, runtime)
        return self

    def predict(
        self, texts: Iterable[GivenText] | None = None, *, X: Iterable[GivenText] | None = None
    ) -> Array:
        """The median year of each text."""
        given = self._read(_either("texts", texts, "X", X))
        nothing = [None] * len(given)
        query = Query(
            given, ["und"] * len(given), nothing, nothing, None, self._settings().possible_years
        )
        return np.array([e.year for e in model_of(self).estimate(query, self._runtime())])

    def estimate(
        self,
        texts: Iterable[GivenText],
        *,
        languages: Iterable[str | None] | None = None,
        ids: Iterable[str] | None = None,
        dates: Iterable[Date] | None = None,
        explain: bool | Iterable[bool] = True,
    ) -> list[TextEstimate]:
        """Each text's year, intervals, density, flags, parallels, evidence and attributions.

        `dates` are the editor's, and never change the free estimate. With
        `ids`, a text is not its own parallel. Where `explain` is false, a text gets its evidence
        only if it is flagged, which saves time.
        """
        model, given = model_of(self), self._read(texts)
        wanted = [explain] * len(given) if isinstance(explain, bool | np.bool_) else explain
        query = Query(
            given,
            inputs.checked_languages(languages, given),
            [None] * len(given)
            if ids is None
            else list(map(str, inputs.column("ids", ids, given))),
            inputs.checked_dates(dates, given),
            inputs.column("explain", wanted, given),
            self._settings().possible_years,
        )
        estimates = model.estimate(query, self._runtime())
        background = model.background(self._settings())
        return [
            msgspec.structs.replace(e, attributions=by_field, bounded=within(e, date, background))
            for e, by_field, date in zip(
                estimates, model.attributions(given), query.dates, strict=True
            )
        ]

    def score(
        self, texts: Iterable[GivenText], dates: Iterable[Date], sample_weight: Array | None = None
    ) -> float:
        """R² of the predicted years, as for any regressor. A range counts as its middle."""
        given = checked_transcriptions(texts, self._settings().one_level)
        known = Collection.checked(given, dates)
        return float(super().score(given, known.spans.mean(axis=1), sample_weight))

    def save(self, path: StrPath) -> None:
        """Write the model to one file of JSON and plain arrays."""
        model_file.write(path, model_of(self))

    @classmethod
    def load(cls, path: StrPath) -> "Dater":
        """The model that `save` wrote, or a known collection's. No code from the file is run."""
        model = load_model(resolved(path, folder_wins=False), cls()._runtime())
        dater = cls(**{name: getattr(model.settings, name) for name in _settings_of(cls())})
        dater.keep_texts = bool(model.main.corpus.twins.texts)
        dater.backend_settings, dater.model_ = model.settings.backends.get(dater.backend), model
        return dater

    @property
    def expected_error_(self) -> Scores | None:
        """The scores of held-out training texts."""
        return model_of(self).expected_error

    @property
    def attributes_(self) -> dict[str, Attribute]:
        """The values of each of the `attributes`, and how well held-out texts were told."""
        return model_of(self).attributes

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _settings(self) -> Settings:
        values = {
            name: checked_setting(name, _plain(getattr(self, name))) for name in _settings_of(self)
        }
        given = {name: _plain(value) for name, value in (self.backend_settings or {}).items()}
        return Settings(**values, backends={values["backend"].lower(): given})

    def _runtime(self) -> Runtime:
        names = ("jobs", "cache", "scheduler", "progress")
        runtime = Runtime.split({name: getattr(self, name) for name in names})[0]
        return dataclasses.replace(runtime, backends=self._settings().backends)

    def _read(self, texts: Iterable[GivenText]) -> list[Transcription]:
        """Checked, and each with a level that the model has."""
        levels, given = (
            model_of(self).levels,
            checked_transcriptions(texts, self._settings().one_level),
        )
        for n, text in enumerate(given):
            if not isinstance(text, str) and len(text) > 1 and not levels.names:
                raise InputError(
                    f"texts[{n}] has several levels, and the model was fitted on plain strings. "
                    "Give the string at the level that those had."
                )
            if not levels.chosen(text):
                raise InputError(
                    f"texts[{n}] has only {levels_label(list(text))}, and the model only "
                    f"{levels_label(levels.names)}. Leave it out."
                )
        return given


def model_of(dater: Dater) -> Model:
    """What it has learnt."""
    if not hasattr(dater, "model_"):
        raise NotFitted("This Dater is not fitted yet. Call fit(texts, dates), or Dater.load.")
    return dater.model_


def _settings_of(dater: Dater) -> list[str]:
    """Those of its parameters that are settings."""
    return [name for name in dater.get_params(deep=False) if name in DECLARATIONS]


def _either(name: str, value: Any, alias: str, aliased: Any) -> Any:
    if (value is None) == (aliased is None):
        raise InputError(f"Give the {name} once: by position, as {name}= or as {alias}=.")
    return aliased if value is None else value


def _plain(value: Any) -> Any:
    """A parameter grid may hold NumPy's numbers."""
    if isinstance(value, tuple | list | np.ndarray):
        return list(map(_plain, value))
    return value.item() if isinstance(value, np.generic) else value
