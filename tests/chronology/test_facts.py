"""Dating with what the editor knows. The texts, persons and dates are invented."""

import csv
import io
import json
import random
import re

import numpy as np
import pytest
from invent import invent
from lxml import etree
from playwright.sync_api import expect
from support import NAMESPACES, ROOT, jing_errors, replace_in, run, write

import tei_temporal as tt


@pytest.fixture(scope="module")
def charters():
    """The wording and the year of each, in a random order."""
    return [
        (
            " ".join(
                "".join(etree.fromstring(c.xml.encode()).find(".//{*}body").itertext()).split()
            ),
            c.year,
        )
        for c in invent(260, seed=5, words=60)
    ]


def table(path, rows):
    output = io.StringIO()
    writer = csv.DictWriter(output, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows(rows)
    return write(path, output.getvalue())


@pytest.fixture(scope="module")
def model(charters, tmp_path_factory):
    folder = tmp_path_factory.mktemp("facts")
    rows = [
        {"id": f"t{n}", "year": year, "text": text} for n, (text, year) in enumerate(charters[:120])
    ]
    tt.train(table(folder / "dated.csv", rows), folder / "model")
    return folder / "model"


@pytest.fixture(scope="module")
def near(charters, model):
    """The text whose estimate is nearest to a year, among those that the model has not seen."""
    texts = [text for text, _ in charters[120:]]
    years = tt.Dater.load(model).predict(texts)
    return lambda year, rank=0: texts[np.argsort(abs(years - year), kind="stable")[rank]]


@pytest.fixture
def dated(model, near, tmp_path):
    """Dates rows, whose texts are of about 1400 unless they say otherwise."""

    def dated(*rows, **options):
        rows = [
            {"id": "abcdefgh"[n % 8], "text": near(1400, n)} | row for n, row in enumerate(rows)
        ]
        return tt.date(table(tmp_path / "new.csv", rows), model, **options)

    return dated


def likeliest(d):
    return [entry.year for entry in d.bounded.likeliest]


def said(results, kind):
    return " ".join(notice.message for notice in results.notices if notice.kind == kind)


def julian_weekday(year):
    """Of 12 May. It was a Wednesday in 1400."""
    return (2 + year - 1400 + year // 4 - 350) % 7


# One document.


def test_no_fact_changes_the_free_estimate(dated):
    (bare,) = dated({}).documents
    known = dated({"date": "Monday 12 May [after 1402]", "before": "b"}, {}).documents[0]
    assert (bare.bounded, bare.estimate) == (None, known.estimate)
    assert [fact.kind for fact in known.bounded.facts] == ["date", "link", "day"]
    assert known.bounded.facts[2].years_after < known.bounded.facts[2].years_before / 3
    assert known.bounded.facts[1].years_before == known.bounded.facts[0].years_after


def test_a_weekday_leaves_its_years_with_the_full_date(dated):
    results = dated({"date": "Monday 12 May"})
    (d,) = results.documents
    assert (d.date, said(results, "unreadable-date")) == (None, "")
    assert {julian_weekday(year) for year in [*likeliest(d), d.bounded.year]} == {0}
    assert d.bounded.likeliest[0].date == f"{likeliest(d)[0]}-05-12"
    assert f"The likeliest date is 12 May {likeliest(d)[0]} (" in tt.footnotes(results)["a"]


def test_a_feast_leaves_fewer(dated):
    (d,) = dated({"date": "Easter, 18 April"}).documents
    assert set(likeliest(d)[:2]) == {1389, 1400}


def test_a_choice_of_years(dated):
    (d,) = dated({"date": "1395, 1400 or 1410"}).documents
    assert sorted(likeliest(d)) == [1395, 1400, 1410]
    assert sum(entry.probability for entry in d.bounded.likeliest) == pytest.approx(1, abs=0.002)


@pytest.mark.parametrize(
    "persons",
    [
        'name,birth,death\n"Berg, Anna",1330,1398\n',
        "Persons\n\nName;Geboren;Gestorben\nANNA BERG;um 1340;3. Mai 1398\n",
        "name,from,to\nAnna Berg,1330,1350\nAnna Berg,1380,1398\n",
    ],
)
def test_no_interval_passes_the_writers_death(dated, tmp_path, near, persons):
    rows = [{"author": "Anna Berg"}, {"Absender": "Berg, Anna", "text": near(1549)}]
    results = dated(*rows, persons=write(tmp_path / "p.csv", persons))
    for d in results.documents:
        assert 1330 <= d.bounded.intervals["95"][0] <= d.bounded.intervals["95"][1] <= 1398
        assert (d.bounded.beyond.earlier, d.bounded.beyond.later) == (0, 0)
    plausible, late = results.documents
    assert plausible.flags == []
    # The wording speaks against the life, so the answer is not crowded into its last years.
    assert "facts-conflict" in late.flags
    assert re.search(r"its wording .*; written by", late.conflicts[0])
    assert late.bounded.intervals["80"][0] < 1360


def test_witnesses_and_recipients_count_too(dated, tmp_path):
    persons = write(tmp_path / "p.csv", "name,birth,death\nOlav,1396,\nKari,,1404\nPer,,1401\n")
    (d,) = dated({"witnesses": "Olav; Nobody; Kari", "recipient": "Per"}, persons=persons).documents
    assert d.bounded.intervals["95"] == (1396, 1402)  # news of Per's death took its time


@pytest.mark.parametrize(
    ("persons", "complaint"),
    [
        ("name,birth\nAnna,soon\n", "line 2: 'soon' cannot be read"),
        ("name,birth,death\nAnna,1400,1300\n", "line 2: the range runs backwards"),
        ("who,when\nAnna,1300\n", "needs a column 'name' or 'id'"),
        (None, "Cannot open the persons"),
    ],
)
def test_a_bad_table_of_persons(dated, tmp_path, persons, complaint):
    path = write(tmp_path / "p.csv", persons) if persons else tmp_path / "p.csv"
    with pytest.raises(tt.TeiTemporalError, match=complaint):
        dated({"author": "Anna"}, persons=path)


def test_persons_who_match_nobody_are_reported(dated, tmp_path):
    results = dated(
        {"author": "A. Berg"}, persons=write(tmp_path / "p.csv", "name,death\nAnna,1400")
    )
    assert "such as 'A. Berg'" in said(results, "fact-unused")


# Related documents.


def test_a_reply_follows_its_letter_by_the_days(dated):
    rows = {"date": "3 November 1396"}, {"date": "20 November [after 1300]", "reply to": "a"}
    soon = dated(*rows, {"date": "5 January [after 1300]", "reply to": "a"}).documents
    assert [(likeliest(d)[0], d.bounded.likeliest[0].probability > 0.9) for d in soon[1:]] == [
        (1396, True),
        (1397, True),
    ]
    assert "a reply to a (1396)" in [fact.text for fact in soon[1].bounded.facts]


def test_an_undated_document_helps_its_neighbour_both_ways(dated):
    a, b, c = dated(
        {"date": "1404 or later"}, {"after": "A"}, {"after": "b", "before": "1407"}
    ).documents
    assert all(
        1404 <= first <= last <= 1407
        for d in (a, b, c)
        for first, last in d.bounded.intervals.values()
    )
    assert a.bounded.year <= b.bounded.year <= c.bounded.year
    assert a.bounded.beyond.later == 0


def test_a_link_may_name_a_text_that_is_too_short_to_model(dated):
    (d,) = dated({"after": "b"}, {"date": "1405", "text": "vale"}).documents
    assert d.bounded.intervals["95"][0] == 1405


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("z", "Name a document"),
        ("a", "follow itself"),
        ("1401", "and also a year"),
        ("17", "Name a document"),
    ],
)
def test_a_link_that_is_unclear_is_named_and_not_used(dated, link, why):
    results = dated({"after": link}, {"id": "1401", "date": "1390"})
    assert why in said(results, "fact-unused")
    assert results.documents[0].bounded is None


