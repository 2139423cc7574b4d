"""Names that clash, are not UTF-8, or hold control characters."""

import csv
import json
import os
import sys

import pytest
from support import run_apart, tei, write

from tei_temporal.cli.output import say, show
from tei_temporal.corpus.files import unique_ids
from tei_temporal.phrases import UNPRINTABLE, printable

any_bytes = pytest.mark.skipif(sys.platform != "linux", reason="needs names of any bytes")


def test_only_ids_that_clash_are_lengthened(tmp_path):
    a, b = (write(tmp_path / name / "1.xml", tei()).parent for name in ("a", "b"))
    ids = [["1.xml", "2.xml", "c.xml#x"], ["1.xml", "c.xml#x"], ["1.xml"]]
    assert unique_ids([a, b, b / "1.xml"], ids) == [
        ["a/1.xml", "2.xml", "a/c.xml#x"],
        ["b/1.xml", "b/c.xml#x"],
        ["b/1.xml (2)"],
    ]
    assert unique_ids([a, b], [["1.xml", "a/1.xml"], ["1.xml"]])[0] == ["a/1.xml (2)", "a/1.xml"]


def test_controls_are_spelt_out_and_letters_kept():
    assert printable("a\n\t\x1b\x85\u202e\u2028\udce9") == r"a\n\t\x1b\x85\u202e\u2028\xe9"
    letters = "ſø \ue000 א\u200f م\u200c a\\b\u202f"
    assert printable(letters) == letters


def test_output_keeps_its_own_layout_alone(capsys):
    say("\nLanguages\n  la\nx", "+\t\t<p>", "a\n  b\t.xml: 1300")
    assert capsys.readouterr().out == "\nLanguages\n  la\\nx\n+\t\t<p>\na\\n  b\\t.xml: 1300\n"


def test_json_escapes_controls_without_changing_them(capsys):
    show({"id": "a\n\x9b\u202e"}, [], as_json=True)
    out = capsys.readouterr().out
    assert out.isascii()
    assert json.loads(out) == {"id": "a\n\x9b\u202e"}


@any_bytes
def test_odd_names_through_every_command(edition, tmp_path):
    for old, new in (("001", b"caf\xe9.xml"), ("002", b"\xe5r/2.xml"), ("003", b"a\nFAKE\x1b.xml")):
        os.renames(edition / f"{old}.xml", edition / os.fsdecode(new))
    write(edition / "b\n  FAKE\u202e.xml", "<TEI")
    table = write(tmp_path / "t.csv", "file,place\n004,Lu\x1bnd\u202e\n")
    out = tmp_path / "out"
    done = [
        run_apart("analyse", edition, "--out", out, "--write", "--catalogue", table),
        run_apart("inspect", edition, "--strict", status=1),
        run_apart("check", edition, "--against", out, status=1),
        run_apart("date", edition, "--against", out),
        run_apart("strip", edition),
    ]
    assert r"caf\xe9.xml: its name is not in UTF-8" in done[0].stderr
    assert r"\xe5r/2.xml: its folder's name is not in UTF-8" in done[0].stderr
    for line in "".join(d.stdout + d.stderr for d in done).split("\n"):
        assert not line.lstrip().startswith("FAKE")
        assert not UNPRINTABLE.search(line)
    with (out / "documents.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = {cell for row in csv.reader(file) for cell in row}
    assert {r"a\nFAKE\x1b.xml", r"Lu\x1bnd\u202e"} <= cells
    skipped = json.loads(run_apart("inspect", edition, "--json").stdout)["skipped"]
    assert r"caf\xe9.xml" in [entry["path"] for entry in skipped]


@any_bytes
def test_findings_in_a_folder_whose_name_is_not_utf8(tmp_path):
    folder = write(tmp_path / os.fsdecode(b"\xe5r/a.xml"), "<TEI").parent
    [finding] = json.loads(run_apart("check", folder, "--json", status=1).stdout)
    assert finding["path"].endswith(r"\xe5r/a.xml")
