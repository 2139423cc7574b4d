"""Dates as people write them. docs/dates.md holds the table.

The text is cut into tokens and parsed in every way that the grammar allows. A date is read only if
the parses that make sense, and pass over the fewest words, all give the same years.
"""

import re
from functools import lru_cache

from tei_temporal.corpus.dates.grammar import parses
from tei_temporal.corpus.dates.limits import (
    CIRCA,
    FIRST_YEAR,
    LAST_YEAR,
    UnreadableDate,
    Years,
    checked,
)
from tei_temporal.corpus.dates.tokens import Token, tokens
from tei_temporal.corpus.dates.years import years_of

__all__ = [
    "CIRCA",
    "FIRST_YEAR",
    "LAST_YEAR",
    "UnreadableDate",
    "Years",
    "checked",
    "read_date_text",
]

_MOST_CHARACTERS = 200
_MOST_TOKENS = 30
_ADVICE = "Write a year (1263), a range (1260–1270) or a day (1263-03-22)"


def read_date_text(written: str) -> Years | None:
    """The years meant, or None for an empty value or one that says "no date"."""
    text = " ".join(written.split())
    if re.fullmatch("[1-9][0-9]{0,3}", text):  # most cells of a catalogue
        return checked(int(text), int(text))
    try:
        return _read(text)
    except UnreadableDate as error:
        shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:60])
        raise UnreadableDate(f"'{shown}' cannot be read as a date: {error}") from None


@lru_cache(maxsize=4096)
def _read(text: str) -> Years | None:
    if len(text) > _MOST_CHARACTERS or len(found := tokens(text)) > _MOST_TOKENS:
        raise UnreadableDate(f"it is too long. {_ADVICE}")
    if _says_no_date(found):
        return None
    readings: list[Years] = []
    faults = []
    words_used = 0
    for parse in parses(found):
        if len(parse) < words_used:
            break
        try:
            readings.append(years_of(parse, complete=len(parse) == len(found)))
            words_used = len(parse)
        except UnreadableDate as fault:
            faults.append((parse, fault))
    if len(set(readings)) > 1:
        meanings = " or ".join(sorted(map(_label, set(readings))))
        raise UnreadableDate(f"it may mean {meanings}. Write the one that is meant")
    if readings:
        return readings[0]
    # A fault of a parse with a year or a century in it is the likelier to be the real one.
    for parse, error in faults:
        if any(item.role in ("year", "century", "decade") for item in parse):
            raise error
    raise faults[0][1] if faults else UnreadableDate(_why_no_parse(found))


def _says_no_date(found: list[Token]) -> bool:
    rest = [token for token in found if token.text not in ("-", "–", "?", "..")]
    return not rest or (
        any("no_date" in token.kinds for token in rest)
        and all(token.kinds & {"no_date", "aside", "and"} for token in rest)
    )


def _why_no_parse(found: list[Token]) -> str:
    if any("calendar" in token.kinds for token in found):
        return "it counts in another calendar or by a reign. Give the Julian or Gregorian year"
    for token in found:
        if token.kinds <= {"name", "other_event", "particle"}:
            return f"{token.text!r} is not understood. {_ADVICE}"
    return f"its parts make neither one date nor one range. {_ADVICE}"


def _label(years: Years) -> str:
    first, last = ("" if year is None else str(year) for year in years)
    return first if first == last else f"{first}–{last}"
