"""Open ends, estimates within a bound and twins, in the header. Their figures are invented."""

import re
import shutil

import pytest
from lxml import etree
from msgspec.structs import replace
from support import (
    EXAMPLE,
    ROOT,
    altered,
    as_bounded,
    contents,
    corpus,
    jing_errors,
    replace_in,
    shared,
    writable_copy,
    write,
)

import tei_temporal as tt
from tei_temporal.corpus.documents import DateRange
from tei_temporal.headers.entries import entry_for
from tei_temporal.headers.tolerances import still_holds
from tei_temporal.results import Beyond, Density, Estimate, OpenEnd

FORMAT_1 = ROOT / "tests/released/b8e0559"  # of the annotation
STYLESHEET = etree.XSLT(etree.parse(ROOT / "examples/annotation.xsl"))
LATER = OpenEnd(1400, "later")
INTERVALS = {"50": (1385, 1395), "80": (1380, 1398), "95": (1370, 1400)}
NEWS = {
    "flags": ["unfamiliar-signs", "beyond-dated-years"],
    "open_end": LATER,
    "bounded": as_bounded(Estimate(1390, INTERVALS, Density(1370, 31, [1000]))),
    "twin": 'ø & "<ſ>".xml',
    "estimate": Estimate(1390, INTERVALS, Density(1370, 31, [1000])),
    "slip_odds": None,
}
OPEN = replace(NEWS["estimate"], beyond=Beyond(0.04, 0.23))
CHANCES = {
    "estimate": OPEN,
    "bounded": as_bounded(OPEN),
    "open_end": None,
    "flags": ["improbable-date", "unfamiliar-signs"],
    "slip_odds": 12.4,
}


@pytest.fixture(scope="module")
def results(example_results):
    return tt.load(example_results)


def is_not_open_ended(file):
    (document,) = tt.read(file, keep_short=True, jobs=1).documents
    return not document.date or document.date.not_after is not None


def annotated(results, source, folder, form, news=NEWS):
    """A copy of the file, annotated with all of `news`."""
    file = folder / source.name
    folder.mkdir(exist_ok=True)
    file.write_bytes(source.read_bytes())
    (d,) = tt.read(folder, level="facs", keep_short=True, jobs=1).documents
    facts = {name: getattr(d, name) for name in ("id", "path", "date", "language", "copy")}
    document = replace(results.documents[0], text_hash=d.text_hash, **facts, **news)
    single = altered(results, documents=[document], configured=None)
    assert tt.annotate(single, folder, header=form, jobs=1).changed == [file.name]
    assert tt.annotate(single, folder, header=form, jobs=1).unchanged == [file.name]
    words = ("1400 or later", "1390") if news is NEWS else ("0.230", "12.40")
    assert all(word in file.read_text("utf-8") for word in words)
    return file


@pytest.mark.parametrize(
    ("name", "schema", "forms"),
    [
        ("st-clara", "menotaP5", ["xenodata", "native"]),
        ("edh", "tei-epidoc-9.4", ["xenodata", "native"]),
        (None, "tei_all-4.12.0", ["xenodata", "native"]),
        (None, "tei_all-1.3.0", ["native"]),
    ],
)
@pytest.mark.parametrize("news", [NEWS, NEWS | CHANCES])
def test_files_stay_valid_and_are_stripped_exactly(tmp_path, results, name, schema, forms, news):
    source = next(
        filter(is_not_open_ended, sorted((corpus(name) if name else EXAMPLE).glob("*.xml")))
    )
    files = [annotated(results, source, tmp_path / form, form, news) for form in forms]
    errors = jing_errors(shared(f"schemas/{schema}.rng"), [source, *files])
    old = {error.removeprefix(str(source)) for error in errors if str(source) in error}
    assert {error.partition(source.name)[2] for error in errors} == old
    for file in files:
        tt.strip(file.parent, jobs=1)
        assert contents(file.parent) == {source.name: source.read_bytes()}


def test_our_schema_and_stylesheet_know_them(tmp_path, results):
    tree = etree.parse(annotated(results, EXAMPLE / "001.xml", tmp_path / "e", "xenodata"))
    ours = write(tmp_path / "ours.xml", etree.tostring(tree.find(".//{*}analysis")).decode())
    assert not jing_errors(ROOT / "schemas/annotation.rng", [ours])
    page = STYLESHEET(tree)
    assert [p.text for p in page.getroot().iter("p")][:3] == [
        "Machine estimate with all that is known: 1390 (80 % probable: 1380 to 1398).",
        "Machine estimate, not an editorial date: 1400 or later.",
        f"Nearly the same text, not used for the estimate: {NEWS['twin']}.",
    ]


