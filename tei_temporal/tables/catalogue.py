"""The editor's table of dates and other facts, read into rows; and which of its columns stay."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Struct

from tei_temporal.corpus.documents import CATALOGUE_ROW, DateRange, Edition
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, printable, some
from tei_temporal.settings import Column, Settings
from tei_temporal.tables.copy_columns import (
    copy_columns,
    is_about_originals,
    overlooked_copies,
    read_copies,
)
from tei_temporal.tables.date_columns import read_dates
from tei_temporal.tables.headings import (
    CONTENTS,
    FACT_HEADINGS,
    FIELD_HEADINGS,
    Key,
    Named,
    Role,
    Roles,
    Table,
    field_key,
    read_tables,
    tables_in,
)
from tei_temporal.tables.sheets import UNCOMPUTED, Sheet

_BLANK = {"", "-", "–", "—", "n/a", "na", "null", "none"}
_UNKNOWN = {"?", "unknown"}  # blank too, except in a copy column
# A lookup that found nothing, and any other error of a formula, in spreadsheets' languages.
_NOT_FOUND = re.compile(r"#(?:n/[abd]|nv|i/t|saknas!|puuttuu!)", re.IGNORECASE)
_ERROR = re.compile(r"#[¡¿]?[^\W\d][\w/.]{1,20}[!?]|Err: ?\d{3}|#{3,}")


@dataclass(frozen=True)
class Layout:
    """How one sheet was read. Its rows share this."""

    sheet: str  # empty for a CSV file
    columns: str  # a phrase that gives the headings used for texts, dates, language and copies
    remarks: tuple[str, ...]  # on values that were inferred or left out
    passed_over: tuple[str, ...]  # the workbook's sheets that were not read


class Row(Struct, frozen=True):
    """What the catalogue says of one document. `names` are those it may go by, best first."""

    line: int
    names: dict[str, str]  # by heading; empty where the cell is
    date: DateRange | None
    date_fault: str | None
    language: str
    marked_copy: bool | None  # None if the row does not say
    metadata: dict[str, str]
    layout: Layout
    place: str  # the line, and the sheet if several were read
    text: str = ""  # only in a table of texts
    date_words: tuple[str, ...] = ()  # as they were typed, if they are more than a year

    @property
    def keys(self) -> tuple[str, ...]:
        """The names that are filled in."""
        return tuple(filter(None, self.names.values()))

    @property
    def copy(self) -> bool:
        """Whether it is marked as a copy, or as uncertain."""
        return bool(self.marked_copy)


def read_catalogue(path: Path, settings: Settings) -> list[Row]:
    """The rows of every visible sheet, under headings that may have titles above them."""
    sheets = read_rows(path, settings.catalogue_encoding, settings.columns, "file")
    return [row for rows in sheets for row in rows]


def read_rows(
    path: Path, encoding: str, columns: Mapping[Column, str], key: Key, part: Sheet | None = None
) -> list[list[Row]]:
    """The rows of each sheet that has any, of a catalogue or a table of texts, or of a `part`."""
    named: dict[Role, str] = {role: columns[role] for role in columns}
    if key == "file":
        named["text"] = ""  # in a catalogue, such a column is a summary
    tables, passed = (
        tables_in(path, [part], named, key) if part else read_tables(path, encoding, named, key)
    )
    return list(filter(None, (_rows(t, named, passed, len(tables) > 1) for t in tables)))


def layout_notices(path: Path, layout: Layout, names: str, *remarks: str) -> Iterator[Notice]:
    """Which columns of one sheet were used, and what was inferred from their values."""
    where = printable(path.name) + (f", sheet '{layout.sheet}'" if layout.sheet else "")
    passed = f" Sheets not read: {some(layout.passed_over, 10)}." if layout.passed_over else ""
    yield Notice(
        "catalogue-columns",
        f"{where}: took {names}{layout.columns}. Choose other columns with --column "
        f"ROLE=HEADING.{passed}",
    )
    for remark in (*layout.remarks, *remarks):
        yield Notice("catalogue-value", f"{where}: {remark}.")


def _rows(table: Table, named: Named, passed: list[str], one_of_several: bool) -> list[Row]:
    """An unreadable date is kept as the row's fault, and stops nothing."""
    table, remarks = _without_blanks(table)
    dates = read_dates(table, named)
    roles = table.roles | dates.roles
    roles["copy"] = copy_columns(table, "copy" in named)
    copies = read_copies(table, roles["copy"])
    used = {n for role, columns in roles.items() for n in columns[: 1 if role == "date" else None]}
    remarks += dates.remarks
    if not roles["copy"] and "copy" not in named:
        remarks += overlooked_copies(table, used)
    layout = Layout(table.sheet.name, _described(table, roles), (*remarks,), (*passed,))
    others = {n: h.casefold() for n, h in enumerate(table.headings) if h and n not in used}
    names = [(table.headings[n], n) for n in roles["file"]]
    sheet = f" of sheet '{table.sheet.name}'" if one_of_several else ""
    languages, texts = roles["language"], roles["text"]
    typed = table.roles["date"]
    rows = []
    for line, cells in table.rows:
        date, place = dates.by_line[line], f"{line}{sheet}"
        rows.append(
            Row(
                line=line,
                names={heading: cells[n] for heading, n in names},
                date=DateRange(*date, CATALOGUE_ROW + place) if isinstance(date, tuple) else None,
                date_fault=date if isinstance(date, str) else None,
                language=next(filter(None, map(cells.__getitem__, languages)), ""),
                marked_copy=copies.get(line),
                metadata={name: cells[n] for n, name in others.items() if cells[n]},
                layout=layout,
                place=place,
                text=cells[texts[0]] if texts else "",
                date_words=tuple(cells[n] for n in typed if cells[n] and not cells[n].isdigit()),
            )
        )
    return rows


