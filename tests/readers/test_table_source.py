"""A table with a row for each text."""

import csv
import gzip
import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLE, corpus, run, write

import tei_temporal as tt
from tei_temporal.tables import files, sheets

ROWS = [
    ["id", "not_before", "not_after", "language", "copy", "Titel", "place", "text"],
    ["A1", 1302, 1305, "la", "Or.", "Gift", "Lund", 'terra, "curia"\r\n  et vil-\r\nla'],
    ["A2", None, None, "da", "ja", None, "Køge", "ga\u030ard"],
]


def as_csv(rows, **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue()


@pytest.fixture
def read(tmp_path):
    return lambda table, **more: tt.read(write(tmp_path / "t.csv", table), keep_short=True, **more)


def said(edition, kind):
    return " ".join(notice.message for notice in edition.notices if notice.kind == kind)


@pytest.mark.parametrize("name", ["t.csv", "T.CSV.GZ", "t.tsv", "t.xlsx"])
def test_every_kind_of_table_gives_the_same_documents(tmp_path, name):
    path = tmp_path / name
    if name == "t.xlsx":
        book = openpyxl.Workbook()
        for row in ROWS:
            book.active.append(
                [c.replace("\r", "_x000D_") if isinstance(c, str) else c for c in row]
            )
        book.save(path)
    else:
        data = as_csv(ROWS, delimiter="\t" if name == "t.tsv" else ";").encode("utf-8-sig")
        path.write_bytes(gzip.compress(data) if name.endswith("GZ") else data)
    documents = tt.read(path, keep_short=True).documents
    assert [(d.id, d.text, str(d.date), d.language, d.copy, d.title) for d in documents] == [
        ("A1", 'terra, "curia" et villa', "1302–1305", "la", False, "Gift"),
        ("A2", "gård", "None", "da", True, ""),
    ]
    assert [(d.metadata, d.header) for d in documents] == [
        ({"place": p}, None) for p in ("Lund", "Køge")
    ]


def test_the_one_level_is_named_or_assumed(read):
    assumed, named = read(as_csv(ROWS)), read(as_csv(ROWS), level="facs")
    assert (assumed.level, named.level) == ("diplomatic", "facsimile")
    assert "diplomatic" in said(assumed, "level-chosen")
    assert [notice.kind for notice in named.notices] == ["catalogue-columns"]
    assert named.documents[0].text.endswith("vil-la")
    assert "'text'" in said(named, "catalogue-columns")


def test_ids_that_repeat_or_are_absent(read):
    edition = read("file,id,text\nf,a,one\nf,a,two\nf,,three\nf,a (2),four\n")
    assert [d.id for d in edition.documents] == ["a", "a (3)", "t.csv#3", "a (2)"]
    assert all(new in said(edition, "catalogue-value") for new in ("a (3)", "t.csv#3"))
    assert [d.id for d in read("text\none\ntwo\n").documents] == ["t.csv#1", "t.csv#2"]


@given(st.lists(st.sampled_from(["", "a", "a (2)", "a (3)", "t.csv#1", "t.csv#2"]), min_size=1))
def test_no_row_is_lost_and_no_id_is_shared(tmp_path_factory, ids):
    rows = [["id", "text"], *([name, f"verba {n}"] for n, name in enumerate(ids))]
    path = write(tmp_path_factory.getbasetemp() / "ids" / "t.csv", as_csv(rows))
    documents = tt.read(path, keep_short=True).documents
    assert [d.text for d in documents] == [text for _, text in rows[1:]]
    assert len({d.id for d in documents}) == len(ids)


def test_tables_in_one_folder_keep_their_ids_apart(tmp_path):
    write(tmp_path / "a.csv", "id,text\n1,one\n2,two\n")
    write(tmp_path / "b.csv", "id,text\n1,three\n")
    write(tmp_path / "results/documents.csv", "id,title\n1,x\n")
    assert [d.id for d in tt.read(tmp_path, keep_short=True).documents] == [
        "a.csv#1",
        "2",
        "b.csv#1",
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("file,year\na,1300\n", "no column holds the texts.*--catalogue.*file, year"),
        ("id,text,transcription\na,b,c\n", "'text' and 'transcription'"),
        ("Jahr;von;bis;Text\n1300;12;14;verba\n", "line 2.*disagree"),
        ("id,copy,text\na,hm,verba\n", "line 2.*may or may not mean a copy"),
        ("id,text\na,terra, curia\n", "line 2.*more cells"),
        ("id,text\na,#NAME?\n", "line 2.*#NAME"),
    ],
)
def test_what_is_unclear_is_a_question(read, table, message):
    with pytest.raises(tt.TeiTemporalError, match=message):
        read(table)


