"""The editor's table of dates and other facts, read into rows."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tei_temporal.corpus.date_text import UnreadableDate, checked, read_date_text
from tei_temporal.corpus.documents import CATALOGUE_ROW, DateRange
from tei_temporal.corpus.tables import Rows, readings_of
from tei_temporal.errors import TeiTemporalError
from tei_temporal.phrases import suggest
from tei_temporal.settings import Column, Settings

# Headings, folded, best first.
_HEADINGS: dict[Column, str] = {
    "file": "file filename path datei dateiname fil filnavn fichier xmlid id document doc "
    "shelfmark signatur signature cote idno identifier",
    "date": "year jahr ar aar annee anno date datum dato dating datierung origdate when",
    "not_before": "notbefore from yearfrom datefrom earliest start startyear von terminuspostquem",
    "not_after": "notafter to yearto dateto latest end endyear bis terminusantequem",
    "language": "language lang sprache sprog sprak langue lingua textlang",
    "copy": "copy iscopy kopie kopi abschrift copie uncertain unsicher",
}
_NO = {"no", "n", "false", "falsch", "faux", "0", "nein", "nej", "non", "original", "orig"}
_BLANK = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "null", "none", "unknown"}
_HEADING_SEARCH = 50  # rows


@dataclass(frozen=True)
class Row:
    """What the catalogue says of one document. `keys` are the names it may go by, best first."""

    line: int
    keys: tuple[str, ...]
    date: DateRange | None
    date_fault: str | None
    language: str
    copy: bool
    metadata: dict[str, str]


def read_catalogue(path: Path, settings: Settings) -> list[Row]:
    """The rows under the heading row, which may have titles or empty rows above it."""
    found = []
    widest: list[str] = []
    for rows in readings_of(path, settings.catalogue_encoding):
        filled = [(line, cells) for line, cells in rows if any(cells)]
        for place, (_, cells) in enumerate(filled[:_HEADING_SEARCH]):
            widest = max(widest, cells, key=lambda row: sum(map(bool, row)))
            roles = _roles(cells, settings.columns)
            if roles["file"] and sum(map(bool, cells)) > 1:
                found.append((sum(map(bool, roles.values())), filled[place:], roles))
    if not found:
        _check_named(path, widest, settings.columns)
        raise TeiTemporalError(
            f"{path}: no column says which document a row is about. Head it 'file', 'id' or "
            f"'shelfmark', or name it with --column file=HEADING. The headings seem to be: "
            f"{', '.join(widest[:20]) or '(the table is empty)'}."
        )
    _, rows, roles = max(found, key=lambda candidate: candidate[0])
    headings = rows[0][1]
    _check_named(path, headings, settings.columns)
    _check_shape(path, rows, roles)
    return [_row(line, cells, headings, roles) for line, cells in rows[1:] if cells != headings]


def _folded(heading: str) -> str:
    """Lower-case letters and digits alone, without accents or a closing remark in brackets."""
    bare = re.sub(r"\(.*\)$", "", heading) or heading  # "Year (CE)"
    return "".join(c for c in unicodedata.normalize("NFKD", bare).casefold() if c.isalnum())


def _roles(cells: list[str], named: dict[Column, str]) -> dict[Column, list[int]]:
    """If these cells are the headings: the columns that fill each role, best first."""
    folded = [_folded(cell) for cell in cells]
    taken = {_folded(heading) for heading in named.values()}
    roles = {}
    for role, usual in _HEADINGS.items():
        names = (
            [_folded(named[role])]
            if role in named
            else [n for n in usual.split() if n not in taken]
        )
        roles[role] = [n for name in names for n, cell in enumerate(folded) if cell == name]
    # In a list of letters, "from" and "to" are people.
    if "date" in named or (roles["date"] and {"from", "to"} <= set(folded)):
        for bound in ("not_before", "not_after"):
            if bound not in named:
                roles[bound] = [
                    n
                    for n in roles[bound]
                    if "date" not in named and folded[n] not in ("from", "to")
                ]
    return roles


def _check_named(path: Path, headings: list[str], named: dict[Column, str]) -> None:
    """Refuse a --column whose heading the table lacks."""
    for role, heading in named.items():
        if _folded(heading) not in map(_folded, headings):
            advice = suggest(heading, filter(None, headings))
            raise TeiTemporalError(f"{path} has no column '{heading}' (named for {role}). {advice}")


def _check_shape(path: Path, rows: Rows, roles: dict[Column, list[int]]) -> None:
    """Refuse a role's heading that occurs twice, and a CSV row longer than the headings."""
    top, headings = rows[0]
    for columns in roles.values():
        if len({_folded(headings[n]) for n in columns}) < len(columns):
            raise TeiTemporalError(
                f"{path}, line {top}: two columns are headed '{headings[columns[0]]}'. Rename one."
            )
    for line, cells in rows if path.suffix.lower() not in (".xlsx", ".xlsm") else []:
        if any(cells[len(headings) :]):
            raise TeiTemporalError(
                f"{path}, line {line}: the row has more cells than there are headings, so its "
                "values may be shifted. Put quotes around a value that holds the separator."
            )


def _row(line: int, cells: list[str], headings: list[str], roles: dict[Column, list[int]]) -> Row:
    """An unreadable date is kept as the row's fault, and stops nothing."""
    values = ["" if cell.casefold() in _BLANK else cell for cell in cells]
    values += [""] * (len(headings) - len(values))
    given = {role: [values[n] for n in columns if values[n]] for role, columns in roles.items()}
    date = fault = None
    try:
        date = _date(given, line)
    except UnreadableDate as error:
        fault = str(error)
    used = {
        n for role, columns in roles.items() for n in (columns[:1] if role == "date" else columns)
    }
    return Row(
        line=line,
        keys=tuple(given["file"]),
        date=date,
        date_fault=fault,
        language=next(iter(given["language"]), ""),
        copy=any(_folded(value) not in _NO for value in given["copy"]),
        metadata={
            heading.casefold(): values[n]
            for n, heading in enumerate(headings)
            if heading and values[n] and n not in used
        },
    )


def _date(given: dict[Column, list[str]], line: int) -> DateRange | None:
    """Two bounds win over a single date, and a single date over one bound."""
    roles: tuple[Column, ...] = ("not_before", "not_after")
    lower, upper = (read_date_text(given[role][0]) if given[role] else None for role in roles)
    single = None if (lower and upper) or not given["date"] else read_date_text(given["date"][0])
    first, last = single or (lower and lower[0], upper and upper[1])
    if first is None and last is None:
        return None
    return DateRange(*checked(first, last), f"{CATALOGUE_ROW}{line}")
