"""A document's date: the best of its own, or else that of a header which it shares."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from tei_temporal.corpus.dates.text import UnreadableDate, read_date_text
from tei_temporal.corpus.documents import DateRange, Problem
from tei_temporal.tei.date_values import (
    DATE_TAGS,
    REFERENCES,
    DateValue,
    alternatives,
    between,
    value_of_all,
)
from tei_temporal.tei.names import ROOTS, Element, content, identifier, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.vocabulary import DIVS
from tei_temporal.tei.xpath import select

ORIGIN, CREATION = "history/origin", "creation/date"
SENT, OTHER_ACTION = "correspAction[@type='sent']/date", "correspAction/date"
SITTING = "a sitting or recording"
DOC_DATE, DATELINE = "docDate", "dateline/date"
WRITTEN, FIRST_EDITION = "a printed work's writing", "a printed work's first edition"
# Best first.
PLACES = (ORIGIN, CREATION, SENT, OTHER_ACTION, SITTING, DOC_DATE, WRITTEN, FIRST_EDITION)

# These match the values of @type, in lower case and without signs.
_DIGITAL = re.compile(
    "digit|electro|elektro|online|encod|revis|updat|modif|access|retriev|transcri|numeri|xml|^tei"
)
_OTHER_EVENT = re.compile(
    "found$|^find|^fund|discover|excavat|acqui|bibliogr|publi|print|edition|ausgabe|birth|death"
)
_WRITING = re.compile("writ|compos|creat|entsteh|redact")
_FIRST_EDITION = re.compile(
    "(?:first|1st|original)(?:ed|publi|print)|princeps|erst(?:druck|ausgabe|veroff|veröff)"
    "|editionoriginale|premi.reedition|primaedizione|primeraedici"
)
_DIGITAL_PROSE = re.compile(
    r"\b(?:TEI|XML|OCR)\b|(?i:digit[ai][lzs]|e[ln][ec][ck]?troni|encod|transcri|transkri|numéri)"
)
_ASIDES = {*REFERENCES, "change", "date", "origDate", "quote", "floatingText"}
_CITATIONS = ("{*}bibl", "{*}biblFull", "{*}biblStruct", "{*}relatedItem")

__all__ = ["PLACES", "HeaderDates", "candidates", "descriptions_of", "find_date"]

_ORDER = (*PLACES[:-2], DATELINE, *PLACES[-2:])
_PRINTED = (WRITTEN, FIRST_EDITION)
_MAY_DIFFER = (OTHER_ACTION, *_PRINTED)  # a letter arrives, and a work is printed, later
_DIGITAL_AGE = 1987  # TEI's first year
_YEARS_TO_PUBLISH = 10  # from making a file
_POINTERS = ("decls", "corresp", "source", "sameAs")
_DESCRIPTIONS = (
    *("{*}msDesc", "{*}msPart", "{*}correspDesc", "{*}creation", "{*}sourceDesc"),
    *("{*}settingDesc", "{*}setting", "{*}recording"),
)
_NO_CANDIDATES = {"editionStmt", "encodingDesc", "revisionDesc", "provenance", "origin"}


# Where a document's date may stand, and which dates there are about something else.


class DateElement(NamedTuple):
    """An element, or the string of a user's XPath, and what to call its place."""

    place: str
    item: Element | str


def in_header(header: Element) -> list[DateElement]:
    """The dates in the usual places of a header, or of a part of one."""
    elements = []
    for origin in header.iter("{*}origin"):
        if [name_of(a) for a in origin.iterancestors()][:1] == ["history"]:
            # Beside an origDate, a plain date in the prose is that of some other event.
            dates = [d for d in _dates(origin, "{*}origDate") if _is_filled(d)]
            dates = dates or _dates(origin, *DATE_TAGS)
            # The sheet in hand was written no earlier than what it says.
            dates.sort(key=lambda date: kind_of(date) in ("content", "inhalt"))
            elements += [DateElement(ORIGIN, date) for date in dates]
    for creation in header.iter("{*}creation"):
        elements += [DateElement(CREATION, date) for date in _dates(creation, *DATE_TAGS)]
    for action in header.iter("{*}correspAction"):
        place = SENT if action.get("type") in ("sent", "sending") else OTHER_ACTION
        elements += [DateElement(place, date) for date in _dates(action, *DATE_TAGS)]
    elements += [DateElement(SITTING, date) for date in _sittings(header)]
    return [*elements, *_printed(header)]


