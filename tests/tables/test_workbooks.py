"""Catalogues in .xlsx."""

import zipfile
from datetime import date

import openpyxl
import pytest
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from support import tei, write

import tei_temporal as tt
from tei_temporal.tables import sheets, workbooks

EPOCHS = pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH], ids=["1900", "1904"])


@pytest.fixture
def book():
    return openpyxl.Workbook()


@pytest.fixture
def read(tmp_path, book):
    for name in "abc":
        write(tmp_path / f"e/{name}.xml", tei())

    def read(*replacements, **options):
        book.save(tmp_path / "saved.xlsx")
        path = tmp_path / "t.xlsx"
        with zipfile.ZipFile(tmp_path / "saved.xlsx") as old, zipfile.ZipFile(path, "w") as new:
            for name in old.namelist():
                data = old.read(name).replace(b"<v></v>", b"<v/>").replace(b"<v />", b"<v/>")
                for before, after in replacements:
                    data = data.replace(before, after)
                new.writestr(name, data)
        return tt.read(tmp_path / "e", catalogue=path, keep_short=True, **options)

    return read


def fill(sheet, *rows):
    for row in rows:
        sheet.append(row)
    return sheet


def years(edition):
    return [d.date and d.date.not_before for d in edition.documents]


def said(edition, kind):
    return " ".join(notice.message for notice in edition.notices if notice.kind == kind)


@EPOCHS
@pytest.mark.parametrize(("heading", "other"), [("date", 1301), ("year", None)])
def test_a_year_formatted_as_a_date(book, read, epoch, heading, other):
    book.epoch = epoch
    fill(book.active, ["file", heading], ["a", 1263], ["b", other])
    book.active["B2"].number_format = "dd.mm.yyyy"
    edition = read()
    assert years(edition) == [1263, other, None]
    assert "1263 in line 2" in said(edition, "catalogue-value")


@EPOCHS
def test_a_real_date_stays_one(book, read, epoch):
    book.epoch = epoch
    days = [date(1903, 6, 16), date(1905, 3, 20), date(1911, 1, 2)]
    fill(book.active, ["file", "date"], *zip("abc", days, strict=True))
    assert years(read()) == [1903, 1905, 1911]


def test_another_column_settles_a_date(book, read):
    fill(book.active, ["file", "year", "date"], ["a", 1903, date(1903, 6, 16)])
    assert years(read()) == [1903, None, None]


@pytest.mark.parametrize(
    ("heading", "form", "others"),
    [("date", "d/m/yyyy", []), ("year", "yyyy", []), ("date", "d/m/yyyy", [1250, 1910])],
)
def test_a_cell_that_may_be_either_is_a_question(book, read, heading, form, others):
    fill(book.active, ["file", heading], ["a", 1263], *zip("bc", others, strict=False))
    book.active["B2"].number_format = form
    with pytest.raises(tt.TeiTemporalError, match=r"line 2.*year 1263 or a day in 1903"):
        read()


def test_a_day_shown_without_a_year_has_none(book, read):
    fill(book.active, ["file", "year", "date"], ["a", 1317, date(2024, 8, 10)])
    book.active["C2"].number_format = "d-mmm"
    document = read().documents[0]
    assert (document.span, document.metadata) == ((1317, 1317), {"date": "Aug 10"})


def test_visible_sheets_are_all_read_and_hidden_ones_never(book, read):
    fill(book.active, ["file", "year", "language"], ["a", 1111, "de"], ["c", 1111, "de"])
    book.active.sheet_state = "hidden"
    fill(book.create_sheet("Early"), ["file", "year"], ["a", 1250])
    fill(book.create_sheet("Late"), ["Titel"], ["Jahr", "Datei"], [1450, "b"])
    fill(book.create_sheet("Tongues"), ["file", "language"], ["a", "la"])
    fill(book.create_sheet("People"), ["id", "name"], ["a", "Anna"])
    book.active = 1
    edition = read()
    assert years(edition) == [1250, 1450, None]
    assert edition.documents[0].language == "la"
    assert edition.documents[1].date.source == "catalogue, line 3 of sheet 'Late'"
    for part in ("sheet 'Early'", "sheet 'Late'", "'Sheet' (hidden)", "'People' (no column"):
        assert part in said(edition, "catalogue-columns")


def test_sheets_that_disagree_are_a_question(book, read):
    fill(book.active, ["file", "year"], ["a", 1250])
    fill(book.create_sheet("Old"), ["file", "year"], ["a", 1260])
    with pytest.raises(tt.TeiTemporalError, match=r"'Old'.*1250 against 1260.*hide"):
        read()


