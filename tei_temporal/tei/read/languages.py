"""The language of a document's text."""

from collections import Counter
from collections.abc import Iterable, Mapping

from lxml import etree

from tei_temporal.corpus.documents import Problem
from tei_temporal.corpus.languages import UNKNOWN, language_key, language_name
from tei_temporal.tei.names import ROOTS, XML_LANG, Element, content, name_of
from tei_temporal.tei.structure import Unit

_WITH_LANGUAGE = etree.XPath("descendant::*[@xml:lang]")
_WITH_P4_LANGUAGE = etree.XPath("descendant::*[@xml:lang or @lang]")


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
    found = {}
    for root in roots:
        select = _WITH_LANGUAGE if str(root.tag).startswith("{") else _WITH_P4_LANGUAGE
        for element in select(root):
            # These have no text of their own: their language is that of their readings.
            passes_on = name_of(element) in ("choice", "app", "rdgGrp", "subst")
            for bearer in element.iter() if passes_on else (element,):
                found[bearer] = _declared(element) or ""
    return found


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
