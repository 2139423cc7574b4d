"""One document's estimate from all that is known: its wording's density times each likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace

from tei_temporal.chronology import calendars
from tei_temporal.chronology.conflicts import (
    allowed_by,
    smallest_conflict,
)
from tei_temporal.chronology.likelihoods import (
    Likelihood,
    Years,
)
from tei_temporal.errors import SettingError
from tei_temporal.numeric.arrays import Array
from tei_temporal.phrases import ends_label, printable
from tei_temporal.results import (
    Beyond,
    Bounded,
    Density,
    DocumentResult,
    Fact,
    FactKind,
    LikelyYear,
)
from tei_temporal.results.flags import FLAGS
from tei_temporal.results.intervals import LEVELS, coarser

KINDS: tuple[FactKind, ...] = ("fields", "date", "stated", "life", "link", "order", "day")
_LIKELIEST, _LEAST_LIKELY = 5, 0.01
_CELLS = 160
_MOST_ODDS = 1e12
_TAILS = np.array([int(level) / 200 for level in LEVELS])


@dataclass
class Dating:
    """One document while its facts are gathered."""

    document: DocumentResult
    years: Years
    wording: Array
    facts: list[Likelihood]
    conflicts: list[str] = field(default_factory=list)

    @property
    def allowed(self) -> Array:
        """The years that contradict none of its facts."""
        return allowed_by(self.facts, len(self.wording))

    def times(self, *kinds: FactKind) -> Array:
        """The product of its facts of these kinds."""
        product = np.ones(len(self.wording))
        for fact in (fact for fact in self.facts if fact.kind in kinds):
            product *= fact.weights / (fact.weights.max() or 1)
        return product

    def closes(self, side: int) -> bool:
        """Whether anything sets a limit to earlier (0) or to later (1) years."""
        return bool(self.years.background.possible) or any(f.closes[side] for f in self.facts)

    def set_conflicts_aside(self) -> None:
        """It cannot be told which of them is wrong. Only the editor's own date always stays."""
        limits = []
        if possible := self.years.background.possible:
            allows, text = self.years.within(*possible), f"possible_years ({ends_label(possible)})"
            limits = [Likelihood("date", text, allows, allows)]
        while conflict := smallest_conflict([*limits, *self.facts]):
            doubted = {id(fact) for fact in conflict if fact.kind != "date"}
            if not doubted:
                return
            self.facts = [fact for fact in self.facts if id(fact) not in doubted]
            if [fact.kind for fact in conflict] != ["date", "stated"]:  # that has its own flag
                self.conflicts.append(conflict_of([fact.text for fact in conflict]))
        if not self.document.has_year:
            conflict = smallest_conflict([self.years.plausible(self.document), *self.facts])
            if any(fact.kind not in ("date", "stated") for fact in conflict[1:]):
                self.conflicts.append(
                    conflict_of([fact.text for fact in conflict], is_impossible=False)
                )

    def factors(self, spans: Sequence[tuple[int, int]]) -> list[tuple[str, float]]:
        """By how much the wording, and then each fact, favours the first span over the second.

        An exact year of the editor's is what is in question, and so does not count.
        """
        facts = [f for f in self._in_order() if f.kind != "date" or not self.document.has_year]
        steps = [("its wording", self.wording), *((fact.text, fact.weights) for fact in facts)]
        mass, odds, factors = np.array([self.years.within(*span) for span in spans], float), 1.0, []
        for text, weights in steps:
            mass = mass * weights
            if not mass.any():
                raise SettingError(f"Neither can be the date, given {text}. Compare other years.")
            first, second = (mass.sum(axis=1) / mass.sum()).clip(1 / _MOST_ODDS)
            factors.append((printable(text), float(first / second / odds)))
            odds = first / second
        return factors

    def _in_order(self) -> list[Likelihood]:
        return sorted(self.facts, key=lambda fact: KINDS.index(fact.kind))

    def result(self) -> DocumentResult:
        """With `bounded` and `conflicts`."""
        d = self.document
        flags = {*d.flags, *["facts-conflict"] * bool(self.conflicts)}
        return replace(
            d,
            bounded=None if d.has_year or not self.facts else self._bounded(),
            conflicts=list(dict.fromkeys(self.conflicts)),
            flags=[flag for flag in FLAGS if flag in flags],
        )

    def _bounded(self) -> Bounded | None:
        d, opened = self.document, [side for side in (0, 1) if not self.closes(side)]
        if d.estimate is None and (opened or all(fact.kind == "date" for fact in self.facts)):
            return None
        mass, used = self.wording, []
        width = _width(mass)
        for fact in self._in_order():
            mass = mass * fact.weights
            if not (total := mass.sum()):
                return None
            mass, before = mass / total, width
            width = _width(mass)
            used.append(Fact(fact.kind, printable(fact.text), before, width, [*fact.documents]))
        # Nothing shows how far past the dated years a text lies, so there an interval is open.
        beyond = np.zeros((2, len(mass)))
        if opened:
            whole, tails = self.years.wording(d, d.by_fields.density if d.by_fields else None)
            beyond[opened] = tails[opened] * mass / (whole + 1e-30)
        inside = (mass - beyond.sum(axis=0)).clip(0)
        if inside.sum() < _LEAST_LIKELY:
            return None
        return self._summary(inside, Beyond(*(beyond.sum(axis=1).round(4) + 0.0).tolist()), used)

    def _summary(self, mass: Array, beyond: Beyond, used: list[Fact]) -> Bounded:
        start, day = self.years.span.start, self.document.known.day
        below = mass.cumsum() / mass.sum()
        # The median itself may fall between two likely years, on one that hardly is.
        centre = abs(below - mass / mass.sum() / 2 - 0.5) + (mass < 0.05 * mass.max())
        year = start + int(centre.argmin())
        lower, upper = (start + below.searchsorted([0.5 - _TAILS, 0.5 + _TAILS])).tolist()
        intervals = {
            x: (min(a, year), max(b, year)) for x, a, b in zip(LEVELS, lower, upper, strict=True)
        }
        # Rounding the running total makes the thousandths add up to 1,000.
        cells = np.diff(np.rint(1000 * below).astype(int), prepend=0)
        first, last = np.flatnonzero(cells)[[0, -1]].tolist()
        density = coarser(Density(start + first, 1, cells[first : last + 1].tolist()), _CELLS)
        likeliest = [
            LikelyYear(
                start + n, round(float(mass[n]), 3), calendars.iso(day, start + n) if day else None
            )
            for rank, n in enumerate(
                np.argsort(-mass.round(12), kind="stable")[:_LIKELIEST].tolist()
            )
            if mass[n] >= _LEAST_LIKELY or not rank
        ]
        return Bounded(year, intervals, density, beyond, likeliest=likeliest, facts=used)


def _width(mass: Array) -> int:
    """How many years it takes to hold 80 % of the probability, the likeliest first."""
    shares = np.sort(mass[mass > 0])[::-1].cumsum()
    return int(shares.searchsorted(0.8 * shares[-1])) + 1 if len(shares) else 0


def conflict_of(texts: Sequence[str], is_impossible: bool = True) -> str:
    """A sentence naming facts that cannot be true together, or else that hardly can."""
    named = "; ".join(texts) if len(texts) <= 8 else "; ".join([*texts[:4], "…", *texts[-3:]])
    if not texts[1:]:
        return printable(f"No year has {named}, so that was not used.")
    verdict = (
        f"cannot {'all' if texts[2:] else 'both'} be true"
        if is_impossible
        else "hardly go together"
    )
    return printable(f"These {verdict}: {named}.")
