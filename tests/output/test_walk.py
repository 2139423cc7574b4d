"""A reader's walk through a report, in Chromium and in Firefox."""

import base64
import io
import json
import re
import tomllib
from itertools import combinations
from math import dist
from pathlib import Path
from urllib.parse import urlencode

import browsing
import pytest
from browsing import DESKTOP, LAPTOP, PHONE
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from invent import invent, write_edition
from lxml import etree
from msgspec.structs import replace
from pypdf import PdfReader
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.print_page_options import PrintOptions
from selenium.webdriver.support.ui import Select
from support import EXAMPLE, tei, write

import tei_temporal as tt
from tei_temporal.notices import Notice
from tei_temporal.output import fonts
from tei_temporal.output.page import page as make_page
from tei_temporal.output.wording import reasons
from tei_temporal.results.folder import stored_texts

SHIFT = 1400  # years, so that the invented edition lies on both sides of the era's beginning
LETTER = "\uf1a6"
CASES = json.loads(Path(__file__).with_name("search-cases.json").read_text("utf-8"))
WORDS = CASES["texts"] | {
    "013.xml": " ".join(d.text for d in tt.read(EXAMPLE, cache=False).documents[:20]) + " ultima"
}
DATES = {"008.xml": 'when="-0050"', "009.xml": 'when="0105"', "011.xml": 'notBefore="0140"'}
WRONG = {"010.xml": 130, "020.xml": 105}  # years by which their dates are moved
SETTINGS = {"clusters": 12, "min_length": 120, "seed": 3}
ADDRESSES = [
    "",
    "cluster/1",
    "change",
    "documents",
    "documents?show=doubtful",
    "document/012.xml",
    "beside/012.xml?with=005.xml",
    "look-up?form=s*",
    "methods",
]


