"""The reader of tables with a row for each text. Their other columns are read as a catalogue's."""

import sys
from collections.abc import Iterator

from msgspec.structs import replace

from tei_temporal.phrases import count, printable, some
from tei_temporal.readers import Reader, SourceFile, Text, hookimpl
from tei_temporal.tables.catalogue import Row, layout_notices, read_rows
from tei_temporal.tables.files import TABLE_SUFFIXES
from tei_temporal.tables.headings import folded
from tei_temporal.tables.sheets import MAX_TABLE_BYTES, Sheet

_CELL_IN_EXCEL = 32_767  # characters; it cuts a longer text without a word
_TITLES = ("title", "titel", "tittel", "titre", "titolo", "título")


class TableOfTexts(Reader):
    """CSV, JSON, either of them gzipped, and Excel."""

    name = "table"
    suffixes = TABLE_SUFFIXES

    def __init__(self, part: Sheet | None = None) -> None:
        """With `part`, it reads those rows in place of the file, which may have any size."""
        self.part, self.max_bytes = part, sys.maxsize if part else MAX_TABLE_BYTES

    def read(self, file: SourceFile) -> Iterator[Text]:
        """The rows of every visible sheet that has a column of texts."""
        sheets = read_rows(file.path, file.encoding, file.columns, "text", self.part)
        for rows in sheets:
            # Beside an `id`, a `file` or a shelf mark often holds for several rows.
            heading = min(rows[0].names, key=lambda h: folded(h) not in ("id", "xmlid"), default="")
            ids = f"ids from '{heading}'" if heading else "the rows' numbers for ids"
            # It may have been named for another table, and a wrong one need raise no error.
            coded = [] if file.encoding == "utf-8" else [f"the encoding named is {file.encoding}"]
            file.notices.extend(layout_notices(file.path, rows[0].layout, ids, *coded))
            headings = {name for row in rows for name in row.metadata}
            title = next((name for name in _TITLES if name in headings), "")
            for row in rows:
                text = _text(row, heading, title)
                # A part does not know how many rows came before it.
                yield replace(text, id=f"line {row.line}") if self.part and not text.id else text
        if cut := [row.place for rows in sheets for row in rows if len(row.text) == _CELL_IN_EXCEL]:
            file.warn(
                "catalogue-value",
                f"{printable(file.path.name)}: a spreadsheet may have cut "
                f"{count(len(cut), 'text')} short at {_CELL_IN_EXCEL:,} characters, in line "
                f"{some(cut)}.",
            )


def _text(row: Row, id_heading: str, title_heading: str) -> Text:
    metadata = dict(row.metadata)
    title = metadata.pop(title_heading, "")
    return Text(
        row.text,
        id=row.names.get(id_heading, ""),
        title=title,
        language=row.language,
        date=(row.date.not_before, row.date.not_after) if row.date else None,
        date_fault=row.date_fault or "",
        copy=row.copy,
        metadata=metadata,
        names=row.keys,
        line=row.line,
        date_words=row.date_words,
    )


@hookimpl
def tei_temporal_readers() -> list[Reader]:
    """Announces it."""
    return [TableOfTexts()]
