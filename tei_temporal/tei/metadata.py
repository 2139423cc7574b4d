"""What a document's markup says of it, besides its text and its date."""

import contextlib
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

from lxml import etree

from tei_temporal.corpus.dates.text import UnreadableDate
from tei_temporal.corpus.documents import LEVELS, DateRange, Level, Problem
from tei_temporal.corpus.languages import UNKNOWN, language_key, language_name
from tei_temporal.tables.copy_columns import describes_copy
from tei_temporal.tei.date_values import DATE_TAGS, REFERENCES, between, values_in
from tei_temporal.tei.dates import HeaderDates, descriptions_of, kind_of
from tei_temporal.tei.names import (
    OUR_MARK,
    ROOTS,
    XML_LANG,
    Element,
    content,
    identifier,
    local,
    name_of,
)
from tei_temporal.tei.structure import Unit, own_headers
from tei_temporal.tei.vocabulary import MENOTA_LEVELS, OTHER_READING
from tei_temporal.tei.xpath import strings

USUAL_METADATA = {
    "author": "fileDesc/sourceDesc//msItem/author | fileDesc/titleStmt/author"
    " | profileDesc/correspDesc/correspAction[@type='sent']/*[self::persName or self::orgName]",
    "place": "fileDesc/sourceDesc//origin//origPlace[not(placeName)]"
    " | fileDesc/sourceDesc//origin//origPlace/placeName[1] | profileDesc/creation/placeName"
    " | profileDesc/correspDesc/correspAction[@type='sent']/placeName",
    "recipient": "profileDesc/correspDesc/correspAction[@type='received']"
    "/*[self::persName or self::orgName]",
    "object": "fileDesc/sourceDesc//supportDesc//objectType",
    "material": "fileDesc/sourceDesc//supportDesc//material"
    " | fileDesc/sourceDesc//supportDesc[not(.//material)]/@material",
    "hand": ".//handNote/@scribe | .//handNote/@scribeRef | .//handNote//persName",
    "transcriber": "fileDesc/titleStmt/respStmt[resp[contains(translate(concat(., @key), 'TK', "
    "'tc'), 'transcri')]]/*[self::persName or self::name]",
}
_SHELF_MARKS = "fileDesc/sourceDesc//msIdentifier//idno | fileDesc/publicationStmt/idno"

_MARK = "urn:x-tei-temporal:accepted"

# The types of `filiation` that name the witness's own form. Others point to its exemplar
# ("antigraph", "original") or to what was copied from it ("apograph").
_LABELS = {"current", "form", "status", "tradition"}

_WITH_LANGUAGE = etree.XPath("descendant::*[@xml:lang]")
_WITH_P4_LANGUAGE = etree.XPath("descendant::*[@xml:lang or @lang]")

# Markup without which two levels are bound to be the same.
_MARKUP = {
    "abbreviations": ("ex", "am", "expan", "abbr", "facs"),
    "scribal": ("del", "delSpan", "g", "sourceDoc", "choice", "dipl"),
    "editorial": ("reg", "corr", "sic", "orig", "supplied", "surplus", "suppressed", "norm"),
}


# A document's title, names and other facts from its header.


def values_of(xpaths: dict[str, str], context: Element) -> dict[str, str]:
    """Each XPath's values joined by '; '. A key with none is left out."""
    values = {key: "; ".join(strings(xpath, context)) for key, xpath in xpaths.items()}
    return {key: value for key, value in values.items() if value}


def title_and_names(unit: Unit) -> tuple[str, tuple[str, ...]]:
    """The title, and the identifiers that a catalogue may know the document by."""
    ids = [identifier(e) for e in (unit.element, unit.text) if e is not None]
    if unit.header is not None and (unit.text is not unit.element or not unit.fragment):
        titles = strings("fileDesc/titleStmt/title[1]", unit.header)
        ids += strings(_SHELF_MARKS, unit.header)
    else:
        titles = strings("(head | front/head | body/head | front/argument)[1]", unit.element)
    return "".join(titles)[:200], tuple(dict.fromkeys(filter(None, ids)))


def shelf_mark(unit: Unit) -> str:
    """Of the first witness: its repository, collection and number. '' without a number."""
    if unit.header is None or (unit.text is unit.element and unit.fragment):
        return ""
    place = "(fileDesc/sourceDesc//msIdentifier)[1]"
    number = strings(f"({place}//idno[normalize-space()])[1]", unit.header)
    keeper = strings(f"{place}/*[self::repository or self::collection]", unit.header)
    return ", ".join(filter(None, [*keeper, *number]))[:200] * bool(number)


