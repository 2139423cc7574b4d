"""Where a document's date is found, and how its markup is read. The texts are invented."""

import json

import pytest
from support import NAMESPACES, origin, read, shared, tei


def dated(folder, header, **options):
    date = read(folder, tei(header=header), **options).documents[0].date
    return date and [date.not_before, date.not_after]


def volume(header, *texts):
    return f"<TEI {NAMESPACES}><teiHeader>{header}</teiHeader><text>{''.join(texts)}</text></TEI>"


def letter(front="", attributes="", body=""):
    return f"<text {attributes}><front>{front}</front><body>{body}<p>verba</p></body></text>"


def group(header, *letters):
    return volume(header, "<group>", *letters, "</group>")


def creation(inside):
    return f"<profileDesc><creation>{inside}</creation></profileDesc>"


def sources(inside, published=""):
    statement = f"<publicationStmt>{published}</publicationStmt>"
    return f"<fileDesc>{statement}<sourceDesc>{inside}</sourceDesc></fileDesc>"


def years(edition):
    return [d.date and [d.date.not_before, d.date.not_after] for d in edition.documents]


def kinds(document):
    return {problem.kind for problem in document.problems}


@pytest.mark.parametrize("file", ["reading-cases.json", "more-reading-cases.json"])
def test_shared_date_cases(tmp_path, file):
    cases = json.loads(shared(file).read_text("utf-8"))["dates"]
    text = "<body><p>verba</p></body>"
    assert {
        c["name"]: years(read(tmp_path, volume(c["header"], c.get("text", text))))[0] for c in cases
    } == {c["name"]: c["date"] for c in cases}


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ("<origDate from='1301-01-01' to='1302'/>", [1301, 1302]),
        ("<origDate when-iso='1301/1350'/>", [1301, 1350]),
        ("<origDate when='1301-1350'/>", [1301, 1350]),
        ("<origDate when='--03-22'>1301</origDate>", [1301, 1301]),
        ("<origDate notBefore='1340'/>", [1340, None]),
        ("<origDate when-custom='700' datingMethod='#hijri'/>", None),
        ("<origDate when-custom='700' datingMethod='#hijri' when='1301'/>", [1301, 1301]),
        ("<origDate calendar='#julianisch'>1301</origDate>", [1301, 1301]),
        ("<origDate/><p><bibl><date when='1900'/></bibl><date when='1301'/></p>", [1301, 1301]),
        ("<origDate when-iso='1301' dur-iso='P50Y'/>", [1301, 1350]),
        ("<origDate when='1301-06-01' dur='P1Y'/>", [1301, 1302]),
        ("<origDate from='1301' dur='P6M'/>", [1301, 1301]),
        ("<origDate to='1350' dur='P50Y'/>", [1301, 1350]),
        ("<origDate when-iso='1301-12-24/P8D'/>", [1301, 1301]),
        ("<origDate when-iso='1301-12-24/P9D'/>", [1301, 1302]),
        ("<origDate when-iso='P50Y/1350'/>", [1301, 1350]),
        ("<origDate when-iso='P8D/1350-01-07'/>", [1349, 1350]),
        ("<origDate when-iso='-0050/P60Y'/>", [-50, 10]),
        ("<origDate when-iso='1301-06-01/07-15'/>", [1301, 1301]),
        ("<origDate when-iso='1301-W12'/>", [1301, 1301]),
        ("<origDate when-iso='13010601'/>", [1301, 1301]),
        ("<origDate when-iso='13'/>", [1300, 1399]),
        ("<origDate when-iso='1301' dur-iso='fifty years'/>", None),
        ("<origDate when-iso='1301' dur-iso='P999999Y'/>", None),
        ("<origDate when='1301-06-01T10:00:00+01:00'/>", [1301, 1301]),
        ("<origDate when='1263-64'/>", [1263, 1264]),
        ("<origDate when='1263/64'/>", [1263, 1264]),
        ("<origDate when='22-03-63'/>", None),
        ("<origDate when='22-03-1263'/>", [1263, 1263]),
        ("<origDate when='79'/>", [79, 79]),
        ("<origDate when='unknown'/>", None),
        ("<origDate notAfter='after 1300'/>", None),
        ("<origDate calendar='#hijri' when-custom='0700'/>", None),
        ("<origDate calendar='#hijri' datingMethod='#julian' when-custom='1301'/>", [1301, 1301]),
        ("<origDate calendar='#hijri' when='1301'>700-701</origDate>", [1301, 1301]),
        ("<origDate calendar='#júlíanskt'>1301</origDate>", [1301, 1301]),
        ("<origDate calendar='Old Style'>1301</origDate>", [1301, 1301]),
        ("<origDate calendar='#julian #hijri'>700</origDate>", None),
        ("<origDate calendar='#julianRegnal'>12</origDate>", None),
        ("<origDate when='1300' precision='medium'/>", [1290, 1310]),
        ("<origDate when='1300' precision='high'/>", [1300, 1300]),
        ("<origDate when='1300' scope='circa'/>", [1290, 1310]),
        ("<origDate when='1300'><precision precision='low'/></origDate>", [1290, 1310]),
        ("<origDate when='1300-01-01'>um 1300</origDate>", [1290, 1310]),
        ("<origDate when='1300'>written c. 1300 at York</origDate>", [1290, 1310]),
        ("<origDate when='1300-04-10'>about Easter 1300</origDate>", [1300, 1300]),
        ("<origDate notBefore='1300' notAfter='1300'>c. 1300</origDate>", [1290, 1310]),
        (
            "<origDate notBefore='1300' notAfter='1350' precision='low'>c. 1300–1350</origDate>",
            [1300, 1350],
        ),
        ("<origDate when='1322-06-03' scope='circa'/>", [1322, 1322]),
        ("<origDate when='1322-12-31' precision='low'/>", [1322, 1322]),
        ("<origDate when-iso='1322-06' precision='medium'/>", [1322, 1322]),
        ("<origDate from='1322-06-01' to='1322-06-30' scope='circa'/>", [1322, 1322]),
        ("<origDate when='1322' scope='circa'>Vers le 3 juin 1322</origDate>", [1322, 1322]),
        ("<origDate precision='low'>3 June 1322</origDate>", [1322, 1322]),
        ("<origDate scope='circa'><date when='1322-06-03'/></origDate>", [1322, 1322]),
        ("<origDate when='1322-01-01' scope='circa'>c. 1 Jan. 1322</origDate>", [1322, 1322]),
        ("<origDate when='1322-01-01' scope='circa'/>", [1312, 1332]),
        ("<origDate from='1322-01-01' to='1322-12-31' precision='low'/>", [1312, 1332]),
        ("<origDate when='1322-06-03'>[um 1322] Juni 3</origDate>", [1312, 1332]),
        ("<origDate notAfter='1469-07-22'>Juillet 1469 (avant le 22)</origDate>", [1469, 1469]),
        ("<origDate notBefore='1469-07-22'>1469, nach Juli 22</origDate>", [1469, 1469]),
        (
            "<origDate>Mai 1469 (avant le <date notAfter='1469-05-22'>22</date>)</origDate>",
            [1469, 1469],
        ),
        ("<origDate notAfter='1469-07-22'>avant le 22 juillet 1469</origDate>", [None, 1469]),
        ("<origDate notAfter='1469-07-22'>22 juillet 1469</origDate>", [None, 1469]),
        ("<origDate notAfter='1469-07-22'/>", [None, 1469]),
        ("<origDate>1301 (<ref><date when='1400'>1400</date></ref>)</origDate>", [1301, 1301]),
        ("<origDate><ref target='#a'>1301</ref></origDate>", [1301, 1301]),
        ("<p>As in <ref>the deed of <date when='1400'/></ref></p>", None),
        ("<origDate precision='low'>1300</origDate>", [1290, 1310]),
        ("<origDate when='1300'>s. xiv</origDate>", [1301, 1400]),
        ("<origDate when='1340'>after 1340</origDate>", [1340, None]),
        ("<origDate when='1179'>1163-1179 (by its witnesses)</origDate>", [1163, 1179]),
        ("<origDate when='1338'>12 Edw. III</origDate>", [1338, 1338]),
        ("<origDate when='1252'>650-651</origDate>", [1252, 1252]),
        ("<origDate>c. <date when='1300'>1300</date></origDate>", [1290, 1310]),
        ("<origDate precision='low'><date when='1300'/></origDate>", [1290, 1310]),
        ("<origDate>before <date>1300</date></origDate>", [None, 1300]),
        ("<origDate>Given at York in <date>1300</date></origDate>", [1300, 1300]),
        ("<origDate><date notBefore='1300'/><date notAfter='1310'/></origDate>", [1300, 1310]),
        (
            "<origDate><date when='1300'>1300</date> to <date when='1310'>1310</date></origDate>",
            [1300, 1310],
        ),
        (
            "<origDate><date calendar='#hijri'>700</date> = <date when='1301'/></origDate>",
            [1301, 1301],
        ),
        ("<origDate><date calendar='#hijri'>700</date></origDate>", None),
        ("<origDate type='digitization' when='2004'/><origDate when='1301'/>", [1301, 1301]),
        ("<p>Rebound in <date>1900</date>, made in <origDate>1301</origDate></p>", [1301, 1301]),
    ],
)
def test_attributes(tmp_path, inside, expected):
    assert dated(tmp_path, origin(inside)) == expected