def test_warnings_of_dates_cut_cells_and_xpaths(read):
    rows = [["id", "year", "text"], ["a", "xq zz", "b" * 32_767], ["b", 1300, "anno 1300"]]
    edition = read(as_csv(rows), drop=["//note"])
    assert "a, line 2" in said(edition, "unreadable-date")
    assert "line 2" in said(edition, "catalogue-value")
    assert "(b)" in said(edition, "year-in-text")
    assert "//note" in said(edition, "idle-xpath")


def test_a_named_catalogue_wins_and_takes_the_flags(read, tmp_path):
    catalogue = write(tmp_path / "c.csv", "id,anno domini,text\nA2,1400,a summary\n")
    second = read(as_csv(ROWS), catalogue=catalogue, columns={"date": "anno domini"}).documents[1]
    assert (second.date.span, second.text) == ((1400, 1400), "gård")


def test_another_encoding_is_refused_until_it_is_named(tmp_path):
    (path := tmp_path / "t.csv").write_bytes("id,text\na,грамота\n".encode("koi8-r"))
    with pytest.raises(tt.TeiTemporalError, match=r"line 2.*--catalogue-encoding"):
        tt.read(path)
    assert (
        tt.read(path, keep_short=True, catalogue_encoding="koi8-r").documents[0].text == "грамота"
    )


def test_long_cells_and_the_limits(read, monkeypatch):
    assert len(read("id,text\na," + "b" * 10**6).documents[0].text) == 10**6
    monkeypatch.setattr(files, "MAX_TEXT", 1000)
    with pytest.raises(tt.TeiTemporalError, match=r"line 3.*1,000 characters"):
        read("id,text\na,b\nc," + "d" * 1001)
    monkeypatch.setattr(sheets, "MAX_ROWS", 10)
    assert len(read("text\n" + "verba\n" * 10).documents) == 10
    with pytest.raises(tt.TeiTemporalError, match="10 rows"):
        read("text\n" + "verba\n" * 11)


def test_a_table_is_analysed_as_its_edition_is(tmp_path, example_results):
    edition = tt.read(EXAMPLE)
    rows = [
        [d.id, *((d.date.not_before, d.date.not_after) if d.date else ("", "")), d.language, d.text]
        for d in edition.documents
    ]
    table = write(tmp_path / "t.csv", as_csv([["id", "from", "to", "lang", "text"], *rows]))
    run("analyse", table, "--level", edition.level, "--out", tmp_path / "out")
    ours, theirs = (tt.load(out).documents for out in (tmp_path / "out", example_results))
    assert [(d.id, d.estimate) for d in ours] == [(d.id, d.estimate) for d in theirs]
    new = write(tmp_path / "new.txt", edition.documents[-1].text)
    [dated] = json.loads(run("date", new, "--against", tmp_path / "out", "--json").stdout)[
        "documents"
    ]
    assert (dated["id"], dated["estimate"]["year"]) == ("new.txt", ours[-1].estimate.year)
    assert tt.inspect(table).dates.sources == {"table": sum(bool(d.date) for d in ours)}


def test_a_real_table():
    documents = tt.read(corpus("tables/papyri.csv.gz"), keep_short=True).documents
    assert len({d.id for d in documents if d.has_date and d.text}) == 389
