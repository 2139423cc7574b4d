"""A result is stale once any input has changed, for `annotate`, `check` and the editor alike."""

import shutil

import pytest
from pygls.workspace import PositionCodec
from support import EXAMPLE, contents, replace_in, write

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
    assert "improbable-date" not in {found.code for found in now.diagnostics()}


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
