"""The reader of plain text: a file is a document."""

import re
from collections.abc import Iterator

from tei_temporal.phrases import printable
from tei_temporal.readers import FileError, Reader, SourceFile, Text, hookimpl
from tei_temporal.readers.contract import START_BYTES
from tei_temporal.readers.delimited import has_columns

_MARKUP = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|!DOCTYPE|!--|\w[^>]*xmlns|\w[^>]*>.*</)", re.S
)
_SAVE = "Save it as UTF-8, which Notepad and TextEdit offer under 'Encoding'."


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
