"""Standard error as JSON lines."""

import json
import os
import signal
import subprocess
import sys

import pytest
from support import COMMAND, EXAMPLE, replace_in, run_apart, write

import tei_temporal as tt


def messages_of(*arguments, status=0):
    done = run_apart("--messages", "json", *arguments, status=status)
    return [json.loads(line) for line in done.stderr.splitlines()]


def test_progress_skips_and_notices(edition):
    write(edition / "broken.xml", "<TEI>\n</p>")
    messages = messages_of("inspect", edition, "--no-cache")
    progress, skipped, notices = (
        [m for m in messages if m["type"] == wanted] for wanted in ("progress", "skipped", "notice")
    )
    assert messages == progress + skipped + notices
    assert [progress[-1][key] for key in ("step", "done", "total")] == ["Reading", 73, 73]
    assert [(m["kind"], m["entry"]["path"], m["entry"]["line"]) for m in skipped] == [
        ("unreadable", "broken.xml", 2)
    ]
    assert [(m["kind"], m["message"]) for m in notices] == [
        (notice.kind, notice.message) for notice in tt.inspect(edition).notices
    ]


def test_standard_output_is_the_same_and_progress_can_be_turned_off():
    arguments = ("text", EXAMPLE / "001.xml", "--progress", "none", "--no-cache")
    plain, done = run_apart(*arguments), run_apart("--messages=json", *arguments)
    assert done.stdout == plain.stdout != ""
    assert plain.stderr.splitlines() == [
        f"Note: {json.loads(line)['message']}" for line in done.stderr.splitlines()
    ]


@pytest.mark.parametrize(
    ("arguments", "kind", "status"),
    [
        ((), "usage", 2),
        (("--no-such-flag",), "usage", 2),
        (("no-such-command",), "usage", 2),
        (("analyse", EXAMPLE), "usage", 2),
        (("inspect", EXAMPLE, "--level", "none"), "setting", 2),
        (("inspect", EXAMPLE / "no\nsuch\x9b folder"), "job", 1),
    ],
)
def test_errors_keep_their_exit_codes(arguments, kind, status):
    (error,) = messages_of(*arguments, status=status)
    assert (error["type"], error["kind"]) == ("error", kind)
    assert error["message"]
    run_apart(*arguments, status=status)


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_are_printed_once(flag):
    done = run_apart("--messages", "json", flag)
    assert (done.stdout, done.stderr) == (run_apart(flag).stdout, "")


def test_annotating_and_checking(edition, example_results):
    replace_in(edition / "001.xml", "<lb/>", "<lb/>nova ")
    (edition / "002.xml").chmod(0o444)
    quiet = ("--progress", "none")
    annotate = ("annotate", example_results, "--edition", edition, *quiet)
    assert [m["type"] for m in messages_of(*annotate, "--dry-run")] == ["skipped", "summary"]
    assert [(m["type"], m.get("kind")) for m in messages_of(*annotate, status=1)] == [
        ("skipped", "stale"),
        ("failed", "unwritable"),
        ("error", "job"),
    ]
    assert [m["type"] for m in messages_of("check", edition / "003.xml", *quiet)] == ["summary"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_unicode(tmp_path):
    (error,) = messages_of("inspect", tmp_path / os.fsdecode(b"\xf8"), status=1)
    assert error["kind"] == "job"


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_an_interruption(tmp_path):
    arguments = ["--messages", "json", "analyse", EXAMPLE, "--out", tmp_path, "--no-cache"]
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True) as process:
        assert json.loads(process.stderr.readline())["type"] == "progress"
        process.send_signal(signal.SIGINT)
        rest = [json.loads(line) for line in process.stderr]
    assert (process.returncode, rest[-1]["kind"]) == (1, "interrupted")
