"""A long text dated a window at a time, and the places where its period changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tei_temporal.corpus.milestones import LONG, WINDOW
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import Distributions, bumps
from tei_temporal.results import Section

_MOST_WINDOWS = 400  # of one text; beyond that they grow
# These two are shares of the spread of the dated years.
_TOLERANCE = 0.25  # within so much, two windows agree
_APART = 0.8  # periods that lie closer are not worth a flag
_FLOOR = 0.001  # of a window's highest probability, since a list of names may be dated anywhere
_CHANGE = 3.2  # times log n is what a change of period costs among n windows, in log probability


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
