"""Ways of holding dated texts out, and the scores of their estimates."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple, replace
from scipy import sparse

from tei_temporal.corpus.languages import commonest_spellings, language_key
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, codes
from tei_temporal.numeric.years import LEVELS, Distributions, centres, covered
from tei_temporal.results import DocumentResult, Scores

CURVE = (10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99)  # the levels of the calibration plot
_LITTLE_BETTER = 0.8

FOLDS = 10
MIN_TEXTS = 12  # that a model needs
_MOST_PERIODS = 40
_LEAST_LEFT = 0.1  # of the texts; a model of fewer says nothing of the one that users get


# Held-out predictions beside the editors' dates, and their scores.


@dataclass(frozen=True)
class HeldOut:
    """A row for each test of a text."""

    rows: Array  # in the collection
    spans: Array
    languages: Array
    repeat: Array
    year: Array
    crps: Array
    bounds: Array  # test × level of CURVE × (lower, upper); no levels for a method without them

    @classmethod
    def of(
        cls,
        predicted: Distributions | Array,
        rows: Array,
        spans: Array,
        languages: Array,
        repeat: int,
    ) -> "HeldOut":
        """From one fold's distributions, or bare years."""
        middle, known = spans.mean(axis=1), (rows, spans, languages, np.full(len(rows), repeat))
        if not isinstance(predicted, Distributions):
            return cls(*known, predicted, np.abs(predicted - middle), np.zeros((len(rows), 0, 2)))
        # CRPS = E|X − y| − E|X − X′| / 2
        years, mass = centres(predicted.edges), np.diff(predicted.cumulative, axis=1)
        apart = np.abs(years - middle[:, None]) - mass @ np.abs(years - years[:, None]) / 2
        bounds = np.array([predicted.interval(level / 100) for level in CURVE]).transpose(2, 0, 1)
        return cls(*known, predicted.year(), (mass * apart).sum(axis=1), bounds)

    @classmethod
    def of_results(cls, documents: Sequence[DocumentResult]) -> "HeldOut | None":
        """Of those that have both an estimate and a date that may train."""
        tests = []
        for row, d in enumerate(documents):
            if d.span and (estimate := d.estimate):
                start, step, permille = astuple(estimate.density)
                edges = start - 0.5 + step * np.arange(len(permille) + 1)
                years = Distributions.of(edges, np.array([permille]))
                test = cls.of(years, np.array([row]), np.array([d.span]), np.array([d.language]), 0)
                # The density is rounded, and these are not.
                test.year[0] = estimate.year
                for level in LEVELS:
                    test.bounds[0, CURVE.index(level)] = estimate.intervals[str(level)]
                tests.append(test)
        return cls.joined(tests) if tests else None

    @classmethod
    def joined(cls, parts: Sequence["HeldOut"]) -> "HeldOut":
        """The tests of several folds together."""
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def __getitem__(self, tests: Array) -> "HeldOut":
        return HeldOut(*(getattr(self, field.name)[tests] for field in fields(self)))

    def coverage(self) -> dict[str, float]:
        """By claimed percentage: the mean share of the editor's range inside the interval."""
        return {
            str(level): _rounded(covered(self.spans, *bounds.T).mean())
            for level, bounds in zip(CURVE, self.bounds.swapaxes(0, 1), strict=False)
        }

    def first_estimates(self) -> dict[int, tuple[int, int, int]]:
        """By row: the editor's first and last year, and the estimate in the first set of folds."""
        first = self[self.repeat == 0]
        return {
            int(first.rows[n]): (int(first.spans[n, 0]), int(first.spans[n, 1]), int(first.year[n]))
            for n in np.argsort(first.rows)
        }

    def scores(self) -> Scores:
        """Overall and by language, each under its commonest spelling."""
        written = self.languages.tolist()
        spellings = commonest_spellings(written)
        usual = {name: spellings[language_key(name)] for name in set(written)}
        names = np.array([usual[name] for name in written])
        by_language = {name: self[names == name]._scores() for name in sorted(spellings.values())}
        return replace(self._scores(), by_language=by_language)

    def _scores(self) -> Scores:
        year, middle = self.year, self.spans.mean(axis=1)
        error = np.abs(year - middle)
        outside = np.maximum(np.maximum(self.spans[:, 0] - year, year - self.spans[:, 1]), 0)
        # Testing a document again tells nothing new of the edition, so each counts once.
        document = codes(self.rows)
        means = np.bincount(document, error) / np.bincount(document)
        coverage = width = score = None
        if curve := self.coverage():
            coverage = {str(level): curve[str(level)] for level in LEVELS}
            widths = np.median(self.bounds[:, :, 1] - self.bounds[:, :, 0] + 1, axis=0)
            width = {str(level): _rounded(widths[CURVE.index(level)]) for level in LEVELS}
            score = {str(level): self._interval_score(level) for level in LEVELS}
        return Scores(
            documents=len(means),
            mae=_rounded(np.mean(means)),
            mae_se=_rounded(np.std(means, ddof=1) / np.sqrt(len(means)))
            if means[1:].size
            else None,
            outside=_rounded(outside.mean()),
            median=_rounded(np.median(error)),
            within={str(years): _rounded((error <= years).mean()) for years in (10, 25)},
            bin_accuracy={str(n): _rounded((year // n == middle // n).mean()) for n in (25, 50)},
            crps=_rounded(self.crps.mean()),
            coverage=coverage,
            width=width,
            interval_score=score,
        )

    def _interval_score(self, level: int) -> float:
        lower, upper = self.bounds[:, CURVE.index(level)].T
        return _rounded(interval_scores(self.spans, lower, upper, level / 100).mean())


def own_error(documents: Sequence[DocumentResult]) -> Scores | None:
    """On those of the documents whose dates are known."""
    tests = HeldOut.of_results(documents)
    return tests.scores() if tests else None


def interval_scores(spans: Array, lower: Array, upper: Array, claimed: float) -> Array:
    """Gneiting and Raftery's (2007), averaged over the years of each editor's range.

    score = upper − lower + 2 / (1 − claimed) · the year's distance from the interval
    """

    def summed(distance: Array) -> Array:  # 1 + 2 + … + distance
        return np.asarray(distance.clip(0) * (distance + 1) / 2)

    first, last = spans.T
    early = summed(lower - first) - summed(lower - last - 1)
    late = summed(last - upper) - summed(first - upper - 1)
    return np.asarray(upper - lower + 2 / (1 - claimed) * (early + late) / (last - first + 1))


def weak_estimates(expected: Scores | None, spans: Array) -> list[Notice]:
    """A warning if the expected error is close to that of always guessing the median year."""
    years = spans.mean(axis=1)
    if not expected or expected.mae <= _LITTLE_BETTER * np.nanmean(
        abs(years - np.nanmedian(years))
    ):
        return []
    message = (
        "The estimates are little better than guessing the edition's median year: these texts "
        "show too little change over time, or too few are dated."
    )
    return [Notice("weak-estimates", message)]


def _rounded(value: np.floating | float) -> float:
    return round(float(value), 3)


# Which dated texts are hidden together: for the model's own folds, and for `evaluate`.


class Holdout(NamedTuple):
    """One fold, as masks over the dated texts. The tested texts are among the withheld."""

    repeat: int
    tested: Array
    withheld: Array


@dataclass(frozen=True)
class SplitRule:
    """Which texts are held out together. Near-duplicates always are."""

    years: float = 0  # texts of the same span of so many years go together
    cut: bool = False  # a held-out text loses its last fifth

    @property
    def shuffled(self) -> bool:
        """Whether the folds are drawn at random, so that repeating gives other ones."""
        return self.years <= 1

    def groups(self, spans: Array, duplicates: Array) -> Array:
        """A number for each text, the same for those that are held out together."""
        sets = codes(duplicates)
        if not self.years:
            return sets
        times = codes(spans.mean(axis=1) // self.years)
        size = len(sets)
        links = sparse.coo_array((np.ones(size), (times, sets + size)), shape=(2 * size, 2 * size))
        joined = sparse.csgraph.connected_components(links, directed=False)[1][times]
        if self.shuffled and np.bincount(joined).max() <= max(size / 5, np.bincount(times).max()):
            return codes(joined)
        return with_duplicates(times, sets)  # chains of duplicates would join too much

    def folds(self, groups: Array, seed: int) -> Array:
        """Ten folds of whole groups; or each period as a fold, joined with every fortieth."""
        if not self.shuffled:
            return groups % _MOST_PERIODS
        return np.asarray(np.random.default_rng(seed).permutation(groups.max() + 1)[groups] % FOLDS)


SPLITS = {
    "random": SplitRule(),
    "by_year": SplitRule(years=1),
    "by_period": SplitRule(years=25),
    "by_year_cut": SplitRule(years=1, cut=True),
}


def with_duplicates(groups: Array, duplicates: Array) -> Array:
    """The groups, once each set of near-duplicates has gone to that of its first member."""
    _, first, sets = np.unique(duplicates, return_index=True, return_inverse=True)
    return codes(groups[first][sets])


@dataclass(frozen=True)
class FieldSplit:
    """A tested text's values are never learnt from. A text without one trains, and is not tested.

    A text that shares a value with a tested one, or is its near-duplicate, is withheld from that
    fold and tested in its own. To merge their values instead would chain most into one.
    """

    values: Sequence[frozenset[str]]  # for each text of the collection; it may have two scribes

    def holdouts(self, rows: Array, duplicates: Array) -> list[Holdout]:
        """At most ten folds of these rows, less those that would leave too little to learn from."""
        values = [self.values[row] for row in rows]
        holdouts = []
        for fold in _packed(Counter(filter(None, values))):
            names = frozenset[str]().union(*fold)
            tested = np.array([value in fold for value in values])
            withheld = np.array([not names.isdisjoint(value) for value in values])
            withheld |= np.isin(duplicates, duplicates[tested])
            left = duplicates[~withheld]
            if len(np.unique(left)) >= MIN_TEXTS and len(left) >= _LEAST_LEFT * len(rows):
                holdouts.append(Holdout(0, tested, withheld))
        return holdouts


def _packed(sizes: Counter[frozenset[str]]) -> list[set[frozenset[str]]]:
    """The largest first, each into the fold that has the fewest texts so far."""
    folds: list[set[frozenset[str]]] = [set() for _ in range(min(FOLDS, len(sizes)))]
    filled = [0] * len(folds)
    for value in sorted(sizes, key=lambda value: (-sizes[value], sorted(value))):
        smallest = filled.index(min(filled))
        folds[smallest].add(value)
        filled[smallest] += sizes[value]
    return folds
