"""What a `g` element stands for."""

import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from tei_temporal.corpus.spelling import is_private
from tei_temporal.tei.names import Element, content, identifier
from tei_temporal.tei.transcript import LINE_JOIN, is_hyphen, marked_hyphen

_MAPPING_TYPES = ("standard", "unicode", "")  # best first; "standardized" counts as the first
# These too say which letters a sign stands for, though they are never read in its place.
_LETTER_TYPES = (*_MAPPING_TYPES, "diplomat", "normaliz", "normalis", "simplifi", "modern")
_CODE = re.compile(r"U\+(10[0-9A-Fa-f]{4}|[0-9A-Fa-f]{4,5}) ?")
_HYPHEN = re.compile(r"hyph|trennstrich|trennzeichen", re.IGNORECASE)
_AT_LINE_END = re.compile(r"\beol|line.?end|end.?of.?line", re.IGNORECASE)


class Declared(NamedTuple):
    """What a `charDecl` says of one glyph. Each may be empty."""

    spelling: str = ""  # to be read in its place
    letters: str = ""  # for plain spelling
    sign: str = ""  # its private-use character


_UNDECLARED = Declared()


class Glyphs:
    """Reads the glyphs of one document, and keeps the names of the symbols that it gave."""

    def __init__(self, declarations: dict[str, Declared], spell: bool) -> None:
        self._declared, self._spell = declarations, spell
        self.names: dict[str, str] = {}
        self.letters = {d.sign: d.letters for d in declarations.values() if d.sign and d.letters}

    def raw_text(self, glyph: Element) -> str | None:
        """What stands for the glyph in the raw text; None if its content does."""
        name, written = glyph_name(glyph), content(glyph)
        declared = self._declared.get(name, _UNDECLARED)
        spelling = written or declared.spelling
        hyphen = _HYPHEN.search(name) or is_hyphen(spelling)
        letters = "-" if hyphen else self._letters(declared, written)
        if spelling and (self._spell or (not name and len(written) == 1)):
            if is_private(spelling) and letters != spelling:
                self.letters[spelling] = letters
            if written and not hyphen:
                return None
            shown = spelling
        else:
            label = f"{name}: {written}" if name and written else name or written or "glyph"
            shown = self._symbol(label)
            if letters:
                self.letters[shown] = letters
        if not hyphen:
            return shown
        # Where lines are not marked, a glyph such as `EOLhyphen` is all that tells of their end.
        return marked_hyphen(shown) + (LINE_JOIN if _AT_LINE_END.search(name) else "")

    def _letters(self, declared: Declared, written: str) -> str:
        """Its content, unless that is empty or a private-use sign and the header knows better."""
        if declared.letters and (not written or is_private(written)):
            return declared.letters
        return "".join([self.letters.get(sign, sign) for sign in written or declared.sign])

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


def read_declarations(headers: Iterable[Element]) -> dict[str, Declared]:
    """By id, or else by sign. Later headers override earlier ones."""
    declarations = {}
    for glyph in (e for header in headers for e in header.iter("{*}char", "{*}glyph")):
        by_type = {
            mapping.get("type", "").lower()[:8]: _CODE.sub(_character, content(mapping))
            for mapping in reversed(glyph.findall("{*}mapping"))
        }
        public = {kind: value for kind, value in by_type.items() if not is_private(value)}
        declared = Declared(
            next(filter(None, map(by_type.get, _MAPPING_TYPES)), ""),
            next(filter(None, map(public.get, _LETTER_TYPES)), ""),
            next(filter(is_private, by_type.values()), ""),
        )
        if any(declared) and (name := identifier(glyph) or declared.sign):
            declarations[name] = declared
    return declarations


def _character(code: re.Match[str]) -> str:
    """The character for 'U+XXXX', unless that is a control or a surrogate."""
    number = int(code[1], 16)
    return code[0] if number < 0x20 or 0xD800 <= number < 0xE000 else chr(number)
