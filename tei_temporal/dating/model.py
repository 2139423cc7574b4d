"""All that is learnt from dated texts, and the estimate of any text. See docs/method.md."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import compress
from typing import Self

import numpy as np
from msgspec import field
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.chronology.likelihoods import Background
from tei_temporal.compute.matrix import BackendConfig
from tei_temporal.compute.runtime import Runtime, release_memory
from tei_temporal.corpus.documents import Level, Transcription
from tei_temporal.corpus.languages import language_key
from tei_temporal.corpus.levels import levels_label
from tei_temporal.dating.attribution import Attributor, attributors_of
from tei_temporal.dating.estimates import estimates_of, looks_beyond
from tei_temporal.dating.estimator import Estimator, Prediction
from tei_temporal.dating.features import PARALLELS, WRITTEN, Corpus
from tei_temporal.dating.inputs import Collection, Query
from tei_temporal.dating.level_model import (
    AtLevel,
    LevelModel,
    Windows,
    fit_level,
    held_out_error,
    level_weights,
    pooled,
    with_evidence,
)
from tei_temporal.dating.levels import NO_FOLD, LevelPart, Levels, parts_of
from tei_temporal.dating.training import TrainingData, sample_of
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, Item, Stored, batches, members
from tei_temporal.numeric.years import Distributions
from tei_temporal.results import Attribute, Candidate, Neighbour, Scores, TextEstimate
from tei_temporal.results.flags import FLAG_MEANINGS, Flag
from tei_temporal.settings import MODEL, TEXT_SETTINGS, Settings, having

_RECORDED = (*having(MODEL), *TEXT_SETTINGS, "level", "min_length", "possible_years")  # no paths
_BATCH = 4_000_000  # characters; each batch costs a pass over the known texts' n-grams
_QUANTILES = np.linspace(0.005, 0.995, 64)  # carry a density to another collection's model
_LEAST_OF_A_LANGUAGE = 5  # dated texts


class Model(Stored, frozen=True, tag_field="method", tag="n-grams"):
    """The first fields say what the model is, to someone who opens `model.json`."""

    settings: Settings = field(name="settings")
    sources: list[str] = field(name="collection names")
    languages: dict[str, int] = field(name="dated texts by language")
    expected_error: Scores | None = field(name="expected error")
    models: list[LevelModel] = field(name="level models")  # the main level's first
    other_models: dict[str, "Model"] = field(name="other collections")
    attributors: dict[str, Attributor] = field(name="attributors", default_factory=dict)
    new_year: dict[str, list[int]] = field(name="stated years by season", default_factory=dict)
    credit: str = field(name="credit", default="")  # of a known collection

    @classmethod
    def fit(
        cls,
        collection: Collection,
        settings: Settings,
        runtime: Runtime,
        other_models: Mapping[str, "Model"] = {},
        sources: Sequence[str] = (),
    ) -> tuple["Model", list[Notice]]:
        """A model of each level that the texts have. Raises `TooFewDates` before any long work."""
        parts, notices = parts_of(collection, settings.seed)
        recipe, models, tests = BackendConfig.of(settings, 0), [], []
        with threadpool_limits(1):  # or the number of cores would change the last bits
            for part in parts:
                corpus = Corpus.of(part.collection, settings, runtime)  # step 1 of the method
                data = training_data(corpus, part, collection, other_models, settings.seed, runtime)
                model, tested = fit_level(data, part, runtime)  # steps 2 to 6
                models.append(model)
                tests.append((part.rows[tested[0]], tested[1]))
                notices += corpus.notices + _unlent(other_models, part)
                del data
                release_memory()
        dated = np.unique(np.concatenate([part.rows[part.collection.may_train] for part in parts]))
        fitted = Model(
            settings=recipe.recorded_in(
                Settings(**{name: getattr(settings, name) for name in _RECORDED})
            ),
            sources=list(sources),
            languages=dict(Counter(collection.languages[n] for n in dated).most_common()),
            expected_error=held_out_error(collection, tests, level_weights(models)),
            models=models,
            other_models={
                name: other_model.as_other_model() for name, other_model in other_models.items()
            },
            new_year=collection.new_year,
        )
        return fitted, notices if len(models) == 1 else [_pooled_notice(fitted), *notices]

    def estimate(self, query: Query, runtime: Runtime) -> list[TextEstimate]:
        """Each text's numbers depend on the model and that text alone."""
        return self._estimate(query, runtime, None)

    def _estimate(
        self,
        query: Query,
        runtime: Runtime,
        instead: Callable[[Estimator, Array], Distributions] | None,
    ) -> list[TextEstimate]:
        """`instead` gives the years of some rows in another way, for which there is no evidence."""
        texts = self.at_levels(query.texts)
        log_ratios, is_new = np.zeros((len(texts), 2)), np.zeros(len(texts), bool)

        def estimate(rows: Array, levels: Sequence[AtLevel]) -> list[TextEstimate]:
            first, asked = levels[0], query[rows]
            spread = first.estimator.weighing.timeline.spread
            prediction, shares, windows = pooled(levels)
            if instead:
                years, windows = instead(first.estimator, rows), [None] * len(rows)
                prediction = Prediction(years, prediction.log_ratios, prediction.suitability)
            log_ratios[rows], is_new[rows] = (
                prediction.log_ratios,
                first.estimator is first.model.estimator,
            )
            dated = max((at.estimator.spans[at.estimator.trains] for at in levels), key=np.ptp)
            bare = estimates_of(prediction, dated, spread, asked.dates, query.possible_years)
            near = first.model.corpus.as_parallels(first.nearest[WRITTEN], first.sets, asked.ids)
            bare = [replace(e, parallels=each) for e, each in zip(bare, near, strict=True)]
            doubted = self._with_doubts(bare, levels, windows, asked)
            if instead:
                return doubted
            corpus, years = first.model.corpus, prediction.years
            by_fields = first.estimator.by_fields(corpus, first.features, years, asked.metadata)
            doubted = [replace(e, by_fields=x) for e, x in zip(doubted, by_fields, strict=True)]
            return with_evidence(doubted, first, shares[0], asked)

        estimates = self._each(estimate, texts, runtime)
        # Company can add this flag, and nothing else. The model's own texts are not asked.
        new = [e.beyond for e in compress(estimates, is_new) if e.beyond]
        together = is_new & bool(new and looks_beyond(log_ratios[is_new], new, self.documents))
        parallels = self._with_borrowed([e.parallels for e in estimates], texts)
        return [
            replace(e, parallels=near, flags=_flags(e, {"beyond-dated-years": flagged}))
            for e, near, flagged in zip(estimates, parallels, together, strict=True)
        ]

    def quantiles(
        self, texts: Sequence[Transcription], runtime: Runtime, wholes: Sequence[Transcription]
    ) -> Array:
        """Of each text's year; NaN if it has no level of the model's. Each is a part of a whole."""

        def quantiles(_: Array, levels: Sequence[AtLevel]) -> list[Array]:
            years = pooled(levels)[0].years
            return list(np.column_stack([years.quantile(share) for share in _QUANTILES]))

        wholes = self.at_levels(wholes)
        rows = np.flatnonzero(self.levels.read(wholes).any(axis=1)).tolist()
        lent = np.full((len(texts), len(_QUANTILES)), np.nan)
        if rows:
            parts = [_like(texts[n], wholes[n]) for n in rows]
            lent[rows] = self._each(quantiles, parts, runtime, [wholes[n] for n in rows])
        return lent

    def parallels(self, texts: Sequence[Transcription]) -> list[list[Neighbour]]:
        """Each text's closest dated texts at its first level, here or in another collection."""
        texts, near = self.at_levels(texts), [list[Neighbour]() for _ in texts]
        chosen = [next(iter(self.levels.chosen(text).items()), None) for text in texts]
        for number, model in enumerate(self.models):
            strings = {n: at[1][1] for n, at in enumerate(chosen) if at and at[0] == number}
            if strings:
                named = model.corpus.parallels([*strings.values()], [None] * len(strings))
                for n, parallels in zip(strings, named, strict=True):
                    near[n] = parallels
        return self._with_borrowed(near, texts)

    def _with_borrowed(
        self, near: list[list[Neighbour]], texts: Sequence[Transcription]
    ) -> list[list[Neighbour]]:
        """The closest among these parallels and those in the other collections."""
        for name, other_model in self.other_models.items():
            for ours, theirs in zip(near, other_model.parallels(texts), strict=True):
                ours += [replace(parallel, id=f"{name}: {parallel.id}") for parallel in theirs]
        return [sorted(parallels, key=lambda p: -p.similarity)[:PARALLELS] for parallels in near]

    def at_levels(self, texts: Sequence[Transcription]) -> list[Transcription]:
        """A plain string does not state its level, so it gets the one that it most resembles."""
        plain = [text for text in texts if isinstance(text, str)]
        if not (plain and self.models[1:]):
            return list(texts)
        likelihoods = [model.likelihood(plain) for model in self.models]
        likelihoods[0] += 1  # where levels hardly differ, it is the main one
        resembled = (self.levels.names[n] for n in np.argmax(likelihoods, axis=0))
        return [{next(resembled): text} if isinstance(text, str) else text for text in texts]

    def _each(
        self,
        work: Callable[[Array, Sequence[AtLevel]], list[Item]],
        texts: Sequence[Transcription],
        runtime: Runtime,
        wholes: Sequence[Transcription] | None = None,
    ) -> list[Item]:
        """`work` gets rows of the same levels, with estimators that saw no twin of theirs."""
        read, strings = self.levels.read(texts), self.levels.strings(texts)
        sets, folds = np.full(read.shape, -1), np.full(read.shape, NO_FOLD)
        sizes, place = np.zeros(len(texts), int), read.cumsum(axis=0) - 1
        for n, whole in self.levels.strings(wholes or texts).items():
            sets[read[:, n], n] = self.models[n].corpus.duplicates(whole)
            folds[:, n] = self.models[n].folds_of(sets[:, n])
            sizes[read[:, n]] += list(map(len, whole))
        # A twin may show at one level alone. It is in the same fold at every level.
        folds = np.where(folds == NO_FOLD, folds.min(axis=1, keepdims=True), folds)
        borrowed = borrowed_years(self.other_models, texts, runtime, wholes or texts)

        def at_level(n: int, rows: Array) -> AtLevel:
            model, some = self.models[n], [strings[n][row] for row in place[rows, n]]
            estimator = model.without(int(folds[rows[0], n]))
            features = model.corpus.features(some, borrowed[rows], runtime)
            nearest = estimator.nearest(model.corpus, features)
            seen = estimator.see(model.corpus, features, nearest)
            return AtLevel(model, estimator, some, sets[rows, n], features, nearest, seen)

        def batch(rows: Array) -> list[Item]:
            return work(rows, [at_level(n, rows) for n in np.flatnonzero(read[rows[0]]).tolist()])

        alike = np.where(read, folds + 1, 0) @ (NO_FOLD + 2) ** np.arange(len(self.models))
        tasks = [
            rows[part] for rows in members(alike) for part in batches(sizes[rows].tolist(), _BATCH)
        ]
        # Language models have workers of their own.
        mapper = map if self.settings.estimator == "perplexity" else runtime.mapper("Estimating")
        with threadpool_limits(1):
            for n in strings:
                self.models[n].fit_folds(folds[read[:, n], n].tolist(), runtime)
            results = [result for part in mapper(batch, tasks) for result in part]
        return [results[n] for n in np.argsort(np.concatenate(tasks))]

    def _with_doubts(
        self,
        estimates: Sequence[TextEstimate],
        levels: Sequence[AtLevel],
        windows: Sequence[Windows | None],
        query: Query,
    ) -> list[TextEstimate]:
        """With what the editor should know of the texts. None of it changes a number."""
        counts = Counter[str]()
        for language, texts in self.languages.items():
            counts[language_key(language)] += texts
        stated = 2 * counts["und"] < counts.total()
        twins = [at.model.corpus.dated_twins(at.sets, query.ids) for at in levels]
        doubted = []
        for n, (estimate, along) in enumerate(zip(estimates, windows, strict=True)):
            signs = next(
                filter(None, (at.model.corpus.odd_signs(at.texts[n]) for at in levels)), None
            )
            language = language_key(query.languages[n])
            raised: dict[Flag, bool] = {
                "unfamiliar-language": stated
                and language != "und"
                and counts[language] < _LEAST_OF_A_LANGUAGE,
                "unfamiliar-signs": signs is not None,
                "mixed-periods": bool(along and along.changes),
            }
            doubted.append(
                replace(
                    estimate,
                    flags=_flags(estimate, raised),
                    odd_signs=signs,
                    twin=next((names[n] for names in twins if names[n]), None),
                    windows=along.sections() if along else [],
                    periods=along.periods() if along else [],
                )
            )
        return doubted

    @property
    def main(self) -> LevelModel:
        """The model of the level that most texts had."""
        return self.models[0]

    @property
    def levels(self) -> Levels:
        """Which of its models reads what."""
        return Levels([model.levels for model in self.models])

    def at(self, levels: Sequence[Level]) -> LevelModel | None:
        """The model of the first of these levels that has one; with none named, the main one."""
        texts: list[Transcription] = [{level: ""} for level in levels] or [""]
        return next((self.models[n] for text in texts for n in self.levels.chosen(text)), None)

    @property
    def documents(self) -> int:
        """How many texts may train."""
        return sum(self.languages.values())

    @property
    def years(self) -> tuple[int, int]:
        """The first and the last of the dated ones."""
        first, last = zip(*(model.estimator.years for model in self.models), strict=True)
        return min(first), max(last)

    def background(self, settings: Settings) -> Background:
        """What the facts about its texts are weighed against."""
        spread = self.main.estimator.weighing.timeline.spread
        return Background(
            self.years, spread, self.new_year, settings.possible_years, settings.calendar
        )

    @property
    def attributes(self) -> dict[str, Attribute]:
        """What it has learnt of each field of the metadata."""
        return {name: attributor.about for name, attributor in self.attributors.items()}

    def with_attributes(
        self, fields: Mapping[str, Sequence[str]], ids: Sequence[str], runtime: Runtime
    ) -> Self:
        """It learns these fields too, at the main level. Each has a cell for each of the ids."""
        corpus, row = self.main.corpus, {name: n for n, name in enumerate(ids)}
        cells = {
            name: [values[row[text]] for text in corpus.ids] for name, values in fields.items()
        }
        return replace(self, attributors=attributors_of(cells, corpus, self.settings.seed, runtime))

    def attributions(self, texts: Sequence[Transcription]) -> list[dict[str, list[Candidate]]]:
        """For each text, by field. One that lacks the main level has none."""
        texts, corpus = self.at_levels(texts), self.main.corpus
        ranked: list[dict[str, list[Candidate]]] = [{} for _ in texts]
        if self.attributors and (strings := self.levels.strings(texts).get(0)):
            read, sets = (
                list(compress(ranked, self.levels.read(texts)[:, 0])),
                corpus.duplicates(strings),
            )
            for name, attributor in self.attributors.items():
                for by_field, candidates in zip(
                    read, attributor.candidates(corpus, strings, sets), strict=True
                ):
                    by_field[name] = candidates
        return ranked

    def as_other_model(self) -> "Model":
        """What another collection's model needs of it."""
        return replace(self, attributors={})

    def without_texts(self) -> Self:
        """With no running text, of its own or of others, unless its estimator needs it."""
        if self.settings.estimator != "default":
            return self
        models = [
            replace(m, corpus=replace(m.corpus, twins=m.corpus.twins.without_texts(), clauses=[]))
            for m in self.models
        ]
        other_models = {
            name: other_model.without_texts() for name, other_model in self.other_models.items()
        }
        return replace(self, models=models, other_models=other_models)