def _without_blanks(table: Table) -> tuple[Table, list[str]]:
    """Cells that say nothing are emptied. A broken formula in a column that matters is refused."""
    needed = {n for columns in table.roles.values() for n in columns}
    # Most rows have no such cell, and a long table is quicker to sift by its distinct values.
    distinct = set(chain.from_iterable(cells for _, cells in table.rows)) - {""}
    words = _BLANK | _UNKNOWN
    suspect = {c for c in distinct if c.startswith(("#", "Err")) or c[:10].casefold() in words}
    if not suspect:
        return table, []
    rows, errors = [], []
    for line, cells in table.rows:
        if suspect.isdisjoint(cells):
            rows.append((line, cells))
            continue
        values = []
        for n, cell in enumerate(cells):
            not_found = _NOT_FOUND.fullmatch(cell)
            if not_found or _ERROR.fullmatch(cell):
                what = (
                    "a formula with no stored value" if cell == UNCOMPUTED else f"the error {cell}"
                )
                if n in needed and not not_found:
                    raise TeiTemporalError(
                        f"{table.sheet.at(line)}: the cell under '{table.headings[n]}' has {what}. "
                        "Open the table in a spreadsheet, see that the cell shows its value, and "
                        "save it."
                    )
                errors.append(f"{what} under '{table.headings[n]}' in line {line}")
                cell = ""
            word = cell[:10].casefold()
            blank = word in _BLANK or (word in _UNKNOWN and n not in table.roles["copy"])
            values.append("" if blank else cell)
        if any(values):
            rows.append((line, values))
    remarks = [f"{count(len(errors), 'cell')} taken as empty: {some(errors, 3)}"] if errors else []
    return replace(table, rows=rows), remarks


def _described(table: Table, roles: Roles) -> str:
    """The headings of each role, to follow the column of names in a sentence."""

    def heading(n: int) -> str:
        opposite = n in roles["copy"] and is_about_originals(table.headings[n])
        return f"'{table.headings[n]}'" + (" (a no marks a copy)" if opposite else "")

    return "".join(
        f", {role} from {' or '.join(map(heading, roles[role]))}"
        for role in CONTENTS
        if roles[role]
    )


# The fields that stay out of the results: a table's spare column may hold a private remark.


def without_spare_fields(
    edition: Edition, settings: Settings, suggested: Iterable[str] = ()
) -> tuple[Edition, set[str]]:
    """The edition with the usual fields and those that the settings name; and the others' names.

    A field that is `suggested` by a model stays too, since the report compares the two values.
    """
    named = [
        *settings.fields,
        *settings.attribute,
        *settings.date_by,
        *settings.metadata,
        *suggested,
    ]
    wanted = {*FIELD_HEADINGS, *map(field_key, named)}
    fields = {field for document in edition.documents for field in document.metadata}
    spare = {field for field in fields if field_key(field) not in wanted}
    if not spare:
        return edition, spare
    documents = [
        msgspec.structs.replace(
            d, metadata={name: cell for name, cell in d.metadata.items() if name not in spare}
        )
        for d in edition.documents
    ]
    unused = {field for field in spare if field_key(field) not in FACT_HEADINGS}
    return msgspec.structs.replace(edition, documents=documents), unused


def spare_field_notices(spare: Iterable[str]) -> list[Notice]:
    """For the user alone. No results store it, since even a heading may tell too much."""
    names = sorted(spare)
    if not names:
        return []
    listed = some([f"'{name}'" for name in names], 40)
    message = (
        f"The results leave out {count(len(names), 'column')} that the program has no use for: "
        f"{listed}. To store and show one, add --field HEADING, or list it under `fields` in "
        "tei-temporal.toml."
    )
    return [Notice("fields-left-out", message)]