def test_the_fewest_conflicting_facts_are_named_and_set_aside(dated):
    (d,) = dated(
        {"date": "Monday 12 May [1300–1500]", "after": "1410; 1350", "before": "1400"}
    ).documents
    assert d.conflicts == ["These cannot both be true: after 1410; before 1400."]
    assert [fact.kind for fact in d.bounded.facts] == ["date", "link", "day"]
    assert d.bounded.intervals["80"][1] - d.bounded.intervals["80"][0] > 5


def test_a_conflict_along_a_chain_is_named_whole(dated):
    rows = (
        {"date": "1410 or later"},
        {"after": "a"},
        {"after": "b", "date": "before 1400"},
        {"after": "c"},
    )
    results = dated(*rows)
    assert [d.conflicts for d in results.documents] == [
        [
            "These cannot all be true: the editor's date (not before 1410) for a; b after a; "
            "c after b; the editor's date (not after 1400) for c."
        ]
    ] * 3 + [[]]
    assert "Facts conflict in a, b, c" in said(results, "facts-conflict")
    assert results.documents[1].bounded is None


def test_a_circle_is_named(dated):
    a, *_, d = dated({"after": "c"}, {"after": "a"}, {"after": "b"}, {"after": "a"}).documents
    assert sorted(re.findall(r"\w after \w", a.conflicts[0])) == [
        "a after c",
        "b after a",
        "c after b",
    ]
    assert (d.conflicts, len(d.bounded.facts)) == ([], 1)


