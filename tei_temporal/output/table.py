"""`documents.csv`: a row for each document, safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Mapping

from tei_temporal.output import wording
from tei_temporal.phrases import printable, sign_name
from tei_temporal.results import NO_CLUSTER, DocumentResult, OddSigns, Results
from tei_temporal.results.intervals import LEVELS, Interval, interval_of
from tei_temporal.results.rows import (
    CHANCES,
    chance_cells,
    interval_cells,
    suggestion_cells,
    suggestion_headings,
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


def table(results: Results) -> bytes:
    """The file's bytes: the fixed columns, with one for each kind of metadata among them."""
    names = sorted({name for document in results.documents for name in document.metadata})
    output = io.StringIO()
    writer = csv.writer(output)
    suggested = [name for field in results.attributes for name in suggestion_headings(field)]
    metadata = [
        f"metadata_{n}" if n in _HEADINGS + _LAST_HEADINGS + suggested else n for n in names
    ]
    writer.writerow(map(_cell, [*_HEADINGS, *metadata, *_LAST_HEADINGS, *suggested]))
    dates = wording.twin_dates(results)
    for d in results.documents:
        dated = (d.date.not_before, d.date.not_after) if d.date else (None, None)
        row: list[object] = [d.id, d.title, d.language, d.length, *dated, "yes" if d.copy else ""]
        row += [None if d.cluster == NO_CLUSTER else d.cluster]
        row += [d.estimate.year if d.estimate else None, *interval_cells(d)]
        row += [" ".join(d.flags), " | ".join(neighbour.id for neighbour in d.neighbours)]
        row += [d.metadata.get(name) for name in names]
        row += _last_cells(d, results.glyphs, dates)
        row += [cell for field in results.attributes for cell in suggestion_cells(d, field)]
        writer.writerow(map(_cell, row))
    return output.getvalue().encode("utf-8-sig")  # Excel needs the BOM to see UTF-8


def _last_cells(
    d: DocumentResult, glyphs: Mapping[str, str], dates: Mapping[str, str]
) -> list[object]:
    signs = d.odd_signs or OddSigns([], [])
    told = [d.estimate and interval_of(d.estimate, d.open_end, level) for level in (None, *LEVELS)]
    return [
        *(str(interval) if interval and interval.is_open else None for interval in told),
        *(", ".join(sign_name(sign, glyphs) for sign in own) for own in (signs.more, signs.fewer)),
        _years(wording.bounded(d)) if d.bounded else None,
        *(wording.bounded(d, "80").ends if d.bounded else (None, None)),
        d.twin,
        wording.twin_date(d, dates),
        " | ".join(map(wording.period_label, d.periods)),
        *chance_cells(d),
    ]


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