def in_text(text: Element, shares_header: bool) -> list[DateElement]:
    """Its docDate. One that has no header of its own may be dated in its heading instead."""
    dates = [DateElement(DOC_DATE, date) for date in _dates(text, "{*}docDate")]
    if shares_header and not dates:
        dates = [DateElement(DATELINE, date) for date in _dates(text, "{*}origDate")] or [
            DateElement(DATELINE, date)
            for heading in ("dateline", "head")
            for date in _dates(text, "{*}date")
            if heading in map(name_of, between(date, text))
            and (heading == "dateline" or _heads_all(date, text))
        ]
    return dates


def _heads_all(date: Element, text: Element) -> bool:
    """A heading over one of several sections dates that section, or names its subject."""
    sections = (e for e in between(date, text) if name_of(e) in DIVS)
    return all(
        next(section.itersiblings(str(section.tag), "{*}p", preceding=True), None) is None
        for section in sections
    )


def in_events(tei: Element) -> Iterator[DateElement]:
    """Corpora of plays keep the years of writing and of the first print in a list of events."""
    for event in tei.iterfind("{*}standOff/{*}listEvent/{*}event"):
        # Its words are a description, so it counts only with a date in its attributes.
        kind = kind_of(event)
        place = FIRST_EDITION if kind == "print" else _printed_place(kind)
        if place and _has_dating(event):
            yield DateElement(place, event)


def kind_of(element: Element) -> str:
    """Its `type` and `subtype`, in lower case and without signs."""
    return re.sub(r"[\W_]", "", element.get("type", "") + element.get("subtype", "")).lower()


def is_digital(date: Element) -> bool:
    """Whether it, or the citation that it stands in, is typed as the digital edition's."""
    return any(_DIGITAL.search(kind_of(e)) for e in (date, *_citation(date)))


def speaks_of_encoding(date: Element) -> bool:
    """Whether the words around it say that it is the date of a transcription or a file."""
    parent = date.getparent()
    return parent is not None and bool(_DIGITAL_PROSE.search(content(parent)[:1000]))


def edition_dates(header: Element) -> list[Element]:
    """The dates of the file's own publication and revision."""
    paths = ("{*}fileDesc/{*}publicationStmt", "{*}fileDesc/{*}editionStmt", "{*}revisionDesc")
    parts = [part for path in paths for part in header.iterfind(path)]
    return [date for part in parts for date in part.iter("{*}date", "{*}change")]


def _dates(container: Element, *tags: str) -> list[Element]:
    """Those that can be the document's: in no note or citation, and typed as nothing else."""
    return [
        date
        for date in container.iterdescendants(*tags)
        if _ASIDES.isdisjoint(map(name_of, between(date, container)))
        and not any(other.search(kind_of(date)) for other in (_DIGITAL, _OTHER_EVENT))
    ]


def _sittings(header: Element) -> list[Element]:
    """When the words were spoken. A day comes before a range, which may be a parliament's term."""
    dates = []
    for meeting in header.iterfind("{*}fileDesc/{*}titleStmt/{*}meeting"):
        dates += [meeting] if _has_dating(meeting) else _dates(meeting, "{*}date")
    for part in header.iter("{*}setting", "{*}recording"):
        # A broadcast may have been taped at any later time.
        if part.find("{*}broadcast") is None and _describes_speech(part):
            dates += _dates(part, "{*}date")
    return sorted(dates, key=lambda date: date.get("when") is None)


def _describes_speech(part: Element) -> bool:
    """The setting of a novel or a play is the time of its action, and a recording may be of it."""
    owner = next((e for e in part.iterancestors() if name_of(e) in ROOTS), part)
    meeting = owner.find("{*}teiHeader/{*}fileDesc/{*}titleStmt/{*}meeting")
    return meeting is not None or next(owner.iter("{*}u"), None) is not None


