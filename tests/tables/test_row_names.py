"""A row dates its own file, and no other."""

import unicodedata

import pytest
from support import tei, write

import tei_temporal as tt


@pytest.fixture
def dated(tmp_path):
    def dated(files, table, read="", heading="file,year", **options):
        for name in files.split():
            name, _, label = name.partition("=")
            xml = tei().replace("<TEI ", f"<TEI xml:id='{label}' " if label else "<TEI ")
            write(tmp_path / "e" / name, xml)
        path = write(tmp_path / "e/t.csv", "\n".join([heading, *table.split()]))
        edition = tt.read(tmp_path / "e" / read, catalogue=path, keep_short=True, **options)
        dated.said = {notice.kind: notice.message for notice in edition.notices}
        return {d.id: d.date.not_before for d in edition.documents if d.date}

    return dated


@pytest.mark.parametrize(
    ("gone", "other"),
    [
        ("LII_5", "LII_05.xml"),
        ("1-2", "1_2.xml"),
        ("12a", "12-a.xml"),
        ("7.xml", "007.xml"),
        ("07", "007.xml"),
        ("007", "7.xml"),
        ("a.tei", "a.xml"),
        ("a/001.xml", "b/001.xml"),
        ("a/001.xml", "001.xml"),
        ("a/1", "a-1.xml"),
        ("x.xml", "y.xml=x"),
    ],
)
@pytest.mark.parametrize("alone", [False, True])
def test_a_row_whose_file_is_gone_dates_no_other(dated, gone, other, alone):
    read = other.partition("=")[0] if alone else ""
    dates = dated(f"{other} z.xml", f"{gone},1300 z,1400", read)
    assert dates == ({} if alone else {"z.xml": 1400})
    assert alone or f"'{gone}' (line 2)" in dated.said["row-without-document"]


@pytest.mark.parametrize(
    ("files", "table", "expected"),
    [
        ("007.xml", "7,1300 007,1400", {"007.xml": 1400}),
        ("a.xml", "A,1300 a,1400", {"a.xml": 1400}),
        ("b/1.xml", "1,1300 b/1,1400", {"b/1.xml": 1400}),
        ("b/1.xml b/2.xml", "1,1300 b/2,1400", {"b/2.xml": 1400}),
        ("07.xml 8.xml", "7,1300 8,1400", {"8.xml": 1400}),
        ("007.xml 008.xml", "7,1300 008,1400", {"008.xml": 1400}),
        ("d1.xml e.xml=d2", "d1,1400 d2,1300", {"d1.xml": 1400}),
        ("007.xml 120.xml", "7.0,1300 120,1400", {"007.xml": 1300, "120.xml": 1400}),
        ("a/1.xml b/1.xml b/2.xml", "a/1,1300 2,1400", {"a/1.xml": 1300, "b/2.xml": 1400}),
        ("a.xml b.xml", "e/a.xml,1300 ./b,1400", {"a.xml": 1300, "b.xml": 1400}),
        ("a.xml s/a.xml", r"C:\x\a.xml,1300 C:\x\s\a.xml,1400", {"a.xml": 1300, "s/a.xml": 1400}),
        (
            "A_01.xml A_02.xml A_03.xml",
            "A-1,1301 A-2,1302 A-3,1303",
            {"A_01.xml": 1301, "A_02.xml": 1302, "A_03.xml": 1303},
        ),
    ],
)
def test_the_rest_of_the_column_shows_what_a_name_means(dated, files, table, expected):
    assert dated(files, table) == expected


def test_a_running_number_does_not_stand_in_for_a_file_that_is_gone(dated):
    dates = dated("1.xml a.xml", "gone.xml,1,1300 a.xml,2,1400", heading="file,id,year")
    assert dates == {"a.xml": 1400}


def test_files_that_are_not_read_keep_their_rows(dated):
    assert dated("7.xml 007.xml z.xml", "7,1300 z,1400", "007.xml") == {}
    assert "007.xml" in dated.said["document-without-row"]
    assert dated("", "7,1300 z,1400", exclude=["7.xml"]) == {"z.xml": 1400}
    assert dated("b/7.xml", "7,1300 b/7,1400", "b/7.xml") == {"7.xml": 1400}
    assert dated("", "7,1300", "b/7.xml") == {}


@pytest.mark.parametrize(("on_disk", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_accents_match_however_they_are_composed(dated, on_disk, typed):
    files = unicodedata.normalize(on_disk, "År/Zürich.xml Åbo.xml Malmö.xml")
    table = unicodedata.normalize(typed, "År/Zürich.xml,1300 åbo,1400 Malmö,1500")
    dates = dated(files, table, exclude=[unicodedata.normalize(typed, "malmö*")])
    assert sorted(dates.values()) == [1300, 1400]