@pytest.mark.parametrize(
    ("row", "conflict"),
    [
        ({"date": "Monday 12 May 1400"}, "the editor's date (1400); Monday 12 May"),
        ({"date": "Easter, 12 June"}, "No year has Easter Sunday, 12 June"),
    ],
)
def test_a_day_that_does_not_fit(dated, row, conflict):
    (d,) = dated(row).documents
    assert (conflict in d.conflicts[0], d.flags, d.bounded) == (True, ["facts-conflict"], None)


def test_facts_never_give_an_empty_answer_or_one_outside_the_date(dated):
    chance = random.Random(0)
    dates = [
        "",
        "",
        "",
        "1390–1420",
        "after 1500",
        "Monday 12 May",
        "1300",
        "1399 or 1440",
        "before 1200",
    ]
    rows = [
        {"id": f"d{n}", "date": chance.choice(dates), "position": chance.choice(["", n])}
        | {
            key: f"d{chance.randrange(60)}"
            for key in ("after", "before", "reply")
            if chance.random() < 0.3
        }
        for n in range(60)
    ]
    estimates = [d for d in dated(*rows).documents if d.bounded]
    assert len(estimates) > 35
    for d in estimates:
        assert sum(d.bounded.density.permille) == 1000
        assert not any(d.date and d.date.excludes(year, year) for year in d.bounded.intervals["95"])


def in_order(charters, count=40):
    return sorted(charters[120 : 120 + count], key=lambda charter: charter[1])


def errors(documents, charters):
    pairs = zip(documents, charters, strict=True)
    return np.mean(
        [
            (abs(d.estimate.year - y), abs((d.bounded or d.estimate).year - y))
            for d, (_, y) in pairs
        ],
        0,
    )


def test_an_order_lessens_the_error_however_it_is_given(dated, charters):
    run_of = in_order(charters, 100)
    rows = [{"id": f"d{n}", "text": text} for n, (text, _) in enumerate(run_of)]
    by_setting = dated(*rows, order="file").documents
    placed = [
        row | {"Series": "Reg.", "Position": f"f. {n // 2}{'rv'[n % 2]}"}
        for n, row in enumerate(rows)
    ]
    by_column = dated(*reversed(placed)).documents[::-1]
    assert [d.bounded.intervals for d in by_setting] == [d.bounded.intervals for d in by_column]
    free, joint = errors(by_setting, run_of)
    assert joint < 0.8 * free


def test_a_misplaced_document_is_named_and_drags_no_other_along(dated, charters):
    run_of = in_order(charters)
    rows = [{"id": f"d{n}", "text": text, "position": n} for n, (text, _) in enumerate(run_of)]
    sound = dated(*rows).documents
    *others, astray = dated(*rows, {"id": "x", "date": "1540", "position": "5a"}).documents
    assert "out of order" in astray.conflicts[0]
    assert max(abs(a.bounded.year - b.bounded.year) for a, b in zip(sound, others, strict=True)) < 6