@pytest.mark.parametrize(("ends", "written"), [((1340, None), False), ((None, 1450), True)])
def test_no_year_is_given_where_the_editor_leaves_the_same_end_open(results, ends, written):
    document = replace(results.documents[0], date=DateRange(*ends), **NEWS)
    assert bool(entry_for(document, None, {}).all("bounded")) == written


def test_an_open_side_has_no_bound_and_is_shown_as_open(tmp_path, results, browser):
    file = annotated(results, EXAMPLE / "012.xml", tmp_path / "e", "xenodata", NEWS | CHANCES)
    tree = etree.parse(file)
    written = [list(node.attrib)[1:] for node in tree.findall(".//{*}estimate/{*}interval")]
    assert written == [["lower", "upper"], ["lower", "openUpper"], ["openLower", "openUpper"]]
    ours = write(tmp_path / "ours.xml", etree.tostring(tree.find(".//{*}analysis")).decode())
    assert not jing_errors(ROOT / "schemas/annotation.rng", [ours])
    said = [p.text for p in STYLESHEET(tree).getroot().iter("p")]
    assert said[1:4] == [
        "Machine estimate, not an editorial date: 1390 (80 % probable: 1380 to 1398 or later).",
        "The chance that it is earlier than all dated texts is 4 %.",
        "The chance that it is later than all dated texts is 23 %.",
    ]
    assert "Take care: improbable date (odds of 12 to 1 that it is a slip)." in said
    assert styled(browser, file, "tt:interval")[:3] == [
        " · 1385 to 1395 (0.50)",
        " · 1380 to 1398 or later (0.80)",
        " · 1370 to 1400, or earlier or later (0.95)",
    ]


def styled(browser, file, name):
    """What the style for Oxygen puts before each element of this name."""
    shutil.copy(ROOT / "plugins/oxygen/tei-temporal/annotation.css", file.parent)
    replace_in(file, "<TEI", '<?xml-stylesheet type="text/css" href="annotation.css"?><TEI')
    page = browser.new_page()
    page.goto(file.as_uri())
    return page.evaluate(
        f"[...document.getElementsByTagName('{name}')]"
        ".map(e => JSON.parse(getComputedStyle(e, '::before').content))"
    )


def test_format_1_is_still_shown(tmp_path, browser):
    file = shutil.copyfile(FORMAT_1 / "annotated/xenodata/012.xml", tmp_path / "012.xml")
    tree = etree.parse(file)
    year = tree.find(".//{*}estimate").get("year")
    assert f"date: {year} (80 % probable: 1" in str(STYLESHEET(tree))
    assert styled(browser, file, "tt:estimate") == [f"Machine estimate: {year}"]


@pytest.mark.parametrize("form", ["xenodata", "native"])
def test_format_1_is_accepted_beside_and_replaced_in_place(tmp_path, form):
    work = writable_copy(FORMAT_1, tmp_path / "work")
    edition = writable_copy(work / "annotated" / form, work / "edition")
    tt.accept(work / "analysis", "012", "AB", force=True)
    assert "urn:x-tei-temporal:1" in (edition / "012.xml").read_text("utf-8")
    old = tt.load(work / "analysis")
    documents = [
        replace(d, estimate=replace(d.estimate, beyond=Beyond(0, 0))) for d in old.documents
    ]
    tt.annotate(altered(old, documents=documents), header=form)
    formats = re.findall(r"urn:x-tei-temporal:(\d)", (edition / "003.xml").read_text("utf-8"))
    assert set(formats) == {"2"}
    tt.strip(edition)
    assert (edition / "003.xml").read_bytes() == (FORMAT_1 / "edition/003.xml").read_bytes()


@pytest.mark.parametrize(
    ("changes", "holds"),
    [
        ({"slip_odds": 20}, True),
        ({"slip_odds": 30}, False),
        ({"estimate": replace(OPEN, beyond=Beyond(0.09, 0.15))}, True),
        ({"estimate": replace(OPEN, beyond=Beyond(0.04, 0.11))}, False),
        ({"estimate": replace(OPEN, beyond=Beyond(0.02, 0.23))}, False),
    ],
)
def test_chances_and_odds_have_a_tolerance_and_open_sides_none(results, changes, holds):
    old, new = (
        entry_for(replace(results.documents[0], **CHANCES | change), None, {})
        for change in ({}, changes)
    )
    assert still_holds(old, new, native=False) == holds
