"""Distributions over years. Year y runs from y - 0.5 to y + 0.5."""

from dataclasses import dataclass

import numpy as np

from tei_temporal.numeric.arrays import Array
from tei_temporal.results import Density, Estimate

LEVELS = (50, 80, 95)
_CELLS = 160
_PERIOD_LENGTHS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000)


def periods(years: Array, most: int) -> tuple[Array, int]:
    """Each year's period, by its first year, at the shortest round length that gives `most`."""
    length = next(
        (n for n in _PERIOD_LENGTHS if years.max() // n - years.min() // n < most),
        _PERIOD_LENGTHS[-1],
    )
    return (years // length * length).astype(np.int64), length


def spread(spans: Array) -> float:
    """The standard deviation of the years, which a mistyped date or two cannot inflate."""
    middle = spans.mean(axis=1)
    kept = np.clip(middle, *np.percentile(middle, [2, 98]))
    return float(max(kept.std(), np.median(np.diff(spans, axis=1)) / 4, 1.0))


def secure_width(spans: Array) -> int:
    """The most years that a secure date has: a quarter of the spread, or as many as is usual.

    Only such dates count as evidence, since one of "1809–1882" says nothing of when a form is used.
    """
    spans = spans[~np.isnan(spans[:, 0])]
    return int(max(spread(spans) / 4, np.median(np.diff(spans)) + 1)) if len(spans) else 0


def year_grid(spans: Array, margin: float) -> Array:
    """The edges of equal cells of whole years, reaching `margin` past the dates."""
    first, last = spans.min() - margin, spans.max() + margin
    step = int(np.ceil((last - first + 1) / _CELLS))
    return np.asarray(np.arange(first // step, last // step + 2) * step - 0.5)


def centres(edges: Array) -> Array:
    """The middle year of each cell."""
    return np.asarray((edges[1:] + edges[:-1]) / 2)


def range_shares(spans: Array, edges: Array) -> Array:
    """The share of each range that falls in each cell."""
    lower, upper = spans[:, :1] - 0.5, spans[:, 1:] + 0.5
    return np.asarray(np.diff(np.clip(edges, lower, upper), axis=1) / (upper - lower))


def bumps(edges: Array, width: float) -> Array:
    """A Gaussian of height 1 around each cell: multiplying by it smooths over years."""
    years = centres(edges)
    distance = np.abs(years[:, None] - years) / width
    # Cut off, since the processor is very slow with the tiniest numbers.
    return np.where(distance < 7, np.exp(-0.5 * distance.clip(max=7) ** 2), 0)


def covered(spans: Array, lower: Array, upper: Array) -> Array:
    """The share of each range's years that lie inside its interval."""
    inside = np.minimum(spans[:, 1], upper) - np.maximum(spans[:, 0], lower) + 1
    return np.asarray(inside.clip(0) / (spans[:, 1] - spans[:, 0] + 1))


@dataclass(frozen=True)
class Distributions:
    """One distribution for each document: its cumulative probability at each edge."""

    edges: Array
    cumulative: Array

    @classmethod
    def of(cls, edges: Array, mass: Array) -> "Distributions":
        """From the mass of each cell, which need not add up to 1."""
        cumulative = np.cumsum(np.pad(mass.astype(np.float64), ((0, 0), (1, 0))), axis=1)
        return cls(edges, cumulative / cumulative[:, -1:])

    def __getitem__(self, rows: Array) -> "Distributions":
        return Distributions(self.edges, self.cumulative[rows])

    def quantile(self, share: float) -> Array:
        """Interpolated within its cell."""
        cell = ((self.cumulative < share).sum(axis=1) - 1).clip(0, len(self.edges) - 2)
        below, above = (self.cumulative[np.arange(len(cell)), cell + n] for n in (0, 1))
        within = ((share - below) / np.maximum(above - below, 1e-300)).clip(1e-6, 1 - 1e-6)
        return np.asarray(self.edges[cell] + within * (self.edges[1] - self.edges[0]))

    def below(self, years: Array) -> Array:
        """The probability of lying before each year. `years` has a row for each document."""
        place = ((years - self.edges[0]) / (self.edges[1] - self.edges[0])).clip(0, None)
        cell = place.astype(np.int64).clip(max=len(self.edges) - 2)
        first, second = (np.take_along_axis(self.cumulative, cell + n, axis=1) for n in (0, 1))
        return np.asarray(first + (place - cell).clip(max=1) * (second - first))

    def with_median(self, years: Array) -> "Distributions":
        """Scaled on either side of each year, so that each side has half the probability."""
        middle, cumulative = self.below(years[:, None]).clip(1e-6, 1 - 1e-6), self.cumulative
        halves = np.where(
            cumulative < middle, cumulative / middle, 1 + (cumulative - middle) / (1 - middle)
        )
        return Distributions(self.edges, halves / 2)

    def within(self, spans: Array) -> "Distributions":
        """Given that each lies in its range of years, whose ends may be infinite."""
        lower, upper = spans[:, :1] - 0.5, spans[:, 1:] + 0.5
        inside = np.diff(np.clip(self.edges, lower, upper), axis=1)
        return Distributions.of(self.edges, (np.diff(self.cumulative, axis=1) + 1e-9) * inside)

    def year(self) -> Array:
        """The median, as a whole year."""
        return np.rint(self.quantile(0.5)).astype(np.int64)

    def interval(self, share: float) -> tuple[Array, Array]:
        """The central interval, in whole years."""
        lower, upper = (
            np.rint(self.quantile(0.5 + side * share / 2)).astype(np.int64) for side in (-1, 1)
        )
        return lower, upper

    def densities(self) -> list[Density]:
        """In thousandths, without the empty cells at either end."""
        step = round(self.edges[1] - self.edges[0])
        densities = []
        # Rounding the running total makes the thousandths add up to 1,000.
        for cells in np.diff(np.rint(self.cumulative * 1000).astype(np.int64), axis=1):
            first, last = np.flatnonzero(cells)[[0, -1]]
            densities.append(
                Density(round(self.edges[first] + 0.5), step, cells[first : last + 1].tolist())
            )
        return densities

    def estimates(self) -> list[Estimate]:
        """The median, intervals and density of each, as results hold them."""
        bounds = {
            str(level): np.column_stack(self.interval(level / 100)).tolist() for level in LEVELS
        }
        return [
            Estimate(
                year,
                {level: (pairs[n][0], pairs[n][1]) for level, pairs in bounds.items()},
                density,
            )
            for n, (year, density) in enumerate(
                zip(self.year().tolist(), self.densities(), strict=True)
            )
        ]


def kernel_density(spans: Array, edges: Array) -> Array:
    """A Gaussian KDE of the ranges, with Scott's bandwidth, but never narrower than a cell."""
    width = max(spans.mean(axis=1).std() * len(spans) ** -0.2, edges[1] - edges[0])
    return np.asarray(range_shares(spans, edges).sum(axis=0) @ bumps(edges, width))