def test_an_order_that_is_not_chronological_is_not_used(dated, charters):
    rows = [{"id": f"d{n}", "text": text} for n, (text, _) in enumerate(charters[120:160])]
    results = dated(*rows, order="edition")
    assert "do not bear it out" in said(results, "fact-unused")
    assert not any(d.bounded or d.conflicts for d in results.documents)


# In TEI.


def letter(text, sent="", rest="", body="", back="", name=""):
    return (
        f"<TEI {NAMESPACES} {name and f'xml:id={name!r}'}><teiHeader>"
        "<fileDesc><titleStmt><title>A</title></titleStmt>"
        "<publicationStmt><p/></publicationStmt><sourceDesc><p>Invented.</p></sourceDesc></fileDesc>"
        f'<profileDesc><correspDesc><correspAction type="sent">{sent}</correspAction>{rest}'
        f"</correspDesc></profileDesc></teiHeader><text><body>{body}<p>{text}</p></body>"
        f"{back and f'<back>{back}</back>'}</text></TEI>"
    )


@pytest.fixture
def letters(model, near, tmp_path):
    def letters(*parts, **options):
        for n, part in enumerate(parts):
            write(tmp_path / "e" / f"{'abcdef'[n]}.xml", letter(near(1400, n), **part))
        return tt.date(tmp_path / "e", model, **options)

    return letters


PEOPLE = (
    '<listPerson><person xml:id="ab"><persName><surname>Berg</surname><forename>Anna</forename>'
    '</persName><birth when="1340"/><death><date when="1399-06-01"/></death></person>'
    '<person xml:id="ol"><persName>Olav</persName><birth when="1396"/><death when="1397"/></person>'
    '<person xml:id="bp"><persName>Per</persName><floruit from="1380" to="1390"/></person>'
    "</listPerson>"
)
ANNA = '<persName ref="#ab">A. B.</persName>'


@pytest.mark.parametrize(
    "part",
    [
        {"sent": '<date when="--05-12">Monday</date>'},
        {"sent": '<date when="--05-12">Monday the 12th</date>'},
        {"sent": "<date>Montag, 12. Mai</date>"},
        {"body": '<dateline><date when="--05-12">Monday 12 May</date></dateline>'},
        {
            "sent": '<date when="--05-12">12 May</date>',
            "body": "<opener><date>Monday</date></opener>",
        },
    ],
)
def test_a_weekday_in_tei(letters, part):
    results = letters(part)
    assert {julian_weekday(year) for year in likeliest(results.documents[0])} == {0}
    assert not said(results, "unreadable-date")


@pytest.mark.parametrize(
    "sent",
    ['<date when="1400-01-01">um 1400</date>', '<date when="1400-05-12">1400 or later</date>'],
)
def test_a_day_that_is_only_there_for_sorting_is_none(letters, sent):
    assert letters({"sent": sent}).documents[0].bounded.likeliest[0].date is None


def test_dates_tied_by_exclude(letters):
    results = letters(
        {
            "sent": '<date xml:id="x" when="1404-03-08" exclude="#y"/>'
            '<date xml:id="y" when="1398-03-08"/>'
        }
    )
    (d,) = results.documents
    assert (d.date.span, said(results, "dates-disagree")) == ((1398, 1404), "")
    assert {entry.date for entry in d.bounded.likeliest} == {"1398-03-08", "1404-03-08"}


def test_lives_in_the_file_in_one_that_is_pointed_at_and_in_one_that_is_named(letters, tmp_path):
    people = f"<TEI {NAMESPACES}><teiHeader/><standOff>{PEOPLE}</standOff></TEI>"
    write(tmp_path / "e/lists/people.xml", people)
    pointed = {"sent": ANNA.replace("#", "lists/people.xml#")}
    inside, linked, bare = letters(
        {"sent": ANNA, "back": PEOPLE}, pointed, {"sent": ANNA}
    ).documents
    named = letters(persons=write(tmp_path / "people.xml", people)).documents[2]
    assert bare.bounded is None
    for d in (inside, linked, named):
        assert [fact.text for fact in d.bounded.facts] == ["written by Anna Berg (1340–1399)"]
        assert d.bounded.intervals["95"][1] == 1399


