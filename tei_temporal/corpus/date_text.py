"""Dates as people write them. docs/dates.md holds the table.

The text is cut into tokens and parsed in every way that the grammar allows. A date is read only if
the parses that make sense, and pass over the fewest words, all give the same years.
"""

import re
from functools import lru_cache

from tei_temporal.corpus.dates.grammar import Parse, parses
from tei_temporal.corpus.dates.limits import (
    CIRCA,
    FIRST_YEAR,
    LAST_YEAR,
    UnreadableDate,
    Years,
    checked,
)
from tei_temporal.corpus.dates.tokens import Token, tokens
from tei_temporal.corpus.dates.years import VAGUE_REASONS, names_part_of_year, years_of

__all__ = [
    "CIRCA",
    "FIRST_YEAR",
    "LAST_YEAR",
    "UnreadableDate",
    "Years",
    "checked",
    "has_bound_within_year",
    "is_finer_than_year",
    "read_date_text",
]

_MOST_CHARACTERS = 200
_MOST_TOKENS = 30
# A year, or an ISO day that every month has: most cells of a catalogue need no grammar.
_PLAIN = re.compile("[1-9][0-9]{0,3}|(1[0-9]{3})-(?:0[1-9]|1[0-2])-(?:[01][0-9]|2[0-8])")
_ADVICE = "Write a year (1263), a range (1260–1270) or a day (1263-03-22)"


def read_date_text(written: str) -> Years | None:
    """The years meant, or None for an empty value or one that says "no date"."""
    text = " ".join(written.split(maxsplit=_MOST_CHARACTERS))
    if plain := _PLAIN.fullmatch(text):
        year = int(plain[1] or text)
        return checked(year, year)
    try:
        return _read(text)[0]
    except UnreadableDate as error:
        shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:60])
        raise UnreadableDate(f"'{shown}' cannot be read as a date: {error}") from None


def is_finer_than_year(written: str) -> bool:
    """Whether it is a date that names a day, month, feast or other part of its year."""
    return names_part_of_year(_roles(written))


def has_bound_within_year(written: str) -> bool:
    """Whether it states a year or month, and then a bound inside it: "1469, vor Juli 22"."""
    return not _roles(written).isdisjoint(("remark", "relation"))


def _roles(written: str) -> frozenset[str]:
    try:
        return _read(" ".join(written.split(maxsplit=_MOST_CHARACTERS)))[1]
    except UnreadableDate:
        return frozenset()


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[Years | None, frozenset[str]]:
    """The years, and the roles that the words play."""
    if len(text) > _MOST_CHARACTERS or len(found := tokens(text)) > _MOST_TOKENS:
        raise UnreadableDate(f"it is too long. {_ADVICE}")
    if _says_no_date(found):
        return None, frozenset()
    readings: dict[Years, Parse] = {}
    faults: list[tuple[Parse, str]] = []
    words_used = 0
    for parse in parses(found):
        if len(parse) < words_used:
            break
        try:
            readings.setdefault(years_of(parse, complete=len(parse) == len(found)), parse)
            words_used = len(parse)
        except UnreadableDate as fault:
            faults.append((parse, str(fault)))
    if len(readings) > 1:
        meanings = " or ".join(sorted(map(_label, readings)))
        raise UnreadableDate(f"it may mean {meanings}. Write the one that is meant")
    if readings:
        years, parse = readings.popitem()
        return years, frozenset(item.role for item in parse)
    raise UnreadableDate(min(faults, key=_far_fetched)[1] if faults else _why_no_parse(found))


def _far_fetched(fault: tuple[Parse, str]) -> tuple[bool, int]:
    """A particular reason, from the parse with most years in it, is likeliest the real one."""
    parse, reason = fault
    return reason in VAGUE_REASONS, -sum(i.role in ("year", "century", "decade") for i in parse)


def _says_no_date(found: list[Token]) -> bool:
    rest = [token for token in found if token.text.strip("-–?./ ")]
    return not rest or (
        any("no_date" in token.kinds for token in rest)
        and all(token.kinds & {"no_date", "aside", "and"} for token in rest)
    )


def _why_no_parse(found: list[Token]) -> str:
    if any("calendar" in token.kinds for token in found):
        return "it counts in another calendar or by a reign. Give the Julian or Gregorian year"
    for token in found:
        if token.kinds <= {"name", "place", "other_event", "particle"}:
            return f"{token.text!r} is not understood. {_ADVICE}"
    return f"its parts make neither one date nor one range. {_ADVICE}"


def _label(years: Years) -> str:
    first, last = ("" if year is None else str(year) for year in years)
    return first if first == last else f"{first}–{last}"
