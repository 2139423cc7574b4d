import json
import re
import shutil

import numpy as np
import pytest
from invent import invent, write_edition
from msgspec.structs import replace
from support import EXAMPLE, corpus, origin, run, tei, write

import tei_temporal as tt

YEAR = '(?<=origDate when=")[0-9]+'


def width(document, level="80"):
    lower, upper = document.estimate.intervals[level]
    return upper - lower


def test_new_documents_from_the_results_folder_alone(tmp_path, example_results):
    results = shutil.copytree(example_results, tmp_path / "mailed")
    years = write_edition(tmp_path / "new", 40, seed=7)
    printed = json.loads(run("date", tmp_path / "new", "--against", results, "--json").stdout)[
        "documents"
    ]
    assert np.mean([abs(d["estimate"]["year"] - years[d["id"]]) for d in printed]) < 30
    assert (
        np.mean(
            [
                d["estimate"]["intervals"]["80"][0]
                <= years[d["id"]]
                <= d["estimate"]["intervals"]["80"][1]
                for d in printed
            ]
        )
        >= 0.65
    )


def test_an_analysed_document_gets_its_stored_result(example_results):
    for again, stored in zip(
        tt.date(EXAMPLE, example_results).documents, tt.load(example_results).documents, strict=True
    ):
        assert again == replace(stored, position=None)


def test_reading_settings_travel_with_the_results(tmp_path, edition):
    table = write(tmp_path / "t.ent", '<!ENTITY e "et">')
    tt.analyse(edition, tmp_path / "r", entities=[table], drop=["//seg"])
    table.unlink()
    body = f"<p>{'&e; ' * 50}<seg>dropped</seg></p>"
    new = write(
        tmp_path / "new/a.xml",
        tei(body, prolog='<!DOCTYPE TEI SYSTEM "http://example.invalid/t.ent">'),
    )
    assert tt.date(new, tmp_path / "r").documents[0].length == 149


def test_new_files_get_warnings_of_their_own_faults_only(tmp_path, example_results):
    new = write(tmp_path / "new.xml", tei(f"<p>{'verba ' * 30}</p>", origin("<date>soon</date>")))
    options = {"level": "facs", "drop": ["//seg"]}
    assert len(tt.read(new, **options).warnings) == 3  # the XPath and the levels too
    kinds = [n.kind for n in tt.date(new, example_results, **options).notices]
    assert kinds == ["unreadable-date", "unlike-reference"]


def test_short_and_strange_texts_get_wider_intervals(tmp_path, example_results):
    write_edition(tmp_path / "long", 20, seed=3)
    write_edition(tmp_path / "short", 20, seed=3, words=30)
    long, short = (
        np.median([width(d) for d in tt.date(tmp_path / n, example_results).documents])
        for n in ("long", "short")
    )
    assert short > 1.2 * long
    greek = write(tmp_path / "a.xml", tei(f"<p xml:lang='grc'>{'λόγοι πλαστοί ὧδε ' * 30}</p>"))
    (document,) = tt.date(greek, example_results).documents
    assert document.flags == ["unfamiliar-language", "unfamiliar-style", "unfamiliar-signs"]
    assert width(document) > 2 * long


@pytest.mark.parametrize("backend", ["trigram", "lstm"])
def test_other_files_in_the_call_change_nothing(tmp_path, backend):
    write_edition(tmp_path / "e", 16, words=40)
    write_edition(tmp_path / "new", 4, seed=5, words=40)
    rich = "".join(map(chr, range(0x4E00, 0x4F00)))  # more characters than the whole edition has
    write(tmp_path / "new/rich.xml", tei(f"<p>{rich}</p>"))
    results = tt.analyse(tmp_path / "e", backend=backend)
    alone = [tt.date(file, results).documents[0] for file in sorted((tmp_path / "new").iterdir())]
    assert tt.date(tmp_path / "new", results).documents == alone


def test_the_name_of_a_file_changes_no_estimate(tmp_path, example_results):
    text = (EXAMPLE / "005.xml").read_text("utf-8").replace("<lb/>", "<lb/>a ", 1)
    files = [write(tmp_path / name, text) for name in ("005.xml", "006.xml", "other.xml")]
    known, *others = tt.date(files, example_results).documents
    assert [d.estimate for d in others] == [known.estimate] * 2
    assert [d.neighbours[0].id == "005.xml" for d in (known, *others)] == [False, True, True]