def write_font(path):
    """Its private-use letter is a bar three ems long, which no other font has."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((0, 500)), pen.lineTo((3000, 500)), pen.closePath()
    names, builder = [".notdef", "used", "unused"], FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(LETTER): "used", 0xF1A7: "unused"})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (3000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Invented", "styleName": "Regular"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)
    return path


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("walk")
    for charter in invent(150):
        year = charter.year - SHIFT
        if 50 <= year < 100 and charter.name > "021":  # a thin period
            continue
        year += WRONG.get(charter.name, 0) * (-1 if year > 0 else 1)
        date = DATES.get(charter.name, f'when="{year or 1:0{4 + (year < 0)}}"')
        xml = charter.xml.replace(f'when="{charter.year}"', date)
        xml = xml.replace("<idno>Invented ", "<idno>Arnamagnæan Fasc. LX, ")
        write(
            folder / "e" / charter.name, xml.replace("<lb/>", f"{WORDS.get(charter.name, '')} ", 1)
        )
    write(folder / "e/broken.xml", "<TEI>")
    tt.analyse(folder / "e", folder / "r", font=write_font(folder / "font.ttf"), **SETTINGS)
    return folder / "r/report.html"


@pytest.fixture(scope="module")
def documents(report):
    return {d.id: d for d in tt.load(report.parent).documents}


@pytest.fixture(scope="module", params=[browsing.chromium, browsing.firefox])
def running(request, tmp_path_factory):
    downloads = tmp_path_factory.mktemp("downloads")
    with request.param(downloads) as driver:
        yield browsing.Reader(driver, downloads)


@pytest.fixture
def reader(running):
    running.resize(DESKTOP)
    return running


@pytest.fixture(params=[LAPTOP, PHONE], ids=["laptop", "phone"])
def anywhere(running, request):
    running.resize(request.param)
    return running


def test_the_first_screen_has_the_cautions(reader, report):
    reader.open(report)
    box = reader.driver.find_element("xpath", "//*[*='Before you rely on this']")
    assert box.rect["y"] + box.rect["height"] < DESKTOP[1]
    assert re.search(r"Few are from .*\b50–(74|99) CE", box.text)
    assert "Left out: 1 that could not be read." in box.text
    assert "broken.xml" not in box.text
    box.find_element("tag name", "summary").click()
    assert "broken.xml" in box.text


def test_the_methods_give_the_settings_that_repeat_the_run(reader, report):
    reader.open(report)
    reader.follow("Methods", "Methods")
    assert tomllib.loads(reader.text(".settings")) == {
        **SETTINGS,
        "level": "facsimile",
        "backends": {"trigram": {"order": 3}},
    }


def test_the_most_doubtful_date_comes_first_and_its_page_says_why(reader, report, documents):
    reader.open(report)
    reader.follow("Doubtful dates", "Documents")
    listed = reader.each("tbody td:first-child")
    odds = [documents[name].slip_odds for name in listed]
    assert odds == sorted(odds, reverse=True)
    assert {*WRONG} <= {*listed}
    assert listed != sorted(listed)
    assert "A place in this list is a reason to look again" in reader.text()
    reader.follow("010.xml", "Invented charter 10")
    assert reader.text(".shelf-mark").endswith("Fasc. LX, 10")
    assert "What limits this estimate" in reader.text()
    assert "no probability" in reader.text()


def test_search(reader, report, documents):
    reader.open(report, "documents")
    assert reader.search("salutem") == ["005.xml", "006.xml"]
    assert reader.search("dilectis SALUTEM") == ["005.xml"]
    assert reader.search('"dilectis salutem"') == []
    assert reader.search("fasc. lx, 17")[0] == "017.xml"
    assert "008.xml" in reader.search("50 BC")
    assert "008.xml" not in reader.search("50 AD")
    late = max((d for d in documents.values() if d.span), key=lambda d: d.date.not_before)
    assert late.id in reader.search(str(late.date.not_before))
    assert reader.search("„salutem dilectis“") == reader.search("«salutem dilectis»") == ["005.xml"]
    assert reader.search("Fasc.; LX. 17,")[0] == "017.xml"
    decade = reader.search("100-110")
    assert reader.search("100-10") == reader.search("100 - 110") == decade != []


def highlighted(reader, typed):
    reader.go(f"?{urlencode({'find': typed})}")
    return sorted(reader.each("[data-document]:not([opacity])", "e.dataset.document"))


def listed(reader, typed):
    reader.go(f"documents?{urlencode({'find': typed})}")
    return sorted(reader.each("tbody td:first-child"))


def test_the_command_finds_the_texts_of_each_case(report):
    results = tt.load(report.parent)
    for typed, ids in CASES["in_texts"].items():
        assert sorted(p.id for p in tt.look_up(results, typed).passages) == ids, typed


def test_the_list_the_map_and_the_look_up_find_the_same(anywhere, report):
    anywhere.open(report)
    for typed, ids in CASES["in_texts"].items():
        assert listed(anywhere, typed) == highlighted(anywhere, typed) == ids, typed
        anywhere.go(f"look-up?{urlencode({'form': typed})}")
        assert sorted(anywhere.each(".passages a")) == ids, typed
    for typed, name, is_found in CASES["by_name_or_year"]:
        ids = listed(anywhere, typed)
        assert (name in ids, highlighted(anywhere, typed)) == (is_found, ids), typed
    anywhere.go("look-up?form=Fasc.+LX+17")
    anywhere.follow("1 document", "Documents")
    assert anywhere.each("tbody td:first-child")[0] == "017.xml"


def test_a_look_up_names_its_language_and_reaches_the_end_of_a_long_text(anywhere, report):
    anywhere.open(report, "look-up?form=ultima&language=art")
    assert re.search(r"is in 1 of \d+ securely dated texts in \w", anywhere.text(".lead"))
    assert "Search all texts" in anywhere.text()
    anywhere.follow("013.xml", "charter 13")
    assert anywhere.text(".transcription").index("ultima") > 20_000
    labels = anywhere.each(".course svg text")
    assert len(set(labels)) == len(labels) > 2


@pytest.mark.parametrize("address", ["", "change", "document/013.xml", "look-up?form=*e*"])
def test_back_and_a_reload_keep_what_was_unfolded_and_the_place(anywhere, report, address):
    def state():
        heights = anywhere.ask("[scrollY, document.body.scrollHeight].map(Math.round)")
        return anywhere.each("details", "e.open"), heights

    anywhere.open(report, address)
    anywhere.each("summary, .passages button", "e.click()")
    anywhere.wait(lambda: "open=" in anywhere.ask("location.hash"))
    anywhere.ask("scrollTo(0, document.body.scrollHeight * 0.7)")
    left = state()
    assert all(left[0])
    assert left[1][0] > 0
    anywhere.each("nav a[href='#/methods']", "e.click()")
    anywhere.wait(lambda: anywhere.text("h1") == "Methods")
    anywhere.driver.back()
    anywhere.wait(lambda: state() == left)
    anywhere.driver.refresh()
    anywhere.wait(lambda: state() == left)


def test_a_list_is_dense_and_its_sort_buttons_look_like_buttons(anywhere, report):
    anywhere.open(report, "documents")
    on_phone = anywhere.ask("innerWidth") == PHONE[0]
    rows = sum(anywhere.each("tbody tr", "e.getBoundingClientRect().bottom < innerHeight"))
    assert rows >= (1 if on_phone else 8)
    assert all(
        "↕" in s for s in anywhere.each("th button", "getComputedStyle(e, '::after').content")
    )
    borders = anywhere.each("th button", "getComputedStyle(e).borderTopWidth != '0px'")
    assert set(borders) == {on_phone}


def test_the_map_zooms_onto_marks_and_names_the_chosen_one_in_view(anywhere, report, documents):
    anywhere.open(report)
    for _ in range(6):
        anywhere.press("Zoom in")
        assert marks(anywhere)
    assert min(box["width"] for box in marks(anywhere).values()) > 15
    anywhere.press("Whole map")
    anywhere.ask("document.querySelector('.map').scrollIntoView(), scrollBy(0, -innerHeight / 2)")
    assert anywhere.each(".readout", "e.getBoundingClientRect().bottom <= innerHeight + 1") == [
        True
    ]
    anywhere.ask("document.querySelector('.map').scrollIntoView()")
    wheel = ActionChains(anywhere.driver)
    wheel.scroll_from_origin(ScrollOrigin.from_element(anywhere.find(".map")), 0, -120).perform()
    anywhere.wait(lambda: 0 < len(marks(anywhere)) < len(documents))


def test_a_finger_names_a_mark_and_then_opens_it(anywhere, report):
    anywhere.open(report)
    anywhere.ask("document.querySelector('.map').scrollIntoView()")
    name, box = max(marks(anywhere).items(), key=lambda mark: mark[1]["x"])
    anywhere.tap(box["x"] + box["width"] / 2 + 4, box["y"] + box["height"] / 2)
    anywhere.wait(lambda: anywhere.text(".readout").startswith(name))
    anywhere.tap(box["x"] + box["width"] / 2 + 4, box["y"] + box["height"] / 2)
    anywhere.wait(lambda: anywhere.ask("location.hash") == f"#/document/{name}")


def test_each_page_says_what_it_shows_and_what_it_does_not(anywhere, report, tmp_path):
    results = tt.load(report.parent)
    (trends,) = results.trends
    factor = replace(results.factors[0], name="length", verdict="slight", score=0.02, p=0.001)
    sparse = replace(factor, name="hand", verdict="sparse", score=None, p=None, r_held_fixed=0.77)
    invisible = replace(trends.trends[0], kind="character", form="\u200d")
    changed = replace(
        results,
        factors=[factor, sparse],
        trends=[
            replace(trends, significant=240, trends=[invisible]),
            replace(trends, language="la", significant=0, trends=[]),
        ],
    ).with_notices([Notice("settings-proposed", "Run `tei-temporal init` first.")])
    page = write(tmp_path / "a.html", make_page(changed, stored_texts(results), None).decode())
    anywhere.open(page)
    assert anywhere.text(".notice code") == "tei-temporal init"
    for words in ("but too slight to matter", "The scribe was not tested"):
        assert words in anywhere.text()
    assert "0.77" not in anywhere.text()
    assert all("BCE" in axis for axis in anywhere.each("svg[aria-label^='The years']"))
    anywhere.go("change")
    assert "The curves are of the clearest 1." in anywhere.text()
    assert min(anywhere.each(".curves a.form", "e.getBoundingClientRect().width")) > 5
    anywhere.go("change?language=la")
    assert "none rises or falls" in anywhere.text()
    assert "curve" not in anywhere.text()


def test_a_third_press_undoes_the_sorting(reader, report):
    reader.open(report, "documents?show=doubtful")
    orders = [reader.each("tbody td:first-child")]
    for _ in range(3):
        reader.press("Document")
        orders.append(reader.each("tbody td:first-child"))
    assert orders[0] == orders[3] != orders[2]
    assert "the most doubtful first" in reader.text()


def test_each_form_stands_under_what_it_is_a_reason_for(anywhere, report, documents):
    document = max(documents.values(), key=lambda d: len(reasons(d.forms)))
    anywhere.open(report, f"document/{document.id}")
    headings = anywhere.each(".named-forms h3", "e.offsetHeight && e.innerText")
    assert headings[:2] == ["Why not much earlier", "Why not much later"]


def test_back_returns_to_the_place_in_a_filtered_list(reader, report):
    reader.open(report, "documents")
    reader.search("charter")
    reader.press("Estimate")
    reader.press("Show more")
    listed = reader.each("tbody td:first-child")
    link = reader.driver.find_element("link text", listed[110])
    reader.ask("arguments[0].scrollIntoView({block: 'center'})", link)
    top = reader.ask("scrollY")
    reader.follow(listed[110], "Invented charter")
    assert reader.ask("scrollY") == 0 < top
    reader.driver.back()
    reader.wait(lambda: reader.text("h1") == "Documents")
    assert reader.each("tbody td:first-child") == listed
    assert reader.find("input[type=search]").get_property("value") == "charter"
    assert reader.ask("scrollY") == pytest.approx(top, abs=2)
    assert reader.ask("document.activeElement.textContent") == listed[110]


def marks(reader):
    box = "e.getBoundingClientRect().toJSON()"
    return dict(reader.each("[data-document]", f"[e.dataset.document, {box}]"))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_no_mark_hides_another(reader, report, documents, size):
    reader.resize(size)
    reader.open(report)
    boxes = marks(reader).values()
    middles = [(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes]
    assert len(middles) == len(documents)
    assert (
        min(dist(*pair) for pair in combinations(middles, 2)) > max(b["width"] for b in boxes) / 1.5
    )


def test_twelve_clusters_have_twelve_marks(reader, report, documents):
    reader.open(report)
    Select(reader.find("select")).select_by_value("cluster")
    look = "['fill', 'stroke'].map(a => e.getAttribute(a)).join() + e.points.length"
    looks = dict(reader.each("[data-document]", f"[e.dataset.document, {look}]"))
    by_cluster = {d.cluster: looks[d.id] for d in documents.values()}
    assert len(set(by_cluster.values())) == len(by_cluster) == 12


def test_the_map_by_keyboard_and_its_zoom(reader, report, documents):
    def chosen():
        return reader.text(".readout").split(" · ")[0]

    reader.open(report)
    reader.find(".map").send_keys(Keys.ARROW_RIGHT)
    first = chosen()
    ActionChains(reader.driver).send_keys(Keys.ARROW_LEFT).perform()
    second, whole = chosen(), marks(reader)
    assert whole[second]["x"] < whole[first]["x"]
    ActionChains(reader.driver).send_keys("++").perform()
    near = set(marks(reader))
    assert second in near
    assert len(near) < len(whole) / 2
    ActionChains(reader.driver).send_keys(Keys.ENTER).perform()
    reader.wait(lambda: reader.text("h1") == documents[second].title)
    reader.driver.back()
    reader.wait(lambda: set(marks(reader)) == near)
    reader.press("Whole map")
    assert len(marks(reader)) == len(whole)


def test_charts_are_redrawn_at_a_phones_width(reader, report):
    for address in ADDRESSES:
        reader.resize(DESKTOP)
        reader.open(report, address)
        reader.resize(PHONE)
        scales = "e.getBoundingClientRect().width / e.viewBox.baseVal.width"
        reader.wait(lambda s=scales: min(reader.each("figure svg[role=img]", s), default=1) > 0.85)
        reader.wait(lambda: reader.ask("document.documentElement.scrollWidth") <= PHONE[0])


def test_saved_charts_have_their_own_names_and_say_what_they_show(anywhere, report):
    def saved(address, number):
        for file in anywhere.downloads.iterdir():
            file.unlink()
        anywhere.open(report, address)
        anywhere.each("figcaption button", "e")[number].click()
        (file,) = anywhere.wait(
            lambda: [p for p in anywhere.downloads.glob("*.svg") if p.stat().st_size]
        )
        root = etree.parse(file).getroot()
        assert [root.get("width"), root.get("height")] == root.get("viewBox").split()[2:]
        assert not root.xpath("//*[@class='ring']")
        return file.name, " ".join(text.text for text in root.iter("{*}text"))

    charts = {
        ("document/012.xml", 0): "012.xml",
        ("?find=salutem&at=005.xml", 0): "with “salutem” highlighted",
        ("", 2): "Perplexity",
        ("change", 0): r"” per 1,000 characters in \w.*, \d+ BCE–\d+ CE",
        ("look-up?form=salutem", 0): "“salutem” in any letter forms",
        ("look-up?form=Salutem&exact=1&language=art", 0): r"“Salutem” as written, in \w",
    }
    names, texts = zip(*(saved(*chart) for chart in charts), strict=True)
    assert len(set(names)) == len(charts)
    assert all(map(re.search, charts.values(), texts)), texts


def test_no_year_is_negative_or_zero(reader, report):
    for address in ADDRESSES:
        reader.open(report, address)
        said = " ".join([reader.text(), *reader.each("svg text")])
        assert not re.findall(r"(?<![\w.])[-−]\d{2,}(?![\d.]| year)|\b0 B?CE|–0\b(?![. ])", said)
        assert "BCE" in said or address.startswith(("cluster", "beside", "methods")), address


def test_the_editions_letters_come_from_the_named_font(reader, report):
    reader.open(report, "document/007.xml")
    width = """{
        const walker = document.createTreeWalker(document.querySelector(".transcription"), 4);
        while (!walker.nextNode().data.includes(arguments[0]));
        const range = new Range(), at = walker.currentNode.data.indexOf(arguments[0]);
        range.setStart(walker.currentNode, at), range.setEnd(walker.currentNode, at + 1);
        const size = getComputedStyle(walker.currentNode.parentNode).fontSize;
        return range.getBoundingClientRect().width / parseFloat(size);
    }"""
    reader.wait(lambda: reader.ask(f"(() => {width})()", LETTER) > 2.9)
    (data,) = re.findall(r"font/woff;base64,([^)]+)", report.read_text("utf-8"))
    assert list(TTFont(io.BytesIO(base64.b64decode(data))).getBestCmap()) == [ord(LETTER)]


def test_without_a_font_the_page_says_which_to_get(reader, report, tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "_installed", list)
    results = tt.load(report.parent)
    texts = [f"verba q{LETTER}"] * len(results.documents)
    (tmp_path / "bare.html").write_bytes(make_page(results, texts, None))
    reader.open(tmp_path / "bare.html", "document/007.xml")
    assert "install the free font Junicode" in reader.text()


@pytest.mark.parametrize("name", ["010.xml", "012.xml"])
def test_a_document_prints_on_two_sheets(reader, report, name):
    reader.open(report, f"document/{name}")
    a4 = PrintOptions()
    a4.page_width, a4.page_height = 21.0, 29.7
    sheets = PdfReader(io.BytesIO(base64.b64decode(reader.driver.print_page(a4)))).pages
    assert len(sheets) <= 2
    assert "Fasc. LX" in sheets[0].extract_text()


def test_axe_finds_no_serious_fault(reader, report, tools, tmp_path):
    edition = report.parent.parent / "e"
    tt.date([edition / "012.xml", edition / "010.xml"], report.parent / "dating.model", tmp_path)
    axe = (tools / "node_modules/axe-core/axe.min.js").read_text("utf-8")
    run = "axe.run({resultTypes: ['violations']}).then(found => arguments[0](found.violations))"
    for page, address in [*((report, a) for a in ADDRESSES), (tmp_path / "report.html", "")]:
        reader.open(page, address)
        serious = [
            (fault["id"], fault["nodes"][0]["html"])
            for fault in reader.driver.execute_async_script(f"{axe};{run}")
            if fault["impact"] in ("serious", "critical")
        ]
        assert not serious, address


@pytest.fixture(scope="module")
def register(tmp_path_factory):
    """The report on five early charters and five late ones in one file."""
    folder = tmp_path_factory.mktemp("register")
    write_edition(folder / "e", 130, seed=3, words=100)
    charters = [d for d in tt.read(folder / "e").documents if d.may_train]
    known, new = charters[:90], sorted(charters[90:], key=lambda d: d.span)
    leaves = [f"<pb n='{n}r'/>{d.text}" for n, d in enumerate(new[:5] + new[-5:], 1)]
    leaves[5] = f"<handShift new='#B'/>{leaves[5]}"
    file = write(folder / "new/register.xml", tei(f"<p>{' '.join(leaves)}</p>"))
    hands = {"hand": [d.metadata["hand"] for d in known]}
    dater = tt.Dater().fit([d.text for d in known], [d.span for d in known], attributes=hands)
    tt.date(file, dater, folder / "r")
    return folder / "r/report.html"


def test_a_register_shows_its_course_and_its_suggested_hand(reader, register):
    [document] = tt.load(register.parent).documents
    reader.open(register, "document/register.xml")
    assert reader.each(".course tbody td:first-child") == [p.place for p in document.periods] != []
    assert len(reader.each(".course g > title")) == len(document.windows)
    assert reader.each(".course .hand title")[0].startswith("B, folio")
    likeliest = document.attributions["hand"][0].value or "none of these"
    assert reader.each(".attribution tbody td")[0] == likeliest
    reader.resize(PHONE)
    reader.wait(lambda: reader.ask("document.documentElement.scrollWidth") <= PHONE[0])
