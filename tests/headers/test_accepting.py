"""Where an accepted date goes in headers of every shape. They are all invented."""

import difflib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from support import jing_errors, shared

from tei_temporal.corpus.documents import DateRange
from tei_temporal.errors import FileError
from tei_temporal.headers.accepting import Decision, with_accepted
from tei_temporal.headers.changes import Surroundings
from tei_temporal.results import DocumentResult
from tei_temporal.settings import Settings
from tei_temporal.tei.reader import read_file

SETTINGS = Settings(level="diplomatic")
TEI = 'xmlns="http://www.tei-c.org/ns/1.0"'
EDITOR = '<respStmt xml:id="ab"><resp>ed.</resp><persName>Anna Berg</persName></respStmt>'
ORIGIN, CREATION = "msDesc/history/origin/origDate", "teiHeader/profileDesc/creation/date"
NAME = "<msIdentifier><repository>Nowhere</repository><idno>1</idno></msIdentifier>"
TEXT = '<text><body><div type="edition"><p>verba æterna</p></div></body></text>'


def header(source="<p>Invented.</p>", rest="", editor=""):
    return (
        f"<teiHeader><fileDesc><titleStmt><title>A</title>{editor}</titleStmt><publicationStmt>"
        f"<p/></publicationStmt><sourceDesc>{source}</sourceDesc></fileDesc>{rest}</teiHeader>"
    )


def tei(*parts, **named):
    return f"<TEI {TEI}>{header(*parts, **named)}{TEXT}</TEI>"


def described(inside):
    return f"<msDesc>{NAME}{inside}</msDesc>"


def in_origin(inside):
    return tei(described(f"<history><origin>{inside}</origin></history>"))


LANGUAGE = '<langUsage><language ident="la">Latin</language></langUsage>'
SHAPES = {
    "no-msDesc": (tei(), CREATION),
    "revised": (tei(rest="<revisionDesc><change>Typed.</change></revisionDesc>"), CREATION),
    "profile": (tei(rest=f"<profileDesc>{LANGUAGE}</profileDesc>"), CREATION),
    "empty-profile": (tei(rest="<profileDesc/>"), CREATION),
    "creation": (tei(rest="<profileDesc><creation>In Rome.</creation></profileDesc>"), CREATION),
    "blank-date": (tei(rest="<profileDesc><creation><date/></creation></profileDesc>"), CREATION),
    "prose-msDesc": (tei(described("<p>A sheet.</p>")), CREATION),
    "prose-history": (tei(described("<history><p>Found.</p></history>")), CREATION),
    "no-history": (tei(described("")), ORIGIN),
    "between": (tei(described("<physDesc/><!-- later --><additional/>")), ORIGIN),
    "empty-history": (tei(described("<history/>")), ORIGIN),
    "no-origin": (tei(described("<history><summary/><provenance/></history>")), ORIGIN),
    "empty-origin": (tei(described("<history><origin /></history>")), ORIGIN),
    "open-origin": (in_origin(""), ORIGIN),
    "prose-origin": (in_origin("Written at <origPlace>Rome</origPlace>."), ORIGIN),
    "blank": (in_origin("<origDate/><origPlace>Rome</origPlace>"), ORIGIN),
    "blank-spaced": (in_origin("<origDate n='a'> </origDate>"), ORIGIN),
    "undated": (in_origin("<origDate>undated</origDate>"), ORIGIN),
    "in-a-comment": (tei(described("<!-- <history><origin/></history> -->")), ORIGIN),
    "witnesses": (tei(described("") + described("<history><origin/></history>")), ORIGIN),
    "corpus": (f"<teiCorpus {TEI}>{header()}{tei()}{in_origin('')}</teiCorpus>", ORIGIN),
}


def indented(xml, space="  ", line_end="\n"):
    tree = etree.fromstring(xml)
    etree.indent(tree, space)
    return etree.tostring(tree, encoding="unicode").replace("\n", line_end)


def prefixed(xml):
    return re.sub(r"<(/?)(?=\w)", r"<\1t:", xml).replace("xmlns=", "xmlns:t=")


def accepted(folder, data, resp="Åsa O'Neil & Co", years=(-44, 14), notes=None):
    """With a date for the file's last document."""
    d = read_file(folder, "a.xml", SETTINGS, SETTINGS.levels, data).documents["diplomatic"][-1]
    facts = ("id", "path", "title", "text_hash", "language", "date", "copy", "metadata")
    result = DocumentResult(
        **{name: getattr(d, name) for name in facts},
        length=0,
        cluster=1,
        flags=[],
        neighbours=[],
        evidence=[],
        estimate=None,
    )
    decision = Decision(result, DateRange(*years), "44 BCE–14", "medium", resp, "“ſ” < ]]> \ufffe")
    notes = [] if notes is None else notes
    return with_accepted(folder, "a.xml", data, [decision], SETTINGS, Surroundings(), notes)


