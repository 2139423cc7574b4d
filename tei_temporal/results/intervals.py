"""The years that an estimate is told by, and the sides on which they are open."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.facts import Ends
from tei_temporal.phrases import ends_label, years_label

if TYPE_CHECKING:
    from tei_temporal.results import Bounded, Density, Estimate, OpenEnd

LEVELS = ("50", "80", "95")


class Interval(NamedTuple):
    """Two years, and whether it is open to `earlier` and to `later` ones."""

    lower: int
    upper: int
    earlier: bool = False
    later: bool = False

    @property
    def is_open(self) -> bool:
        """On either side."""
        return self.earlier or self.later

    @property
    def ends(self) -> Ends:
        """For programs, which must not take the year of an open side for a bound."""
        return None if self.earlier else self.lower, None if self.later else self.upper

    def __str__(self) -> str:
        """'1414–1441', '1414–1441 or later', or '1483 or later'."""
        years = years_label(self.lower, self.upper)
        if self.earlier and self.later:
            return f"{years}, or earlier or later"
        if self.is_open and self.lower != self.upper:
            return f"{years} or {'later' if self.later else 'earlier'}"
        return ends_label(self.ends)


def opened(years: tuple[int, int], open_end: OpenEnd | None) -> Interval:
    """Open on that side, and then claiming no more than the open end itself."""
    if open_end is None:
        return Interval(*years)
    later = open_end.side == "later"
    year = min(years[0], open_end.year) if later else max(years[1], open_end.year)
    return Interval(year, year, not later, later)


def interval_of(estimate: Estimate, open_end: OpenEnd | None, level: str | None = None) -> Interval:
    """The one at `level`, or else the estimate itself, which is the interval of 0 %."""
    if open_end and level is None:
        return opened((open_end.year, open_end.year), open_end)
    years = estimate.intervals[level] if level else (estimate.year, estimate.year)
    if estimate.beyond is None:
        return opened(years, open_end)
    tail = (100 - int(level or 0)) / 200
    return Interval(*years, estimate.beyond.earlier > tail, estimate.beyond.later > tail)


def coarser(density: Density, most: int) -> Density:
    """The same distribution in at most so many cells, by adding up neighbours."""
    merged = -(-len(density.permille) // most)
    cells = [sum(density.permille[n : n + merged]) for n in range(0, len(density.permille), merged)]
    return replace(density, step=density.step * merged, permille=cells)


def bounded_interval(
    bounded: Bounded, date: DateRange | None, open_end: OpenEnd | None, level: str | None = None
) -> Interval:
    """The same of the estimate from all that is known.

    In older results, which list no facts, an open side reaches to the end of the editor's date.
    """
    if bounded.facts:
        interval = interval_of(bounded, None, level)
        if level or not interval.is_open:
            return interval
        year = bounded.intervals["80"][interval.earlier]  # as much as that interval can claim
        return interval._replace(lower=year, upper=year)
    date = date or DateRange(None, None)
    if open_end and (
        not getattr(interval_of(bounded, None), open_end.side)
        if bounded.beyond
        else date.contradicts(DateRange(*open_end.ends))
    ):
        open_end = None  # the editor's date has closed it
    lower, upper, earlier, later = interval_of(bounded, open_end, level)
    if (first := date.not_before) is not None:
        lower, upper, earlier = first if earlier else max(lower, first), max(upper, first), False
    if (last := date.not_after) is not None:
        lower, upper, later = min(lower, last), last if later else min(upper, last), False
    return Interval(lower, upper, earlier, later)
