"""Where the documents of a file are, and which elements hold each one's text."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.choices import edition_divisions, holds_text, is_editors
from tei_temporal.tei.limits import MAX_DOCUMENTS, over_the_limit
from tei_temporal.tei.names import ROOTS, Element, identifier, name_of
from tei_temporal.tei.xpath import elements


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
        selected = elements(document_xpath, root)
    else:
        selected = [unit for tei in _members(root) for unit in _own_units(tei)]
    if len(selected) > MAX_DOCUMENTS:
        raise over_the_limit(f"{MAX_DOCUMENTS:,} documents")
    ids = Counter(identifier(element) for element in selected)
    header_of = cache(_header)  # lxml looks through all of a corpus's members each time
    units = []
    for number, element in enumerate(selected, 1):
        owners = [e for e in (element, *element.iterancestors()) if name_of(e) in ROOTS]
        headers = [header_of(owner) for owner in reversed(owners)]
        name = identifier(element)
        fragment = name if name and ids[name] == 1 else str(number)
        units.append(
            Unit(
                element=element,
                text=_own_text(element) if element is owners[0] else element,
                headers=tuple(header for header in headers if header is not None),
                header=headers[-1],
                fragment=fragment if len(selected) > 1 else "",
            )
        )
    return units


def own_headers(root: Element) -> list[Element]:
    """The headers of the file's corpora and documents, in order; none from quoted examples."""
    headers = []
    for child in root:
        if name_of(child) == "teiHeader":
            headers.append(child)
        elif name_of(child) in ROOTS:
            headers += own_headers(child)
    return headers


def text_roots(unit: Unit, level: Level) -> list[Element]:
    """The elements to read at this level."""
    sources = unit.element.findall("{*}sourceDoc")
    if sources and (level == "facsimile" or unit.text is None) and any(map(holds_text, sources)):
        return sources
    if unit.text is None:
        return sources or unit.element.findall("{*}include")
    return edition_divisions(unit.text, level) or [unit.text]


def _header(owner: Element) -> Element | None:
    return owner.find("{*}teiHeader")


def _members(root: Element) -> list[Element]:
    """The TEI elements that are documents, through any nesting of corpora."""
    nested = [tei for child in root if name_of(child) in ROOTS for tei in _members(child)]
    has_text = any(name_of(child) in ("text", "sourceDoc") for child in root)
    is_leaf = not nested and not name_of(root).startswith("teiCorpus")
    return [root, *nested] if has_text or is_leaf else nested


def _own_units(tei: Element) -> list[Element]:
    """The texts of its group if there are several, else the TEI element itself."""
    texts = _source_texts(tei)
    return texts if len(texts) > 1 else [tei]


def _own_text(tei: Element) -> Element | None:
    """Its `text`; or the one source among its several, where the others are the editor's."""
    texts = _source_texts(tei)
    return texts[0] if len(texts) == 1 < len(_leaf_texts(tei)) else tei.find("{*}text")


def _source_texts(tei: Element) -> list[Element]:
    """Without translations, commentaries and the like, unless there is nothing else."""
    texts = _leaf_texts(tei)
    around = ("{*}group", "{*}text")
    sources = [t for t in texts if not any(map(is_editors, (t, *t.iterancestors(*around))))]
    return sources or texts


def _leaf_texts(element: Element) -> list[Element]:
    inner = [child for child in element if name_of(child) in ("group", "text")]
    if not inner:
        return [element] if name_of(element) == "text" else []
    return [leaf for child in inner for leaf in _leaf_texts(child)]