def _has_dating(element: Element) -> bool:
    names = ("when", "notBefore", "notAfter", "from", "to")
    return any(element.get(name + suffix) for name in names for suffix in ("", "-iso"))


def _is_filled(date: Element) -> bool:
    """An edition's template leaves empty ones behind."""
    return bool(len(date) or content(date) or re.search("[0-9]", "".join(map(str, date.values()))))


def _printed(header: Element) -> Iterator[DateElement]:
    for part in header.iter("{*}sourceDesc", "{*}creation"):
        for date in part.iter("{*}date"):
            around = set(map(name_of, between(date, part)))
            if is_digital(date) or around & {"note", "ref", "msDesc", "date", "change"}:
                continue
            kind, cited = kind_of(date), "".join(map(kind_of, _citation(date)))
            first = _FIRST_EDITION.search(cited) or _is_of_first_edition(date)
            place = _printed_place(kind) or (first and FIRST_EDITION)
            if place and (name_of(part), place) != ("creation", WRITTEN):  # that is a usual place
                yield DateElement(place, date)


def _is_of_first_edition(date: Element) -> bool:
    """Whether it dates a book that is described as `<edition n="1"/>`, and that had no editor."""
    imprint = date.getparent()
    if imprint is None or name_of(imprint) not in ("publicationStmt", "imprint"):
        return False
    book = imprint.getparent()
    if book is None or book.find(".//{*}edition[@n='1']") is None:
        return False
    return book.find(".//{*}editor") is None and kind_of(date) in ("", "publication")


def _printed_place(kind: str) -> str | None:
    return FIRST_EDITION if _FIRST_EDITION.search(kind) else _WRITING.search(kind) and WRITTEN


def _citation(date: Element) -> Iterable[Element]:
    """The nearest citation around it that has a type."""
    return [e for e in date.iterancestors(*_CITATIONS) if kind_of(e)][:1]


# Choosing among those dates.


class _DateReading(NamedTuple):
    """What one date says, if it can be read, and what is to be said if it is taken."""

    place: str
    date: DateRange | None
    problems: tuple[Problem, ...] = ()
    on_title_page: bool = False


class HeaderDates:
    """What one header says of dates, worked out once for all the documents that share it."""

    def __init__(self, header: Element, headers: tuple[Element, ...]) -> None:
        self.header, self.headers = header, headers

    @cached_property
    def edition_years(self) -> list[int]:
        """The recent years in which the file was published or revised."""
        values = [
            " ".join([*map(str, date.values()), content(date) if name_of(date) == "date" else ""])
            for date in edition_dates(self.header)
        ]
        years = map(int, re.findall(r"\b(?:19|20)[0-9]{2}\b", " ".join(values)))
        return [year for year in years if year >= _DIGITAL_AGE]

    @cached_property
    def descriptions(self) -> dict[str, list[Element]]:
        """The header's parts by their own ids, and by the ids of the documents they point to."""
        named: dict[str, list[Element]] = {}
        for part in self.header.iter(*_DESCRIPTIONS):
            for name in filter(None, (identifier(part), *_targets(part))):
                named.setdefault(name, []).append(part)
        return named

    @cached_property
    def for_all(self) -> tuple[DateRange | None, list[Problem]]:
        """The date of any document that has none of its own."""
        readings = _readings(in_header(self.header), self.headers, self.edition_years)
        date, problems = _best(readings)
        rivals = [r.date for r in readings if r.date and date and r.place == date.source]
        if date and (rival := next(filter(date.contradicts, rivals), None)):
            message = (
                f"the header that it shares has several dates, such as {date} and {rival}. "
                "Point to its own with @decls, or give it a docDate"
            )
            return None, [Problem("unreadable-date", message, date.line)]
        return date, problems


