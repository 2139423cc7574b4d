"""CEI. The charters that are written here are invented."""

import pytest
from support import corpus, write

import tei_temporal as tt
from tei_temporal.readers import check_reader
from tei_temporal_cei import Cei

CEI = "xmlns='http://www.monasterium.net/NS/cei'"

NO_ORIGINALS = (
    *("ins.", "Or. (verschollen)", "Original lost", "original perdu", "Or.?", "keine Ausf."),
    *("angebliches Original mit Siegel", "Pseudo-Original", "Original, gefälscht", "Auszug"),
    *("draft or copy", "Original, gefa\u0308lscht"),
)
ORIGINALS = (
    *("Or.", "Ausf., kassiert", "Original, Siegel verloren", "original with lost seal"),
    "Original; Abschrift verloren",
)


def charter(tenor="terra nostra", issued="<date value='13070222'/>", more="", name="7"):
    about = f"<abstract>The abbot gives land.</abstract><issued>{issued}</issued>{more}"
    body = f"<idno id='{name}'>No. {name}</idno><chDesc>{about}</chDesc><tenor>{tenor}</tenor>"
    return f"<text {CEI} type='charter'><body>{body}</body></text>"


def read(folder, xml, **options):
    return tt.read(write(folder / "a.xml", xml), keep_short=True, cache=False, **options)


@pytest.mark.parametrize(
    "around",
    [
        "{}",
        f"<cei {CEI}><text><group>{{}}</group></text></cei>",
        "<a:entry xmlns:a='http://www.w3.org/2005/Atom'><a:content>{}</a:content></a:entry>",
    ],
)
def test_the_tenor_is_the_text(tmp_path, around):
    tenor = "terra<note>a gloss</note> nos<lb break='no'/>tra<sup>1)</sup>"
    issued = "<placeName>Lund</placeName><date value='13070222'/>"
    [document] = read(tmp_path, around.format(charter(tenor, issued))).documents
    assert (document.text, document.span, document.metadata) == (
        "terra nostra",
        (1307, 1307),
        {"place": "Lund"},
    )


def test_an_abstract_is_never_the_text(tmp_path):
    charters = charter("") + charter("terra " * 30, name="8")
    both = f"<cei {CEI}><text><group>{charters}</group></text></cei>"
    edition = tt.read(write(tmp_path / "a.xml", both), cache=False)
    assert [d.id for d in edition.documents] == ["8"]
    assert [skipped.id for skipped in edition.skipped] == ["7"]


@pytest.mark.parametrize(
    ("issued", "years"),
    [
        ("<date value='99999999'>undated</date>", None),
        ("<dateRange from='99999999' to='99999999'/>", None),
        ("<date value='13079999'/>", (1307, 1307)),
        ("<date value='9770611'/>", (977, 977)),
        ("<dateRange from='13000101' to='13101231'/>", (1300, 1310)),
        ("<dateRange from='13000101' to='99999999'/>", (1300, None)),
        ("<date>22 February 1307</date>", (1307, 1307)),
    ],
)
def test_the_date_of_issue(tmp_path, issued, years):
    [document] = read(tmp_path, charter(issued=issued)).documents
    assert (document.date and (document.date.not_before, document.date.not_after)) == years


def test_a_date_in_another_form_is_not_guessed(tmp_path):
    edition = read(tmp_path, charter(issued="<date value='130702'/>"))
    assert edition.documents[0].date is None
    assert any("YYYYMMDD" in notice.message for notice in edition.notices)


@pytest.mark.parametrize(
    ("form", "copy"),
    [
        *[("Original", False), ("Kopie des Originals", True), ("Abschrift", True), ("", False)],
        *[(form, True) for form in NO_ORIGINALS],
        *[(form, False) for form in ORIGINALS],
    ],
)
def test_copies_are_marked(tmp_path, form, copy):
    witness = f"<witnessOrig><traditioForm>{form}</traditioForm></witnessOrig>"
    [document] = read(tmp_path, charter(more=witness)).documents
    assert (document.copy, document.may_train) == (copy, not copy)


