"""The installed product on Python for Windows, which `.ci/windows-python` makes, under Wine."""

import json
import os
import shutil
import subprocess

import pytest
from support import EXAMPLE, ROOT, contents, program, tei, write

import tei_temporal as tt

CLIENT = ROOT / "tests/editor/bare_client.py"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    if not os.environ.get("TEI_TEMPORAL_WINDOWS_PYTHON"):
        pytest.skip("needs TEI_TEMPORAL_WINDOWS_PYTHON, the path of a python.exe")
    environment = {
        k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "TEI_TEMPORAL_CACHE")
    } | {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDEBUG": "-all",
        # Wine's own C library lacks functions that NumPy needs.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,mscoree,mshtml=d",
        "OPENBLAS_CORETYPE": "Sandybridge",
    }
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.run(
        [program("wine"), "winecfg", "-v", "win10"], env=environment, check=True, **quiet
    )
    return environment


@pytest.fixture(scope="module")
def python(environment):
    def call(*arguments, status=0, cwd=None):
        done = subprocess.run(
            ["wine", environment["TEI_TEMPORAL_WINDOWS_PYTHON"], "-P", *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=environment,
            cwd=cwd,
            timeout=300,
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        assert (done.returncode, "Traceback" in said) == (status, False), said
        return said

    return call


@pytest.fixture(scope="module")
def analysed(python, tmp_path_factory):
    edition = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("windows") / "Urkunden für Æbelø")
    python("-m", "tei_temporal", "analyse", ".", "--out", "tei-temporal-results", cwd=edition)
    return edition


def test_the_main_job_and_the_headers(python, analysed, example_results):
    ours, theirs = (
        tt.load(folder) for folder in (analysed / "tei-temporal-results", example_results)
    )
    years = [[d.estimate.year for d in side.documents] for side in (ours, theirs)]
    assert years[0] == pytest.approx(years[1], abs=2)
    said = python("-m", "tei_temporal", "annotate", "tei-temporal-results", cwd=analysed)
    assert "Annotated 72 files" in said
    assert "Stripped 72 files" in python("-m", "tei_temporal", "strip", ".", cwd=analysed)
    assert contents(EXAMPLE).items() <= contents(analysed).items()


def test_an_open_table_stops_the_run_at_once_and_harms_nothing(python, analysed):
    before = contents(analysed)
    script = (
        "import sys; from tei_temporal.cli import main;"
        "held = open('tei-temporal-results/documents.csv');"
        "sys.argv[1:] = 'analyse . --out tei-temporal-results --seed 1 --progress lines'.split();"
        "main()"
    )
    said = python("-c", script, status=1, cwd=analysed)
    assert "documents.csv" in said
    assert "spreadsheet" in said
    assert "%" not in said  # no work was begun
    assert contents(analysed) == before


def test_the_parser_on_a_share_and_at_its_limits(python, environment, tmp_path):
    def using(table):
        return tei("<p>&rum;</p>", prolog=f'<!DOCTYPE TEI [<!ENTITY % t SYSTEM "{table}">%t;]>')

    for host in ("ours", "other"):
        share = tmp_path / host
        write(share / "e/table.ent", f'<!ENTITY rum "{host}">')
        os.makedirs(f"{environment['WINEPREFIX']}/dosdevices/unc/{host}")
        os.symlink(share, f"{environment['WINEPREFIX']}/dosdevices/unc/{host}/share")
    files = {
        "beside": using("table.ent"),
        "elsewhere": using("file://other/share/e/table.ent"),
        "long": tei("x" * 10_000_001),
        "deep": tei("<hi>" * 300 + "</hi>" * 300),
        "bytes": tei("ø", prolog='<?xml version="1.0" encoding="us-ascii"?>'),
    }
    for name, xml in files.items():
        write(tmp_path / f"ours/e/{name}.xml", xml)
    script = (
        "import json, tei_temporal as tt;"
        "e = tt.read('//ours/share/e', keep_short=True, cache=False, jobs=1);"
        "reasons = {s.path: s.reason for s in e.skipped};"
        "print(json.dumps({d.id: d.text for d in e.documents} | reasons))"
    )
    printed = json.loads(python("-c", script))
    assert printed["beside.xml"] == "ours"
    assert "unknown entity" in printed["elsewhere.xml"]
    assert "10 MB" in printed["long.xml"]
    assert "256 deep" in printed["deep.xml"]
    assert "Save it as UTF-8" in printed["bytes.xml"]


def test_the_language_server_dates_a_buffer(python, analysed):
    """The client runs under Wine too, so that the pipes are those of Windows."""
    said = python(os.path.relpath(CLIENT, analysed), "012.xml", cwd=analysed)
    [finding] = json.loads(said)
    [stored] = [
        d for d in tt.load(analysed / "tei-temporal-results").documents if d.id == "012.xml"
    ]
    assert finding["year"] == pytest.approx(stored.estimate.year, abs=10)
