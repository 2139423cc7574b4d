"""The kinds of block that were read, and whether one gives away the year."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tei_temporal.corpus.documents import Block, BlockSummary, Document

_WIDEST_LEAK = 10  # years; in a wider range, any number might fall by chance


class _Kind(NamedTuple):
    """Blocks that count as one. Values with one stem, like `dorsal_a` and `dorsal_b`, are alike."""

    element: str
    attribute: str  # `type` or `rend`, or '' for blocks with neither
    stem: str


def summarise_blocks(documents: Sequence[Document]) -> list[BlockSummary]:
    """A summary for each kind of block, the one with the most text first."""
    values: dict[_Kind, set[str]] = defaultdict(set)
    lengths: dict[_Kind, int] = defaultdict(int)
    having: dict[_Kind, set[str]] = defaultdict(set)
    leaking: dict[_Kind, set[str]] = defaultdict(set)
    for document in documents:
        for block in document.blocks:
            stem = re.match(r"[^\W\d_]{3,}(?=[\W\d_])|.*", block.value)
            kind = _Kind(block.element, block.attribute, stem[0] if stem else "")
            values[kind].add(block.value)
            lengths[kind] += block.length
            having[kind].add(document.id)
            if _gives_year(block, document):
                leaking[kind].add(document.id)
    total = sum(lengths.values())
    return [
        BlockSummary(
            _xpath(*kind, values[kind]),
            len(having[kind]),
            round(lengths[kind] / total, 4),
            len(leaking[kind]),
        )
        for kind in sorted(lengths, key=lambda kind: -lengths[kind])
    ]


def _gives_year(block: Block, document: Document) -> bool:
    """Whether a number in the block lies within the document's date, a copy's too."""
    span = document.date.span if document.date else None
    if span is None or span[1] - span[0] > _WIDEST_LEAK:
        return False
    return any(span[0] <= number <= span[1] for number in block.numbers)


def _xpath(element: str, attribute: str, stem: str, values: set[str]) -> str:
    """An expression that selects this kind of block."""
    if not attribute:
        return f"//{element}" + ("" if element == "body" else "[not(@type or @rend)]")
    # The result is offered for pasting into a shell, so it holds plain words only.
    value = stem if len(values) > 1 else min(values)
    plain = re.sub(r"[^\w .:#-].*", "", value, flags=re.DOTALL)
    if len(values) > 1 or plain != value:
        return f"//{element}[starts-with(@{attribute},'{plain}')]"
    return f"//{element}[@{attribute}='{value}']"
