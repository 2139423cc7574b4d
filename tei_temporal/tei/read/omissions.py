"""What the reader left out of a document, and why, for the editor to see."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lxml import etree

from tei_temporal.corpus.brackets import single_spaced
from tei_temporal.corpus.documents import DateRange, LeftOut, Omission, Reason
from tei_temporal.tei import vocabulary
from tei_temporal.tei.names import Element, local, name_of
from tei_temporal.tei.read.blocks import step_to
from tei_temporal.tei.read.spacing import HYPHENS
from tei_temporal.tei.structure import Unit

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
    texts: dict[Reason, list[str]] = defaultdict(list)
    for entry in passed:
        if text := _text(entry):
            texts[_reason(entry, rules)].append(text)
    return tuple(
        LeftOut(reason, sum(map(len, pieces)), max(pieces[:5], key=len)[:_OPENING])
        for reason, pieces in texts.items()
    )


def omissions(
    passed: Sequence[Passed], parts: Sequence[str], text: str, rules: Mapping[Element, Rule]
) -> Iterator[Omission]:
    """Each at its place in the `text` that was made of the raw `parts`."""
    steady = [n for n, sign in enumerate(text) if _is_steady(sign)]
    done = signs = 0
    for entry in sorted(passed, key=lambda entry: entry.pieces):
        composed = unicodedata.normalize("NFC", "".join(parts[done : entry.pieces]))
        signs, done = signs + sum(map(_is_steady, composed)), entry.pieces
        offset = steady[signs] if signs < len(steady) else len(text)
        if _text(entry):
            whole = entry.text or "".join(_pieces(entry.element))
            yield Omission(offset, _reason(entry, rules), single_spaced(whole))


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


@cache
def _is_steady(sign: str) -> bool:
    """Whether spacing and composing leave the sign as it is."""
    return not (sign <= " " or sign.isspace() or sign in HYPHENS or unicodedata.combining(sign))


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
    return Reason(meaning or "beside the transcription", "" if name == "rdg" else f"//{step}")


def _pieces(element: Element) -> Iterator[str]:
    """All its text, with a space between blocks."""
    yield element.text or ""
    for child in element:
        space = " " * (name_of(child) in vocabulary.SEPARATE or name_of(child) == "note")
        yield from (space, *_pieces(child), space, child.tail or "")
