"""A result is stale once any input has changed, for every command and the editor alike."""

import re
import shutil

import openpyxl
import pytest
from pygls.workspace import PositionCodec
from support import EXAMPLE, contents, replace_in, run, writable_copy, write

import tei_temporal as tt
from tei_temporal.editor.offers import Offers
from tei_temporal.editor.workspace import Workspace

RESULTS = "tei-temporal-results"
TOML = "tei-temporal.toml"
DATE = '</physDesc><history><origin><origDate when="1400"/></origin></history>'
# The file that is edited, the edit, the document whose result it outdates, and the reason given.
EDITS = {
    "text": ("001.xml", "<lb/>", "<lb/>nova ", "001.xml", "its text"),
    "date": ("001.xml", 'when="1191"', 'when="1391"', "001.xml", "its date"),
    "date removed": ("001.xml", "<origDate[^>]*>", "", "001.xml", "its date"),
    "date added": ("012.xml", "</physDesc>", DATE, "012.xml", "its date"),
    "language": ("001.xml", 'lang="art"', 'lang="la"', "001.xml", "its language"),
    "row": ("dates.csv", "1155", "1455", "002.xml", "its date"),
    "row removed": ("dates.csv", "002.xml,1155\n", "", "002.xml", "its date"),
    "row added": ("dates.csv", r"\Z", "001.xml,1391\n", "001.xml", "its date"),
    "setting added": (TOML, r"\Z", "seed = 7\n", "001.xml", "(seed)"),
    "setting changed": (TOML, "facsimile", "diplomatic", "001.xml", "(level)"),
    "setting removed": (TOML, "catalogue.*", "", "002.xml", "(catalogue)"),
    "backend's setting": (TOML, r"\Z", "[backends.trigram]\norder = 4\n", "001.xml", "order)"),
}


@pytest.fixture(scope="module")
def analysed(tmp_path_factory):
    """Two dates are centuries out: one in a header, and one in the catalogue."""
    edition = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("stale") / "edition")
    replace_in(edition / "001.xml", 'when="1391"', 'when="1191"')
    write(edition / "dates.csv", "file,year\n002.xml,1155\n012.xml,\n")
    replace_in(edition / TOML, r"\Z", 'catalogue = "dates.csv"\n')
    results = tt.analyse(edition, edition / RESULTS, clusters=3)
    assert all("improbable-date" in d.flags for d in results.documents[:2])
    return edition


@pytest.fixture
def edition(tmp_path, analysed):
    """The edition has moved since, with its results."""
    return shutil.copytree(analysed, tmp_path / "moved")


def edit(edition, which):
    file, old, new, name, reason = EDITS[which]
    replace_in(edition / file, old, new)
    return edition / name, reason


def codes(path):
    return {finding.code for finding in tt.check(path)}


def offers(workspace, file):
    return Offers(file.as_uri(), workspace.buffer(file, file.read_text("utf-8")), PositionCodec())


@pytest.mark.parametrize("which", EDITS)
def test_a_stale_result_is_not_written(edition, which):
    file, reason = edit(edition, which)
    before = file.read_bytes()
    changes = tt.annotate(edition / RESULTS, file)
    assert [notice.kind for notice in changes.notices] == ["stale"]
    assert reason in changes.skipped[0]
    assert file.read_bytes() == before


@pytest.mark.parametrize("keep_results", [True, False])
@pytest.mark.parametrize("which", [name for name in EDITS if name != "date added"])
def test_check_finds_the_outdated_annotation(edition, which, keep_results):
    file = edition / EDITS[which][3]
    assert tt.annotate(edition / RESULTS, file).changed
    if not keep_results:
        shutil.rmtree(edition / RESULTS)
    assert codes(file) == {"improbable-date"}
    edit(edition, which)
    assert "outdated-annotation" in codes(file)
    if EDITS[which][4] == "its date":
        assert "improbable-date" not in codes(file)


@pytest.mark.parametrize("which", ["date", "row", "setting added"])
def test_the_editor_notices_while_the_file_is_open(edition, which):
    file, workspace = edition / EDITS[which][3], Workspace(None)
    assert "improbable date" in next(offers(workspace, file).lenses()).command.title
    assert offers(workspace, file).buffer.annotation_edits()
    _, reason = edit(edition, which)
    now = offers(workspace, file)
    (lens,) = now.lenses()
    assert reason in lens.command.title
    assert now.buffer.annotation_edits() == []
    assert now.hover(2) is None
    assert "improbable-date" not in {f.code for f in workspace.findings(file, now.examined.text)}


@pytest.mark.parametrize("which", ["date", "row"])
def test_dating_a_corrected_file_in_the_editor_drops_the_flag(edition, which):
    file, workspace = edit(edition, which)[0], Workspace(None)
    workspace.date(file, file.read_text("utf-8"))
    (written,) = offers(workspace, file).buffer.annotation_edits()
    assert "tt:estimate" in written.text
    assert "improbable-date" not in written.text


def test_other_edits_outdate_nothing(edition):
    tt.annotate(edition / RESULTS)
    replace_in(edition / "001.xml", "Invented charter", "Invented deed")
    replace_in(edition / "001.xml", 'when="1191"', 'when="1191-05-01"')
    write(edition / "dates.csv", "year;file\r\n1155;002.xml\r\n")
    # The analysis had `clusters` from a flag, and the seed is the default.
    replace_in(edition / TOML, r"\Z", '# a remark\nseed = 0\nclusters = 5\nheader = "xenodata"\n')
    before = contents(edition)
    assert len(tt.annotate(edition / RESULTS).unchanged) == 72
    assert contents(edition) == before
    assert codes(edition) == {"improbable-date"}