def date_of(data):
    [date] = etree.fromstring(data).xpath("//*[@ana]")
    return date


def test_each_shape_gets_its_date_and_stays_valid(tmp_path):
    for name, (xml, place) in SHAPES.items():
        for n, variant in enumerate([xml, prefixed(indented(xml))]):
            new = accepted(tmp_path, variant.encode())
            path = [etree.QName(e).localname for e in date_of(new).xpath("ancestor-or-self::*")]
            assert "/".join(path).endswith(place), name
            (tmp_path / f"{name}-{n}.xml").write_bytes(new)
    files = sorted(tmp_path.glob("*.xml"))
    for schema in sorted(shared("schemas").glob("*.rng")):
        # EpiDoc and Menota have no teiCorpus.
        valid = [f for f in files if "tei_all" in schema.name or "corpus" not in f.name]
        assert jing_errors(schema, valid) == {}, schema.name


@settings(max_examples=40)
@given(
    st.sampled_from(sorted(SHAPES)),
    st.sampled_from([None, "  ", "\t"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "iso-8859-1"]),
)
def test_nothing_is_lost_and_the_files_habits_are_kept(
    tmp_path_factory, shape, space, line_end, prefix, codec
):
    xml = indented(SHAPES[shape][0], space, line_end) if space else SHAPES[shape][0]
    declared = codec.removesuffix("-sig").removesuffix("-be")
    old = f"<?xml version='1.0' encoding='{declared}'?>{prefixed(xml) if prefix else xml}"
    data = accepted(tmp_path_factory.getbasetemp(), old.encode(codec))
    new = data.decode(codec)
    assert new.encode(codec) == data
    remaining = iter(new)
    assert all(character in remaining for character in old)
    assert set(re.findall("\r\n|\r|\n", new)) == ({line_end} if space else set())
    assert date_of(data).text.rstrip() == "44 BCE–14"
    assert etree.fromstring(data).find(".//{*}note").text.startswith("“ſ” < ]]>")


def test_the_new_lines_are_indented_like_the_old(tmp_path):
    old = indented(SHAPES["no-history"][0], "\t")
    new = accepted(tmp_path, old.encode()).decode()
    changed = [line for line in difflib.ndiff(old.split("\n"), new.split("\n")) if line[0] != " "]
    assert [re.match(r"\+ \t{5}(\t*</?\w+)", line)[1] for line in changed] == [
        *("<history", "\t<origin", "\t\t<origDate", "\t\t<note", "\t</origin", "</history")
    ]


@pytest.mark.parametrize(("shape", "dates"), [("blank", 1), ("blank-spaced", 1), ("undated", 2)])
def test_a_blank_date_is_filled_and_one_with_words_is_kept(tmp_path, shape, dates):
    assert accepted(tmp_path, SHAPES[shape][0].encode()).count(b"<origDate") == dates


def test_a_history_that_may_be_included_is_not_doubled(tmp_path):
    (tmp_path / "history.xml").write_text(f"<history {TEI}/>")
    include = '<include xmlns="http://www.w3.org/2001/XInclude" href="history.xml"/>'
    assert date_of(accepted(tmp_path, tei(described(include)).encode())).tag.endswith("}date")


@pytest.mark.parametrize(
    ("who", "pointer", "warned"),
    [
        ("ab", "#ab", False),
        ("#ab", "#ab", False),
        ("Anna Berg", "#ab", False),
        ("#cd", "#cd", True),
        ("people.xml#cd", "people.xml#cd", False),
        ("https://example.org/?a=[1]&b=%", "https://example.org/?a=%5B1%5D&b=%25", False),
        ("Jørgen Müller", "#Jrgen-Muller-", False),
        ('王 "<1>"', "#editor-", False),
    ],
)
def test_resp_is_a_pointer(tmp_path, who, pointer, warned):
    notes = []
    date = date_of(accepted(tmp_path, tei(editor=EDITOR).encode(), who, notes=notes))
    assert re.sub("[0-9a-f]{8}$", "", date.get("resp")) == pointer
    assert [notice.kind for notice in notes] == ["unknown-editor"] * warned
    if pointer.endswith("-"):
        assert date.xpath("string(id($n))", n=date.get("resp")[1:]) == who


