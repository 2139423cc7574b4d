"""The signs for and against a number's being the year of its text, and what each one weighs."""

import re
from collections.abc import Iterator

from tei_temporal.chronology.lexicon import NOTHING, Cue, plain
from tei_temporal.chronology.passages import CALENDAR, WITHIN, Number, WordRow
from tei_temporal.corpus.documents import ClauseKind

# In log odds. `benchmarks/clause_weights.py` fits them.
WEIGHTS: dict[str, float] = {
    "a measure": -2.5,
    "a reference": -2.1,
    "all mended": -0.8,
    "changes its gender": -1.2,
    "confirmed": 1.3,
    "cut before a day": 1.5,
    "cut before a doubt": 2.6,
    "cut short": -3.8,
    "digits": 0.4,
    "digits after a year word": 2.0,
    "digits after an era": 2.2,
    "digits after given": 0.7,
    "digits after kalends": 1.3,
    "digits as the last word": 0.1,
    "digits before a day word": 1.4,
    "digits in the opening": 1.7,
    "digits near a day": -0.2,
    "digits near a year word": -1.2,
    "digits that ends a date": 1.5,
    "digits with no company": -1.0,
    "ends after links": -1.1,
    "ends in a day": -0.7,
    "ends in a feminine": -0.3,
    "ends in a link": -1.5,
    "ends in a short doubt": -1.0,
    "ends in one letter": -1.5,
    "in the last lines": 0.6,
    "in the middle": -0.9,
    "indiction": 1.5,
    "marked up": 0.5,
    "mended": -0.9,
    "no thousand": -1.2,
    "one short word": -1.2,
    "reign": 2.7,
    "round": -3.3,
    "round after anno": -2.7,
    "short-year": -4.3,
    "short-year after a year word": 1.0,
    "short-year after an era": 2.4,
    "short-year after given": 0.4,
    "short-year after kalends": -3.1,
    "short-year as the last word": 0.4,
    "short-year before a day word": -0.8,
    "short-year in the opening": 0.1,
    "short-year near a day": 0.1,
    "short-year near a year word": 1.9,
    "short-year that ends a date": 8.2,
    "short-year with no company": 1.6,
    "skips a word": -0.4,
    "thousand alone": -5.7,
    "trails off": -4.0,
    "unknown word follows": -1.2,
    "year": 1.4,
    "year after a year word": 1.0,
    "year after an era": 0.6,
    "year after given": -0.1,
    "year after kalends": 0.5,
    "year as the last word": 0.2,
    "year before a day word": -0.4,
    "year in the opening": 0.5,
    "year near a day": 0.2,
    "year near a year word": 0.2,
    "year with no company": -0.9,
}
_OPENING, _LAST_LINES, _FAR = 150, 250, 1500  # characters

_ERAS = Cue.ERA | Cue.ETC | Cue.SPANISH_ERA
_TENS = re.compile("x|ii|[gc]esi|imo$|zig")

Signs = dict[str, object]  # each by its name, with whether it holds


def signs_of(passage: WordRow, number: Number, kind: ClauseKind) -> list[str]:
    """The names of those that hold."""
    form = "digits" if kind == "year" and passage.in_digits(number.first) else kind
    signs = _of_its_place(passage, number) | _of_its_words(passage, number)
    if kind in ("year", "short-year"):
        signs |= {f"{form} {name}": holds for name, holds in _of_its_company(passage, number)}
    if kind == "year":
        signs |= _of_its_end(passage, number)
    return [form, *(name for name, holds in signs.items() if holds)]


def _of_its_place(passage: WordRow, number: Number) -> Signs:
    start = passage.offset(number.first)
    left = len(passage.text) - start
    return {
        "marked up": passage.marked,
        "in the last lines": left < _LAST_LINES,
        "in the middle": start > _FAR / 4 and left > _FAR,
        "a measure": passage.cues(number.last - 1, number.last + 1) & Cue.MEASURE,
        "a reference": passage.cues(number.first - 1, number.first + 1) & Cue.PAGE,
    }


