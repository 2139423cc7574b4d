"""The add-on's structure and its very command lines, and showing the annotation."""

import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import click
import elementpath
import pytest
import xmlschema
from lxml import etree
from support import ROOT, contents, replace_in, run, shared, write

import tei_temporal as tt

ACTIONS = "tei-temporal_externalAuthorActions"


def built(folder, *flags):
    """The framework's script, and each of its actions by name."""
    subprocess.run([sys.executable, ROOT / "plugins/oxygen/build.py", folder, *flags], check=True)
    framework = folder / "frameworks/tei-temporal"
    script = etree.parse(framework / "tei-temporal.exf")
    names = [action.get("id") for action in script.iter("{*}addAction")]
    return script, {name: etree.parse(framework / ACTIONS / f"{name}.xml") for name in names}


def schema(name):
    return xmlschema.XMLSchema11(shared(f"schemas/oxygen/{name}.xsd"), allow="local")


@pytest.mark.parametrize("flags", [(), ("--base", 'Deeds & "Writs"')])
def test_it_is_valid_by_oxygens_schemas(tmp_path, flags):
    script, actions = built(tmp_path, *flags)
    schema("frameworkExtensionScript").validate(script)
    rules = etree.parse(shared("schemas/oxygen/frameworkExtensionScript.sch"))
    prefixes = {namespace.get("prefix"): namespace.get("uri") for namespace in rules.iter("{*}ns")}
    for demand in rules.iterfind(".//{*}assert"):
        broken = f"//{demand.getparent().get('context')}[not({demand.get('test')})]"
        assert demand.get("role") == "warning" or not elementpath.select(script, broken, prefixes)
    of_actions = schema("authorAction")
    for name, action in actions.items():
        of_actions.validate(action)
        assert action.getroot().get("id") == name
        given = {argument.get("name"): argument.text for argument in action.iter("{*}argument")}
        assert set(given) == {"name", "workingDirectory", "cmdLine", "showConsole", "wait"}
        assert {given["showConsole"], given["wait"]} <= {"true", "false"}
    archive = zipfile.ZipFile(
        tmp_path / etree.parse(tmp_path / "addon.xml").find(".//{*}location").get("href")
    )
    style = script.find(".//{*}addCss").get("path").replace("${framework}", "tei-temporal")
    assert {style, *contents(tmp_path / "frameworks")} <= set(archive.namelist())


def test_it_outranks_only_the_framework_that_it_extends(tmp_path):
    script, _ = built(tmp_path)
    assert (script.getroot().get("base"), script.findtext("{*}priority")) == ("TEI P5", "Low")
    order = ["EpiDoc", "TEI JTEI", "TEI ODD", script.findtext("{*}name"), "TEI P5"]
    assert order == sorted(order) == sorted(order, key=str.lower)
    script, _ = built(tmp_path, "--base", "EpiDoc")
    assert (script.getroot().get("base"), script.findtext("{*}priority")) == ("EpiDoc", "Highest")


def arguments_of(action, file, *answers):
    """As Oxygen fills them in. A question without an answer takes its default."""
    variables, answers = {"teiTemporal": "a b/program", "cfd": file.parent, "cf": file}, [*answers]
    line = action.findtext(".//{*}argument[@name='cmdLine']")
    question = r"\$\{ask\('[^']+', \w+, \((?:'\w+':'[^']+';?)+\), '(\w+)'\)\}"
    line = re.sub(question, lambda asked: answers.pop(0) if answers else asked[1], line)
    line = re.sub(r"\$\{(\w+)\}", lambda name: str(variables[name[1]]).replace("\\", "/"), line)
    program, *arguments = shlex.split(line)
    assert program == variables["teiTemporal"]
    return arguments


def test_it_borrows_a_model_checks_by_it_and_corrects_a_year(
    tmp_path, edition, example_results, monkeypatch
):
    actions, file = built(tmp_path)[1], edition / "001.xml"
    borrow, check, correct = (actions[f"tei-temporal.{n}"] for n in ("borrow", "check", "correct"))
    offered = re.findall(r"'(\w+)':'\1'", etree.tostring(borrow, encoding=str))
    assert offered == [collection.name for collection in tt.collections()]
    said = run(*arguments_of(borrow, file), status=1).stderr
    assert re.search("Nothing was downloaded.*licence.*MB from https", said)

    for other in sorted(edition.glob("*.xml"))[2:]:
        other.unlink()
    monkeypatch.setattr(click, "launch", (opened := []).append)
    run(*arguments_of(borrow, file, example_results.as_posix()))
    assert opened == [str(edition / "tei-temporal-results" / "report.html")]
    year = tt.read(file).documents[0].span[0]
    replace_in(file, r"(?=</p>\s*</body>)", f" Datum anno domini {year}.")
    sound = file.read_bytes()
    replace_in(file, f'when="{year}', f'when="{year - 100}')
    assert f"states the year {year}" in run(*arguments_of(check, file)).stdout
    spoilt = file.read_bytes()
    assert f"from {year - 100} to {year}" in run(*arguments_of(correct, file)).stdout
    assert file.read_bytes() == spoilt
    assert "Changed the date" in run(*arguments_of(correct, file, "yes")).stdout
    assert file.read_bytes() == sound


def test_its_command_lines_find_the_edition_from_a_subfolder(tmp_path, edition, monkeypatch):
    file = edition / "box 2" / "012.xml"
    file.parent.mkdir()
    (edition / "012.xml").rename(file)
    write(edition / "tei-temporal.toml", 'level = "diplomatic"')
    before, opened, said = contents(edition), [], {}
    monkeypatch.setattr(click, "launch", opened.append)
    for name, action in built(tmp_path)[1].items():
        if name != "tei-temporal.borrow":
            said[name.partition(".")[2]] = run(*arguments_of(action, file)).stdout
    assert "At the diplomatic level: 72 documents" in said["inspect"]
    assert "Read 72 documents at the diplomatic level" in said["analyse"]
    assert opened[1:] == [str(edition / "tei-temporal-results" / "report.html")]
    assert "box 2/012.xml" in Path(opened[0]).read_text("utf-8")
    assert "Formulas shared with dated texts" in said["explain"]
    assert said["correct"].startswith("No date here contradicts")
    assert re.match(r"\S*box 2/012.xml: 1\d{3}", said["date"])
    assert said["annotate"].startswith("Annotated 1 file;")
    assert said["strip"].startswith("Stripped 1 file;")
    assert before.items() <= contents(edition).items()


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