def test_lone_bound_as_year(tmp_path):
    assert dated(tmp_path, origin("<origDate notAfter='0212'/>"), lone_bound="year") == [212, 212]


def test_unreadable_date_is_not_replaced_by_a_later_place(tmp_path):
    later = creation("<date when='2019'/>")
    edition = read(tmp_path, tei(header=origin("<origDate>3 Edward II</origDate>") + later))
    assert edition.documents[0].date is None
    assert "3 Edward II" in {n.kind: n.message for n in edition.notices}["unreadable-date"]
    edition = read(tmp_path, tei(header=origin("<origDate when='1301'/>") + later))
    assert edition.documents[0].span == (1301, 1301)
    assert "dates-disagree" in {notice.kind for notice in edition.notices}


@pytest.mark.parametrize(("second", "disagree"), [("received", False), ("sent", True)])
def test_a_letter_may_arrive_in_another_year(tmp_path, second, disagree):
    action = "<correspAction type='{}'><date when='{}'/></correspAction>"
    actions = action.format("sent", 1301) + action.format(second, 1302)
    header = f"<profileDesc><correspDesc>{actions}</correspDesc></profileDesc>"
    edition = read(tmp_path, tei(header=header))
    assert edition.documents[0].span == (1301, 1301)
    assert ("dates-disagree" in {notice.kind for notice in edition.notices}) == disagree


