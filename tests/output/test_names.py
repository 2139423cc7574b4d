"""Languages and glyphs are shown by name."""

import pytest
from invent import invent
from playwright.sync_api import expect
from support import write

import tei_temporal as tt

GLYPH = "⟨long<i>-s⟩"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The early charters are Latin and have a glyph for every s; the late ones are Danish."""
    folder = tmp_path_factory.mktemp("names")
    for charter in invent(60):
        head, body = charter.xml.split("<body>")
        words, tail = body.split("</body>")
        if charter.year < 1330:
            words = words.replace("s", '<g ref="#long&lt;i>-s"/>')
        head = head.replace('"art"', '"lat"' if charter.year < 1440 else '"da"')
        write(folder / "e" / charter.name, f"{head}<body>{words}</body>{tail}")
    tt.analyse(folder / "e", folder / "r", level="facsimile")
    return folder


@pytest.fixture
def show(blank_page, folder):
    def show(address):
        blank_page.goto(f"{(folder / 'r/report.html').as_uri()}#/{address}")
        blank_page.reload()
        return blank_page

    return show


def test_every_view_has_names_and_no_codes_or_symbols(show, folder):
    results = tt.load(folder / "r")
    (symbol,) = results.glyphs
    glyphed = next(d.id for d in tt.read(folder / "e", level="facsimile").documents if d.glyphs)
    for address, names in {
        "?colour=language": ["Latin", "Danish", "are in Latin"],
        "cluster/1": ["Latin", GLYPH],
        "change": ["within Latin", GLYPH],
        "documents": ["Latin", "Danish"],
        f"document/{glyphed}": ["Latin", GLYPH],
    }.items():
        main = show(address).locator("main")
        assert not [name for name in names if name not in main.text_content()], address
        assert symbol not in main.inner_html()
        for code in ("lat", "la", "da"):
            expect(
                main.get_by_text(code, exact=True).locator(":scope:not(.source, mark)")
            ).to_have_count(0)


def test_marks_stay_on_their_characters_among_glyphs(show, folder):
    results = tt.load(folder / "r")
    (symbol,) = results.glyphs
    texts = {d.id: d.text for d in tt.read(folder / "e", level="facsimile").documents}
    result = next(d for d in results.documents if symbol in texts[d.id] and d.evidence)
    text, page = texts[result.id], show(f"document/{result.id}")
    assert page.locator(".transcription").text_content() == text.replace(symbol, GLYPH)
    page.get_by_label("Mark").select_option("stretches")
    marked = [text[s.start : s.end].replace(symbol, GLYPH) for s in result.evidence]
    assert page.locator(".transcription mark").all_text_contents() == marked
    assert GLYPH in "".join(marked)


def test_search_finds_a_language_or_glyph_by_name(show, folder):
    documents = tt.read(folder / "e", level="facsimile").documents
    page = show("documents")
    for wanted, number in {
        "danish": sum(d.language == "da" for d in documents),
        "long<i>-s": sum(bool(d.glyphs) for d in documents),
    }.items():
        assert 0 < number < len(documents)
        page.get_by_label("Search").fill(wanted)
        expect(page.locator("tbody tr")).to_have_count(number)
