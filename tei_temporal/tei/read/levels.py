"""The text of an element at one transcription level. docs/reading.md states the rules."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import accumulate, pairwise
from typing import TypeVar

from tei_temporal.corpus.documents import Block, Level, Problem
from tei_temporal.errors import FileError
from tei_temporal.tei.names import XML_LANG, Element, local, name_of
from tei_temporal.tei.read.glyphs import glyph_name, glyph_symbol

# Marks in the raw text. XML forbids these characters, so no edition holds them.
_JOIN = "\x01"  # no space here, whatever white space is near
_GAP = "\x02"  # a space here, even beside a join
_OPEN, _CLOSE = "\x03", "\x04"  # the edges of a `w`
_JOINED = re.compile(f"{_JOIN}[ {_JOIN}{_OPEN}{_CLOSE}]*")
_NUMBER = re.compile(r"(?<!\d)\d{3,4}(?!\d)")

MENOTA_LEVELS: dict[Level, str] = {
    "facsimile": "me:facs",
    "diplomatic": "me:dipl",
    "normalised": "me:norm",
}
_MENOTA = {*MENOTA_LEVELS.values(), "me:pal"}
_PREFERRED: dict[Level, tuple[str, ...]] = {
    "facsimile": ("me:facs", "abbr", "am", "orig", "sic"),
    "diplomatic": ("me:dipl", "expan", "ex", "orig", "sic", "abbr"),
    "normalised": ("me:norm", "reg", "corr", "expan", "ex"),
}
_NEVER = """teiHeader note noteGrp fw figDesc desc front back listApp wit witDetail index interp
    interpGrp certainty precision respons facsimile standOff binaryObject""".split()
_NEVER_DIVS = {"translation", "apparatus", "commentary", "bibliography"}
_BREAKS = ("lb", "pb", "cb", "gb")
_DIVS = ["div", *(f"div{n}" for n in range(8))]
_BLOCKS = """text body floatingText head l lg list item label table row cell sp speaker stage
    opener closer dateline salute signed byline trailer argument epigraph postscript address
    addrLine figure bibl surface zone line u entry""".split()
# P4 keeps the other reading in an attribute: <abbr expan="domini">.
_P4_OTHER = {"abbr": "expan", "sic": "corr", "orig": "reg"}
_P4_OTHER |= {editor: scribe for scribe, editor in _P4_OTHER.items()}

_BREAK, _UNRANKED = -1, 99  # among the children of a `choice`

Value = TypeVar("Value")
Handler = Callable[["Transcriber", Element], None]
BlockKind = tuple[str, str, str]


class Transcriber:
    """Walks one document and gathers its text, block by block."""

    def __init__(
        self, level: Level, dropped: Collection[Element], glyphs: dict[str, str], keep_dates: bool
    ) -> None:
        self._level, self._dropped, self._glyphs = level, dropped, glyphs
        self._handlers = _handlers(level, keep_dates)
        self._ranks = _ranks(level)
        self._parts: list[str] = []
        self._in_word = self._in_edition = False
        self._kinds: list[tuple[int, BlockKind]] = [(0, ("body", "", ""))]
        self._siblings: dict[Element | None, str] = {}
        self.problems: list[Problem] = []

    def read(self, roots: Iterable[Element]) -> str:
        """The roots' text on one line, in NFC. Call it once, and before `blocks`."""
        for root in roots:
            if root in self._dropped:
                continue
            # A root is asked for by name, so it is read even if it is a `front` or a `note`.
            if name_of(root) in (*_DIVS, "p", "ab"):
                self._kind_block(root)
            else:
                self._block(root)
        return _spaced("".join(self._parts))

    def blocks(self) -> tuple[Block, ...]:
        """How the text that was read divides among the kinds of block."""
        pieces: dict[BlockKind, list[str]] = {}
        for (start, kind), (end, _) in pairwise([*self._kinds, (len(self._parts), ("", "", ""))]):
            pieces.setdefault(kind, []).extend(self._parts[start:end])
        texts = {kind: _spaced("".join(parts)) for kind, parts in pieces.items()}
        return tuple(
            Block(*kind, len(text), tuple(sorted({int(n) for n in _NUMBER.findall(text)})))
            for kind, text in texts.items()
            if text
        )

    def _inline(self, element: Element) -> None:
        """Read the element's content, adding no space of its own."""
        # The hot loop: the reader's speed is this method's.
        append, handlers, dropped = self._parts.append, self._handlers, self._dropped
        in_word = self._in_word
        if text := element.text:
            append("".join(text.split()) if in_word else text)
        if len(element):
            for child in element:
                if not dropped or child not in dropped:
                    handlers[child.tag](self, child)
                elif name_of(child) in (*_DIVS, *_BLOCKS, "p", "ab"):
                    append(" ")
                if text := child.tail:
                    append("".join(text.split()) if in_word else text)

    def _element(self, element: Element) -> None:
        """Read the element by its tag's rule, unless it is dropped."""
        if element not in self._dropped:
            self._handlers[element.tag](self, element)

    def _nothing(self, element: Element) -> None:
        pass

    def _space(self, element: Element) -> None:
        if not self._in_word:
            self._parts.append(" ")

    def _gap(self, element: Element) -> None:
        self._parts.append(_GAP)

    def _break(self, element: Element) -> None:
        if element.get("break") == "no" or element.get("type") in ("worddiv", "inWord"):
            self._parts.append(_JOIN)
        elif not self._in_word:
            self._parts.append(" ")

    def _milestone(self, element: Element) -> None:
        if element.get("break"):
            self._break(element)

    def _word(self, element: Element) -> None:
        if self._in_word:
            return self._inline(element)
        self._in_word = True
        self._parts.append(_OPEN)
        self._inline(element)
        self._parts.append(_JOIN if element.get("part") in ("I", "M") else _CLOSE)
        self._in_word = False

    def _punctuation(self, element: Element) -> None:
        outer, self._in_word = self._in_word, True
        self._inline(element)
        self._in_word = outer
        if not outer and element.get("join") not in ("right", "both"):
            self._parts.append(_CLOSE)

    def _block(self, element: Element) -> None:
        self._parts.append(" ")
        self._inline(element)
        self._parts.append(" ")

    def _head(self, element: Element) -> None:
        """A heading inside an edition div is the editor's, and is not read."""
        if not self._in_edition:
            self._block(element)

    def _div(self, element: Element) -> None:
        if element.get("type", "").lower() in _NEVER_DIVS:
            self._parts.append(" ")
        else:
            self._kind_block(element)

    def _kind_block(self, element: Element) -> None:
        """Read a `div`, `p` or `ab`, and note which kind of block its text counts toward."""
        name = name_of(element)
        outer = self._kinds[-1][1]
        was_in_edition = self._in_edition
        attribute = next((key for key in ("type", "rend") if element.get(key)), "")
        # An untyped `p` counts toward the typed `div` around it.
        kind = (name, attribute, element.get(attribute, "")) if attribute else (name, "", "")
        self._kinds.append((len(self._parts), outer if outer[1] and not attribute else kind))
        self._in_edition = was_in_edition or kind[1:] == ("type", "edition")
        self._block(element)
        self._in_edition = was_in_edition
        self._kinds.append((len(self._parts), outer))
        self._compare_language(element, name)

    def _compare_language(self, block: Element, name: str) -> None:
        """Note a problem if the block's language is not that of its first sibling with one."""
        own = block.get(XML_LANG)
        language = own or next(filter(None, (e.get(XML_LANG) for e in block.iterancestors())), "")
        first = language and self._siblings.setdefault(block.getparent(), language)
        if language != first:
            test = f"@xml:lang='{own}'" if own else f"lang('{language}')"
            message = f'{first} and {language}; drop the translation with --drop "//{name}[{test}]"'
            self.problems.append(Problem("languages", message, block.sourceline))

    def _choice(self, element: Element) -> None:
        """Read the child that this level prefers, or else the first."""
        best, lowest, ranks = None, _UNRANKED + 1, self._ranks
        for child in element:
            if (rank := ranks[child.tag]) < lowest:
                best, lowest = child, rank
        if lowest == _BREAK:
            self._broken_choice(list(element))
        elif best is not None and lowest == _UNRANKED:
            self._element(best)
        elif best is not None:
            self._alternative(best)

    def _broken_choice(self, children: list[Element]) -> None:
        """With breaks among them, the children are one pair or a pair on each line."""
        ranks = [self._ranks[child.tag] for child in children]
        several = len(ranks) - ranks.count(_BREAK) > 2
        lines = list(accumulate(rank == _BREAK and several for rank in ranks))
        best: dict[int, int] = {}
        for n in sorted(range(len(ranks)), key=ranks.__getitem__):
            if ranks[n] != _BREAK:
                best.setdefault(lines[n], n)
        for n, child in enumerate(children):
            if ranks[n] == _BREAK:
                self._break(child)
            elif best[lines[n]] == n and ranks[n] == _UNRANKED:
                self._element(child)
            elif best[lines[n]] == n:
                self._alternative(child)

    def _alternative(self, chosen: Element) -> None:
        """Read a chosen reading's content, whatever its tag's rule would be elsewhere."""
        if not self._dropped or chosen not in self._dropped:
            self._inline(chosen)

    def _apparatus(self, element: Element) -> None:
        """Read the entry's own lemma, or else its first reading."""
        for name in ("lem", "rdg"):
            for reading in element.iter(f"{{*}}{name}"):
                if next(reading.iterancestors("{*}app")) is element:
                    return self._alternative(reading)

    def _substitution(self, element: Element) -> None:
        for child in element:
            if self._level == "facsimile" or name_of(child) != "del":
                self._element(child)

    def _deletion(self, element: Element) -> None:
        """Above the facsimile level, only an erasure that nothing replaces is read."""
        erased = "eras" in f"{element.get('rend')} {element.get('type')}".lower()
        if erased and next(element.iterancestors("{*}subst"), None) is None:
            self._inline(element)

    def _supplied(self, element: Element) -> None:
        """Below the normalised level it is not read, and lost text leaves a gap."""
        if "lost" in element.get("reason", "").split():
            self._parts.append(_GAP)

    def _lone_reg(self, element: Element) -> None:
        """Below the normalised level, a `reg` outside a choice is read unless only punctuation."""
        if any(character.isalnum() for text in element.itertext() for character in text):
            self._inline(element)

    def _p4_pair(self, element: Element) -> None:
        """Read the content or the attribute, whichever this level prefers."""
        name = name_of(element)
        other, order = _P4_OTHER[name], (*_PREFERRED[self._level], name)
        if other in element.attrib and other in order and order.index(other) < order.index(name):
            self._parts.append(element.get(other, ""))
        elif name == "reg" and self._level != "normalised":
            self._lone_reg(element)
        else:
            self._inline(element)

    def _glyph(self, element: Element) -> None:
        """Above the facsimile level, its spelling if known; else one symbol that stands for it."""
        name = glyph_name(element)
        spelt = any(text.strip() for text in element.itertext())
        if not name or (spelt and self._level != "facsimile"):
            self._inline(element)
        elif self._level != "facsimile" and name in self._glyphs:
            self._parts.append(self._glyphs[name])
        else:
            self._parts.append(glyph_symbol(name))

    def _include(self, element: Element) -> None:
        """An include that is still here could not be followed, so text would be missing."""
        raise FileError(
            f"its text is included from {element.get('href')}, which is not a file inside the "
            "edition. Put that file there, or correct the href.",
            element.sourceline,
        )


