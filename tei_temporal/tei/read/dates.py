"""A document's date, from the first place that has one."""

import re
from typing import NamedTuple

from tei_temporal.corpus.date_text import UnreadableDate, Years, checked, read_date_text
from tei_temporal.corpus.documents import DateRange, Problem
from tei_temporal.tei.names import Element, content, identifier, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.xpath import elements, select

_ASIDE = (
    "not(ancestor::bibl or ancestor::note or ancestor::change"
    " or ancestor::date or ancestor::origDate)"
)
_DATE = f"*[self::origDate or self::date or self::dateRange][{_ASIDE}]"


class _Place(NamedTuple):
    """Where to look for a date, and what to call one that is found there."""

    source: str
    xpath: str
    may_differ: bool = False  # a letter may well arrive in another year than it was sent


_HEADER_PLACES = (
    _Place("history/origin", f"fileDesc//history/origin//{_DATE}"),
    _Place("creation/date", f"profileDesc/creation//{_DATE}"),
    _Place("correspAction[@type='sent']/date", "profileDesc//correspAction[@type='sent']//date"),
    _Place(
        "correspAction/date", "profileDesc//correspAction[not(@type='sent')]//date", may_differ=True
    ),
)
_TEXT_PLACE = _Place("docDate", ".//docDate")
PLACES = tuple(place.source for place in (*_HEADER_PLACES, _TEXT_PLACE))
_OUR_CALENDARS = re.compile(r"[ij]uli|giuli|gregor|Q11184\b|Q12138\b|Q1985786|Q1985727|8601", re.I)
_NO_CANDIDATES = {
    "publicationStmt",
    "editionStmt",
    "encodingDesc",
    "revisionDesc",
    "provenance",
    "listBibl",
    "origin",
}
_VALUE = re.compile(r"([-+]?\d{1,6})(?:-.*|Z|\+.*)?")


def find_date(unit: Unit, xpath: str | None) -> tuple[DateRange | None, list[Problem]]:
    """The date, and what is wrong with it. An XPath replaces the usual places."""
    readable: list[tuple[_Place, DateRange]] = []
    for place, items in _places(unit, xpath):
        faults = []
        for item in items:
            line = unit.element.sourceline if isinstance(item, str) else item.sourceline
            try:
                years = read_date_text(item) if isinstance(item, str) else _from_element(item)
            except UnreadableDate as error:
                faults.append(Problem("unreadable-date", str(error), line))
            else:
                readable += [(place, DateRange(*years, place.source, line))] if years else []
        # Going on to the next place might put the date of the encoding in its stead.
        if faults and not readable:
            return None, faults[:1]
    if not readable:
        return None, []
    _, date = readable[0]
    others = [d for place, d in readable if date.contradicts(d) and not place.may_differ]
    return date, [
        Problem("dates-disagree", f"{date} ({date.source}) but {d} ({d.source})", d.line)
        for d in others[:1]
    ]


def candidates(unit: Unit) -> list[Problem]:
    """Other dates in an undated document, as XPaths that the editor might set."""
    found = {}
    for root in (unit.header, unit.text):
        for element in [] if root is None else root.iter("{*}date", "{*}origDate"):
            path = [name_of(e) for e in element.iterancestors()]
            if _NO_CANDIDATES.isdisjoint(path):
                start = "//" if root is unit.header and unit.text is unit.element else ".//"
                found[start + "/".join([*path[1::-1], name_of(element)])] = element.sourceline
    return [Problem("date-candidate", xpath, line) for xpath, line in found.items()]


def _places(unit: Unit, xpath: str | None) -> list[tuple[_Place, list[Element | str]]]:
    """Each place with what it holds in this document, best first."""
    if xpath:
        return [(_Place(xpath, xpath), select(xpath, unit.element))]
    places = [
        (place, select(place.xpath, unit.header))
        for place in _HEADER_PLACES
        if unit.header is not None
    ]
    if unit.text is not None:  # a walk by tag is quicker than the XPath, and takes any namespace
        places.append((_TEXT_PLACE, list(unit.text.iter("{*}docDate"))))
    return places


def _from_element(element: Element) -> Years | None:
    """Attributes first, its own or an inner `date`'s; only then the words."""
    inner = elements(".//date[not(ancestor::note)]", element) if len(element) else []
    for holder in (element, *inner):
        if years := _from_attributes(holder):
            return years
    text = content(element)
    for holder in (element, *inner):
        if text:
            _check_calendar(holder, "calendar")
    return read_date_text(text)


def _from_attributes(element: Element) -> Years | None:
    """Two bounds win over @when, and @when over one bound; plain forms over -iso and -custom."""
    foreign = None
    lower = upper = when = None
    for suffix in ("", "-iso", "-custom"):
        values = {
            name: value.strip()
            for name in ("notBefore", "from", "notAfter", "to", "when", "value")
            if (value := element.get(name + suffix, "")).strip() and not value.startswith("--")
        }
        if suffix == "-custom" and values:
            try:
                _check_calendar(element, "datingMethod")
            except UnreadableDate as error:
                foreign = error
                continue
        spans = {name: _attribute_years(value, suffix) for name, value in values.items()}
        lower = lower or spans.get("notBefore") or spans.get("from")
        upper = upper or spans.get("notAfter") or spans.get("to")
        when = when or spans.get("when") or spans.get("value")
    if when and not (lower and upper):
        return checked(*when)
    if lower or upper:
        return checked(lower[0] if lower else None, upper[1] if upper else None)
    if foreign:
        raise foreign
    return None


def _attribute_years(value: str, suffix: str) -> Years:
    """One attribute's years. A value that breaks the schema is read as prose."""
    if suffix == "-iso" and re.fullmatch(r"\d\d", value):  # ISO 8601's century
        return int(value) * 100, int(value) * 100 + 99
    ends = [_VALUE.fullmatch(end) for end in value.split("/")]
    if (
        len(ends) <= 2
        and ends[0]
        and ends[-1]
        and not re.fullmatch(r"[^/]+/\d\d?|\d\d?-.*\d{4}|\d{4}-\d{4}", value)
    ):
        return int(ends[0][1]), int(ends[-1][1])
    if years := read_date_text(value):
        return years
    raise UnreadableDate(f"'{value}' holds no year")


def _check_calendar(element: Element, attribute: str) -> None:
    """Raise UnreadableDate if the attribute names a calendar neither Julian nor Gregorian."""
    name = element.get(attribute, "").strip()
    if not name or _OUR_CALENDARS.search(name):
        return
    for declared in element.getroottree().iter("{*}calendar"):
        described = content(declared) + declared.get("target", "")
        if identifier(declared) == name.lstrip("#") and _OUR_CALENDARS.search(described[:60]):
            return
    raise UnreadableDate(
        f"the date is in the calendar '{name}'. Add its Julian or Gregorian year as @when"
    )