def test_a_day_after_the_day_of_death_is_of_an_earlier_year(letters):
    (d,) = letters({"sent": f'{ANNA}<date when="--11-03"/>', "back": PEOPLE}).documents
    assert d.bounded.intervals["95"][1] == 1398


def test_a_mention_gives_no_upper_limit_and_a_witness_does(letters):
    mentioned, in_note, witnessed = letters(
        {"body": '<p><persName ref="#ol">O</persName></p>', "back": PEOPLE},
        {"body": '<p><note><persName ref="#ol">O</persName></note></p>', "back": PEOPLE},
        {"body": '<p><persName role="witness" ref="#bp">P</persName></p>', "back": PEOPLE},
    ).documents
    assert (
        1396 <= mentioned.bounded.intervals["80"][0] < 1400 < mentioned.bounded.intervals["80"][1]
    )
    assert in_note.bounded is None
    assert (
        1380 <= witnessed.bounded.intervals["95"][0] <= witnessed.bounded.intervals["95"][1] <= 1390
    )


def test_the_author_of_a_work_may_be_long_dead(model, near, tmp_path):
    described = '<msDesc><msContents><msItem><author ref="#ol"/></msItem></msContents></msDesc>'
    xml = re.sub("<profileDesc>.*</profileDesc>", "", letter(near(1450), back=PEOPLE))
    (d,) = tt.date(
        write(tmp_path / "a.xml", xml.replace("<p>Invented.</p>", described)), model
    ).documents
    assert (d.bounded.year > 1420, d.conflicts) == (True, [])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("", '<relation name="after" passive="a.xml"/>'),
        ("", '<relation name="isReplyTo" active="#second" passive="#first"/>'),
        ('<relation name="before" active="#first" passive="b.xml#second"/>', ""),
        ("", '<relation type="after" name="terminus" when="1405"/>'),
    ],
)
def test_relations(letters, first, second):
    a = {
        "sent": '<date when="1405"/>',
        "name": "first",
        "back": f"<listRelation>{first}</listRelation>",
    }
    results = letters(a, {"name": "second", "back": f"<listRelation>{second}</listRelation>"})
    assert results.documents[1].bounded.intervals["95"][0] == 1405


def test_a_catalogue_may_give_nothing_but_facts(letters, tmp_path):
    links = write(tmp_path / "links.csv", "file,date,after\nb,Monday 12 May,a\n")
    results = letters({"sent": '<date when="1405"/>'}, {}, catalogue=links, out=tmp_path / "r")
    assert [fact.kind for fact in results.documents[1].bounded.facts] == ["link", "day"]
    assert not said(results, "catalogue-without-dates") + said(results, "document-without-row")
    assert tt.accept(tmp_path / "r", "b", "Me").changed == ["b.xml"]


def test_corresp_context_counts_only_if_the_editor_says_so(letters):
    context = {
        "rest": '<correspContext><ref subtype="previous_letter" target="a"/></correspContext>'
    }
    assert letters({"sent": '<date when="1405"/>'}, context).documents[1].bounded is None
    assert letters(corresp_context=True).documents[1].bounded.intervals["95"][0] == 1405


# What is done with the result.


@pytest.fixture
def case(letters, tmp_path):
    """b.xml is of a vague date, a Monday, and later than a.xml."""
    vague = f'{ANNA}<date notBefore="1380" notAfter="1420">Monday 12 May [1380–1420]</date>'
    after = '<listRelation><relation name="after" passive="a.xml"/></listRelation>'
    persons = write(tmp_path / "p.csv", "id,name,death\nab,Anna Berg,1405\n")
    letters(
        {"sent": '<date when="1392"/>'},
        {"sent": vague, "back": after},
        persons=persons,
        out=tmp_path / "r",
    )
    return tmp_path / "r"