class _ByTag(dict[object, Value]):
    """Looks a qualified tag up once; after that it is a plain dict's speed."""

    def __init__(self, find: Callable[[str], Value]) -> None:
        self._find = find

    def __missing__(self, tag: object) -> Value:
        return self.setdefault(tag, self._find(str(tag)))


@cache
def _ranks(level: Level) -> _ByTag[int]:
    """How much the level wants each child of a `choice`; the lowest wins."""
    ranks = {name: n for n, name in enumerate(_PREFERRED[level])} | dict.fromkeys(_BREAKS, _BREAK)
    return _ByTag(lambda tag: ranks.get(local(tag), _UNRANKED))


@cache
def _handlers(level: Level, keep_dates: bool) -> _ByTag[Handler]:
    """The rule for each tag at this level. An unknown tag is read inline."""
    t = Transcriber
    table: dict[str, Handler] = {
        **dict.fromkeys([*_NEVER, *_MENOTA - {MENOTA_LEVELS[level]}], t._nothing),
        **dict.fromkeys(_BREAKS, t._break),
        **dict.fromkeys(_BLOCKS, t._block),
        **dict.fromkeys(_DIVS, t._div),
        **dict.fromkeys(["p", "ab"], t._kind_block),
        **dict.fromkeys(["pc", "me:punct"], t._punctuation),
        **dict.fromkeys(
            [] if keep_dates else ["date", "origDate", "dateRange", "docDate"], t._space
        ),
        "ex" if level == "facsimile" else "am": t._nothing,
        "w": t._word,
        "gap": t._gap,
        "space": t._space,
        "milestone": t._milestone,
        "head": t._head,
        "choice": t._choice,
        "app": t._apparatus,
        "subst": t._substitution,
        "g": t._glyph,
        "include": t._include,
    }
    if level != "facsimile":
        table["del"] = t._deletion
    if level == "normalised":
        table["surplus"] = t._nothing
    else:
        table |= {"supplied": t._supplied, "reg": t._lone_reg}
    # Only P4, which has no namespace, has bare tags.
    return _ByTag(lambda tag: t._p4_pair if tag in _P4_OTHER else table.get(local(tag), t._inline))


def _spaced(raw: str) -> str:
    """Turn the marks and the white space into single spaces, and compose the letters."""
    text = " ".join(raw.split())
    if _JOIN in text:
        pieces = _JOINED.split(text)
        text = "".join([piece.rstrip(f" {_OPEN}{_CLOSE}") for piece in pieces])
    text = text.replace(_CLOSE + _OPEN, " ").replace(_OPEN, "").replace(_CLOSE, "")
    return unicodedata.normalize("NFC", " ".join(text.replace(_GAP, " ").split()))
