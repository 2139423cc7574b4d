"""The work that a released version stored opens whole."""

import json
import shutil

import msgspec
import pytest
from support import ROOT, contents

import tei_temporal as tt
from tei_temporal.config import load_settings

RELEASED = ROOT / "tests" / "released"
FORMAT_1 = RELEASED / "format-1"
EARLIER = RELEASED / "1566327"
FORMAT_2 = RELEASED / "b8e0559"


def test_format_1_settings():
    stored = tt.load(FORMAT_1 / "trigram").settings
    paths = {"entities": stored.entities, "catalogue": stored.catalogue}
    assert msgspec.structs.replace(load_settings(FORMAT_1 / "edition", {}), **paths) == stored


def holds(now, then):
    """Whether all that was stored is there. Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(("backend", "clusters"), [("trigram", [2, 2]), ("lstm", [1, 1])])
def test_format_1_results_open_whole_and_still_date(backend, clusters):
    loaded = json.loads(msgspec.json.encode(tt.load(FORMAT_1 / backend)))
    assert holds(loaded, json.loads((FORMAT_1 / backend / "results.json").read_bytes()))
    documents = tt.date(FORMAT_1 / "new", FORMAT_1 / backend).documents
    assert [d.cluster for d in documents] == clusters
    assert not any(d.date.excludes(*d.estimate.intervals["95"]) for d in documents)


@pytest.mark.parametrize("form", ["xenodata", "native"])
def test_format_1_annotations_hold_and_come_out_again(tmp_path, form):
    file = shutil.copyfile(FORMAT_1 / "annotated" / f"{form}.xml", tmp_path / "003.xml")
    assert tt.check(file) == []
    assert tt.annotate(FORMAT_1 / "trigram", file, header=form).unchanged == ["003.xml"]
    assert tt.strip(file).changed == ["003.xml"]
    assert file.read_bytes() == (FORMAT_1 / "edition/003.xml").read_bytes()


@pytest.mark.parametrize("name", ["default", "cluster", "too-few"])
def test_results_of_1566327_open_whole(name):
    stored = json.loads((EARLIER / name / "results.json").read_bytes())
    assert holds(json.loads(msgspec.json.encode(tt.load(EARLIER / name))), stored)


@pytest.mark.parametrize("name", ["default", "cluster"])
def test_results_of_1566327_give_their_clusters_and_date_as_a_new_analysis_does(name):
    files = [EARLIER / "new", EARLIER / "edition/003.xml", EARLIER / "edition/012.xml"]
    documents = tt.date(files, EARLIER / name).documents
    then = json.loads((EARLIER / "dated.json").read_bytes())[name]
    assert [[d.id, d.cluster] for d in documents] == [row[:2] for row in then]
    if name == "cluster":  # that estimator has not changed
        assert [d.estimate.year for d in documents] == [row[3] for row in then]
    else:
        again = tt.date(files, tt.analyse(EARLIER / "edition", level="diplomatic")).documents
        assert [d.estimate for d in documents] == [d.estimate for d in again]


def test_results_of_1566327_with_too_few_dates_say_so():
    with pytest.raises(tt.TeiTemporalError, match="too few dated"):
        tt.date(EARLIER / "new", EARLIER / "too-few")


def test_annotations_of_1566327_hold_and_come_out_again(tmp_path):
    work = shutil.copytree(EARLIER, tmp_path / "work")
    shutil.copytree(work / "annotated", work / "edition", dirs_exist_ok=True)
    assert tt.check(work / "edition/012.xml", work / "default") == []
    changes = tt.annotate(work / "default")
    assert (len(changes.changed), changes.unchanged) == (22, ["003.xml", "012.xml"])
    assert len(tt.strip(work / "edition").changed) == 24
    assert contents(work / "edition") == contents(EARLIER / "edition")


FOLDERS = ["analysis", "cluster", "learn-from", "too-few", "dated"]
DATED_THEN = json.loads((FORMAT_2 / "dated.json").read_bytes())


@pytest.mark.parametrize("name", FOLDERS)
def test_format_2_results_open_whole(name, tmp_path):
    stored = json.loads((FORMAT_2 / name / "results.json").read_bytes())
    assert holds(json.loads(msgspec.json.encode(tt.load(FORMAT_2 / name))), stored)
    assert list(tt.footnotes(FORMAT_2 / name)) == [d["id"] for d in stored["documents"]]
    tt.export(FORMAT_2 / name, tmp_path / "table.xml")
    table = (tmp_path / "table.xml").read_text("utf-8")
    assert all(d["id"] in table for d in stored["documents"])


@pytest.mark.parametrize("name", DATED_THEN)
def test_models_and_folders_of_b8e0559_still_date(name):
    files = [FORMAT_2 / "new", FORMAT_2 / "edition/012.xml", FORMAT_2 / "edition/005.xml"]
    level = {"level": "diplomatic"} if "strings" in name else {}
    documents = tt.date(files, FORMAT_2 / name, **level).documents
    for now, then in zip(documents, DATED_THEN[name], strict=True):
        assert (now.id, now.cluster) == (then["id"], then["cluster"])
        assert then["interval"][0] <= now.estimate.year <= then["interval"][1]
        assert then["parallel"] in [parallel.id for parallel in now.neighbours]
        assert [c.value for c in now.attributions.get("place", [])][:1] == then["place"]


@pytest.mark.parametrize(
    ("name", "with_texts", "fields"),
    [
        ("one-level", True, []),
        ("all-levels", True, []),
        ("strings", True, []),
        ("without-texts", False, []),
        ("attribute-without-texts", False, ["place"]),
    ],
)
def test_model_files_of_b8e0559_load_and_can_be_saved_again(name, with_texts, fields, tmp_path):
    dater = tt.Dater.load(FORMAT_2 / f"models/{name}.model")
    assert (dater.keep_texts, list(dater.attributes_)) == (with_texts, fields)
    level = "all" if name == "all-levels" else "diplomatic"
    texts = [d.transcription(level) for d in tt.read(FORMAT_2 / "new", level=level).documents]
    dater.save(tmp_path / "again.model")
    assert tt.Dater.load(tmp_path / "again.model").estimate(texts) == dater.estimate(texts)


def test_a_model_file_of_b8e0559_still_shows_its_texts():
    model, edition = FORMAT_2 / "models/one-level.model", FORMAT_2 / "edition"
    result = tt.look_up(model, "et")
    assert (result.texts, result.found) == (25, tt.look_up(edition, "et").found)


@pytest.mark.parametrize("form", ["xenodata", "native"])
def test_annotations_of_b8e0559_hold_and_come_out_again(tmp_path, form):
    work = shutil.copytree(FORMAT_2, tmp_path / "work")
    shutil.copytree(work / "annotated" / form, work / "edition", dirs_exist_ok=True)
    assert tt.check(work / "edition/012.xml", work / "analysis") == []
    assert tt.annotate(work / "analysis", header=form).unchanged == ["003.xml", "012.xml"]
    assert len(tt.strip(work / "edition").changed) == 27
    assert contents(work / "edition") == contents(FORMAT_2 / "edition")


def test_a_date_that_b8e0559_accepted_is_read_as_such_and_trains_nothing():
    (document,) = tt.read(FORMAT_2 / "accepted", level="diplomatic").documents
    then = next(d for d in tt.load(FORMAT_2 / "analysis").documents if d.id == "012.xml")
    assert (document.accepted.span, document.may_train) == (then.estimate.intervals["80"], False)
