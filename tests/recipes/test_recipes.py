"""Known collections: an invented one, from a server on loopback."""

import dataclasses
import hashlib
import io
import json
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.metadata import EntryPoint
from types import SimpleNamespace

import pytest
from invent import invent
from support import EXAMPLE, ROOT, run, tei, write

import tei_temporal as tt
from tei_temporal.cli import questions
from tei_temporal.recipes import Recipe, checksum
from tei_temporal.recipes.registry import Recipes, installed, kept_model

FILES = {f"texts/{charter.name}": charter.xml for charter in invent(30, seed=4, words=40)}
TEXT = EXAMPLE / "012.xml"


def packed(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as members:
        for name, content in files.items():
            members.writestr(f"data-0123abc/{name}", content)
    return archive.getvalue()


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    """It serves `body` with `status`, claims that `length`, and notes what it was asked."""
    state = SimpleNamespace(body=packed(FILES | {"README.md": ""}), status=200, length=0, asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append(
                (self.path, self.headers["Content-Length"] or self.headers["Authorization"])
            )
            self.send_response(302 if self.path == "/archive.zip" else state.status)
            self.send_header("Location", "/moved.zip")
            body = state.body * (self.path != "/archive.zip")
            self.send_header("Content-Length", len(body) and (state.length or len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    for name, content in FILES.items():
        write(tmp_path / "copy" / name, content)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    monkeypatch.setenv("TEI_TEMPORAL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    netrc = write(tmp_path / "netrc", "machine 127.0.0.1 login invented password invented")
    monkeypatch.setenv("NETRC", str(netrc))
    monkeypatch.chdir(tmp_path)
    with HTTPServer(("127.0.0.1", 0), Handler) as state.server:
        state.recipe = Recipe(
            name="invented",
            title="Invented charters",
            language="an invented one",
            kind="charters",
            credit="made by a program",
            licence="CC0",
            url=f"http://127.0.0.1:{state.server.server_port}/archive.zip",
            megabytes=1,
            folder="texts",
            suffix=".xml",
            checksum=checksum(tmp_path / "copy/texts", ".xml"),
            settings={"level": "facsimile"},
            years=(1250, 1550),
            texts=28,
            error=30,
        )
        # No test may know a collection that lies elsewhere.
        monkeypatch.setattr(installed(), "by_name", {"invented": state.recipe})
        threading.Thread(target=state.server.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        state.server.shutdown()


def left_behind(tmp_path):
    return [p for f in ("scratch", "cache/collections") for p in (tmp_path / f).rglob("*")]


def test_nothing_is_downloaded_without_consent(publisher):
    said = run("date", TEXT, "--against", "invented", input="y\n", status=1).stderr
    assert all(words in said for words in (publisher.recipe.url, "1 MB", "CC0", "--yes", "--from"))
    with pytest.raises(tt.TeiTemporalError, match=r'tt\.fetch\("invented"\)'):
        tt.date(TEXT, "invented")
    assert "A download of about 1 MB" in run("collections").stdout
    assert publisher.asked == []


@pytest.mark.parametrize(("answer", "agrees"), [("y", True), ("n", False), ("", False)])
def test_the_question_shows_address_size_and_licence(
    publisher, monkeypatch, capsys, answer, agrees
):
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda prompt: print(prompt) or answer)
    monkeypatch.setattr(questions, "json_messages", lambda: False)
    assert questions.agrees_to_download(publisher.recipe) == agrees
    shown = "".join(capsys.readouterr())
    assert all(words in shown for words in (publisher.recipe.url, "1 MB", "CC0"))


def test_it_is_fetched_once_and_its_name_then_works_wherever_a_model_does(publisher, tmp_path):
    first = run("date", TEXT, "--against", "invented", "--yes")
    assert "The model is kept as 'invented'" in first.stderr
    assert run("date", TEXT, "--against", "Invented").stdout == first.stdout
    assert publisher.asked == [("/archive.zip", None), ("/moved.zip", None)]  # and nothing is sent
    (known,) = tt.collections()
    assert [str(path) for path in left_behind(tmp_path)] == [known.model]

    (tmp_path / "invented").mkdir()  # as a clone would be called
    results = tt.date(TEXT, "invented")
    assert results.documents == tt.date(TEXT, known.model).documents
    assert "Invented charters (made by a program; 28 dated" in tt.footnotes(results)["012.xml"]
    assert tt.Dater.load("invented").model_.documents == 28
    assert tt.explain(TEXT, against="invented").document.estimate == results.documents[0].estimate
    assert not [f for f in tt.check(TEXT, against="invented") if f.severity == "error"]
    (tmp_path / "invented").rmdir()
    assert tt.look_up("invented", "a*").texts == 28
    for charter in invent(3):
        write(tmp_path / "e" / charter.name, charter.xml)
    write(tmp_path / "e/tei-temporal.toml", 'learn_from = ["invented"]')
    assert tt.analyse(tmp_path / "e").learnt_from[0].credit == "made by a program"
    run("analyse", tmp_path / "e", "--learn-from", "invented", "--out", tmp_path / "lent")
    assert tt.load(tmp_path / "lent").learnt_from[0].credit == "made by a program"
    with pytest.raises(tt.TeiTemporalError, match=r"inventet does not exist.*invented"):
        tt.analyse(tmp_path / "e", learn_from=["inventet"])
    with pytest.raises(tt.TeiTemporalError, match="unplugged"):
        tt.analyse(tmp_path / "e", learn_from=[tmp_path / "unplugged/invented"])

    foreign = write(tmp_path / "a.txt", "The abbot and his monks make it known to all men. " * 9)
    said = run("date", foreign, "--against", "invented")
    assert "unfamiliar-style" in said.stdout
    assert "does not hold here" in said.stderr
    refusal = run("date", TEXT, "--against", "invented", "--level", "normalised", status=2)
    assert "learnt at the facsimile level" in refusal.stderr


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"status": 404}, "answered 404"),
        ({"length": 10**6}, "connection broke"),
        ({"body": b"<html>Sign in</html>"}, "not a zip file"),
        ({"body": packed(FILES | {"texts/001.xml": tei()})}, "not those that the recipe names"),
        ({"body": packed(FILES | {"texts/../../../../up.xml": ""})}, "not those that the recipe"),
        ({"body": packed({"texts/a.xml": " " * 41 * 10**6})}, "unpacks to far more"),
        ({"body": bytes(4 * 10**6 + 1)}, "far larger than 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_download_leaves_nothing_behind(publisher, tmp_path, fault, cause):
    vars(publisher).update(fault)
    said = run("collections", "invented", "--yes", status=1).stderr
    assert cause in said
    assert "--from" in said
    assert left_behind(tmp_path) == [*tmp_path.rglob("up.xml")] == []


def test_a_copy_needs_no_download_and_another_version_is_called_so(publisher, tmp_path):
    write(tmp_path / "copy/texts/tei-temporal.toml", 'exclude = ["*"]')
    said = run("date", TEXT, "--against", "invented", "--from", tmp_path / "copy").stderr
    assert "not quite" not in said
    (tmp_path / "copy/texts/001.xml").unlink()
    training = tt.fetch("invented", tmp_path / "copy/texts")
    assert training.collection.credit == "made by a program, in another version"
    assert "not quite those of" in training.warnings[0]
    with pytest.raises(tt.TeiTemporalError, match="is no copy of Invented charters"):
        tt.fetch("invented", tmp_path / "scratch")
    assert publisher.asked == []


def test_a_changed_recipe_does_not_use_the_old_model(publisher, tmp_path):
    write(kept_model(publisher.recipe), "")
    assert tt.collections()[0].model
    installed().by_name["invented"] = dataclasses.replace(publisher.recipe, checksum="other")
    assert tt.collections()[0].model is None


def test_a_wrong_name_lists_the_right_ones(publisher):
    assert "known collections: invented" in run("date", TEXT, "--against", "x", status=1).stderr
    assert "invented" in run("collections", "inventd", status=2).stderr


def test_the_checksum_is_of_gits_own_ids(tmp_path):
    write(tmp_path / "a/b.txt", "hello\n")
    line = b"ce013625030ba8dba906f756967f9e9ca394464a a/b.txt\n"  # as `git hash-object` has it
    assert checksum(tmp_path, ".txt") == hashlib.sha256(line).hexdigest()


def test_a_third_party_adds_a_recipe_and_a_broken_one_harms_no_other(tmp_path, monkeypatch):
    plugin = """from dataclasses import replace
from tei_temporal.recipes import hookimpl
import tei_temporal_collections as ours
@hookimpl
def tei_temporal_recipes():
    return [{}]"""
    write(
        tmp_path / "theirs.py", plugin.format('replace(ours.tei_temporal_recipes()[0], name="new")')
    )
    write(tmp_path / "broken.py", plugin.format("'no recipe'"))
    monkeypatch.syspath_prepend(tmp_path)
    recipes = Recipes([EntryPoint(name, name, Recipes.group) for name in ("broken", "theirs")])
    assert list(recipes.by_name) == ["new"]
    assert "'broken'" in recipes.faults[0]


def test_the_bundled_recipes_are_pinned_and_stand_in_the_manual():
    manual = (ROOT / "docs/collections.md").read_text("utf-8")
    recipes = Recipes().by_name
    assert list(recipes) == ["norvegicum", "edh", "koenigsfelden", "schnitzler", "darwin"]
    for name, recipe in recipes.items():
        assert re.fullmatch(r"https://github\.com/.+/archive/[0-9a-f]{40}\.zip", recipe.url)
        assert re.search(rf"(?m)^\| `{name}` .* {recipe.texts:,} .* {recipe.error:.1f} ", manual)


def test_the_norwegian_recipe_reads_each_charter_once_without_the_editors_marks(tmp_path):
    usual = {"date_start": "1301-05-01", "date_end": "1302-12-31", "Normalized_name": "NA"}
    charter = usual | {"DN_REF": "DN1", "brevtekst": "Ollum[^1] monnum [[ DN004 s. 9 ]] [sem] sea"}
    summary = usual | {"DN_REF": "NA", "brevtekst": "NA"}
    write(tmp_path / "chunks/a.json", json.dumps([charter, summary, charter]))
    source = Recipes().by_name["norvegicum"].source(tmp_path / "chunks", tmp_path)
    (d,) = tt.read(source, min_length=1).documents
    assert (d.id, d.text, d.span, d.metadata) == ("DN1", "Ollum monnum [sem] sea", (1301, 1302), {})
