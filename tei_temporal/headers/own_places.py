"""Where in a file's text one document's own date stands, or would stand."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tei_temporal.corpus.documents import Document
from tei_temporal.headers.scanning import MARKUP, Span
from tei_temporal.settings import Settings
from tei_temporal.tei.date_values import alternatives, calendar_of
from tei_temporal.tei.dates import HeaderDates, descriptions_of, own_dates
from tei_temporal.tei.metadata import take_accepted
from tei_temporal.tei.names import Element, name_of
from tei_temporal.tei.parsing import Sources, parse
from tei_temporal.tei.structure import Unit, find_units

_DATES = ("date", "origDate", "docDate")


class OwnPlaces(NamedTuple):
    """Each is None if the document has none, or if entities hide where it is."""

    date: Span | None = None  # the editor's, which may be vague or empty
    parent: Span | None = None  # of that
    description: Span | None = None  # a part of a shared header that is of this document alone
    body: Span | None = None  # the element in which its text begins
    foreign: frozenset[int] = frozenset()  # where dates of other calendars start


def outline(text: str, start: int, end: int) -> Span:
    """The element that stands there, with all its descendants."""
    open_spans = [Span("", 0, 0)]
    for tag in MARKUP.finditer(text, start, end):
        if tag["name"] is None:
            continue
        empty = tag[0].endswith("/>")
        if not tag["close"]:
            open_spans.append(Span(tag["name"], tag.start(), tag.end()))
            open_spans[-2].children.append(open_spans[-1])
        if tag["close"] or empty:
            span = open_spans.pop()
            span.closing, span.end = tag.end() if empty else tag.start(), tag.end()
    return open_spans[0].children[0]


def own_places(
    path: Path,
    root: Path,
    text: str,
    data: bytes,
    documents: Sequence[Document],
    settings: Settings,
) -> dict[str, OwnPlaces]:
    """By id, of some documents of one file. The parser reads its `text` as `data`."""
    tree = parse(data, path, Sources.of(root, settings.entities))
    spans: dict[Element | None, Span] = dict(_matched(tree, outline(text, 0, len(text))))
    take_accepted(tree)
    units = {unit.fragment: unit for unit in find_units(tree, settings.document)}
    known: dict[Element, HeaderDates] = {}
    linked = {name: descriptions_of(unit, known) for name, unit in units.items()}

    def places(document: Document, unit: Unit) -> OwnPlaces:
        dates = own_dates(unit, settings.date, known, document.date)
        dates = dates[-1:] if document.date else dates
        usual = (d for d in dates if not isinstance(d, str) and name_of(d) in _DATES)
        date = next((alternatives(d)[0] for d in usual), None)
        others = {part for name in linked if name != unit.fragment for part in linked[name]}
        if date is not None and not others.isdisjoint(date.iterancestors()):
            date = None
        description = next((part for part in linked[unit.fragment] if part not in others), None)
        body = unit.element.find("{*}body") if name_of(unit.element) == "text" else unit.element
        parent = None if date is None else date.getparent()
        everywhere = (e for header in unit.headers for e in header.iter("{*}date", "{*}origDate"))
        foreign = frozenset(
            spans[e].start
            for e in (*everywhere, *([] if date is None else [date]))
            if e in spans and calendar_of(e, unit.headers) is None
        )
        at = spans.get
        return OwnPlaces(at(date), at(parent), at(description), at(body), foreign)

    fragments = {d.id: d.id[len(d.path) + 1 :] for d in documents}
    return {
        d.id: places(d, units[fragments[d.id]]) if fragments[d.id] in units else OwnPlaces()
        for d in documents
    }


def _matched(element: Element, span: Span) -> Iterable[tuple[Element, Span]]:
    """The tree and the text agree, as far as no entity brings in elements."""
    yield element, span
    if [name_of(e).rpartition(":")[2] for e in element] == [inner.local for inner in span.children]:
        for pair in zip(element, span.children, strict=True):
            yield from _matched(*pair)