@pytest.mark.parametrize(
    ("described", "expected"),
    [("Julian, from Lady Day", [700, 700]), ("Islamic, with Julian equivalents", None)],
)
def test_a_calendar_is_known_by_its_description(tmp_path, described, expected):
    calendar = f"<calendarDesc><calendar xml:id='a'><p>{described}</p></calendar></calendarDesc>"
    header = origin("<origDate calendar='#a'>700</origDate>")
    assert dated(tmp_path, f"{header}<profileDesc>{calendar}</profileDesc>") == expected


@pytest.mark.parametrize(
    ("inside", "expected", "warned"),
    [
        ("<origDate when='1263'>1410–1420</origDate>", [1410, 1420], True),
        ("<origDate when='1263'>22 March 1236</origDate>", [1263, 1263], True),
        ("<origDate when='1263-01-10'>10 January 1262</origDate>", [1263, 1263], False),
        (
            "<origDate><date when='1263'/>, copied <date when='1400'/></origDate>",
            [1263, 1263],
            True,
        ),
    ],
)
def test_one_element_may_disagree_with_itself(tmp_path, inside, expected, warned):
    edition = read(tmp_path, tei(header=origin(inside)))
    assert years(edition) == [expected]
    assert ("dates-disagree" in kinds(edition.documents[0])) == warned


@pytest.mark.parametrize(
    ("inside", "trains"),
    [
        ("<origDate when='1301' cert='low'/>", False),
        ("<origDate when='1301' cert='0.3'/>", False),
        ("<origDate notBefore='1301' notAfter='1350' cert='low'/>", False),
        ("<origDate cert='low'><date when='1301'/></origDate>", False),
        ("<origDate><date cert='low'>1301</date></origDate>", False),
        ("<origDate when='1301' cert='medium'/>", True),
        ("<origDate when='1301'/><origDate when='1301' cert='low'/>", True),
    ],
)
def test_an_uncertain_date_is_kept_but_trains_nothing(tmp_path, inside, trains):
    edition = read(tmp_path, tei(header=origin(inside)))
    assert edition.documents[0].date.not_before == 1301
    assert edition.documents[0].may_train == trains
    assert ("uncertain-date" not in {notice.kind for notice in edition.notices}) == trains


VOLUME = creation("<date notBefore='1540' notAfter='1550'/>")


