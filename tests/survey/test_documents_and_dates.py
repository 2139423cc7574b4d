import openpyxl
import pytest
from invented import LATIN, NUMBER, files, filled, initialised, rightly, volume, words, year
from support import origin, replace_in, tei, write

import tei_temporal as tt

PRINTED = "<profileDesc><creation><date when='1887'/></creation></profileDesc>"


def described(inside):
    return f"<fileDesc><sourceDesc>{inside}</sourceDesc></fileDesc>"


@pytest.mark.parametrize("header", ["", PRINTED], ids=["undated volume", "dated volume"])
@pytest.mark.parametrize(
    "each",
    [
        "<div type='charter'><docDate when='{year}'/><p>{la}</p></div>",
        "<div><head><date when='{year}-03-01'>1 March</date></head><p>{la}</p></div>",
        "<div type='letter' xml:id='l{n}'><opener><dateline><date when='{year}'/></dateline>"
        "</opener><p>{la}</p></div>",
        "<div1 type='stuk'><p>{la}</p><closer><date>{year}</date></closer></div1>",
        "<div type='urkunde'><p>{la} <origDate when='{year}'>anno</origDate></p></div>",
        "<div type='charter'><p>{la} <date when='{year}'>datum</date></p></div>",
        "<div type='act' n='{year}-02-03'><p>{la}</p></div>",
        "<ab type='charter'><docDate when='{year}'/>{la}</ab>",
        "<div n='{n}'><head>{year}</head><p>{la}</p></div>",
        "<div type='item'><p rend='date'>4 May {year}</p><p>{la}</p></div>",
        "<div><date when='{year}'/><div type='a'><p>{la}</p></div><div type='b'>{EN}</div></div>",
        "<div type='year'><div type='no'><dateline><date when='{year}'/></dateline>"
        "<p>{la}</p></div></div>",
        "<floatingText><front><docDate>{year}</docDate></front><body><p>{la}</p></body>"
        "</floatingText>",
        "<div type='acte'><docDate><date when='{year}'/></docDate><div type='regeste'>{short_fr}"
        "</div><div type='transcription'><p>{la}</p></div></div>",
    ],
)
def test_many_documents_in_one_file(tmp_path, each, header):
    assert initialised(volume(tmp_path, each, header))[1] == rightly()
    assert not tt.init(tmp_path).proposals


def test_a_preface_is_no_document(tmp_path):
    around = f"<div><head>Preface</head><p>{words('en', 0)}</p></div><div type='part'>{{}}</div>"
    volume(tmp_path, "<div><docDate when='{year}'/><p>{la}</p></div>", around=around)
    assert initialised(tmp_path)[1] == rightly()


def test_a_volume_in_p4(tmp_path):
    volume(tmp_path, "<div1><dateline><date value='{year}'/></dateline><p>{la}</p></div1>")
    replace_in(tmp_path / "volume.xml", r"(?s)<TEI [^>]*>(.*)</TEI>", r"<TEI.2>\1</TEI.2>")
    assert initialised(tmp_path)[1] == rightly()


def test_the_texts_of_a_group_get_their_own_dates(tmp_path):
    each = "<text><body><dateline><date when='{year}'/></dateline><p>{la}</p></body></text>"
    volume(tmp_path, each, PRINTED, "<group>{}</group>")
    replace_in(tmp_path / "volume.xml", r"(?s)<body>(<group>.*</group>)</body>", r"\1")
    assert initialised(tmp_path)[1] == rightly()


def test_single_files_beside_a_volume_stay_as_they_are(tmp_path):
    volume(files(tmp_path, "<p>{la}</p>"), "<div><head><date when='{year}'/></head>{la}</div>")
    assert initialised(tmp_path)[1] == 2 * rightly()


@pytest.mark.parametrize(
    "each",
    [
        "<div type='chapter'><head><date when='{year}'/></head><p>{la}</p></div>",
        "<div><p>{la} <date when='{year}'/> {la}</p></div>",
        "<div n='{n}'><p>{la}</p></div>",
    ],
)
def test_a_chronicle_is_one_document(tmp_path, each):
    survey, read = initialised(volume(tmp_path, each, origin("<origDate when='1400'/>")))
    assert [span for _, span in read] == [(1400, 1400)]
    assert len(survey.proposals) == ("<date" in each)


