"""Runs of `annotate` that are killed, that meet one another, or that meet odd files."""

import os
import re
import signal
import subprocess
import sys
import threading

import pytest
from msgspec.structs import replace
from support import EXAMPLE, altered, contents, replace_in, run, write

import tei_temporal as tt
from tei_temporal.editor.lenses import hover

resource = pytest.importorskip("resource", reason="needs POSIX")


def killed(results, edition, function, call, to=None, first=""):
    """Annotate in a process that dies as it makes this call of a function."""
    script = f"""
import itertools, os, shutil, tei_temporal
{first}
calls, real = itertools.count(1), {function}
{function} = lambda *a, **k: os.kill(os.getpid(), 9) if next(calls) == {call} else real(*a, **k)
tei_temporal.annotate({str(results)!r}, {str(edition)!r}, to={to and str(to)!r})
"""
    scratch = {"TMPDIR": str(edition.parent)}
    done = subprocess.run([sys.executable, "-c", script], env=os.environ | scratch)
    assert done.returncode == -signal.SIGKILL


@pytest.fixture(scope="module")
def whole(tmp_path_factory, example_results):
    copy = tmp_path_factory.mktemp("whole") / "copy"
    tt.annotate(example_results, to=copy)
    return contents(copy)


@pytest.mark.parametrize(
    ("function", "call", "made_before"),
    [
        ("shutil.copyfile", 9, False),
        ("os.replace", 9, False),
        ("os.replace", 9, True),
        ("os.rename", len(os.listdir(EXAMPLE)) + 9, True),  # while the whole files are moved in
    ],
)
def test_a_killed_copy_can_be_made_again(
    tmp_path, edition, example_results, whole, function, call, made_before
):
    copy = tmp_path / "copies" / "copy"
    if made_before:
        copy.mkdir(parents=True)
    killed(example_results, edition, function, call, copy)
    assert all(file.read_bytes() == whole[file.name] for file in copy.glob("*.xml"))
    tt.annotate(example_results, edition, to=copy)
    assert contents(copy.parent) == {f"copy/{name}": data for name, data in whole.items()}
    assert contents(edition) == contents(EXAMPLE)


@pytest.mark.parametrize("size", [1000, max(map(len, contents(EXAMPLE).values()))])
def test_a_copy_without_room_leaves_nothing(tmp_path, edition, example_results, whole, size):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    command = ["annotate", example_results, "--edition", edition, "--to", tmp_path / "copies/a"]
    assert "again" in run(*command, status=1, preexec_fn=limit).stderr
    assert os.listdir(tmp_path / "copies") == []
    run(*command)
    assert contents(tmp_path / "copies/a") == whole


@pytest.mark.skipif(sys.platform != "linux", reason="needs files without a name")
@pytest.mark.parametrize("function", ["os.fsync", "os.replace"])
def test_a_killed_run_leaves_nothing_in_the_edition(edition, example_results, function):
    killed(example_results, edition, function, 3)
    assert contents(edition).keys() == contents(EXAMPLE).keys()


def test_elsewhere_the_next_run_clears_our_draft_alone(edition, example_results):
    theirs = {".tei-temporal-my-own-notes.tmp", "001.xml.tmp"}
    for name in theirs:
        write(edition / name, "Mine")
    killed(example_results, edition, "os.fsync", 3, first="vars(os).pop('O_TMPFILE', None)")
    assert len(contents(edition).keys() - contents(EXAMPLE).keys() - theirs) == 1
    tt.strip(edition)
    assert contents(edition) == contents(EXAMPLE) | dict.fromkeys(theirs, b"Mine")


@pytest.mark.parametrize("part", ["", "072.xml"])
def test_a_second_run_waits_for_the_first(edition, example_results, part):
    stirred, stripped = threading.Event(), []

    def strip():
        stripped.extend(tt.strip(edition / part, progress=lambda *_: stirred.set()).changed)

    second = threading.Thread(target=strip)

    def start_second(step, done, total):
        if step == "Updating headers" and done == 5:
            second.start()
            assert stirred.wait(60)
            second.join(0.5)  # time enough to overtake, were it not waiting

    assert len(tt.annotate(example_results, edition, progress=start_second).changed) == 72
    second.join()
    assert len(stripped) == (1 if part else 72)


@pytest.mark.parametrize("marker", ["<<<<<<< HEAD", "=======", ">>>>>>> theirs"])
def test_a_file_in_the_middle_of_a_merge_fails_the_run(edition, example_results, marker):
    tt.annotate(example_results, edition / "001.xml")
    replace_in(edition / "001.xml", "</fileDesc>", f"</fileDesc>\n{marker}")
    before = (edition / "001.xml").read_bytes()
    said = run("strip", edition, status=1).stderr
    assert "001.xml, line 15: it has a merge conflict marker" in said
    changes = tt.annotate(example_results, edition, force=True)
    assert (len(changes.changed), len(changes.failed)) == (71, 1)
    assert (edition / "001.xml").read_bytes() == before


def test_control_characters_reach_neither_header_nor_hover(edition, example_results):
    results = tt.load(example_results)
    name = "a\x1b[2J\n\x7f\x9b\u202e.xml"
    first, second = results.documents[:2]
    first = replace(first, neighbours=[replace(first.neighbours[0], id=name)])
    odd = altered(results, documents=[first, replace(second, id=name, path=name)])
    tt.annotate(odd, edition / "001.xml")
    written = re.search('doc="(.*?)"', (edition / "001.xml").read_text("utf-8"))[1]
    assert re.sub(r"&#(\d+);", lambda code: chr(int(code[1])), written).isprintable()
    assert hover(first, odd, edition).split("\n\n")[-2].isprintable()
    tt.strip(edition)
    assert contents(edition) == contents(EXAMPLE)


def test_a_new_file_is_not_passed_over_in_silence(edition, example_results):
    write(edition / "box/new.xml", (edition / "012.xml").read_text("utf-8"))
    write(edition / "box/other.xml", "<html/>")
    changes = tt.annotate(example_results, edition)
    assert (len(changes.changed), [n.kind for n in changes.notices]) == (72, ["stale"])
    assert changes.skipped[0].startswith("box/new.xml: it is new since the analysis.")
