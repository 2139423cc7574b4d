"""What the commands say of sources that are several, or not TEI."""

import json
import shutil

from support import EXAMPLE, contents, run, tei, write

import tei_temporal as tt


def test_text_shows_a_glyph_by_its_name(tmp_path):
    file = write(tmp_path / "a.xml", tei("<p>ver<g ref='#rum'/> ba</p>"))
    assert run("text", file).stdout == "ver⟨rum⟩ ba\n"


def test_two_folders_share_no_id(tmp_path, example_results):
    for name in "ab":
        (tmp_path / name).mkdir()
        shutil.copy(EXAMPLE / "001.xml", tmp_path / name)
    done = run("date", "a", "b", "--against", example_results, "--json", cwd=tmp_path)
    assert [d["id"] for d in json.loads(done.stdout)["documents"]] == ["a/001.xml", "b/001.xml"]


def test_plain_text_has_no_header_to_write_to(tmp_path):
    texts, out = tmp_path / "texts", tmp_path / "out"
    for document in tt.read(EXAMPLE).documents[:4]:
        write(texts / document.id.replace("xml", "txt"), document.text)
    before = contents(texts)
    tt.analyse(texts, out)
    for command in (
        ("analyse", texts, "--out", out, "--write"),
        ("annotate", out),
        ("strip", texts),
    ):
        assert "no header to write to" in run(*command, status=1).stderr
    assert contents(texts) == before
