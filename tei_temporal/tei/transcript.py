"""The raw text of a document as it is gathered, and what it says of blocks and languages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import Generic, TypeVar

from tei_temporal.corpus.documents import (
    LONG,
    Block,
    BlockKind,
    Milestone,
    MilestoneKind,
    spread_over,
)
from tei_temporal.corpus.text import UNSPACED, single_spaced
from tei_temporal.tei.blocks import OUTSIDE
from tei_temporal.tei.names import Element

# XML forbids these characters, so no edition holds them.
JOIN = "\x01"  # no space here, whatever white space is near
GAP = "\x02"  # a space here, even beside a join
OPEN, CLOSE = "\x03", "\x04"  # the edges of a `w`
LINE = "\x05"  # a line ends, and the word with it unless a hyphen says otherwise
LINE_JOIN = "\x06"  # a line ends and the word goes on
LINE_IN_WORD = "\x07"  # the same inside a `w`, whose edges still hold
FIRM = "\x08"  # a hyphen before this splits no word
BLOCK = "\x1c"  # the edge of a block; it is white space to Python, and a space in any script
_HYPHEN_OPEN, _HYPHEN_CLOSE = "\x0e", "\x0f"

_DASHES = "-\u2010="  # the hyphens that are also typed for a dash or another sign
_LINE_END_SIGNS = "\u00ac\u00ad"  # those that say no more than that the word goes on
HYPHENS = f"{_DASHES}\u2e17\u2e40\ua78a{_LINE_END_SIGNS}"
_EDGES = f" {OPEN}{CLOSE}"
_LINES = LINE + LINE_JOIN + LINE_IN_WORD
_LINE_END_HYPHEN = re.compile(
    f"[{HYPHENS}{_HYPHEN_CLOSE}][{_EDGES}{JOIN}]*+[{_LINES}][{_EDGES}{JOIN}{_LINES}]*+"
    f"(?P<again>[{HYPHENS}](?=[^\\W\\d]))?"  # some writers begin the next line with one too
)
_JOINED = re.compile(f"{JOIN}[{_EDGES}{JOIN}{LINE}]*")
_BETWEEN_WORDS = re.compile(rf"{CLOSE}([\s{LINE}]*+){OPEN}")
_HAS_UNSPACED = re.compile(f"[{UNSPACED}]").search
_SIGN = f"[{UNSPACED}\U000f0000-\U0010fffd]"  # with the symbols that stand for glyphs
_LAYOUT = f"\n{OPEN}{CLOSE}{_LINES}{FIRM}"
_BETWEEN_SIGNS = re.compile(f"(?<={_SIGN})[ \t]*+[{_LAYOUT}][ \t\r{_LAYOUT}]*+(?={_SIGN})")


_OPENING = 600  # characters; enough to tell a language
_NUMBER = re.compile(r"\d\d\d+")

Label = TypeVar("Label")


# Word boundaries: the marks that markup leaves in the raw text, and how they become spaces.


def is_hyphen(text: str) -> bool:
    """Whether the text is one hyphen."""
    return len(text) == 1 and text in HYPHENS


def marked_hyphen(shown: str) -> str:
    """Raw text for a sign that the markup calls a hyphen, whatever it looks like."""
    return f"{_HYPHEN_OPEN}{shown}{_HYPHEN_CLOSE}"


def run_together(raw: str) -> str:
    """The raw text with nothing between its `w`s."""
    return _BETWEEN_WORDS.sub(lambda match: LINE_IN_WORD if LINE in match[1] else "", raw)


def spaced(raw: str, keep_hyphens: bool) -> str:
    """Turn the marks and the white space into single spaces, and compose the letters."""
    text = single_spaced(_BETWEEN_SIGNS.sub("", raw) if _HAS_UNSPACED(raw) else raw)
    if any(hyphen in text for hyphen in HYPHENS + _HYPHEN_CLOSE):
        text = _join_at_hyphens(text, keep_hyphens)
        text = text.replace(_HYPHEN_OPEN, "").replace(_HYPHEN_CLOSE, "")
    if LINE_IN_WORD in text:
        text = "".join([piece.strip(" ") for piece in text.split(LINE_IN_WORD)])
    text = text.replace(FIRM, "").replace(LINE_JOIN, JOIN)
    if JOIN in text:
        text = "".join([piece.rstrip(_EDGES + LINE) for piece in _JOINED.split(text)])
    text = text.replace(CLOSE + OPEN, " ").replace(OPEN, "").replace(CLOSE, "")
    text = text.replace(GAP, " ").replace(LINE, " ")
    while "  " in text:  # few runs are left, so this beats splitting into words again
        text = text.replace("  ", " ")
    return unicodedata.normalize("NFC", text.strip(" "))


def _join_at_hyphens(text: str, keep_hyphens: bool) -> str:
    """Join each word that a hyphen splits at a line's end."""
    pieces, done = [], 0
    for match in _LINE_END_HYPHEN.finditer(text):
        start, sign = match.start(), match[0][0]
        if sign == _HYPHEN_CLOSE:
            start = max(text.rfind(_HYPHEN_OPEN, done, start), done)
        elif sign in _LINE_END_SIGNS and start > done and text[start - 1] in HYPHENS:
            start -= 1  # "Ober-¬" has the scribe's hyphen and the transcriber's sign
        before = text[max(start - 8, 0) : start].rstrip(OPEN + CLOSE + JOIN)[-1:]
        after = text[match.end() : match.end() + 1]
        declared = LINE_JOIN in match[0] or LINE_IN_WORD in match[0]
        is_dash = sign in _DASHES and before in f" {LINE}{_DASHES}.,;:!?" and not declared
        if is_dash or not after:
            continue
        written = text[start : match.start() + 1]
        if not keep_hyphens:
            # Before a word's capital it is a compound's; beside a digit, a range's or a compound's.
            capital = (
                after.istitle() and not (before + text[match.end() : match.end() + 2]).isupper()
            )
            stays = capital or after.isdecimal() or before.isdecimal()
            written = (written.rstrip(_LINE_END_SIGNS) or "-") if stays and written else ""
        pieces += [text[done:start], JOIN, written, (match["again"] or "") * keep_hyphens]
        done = match.end()
    return "".join([*pieces, text[done:]])


