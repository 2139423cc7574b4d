"""The years of one element that holds a date: from its attributes, its children and its words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tei_temporal.corpus.dates.text import (
    CIRCA,
    UnreadableDate,
    Years,
    checked,
    date_in_heading,
    formal_years,
    has_bound_within_year,
    is_finer_than_year,
    lasting,
    read_date_text,
)
from tei_temporal.corpus.dates.words import unaccented
from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.text import single_spaced
from tei_temporal.tei.names import Element, content, identifier, name_of

DATE_TAGS = ("{*}origDate", "{*}date", "{*}dateRange")
# A date in one of these is that of something else.
REFERENCES = frozenset(("note", "ref", "cit", "bibl", "biblStruct", "biblFull", "listBibl"))

_STARTS, _ENDS, _POINTS = ("notBefore", "from"), ("notAfter", "to"), ("when", "value")
_MONTH_AND_DAY = re.compile(r"\d{3}-(0[1-9]|1[0-2])(?:-(\d\d))?(?!\d)")
_DATE_NAMES = ("origDate", "date", "docDate")
_HEADINGS = ("head", "dateline", "title")
_APPROXIMATE = {"low", "medium", "circa", "approx", "approximate", "ca", "ca.", "c", "c."}
_OUR_CALENDARS = re.compile(
    r"[ij]uli|giuli|gregor|Q11184\b|Q12138\b|Q1985786|Q1985727|8601|(?:old|new).?style"
    r"|^#?(?:jul|greg|o\.?s\.?|n\.?s\.?|ad|ce|christian|western)$",
    re.IGNORECASE,
)
_OTHER_CALENDARS = re.compile(
    "hij|hegir|islam|hebr|jewish|regnal|republi|copt|seleuc|byzant|mundi|urbe|hispan", re.IGNORECASE
)
_NEAR = 1  # year, by which styles of beginning a year or a century differ
_OTHER_ERA = 300  # years; words this far from the attribute count from something else
_WORDS_AROUND = 3  # on either side of a year in prose


class DateValue(NamedTuple):
    """One date, and the element that gives it."""

    years: Years
    holder: Element
    uncertain: bool = False
    contradicted_by: Years | None = None  # where attribute and words disagree, the one not taken


def value_of_all(tied: Sequence[Element], headers: Sequence[Element]) -> list[DateValue]:
    """Of `alternatives`: the one range that holds them all."""
    values = [value for date in tied for value in values_in(date, headers)]
    if not (tied[1:] and values):
        return values
    firsts, lasts = zip(*(value.years for value in values), strict=True)
    years = None if None in firsts else min(firsts), None if None in lasts else max(lasts)
    # Each is in doubt, but together they are not.
    return [DateValue(years, tied[0])] * (years != (None, None))


def values_in(element: Element, headers: Sequence[Element]) -> list[DateValue]:
    """One, unless it is empty or holds several dates. `headers` may describe its calendar."""
    inner = [
        date
        for date in element.iterdescendants(*DATE_TAGS)
        if REFERENCES.isdisjoint(map(name_of, between(date, element)))
    ]
    words = "" if _calendar_fault(element, "calendar", headers) else _own_words(element)
    if years := _from_attributes(element, headers):
        if any(_calendar_fault(date, "calendar", headers) for date in inner):
            words = ""
        return [_refined(years, element, element, words)]
    values, faults = [], []
    for date in inner:
        try:
            if years := _from_attributes(date, headers):
                foreign = _calendar_fault(date, "calendar", headers)
                value = _refined(years, date, element, "" if foreign else content(date))
                values.append(value)
        except UnreadableDate as fault:
            faults.append(fault)
    foreign = next(
        filter(None, (_calendar_fault(e, "calendar", headers) for e in (element, *inner))), None
    )
    if values:
        return _as_one(values, element, "" if foreign else words)
    if faults:
        raise faults[0]
    if foreign and content(element):
        raise foreign
    try:
        years = _from_words(words, inner)
    except UnreadableDate:
        # A day without a year, which the attribute confirms, is no fault.
        is_day = element.get("when", "").startswith("--") and not re.search(r"\d{3}", words)
        if not (years := in_heading(element)) and not is_day:
            raise
    return [_refined(years, inner[0] if inner else element, element, "")] if years else []


def alternatives(element: Element) -> list[Element]:
    """It and the dates beside it that `exclude` ties together, of which one is right."""
    parent = element.getparent()
    dates = [] if parent is None else list(parent.iterchildren(str(element.tag)))
    pointers = " ".join(date.get("exclude", "") for date in dates)
    targets = {pointer.removeprefix("#") for pointer in pointers.split()}
    tied = [date for date in dates if date.get("exclude") or identifier(date) in targets]
    return tied if element in tied else [element]


def calendar_of(element: Element, headers: Sequence[Element]) -> str | None:
    """Its name, with the header's words on it. None if it is neither Julian nor Gregorian."""
    if any(_calendar_fault(element, name, headers) for name in ("calendar", "datingMethod")):
        return None
    name = element.get("calendar") or element.get("datingMethod") or ""
    return " ".join([name, *_declarations(name, headers)]) if name else ""


