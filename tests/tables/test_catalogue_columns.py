"""Which columns a catalogue's facts come from, and when the editor is asked."""

import csv
import gzip

import pytest
from support import tei, write

import tei_temporal as tt
from tei_temporal.settings import Settings
from tei_temporal.tables import files, sheets
from tei_temporal.tables.catalogue import read_catalogue


@pytest.fixture
def rows(tmp_path):
    return lambda table, **columns: read_catalogue(
        write(tmp_path / "t.csv", table), Settings(columns=columns)
    )


def spans(rows):
    return [row.date and row.date.span for row in rows]


PAGES = "Datei;Jahr;von;bis\n001;1300;12;14\n"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (PAGES, "line 2.*'1300'.*'12'.*'14'.*date=Jahr.*not_before=von --column not_after=bis"),
        ("file,year,from,to\na,1300,112,114\n", "line 2.*date=year"),
        ("fil;år;fra;til\na;1300;1290;1310\nb;1300;1310;1320\n", "line 3"),
        ("file,year,date\na,1987,1300-05-02\n", "--column date=year or with --column date=date"),
        ("Datei;Jahr;von;bis\n1;1300;;\n2;;112;114\n", "line 3.*'1300' in line 2"),
        ("Datei;Jahr;von\n1;1300;112\n2;;114\n", "line 3"),
        ("file,not before,from,to\na,1300,112,1310\n", '"not_before=not before"'),
        ("file,Year (BC)\na,250\n", "line 2: 250 under"),
    ],
)
def test_columns_that_disagree_are_a_question(rows, table, message):
    with pytest.raises(tt.TeiTemporalError, match=message):
        rows(table)


def test_the_flags_offered_settle_it(rows):
    table = "Datei;Jahr;von;bis\n001;1300;112;114\n"
    assert spans(rows(table, date="Jahr")) == [(1300, 1300)]
    assert spans(rows(table, not_before="von", not_after="bis")) == [(112, 114)]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Datei;Jahr;von;bis\n1;1300;1295;1305\n2;1310;;\n", [(1295, 1305), (1310, 1310)]),
        ("Datei;Jahr;von;bis\n1;1300;;\n2;;1320;1330\n", [(1300, 1300), (1320, 1330)]),
        ("Datei;Jahr;von;bis\n1;1300;12r;14v\n", [(1300, 1300)]),
        ("file,year,from,to\na,1900,Anna,Bo\n", [(1900, 1900)]),
        ("file,year,date\na,1317,Aug 10\n", [(1317, 1317)]),
        ("archivo;año\na;1300\n", [(1300, 1300)]),
    ],
)
def test_columns_that_agree_or_hold_no_dates_are_no_question(rows, table, expected):
    assert spans(rows(table)) == expected


def test_the_columns_used_are_always_told(tmp_path):
    write(tmp_path / "e/a.xml", tei())
    table = write(tmp_path / "t.csv", "Datei;id;Jahr;Datum;Kopie\na;9;1300;Aug 10;nein\n")
    edition = tt.read(tmp_path / "e", catalogue=table, keep_short=True)
    [said] = [n.message for n in edition.notices if n.kind == "catalogue-columns"]
    assert "file from 'Datei', date from 'Jahr', copy from 'Kopie'." in said


@pytest.mark.parametrize(
    ("heading", "original", "copy"),
    [
        ("copy", "Or.", "Kop."),
        ("kopie", "nee", "ja"),
        ("kopi", "nei", "x"),
        ("copia", "FALSO", "VERO"),
        ("copia", "no", "Sí"),
        ("kopi", "FALSK", "SAND"),
        ("kopia", "FALSKT", "SANT"),
        ("kopie", "ONWAAR", "WAAR"),
        ("copy", "0,00", "1.0"),
        ("copy", "", "✔️"),
        ("Abschrift", "Ausf.", "Kopie (15. Jh.)"),
        ("Original", "ja", "nein"),
        ("original?", "TRUE", "FALSE"),
        ("Original", "Or.", "Abschr."),
    ],
)
def test_copy_words(rows, heading, original, copy):
    catalogue = rows(f"file;year;{heading}\na;1300;{original}\nb;1300;{copy}\n")
    assert [row.copy for row in catalogue] == [False, True]


@pytest.mark.parametrize("value", ["perhaps", "?", "O", "A", "Or.?", "2", "no (lost)"])
def test_an_unknown_copy_value_is_a_question(rows, value):
    table = f"file;year;copy\na;1300;no\nb;1300;{value}\n"
    with pytest.raises(tt.TeiTemporalError, match=r"line 3.*--column copy="):
        rows(table)
    assert [row.copy for row in rows(table, copy="")] == [False, False]


