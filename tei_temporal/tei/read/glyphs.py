"""What a `g` element stands for."""

import re
import zlib
from collections.abc import Iterable

from tei_temporal.tei.names import Element, content, identifier

_MAPPING_TYPES = ("standard", "unicode", "")  # best first; "standardized" counts as the first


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
