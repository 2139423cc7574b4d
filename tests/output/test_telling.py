"""How an estimate and its error are told, wherever people read them. The results are invented."""

import csv
import io
import re
from pathlib import Path

import openpyxl
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from support import as_bounded

import tei_temporal as tt
from tei_temporal.cli import summaries
from tei_temporal.corpus.documents import DateRange
from tei_temporal.editor.lenses import hover as hover_text
from tei_temporal.editor.lenses import lens_title, result_title
from tei_temporal.headers.entries import Node, entry_for
from tei_temporal.notices import Notice
from tei_temporal.output import accuracy, prose, wording
from tei_temporal.output.exports import tei_table, workbook
from tei_temporal.output.footnotes import Footnotes
from tei_temporal.output.methods import methods
from tei_temporal.output.page import page as make_page
from tei_temporal.output.table import table
from tei_temporal.phrases import odds_label, sign_name
from tei_temporal.results import (
    Beyond,
    Density,
    Estimate,
    Factor,
    Neighbour,
    OddSigns,
    OpenEnd,
    OtherCollection,
    Training,
)
from tei_temporal.results.folder import inconsistencies

GLYPH = "\U000f0001"
SIGNS = "Far more often than in the dated texts: ◌̄ (combining macron), ⟨<b>et</b>⟩."
LATER, EARLIER = OpenEnd(1400, "later"), OpenEnd(1250, "earlier")
PLAIN = {"date": None, "bounded": None}


def around(year, *beyond):
    intervals = {level: (year - n, year + n) for level, n in (("50", 2), ("80", 5), ("95", 9))}
    return Estimate(
        year,
        intervals,
        Density(year - 15, 10, [200, 600, 200]),
        Beyond(*beyond) if beyond else None,
    )


@pytest.fixture(scope="module")
def results(example_results):
    base = tt.load(example_results)

    def document(name, **fields):
        plain = {"date": None, "flags": [], "estimate": around(1300), "bounded": None}
        plain |= {"language": "lat", "slip_odds": None}
        return replace(base.documents[0], id=name, **plain | fields)

    def scores(mae, documents, **by_language):
        figures = {"mae": mae, "documents": documents, "by_language": by_language}
        return replace(base.expected_error, new_writer=None, **figures)

    beyond = ["beyond-dated-years"]
    documents = [
        document("dated", date=DateRange(1290, 1296), language="da"),
        document("late", estimate=around(1398), open_end=LATER, flags=beyond),
        document("early", estimate=around(1252), open_end=EARLIER, flags=beyond),
        document("signs", odd_signs=OddSigns(["\u0304", GLYPH], [" "]), flags=["unfamiliar-signs"]),
        document("bound", date=DateRange(1302, None), bounded=as_bounded(around(1311))),
        document("twin", twin="dated", neighbours=[Neighbour("dated", 1293, 0.9)]),
    ]
    error = scores(77, 60, da=scores(88, 5), la=scores(66, 55))
    return replace(base, documents=documents, expected_error=error, glyphs={GLYPH: "<b>et</b>"})


@pytest.fixture(scope="module")
def collection(results):
    return OtherCollection(
        names=["north"],
        documents=60,
        years=(1250, 1400),
        languages={"la": 55, "da": 5},
        expected_error=results.expected_error,
    )


@pytest.fixture
def show(blank_page, tmp_path):
    def show(results, address=""):
        path = tmp_path / "report.html"
        path.write_bytes(make_page(results, ["verba"] * len(results.documents), None))
        blank_page.goto("about:blank")
        blank_page.goto(f"{path.as_uri()}#/{address}")
        return blank_page.locator("main")

    return show


def named(results, name):
    return next(d for d in results.documents if d.id == name)


def hover(results, name):
    return hover_text(named(results, name), results, None).replace("\\", "")


def dating(results, documents=None):
    other = OtherCollection(names=[], documents=0, years=(0, 0), languages={}, expected_error=None)
    dated = replace(
        results,
        documents=documents or results.documents,
        dated_against=other,
        attributes={},
        holdings=[],
    )
    return "\n".join(summaries.dating(dated, None))


def analysis(results):
    return "\n".join(summaries.analysis(results, Path()))