@pytest.mark.parametrize(
    ("body", "header"),
    [
        ("", described("<bibl><date when='{year}'/></bibl>")),
        ("", described("<msDesc><head><origDate>{year}</origDate></head></msDesc>")),
        ("", described("<msDesc><msContents><summary><date>{year}</date></summary>"
                       "</msContents></msDesc>")),
        ("", described("<bibl><date type='edition'>{later}</date>"
                       "<date type='issued'>{year}</date></bibl>")),
        ("", described("<bibl><date>{later}</date></bibl><p><date>{year}</date></p>")),
        ("", "<fileDesc><titleStmt><title>A gift, <date when='{year}'/></title></titleStmt>"
             "<publicationStmt><date when='2019'/></publicationStmt></fileDesc>"),
        ("", "<fileDesc><notesStmt><note type='date'>{year}</note></notesStmt></fileDesc>"),
        ("", "<profileDesc><textClass><keywords><term type='Jahr'>{year}</term>"
             "<term type='Nummer'>14{n}0</term></keywords></textClass></profileDesc>"),
        ("", "<profileDesc><creation>{year}</creation></profileDesc>"),
        ("<closer><dateline><date when='{year}-01-02'/></dateline></closer>", ""),
        ("", "<xenoData><date xmlns='urn:x'>{year}</date></xenoData>"),
        ("<dateline>2 January {year}</dateline>", ""),
    ],
)  # fmt: skip
def test_a_date_in_an_unusual_place(tmp_path, body, header):
    assert initialised(files(tmp_path, "<p>{la}</p>" + body, header))[1] == rightly()


def test_one_of_many_dates_is_not_taken_for_the_whole(tmp_path):
    volume(tmp_path, "<div type='chapter'><head><date when='{year}'/></head><p>{la}</p></div>")
    assert [span for _, span in initialised(tmp_path)[1]] == [None]


def test_dates_in_the_usual_place_are_kept(tmp_path):
    files(tmp_path, "<p>{la}</p>", described("<bibl><date when='{year}'/></bibl>"))
    files(tmp_path, "<p>{la}</p>", numbers=[0, 5, 6])
    assert initialised(tmp_path)[1] == rightly()


@pytest.mark.parametrize(
    "header",
    [
        "<fileDesc><publicationStmt><date when='201{n}'/></publicationStmt></fileDesc>",
        "<revisionDesc><change when='201{n}-01-01'/></revisionDesc>",
        described("<bibl><date>{later}</date></bibl>"),
        described("<bibl><editor>N. N.</editor><date when='{later}-01-01'/></bibl>"),
        described("<bibl><date>1412</date></bibl>"),
        described(
            "<msDesc><history><provenance><date>{year}</date></provenance></history></msDesc>"
        ),
        described("<listWit><witness><date when='{year}'/></witness></listWit>"),
        described("<p><date type='found'>{year}</date></p>"),
    ],
)
def test_other_dates_are_not_taken(tmp_path, header):
    assert {span for _, span in initialised(files(tmp_path, "<p>{la}</p>", header))[1]} == {None}


@pytest.mark.parametrize(
    ("date", "means_year"),
    [
        ("<origDate notBefore='{year}'>{year}</origDate>", True),
        ("<origDate notBefore-custom='{year}' datingMethod='#julian'>{year} AD</origDate>", True),
        ("<origDate notAfter='{year}'>4 May {year}</origDate>", True),
        ("<origDate from='{year}'/>", True),
        ("<origDate notBefore='{year}'>after {year}</origDate>", False),
        ("<origDate notBefore='{year}'>nach dem Brand von {year}</origDate>", False),
        ("<origDate notAfter='{year}'/>", False),
    ],
)
def test_lone_bounds(tmp_path, date, means_year):
    files(tmp_path, "<p>{la}</p>", origin(date))
    assert [span for _, span in initialised(tmp_path)[1]] == [
        span if means_year else None for _, span in rightly()
    ]


def test_a_bare_bound_beside_exact_years_is_a_question(tmp_path):
    files(tmp_path, "<p>{la}</p>")
    files(tmp_path, "<p>{la}</p>", origin("<origDate notBefore='{year}'/>"), range(4))
    assert [(p.topic, p.taken) for p in initialised(tmp_path)[0].proposals] == [
        ("lone-bounds", None)
    ]


