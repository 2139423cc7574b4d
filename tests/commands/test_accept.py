"""`accept` on the example, whose charters 012, 024, … have no date."""

import re
import shutil

import pytest
from lxml import etree
from msgspec.structs import replace
from support import EXAMPLE, altered, contents, replace_in, run, write

import tei_temporal as tt
from tei_temporal.corpus.documents import DateRange
from tei_temporal.results import Beyond, OpenEnd

UNDATED = [f"{n:03d}.xml" for n in range(12, 73, 12)]


@pytest.fixture
def results(example_results):
    return tt.load(example_results)


def with_012(results, **fields):
    """With other results for 012.xml."""
    documents = [replace(d, **fields) if d.id == "012.xml" else d for d in results.documents]
    return altered(results, documents=documents)


def estimate(results):
    return next(d.estimate for d in results.documents if d.id == "012.xml")


def date_in(edition):
    return etree.parse(edition / "012.xml").find(".//{*}history/{*}origin/{*}origDate[@ana]")


def years_in(edition):
    return tuple(y and int(y) for y in map(date_in(edition).get, ("notBefore", "notAfter")))


@pytest.mark.parametrize("interval", [None, 50, 95])
def test_the_interval_becomes_the_date(results, edition, interval):
    changes = tt.accept(results, "012", "Anna Berg", edition=edition, interval=interval)
    assert changes.changed == ["012.xml"]
    assert years_in(edition) == estimate(results).intervals[str(interval or 80)]
    date = date_in(edition)
    source, resp = (date.xpath("id($n)", n=date.get(a)[1:])[0] for a in ("source", "resp"))
    assert source.text.startswith(tt.footnotes(results, "012.xml")["012.xml"])
    assert (date.get("cert"), resp.text) == ("medium", "Anna Berg")
    assert contents(edition) | {"012.xml": b""} == contents(EXAMPLE) | {"012.xml": b""}


@pytest.mark.parametrize(
    ("years", "written"),
    [
        ("c. 1300", ["1290", "1310", "1290–1310"]),
        ((476, 476), ["0476", "0476", "476"]),
        ("after 1340", ["1340", None, "1340 or later"]),
    ],
)
def test_the_editor_may_give_years(results, edition, years, written):
    tt.accept(results, "012", "AB", edition=edition, years=years, cert="high", force=True)
    date = date_in(edition)
    assert [date.get("notBefore"), date.get("notAfter"), date.text] == written
    assert date.get("cert") == "high"


@pytest.mark.parametrize(
    ("interval", "written"),
    [((-50, -20), ("-0050", "-0020")), ((0, 14), ("0001", "0014")), ((-9, 0), ("-0009", "-0001"))],
)
def test_years_before_the_era(results, edition, interval, written):
    early = replace(estimate(results), intervals=dict.fromkeys(("50", "80", "95"), interval))
    tt.accept(with_012(results, estimate=early), "012", "AB", edition=edition)
    assert (date_in(edition).get("notBefore"), date_in(edition).get("notAfter")) == written
    read = tt.read(edition / "012.xml")
    assert read.documents[0].accepted.span == tuple(map(int, written))
    assert [n.kind for n in read.notices if "accepted" in n.kind] == ["accepted-date"]


@pytest.mark.parametrize(
    ("beyond", "level", "kept"),
    [((0, 0.1), 80, (1, 1)), ((0, 0.1), 95, (1, 0)), ((0.2, 0.03), 80, (0, 1))],
)
def test_an_open_side_gets_no_bound(results, edition, beyond, level, kept):
    opened = replace(estimate(results), beyond=Beyond(*beyond))
    tt.accept(with_012(results, estimate=opened), "012", "AB", edition=edition, interval=level)
    years = zip(opened.intervals[str(level)], kept, strict=True)
    assert years_in(edition) == tuple(year if closed else None for year, closed in years)


def test_an_interval_that_is_open_at_both_ends_is_not_accepted(results, edition):
    opened = with_012(results, estimate=replace(estimate(results), beyond=Beyond(0.2, 0.2)))
    with pytest.raises(tt.TeiTemporalError, match=r"open at both ends .* nothing to accept"):
        tt.accept(opened, "012", "AB", edition=edition, force=True)
    assert contents(edition) == contents(EXAMPLE)
    tt.accept(opened, "012", "AB", edition=edition, years="900-910")
    assert years_in(edition) == (900, 910)