@pytest.mark.parametrize(
    ("character", "name"),
    [
        (",", "“,”"),
        ("ſ", "“ſ” (U+017F)"),
        ("\u0304", "◌\u0304 (combining macron)"),
        (" ", "space"),
        ("\xa0", "no-break space (U+00A0)"),
        ("\u202e", "right-to-left override (U+202E)"),
        ("\x1b", "U+001B"),
        ("\ue8b3", "private-use U+E8B3"),
        (GLYPH, "⟨et⟩"),
    ],
)
def test_a_sign_is_named(character, name):
    assert sign_name(character, {GLYPH: "et"}) == name


@pytest.mark.parametrize(
    ("name", "year", "interval"),
    [("late", "1400 or later", "1393 or later"), ("early", "1250 or earlier", "1257 or earlier")],
)
def test_an_open_end_stands_for_the_year(results, show, name, year, interval):
    document = named(results, name)
    entry = entry_for(document, None, {})
    entry.all("estimate")[0].attributes["openEnd"] = year
    for said in (
        dating(results, [document]),
        hover(results, name).split("```")[0],
        result_title(document),
        lens_title(entry),
        show(results, f"document/{name}").locator(".lead").inner_text(),
        show(results, f"documents?find={name}").locator("tr", has_text=name).inner_text(),
    ):
        assert year in said
        assert interval in said
        assert str(document.estimate.year) not in said
    assert f"{name} ({year})" in analysis(results)


@pytest.mark.parametrize(
    ("date", "end", "year", "said"),
    [
        ((1340, None), LATER, 1398, "1400 or later (80 % interval: 1393 or later)"),
        ((1420, None), LATER, 1430, "1420 or later (at least 80 % probable)"),
        ((1340, 1500), LATER, 1398, "1400–1500 (80 % interval: 1393–1500)"),
        ((None, 1380), LATER, 1370, "1370 (80 % interval: 1365–1375)"),
        ((1100, None), EARLIER, 1252, "1100–1250 (80 % interval: 1100–1257)"),
    ],
)
def test_an_open_end_reaches_to_the_editors_bound(results, show, date, end, year, said):
    document = replace(
        named(results, "late"),
        date=DateRange(*date),
        open_end=end,
        bounded=as_bounded(around(year)),
    )
    assert wording.bounded_label(document) == said
    cell = show(replace(results, documents=[document]), "documents").locator("td").nth(4)
    expect(cell).to_have_text(re.sub(r"80 % interval: | \(at least.*", "", said))


def only(results, **fields):
    return replace(results, documents=[replace(named(results, "bound"), **PLAIN | fields)])


def tables(results):
    """The first row of documents.csv, the workbook and the data frame, without empty cells."""
    book = io.BytesIO(workbook(results, results.documents, {"bound": ""}))
    outputs = [
        next(csv.DictReader(io.StringIO(table(results).decode("utf-8-sig")))),
        dict(zip(*openpyxl.load_workbook(book).active.values, strict=True)),
        results.to_frame().iloc[0].dropna(),
    ]
    return [{key: str(v) for key, v in row.items() if v not in ("", None)} for row in outputs]


@pytest.mark.parametrize(
    ("beyond", "interval", "ends", "chance"),
    [
        ((0.025, 0.025), "1295–1305", ["1295", "1305"], None),
        ((0.0, 0.1), "1295–1305", ["1295", "1305"], "later than all dated texts is 10 %."),
        ((0.01, 0.23), "1295–1305 or later", ["1295", None], "later than all dated texts is 23 %."),
        ((0.11, 0.0), "1295–1305 or earlier", [None, "1305"], "earlier than all dated texts is 11"),
        ((0.2, 0.3), "1295–1305, or earlier or later", [None] * 2, "20 %, and that it is later 30"),
    ],
)
def test_an_interval_is_open_where_its_tail_is_exceeded(
    results, show, beyond, interval, ends, chance
):
    single = only(results, estimate=around(1300, *beyond))
    (document,) = single.documents
    footnote = Footnotes(single).text(document)
    lead = show(single, "document/bound").locator(".lead").inner_text()
    at_length = [dating(single), hover(single, "bound"), lead]
    for said in (
        *at_length,
        footnote,
        result_title(document),
        lens_title(entry_for(document, None, {})),
        single._repr_html_(),
        tei_table(single, [document], {"bound": ""}).decode(),
        show(single, "documents").inner_text(),
    ):
        assert re.search(f"{interval}[.;)<]", said)
    assert all(chance in said if chance else "The chance" not in said for said in at_length)
    assert ("The chance" in footnote) == (None in ends)
    for row in tables(single):
        assert [row.get("lower_80"), row.get("upper_80")] == ends
        assert (float(row["chance_earlier"]), float(row["chance_later"])) == beyond
    assert tables(single)[0].get("open_80") == (interval if None in ends else None)
    for year, end in zip((1000, 1600), ends, strict=True):
        rows = show(single, f"documents?find={year}").locator("tbody tr")
        expect(rows).to_have_count(int(end is None))


