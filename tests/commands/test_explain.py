"""`explain` and `look-up`, from each kind of source."""

import json
import shutil
from itertools import pairwise

import pytest
from msgspec import structs
from support import EXAMPLE, ROOT, altered, run, tei, write

import tei_temporal as tt
from tei_temporal.output import wording
from tei_temporal.results import folder


@pytest.fixture(scope="module")
def results(example_results):
    return tt.load(example_results)


@pytest.fixture(scope="module")
def model(example_results):
    return example_results / "dating.model"


@pytest.fixture(scope="module")
def document(results):
    both_sides = (d for d in results.documents if len(wording.reasons(d.forms)) > 1)
    explained = (tt.explain(results, d.id, beside="#1") for d in both_sides)
    return next(e.document for e in explained if e.formulas and e.beside.rows[1:])


@pytest.fixture(scope="module")
def explained(results, document):
    return tt.explain(results, document.id, beside="#1")


def lines(*arguments):
    return run(*arguments).stdout.splitlines()


def test_each_form_and_formula_leads_to_as_many_passages_as_it_names(results, document, explained):
    texts = dict(zip((d.id for d in results.documents), folder.stored_texts(results), strict=True))
    assert explained.formulas
    for named in [*document.forms.supporting, *document.forms.opposing, *explained.formulas]:
        passages = explained.passages[named.form]
        assert len(passages) == named.texts
        assert (min(p.years[0] for p in passages), max(p.years[1] for p in passages)) == named.years
        assert all(
            p.id != document.id and p.before + p.form + p.after in texts[p.id] for p in passages
        )
    assert explained.beside.id == document.neighbours[0].id
    assert "".join(row.other for row in explained.beside.rows) == texts[explained.beside.id]


def test_a_file_is_explained_as_its_analysis_is(model, document, explained):
    explanation = tt.explain(EXAMPLE / document.path, against=model, beside=explained.beside.id)
    assert explanation.document.forms == document.forms
    assert structs.replace(explanation, document=document).with_notices([]) == explained


def test_a_document_beyond_the_sample_gets_its_forms_on_demand(results, document):
    bare = [structs.replace(d, forms=None, evidence=[]) for d in results.documents]
    sampled = altered(results, documents=bare)
    assert tt.explain(sampled, document.id).document == document


def test_date_indexes_a_large_collection_only_for_a_report(model, document, monkeypatch, tmp_path):
    monkeypatch.setattr("tei_temporal.analysis.new_documents._QUICKLY_INDEXED", 10)
    file = EXAMPLE / document.path
    assert tt.date(file, model).documents[0].forms is None
    assert tt.date(file, model, tmp_path).documents[0].forms == document.forms
    assert tt.explain(tmp_path, against=model).formulas
    assert tt.explain(tmp_path) == tt.explain(tmp_path, against=model)
    with pytest.raises(tt.TeiTemporalError, match="Name that model with --against"):
        tt.explain(tmp_path, against=ROOT / "tests/released/b8e0559/models/one-level.model")


def test_the_terminal_names_forms_years_and_passages(example_results, document, explained):
    shown = lines("explain", example_results, document.id, "--beside", "#1", "--passages", 2)
    form = document.forms.supporting[0]
    at = next(n for n, line in enumerate(shown) if f"“{form.form}” is in {form.texts} " in line)
    passages = explained.passages[form.form]
    assert all(f"{p.id}: " in shown[at + n] for n, p in ((1, passages[0]), (2, passages[-1])))
    assert f"⟦{passages[0].form}⟧" in shown[at + 1]
    assert f"  = {next(row.own for row in explained.beside.rows if row.shared)}" in shown


