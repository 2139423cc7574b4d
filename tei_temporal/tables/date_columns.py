"""The date of each row of a table, from the columns that could give it."""

import functools
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from statistics import median

from tei_temporal.corpus.dates.text import UnreadableDate, Years, checked, read_date_text
from tei_temporal.corpus.documents import DateRange
from tei_temporal.errors import TeiTemporalError
from tei_temporal.tables.headings import (
    VAGUE_HEADINGS,
    YEAR_HEADINGS,
    Named,
    Role,
    Roles,
    Table,
    folded,
)

DATE_ROLES: tuple[Role, ...] = ("date", "not_before", "not_after")
_FAR = 300  # years; figures further than this from a table's other dates are something else
_NEARER = 100  # years by which one reading of a cell must beat the other
_SCIENTIFIC = re.compile(r"-?\d(?:[.,]\d+)?[eE]\+?0?\d")
_OTHER_ERA = re.compile(
    r"\((?:b ?c ?e?|v ?chr|av ?j-?c|a ?c|f ?kr|a ?h|a ?m|a ?u ?c|hi[jg]r[ai])\)$", re.IGNORECASE
)

CellDate = Years | str | None  # a string says why the date cannot be read
_CellDates = dict[int, dict[int, CellDate]]  # by column and line


@dataclass(frozen=True)
class Dates:
    """Each line's date, the columns that gave them, and what had to be inferred."""

    by_line: dict[int, CellDate]
    roles: Roles
    remarks: list[str]


def read_dates(table: Table, named: Named) -> Dates:
    """Raises where columns that the user did not choose between disagree."""
    read = functools.cache(_reading)
    readings = {
        n: {line: read(cells[n]) for line, cells in table.rows}
        for role in DATE_ROLES
        for n in table.roles[role]
    }
    remarks = list(_settle_serials(table, readings)) if table.sheet.serials else []
    # Beside real dates, "Aug 10" under "date" and people under "from" are metadata.
    dating = {
        n for n, by_line in readings.items() if any(isinstance(r, tuple) for r in by_line.values())
    }
    roles = {
        role: [
            n
            for n in table.roles[role]
            if n in dating or role in named or not dating or not _may_be_metadata(table, role, n)
        ]
        for role in DATE_ROLES
    }
    remarks += [
        f"'{table.headings[n]}' has no date that can be read, and was kept as metadata"
        for role in DATE_ROLES
        for n in table.roles[role]
        if n not in roles[role] and any(readings[n].values())
    ]
    _check_eras(table, [n for columns in roles.values() for n in columns])
    chosen = named.get("not_before") or named.get("not_after")
    columns = [(role, n) for role in DATE_ROLES for n in roles[role] if n in dating]
    for one, other in combinations(columns, 2):
        if one[0] == other[0] or (one[0] == "date" and not chosen):
            _check_agreement(table, roles, readings, one, other)
    if not chosen:
        _check_stand_ins(table, roles, readings, dating)
    lines = [line for line, _ in table.rows]
    cells = (map(_first_filled(readings, roles[role]).get, lines) for role in DATE_ROLES)
    by_line = dict(zip(lines, map(functools.cache(_date), *cells), strict=True))
    return Dates(by_line, roles, remarks)


def _may_be_metadata(table: Table, role: Role, column: int) -> bool:
    """Under 'not before', whatever is written is meant as a date."""
    return role == "date" or folded(table.headings[column]) in VAGUE_HEADINGS


def _check_stand_ins(table: Table, roles: Roles, readings: _CellDates, dating: set[int]) -> None:
    """Beside years that cannot be read, nothing shows whether 'from' and 'to' are pages."""
    if dating.intersection(roles["date"]):
        return
    years = [n for n in table.roles["date"] if folded(table.headings[n]) in YEAR_HEADINGS]
    for role in DATE_ROLES[1:]:
        for year, bound in product(years, roles[role]):
            for line, _ in table.rows if _may_be_metadata(table, role, bound) else ():
                if readings[year][line] and readings[bound][line]:
                    raise _disagreement(table, roles, ("date", year, line), (role, bound, line))


def _reading(text: str) -> CellDate:
    if _SCIENTIFIC.fullmatch(text):  # a spreadsheet saves the digits that the cell shows
        digits, _, power = text.lower().lstrip("-").partition("e")
        year = float(text.replace(",", "."))
        if len(digits[2:]) < int(power) or not year.is_integer():
            return f"'{text}' may have been rounded; format the cell as a whole number"
        text = str(int(year))
    try:
        return read_date_text(text) if text else None
    except UnreadableDate as error:
        return str(error)


def _first_filled(readings: _CellDates, columns: list[int]) -> dict[int, CellDate]:
    return {line: date for n in reversed(columns) for line, date in readings[n].items() if date}


def _date(single: CellDate, lower: CellDate, upper: CellDate) -> CellDate:
    """Two bounds win over a single date, and a single date over one bound."""
    if isinstance(lower, str) or isinstance(upper, str):
        return lower if isinstance(lower, str) else upper
    if single and not (lower and upper):
        return single
    first, last = lower and lower[0], upper and upper[1]
    try:
        return None if first is None and last is None else checked(first, last)
    except UnreadableDate as error:
        return str(error)


def _years(reading: CellDate) -> list[int]:
    return [year for year in reading if year is not None] if isinstance(reading, tuple) else []


