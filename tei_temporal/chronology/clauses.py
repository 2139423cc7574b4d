"""The passages in which a text may state its own year, each with the probability that it does.

Every way of reading a number as a year is a reading. A log-linear model shares the probability
among the candidates and "none of them".
"""

import json
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tei_temporal.chronology.lexicon import Cue, Lexicon, built_in
from tei_temporal.chronology.passages import Gap, Number, WordRow
from tei_temporal.chronology.rulers import Reign, Rulers, regnal_years
from tei_temporal.chronology.signs import WEIGHTS, signs_of
from tei_temporal.corpus.documents import Clause, ClauseKind, Document, MarkedDate, text_hash
from tei_temporal.settings import Settings

FIRST, LAST = 525, 2100  # years of grace were not counted earlier
_CENTURIES = range(1200, 2000, 100)  # in which writers left the century out
_LAST_INDICTION = 1800
_SPANISH_ERA, _LAST_ERA = 38, 1460  # it is so many years ahead of ours; Portugal kept it longest
# The odds that a word which cannot be read is a part of the year, by where it stands.
_LOST: dict[Gap, float] = {"within": 3, "after and": 0.5, "at its end": 0.11}
_CLAUSE_ODDS = 0.25  # from which a reading is left out of the wording
_LEAST = 0.01  # a probability that is worth keeping
_NEAR, _HEAD = 12, 8  # words beside a clause, and at the head of a text, that may name a ruler

Years = dict[int, float]  # with weights


class YearReading(NamedTuple):
    """A number as a year, and the signs for and against that."""

    passage: WordRow
    number: Number
    kind: ClauseKind
    years: Years
    signs: list[str]


class ClauseFinder:
    """With the words and the rulers of one edition."""

    def __init__(self, words: dict[str, list[str]], rulers: dict[str, list[str]]) -> None:
        self._lexicon = Lexicon(words)
        self._rulers, self._popes = Rulers(rulers), Rulers(built_in("popes.toml"))

    def clauses(self, text: str, marked: Sequence[MarkedDate] = ()) -> list[Clause]:
        """Those that are worth a thought."""
        candidates = self.candidates(text, marked)
        odds = [math.exp(sum(WEIGHTS.get(sign, 0) for sign in c.signs)) for c in candidates]
        everything = 1 + sum(x for x, c in zip(odds, candidates, strict=True) if c.years)
        return [
            _clause(
                c, x / everything if c.years else 0, is_date=x > _CLAUSE_ODDS or c.kind == "reign"
            )
            for x, c in zip(odds, candidates, strict=True)
            if x > min(_CLAUSE_ODDS, _LEAST * everything) or c.kind == "reign"
        ]

    def candidates(self, text: str, marked: Sequence[MarkedDate]) -> list[YearReading]:
        """In the text, and in the dates that were left out of it."""
        candidates = []
        for passage in (WordRow(self._lexicon, text, date) for date in (None, *marked)):
            readings = ((number, self._reading(passage, number)) for number in passage.numbers())
            candidates += _with_indictions(
                [
                    YearReading(passage, number, *reading, signs_of(passage, number, reading[0]))
                    for number, reading in readings
                    if reading
                ]
            )
        return candidates

    def _reading(self, passage: WordRow, number: Number) -> tuple[ClauseKind, Years] | None:
        """By the era that the words around it suggest."""
        (hundreds, rest), first, last = number.sum, number.first, number.last
        before = passage.cues(first - 3, first + 1)
        if hundreds:
            years = _years_of_grace(number, before)
            return ("year", years) if years else None
        leads = passage[last].cues & Cue.INDICTION and not passage[last + 1].numbers
        if leads or passage.cues(first - 2, first) & Cue.INDICTION:
            is_one = 0 < rest <= 15 and last == number.ends[-1]
            return ("indiction", _indiction_years(rest)) if is_one else None
        beside = before | passage.cues(last, last + 2)
        if not (rest and (beside & (Cue.YEAR | Cue.ERA | Cue.ETC) or passage.ends_a_date(first))):
            return None
        if beside & Cue.YEAR and not before & (Cue.ERA | Cue.ETC) and _is_regnal(passage, number):
            return "reign", regnal_years(self._reigns(passage, number), rest, passage.month(number))
        return "short-year", {c + s.rest: 1 for c in _CENTURIES for s in sorted(number.sums)}

    def _reigns(self, passage: WordRow, number: Number) -> set[Reign]:
        """Of the ruler who is named beside the year, or else at the head of the text."""
        start, end = max(number.first - _NEAR, 0), number.last + _NEAR
        beside = passage.written[number.last : end] + passage.written[start : number.first][::-1]
        head = _head(passage)
        return (
            self._pope(passage, start, end)
            or self._rulers.named(beside)
            or self._pope(head, 0, _HEAD)
            or self._rulers.named(head.written[:_HEAD])
        )

    def _pope(self, passage: WordRow, first: int, last: int) -> set[Reign]:
        """A name counts only with the title, since bishops too have pontifical years."""
        for n in range(first, last):
            if passage[n].cues & Cue.POPE:
                written = passage.written
                return self._popes.named(written[max(n - 6, 0) : n][::-1] + written[n + 1 : n + 3])
        return set()