def find_date(
    unit: Unit, xpath: str | None, known: dict[Element, HeaderDates] | None = None
) -> tuple[DateRange | None, list[Problem]]:
    """The date, and what is to be said of it. An XPath replaces the usual places.

    `known` is kept for all the documents of a file, so that each header is read only once.
    """
    known = {} if known is None else known
    dates = _date_elements(unit, xpath, known)
    if xpath:
        return _best([r for one in dates for r in _read(one, unit.headers, unit.element)])
    headers = _headers(unit, known)
    shared = [h for h in reversed(headers) if h.header.getparent() is not unit.element]
    linked = descriptions_of(unit, known)
    published = [year for header in headers for year in header.edition_years]
    date, problems = _best(_readings(dates, unit.headers, published))
    # Where each document has its own description, the header's dates are those of the others.
    for header in () if linked else shared:
        if not date and not problems:
            date, problems = header.for_all
    return date, list(problems)


def own_dates(
    unit: Unit, xpath: str | None, known: dict[Element, HeaderDates], date: DateRange | None
) -> list[Element | str]:
    """Those that say when it was written, the best first. The one that gave `date` is the last."""
    items = []
    for place, item in _date_elements(unit, xpath, known):
        gave = date and place == date.source
        if place not in _MAY_DIFFER:
            items.append(item)
        if date and gave and (isinstance(item, str) or item.sourceline == date.line):
            break
    return items


def _date_elements(
    unit: Unit, xpath: str | None, known: dict[Element, HeaderDates]
) -> list[DateElement]:
    """The best first."""
    if xpath:
        return [DateElement(xpath, item) for item in select(xpath, unit.element)]
    dates = [] if unit.text is None else in_text(unit.text, _shares_header(unit))
    if unit.headers and unit.headers[-1].getparent() is unit.element:
        dates += [*in_header(unit.headers[-1]), *in_events(unit.element)]
    dates += [one for part in descriptions_of(unit, known) for one in in_header(part)]
    return sorted(dict.fromkeys(dates), key=lambda one: _ORDER.index(one.place))


def descriptions_of(unit: Unit, known: dict[Element, HeaderDates]) -> list[Element]:
    """The parts of its shared headers that are tied to this document, as by `decls`."""
    shared = [
        h for h in reversed(_headers(unit, known)) if h.header.getparent() is not unit.element
    ]
    names = [identifier(unit.element), *_targets(unit.element), *_targets(unit.text)]
    return [part for h in shared for name in names for part in h.descriptions.get(name or "", ())]


def _headers(unit: Unit, known: dict[Element, HeaderDates]) -> list[HeaderDates]:
    return [
        known.setdefault(header, HeaderDates(header, unit.headers[: n + 1]))
        for n, header in enumerate(unit.headers)
    ]


def candidates(unit: Unit) -> list[Problem]:
    """Other dates in an undated document, as XPaths that the editor might set."""
    lines: dict[str, int | None] = {}
    avoided: dict[str, set[str]] = {}  # the notes and citations in which an XPath finds dates too
    for root in (unit.header, unit.text):
        for element in [] if root is None else root.iter("{*}date", "{*}origDate"):
            ancestors = list(element.iterancestors())
            path = [name_of(e) for e in ancestors]
            of_the_file = "publicationStmt" in path and "sourceDesc" not in path
            if _NO_CANDIDATES.isdisjoint(path) and not of_the_file and not is_digital(element):
                start = "//" if root is unit.header and _shares_header(unit) else ".//"
                inside = ancestors[: ancestors.index(unit.element)] if start == ".//" else ancestors
                # Up to the citation, whose type tells one edition's date from another's.
                cited = [n for n, name in enumerate(path[: len(inside)]) if name.startswith("bibl")]
                steps = [element, *inside[: max([2, *(n + 1 for n in cited[:1])])]]
                xpath = start + "/".join(map(_step, reversed(steps)))
                if references := _references_around(element, unit):
                    avoided.setdefault(xpath, set()).update(references)
                else:
                    lines[xpath] = element.sourceline
    return [
        Problem("date-candidate", xpath + _outside(avoided.get(xpath, set())), line)
        for xpath, line in lines.items()
    ]


def _references_around(date: Element, unit: Unit) -> set[str]:
    """The citation in `sourceDesc` is that of the text itself, and so is not among them."""
    names = {name_of(e) for e in between(date, unit.element) or date.iterancestors()}
    of_source = {"bibl", "biblStruct", "biblFull"} if "sourceDesc" in names else set()
    return names & (REFERENCES - of_source)


