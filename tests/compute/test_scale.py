"""Reference documents, the cache and worker processes."""

import subprocess
import sys

import numpy as np
import psutil
import pytest
from invent import write_edition
from support import COMMAND, EXAMPLE, contents, replace_in, write

import tei_temporal as tt
from tei_temporal.compute import runtime
from tei_temporal.compute.references import reference_order
from tei_temporal.numeric.arrays import random_keys


def test_references_stand_in_for_all_pairs(tmp_path):
    write_edition(tmp_path / "e", 240)
    whole = tt.analyse(tmp_path / "e", tmp_path / "whole")
    few = tt.analyse(tmp_path / "e", tmp_path / "few", references=80)
    assert "references" in [notice.kind for notice in few.notices]
    rows = [whole.models.index(name) for name in few.models]
    assert np.array_equal(
        np.load(tmp_path / "few/perplexity.npy"), np.load(tmp_path / "whole/perplexity.npy")[rows]
    )
    assert few.correlation.all.r == pytest.approx(whole.correlation.all.r, abs=0.03)
    for ours, theirs in zip(few.documents, whole.documents, strict=True):
        assert (ours.estimate, ours.neighbours) == (theirs.estimate, theirs.neighbours)
    assert few.cause == "time"
    again = tt.date(tmp_path / "e", tmp_path / "few").documents
    assert [d.estimate for d in again] == [d.estimate for d in few.documents]


def test_references_are_spread_over_the_languages_and_favour_dated_texts():
    languages = ["la"] * 985 + ["da"] * 15
    may_train = np.arange(1000) >= 885
    order = reference_order(languages, may_train, random_keys(map(str, range(1000)), 0))
    assert np.histogram(order[:40], [0, 885, 985, 1000])[0].tolist() == [8, 23, 9]


def test_only_what_depends_on_an_edit_is_redone(tmp_path, edition):
    def work_left(out, **options):
        """By step, how much the progress display shows to be left when that step begins."""
        left = {}
        tt.analyse(
            edition,
            out,
            progress=lambda step, done, total: left.setdefault(step, total - done),
            **options,
        )
        return left

    tt.analyse(edition, cache=tmp_path / "cache")
    replace_in(edition / "003.xml", "<lb/>", "<lb/>a ")
    warm = work_left(tmp_path / "warm", cache=tmp_path / "cache")
    cold = work_left(tmp_path / "cold", cache=False)
    assert (warm["Reading"], cold["Reading"]) == (1, 72)
    assert 0 < warm["Training and scoring"] < cold["Training and scoring"] * 7 / 72
    assert contents(tmp_path / "warm") == contents(tmp_path / "cold")


@pytest.mark.parametrize("damage", ["rubbish", "cut short", "flipped bits"])
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    options = {"cache": tmp_path, "exclude": ["0[2-7]*"]}
    expected = tt.analyse(EXAMPLE, **options)
    (path,) = tmp_path.iterdir()
    data = bytearray(path.read_bytes())
    if damage == "flipped bits":
        data[5000::701] = bytes(byte ^ 1 for byte in data[5000::701])
    path.write_bytes({"rubbish": b"x" * 9000, "cut short": data[:6000]}.get(damage, data))
    assert tt.analyse(EXAMPLE, **options) == expected
    assert path.read_bytes().startswith(b"SQLite")


def test_two_runs_at_once(tmp_path):
    common = [
        *COMMAND,
        "analyse",
        EXAMPLE,
        "--out",
        tmp_path / "r",
        "--cache",
        tmp_path / "c",
        "--level",
    ]
    runs = [subprocess.Popen([*common, level]) for level in ("facs", "dipl")]
    assert [process.wait() for process in runs] == [0, 0]
    tt.analyse(
        EXAMPLE,
        tmp_path / "alone",
        level=tt.load(tmp_path / "r").settings.level,
        cache=tmp_path / "c",
    )
    assert contents(tmp_path / "r") == contents(tmp_path / "alone")


def test_an_unusable_cache_is_reported_and_changes_no_result(tmp_path):
    options = {"exclude": ["0[2-7]*"]}
    results = tt.analyse(EXAMPLE, tmp_path / "a", cache=write(tmp_path / "file", ""), **options)
    assert results.notices[-1].kind == "cache"
    tt.analyse(EXAMPLE, tmp_path / "b", cache=False, **options)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_files_are_treated_alike_in_processes(edition, example_results, monkeypatch):
    monkeypatch.setattr(runtime, "_WORTH_PROCESSES", 0)
    monkeypatch.setattr(runtime, "_BATCH_BYTES", 20_000)
    write(edition / "002.xml", "<TEI>")
    replace_in(edition / "003.xml", "<lb/>", "<lb/>a ")
    before, outcomes = contents(edition), []
    for jobs in (1, 2):
        outcomes.append(
            (
                tt.read(edition, jobs=jobs, cache=False),
                changes := tt.annotate(example_results, edition, jobs=jobs),
                contents(edition),
                tt.check(edition, jobs=jobs),
                tt.strip(edition, jobs=jobs),
            )
        )
        assert (len(changes.changed), len(changes.skipped)) == (70, 2)
        assert contents(edition) == before
    assert outcomes[0] == outcomes[1]


def test_workers_end_when_their_main_process_is_killed():
    script = (
        "import time; from tei_temporal.compute.runtime import Runtime\n"
        "for _ in Runtime(2).run(time.sleep, [0, 600, 600], 'processes'): print(flush=True)"
    )
    with psutil.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as main:
        main.stdout.readline()
        assert len(main.children()) >= 2
        main.kill()
        main.communicate(timeout=60)  # the pipe stays open for as long as a worker holds it
