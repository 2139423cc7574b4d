"""One sitting with the packaged extension in VS Code, so the tests run in their order.

TEI_TEMPORAL_SCREENSHOTS names a folder for pictures.
"""

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from invent import invent, write_edition
from playwright.sync_api import expect
from support import EXAMPLE, ROOT, jing_errors, program, replace_in, shared, tei, write

import tei_temporal as tt

PATIENCE = 120_000
RESULTS = "tei-temporal-results"
# VS Code finishes starting in idle time, of which a slow machine has none. So the sitting begins
# without any, until the first test sets `busy` to false.
NEVER_IDLE = """{
  const whenIdle = requestIdleCallback, none = { didTimeout: true, timeRemaining: () => 0 };
  window.busy = window === top;
  window.requestIdleCallback = (job, options) =>
    whenIdle((time) => (busy ? setTimeout(job, 500, none) : job(time)), options);
}"""


def until(condition):
    for _ in range(PATIENCE // 100):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("waited in vain")


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    place = tmp_path_factory.mktemp("vscode") / "my edition"
    return shutil.copytree(EXAMPLE, place, ignore=shutil.ignore_patterns("*.toml"))


@pytest.fixture(scope="module")
def editor(edition, browser):
    tmp_path = edition.parent
    server, source = program("code-server"), ROOT / "plugins/vscode"
    subprocess.run([program("npm"), "run", "package"], cwd=source, check=True)
    settings = {
        "teiTemporal.program": str(tmp_path / "tei-temporal"),  # which is not there
        "workbench.editor.enablePreview": False,
        "workbench.startupEditor": "none",
        "telemetry.telemetryLevel": "off",
        "files.autoSave": "off",
        "chat.disableAIFeatures": True,
        "workbench.secondarySideBar.defaultVisibility": "hidden",
    }
    for scope in ("User", "Machine"):
        write(tmp_path / f"data/{scope}/settings.json", json.dumps(settings))
    places = [
        "--user-data-dir",
        tmp_path / "data",
        "--extensions-dir",
        tmp_path / "extensions",
        "--config",
        tmp_path / "config.yaml",
    ]
    # A Python without venv, as Debian's is, for as long as the file `no-venv` is there.
    python = write(
        tmp_path / "bin/python3",
        f'#!/bin/sh\nif [ "$2" = venv ] && [ -e "{tmp_path}/no-venv" ]; then\n'
        f'echo "ensurepip is not available"; exit 1; fi\nexec "{sys.executable}" "$@"\n',
    )
    python.chmod(0o755)
    environment = os.environ | {
        "EXTENSIONS_GALLERY": "{}",
        "VSCODE_CLI": "1",  # or a login shell would set the PATH anew
        "PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}",
        "TEI_TEMPORAL_CACHE": str(tmp_path / "cache"),
    }
    subprocess.run(
        [server, *places, "--install-extension", source / "tei-temporal.vsix"],
        env=environment,
        check=True,
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    flags = (
        "--auth none --disable-telemetry --disable-update-check --disable-workspace-trust".split()
    )
    process = psutil.Popen(
        [server, *places, *flags, "--bind-addr", "{}:{}".format(*address)], env=environment
    )

    def listening():
        with socket.socket() as client:
            return client.connect_ex(address) == 0

    try:
        until(listening)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.set_default_timeout(PATIENCE)
        page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
        page.add_init_script(NEVER_IDLE)
        page.goto("http://{}:{}/?folder={}".format(*address, edition))
        yield page
        page.close()
    finally:
        for member in (*process.children(recursive=True), process):
            with contextlib.suppress(psutil.Error):
                member.kill()


@pytest.fixture(scope="module")
def earlier_failures(request):
    return request.session.testsfailed


@pytest.fixture
def code(editor, earlier_failures, request, tmp_path):
    if request.session.testsfailed > earlier_failures:
        pytest.fail("The sitting broke off at an earlier test.", pytrace=False)
    yield editor
    editor.screenshot(path=tmp_path / "last.png")
    editor.keyboard.press("Escape")
    palette(editor, "Clear All Notifications", "Notifications")


def palette(page, title, category="TEI Temporal"):
    page.locator(".part.statusbar").focus()  # out of any webview, which would keep the key
    page.keyboard.press("F1")
    pick(page, title, f">{category}: ")


def open_file(page, name, prefix=" "):
    page.locator(".part.statusbar").focus()
    page.keyboard.press("Control+p")
    pick(page, name, prefix)
    expect(page.locator(".editor-group-container.active .tab.active")).to_contain_text(name)


def close_tab(page):
    page.locator(".editor-group-container.active .tab.active").click(button="middle")


def sees(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible(timeout=PATIENCE)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def choose_file(page, path):
    box = page.locator(".quick-input-box input")
    expect(box).to_have_value(re.compile("^/"), timeout=PATIENCE)
    row = page.locator(".quick-input-list .monaco-list-row", has_text=path.name).first

    def listed():
        # The dialog overwrites what was typed while it was still listing its first folder.
        if box.input_value() != (folder := f"{path.parent}/"):
            box.fill(folder)
        return row.is_visible()

    until(listed)
    row.click()


def webview(page):
    return page.frame_locator("iframe.webview:visible").frame_locator("iframe#active-frame")


def lens(page, text):
    return page.locator(".codelens-decoration a", has_text=re.compile(text))


def pick(page, label, prefix=""):
    if not prefix:
        listed = page.locator(".quick-input-list .label-name", has_text=label)
        expect(listed.first).to_be_visible(timeout=PATIENCE)
    page.locator(".quick-input-box input").fill(prefix + label)
    expect(page.locator(".quick-input-list .focused")).to_contain_text(label, timeout=PATIENCE)
    page.keyboard.press("Enter")


def picture(page, name):
    if folder := os.environ.get("TEI_TEMPORAL_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))


def test_a_wrong_file_is_no_dead_end_and_the_program_is_installed(code, edition):
    code.locator(".explorer-item", has_text="012.xml").click()
    press(code, "Locate the Program")
    choose_file(code, edition / "001.xml")
    sees(code, "001.xml is not the program")
    lacking = write(edition.parent / "no-venv", "")
    press(code, "Install It")
    sees(code, "changes no other Python")
    assert not list(edition.parent.glob("data/User/globalStorage/*/python"))
    press(code, "Install")
    sees(code, "Installing failed")
    sees(code, re.compile(r"ensurepip\sis\snot\savailable"))
    lacking.unlink()
    code.evaluate("busy = false")
    code.keyboard.press("Control+j")  # closes the output
    palette(code, "Open the Report")  # which leaves a second question
    sees(code, "was not found")
    press(code, "Install It")
    press(code, "Install")
    sees(code, "Installing tei-temporal")
    expect(code.get_by_text("tei-temporal is ready").first).to_be_visible(timeout=3 * PATIENCE)
    expect(code.locator(".notification-toast", has_text="say where it is")).to_have_count(0)
    assert list(edition.parent.glob("data/User/globalStorage/*/python/*/bin/tei-temporal"))


def test_a_path_that_is_corrected_in_the_settings_is_tried_at_once(code, edition):
    def name(program):
        for scope in ("User", "Machine"):
            file = edition.parent / f"data/{scope}/settings.json"
            write(
                file, json.dumps(json.loads(file.read_bytes()) | {"teiTemporal.program": program})
            )

    name("tei-temporal-misspelt")
    sees(code, '"tei-temporal-misspelt" was not found')
    name("tei-temporal")
    sees(code, "tei-temporal is ready")
    expect(code.locator(".notification-toast", has_text="was not found")).to_have_count(0)


def test_the_levels_stand_side_by_side_and_an_analysis_can_be_cancelled(code, edition):
    palette(code, "Analyse the Edition")
    sees(code, "identical to normalised")
    cells = webview(code).locator("td")
    expect(cells).to_have_count(3, timeout=PATIENCE)
    assert ["⁊" in text for text in cells.all_inner_texts()] == [True, False, False]
    picture(code, "vscode-level")
    pick(code, "diplomatic")
    sees(code, "Choose it to install it")
    pick(code, "trigram")
    sees(code, "Analysing the edition")
    palette(code, "Analyse the Edition")
    sees(code, "is being analysed or dated already")
    press(code, "Cancel")
    until(lambda: not running("analyse", edition))
    assert not (edition / RESULTS / "results.json").exists()


def running(command, edition):
    """Whether one of this test's own processes is at that job."""
    lines = []
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            lines.append(process.cmdline())
    return any({command, str(edition)} <= set(line) for line in lines)


def test_the_settings_are_written_and_heeded(code, edition):
    settings = edition / "tei-temporal.toml"
    palette(code, "Set Up the Edition")
    press(code, "Write")
    sees(code, "Wrote")
    assert "format = 1" in settings.read_text("utf-8")
    write(settings, "")
    palette(code, "Analyse the Edition")  # with the settings in front, and no text
    expect(webview(code).locator("td")).to_have_count(3, timeout=PATIENCE)
    expect(code.get_by_placeholder("The transcription level of “my edition”")).to_be_visible()
    pick(code, "diplomatic")
    pick(code, "lstm")
    sees(code, "Install the LSTM?")
    press(code, "Cancel")
    write(settings, 'level = "diplomatic"\nbackend = "trigram"\n[backends.trigram]\norder = 2')
    palette(code, "Analyse the Edition")  # which now asks nothing
    sees(code, "The wording dates this edition with a mean error")
    results = tt.load(edition / RESULTS)
    assert (len(results.documents), list(results.settings.levels)) == (72, ["diplomatic"])
    assert results.settings.backends == {"trigram": {"order": 2}}
    noted = code.locator(".notification-toast", has_text="has notes").count()
    assert bool(noted) == bool(results.notices or results.skipped)
    code.keyboard.press("Control+j")  # closes the output


def test_the_lens_writes_a_valid_annotation(code, edition):
    open_file(code, "012.xml")
    sees(code, re.compile(r"Cluster\s\d+\s·\sestimated\s1\d\d\d"))
    code.locator(".view-line span", has_text=re.compile("^teiHeader$")).first.hover()
    expect(code.get_by_text("Closest dated parallels")).to_be_in_viewport(ratio=1, timeout=PATIENCE)
    picture(code, "vscode-hover")
    code.keyboard.press("Escape")
    lens(code, "Write").dblclick()
    sees(code, "xenoData")
    expect(lens(code, "Write")).to_have_count(0, timeout=PATIENCE)
    code.keyboard.press("Control+s")
    until(lambda: b"xenoData" in (edition / "012.xml").read_bytes())
    assert (edition / "012.xml").read_bytes().count(b"<xenoData") == 1
    assert not jing_errors(shared("schemas/tei_all-4.12.0.rng"), [edition / "012.xml"])


def test_all_headers_are_written_and_a_new_file_is_named(code, edition):
    new = shutil.copy(EXAMPLE / "024.xml", edition / "new.xml")
    palette(code, "Annotate All")
    press(code, "Annotate")
    sees(code, "Annotated 71 files; 1 needed no change. Skipped new.xml: it is new")
    os.remove(new)
    palette(code, "Strip All")
    press(code, "Strip")
    sees(code, "Stripped 72 files")
    assert all((edition / p.name).read_bytes() == p.read_bytes() for p in EXAMPLE.glob("*.xml"))


def test_accepting_a_date_can_be_undone(code, edition):
    open_file(code, "024.xml")
    expect(lens(code, "Write")).to_be_visible(timeout=PATIENCE)
    code.locator(".view-line span", has_text=re.compile("^fileDesc$")).first.click()
    code.keyboard.press("Control+.")
    action = code.locator(".action-widget .monaco-list-row", has_text="as your own date")
    action.click(force=True)
    sees(code, "Who accepts this date")
    (box := code.locator(".quick-input-box input")).fill("Anna Berg")
    box.press("Enter")
    sees(code, "notBefore")
    code.keyboard.press("Control+z")
    expect(code.locator(".tab.dirty")).to_have_count(0, timeout=PATIENCE)
    expect(code.get_by_text("notBefore")).to_have_count(0)


def test_a_corrected_date_loses_its_flag_and_keeps_cluster_and_parallels(code, edition):
    dated = (d for d in tt.load(edition / RESULTS).documents if d.span and not d.flags)
    file = edition / min(dated, key=lambda d: abs(d.estimate.year - d.span[0])).path

    def redated(old, new):
        replace_in(file, old, new)
        lens(code, r"date\sit").click()

    open_file(code, file.name)
    redated('when="1', 'when="0')
    expect(lens(code, r"improbable\sdate")).to_be_visible(timeout=PATIENCE)
    replace_in(file, "<lb/>", "<lb/>nova ")
    redated('when="0', 'when="1')
    expect(lens(code, r"^Cluster\s\d+\s·\sestimated[^·]*$")).to_be_visible(timeout=PATIENCE)
    code.locator(".view-line span", has_text=re.compile("^teiHeader$")).first.hover()
    sees(code, "Closest dated parallels")
    code.keyboard.press("Escape")
    lens(code, "Write").click()
    sees(code, "xenoData")
    code.keyboard.press("Control+s")
    until(lambda: b"xenoData" in file.read_bytes())
    assert b"improbable" not in file.read_bytes()


def test_a_file_in_latin_1_keeps_its_bytes(code, edition):
    plain = (EXAMPLE / "003.xml").read_text("utf-8").encode("ascii", "xmlcharrefreplace").decode()
    data = (
        plain.replace("UTF-8", "ISO-8859-1").replace("<title>", "<title>Æbelø ").encode("latin-1")
    )
    (edition / "003.xml").write_bytes(data)
    open_file(code, "003.xml")
    sees(code, "Æbelø")
    lens(code, "Write").click()
    sees(code, "xenoData")
    code.keyboard.press("Control+s")
    until(lambda: b"xenoData" in (edition / "003.xml").read_bytes())
    tt.strip(copy := shutil.copy(edition / "003.xml", edition.parent))
    assert Path(copy).read_bytes() == data

    code.locator(".view-line span", has_text="Æbelø").last.dblclick(position={"x": 9, "y": 9})
    code.keyboard.insert_text("Århus ſanctꝰ 𐌰 <![CDATA[ſ]]>")
    code.keyboard.press("Control+s")
    until(lambda: "Århus".encode("latin-1") in (edition / "003.xml").read_bytes())
    (document,) = tt.read(edition / "003.xml").documents
    assert document.title.startswith("Århus ſanctꝰ 𐌰 ſ")
    code.keyboard.insert_text(" ꝺe ")
    palette(code, "Save without Formatting", "File")
    until(lambda: b" &#xA77A;e " in (edition / "003.xml").read_bytes())


def test_a_flagged_estimate_says_why_it_cannot_be_accepted(code, edition):
    *_, undated = invent(12, seed=8)
    strange = undated.xml.replace("<lb/>", "<lb/>ЖЖЖ ЩЩЩ ")
    new = write(edition / "new.xml", strange.replace("<lb/>", "Datum anno domini 1501.<lb/>", 1))
    open_file(code, "new.xml", f"{edition}/")
    sees(code, re.compile(r"⟧\s1501"))
    lens(code, r"date\sit").click()
    expect(lens(code, "Write")).to_be_visible(timeout=PATIENCE)
    code.locator(".view-line span", has_text=re.compile("^fileDesc$")).first.click()
    code.keyboard.press("Control+.")
    action = code.locator(".action-widget .monaco-list-row", has_text="Not possible: Accept")
    expect(action).to_contain_text("It is flagged unfamiliar", timeout=PATIENCE)
    picture(code, "vscode-refusal")
    action.click(force=True)
    sees(code, "To accept it all the same")
    palette(code, "Explain This Estimate")
    sees(code, re.compile(r"the\syear\sthat\sit\sstates:\sfrom"))
    picture(code, "vscode-explained")
    new.unlink()


def test_a_pasted_text_is_dated(code):
    code.locator(".part.statusbar").focus()
    code.keyboard.press("F1")
    code.locator(".quick-input-box input").fill(">New Untitled Text File")
    code.locator(".label-name", has_text=re.compile("^File: New Untitled Text File$")).click()
    expect(code.locator(".tab.active")).to_contain_text("Untitled")
    code.keyboard.insert_text(tt.read(EXAMPLE / "036.xml", level="diplomatic").documents[0].text)
    palette(code, "Date This Document")
    sees(code, "Estimate of the text.txt")
    sees(code, re.compile(r"As\sa\sfootnote:\stext.txt"))
    picture(code, "vscode-pasted")


def test_the_text_is_previewed(code):
    open_file(code, "012.xml")
    palette(code, "Preview the Text")
    pick(code, "facsimile")
    expect(code.locator(".editor-group-container")).to_have_count(2, timeout=PATIENCE)
    shown = code.locator(".editor-group-container").last.locator(".view-lines")
    expect(shown).to_contain_text("⁊", timeout=PATIENCE)
    close_tab(code)
    open_file(code, "012.xml")
    palette(code, "Show What Is Read")
    expect(webview(code).locator("body")).to_contain_text("012.xml", timeout=PATIENCE)
    picture(code, "vscode-reading")
    close_tab(code)


def test_a_model_file_dates_all_and_the_report_and_problems_follow(code, edition):
    palette(code, "Open the Report")
    webview(code).get_by_text("Undated: 6").click()
    expect(webview(code).locator("tbody tr")).to_have_count(6)

    write_edition(other := edition.parent / "other", 110, seed=3, words=100)
    charters = sorted((d for d in tt.read(other).documents if d.span), key=lambda d: d.span)
    leaves = [f"<pb n='{n}r'/>{d.text}" for n, d in enumerate(charters[:5] + charters[-5:], 1)]
    write(edition / "register.xml", tei("<p>" + "\n".join(leaves) + "</p>"))
    replace_in(edition / "050.xml", 'when="1', 'when="0')
    tt.train(other, model := edition.parent / "charters.model", level="diplomatic")
    palette(code, "Date the Edition from a Model")
    choose_file(code, model)
    press(code, "Replace")
    sees(code, "Dated the edition from charters.model")
    assert len(list(edition.glob(f"{RESULTS}-before-*/dating.model"))) == 1
    expect(webview(code).locator("h1")).to_contain_text("73 documents dated", timeout=PATIENCE)

    palette(code, "Focus Problems", "View")  # of files that were never opened
    code.keyboard.press("Control+f")
    for name, said in {
        "050.xml": "is improbable",
        "register.xml": r"period seems.*Ln [56],",
    }.items():
        code.get_by_placeholder("Filter (e.g. text").fill(name)
        row = code.locator(".markers-panel .monaco-list-row", has_text=re.compile(said))
        expect(row).to_have_count(1, timeout=PATIENCE)


def test_a_known_collection_is_fetched_only_with_consent(code, edition):
    write_edition(copy := edition.parent / "copy", 20, seed=5, words=60)
    (copy / "inner").mkdir()
    palette(code, "Date the Edition from a Known")
    sees(code, "a download of 170 MB")
    picture(code, "vscode-collections")
    pick(code, "Charles Darwin")
    sees(code, re.compile("CC BY-NC 4.0.*170 MB, from https://", re.DOTALL))
    press(code, "Use a Copy That I Have")
    choose_file(code, copy)
    expect(code.locator(".quick-input-list .monaco-list-row", has_text="inner")).to_be_visible()
    press(code, "OK")
    press(code, "Replace")
    sees(code, "Dated the edition from Charles Darwin")
    assert tt.load(edition / RESULTS).against == "darwin"


def test_the_edition_does_not_follow_the_tab(code, edition):
    status = code.locator(".statusbar-item", has_text="Edition:")
    expect(status).to_contain_text("my edition")
    write(edition / "letters/tei-temporal.toml", "")
    shutil.copy(EXAMPLE / "001.xml", edition / "letters/letter.xml")
    open_file(code, "letter.xml", f"{edition}/letters/")  # the list of files may be stale
    palette(code, "Strip All")
    sees(code, re.compile("of the files in .*my edition, and nothing else"))
    press(code, "Cancel")
    write(edition / "deeds/box/deed.xml", tei())
    status.click()
    expect(code.locator(".quick-input-list .label-name", has_text="deeds")).to_be_visible()
    pick(code, "letters")
    expect(status).to_contain_text("letters")

    open_file(code, "012.xml")
    palette(code, "Analyse the Edition")
    sees(code, "Levels of letter.xml")
    expect(code.get_by_placeholder("The transcription level of “letters”")).to_be_visible()
