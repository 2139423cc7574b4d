"""The report of documents dated against another collection, or learnt with one."""

import csv
import io

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from support import EXAMPLE

import tei_temporal as tt
from tei_temporal.notices import Notice
from tei_temporal.output.methods import methods
from tei_temporal.output.page import page as make_page
from tei_temporal.output.table import table
from tei_temporal.results import NO_CLUSTER, Correlation, Correlations, Neighbour, OtherCollection


@pytest.fixture(scope="module")
def analysis(example_results):
    return tt.load(example_results)


@pytest.fixture(scope="module")
def collection(analysis):
    return OtherCollection(
        names=["<b>Invented</b> charters"],
        documents=14298,
        years=(1154, 1575),
        languages={"non": 9000, "la": 3000, "lat": 298, "und": 2000},
        expected_error=replace(analysis.expected_error, mae=6.2),
    )


def dated_against(analysis, collection, documents):
    return replace(
        analysis,
        dated_against=collection,
        expected_error=collection.expected_error,
        documents=[replace(d, cluster=NO_CLUSTER, position=None) for d in documents],
        clusters=[],
        cluster_counts=[],
        models=[],
        factors=[],
        trends=[],
        correlation=Correlations(Correlation(None, None, 0), {}),
    )


@pytest.fixture
def show(blank_page, tmp_path):
    texts = {d.id: d.text for d in tt.read(EXAMPLE).documents}

    def show(results, address=""):
        path = tmp_path / "report.html"
        path.write_bytes(make_page(results, [texts[d.id] for d in results.documents], None))
        blank_page.goto(f"{path.as_uri()}#/{address}")
        return blank_page

    return show


def parallels(page):
    return page.locator("table", has_text="Similarity").locator("tbody")


def test_the_first_screen_has_the_collection_its_error_and_the_estimates(
    show, analysis, collection
):
    documents = analysis.documents[:30]
    documents[0] = replace(documents[0], flags=["unfamiliar-style"])
    results = dated_against(analysis, collection, documents)
    results = replace(results, own_error=replace(analysis.expected_error, documents=28))
    notices = [Notice("brackets", f"Invented warning {n // 2}.") for n in range(40)]
    page = show(results.with_notices(notices))
    expect(page.locator("h1")).to_have_text("30 documents dated from <b>Invented</b> charters")
    for said in (
        "14,298 dated texts of 1154–1575, in Old Norse (9,000), Latin (3,298) and other or "
        "unstated languages (2,000)",
        "mean error was 6 years",
        "may not hold for these documents",
        "On the 28 documents with dates of their own",
        "{} ({}–{})".format(documents[0].estimate.year, *documents[0].estimate.intervals["80"]),
        "unfamiliar style",
        "20 warnings",
    ):
        expect(page.get_by_text(said).first).to_be_in_viewport()
    expect(page.locator("main")).to_contain_text("The text is unlike every dated one")
    page.locator("summary").press("Enter")
    expect(page.get_by_text("Invented warning 0. (2 times)")).to_be_visible()
    page.get_by_label("Search").fill("charter 17")
    page.reload()
    expect(page.locator("h1")).to_contain_text("dated from")
    expect(page.locator("tbody tr")).to_have_count(1)


@pytest.mark.parametrize("rows", [slice(11, 12), slice(30)])
def test_no_view_is_empty_or_speaks_of_clusters(show, analysis, collection, rows):
    results = dated_against(analysis, collection, analysis.documents[rows])
    page = show(results)
    page.set_viewport_size({"width": 360, "height": 700})
    addresses = page.locator("nav a").evaluate_all("all => all.map(a => a.hash.slice(2))")
    for address in [*addresses, "document/012.xml"]:
        show(results, address).reload()
        said = page.locator("body").inner_text().lower()
        assert not [word for word in ("cluster", "t-sne", "mantel") if word in said]
        assert page.locator("h1").inner_text() != "Not in this report"
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for address in ("change", "cluster/0"):
        expect(show(results, address).locator("h1")).to_have_text("Not in this report")


def test_a_parallel_is_no_link_to_a_new_document_of_the_same_name(show, analysis, collection):
    first, second = analysis.documents[:2]
    first = replace(first, neighbours=[Neighbour(second.id, 1333, 0.25)])
    page = show(dated_against(analysis, collection, [first, second]), f"document/{first.id}")
    expect(parallels(page).locator("td")).to_have_text(
        [second.id, "about 1333", "0.25", "not in this report"]
    )
    expect(parallels(page).locator("a")).to_have_count(0)


def test_collections_that_were_learnt_from_are_named_and_not_linked(show, analysis, collection):
    first, *others = analysis.documents
    near = [Neighbour("north: 002.xml", 1333, 0.5), Neighbour("002.xml", 1400, 0.25)]
    results = replace(
        analysis,
        learnt_from=[replace(collection, names=["north"]), replace(collection, names=["south"])],
        documents=[replace(first, neighbours=near), *others],
    )
    for address in ("", "methods"):
        for name in ("north", "south"):
            expect(show(results, address).locator("main")).to_contain_text(f"{name} (14,298 dated")
    page = show(results, f"document/{first.id}")
    expect(parallels(page).locator("tr").first).to_contain_text("north: 002.xmlabout 1333")
    expect(parallels(page).locator("a")).to_have_text(["002.xml"])


def test_a_model_without_a_name_languages_or_error(show, analysis, collection):
    bare = replace(collection, names=[], languages={"und": 14298}, expected_error=None)
    results = dated_against(analysis, bare, analysis.documents[11:12])
    page = show(results)
    expect(page.locator("h1")).to_have_text("1 document dated from another collection")
    for said in ("languages are not stated", "too few dated texts", "No document here has a date"):
        expect(page.locator("main")).to_contain_text(said)
    assert "error was" not in methods(results)


def test_the_table_gives_no_cluster(analysis, collection):
    results = dated_against(analysis, collection, analysis.documents[:1])
    (row,) = csv.DictReader(io.StringIO(table(results).decode("utf-8-sig")))
    assert (row["cluster"], row["estimate"]) == ("", str(results.documents[0].estimate.year))
