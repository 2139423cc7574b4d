"""What a text's clauses add to its wording: the years that it states.

docs/method.md has the formulas.
"""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from tei_temporal.corpus.documents import Clause, DateRange, Document
from tei_temporal.corpus.facts import Ends
from tei_temporal.results import DocumentResult, Estimate, Stated
from tei_temporal.results.flags import DATE_FLAGS, FLAGS, UNFAMILIAR

# By season, how many dated texts are of the year before the one that they state, of that year, and
# of the next. A year that began at Christmas is ahead of ours, and one from Easter is behind.
NewYear = Mapping[str, Sequence[float]]
_USUAL: NewYear = {
    "January to April": (0.3, 8.2, 1.5),
    "May to November": (0.1, 9.8, 0.1),
    "December": (1, 8.9, 0.1),
    "no month": (0.2, 9.3, 0.5),
}
_OUT_OF_STEP = 0.05  # of texts, whose wording is not of their time
_LEAST_FACTOR, _MOST_FACTOR = 0.1, 2.5  # by which the wording changes the odds of a clause
_LEAST_WIDTH = 200  # years
_LEAST_LISTED, _MOST_LISTED = 0.02, 8
_LEAST_AGAINST, _MOST_FOR = 0.6, 0.01  # probabilities at which a clause contradicts a date


@dataclass(frozen=True)
class Wording:
    """The free estimate as a density over all years, with heavy tails for a text out of step."""

    estimate: Estimate | None
    possible: tuple[int, int] | None = None
    is_unfamiliar: bool = False

    def share(self, year: int) -> float:
        """Its probability, in units of what a text that tells nothing would give it."""
        if self.possible and not self.possible[0] <= year <= self.possible[1]:
            return 1e-9
        if self.estimate is None:
            return 1
        lower, upper = self.estimate.intervals["95"]
        width = max(_LEAST_WIDTH, 4 * (upper - lower))
        doubt = min(_OUT_OF_STEP + self.is_unfamiliar / 2 + sum(self.beyond), 1)
        far = 4 / math.pi / (1 + (4 * (year - self.estimate.year) / width) ** 2)  # Cauchy's
        return (1 - doubt) * width * self.inside(year) + doubt * far

    @property
    def beyond(self) -> tuple[float, float]:
        """The probabilities of lying before and after the dated years."""
        chance = self.estimate and self.estimate.beyond
        return (chance.earlier, chance.later) if chance else (0, 0)

    def inside(self, year: int) -> float:
        """By the estimate's own density."""
        assert self.estimate
        density = self.estimate.density
        cell, cells = (year - density.start) // density.step, density.permille
        return cells[cell] / 1000 / density.step if 0 <= cell < len(cells) else 0

    @property
    def limits(self) -> Ends:
        """Past these it has under a thousandth of the probability. An open side has none."""
        if self.estimate is None or self.is_unfamiliar:
            return None, None
        density = self.estimate.density
        earlier, later = (chance < 0.025 for chance in self.beyond)
        last = density.start + density.step * len(density.permille)
        return density.start - 1 if earlier else None, last if later else None