# The transcript.


class Stretches(Generic[Label]):
    """Labels a growing list of pieces of raw text: each label holds until the next."""

    def __init__(self, parts: list[str], first: Label) -> None:
        self._parts, self._starts, self._labels = parts, [0], [first]
        self.current = first

    def switch(self, label: Label) -> Label:
        """Give the pieces from here on this label, and return the one that held so far."""
        outer, self.current = self.current, label
        if label != outer:
            self._starts.append(len(self._parts))
            self._labels.append(label)
        return outer

    def texts(self) -> Iterator[tuple[Label, str]]:
        """Each label with all of its raw text."""
        pieces: dict[Label, list[str]] = {}
        bounds = pairwise([*self._starts, len(self._parts)])
        for label, (start, end) in zip(self._labels, bounds, strict=True):
            pieces.setdefault(label, []).extend(self._parts[start:end])
        return ((label, "".join(parts)) for label, parts in pieces.items())


class Transcript:
    """Pieces of raw text, each in a kind of block and in a language."""

    def __init__(self, keep_hyphens: bool) -> None:
        self.parts: list[str] = []
        self.kinds = Stretches[BlockKind](self.parts, OUTSIDE)
        self.languages = Stretches[str | None](self.parts, None)
        # Each with the number of pieces before it.
        self.marks: list[tuple[int, MilestoneKind, Element]] = []
        self._keep_hyphens = keep_hyphens
        self._raw = self.whole = ""

    def text(self) -> str:
        """All of it on one line, in NFC."""
        raw = "".join(self.parts)
        self._raw, self.whole = raw.strip(), spaced(raw, self._keep_hyphens)
        return self.whole

    def blocks(self) -> tuple[Block, ...]:
        """How the text divides among the kinds of block."""
        return tuple(
            Block(
                kind,
                len(text),
                text[:_OPENING],
                _numbers(text),
                raw.count(LINE) + raw.count(LINE_JOIN),
            )
            for kind, raw in self.kinds.texts()
            if not raw.isspace() and (text := self._spaced(raw))
        )

    def milestones(self) -> tuple[Milestone, ...]:
        """None unless the text is long."""
        if len(self.whole) < LONG:
            return ()
        texts = self.between([start for start, _, _ in self.marks])
        return spread_over(
            [len(text) + bool(text) for text in texts],
            [Milestone(kind, _label(kind, e), e.sourceline) for _, kind, e in self.marks],
        )

    def between(self, places: Iterable[int]) -> list[str]:
        """The text before, between and after these rising numbers of pieces."""
        bounds = pairwise([0, *places, len(self.parts)])
        return [spaced("".join(self.parts[a:b]), self._keep_hyphens) for a, b in bounds]

    def offsets(self, places: Iterable[int]) -> Iterator[int]:
        """Where in the text each of these rising numbers of pieces ends."""
        steady = [n for n, sign in enumerate(self.whole) if _is_steady(sign)]
        signs = 0
        for start, end in pairwise([0, *places]):
            composed = unicodedata.normalize("NFC", "".join(self.parts[start:end]))
            signs += sum(map(_is_steady, composed))
            yield steady[signs] if signs < len(steady) else len(self.whole)

    def language_shares(self) -> Counter[str | None]:
        """The characters under each `xml:lang`; None for those under none."""
        return +Counter({name: len(self._spaced(raw)) for name, raw in self.languages.texts()})

    def rewrite(self, start: int, raw: str) -> None:
        """Replace the pieces from `start` on, keeping their number, since stretches count them."""
        self.parts[start:] = [raw, *[""] * (len(self.parts) - start - 1)]

    def _spaced(self, raw: str) -> str:
        """Most documents are of one kind and language, and that text is at hand."""
        return self.whole if raw.strip() == self._raw else spaced(raw, self._keep_hyphens)


@cache
def _is_steady(sign: str) -> bool:
    """Whether spacing and composing leave the sign as it is."""
    return not (sign <= " " or sign.isspace() or sign in HYPHENS or unicodedata.combining(sign))


def _label(kind: MilestoneKind, element: Element) -> str:
    names = ("new", "scribe", "scribeRef") if kind == "hand" else ("n",)
    return " ".join(next(filter(None, map(element.get, names)), "").split()).lstrip("#")[:40]


def _numbers(text: str) -> tuple[int, ...]:
    """Those that could be years."""
    return tuple(sorted({int(digits) for digits in _NUMBER.findall(text) if len(digits) < 5}))
