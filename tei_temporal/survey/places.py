"""The places in a document that hold something like a date, and how far each may be trusted."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from tei_temporal.corpus.dates.text import UnreadableDate, read_date_text
from tei_temporal.corpus.documents import DateRange
from tei_temporal.survey.trial import Placed
from tei_temporal.tei.blocks import telling_attributes
from tei_temporal.tei.date_values import in_heading
from tei_temporal.tei.dates import find_date
from tei_temporal.tei.names import TEI, Element, content, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.vocabulary import (
    DATE,
    DATES,
    OF_ANOTHER_EVENT,
    OF_WRITING,
    label_of,
    term_for,
)

_FORMULAS = ("dateline", "opener", "closer", "head", "byline", "docTitle", "argument")
_OF_THE_DOCUMENT = ("origin", "creation", "correspAction", "msItem", "msContents", "setting")
_MAY_BE_A_DATE = (*_FORMULAS, "origin", "creation", "title", "label")
_LATER = set(
    """editionStmt encodingDesc revisionDesc seriesStmt respStmt availability provenance
    acquisition additional bindingDesc additions decoDesc accMat particDesc listPerson listPlace
    listOrg person standOff facsimile app""".split()
)
_ASIDES = ("note", "cit", "bibl", "fw")  # in the text, these speak of other things
_OF_A_BOOK = ("publicationStmt", "imprint", "biblFull", "biblStruct", "monogr")
_PRINTERS = [f"{{*}}{name}" for name in ("publisher", "pubPlace", "editor", "biblScope")]
_STATING = ("when", "notBefore", "notAfter", "when-iso", "when-custom", "notBefore-custom")
_PRINT, _EDITIONS, _COMPUTERS = 1450, 1700, 1970  # the years from which each may be what is dated
LONGEST_DATE = 60  # characters of a date in words
_MOST_PLACES = 40


class Standing(IntEnum):
    """How far a place says that its date is the document's; the best first."""

    OWN = 0
    FORMULA = 1  # a heading or a dateline
    UNSAID = 2
    BOOK = 3
    MENTIONED = 4  # in the running text, where any event may be dated
    LISTED = 5  # among witnesses or literature, or as a division's number