def test_a_table_that_is_only_on_a_hidden_sheet_is_named(book, read):
    fill(book.create_sheet("Data"), ["file", "year"], ["a", 1260]).sheet_state = "veryHidden"
    with pytest.raises(tt.TeiTemporalError, match="Hidden sheets are not read: 'Data'"):
        read()


def test_merged_cells(book, read):
    sheet = fill(
        book.active,
        ["Our charters"],
        ["file", "Dating", None, "copy"],
        [None, "from", "to"],
        ["a", 1250, 1260, "yes"],
        ["b"],
        ["Second box"],
        ["c", 1300, None, "no"],
    )
    for area in "A1:D1 A2:A3 B2:C2 D2:D3 B4:B5 C4:C5 D4:D5 A6:D6 B7:C7".split():
        sheet.merge_cells(area)
    assert [(d.date.span, d.copy) for d in read().documents] == [
        ((1250, 1260), True),
        ((1250, 1260), True),
        ((1300, 1300), False),
    ]


def test_formulas_need_a_stored_value(book, read):
    fill(book.active, ["file", "year"], ["a", 1250], ["b", "=B2+1"])
    for replacements in ([], [(b"<v/>", b"<v>0</v>")]):
        with pytest.raises(tt.TeiTemporalError, match=r"line 3.*'year'.*no stored value"):
            read(*replacements)
    assert years(read((b"<v/>", b"<v>1251</v>"))) == [1250, 1251, None]
    assert years(read((b'<c r="B3"', b'<c r="B3" t="str"'))) == [1250, None, None]


def test_error_cells(book, read):
    fill(book.active, ["file", "year", "note"], ["a", 1250, "=1+1"], ["b", "#N/A"])
    assert "2 cells taken as empty" in said(read(), "catalogue-value")
    book.active["B3"] = "#REF!"
    with pytest.raises(tt.TeiTemporalError, match=r"line 3.*#REF!"):
        read()


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [(b"</sheetData>", b"", "not a readable"), (b'<row r="2"', b'<row r="2000000000"', "limit")],
)
def test_damaged_workbooks_are_refused(book, read, before, after, message):
    fill(book.active, ["file", "year"], ["a", 1250])
    with pytest.raises(tt.TeiTemporalError, match=message):
        read((before, after))


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        ("terra_x000B_et_x000d_aqua", "terra et aqua"),
        ("ter-_x000B_ra_x0002_", "terra"),
        ("_xD800__xDF30_ _xD800_", "\U00010330 \ufffd"),
        ("a_x1_b", "a_x1_b"),
    ],
)
def test_excels_escapes_are_read(book, tmp_path, stored, text):
    fill(book.active, ["id", "text"], ["a", stored])
    book.save(tmp_path / "t.xlsx")
    assert tt.read(tmp_path / "t.xlsx", keep_short=True).documents[0].text == text


def test_an_escaped_line_break_is_read_in_a_converted_workbook(tmp_path):
    path = write(tmp_path / "t.csv", "id,text\nscan_x0012_,terra_x000B_et_x000D_aqua\n")
    [document] = tt.read(path, keep_short=True).documents
    assert (document.id, document.text) == ("scan_x0012_", "terra et aqua")


@pytest.mark.parametrize(
    ("rows", "replacements", "limit"),
    [
        ([[1] * 101], [], "100 cells"),
        ([[1] * 101], [(b"<c r=", b"<c q=")], "100 cells"),
        ([{"AZ": 1}] * 2, [], "100 cells"),
        (
            [[1] * 101],
            [(b"<worksheet ", b"<x:worksheet "), (b"<row", b"<x:row"), (b"<c ", b"<x:c ")],
            "100 cells",
        ),
        ([["a"]] * 11, [], "10 rows"),
    ],
    ids=["full", "without-places", "sparse", "prefixed", "rows"],
)
def test_a_large_workbook_is_refused_unparsed(book, read, monkeypatch, rows, replacements, limit):
    monkeypatch.setattr(sheets, "MAX_CELLS", 100)
    monkeypatch.setattr(sheets, "MAX_ROWS", 10)
    monkeypatch.setattr(workbooks.ExcelReader, "read", lambda _: pytest.fail("it was parsed"))
    fill(book.create_sheet(), *rows)
    with pytest.raises(tt.TeiTemporalError, match=f"over the limit of {limit}"):
        read(*replacements)


def test_a_workbook_at_the_limits_is_read(book, read, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_CELLS", 22)
    monkeypatch.setattr(sheets, "MAX_ROWS", 2)
    fill(book.active, ["file", "year", *"uvwx"], ["a", 1300, *"uvwx"])
    book.active["A3"].number_format = book.active["A4"].number_format = "0.0"
    fill(book.create_sheet(), [1] * 100).sheet_state = "hidden"
    assert years(read()) == [1300, None, None]
