"""What a results folder holds of other collections, and what the terminal says of that."""

import json
import re
import zipfile

import pytest
from invent import write_edition
from playwright.sync_api import expect
from support import EXAMPLE, contents, run, write

import tei_temporal as tt
from tei_temporal.evidence.formulas import Citer
from tei_temporal.output import wording
from tei_temporal.output.wording import where_attested
from tei_temporal.phrases import years_label
from tei_temporal.results.evidence import NO_GROUP, DatedText


@pytest.fixture(scope="module")
def theirs():
    return {d.id: d.text for d in tt.read(EXAMPLE).documents if d.may_train}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "theirs.model"
    tt.train(EXAMPLE, path)
    return path


@pytest.fixture(scope="module")
def everything_dated(tmp_path_factory, model):
    """The collection against itself, which shares the most with it, and has a twin for each."""
    out = tmp_path_factory.mktemp("dated")
    tt.date(EXAMPLE, model, out)
    return out


def ours(folder, dated):
    write_edition(folder, 24, seed=7)
    for file in sorted(folder.iterdir())[dated:]:
        write(file, re.sub("<origDate[^>]*/>", "", file.read_text("utf-8")))
    return folder


def files_with(texts, folder):
    """The names of the files that have the first or last 320 characters of any of the texts."""
    files = contents(folder)
    if "dating.model" in files:
        with zipfile.ZipFile(folder / "dating.model") as archive:
            files["dating.model"] = archive.read("model.json")
    ends = [end.encode() for text in texts for end in (text[:320], text[-320:])]
    return {name for name, data in files.items() if any(end in data for end in ends)}


def account(done):
    lines = done.stdout.partition("mind whose texts it holds:\n")[2].splitlines()
    return dict(line.split(maxsplit=1) for line in lines if line.startswith(" "))


def cited_evidence(folder):
    html = (folder / "report.html").read_text("utf-8")
    return json.loads(re.search(r'id="data"[^>]*>(.*?)</script>', html)[1])["evidence"]["cited"]


@pytest.mark.parametrize(
    ("flags", "files", "extent"),
    [([], set(), "short passages"), (["--with-collection"], {"report.html"}, "the dated texts")],
)
def test_date_passes_the_collection_on_only_if_asked(tmp_path, model, theirs, flags, files, extent):
    out = tmp_path / "out"
    done = run("date", ours(tmp_path / "ours", 0), "--against", model, "--out", out, *flags)
    assert files_with(theirs.values(), out) == files
    assert account(done) == {
        "report.html": f"the texts of the files that you named; {extent} of edition",
        "texts.json": "the texts of the files that you named",
    }


@pytest.mark.parametrize(
    ("dated", "flags", "in_report", "in_model"),
    [
        (16, [], "", "the texts of the edition; {}"),
        (
            16,
            ["--with-collection"],
            "; the texts of the parallels from",
            "the texts of the edition; the texts of edition",
        ),
        (5, [], "; short passages of", "the dated texts of the edition; {}"),
        (
            5,
            ["--with-collection"],
            "; the dated texts of",
            "the dated texts of the edition; the texts of edition",
        ),
    ],
)
def test_so_does_an_analysis_that_learns_from_it(
    tmp_path, theirs, dated, flags, in_report, in_model
):
    out, edition = tmp_path / "out", ours(tmp_path / "ours", dated)
    done = run("analyse", edition, "--learn-from", EXAMPLE, "--out", out, *flags)
    assert files_with(theirs.values(), out) == ({"dating.model", "report.html"} if flags else set())
    assert account(done) == {
        "report.html": "the texts of the edition" + (in_report and f"{in_report} edition"),
        "texts.json": "the texts of the edition",
        "dating.model": in_model.format("no running text of edition, but its runs of characters"),
        "clusters.zip": "the texts of the edition",
        "results.json": "short passages of the edition",
    }
    assert ("pass the folder on without dating.model" in done.stdout) == bool(flags)
    (out / "dating.model").unlink()
    assert len(tt.annotate(out, dry_run=True).changed) == 24


def test_the_account_of_a_model_reaches_the_sources_of_its_sources(tmp_path, theirs):
    bare, first, second = tmp_path / "bare.model", tmp_path / "first", tmp_path / "second"
    said = run("train", EXAMPLE, "--out", bare, "--without-texts").stdout
    assert "It holds no running text of edition, but its runs of characters." in said
    write_edition(tmp_path / "north", 20, seed=3)
    tt.analyse(tmp_path / "north", first, learn_from=[bare, EXAMPLE], with_collection=True)
    lent = {"learn_from": [first / "dating.model"], "with_collection": True}
    results = tt.analyse(ours(tmp_path / "ours", 16), second, **lent)
    assert files_with(theirs.values(), second) == {"dating.model"}
    assert {(h.collection, h.extent) for h in results.holdings if h.file == "dating.model"} == {
        (None, "texts"),
        ("dating.model", "texts"),
        ("edition", "texts"),
        ("edition", "n-grams"),
    }


