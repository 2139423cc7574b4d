"""Where an analysis finds the earlier clusters, and when it passes over them."""

import json
import shutil

import pytest
from msgspec.structs import replace
from support import EXAMPLE, replace_in, write

import tei_temporal as tt
from tei_temporal.analysis.clustering import earlier_labels
from tei_temporal.clusters.clustering import UNKNOWN
from tei_temporal.compute.runtime import Runtime
from tei_temporal.output.methods import methods, recipe
from tei_temporal.results.folder import origin_of, with_origin


@pytest.fixture(scope="module")
def results(example_results):
    return tt.load(example_results)


@pytest.fixture(scope="module")
def documents():
    return tt.read(EXAMPLE).documents


@pytest.fixture
def earlier(results, documents):
    def labels(edition, out, **changes):
        settings = replace(results.settings, **changes)
        return earlier_labels(edition, out, documents, settings, Runtime()).tolist()

    return labels


def labels_in(results):
    return [d.cluster - 1 for d in results.documents]


def test_results_are_known_after_the_edition_has_moved(edition, example_results, results, earlier):
    assert earlier(edition, example_results) == labels_in(results)
    assert set(earlier(edition, example_results, seed=5)) == {UNKNOWN}


@pytest.mark.parametrize("damage", ["cut short", "another edition's"])
def test_unusable_results_are_passed_over(tmp_path, edition, example_results, earlier, damage):
    out = shutil.copytree(example_results, tmp_path / "out")
    stored = json.loads((out / "results.json").read_bytes())
    for document in stored["documents"]:
        document["text_hash"] = "sha256:" + "0" * 64
    write(out / "results.json", json.dumps(stored)[: 100 if damage == "cut short" else None])
    assert set(earlier(edition, out)) == {UNKNOWN}


@pytest.mark.parametrize("form", ["xenodata", "native"])
def test_headers_serve_without_results(edition, results, earlier, form):
    tt.annotate(results, edition, header=form, jobs=1)
    replace_in(edition / "001.xml", '(cluster key="|:cluster">)[0-9]+', r"\g<1>one")
    assert earlier(edition, None) == [UNKNOWN, *labels_in(results)[1:]]
    assert set(earlier(edition, None, clusters=3)) == {UNKNOWN}


def test_an_analysis_keeps_the_numbers_in_the_headers_and_says_so(edition, results):
    last = len(results.clusters)
    renumbered = [replace(d, cluster=last + 1 - d.cluster) for d in results.documents]
    clusters = [replace(c, id=last + 1 - c.id) for c in reversed(results.clusters)]
    reverse = replace(results, documents=renumbered, clusters=clusters)
    tt.annotate(with_origin(reverse, origin_of(results)), edition, jobs=1)
    (edition / "030.xml").unlink()
    after = tt.analyse(edition, jobs=1)
    before = {d.id: last + 1 - d.cluster for d in results.documents}
    assert sum(d.cluster != before[d.id] for d in after.documents) <= 2
    assert [n.kind for n in after.notices].count("earlier-clusters") == 1
    assert "carried over from an earlier analysis" in methods(after)
    assert "earlier analysis" not in methods(results)
    assert "let DIR be a copy of this results folder" in recipe(after)["caution"]
    assert not recipe(results)["caution"]
    citing = {file.name for file in edition.glob("*.xml") if b'"030.xml"' in file.read_bytes()}
    changed = set(tt.annotate(after, jobs=1).changed)
    assert citing <= changed
    assert len(changed - citing) <= len(after.documents) / 10