@pytest.mark.parametrize(
    "inner",
    [
        letter("<docDate>1 March 1542</docDate>"),
        letter(body="<opener><dateline>York, <date when='1542-03-01'/></dateline></opener>"),
        letter(body="<head>To his brother, <date>1542</date></head>"),
        letter("<p><origDate when='1542'/></p>"),
        letter("<note><docDate when='1890'/></note><docDate when='1542'/>"),
    ],
)
def test_a_documents_own_date_beats_its_volumes(tmp_path, inner):
    mention = letter(body="<p>as in <date when='1066'/></p>")
    edition = read(tmp_path, group(VOLUME, inner, mention))
    assert years(edition) == [[1542, 1542], [1540, 1550]]
    assert not kinds(edition.documents[0])


def test_an_own_date_that_is_unreadable_is_not_replaced_by_the_volumes(tmp_path):
    edition = read(tmp_path, group(VOLUME, letter("<docDate>33 Hen. VIII</docDate>"), letter()))
    assert years(edition) == [None, [1540, 1550]]
    assert "unreadable-date" in kinds(edition.documents[0])


def test_a_corpus_dates_only_its_undated_members(tmp_path):
    with_front = volume("", "<front><docDate when='1542'/></front><body><p>verba</p></body>")
    members = with_front + tei(header=creation("<date when='1543'/>")) + tei()
    corpus = f"<teiCorpus {NAMESPACES}><teiHeader>{VOLUME}</teiHeader>{members}</teiCorpus>"
    assert years(read(tmp_path, corpus)) == [[1542, 1542], [1543, 1543], [1540, 1550]]


def test_each_letter_gets_its_own_description_or_none(tmp_path):
    one = "<correspDesc {}><correspAction type='sent'>{}</correspAction></correspDesc>"
    described = (
        one.format("xml:id='a'", "<date when='1541'/>")
        + one.format("corresp='#second'", "<date when='1542'/>")
        + one.format("xml:id='c'", "")
    )
    pointers = ("decls='#a'", "xml:id='second'", "decls='#c'", "")
    letters = (letter(attributes=pointer) for pointer in pointers)
    edition = read(tmp_path, group(f"<profileDesc>{described}</profileDesc>", *letters))
    assert years(edition) == [[1541, 1541], [1542, 1542], None, None]
    assert "unreadable-date" in kinds(edition.documents[3])


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (sources("", "<date when='2019'/>") + creation("<date when='2017'/>"), None),
        (
            creation("<date>2017</date>") + "<revisionDesc><change when='2018'/></revisionDesc>",
            None,
        ),
        (creation("Encoded in <date when='2017'/>"), None),
        (creation("<date type='digital' when='2017'/><date when='1542'/>"), [1542, 1542]),
        (creation("<listChange><change><date when='2017'/></change></listChange>"), None),
        (sources("", "<date when='2019'/>") + creation("<date when='1995'/>"), [1995, 1995]),
        (sources("", "<date when='1890'/>") + creation("<date when='1889'/>"), [1889, 1889]),
        (sources("<bibl type='digitalSource'><date type='creation'>2005</date></bibl>"), None),
        (sources("<bibl type='printSource'><date>1975</date></bibl>"), None),
        (sources("<bibl><date>1975</date></bibl>"), None),
    ],
)
def test_a_digital_or_later_editions_year_never_counts(tmp_path, header, expected):
    assert dated(tmp_path, header) == expected


def test_a_recent_creation_date_gives_way_to_any_other(tmp_path):
    text = "<front><docDate when='1542'/></front><body><p>verba</p></body>"
    edition = read(tmp_path, volume(creation("<date when='2017'/>"), text))
    assert years(edition) == [[1542, 1542]]
    assert "dates-disagree" in kinds(edition.documents[0])


FIRST = "<bibl type='firstEdition'><date>1861</date></bibl>"
WRITTEN = "<bibl type='originalSource'><date type='written' when='1858'/></bibl>"
TITLE_PAGE = "<titlePage><docImprint><docDate>1975</docDate></docImprint></titlePage>"


