"""Imports run one way, as docs/architecture.md has it."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

import pytest
from support import ROOT

import tei_temporal.backends
import tei_temporal.readers
import tei_temporal.recipes

COMMON = {"errors", "notices", "phrases", "saving", "settings", "templates", "version"}
MAY_IMPORT = {
    part: set(below.split())
    for part, below in {
        **dict.fromkeys(COMMON, "corpus"),
        "numeric": "results",
        "corpus": "numeric",
        "tables": "corpus",
        "results": "corpus",
        "chronology": "corpus numeric results",
        "plugins": "",
        "backends": "plugins",
        "tei": "corpus tables",
        "readers": "corpus plugins tables tei",
        "config": "corpus tei",
        "compute": "backends numeric",
        "recipes": "compute plugins",
        "editions": "chronology compute config corpus readers tables tei",
        "survey": "config corpus editions results tables tei",
        "headers": "config corpus editions results tables tei",
        "clusters": "corpus numeric results",
        "evidence": "corpus numeric results",
        "dating": "chronology clusters compute corpus numeric results",
        "upgrade": "chronology compute corpus dating numeric results",
        "stored": "compute dating results upgrade",
        "dater": "chronology compute corpus dating numeric recipes results stored",
        "output": "corpus evidence results",
        "analysis": """chronology clusters compute config corpus dater dating editions evidence
            headers numeric output readers recipes results stored survey tables tei""",
        "review": """analysis chronology compute config corpus editions headers output readers
            results tables tei""",
        "commands": """analysis chronology compute config corpus dater dating editions evidence
            headers output recipes results review stored survey tables tei""",
        "editor": "analysis compute config corpus headers output results review tei",
        "cli": "analysis backends corpus editions editor output readers recipes results",
        "__init__": "commands corpus dater results",
        "__main__": "cli",
    }.items()
}
PARTICULAR_BACKENDS = {"torch", "tei_temporal_trigram", "tei_temporal_lstm"}
FILES_AND_OUTPUT = {"lxml", "pathlib", "os", "io", "sys", "click", "matplotlib"}
BARRED_LIBRARIES = {
    **{part: {"lxml"} for part in ("corpus", "tables")},
    **{part: {"numpy", "scipy", "sklearn"} for part in ("tei", "survey", "headers")},
    "chronology": {"lxml", "sklearn"},
    "backends": {"lxml"},
    "readers": {"lxml", "numpy", "click"},
    "compute": {"lxml", "click"},
    "numeric": FILES_AND_OUTPUT,
    "dating": FILES_AND_OUTPUT,
    "clusters": FILES_AND_OUTPUT,
    "evidence": FILES_AND_OUTPUT,
    "dater": FILES_AND_OUTPUT,
    "results": {"lxml", "scipy", "sklearn"},
    "output": {"lxml", "scipy", "sklearn"},
    **{
        part: {"lxml", "click", "scipy", "sklearn"}
        for part in ("editions", "analysis", "review", "commands")
    },
    "editor": {"lxml", "numpy"},
    "cli": {"lxml", "numpy"},
}


def imports(path):
    """Dotted names, whether at the top or inside a function."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (name.name for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{name.name}" for name in node.names)


MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): set(imports(path))
    for path in (ROOT / "tei_temporal").rglob("*.py")
}


@pytest.mark.parametrize("part", sorted({name.split(".")[1] for name in MODULES}))
def test_each_part_imports_only_what_lies_below_it(part):
    names = [n.split(".") for m in MODULES if m.split(".")[1] == part for n in MODULES[m]]
    ours = {n[1] for n in names if n[0] == "tei_temporal" and n[1:]}
    assert ours <= {part, *COMMON, *MAY_IMPORT[part]}
    assert not {n[0] for n in names} & {*BARRED_LIBRARIES.get(part, ()), *PARTICULAR_BACKENDS}
    assert not [n for n in names if n[0] == "tei_temporal" and n[-1].startswith("_")]


def test_no_modules_import_each_other():
    graph = {
        module: {m for name in names for m in (name, name.rpartition(".")[0]) if m in MODULES}
        for module, names in MODULES.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # raises on a cycle
    assert order.index("tei_temporal.errors") < order.index("tei_temporal.commands.analyse")


def test_plugins_use_only_public_names():
    used = {
        name
        for path in ROOT.glob("plugins/*/**/*.py")
        if "node_modules" not in path.parts
        for name in imports(path)
        if name.startswith("tei_temporal.")
    }
    public = {
        f"{m.__name__}.{name}"
        for m in (tei_temporal.backends, tei_temporal.readers, tei_temporal.recipes)
        for name in m.__all__
    }
    assert "tei_temporal.backends.Backend" in used
    assert used <= public


def test_every_public_name_has_a_docstring():
    def undocumented(body):
        for node in body:
            if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
                if not node.name.startswith("_") and not ast.get_docstring(node):
                    yield node.name
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    yield from undocumented(node.body)

    assert [
        f"{path.relative_to(ROOT)}: {name}"
        for path in (ROOT / "tei_temporal").rglob("*.py")
        for name in undocumented(ast.parse(path.read_bytes()).body)
    ] == []


def test_no_class_name_means_two_things_and_no_variable_has_a_vague_name():
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "tei_temporal").rglob("*.py")]
    classes = Counter(
        node.name.lstrip("_")
        for tree in trees
        for node in tree.body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, times in classes.items() if times > 1] == []
    functions = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)]
    names = {n.id for f in functions for n in ast.walk(f) if isinstance(n, ast.Name)}
    assert names & {"own", "found", "told"} == set()
