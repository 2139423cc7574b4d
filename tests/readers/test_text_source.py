"""Plain text files, and which files of a folder are read."""

import pytest
from support import EXAMPLE, run, tei, write

import tei_temporal as tt
from tei_temporal.editions.reading import require_headers
from tei_temporal.readers.plain import PlainText


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "texts/007.txt", "terra")
    write(tmp_path / "texts/b/A\u030ar.TXT", "curia")
    write(tmp_path / "texts/list.csv", "Datei;Jahr\n7;1300\nÅr.txt;1400\n")
    return tmp_path / "texts"


def dates(source, **options):
    return {d.text: d.date and d.date.not_before for d in read(source, **options).documents}


def read(source, **options):
    return tt.read(source, keep_short=True, **options)


def test_the_catalogue_is_named_or_lies_beside_the_files(folder):
    write(folder / "~$list.xlsx", "")
    write(folder / "list.ods", "")
    assert dates(folder) == {"terra": 1300, "curia": 1400}
    assert dates(folder / "007.txt") == {"terra": None}
    named = write(folder / "named.txt", "file\tyear\n007\t1350\n")
    assert dates(folder, catalogue=named) == {"terra": 1350, "curia": None}


def test_a_table_that_may_be_no_catalogue_is_a_question(folder):
    write(folder / "costs.csv", "item,price\nink,3\n")
    with pytest.raises(tt.TeiTemporalError, match=r"costs\.csv, list\.csv.*--catalogue"):
        read(folder)
    with pytest.raises(tt.TeiTemporalError, match=r"(?s)costs\.csv.*lies beside.*--exclude"):
        read(folder, exclude=["list.csv"])
    assert dates(folder, exclude=["costs.csv"])["terra"] == 1300


def test_a_row_whose_file_is_gone_dates_no_other(folder):
    write(folder / "list.csv", "file,year\n7.txt,1300\n007.xml,1310\nÅr.txt,1400\n")
    assert dates(folder) == {"terra": None, "curia": 1400}


def test_tei_comes_first_but_other_xml_does_not(folder):
    write(folder / "007.xml", "<mets/>")
    write(folder / "README.txt", "about these")
    assert dates(folder) == {"terra": 1300, "curia": 1400}
    assert [entry.path for entry in read(folder, strict=True).skipped] == ["007.xml", "README.txt"]
    write(folder / "a.xml", tei())
    assert dates(folder) == {"verba": None}
    assert dates(folder, document="//nothing") == {}
    write(folder / "a.xml", "<TEI")
    assert dates(folder) == {}


def test_tei_in_a_txt_file_is_never_read_as_plain_text(folder):
    assert dates(write(folder / "t.txt", tei())) == {"verba": None}
    assert [entry.path for entry in read(folder).skipped] == ["t.txt"]
    assert dates(write(folder / "t.txt", "<A>ulus")) == {"<A>ulus": None}


