"""`documents.csv`: a row for each document, safe to open in a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import asdict

from tei_temporal.output import wording
from tei_temporal.phrases import printable, sign_name
from tei_temporal.results import DocumentResult, OddSigns, Results
from tei_temporal.results.intervals import LEVELS, Interval, interval_of
from tei_temporal.results.rows import (
    CHANCES,
    Cell,
    cells,
    suggested_cells,
)

_HEADINGS = [
    *"id title language length not_before not_after copy cluster estimate".split(),
    *(f"{end}_{level}" for level in LEVELS for end in ("lower", "upper")),
    *("flags", "neighbours"),
]
# These follow the metadata, so that no column of the first release has moved.
_LAST_HEADINGS = [
    *("open_end", *(f"open_{level}" for level in LEVELS), "signs_more", "signs_fewer"),
    *("bounded_estimate", "bounded_lower_80", "bounded_upper_80", "twin", "twin_date", "periods"),
    *CHANCES,
]
_LEFT_OUT = ("shelf_mark", "accepted_from", "accepted_to")  # the exported tables have these


def table(results: Results) -> bytes:
    """The file's bytes: the fixed columns, with one for each kind of metadata among them."""
    dates = wording.twin_dates(results)
    rows = [cells(d) | _in_words(d, results.glyphs, dates) for d in results.documents]
    suggested = [suggested_cells(d, results.attributes) for d in results.documents]
    newer = [name for name in rows[0] if name not in (*_HEADINGS, *_LAST_HEADINGS, *_LEFT_OUT)]
    last = [*_LAST_HEADINGS, *newer, *suggested[0]]
    names = sorted({name for document in results.documents for name in document.metadata})
    metadata = [f"metadata_{name}" if name in _HEADINGS + last else name for name in names]
    lines: list[Iterable[Cell]] = [[*_HEADINGS, *metadata, *last]]
    for d, row, suggestions in zip(results.documents, rows, suggested, strict=True):
        value = (row | suggestions).get
        lines.append([*map(value, _HEADINGS), *map(d.metadata.get, names), *map(value, last)])
    return codecs.BOM_UTF8 + csv_lines(lines)  # Excel needs the mark to see UTF-8


def plain_rows(
    documents: Sequence[DocumentResult], glyphs: Mapping[str, str], fields: Iterable[str]
) -> list[dict[str, Cell]]:
    """For a table that is written as it goes, and so cannot wait to see all kinds of metadata."""
    return [
        cells(d) | _in_words(d, glyphs, {}) | suggested_cells(d, fields) | {"file": d.path}
        for d in documents
    ]


def plain_headings(fields: Iterable[str]) -> list[str]:
    """Of those rows, and of the rows that say why something was skipped."""
    (row,) = plain_rows([DocumentResult.bare("", None, None)], {}, fields)
    first = ["id", "file", "skipped", *_HEADINGS[1:]]
    return [name for name in dict.fromkeys([*first, *row]) if name != "cluster"]


def csv_lines(rows: Iterable[Iterable[Cell]]) -> bytes:
    """With no mark of the encoding."""
    output = io.StringIO()
    csv.writer(output).writerows(map(_cell, row) for row in rows)
    return output.getvalue().encode()


def _in_words(
    d: DocumentResult, glyphs: Mapping[str, str], dates: Mapping[str, str]
) -> dict[str, Cell]:
    """The cells that this table alone has, or that it has in words."""
    row: dict[str, Cell] = {
        "copy": "yes" * d.copy,
        "neighbours": " | ".join(neighbour.id for neighbour in d.neighbours),
        "twin_date": wording.twin_date(d, dates),
        "periods": " | ".join(map(wording.period_label, d.periods)),
    }
    for level in (None, *LEVELS):
        interval = interval_of(d.estimate, d.open_end, level) if d.estimate else None
        row[f"open_{level or 'end'}"] = str(interval) if interval and interval.is_open else None
    for side, signs in asdict(d.odd_signs or OddSigns([], [])).items():
        row[f"signs_{side}"] = ", ".join(sign_name(sign, glyphs) for sign in signs)
    if d.bounded:
        row["bounded_estimate"] = _years(wording.bounded(d))
        row["bounded_lower_80"], row["bounded_upper_80"] = wording.bounded(d, "80").ends
    return row


def _years(interval: Interval) -> int | str:
    """A single year stays a number."""
    return interval.lower if interval.ends == (interval.lower,) * 2 else str(interval)


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe. Years BCE stay numbers."""
    if not isinstance(value, str):
        return value
    # Where the list separator is a semicolon, each one starts a cell, inside quotes or not.
    parts = printable(value).split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@")) else part for part in parts
    )
