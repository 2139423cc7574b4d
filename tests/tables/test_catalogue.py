import datetime

import openpyxl
import pytest
from support import origin, tei, write

import tei_temporal as tt

CLEAN = "file,year,language,Sender\n007,1263.5,la,Søren\nb,1301,la,Ane\n"
EXPECTED = [((1263, 1264), "la", {"sender": "Søren"}), ((1301, 1301), "la", {"sender": "Ane"})]


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "e/007.xml", tei())
    mark = (
        "<fileDesc><sourceDesc><msDesc><msIdentifier><idno>AM 12, "
        "4</idno></msIdentifier></msDesc></sourceDesc></fileDesc>"
    )
    write(tmp_path / "e/sub/b.xml", tei(header=mark).replace("<TEI ", "<TEI xml:id='second' "))
    return tmp_path / "e"


def joined(folder, table, **options):
    path = write(folder.parent / "t.csv", table) if isinstance(table, str) else table
    return tt.read(folder, catalogue=path, keep_short=True, **options)


def facts(edition):
    return [(d.span, d.language, d.metadata) for d in edition.documents]


@pytest.mark.parametrize(
    "table",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").replace("1263.5", "1263,5"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("1301,la", "1301,ｌａｔ."),
        "Our charters, by year\n,,,\n\n" + CLEAN.replace("\n", "\n,,,\n"),
        CLEAN.replace("file,year,language", "File Name,YEAR (CE),Sprache"),
        CLEAN.replace("007", "7").replace("\nb,", "\nsub\\B.XML,"),
        CLEAN.replace("\nb,", "\nsecond,"),
        CLEAN.replace("\nb,", '\n"AM 12 4",'),
        CLEAN.replace("1301,la", "22 March 1301,Latin"),
        "id,not before,not after,language,sender\n007,1263,1264,la,Søren\nb,1301,1301,la,Ane\n",
    ],
)
def test_tables_as_people_save_them(folder, table):
    assert facts(joined(folder, table)) == EXPECTED


def test_excel(folder):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in (
        ["Title"],
        [],
        ["file", "date", "language", "sender"],
        [7, 1263.5, "la", "Søren"],
        ["b", datetime.date(1901, 2, 3)],
    ):
        sheet.append(row)
    book.save(folder.parent / "t.xlsx")
    assert facts(joined(folder, folder.parent / "t.xlsx")) == [
        EXPECTED[0],
        ((1901, 1901), "und", {}),
    ]


def test_other_encoding_is_asked_for(folder):
    path = folder.parent / "t.csv"
    path.write_bytes(CLEAN.encode("cp1252"))
    with pytest.raises(tt.TeiTemporalError, match=r"line 2.*--catalogue-encoding"):
        joined(folder, path)
    assert facts(joined(folder, path, catalogue_encoding="cp1252")) == EXPECTED


def test_named_columns_and_copies(folder):
    edition = joined(
        folder,
        "Nr,issued,year,copy\n007,1250,2001,yes\nb,1260,2002,no\n",
        columns={"file": "nr", "date": "Issued"},
    )
    assert [(d.date.span, d.span) for d in edition.documents] == [
        ((1250, 1250), None),
        ((1260, 1260),) * 2,
    ]


def test_mismatches_are_reported(folder):
    write(folder / "c.xml", tei(header=origin("<origDate when='1400'/>")))
    edition = joined(folder, "file,year\nc,1300\nzz,1300\n007,soon\n")
    said = {notice.kind: notice.message for notice in edition.notices}
    assert "'zz' (line 3)" in said["row-without-document"]
    assert "sub/b.xml" in said["document-without-row"]
    assert "1300 (catalogue, line 2) but 1400" in said["dates-disagree"]
    assert "line 4: 'soon'" in said["unreadable-date"]


def test_a_date_knows_whether_it_is_the_catalogues(folder):
    write(folder / "c.xml", tei().replace("<text>", "<catalogue>1400</catalogue><text>"))
    edition = joined(folder, "file,year\n007,1300\n", date="catalogue")
    assert [(d.date.in_catalogue, d.date.place) for d in edition.documents if d.date] == [
        (True, "catalogue"),
        (False, "catalogue"),
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("a,b\n1,2\n", "--column file="),
        ("", "empty"),
        ("file,year\nx,1300\n", "no row matches"),
        ("file,year\nb,1300\nb.xml,1301\n", "lines 2 and 3"),
        ("file,year,Year\nb,1300,1301\n", "two columns"),
        ("file,year\nb,1263,5\n", "line 2: the row has more cells"),
        ('file,year,note\nb,1263,"open\n007,1300,x\n', "line 2"),
    ],
)
def test_ambiguous_tables_are_refused(folder, table, message):
    with pytest.raises(tt.TeiTemporalError, match=message):
        joined(folder, table)


@pytest.mark.parametrize(
    ("header", "options", "copy"),
    [
        (origin('<origDate when="1300" cert="low"/>'), {}, False),
        (origin('<origDate when="1300" cert="low"/>'), {"copy": ".//origDate"}, True),
        ('<sourceDesc><bibl><date type="firstEdition">1300</date></bibl></sourceDesc>', {}, False),
    ],
)
def test_doubts_of_a_headers_date_go_with_that_date(tmp_path, header, options, copy):
    write(tmp_path / "e/a.xml", tei(header=header))
    doubts = {"uncertain-date", "printed-date"}
    undated = joined(tmp_path / "e", "file,year,language\na,,la\n", **options)
    assert undated.documents[0].copy or doubts & {notice.kind for notice in undated.notices}
    dated = joined(tmp_path / "e", "file,year\na,1300\n", **options)
    assert dated.documents[0].copy == copy
    assert not doubts & {notice.kind for notice in dated.notices}
