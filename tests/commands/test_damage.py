"""A model or a results file that was cut short or edited is called damaged, and can be replaced."""

import io
import json
import zipfile

import numpy as np
import pytest
from support import EXAMPLE, ROOT, altered, run, writable_copy, write

import tei_temporal as tt

RELEASED = ROOT / "tests/released/b8e0559"
FILE = RELEASED / "edition/012.xml"


@pytest.fixture(params=["new", "released"])
def model(request, example_results):
    new = request.param == "new"
    return example_results / "dating.model" if new else RELEASED / "models/one-level.model"


def repacked(model, target, changed):
    """As an archiver does it: compressed, and with today's date on the members that changed."""
    with zipfile.ZipFile(model) as old, zipfile.ZipFile(target, "w") as new:
        for member in old.infolist():
            name, data = member.filename, old.read(member)
            new.writestr(
                name if name in changed else member, changed.get(name, data), zipfile.ZIP_DEFLATED
            )
    return target


@pytest.mark.parametrize("length", [100, 5000, -1])
def test_a_truncated_model_can_be_trained_anew(tmp_path, model, length):
    cut = tmp_path / "m.model"
    cut.write_bytes(model.read_bytes()[:length])
    with pytest.raises(tt.TeiTemporalError, match=r"m.model is damaged.*train the model anew"):
        tt.date(FILE, cut)
    tt.train(RELEASED / "edition", cut)
    assert tt.date(FILE, cut).documents[0].estimate


def test_an_edited_model_is_damaged(tmp_path, model):
    with zipfile.ZipFile(model) as archive:
        index, array = archive.read("model.json"), np.load(io.BytesIO(archive.read("0.npy")))
    np.save(shorter := io.BytesIO(), array[:-1])
    swapped = index.replace(b'"0.npy"', b'"1.npy"')
    for changed in ({"0.npy": shorter.getvalue()}, {"model.json": swapped}):
        edited = repacked(model, tmp_path / "m.model", changed)
        said = run("date", FILE, "--against", edited, status=1).stderr
        assert "m.model is damaged" in said
        assert "it was changed after it was written" in said


def test_a_model_that_was_only_packed_anew_is_whole(tmp_path, model):
    again = repacked(model, tmp_path / model.name, {})
    dated = altered(tt.date(EXAMPLE / "012.xml", again), against=str(model))
    assert dated == tt.date(EXAMPLE / "012.xml", model)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("versions", {}),
        ("documents", []),
        ("models", ["nowhere.xml"]),
        ("settings/level", None),
        ("expected_error/coverage", {}),
        ("edition", "a\0b"),
        ("documents/0/id", "002.xml"),
        ("documents/0/length", 0),
        ("documents/0/date/not_before", 10**18),
        ("documents/0/estimate/year", 10**18),
        ("documents/0/estimate/intervals", {}),
        ("documents/0/estimate/intervals/80", [1400, 1300]),
        ("documents/0/estimate/density/permille", []),
        ("documents/0/estimate/density/step", 0),
        ("documents/0/attributions", {"place": []}),
    ],
)
def test_edited_results_are_damaged(tmp_path, place, value):
    parent = stored = json.loads((RELEASED / "analysis/results.json").read_bytes())
    *steps, last = place.split("/")
    for step in steps:
        parent = parent[int(step) if isinstance(parent, list) else step]
    parent[last] = value
    write(tmp_path / "results.json", json.dumps(stored))
    with pytest.raises(tt.TeiTemporalError, match=r"results.json is damaged.*analyse the edition"):
        tt.load(tmp_path)


def test_results_that_lack_a_document_do_not_get_the_text_of_another(tmp_path):
    out = writable_copy(RELEASED / "analysis", tmp_path / "r")
    stored = json.loads((out / "results.json").read_bytes())
    gone = stored["documents"].pop(0)
    stored["models"].remove(gone["id"])
    write(out / "results.json", json.dumps(stored))
    with pytest.raises(tt.TeiTemporalError, match=r"texts.json does not fit results.json"):
        tt.explain(out, "012")


@pytest.mark.parametrize("content", [b"", b"\xff\xfe{", b'{"format":2,"versions":{"tei-temp'])
def test_damaged_results_can_be_analysed_anew(tmp_path, example_results, content):
    out = writable_copy(example_results, tmp_path / "r")
    (out / ".tei-temporal").unlink()  # a copy may lack the hidden files
    (out / "results.json").write_bytes(content)
    with pytest.raises(tt.TeiTemporalError, match="damaged"):
        tt.load(out)
    tt.analyse(RELEASED / "edition", out)
    assert len(tt.load(out).documents) == 27