def test_every_output_leads_with_it(case, model, tmp_path, browser):
    d = tt.load(case).documents[1]
    assert sorted(likeliest(d)[:3]) == [1393, 1399, 1404]
    lead = f"The likeliest date is 12 May {likeliest(d)[0]} ("
    assert tt.footnotes(case, "b")["b.xml"].startswith(f"A (b.xml): {lead}")
    terminal = run("explain", case, "b", "--against", model).stdout
    assert terminal.startswith(f"b.xml: {lead}")
    assert "after a.xml (1392): " in terminal
    columns = list(tt.load(case).to_frame())
    assert columns.index("likeliest_year") < columns.index("estimate")
    page = browser.new_page()
    page.goto(f"{(case / 'report.html').as_uri()}#/document/b.xml")
    expect(page.locator("main strong").first).to_contain_text(lead)
    expect(page.locator("main li").last).to_be_visible()
    expect(page.locator("main")).to_contain_text("written by Anna Berg (died 1405): ")
    tt.annotate(case)
    analysis = etree.parse(tmp_path / "e/b.xml").find(".//{*}analysis")
    assert analysis.xpath("local-name(*[local-name() != 'setting'])") == "bounded"
    assert analysis.find(".//{*}likely").get("year") == str(likeliest(d)[0])
    ours = write(tmp_path / "ours.xml", etree.tostring(analysis).decode())
    assert not jing_errors(ROOT / "schemas/annotation.rng", [ours])
    assert (tt.annotate(case).changed, tt.check(tmp_path / "e", case)) == ([], [])
    assert tt.strip(tmp_path / "e").changed == ["a.xml", "b.xml"]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("e/b.xml", "Monday", "Friday", "its day, persons, links or position has changed"),
        ("p.csv", "1405", "1415", "its day, persons, links or position has changed"),
        ("e/a.xml", "1392", "1402", "a.xml, by which it is dated, has changed"),
    ],
)
def test_a_changed_fact_outdates_the_result(case, tmp_path, file, old, new, cause):
    replace_in(tmp_path / file, old, new)
    with pytest.raises(tt.TeiTemporalError, match=cause):
        tt.footnotes(case, "b")
    with pytest.raises(tt.TeiTemporalError, match=cause):
        tt.accept(case, "b", "Me", narrow=True)


def test_a_vague_date_is_narrowed_on_request_and_can_be_had_back(case, tmp_path):
    before = (path := tmp_path / "e/b.xml").read_text("utf-8")
    assert "add --narrow" in run("accept", case, "b", "--resp", "Me", "--yes", status=1).stderr
    wider = run(
        "accept", case, "b", "--resp", "Me", "--yes", "--narrow", "--years", "1390-1430", status=1
    )
    assert "would not narrow" in wider.stderr
    assert "To go back" in run("accept", case, "b", "--resp", "Me", "--yes", "--narrow").stderr
    new, old = etree.parse(path).findall(".//{*}correspAction/{*}date")
    assert 1392 <= int(new.get("notBefore")) <= int(new.get("notAfter")) <= 1405
    assert "earlier date (1380–1420), which stays" in new[0].text
    assert old.get("notAfter") == "1420"
    assert tt.read(path).documents[0].span == (1380, 1420)  # nothing learns from the new one
    assert re.sub("<date [^>]*accepted.*?</note></date>", "", path.read_text("utf-8")) == before


def test_inspect_says_which_facts_were_read(case, tmp_path):
    lines = run("inspect", tmp_path / "e", "--persons", tmp_path / "p.csv").stdout
    for kind in ("a weekday or feast", "persons whose years are known", "links"):
        assert f"1 with {kind}: b.xml" in lines


def test_check_reports_a_conflict(letters, tmp_path):
    letters({"sent": '<date when="1400-05-12">Monday</date>'}, out=tmp_path / "r")
    assert [finding.code for finding in tt.check(tmp_path / "e", tmp_path / "r")] == [
        "facts-conflict"
    ]


def test_two_years_are_compared(case, model):
    d = tt.load(case).documents[1]
    first, second = d.bounded.likeliest[:2]
    comparison = tt.explain(case, "b", against=model, compare=[first.year, second.year]).comparison
    assert comparison.odds == pytest.approx(first.probability / second.probability, rel=0.02)
    assert [text for text, _ in comparison.factors] == [
        "its wording",
        *(f.text for f in d.bounded.facts),
    ]
    lines = run("explain", case, "b", "--against", model, "--compare", "1399", "1400").stdout
    assert re.search(r"Monday 12 May: \d+ to 1 for 1399", lines)
    for pair, complaint in (
        (("1300", "1310"), "Neither can be"),
        (("1390-1400", "1395"), "do not overlap"),
    ):
        with pytest.raises(tt.TeiTemporalError, match=complaint):
            tt.explain(case, "b", against=model, compare=pair)