def test_the_passages_of_many_documents_add_up_to_a_tenth_of_a_text(everything_dated, theirs):
    quoted, unquoted = {name: set() for name in theirs}, 0
    for _, forms, formulas in cited_evidence(everything_dated):
        for name, _, passage in (c for *_, citations in forms + formulas for c in citations):
            name, words = name.removeprefix("edition: "), "".join(passage or ())
            start = theirs[name].index(words)
            quoted[name].update(range(start, start + len(words)))
            unquoted += passage is None
    assert unquoted
    assert 0.08 < max(len(quoted[name]) / len(text) for name, text in theirs.items()) <= 0.1


@pytest.mark.parametrize(("words", "copies", "most"), [(200, 10, 100), (2000, 1, 300)])
def test_neither_copies_nor_length_give_a_text_away(words, copies, most):
    text = [f"{n:04}" for n in range(words)]
    marks = {f"w{n}": 9 + 19 * n for n in range(10)}  # each is in one copy, at a place of its own
    dated = []
    for copy in range(copies):
        here = {place: mark for mark, place in list(marks.items())[copy::copies]}
        written = " ".join(here.get(n, word) for n, word in enumerate(text))
        dated.append(DatedText(str(copy), written, (1300, 1300), 0))
    forms = Citer(dated).evidence("", list(marks), NO_GROUP).forms
    assert [form.texts for form in forms] == [1] * 10
    passages = ["".join(form.citations[0].passage or ()) for form in forms]
    assert passages[0] == "0006 0007 0008 w0 0010 0011 0012"
    assert most - len(passages[0]) < len("".join(passages)) <= most


def test_the_counts_are_of_the_whole_collection(everything_dated, model):
    documents = tt.load(everything_dated).documents
    for d, (texts, forms, formulas) in zip(
        documents, cited_evidence(everything_dated), strict=True
    ):
        named = d.forms.supporting + d.forms.opposing
        assert texts == d.forms.texts
        assert [form[:3] for form in forms] == [[f.form, f.texts, [*f.years]] for f in named]
        if d.id < "013.xml":
            explained = tt.explain(everything_dated, d.id, against=model)
            assert [f[:3] for f in formulas] == [
                [f.form, f.texts, [*f.years]] for f in explained.formulas
            ]
            for form, *_, citations in forms + formulas:
                ends = [explained.passages[form][end].id for end in (0, -1)]
                assert [citations[end][0] for end in (0, -1)] == [f"edition: {e}" for e in ends]


def test_the_page_shows_what_it_cites_and_says_how_to_get_the_rest(
    blank_page, tmp_path, model, example_results
):
    page, known = blank_page, tt.load(example_results).documents
    with_forms = (d.id for d in known if d.forms.supporting)
    name = next(n for n in with_forms if tt.explain(EXAMPLE / n, against=model).formulas)
    (d,) = tt.date(EXAMPLE / name, model, tmp_path).documents
    explained = tt.explain(tmp_path, d.id, against=model)
    address = f"{(tmp_path / 'report.html').as_uri()}#/document/{d.id}"
    page.goto(address)
    expect(page.locator(".formulas td:nth-child(2)")).to_have_text(
        [where_attested(f.texts, f.years) for f in explained.formulas]
    )
    first, last = tt.load(tmp_path).dated_against.years
    expect(page.locator("main")).to_contain_text(f"A strip runs over {years_label(first, last)},")

    for table, form in (
        (".named-forms", wording.reasons(d.forms)[0].forms[0][0]),
        (".formulas", explained.formulas[0]),
    ):
        page.goto(address)
        page.locator(f"{table} a").first.click()
        expect(page.locator(".lead")).to_contain_text(
            f"is in {form.texts} of {d.forms.texts} securely dated texts of edition, "
            f"{years_label(*form.years)}."
        )
        earliest = explained.passages[form.form][0]
        expect(page.locator(".cited li").first).to_contain_text(earliest.id)
        expect(page.locator(".cited mark").first).to_have_text(earliest.form)

    page.get_by_label("Words").fill(d.forms.supporting[0].form + "*")
    page.get_by_label("Words").press("Enter")
    expect(page.locator(".lead")).to_contain_text("is in 1 document of this report.")
    expect(page.locator("main")).to_contain_text("--with-collection")
    expect(page.locator("main")).not_to_contain_text("is in 0 of")

    page.goto(address)
    page.get_by_role("link", name="how to see it").nth(1).click()
    expect(page.locator("h1")).to_have_text(f"{d.id} beside {d.neighbours[1].id}")
    expect(page.locator("main")).to_contain_text("--with-collection")
    expect(page.locator("main")).to_contain_text(f'"{d.id}" --against MODEL --beside "#2"')
