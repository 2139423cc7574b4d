import os
import subprocess
import tomllib

import numpy as np
import pytest
from invented import NUMBER, files, initialised, rightly, volume, words
from support import COMMAND, EXAMPLE, contents, corpus, origin, run, writable_copy, write

import tei_temporal as tt
from tei_temporal.cli import summaries
from tei_temporal.config import load_settings
from tei_temporal.notices import Notice
from tei_temporal.output.page import page

TRANSLATED = "<div xml:id='a'><p>{la}</p></div><div xml:id='b'><p>{EN}</p></div>"
NAME = "tei-temporal.toml"


def noticed(folder):
    return list({notice.kind for notice in tt.inspect(folder).notices} & {"settings-proposed"})


def test_without_a_terminal_nothing_is_written(tmp_path):
    before = contents(files(tmp_path, TRANSLATED))
    said = run("init", tmp_path, input="y\n").stdout
    assert "Nothing was written" in said
    assert words("la", 0)[:40] in said
    assert contents(tmp_path) == before


def test_yes_writes_a_commented_file_and_nothing_else(tmp_path):
    before = contents(files(tmp_path, TRANSLATED))
    assert "Wrote" in run("init", tmp_path, "--yes").stdout
    after = contents(tmp_path)
    written = after.pop(NAME).decode()
    assert after == before
    assert tomllib.loads(written) == {"format": 1, "drop": ["//div[@xml:id='b']"]}
    assert "# The blocks" in written
    assert "left as it is" in run("init", tmp_path, "--yes").stdout
    assert (tmp_path / NAME).read_text("utf-8") == written


@pytest.mark.parametrize(("answer", "taken"), [(b"\n", True), (b"n\n", False)])
def test_at_a_terminal_it_asks(tmp_path, answer, taken):
    ours, theirs = pytest.importorskip("pty").openpty()
    os.write(ours, answer)
    command = [*COMMAND, "init", files(tmp_path, TRANSLATED)]
    subprocess.run(command, stdin=theirs, stdout=theirs, stderr=theirs, check=True, timeout=120)
    shown = os.read(ours, 10_000)
    assert b"Take it?" in shown
    assert b"Which one?" not in shown
    os.close(ours), os.close(theirs)
    assert bool(load_settings(tmp_path, {}).drop) == taken


@pytest.mark.parametrize(
    "old",
    [
        "# mine\nseed = 3\n[metadata]\nplace = '//origPlace'  # also mine\n",
        "\ufeff# mine\r\nseed = 3\r\ndrop = '//foreign'  # also mine\r\n",
        "seed = 3\nDrop = [\n  # mine\n  '//foreign',  # also mine\n]",
        "seed = 3  # mine\ndrop = []  # also mine\n",
    ],
)
def test_existing_settings_and_comments_are_kept(tmp_path, old):
    files(tmp_path, TRANSLATED, origin("<origDate notBefore='{year}'>{year}</origDate>"))
    write(tmp_path / NAME, old)
    had = load_settings(tmp_path, {})
    assert "Added to" in run("init", tmp_path, "--yes").stdout
    now, text = load_settings(tmp_path, {}), (tmp_path / NAME).read_bytes().decode()
    assert (now.seed, now.metadata, now.drop[1:]) == (3, had.metadata, had.drop)
    assert "# mine" in text
    assert "# also mine" in text
    assert text.count("\r\n") == (text.count("\n") if "\r" in old else 0)
    assert initialised(tmp_path)[1] == rightly()


def test_a_stated_setting_is_never_changed(tmp_path):
    files(tmp_path, "<p>{la}</p>", origin("<origDate notBefore='{year}'>{year}</origDate>"))
    assert noticed(tmp_path) == ["settings-proposed"]
    write(tmp_path / NAME, "lone_bound = 'bound'")
    assert not tt.init(tmp_path, yes=True).written
    assert noticed(tmp_path) == []
    with pytest.raises(tt.TeiTemporalError, match="sets lone_bound already"):
        tt.init(tmp_path, yes=True, lone_bound="year")


def test_a_file_that_is_broken_or_edited_meanwhile_stays(tmp_path):
    path = write(files(tmp_path, TRANSLATED) / NAME, "seed = ")
    assert "not valid TOML" in run("init", tmp_path, "--yes", status=1).stderr
    write(path, "seed = 1")
    with pytest.raises(tt.TeiTemporalError, match="Nothing was changed"):
        tt.init(tmp_path, ask=lambda proposal: write(path, "seed = 2") and proposal.choices[0])
    assert path.read_text() == "seed = 2"


def test_flags_are_written_and_another_file_can_be_named(tmp_path):
    folder, config = files(tmp_path / "e", TRANSLATED), tmp_path / "mine.toml"
    run("init", folder, "--yes", "--level", "dipl", "--config", config)
    assert load_settings(folder, {"config": config}).level == "diplomatic"
    assert not (folder / NAME).exists()
    assert "name that folder" in run("init", folder / "0.xml", "--yes", status=1).stderr


def test_a_sample_shows_what_init_would_change(tmp_path):
    each = "<div type='charter'><docDate when='{year}'/>" + TRANSLATED + "</div>"
    with pytest.raises(tt.TeiTemporalError, match="tei-temporal init"):
        tt.analyse(volume(tmp_path / "b", each))
    for folder in (files(tmp_path / "a", TRANSLATED), volume(tmp_path / "b", each, name="2.xml")):
        assert noticed(folder) == ["settings-proposed"]
        tt.init(folder, yes=True)
        assert noticed(folder) == []
    assert noticed(EXAMPLE) == []


def test_the_notice_heads_the_summary_and_the_report(tmp_path, example_results, browser):
    results = tt.load(example_results)
    results = results.with_notices([*results.notices, Notice("settings-proposed", "Run init.")])
    assert next(summaries.analysis(results, tmp_path)) == "Run init."
    matrix = np.load(example_results / "perplexity.npy")
    (tmp_path / "r.html").write_bytes(page(results, [""] * len(results.documents), matrix))
    tab = browser.new_page()
    tab.goto((tmp_path / "r.html").as_uri())
    assert tab.locator("h1 + .notice li").all_inner_texts() == ["Run init."]
    assert tab.get_by_text("Run init.").count() == 1


def test_text_shows_ids(tmp_path):
    lines = run("text", files(tmp_path, "<p>{la}</p>"), "--ids").stdout.splitlines()
    assert lines == [f"{n}.xml\t{words('la', n)}" for n in range(NUMBER)]


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("koenigsfelden", {"drop": ["//p[starts-with(@rend,'dorsual')]"]}),
        ("edh", {"lone_bound": "year"}),
        ("st-clara-proofs", {"catalogue": "catalogue.csv"}),
        ("st-clara", {}),
        ("isicily", {}),
    ],
)
def test_real_editions(tmp_path, name, settings):
    folder = writable_copy(corpus(name), tmp_path / name)
    assert noticed(folder) == ["settings-proposed"] * bool(settings)
    assert all(proposal.decided for proposal in tt.init(folder, yes=True).proposals)
    assert tomllib.loads((folder / NAME).read_text("utf-8")) == {"format": 1, **settings}
    assert noticed(folder) == []