def table(heading="file,year,place", row="{n}.xml,{year},Köln"):
    return "\r\n".join([heading, *(filled(row, n) for n in range(NUMBER))])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("e/list.csv", table().encode()),
        ("e/meta/Urkunden.CSV", table("Datei;Jahr;Ort", "{n};{year};Köln").encode("cp1252")),
        ("e/dates.tsv", table("id\tdate", "{n}\t{year}-05-01").encode("utf-16")),
        ("above.csv", table().encode("utf-8-sig")),
    ],
    ids=["plain", "Windows", "UTF-16", "above"],
)
def test_a_catalogue_beside_the_files(tmp_path, name, data):
    folder = files(tmp_path / "home/e", "<p>{la}</p>", "")
    write(folder / "glossary.csv", "word,meaning\npratum,meadow\n")
    write(tmp_path / "home" / name, "").write_bytes(data)
    assert initialised(folder)[1] == rightly()
    moved = (tmp_path / "home").rename(tmp_path / "moved") / "e"
    assert all(document.has_date for document in tt.read(moved).documents)


def test_a_workbook_that_dates_the_charters_of_a_volume(tmp_path):
    volume(tmp_path, "<div type='charter' xml:id='c{n}'><p>{la}</p></div>", LATIN)
    book = openpyxl.Workbook()
    for row in [("id", "year"), *((f"c{n}", year(n)) for n in range(NUMBER))]:
        book.active.append(row)
    book.save(tmp_path / "register.xlsx")
    assert initialised(tmp_path)[1] == rightly()


def test_tables_that_disagree_are_a_question(tmp_path):
    files(tmp_path, "<p>{la}</p>", "")
    write(tmp_path / "a.csv", table())
    write(tmp_path / "b.csv", table(row="{n},{later},x"))
    (question,) = initialised(tmp_path)[0].proposals
    assert (question.taken, len(question.choices)) == (None, 2)


def test_a_table_does_not_overrule_the_headers_unasked(tmp_path):
    write(files(tmp_path, "<p>{la}</p>") / "scans.csv", table(row="{n},{later},x"))
    assert initialised(tmp_path)[1] == rightly()


def test_our_own_table_is_no_catalogue(edition, example_results):
    write(edition / "001.xml", tei(f"<p>{words('la', 0)}</p>"))
    (edition / "documents.csv").write_bytes((example_results / "documents.csv").read_bytes())
    assert not tt.init(edition).proposals


@pytest.mark.parametrize(
    "each",
    [
        "<div><head>1{n}. {year} Mai 3. Wien.</head><p>{la}</p></div>",
        "<div><head>Nr. 120{n}. {de} – Wien, {year} Mai 3.</head><p>{la}</p></div>",
        "<lg type='poem'><lg><l>{la}</l></lg><trailer><date>{year}</date></trailer></lg>",
    ],
)
def test_dates_within_headings_and_under_poems(tmp_path, each):
    assert initialised(volume(tmp_path, each, PRINTED))[1] == rightly()


@pytest.mark.parametrize(
    "header",
    [
        "<fileDesc><titleStmt><title>Anna to Carl, 3 May {year}</title></titleStmt></fileDesc>",
        described("<dateLet xmlns='urn:own'>Lund, 3 May {year}</dateLet>"),
    ],
)
def test_dates_in_a_title_or_an_element_of_the_editions_own(tmp_path, header):
    assert initialised(files(tmp_path, "<p>{la}</p>", header))[1] == rightly()


@pytest.mark.parametrize(
    "part",
    [
        "<div type='act'><head>Act {k}</head><sp><l>{{en}}</l></sp></div>",
        "<div type='chapter'><head>Chapter {k}</head><p>{{gmh}}</p></div>",
        "<div><head>Von dem strit (110{k})</head><p>{{gmh}}</p></div>",
    ],
)
@pytest.mark.parametrize("header", ["", "{dated}"])
def test_a_play_or_a_chronicle_stays_whole(tmp_path, part, header):
    files(tmp_path, "".join(part.format(k=k) for k in range(1, 5)), header)
    before = [document.text for document in tt.read(tmp_path).documents]
    assert [text for text, _ in initialised(tmp_path)[1]] == before


def test_the_date_of_the_book_that_was_transcribed_is_asked_about(tmp_path):
    imprint = "<publicationStmt><date type='publication'>{later}</date></publicationStmt>"
    files(tmp_path, "<p>{de}</p>", described(f"<biblFull>{imprint}</biblFull>"))
    assert [(p.topic, p.decided) for p in tt.init(tmp_path).proposals] == [("date", False)]


def test_a_dateline_that_gives_the_year_away_is_asked_about(tmp_path):
    opener = "<opener><dateline>Lund, {year}</dateline><salute>salve</salute></opener>"
    [proposal] = tt.init(files(tmp_path, opener + "<p>{la}</p>")).proposals
    assert not proposal.decided
    assert proposal.choices[0].settings == {"drop": ["//dateline"]}