# Dates that `accept` wrote. They leave the tree before it is read, so no XPath can find them.


class Accepted(NamedTuple):
    """An accepted date as it stands now, unless it has become unreadable, and a word on it."""

    date: DateRange | None
    problem: Problem


def mark_for(date: DateRange) -> str:
    """The value of `ana`. It repeats the years, so that a later change by hand shows."""
    ends = ("open" if year is None else str(year) for year in (date.not_before, date.not_after))
    return ":".join([_MARK, *ends])


def take_accepted(tree: Element) -> dict[Element, Accepted]:
    """Remove them with their notes. Each is returned under its ancestors, up to its header."""
    by_owner: dict[Element, Accepted] = {}
    headers = own_headers(tree)
    for element in [date for date in tree.iter(*DATE_TAGS) if _MARK in date.get("ana", "")]:
        around = list(element.iterancestors())
        header = next((n for n, e in enumerate(around, 1) if name_of(e) == "teiHeader"), None)
        for owner in around[:header]:
            by_owner.setdefault(owner, _read(element, headers))
        _remove(element)
        if name_of(around[0]) == "docDate" and not (
            len(around[0]) or around[0].text or around[0].attrib
        ):
            _remove(around[0])  # it was made to hold this date
    for note in [note for note in tree.iter("{*}note") if note.get("type") == OUR_MARK]:
        _remove(note)
    return by_owner


def _read(element: Element, headers: list[Element]) -> Accepted:
    line, date = element.sourceline, None
    with contextlib.suppress(UnreadableDate):
        date = next(
            (DateRange(*v.years, "accepted", line) for v in values_in(element, headers)), None
        )
    if date and mark_for(date) in element.get("ana", "").split():
        return Accepted(date, Problem("accepted-date", str(date), line))
    return Accepted(date, Problem("accepted-date-changed", f"now {date or 'unreadable'}", line))


def _remove(element: Element) -> None:
    """Lxml would take the text after it along."""
    parent, previous = element.getparent(), element.getprevious()
    if parent is None:
        return
    if previous is None:
        parent.text = (parent.text or "") + (element.tail or "")
    else:
        previous.tail = (previous.tail or "") + (element.tail or "")
    parent.remove(element)


# Whether the header calls the transcribed witness a copy, whose date should train nothing.


def filiation_as_copy(unit: Unit, known: dict[Element, HeaderDates]) -> Element | None:
    """The `filiation` that names the witness as a copy or an extract. `known` is `find_date`'s."""
    if (witness := _witness(unit, known)) is None:
        return None
    for filiation in witness.iter("{*}filiation"):
        kind, words = kind_of(filiation), content(filiation)
        if kind in _LABELS:
            is_copy = describes_copy(words, is_label=True)
        elif kind == "apograph" or (kind and not describes_copy(kind, is_label=True)):
            is_copy = False
        else:
            points_away = len(filiation) or filiation.get("corresp")
            is_copy = describes_copy(words or ("" if points_away else kind), is_label=False)
        if is_copy and REFERENCES.isdisjoint(map(name_of, between(filiation, witness))):
            return filiation
    return None


def _witness(unit: Unit, known: dict[Element, HeaderDates]) -> Element | None:
    """The description of what is transcribed. Any later ones are those of other witnesses."""
    if unit.header is None:
        return None
    if unit.header.getparent() is unit.element:
        return _first_witness(unit.header)
    if linked := descriptions_of(unit, known):
        return next((w for w in map(_first_witness, linked) if w is not None), None)
    # A shared header that describes several things does not say which of them this document is.
    several = (
        len(list(islice(unit.header.iter(tag), 2))) > 1 for tag in ("{*}msDesc", "{*}msItem")
    )
    return None if any(several) else _first_witness(unit.header)


def _first_witness(part: Element) -> Element | None:
    return next(part.iter("{*}witness", "{*}msDesc", "{*}msPart"), None)


# The language of a document's text.


def find_language(
    unit: Unit, shares: Mapping[str | None, int], stated: str
) -> tuple[str, list[Problem]]:
    """That of most of the text that was read, else the `stated` one, else the root's.

    `shares` has the characters under each `xml:lang`, and under None those that have none.
    """
    declared = _commonest(shares)
    for name in (declared, stated):
        if name and name.lower() != UNKNOWN:
            return name, []
    # An empty xml:lang, or `und`, on the text says that the root's does not hold there.
    for owner in (unit.element, *unit.element.iterancestors()) if declared is None else ():
        if name_of(owner) in ROOTS and (name := _declared(owner)) and name.lower() != UNKNOWN:
            return name, [Problem("root-language", language_name(name), owner.sourceline)]
    return UNKNOWN, []


