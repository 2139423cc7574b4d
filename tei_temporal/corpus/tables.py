"""The cells of a CSV or Excel file, as text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tei_temporal.errors import TeiTemporalError

MAX_TABLE_BYTES = 200 * 2**20
Rows = list[tuple[int, list[str]]]  # each with its line number


def readings_of(path: Path, encoding: str) -> Iterator[Rows]:
    """The ways to read the table: one for each sheet, or for each separator."""
    suffix = path.suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise TeiTemporalError(f"{path}: {suffix} cannot be read. Save the table as .xlsx or CSV.")
    try:
        _check_size(path, path.stat().st_size)
        yield from _sheets(path) if suffix in (".xlsx", ".xlsm") else _separated(path, encoding)
    except OSError as error:
        raise TeiTemporalError(f"Cannot open the catalogue {path}: {error.strerror}.") from None


def _check_size(path: Path, size: int) -> None:
    if size > MAX_TABLE_BYTES:
        raise TeiTemporalError(
            f"{path} is over the limit of {MAX_TABLE_BYTES >> 20} MB. Remove unneeded columns."
        )


def _separated(path: Path, encoding: str) -> Iterator[Rows]:
    """The rows under each usual separator in turn."""
    try:
        text = path.read_bytes().decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise TeiTemporalError(
            f"There is no encoding '{encoding}'. Try cp1252, mac-roman or utf-16."
        ) from None
    except UnicodeError as error:
        start = getattr(error, "start", 0)
        line = path.read_bytes().count(b"\n", 0, start) + 1
        raise TeiTemporalError(
            f"{path}, line {line}: the table is not in {encoding}. Save it as 'CSV UTF-8', or name "
            "its encoding with --catalogue-encoding (cp1252 from Windows, mac-roman, utf-16)."
        ) from None
    lines = len(io.StringIO(text, newline="").readlines())
    for separator in ",;\t|":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        rows: Rows = []
        line = 1
        try:
            for cells in reader:
                # An unclosed quote swallows every later row without a word.
                if (
                    cells
                    and separator in cells[-1]
                    and reader.line_num == lines > line
                    and text.count('"') % 2
                ):
                    raise csv.Error("a quotation mark is opened and never closed")
                rows.append((line, [_text(cell) for cell in cells]))
                line = reader.line_num + 1
        except csv.Error as error:
            raise TeiTemporalError(f"{path}, line {line}: {error}. Check its quotes.") from None
        yield rows


def _sheets(path: Path) -> Iterator[Rows]:
    """The rows of each worksheet, with the stored values of formulas."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            book = openpyxl.load_workbook(
                io.BytesIO(path.read_bytes()), read_only=True, data_only=True
            )
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs state them wrongly
                rows = sheet.iter_rows(values_only=True)
                yield [(line, [_text(cell) for cell in row]) for line, row in enumerate(rows, 1)]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise TeiTemporalError(
            f"{path} is not a readable Excel workbook ({error}). Save it again as .xlsx or CSV."
        ) from None


def _text(cell: object) -> str:
    """A cell as it was typed, without what spreadsheets add: '.0', a time of day, quoting."""
    if isinstance(cell, datetime.datetime):
        return cell.date().isoformat()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = "" if cell is None else " ".join(str(cell).replace("\u200b", "").split())
    return re.sub(r'^="(.*)"$', r"\1", text)  # how spreadsheets keep leading zeros
