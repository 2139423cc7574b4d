"""JSON and JSON Lines as a table: a record is a row, and its keys are the headings."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tei_temporal.errors import TeiTemporalError
from tei_temporal.tables.sheets import Sheet, cell_text, check_size

LIST_OF_RECORDS = re.compile(rb"(?:\xef\xbb\xbf)?\s*\[\s*\{")  # how such a file starts
_SHAPE = 'such as {"id": "1", "date": 1301, "text": "…"}'

Record = tuple[int, Mapping[str, Any]]  # with its line, or in a list with its number


def json_sheet(path: Path, text: str, by_line: bool) -> Sheet:
    """Of a record on each line; or else of a list of them, which may stand under one key."""
    if by_line:
        lines = enumerate(text.split("\n"), 1)  # a text may hold other kinds of line break
        return sheet_of(path, [record(path, n, line) for n, line in lines if line.strip()])
    value = _parsed(path, 1, text)
    if isinstance(value, dict):
        lists = [x for x in value.values() if isinstance(x, list) and x and isinstance(x[0], dict)]
        value = lists[0] if len(lists) == 1 else None if lists else [value]
    if not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        raise TeiTemporalError(f"{path} is not one list of records. Write each {_SHAPE}.")
    return sheet_of(path, list(enumerate(value, 1)))


def record(path: Path, line: int, text: str) -> Record:
    """One line of JSON Lines."""
    if not isinstance(value := _parsed(path, line, text), dict):
        raise TeiTemporalError(f"{path}, line {line}: this is no record. Write it {_SHAPE}.")
    return line, value


def sheet_of(path: Path, records: Sequence[Record]) -> Sheet:
    """The headings stand in line 0."""
    keys = list(dict.fromkeys(key for _, values in records for key in values))
    check_size(path, cells=len(keys) * len(records), rows=len(records))
    rows = [(line, [_cell(values.get(key)) for key in keys]) for line, values in records]
    return Sheet(path, [(0, list(map(_cell, keys))), *(row for row in rows if any(row[1]))])


def _parsed(path: Path, line: int, text: str) -> Any:
    try:  # numbers stay as they were written
        return json.loads(text, parse_float=str, parse_int=str, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        advice = " If it has a record on each line, end its name in .jsonl." * (
            error.msg == "Extra data" and error.lineno > 1
        )
        raise TeiTemporalError(
            f"{path}, line {line + error.lineno - 1}: this is not JSON ({error.msg}, at column "
            f"{error.colno}). Correct it there.{advice}"
        ) from None
    except RecursionError:
        raise TeiTemporalError(
            f"{path} is nested too deeply. Write each record {_SHAPE}."
        ) from None


def _cell(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "; ".join(value)
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value)
    # JSON can write half of a character, which no text can hold.
    return cell_text(text if text.isascii() else text.encode(errors="replace").decode())
