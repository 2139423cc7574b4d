"""The kinds of block that are read and left out, as XPaths that never go by a block's words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from lxml import etree

from tei_temporal.corpus.documents import (
    Block,
    BlockKind,
    BlockSummary,
    DateRange,
    Document,
    LeftOut,
    LeftOutSummary,
    Omission,
    Reason,
)
from tei_temporal.corpus.text import single_spaced
from tei_temporal.tei import vocabulary
from tei_temporal.tei.names import TEI, XML_ID, XML_LANG, Element, local, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.vocabulary import DIVS, LABELS, PLAIN_BLOCKS, term_for, words_of

OUTSIDE = BlockKind("//text", "/", ())  # what the outermost block of a text lies in

_NAMES = {XML_ID: "xml:id", "id": "id", "n": "n"}  # these tell a kind only if they are no numbers
_LANGUAGES = {XML_LANG: "xml:lang", "lang": "lang"}
_ATTRIBUTES = {**{name: name for name in (*LABELS, "resp")}, **_LANGUAGES, **_NAMES}
_COUNTED = frozenset({*DIVS, "p", "ab", "lg", "cell"})
_LAST_COUNTED = 3
_WHOLES = ("text", "group", "body", "sourceDoc")
_UNLABELLED = "[not(@type or @rend)]"
# An XPath is offered for pasting into a shell, so it holds plain words only.
_is_plain = re.compile(r"[\w .:#-]{1,60}").fullmatch
_has_digit = re.compile(r"\d").search
_SAFE_STEM = 6  # letters; "app" would also select "appendix"
_OFTEN = 0.05  # of the documents
_MINOR = 0.3
_WIDEST_LEAK = 10  # years; in a wider range, any number might fall by chance

Attributes = tuple[tuple[str, str], ...]
Item = TypeVar("Item")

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


def kind_of(block: Element, outer: BlockKind, is_child: bool, kept: bool) -> BlockKind:
    """`outer` is the kind of the nearest block around it, of which it may be a child."""
    attributes = tuple(
        (key, value)
        for key, value in block.items()
        if key in _ATTRIBUTES and not (key in _NAMES and _has_digit(value))
    )
    tag, before, is_last = str(block.tag), 0, True
    if local(tag) in _COUNTED:
        before = len(list(islice(block.itersiblings(tag, preceding=True), _LAST_COUNTED)))
        is_last = next(block.itersiblings(tag), None) is None
    parent = None if is_child else block.getparent()
    within = "" if parent is None else str(parent.tag)
    return _kind(outer, within, tag, attributes, before, is_last, kept)


def telling_attributes(element: Element) -> dict[str, str]:
    """Those that may say what kind it is, and whose values are safe in an XPath."""
    return {key: value for key in LABELS if _is_plain(value := element.get(key, ""))}


def step_to(tag: str, kind: str = "") -> str:
    """A step of an XPath that selects the elements of this tag, and of this `type` if any."""
    name = local(tag)
    is_foreign = tag.startswith("{") and TEI not in tag and ":" not in name
    step = f"*[local-name()='{name}']" if is_foreign else name
    return f"{step}[@type='{kind}']" if _is_plain(kind) else step


@lru_cache(maxsize=8192)
def _kind(
    outer: BlockKind,
    within: str,
    tag: str,
    attributes: Attributes,
    before: int,
    is_last: bool,
    kept: bool,
) -> BlockKind:
    """`within` is the tag of its parent, if that is no block."""
    name, step = local(tag), step_to(tag)
    given = {_ATTRIBUTES[key]: value for key, value in attributes if _is_plain(value)}
    language = next((value.strip() for key, value in attributes if key in _LANGUAGES), None)
    kind = outer._replace(
        language=outer.language if language is None else language, kept=kept or outer.kept
    )
    if name in _WHOLES:
        xpath = f"//{step}" if _is_plain_kind(outer.xpath) else outer.xpath
        return kind._replace(xpath=xpath, path=f"//{step}")
    path = f"//{step_to(within)}/{step}" if within else f"{outer.path}/{step}"
    by_label = {key: _by_label(step, key, value) for key, value in given.items()}
    by_name = f"//{step}{_UNLABELLED * (name in PLAIN_BLOCKS)}"
    has_name = name not in PLAIN_BLOCKS or {"type", "rend"}.isdisjoint(dict(attributes))
    labelled = [key for key in LABELS if term_for(given.get(key, ""))]
    telling = labelled or [key for key in ("type", "rend", "xml:lang", "lang") if key in given]
    if outer.label:
        xpath = outer.xpath
    elif labelled or (telling and name in PLAIN_BLOCKS):
        xpath = by_label[telling[0]]
    elif name not in PLAIN_BLOCKS:
        xpath = by_name
    elif within or not has_name:
        xpath = path
    else:  # a plain `p` counts toward the typed `div` or the postscript around it
        xpath = by_name if _is_plain_kind(outer.xpath) else outer.xpath
    return kind._replace(
        xpath=xpath,
        path=path,
        marks=tuple(dict.fromkeys([*outer.marks, *[by_name] * has_name, *by_label.values()])),
        places=(*outer.places, *(path + test for test in _position_tests(before, is_last))),
        label=outer.label or (given[labelled[0]] if labelled else ""),
    )


def _by_label(step: str, attribute: str, value: str) -> str:
    """`dorsal_a` and `dorsal_b` are of one kind, and so are `rend="col1"` and `rend="col2"`."""
    stem = value[: len(next(iter(words_of(value)), ""))]
    if attribute in LABELS and _SAFE_STEM <= len(stem) < len(value) and term_for(stem):
        return f"//{step}[starts-with(@{attribute},'{stem}')]"
    if attribute == "rend" and _has_digit(value):
        return f"//{step}[translate(@rend,'0123456789','')='{re.sub('[0-9]', '', value)}']"
    return f"//{step}[@{attribute}='{value}']"


def _is_plain_kind(xpath: str) -> bool:
    return xpath.endswith(_UNLABELLED) or xpath.removeprefix("//") in _WHOLES


def _position_tests(before: int, is_last: bool) -> list[str]:
    """None but the first selects a block that has no sibling of its name."""
    tests = {
        "": True,
        "[position()=1 and last()>1]": not before and not is_last,
        f"[{before + 1}]": 0 < before < _LAST_COUNTED,
        "[position()=last() and last()>1]": before and is_last,
        "[position()>1]": before,
    }
    return [test for test, holds in tests.items() if holds]


def summarise_blocks(documents: Sequence[Document]) -> list[BlockSummary]:
    """A summary for each kind of block, the one with the most text first."""
    blocks: dict[str, list[tuple[Document, Block]]] = defaultdict(list)
    for document in documents:
        for block in document.blocks:
            blocks[block.kind.xpath].append((document, block))
    kinds = {block.kind for document in documents for block in document.blocks}
    lengths = {xpath: sum(block.length for _, block in blocks[xpath]) for xpath in blocks}
    total = sum(lengths.values())
    return [
        BlockSummary(
            _exactly(xpath, kinds),
            len({document.id for document, _ in blocks[xpath]}),
            round(lengths[xpath] / total, 6),
            len({document.id for document, block in blocks[xpath] if _gives_year(block, document)}),
            {document.id: block.opening for document, block in spread(blocks[xpath])},
        )
        for xpath in sorted(lengths, key=lambda xpath: -lengths[xpath])
    ]


def leaking_kinds(documents: Sequence[Document]) -> list[BlockSummary]:
    """Those that often give their document's year in digits."""
    least = min(3, len(documents))
    kinds = summarise_blocks(documents)
    return [kind for kind in kinds if kind.with_year >= max(least, _OFTEN * kind.documents)]


def is_minor(kind: BlockSummary, documents: int) -> bool:
    """Whether it is a small part of the documents that have it, out of so many."""
    return kind.share * documents < _MINOR * kind.documents


def _exactly(xpath: str, kinds: set[BlockKind]) -> str:
    """The XPath of plain blocks, without those that count toward another kind."""
    if not _is_plain_kind(xpath):
        return xpath
    others = {k.xpath for k in kinds if xpath in k.marks and not _is_plain_kind(k.xpath)}
    return xpath + "".join(f"[not(ancestor-or-self::{other[2:]})]" for other in sorted(others))


def spread(items: Sequence[Item]) -> list[Item]:
    """The first, the middle one and the last, as samples."""
    return [items[n * (len(items) - 1) // 2] for n in range(3)]


def _gives_year(block: Block, document: Document) -> bool:
    """Whether a number in the block lies within the document's date, a copy's too."""
    span = document.date.span if document.date else None
    if span is None or span[1] - span[0] > _WIDEST_LEAK:
        return False
    return any(span[0] <= number <= span[1] for number in block.numbers)


# What the reader left out of a document, and why, for the editor to see.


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