def test_against_results_a_model_or_a_path(tmp_path, edition, example_results):
    new = write(tmp_path / "new/a.xml", re.sub(YEAR, "1900", next(invent(1, seed=9)).xml))
    (expected,) = tt.date(new, example_results).documents
    for results in (
        tt.load(example_results),
        tt.analyse(edition),
        tt.analyse(edition, tmp_path / "r"),
    ):
        assert tt.date(new, results).documents == [expected]
        assert [finding.kind for finding in tt.check(new, results)] == ["improbable-date"]
    file = example_results / "dating.model"
    for model in (file, str(file), tt.Dater.load(file)):
        assert tt.date(new, model).documents == [replace(expected, cluster=0)]
        assert [finding.kind for finding in tt.check(new, model)] == ["improbable-date"]
    assert "cluster" not in run("date", new, "--against", file).stdout


def test_what_cannot_be_dated_against(tmp_path, example_results):
    file, results = EXAMPLE / "001.xml", tt.load(example_results)
    for against, options, words in (
        (replace(results, cause=None), {}, "a copy"),
        (tt.Dater(), {}, "not fitted"),
        (3, {}, "of type int"),
        (file, {}, "no tei-temporal model"),
        (results, {"level": "normalised"}, "facsimile level"),
        (example_results / "dating.model", {"level": "normalised"}, "facsimile level"),
        (results, {"backend_settings": {"order": 2}}, "order = 3"),
    ):
        with pytest.raises(tt.TeiTemporalError, match=words):
            tt.date(file, against, **options)


def test_plain_text_is_dated_at_the_level_that_it_resembles(tmp_path):
    """The analysis is of the facsimile level, and the texts have their abbreviations expanded."""
    new = [f"{n:03}.xml" for n in range(100, 140)]
    options = {"level": "facs", "exclude": new, "clusters": 2, "keep_dates": True}
    results = tt.analyse(corpus("st-clara"), tmp_path / "r", **options)
    expanded = [
        d for d in tt.read(corpus("st-clara"), level="dipl").documents if d.id in new and d.span
    ]
    for d in expanded:
        write(tmp_path / f"plain/{d.id[:3]}.txt", d.text)
    dating = tt.date(tmp_path / "plain", tmp_path / "r")
    (said,) = [notice.message for notice in dating.notices if notice.kind == "level-resembled"]
    assert f"{len(expanded)} texts at the diplomatic level" in said
    years = np.array([d.estimate.year for d in dating.documents])
    assert np.abs(years - [np.mean(d.span) for d in expanded]).mean() < 20
    assert dating.expected_error.mae > results.expected_error.mae
    config = write(tmp_path / "settings.toml", "min_length = 100")  # it states no level
    assert tt.date(tmp_path / "plain", tmp_path / "r", config=config).documents == dating.documents
    forced = tt.date(tmp_path / "plain", tmp_path / "r", level="facs").documents
    assert all("unfamiliar-signs" in d.flags for d in forced)
    assert np.median(list(map(width, forced))) > 2 * np.median(list(map(width, dating.documents)))


def test_possible_years_bound_every_interval(tmp_path, example_results):
    write_edition(tmp_path / "new", 6, seed=3)
    arguments = "date", tmp_path / "new", "--against", example_results, "--json"
    said = run(*arguments, "--possible-years", "1300-1500", "--out", tmp_path / "r").stdout
    for estimate in (document["estimate"] for document in json.loads(said)["documents"]):
        assert 1300 <= estimate["intervals"]["95"][0] <= estimate["intervals"]["95"][1] <= 1500
        assert estimate["beyond"] == {"earlier": 0, "later": 0}
    assert "possible_years = [1300, 1500]" in (tmp_path / "r/report.html").read_text("utf-8")
    assert "first and the last year" in run(*arguments, "--possible-years", "x", status=2).stderr


@pytest.mark.parametrize("out", [None, "dated"])
def test_what_date_returns_serves_as_any_results_do(tmp_path, edition, example_results, out):
    new = write(tmp_path / "new/a.xml", (edition / "012.xml").read_text("utf-8") + "\n")
    results = tt.date(new.parent, example_results, out and tmp_path / out)
    assert (results.dated_against.name, results.clusters) == ("edition", [])
    assert str(results.documents[0].estimate.year) in tt.footnotes(results)["a.xml"]
    assert tt.annotate(results).changed == ["a.xml"]
    assert tt.check(new) == []
