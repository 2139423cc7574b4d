"""The years of a date as it is written: by itself, in a heading, or in an attribute."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from tei_temporal.corpus.dates.days import beside_day, facts_in
from tei_temporal.corpus.dates.grammar import (
    CIRCA,
    FIRST_YEAR,
    LAST_YEAR,
    Parse,
    UnreadableDate,
    Years,
    checked,
    parses,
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

LONGEST_HEADING = 400  # characters
_YEAR = re.compile(r"(?<!\d)(?:1\d{3}|20\d\d)(?!\d)")
_RUNNING_NUMBER = re.compile(r"(?:n[or°º]?\.? ?\d+[a-z]?[.,):]?|\d+[a-z]?[.):]) ", re.IGNORECASE)
_JOINT = re.compile(r"[.,;:] | [-–—|] | (?=[(\[])|(?<=[)\]]) ")
_CLAUSES_AROUND = 3  # full stops cut up a date too

# A year of two digits stands only alone or with a sign: "22-03-63" has none.
_DAY = re.compile(
    r"(?P<year>[-+]\d{1,6}|\d{3,6}|\d\d?$)"
    r"(?:-(?:(?P<month>0?\d|1[0-2])(?:-(?P<day>\d\d?))?|W\d\d(?:-\d)?))?"
    r"(?:T.*|Z|\+\d\d:\d\d|(?<=\d)-\d\d:\d\d)?",
    re.ASCII,
)
_SHORTENED_END = re.compile(r"(?:\d\d-)?\d\d(?:T.*)?", re.ASCII)  # as in 1301-06-01/07-15
_AMOUNT = r"(?:(\d{{1,6}}(?:[.,]\d{{1,6}})?){})?"
_DURATION = re.compile(
    "P(?=.)" + "".join(map(_AMOUNT.format, "YMWD")) + "(?:T" + _AMOUNT.format("H") + r"[\d.,MS]*)?",
    re.ASCII,
)
_CYCLE = 400  # years, after which the calendar repeats


# Dates as people write them. docs/date-formats.md holds the table.
#
# The text is cut into tokens and parsed in every way that the grammar allows. A date is read only
# if the parses that make sense, and pass over the fewest words, all give the same years.


def read_date_text(written: str) -> Years | None:
    """The years meant, or None for an empty value, for "no date", and for "Monday 12 May"."""
    text = " ".join(written.split(maxsplit=_MOST_CHARACTERS))
    if plain := _PLAIN.fullmatch(text):
        year = int(plain[1] or text)
        return checked(year, year)
    try:
        return _read(text)[0]
    except UnreadableDate as error:
        facts = facts_in(text)
        if facts.choices[2:]:  # the grammar knows only two
            return checked(facts.choices[0][0], facts.choices[-1][1])
        if (
            facts.day
            and (years := beside_day(text)) is not None
            and (years or facts.day.tells_year)
        ):
            return read_date_text(years)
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
    if len(text) > _MOST_CHARACTERS or len(pieces := tokens(text)) > _MOST_TOKENS:
        raise UnreadableDate(f"it is too long. {_ADVICE}")
    if _says_no_date(pieces):
        return None, frozenset()
    readings: dict[Years, Parse] = {}
    faults: list[tuple[Parse, str]] = []
    words_used = 0
    for parse in parses(pieces):
        if len(parse) < words_used:
            break
        try:
            readings.setdefault(years_of(parse, complete=len(parse) == len(pieces)), parse)
            words_used = len(parse)
        except UnreadableDate as fault:
            faults.append((parse, str(fault)))
    if len(readings) > 1:
        meanings = " or ".join(sorted(map(_label, readings)))
        raise UnreadableDate(f"it may mean {meanings}. Write the one that is meant")
    if readings:
        years, parse = readings.popitem()
        return years, frozenset(item.role for item in parse)
    raise UnreadableDate(min(faults, key=_far_fetched)[1] if faults else _why_no_parse(pieces))


def _far_fetched(fault: tuple[Parse, str]) -> tuple[bool, int]:
    """A particular reason, from the parse with most years in it, is likeliest the real one."""
    parse, reason = fault
    return reason in VAGUE_REASONS, -sum(i.role in ("year", "century", "decade") for i in parse)


def _says_no_date(pieces: list[Token]) -> bool:
    rest = [token for token in pieces if token.text.strip("-–?./ ")]
    return not rest or (
        any("no_date" in token.kinds for token in rest)
        and all(token.kinds & {"no_date", "aside", "and"} for token in rest)
    )


def _why_no_parse(pieces: list[Token]) -> str:
    if any("calendar" in token.kinds for token in pieces):
        return "it counts in another calendar or by a reign. Give the Julian or Gregorian year"
    for token in pieces:
        if token.kinds <= {"name", "place", "other_event", "particle"}:
            return f"{token.text!r} is not understood. {_ADVICE}"
    return f"its parts make neither one date nor one range. {_ADVICE}"


def _label(years: Years) -> str:
    first, last = ("" if year is None else str(year) for year in years)
    return first if first == last else f"{first}–{last}"


# A date among the other things that a heading says, as in "12. 1300 Mai 3. Wien. Ein Tausch".


def date_in_heading(heading: str, needs_month: bool = False) -> Years | None:
    """The date that holds all of its years, and that punctuation sets off from the rest.

    A date within a sentence ("confirms the deed of 3 May 1250") may be that of something else.
    """
    if len(heading) > LONGEST_HEADING:
        return None
    if (number := _RUNNING_NUMBER.match(heading)) and (
        heading[0].isalpha() or _YEAR.search(heading, number.end())
    ):
        heading = heading[number.end() :]
    if not (years := list(_YEAR.finditer(heading))):
        return None
    joints = list(_JOINT.finditer(heading))
    starts = [0, *(joint.end() for joint in joints if joint.end() <= years[0].start())]
    ends = [*(joint.start() for joint in joints if joint.start() >= years[-1].end()), len(heading)]
    spans = [(a, b) for a in starts[-_CLAUSES_AROUND - 1 :] for b in ends[: _CLAUSES_AROUND + 1]]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        phrase = heading[start:end]
        if phrase.rstrip(".").isdigit() and not heading[:start].endswith(", "):
            continue  # it may be the document's number
        with suppress(UnreadableDate):
            if (read := read_date_text(phrase)) and (not needs_month or _has_month(phrase)):
                return read
    return None


def _has_month(phrase: str) -> bool:
    return any("month" in token.kinds for token in tokens(phrase))


# The years of a date in an attribute: W3C's and ISO 8601's forms, with durations.


def formal_years(value: str) -> Years | None:
    """The years of a day, month, year or interval, or None if it is none of these."""
    start, slash, end = value.partition("/")
    first, last = _DAY.fullmatch(start), _DAY.fullmatch(end)
    if first and not slash:
        return int(first["year"]), int(first["year"])
    if first and end.startswith("P"):
        return lasting(start, end)
    if last and start.startswith("P"):
        return lasting(end, start, backwards=True)
    if first and first["month"] and _SHORTENED_END.fullmatch(end):
        return int(first["year"]), int(first["year"])
    if first and last and not (end.isdigit() and len(end) < len(first["year"].lstrip("0+"))):
        return int(first["year"]), int(last["year"])
    return None


def lasting(moment: str, duration: str, backwards: bool = False) -> Years:
    """The years of a period that begins with this moment, or `backwards`, ends with it."""
    point, length = _DAY.fullmatch(moment), _DURATION.fullmatch(duration)
    if not point or not length:
        raise UnreadableDate(
            f"{moment[:30]!r} and {duration[:30]!r} are not an ISO date and duration. "
            "Write them as in 1301-06-01 and P50Y, or give the first and last year"
        )
    years, months, weeks, days, hours = (float(n.replace(",", ".")) for n in length.groups("0"))
    year, sign = int(point["year"]), -1 if backwards else 1
    month = int(point["month"] or 0) or (12 if backwards else 1)
    day = int(point["day"] or 0)
    # Python's dates have no year before 1, so count in a year with the same calendar.
    all_months = 12 * year + month - 1 + sign * round(12 * years + months)
    if backwards and not day:
        all_months, day = all_months + 1, 0  # the day before the next month's first
    else:
        day = day or 1
    reached, month = divmod(all_months, 12)
    stand_in = 4800 + reached % _CYCLE
    steps = min(7 * weeks + days + hours / 24, 1_000_000)
    other = date(stand_in, month + 1, 1) + timedelta(day - 1 + sign * (-int(-steps // 1) - 1))
    far = reached + other.year - stand_in
    if year < 0 <= far or far <= 0 < year:  # no year 0 lies between
        far += sign
    return (min(far, year), year) if backwards else (year, max(far, year))
