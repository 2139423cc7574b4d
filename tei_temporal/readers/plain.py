"""The reader of plain text: a file is a document."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from tei_temporal.phrases import printable
from tei_temporal.readers import FileError, Reader, SourceFile, Text, hookimpl
from tei_temporal.readers.contract import START_BYTES
from tei_temporal.tables.headings import Named, roles_of

_TOP_ROWS = 10  # a title may stand above the headings
_LONGEST_HEADING = 60


_MARKUP = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|!DOCTYPE|!--|\w[^>]*xmlns|\w[^>]*>.*</)", re.S
)
_SAVE = "Save it as UTF-8, which Notepad and TextEdit offer under 'Encoding'."


# Telling a table that was saved as `.txt` from a text.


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


# The reader.


class PlainText(Reader):
    """`.txt` files in UTF-8. Their dates come from a catalogue."""

    name = "text"
    suffixes = (".txt",)

    def claims(self, start: bytes) -> bool:
        """XML under this suffix is left alone, or its tags would be learnt as spelling."""
        return not _MARKUP.match(start)

    def read(self, file: SourceFile) -> Iterator[Text]:
        """The whole file."""
        data = file.path.read_bytes()
        if data.startswith((b"{\\rtf", b"%PDF-")):
            raise FileError("it is RTF or PDF, in spite of its name. Save it as plain text.")
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise FileError(f"the text is not in UTF-8. {_SAVE}", line) from None
        if "\0" in text.rstrip("\0"):
            raise FileError(f"it has zero bytes, which plain text has not. {_SAVE}")
        if has_columns(data[:START_BYTES]):
            file.warn(
                "catalogue-columns",
                f"{printable(file.path.name)} has columns, but no heading such as 'text' or "
                "'file', so all of it was read as one text. If it is a table, head its columns, "
                "or name one with --column text=HEADING.",
            )
        yield Text(text)


@hookimpl
def tei_temporal_readers() -> list[Reader]:
    """Announces it."""
    return [PlainText()]