def _outside(names: set[str]) -> str:
    """A predicate that passes over what stands in any of these elements."""
    return "".join(f"[not(ancestor::{name})]" for name in sorted(names))


def _step(element: Element) -> str:
    """A step of an XPath that takes no sibling of another type."""
    name, kind = name_of(element), element.get("type")
    if kind is None:
        parent = element.getparent()
        typed = parent is not None and parent.find(f"{{*}}{name}[@type]") is not None
        return f"{name}[not(@type)]" if typed else name
    return f"{name}[@type='{kind}']" if re.fullmatch(r"[\w .:#/-]+", kind) else name


def _shares_header(unit: Unit) -> bool:
    return name_of(unit.element) not in ROOTS


def _targets(element: Element | None) -> list[str]:
    """The ids in this file to which it points."""
    pointers = [] if element is None else [element.get(name, "") for name in _POINTERS]
    return [pointer.removeprefix("#") for pointer in " ".join(pointers).split()]


def _readings(
    elements: list[DateElement], headers: tuple[Element, ...], published: list[int]
) -> list[_DateReading]:
    """Best first, without the dates of a digital or later edition."""
    readings, recent = [], []
    for one in sorted(dict.fromkeys(elements), key=lambda one: _ORDER.index(one.place)):
        assert not isinstance(one.item, str)
        for reading in _read(one, headers, one.item):
            year = reading.date and (reading.date.not_before or reading.date.not_after)
            suspect = one.place == CREATION or reading.on_title_page
            if not (suspect and year and year >= _DIGITAL_AGE):
                readings.append(reading)
            elif not speaks_of_encoding(one.item) and not (
                published and year >= min(published) - _YEARS_TO_PUBLISH
            ):
                recent.append(reading)  # it may be the file's all the same, so any other wins
    if any(reading.date and reading.place in _PRINTED for reading in readings):
        readings = [reading for reading in readings if not reading.on_title_page]
    return readings + recent


def _read(
    date_element: DateElement, headers: tuple[Element, ...], context: Element
) -> Iterator[_DateReading]:
    place, item = date_element
    line = context.sourceline if isinstance(item, str) else item.sourceline
    try:
        if isinstance(item, str):
            years = read_date_text(item)
            values = [DateValue(years, context)] if years else []
        else:
            tied = alternatives(item)
            values = value_of_all(tied, headers) if item is tied[0] else []
    except UnreadableDate as error:
        yield _DateReading(place, None, (Problem("unreadable-date", str(error), line),))
        return
    on_title_page = place == DOC_DATE and bool([*context.iterancestors("{*}titlePage")])
    for value in values:
        date, problems = DateRange(*value.years, place, line), []
        if place in _PRINTED or on_title_page:
            problems.append(Problem("printed-date", f"{date} ({place})", line))
        if value.uncertain:
            problems.append(Problem("uncertain-date", f"{date} ({place})", line))
        if value.contradicted_by:
            message = f"{date} but {DateRange(*value.contradicted_by)} (both in {place})"
            problems.append(Problem("dates-disagree", message, line))
        yield _DateReading(place, date, tuple(problems), on_title_page)


def _best(readings: list[_DateReading]) -> tuple[DateRange | None, list[Problem]]:
    """The first date of the first place that has any."""
    first_place = [*next(groupby(readings, lambda reading: reading.place), ("", ()))[1]]
    best = next((reading for reading in first_place if reading.date), None)
    if best is None or best.date is None:
        # Going on to the next place might put the date of the encoding in its stead.
        return None, list(first_place[0].problems if first_place else ())
    date, problems = best.date, list(best.problems)
    for place, other, *_ in readings:
        expected = place in _MAY_DIFFER and (place != best.place or place == OTHER_ACTION)
        if other and date.contradicts(other) and not expected:
            message = f"{date} ({date.source}) but {other} ({other.source})"
            return date, [*problems, Problem("dates-disagree", message, other.line)]
    return date, problems
