"""What the report and the terminal say first, and footnotes that can be pasted."""

import re

import pytest
from invent import write_edition
from msgspec.structs import replace
from playwright.sync_api import expect
from support import EXAMPLE, run

import tei_temporal as tt
from tei_temporal.corpus.spelling import is_private
from tei_temporal.output import first_screen


def test_the_summary_answers_in_order(tmp_path, blank_page):
    lines = run("analyse", EXAMPLE, "--out", tmp_path).stdout.splitlines()
    results = tt.load(tmp_path)
    years = sorted(sum(d.span) / 2 for d in results.documents if d.span)
    guess = sum(abs(year - years[len(years) // 2]) for year in years) / len(years)
    assert lines[0] == (
        f"The wording dates this edition with a mean error of {results.expected_error.mae:.0f} "
        f"years, where always guessing the middle year would err by {guess:.0f} years."
    )
    openings = [
        "Read 72 documents at",
        "Edition: edition",
        "The dated documents",
        "Undated (6)",
        "The clusters",
    ]
    places = [next(n for n, line in enumerate(lines) if line.startswith(x)) for x in openings]
    assert places == sorted(places)
    blank_page.goto((tmp_path / "report.html").as_uri())
    expect(blank_page.locator("h1")).to_have_text("edition: 72 documents")
    expect(blank_page.locator("main strong").first).to_have_text(lines[0])


@pytest.mark.parametrize(
    ("documents", "cause", "opening"),
    [(8, "time", "This edition cannot be dated"), (40, "nothing", "The wording hardly dates")],
)
def test_an_edition_that_cannot_be_dated_says_so_first(
    tmp_path, documents, cause, opening, blank_page
):
    write_edition(tmp_path / "e", documents, cause=cause, words=60)
    assert run("analyse", tmp_path / "e", "--out", tmp_path / "r").stdout.startswith(opening)
    blank_page.goto((tmp_path / "r/report.html").as_uri())
    expect(blank_page.locator("main strong").first).to_contain_text(opening)
    expect(blank_page.locator("main")).not_to_contain_text("estimates are weak")


def test_a_period_that_is_misdated_is_named(example_results):
    results = tt.load(example_results)
    model = next(d for d in results.documents if d.span)

    def dated(year, error):
        date = replace(model.date, not_before=year, not_after=year)
        return replace(model, date=date, estimate=replace(model.estimate, year=year + error))

    documents = [dated(year, -93 if year >= 1500 else year % 5 - 2) for year in range(1250, 1550)]
    assert first_screen.where_not(replace(results, documents=documents))[1:] == [
        "Of the 50 documents of 1500–1549, all are dated too early, by 93 years on average."
    ]
    assert not first_screen.where_not(replace(results, documents=documents[:250]))[1:]


def test_footnotes_need_no_special_font(clara_results):
    footnotes = tt.footnotes(clara_results)
    assert not any(is_private(sign) for text in footnotes.values() for sign in text)
    assert sum("written with the special letter" in text for text in footnotes.values()) > 20


def test_a_parallel_of_another_collection_has_its_shelf_mark_and_its_date(example_results):
    results = tt.date(EXAMPLE / "012.xml", example_results / "dating.model")
    closest = {d.id: d for d in tt.load(example_results).documents}[
        results.documents[0].neighbours[0].id
    ]
    cited = re.search(r"Closest in wording is (.*?\))", tt.footnotes(results)["012.xml"])[1]
    assert cited == f"{closest.shelf_mark.rpartition(', ')[2]} ({closest.date})"