def test_unasked_it_fits_a_screen_and_no_two_formulas_overlap(clara_results):
    for name in ("037", "100", "200", "300"):
        shown = lines("explain", clara_results, name)
        assert sum(-(-len(line) // 100) or 1 for line in shown) <= 24
        formulas = shown[shown.index("Formulas shared with dated texts, the rarest first") + 1 : -1]
        pairs = [pair for line in formulas for pair in {*pairwise(line.split("”")[0].split())}]
        assert len(set(pairs)) == len(pairs) > 2


def test_a_vague_date_swamps_no_range(tmp_path):
    rows = [f"{n},{1850 + n},{1850 + n},{'Down Bromley' * (3 < n < 9)} w{n}" for n in range(20)]
    table = ["id,not_before,not_after,text", *rows, "vague,1809,1882,at Down Bromley"]
    found = tt.look_up(write(tmp_path / "a.csv", "\n".join(table)), "down bromley", min_length=1)
    assert (found.found, found.texts, found.years, found.width) == (5, 20, (1854, 1858), 1)
    assert ("vague", (1809, 1882)) in [(p.id, p.years) for p in found.passages]


def test_an_edition_its_results_and_its_model_give_the_same_counts(
    example_results, model, document
):
    form = document.forms.supporting[0]
    look_ups = [
        tt.look_up(source, form.form, exact=True) for source in (EXAMPLE, example_results, model)
    ]
    assert look_ups[0].periods == look_ups[1].periods == look_ups[2].periods
    assert look_ups[0].found == form.texts + document.may_train
    shown = lines("look-up", model, *form.form.split(), "--exact", "--passages", 1)
    assert f"is in {look_ups[0].found} of {look_ups[0].texts} securely dated" in shown[0]
    printed = json.loads("".join(lines("look-up", example_results, form.form, "--exact", "--json")))
    assert [p["id"] for p in printed["passages"]] == [p.id for p in look_ups[0].passages]


def test_a_glyph_is_looked_up_by_name_and_a_language_too(tmp_path):
    for name, language in (("a", "la"), ("b", "da")):
        text = tei(f'<p xml:lang="{language}">ver<g ref="#us"/> \x9b est</p>')
        write(tmp_path / f"{name}.xml", text)
    options = ["--level", "facsimile", "--min-length", 1, "--in-language", "Latin"]
    shown = lines("look-up", tmp_path, "*⟨us⟩", *options)
    assert shown[-1] == "  no date, a.xml: ⟦ver⟨us⟩⟧ \\x9b est"
    assert "b.xml" not in "".join(shown)


def test_a_model_without_texts_gives_none_away(model, results, document, tmp_path):
    dater = tt.Dater.load(model)
    dater.model_ = dater.model_.without_texts()
    dater.save(bare := tmp_path / "bare.model")
    file = shutil.copy(EXAMPLE / document.path, tmp_path)
    explanation = tt.explain(file, against=bare)
    assert (explanation.document.forms, explanation.formulas, explanation.passages) == (
        None,
        [],
        {},
    )
    assert "evidence-limited" in [notice.kind for notice in explanation.notices]
    with pytest.raises(tt.TeiTemporalError, match="does not hold the text"):
        tt.explain(file, against=bare, beside="#1")
    with pytest.raises(tt.TeiTemporalError, match="--without-texts"):
        tt.look_up(bare, "a*")
    tt.date(file, bare, tmp_path / "out")
    page = (tmp_path / "out" / "report.html").read_text("utf-8")
    assert sum(text[100:200] in page for text in folder.stored_texts(results)) == 1


@pytest.mark.parametrize(
    ("job", "arguments", "options", "message"),
    [
        (tt.look_up, ["* ."], {}, "no letter to look up"),
        (tt.look_up, ["a\udcff"], {}, "Type it in UTF-8"),
        (tt.look_up, ["a"], {"in_language": "Tocharian"}, "No text is in 'Tocharian'"),
        (
            tt.look_up,
            ["a"],
            {"level": "normalised"},
            "For --level, look the form up in the edition",
        ),
        (tt.explain, [], {}, "Add the id of one: 001.xml"),
        (tt.explain, ["none.xml"], {}, "no document 'none.xml'"),
        (tt.explain, ["001.xml"], {"beside": "#9"}, "The closest are"),
        (tt.explain, ["001.xml"], {"min_length": 5}, "For --min-length"),
    ],
)
def test_a_wrong_call_says_what_to_do(results, job, arguments, options, message):
    with pytest.raises(tt.TeiTemporalError, match=message):
        job(results, *arguments, **options)


def test_an_id_may_lack_its_ending(results, document):
    assert tt.explain(results, document.id.removesuffix(".xml")).document == document
