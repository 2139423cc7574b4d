"""`--level all`, on the invented example's texts in Menota's markup."""

import csv
import shutil

import numpy as np
import pytest
from support import EXAMPLE, origin, replace_in, tei, write

import tei_temporal as tt
from tei_temporal.editor.workspace import Workspace

FACS, DIPL, NORM = "facsimile", "diplomatic", "normalised"
TAGS = {FACS: "me:facs", DIPL: "me:dipl", NORM: "me:norm"}


def menota(path, document, levels=(FACS, DIPL), dated=True):
    texts = document.texts | {NORM: document.texts[NORM].replace("e", "é")}
    body = "".join(f"<{TAGS[level]}>{texts[level]}</{TAGS[level]}>" for level in levels)
    date = origin(f"<origDate when='{document.span[0]}'/>") if dated else ""
    return write(path, tei(f"<p><w>{body}</w></p>", date))


def kinds(dated):
    return [notice.kind for notice in dated.notices]


@pytest.fixture(scope="module")
def texts():
    return [d for d in tt.read(EXAMPLE, level="all").documents if d.may_train][::2]


@pytest.fixture(scope="module")
def analysed(texts, tmp_path_factory):
    """00.xml lacks the facsimile level, 01.xml and 02.xml the diplomatic; 03.xml has neither."""
    folder = tmp_path_factory.mktemp("levels") / "edition"
    levels = [[DIPL], [FACS], [FACS], [NORM], [FACS, DIPL, NORM]] + [[FACS, DIPL]] * 15
    for n, its_levels in enumerate(levels):
        menota(folder / f"{n:02}.xml", texts[n], its_levels)
    write(folder / "tei-temporal.toml", 'level = "all"\n')
    return folder, tt.analyse(folder, folder / "tei-temporal-results")


def test_each_document_is_dated_at_the_levels_that_it_has(analysed, texts):
    folder, results = analysed
    assert (results.settings.level, results.levels) == ("all", [FACS, DIPL])
    assert [d.levels for d in results.documents[:4]] == [[DIPL], [FACS], [FACS], [FACS, DIPL]]
    assert [(entry.id, entry.kind) for entry in results.skipped] == [("03.xml", "no-level")]
    assert {"levels-pooled", "level-left-out", "without-main-level"} <= set(kinds(results))
    assert results.expected_error.documents == len(results.documents) == 19
    lacking, *others = results.documents
    assert (lacking.cluster, lacking.position, lacking.length) == (
        0,
        None,
        len(texts[0].texts[DIPL]),
    )
    assert lacking.estimate
    assert not {n.id for n in lacking.neighbours} & {"01.xml", "02.xml"}
    assert all(d.cluster and d.position for d in others)
    matrix = np.load(folder / "tei-temporal-results/perplexity.npy")
    assert np.isnan(matrix).any(axis=0).tolist() == [True] + [False] * 18

    again = tt.date(folder, folder / "tei-temporal-results")
    assert [(d.estimate, d.cluster, d.text_hash) for d in again.documents] == [
        (d.estimate, d.cluster, d.text_hash) for d in results.documents
    ]


def test_an_edit_at_any_level_outdates_the_result(analysed, tmp_path):
    folder = shutil.copytree(analysed[0], tmp_path / "edition")
    out = folder / "tei-temporal-results"
    assert len(tt.annotate(out).changed) == 19

    def findings(name):
        return [f.code for f in tt.check(folder / name) if f.code != "improbable-date"]

    assert findings("00.xml") == findings("05.xml") == []
    assert findings("03.xml") == ["not-checked"]
    replace_in(folder / "05.xml", "<me:dipl>", "<me:dipl>item ")
    assert findings("05.xml") == ["outdated-annotation"]
    assert [(n.kind, n.message[:6]) for n in tt.annotate(out).notices] == [("stale", "05.xml")]
    file = folder / "05.xml"
    (fresh,) = Workspace(None).date(file, file.read_text())
    assert fresh.levels == [FACS, DIPL]
    shutil.rmtree(out)
    assert (findings("05.xml"), findings("06.xml")) == (["outdated-annotation"], [])


