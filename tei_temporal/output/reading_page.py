"""The page that shows how an edition is read. It is one file, and has no script."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tei_temporal.corpus.documents import Document, LeftOutSummary, Level, Trace, skipped_lines
from tei_temporal.corpus.languages import language_name
from tei_temporal.corpus.text import bracketed
from tei_temporal.errors import SettingError
from tei_temporal.phrases import share_label, some, years_label
from tei_temporal.results.inspection import Choice, DateSummary, Inspection, LevelSummary
from tei_temporal.settings import Settings
from tei_temporal.templates import asset, render

_SAMPLE = 6  # documents that are open at first
_MOST_DOCUMENTS, _MOST_CHARACTERS = 2000, 2_000_000  # beyond the sample and those named
_ROW = 400  # characters, after which the levels are lined up again
_SHORT = 20  # characters
_MARK = b'<meta name="generator" content="tei-temporal reading page">'
_GLYPH = re.compile("([\U000f0000-\U0010fffd])")


class Shown(NamedTuple):
    """A document, with how each of its levels was read."""

    document: Document
    traces: dict[Level, Trace]


class Piece(NamedTuple):
    """Text that is read, or else left out for a reason."""

    text: str
    reason: str = ""
    labelled: bool = True


def check_writable(out: Path) -> None:
    """Only an earlier reading page may be replaced."""
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise SettingError(f"--out {out} must be a file that ends in .html, such as reading.html.")
    try:
        with out.open("rb") as file:
            start = file.read(1000)
    except OSError:  # if it is not just missing, the writing will say why
        return
    if start and _MARK not in start:
        raise SettingError(f"{out} is no reading page, and would be replaced. Name another file.")


def choose(
    named: Sequence[Document], varied: Sequence[Document], inspection: Inspection
) -> list[Document]:
    """Those named and a sample; then those that are quoted, and as many others as a page bears."""
    chosen = {document.id: document for document in (*named, *varied[:_SAMPLE])}
    quoted = {name for kind in inspection.blocks for name in kind.samples}
    quoted |= {name for kind in inspection.left_out for name in kind.samples}
    room = _MOST_CHARACTERS
    for document in sorted(varied, key=lambda d: d.id not in quoted):
        length = len(document.text) + sum(kind.length for kind in document.left_out)
        if length <= room and len(chosen) < _MOST_DOCUMENTS:
            room -= length
            chosen.setdefault(document.id, document)
    return list(chosen.values())


def page(
    name: str,
    inspection: Inspection,
    shown: Sequence[Shown],
    named: int,
    settings: Settings,
    font: Path | None,
) -> bytes:
    """As UTF-8. The first of `shown` are open: those that were `named`, and the sample."""
    from tei_temporal.output.fonts import lettering  # late, since most runs make no page

    glyphs = {s: glyph for entry in shown for s, glyph in entry.document.glyphs.items()}
    signs = {sign for entry in shown for trace in entry.traces.values() for sign in trace.text}
    html = render(
        "reading.html",
        {"language": language_name, "differences": differences, "split_glyphs": _GLYPH.split},
        name=name,
        style=asset("page.css") + asset("reading.css"),
        letters=lettering(signs.difference(glyphs), font),
        inspection=inspection,
        share_left_out=sum(kind.share for kind in inspection.left_out),
        date_lines=list(date_lines(inspection.dates)),
        warnings=[n.message for n in inspection.notices if n.kind != "pooling-advised"]
        + skipped_lines(inspection.skipped),
        skip_reasons={entry.id: entry.reason for entry in inspection.skipped},
        shown=shown,
        open=named + _SAMPLE,
        anchors={entry.document.id: f"d{n}" for n, entry in enumerate(shown)},
        total=len(inspection.documents) + sum(e.id is not None for e in inspection.skipped),
        glyphs=glyphs,
        side_by_side=lambda traces: _side_by_side(traces, settings.brackets),
        line_to_drop=lambda xpath: Choice({"drop": [*settings.drop, xpath]}, []),
        line_to_keep=lambda kind: _line_to_keep(kind, settings),
    )
    return html.encode(errors="backslashreplace")


def differences(summary: LevelSummary) -> str:
    """How the level differs from the others."""
    return ", ".join(
        f"{share_label(share)} from {other}" if share else f"identical to {other}"
        for other, share in summary.differs.items()
    )


def date_lines(dates: DateSummary) -> Iterator[str]:
    """Where the dates were found, and what can be done for documents without one."""
    yield from (f"{number:,} from {source}" for source, number in dates.sources.items())
    if dates.years:
        yield f"Years: {years_label(*dates.years)}"
    if dates.lone_bounds or dates.copies:
        yield (
            f"{dates.lone_bounds:,} with one bound only and {dates.copies:,} marked as copies "
            "are not used for training."
        )
    yield from (f"{len(ids):,} with {kind}: {some(ids, 3)}" for kind, ids in dates.facts.items())
    if dates.unreadable:
        yield f"{len(dates.unreadable):,} unreadable: {some(list(dates.unreadable))}"
    if dates.absent:
        yield f"{len(dates.absent):,} with no date: {some(dates.absent)}"
        yield (
            f"Tried: {', '.join(dates.tried)}. Dates kept in a table can be named with --catalogue."
        )
    for xpath, number in dates.candidates.items():
        yield (
            f"{number:,} of the undated have another date; if it is the right one, "
            f'set date = "{xpath}" in tei-temporal.toml'
        )


def _line_to_keep(kind: LeftOutSummary, settings: Settings) -> Choice:
    if kind.by_setting:
        return Choice({"drop": [xpath for xpath in settings.drop if xpath != kind.xpath]}, [])
    return Choice({"keep": [*settings.keep, kind.xpath]}, [])


def _side_by_side(
    traces: dict[Level, Trace], brackets: str
) -> tuple[list[str], list[tuple[list[Piece], ...]]]:
    """The headings and rows of a table. Levels with the same text share a column."""
    alike: dict[str, list[Level]] = {}
    for level, trace in traces.items():
        alike.setdefault(trace.text, []).append(level)
    columns = [traces[levels[0]] for levels in alike.values()]
    cuts = [[0] * len(columns)]
    for number in columns[0].starts:
        offsets = [trace.starts.get(number, 0) for trace in columns]
        if offsets[0] >= cuts[-1][0] + _ROW and all(
            before < offset < len(trace.text) and trace.text[offset - 1] == " "
            for trace, before, offset in zip(columns, cuts[-1], offsets, strict=True)
        ):
            cuts.append(offsets)
    cells = [_cells(trace, [cut[n] for cut in cuts], brackets) for n, trace in enumerate(columns)]
    return [", ".join(levels) for levels in alike.values()], list(zip(*cells, strict=True))


def _cells(trace: Trace, cuts: list[int], brackets: str) -> list[list[Piece]]:
    """The text from each cut to the next, with what was left out in its place."""
    omitted: dict[int, list[Piece]] = defaultdict(list)
    for omission in trace.omissions:
        omitted[omission.offset].append(Piece(omission.text, omission.reason.meaning))
    typed = {n for span in bracketed(trace.text, brackets) for n in range(*span)}
    edges = {n for m in typed for n in (m, m + 1) if (n in typed) != (n - 1 in typed)}
    starts = set(cuts)
    cells = [list(omitted[0])]
    for start, end in pairwise(sorted({*cuts, *omitted, *edges, len(trace.text)})):
        if start and start in starts:
            cells.append([])
        cells[-1] += [Piece(trace.text[start:end], "brackets" * (start in typed)), *omitted[end]]
        if omitted[end] and trace.text[end - 1] == " ":
            cells[-1].append(Piece(" "))
    return [list(_sparingly_labelled(cell)) for cell in cells]


def _sparingly_labelled(pieces: list[Piece]) -> Iterator[Piece]:
    """A label at each of the editor's commas would drown the text, so a short run shares one."""
    last = ""
    for piece in pieces:
        yield piece._replace(labelled=piece.reason != last or len(piece.text) > _SHORT)
        last = piece.reason or last
