"""A table's cells as text, whichever kind of file they came from."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tei_temporal.errors import TeiTemporalError

MAX_TABLE_BYTES = 200 * 2**20
MAX_CELLS = 10_000_000
MAX_ROWS = 500_000
MAX_TEXT = 10_000_000  # characters, in a cell or a text
PADDING = ("\u200b", "\ufeff", "\0", '="', "_x000")  # else `cell_text` only strips spaces
UNCOMPUTED = "#UNCOMPUTED!"  # stands for a formula with no stored value
# A workbook's escapes for tabs and line breaks, which converters leave in a CSV file.
_ESCAPED_SPACE = re.compile("_x000([9A-D])_")

Rows = list[tuple[int, list[str]]]  # those that are not empty, each with its line number
CellAddress = tuple[int, int]  # a line, and a column counted from 0


@dataclass(frozen=True)
class Serial:
    """The number in a cell that is formatted as a date, where that number could be a year."""

    number: str
    year_as_date: int
    shows_day: bool


@dataclass(frozen=True)
class Sheet:
    """A worksheet, or a CSV file, which has no name."""

    path: Path
    rows: Rows
    name: str = ""
    hidden: bool = False
    serials: dict[CellAddress, Serial] = field(default_factory=dict)
    spanned: set[CellAddress] = field(default_factory=set)  # filled from a merged cell to the left

    def at(self, line: int) -> str:
        """How a message about one of its lines begins."""
        sheet = f", sheet '{self.name}'" if self.name else ""
        return f"{self.path}{sheet}, line {line}"


def cell_text(text: str) -> str:
    """A cell as it was typed, without the padding and quoting that spreadsheets add."""
    if "_x000" in text:
        text = _ESCAPED_SPACE.sub(lambda escape: chr(int(escape[1], 16)), text)
    text = text.replace("\u200b", "").replace("\ufeff", "").rstrip("\0").strip()
    is_formula = text.startswith('="') and text.endswith('"')  # to keep leading zeros
    return text[2:-1].strip() if is_formula else text


def one_line(cell: str) -> str:
    """With single spaces. Only a column of texts keeps its line breaks."""
    return " ".join(cell.split())


def check_size(path: Path, size: int = 0, cells: int = 0, rows: int = 0) -> None:
    """Refuse a table with too many bytes, once unpacked, or too many cells or rows."""
    if size > MAX_TABLE_BYTES:
        limit = f"{MAX_TABLE_BYTES >> 20} MB"
    elif cells > MAX_CELLS:
        limit = f"{MAX_CELLS:,} cells"
    elif rows > MAX_ROWS:
        limit = f"{MAX_ROWS:,} rows"
    else:
        return
    raise TeiTemporalError(f"{path} is over the limit of {limit}. Remove unneeded rows or columns.")
