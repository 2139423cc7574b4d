"""Helpers for the tests. Every text written in the tests is invented."""

import re
import shutil
import subprocess
import sys
import warnings
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import astuple, replace

import tei_temporal as tt
from tei_temporal.cli import execute
from tei_temporal.results import Bounded
from tei_temporal.results.folder import origin_of, with_origin

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = ROOT / "examples" / "edition"
NAMESPACES = 'xmlns="http://www.tei-c.org/ns/1.0" xmlns:me="http://www.menota.org/ns/1.0"'
COMMAND = [sys.executable, "-m", "tei_temporal"]


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs ../shared/{name}")
    return path


def corpus(name):
    return shared(f"corpora/{name}")


def program(name):
    return shutil.which(name) or pytest.skip(f"needs the program {name}")


def npm(folder, *arguments):
    return subprocess.run(
        [program("npm"), *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def writable_copy(source, target):
    for name, data in contents(source).items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(data)
    return target


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def run(*arguments, status=0, input="", apart=False, **more):
    """The command line. It runs in this process, unless it must be `apart` or has `more` needs."""
    arguments = list(map(str, arguments))
    if apart or more:
        more |= {"capture_output": True, "encoding": "utf-8", "input": input}
        done = subprocess.run([*COMMAND, *arguments], **more)
    else:
        done = _run_here(arguments, input)
    assert "Traceback" not in done.stderr
    assert "fault of its own" not in done.stderr
    assert done.returncode == status, done.stderr
    return done


def run_apart(*arguments, **more):
    """For what only a new process shows: its streams, and the plugins that it finds."""
    return run(*arguments, apart=True, **more)


def _run_here(arguments, typed):
    status = 0
    with CliRunner().isolation(typed) as (out, errors, _), warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: print(message, file=sys.stderr)
        try:
            execute(arguments)
        except SystemExit as stop:
            status = stop.code
        said = [stream.getvalue().decode() for stream in (out, errors)]
    return subprocess.CompletedProcess(arguments, status, *said)


def tei(body="<p>verba</p>", header="", prolog=""):
    return (
        f"{prolog}<TEI "
        f"{NAMESPACES}><teiHeader>{header}</teiHeader><text><body>{body}</body></text></TEI>"
    )


def origin(inside):
    history = f"<history><origin>{inside}</origin></history>"
    return f"<fileDesc><sourceDesc><msDesc>{history}</msDesc></sourceDesc></fileDesc>"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def replace_in(path, old, new):
    text, number = re.subn(old, new, path.read_bytes().decode(), count=1)
    assert number
    write(path, text)


def read(folder, xml, **options):
    return tt.read(write(folder / "a.xml", xml), keep_short=True, cache=False, **options)


def altered(results, **fields):
    """Results with other values, which still know their folder and their edition."""
    return with_origin(replace(results, **fields), origin_of(results))


def jing_errors(schema, files):
    """Each file's complaints, without the line numbers that an insertion moves."""
    complaints = Counter()
    done = subprocess.run([program("jing"), schema, *files], capture_output=True, text=True)
    assert "Exception" not in done.stderr
    for line in done.stdout.splitlines():
        assert "fatal" not in line.partition("error:")[0]
        complaints[re.sub(r":\d+:\d+:", "", line)] += 1
    return complaints


def as_bounded(estimate):
    """As the results of formats 1 and 2 have it, with no facts listed."""
    return Bounded(*astuple(estimate))
