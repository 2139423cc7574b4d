"""Which files make up an edition."""

from support import tei, write

import tei_temporal as tt


def test_hidden_excluded_and_twice_linked_files_are_passed_over(tmp_path):
    for name in (
        "b/c.XML",
        "a.tei",
        ".git/d.xml",
        "._a.xml",
        "drafts/e.xml",
        "b/old-f.xml",
        "g.txt",
    ):
        write(tmp_path / name, tei())
    (tmp_path / "b/loop").symlink_to(tmp_path)
    (tmp_path / "again.xml").symlink_to(tmp_path / "b/c.XML")
    edition = tt.read(tmp_path, keep_short=True, exclude=["Drafts/", "old-*"])
    assert [d.id for d in edition.documents] == ["a.tei", "b/c.XML"]
