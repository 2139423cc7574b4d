"""Where the documents of a file are, and which elements hold each one's text."""

from collections import Counter
from dataclasses import dataclass

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.names import ROOTS, Element, identifier, name_of
from tei_temporal.tei.xpath import elements

_DERIVED = ("lemma", "translit")
_MADE_FOR: dict[Level, tuple[str, ...]] = {
    "facsimile": ("facs", "dipl"),
    "diplomatic": ("dipl",),
    "normalised": ("norm", "regulari", "interpret"),
}


@dataclass(frozen=True)
class Unit:
    """One document's place in its file."""

    element: Element  # where its XPaths start: the TEI element, or its own if it shares one
    text: Element | None
    headers: tuple[Element, ...]  # those of the corpora around it, then its own
    header: Element | None
    fragment: str


def find_units(root: Element, document_xpath: str | None) -> list[Unit]:
    """Those that the XPath selects, or else one for each TEI element or text of a group."""
    if document_xpath:
        found = elements(document_xpath, root)
    else:
        found = [unit for tei in _members(root) for unit in _own_units(tei)]
    ids = Counter(identifier(element) for element in found)
    units = []
    for number, element in enumerate(found, 1):
        owners = [e for e in (element, *element.iterancestors()) if name_of(e) in ROOTS]
        headers = [owner.find("{*}teiHeader") for owner in reversed(owners)]
        name = identifier(element)
        fragment = name if name and ids[name] == 1 else str(number)
        units.append(
            Unit(
                element=element,
                text=element.find("{*}text") if element is owners[0] else element,
                headers=tuple(header for header in headers if header is not None),
                header=headers[-1],
                fragment=fragment if len(found) > 1 else "",
            )
        )
    return units


def own_headers(root: Element) -> list[Element]:
    """The headers of the file's corpora and documents, in order; none from quoted examples."""
    found = []
    for child in root:
        if name_of(child) == "teiHeader":
            found.append(child)
        elif name_of(child) in ROOTS:
            found += own_headers(child)
    return found


def text_roots(unit: Unit, level: Level) -> list[Element]:
    """The elements to read at this level."""
    sources = unit.element.findall("{*}sourceDoc")
    if sources and (level == "facsimile" or unit.text is None) and any(map(_transcribed, sources)):
        return sources
    if unit.text is None:
        return sources or unit.element.findall("{*}include")
    editions = [
        div
        for div in unit.text.iter("{*}div", "{*}div1")
        if div.get("type") == "edition" and not _enclosed(div, unit.text)
    ]
    return [_best_edition(editions, level)] if editions else [unit.text]


def _members(root: Element) -> list[Element]:
    """The TEI elements that are documents, through any nesting of corpora."""
    nested = [tei for child in root if name_of(child) in ROOTS for tei in _members(child)]
    has_text = any(name_of(child) in ("text", "sourceDoc") for child in root)
    is_leaf = not nested and not name_of(root).startswith("teiCorpus")
    return [root, *nested] if has_text or is_leaf else nested


def _own_units(tei: Element) -> list[Element]:
    """The texts of its group if there are several, else the TEI element itself."""
    texts = [leaf for text in tei.findall("{*}text") for leaf in _leaf_texts(text)]
    return texts if len(texts) > 1 else [tei]


def _leaf_texts(element: Element) -> list[Element]:
    inner = [child for child in element if name_of(child) in ("group", "text")]
    if not inner:
        return [element] if name_of(element) == "text" else []
    return [leaf for child in inner for leaf in _leaf_texts(child)]


def _transcribed(source: Element) -> bool:
    return any(text.strip() for text in source.itertext())


def _enclosed(div: Element, text: Element) -> bool:
    """Whether the div lies in another edition div, in front or back matter, or in a note."""
    for ancestor in div.iterancestors():
        if ancestor is text:
            break
        if ancestor.get("type") == "edition" or name_of(ancestor) in ("front", "back", "note"):
            return True
    return False


def _best_edition(editions: list[Element], level: Level) -> Element:
    """The div made for this level, else the primary one; empty and derived ones come last."""

    def rank(div: Element) -> tuple[bool, bool, int, bool]:
        subtype = div.get("subtype", "").lower()
        wanted = (*_MADE_FOR[level], "primary")
        has_text = (div.text or "").strip() or any(
            _transcribed(child) or (child.tail or "").strip()
            for child in div
            if name_of(child) != "head"
        )
        return (
            any(word in subtype for word in _DERIVED),
            not has_text,
            next((n for n, word in enumerate(wanted) if word in subtype), len(wanted)),
            any(word in subtype for words in _MADE_FOR.values() for word in words),
        )

    return min(editions, key=rank)