def in_heading(element: Element, needs_month: bool = False) -> Years | None:
    """The date that a heading gives among other things. A title's years may be its subject's."""
    if (name := name_of(element)) not in _HEADINGS:
        return None
    return date_in_heading(_own_words(element), needs_month or name == "title")


def between(element: Element, container: Element) -> list[Element]:
    """The ancestors of an element that lie inside the container, nearest first."""
    ancestors = list(element.iterancestors())
    return ancestors[: ancestors.index(container)] if container in ancestors else []


def _own_words(element: Element) -> str:
    """Without those of references. But a date that is nothing but a link is still that date."""
    words = single_spaced("".join(_unreferenced(element)))
    return words or (content(element) if name_of(element) in _DATE_NAMES else "")


def _unreferenced(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if name_of(child) not in REFERENCES:
            yield from _unreferenced(child)
        yield child.tail or ""


def _from_words(words: str, inner: list[Element]) -> Years | None:
    """All the words, since "before" may stand outside an inner `date`; else its words alone."""
    try:
        return read_date_text(words)
    except UnreadableDate:
        if len(inner) != 1 or not (years := read_date_text(content(inner[0]))):
            raise
        return _range_in_prose(words, years[0]) or years if years[0] else years


def _as_one(values: list[DateValue], element: Element, words: str) -> list[DateValue]:
    """Inner dates are one if they are the two bounds, or if the words join them in a range."""
    first, last = values[0], values[-1]
    uncertain = any(value.uncertain for value in values)
    if len(values) == 1:
        return [
            first if first.contradicted_by else _refined(first.years, first.holder, element, words)
        ]
    if len(values) == 2 and first.years[1] is None and last.years[0] is None:
        return [DateValue(checked(first.years[0], last.years[1]), first.holder, uncertain)]
    said = _quietly(words)
    if said and not any(DateRange(*said).contradicts(DateRange(*v.years)) for v in values):
        return [DateValue(said, first.holder, uncertain)]
    return values


def _refined(years: Years, holder: Element, outer: Element, words: str) -> DateValue:
    """A single year gives way to a range in the words, and widens if it is marked approximate.

    A bound or a mark that concerns only the day or the month leaves the year as it is.
    """
    marked = [holder, *between(holder, outer), outer]
    marked += [mark for e in marked for mark in e.iterchildren("{*}precision", "{*}certainty")]
    around = outer.iterancestors("{*}origin", "{*}creation", "{*}docDate")
    uncertain = any(_is_low(e.get("cert", "")) for e in (*marked, *around))
    said = _quietly(words) if None in years and has_bound_within_year(words) else None
    if said and said[0] == said[1] and not DateRange(*years).contradicts(DateRange(*said)):
        return DateValue(said, holder, uncertain)
    year = years[0]
    if year is None or year != years[1]:
        return DateValue(years, holder, uncertain)
    other = None
    if said := _quietly(words) or _range_in_prose(words, year):
        stated = DateRange(*said)
        bounded = any(name.startswith((*_STARTS, *_ENDS)) for name in map(str, holder.keys()))
        if said[0] == said[1] or stated.excludes(year - _OTHER_ERA, year + _OTHER_ERA):
            # A small number may be a day or a regnal year.
            differs = stated.excludes(year - _NEAR, year + _NEAR) and abs(said[0] or 100) >= 100
            other = said if differs else None
        elif not bounded or said == (year - CIRCA, year + CIRCA):
            differs = stated.excludes(year - _NEAR, year + _NEAR)
            return DateValue(said, holder, uncertain, years if differs else None)
    names = ("precision", "scope", "certainty")
    marks = (e.get(name, "").strip().lower() for e in marked for name in names)
    if not _APPROXIMATE.isdisjoint(marks) and not _is_within_year(holder, outer):
        years = checked(year - CIRCA, year + CIRCA)
    return DateValue(years, holder, uncertain, other)


def _is_within_year(holder: Element, outer: Element) -> bool:
    """Whether the attributes or the words name a part of the year.

    Encoders pad a bare year out to 1 January, or to the range from then until 31 December.
    """
    days = {
        day
        for name, value in holder.items()
        if str(name).startswith((*_STARTS, *_ENDS, *_POINTS))
        for day in _MONTH_AND_DAY.findall(str(value))
    }
    padded = days in ({("01", "01")}, {("01", "01"), ("12", "31")}, {("01", ""), ("12", "")})
    return bool(days and not padded) or any(is_finer_than_year(content(e)) for e in (holder, outer))


def _is_low(certainty: str) -> bool:
    """`cert` is a word or a probability."""
    return bool(re.fullmatch(r"low|0|0?\.[0-4]\d*", certainty.strip().lower()))


def _quietly(words: str) -> Years | None:
    try:
        return read_date_text(words)
    except UnreadableDate:
        return None


def _range_in_prose(prose: str, year: int) -> Years | None:
    """What a sentence such as "written c. 1300 at York" says of a year known to be its date."""
    words = prose[:1000].split()
    same_year = re.compile(rf"(?<!\d){abs(year)}(?!\d)")
    at = next((n for n, word in enumerate(words) if same_year.search(word)), None)
    if at is None:
        return None
    reach = range(_WORDS_AROUND + 1)
    phrases = {" ".join(words[max(at - a, 0) : at + b + 1]) for a in reach for b in reach}
    for phrase in sorted(phrases, key=lambda phrase: (-len(phrase), phrase)):
        said = _quietly(phrase)
        if said and not DateRange(*said).excludes(year, year):
            return said
    return None


def _from_attributes(element: Element, headers: Sequence[Element]) -> Years | None:
    """Two bounds win over @when, and @when over one bound; plain forms over -iso and -custom."""
    foreign = lower = upper = when = None
    duration = (element.get("dur-iso") or element.get("dur") or "").strip()
    for suffix in ("", "-iso", "-custom"):
        values = {
            name: value
            for name in (*_STARTS, *_ENDS, *_POINTS)
            if (value := element.get(name + suffix, "").strip()) and not value.startswith("--")
        }
        if suffix == "-custom" and values:
            method = "datingMethod" if element.get("datingMethod", "").strip() else "calendar"
            if foreign := _calendar_fault(element, method, headers):
                continue
        for name, value in values.items():
            if duration and name in ("when", "from", "to") and "/" not in value:
                years: Years | None = lasting(value, duration, backwards=name == "to")
                when = when or years
            else:
                years = _attribute_years(value, suffix)
            if years and name in _POINTS:
                when = when or years
            elif years and name in _STARTS:
                lower = years[0] if lower is None else lower
            elif years:
                upper = years[1] if upper is None else upper
    if when and (lower is None or upper is None):
        return checked(*when)
    if lower is not None or upper is not None:
        return checked(lower, upper)
    if foreign:
        raise foreign
    return None


def _attribute_years(value: str, suffix: str) -> Years | None:
    """A value that breaks the schema is read as a typed date."""
    if suffix == "-iso" and re.fullmatch("[0-9]{2}", value):  # ISO 8601's century
        return int(value) * 100, int(value) * 100 + 99
    return formal_years(value) or read_date_text(value)


def _calendar_fault(
    element: Element, attribute: str, headers: Sequence[Element]
) -> UnreadableDate | None:
    """The refusal, if the attribute names a calendar neither Julian nor Gregorian."""
    value = element.get(attribute, "").strip()
    names = value.split() if "#" in value else [value]  # pointers, or P4's words
    for name in filter(None, names):
        if not _is_ours(name) and not any(map(_is_ours, _declarations(name, headers))):
            return UnreadableDate(
                f"the date is in the calendar {name[:60]!r}. "
                "Add its Julian or Gregorian year as @when"
            )
    return None


def _declarations(name: str, headers: Sequence[Element]) -> Iterator[str]:
    for header in headers:
        for declared in header.iter("{*}calendar"):
            if identifier(declared) == name.lstrip("#"):
                yield content(declared)[:60] + " " + declared.get("target", "")


def _is_ours(name: str) -> bool:
    plain = unaccented(name)
    return bool(_OUR_CALENDARS.search(plain)) and not _OTHER_CALENDARS.search(plain)