def test_new_files_are_read_at_every_level_or_at_the_one_named(analysed, texts, tmp_path):
    model, new = analysed[0] / "tei-temporal-results/dating.model", texts[25]
    file = menota(tmp_path / "new/a.xml", new)
    table = tmp_path / "rows/t.csv"
    with write(table, "").open("w", newline="", encoding="utf-8") as rows:
        csv.writer(rows).writerows([["id", "text"], ["a", new.texts[FACS]]])

    def estimate(source, **options):
        return tt.date(source, model, **options).documents[0].estimate

    pooled = tt.date(file, model, tmp_path / "out")
    assert pooled.documents[0].levels == [FACS, DIPL]
    assert pooled.documents[0].estimate == estimate(file) != estimate(file, level="facs")
    assert estimate(file, level="facs") == estimate(table, level="facs") == estimate(table)
    assert "level-resembled" in (said := kinds(tt.date(table, model)))
    assert {"level-chosen", "without-main-level"}.isdisjoint(said)
    assert estimate(table, level="dipl") != estimate(table)
    assert estimate(table, config=write(tmp_path / "empty.toml", "")) == estimate(table)
    for level in ("facs", "dipl"):
        config = write(tmp_path / f"{level}.toml", f'level = "{level}"')
        assert estimate(table, config=config) == estimate(table, level=level)
    write(table.with_name("tei-temporal.toml"), 'level = "dipl"')
    assert estimate(table) == estimate(table, level="dipl")
    assert tt.annotate(tmp_path / "out").changed == ["a.xml"]
    assert "outdated-annotation" not in [f.code for f in tt.check(file)]
    with pytest.raises(tt.TeiTemporalError, match="no text at the model's facsimile or diplomatic"):
        estimate(table, level="norm")


def test_sources_date_an_undated_edition_at_their_levels(analysed, texts, tmp_path):
    for n, its_levels in enumerate([[DIPL], [DIPL], [FACS, DIPL], [FACS]]):
        menota(tmp_path / f"new/{n}.xml", texts[22 + n], its_levels, dated=n < 2)
    training = tt.train(analysed[0], tmp_path / "m.model", without_texts=True)
    assert (training.level, training.levels, training.collection.documents) == (
        "all",
        [FACS, DIPL],
        19,
    )
    assert [entry.id for entry in training.skipped] == ["03.xml"]
    options = {"level": "all", "learn_from": [tmp_path / "m.model"]}
    results = tt.analyse(tmp_path / "new", **options)
    assert results.levels == [DIPL, FACS]
    assert [bool(d.cluster) for d in results.documents] == [True, True, True, False]
    errors = [abs(d.estimate.year - d.span[0]) for d in results.documents[:2]]
    assert (results.own_error.documents, results.own_error.mae) == (2, np.mean(errors))
    again = tt.date(tmp_path / "new", results)
    assert [d.estimate for d in again.documents] == [d.estimate for d in results.documents]


def test_one_level_gives_the_plain_result(texts, tmp_path):
    for n, document in enumerate(texts[:14]):
        date = origin(f"<origDate when='{document.span[0]}'/>")
        write(tmp_path / f"{n}.xml", tei(f"<p>{document.texts[DIPL]}</p>", date))
    plain = tt.analyse(tmp_path, estimator="cluster")
    results = tt.analyse(tmp_path, level="all", estimator="cluster")
    assert (results.levels, kinds(results).count("levels-identical")) == ([DIPL], 1)
    assert [d.estimate for d in results.documents] == [d.estimate for d in plain.documents]
    assert (results.clusters, results.expected_error) == (plain.clusters, plain.expected_error)
    assert "pooling-advised" not in kinds(tt.inspect(tmp_path))


def test_the_other_commands_take_the_setting(analysed, tmp_path):
    folder = shutil.copytree(analysed[0], tmp_path / "edition")
    assert tt.inspect(folder).level == FACS
    assert "pooling-advised" not in kinds(tt.inspect(folder))
    assert "pooling-advised" in kinds(tt.inspect(folder, level="dipl"))
    assert tt.init(folder).documents == 20
    with pytest.raises(tt.TeiTemporalError, match="cluster estimator is of one level"):
        tt.analyse(folder, estimator="cluster")


def test_the_models_error_is_not_quoted_for_texts_unlike_its_own(analysed, texts, tmp_path):
    results = analysed[1]
    usual = [int(d.id[:2]) for d in results.documents[3:] if not d.flags][:3]
    for n in usual:
        menota(tmp_path / f"new/{n}.xml", texts[n], dated=False)
    strange = tei("<p>" + "το γραμμα αυτο δεν μοιαζει με κανενα αλλο " * 9 + "</p>")
    write(tmp_path / "new/x.xml", strange)
    new_results = tt.date(tmp_path / "new", results)
    assert (new_results.expected_error, new_results.own_error) == (results.expected_error, None)
    write(tmp_path / "new/y.xml", strange)
    new_results = tt.date(tmp_path / "new", results, tmp_path / "out")
    assert new_results.expected_error is tt.load(tmp_path / "out").expected_error is None
    assert "unlike-reference" in kinds(new_results)