def stated_language(unit: Unit) -> str:
    """What the nearest header says that the source is in, or ''."""
    names = map(_of_header, reversed(unit.headers))
    return next((name for name in names if name and name.lower() != UNKNOWN), "")


def inherited_language(element: Element) -> str | None:
    """The nearest `xml:lang` on or around it. A `TEI` element's is not the transcription's."""
    around = (e for e in (element, *element.iterancestors()) if name_of(e) not in ROOTS)
    return next((name for name in map(_declared, around) if name is not None), None)


def languages_within(roots: Iterable[Element]) -> dict[Element, str]:
    """The elements below the roots at which a language starts."""
    languages = {}
    for root in roots:
        select = _WITH_LANGUAGE if str(root.tag).startswith("{") else _WITH_P4_LANGUAGE
        for element in select(root):
            # These have no text of their own: their language is that of their readings.
            passes_on = name_of(element) in ("choice", "app", "rdgGrp", "subst")
            for bearer in element.iter() if passes_on else (element,):
                languages[bearer] = _declared(element) or ""
    return languages


def _declared(element: Element) -> str | None:
    name = element.get(XML_LANG, element.get("lang"))
    return name and name.strip()


def _commonest(shares: Mapping[str | None, int]) -> str | None:
    """The spellings of one language count together. A quoted phrase does not decide."""
    if len(shares) < 2:
        return next(iter(shares), None)
    keys = {name: name and language_key(name) for name in shares}
    totals: Counter[str | None] = Counter()
    for name, share in shares.items():
        totals[keys[name]] += share
    return max(shares, key=lambda name: (totals[keys[name]], bool(name), shares[name]))


def _of_header(header: Element) -> str:
    """From `textLang`, else from a `langUsage` with a single language, else ''."""
    for stated in header.iter("{*}textLang"):
        if name := stated.get("mainLang", "").strip() or _declared(stated) or content(stated):
            return name
    first = ""
    for language in header.iterfind(".//{*}langUsage/{*}language"):
        name = (language.get("ident") or language.get("id") or content(language)).strip()
        first = first or name
        if name and name != first and language_key(name) != language_key(first):
            return ""
    return first


# Which levels a document's markup provides.


def available_levels(unit: Unit) -> tuple[tuple[Level, ...], dict[Level, Problem]]:
    """All three, unless the document is in Menota's levels; and those that it has only in part."""
    words = {}
    for level, name in MENOTA_LEVELS.items():
        bearers = unit.element.iter("{*}" + name.removeprefix("me:"))
        if (first := next(filter(_has_text, bearers), None)) is not None:
            words[level] = int(_filled(str(first.tag))(unit.element))
    most = max(words.values(), default=0)
    return tuple(words) or _declared_levels(unit), {
        level: Problem("partial-level", f"{number} of {most} words")
        for level, number in words.items()
        if number < 0.9 * most
    }


@cache
def _filled(tag: str) -> etree.XPath:
    return etree.ETXPath(f"count(descendant::{tag}[node()])")


def _declared_levels(unit: Unit) -> tuple[Level, ...]:
    """A Menota file of one level need not mark it in the text, since its header names it."""
    for header in reversed(unit.headers):
        named = {
            f"me:{word}"
            for stated in header.iter("{*}normalization")
            for key, value in stated.items()
            if local(str(key)) == "me:level"
            for word in value.lower().split()
        }
        if named:
            declared = tuple(level for level, name in MENOTA_LEVELS.items() if name in named)
            return declared if len(declared) == 1 else LEVELS
    return LEVELS


def _has_text(element: Element) -> bool:
    if next(element.iter("{*}g"), None) is not None:
        return True
    return bool(etree.tostring(element, method="text", encoding="unicode", with_tail=False).strip())


def markup_kinds(unit: Unit) -> tuple[str, ...]:
    """Which of 'abbreviations', 'scribal' and 'editorial' markup the document has."""
    return tuple(
        kind
        for kind, names in _MARKUP.items()
        if any(map(_gives_a_reading, unit.element.iter(*(f"{{*}}{name}" for name in names))))
    )


def _gives_a_reading(element: Element) -> bool:
    """`abbr`, `sic` and `orig` do so only with the editor's reading in an attribute."""
    name = name_of(element)
    return name not in ("abbr", "sic", "orig") or OTHER_READING[name] in element.attrib
