"""The `check` command."""

import json

import pytest
from msgspec.structs import replace
from support import EXAMPLE, altered, origin, replace_in, run, tei, write

import tei_temporal as tt
from tei_temporal.results import Beyond


def test_check_needs_only_the_annotation(edition, tmp_path):
    replace_in(edition / "001.xml", 'when="1', 'when="0')
    tt.analyse(edition, tmp_path / "r", level="dipl", drop=["//choice", ".//lb"], keep_dates=True)
    tt.annotate(tmp_path / "r")
    assert {finding.code for finding in tt.check(edition)} == {"improbable-date"}
    assert run("check", edition / "001.xml", "--format", "oxygen").stdout.splitlines()[:6] == [
        "Type: W",
        f"SystemID: {(edition / '001.xml').as_uri()}",
        "Line: 11",
        "Column: 28",
        "EndLine: 11",
        f"EndColumn: {28 + len('<origDate when=.0391./>')}",
    ]
    replace_in(edition / "002.xml", "<lb/>", "<lb/>nova ")
    assert "002.xml:15:5: warning" in run("check", edition / "002.xml", "--strict", status=1).stdout
    assert (
        "3:1: error" in run("check", write(edition / "bad.xml", "<TEI>\n\n</p>"), status=1).stdout
    )


def annotate_with_odds(results, edition, form, odds):
    """Each of these files gets the 95 % interval 1380–1400 or later, and its odds."""

    def with_odds(d):
        intervals = dict.fromkeys(("50", "80", "95"), (1380, 1400))
        estimate = replace(d.estimate, year=1390, intervals=intervals, beyond=Beyond(0, 0.05))
        flags = ["improbable-date"] * (odds[d.id] > 1)
        return replace(d, estimate=estimate, slip_odds=odds[d.id], flags=flags)

    results = tt.load(results)
    changed = altered(results, documents=[with_odds(d) for d in results.documents if d.id in odds])
    tt.annotate(changed, edition, header=form)


def doubted(path):
    return [finding for finding in tt.check(path) if finding.code == "improbable-date"]


@pytest.mark.parametrize("form", ["xenodata", "native"])
def test_unchanged_dates_keep_their_flags_and_are_ranked_by_odds(edition, example_results, form):
    odds = {"001.xml": 12.4, "002.xml": 1e6, "003.xml": 0.9, "004.xml": 1.5}
    annotate_with_odds(example_results, edition, form, odds)
    replace_in(edition / "001.xml", 'when="1391"', 'when="1391" cert="low"')
    assert "outdated-annotation" in [finding.code for finding in tt.check(edition / "001.xml")]
    findings = doubted(edition)
    assert [finding.path[-7:] for finding in findings] == ["002.xml", "001.xml", "004.xml"]
    assert "1390 (95 % interval: 1380–1400 or later)" in findings[1].message
    assert "odds of 12 to 1 that it is a slip" in findings[1].message


@pytest.mark.parametrize("form", ["xenodata", "native"])
@pytest.mark.parametrize(("year", "doubts"), [(1369, 1), (1370, 0), (1600, 0)])
def test_a_changed_date_is_doubted_only_far_beyond_a_closed_side(
    edition, example_results, form, year, doubts
):
    annotate_with_odds(example_results, edition, form, {"001.xml": 12.4})
    replace_in(edition / "001.xml", 'when="1391"', f'when="{year}"')
    assert ["odds" in finding.message for finding in doubted(edition / "001.xml")] == [
        False
    ] * doubts


def test_each_finding_points_at_its_own_subject(edition, example_results):
    file = edition / "002.xml"
    tt.annotate(example_results, edition)
    replace_in(file, "<lb/>", "<lb/>a ")
    replace_in(file, 'when="1455"', 'when="soon"')
    line = write(file, " ".join(file.read_text("utf-8").split())).read_text("utf-8")
    findings = json.loads(run("check", file, "--json").stdout)
    assert {f["code"]: line[f["column"] - 1 : f["end"] - 1] for f in findings} == {
        "unreadable-date": '<origDate when="soon"/>',
        "outdated-annotation": line,
    }


@pytest.mark.parametrize("name", ["new.xml", "002.xml"])  # the second is an analysed file's too
def test_a_file_that_the_analysis_never_saw_is_dated(tmp_path, example_results, name):
    text = (EXAMPLE / "001.xml").read_text("utf-8").replace("<lb/>", "<lb/>nova ", 1)
    assert tt.check(write(tmp_path / name, text), example_results) == []
    write(tmp_path / name, text.replace('when="1391"', 'when="1191"'))
    assert [finding.code for finding in tt.check(tmp_path, example_results)] == ["improbable-date"]


def test_a_date_that_cannot_be_tested_is_said_to_be_unchecked(tmp_path, example_results):
    short = write(tmp_path / "short.xml", tei(header=origin('<origDate when="1191"/>')))
    said = run("check", short, "--against", example_results, "--strict", status=1).stdout
    assert "was not checked: its text is under 100 characters" in said
    assert [finding.code for finding in tt.check(short)] == ["not-checked"]


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<?xml", "<<<<<<< HEAD\n<?xml"),
        ("<p>\n", "<p>\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> theirs\n"),
        ("<p>\n", "<p>\na\r\n=======\r\nb\r\n>>>>>>> theirs\r\n"),  # this is well-formed
        ("<p>\n", "<p><!--\n<<<<<<< HEAD\n-->"),
        ("<p>\n", "<p>\n  &lt;&lt;&lt;&lt;&lt;&lt;&lt; HEAD\n"),
    ],
)
def test_a_conflict_marker_is_an_error(tmp_path, example_results, old, new, codec):
    text = (EXAMPLE / "001.xml").read_text("utf-8").replace("UTF-8", codec).replace(old, new, 1)
    (tmp_path / "001.xml").write_bytes(text.encode(codec))
    for against in (None, example_results):
        (finding,) = tt.check(tmp_path, against)
        assert (finding.severity, "merge conflict" in finding.message) == ("error", True)


def test_a_ruled_line_is_no_conflict_marker(tmp_path):
    assert tt.check(write(tmp_path / "a.xml", tei("<p>a\n========\nb ======= c</p>"))) == []
