"""Footnotes, tables and the notebook's display of the example's results."""

import re
import sys

import openpyxl
import pytest
from lxml import etree, html
from msgspec.structs import replace
from support import ROOT, jing_errors, run, shared

import tei_temporal as tt
from tei_temporal.corpus.documents import DateRange
from tei_temporal.results import Beyond, Bounded, Fact, FormEvidence, Limit, NamedForm, OpenEnd

MISCHIEF = '=HYPERLINK("x") <b>&\x1b'


@pytest.fixture(scope="module")
def results(example_results):
    """001 has a mischievous title, 002 an estimate before the era, and 003 an open end."""
    results = tt.load(example_results)
    first, second, third, *rest = results.documents
    early = replace(
        second.estimate,
        year=-44,
        intervals=dict.fromkeys(("50", "80", "95"), (-60, 0)),
        beyond=None,
    )
    end = OpenEnd(third.estimate.intervals["80"][0], "later")
    changed = [
        replace(first, title=MISCHIEF, shelf_mark=""),
        replace(second, estimate=early),
        replace(
            third,
            estimate=replace(third.estimate, beyond=Beyond(0, 0.6)),
            open_end=end,
            flags=["beyond-dated-years"],
        ),
    ]
    return replace(results, documents=changed + rest)


def test_a_footnote_has_all_that_a_reader_must_check(results, example_results):
    d = next(d for d in results.documents if d.id == "012.xml")
    note = run("footnotes", str(example_results), "012").stdout
    lower, upper = d.estimate.intervals["80"]
    assert note.startswith(f"{d.shelf_mark}: ")
    assert f"at {d.estimate.year} (80 % interval: {lower}–{upper})" in note
    assert f"tei-temporal {tt.__version__}" in note
    assert f"this edition's {sum(d.may_train for d in results.documents)} dated doc" in note
    assert f"mean error was {round(results.expected_error.mae)} year" in note
    assert note.count("\n") == 1


NEW = NamedForm(
    "vnd", "strong", 14, 9, 0, (1301, 1420), 3, Limit("not-before", (1301, 1303), 120, 3)
)
OLD = NamedForm(
    "q\ueee0", "strong", 9, 2, 7, (1280, 1399), -3, Limit("not-after", (1399, 1399), 88, 0)
)
LATE = NamedForm(
    "och", "strong", 30, 0, 0, (1450, 1500), 9, Limit("not-before", (1450, 1450), 200, 0)
)


def footnote(results, supporting, opposing=(), width=5, **fields):
    forms = FormEvidence(260, 15, supporting, [*opposing], width)
    document = replace(results.documents[0], forms=forms, **fields)
    return tt.footnotes(replace(results, documents=[document]))["001.xml"]


def test_a_footnote_gives_its_reasons_as_limits(results):
    assert (
        "Why not much earlier: “vnd” is in 14 securely dated texts by 3 writers, the first of "
        "1301–1303, and in none of the 120 before. Why not much later: “qa”, written with the "
        "special letter U+EEE0, is in 9 securely dated texts, the last of 1399, and in none of the "
        "88 after. Against this date: “och” speaks for 1450 or later: it is in 30 securely dated "
        "texts, the first of 1450, and in none of the 200 before. "
    ) in footnote(results, [NEW, OLD], [LATE])
    assert "rests on many small things" in footnote(results, [])


def test_the_forms_of_an_earlier_release_are_not_cited(results):
    note = footnote(results, [replace(NEW, limit=None)], width=0)
    assert "vnd" not in note
    assert "small things" not in note


def test_a_footnote_with_facts_has_one_date_and_only_the_forms_that_bear_on_it(results):
    free = results.documents[0].estimate
    intervals = dict.fromkeys(free.intervals, (1405, 1415))
    fact = Fact("date", "the editor's date (not after 1415)", 90, 11)
    bounded = Bounded(1410, intervals, free.density, facts=[fact])
    note = footnote(results, [NEW, OLD], bounded=bounded, date=DateRange(None, 1415))
    assert note.count("% interval:") == 1
    assert (
        f"at 1410 (80 % interval: 1405–1415) from its wording and from what is known: {fact.text}"
        in note
    )
    assert ("Why not much earlier" in note, "Why not much later" in note) == (True, False)
    assert "Why not" not in footnote(results, [NEW], bounded=bounded, date=DateRange(1400, 1415))


def test_a_footnote_claims_no_more_than_the_estimate(results):
    notes, year = tt.footnotes(results), results.documents[2].open_end.year
    assert "at 44 BCE (80 % interval: 60 BCE–1 BCE)" in notes["002.xml"]
    assert f"at {year} or later" in notes["003.xml"]
    assert "No measured error holds" in notes["003.xml"]
    assert "mean error" not in notes["003.xml"]


def test_the_workbook_keeps_text_as_text_and_years_as_numbers(results, tmp_path):
    tt.export(results, tmp_path / "a.xlsx")
    headings, *rows = openpyxl.load_workbook(tmp_path / "a.xlsx").active.iter_rows()
    first, second, third, *_ = (
        {heading.value: cell for heading, cell in zip(headings, row, strict=True)} for row in rows
    )
    assert len(rows) == len(results.documents)
    assert (first["title"].data_type, first["title"].value) == ("s", MISCHIEF[:-1] + "\\x1b")
    assert (second["estimate"].value, second["estimate"].number_format) == (-44, '0;0" BCE"')
    assert second["upper_80"].value == -1
    assert (third["estimate"].value, third["upper_80"].value) == (None, None)
    assert third["footnote"].value == tt.footnotes(results)["003.xml"]


def test_the_tei_table_is_valid_and_no_document(results, edition):
    tt.export(results, edition / "table.xml")
    rows = etree.parse(edition / "table.xml").findall(".//{*}row")
    assert len(rows) == len(results.documents) + 1
    assert rows[1][1].text.startswith(MISCHIEF[:-1])
    assert "44 BCE" in [cell.text for cell in rows[2]]
    assert [entry.path for entry in tt.read(edition).skipped] == ["table.xml"]
    schema = max(shared("schemas").glob("tei_all*.rng"))
    assert jing_errors(schema, [edition / "table.xml"]) == {}


def test_an_export_replaces_nothing_unasked(results, tmp_path):
    (file := tmp_path / "a.xlsx").write_text("mine")
    with pytest.raises(tt.TeiTemporalError, match="--force"):
        tt.export(results, file)
    with pytest.raises(tt.TeiTemporalError, match="must end in"):
        tt.export(results, tmp_path / "a.pdf")
    assert file.read_text() == "mine"
    tt.export(results, file, force=True)
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_bytes().startswith(b"PK")


def test_the_frame_has_whole_years(results, monkeypatch):
    frame = results.to_frame()
    assert list(frame.estimate) == [d.estimate.year for d in results.documents]
    assert list(frame.id[frame.not_before.isna()]) == [f"{n:03d}.xml" for n in range(12, 73, 12)]
    assert frame.not_before.dtype == "Int64"
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(tt.TeiTemporalError, match=r"\[pandas\]"):
        results.to_frame()


def test_a_notebook_shows_the_undated_first(results):
    shown = html.fromstring(results._repr_html_())
    assert shown.xpath("//tbody/tr/td[1]/text()")[:2] == ["012.xml", "024.xml"]
    assert MISCHIEF[:-1] in shown.text_content()
    assert shown.find(".//b") is None


def test_the_citation_is_of_this_version():
    cited = re.search("^version: (.*)", (ROOT / "CITATION.cff").read_text("utf-8"), re.MULTILINE)
    assert cited[1] == tt.__version__
