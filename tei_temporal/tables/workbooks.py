"""The worksheets of an Excel file, as a person sees them."""

import datetime
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import column_index_from_string, coordinate_to_tuple
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from tei_temporal.corpus.dates.text import FIRST_YEAR, LAST_YEAR
from tei_temporal.errors import TeiTemporalError
from tei_temporal.tables.sheets import UNCOMPUTED, CellAddress, Serial, Sheet, cell_text, check_size

_DAMAGED = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, ValueError, TypeError, SyntaxError),
)
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_LEAST_WIDTH = 5  # in cells, since empty rows take time too
_PREFIX = re.compile(rb"<([\w.-]+:|)worksheet\b")
_COLUMN = re.compile(rb"""[^>]*?\sr=["']([A-Z]{1,3})\d""")


@dataclass
class _HiddenParts:
    """What openpyxl hides when it streams a sheet. Loading one whole would build every cell."""

    small_numbers: dict[CellAddress, float] = field(default_factory=dict)
    uncomputed: set[CellAddress] = field(default_factory=set)
    merged: list[CellRange] = field(default_factory=list)


def worksheets(path: Path) -> list[Sheet]:
    """Each worksheet, with the stored values of its formulas. A hidden one has no rows."""
    data = io.BytesIO(path.read_bytes())
    try:
        with zipfile.ZipFile(data) as archive:
            check_size(path, sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            reader: Any = ExcelReader(data, read_only=True, data_only=True)
            _check_sheets(path, reader)
            reader.read()
            parts = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
            # Programs that compute nothing store 0 for each formula, and ask Excel to do it.
            book = reader.archive.read(reader.parser.workbook_part_name)
            zero_is_none = bool(re.search(rb'fullCalcOnLoad="(1|true)"', book))
            return [
                _sheet(path, sheet, _stored(reader.archive.open(parts[sheet.title]), zero_is_none))
                if sheet.sheet_state == "visible"
                else Sheet(path, [], sheet.title, hidden=True)
                for sheet in reader.wb.worksheets
            ]
    except _DAMAGED as error:
        raise TeiTemporalError(
            f"{path} is not a readable Excel workbook ({error}). Save it again as .xlsx or CSV, "
            "with no password."
        ) from None


def _check_sheets(path: Path, reader: Any) -> None:
    """Refuse too many cells or rows before they are parsed, which would take minutes."""
    reader.read_manifest()
    reader.read_workbook()
    cells = rows = 0
    for sheet, part in reader.parser.find_sheets():
        if sheet.state == "visible" and part.target in reader.valid_files:
            for width, filled in _row_sizes(reader.archive.read(part.target)):
                cells, rows = cells + max(width, _LEAST_WIDTH), rows + filled
                check_size(path, cells=cells, rows=rows)


def _row_sizes(xml: bytes) -> Iterator[tuple[int, bool]]:
    """The width of each row of a sheet, and whether it has a value, from its tags alone."""
    opening = b"<" + (root[1] if (root := _PREFIX.search(xml)) else b"")
    cell, tag = opening + b"c", re.escape(opening)
    value = re.compile(tag + rb"[vt](?: [^>]*)?(?<!/)>[^<]")
    starts = (row.start() for row in re.finditer(tag + rb"row\b", xml))
    for start, end in pairwise(chain(starts, [xml.rfind(b"sheetData>")])):
        # Empty cells need not be written, so the last one may lie further right than its number.
        last = _COLUMN.match(xml, max(xml.rfind(cell, start, end), start), end)
        column = column_index_from_string(last[1].decode()) if last else 0
        yield max(xml.count(cell, start, end), column), bool(value.search(xml, start, end))


def _stored(source: IO[bytes], zero_is_none: bool) -> _HiddenParts:
    hidden = _HiddenParts()
    line = 0
    for _, element in iterparse(source):
        if element.tag.endswith("}mergeCell"):
            hidden.merged.append(CellRange(element.attrib["ref"]))
        elif element.tag.endswith("}row"):
            line, column = int(float(element.get("r", line + 1))), 0
            for cell in element.iterfind("{*}c"):
                column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                value, kind = cell.findtext("{*}v"), cell.get("t", "n")
                stored = bool(value) or (value == "" and kind == "str") or kind == "inlineStr"
                if cell.find("{*}f") is not None and (
                    not stored or (zero_is_none and value == "0")
                ):
                    hidden.uncomputed.add((line, column - 1))
                elif value and kind == "n" and FIRST_YEAR <= float(value) <= LAST_YEAR:
                    hidden.small_numbers[line, column - 1] = float(value)
            element.clear()
    return hidden


def _sheet(path: Path, source: Any, stored: _HiddenParts) -> Sheet:
    sheet = Sheet(path, [], source.title)
    source.reset_dimensions()  # some programs state them wrongly
    total = 0
    for line, row in enumerate(source.iter_rows(), 1):
        total += max(len(row), _LEAST_WIDTH)  # with the rows that the file leaves out
        check_size(path, cells=total, rows=len(sheet.rows))
        cells = [
            UNCOMPUTED if (line, n) in stored.uncomputed else _text(cell)
            for n, cell in enumerate(row)
        ]
        if any(cells):
            sheet.rows.append((line, cells))
            for n, cell in enumerate(row):
                if cells[n] and (serial := _serial(cell, stored.small_numbers.get((line, n)))):
                    sheet.serials[line, n] = serial
    _fill_merged(sheet, stored.merged)
    return sheet


def _text(cell: Any) -> str:
    """A cell as it was typed, without what spreadsheets add: '.0', a time of day, this year."""
    value = cell.value
    if isinstance(value, datetime.date):
        if _shown(cell) == {"d", "m"}:
            return f"{_MONTHS[value.month - 1]} {value.day}"
        return value.isoformat()[:10]
    return "" if value is None else cell_text(_unescaped(_plain(value)))


def _unescaped(text: str) -> str:
    """Excel stores a character that XML forbids as `_x000B_`, in units of UTF-16."""
    if "_x" not in text:
        return text
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _plain(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _shown(cell: Any) -> set[str]:
    """Which of day, month and year its format shows."""
    return set(re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", cell.number_format).lower()) & set("dmy")


def _serial(cell: Any, number: float | None) -> Serial | None:
    """The year 1263 and 16 June 1903, which is day 1263, are stored alike."""
    if number is None or number % 0.5 or not isinstance(cell.value, datetime.date):
        return None
    return Serial(_plain(number), cell.value.year, "d" in _shown(cell))


def _fill_merged(sheet: Sheet, merged: list[CellRange]) -> None:
    """A merged cell holds for each row and column that it covers, unless it is a title."""
    rows = dict(sheet.rows)
    width, last = max(map(len, rows.values()), default=0), max(rows, default=0)
    total = 0
    for area in sorted(merged, key=lambda area: area.min_row):
        top, left = area.min_row, area.min_col - 1
        first = rows.get(top, [])
        if not any(first[left : left + 1]) or (
            sum(map(bool, first)) == 1 and area.max_col > left + 1
        ):
            continue
        lines = range(top, min(area.max_row, last) + 1)
        columns = range(left, min(area.max_col, width))
        check_size(sheet.path, cells=(total := total + len(lines) * len(columns)))
        for line in filter(rows.__contains__, lines):
            rows[line] += [""] * (columns.stop - len(rows[line]))
            for n in columns:
                rows[line][n] = first[left]
                if (top, left) in sheet.serials:
                    sheet.serials[line, n] = sheet.serials[top, left]
            sheet.spanned.update((line, n) for n in columns[1:])
