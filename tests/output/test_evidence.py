"""The evidence in the browser, which must be that of `explain` and `look-up`."""

import random
from urllib.parse import urlencode

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from support import EXAMPLE

import tei_temporal as tt
from tei_temporal.evidence.concordance import Concordance, look_up
from tei_temporal.evidence.formulas import aligned, formulas
from tei_temporal.output import wording
from tei_temporal.output.page import page as make_page
from tei_temporal.output.wording import where_attested
from tei_temporal.phrases import years_label
from tei_temporal.results import Stretch
from tei_temporal.results.evidence import DatedText, Reference

WORDS = [
    "vnd",
    "Und",
    "ſo",
    "so",
    "d\ueee0t",
    "dat",
    "⁊",
    "天",
    "𠀀",
    "<b>",
    "o\u0305b",
    "a\U000f0001",
]


@pytest.fixture(scope="module")
def results(example_results):
    return tt.load(example_results)


@pytest.fixture(scope="module")
def document(results):
    both_sides = (d for d in results.documents if len(wording.reasons(d.forms)) > 1)
    return next(d for d in both_sides if tt.explain(results, d.id).formulas)


@pytest.fixture(scope="module")
def awkward():
    """Few words, so that runs repeat and overlap. The first is the document, the next its twin."""
    chance = random.Random(0)
    texts = [
        "".join(chance.choice(WORDS) + chance.choice([" ", " ", ", "]) for _ in range(70))
        for _ in range(90)
    ]
    return [
        DatedText(f"<i>{n}", text, (1200 + 3 * n, 1200 + 3 * n + n % 4), n * (n > 1))
        for n, text in enumerate(texts)
    ]


@pytest.fixture
def show(blank_page, tmp_path, results, document, awkward):
    """A report of the first awkward text, with the others as its dated texts."""

    def show(address, **changes):
        changed = replace(document, **{"forms": None, "evidence": [], **changes})
        one = replace(results, documents=[changed], glyphs={"\U000f0001": "us"})
        path = tmp_path / "report.html"
        path.write_bytes(make_page(one, [awkward[0].text], None, Reference(awkward[1:], [], [0])))
        blank_page.goto(f"{path.as_uri()}#/{address}")
        return blank_page

    return show


def cells(page, within, columns=2):
    rows = page.locator(f"{within} tbody tr")
    cells = rows.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.textContent))")
    return [row[:columns] for row in cells]


def named(text):
    return text.replace("\U000f0001", "⟨us⟩")


def attested(forms):
    return [[named(form.form), where_attested(form.texts, form.years)] for form in forms]


def test_from_a_named_form_to_its_passages_and_one_of_them_beside_the_text(
    blank_page, example_results, results, document
):
    page, explained = blank_page, tt.explain(results, document.id)
    page.goto(f"{(example_results / 'report.html').as_uri()}#/document/{document.id}")
    for kind, heading, forms in wording.reasons(document.forms):
        expect(page.locator(f".named-forms.{kind} h3")).to_have_text(heading)
        expect(page.locator(f".named-forms.{kind} li")).to_have_text(
            [f"{form.form} {counts}." for form, counts in forms]
        )
        marked = page.locator(".transcription mark").all_text_contents()
        assert {form.form for form, _ in forms} <= {*marked}
    assert cells(page, ".formulas") == attested(explained.formulas)

    form = document.forms.supporting[0]
    page.locator(".named-forms").get_by_role("link", name=form.form, exact=True).click()
    expect(page.locator(".lead")).to_contain_text(f"is in {form.texts} of {document.forms.texts} ")
    passages = explained.passages[form.form]
    assert page.locator(".passages").first.locator(".source").all_text_contents() == [
        p.before + p.form + p.after for p in passages
    ]
    page.locator(".passages a").first.click()
    expect(page.locator("h1")).to_have_text(f"{document.id} beside {passages[0].id}")


def test_formulas_and_alignments_are_those_of_the_command(show, document, awkward):
    page, first = show(f"document/{document.id}"), awkward[0].text
    shared = formulas(Concordance(awkward[2:]), first)
    assert len(shared) > 10
    assert cells(page, ".formulas") == attested(formula for formula, _ in shared)
    for other in awkward[1:7]:
        page.evaluate("a => location.hash = a", f"#/beside/{document.id}?with={other.id}")
        expect(page.locator("h1")).to_contain_text(other.id)
        rows = [row for row in aligned(first, other.text) if row.shared]
        for column, side, text in ((1, "own", first), (2, "other", other.text)):
            shown = page.locator(f".side-by-side td:nth-child({column})")
            assert "".join(shown.all_text_contents()) == named(text)
            marked = [named(getattr(row, side)) for row in rows]
            assert shown.locator("mark").all_text_contents() == marked