@pytest.mark.parametrize(
    ("date", "beyond", "end", "said"),
    [
        ((1340, None), (0, 0.2), None, "1398 (80 % interval: 1393–1403 or later)"),
        ((1340, 1500), (0, 0.2), None, "1398 (80 % interval: 1393–1500)"),
        ((1100, None), (0.2, 0.2), None, "1398 (80 % interval: 1100–1403 or later)"),
        ((1340, 1500), (0, 0.6), LATER, "1400–1500 (80 % interval: 1393–1500)"),
        ((1390, None), (0, 0.6), None, "1398 or later (80 % interval: 1393–1403 or later)"),
        ((None, 1405), (0, 0.05), LATER, "1398 (80 % interval: 1393–1403)"),
    ],
)
def test_a_bounded_estimate_is_open_by_its_own_chances(results, show, date, beyond, end, said):
    single = only(
        results, date=DateRange(*date), open_end=end, bounded=as_bounded(around(1398, *beyond))
    )
    assert wording.bounded_label(single.documents[0]) == said
    expect(show(single, "documents").locator("td").nth(4)).to_have_text(
        said.replace("80 % interval: ", "")
    )
    upper = re.search(r"(\d+)\)", said)
    assert [row.get("bounded_upper_80") for row in tables(single)] == [upper and upper[1]] * 3


def test_a_likely_open_end_keeps_both_years_of_its_intervals(results):
    single = only(results, estimate=around(1398, 0, 0.998), open_end=LATER)
    assert "bound: 1400 or later" in dating(single)
    assert "50 %: 1396–1400 or later; 80 %: 1393–1403 or later" in dating(single)
    assert "is over 99 %." in dating(single)
    title = lens_title(entry_for(single.documents[0], None, {}))
    assert title == "estimated 1400 or later (80 % interval: 1393–1403 or later)"


def test_a_group_beyond_the_dated_years_keeps_its_years(results, show):
    single = only(results, estimate=around(1300, 0, 0), flags=["beyond-dated-years"])
    assert "Perhaps from beyond the dated years (1): bound\n" in analysis(single)
    for said in (
        dating(single),
        hover(single, "bound"),
        show(single, "document/bound").inner_text(),
    ):
        assert "1295–1305" in said
        assert "or later" not in said


@pytest.mark.parametrize(
    ("odds", "said"),
    [(1.01, "just over 1"), (1.44, "1.4"), (9.97, "10"), (12.4, "12"), (1e6, "over 1,000")],
)
def test_odds_are_rounded(odds, said):
    assert odds_label(odds) == f"{said} to 1"


def test_doubtful_dates_are_ranked_by_their_odds(results, show):
    def dated(name, year, odds):
        fields = {"date": DateRange(year, year), "flags": ["improbable-date"] * (odds > 1)}
        return replace(named(results, "dated"), id=name, slip_odds=odds, **fields)

    documents = [dated("a", 1100, 12.4), dated("b", 1301, 0.002), dated("c", 1350, 1e6)]
    changed = replace(results, documents=documents)
    for said in (analysis(changed), dating(changed)):
        assert "is a slip: c (over 1,000 to 1), a (12 to 1)\n" in said + "\n"
        assert said.count("3 dates in 100") == 1
    for said in (show(changed, "documents?show=doubtful").inner_text(), changed._repr_html_()):
        assert re.findall("over 1,000 to 1|12 to 1", said) == ["over 1,000 to 1", "12 to 1"]
    assert show(changed, "documents?show=doubtful").inner_text().count("3 dates in 100") == 1
    for document in documents[:2]:
        for said in (
            hover(changed, document.id),
            result_title(document),
            lens_title(entry_for(document, None, {})),
            Footnotes(changed).text(document),
            tei_table(changed, [document], {document.id: ""}).decode(),
            show(changed, f"document/{document.id}").inner_text(),
        ):
            odds = set(re.findall(r"[0-9.]+ to 1\b", said.replace("from 0 to 1", "")))
            assert odds == ({"12 to 1"} if document.flags else set())
    assert {row["slip_odds"] for row in tables(only(results, slip_odds=0.002))} == {"0.002"}


