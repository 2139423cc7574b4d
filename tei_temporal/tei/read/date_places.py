"""Where a document's date may stand, and which dates there are about something else."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tei_temporal.tei.names import ROOTS, Element, content, name_of
from tei_temporal.tei.read.date_values import DATE_TAGS, REFERENCES, between
from tei_temporal.tei.vocabulary import DIVS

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


class Found(NamedTuple):
    """An element, or the string of a user's XPath, and what to call its place."""

    place: str
    item: Element | str


def in_header(header: Element) -> list[Found]:
    """The dates in the usual places of a header, or of a part of one."""
    found = []
    for origin in header.iter("{*}origin"):
        if [name_of(a) for a in origin.iterancestors()][:1] == ["history"]:
            # Beside an origDate, a plain date in the prose is that of some other event.
            dates = [d for d in _dates(origin, "{*}origDate") if _is_filled(d)]
            dates = dates or _dates(origin, *DATE_TAGS)
            # The sheet in hand was written no earlier than what it says.
            dates.sort(key=lambda date: kind_of(date) in ("content", "inhalt"))
            found += [Found(ORIGIN, date) for date in dates]
    for creation in header.iter("{*}creation"):
        found += [Found(CREATION, date) for date in _dates(creation, *DATE_TAGS)]
    for action in header.iter("{*}correspAction"):
        place = SENT if action.get("type") in ("sent", "sending") else OTHER_ACTION
        found += [Found(place, date) for date in _dates(action, *DATE_TAGS)]
    found += [Found(SITTING, date) for date in _sittings(header)]
    return [*found, *_printed(header)]


def in_text(text: Element, shares_header: bool) -> list[Found]:
    """Its docDate. One that has no header of its own may be dated in its heading instead."""
    found = [Found(DOC_DATE, date) for date in _dates(text, "{*}docDate")]
    if shares_header and not found:
        found = [Found(DATELINE, date) for date in _dates(text, "{*}origDate")] or [
            Found(DATELINE, date)
            for heading in ("dateline", "head")
            for date in _dates(text, "{*}date")
            if heading in map(name_of, between(date, text))
            and (heading == "dateline" or _heads_all(date, text))
        ]
    return found


def _heads_all(date: Element, text: Element) -> bool:
    """A heading over one of several sections dates that section, or names its subject."""
    sections = (e for e in between(date, text) if name_of(e) in DIVS)
    return all(
        next(section.itersiblings(str(section.tag), "{*}p", preceding=True), None) is None
        for section in sections
    )


def in_events(tei: Element) -> Iterator[Found]:
    """Corpora of plays keep the years of writing and of the first print in a list of events."""
    for event in tei.iterfind("{*}standOff/{*}listEvent/{*}event"):
        # Its words are a description, so it counts only with a date in its attributes.
        kind = kind_of(event)
        place = FIRST_EDITION if kind == "print" else _printed_place(kind)
        if place and _has_dating(event):
            yield Found(place, event)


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


def _printed(header: Element) -> Iterator[Found]:
    for part in header.iter("{*}sourceDesc", "{*}creation"):
        for date in part.iter("{*}date"):
            around = set(map(name_of, between(date, part)))
            if is_digital(date) or around & {"note", "ref", "msDesc", "date", "change"}:
                continue
            own, cited = kind_of(date), "".join(map(kind_of, _citation(date)))
            first = _FIRST_EDITION.search(cited) or _is_of_first_edition(date)
            place = _printed_place(own) or (first and FIRST_EDITION)
            if place and (name_of(part), place) != ("creation", WRITTEN):  # that is a usual place
                yield Found(place, date)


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