def borrowed_years(
    other_models: Mapping[str, Model],
    texts: Sequence[Transcription],
    runtime: Runtime,
    wholes: Sequence[Transcription],
) -> Array:
    """Text × other collection × quantile."""
    lent = [other_model.quantiles(texts, runtime, wholes) for other_model in other_models.values()]
    return np.reshape(lent, (len(other_models), len(texts), len(_QUANTILES))).swapaxes(0, 1)


def training_data(
    corpus: Corpus,
    part: LevelPart,
    whole: Collection,
    other_models: Mapping[str, Model],
    seed: int,
    runtime: Runtime,
) -> TrainingData:
    """Of one level."""
    rows = sample_of(np.flatnonzero(corpus.may_train), corpus, seed)
    texts = [whole.texts[n] for n in part.rows[rows]]
    borrowed = borrowed_years(other_models, texts, runtime, texts)
    return TrainingData.of(
        corpus, rows, borrowed, runtime.mapper("Comparing the texts", may_travel=True)
    )


def _pooled_notice(model: Model) -> Notice:
    errors = [
        f"{e.mae:.1f} at the {at.levels[0]} level"
        for at in model.models
        if (e := at.expected_error)
    ]
    assert model.expected_error
    message = (
        f"The estimates pool {levels_label(model.levels.names)}. Their mean error on held-out "
        f"texts is {model.expected_error.mae:.1f} years; alone, it is {' and '.join(errors)}."
    )
    return Notice("levels-pooled", message)


def _unlent(other_models: Mapping[str, Model], part: LevelPart) -> list[Notice]:
    return [
        Notice("level-left-out", f"{name} has no model of the {part.levels[0]} level.")
        for name, other_model in other_models.items()
        if not other_model.at(part.levels)
    ]


def _flags(estimate: TextEstimate, more: Mapping[Flag, bool]) -> list[Flag]:
    return [flag for flag in FLAG_MEANINGS if flag in estimate.flags or more.get(flag)]


def _like(part: Transcription, whole: Transcription) -> Transcription:
    """A plain string at the level that its whole was found to have."""
    return (
        dict.fromkeys(whole, part) if isinstance(part, str) and not isinstance(whole, str) else part
    )