@pytest.mark.parametrize("fields", [{"slip_odds": -1.0}, {"estimate": around(1300, 0, 1.5)}])
def test_impossible_chances_are_noticed(results, fields):
    assert "figures for bound" in " ".join(inconsistencies(only(results, **fields)))
    assert "figures for bound" not in " ".join(inconsistencies(only(results)))


def test_an_expected_error_names_its_case(results, collection, show):
    usual = results.expected_error
    new = replace(usual, mae=99, by_language={"la": replace(usual, mae=91)})
    changed = replace(results, expected_error=replace(usual, new_writer=new))
    for said, like, other in (
        (analysis(changed), 77, 99),
        (dating(changed), 77, 99),
        (show(changed).inner_text(), 77, 99),
        (show(replace(changed, dated_against=collection)).inner_text(), 77, 99),
        (hover(changed, "twin"), 66, 91),
        (show(changed, "document/twin").inner_text(), 66, 91),
    ):
        assert re.search(
            f"dated ones, expect an error of {like} |{like} years for a text like",
            said,
        )
        assert re.search(f"archive, {other} years|{other} years for one from a new writer", said)
    note = Footnotes(changed).text(named(changed, "twin"))
    assert "the mean error was 66 years (91 for a new writer or archive)" in note
    assert "new writer" not in analysis(results)


def test_a_bound_counts_in_the_list(results, show):
    early = replace(
        named(results, "bound"), id="early bound", date=DateRange(None, 1280), bounded=None
    )
    both = replace(results, documents=[named(results, "bound"), early])
    for address, expected in (
        ("find=1311", ["bound"]),
        ("find=1250", ["early bound"]),
        ("find=1300", []),
    ):
        expect(show(both, f"documents?{address}").locator("td:first-child")).to_have_text(expected)
    main = show(both, "documents")
    main.get_by_role("button", name="Date", exact=True).click()
    expect(main.locator("td:first-child")).to_have_text(["early bound", "bound"])
    expect(main.locator("td[data-heading='Off by']")).to_have_text(["20", "2"])


def test_signs_bounds_and_twins(results, show):
    for name, phrases in {
        "signs": [SIGNS, "Far less often than in the dated texts: space."],
        "bound": ["Estimated 1300", "Within the editor's date", "1311", "1306–1316"],
        "twin": ["dated", "1290–1296", "which was not used"],
    }.items():
        for said in (hover(results, name), show(results, f"document/{name}").inner_text()):
            assert [phrase for phrase in phrases if phrase not in said] == []
    for said in (analysis(results), show(results, "documents").inner_text()):
        assert [
            phrase for phrase in (SIGNS, "1311", "dated (1290–1296)") if phrase not in said
        ] == []
    for phrase in (
        "combining macron",
        "(not before 1302), the estimate is 1311",
        "dated (about 1293)",
    ):
        assert phrase in dating(results)
    assert result_title(named(results, "bound")).endswith(
        "estimated 1300 (80 % interval: 1295–1305) · "
        "Within the editor's date (not before 1302), "
        "the estimate is 1311 (80 % interval: 1306–1316)"
    )
    entry = entry_for(named(results, "dated"), None, {})
    entry.children += [Node("bounded", {"year": "1294"}), Node("twin", {"doc": "b"})]
    assert lens_title(entry) == (
        "With all that is known, the estimate is 1294 · estimated 1300 (80 % interval: 1295–1305)"
        " · Nearly the same text is b, which was not used"
    )


def test_a_twin_in_another_collection_is_not_the_document_of_that_name(results, collection, show):
    main = show(replace(results, dated_against=collection), "document/twin")
    expect(main).to_contain_text("dated (about 1293) in north")
    expect(main.get_by_role("link", name="dated")).to_have_count(0)


def test_the_table_keeps_its_columns_and_adds_others(results):
    rows = list(csv.DictReader(io.StringIO(table(results).decode("utf-8-sig"))))
    headings, rows = list(rows[0]), {row["id"]: row for row in rows}
    assert headings[16:19] == ["neighbours", *results.documents[0].metadata, "open_end"][:3]
    last = headings[headings.index("open_end") :]
    late = [rows["late"][key] for key in ("estimate", "upper_80", "open_end", "open_80")]
    assert late == ["1398", "1403", "1400 or later", "1393 or later"]
    assert rows["signs"]["signs_fewer"] == "space"
    assert [rows["bound"][key] for key in last[6:9]] == ["1311", "1306", "1316"]
    assert [rows["twin"][key] for key in last[9:11]] == ["dated", "1290–1296"]
    assert not any(rows["dated"][key] for key in last)


