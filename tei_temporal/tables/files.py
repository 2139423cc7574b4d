"""The cells of a CSV, JSON or Excel file, as text."""

import csv
import gzip
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, tee
from pathlib import Path

from tei_temporal.errors import TeiTemporalError
from tei_temporal.tables.records import json_sheet
from tei_temporal.tables.sheets import (
    MAX_TABLE_BYTES,
    MAX_TEXT,
    PADDING,
    Rows,
    Sheet,
    cell_text,
    check_size,
)

TOP_ROWS = 50  # the headings are among these
UNREADABLE_SUFFIXES = (".xls", ".xlsb", ".ods", ".numbers")
WORKBOOKS = (".xlsx", ".xlsm")
JSON_LINES = (".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz")
JSON_SUFFIXES = (".json", ".json.gz", *JSON_LINES)
TABLE_SUFFIXES = (
    *(".csv", ".tsv", ".csv.gz", ".tsv.gz"),
    *(*WORKBOOKS, *JSON_SUFFIXES, *UNREADABLE_SUFFIXES),
)
_SEPARATORS = ",;\t|"
_LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")


def read_sheets(path: Path, encoding: str, merit: Callable[[Rows], tuple[int, ...]]) -> list[Sheet]:
    """Every worksheet; or the CSV file, under the separator that gives its top rows most merit."""
    suffix = path.suffix.lower()
    if suffix in UNREADABLE_SUFFIXES:
        raise TeiTemporalError(f"{path}: {suffix} cannot be read. Save the table as .xlsx or CSV.")
    try:
        check_size(path, path.stat().st_size)
        if suffix in WORKBOOKS:
            from tei_temporal.tables.workbooks import worksheets  # openpyxl is slow to load

            return worksheets(path)
        text = _decoded(path, _unpacked(path), encoding)
    except OSError as error:
        raise TeiTemporalError(f"Cannot open the table {path}: {error.strerror}.") from None
    if path.name.lower().endswith(JSON_SUFFIXES):
        return [json_sheet(path, text, path.name.lower().endswith(JSON_LINES))]
    check_size(path, cells=max(map(text.count, "\r\n")))
    lines = _LINE.findall(text)  # StringIO would take four bytes for each character
    tidy = cell_text if any(sign in text for sign in PADDING) else str.strip
    del text
    check_size(path, cells=max(map(max(lines, key=len, default="").count, _SEPARATORS)))
    with long_cells():
        rows: Rows = []
        total = 0
        for row in csv_rows(lines, best_separator(lines, merit), tidy, path):
            check_size(path, cells=(total := total + len(row[1])), rows=len(rows))
            rows.append(row)
    return [Sheet(path, rows)]


@contextmanager
def long_cells() -> Iterator[None]:
    """A cell may hold a whole text."""
    usual_limit = csv.field_size_limit(MAX_TEXT)
    try:
        yield
    finally:
        csv.field_size_limit(usual_limit)


def best_separator(lines: list[str], merit: Callable[[Rows], tuple[int, ...]]) -> str:
    """The one that gives the top rows most merit."""
    return max(_SEPARATORS, key=lambda s: merit([*islice(csv_rows(lines, s, cell_text), TOP_ROWS)]))


def _unpacked(path: Path) -> bytes:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(MAX_TABLE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise TeiTemporalError(
            f"{path} cannot be unpacked ({error}). Pack it again with gzip, or name the CSV file."
        ) from None
    check_size(path, len(data))
    return data


def _decoded(path: Path, data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff").removesuffix("\x1a")
    except LookupError:
        raise TeiTemporalError(
            f"There is no encoding '{encoding}'. Try cp1252, mac-roman or utf-16."
        ) from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise TeiTemporalError(
            f"{path}, line {line}: the table is not in {encoding}. Save it as 'CSV UTF-8', or name "
            "its encoding with --catalogue-encoding (cp1252 from Windows, mac-roman, utf-16)."
        ) from None


def csv_rows(
    lines: Iterable[str], separator: str, tidy: Callable[[str], str], path: Path | None = None
) -> Iterator[tuple[int, list[str]]]:
    """Checked only if the `path` is given, since a wrong separator makes sound rows look broken."""
    lines, again = tee(lines)
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if len(row := [*islice(again, reader.line_num + 1 - line)]) > 1 and path:
                _check_quotes(path, line, row, separator)
            if any(cells) and any(texts := list(map(tidy, cells))):
                yield line, texts
            line = reader.line_num + 1
    except csv.Error:
        if path:
            raise TeiTemporalError(
                f"{path}, line {line}: a cell is over the limit of {MAX_TEXT:,} characters. Split "
                "it, or close the quotation mark that opens it."
            ) from None


def _check_quotes(path: Path, line: int, row: list[str], separator: str) -> None:
    """A quotation mark left open swallows the rows below, up to the next one, without a word."""
    unpadded = (re.sub('" +', '"', part) for part in row)
    try:
        list(csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise TeiTemporalError(
            f"{path}, line {line}: a quotation mark is opened and never closed. Close it, and "
            "double each quotation mark inside the value."
        ) from None
