"""What a `g` element stands for."""

import re
import zlib
from collections.abc import Iterable

from tei_temporal.tei.names import Element, content, identifier
from tei_temporal.tei.read.spacing import LINE_JOIN, marked_hyphen
from tei_temporal.tei.read.vocabulary import is_hyphen

_MAPPING_TYPES = ("standard", "unicode", "")  # best first; "standardized" counts as the first
_HYPHEN = re.compile(r"hyph|trennstrich|trennzeichen", re.IGNORECASE)
_AT_LINE_END = re.compile(r"\beol|line.?end|end.?of.?line", re.IGNORECASE)


class Glyphs:
    """Reads the glyphs of one document, and keeps the names of the symbols that it gave."""

    def __init__(self, mappings: dict[str, str], spell: bool) -> None:
        self._mappings, self._spell = mappings, spell
        self.names: dict[str, str] = {}

    def raw_text(self, glyph: Element) -> str | None:
        """What stands for the glyph in the raw text; None if its content does."""
        name, own = glyph_name(glyph), content(glyph)
        spelling = own or self._mappings.get(name, "")
        hyphen = _HYPHEN.search(name) or is_hyphen(spelling)
        if spelling and (self._spell or (not name and len(own) == 1)):
            if own and not hyphen:
                return None
            shown = spelling
        else:
            shown = self._symbol(f"{name}: {own}" if name and own else name or own or "glyph")
        if not hyphen:
            return shown
        # Where lines are not marked, a glyph such as `EOLhyphen` is all that tells of their end.
        return marked_hyphen(shown) + (LINE_JOIN if _AT_LINE_END.search(name) else "")

    def _symbol(self, name: str) -> str:
        symbol = glyph_symbol(name)
        known = self.names.setdefault(symbol, name)
        if known != name and name not in known.split(" / "):
            self.names[symbol] = f"{known} / {name}"
        return symbol


def glyph_name(glyph: Element) -> str:
    """The id in its @ref, else its @type or @rend, else ''."""
    name = glyph.get("ref") or glyph.get("type") or glyph.get("rend") or ""
    return name.rpartition("#")[2].strip()


def glyph_symbol(name: str) -> str:
    """A character of the private planes 15 and 16, the same for a name in every file."""
    plane, offset = divmod(zlib.crc32(name.encode()) % (2 * 0xFFFE), 0xFFFE)
    return chr(0xF0000 + plane * 0x10000 + offset)


def standard_mappings(headers: Iterable[Element]) -> dict[str, str]:
    """Each declared glyph's standard spelling. Later headers override earlier ones."""
    found = {}
    for header in headers:
        for declared in header.iter("{*}char", "{*}glyph"):
            by_type = {
                mapping.get("type", "").lower()[:8]: content(mapping)
                for mapping in reversed(declared.findall("{*}mapping"))
            }
            spelling = next((by_type[kind] for kind in _MAPPING_TYPES if by_type.get(kind)), "")
            if spelling and (name := identifier(declared)):
                found[name] = re.sub(r"U\+([0-9A-Fa-f]{4,5}) ?", _character, spelling)
    return found


def _character(code: re.Match[str]) -> str:
    """The character for 'U+XXXX', unless that is a control or a surrogate."""
    number = int(code[1], 16)
    return code[0] if number < 0x20 or 0xD800 <= number < 0xE000 else chr(number)
