"""`train`, and the model files that it writes."""

import csv
import json
import os
import re
import zipfile

import pytest
from invent import write_edition
from support import EXAMPLE, contents, run, tei, write

import tei_temporal as tt


def as_table(path, documents, heading="text"):
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [[d.id, d.date.not_before if d.date else "", d.text] for d in documents]
        csv.writer(file).writerows([["id", "year", heading], *rows])
    return path


def test_each_source_is_read_by_its_own_settings_and_ids_stay_apart(tmp_path):
    for name, seed in (("a", 1), ("b", 2)):
        write_edition(tmp_path / name / "texts", 20, seed=seed, words=60)
    write(tmp_path / "b/texts/tei-temporal.toml", 'exclude = ["00*"]\nbrackets = "drop"')
    write(tmp_path / "a/texts/short.xml", tei())
    write(tmp_path / "a/texts/undated.xml", tei(f"<p>{'verba ' * 30}</p>"))
    sources = [tmp_path / "a/texts", tmp_path / "b/texts"]
    read = {s.parent.name: tt.read(s).documents for s in sources}
    ids = [
        f"{name}/texts: {d.id}"
        for name, of_source in read.items()
        for d in of_source
        if d.may_train
    ]
    training = tt.train(sources, tmp_path / "new/m.model")
    assert (training.collection.names, training.collection.documents) == (
        ["a/texts", "b/texts"],
        len(ids),
    )
    assert training.unused == sum(map(len, read.values())) - len(ids) > 0
    assert [entry.id for entry in training.skipped] == ["a/texts: short.xml"]
    assert "model-settings" in [notice.kind for notice in training.notices]
    learnt = tt.Dater.load(tmp_path / "new/m.model").model_
    assert (learnt.main.corpus.ids, learnt.settings.level) == (ids, "facsimile")
    assert "b/texts: 001.xml" not in ids
    assert str(tmp_path).encode() not in (tmp_path / "new/m.model").read_bytes()


@pytest.mark.parametrize("backend", ["trigram", "lstm"])
def test_without_texts_no_running_text_is_in_the_file(tmp_path, backend):
    texts = [d.text for d in tt.read(EXAMPLE).documents if d.may_train]

    def leaked(model):
        with zipfile.ZipFile(model) as archive:
            data = b"".join(map(archive.read, archive.namelist()))
        runs = [text[start : start + 12] for text in texts for start in (0, len(text) // 2)]
        codecs = ("utf-8", "utf-16-le", "utf-32-le")
        return sum(any(part.encode(codec) in data for codec in codecs) for part in runs)

    model = tmp_path / "m.model"
    tt.train(EXAMPLE, model)
    assert leaked(model) == 2 * len(texts)
    assert not tt.train(EXAMPLE, model, without_texts=True, backend=backend).with_texts
    assert leaked(model) == 0
    years = write_edition(tmp_path / "new", 10, seed=7)
    errors = [
        abs(d.estimate.year - years[d.id]) for d in tt.date(tmp_path / "new", model).documents
    ]
    assert sum(errors) / len(errors) < 35


def test_nothing_but_a_model_is_replaced_and_that_is_checked_first(tmp_path):
    source = write(tmp_path / "empty/a.xml", tei())  # it would raise another error once read
    with zipfile.ZipFile(tmp_path / "keras.zip", "w") as archive:
        archive.writestr("model.json", "{}")
    before = contents(tmp_path)
    for out, words in (
        (source, "no tei-temporal model"),
        (tmp_path / "keras.zip", "no tei-temporal model"),
        (tmp_path, "is a folder"),
        (source / "m.model", "Cannot write"),
        (tmp_path / "m.model", "no text at the"),
    ):
        with pytest.raises(tt.TeiTemporalError, match=words):
            tt.train(source, out)
    assert contents(tmp_path) == before


def test_sources_that_cannot_be_trained_on(tmp_path, edition, example_results):
    write(edition / "tei-temporal.toml", 'level = "normalised"')
    undated = write(tmp_path / "a.xml", tei(f"<p>{'verba ' * 30}</p>"))
    for sources, words in (
        ([EXAMPLE, edition], "one level"),
        ([EXAMPLE, os.path.relpath(EXAMPLE)], "named twice"),
        ([EXAMPLE, undated], "a.xml has no dated document"),
        ([example_results / "dating.model"], "a model already"),
        ([EXAMPLE / "001.xml"], "Too few dated"),
    ):
        with pytest.raises(tt.TeiTemporalError, match=words):
            tt.train(sources, tmp_path / "m.model")


def test_from_a_table_to_a_date_on_the_command_line(tmp_path):
    table = as_table(tmp_path / "t.csv", tt.read(EXAMPLE).documents, "Urkunde")
    model = tmp_path / "m.model"
    said = run("train", table, "--column", "text=Urkunde", "--level", "facs", "--out", model).stdout
    assert "facsimile level from t.csv" in said
    assert "expect an error of" in said
    # The column is that table's alone.
    new = as_table(tmp_path / "new.csv", tt.read(EXAMPLE / "001.xml").documents)
    (document,) = json.loads(run("date", new, "--against", model, "--json").stdout)["documents"]
    assert abs(document["estimate"]["year"] - 1391) < 40
    assert "train A B" in run("date", new, *["--against", model] * 2, status=2).stderr
    assert "no header" in run("analyse", new, "--out", tmp_path / "r", "--write", status=1).stderr
    assert not (tmp_path / "r").exists()


def test_a_missing_backend_is_named(tmp_path):
    tt.train(EXAMPLE, tmp_path / "trigram.model", estimator="perplexity")
    with (
        zipfile.ZipFile(tmp_path / "trigram.model") as old,
        zipfile.ZipFile(tmp_path / "m.model", "w") as new,
    ):
        for member in old.infolist():  # with its date and no checksum, the edit does not show
            data = old.read(member).replace(b'"trigram"', b'"runic"')
            new.writestr(zipfile.ZipInfo(member.filename), re.sub(rb',"checksum":\d+', b"", data))
    with pytest.raises(tt.TeiTemporalError, match="needs the backend 'runic'"):
        tt.date(EXAMPLE / "001.xml", tmp_path / "m.model")
