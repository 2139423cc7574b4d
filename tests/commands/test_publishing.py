"""A results folder is replaced whole or not at all, and nothing of the user's goes with it."""

import os
import shutil

import pytest
from support import EXAMPLE, ROOT, contents, run, writable_copy, write

import tei_temporal as tt
from tei_temporal.results import publishing

RELEASED = ROOT / "tests/released"
RECORD, KEPT = "tei-temporal-checksums.json", "tei-temporal-kept-1"
FILE = EXAMPLE / "012.xml"


def kept(result):
    return [notice.message for notice in result.notices if notice.kind == "file-kept"]


@pytest.mark.parametrize("held", ["documents.csv", "report.html", "results.json"])
@pytest.mark.parametrize("links", [True, False])
@pytest.mark.parametrize("edited", [True, False])
def test_a_file_that_is_held_open_leaves_the_old_results(
    tmp_path, example_results, monkeypatch, held, links, edited
):
    out, replace = writable_copy(example_results, tmp_path / "r"), os.replace
    if edited:  # so it has to make way, and to come back
        write(out / "texts.json", "Mine")
    before = contents(out)

    def as_on_windows(source, target):
        if target.name == held and source != target:  # it was opened during the run
            raise PermissionError(13, "Access is denied", str(source), 0, str(target))
        replace(source, target)

    def no_link(*_):
        raise OSError

    monkeypatch.setattr(os, "replace", as_on_windows)
    monkeypatch.setattr(os, "link", os.link if links else no_link)
    names = ["texts.json", "figures/new.svg", "documents.csv", "report.html"]
    with pytest.raises(tt.TeiTemporalError, match=rf"r.{held}: .* such as a spreadsheet"):
        publishing.publish(out, tt.load(out), dict.fromkeys(names, b"new"))
    assert contents(out) == before


def test_a_figure_and_a_note_survive_the_next_run(tmp_path, example_results):
    out = tmp_path / "proj"
    assert kept(tt.date(FILE, example_results, out)) == []
    first = contents(out)
    noted = first["documents.csv"] + b"ask Anna\r\n"
    (out / "documents.csv").write_bytes(noted)
    write(out / "figures/map.png", "Mine")
    said = run("date", FILE, "--against", example_results, "--out", out).stderr
    assert contents(out) == first | {"figures/map.png": b"Mine", f"{KEPT}/documents.csv": noted}
    assert f"moved to {out / KEPT}: documents.csv." in said
    assert "may be yours: figures/map.png." in said
    assert kept(tt.load(out)) == []


def test_every_file_that_was_changed_is_kept_and_no_other(tmp_path, example_results):
    results = tt.load(example_results)
    names = [name for name in contents(example_results) if name[0] != "."]
    assert len(names) == 16
    for number, name in enumerate(names):
        out = writable_copy(example_results, tmp_path / str(number))
        write(out / name, "Mine")
        (out / ".tei-temporal").touch()
        files = {other: b"new" for other in names if other not in (RECORD, "results.json")}
        (message,) = kept(publishing.publish(out, results, files))
        assert name in message
        assert contents(out / KEPT)[name] == b"Mine"
        assert name == RECORD or len(contents(out / KEPT)) == 1


def test_our_outdated_files_go_and_changed_ones_stay(tmp_path, example_results):
    out = writable_copy(example_results, tmp_path / "r")
    write(out / "figures/map.svg", "Mine")
    (message,) = kept(publishing.publish(out, tt.load(out), {"documents.csv": b"new"}))
    assert message.endswith(": figures/map.svg.")
    left = {name for name in contents(out) if name[0] != "."}
    assert left == {RECORD, "results.json", "documents.csv", "figures/map.svg"}


def test_a_kept_file_is_not_replaced_by_the_next_one(tmp_path):
    publishing.add(tmp_path, {"evaluation.json": b"ours"})
    for note in ("first", "second"):
        write(tmp_path / "evaluation.json", note)
        assert len(publishing.add(tmp_path, {"evaluation.json": b"ours"})) == 1
    assert publishing.add(tmp_path, {"evaluation.json": b"newer"}) == []
    notes = [path.read_text() for path in sorted(tmp_path.glob("tei-temporal-kept-*/*"))]
    assert notes == ["first", "second"]


def test_evaluate_keeps_a_changed_figure(tmp_path):
    options = {"out": tmp_path, "repeats": 1, "splits": ["random"]}
    assert kept(tt.evaluate(EXAMPLE, **options)) == []
    write(tmp_path / "figures/calibration.svg", "Mine")
    assert len(kept(tt.evaluate(EXAMPLE, **options))) == 1
    assert contents(tmp_path / KEPT) == {"figures/calibration.svg": b"Mine"}


@pytest.mark.parametrize("name", ["1566327/default", "b8e0559/analysis"])
def test_a_folder_without_a_record_loses_nothing_that_may_be_the_users(tmp_path, name):
    out = writable_copy(RELEASED / name, tmp_path / "r")
    write(out / "documents.csv", "Mine")
    write(out / "figures/map.png", "Mine too")
    before, edition = contents(out), RELEASED / name / "../edition"
    proved = tt.load(out).checksums
    (message,) = kept(tt.analyse(edition, out, level="diplomatic"))
    assert "no record" in message
    now = contents(out) | contents(out / KEPT)
    assert all(now[name] == data for name, data in before.items() if name not in proved)
    assert contents(out / KEPT).keys().isdisjoint(proved)
    assert kept(tt.analyse(edition, out, level="diplomatic")) == []


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".xml"])
def test_results_among_the_sources_are_no_source(tmp_path, example_results, suffix):
    letters = tmp_path / "letters"
    texts = {d.id[:3]: d.text for d in tt.read(EXAMPLE).documents[:3]}
    letters.mkdir()
    if suffix == ".csv":
        write(letters / "all.csv", "id,text\n" + "".join(f'{n},"{t}"\n' for n, t in texts.items()))
    for name, text in texts.items():
        if suffix == ".txt":
            write(letters / f"{name}.txt", text)
        elif suffix == ".xml":
            shutil.copy(EXAMPLE / f"{name}.xml", letters)
    before = tt.inspect(letters, level="facsimile")
    tt.date(letters, example_results, letters)
    assert tt.inspect(letters, level="facsimile") == before
    write(letters / "documents.csv", "id,text\nmine,a note")
    assert len(tt.date(letters, example_results, letters).documents) == 3
    tt.export(letters, letters / "estimates.xlsx")
    assert tt.inspect(letters, level="facsimile") == before
    (letters / RECORD).unlink()  # as earlier releases left it
    assert tt.inspect(letters, level="facsimile") == before


def test_a_table_of_the_users_may_have_the_name_of_ours(tmp_path):
    write(tmp_path / "documents.csv", f"id,text\na,{'verba ' * 30}")
    write(tmp_path / "results.json", "{}")
    assert [d.text[:5] for d in tt.read(tmp_path).documents] == ["verba"]
