"""The page of `inspect --out`, in a browser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from invented import files, words
from lxml import html
from support import EXAMPLE, contents, origin, run, tei, write

import tei_temporal as tt

CHARTER = (
    "<div type='tenor'><p>{la} <choice><abbr>dns</abbr><expan>dominus</expan></choice>"
    "<note>See the plate.</note> amen</p></div><div type='back'><p>de prato</p></div>"
    "<div type='translation'><p>{en}</p></div>"
)


def opened(page, edition, **options):
    out = edition.parent / "reading.html"
    tt.inspect(edition, out, **options)
    page.goto("about:blank")
    page.goto(out.as_uri())
    return page


def test_a_document_shows_its_levels_omissions_and_date(tmp_path, blank_page):
    page = opened(blank_page, files(tmp_path / "charters", CHARTER), show="3")
    assert page.locator("h1").inner_text() == "How charters is read"
    first = page.locator("article").first
    first.scroll_into_view_if_needed()
    assert first.locator("h3").text_content() == "3.xml"
    assert 'history/origin, line 1: <origDate when="1283"/>' in first.text_content()
    assert first.locator("th").all_text_contents() == ["facsimile", "diplomatic, normalised"]
    left, right = first.locator("td").all()
    assert left.text_content().startswith(f"{words('la', 3)} dns a note See the plate. amen")
    assert " dominus " in right.text_content()
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    assert left.locator(".out").all_text_contents() == [
        "a note See the plate.",
        f"a translation {words('en', 3)}",
    ]
    colour = "element => getComputedStyle(element).color"
    assert left.locator(".out").first.evaluate(colour) != left.evaluate(colour)


def test_any_document_opens_by_its_name(tmp_path, blank_page):
    page = opened(blank_page, files(tmp_path / "charters", CHARTER, numbers=range(20)))
    name = page.locator("article.closed h3").first.text_content()
    heading = page.get_by_role("heading", name=name, exact=True)
    assert not heading.is_visible()
    page.get_by_text("Open another document").click()
    page.locator("#index").get_by_role("link", name=name, exact=True).click()
    assert heading.is_visible()


def test_each_line_of_settings_does_what_it_says(tmp_path, blank_page):
    edition = files(tmp_path / "charters", CHARTER + "<closer>valete</closer>")
    before = "drop = ['//closer']\n"
    write(edition / "tei-temporal.toml", before)
    page = opened(blank_page, edition)
    kinds = [
        (part, kind.locator("bdi").first.text_content(), kind.locator(".setting").text_content())
        for part in ("read", "left-out")
        for kind in page.locator(f"#{part} .kind").all()
    ]
    assert [part for part, _, _ in kinds] == ["read"] * 2 + ["left-out"] * 3
    for part, sample, line in kinds:
        write(edition / "tei-temporal.toml", line if line.startswith("drop") else before + line)
        text = tt.read(edition, keep_short=True).documents[0].text
        assert (sample.strip("“…”") in text) == (part == "left-out")
        assert ("valete" in text) == (sample == "“valete”")


def test_an_editions_text_stays_text(tmp_path, blank_page):
    trap = "&lt;/td&gt;&lt;img src=x onerror=alert(1)&gt; {{ 7 * 7 }}"
    header = origin(f"<origDate when='1300'>{trap}</origDate>")
    write(tmp_path / "e" / "a&b.xml", tei(f"<p>{trap}<note>{trap}</note></p>", header))
    page = opened(blank_page, tmp_path / "e", min_length=1)
    assert page.locator("img").count() == 0
    assert page.locator("td").text_content().count("onerror=alert(1)> {{ 7 * 7 }}") == 2


def test_the_page_fits_a_narrow_window(tmp_path, blank_page):
    tt.inspect(EXAMPLE, tmp_path / "reading.html")
    blank_page.set_viewport_size({"width": 400, "height": 800})
    blank_page.goto((tmp_path / "reading.html").as_uri())
    assert blank_page.evaluate("document.documentElement.scrollWidth") == 400


def test_skipped_documents_and_other_sources_are_shown(tmp_path):
    write(tmp_path / "tei/a.xml", tei("<p>amen</p><note>the whole text</note>"))
    write(tmp_path / "plain/a.txt", words("la", 1))
    for name, expected in {"tei": "It is skipped: too short", "plain": words("la", 1)}.items():
        tt.inspect(tmp_path / name, tmp_path / "reading.html")
        assert expected in html.parse(tmp_path / "reading.html").find(".//article").text_content()


def test_only_an_earlier_page_is_replaced(tmp_path):
    edition = files(tmp_path / "charters", CHARTER)
    write(tmp_path / "index.html", "<p>The edition's own site.</p>")
    before = contents(tmp_path)
    for out, cause in {"index.html": "no reading page", "charters/0.xml": "ends in .html"}.items():
        with pytest.raises(tt.TeiTemporalError, match=cause):
            tt.inspect(edition, tmp_path / out)
    with pytest.raises(tt.TeiTemporalError, match="names no document"):
        tt.inspect(edition, tmp_path / "reading.html", show=["99"])
    assert contents(tmp_path) == before
    for _ in range(2):
        assert "Open " in run("inspect", edition, "--out", tmp_path / "new/reading.html").stdout


PIECES = [
    *("verba ", "gra-<lb/>tia ", "e\u0301t ", "<lb/>", "</p><p>", "[sic] ", "a (b) c " * 30),
    *("<note>n</note>", "<del>x</del>", "<supplied>y</supplied>", "<date>1300</date>"),
    "<choice><abbr>d</abbr><expan>dominus</expan></choice>",
]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["keep", "strip", "drop"]))
def test_what_is_not_grey_is_what_the_models_get(tmp_path_factory, pieces, brackets):
    folder = tmp_path_factory.mktemp("page")
    file = write(folder / "a.xml", tei(f"<p>in {''.join(pieces)}</p>"))
    options = {"min_length": 1, "brackets": brackets, "cache": False}
    tt.inspect(file, folder / "reading.html", **options)
    table = html.parse(folder / "reading.html").find(".//table")
    for column, levels in enumerate(table.xpath(".//th/text()"), 1):
        shown = "".join(table.xpath(f".//td[{column}]/text()"))
        for level in levels.split(", "):
            (document,) = tt.read(file, level=level, **options).documents
            assert shown.replace(" ", "") == document.text.replace(" ", "")
