"""Namespaces, and element names with the namespace taken off."""

from functools import cache

from lxml import etree

from tei_temporal.corpus.text import single_spaced

Element = etree._Element

TEI = "http://www.tei-c.org/ns/1.0"
MENOTA = "http://www.menota.org/ns/1.0"
XINCLUDE = "http://www.w3.org/2001/XInclude"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

ROOTS = frozenset({"TEI", "TEI.2", "teiCorpus", "teiCorpus.2"})
OUR_MARK = "tei-temporal"  # the @n of the header element that this tool writes
_MENOTA_LEVELS = ("facs", "dipl", "norm", "pal")


@cache
def local(tag: str) -> str:
    """The local name. Menota's own elements get the prefix `me:`, which its P4 files lack."""
    namespace, _, name = tag.rpartition("}")
    return f"me:{name}" if "menota.org" in namespace or name in _MENOTA_LEVELS else name


def name_of(element: Element) -> str:
    """The tag without its namespace, so that P4 and P5 read alike."""
    return local(str(element.tag))


def identifier(element: Element) -> str | None:
    """`xml:id`, or P4's `id`."""
    return element.get(XML_ID) or element.get("id")


def content(element: Element) -> str:
    """The element's text on one line, without its notes."""
    return single_spaced("".join(_pieces(element)))


def _pieces(element: Element) -> list[str]:
    pieces = [element.text or ""]
    for child in element:
        if name_of(child) != "note":
            pieces += _pieces(child)
        pieces.append(child.tail or "")
    return pieces
