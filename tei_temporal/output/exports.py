"""All estimates as a table to publish: an Excel workbook, or a TEI document."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from tei_temporal.output import wording
from tei_temporal.output.methods import methods
from tei_temporal.phrases import chance_label, odds_label, xml_safe
from tei_temporal.results import DocumentResult, Results
from tei_temporal.results.flags import doubted_odds
from tei_temporal.results.intervals import LEVELS, interval_of
from tei_temporal.results.rows import YEARS, Cell, rows
from tei_temporal.templates import render

_BCE = '0;0" BCE"'  # so a year stays a number, to sort and to count with
_WIDTHS = {"id": 24, "title": 40, "shelf_mark": 30, "open_end": 16, "flags": 24, "footnote": 120}

_HEADINGS = (
    *("Document", "Title", "Shelf mark", "Editor's date", "Accepted date"),
    *("From all that is known", "Estimate"),
    *(f"{level} % interval" for level in LEVELS),
    *(f"Chance that it is {side} than all dated texts" for side in ("earlier", "later")),
    *("Flags", "Odds that the date is a slip", "Footnote"),
)


# All estimates as an Excel workbook.


def workbook(
    results: Results, documents: Sequence[DocumentResult], footnotes: Mapping[str, str]
) -> bytes:
    """One sheet, with a row for each of the documents. The same results give the same bytes."""
    table = [
        _without_year_0(row | _opened(document)) | {"footnote": footnotes[document.id]}
        for document, row in zip(documents, rows(documents), strict=True)
    ]
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Estimates")
    headings = list(table[0])
    for number, name in enumerate(headings, 1):
        width = _WIDTHS.get(name, max(len(name) + 4, 11))
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headings))}{len(table) + 1}"
    first = [_cell(sheet, name) for name in headings]
    for cell in first:
        cell.font = Font(bold=True)
    sheet.append(first)
    for row in table:
        sheet.append([_cell(sheet, value) for value in row.values()])
    book.properties.creator = f"tei-temporal {results.versions['tei-temporal']}"
    return _saved(book)


def _opened(document: DocumentResult) -> dict[str, Cell]:
    """A table for print leaves out the years that an open-ended estimate does not claim."""
    estimate, open_end = document.estimate, document.open_end
    cells: dict[str, Cell] = {}
    if estimate and open_end:
        cells |= {"estimate": None, "open_end": str(interval_of(estimate, open_end))}
        for level in LEVELS:
            ends = interval_of(estimate, open_end, level).ends
            cells[f"lower_{level}"], cells[f"upper_{level}"] = ends
    if document.bounded:
        first, last = wording.bounded(document).ends
        cells["bounded_estimate"] = first if first == last else None
        ends = wording.bounded(document, "80").ends
        cells["bounded_lower_80"], cells["bounded_upper_80"] = ends
    return cells


def _without_year_0(row: dict[str, Cell]) -> dict[str, Cell]:
    """As in the footnote: a range that ends with 0 ends in 1 BCE, and any other 0 is 1 CE."""
    ends = ("upper", "_after", "_to")
    return row | {
        name: -1 if any(end in name for end in ends) else 1 for name in YEARS if row[name] == 0
    }


def _cell(sheet: Any, value: Cell) -> Any:
    if isinstance(value, str) and value:
        cell = WriteOnlyCell(sheet, xml_safe(value))
        cell.data_type = "s"  # openpyxl takes "=…" for a formula, and "#N/A" for an error
        if value.lstrip().startswith(tuple("=+-@")):
            cell.quotePrefix = True  # and it stays text when the cell is edited
        return cell
    if isinstance(value, int) and value < 0:
        cell = WriteOnlyCell(sheet, value)
        cell.number_format = _BCE
        return cell
    return None if value == "" else value


def _saved(book: Workbook) -> bytes:
    """Without the time of day, which both openpyxl and the ZIP format would record."""
    draft, final = io.BytesIO(), io.BytesIO()
    book.properties.created = book.properties.modified = datetime(*zipfile.ZipInfo().date_time)
    with zipfile.ZipFile(draft, "w") as parts:
        ExcelWriter(book, parts).save()
    with zipfile.ZipFile(draft) as parts, zipfile.ZipFile(final, "w") as archive:
        for name in parts.namelist():
            archive.writestr(zipfile.ZipInfo(name), parts.read(name), zipfile.ZIP_DEFLATED)
    return final.getvalue()


# All estimates as a TEI document. Its years are words, so none can be taken for a date.


def tei_table(
    results: Results, documents: Sequence[DocumentResult], footnotes: Mapping[str, str]
) -> bytes:
    """A row for each of the documents, and the methods of the results in the header."""
    cells = [_cells(document, footnotes[document.id]) for document in documents]
    return render("table.xml", methods=methods(results), rows=[_HEADINGS, *cells]).encode()


def _cells(d: DocumentResult, footnote: str) -> list[str]:
    years = [
        str(interval_of(d.estimate, d.open_end, level)) if d.estimate else ""
        for level in (None, *LEVELS)
    ]
    dates = [str(date or "") for date in (d.date, d.accepted)]
    beyond, odds = d.estimate.beyond if d.estimate else None, doubted_odds(d)
    chances = map(chance_label, (beyond.earlier, beyond.later)) if beyond else ("", "")
    doubts = ", ".join(d.flags), odds_label(odds) if odds else ""
    known = wording.bounded_label(d) if d.bounded else ""
    return [d.id, d.title, d.shelf_mark, *dates, known, *years, *chances, *doubts, footnote]
