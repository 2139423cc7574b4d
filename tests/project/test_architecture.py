"""Imports run one way, as docs/architecture.md has it."""

import ast
from graphlib import TopologicalSorter

import pytest
from support import ROOT

import tei_temporal.backends
import tei_temporal.readers

COMMON = {"errors", "notices", "phrases", "saving", "settings", "version"}
MAY_IMPORT = {
    **{name: {"corpus"} for name in COMMON},
    "numeric": {"results"},
    "corpus": {"numeric"},
    "results": {"corpus"},
    "discovery": set(),
    "backends": {"discovery"},
    "readers": {"corpus", "discovery", "tei"},
    "tei": {"corpus", "results"},
    "config": {"corpus", "tei"},
    "compute": {"backends", "numeric"},
    "explore": {"compute", "corpus", "numeric", "results"},
    "dating": {"compute", "corpus", "explore", "numeric", "results"},
    "report": {"corpus", "results"},
    "commands": {
        *("compute", "config", "corpus", "dating", "explore", "numeric", "readers", "report"),
        *("results", "tei"),
    },
    "api": {"commands", "compute", "config", "corpus", "dating", "results"},
    "editor": {"commands", "compute", "config", "corpus", "report", "results", "tei"},
    "cli": {"api", "backends", "corpus", "editor", "readers", "report", "results"},
    "__init__": {"api", "corpus", "dating", "results"},
    "__main__": {"cli"},
}
PARTICULAR_BACKENDS = {"torch", "tei_temporal_trigram", "tei_temporal_lstm"}
FILES_AND_OUTPUT = {"lxml", "pathlib", "os", "io", "sys", "click", "matplotlib"}
BARRED_LIBRARIES = {
    "corpus": {"lxml"},
    "tei": {"numpy", "scipy", "sklearn"},
    "backends": {"lxml"},
    "readers": {"lxml", "numpy", "click"},
    "compute": {"lxml", "click"},
    "numeric": FILES_AND_OUTPUT,
    "dating": FILES_AND_OUTPUT,
    "explore": FILES_AND_OUTPUT,
    "results": {"lxml", "scipy", "sklearn"},
    "report": {"lxml", "scipy", "sklearn"},
    "commands": {"lxml", "click", "scipy", "sklearn"},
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
    assert {n[1] for n in names if n[0] == "tei_temporal"} <= {part, *COMMON, *MAY_IMPORT[part]}
    assert not {n[0] for n in names} & {*BARRED_LIBRARIES.get(part, ()), *PARTICULAR_BACKENDS}
    assert not [n for n in names if n[0] == "tei_temporal" and n[-1].startswith("_")]


def test_no_modules_import_each_other():
    graph = {
        module: {m for name in names for m in (name, name.rpartition(".")[0]) if m in MODULES}
        for module, names in MODULES.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # raises on a cycle
    assert order.index("tei_temporal.errors") < order.index("tei_temporal.api")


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
        for m in (tei_temporal.backends, tei_temporal.readers)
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