@pytest.mark.parametrize(
    ("witnesses", "copy"),
    [
        ("<witnessOrig/><witListPar><witness>B, f. 3</witness></witListPar>", True),
        ("<witnessOrig/><witListPar><witness><traditioForm/></witness></witListPar>", False),
        ("<witnessOrig>A</witnessOrig><witListPar><witness>B</witness></witListPar>", False),
        ("<witnessOrig certainty='low'><traditioForm>Or.</traditioForm></witnessOrig>", True),
    ],
)
def test_witnesses_without_a_plain_form(tmp_path, witnesses, copy):
    assert read(tmp_path, charter(more=witnesses)).documents[0].copy == copy


@pytest.mark.parametrize(
    ("issued", "trains"),
    [
        ("<date value='13070222' certainty='low'/>", False),
        ("<dateRange from='13070101' to='13071231' certainty='fraglich'/>", False),
        ("<date value='13079999'>1307 (?)</date>", False),
        ("<date value='13070222'>22 (?) II 1307</date>", True),
        ("<date value='13070222' certainty='high'/>", True),
    ],
)
def test_an_uncertain_date_is_shown_and_trains_nothing(tmp_path, issued, trains):
    edition = read(tmp_path, charter(issued=issued))
    [document] = edition.documents
    assert (document.date.span, document.may_train) == ((1307, 1307), trains)
    assert any(notice.kind == "uncertain-date" for notice in edition.notices) != trains


@pytest.mark.parametrize(
    ("typed", "years"), [("(um 1310)", (1300, 1320)), ("um den 3. Mai 1310", (1310, 1310))]
)
def test_about_a_year_widens_the_value(tmp_path, typed, years):
    issued = f"<dateRange from='13100101' to='13101231'>{typed}</dateRange>"
    assert read(tmp_path, charter(issued=issued)).documents[0].span == years


@pytest.mark.parametrize(
    "tenor",
    [
        "<ref target='#p'>terra</ref><ref target='#n'>12</ref> nostra<ref target='#a'>a)</ref>",
        "terra<witDetail wit='B'>erased</witDetail> nostra<hi rend='superscript'>3</hi>",
        "<cit><quote>terra nostra</quote><bibl>Ps. 84</bibl></cit><metamark>/.</metamark>",
        "<app> <rdg>silva</rdg> <lem>terra</lem> </app> nostra",
        "<app><rdg>terra</rdg><rdg>silva</rdg></app> nostra",
        "<w>ter<lb/>ra</w><w>\n  <hi>n</hi>\n  <expan>ostra</expan>\n</w>",
        "<invocatio>terra</invocatio><arenga>nostra</arenga>",
        "ter\n  <lb break='no'/>\n  ra nos-<lb break='no'/>tra",
        "terra nos-<pb/>\n<lb/>tra",
        "terra || nos||tra",
        "<expan abbr='terra'/> <choice><abbr>nra</abbr><expan>nostra</expan></choice>",
        "<corr sic='silva'>terra</corr> <corr sic='nostra' resp='ed'>vestra</corr>",
    ],
)
def test_every_way_to_write_it_gives_one_text(tmp_path, tenor):
    assert read(tmp_path, charter(tenor), level="diplomatic").documents[0].text == "terra nostra"


def test_the_tenor_may_state_its_language(tmp_path):
    xml = charter(more="<lang_MOM>Latein</lang_MOM>").replace("<tenor>", "<tenor lang='de'>")
    assert read(tmp_path, xml).documents[0].language == "de"


def test_abbreviations_make_two_levels(tmp_path):
    xml = charter("<expan abbr='dns'>dominus</expan> <abbr expan='noster'>nr</abbr>")
    texts = [
        read(tmp_path, xml, level=level).documents[0].text for level in ("facsimile", "diplomatic")
    ]
    assert texts == ["dns nr", "dominus noster"]


def test_contract(tmp_path):
    check_reader(Cei(), write(tmp_path / "a.xml", charter()))


def test_the_real_sample_is_analysed(tmp_path):
    results = tt.analyse(corpus("formats/cei"), tmp_path / "results")
    assert len(results.documents) == 10
    assert {d.date.not_before for d in results.documents} <= set(range(1307, 1311))