@pytest.mark.parametrize("chances", [None, Beyond(0, 0.6)])
def test_an_open_end_needs_force_and_gives_one_bound(results, edition, chances):
    results = with_012(results, estimate=replace(estimate(results), beyond=chances))
    lower = estimate(results).intervals["80"][0]
    beyond = with_012(results, flags=["beyond-dated-years"], open_end=OpenEnd(lower, "later"))
    with pytest.raises(tt.TeiTemporalError, match=r"flagged beyond-dated-years.*--force"):
        tt.accept(beyond, "012", "AB", edition=edition)
    tt.accept(beyond, "012", "AB", edition=edition, force=True)
    assert (years_in(edition), date_in(edition).get("cert")) == ((lower, None), "low")
    assert tt.read(edition / "012.xml", lone_bound="year").documents[0].date is None


def test_a_lone_bound_stays_and_bounds_the_date(example_results, edition, tmp_path):
    bound = estimate(tt.load(example_results)).year
    bounded = f'<origDate notBefore="{bound}"/>'
    replace_in(
        edition / "012.xml", "</msDesc>", f"<history><origin>{bounded}</origin></history></msDesc>"
    )
    tt.date(edition / "012.xml", example_results, tmp_path / "dated")
    with pytest.raises(tt.TeiTemporalError, match="contradicts the editor's date"):
        tt.accept(tmp_path / "dated", "012", "AB", years=(1200, bound - 1), force=True)
    tt.accept(tmp_path / "dated", "012", "AB")
    assert years_in(edition) == tt.load(tmp_path / "dated").documents[0].bounded.intervals["80"]
    assert bounded in (edition / "012.xml").read_text("utf-8")
    assert str(tt.read(edition / "012.xml").documents[0].date) == f"not before {bound}"


def test_files_of_two_editions(example_results, tmp_path):
    for name in "ab":
        write(tmp_path / name / "012.xml", (EXAMPLE / "012.xml").read_text("utf-8"))
    tt.date([tmp_path / "a", tmp_path / "b"], example_results, tmp_path / "dated")
    tt.accept(tmp_path / "dated", "b/012.xml", "AB")
    assert date_in(tmp_path / "a") is None
    assert date_in(tmp_path / "b") is not None


@pytest.mark.parametrize(
    ("ids", "options", "complaint"),
    [
        (["012", "001"], {"force": True}, r"001.xml: it has the editor's date \(1391\)"),
        (["012.xm"], {}, "Did you mean '012.xml'"),
        (["edition/012.xml"], {}, "Did you mean '012.xml'"),
        ([], {}, "at least one"),
        (["012"], {"years": "900-910"}, "outside the estimate's 95 % interval"),
        (["012"], {"years": "1400-1350"}, "runs backwards"),
        (["012"], {"years": "n.d."}, "needs years"),
        (["012", "024"], {"years": "1400"}, "one document at a time"),
        (["012"], {"interval": 90}, "Choose from: 50, 80, 95"),
        (["012"], {"cert": "sure"}, "Choose from: high, low, medium"),
        (["012"], {"resp": " "}, "who decides"),
    ],
)
def test_one_refusal_stops_all(results, edition, ids, options, complaint):
    with pytest.raises(tt.TeiTemporalError, match=complaint):
        tt.accept(results, ids, **{"resp": "AB", "edition": edition} | options)
    assert contents(edition) == contents(EXAMPLE)


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("012.xml", "<lb/>", "<lb/>nova ", "its text has changed"),
        ("012.xml", "</teiHeader>", "<creation><date>1300</date></creation>\\g<0>", "its date has"),
        ("012.xml", "</teiHeader>", "<creation><date>AH 650</date></creation>\\g<0>", "be read"),
        ("012.xml", "</msDesc>", "<history><origin when='1300'/></history>\\g<0>", "never replac"),
        ("012.xml", "</TEI>", "", "012.xml, line"),
        ("012.xml", "<fileDesc>", "<!--\n=======\n-->\\g<0>", "merge conflict"),
        ("tei-temporal.toml", "format = 1", "format = 1\nseed = 3", "toml has changed"),
    ],
)
def test_not_into_a_file_that_has_changed(results, edition, file, old, new, complaint):
    replace_in(edition / file, old, new)
    before = contents(edition)
    with pytest.raises(tt.TeiTemporalError, match=complaint):
        tt.accept(results, ["024", "012"], "AB", edition=edition, force=True)
    assert contents(edition) == before


def test_not_into_a_table(example_results, tmp_path):
    text = tt.read(EXAMPLE / "012.xml").documents[0].text
    table = write(tmp_path / "texts.csv", f"id,text\na,{text}\n")
    tt.date(table, example_results, tmp_path / "dated")
    with pytest.raises(tt.TeiTemporalError, match="is not TEI, so there is no header"):
        tt.accept(tmp_path / "dated", "a", "AB", force=True)


