"""A file past a limit is skipped with that limit named, and the others are read."""

import os
import subprocess
import sys

import pytest
from support import COMMAND, NAMESPACES, tei, write

import tei_temporal as tt
from tei_temporal.tei import limits, parsing, structure

XI = 'xmlns:xi="http://www.w3.org/2001/XInclude"'


def refusal(folder, xml):
    """Why the file is skipped, or None if it is read."""
    (folder / "a.xml").write_bytes(xml if isinstance(xml, bytes) else xml.encode())
    write(folder / "sound.xml", tei())
    edition = tt.read(folder, keep_short=True, cache=False, jobs=1)
    assert "sound.xml" in [document.id for document in edition.documents]
    return next((entry.reason for entry in edition.skipped if entry.path == "a.xml"), None)


def includes(href, number, more=""):
    return f"<p {XI}>" + f'<xi:include href="{href}" {more}/>' * number + "</p>"


def test_size_counts_what_is_pulled_in(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 2**20)
    write(tmp_path / "b.txt", "x" * 400_000)
    assert refusal(tmp_path, tei(includes("b.txt", 2, 'parse="text"'))) is None
    assert "limit of 1 MB" in refusal(tmp_path, tei(includes("b.txt", 3, 'parse="text"')))


def test_a_register_and_an_entity_table_count_once(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 2**20)
    write(tmp_path / "b.ent", f"<div {NAMESPACES}><p xml:id='x'>b</p><p>{'x' * 300_000}</p></div>")
    write(tmp_path / "table.ent", f"<!ENTITY e 'c'><!--{'x' * 300_000}-->")
    write(tmp_path / "c.ent", f"<!DOCTYPE p SYSTEM 'table.ent'><p {NAMESPACES}>&e;</p>")
    body = includes("b.ent", 20, 'xpointer="x"') + includes("c.ent", 20)
    assert refusal(tmp_path, tei(body)) is None
    assert "limit" in refusal(tmp_path, tei(includes("b.ent", 20, 'xpointer="element(/1/2)"')))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("prolog", ["", "<!DOCTYPE TEI>"])
@pytest.mark.parametrize("small", [0, 2**20])
def test_elements_and_attributes(tmp_path, monkeypatch, encoding, prolog, small):
    monkeypatch.setattr(limits, "MAX_NODES", 100)
    monkeypatch.setattr(parsing, "_SMALL", small)
    under, over = (tei("<w n='1'>a</w>" * n, prolog=prolog).encode(encoding) for n in (45, 50))
    assert refusal(tmp_path, under) is None
    assert "100 elements and attributes" in refusal(tmp_path, over)


@pytest.mark.parametrize("declared", ["in the file", "in a table"])
@pytest.mark.parametrize(
    ("content", "cause"), [("<lb/>", "elements"), ("abcde", "expanded"), ("&f;", "expanded")]
)
def test_entities_count_as_what_they_expand_to(tmp_path, monkeypatch, declared, content, cause):
    monkeypatch.setattr(parsing, "_SMALL", 2000)
    monkeypatch.setattr(limits, "MAX_NODES", 2000)
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 20_000)
    entity = f'<!ENTITY f "abcde"><!ENTITY e "{content * 1000}">'
    write(tmp_path / "table.ent", entity)
    subset = f"[{entity}]" if declared == "in the file" else 'SYSTEM "table.ent"'
    prolog = f"<!DOCTYPE TEI {subset}>"
    assert refusal(tmp_path, tei("a&e;", prolog=prolog)) is None
    assert cause in refusal(tmp_path, tei("a&e;" * 5, prolog=prolog))


def test_a_tallied_file_is_refused_for_the_same_causes(tmp_path, monkeypatch):
    monkeypatch.setattr(parsing, "_SMALL", 0)
    prolog = '<!DOCTYPE TEI SYSTEM "gone.dtd">'
    assert "'rum'" in refusal(tmp_path, tei("&rum;", prolog=prolog))
    assert "well-formed" in refusal(tmp_path, tei("<p><hi></p>", prolog=prolog))


@pytest.mark.parametrize("href", ["b.txt", "gone.txt"])
def test_includes_are_counted_whether_or_not_they_lead_anywhere(tmp_path, href):
    write(tmp_path / "b.txt", "b")
    under, over = (tei(header=includes(href, n, 'parse="text"')) for n in (10_000, 10_001))
    assert refusal(tmp_path, under) is None
    assert "10,000 includes" in refusal(tmp_path, over)


def test_includes_within_includes_count(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_INCLUDES", 12)
    write(tmp_path / "b.txt", "b")
    write(tmp_path / "c.ent", includes("b.txt", 3, 'parse="text"'))
    assert refusal(tmp_path, tei(includes("c.ent", 3))) is None
    assert "12 includes" in refusal(tmp_path, tei(includes("c.ent", 4)))


def test_depth_of_includes(tmp_path):
    write(tmp_path / "1.ent", "<p>a</p>")
    for n in range(2, 12):
        write(tmp_path / f"{n}.ent", includes(f"{n - 1}.ent", 1))
    assert refusal(tmp_path, tei(includes("10.ent", 1))) is None
    assert "10 deep" in refusal(tmp_path, tei(includes("11.ent", 1)))


def test_a_master_file_may_list_any_number_of_members(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_INCLUDES", 2)
    listed = [f'<xi:include href="{write(tmp_path / f"{n}.xml", tei()).name}"/>' for n in range(4)]
    master = f"<teiCorpus {NAMESPACES} {XI}><teiHeader/>{{}}{tei()}</teiCorpus>"
    assert refusal(tmp_path, master.format("".join(listed))) is None
    assert "2 includes" in refusal(tmp_path, master.format(listed[0] * 4))


def test_documents_and_their_length(tmp_path, monkeypatch):
    monkeypatch.setattr(structure, "MAX_DOCUMENTS", 2)
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 10)
    corpus = f"<teiCorpus {NAMESPACES}>{{}}</teiCorpus>"
    assert refusal(tmp_path, corpus.format(tei("x" * 10) * 2)) is None
    assert "2 documents" in refusal(tmp_path, corpus.format(tei() * 3))
    assert "10 characters" in refusal(tmp_path, tei("x" * 11))


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_huge_and_dense_files_are_refused_under_a_cap_on_memory(tmp_path):
    write(tmp_path / "sound.xml", tei())
    write(tmp_path / "dense.xml", tei("<lb/>a" * 8_000_000))  # 2 GB as a tree
    os.truncate(write(tmp_path / "huge.xml", tei()), 2**32)
    capped = ["sh", "-c", 'ulimit -v 1500000; exec "$@"', "sh", *COMMAND]
    done = subprocess.run(
        [*capped, "text", tmp_path, "--jobs", "1"],
        capture_output=True,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
    )
    assert (done.returncode, done.stdout) == (0, "verba\n")
    assert "limit of 64 MB" in done.stderr
    assert "limit of 3,000,000 elements" in done.stderr
