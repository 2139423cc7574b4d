"""The packaged extension in VS Code. TEI_TEMPORAL_SCREENSHOTS names a folder for pictures."""

import contextlib
import json
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect
from support import EXAMPLE, ROOT, contents, jing_errors, program, shared, write

PATIENCE = 90_000


def until(condition):
    for _ in range(PATIENCE // 100):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("waited in vain")


@pytest.fixture
def code(tmp_path, edition, browser):
    server, source = program("code-server"), ROOT / "plugins/vscode"
    subprocess.run([program("npm"), "run", "package"], cwd=source, check=True)
    settings = {
        "teiTemporal.program": str(tmp_path / "tei-temporal"),
        "workbench.startupEditor": "none",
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
    environment = os.environ | {"EXTENSIONS_GALLERY": "{}"}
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
        page = browser.new_page(viewport={"width": 1150, "height": 720})
        page.set_default_timeout(PATIENCE)
        page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
        page.goto("http://{}:{}/?folder={}".format(*address, edition))
        yield page
        page.screenshot(path=tmp_path / "last.png")
        page.close()
    finally:
        for member in (*process.children(recursive=True), process):
            with contextlib.suppress(psutil.Error):
                member.kill()


def palette(page, title):
    page.keyboard.press("F1")
    pick(page, title, ">TEI Temporal: ")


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


def test_from_install_to_a_valid_annotated_file(code, edition, tmp_path):
    def sees(text):
        expect(code.get_by_text(text).first).to_be_visible(timeout=PATIENCE)

    code.locator(".explorer-item", has_text="012.xml").click()
    sees("python -m pip install")  # the program is missing at first
    (tmp_path / "tei-temporal").symlink_to(Path(sys.executable).with_name("tei-temporal"))
    code.keyboard.press("Escape")

    palette(code, "Analyse the Edition")
    sees("identical to normalised")
    picture(code, "vscode-level")
    pick(code, "diplomatic")
    pick(code, "trigram")
    sees("Read 72 documents at the diplomatic level")
    sees(re.compile(r"Cluster\s\d+\s·\sestimated\s1\d\d\d"))
    code.locator(".view-line span", has_text=re.compile("^teiHeader$")).first.hover()
    sees("Closest dated parallels")
    picture(code, "vscode-hover")
    code.keyboard.press("Escape")

    code.locator(".codelens-decoration a", has_text=re.compile("Write")).click()
    sees("xenoData")
    code.keyboard.press("Control+s")
    until(lambda: b"xenoData" in (edition / "012.xml").read_bytes())
    assert not jing_errors(shared("schemas/tei_all-4.12.0.rng"), [edition / "012.xml"])

    palette(code, "Annotate All")
    code.get_by_role("button", name="Annotate", exact=True).click()
    sees("Annotated 71 files; 1 needed no change")
    palette(code, "Strip All")
    code.get_by_role("button", name="Strip", exact=True).click()
    sees("Stripped 72 files")
    assert contents(EXAMPLE).items() <= contents(edition).items()

    palette(code, "Preview the Text")
    pick(code, "facsimile")
    expect(code.locator(".editor-group-container").last.locator(".view-lines")).to_contain_text(
        "⁊", timeout=PATIENCE
    )
    palette(code, "Open the Report")
    report = code.frame_locator("iframe.webview").frame_locator("iframe#active-frame")
    report.get_by_text("Undated: 6").click()
    expect(report.locator("tbody tr")).to_have_count(6)
