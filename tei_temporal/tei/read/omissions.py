"""What the reader left out of a document, and why, for the editor to see."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from lxml import etree

from tei_temporal.corpus.brackets import single_spaced
from tei_temporal.corpus.documents import (
    DateRange,
    Document,
    LeftOut,
    LeftOutSummary,
    Omission,
    Reason,
)
from tei_temporal.tei import vocabulary
from tei_temporal.tei.names import Element, local, name_of
from tei_temporal.tei.read.blocks import spread, step_to
from tei_temporal.tei.structure import Unit

BESIDE = "beside the transcription"  # another version of it, say
_MEANINGS = {
    **vocabulary.NEVER,
    **dict.fromkeys(vocabulary.DESCRIPTIONS, "a description"),
    **dict.fromkeys(vocabulary.DATES, "a date"),
    **dict.fromkeys(("head", "label"), "the editor's heading"),
    **dict.fromkeys(("supplied", "reg"), "supplied by the editor"),
    **dict.fromkeys(("del", "delSpan"), "struck out"),
    **dict.fromkeys(("surplus", "me:suppressed"), "superfluous"),
    "span": "data about the text",
    "rdg": "a variant reading",
    "bibl": "a citation",
    "formula": "a formula in code",
}
_OPENING = 200
_LONGEST_MARKUP = 400


class Rule(NamedTuple):
    """An XPath of the settings `keep` or `drop`, which overrules the vocabulary."""

    keeps: bool
    xpath: str


class Passed(NamedTuple):
    """An element that was not read, or some struck-out text in it."""

    pieces: int  # of raw text before it
    element: Element
    text: str | None = None


def left_out(passed: Sequence[Passed], rules: Mapping[Element, Rule]) -> tuple[LeftOut, ...]:
    """How much of each kind."""
    lengths: dict[Reason, dict[Passed, int]] = defaultdict(dict)
    for entry in passed:
        if text := _text(entry):
            lengths[_reason(entry, rules)][entry] = len(text)
    return tuple(
        LeftOut(reason, sum(entries.values()), _shown(longest, _OPENING)[:_OPENING])
        for reason, entries in lengths.items()
        for longest in [max(entries, key=entries.__getitem__)]
    )


def summarise_left_out(documents: Sequence[Document]) -> list[LeftOutSummary]:
    """A summary for each kind, the one with the most text first."""
    kinds: dict[Reason, dict[str, LeftOut]] = defaultdict(dict)
    for document in documents:
        for entry in document.left_out:
            kinds[entry.reason][document.id] = entry
    lengths = {reason: sum(e.length for e in kinds[reason].values()) for reason in kinds}
    total = sum(lengths.values()) + sum(len(document.text) for document in documents)
    return [
        LeftOutSummary(
            *reason,
            documents=len(kinds[reason]),
            share=round(lengths[reason] / total, 6),
            samples={name: entry.opening for name, entry in spread([*kinds[reason].items()])},
        )
        for reason in sorted(kinds, key=lambda reason: -lengths[reason])
    ]


def omissions(
    placed: Iterable[tuple[int, Passed]], rules: Mapping[Element, Rule]
) -> Iterator[Omission]:
    """Those that have text. Each comes with its offset in the text that was read."""
    for offset, entry in placed:
        if _text(entry):
            yield Omission(offset, _reason(entry, rules), _shown(entry))


def around(unit: Unit, roots: Sequence[Element]) -> Iterator[tuple[int, Element]]:
    """The largest elements of the text that hold no root, each with the roots before it."""
    chosen = {root: n for n, root in enumerate(roots, 1)}
    above = {ancestor for root in roots for ancestor in root.iterancestors()}
    before = 0
    waiting = [] if unit.text is None or unit.text not in above else list(reversed(unit.text))
    while waiting:
        element = waiting.pop()
        if element in above:
            waiting += reversed(element)
        elif element in chosen:
            before = chosen[element]
        else:
            yield before, element


def date_markup(unit: Unit, date: DateRange | None) -> str:
    """The XML that the date was read from, as far as its line tells."""
    if date is None or date.in_catalogue:
        return ""
    on_line = [
        element
        for part in (*unit.headers, unit.element)
        for element in part.iter()
        if element.sourceline == date.line
    ]
    dates = [element for element in on_line if name_of(element) in vocabulary.DATES]
    written = [_markup(element) for element in (dates or on_line[::-1])[:1000]]
    years = [str(abs(year)) for year in (date.not_before, date.not_after) if year]
    with_year = [markup for markup in written if any(year in markup for year in years)]
    return next(iter(with_year), written[0] if len(written) == 1 else "")


def _markup(element: Element) -> str:
    xml = etree.tostring(element, encoding="unicode", with_tail=False)
    xml = single_spaced(re.sub(r' xmlns(:\w+)?="[^"]*"', "", xml[: 10 * _LONGEST_MARKUP]))
    return xml if len(xml) <= _LONGEST_MARKUP else f"{xml[:_LONGEST_MARKUP]}…"


def _text(entry: Passed) -> str:
    element = entry.element
    if entry.text is None and len(element):
        return single_spaced(etree.tostring(element, method="text", encoding=str, with_tail=False))
    return " ".join((entry.text or element.text or "").split())


def _reason(entry: Passed, rules: Mapping[Element, Rule]) -> Reason:
    element = entry.element
    if entry.text is not None:
        return Reason(_MEANINGS["delSpan"], "")
    if rule := rules.get(element):
        return Reason("dropped by the settings", rule.xpath, by_setting=True)
    parent = element.getparent()
    within = "" if parent is None else str(parent.tag)
    return _by_markup(str(element.tag), element.get("type", ""), element.get("subtype", ""), within)


@lru_cache(maxsize=4096)
def _by_markup(tag: str, kind: str, subtype: str, within: str) -> Reason:
    name = local(tag)
    term = vocabulary.term_for(kind, subtype) if name in vocabulary.TYPED else None
    meaning = term.meaning if term else _MEANINGS.get(kind if kind in ("rt", "rp") else name)
    step = step_to(tag, kind)
    # Elsewhere a block of this name is read, so its parent is part of its kind.
    if name in vocabulary.SEPARATE and "@" not in step and within:
        step = f"{step_to(within)}/{step}"
    return Reason(meaning or BESIDE, "" if name == "rdg" else f"//{step}")


def _shown(entry: Passed, most_pieces: int | None = None) -> str:
    return single_spaced(entry.text or "".join(islice(_pieces(entry.element), most_pieces)))


def _pieces(element: Element) -> Iterator[str]:
    """All its text, with a space between blocks, and the first reading of each `choice`."""
    if len(element) and name_of(element) == "choice":
        yield from _pieces(element[0])
        return
    yield element.text or ""
    for child in element:
        space = " " * (name_of(child) in vocabulary.SEPARATE or name_of(child) == "note")
        yield from filter(None, chain(space, _pieces(child), space, [child.tail]))
