"""The raw text of a document as it is gathered, and what it says of blocks and languages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import Generic, TypeVar

from tei_temporal.corpus.documents import Block, BlockKind
from tei_temporal.corpus.milestones import LONG, Milestone, MilestoneKind, spread_over
from tei_temporal.tei.names import Element
from tei_temporal.tei.read.blocks import OUTSIDE
from tei_temporal.tei.read.spacing import HYPHENS, LINE, LINE_JOIN, spaced

_OPENING = 600  # characters; enough to tell a language
_NUMBER = re.compile(r"\d\d\d+")

Label = TypeVar("Label")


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
        bounds = pairwise([0, *(start for start, _, _ in self.marks), len(self.parts)])
        texts = (spaced("".join(self.parts[a:b]), self._keep_hyphens) for a, b in bounds)
        return spread_over(
            [len(text) + bool(text) for text in texts],
            [Milestone(kind, _label(kind, e), e.sourceline) for _, kind, e in self.marks],
        )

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
