"""The reader of plain text: a file is a document."""

import re
from collections.abc import Iterator

from tei_temporal.readers import FileError, Reader, SourceFile, Text, hookimpl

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
        try:
            text = file.path.read_bytes().decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise FileError(f"the text is not in UTF-8. {_SAVE}", line) from None
        if "\0" in text.rstrip("\0"):
            raise FileError(f"it has zero bytes, which plain text has not. {_SAVE}")
        yield Text(text)


@hookimpl
def tei_temporal_readers() -> list[Reader]:
    """Announces it."""
    return [PlainText()]