def test_a_heading_gives_a_yes_its_sense(rows):
    assert not rows("file;Ist Original\na;ja\n", copy="Ist Original")[0].copy
    assert rows("file;not original\na;yes\n", copy="not original")[0].copy
    assert rows("file;Original\na;AM 12\n")[0].metadata == {"original": "AM 12"}
    with pytest.raises(tt.TeiTemporalError, match="'ja'"):
        rows("file;Original/Kopie\na;ja\n", copy="Original/Kopie")
    with pytest.raises(tt.TeiTemporalError, match=r"line 3.*empty"):
        rows("file;Original\na;x\nb;\n")


@pytest.mark.parametrize("error", ["#REF!", "#WERT!", "#DIV/0!", "#¿NOMBRE?", "Err:502", "####"])
def test_errors_of_formulas(rows, error):
    with pytest.raises(tt.TeiTemporalError, match="line 2: the cell under 'year'"):
        rows(f"file;year\na;{error}\n")
    [row] = rows(f"file;year;place\na;1300;{error}\n")
    assert row.metadata == {}
    assert error in row.layout.remarks[0]


def test_a_quote_left_open_is_found_though_a_later_one_closes_it(rows):
    with pytest.raises(tt.TeiTemporalError, match="line 2: a quotation mark"):
        rows('file,year,note\na,1263,"open\nb,1300,"x"\nc,1301,y\n')
    assert len(rows('file;note;year\na;"two\nlines, ""so""" ;1263\nb;x;1300\n')) == 2


def test_packed_tables_with_long_cells(tmp_path):
    text, limit = "verba, " * 30_000 + "amen", csv.field_size_limit()
    path = tmp_path / "t.csv.gz"
    path.write_bytes(gzip.compress(f'id,year,text\na,1300,"{text}"\n'.encode()))
    [row] = read_catalogue(path, Settings())
    assert (row.date.span, row.metadata) == ((1300, 1300), {"text": text})
    assert csv.field_size_limit() == limit
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(tt.TeiTemporalError, match="cannot be unpacked"):
        read_catalogue(path, Settings())


def test_the_limit_is_on_the_unpacked_bytes(tmp_path, monkeypatch):
    for module in (sheets, files):
        monkeypatch.setattr(module, "MAX_TABLE_BYTES", 2**20)
    path = tmp_path / "t.csv.gz"
    path.write_bytes(gzip.compress(b"id,year\n" + b"a" * 2**21))
    with pytest.raises(tt.TeiTemporalError, match="limit of 1 MB"):
        read_catalogue(path, Settings())


def test_pages_do_not_stand_in_for_years_that_cannot_be_read(rows):
    table = "Datei;Jahr;von;bis\n001;xq zz;12;14\n"
    with pytest.raises(tt.TeiTemporalError, match=r"line 2.*'xq zz'.*'12'"):
        rows(table)
    assert spans(rows(table, not_before="von", not_after="bis")) == [(12, 14)]


def test_a_column_without_a_readable_date_is_never_passed_over_in_silence(rows):
    [row] = rows("file,not before,not after\na,xq zz,1325\n")
    assert (row.date, "xq zz" in row.date_fault) == (None, True)
    [row] = rows("file,year,from\na,1300,Tove\n")
    assert row.metadata == {"from": "Tove"}
    assert "'from'" in row.layout.remarks[0]


def test_years_in_scientific_format_count_unless_they_are_rounded(rows):
    catalogue = rows("file;year\na;1.320E+03\nb;1,3250E+03\nc;-1.25e2\nd;1.32E+03\n")
    assert spans(catalogue) == [(1320, 1320), (1325, 1325), (-125, -125), None]
    assert "rounded" in catalogue[3].date_fault


def test_the_padding_of_a_fixed_width_export_is_no_part_of_a_name(rows):
    assert rows("file,year\na\0\0,1300\n")[0].keys == ("a",)


def test_copies_under_an_unknown_heading_are_pointed_out(rows):
    table = "file;year;Überlieferung;Fach\na;1300;Abschrift;K\nb;1301;Or.;C\n"
    [remark] = rows(table)[0].layout.remarks
    assert '--column "copy=Überlieferung"' in remark
    chosen = rows(table, copy="Überlieferung")
    assert [(row.copy, row.layout.remarks) for row in chosen] == [(True, ()), (False, ())]
