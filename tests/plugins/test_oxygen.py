"""The add-on's structure and its very command lines, and showing the annotation."""

import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from lxml import etree
from support import EXAMPLE, ROOT, contents, replace_in, write

import tei_temporal as tt


def test_the_add_ons_command_lines(tmp_path, edition, monkeypatch):
    subprocess.run([sys.executable, ROOT / "plugins/oxygen/build.py", tmp_path], check=True)
    archive = zipfile.ZipFile(
        tmp_path / etree.parse(tmp_path / "addon.xml").find(".//{*}location").get("href")
    )
    script = etree.fromstring(archive.read("tei-temporal/tei-temporal.exf"))
    assert (script.tag, script.get("base")) == (
        "{http://www.oxygenxml.com/ns/framework/extend}script",
        "TEI P5",
    )
    assert (
        script.find(".//{*}addCss").get("path").replace("${framework}", "tei-temporal")
        in archive.namelist()
    )

    (tmp_path / "Program Files").mkdir()
    program = shutil.copy(
        shutil.which("tei-temporal", path=Path(sys.executable).parent), tmp_path / "Program Files"
    )
    write(tmp_path / "bin/xdg-open", "#!/bin/sh\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    variables, said = {"teiTemporal": program, "cfd": edition, "cf": edition / "012.xml"}, {}
    for name in (action.get("id") for action in script.iter("{*}addAction")):
        action = etree.fromstring(
            archive.read(f"tei-temporal/tei-temporal_externalAuthorActions/{name}.xml")
        )
        assert action.get("id") == name
        assert action.find(".//{*}operation").get("id").endswith(".ExecuteCommandLineOperation")
        line = re.sub(
            r"\$\{ask\(.*'(diplomatic)'.*?\)\}",
            r"\1",
            action.findtext(".//{*}argument[@name='cmdLine']"),
        )
        line = re.sub(r"\$\{(\w+)\}", lambda variable: str(variables[variable[1]]), line)
        said[name.partition(".")[2]] = subprocess.run(
            shlex.split(line), check=True, capture_output=True, text=True
        ).stdout
    assert "at the diplomatic level" in said["analyse"]
    assert said["date"].startswith("012.xml: 1")
    assert said["annotate"].startswith("Annotated 1 file;")
    assert said["strip"].startswith("Stripped 1 file;")
    assert contents(EXAMPLE).items() <= contents(edition).items()


def test_the_annotation_can_be_shown(edition, example_results, browser):
    tt.annotate(example_results, edition)
    year = tt.load(example_results).documents[11].estimate.year
    assert f"editorial date: {year} (80 %" in str(
        etree.XSLT(etree.parse(ROOT / "examples/annotation.xsl"))(etree.parse(edition / "012.xml"))
    )
    shutil.copy(ROOT / "plugins/oxygen/tei-temporal/annotation.css", edition)
    replace_in(
        edition / "012.xml", "<TEI", '<?xml-stylesheet type="text/css" href="annotation.css"?><TEI'
    )
    page = browser.new_page()
    page.goto((edition / "012.xml").as_uri())
    shown = page.evaluate(
        "getComputedStyle(document.getElementsByTagName('tt:estimate')[0], '::before').content"
    )
    assert f"Machine estimate: {year}" in shown
