"""Telling a table that was saved as `.txt` from a text."""

import csv
import io
from collections.abc import Iterator
from itertools import islice, pairwise

from tei_temporal.corpus.headings import Named, roles_of

_TOP_ROWS = 10  # a title may stand above the headings
_LONGEST_HEADING = 60


def has_headings(start: bytes, named: Named) -> bool:
    """Whether a file begins as a catalogue or a table of texts does."""
    for separator in "\t;,|":
        # Prose has commas too, and "id" is a Latin word, so there one heading is not enough.
        least = 1 if separator == "\t" else 2
        rows = list(islice(_rows(start, separator), _TOP_ROWS))
        for cells, below in pairwise(rows * 2 if len(rows) == 1 else rows):  # headings alone
            if len(cells) > 1 and len(below) > 1:
                headings = [cell.strip() * (len(cell) <= _LONGEST_HEADING) for cell in cells]
                roles = {role for role, columns in roles_of(headings, named).items() if columns}
                if roles & {"text", "file"} and len(roles) >= least:
                    return True
    return False


def has_columns(start: bytes) -> bool:
    """Whether tabs divide nearly all its lines. Those that only indent a line do not count."""
    divided = [sum(map(bool, cells)) > 1 for cells in _rows(start, "\t")]
    return sum(divided) >= max(2, 0.75 * len(divided))


def _rows(start: bytes, separator: str) -> Iterator[list[str]]:
    # Without zero bytes, the headings of Excel's "Unicode Text" can be read too.
    text = start.replace(b"\0", b"").decode("utf-8-sig", "ignore")
    lines = io.StringIO(text if separator in text else "", newline="")
    return filter(any, csv.reader(lines, delimiter=separator, skipinitialspace=True))