def test_a_second_time_changes_nothing_and_replaces_nothing(results, edition):
    tt.accept(results, "012", "AB", edition=edition)
    before = contents(edition)
    assert tt.accept(results, "012", "AB", edition=edition).unchanged == ["012.xml"]
    with pytest.raises(tt.TeiTemporalError, match="accepted before"):
        tt.accept(results, "012", "AB", edition=edition, interval=50, force=True)
    assert contents(edition) == before


def test_a_file_saved_during_the_question_is_kept(results, edition):
    def ask(draft):
        replace_in(edition / "012.xml", "</TEI>", "</TEI><!-- mine -->")
        return True

    changes = tt.accept(results, ["012", "024"], "AB", edition=edition, ask=ask)
    assert (changes.changed, len(changes.failed)) == (["024.xml"], 1)
    assert date_in(edition) is None


@pytest.mark.parametrize(
    ("flags", "answer", "shown", "written"),
    [([], "y\n", 1, 1), ([], "\n", 1, 0), ([], "", 1, 0), (["--yes"], "", 0, 1)],
)
def test_it_shows_the_change_and_asks(example_results, edition, flags, answer, shown, written):
    call = ["accept", str(example_results), "012", "--resp", "#nobody", "--edition", str(edition)]
    done = run(*call, *flags, input=answer, status=1 - written)
    assert done.stdout.count("+++ b/012.xml") == shown
    assert done.stderr.count("xml:id that #nobody points to") == 1
    assert (date_in(edition) is not None) == written


def test_a_dry_run_writes_nothing(results, edition):
    assert "<origDate" in tt.accept(results, "012", "AB", edition=edition, dry_run=True).diff
    assert contents(edition) == contents(EXAMPLE)


@pytest.mark.parametrize("header", ["xenodata", "native"])
def test_strip_leaves_the_date_and_the_annotation_holds(results, edition, tmp_path, header):
    file = edition / "012.xml"
    replace_in(file, re.compile("<msDesc>.*</msDesc>", re.DOTALL), "<p>Lost.</p>")
    plain = shutil.copytree(edition, tmp_path / "plain")
    tt.accept(results, "012", "AB", edition=plain)
    tt.annotate(results, file, header=header)
    tt.accept(results, "012", "AB", edition=edition)
    assert tt.check(file) == []
    assert tt.annotate(results, file, header=header).unchanged == ["012.xml"]
    assert tt.strip(file).changed == ["012.xml"]
    assert contents(edition) == contents(plain)


@pytest.fixture(scope="module")
def accepted(example_results, tmp_path_factory):
    edition = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("accepted") / "edition")
    changes = tt.accept(example_results, UNDATED, "AB", edition=edition, cert="high", force=True)
    assert changes.changed == UNDATED
    return edition


@pytest.mark.parametrize(
    "options",
    [{}, {"date": ".//origDate/@notBefore | .//origDate/@when"}, {"date": ".//origin"}],
    ids=str,
)
def test_every_command_reads_the_edition_as_before(accepted, options):
    def essence(document):
        unlined = [replace(mark, line=None) for mark in document.milestones]
        return replace(document, accepted=None, problems=(), milestones=unlined)

    def read(edition):
        return [essence(d) for d in tt.read(edition, **options).documents]

    assert read(accepted) == read(EXAMPLE)


def test_a_new_analysis_learns_and_measures_the_same(accepted, results):
    again = tt.analyse(accepted)
    assert [d.id for d in again.documents if d.accepted] == UNDATED
    assert [replace(d, accepted=None) for d in again.documents] == results.documents
    assert again.expected_error == results.expected_error


def test_nor_is_it_lent_or_tested_on(accepted, results, tmp_path):
    training = tt.train(accepted, tmp_path / "a.model", without_texts=True)
    assert training.unused == len(UNDATED)
    assert tt.date([accepted / name for name in UNDATED], results).own_error is None
    assert "date" not in [proposal.topic for proposal in tt.init(accepted).proposals]


def test_a_date_changed_by_hand_trains_only_without_its_mark(results, edition):
    file = edition / "012.xml"
    tt.accept(results, "012", "AB", edition=edition)
    replace_in(file, "<origDate .*? cert", '<origDate when="1333" cert')
    replace_in(file, ">[^<]*</origDate>", ">1333</origDate>")
    read = tt.read(file)
    assert read.documents[0].date is None
    assert "accepted-date-changed" in [notice.kind for notice in read.notices]
    replace_in(file, ' ana="[^"]*"', "")
    [document] = tt.read(file).documents
    assert (document.span, document.accepted) == ((1333, 1333), None)


def test_a_date_of_the_editors_beside_it_counts(results, edition):
    tt.accept(results, "012", "AB", edition=edition)
    replace_in(edition / "012.xml", "</origin>", '<origDate when="1333"/></origin>')
    date = tt.read(edition / "012.xml").documents[0].date
    assert replace(date, line=None) == DateRange(1333, 1333, "history/origin")
