"""The wording as a density over single years, and each fact as a likelihood over them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tei_temporal.chronology import calendars
from tei_temporal.chronology.joint import Gap
from tei_temporal.chronology.stated import NewYear, Wording, shifts_of
from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.facts import Calendar, Day, Ends, Life, Person, Relation
from tei_temporal.numeric.arrays import Array
from tei_temporal.phrases import day_label, ends_label, listed, year_label, years_label
from tei_temporal.results import Density, DocumentResult, FactKind
from tei_temporal.results.flags import SLIPS, UNFAMILIAR

_STRAY = 0.01  # of texts, which may be from any of the dated years whatever their wording says
_LEAST_BEYOND = 0.0005
_MISREAD = 0.02  # of the clauses that look sound
_SURE = 0.9  # a stated year of this probability can contradict another fact
_MARGIN, _ROUND = 2.5, 50  # spreads past the dated years; and years, so that grids recur
_UNDATED_MARGIN = 100  # years
# A reply by the years that have passed: without the two days, and beyond what those require.
_REPLY = np.array([0.87, 0.1, 0.012, 0.007, 0.005, 0.003, 0.002, 0.001], np.float32)
_REPLY_BY_DAYS = np.array([0.96, 0.02, *_REPLY[3:], 0.001, 0.001], np.float32)
_RELATIONS = {
    "after": "after",
    "before": "before",
    "reply": "a reply to",
    "answered": "answered by",
}
_CAPACITIES = {"writer": "written by", "recipient": "sent to", "witness": "witnessed by"}


@dataclass(frozen=True)
class Background:
    """What holds for all the documents. Without a model there are no `dated` years."""

    dated: tuple[int, int] | None = None
    spread: float = 1
    new_year: NewYear = field(default_factory=dict)
    possible: tuple[int, int] | None = None
    calendar: Calendar | None = None


@dataclass(frozen=True)
class Likelihood:
    """One fact. `allows` has the years that do not contradict it."""

    kind: FactKind
    text: str
    weights: Array
    allows: Array
    closes: tuple[bool, bool] = (False, False)  # it sets a limit to earlier, and to later, years
    documents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Years:
    """The years over which some related documents are dated."""

    background: Background
    span: range

    @classmethod
    def of(cls, documents: Sequence[DocumentResult], background: Background) -> "Years":
        """Well past the dated years, and past any that the documents' facts name."""
        named = [*(background.dated or ())]
        for d in documents:
            ranges: list[Ends] = [link.years for link in d.known.links if link.years]
            ranges += [(life.first, life.last) for p in d.known.persons for life in p.lives]
            ranges += [(d.date.not_before, d.date.not_after)] if d.date else []
            named += [year for ends in ranges for year in ends if year is not None]
            named += [stated.year for stated in d.stated]
        first, last = min(named, default=0), max(named, default=0)
        if background.dated:
            margin = round(_MARGIN * background.spread) + 10
            first = min(first - 10, background.dated[0] - margin)
            last = max(last + 10, background.dated[1] + margin)
        else:
            first, last = first - _UNDATED_MARGIN, last + _UNDATED_MARGIN
        return cls(background, range(first // _ROUND * _ROUND, (last // _ROUND + 1) * _ROUND))

    @cached_property
    def each(self) -> Array:
        """As an array."""
        return np.arange(self.span.start, self.span.stop)

    def within(self, first: int | None, last: int | None) -> Array:
        """Whether each year lies between these, of which either may be unknown."""
        start, inside = self.span.start, np.zeros(len(self.span), bool)
        stop = None if last is None else max(last + 1 - start, 0)
        inside[None if first is None else max(first - start, 0) : stop] = True
        return inside

    def spread_over(self, density: Density) -> Array:
        """Each cell's probability, shared among its years."""
        cells = (self.each - density.start) // density.step
        permille = np.array([*density.permille, 0]) / (1000 * density.step)
        return np.asarray(permille[cells.clip(-1, len(density.permille))])

    @cached_property
    def _parts(self) -> Array:
        """Before the dated years, evenly among them, and after them."""
        first, last = self.background.dated or (self.span.start, self.span.stop)
        past = np.array([first - self.each, self.each - last]) / self.background.spread
        earlier, later = np.exp(-past.clip(0, 20)) * (past > 0)
        parts = np.array([earlier, self.within(first, last), later])
        return np.asarray(parts / (parts.sum(axis=1, keepdims=True) + 1e-300))

    def wording(self, d: DocumentResult, density: Density | None = None) -> tuple[Array, Array]:
        """Its density, or this one in its place; and the two parts of that past the dated years."""
        possible = self.within(*self.background.possible or (None, None))
        if d.estimate is None:
            return possible / max(possible.sum(), 1), np.zeros((2, len(possible)))
        wording = _wording(d)
        beyond = np.maximum(wording.beyond, _LEAST_BEYOND)[:, None] * self._parts[::2]
        stray = 0.5 if wording.is_unfamiliar else _STRAY
        inside = (1 - stray) * self.spread_over(density or d.estimate.density)
        mass = max(1 - beyond.sum(), _STRAY) * (inside + stray * self._parts[1]) + beyond.sum(
            axis=0
        )
        return mass * possible, beyond * possible

    def plausible(self, d: DocumentResult) -> Likelihood:
        """The years that its wording does not rule out."""
        limits = _wording(d).limits
        allows = self.within(*limits)
        return Likelihood("fields", f"its wording ({_bounds_label(limits)})", allows, allows)

    def likelihoods(self, d: DocumentResult, wording: Array) -> Iterator[Likelihood]:
        """Of the facts that concern no other document. `wording` is its free density."""
        if d.by_fields:
            with_fields = self.wording(d, d.by_fields.density)[0]
            text = f"its {listed(d.by_fields.fields)}"
            yield Likelihood("fields", text, _ratio(with_fields, wording), self.within(None, None))
            wording = with_fields
        if d.date:
            yield self._date(d.date, d.known.choices)
        if d.stated and "date-against-clause" not in d.flags:
            yield self._stated(d, wording)
        yield from (self._life(person, d.known.day) for person in d.known.persons)
        if (day := d.known.day) and day.tells_year:
            fits = calendars.likelihood_of(day, self.span, d.language, self.background.calendar)
            text = day_label(day.month, day.day, day.weekday, day.feast)
            yield Likelihood("day", text, fits, fits > SLIPS / 2)

    def _date(self, date: DateRange, choices: Sequence[tuple[int, int]]) -> Likelihood:
        allows, label = self.within(date.not_before, date.not_after), str(date)
        chosen = allows & np.any([self.within(*choice) for choice in choices], axis=0)
        if 0 < chosen.sum() < allows.sum():
            allows, label = chosen, listed([years_label(*choice) for choice in choices], "or")
        closes = date.not_before is not None, date.not_after is not None
        return Likelihood("date", f"the editor's date ({label})", allows, allows, closes)

    def _stated(self, d: DocumentResult, wording: Array) -> Likelihood:
        """If no reading is right, the wording decides."""
        mass = np.zeros(len(wording))
        for stated in d.stated:
            for shift, share in shifts_of(stated, self.background.new_year):
                mass[stated.year + shift - self.span.start] += stated.probability * share
        mass *= (1 - _MISREAD) / max(mass.sum(), 1)
        allows = (mass > 0) | (mass.sum() < _SURE)
        weights = _ratio(mass, wording) + 1 - mass.sum()
        return Likelihood("stated", "the year that it states", weights, allows, (True, True))

    def _life(self, person: Person, day: Day | None) -> Likelihood:
        name = person.name or person.pointer
        if person.capacity == "mentioned":  # but the name may be wrongly identified
            allows = self.within(person.born, None)
            text = f"mentioning {name} (born {year_label(person.born or 1)})"
            return Likelihood("life", text, np.where(allows, 1, SLIPS), allows, (True, False))
        lives = [life for life in person.lives if not life.is_term]
        terms = [life for life in person.lives if life.is_term]
        allows = self.within(None, None)
        for of_kind in filter(None, (lives, terms)):
            allows &= np.any([self.within(x.first, _last(x, person, day)) for x in of_kind], axis=0)
        label = listed([_life_label(life) for life in terms or lives], "or")
        text = f"{_CAPACITIES[person.capacity]} {name} ({label})"
        return Likelihood("life", text, allows, allows, (not allows[0], not allows[-1]))

    def link(self, relation: Relation, gap: Gap, years: Ends, other: str, label: str) -> Likelihood:
        """To some years, which may be those of an `other` document."""
        weights = gap(self.within(*years).astype(float), relation in ("after", "reply"))
        allows = weights > 0
        text = link_text(relation, label)
        return Likelihood(
            "link", text, weights, allows, (~allows[0], ~allows[-1]), (other,) * bool(other)
        )


def gap_between(first: Day | None, second: Day | None, is_reply: bool) -> Gap:
    """What follows 12 May, and is of 3 February, is of a later year."""
    least = int(bool(first and second and (second.month, second.day) < (first.month, first.day)))
    if is_reply:
        return Gap(_REPLY_BY_DAYS if first and second else _REPLY, 0, least)
    return Gap(np.zeros(1, np.float32), 1, least)


def link_text(relation: Relation, other: str) -> str:
    """'a reply to 012.xml'."""
    return f"{_RELATIONS[relation]} {other}"


def _wording(d: DocumentResult) -> Wording:
    return Wording(d.estimate, None, bool(UNFAMILIAR.intersection(d.flags)))


def _ratio(mass: Array, wording: Array) -> Array:
    return np.asarray(mass / (wording + 1e-30))


def _last(life: Life, person: Person, day: Day | None) -> int | None:
    if life.last is None:
        return None
    if person.capacity == "recipient":  # news of a death took its time
        return life.last + 1
    return life.last - bool(day and life.died and (day.month, day.day) > life.died)


def _life_label(life: Life) -> str:
    if life.is_term:
        return f"active {ends_label((life.first, life.last))}"
    if life.first is None or life.last is None:
        return f"{'died' if life.last else 'born'} {year_label(life.last or life.first or 1)}"
    return years_label(life.first, life.last)


def _bounds_label(ends: Ends) -> str:
    return "any year" if ends == (None, None) else ends_label(ends)