def test_a_look_up_is_that_of_the_command(show, awkward):
    page, concordance = show("look-up"), Concordance(awkward[1:])
    for form, exact in [
        ("UND so", False),
        ("dat <b>", False),
        ("*⟨us⟩ *n* ⁊", True),
        ("ób 天", False),
    ]:
        page.get_by_label("Words").fill(form)
        page.get_by_label("Exactly as written").set_checked(exact)
        page.get_by_label("Words").press("Enter")
        result = look_up(concordance, form.replace("⟨us⟩", "\U000f0001"), exact)
        years = years_label(*result.years)
        said = f"is in {result.found} of {result.texts} securely dated texts, {years}."
        expect(page.locator(".lead")).to_contain_text(said)
        assert [row[1] for row in cells(page, ".periods")] == [
            f"{p.found} of {p.texts}" for p in result.periods
        ]
        ends = [row[3].removesuffix(" %").split("–") for row in cells(page, ".periods", 4)]
        assert [float(end) for both in ends for end in both] == pytest.approx(
            [100 * end for p in result.periods for end in p.interval], abs=0.51
        )
        listed = result.spellings * (len(result.spellings) > 1)
        shown = [row for row in cells(page, ".spellings") if row[1] != "no secure date"]
        assert sorted(shown) == sorted(attested(listed))
    page.go_back()
    expect(page.get_by_label("Words")).to_have_value("*⟨us⟩ *n* ⁊")


def test_a_private_use_sign_without_letters_matches_only_itself(
    blank_page, tmp_path, results, document
):
    sign, other_sign = "\U0010fff0", "\U0010fff1"
    words = ["han", f"han{sign}", f"Han{sign}", "hans"]
    dated = [DatedText(str(n), word, (1300, 1300), n) for n, word in enumerate(words)]
    one, path = replace(results, documents=[document]), tmp_path / "report.html"
    path.write_bytes(make_page(one, ["verba"], None, Reference(dated, [], [-1])))
    for form, texts in (("han", 1), ("hans", 1), (f"HAN{sign}", 2), (f"han{other_sign}", 0)):
        blank_page.goto(f"{path.as_uri()}#/look-up?{urlencode({'form': form})}")
        expect(blank_page.locator(".lead")).to_contain_text(
            f"{form}”, in any letter forms, is in {texts} of 4 "
        )
        expect(blank_page.locator(".spellings")).to_have_count(texts // 2)


def test_the_earliest_and_latest_passages_show_and_the_rest_on_demand(show, awkward):
    page = show("look-up?form=und")
    passages = page.locator(".passages").first.locator("li:has(mark)")
    expect(passages).to_have_count(40)
    expect(passages.last).to_contain_text(awkward[-1].id)
    page.get_by_role("button", name="Show more (49 between)").click()
    expect(passages).to_have_count(89)


@pytest.mark.parametrize(("form", "said"), [("* ;", "no letter"), ("(x+", "is in 0 of 89")])
def test_a_look_up_of_nothing_says_so(show, form, said):
    expect(show(f"look-up?{urlencode({'form': form})}").locator(".lead")).to_contain_text(said)


def test_a_report_that_lacks_some_texts_says_so(show, monkeypatch, document):
    monkeypatch.setattr("tei_temporal.output.page._MOST_FOREIGN", 3000)
    for address in ("look-up?form=und", f"document/{document.id}"):
        expect(show(address).locator("main")).to_contain_text("of the 89 securely dated texts, so")


def test_a_negligible_stretch_does_not_look_like_a_strong_one(show, document, awkward):
    stretches = [Stretch(20, 30, 0.01), Stretch(100, 110, -40.0)]
    marks = show(f"document/{document.id}", evidence=stretches).locator(".transcription mark")
    assert marks.all_text_contents() == [named(awkward[0].text[s.start : s.end]) for s in stretches]
    fills = marks.evaluate_all("all => all.map(m => getComputedStyle(m).backgroundColor)")
    assert fills[0] == "rgba(0, 0, 0, 0)" != fills[1]


def test_the_report_of_date_sets_a_text_beside_another_collections(
    blank_page, example_results, document, tmp_path
):
    page, model = blank_page, example_results / "dating.model"
    files = [EXAMPLE / document.path, EXAMPLE / document.neighbours[0].id]
    tt.date(files, model, tmp_path, with_collection=True)
    page.goto(f"{(tmp_path / 'report.html').as_uri()}#/document/{document.id}")
    explained = tt.explain(tmp_path, document.id, against=model, beside="#1")
    assert cells(page, ".formulas") == attested(explained.formulas)
    page.get_by_role("link", name="side by side").first.click()
    expect(page.locator("h1")).to_contain_text(f": {document.neighbours[0].id}")
    theirs = page.locator(".side-by-side td:nth-child(2)").all_text_contents()
    assert "".join(theirs) == "".join(row.other for row in explained.beside.rows)