def _head(passage: WordRow) -> WordRow:
    return WordRow(passage.lexicon, passage.text[:300]) if passage.marked else passage


def _is_regnal(passage: WordRow, number: Number) -> bool:
    near = passage.cues(number.first - _NEAR, number.last + 4)
    return bool(near & Cue.REIGN or _head(passage).cues(0, _HEAD) & Cue.POPE)


def _years_of_grace(number: Number, before: int) -> Years:
    """Scribes often left the thousand out, but then wrote "anno"."""
    written = {hundreds + rest for hundreds, rest in number.sums if hundreds}
    short = {year for year in written if year < 1000}
    written -= short
    if before & (Cue.YEAR | Cue.ERA | Cue.ETC | Cue.SPANISH_ERA):
        written |= {year + thousand for year in short if year >= 200 for thousand in (0, 1000)}
    shift = _SPANISH_ERA * bool(before & Cue.SPANISH_ERA and max(written, default=0) <= _LAST_ERA)
    return {year - shift: 1 for year in sorted(written) if FIRST <= year - shift <= LAST}


@lru_cache
def _indiction_years(number: int) -> Years:
    """Most chanceries began an indiction in the September before."""
    cycle = range(FIRST + (number - 3 - FIRST) % 15, _LAST_INDICTION, 15)
    return {year - early: 1 if early else 3 for year in cycle for early in (1, 0)}


def _with_indictions(candidates: list[YearReading]) -> list[YearReading]:
    """An indiction beside a year confirms it, and may tell its century."""
    confirmed = list(candidates)
    for n, year in enumerate(candidates):
        for other in candidates[max(n - 6, 0) : n + 6] if year.kind != "indiction" else ():
            is_near = other.kind == "indiction" and abs(other.number.first - year.number.first) < 30
            if is_near and (fitting := {y: x for y, x in year.years.items() if y in other.years}):
                confirmed[n] = year._replace(years=fitting, signs=[*year.signs, "confirmed"])
    return confirmed


def _with_lost_parts(reading: YearReading) -> Years:
    """A year that lacks its tens or its unit may have them in a word that cannot be read."""
    passage, number, rest = reading.passage, reading.number, reading.number.sum.rest
    gap = passage.gap(number)
    if reading.kind != "year" or passage.in_digits(number.last - 1) or not gap:
        return reading.years
    # A unit ends most years, so the word that follows it is not taken for the tens.
    may_lack_tens = rest == 0 or (rest < 10 and gap != "at its end")
    tens = range(0, 100, 10) if may_lack_tens else [0]
    units = range(10) if rest % 10 == 0 else [0]
    parts = [ten + unit for ten in tens for unit in units if ten or unit]
    lost = {
        year + part: x * _LOST[gap] / len(parts)
        for year, x in reading.years.items()
        for part in parts
    }
    return lost | reading.years


def _clause(reading: YearReading, probability: float, is_date: bool) -> Clause:
    passage, years = reading.passage, _with_lost_parts(reading)
    (first, last), weight = passage.clause_around(reading.number), sum(years.values())
    return Clause(
        start=passage.offset(first),
        end=passage.offset(last) - (not passage.marked),
        passage=" ".join(passage.written[first:last]),
        kind=reading.kind,
        years={year: x / weight for year, x in years.items()},
        month=passage.month(reading.number),
        probability=probability,
        is_date=is_date,
    )


def finder_for(settings: Settings) -> ClauseFinder:
    """Raises if their words or rulers make no sense."""
    return _finder(json.dumps([settings.year_words, settings.rulers]))


@lru_cache(4)
def _finder(tables: str) -> ClauseFinder:
    return ClauseFinder(*json.loads(tables))


def with_clauses(documents: Sequence[Document], settings: Settings) -> list[Document]:
    """Each with those of its text at every level."""
    finder = finder_for(settings)
    return [
        replace(
            d,
            clauses={
                text_hash(text): finder.clauses(text, d.marked_dates)
                for text in {d.text, *d.texts.values()}
            },
            keeps_dates=settings.keep_dates,
        )
        for d in documents
    ]
