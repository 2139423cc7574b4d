"""What a typed date says besides its first and last year: a day, or a choice of years."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from tei_temporal.corpus.dates.grammar import LAST_YEAR
from tei_temporal.corpus.dates.tokens import Token, tokens
from tei_temporal.corpus.facts import NO_FACTS, Calendar, Day, Facts

_LONGEST = 200  # characters
_DAYS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_ISO = re.compile(r"(?:-|-?\d{4})-(\d\d)-(\d\d)(?:[TZ+-][\d:.Z+-]*)?", re.ASCII)
_IN_DIGITS = re.compile(r"(?<![\d.])(\d\d?)\. ?(1[0-2]|0?[1-9])\.(?! ?\d)", re.ASCII)  # "12. 5."
_EITHER_WAY = re.compile(r"(?<![\d/-])(0?[1-9]|1[0-2])[-/](0?[1-9]|1[0-2])[-/]\d{3}")  # 5/3/1398
_MONTHS = "I II III IV V VI VII VIII IX X XI XII".split()
_SET_OFF_YEARS = re.compile(r"[\[(][^\[\]()]*\d{3}[^\[\]()]*[\])]|,[^,]*\d{3}[^,]*$")
_CALENDARS: dict[Calendar, re.Pattern[str]] = {
    "julian": re.compile(r"[ij]ulia|julien|giuli|\bo\.? ?s\b|old.?style|\ba\. ?st\b|Q11184\b"),
    "gregorian": re.compile(r"gr[eé]gor|\bn\.? ?st?\b|new.?style|Q12138\b"),
}

# Each token becomes a letter, by the first of these kinds that it has. Any other is an X, and
# then the date is not read here: a wrong weekday would do more harm than none.
_LETTERS = {
    "feast": "F",
    "weekday": "W",
    "month": "M",
    "day": "D",
    "after": "A",
    "before": "B",
    "the_day": "",
    "kalends": "X",
    "occasion": "S",
    "saint": "S",
    "name": "N",
    **dict.fromkeys(("suffix", "filler", "aside", "no_date", "new_style"), ""),
    "or": "O",
}
# The day stands in one piece. A weekday may be set before or after a feast, but not the day itself.
_SHAPE = re.compile(
    r"N*(?:Y+(?:OY)*)?(?P<before>{0})?(?:Y+(?:OY)*)?(?:DM|MD)(?:Y+(?:O[YD])*)?(?P<after>{0})?N*".format(
        "W[AB]F|W[AB]?S[SN]*|WF?|FW?|S[SN]*"
    )
)
_CHOICE = re.compile("[^YO]*Y[^O]*(?:O[^YO]*[YD][^YO]*)+")


def facts_in(*written: str) -> Facts:
    """Of a date that may have been typed in parts, such as a year and a day."""
    parts = [_facts_in(part) for part in written if len(part) <= _LONGEST and not part.isdigit()]
    if len(parts) < 2:
        return parts[0] if parts else NO_FACTS
    days = sorted((part.day for part in parts if part.day), key=lambda day: not day.tells_year)
    return Facts(max(part.choices for part in parts), days[0] if days else None)


def day_of(value: str, words: str) -> Day | None:
    """From an attribute such as `--05-12`, and words that may name its weekday or feast."""
    in_words = facts_in(words).day
    if in_words or not (day := _iso_day(value)):
        return in_words
    month = _MONTHS[day.month - 1]
    for lacking in (f"{day.day} {month}", month) if words else ():
        named = facts_in(f"{words} {lacking}").day
        if named and named.tells_year and named.day == day.day:
            return named
    return day


def beside_day(written: str) -> str | None:
    """What a date says of its years, if that is set off from its day. '' if it has a day alone."""
    if _day(tokens(text := _with_month(written))):
        return None if "Y" in _shape(tokens(text)) else ""
    years = _SET_OFF_YEARS.search(text)
    return years[0].strip(", ") if years and facts_in(written).day else None


def calendar_named(name: str) -> Calendar | None:
    """Unless it names both, or neither."""
    named = [
        c for c, words in _CALENDARS.items() if words.search(name) or words.search(name.lower())
    ]
    return named[0] if len(named) == 1 else None


@lru_cache(maxsize=4096)
def _facts_in(written: str) -> Facts:
    if day := _iso_day(written):
        return Facts(day=day)
    if (digits := _EITHER_WAY.search(written)) and int(digits[1]) != int(digits[2]):
        return NO_FACTS
    written = " ".join(written.split())
    pieces = tokens(text := _with_month(written))
    day = _day(pieces)
    # In "Monday 12 May [1870 or later]", the bound is the year's and not the day's.
    if not day and (years := _SET_OFF_YEARS.search(text)) and "M" not in _shape(tokens(years[0])):
        day = _day(tokens(text.replace(years[0], " ")))
    if day and day.tells_year:
        day = replace(
            day,
            calendar=calendar_named(text),
        )
    return Facts(_choices(pieces), day)


def _with_month(written: str) -> str:
    return _IN_DIGITS.sub(lambda m: f"{m[1]} {_MONTHS[int(m[2]) - 1]} ", written)


def _iso_day(value: str) -> Day | None:
    match = _ISO.fullmatch(value.strip())
    return _possible(Day(int(match[1]), int(match[2]))) if match else None


def _possible(day: Day) -> Day | None:
    return day if 1 <= day.month <= 12 and 1 <= day.day <= _DAYS[day.month - 1] else None


def _letter(token: Token) -> str:
    if any(kind == "year" and 100 <= number <= LAST_YEAR for kind, number in token.senses):
        return "Y"
    return next((letter for kind, letter in _LETTERS.items() if kind in token.kinds), "X")


def _shape(pieces: Sequence[Token]) -> str:
    return "".join(map(_letter, pieces))


def _number(pieces: Sequence[Token], letter: str, kind: str) -> int | None:
    """That of the first token with this letter, unless it has several."""
    token = next((token for token in pieces if _letter(token) == letter), Token(""))
    numbers = {number for sense, number in token.senses if sense == kind}
    return numbers.pop() if len(numbers) == 1 else None


def _day(pieces: Sequence[Token]) -> Day | None:
    match = _SHAPE.fullmatch(_shape(pieces))
    if not match or (match["before"] and match["after"]):
        return None
    month, day = _number(pieces, "M", "month"), _number(pieces, "D", "day")
    weekday, feast = _number(pieces, "W", "weekday"), _number(pieces, "F", "feast")
    if feast is not None and weekday is not None:
        occasion, later = match["before"] or match["after"], (weekday + 1 - feast) % 7
        if "A" in occasion:
            feast += later or 7
        elif "B" in occasion:
            feast += later - 7
        elif later:  # Easter Monday follows Easter, but Easter Saturday may lie on either side
            feast = feast + later if later <= 2 else None
    return _possible(Day(month or 0, day or 0, weekday, feast))


def _choices(pieces: Sequence[Token]) -> tuple[tuple[int, int], ...]:
    """The years of '1871 or 1875' and '1871, 1874 or 76'."""
    shape = _shape(pieces)
    if not _CHOICE.fullmatch(shape) or {"A", "B", "X"}.intersection(shape):
        return ()
    years = [int(n) for t in pieces if _letter(t) == "Y" for k, n in t.senses if k == "year"]
    if shape.endswith("YOD") and (digits := pieces[-1].text).isdigit():
        years.append(int(str(years[-1])[: -len(digits)] + digits))
    return tuple((year, year) for year in sorted({*years})) * (len({*years}) > 1)
