"""The model of one level of transcription, and how the estimates of several are pooled."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from msgspec import field
from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import LONG, WINDOW, Level
from tei_temporal.corpus.words import origins
from tei_temporal.dating.estimator import Estimator, Prediction
from tei_temporal.dating.features import WRITTEN, Corpus, Features
from tei_temporal.dating.inputs import Collection, Query
from tei_temporal.dating.levels import NO_FOLD, LevelPart, averaged
from tei_temporal.dating.named_forms import Attestations
from tei_temporal.dating.ngrams import Nearest
from tei_temporal.dating.scoring import HeldOut
from tei_temporal.dating.training import TrainingData, without
from tei_temporal.dating.weighing import Seen, rows_of
from tei_temporal.numeric.arrays import Array, Stored, members, places, used_columns
from tei_temporal.numeric.years import Distributions, bumps, centres
from tei_temporal.results import Scores, Section, Stretch, TextEstimate

_WORD = re.compile(r"\S{1,20}")  # scripts without spaces are taken twenty characters at a time
_WORDS = 3
_MOST = 5  # in each direction
_SHARE = 0.15  # of the text, in each direction

_MOST_WINDOWS = 400  # of one text; beyond that they grow
# These two are shares of the spread of the dated years.
_TOLERANCE = 0.25  # within so much, two windows agree
_APART = 0.8  # periods that lie closer are not worth a flag
_FLOOR = 0.001  # of a window's highest probability, since a list of names may be dated anywhere
_CHANGE = 3.2  # times log n is what a change of period costs among n windows, in log probability

# By way of holding out: the rows of a collection, and their distributions.
_Tests = tuple[Array, dict[str, Distributions]]


# Each character's pull on the estimate, and the stretches of text that pull hardest.


def pulls(
    corpus: Corpus, estimator: Estimator, texts: Sequence[str], features: Features, seen: Seen
) -> list[Array]:
    """For each character, the loss of mean year, to first order, if its n-grams go."""
    weighing, totals = estimator.weighing, [np.zeros(len(text)) for text in texts]
    timeline, years = weighing.timeline, centres(weighing.timeline.edges)
    for (name, view), share in zip(corpus.views.items(), weighing.view_shares(seen).T, strict=True):
        density = weighing.densities[name]
        terms = density.standardised(timeline.terms(seen[name]))
        mass, sharpness = density.weights.mass(terms), density.weights.sharpness_of(terms)
        lever = share[:, None] * sharpness * mass * (years - (mass @ years)[:, None])
        spelt = list(map(view.spelling.of, texts))
        by_sign = [np.zeros(len(text)) for text in spelt]
        for kernel, index in view.ngrams.items():
            slopes = timeline.slope(kernel, seen[name].curves[kernel], density.weights, lever)
            columns, vectors = used_columns(features.vectors[name][kernel])
            primal = index.primal(columns, estimator.duals[name][kernel])
            for n, slope in enumerate(slopes / index.variance):
                part = slice(vectors.indptr[n], vectors.indptr[n + 1])
                places, values = vectors.indices[part], vectors.data[part]
                by_gram = primal[places] @ slope
                # When an n-gram goes, the others grow, since the vector keeps its length.
                by_gram -= by_gram @ values * values / 2
                by_sign[n] += index.by_character(spelt[n], columns[places], by_gram * values)
        for total, text, values in zip(totals, texts, by_sign, strict=True):
            total += np.bincount(origins(view.spelling, text), values, len(text))
    return totals


def stretches(text: str, pull: Array) -> list[Stretch]:
    """The runs of three words that pull hardest each way, without overlaps, in the text's order."""
    words = np.array([word.span() for word in _WORD.finditer(text)])
    size = min(_WORDS, max(len(words) // 20, 1))
    starts = words[: len(words) - size + 1, 0]
    ends = words[size - 1 :, 1]
    total = np.concatenate([[0], np.cumsum(pull)])
    years = total[ends] - total[starts]
    chosen: list[Stretch] = []
    for sign in (-1, 1):
        room, left = _SHARE * len(text), _MOST
        for n in np.argsort(-sign * years, kind="stable")[: 4 * _MOST * size].tolist():
            if sign * years[n] < 0.005 or room <= 0 or not left:
                break
            start, end = int(starts[n]), int(ends[n])
            if all(end <= other.start or start >= other.end for other in chosen):
                chosen.append(Stretch(start, end, round(float(years[n]), 2)))
                room, left = room - (end - start), left - 1
    return sorted(chosen, key=lambda stretch: stretch.start)


# A long text dated a window at a time, and the places where its period changes.


@dataclass(frozen=True)
class Windows:
    """The years along one text."""

    bounds: list[int]  # of the windows, in characters
    years: Distributions  # a row for each window
    changes: list[int]  # the windows with which a new period begins

    @classmethod
    def of(cls, bounds: list[int], windows: Distributions, spread: float) -> "Windows":
        """`spread` is that of the dated years."""
        mass = np.diff(windows.cumulative) @ bumps(windows.edges, _TOLERANCE * spread)
        cells = _likeliest_path(np.log(mass / mass.max(axis=1, keepdims=True) + _FLOOR))
        is_mixed = np.ptp(windows.edges[cells]) >= _APART * spread
        return cls(bounds, windows, (np.flatnonzero(np.diff(cells)) + 1).tolist() * bool(is_mixed))

    def sections(self) -> list[Section]:
        """One for each window."""
        return _sections(self.bounds, self.years)

    def periods(self) -> list[Section]:
        """None, unless the period changes."""
        bounds = [self.bounds[n] for n in (0, *self.changes, -1)]
        return _sections(bounds, self._by_period()) if self.changes else []

    def overall(self) -> Array:
        """The cumulative probability of all periods. A short one counts beyond its length."""
        sizes = np.diff([0, *self.changes, len(self.bounds) - 1])
        weights = sizes + sizes.mean()
        return np.asarray(np.average(self._by_period().cumulative, axis=0, weights=weights))

    def _by_period(self) -> Distributions:
        """The mean of its windows. Their product would be too sure, as they err together."""
        parts = np.split(self.years.cumulative, self.changes)
        return Distributions(self.years.edges, np.array([part.mean(axis=0) for part in parts]))


def window_bounds(text: str) -> list[int]:
    """Equal windows that begin with a word where they can; none for a text that is not long."""
    if len(text) < LONG:
        return []
    number = min(len(text) // WINDOW, _MOST_WINDOWS)
    even = (n * len(text) // number for n in range(1, number))
    return [0, *(text.find(" ", n, n + 40) + 1 or n for n in even), len(text)]


def windows_of(
    texts: Sequence[str], date: Callable[[list[str]], Distributions], spread: float
) -> list[Windows | None]:
    """Of the long texts. `date` gets all their windows at once."""
    bounds = list(map(window_bounds, texts))
    pieces = [
        text[a:b] for text, ends in zip(texts, bounds, strict=True) for a, b in pairwise(ends)
    ]
    if not pieces:
        return [None] * len(texts)
    sizes = [len(ends[1:]) for ends in bounds]
    dated = date(pieces)
    parts = np.split(dated.cumulative, np.cumsum(sizes)[:-1])
    return [
        Windows.of(ends, Distributions(dated.edges, part), spread) if ends else None
        for ends, part in zip(bounds, parts, strict=True)
    ]


def spanning(whole: Distributions, windows: Sequence[Windows | None]) -> Distributions:
    """A text of mixed periods takes the probability of them all, about its own median."""
    mixed = {n: along.overall() for n, along in enumerate(windows) if along and along.changes}
    cumulative, rows = whole.cumulative.copy(), list(mixed)
    if mixed:
        both = (np.array(list(mixed.values())) * 3 + cumulative[rows]) / 4
        medians = whole.quantile(0.5)[rows]
        cumulative[rows] = Distributions(whole.edges, both).with_median(medians).cumulative
    return Distributions(whole.edges, cumulative)


def _likeliest_path(scores: Array) -> Array:
    """A cell for each window, by Viterbi's algorithm: the best sum, less the cost of changes."""
    totals, cost = scores.copy(), _CHANGE * np.log(len(scores))
    for before, total in pairwise(totals):
        total += np.maximum(before, before.max() - cost)
    path = [int(totals[-1].argmax())]
    for total in totals[-2::-1]:
        path.append(path[-1] if total[path[-1]] >= total.max() - cost else int(total.argmax()))
    return np.array(path[::-1])


def _sections(bounds: Sequence[int], parts: Distributions) -> list[Section]:
    columns = (years.tolist() for years in (parts.year(), *parts.interval(0.8)))
    return [
        Section(start, end, year, (lower, upper))
        for (start, end), year, lower, upper in zip(pairwise(bounds), *columns, strict=True)
    ]


# The model of a level.


class LevelModel(Stored, frozen=True):
    """An estimator for new texts, and one without each fold, fitted when it is first needed."""

    levels: list[Level] = field(name="levels")  # its own, then any that were identical to it
    expected_error: Scores | None = field(name="expected error")
    corpus: Corpus = field(name="corpus")
    folds: Array = field(name="text folds")
    sample: Array = field(name="held-out sample")
    borrowed: Array = field(name="borrowed years")  # of the sample
    estimators: dict[int, Estimator] = field(name="fold estimators")

    @property
    def estimator(self) -> Estimator:
        """Of all its dated texts."""
        return self.estimators[NO_FOLD]

    @property
    def documents(self) -> int:
        """How many of its texts may train."""
        return int(self.corpus.may_train.sum())

    @cached_property
    def attestations(self) -> Attestations | None:
        """The forms of its dated texts, if it holds them."""
        twins, writers = self.corpus.twins, self.corpus.writers
        if not twins.texts:
            return None
        known = np.zeros_like(twins.sets) if writers is None else writers
        return Attestations.of(twins.texts, self.estimator.spans, twins.sets, known)

    def folds_of(self, sets: Array) -> Array:
        """Of the sets that `Corpus.duplicates` gives."""
        return np.where(sets < 0, NO_FOLD, self.folds[sets])

    def fit_folds(self, folds: Iterable[int], runtime: Runtime) -> None:
        """Make sure that `without` has these."""
        if missing := sorted({*folds} & {*self.folds.tolist()} - self.estimators.keys()):
            mapper = runtime.mapper("Learning dates")
            data = TrainingData.of(self.corpus, self.sample, self.borrowed, mapper)

            def fit(fold: int) -> Estimator:
                return Estimator.fit(data, without(self.corpus.spans, self.folds == fold))[0]

            self.estimators.update(zip(missing, mapper(fit, missing), strict=True))

    def without(self, fold: int) -> Estimator:
        """One that saw no text of the fold. The fold may have none at this level."""
        return self.estimators[fold if fold in self.folds else NO_FOLD]

    def likelihood(self, texts: Sequence[str]) -> Array:
        """The log probability of each text's character pairs among those of this level's texts."""
        view = self.corpus.views[WRITTEN]
        index, spelt = view.ngrams["2-grams"], list(map(view.spelling.of, texts))
        known = index.vectors(spelt)
        # Every pair counts half a text more, so that a new one stays possible.
        known.data = np.log1p(2 * index.frequency[known.indices])
        pairs = np.array([len(set(pairwise(text))) for text in spelt])
        return np.asarray(known.sum(axis=1) - pairs * np.log1p(2 * len(index.holders)))


def fit_level(data: TrainingData, part: LevelPart, runtime: Runtime) -> tuple[LevelModel, _Tests]:
    """The level's model, and the held-out estimates from which its error is measured."""
    corpus, mapper = data.corpus, runtime.mapper("Learning dates")
    estimator, held_out = Estimator.fit(data, without(corpus.spans), mapper)
    tests = (
        data.sample[estimator.trains[data.sample]],
        estimator.cross_fitted(data, held_out, mapper),
    )
    error = held_out_error(part.collection, [tests], np.ones(1))
    estimators = {NO_FOLD: estimator}
    return LevelModel(
        part.levels, error, corpus, part.folds, data.sample, data.borrowed, estimators
    ), tests


def held_out_error(collection: Collection, tests: Sequence[_Tests], weights: Array) -> Scores:
    """Each text is pooled over the levels at which it was held out."""
    texts = np.unique(np.concatenate([rows for rows, _ in tests]))
    place = np.column_stack([places(texts, rows) for rows, _ in tests])
    languages, scores = np.array(collection.languages), []
    for way in ("year", "kind"):
        held_out = []
        for alike in members((place >= 0) @ 2 ** np.arange(len(tests))):
            rows, levels = texts[alike], np.flatnonzero(place[alike[0]] >= 0).tolist()
            years = averaged([tests[n][1][way][place[alike, n]] for n in levels], weights[levels])
            held_out.append(HeldOut.of(years, rows, collection.spans[rows], languages[rows], 0))
        scores.append(HeldOut.joined(held_out).scores())
    return replace(scores[0], new_writer=scores[1])


@dataclass(frozen=True)
class AtLevel:
    """Some texts at one level, and an estimator that trained on none of them."""

    model: LevelModel
    estimator: Estimator
    texts: list[str]
    sets: Array  # of near-duplicates among the known texts
    features: Features
    nearest: dict[str, Nearest]  # by view
    seen: Seen


def level_weights(models: Sequence[LevelModel]) -> Array:
    """√n for a level of n dated texts, so that one which few have cannot blur the others."""
    return np.asarray(np.sqrt([model.documents for model in models]))


def pooled(levels: Sequence[AtLevel]) -> tuple[Prediction, Array, list[Windows | None]]:
    """The mean over the levels, each level's share in it, and the first one's windows."""
    predictions, windows = (
        [at.estimator.predict(at.seen) for at in levels],
        list(map(_windows, levels)),
    )
    suitability = np.array([prediction.suitability for prediction in predictions])
    shares = level_weights([at.model for at in levels])[:, None] * (suitability + 1e-12)
    shares /= shares.sum(axis=0)
    years = [spanning(p.years, along) for p, along in zip(predictions, windows, strict=True)]
    log_ratios = (shares[:, :, None] * [p.log_ratios for p in predictions]).sum(axis=0)
    return (
        Prediction(averaged(years, shares), log_ratios, suitability.max(axis=0)),
        shares,
        windows[0],
    )


def _windows(at: AtLevel) -> list[Windows | None]:
    """They are dated by their n-grams alone, by the estimator that dates their text."""
    corpus, estimator = at.model.corpus, at.estimator

    def date(windows: list[str]) -> Distributions:
        features = corpus.features(windows, np.zeros((len(windows), 0, 0)), None)
        return estimator.weighing.years(estimator.see(corpus, features))

    return windows_of(at.texts, date, estimator.weighing.timeline.spread)


def with_evidence(
    estimates: list[TextEstimate], at: AtLevel, share: Array, query: Query
) -> list[TextEstimate]:
    """The estimates with the stretches and forms of one level, whose `share` in each is given."""
    rows = np.flatnonzero([query.wants_evidence(n, e.flags) for n, e in enumerate(estimates)])
    if not len(rows):
        return estimates
    texts = [at.texts[n] for n in rows]
    alone = pulls(at.model.corpus, at.estimator, texts, at.features[rows], rows_of(at.seen, rows))
    known = at.model.attestations if query.name_forms else None
    for n, text, pull in zip(rows, texts, alone, strict=True):
        forms = known and known.evidence(text, pull * share[n], estimates[n], at.sets[n])
        estimates[n] = replace(estimates[n], evidence=stretches(text, pull * share[n]), forms=forms)
    return estimates
