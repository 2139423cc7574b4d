"""Where the headers stand in a file's own text. A tree cannot say that; a scan of the tags can."""

import codecs
import re
from dataclasses import dataclass, field

from tei_temporal.errors import FileError
from tei_temporal.tei.names import OUR_MARK, ROOTS

_QUOTED = r""""[^"]*+"|'[^']*+'"""
_ASIDE = r"<!--.*?-->|<\?.*?\?>"
MARKUP = re.compile(
    rf"""{_ASIDE}|<!\[CDATA\[.*?\]\]>
    |<!DOCTYPE(?:{_QUOTED}|\[(?:{_ASIDE}|{_QUOTED}|[^]"'])*+\]|[^>])*+>
    |<(?P<close>/)?(?P<name>[^\s/>]++)(?:[^>"']++|{_QUOTED})*+>""",
    re.ASCII | re.DOTALL | re.VERBOSE,  # a name may hold what Unicode calls a space
)
# Something that only we write. Without it, an element with our @n is the editor's own.
_OUR_CONTENT = re.compile(r"""["']urn:x-tei-temporal:|[<:]analysis\s[^<]*toolVersion""")
_ATTRIBUTE = re.compile(rf"([^\s=]+)\s*=\s*({_QUOTED})", re.ASCII)
# XML 1.0, appendix F. The byte order is spelt out so that a BOM stays in the text.
_SIGNATURES = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"<\x00": "utf-16-le",
    b"\x00<": "utf-16-be",
}
_DECLARED = re.compile(rb"""<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)""")


@dataclass
class Span:
    """An element's place: it starts at `start`, and its content runs from `inside` to `closing`."""

    name: str
    start: int
    inside: int
    closing: int = 0
    end: int = 0
    ours: bool = False
    children: list["Span"] = field(default_factory=list)

    @property
    def local(self) -> str:
        """The name without its prefix."""
        return self.name.rpartition(":")[2]

    @property
    def self_closing(self) -> bool:
        """Whether it is written as one tag, like `<teiHeader/>`."""
        return self.end == self.inside


def decode(data: bytes) -> tuple[str, str]:
    """The file's text, and the codec that gives back exactly its bytes."""
    declared = _DECLARED.match(data)
    signed = (codec for signature, codec in _SIGNATURES.items() if data.startswith(signature))
    codec = next(signed, declared[1].decode() if declared else "utf-8")
    try:
        text = data.decode(codec)
        if text.encode(codec) == data:
            return text, codec
    except (LookupError, UnicodeError):
        pass
    raise FileError(f"it cannot be rewritten byte for byte in {codec}. Save it as UTF-8.")


def attributes_in(tag: str) -> dict[str, str]:
    """Those of a start tag, as they are written."""
    return {key: value[1:-1] for key, value in _ATTRIBUTE.findall(tag)}


def scan_headers(text: str, most: int | None = None) -> tuple[list[Span], bool]:
    """The headers of a well-formed file with their children, and whether it is TEI P4."""
    headers: list[Span] = []
    open_spans: list[Span] = []  # corpora, documents, a header, a header's child
    header = None  # the one that is open
    below = 0  # how deep we are inside an element of no interest
    p4 = False
    for tag in MARKUP.finditer(text):
        name = tag["name"]
        if name is None:
            continue
        empty = text[tag.end() - 2] == "/"
        if below:
            below += -1 if tag["close"] else not empty
            continue
        if not tag["close"]:
            span = Span(name, tag.start(), tag.end())
            if header and open_spans[-1] is header:
                span.ours = attributes_in(tag[0]).get("n") == OUR_MARK and span.local in (
                    "xenoData",
                    "profileDesc",
                )
                header.children.append(span)
            elif header or span.local not in (*ROOTS, "teiHeader"):
                below = not empty
                continue
            elif span.local == "teiHeader":
                header = span
            else:
                p4 = p4 or span.local.endswith(".2")
            open_spans.append(span)
        if (tag["close"] or empty) and open_spans:
            span = open_spans.pop()
            span.closing = tag.end() if empty else tag.start()
            span.end = tag.end()
            span.ours = span.ours and bool(_OUR_CONTENT.search(text, span.start, span.end))
            if span is header:
                headers.append(span)
                header = None
                if len(headers) == most:
                    break
    return headers, p4