def test_the_forms_for_each_side_are_counted_rightly(model, charters, near, tmp_path):
    path = write(tmp_path / "a.txt", near(1300))
    answer = run(
        "explain", path, "--against", model, "--compare", "1290-1310", "1480-1500", "--json"
    )
    comparison = json.loads(answer.stdout)["comparison"]
    early, late = comparison["sides"]
    assert comparison["odds"] > 100
    assert len(early["forms"]) > len(late["forms"])
    form, (first, last) = early["forms"][0], early["around"]
    texts = [f" {text} " for text, year in charters[:120] if first <= year <= last]
    having = sum(bool(re.search(rf"\W{form['form']}\W", text)) for text in texts)
    assert (early["texts"], form["here"]) == (len(texts), having)


# Header fields, and `evaluate`.


@pytest.fixture(scope="module")
def with_fields(charters, tmp_path_factory):
    """Short texts, of scribes who each worked for forty years. Every fifth is undated."""
    chance = random.Random(0)
    rows = [
        {"id": f"t{n}", "year": year if n % 5 else "", "text": text[:110], "volume": year // 20}
        | {"scribe": f"hand {(year - 1250) // 20 + chance.randrange(2)}"}
        | {"place": chance.choice("xyz"), "box": "klmnopqrst"[(year - 1250) // 40]}
        for n, (text, year) in enumerate(charters)
    ]
    return table(tmp_path_factory.mktemp("fields") / "all.csv", rows), rows


def test_a_field_helps_where_a_text_has_it(with_fields, charters, tmp_path):
    path, rows = with_fields
    tt.train(path, tmp_path / "m")
    bare = [{key: row[key] for key in ("id", "text")} for row in rows[::5]]
    helped = tt.date(table(tmp_path / "a.csv", rows[::5]), tmp_path / "m").documents
    free, joint = errors(helped, charters[::5])
    assert joint < 0.6 * free
    held = [
        d.bounded.intervals["80"][0] <= y <= d.bounded.intervals["80"][1]
        for d, (_, y) in zip(helped, charters[::5], strict=True)
    ]
    assert np.mean(held) > 0.7
    without = tt.date(
        table(tmp_path / "b.csv", [row | {"scribe": "new"} for row in bare]), tmp_path / "m"
    ).documents
    assert [(d.estimate, d.bounded) for d in without] == [(d.estimate, None) for d in helped]


@pytest.mark.parametrize("field", ["volume", "box", "place", "none"])
def test_a_field_that_gives_the_date_away_or_tells_nothing_is_not_used(
    with_fields, tmp_path, field
):
    training = tt.train(with_fields[0], tmp_path / "m", date_by=field)
    assert ("give the date away" in said(training, "fact-unused")) == (field in ("volume", "box"))
    results = tt.date(table(tmp_path / "a.csv", with_fields[1][::5]), tmp_path / "m")
    assert not any(d.bounded for d in results.documents)


def test_evaluate_shows_what_the_facts_add(charters, tmp_path):
    rows = [
        {"year": year, "text": text[:150], "position": n}
        for n, (text, year) in enumerate(in_order(charters, 50))
    ]
    methods = (
        tt.evaluate(table(tmp_path / "t.csv", rows), splits=["random"], repeats=1)
        .splits["random"]
        .methods
    )
    assert 0 < methods["facts"].mae < 0.6 * methods["default"].mae
    assert "all_known" not in methods


def test_a_dater_confines_an_estimate_to_the_date(model, near):
    free, bound, exact = tt.Dater.load(model).estimate(
        [near(1400)] * 3, dates=[None, (1405, None), 1400]
    )
    assert (free.bounded, exact.bounded, bound.bounded.intervals["95"][0]) == (None, None, 1405)