@pytest.mark.parametrize(
    ("header", "front", "year", "noted"),
    [
        (sources(FIRST), "", 1861, True),
        (sources(FIRST + WRITTEN), "", 1858, True),
        (sources(f"<bibl type='digitalSource'><date>2005</date>{WRITTEN}</bibl>"), "", 1858, True),
        (creation("<date type='first_publication' when='1861'/>"), "", 1861, True),
        (sources(FIRST), TITLE_PAGE, 1861, True),
        ("", TITLE_PAGE, 1975, True),
        (sources(FIRST), "<docDate when='1857'/>", 1857, False),
        (sources(FIRST) + creation("<date type='composition' when='1857'/>"), "", 1857, False),
    ],
)
def test_a_printed_works_date_comes_last_and_with_a_note(tmp_path, header, front, year, noted):
    edition = read(tmp_path, volume(header, f"<front>{front}</front><body><p>verba</p></body>"))
    assert edition.documents[0].span == (year, year)
    assert kinds(edition.documents[0]) == ({"printed-date"} if noted else set())


def test_a_plays_year_of_writing_may_be_an_event(tmp_path):
    events = "<event type='print' when='1861'/><event type='written' when='1858'/>"
    play = tei().replace("<text>", f"<standOff><listEvent>{events}</listEvent></standOff><text>")
    assert years(read(tmp_path, play)) == [[1858, 1858]]


def test_each_candidate_selects_its_own_date(tmp_path):
    header = sources(
        "<bibl type='digitalSource'><date>2005</date></bibl>"
        "<bibl type='printSource'><date>1975</date></bibl>"
        "<bibl><date type='premiere'>1862</date><date>1863</date></bibl>"
        "<biblFull><publicationStmt><date type='publication'>1864</date></publicationStmt>"
        "</biblFull>",
        "<date>2019</date>",
    )
    offered = [p.message for p in read(tmp_path, tei(header=header)).documents[0].problems]
    assert [dated(tmp_path, header, date=xpath)[0] for xpath in offered] == [1975, 1862, 1863, 1864]


@pytest.mark.parametrize(
    ("about", "expected"),
    [
        ("<editionStmt><edition n='1'/></editionStmt>", [1650, 1650]),
        ("<editionStmt><edition n='3'/></editionStmt>", None),
        ("<titleStmt><editor/></titleStmt><editionStmt><edition n='1'/></editionStmt>", None),
    ],
)
def test_a_book_described_as_the_first_edition(tmp_path, about, expected):
    imprint = "<publicationStmt><date type='publication'>1650</date></publicationStmt>"
    assert dated(tmp_path, sources(f"<biblFull>{about}{imprint}</biblFull>")) == expected


def test_a_play_that_has_only_its_first_print(tmp_path):
    events = "<standOff><listEvent><event type='print' when='1781'/></listEvent></standOff>"
    edition = read(tmp_path, tei().replace("<text>", events + "<text>"))
    assert (years(edition), kinds(edition.documents[0])) == ([[1781, 1781]], {"printed-date"})


def test_the_sheets_date_beats_that_of_its_content(tmp_path):
    both = "<origDate type='content' when='1200'/><origDate type='document' when='1300'/>"
    assert dated(tmp_path, origin(both)) == [1300, 1300]


def meetings(*insides):
    return f"<fileDesc><titleStmt>{''.join(insides)}</titleStmt></fileDesc>"


TERM = "<meeting><date from='1820' to='1824'/></meeting>"
SETTING = """<profileDesc><settingDesc>
    <setting><date when='1821-05-01'/></setting></settingDesc></profileDesc>"""
RECORDING = "<recordingStmt><recording>{}<date when='1971'/></recording></recordingStmt>"
SPEECH, PROSE = "<body><u>verba</u></body>", "<body><p>verba</p></body>"


@pytest.mark.parametrize(
    ("header", "text", "expected"),
    [
        (meetings("<meeting><date when='1821-05-01'/></meeting>"), PROSE, [1821, 1821]),
        (meetings("<meeting when='1821-05-01'>Third sitting</meeting>"), PROSE, [1821, 1821]),
        (meetings("<meeting n='1204'>1204</meeting>"), PROSE, None),
        (meetings(TERM), PROSE, [1820, 1824]),
        (meetings(TERM) + SETTING, PROSE, [1821, 1821]),
        (SETTING, SPEECH, [1821, 1821]),
        (SETTING, PROSE, None),
        (sources(RECORDING.format("")), SPEECH, [1971, 1971]),
        (sources(RECORDING.format("")), PROSE, None),
        (sources(RECORDING.format("<broadcast><p>Radio</p></broadcast>")), SPEECH, None),
        (sources(f"<biblStruct><monogr>{TERM}</monogr></biblStruct>"), PROSE, None),
    ],
)
def test_speech_is_dated_by_its_sitting_or_recording(tmp_path, header, text, expected):
    assert years(read(tmp_path, volume(header, text))) == [expected]


