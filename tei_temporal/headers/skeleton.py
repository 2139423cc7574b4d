"""The parser's word, independent of our scanner, that only what we wrote differs."""

import re

from lxml import etree

from tei_temporal.errors import FileError
from tei_temporal.headers.annotation import NAMESPACES
from tei_temporal.headers.ownership import ATTRIBUTES, SPACE
from tei_temporal.tei.names import OUR_MARK, Element

_NO_SPACE = str.maketrans("", "", SPACE)
# In serialised XML: a comment, CDATA, an instruction, or an entity that is not predefined.
_NEVER_OURS = re.compile(rb"<[!?]|&(?!#|(?:amp|lt|gt|quot|apos);)")


def check_rest_is_kept(old: bytes, new: bytes, encoding: str | None = None) -> None:
    """Raise FileError if two versions of a file differ in more than our own elements.

    `encoding` overrules the XML declaration, for text that an editor has decoded already.
    """
    if _skeleton(new, encoding) != _skeleton(old, encoding):
        raise FileError(
            "changing its annotation would change more than that, so it was left alone. "
            "Take the annotation out in an XML editor, and try again."
        )


def _skeleton(data: bytes, encoding: str | None) -> tuple[bytes, list[str]]:
    """All the markup but our elements and the headers' spacing, and the parser's complaints."""
    # It recovers so that an entity whose table is not loaded stops nothing.
    parser = etree.XMLParser(
        encoding=encoding,
        recover=True,
        resolve_entities=False,
        strip_cdata=False,
        no_network=True,
        collect_ids=False,
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError:
        root = None
    if root is None:
        raise FileError("it is not well-formed XML. Correct it in an XML editor.")
    for header in list(root.iter("{*}teiHeader")):
        for child in header.findall("*"):
            if wholly_ours(child):  # any other stays, so that its loss shows
                _remove_keeping_tail(header, child)
        header.text = (header.text or "").translate(_NO_SPACE) or None
        for child in header:
            child.tail = (child.tail or "").translate(_NO_SPACE) or None
    return etree.tostring(root.getroottree()), [fault.type_name for fault in parser.error_log]


def wholly_ours(element: Element) -> bool:
    """Whether this child of a header is our annotation, with no markup or text of another's."""
    if element.get("n") != OUR_MARK or not len(element):
        return False
    if _NEVER_OURS.search(etree.tostring(element, with_tail=False)):
        return False
    for node in element.iter():
        namespace, _, name = str(node.tag).rpartition("}")
        in_tei = name in ("xenoData", "profileDesc", "textClass", "classCode")
        text = "" if name == "classCode" else node.text or ""
        if (
            name not in ATTRIBUTES
            or in_tei == (namespace.removeprefix("{") in NAMESPACES)
            or not set(node.keys()) <= set(ATTRIBUTES[name])
            or (name == "classCode" and not node.keys())
            or any(piece.strip(SPACE) for piece in (text, *(child.tail or "" for child in node)))
        ):
            return False
    return True


def _remove_keeping_tail(parent: Element, child: Element) -> None:
    if (previous := child.getprevious()) is None:
        parent.text = (parent.text or "") + (child.tail or "")
    else:
        previous.tail = (previous.tail or "") + (child.tail or "")
    parent.remove(child)
