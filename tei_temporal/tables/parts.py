"""A table of texts of any length, a few hundred rows at a time."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from tei_temporal.errors import TeiTemporalError
from tei_temporal.tables import records
from tei_temporal.tables.files import (
    JSON_LINES,
    JSON_SUFFIXES,
    TOP_ROWS,
    UNREADABLE_SUFFIXES,
    WORKBOOKS,
    best_separator,
    csv_rows,
    long_cells,
)
from tei_temporal.tables.headings import Named, heading_row, read_tables, tables_in
from tei_temporal.tables.sheets import MAX_TEXT, Rows, Sheet, cell_text

_TOP_LINES = 2000  # in which the separator is sought
_UNDECODED = re.compile("[\udc80-\udcff]")


class TablePart(NamedTuple):
    """The headings and some rows, and for each line that could not be read the reason."""

    sheet: Sheet
    faults: list[tuple[int, str]]

    def halves(self) -> list["TablePart"]:
        """None, of a single row."""
        headings, *rows = self.sheet.rows
        both = [rows[: len(rows) // 2], rows[len(rows) // 2 :]] * (len(rows) > 1)
        return [TablePart(replace(self.sheet, rows=[headings, *half]), []) for half in both]


def table_parts(path: Path, encoding: str, named: Named, size: int) -> Iterator[TablePart]:
    """Raises where the rest cannot be read. A workbook, or a list in JSON, is loaded whole."""
    name = path.name.lower()
    if name.endswith((*WORKBOOKS, *JSON_SUFFIXES, *UNREADABLE_SUFFIXES)) and not name.endswith(
        JSON_LINES
    ):
        for table in read_tables(path, encoding, named, "text")[0]:
            for rows in _in_parts(table.rows, size):
                yield TablePart(replace(table.sheet, rows=[(0, table.headings), *rows]), [])
        return
    try:
        opener = gzip.open if name.endswith(".gz") else open
        newline = "\n" if name.endswith(JSON_LINES) else ""
        with opener(
            path, "rt", encoding=encoding, errors="surrogateescape", newline=newline
        ) as file:
            if name.endswith(JSON_LINES):
                yield from _of_records(path, _lines(path, file), encoding, size)
            else:
                yield from _of_csv(path, _lines(path, file), encoding, named, size)
    except (OSError, EOFError, zlib.error, UnicodeError, LookupError) as error:
        raise TeiTemporalError(
            f"{path} cannot be read to its end ({error}). Check the file, and name its encoding "
            "with --catalogue-encoding if that is not UTF-8."
        ) from None


def _lines(path: Path, file: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(partial(file.readline, 2 * MAX_TEXT), ""), 1):
        if len(line) == 2 * MAX_TEXT:
            raise TeiTemporalError(f"{path}, line {number}: it is far too long. Split its text.")
        yield line.removeprefix("\ufeff")


def _of_csv(
    path: Path, lines: Iterator[str], encoding: str, named: Named, size: int
) -> Iterator[TablePart]:
    with long_cells():
        top = list(islice(lines, _TOP_LINES))
        separator = best_separator(
            top, lambda rows: heading_row(Sheet(path, rows), named, "text")[0]
        )
        start = Sheet(path, list(islice(csv_rows(top, separator, cell_text), TOP_ROWS)))
        place = heading_row(start, named, "text")[1]
        tables_in(path, [Sheet(path, start.rows[: place + 1])], named, "text")  # or it raises
        below = islice(csv_rows(chain(top, lines), separator, cell_text, path), place + 1, None)
        for rows in _in_parts(below, size):
            faults = {
                n: _not_in(encoding) for n, cells in rows if _UNDECODED.search("".join(cells))
            }
            sound = [row for row in rows if row[0] not in faults]
            yield TablePart(Sheet(path, [start.rows[place], *sound]), [*faults.items()])


def _of_records(path: Path, lines: Iterator[str], encoding: str, size: int) -> Iterator[TablePart]:
    for rows in _in_parts(((n, [line]) for n, line in enumerate(lines, 1) if line.strip()), size):
        sound, faults = [], []
        for line, (text,) in rows:
            try:
                if _UNDECODED.search(text):
                    raise TeiTemporalError(_not_in(encoding))
                sound.append(records.record(path, line, text.rstrip()))
            except TeiTemporalError as error:
                faults.append((line, str(error)))
        yield TablePart(records.sheet_of(path, sound), faults)


def _not_in(encoding: str) -> str:
    return f"this row is not in {encoding}. Name the table's encoding with --catalogue-encoding."


def _in_parts(rows: Iterable[tuple[int, list[str]]], size: int) -> Iterator[Rows]:
    """The rows before a fault are given out before it is raised."""
    part: Rows = []
    try:
        for row in rows:
            part.append(row)
            if len(part) == size:
                yield part
                part = []
    except Exception:
        yield from [part] * bool(part)
        raise
    yield from [part] * bool(part)
