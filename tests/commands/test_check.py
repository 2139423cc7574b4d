"""The `check` command."""

import json

from support import replace_in, run, write

import tei_temporal as tt


def test_check_needs_only_the_annotation(edition, tmp_path):
    replace_in(edition / "001.xml", 'when="1', 'when="0')
    tt.analyse(edition, tmp_path / "r", level="dipl", drop=["//choice", ".//lb"], keep_dates=True)
    tt.annotate(tmp_path / "r")
    assert {finding.code for finding in tt.check(edition)} == {"improbable-date"}
    assert run("check", edition / "001.xml", "--format", "oxygen").stdout.splitlines()[:4] == [
        "Type: W",
        f"SystemID: {(edition / '001.xml').as_uri()}",
        "Line: 11",
        "Column: 28",
    ]
    replace_in(edition / "002.xml", "<lb/>", "<lb/>nova ")
    assert "002.xml:15:5: warning" in run("check", edition / "002.xml", "--strict", status=1).stdout
    assert (
        "3:1: error" in run("check", write(edition / "bad.xml", "<TEI>\n\n</p>"), status=1).stdout
    )


def test_each_finding_points_at_its_own_subject(edition, example_results):
    file = edition / "002.xml"
    tt.annotate(example_results, edition)
    replace_in(file, "<lb/>", "<lb/>a ")
    replace_in(file, 'when="1455"', 'when="soon"')
    line = write(file, " ".join(file.read_text("utf-8").split())).read_text("utf-8")
    found = json.loads(run("check", file, "--json").stdout)
    assert {f["code"]: line[f["column"] - 1 : f["end"] - 1] for f in found} == {
        "unreadable-date": '<origDate when="soon"/>',
        "outdated-annotation": line,
    }