@pytest.mark.parametrize("name", ["note", "ref", "bibl", "cit"])
def test_no_date_is_taken_or_offered_from_a_reference(tmp_path, name):
    reference = f"<{name}><date when='1823'>3 May 1823</date></{name}>"
    body = f"<head>Sitting, {reference}</head><p>See {reference}</p>"
    for options in ({}, {"date": ".//head"}):
        edition = read(tmp_path, group("", letter(body=body), letter()), **options)
        assert years(edition) == [None, None]
        assert "date-candidate" not in kinds(edition.documents[0])


def test_an_offered_xpath_passes_over_the_same_markup_in_a_note(tmp_path):
    line = "<div><lg><l>verba <date when='{}'/></l></lg></div>"
    file = volume("", f"<body><note>{line.format(1823)}</note>{line.format(1821)}</body>")
    (offered,) = [p.message for p in read(tmp_path, file).documents[0].problems]
    assert years(read(tmp_path, file, date=offered)) == [[1821, 1821]]


def witness(filiation, attributes=""):
    contents = f"<msContents><msItem>{filiation}</msItem></msContents>"
    history = "<history><origin><origDate when='1500'/></origin></history>"
    return f"<msDesc {attributes}>{contents}{history}</msDesc>"


COPY = "<filiation type='current'>Abschrift</filiation>"


@pytest.mark.parametrize(
    ("kind", "descriptions", "is_copy"),
    [
        (
            "current",
            """Abschrift|Kop.|Zeitgenössische Teilabschrift|Libell (Abschrift)|Auszug|vidimus
            Abschrift nach dem Entwurf|Abschrift im Stadtbuch|extrait|afskrift
            Original lost; copy""",
            True,
        ),
        (
            "current",
            """Original|Or.|Ausfertigung, mit Abschrift|Entwurf nach einer Abschrift|Eintrag|
            fair copy|not a copy|Fotokopie|c. 1500""",
            False,
        ),
        ("", "Copy|Certified copy of the original|Copie du XVe siècle|copia autentica", True),
        (
            "",
            """Another copy survives|A copy is at York|Abschrift im Stadtbuch|Kopie: Rep. 3
            Original; a copy of 1600|Sealed twice. Copy, York|The mill's owner later made a copy""",
            False,
        ),
        ("copy", "|Copy of the deed", True),
        ("apograph", "|Copy|Abschrift", False),
        ("antigraph", "Copy of 1400", False),
        ("original", "Abschrift", False),
    ],
)
def test_a_filiation_may_name_a_copy(tmp_path, kind, descriptions, is_copy):
    for words in descriptions.replace("\n", "|").split("|"):
        header = sources(witness(f"<filiation type='{kind}'>{words}</filiation>"))
        (document,) = read(tmp_path, tei(header=header)).documents
        assert (words, document.may_train) == (words, not is_copy)


def test_a_copy_keeps_the_date_of_its_own_making(tmp_path):
    original = "<filiation type='original'><origDate when='1300'/></filiation>"
    edition = read(tmp_path, tei(header=sources(witness(original + COPY))))
    assert (years(edition), edition.documents[0].may_train) == ([[1500, 1500]], False)


def test_the_copy_setting_replaces_the_filiation(tmp_path):
    edition = read(tmp_path, tei(header=sources(witness(COPY))), copy="false()")
    assert edition.documents[0].may_train


@pytest.mark.parametrize(
    ("described", "is_copy"),
    [
        (witness(COPY) + witness(""), True),
        (witness("") + witness(COPY), False),
        (f"<listWit><witness>{witness(COPY)}</witness></listWit>", True),
        (f"<listWit><witness>A</witness><witness>{witness(COPY)}</witness></listWit>", False),
    ],
)
def test_only_the_first_witness_can_make_a_copy(tmp_path, described, is_copy):
    assert read(tmp_path, tei(header=sources(described))).documents[0].copy == is_copy


def test_under_a_shared_header_a_copy_is_the_document_that_is_described(tmp_path):
    letters = [letter(attributes=pointer) for pointer in ("decls='#a'", "decls='#b'", "")]
    two = sources(witness(COPY, "xml:id='a'") + witness("", "xml:id='b'"))
    assert [d.copy for d in read(tmp_path, group(two, *letters)).documents] == [True, False, False]
    one = sources(witness(COPY))
    assert [d.copy for d in read(tmp_path, group(one, letter(), letter())).documents] == [True] * 2
