"""Putting the annotation into a file's text and taking it out, touching nothing else."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from tei_temporal.headers.annotation import Annotation, read_annotation, render, values_are_edited
from tei_temporal.headers.entries import Node
from tei_temporal.headers.ownership import SPACE, EditedAnnotation, check_no_additions
from tei_temporal.headers.scanning import Span, scan_headers
from tei_temporal.headers.tolerances import still_holds
from tei_temporal.tei.parsing import line_at

_BEFORE_OURS = ("fileDesc", "encodingDesc", "profileDesc", "xenoData")


@dataclass(frozen=True)
class Edit:
    """Replace the characters from `start` up to `end` by `text`."""

    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Sequence[Edit]) -> str:
    """All offsets count in the original text. The edits must not overlap."""
    pieces, position = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join([*pieces, text[position:]])


def existing(text: str, header: Span) -> Annotation | None:
    """The annotation that this header has now, if any."""
    ours = next((child for child in header.children if child.ours), None)
    return read_annotation(text[ours.start : ours.end]) if ours else None


def strip_edits(text: str, discard_edits: bool = False) -> list[Edit]:
    """The edits that take every annotation out, with the space that came with it.

    Raises EditedAnnotation if that would take anything of the editor's along. `discard_edits`
    gives up the values that were edited, but never an addition.
    """
    headers = scan_headers(text)[0]
    return [edit for header in headers for edit in _removal(text, header, discard_edits)]


def annotation_edits(
    text: str,
    header: Span,
    entries: Mapping[str, Node],
    present: Sequence[str],
    *,
    native: bool,
    p4: bool,
    force: bool,
) -> list[Edit]:
    """The edits that give a header these entries. Those of other `present` documents stay.

    Raises EditedAnnotation if the annotation holds anything of the editor's.
    """
    old = existing(text, header)
    native = native or p4
    before = old.entries if old and old.native == native else {}
    after = {}
    for key in present:
        if key in entries and (
            force or key not in before or not still_holds(before[key], entries[key], native)
        ):
            after[key] = entries[key]
        elif key in before:
            after[key] = before[key]
    ours = [child for child in header.children if child.ours]
    _check_ours(text, ours)
    if after == before and len(ours) == 1 and not force:
        return []
    was_empty = header.self_closing or bool(old and old.empty_header)
    lines = render(Annotation(after, native, was_empty), header.name.removesuffix("teiHeader"), p4)
    others = [child for child in header.children if not child.ours]
    margin, step = _layout(text, header, others)
    element = margin.join(step * depth + line for depth, line in lines)
    if ours:
        extra = [Edit(_before_space(text, span.start), span.end, "") for span in ours[1:]]
        return [Edit(ours[0].start, ours[0].end, element), *extra]
    if header.self_closing:
        closing = f"{_margin(text, header) if margin else ''}</{header.name}>"
        return [Edit(header.end - 2, header.end, f">{margin}{element}{closing}")]
    place = _place(text, header, others)
    return [Edit(place, place, margin + element)]


def _removal(text: str, header: Span, discard_edits: bool) -> list[Edit]:
    """The edits that strip one header, and close it again if it was `<teiHeader/>`."""
    ours = [child for child in header.children if child.ours]
    annotation = existing(text, header)
    _check_ours(text, ours, discard_edits)
    if annotation and annotation.empty_header:
        rest = text[header.inside : ours[0].start] + text[ours[0].end : header.closing]
        if not rest.strip(SPACE):
            return [Edit(header.inside - 1, header.end, "/>")]
    return [Edit(_before_space(text, span.start), span.end, "") for span in ours]


def _check_ours(text: str, spans: Sequence[Span], discard_edits: bool = False) -> None:
    for span in spans:
        source = text[span.start : span.end]
        try:
            check_no_additions(source)
            if not discard_edits and values_are_edited(source):
                raise EditedAnnotation.with_edited_value()
        except EditedAnnotation as error:  # lines are counted only now, to keep time linear
            error.line = line_at(text, span.start) + (error.line or 1) - 1
            raise


def _place(text: str, header: Span, others: Collection[Span]) -> int:
    """Just after something that is not white space, so that all the space before ours is ours."""
    limit = next((c.start for c in others if c.local == "revisionDesc"), header.closing)
    known = [c.end for c in others if c.local in _BEFORE_OURS and c.end <= limit]
    if not known:
        return _before_space(text, limit)
    # An include or entity after these may hold the revisionDesc. A remark on the line stays there.
    remark = re.compile(r"(?:[ \t]*<!--(?:(?!-->)[^\r\n])*-->)*").match(text, known[-1], limit)
    return remark.end() if remark else known[-1]


def _before_space(text: str, position: int) -> int:
    """Where the white space that ends at this position begins."""
    while position and text[position - 1] in SPACE:
        position -= 1
    return position


def _margin(text: str, span: Span) -> str:
    """The line end and indentation before an element; '' if it does not start a line."""
    match = re.search(r"(?:\r\n|\r|\n)[ \t]*\Z", text[_before_space(text, span.start) : span.start])
    return match[0] if match else ""


def _layout(text: str, header: Span, others: Sequence[Span]) -> tuple[str, str]:
    """What starts each of our lines, and one step of indentation, as the neighbours have them."""
    outer = _margin(text, header)
    margin = next(filter(None, (_margin(text, child) for child in others)), "")
    if not margin:
        step = "\t" if "\t" in outer else "  "
        return (outer + step, step) if outer and not others else ("", "")
    indent, outer_indent = margin.lstrip("\r\n"), outer.lstrip("\r\n")
    step = indent.removeprefix(outer_indent) if outer else indent[: -(-len(indent) // 2)]
    return margin, step or ("\t" if "\t" in indent else "  ")
