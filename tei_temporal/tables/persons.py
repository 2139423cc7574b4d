"""A table of persons, with their lives or terms of office."""

from collections.abc import Iterator
from pathlib import Path

from tei_temporal.corpus.dates.days import facts_in
from tei_temporal.corpus.dates.text import UnreadableDate, checked, read_date_text
from tei_temporal.corpus.facts import Ends, Life, Person
from tei_temporal.errors import TeiTemporalError
from tei_temporal.tables.files import TOP_ROWS, read_sheets
from tei_temporal.tables.headings import folded
from tei_temporal.tables.sheets import Rows, Sheet

_HEADINGS = {
    "name": "name person persname fullname navn namn nom nome nombre naam",
    "id": "id xmlid key ref",
    "birth": "birth born birthyear yearofbirth dateofbirth geboren geburt geburtsjahr geburtsdatum "
    "fodt født fodd naissance nascita nacimiento",
    "death": "death died deathyear yearofdeath dateofdeath gestorben tod todesjahr sterbejahr "
    "sterbedatum dod død mort deces morte muerte overleden",
    "from": "from notbefore start von van fra fran debut dal desde",
    "to": "to until notafter end bis tot til till fin al hasta",
    "floruit": "floruit fl term office amtszeit",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_YEARS = ("birth", "death", "from", "to", "floruit")


def read_persons(path: Path, encoding: str) -> list[Person]:
    """Those who have years. The pointer is the row's `id`."""
    sheets = read_sheets(path, encoding, lambda top: (len(_headings(top)[1]),))
    tables = [(sheet, *_headings(sheet.rows)) for sheet in sheets if not sheet.hidden]
    if not any(columns for *_, columns in tables):
        raise TeiTemporalError(
            f"{path}: a table of persons needs a column 'name' or 'id', and one of 'birth', "
            "'death', 'from' and 'to'. Correct its headings."
        )
    return [person for table in tables for person in _persons(*table)]


def _headings(rows: Rows) -> tuple[int, dict[str, int]]:
    """The place of the first row that will do, and the column of each role."""
    for place, (_, cells) in enumerate(rows[:TOP_ROWS]):
        roles = (_ROLES.get(folded(cell[:200])) for cell in cells)
        columns = {role: n for n, role in reversed([*enumerate(roles)]) if role}
        if columns.keys() & {"name", "id"} and columns.keys() & {*_YEARS}:
            return place, columns
    return len(rows), {}


def _persons(sheet: Sheet, top: int, columns: dict[str, int]) -> Iterator[Person]:
    for line, cells in sheet.rows[top + 1 :]:
        row = dict.fromkeys(_HEADINGS, "")
        row |= {role: cells[n] for role, n in columns.items() if n < len(cells)}
        try:
            if any((line, columns.get(role, -1)) in sheet.serials for role in _YEARS):
                raise UnreadableDate("a year is formatted as a date. Format it as a number")
            birth, death, start, end, term = (_ends(row[role]) for role in _YEARS)
            day = facts_in(row["death"]).day if death[0] == death[1] else None
            lives = (
                Life(*checked(birth[0], death[1]), died=(day.month, day.day) if day else None),
                Life(*checked(start[0], end[1]), is_term=True),
                Life.attested(*term),
            )
        except UnreadableDate as error:
            raise TeiTemporalError(f"{sheet.at(line)}: {error}.") from None
        if known := tuple(life for life in lives if life.first or life.last):
            yield Person("mentioned", row["name"], row["id"], known)


def _ends(cell: str) -> Ends:
    return read_date_text(cell) or (None, None)
