"""A table's cells as text, whichever kind of file they came from."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tei_temporal.errors import TeiTemporalError

MAX_TABLE_BYTES = 200 * 2**20
MAX_CELLS = 20_000_000
UNCOMPUTED = "#UNCOMPUTED!"  # stands for a formula with no stored value

Rows = list[tuple[int, list[str]]]  # those that are not empty, each with its line number
Place = tuple[int, int]  # a line, and a column counted from 0

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))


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
    serials: dict[Place, Serial] = field(default_factory=dict)
    spanned: set[Place] = field(default_factory=set)  # filled from a merged cell to the left

    def at(self, line: int) -> str:
        """How a message about one of its lines begins."""
        sheet = f", sheet '{self.name}'" if self.name else ""
        return f"{self.path}{sheet}, line {line}"


def cell_text(text: str) -> str:
    """A cell as it was typed, without the spacing and quoting that spreadsheets add."""
    text = " ".join(text.translate(_INVISIBLE).rstrip("\0").split())
    return re.sub(r'^="(.*)"$', r"\1", text)  # how spreadsheets keep leading zeros


def check_size(path: Path, size: int = 0, cells: int = 0) -> None:
    """Refuse a table with too many bytes, once unpacked, or too many cells."""
    if size > MAX_TABLE_BYTES or cells > MAX_CELLS:
        limit = f"{MAX_CELLS:,} cells" if cells > MAX_CELLS else f"{MAX_TABLE_BYTES >> 20} MB"
        raise TeiTemporalError(f"{path} is over the limit of {limit}. Remove unneeded columns.")