@dataclass(frozen=True)
class DatePlace:
    """An XPath from the document's element, with the date that it gives in each of the sample."""

    xpath: str
    standing: Standing
    dates: dict[str, DateRange]
    is_text: bool  # it is read as text too, and would give the date away
    several: float  # the share of them in which it gives dates that disagree
    share: float  # of the sample that it dates

    @property
    def years(self) -> list[int]:
        """In order, one for each document."""
        return sorted(d.not_before or d.not_after or 0 for d in self.dates.values())

    @property
    def doubt(self) -> str:
        """Why it may not be the date of writing, or '' if nothing suggests so."""
        years = self.years
        late = years[len(years) * 9 // 10]
        if self.several > (0.1 if self.standing == Standing.MENTIONED else 0.3):
            return "It gives several dates for one document."
        if self.standing == Standing.LISTED:
            return "It may be a number, or the date of a copy or an edition."
        if self.standing == Standing.MENTIONED and (self.share < 0.7 or len(years) < 5):
            return "It is in the running text, which may mention any date."
        if self.standing > Standing.OWN and len(years) > 2 and years[0] == years[-1]:
            return "It is the same everywhere, as the date of a volume would be."
        if late >= _PRINT and self.standing == Standing.BOOK:
            return "It may be the date of a printed edition."
        if late >= _EDITIONS and self.standing == Standing.UNSAID:
            return "Nothing says what it is the date of."
        return ""


def places_in(sample: Sequence[Placed]) -> list[DatePlace]:
    """The commonest places that hold dates, the usual ones too, each read by the reader."""
    counts = Counter(entry for placed in sample for entry in set(candidates(placed.unit)))
    places: dict[str, DatePlace] = {}
    for xpath, standing, is_text in sorted(counts, key=lambda e: (-counts[e], e))[:_MOST_PLACES]:
        read = {p.document.id: find_date(p.unit, xpath) for p in sample}
        if not (dates := {name: date for name, (date, _) in read.items() if date}):
            continue
        several = sum(any(p.kind == "dates-disagree" for p in read[name][1]) for name in dates)
        place = DatePlace(
            xpath, standing, dates, is_text, several / len(dates), len(dates) / len(read)
        )
        if standing <= Standing.FORMULA or place.years[0] < _COMPUTERS:
            places.setdefault(xpath, place)
    return list(places.values())


def covering(places: Sequence[DatePlace], wanted: set[str]) -> list[DatePlace]:
    """In their order, those that date a wanted document that none before them does."""
    chosen, left = [], set(wanted)
    for place in places:
        if not left.isdisjoint(place.dates):
            chosen.append(place)
            left -= place.dates.keys()
    return chosen


def first_of(xpaths: Sequence[str]) -> str:
    """An XPath that gives what the first of these gives that gives anything."""
    branches = [
        f"self::*[not({' | '.join(xpaths[:n])})]/{xpath.removeprefix('./')}" if n else xpath
        for n, xpath in enumerate(xpaths)
    ]
    return " | ".join(branches)


def candidates(unit: Unit) -> Iterator[tuple[str, Standing, bool]]:
    """Each XPath that leads to something like a date, its standing, and whether it is text."""
    top = unit.element
    in_header = unit.header is not None and unit.header.getparent() is top
    for root in (unit.header if in_header else None, unit.text):
        for element in () if root is None else _datelike(root):
            chain = [element]
            while chain[-1] is not top and (parent := chain[-1].getparent()) is not None:
                chain.append(parent)
            if _is_later(chain[:-1] or chain):
                continue
            path, names = _path(chain[:-1]), {name_of(e) for e in chain}
            if name_of(element) in DATES or any(map(element.get, (*_STATING, "value"))):
                yield path, _standing(chain), False
            elif _is_a_year(element.get("n", "")) and element.find("{*}p") is not None:
                standing = Standing.FORMULA if "-" in element.get("n", "") else Standing.LISTED
                yield f"{path}/@n".removeprefix("./"), standing, False
            elif _reads_as_date(element):
                is_text = names.isdisjoint(("teiHeader", "front", "back", "note"))
                yield path, _standing(chain), is_text


def _datelike(root: Element) -> Iterator[Element]:
    for element in root.iter():
        name = name_of(element)
        if name in DATES or name in _MAY_BE_A_DATE:
            if name in DATES or next(element.iter(*(f"{{*}}{d}" for d in DATES)), None) is None:
                yield element
        elif name in ("lb", "w", "pb", "pc") or not (element.attrib or _is_foreign(element)):
            continue
        elif (
            any(map(element.get, _STATING))
            or DATE.are_in(_called(element))
            or (name.startswith(("div", "text")) and _is_a_year(element.get("n", "")))
        ):
            yield element


def _is_foreign(element: Element) -> bool:
    return str(element.tag).startswith("{") and TEI not in str(element.tag)


def _called(element: Element) -> str:
    """Its label; and its name, if it is one of the edition's own elements."""
    return f"{label_of(element)} {name_of(element) if _is_foreign(element) else ''}"


def _kind(element: Element) -> str:
    return element.get("type") or (name_of(element) if _is_foreign(element) else "")


def _is_a_year(value: str) -> bool:
    return bool(re.fullmatch(r"1\d{3}(-\d\d){0,2}", value))


def _reads_as_date(element: Element) -> bool:
    return _is_all_date(element) or bool(in_heading(element))


def _is_all_date(element: Element) -> bool:
    """A bare small number in a heading is the document's number."""
    text = content(element)
    if len(text) > LONGEST_DATE or len(element) > 5:
        return False
    if not re.search(r"\d{4}", text) and not DATE.are_in(_called(element)):
        return False
    try:
        return read_date_text(text) is not None
    except UnreadableDate:
        return False


def _is_later(chain: Sequence[Element]) -> bool:
    """Whether it is said to date an edition, a find, a person or a copy."""
    kind, names = _kind(chain[0]), set(map(name_of, chain))
    # The book that was transcribed may be the source itself, which `Standing.BOOK` asks about.
    of_the_book = kind == "publication" and "sourceDesc" in names and names & {*_OF_A_BOOK}
    return (
        not _LATER.isdisjoint(names)
        or ((OF_ANOTHER_EVENT.are_in(kind) or term_for(kind) is not None) and not of_the_book)
        or any(term_for(label_of(e)) for e in chain[1:])
        or (len(chain) > 1 and name_of(chain[1]) in DATES)
        or (not names.isdisjoint(_ASIDES) and "teiHeader" not in names)
        or "ref" in names
    )


def _standing(chain: Sequence[Element]) -> Standing:
    element, names = chain[0], [name_of(e) for e in chain]
    label = " ".join(map(_called, chain[:2]))
    if "listWit" in names or "listBibl" in names:
        return Standing.LISTED
    if any(name in _OF_A_BOOK for name in names):
        return Standing.BOOK
    # "The Siege (1204)" may head a chapter of a chronicle, and date what it tells.
    if names[0] == "head" and not (_is_all_date(element) or in_heading(element, needs_month=True)):
        return Standing.MENTIONED
    if names[0] in ("origDate", "docDate") or any(name in _OF_THE_DOCUMENT for name in names[:3]):
        return Standing.OWN
    if OF_WRITING.are_in(label_of(element)):
        return Standing.OWN
    if any(name in _FORMULAS for name in names[:3]) or names[0] in ("text", "div", "div1", "div2"):
        return Standing.FORMULA
    if names[:2] == ["title", "titleStmt"] and in_heading(element):
        return Standing.FORMULA
    if "teiHeader" not in names:
        parent = chain[1] if chain[1:] else element
        alone = len(content(parent)) <= len(content(element)) + LONGEST_DATE // 2
        beside = names[1:2] and names[1].startswith(("div", "body", "front", "text"))
        if DATE.are_in(label) or beside or alone:
            return Standing.FORMULA
        return Standing.MENTIONED
    if "bibl" in names and next(chain[names.index("bibl")].iter(*_PRINTERS), None) is not None:
        return Standing.BOOK
    # Editions are cited by their year, and documents by their day.
    if re.fullmatch(r"\d{4}-\d\d-\d\d", element.get("when", "")) or DATE.are_in(label):
        return Standing.FORMULA if element.get("when", "") < str(_COMPUTERS) else Standing.UNSAID
    return Standing.BOOK if "bibl" in names and element.get("when", "") > "17" else Standing.UNSAID


def _path(chain: Sequence[Element]) -> str:
    """From the document's element. Types count, so that a date of issue stays apart from others."""
    steps = []
    for element in chain:
        step = name_of(element)
        if _is_foreign(element):
            step = f"*[local-name()='{step.removeprefix('me:')}']"
        given = telling_attributes(element)
        telling = [key for key in ("type", "subtype", "rend", "ana") if key in given]
        dating = [key for key in telling if DATE.are_in(given[key])]
        if step not in ("text", "body") and (keys := dating or telling[: "type" in given]):
            step += f"[@{keys[0]}='{given[keys[0]]}']"
        elif element is chain[0] and not element.get("type"):
            parent = element.getparent()
            alike = [] if parent is None else parent.findall(str(element.tag))
            step += "[not(@type)]" * any(other.get("type") for other in alike)
        steps.append(step)
    return "/".join([".", *reversed(steps)])