def test_a_note_left_behind_lends_no_id_twice(tmp_path):
    first = accepted(tmp_path, in_origin("").encode())
    again = accepted(tmp_path, re.sub(b"<origDate.*</origDate>", b"", first))
    ids = re.findall(b'xml:id="(.*?)"', again)
    assert len(set(ids)) == len(ids) == 3  # two notes, and the editor, whom the first one names


@pytest.mark.parametrize(
    ("xml", "complaint"),
    [
        (f"<TEI {TEI}>{TEXT}</TEI>", "teiHeader is missing"),
        (f"<TEI.2>{header()}{TEXT}</TEI.2>", "P4"),
    ],
)
def test_a_document_needs_a_header_of_its_own(tmp_path, xml, complaint):
    with pytest.raises(FileError, match=complaint):
        accepted(tmp_path, xml.encode())


def grouped(second, source="<p>Invented.</p>"):
    return f"<TEI {TEI}>{header(source)}<text><group>{TEXT}{second}</group></text></TEI>"


def with_front(inside):
    return grouped(TEXT.replace("<body>", f"<front>{inside}</front><body>"))


SHARED = {
    "no-date": (grouped(TEXT), "text[2]/body/docDate/date"),
    "empty": (with_front("<docDate/>"), "text[2]/front/docDate/date"),
    "vague": (with_front("<docDate>1200–1300</docDate>"), "text[2]/front/docDate/date"),
    "dateline": (
        grouped(
            TEXT.replace("<p>", '<dateline>Rome, <date notBefore="1200">later</date></dateline><p>')
        ),
        "text[2]/body/div/dateline/date",
    ),
    "described": (
        grouped(
            TEXT.replace("<text>", '<text decls="#m">'),
            described("") + described("").replace("<msDesc", '<msDesc xml:id="m"'),
        ),
        "msDesc[2]/history/origin/origDate",
    ),
}


def test_a_document_that_shares_its_header_gets_a_date_of_its_own(tmp_path):
    files = []
    for name, (xml, path) in SHARED.items():
        for data in (xml.encode(), prefixed(indented(xml)).encode()):
            files.append(tmp_path / f"{name}-{len(files)}.xml")
            files[-1].write_bytes(new := accepted(tmp_path, data, years=(1250, 1260)))
            date = etree.fromstring(new).find(".//" + re.sub(r"(\w\w+)", r"{*}\1", path))
            assert date.get("notAfter") == "1260", name
            assert name == "described" or not date.text  # a transcription gets no new words
            reading = read_file(tmp_path, "a.xml", SETTINGS, SETTINGS.levels, new)
            assert [str(d.accepted) for d in reading.documents["diplomatic"]] == [
                "None",
                "1250–1260",
            ]
    assert not jing_errors(shared("schemas/tei_all-4.12.0.rng"), files)


@pytest.mark.parametrize(
    ("old", "dates", "is_custom"),
    [
        ('<origDate datingMethod="#julian"/>', 1, True),
        (
            '<origDate datingMethod="#julian" notBefore-custom="-0100" notAfter-custom="0100"/>',
            2,
            True,
        ),
        ('<origDate calendar="#julian"/>', 1, False),
        ('<origDate calendar="#hijri"/>', 2, False),
        ('<origDate datingMethod="#hijri"/>', 2, False),
    ],
)
def test_the_years_go_into_attributes_of_their_own_calendar(tmp_path, old, dates, is_custom):
    data = accepted(tmp_path, in_origin(old).encode())
    written = etree.fromstring(data).findall(".//{*}origDate")
    (ours,) = [date for date in written if date.get("ana")]
    assert len(written) == dates
    assert dates == 1 or old.encode() in data
    assert "hijri" not in str(ours.attrib)
    assert (ours.get("notBefore-custom"), ours.get("notBefore")) == [
        (None, "-0044"),
        ("-0044", None),
    ][is_custom]
    assert bool(ours.get("datingMethod")) == is_custom


def test_a_bound_of_the_same_year_keeps_its_day(tmp_path):
    old = in_origin('<origDate notBefore="1870-12-16" notAfter="1882-04-19"/>')
    ours = etree.fromstring(accepted(tmp_path, old.encode(), years=(1870, 1874))).find(
        ".//{*}origDate"
    )
    assert (ours.get("notBefore"), ours.get("notAfter")) == ("1870-12-16", "1874")


def test_resp_points_at_the_person_and_not_at_a_statement_that_names_two(tmp_path):
    two = EDITOR.replace("</respStmt>", "<persName>Per Dahl</persName></respStmt>")
    tree = etree.fromstring(accepted(tmp_path, tei(editor=two).encode(), resp="Anna Berg"))
    (person,) = tree.xpath("//*[concat('#', @xml:id) = //@resp]")
    assert person.text == "Anna Berg"