@pytest.mark.parametrize(
    ("level", "text"),
    [
        ("facsimile", "vil-la gå¬rd Nord-See 1-2 a - b"),
        ("normalised", "villa gård Nord-See 1-2 a - b"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \n  ", "\v", "\u2028"])
def test_lines_and_hyphens(tmp_path, end, level, text):
    typed = "\ufeffvil-|la\tga\u030a¬|rd||Nord-|See 1-|2\xa0a -|b|\x1a".replace("|", end)
    assert read(write(tmp_path / "a.txt", typed), level=level).documents[0].text == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "mac-roman"])
def test_another_encoding_is_skipped_with_the_remedy(folder, encoding):
    (folder / "c.txt").write_bytes("terra\nKøge".encode(encoding))
    (folder / "d.txt").write_bytes("terra".encode("utf-16-be"))
    skipped = read(folder).skipped
    assert [(e.path, "UTF-8" in e.reason) for e in skipped] == [("c.txt", True), ("d.txt", True)]


def test_a_file_over_the_limit_is_skipped(folder, monkeypatch):
    monkeypatch.setattr(PlainText, "max_bytes", 5)
    write(folder / "c.txt", "longer")
    assert [(e.path, "limit" in e.reason) for e in read(folder).skipped] == [("c.txt", True)]


def test_only_tei_has_headers(folder):
    require_headers(EXAMPLE)
    for source in (folder, folder / "007.txt", folder / "list.csv"):
        with pytest.raises(tt.TeiTemporalError, match="no header to write to"):
            require_headers(source)
    write(folder / "mets.xml", "<mets/>")
    with pytest.raises(tt.TeiTemporalError, match="no header to write to"):
        require_headers(folder, {"007.txt"})


def test_several_sources_share_no_id(tmp_path, example_results):
    for name in ("a/1.txt", "a/2.txt", "b/1.txt", "b/2.txt"):
        write(tmp_path / name, "x" if name == "a/2.txt" else "terra " * 30)
    results = tt.date([tmp_path / "a", tmp_path / "b"], example_results)
    ids = [entry.id for entry in (*results.documents, *results.skipped)]
    assert ids == ["a/1.txt", "b/1.txt", "b/2.txt", "a/2.txt"]


def passed_over(source, **options):
    notices = read(source, **options).notices
    return [n.message.split(". ")[0] for n in notices if n.kind == "files-passed-over"]


def test_what_is_passed_over_beside_tei_is_named(folder):
    write(folder / "a.xml", tei())
    write(folder / "c.docx", "")
    write(folder / "~$c.docx", "")
    write(folder / "README.txt", "about these")
    write(folder / "entities.txt", '<!-- signs --><!ENTITY a "b">')
    assert passed_over(folder) == [
        "Passed over 2 text files: 007.txt, b/A\u030ar.TXT",
        "Passed over 1 table: list.csv",
        "Passed over 1 file: c.docx",
    ]
    assert passed_over(folder, catalogue=folder / "list.csv", exclude=["*.txt", "*.docx"]) == []
    assert passed_over(folder / "a.xml") == []
    assert dates(folder, exclude=["*.xml"]) == {"terra": 1300, "curia": 1400}
    assert "007.txt" in run("inspect", folder).stderr


def test_what_is_passed_over_beside_texts_is_named(folder):
    assert passed_over(folder) == []
    write(folder / "b/more.csv", "id,text\n1,villa\n")
    write(folder / "b/more.txt", "id\ttext\n2\tsilva\n")
    write(folder / "list.ods", "")
    assert passed_over(folder) == ["Passed over 3 tables: b/more.csv, b/more.txt, list.ods"]


def test_a_folder_of_word_files_is_explained(tmp_path):
    write(tmp_path / "a.docx", "")
    with pytest.raises(tt.TeiTemporalError, match=r"a\.docx.*save a text as \.txt"):
        read(tmp_path)


@pytest.mark.parametrize("separator", "\t;,|")
@pytest.mark.parametrize("top", ["", "\ufeff", "Charters~~\r\n~~\r\n"])
def test_a_table_saved_as_txt_is_a_table(tmp_path, separator, top):
    rows = top + 'ID~Year~Text\r\nA~1300~"terra\net aqua"\r\nB~1400~curia\r\n'
    path = write(tmp_path / "t.txt", rows.replace("~", separator))
    assert dates(path) == dates(tmp_path) == {"terra et aqua": 1300, "curia": 1400}


def test_excels_unicode_text_is_a_table_in_another_encoding(tmp_path):
    (path := tmp_path / "t.txt").write_text("year\ttext\n1300\tKøge\n", encoding="utf-16")
    with pytest.raises(tt.TeiTemporalError, match="--catalogue-encoding"):
        read(path)
    assert dates(path, catalogue_encoding="utf-16") == {"Køge": 1300}


def test_a_catalogue_saved_as_txt_is_no_charter(folder):
    (folder / "list.csv").unlink()
    write(folder / "list.txt", "file\tyear\n007\t1350\n")
    assert dates(folder) == {"terra": 1350, "curia": None}


def test_columns_without_known_headings_get_a_warning(tmp_path):
    path = write(tmp_path / "t.txt", "Jahr\tInhalt\n1300\tterra\n1400\tcuria\n")
    assert any("--column text=HEADING" in warning for warning in read(path).warnings)
    assert dates(path, columns={"text": "Inhalt"}) == {"terra": 1300, "curia": 1400}


@pytest.mark.parametrize("text", ["\tterra\n\tcuria\n\tvilla", "quod, id, est\nterra, et, aqua"])
def test_prose_is_no_table(tmp_path, text):
    edition = read(write(tmp_path / "t.txt", text), level="diplomatic")
    assert [d.text for d in edition.documents] == [" ".join(text.split())]
    assert "catalogue-columns" not in [notice.kind for notice in edition.notices]


def test_rich_text_is_not_read_as_plain(folder):
    write(folder / "c.txt", r"{\rtf1\ansi villa}")
    assert [(e.path, "RTF" in e.reason) for e in read(folder).skipped] == [("c.txt", True)]


def test_headings_alone_are_no_charter(tmp_path):
    assert dates(write(tmp_path / "t.txt", "id\tyear\ttext\n")) == {}