def test_a_new_analysis_outdates_the_annotation_until_it_is_written(edition):
    tt.annotate(edition / RESULTS)
    edit(edition, "date")
    file, _ = edit(edition, "setting added")
    tt.analyse(edition, edition / RESULTS)
    assert codes(edition / "003.xml") == {"outdated-annotation"}
    assert not tt.annotate(edition / RESULTS).skipped
    assert "improbable-date" not in file.read_text("utf-8")
    assert codes(edition) == {"improbable-date"}


@pytest.mark.parametrize("which", EDITS)
@pytest.mark.parametrize("job", [tt.footnotes, tt.explain])
def test_a_stale_result_is_neither_cited_nor_explained(edition, which, job):
    file, reason = edit(edition, which)
    with pytest.raises(tt.TeiTemporalError, match=f"{file.name}: .*{re.escape(reason)}"):
        job(edition / RESULTS, file.name)


def test_the_other_footnotes_are_printed(edition):
    before = run("footnotes", edition / RESULTS)
    edit(edition, "text")
    (edition / "003.xml").unlink()
    after = run("footnotes", edition / RESULTS)
    changed = set(after.stdout.splitlines()) - set(before.stdout.splitlines())
    rest = "since the analysis, so no date is given. Analyse or date it again."
    assert changed == {
        f"001.xml: its text has changed {rest}",
        f"003.xml: its file has been moved or deleted {rest}",
    }
    assert len(after.stdout.splitlines()) == 72
    assert (before.stderr, set(after.stderr.splitlines())) == ("", {f"Note: {c}" for c in changed})


def test_a_stale_row_is_exported_without_dates(tmp_path, edition):
    def exported(name):
        notices = tt.export(edition / RESULTS, tmp_path / f"{name}.xlsx")
        assert tt.export(edition / RESULTS, tmp_path / f"{name}.xml") == notices
        headings, *rows = openpyxl.load_workbook(tmp_path / f"{name}.xlsx").active.values
        table = re.findall("<row>.*?</row>", (tmp_path / f"{name}.xml").read_text("utf-8"), re.S)
        return [n.kind for n in notices], [dict(zip(headings, r, strict=True)) for r in rows], table

    kinds, old_rows, old_table = exported("before")
    assert (kinds, old_rows[0]["not_before"]) == ([], 1191)
    edit(edition, "text")
    kinds, rows, table = exported("after")
    assert (kinds, rows[1:], table[1:]) == (["stale"], old_rows[1:], old_table[1:])
    assert (rows[0]["id"], rows[0]["estimate"], rows[0]["lower_80"]) == ("001.xml", None, None)
    assert "its text has changed" in rows[0]["footnote"]
    assert str(old_rows[0]["estimate"]) in old_table[0]
    assert not re.search(r"\d{4}", table[0])


def test_nothing_is_exported_if_all_is_stale(tmp_path, edition):
    edit(edition, "setting added")
    with pytest.raises(tt.TeiTemporalError, match=r"has changed \(seed\)"):
        tt.export(edition / RESULTS, tmp_path / "a.xlsx")
    assert not (tmp_path / "a.xlsx").exists()


def test_results_without_their_edition_still_print(tmp_path, edition):
    notes, explanation = tt.footnotes(edition / RESULTS), tt.explain(edition / RESULTS, "001")
    edit(edition, "text")
    mailed = shutil.copytree(edition / RESULTS, tmp_path / "inbox/results")
    assert tt.footnotes(mailed) == notes
    assert tt.explain(mailed, "001") == explanation
    assert tt.export(mailed, tmp_path / "a.xlsx") == []


@pytest.mark.parametrize("named", ["folder", "files"])
@pytest.mark.parametrize("suffix", [".txt", ".csv", ".xml"])
def test_the_results_of_date_go_stale_in_any_source(tmp_path, example_results, suffix, named):
    files = []
    for document in tt.read(EXAMPLE).documents[:2]:
        content = {
            ".txt": document.text,
            ".csv": f'id,text\n{document.id[:3]},"{document.text}"\n',
            ".xml": (EXAMPLE / document.id).read_text("utf-8"),
        }
        files.append(write(tmp_path / f"letters/{document.id[:3]}{suffix}", content[suffix]))
    out = tmp_path / "out"
    dated = tt.date(tmp_path / "letters" if named == "folder" else files, example_results, out)
    first, second = (document.id for document in dated.documents)
    before = tt.footnotes(out)
    assert before.notices == []
    replace_in(files[0], {".txt": "^", ".csv": ',"', ".xml": "<lb/>"}[suffix], r"\g<0>nova ")
    after = tt.footnotes(out)
    assert after[first].startswith(f"{first}: its text has changed")
    assert after[second] == before[second]


def test_a_change_at_any_level_outdates_an_analysis_of_all(edition):
    results = tt.analyse(edition, level="all", clusters=2)
    assert tt.footnotes(results).notices == []
    replace_in(edition / "001.xml", "<expan>", r"\g<0>nova")
    assert [notice.message[:29] for notice in tt.footnotes(results).notices] == [
        "001.xml: its text has changed"
    ]


def test_an_annotation_records_what_was_kept(tmp_path):
    folder = writable_copy(EXAMPLE, tmp_path / "edition")
    replace_in(folder / "003.xml", "</p>\\s*</div>|</p>\\s*</body>", r"<note>in dorso</note>\g<0>")
    tt.annotate(tt.analyse(folder, keep=["//note"], exclude=["0[3-7]*"]))
    assert "outdated-annotation" not in [finding.code for finding in tt.check(folder / "003.xml")]
