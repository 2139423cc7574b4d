import pytest
from invent import invent
from lxml import etree
from msgspec.structs import replace
from numpy import load
from playwright.sync_api import expect
from support import write

import tei_temporal as tt
from tei_temporal.output.page import page as make_page

MISCHIEF = "</script><img src=x onerror=alert(1)> $x$ & #?%"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    escaped = MISCHIEF.replace("&", "&amp;").replace("<", "&lt;")
    for charter in invent(60):
        xml, name = charter.xml, charter.name
        if name == "001.xml":
            xml = xml.replace("<title>", f"<title>{escaped}").replace(
                'scribe="', f'scribe="{escaped}'
            )
            xml = xml.replace("<lb/>", f"<lb/>\U000f0001\ue8b3 {escaped} ", 1).replace(
                'when="1', 'when="0'
            )
            name = "a #%&+ø.xml"
        if name == "002.xml":
            xml = xml.replace("<lb/>", "<lb/>שלום ", 1)
        write(folder / "e" / name, xml)
    tt.analyse(folder / "e", folder / "r")
    return folder / "r/report.html"


@pytest.fixture
def page(blank_page, report):
    blank_page.goto(report.as_uri())
    return blank_page


def test_every_page_fits_a_narrow_window(page):
    page.set_viewport_size({"width": 360, "height": 700})
    for name, heading in {
        "Clusters": "Cluster 1",
        "Change over time": "within Artificial",
        "Documents": "Documents",
        "Methods": "Methods",
        "Overview": "60 documents",
    }.items():
        page.locator("nav").get_by_text(name, exact=True).click()
        expect(page.locator("h1")).to_contain_text(heading)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator("figure").count() == page.locator("figcaption button").count()


def test_map_colours_highlights_links_and_saves(page):
    def fills():
        return page.locator("[data-document]").evaluate_all(
            "all => all.map(p => p.getAttribute('fill'))"
        )

    by_period = fills()
    page.get_by_label("Colour by").select_option(label="hand")
    assert len(by_period) == 60
    assert fills() != by_period
    with page.expect_download() as saved:
        page.get_by_text("Save as SVG").first.click()
    assert len(etree.parse(saved.value.path()).xpath("//*[@data-document]")) == 60
    page.get_by_label("Highlight").fill("charter 17")
    expect(page.get_by_role("status")).to_contain_text("1 found")
    page.locator("[data-document='017.xml']").click()
    expect(page.locator("h1")).to_have_text("Invented charter 17")


def test_list_by_keyboard(page):
    page.locator("nav").get_by_text("Undated").press("Enter")
    expect(page.locator("tbody tr")).to_have_count(5)
    page.get_by_role("button", name="Estimate").press("Enter")
    page.keyboard.press("Enter")
    years = [
        int(cell.split()[0]) for cell in page.locator("tbody td:nth-child(5)").all_inner_texts()
    ]
    assert years == sorted(years, reverse=True)
    page.get_by_label("Search").fill("CHARTER 24")
    page.reload()
    expect(page.locator("tbody tr")).to_have_count(1)
    page.locator("tbody a").first.press("Enter")
    expect(page.locator("h1")).to_be_focused()


def test_a_documents_text_stays_text(page, report):
    page.locator("nav").get_by_text("Doubtful dates").click()
    page.get_by_text("a #%&+ø.xml").click()
    page.reload()
    expect(page.locator("h1")).to_contain_text(MISCHIEF)
    assert page.locator("img").count() == 0
    text = tt.read(report.parent.parent / "e").documents[-1].text
    result = tt.load(report.parent).documents[-1]
    assert page.locator(".transcription").text_content() == text
    page.goto(f"{page.url}?mark=stretches")
    assert (
        page.locator(".transcription mark").all_text_contents()
        == [text[s.start : s.end] for s in result.evidence]
        != []
    )
    page.get_by_label("code points").check()
    assert (
        page.locator("[data-code]").nth(1).evaluate("e => getComputedStyle(e, '::after').content")
        == '"U+E8B3"'
    )
    page.emulate_media(media="print")
    expect(page.locator("nav")).to_be_hidden()
    expect(page.locator("figure svg")).to_be_visible()


def test_no_script_but_the_reports_own_can_run(browser, report):
    page = browser.new_page()
    page.goto(report.as_uri())
    page.evaluate("""() => {
        window.refused = 0;
        document.addEventListener("securitypolicyviolation", () => window.refused++);
        const code = "window.ran = true";
        const blob = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
        const sources = [{ text: code }, { src: `data:text/javascript,${code}` }, { src: blob }];
        for (const source of sources)
            document.body.append(Object.assign(document.createElement("script"), source));
    }""")
    page.wait_for_function("() => window.refused === 3 || window.ran")
    assert page.evaluate("window.ran") is None
    page.close()


def test_right_to_left_and_unknown_addresses(page, report):
    page.goto(report.as_uri() + "#/document/002.xml")
    expect(page.locator(".transcription")).to_have_css("direction", "rtl")
    page.goto(report.as_uri() + "#/document/%zz")
    expect(page.locator("h1")).to_have_text("Not in this report")


def test_an_edition_without_dates(page, tmp_path):
    for charter in invent(4):
        write(tmp_path / "e" / charter.name, charter.xml.replace("origDate", "note"))
    tt.analyse(tmp_path / "e", tmp_path / "r")
    for address, said in {
        "": "Too few",
        "cluster/1": "none dated",
        "change": "No language",
        "document/001.xml": "No estimate",
    }.items():
        page.goto(f"{(tmp_path / 'r/report.html').as_uri()}#/{address}")
        expect(page.locator("main")).to_contain_text(said)


def test_five_thousand_documents_are_listed_a_page_at_a_time(page, report, tmp_path):
    results = tt.load(report.parent)
    more = [replace(results.documents[n % 59], id=f"copy {n}") for n in range(4940)]
    large = replace(results, documents=[*results.documents, *more])
    (tmp_path / "large.html").write_bytes(
        make_page(large, ["verba " * 200] * 5000, load(report.parent / "perplexity.npy"))
    )
    page.goto((tmp_path / "large.html").as_uri())
    expect(page.locator("[data-document]")).to_have_count(5000)
    page.locator("nav").get_by_text("Documents", exact=True).click()
    expect(page.locator("tbody tr")).to_have_count(100)
    page.get_by_label("Search").fill("copy 4939")
    expect(page.locator("tbody tr")).to_have_count(1)
