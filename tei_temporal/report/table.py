"""`documents.csv`: a row for each document, safe to open in a spreadsheet."""

import csv
import io

from tei_temporal.phrases import printable
from tei_temporal.results import NO_CLUSTER, Results

_LEVELS = ("50", "80", "95")
_HEADINGS = [
    *"id title language length not_before not_after copy cluster estimate".split(),
    *(f"{end}_{level}" for level in _LEVELS for end in ("lower", "upper")),
    *("flags", "neighbours"),
]


def table(results: Results) -> bytes:
    """The file's bytes: the fixed columns, then one for each kind of metadata."""
    names = sorted({name for document in results.documents for name in document.metadata})
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(
        _cell(name)
        for name in _HEADINGS + [f"metadata_{n}" if n in _HEADINGS else n for n in names]
    )
    for d in results.documents:
        dated = (d.date.not_before, d.date.not_after) if d.date else (None, None)
        bounds = [
            year
            for level in _LEVELS
            for year in (d.estimate.intervals[level] if d.estimate else (None, None))
        ]
        row = [d.id, d.title, d.language, d.length, *dated, "yes" if d.copy else ""]
        row += [None if d.cluster == NO_CLUSTER else d.cluster]
        row += [d.estimate.year if d.estimate else None, *bounds]
        row += [" ".join(d.flags), " | ".join(neighbour.id for neighbour in d.neighbours)]
        writer.writerow(_cell(value) for value in [*row, *(d.metadata.get(name) for name in names)])
    return output.getvalue().encode("utf-8-sig")  # Excel needs the BOM to see UTF-8


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe. Years BCE stay numbers."""
    if not isinstance(value, str):
        return value
    # Where the list separator is a semicolon, each one starts a cell, inside quotes or not.
    parts = printable(value).split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@")) else part for part in parts
    )