def test_the_error_of_each_language(results, collection, show):
    trained = Training(
        level="facsimile",
        levels=["facsimile"],
        collection=collection,
        with_texts=True,
        unused=0,
        skipped=[],
    )
    for said in (
        analysis(results),
        dating(results),
        "\n".join(summaries.training(trained, Path())),
        show(results).inner_text(),
        show(replace(results, dated_against=collection)).inner_text(),
    ):
        assert "Latin 66 years (55 documents), Danish 88 years (only 5 documents)" in said
    for name, error in (("twin", "Latin, expect an error of 66"), ("dated", "of 88 years")):
        assert error in hover(results, name)
        expect(show(results, f"document/{name}")).to_contain_text(error)
    assert "known to be in German" in accuracy.document_error(results, "de", unlike=False)
    one = replace(results.expected_error, by_language={"la": results.expected_error})
    assert accuracy.by_language(one) == ""


def quotes_the_reference(said):
    return any(
        f"{error}{unit}" in said for error in (66, 77, 88) for unit in (" years", ".0 years")
    )


@pytest.mark.parametrize("name", ["late", "signs"])
def test_no_error_is_quoted_for_a_flagged_text(results, show, name):
    for said in (
        hover(results, name),
        show(results, f"document/{name}").inner_text(),
        dating(results, [named(results, name)]),
    ):
        assert not quotes_the_reference(said)
        assert "no measure" in said
    assert "do not hold for the 3 documents flagged" in analysis(results)


@pytest.mark.parametrize("measured", [True, False])
@pytest.mark.parametrize("how", ["dated_against", "learnt_from"])
def test_texts_unlike_the_reference_get_their_own_error_or_none(
    results, collection, show, how, measured
):
    here = replace(
        results.expected_error, mae=21, documents=14, coverage={"80": 0.5}, by_language={}
    )
    unlike = replace(
        results,
        documents=results.documents[1:],
        expected_error=None,
        own_error=here if measured else None,
        **{how: collection if how == "dated_against" else [collection]},
    ).with_notices([Notice("unlike-reference", "Unlike."), Notice("sources-untested", "Few.")])
    wanted = (
        "On the 14 documents with dates of their own the mean error was 21 years, and the 80 % "
        "interval held the date in 50 % of them."
    )
    for said in (
        dating(unlike) if how == "dated_against" else analysis(unlike),
        hover(unlike, "twin"),
        show(unlike).inner_text(),
        show(unlike, "document/twin").inner_text(),
    ):
        assert not quotes_the_reference(said)
        assert "unlike those that were learnt from" in said
        assert (wanted if measured else "there is no measure") in said
    assert not quotes_the_reference(methods(unlike))


def ranked(results, **scores):
    rest = {"p": 0.001, "documents": 6, "values": 2, "single_values": 0, "r_held_fixed": None}
    factors = [
        Factor(name=name, verdict="related" if score else "sparse", score=score, **rest)
        for name, score in scores.items()
    ]
    return replace(results, factors=factors)


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        ({"length": 0.6, "encoding": 0.5, "time": 0.4}, "length (0.60) and encoding (0.50) more"),
        ({"language": 0.492, "time": 0.488}, "language (0.49) as much as time (0.49)"),
        ({"language": 0.7, "time": None}, "language (0.70); time could not be tested"),
        ({"transcriber": 0.7, "time": 0.3}, "shows no cause"),
    ],
)
def test_a_warning_says_what_the_clusters_follow(results, show, scores, said):
    changed = ranked(results, **scores).with_notices([Notice("settings-proposed", "Run init.")])
    first, *others = analysis(changed).split("\n")
    assert first.endswith("Run init.")
    assert said in next(line for line in others if line.startswith("The clusters follow"))
    expect(show(changed).locator("h2:has-text('fall into') + p strong")).to_contain_text(said)


def test_clusters_that_follow_time_need_no_warning(results):
    assert prose.not_by_time(ranked(results, time=0.5, language=0.4, place=None)) == ""
