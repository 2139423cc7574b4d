"""Whatever goes wrong while writing, every file is whole, and a second run ends the job."""

import signal
import subprocess
import sys

import pytest
from support import EXAMPLE, contents, run

import tei_temporal as tt
from tei_temporal.saving import save

fcntl = pytest.importorskip("fcntl", reason="needs POSIX")
resource = pytest.importorskip("resource", reason="needs POSIX")


@pytest.fixture
def finish(tmp_path, edition, example_results):
    tt.annotate(example_results, edition, to=tmp_path / "done")
    old, new = contents(EXAMPLE), contents(tmp_path / "done")

    def check():
        now = contents(edition)
        assert all(now[name] in (old[name], new[name]) for name in old)
        left = [name for name in old if now[name] != new[name]]
        assert tt.annotate(example_results, edition).changed == sorted(left)
        assert contents(edition) == new
        return sorted(left)

    return check


def test_killed_in_mid_write(edition, example_results, finish):
    script = f"""
import itertools, os, tei_temporal
calls = itertools.count()
os.fsync = lambda file: next(calls) == 5 and os.kill(os.getpid(), 9)
tei_temporal.annotate({str(example_results)!r}, {str(edition)!r})
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert len(finish()) == 67


def test_no_room_to_write(edition, example_results, finish):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert (
        "stayed whole"
        in run("annotate", example_results, "--edition", edition, status=1, preexec_fn=limit).stderr
    )
    assert contents(edition) == contents(EXAMPLE)
    assert len(finish()) == 72


def test_read_only_and_locked(edition, example_results, finish):
    (edition / "001.xml").chmod(0o444)
    with (edition / "002.xml").open("r+b") as one, (edition / "003.xml").open("r+b") as other:
        fcntl.flock(one, fcntl.LOCK_EX)
        fcntl.lockf(other, fcntl.LOCK_EX)
        said = run("annotate", example_results, "--edition", edition, status=1, apart=True).stderr
    assert "001.xml: the file is read-only" in said
    (edition / "001.xml").chmod(0o644)
    assert finish() == ["001.xml", "002.xml", "003.xml"]


def test_permissions_and_links_are_kept(tmp_path, edition, example_results):
    target = (edition / "001.xml").rename(tmp_path / "elsewhere.xml")
    (edition / "001.xml").symlink_to(target)
    target.chmod(0o640)
    tt.annotate(example_results, edition)
    assert (edition / "001.xml").is_symlink()
    assert target.stat().st_mode & 0o777 == 0o640
    assert b"xenoData" in target.read_bytes()


def test_an_edit_made_meanwhile_is_not_lost(tmp_path):
    (tmp_path / "a").write_bytes(b"saved just now")
    with pytest.raises(OSError, match="meanwhile"):
        save(tmp_path / "a", b"ours", old=b"as we read it")
    assert contents(tmp_path) == {"a": b"saved just now"}