def _check_eras(table: Table, columns: list[int]) -> None:
    """Under 'Year (BC)', 250 is not the year 250."""
    for n in columns:
        heading = table.headings[n]
        for line, cells in table.rows if _OTHER_ERA.search(heading.replace(".", "")) else ():
            if cells[n].isdigit():
                raise TeiTemporalError(
                    f"{table.sheet.at(line)}: {cells[n]} under '{heading}' would be read as a "
                    "year CE. Write years CE, or BCE with a minus, or name another column with "
                    "--column date=HEADING."
                )


def _check_agreement(
    table: Table,
    roles: Roles,
    readings: _CellDates,
    one: tuple[Role, int],
    other: tuple[Role, int],
) -> None:
    """Two columns must agree in each row, and where they share no row, lie in the same age."""
    ones, others = readings[one[1]], readings[other[1]]
    for line, _ in table.rows:
        first, second = ones[line], others[line]
        if isinstance(first, tuple) and isinstance(second, tuple):
            if one[0] != other[0]:  # the second is a bound
                second = (second[0], None) if other[0] == "not_before" else (None, second[1])
            if DateRange(*first).contradicts(DateRange(*second)):
                raise _disagreement(table, roles, (*one, line), (*other, line))
    dated = [
        {line: years[0] for line in side if (years := _years(side[line]))}
        for side in (ones, others)
    ]
    alone = [line for line in dated[1] if line not in dated[0]]
    # Pages under "from" are all lower than the years beside them, and so contradict none.
    lowest, highest = min(dated[0].values()), max(dated[0].values())
    if alone and not lowest - _FAR <= median(dated[1].values()) <= highest + _FAR:
        raise _disagreement(table, roles, (*one, next(iter(dated[0]))), (*other, alone[0]))


def _disagreement(table: Table, roles: Roles, *sides: tuple[Role, int, int]) -> TeiTemporalError:
    rows, here = dict(table.rows), sides[1][2]
    said, flags = [], []
    for role, column, line in sides:
        by_role = {role: column}
        if role != "date" and sides[0][0] == "date":
            by_role = {bound: roles[bound][0] for bound in DATE_ROLES[1:] if roles[bound]} | by_role
        cells = " and ".join(
            f"'{table.headings[n]}' has '{rows[line][n]}'" for n in by_role.values()
        )
        said.append(cells + ("" if line == here else f" in line {line}"))
        pairs = (f"{role}={table.headings[n]}" for role, n in by_role.items())
        flags.append(" ".join(f"--column {_quoted(pair)}" for pair in pairs))
    return TeiTemporalError(
        f"{table.sheet.at(here)}: the columns that could give the date disagree: {said[0]}, but "
        f"{said[1]}. Correct the row, or choose with {flags[0]} or with {flags[1]}"
    )


def _quoted(argument: str) -> str:
    """In double quotes, which every shell knows, if it needs any."""
    return argument if shlex.quote(argument) == argument else f'"{argument}"'


def _settle_serials(table: Table, readings: _CellDates) -> Iterator[str]:
    """Read each column's small numbers that are formatted as dates as years, or as days."""
    sheet = table.sheet
    certain = {
        n: [y for line in by_line if (line, n) not in sheet.serials for y in _years(by_line[line])]
        for n, by_line in readings.items()
    }
    for n, by_line in readings.items():
        serials = {line: sheet.serials[line, n] for line in by_line if (line, n) in sheet.serials}
        if not serials:
            continue
        # Bounds might be pages, so they are no evidence for another column.
        evidence = certain[n] or [y for column in table.roles["date"] for y in certain[column]]
        numbers = [float(serial.number) for serial in serials.values()]
        as_years = _distance(numbers, evidence)
        as_days = _distance([serial.year_as_date for serial in serials.values()], evidence)
        days_fit = as_days <= as_years - _NEARER and (as_days <= _NEARER or as_years > 2 * _FAR)
        # Under the heading "year", nobody means a cell to show a day.
        headed = folded(table.headings[n]) in YEAR_HEADINGS
        misformatted = headed and all(serial.shows_day for serial in serials.values())
        line, first = next(iter(serials.items()))
        if as_years <= min(_FAR, as_days - _NEARER) if evidence else misformatted:
            by_line.update({line: _reading(serial.number) for line, serial in serials.items()})
            taken = f"years, such as {first.number}"
        elif evidence and days_fit and not misformatted:
            by_line.update({line: _reading(str(s.year_as_date)) for line, s in serials.items()})
            taken = f"days, such as one in {first.year_as_date}"
        else:
            raise TeiTemporalError(
                f"{sheet.at(line)}: the cell under '{table.headings[n]}' is formatted as a date, "
                f"and may be the year {first.number} or a day in {first.year_as_date}, which "
                "spreadsheets store alike. For years, format the column as numbers. For days, "
                "save the sheet as CSV with years of four digits."
            )
        yield (
            f"cells under '{table.headings[n]}' that are formatted as dates could be years or "
            f"days, and were read as {taken} in line {line}"
        )


def _distance(years: list[float], others: list[int]) -> float:
    """How far the furthest of these years lies outside the span of the others."""
    if not others:
        return float("inf")
    return max(min(others) - min(years), max(years) - max(others), 0)
