import csv
import json
import runpy
import shutil

import jsonschema
import numpy as np
import pytest
from invent import invent
from support import EXAMPLE, ROOT, contents, corpus, origin, replace_in, run, tei, write

import tei_temporal as tt


def test_the_example_is_what_its_generator_makes():
    assert {c.name: c.xml.encode() for c in invent(72)}.items() < contents(EXAMPLE).items()


def test_results_folder(example_results):
    schema = json.loads((ROOT / "schemas/results.schema.json").read_bytes())
    for path, content in runpy.run_path(ROOT / "schemas/generate.py")["generated"]().items():
        assert path.read_text("utf-8") == content, "run schemas/generate.py"
    results = json.loads((example_results / "results.json").read_bytes())
    jsonschema.validate(results, schema)
    assert str(ROOT) not in json.dumps(results | {"edition": None})
    assert (example_results / results["edition"]).resolve() == EXAMPLE
    assert len(list((example_results / "figures").iterdir())) == 8
    medians = [cluster["years"][1] for cluster in results["clusters"]]
    assert medians == sorted(medians)
    assert [point["k"] for point in results["cluster_counts"]] == list(range(2, 11))
    assert len(medians) == next(
        p["k"] for p in results["cluster_counts"] if p["intra"] <= results["intra_limit"]
    )


def test_correlation_is_the_papers_measure(example_results):
    results, matrix = tt.load(example_results), np.load(example_results / "perplexity.npy")
    dated = [(n, d.date.not_before) for n, d in enumerate(results.documents) if d.date]
    pairs = [(matrix[i, j], abs(a - b)) for i, a in dated for j, b in dated if i != j]
    assert results.correlation.all.r == pytest.approx(
        np.corrcoef(np.transpose(pairs))[0, 1], abs=1e-4
    )
    assert results.correlation.all.p == 0.001


def test_same_bytes_for_any_number_of_jobs(tmp_path, edition):
    run("analyse", edition, "--out", tmp_path / "a", "--jobs", 1, "--no-cache")
    run("analyze", edition, "--out", tmp_path / "b", "--jobs", 3, apart=True)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_backend_settings_by_file_and_by_keyword(edition):
    write(edition / "tei-temporal.toml", "[backends.trigram]\norder = 1\n")
    first = tt.analyse(edition)
    second = tt.analyse(edition, backend_settings={"order": "2"}, clusters=3)
    assert [r.settings.backends["trigram"]["order"] for r in (first, second)] == [1, 2]
    assert first.correlation.all.r != second.correlation.all.r
    assert len(second.clusters) == 3


def some(folder, number, change=lambda xml: xml):
    for charter in invent(number):
        write(folder / charter.name, change(charter.xml))
    return folder


@pytest.mark.parametrize("case", ["two", "five", "identical", "no dates", "one year", "one letter"])
def test_small_and_degenerate_editions(tmp_path, case):
    folder = some(tmp_path / "e", {"two": 2, "five": 5}.get(case, 20))
    for n, path in enumerate(folder.iterdir()):
        if case in ("identical", "one letter"):
            text = "verba eadem " * 20 if case == "identical" else "a" * (200 + n)
            write(path, tei(f"<p>{text}</p>", origin(f"<origDate when='{1300 + n}'/>")))
        elif case in ("no dates", "one year") and "when" in path.read_text("utf-8"):
            replace_in(path, 'when="[0-9]+"', "" if case == "no dates" else 'when="1300"')
    results = tt.analyse(folder, tmp_path / "out", paper=case == "five")
    assert all(document.estimate is None for document in results.documents)
    assert "too-few-dates" in [notice.kind for notice in results.notices]
    assert results.correlation.all.r is None
    assert results.year_variance_explained is None
    assert (len(results.clusters) == 1) == (case in ("two", "identical", "one letter"))
    assert tt.load(tmp_path / "out").clusters == results.clusters


def test_errors_and_exit_codes(tmp_path):
    out = ("--out", tmp_path / "out")
    assert "does not exist" in run("analyse", tmp_path / "none", *out, status=1).stderr
    assert "no .xml" in run("analyse", tmp_path, *out, status=1).stderr
    assert "at least 2" in run("analyse", some(tmp_path / "one", 1), *out, status=1).stderr
    five = some(tmp_path / "five", 5)
    assert "9 clusters" in run("analyse", five, *out, "--clusters", 9, status=1).stderr
    assert "'facsimile'" in run("inspect", five, "--level", "facsimle", status=2).stderr
    assert "from 1" in run("analyse", five, *out, "--set", "order=0", status=2).stderr
    write(five / "broken.xml", "<TEI>\n<a>")
    assert "broken.xml, line 2" in run("inspect", five).stderr
    assert "broken.xml" in run("inspect", five, "--strict", status=1).stderr
    assert not (tmp_path / "out").exists()


def test_output_is_utf8_whatever_the_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert run("text", write(tmp_path / "a.xml", tei("<p>ſoꝛ</p>")), apart=True).stdout == "ſoꝛ\n"


def test_help_imports_nothing_heavy(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = {
        line.split("|")[-1].strip() for line in run("--help", apart=True).stderr.splitlines()
    }
    assert imported & {"click", "numpy", "lxml", "torch", "matplotlib", "rich"} == {"click"}


def test_other_peoples_files_in_the_folder(tmp_path):
    five = some(tmp_path / "e", 5)
    write(tmp_path / "a/report.html", "mine")
    with pytest.raises(tt.TeiTemporalError, match="not written by"):
        tt.analyse(five, tmp_path / "a")
    assert contents(tmp_path / "a") == {"report.html": b"mine"}
    write(tmp_path / "b/figures/mine.svg", "mine")
    for _ in range(2):
        tt.analyse(five, tmp_path / "b")
    assert contents(tmp_path / "b")["figures/mine.svg"] == b"mine"


def test_damaged_or_newer_results(tmp_path, example_results):
    folder = shutil.copytree(example_results, tmp_path / "r")
    write(folder / "dating.model", "cut short")
    with pytest.raises(tt.TeiTemporalError, match="damaged"):
        tt.date(EXAMPLE / "001.xml", folder)
    replace_in(folder / "results.json", '"format":3', '"format":4')
    with pytest.raises(tt.TeiTemporalError, match="Upgrade"):
        tt.load(folder)


def test_text_stays_text_in_the_spreadsheet_and_figures(tmp_path):
    def mischief(xml):
        return (
            xml.replace("<title>", "<title>=1+1;@x ")
            .replace('"art"', '"$\\frac{$"')
            .replace('when="1', 'when="-0')
        )

    tt.analyse(some(tmp_path / "e", 5, mischief), tmp_path / "out")
    with (tmp_path / "out/documents.csv").open(encoding="utf-8-sig", newline="") as file:
        row = next(csv.DictReader(file))
    assert row["title"].startswith("'=1+1;'@x")
    assert int(row["not_before"]) < 0
    assert "$\\frac{$" in (tmp_path / "out/figures/documents-over-time.svg").read_text("utf-8")


def test_the_papers_figures(clara_results):
    assert tt.load(clara_results).correlation.all.r == pytest.approx(0.68, abs=0.03)
    assert tt.analyse(corpus("st-clara"), level="dipl").correlation.all.r == pytest.approx(
        0.49, abs=0.03
    )
    paper = tt.analyse(corpus("st-clara"), level="facs", paper=True)
    assert len(paper.clusters) == 7
    assert paper.year_variance_explained >= 0.8
