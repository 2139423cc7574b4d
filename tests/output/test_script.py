"""The format, lint and types of the report's script. `npm run format` mends the format."""

import re
import shutil

import pytest
from lxml import html
from support import ROOT, npm, replace_in, write

ASSETS = "tei_temporal/output/assets"


@pytest.fixture
def assets(tools):
    """A copy beside the tools, free to be changed."""
    yield shutil.copytree(ROOT / ASSETS, tools / ASSETS)
    shutil.rmtree(tools / ASSETS)


@pytest.fixture
def real_data(assets, example_results):
    """Has the type checker hold a report's data against `PageData`, which may omit fields."""
    data = html.parse(example_results / "report.html").getroot().get_element_by_id("data").text
    write(
        assets / "real.ts",
        'import type { PageData } from "./results.d.ts";\n'
        "type Writable<T> = { -readonly [Key in keyof T]: Writable<T[Key]> };\n"
        f"const literal = {data} as const;\n"
        "declare const real: Writable<typeof literal>;\n"
        "export const data: PageData = real;\n",
    )


@pytest.mark.usefixtures("assets")
@pytest.mark.parametrize("check", ["format", "lint", "types"])
def test_the_script_passes(tools, check):
    done = npm(tools, "run", f"check:{check}")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("check", "old", "new", "complaint"),
    [
        ("format", "return ", "return   ", "Formatter would have printed"),
        ("lint", " === ", " == ", "noDoubleEquals"),
        ("lint", "paragraph, ", "", "noUndeclaredVariables"),
        ("types", r"cluster\.summary", "cluster.sumary", "'sumary' does not exist"),
        ("types", r"cluster\.stability !== null && ", "", "'null' is not assignable"),
        ("types", r"@param \{Share\} share", "", "implicitly has an 'any' type"),
    ],
)
def test_a_fault_fails_its_check(tools, assets, check, old, new, complaint):
    replace_in(assets / "cluster.js", old, new)
    done = npm(tools, "run", f"check:{check}")
    assert done.returncode != 0
    assert complaint in done.stdout


@pytest.mark.usefixtures("real_data")
def test_the_types_fit_real_data(tools):
    done = npm(tools, "run", "check:types")
    assert done.returncode == 0, done.stdout


@pytest.mark.usefixtures("real_data")
@pytest.mark.parametrize("interface", ["PageData", "Remarks"])
def test_a_field_that_the_data_lacks_is_noticed(tools, assets, interface):
    replace_in(assets / "results.d.ts", rf"interface {interface} .*", r"\g<0> invented: number;")
    done = npm(tools, "run", "check:types")
    assert done.returncode != 0
    assert "Property 'invented' is missing" in done.stdout


def test_lines_are_short_and_no_check_is_switched_off():
    """The formatter leaves long strings and comments alone, and the linter does not read JSDoc."""
    evasion = re.compile(r"@ts-|biome-ignore|@\w+ \{.*\bany\b.*\}|@\w+ \{[*?]\}")
    assert not [
        f"{path.name}:{number}"
        for path in (ROOT / ASSETS).glob("*.[jt]s")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > 100 or evasion.search(line)
    ]