@dataclass(frozen=True)
class Statement:
    """A text's clauses, each with its probability for each year once the wording is heard."""

    wording: Wording
    readings: list[tuple[Clause, dict[int, float]]]

    @classmethod
    def of(cls, clauses: Sequence[Clause], wording: Wording) -> "Statement":
        """The wording chooses freely among centuries and namesakes, but only tips the rest."""
        weighed = []
        for clause in (clause for clause in clauses if clause.years):
            shares = {year: share * wording.share(year) for year, share in clause.years.items()}
            support = sum(shares.values())
            best = max(map(wording.share, clause.years))
            odds = clause.probability * min(max(best, _LEAST_FACTOR), _MOST_FACTOR)
            weighed.append((clause, {year: odds * x / support for year, x in shares.items()}))
        none = max(1 - sum(clause.probability for clause in clauses), 1e-6)
        total = none + sum(sum(years.values()) for _, years in weighed)
        readings = [(c, {year: x / total for year, x in years.items()}) for c, years in weighed]
        by_year, by_place = Counter[int](), Counter[int]()
        for clause, years in readings:
            by_year.update(years)
            by_place.update({clause.start: sum(years.values())})
        # There is no answer unless one passage, or one year, is more likely than not.
        likeliest = max([0, *by_year.values(), *by_place.values()])
        # Nor is there one among dozens of years, as from an indiction with no wording to go by.
        has_year = max([0, *by_year.values()]) >= _LEAST_LISTED
        return cls(wording, readings if likeliest > 0.5 and has_year else [])

    def stated(self) -> list[Stated]:
        """The likeliest first. A year that is stated twice has the likelier passage."""
        by_year: dict[int, list[tuple[float, Clause]]] = defaultdict(list)
        for clause, years in self.readings:
            for year, probability in years.items():
                by_year[year].append((probability, clause))
        stated = [
            Stated(
                year, c.start, c.end, round(sum(p for p, _ in each), 3), c.passage, c.kind, c.month
            )
            for year, each in by_year.items()
            for _, c in [max(each, key=lambda pair: pair[0])]
        ]
        stated.sort(key=lambda entry: (-entry.probability, entry.year))
        return [entry for entry in stated if entry.probability >= _LEAST_LISTED][:_MOST_LISTED]

    def probability_of(self, date: DateRange) -> float:
        """That it states one of the date's years, or the next on either side."""
        return sum(
            probability
            for _, years in self.readings
            for year, probability in years.items()
            if not date.excludes(year - 1, year + 1)
        )

    def contradicts(self, date: DateRange) -> bool:
        """Whether no century or namesake would bring any clause within a year of the date."""
        against = (
            sum(years.values())
            for _, years in self.readings
            if all(date.excludes(year - 1, year + 1) for year in years)
        )
        return sum(against) >= _LEAST_AGAINST and self.probability_of(date) < _MOST_FOR

    def is_out_of_step(self, date: DateRange | None) -> bool:
        """Whether the wording rules out a stated year, against which the editor says nothing."""
        ruled_out = (
            probability
            for _, years in self.readings
            for year, probability in years.items()
            if DateRange(*self.wording.limits).excludes(year, year)
        )
        return sum(ruled_out) > 0.5 and (not date or self.probability_of(date) > 0.5)


def statement_of(
    clauses: Sequence[Clause], result: DocumentResult | None, possible: tuple[int, int] | None
) -> Statement:
    """Beside the estimate of the same text, if there is one."""
    is_unfamiliar = bool(result and UNFAMILIAR.intersection(result.flags))
    return Statement.of(
        clauses, Wording(result.estimate if result else None, possible, is_unfamiliar)
    )


def with_stated_year(
    result: DocumentResult,
    clauses: Sequence[Clause],
    possible: tuple[int, int] | None,
) -> DocumentResult:
    """With `stated`, and with what follows from it. The free estimate stays as it is."""
    statement, date, odds = statement_of(clauses, result, possible), result.date, result.slip_odds
    if not statement.readings:
        return result
    flags, confirmed = set(result.flags), statement.probability_of(date) if date else 0
    if confirmed > 0.5 and odds:
        # A slip would now have to agree with a misread clause.
        odds = float(f"{min(odds * (1 - confirmed), 1):.2g}")
        flags -= DATE_FLAGS
    if date and statement.contradicts(date):
        flags.add("date-against-clause")
    if statement.is_out_of_step(date):
        flags.add("wording-against-clause")
    return replace(
        result,
        stated=statement.stated(),
        flags=[flag for flag in FLAGS if flag in flags],
        slip_odds=odds,
    )


def shifts_of(stated: Stated, new_year: NewYear) -> list[tuple[int, float]]:
    """By how many years the true one may be later than it, with the share of each."""
    season = _season(stated.month)
    seen = zip(_USUAL[season], new_year.get(season, (0, 0, 0)), strict=True)
    counts = [a + b for a, b in seen] if stated.kind in ("year", "short-year") else [0, 1, 0]
    return [(shift, n / sum(counts)) for shift, n in zip((-1, 0, 1), counts, strict=True) if n]


def _season(month: int) -> str:
    return list(_USUAL)[bisect_left((4, 11, 12), month) if month else -1]


def new_year_of(documents: Iterable[Document]) -> dict[str, list[int]]:
    """When an edition's scribes began their year, by its exactly dated texts."""
    counts = {season: [0, 0, 0] for season in _USUAL}
    for d in documents:
        if not d.span or d.span[0] != d.span[1]:
            continue
        for clause in (c for c in d.clauses_in(d.text) if c.kind == "year" and c.probability > 0.5):
            shift = d.span[0] - max(clause.years, key=clause.years.__getitem__)
            if abs(shift) <= 1:
                counts[_season(clause.month)][shift + 1] += 1
    return counts