def _of_its_company(passage: WordRow, number: Number) -> Iterator[tuple[str, object]]:
    first, last, cues = number.first, number.last, passage.cues
    before = cues(first - 6, first)
    yield "after a year word", cues(first - 3, first + 1) & Cue.YEAR
    yield "near a year word", (before | cues(first, last + 2)) & Cue.YEAR
    yield "after an era", (before | passage[first].cues) & _ERAS
    yield "after kalends", before & Cue.KALENDS
    yield "after given", (before | cues(first - 16, first - 6)) & Cue.GIVEN
    yield "before a day word", passage[last].cues & CALENDAR
    yield "near a day", (before | cues(last, last + 6)) & CALENDAR
    yield "that ends a date", passage.ends_a_date(first)
    yield "with no company", not (before | cues(first, last + 6)) & ~(Cue.AND | Cue.LINK)
    yield "as the last word", last >= len(passage.written) - 1 and not passage.marked
    yield "in the opening", passage.offset(first) < _OPENING


def _of_its_words(passage: WordRow, number: Number) -> Signs:
    first, last = number.first, number.last
    unknown = [n for n in range(first, last) if passage[n] is NOTHING]
    return {
        "mended": unknown,
        "all mended": len(unknown) == last - first,
        "skips a word": passage.gap(number) == "within",
        "one short word": last - first == 1 and len(passage.written[first]) < 3,
        "ends in a link": passage[last - 1].cues & WITHIN,
        "cut short": last < number.ends[-1],
    }


def _of_its_end(passage: WordRow, number: Number) -> Signs:
    """Whether it takes in the day, or has lost a part."""
    (hundreds, rest), last = number.sum, number.last
    earlier = max((end for end in number.ends if end < last), default=0)
    later = min((end for end in number.ends if end > last), default=0)
    final, is_open = plain(passage.written[last - 1]), rest < 10 or rest % 10 == 0
    previous = plain(passage.written[earlier - 1]) if earlier else ""
    is_whole = not (rest or later) and _is_whole(passage, number)
    is_before_a_day = later and _is_day(passage, later)
    return {
        "no thousand": hundreds < 1000,
        "thousand alone": hundreds == 1000,
        "round": not (rest or is_whole or is_before_a_day),
        "round after anno": is_whole,
        "cut before a day": is_before_a_day,
        "cut before a doubt": later and any(passage[n] is NOTHING for n in range(last, later)),
        "ends in a short doubt": earlier and passage[last - 1] is NOTHING and len(final) < 7,
        "ends in a day": earlier and _is_day(passage, last),
        "ends in one letter": earlier and len(final) < 2 and rest,
        "ends in a feminine": final.endswith("a"),
        "changes its gender": previous.endswith("o") and final.endswith("a"),  # "xxxº in octava"
        "ends after links": earlier and last - earlier > 1 and not passage[last].cues & Cue.YEAR,
        "unknown word follows": is_open
        and passage[last] is NOTHING
        and last < len(passage.written),
        # As in "… jar und in dem ??? jare".
        "trails off": is_open
        and passage.cues(last, last + 3) & (Cue.AND | Cue.LINK)
        and passage.cues(last + 2, last + 9) & Cue.YEAR,
    }


def _is_whole(passage: WordRow, number: Number) -> bool:
    """Of a round year. Few texts have one, and many a year loses an end that cannot be read."""
    first, last = number.first, number.last
    return bool(
        number.sum.hundreds > 1000
        and passage[last - 1] is not NOTHING
        and passage.cues(first - 3, first) & (Cue.YEAR | Cue.ERA)
        and not passage[last].cues & (Cue.YEAR | Cue.AND)
        and not _TENS.search(plain("".join(passage.written[last : last + 2])))
    )


def _is_day(passage: WordRow, end: int) -> bool:
    """Whether the numeral that ends here counts days, or the years of a reign.

    Before a saint, "die" has no number.
    """
    after = next((n for n in range(end, end + 3) if passage[n].cues != Cue.LINK), end)
    if passage[after].cues & Cue.DAY:
        is_weekday = plain(passage.written[end - 1]).endswith("a")  # "sexta feria"
        return is_weekday or bool(passage[after + 1].cues & (CALENDAR | Cue.COUNTED))
    return bool(
        passage[after].cues & (Cue.KALENDS | Cue.MONTH) or passage[after + 1].cues & Cue.REIGN
    )
