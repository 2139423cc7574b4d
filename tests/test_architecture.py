"""Imports run one way, as docs/architecture.md has it."""

import ast
from graphlib import TopologicalSorter

import pytest
from support import ROOT

import tei_temporal.backends

DATA = {"documents", "errors", "inspection", "phrases", "results", "settings", "version"}
PARTS = {"tei", "backends", "analysis", "report"}
BELOW_THE_API = {*PARTS, "config", "folder", "pipeline"}
MAY_IMPORT = {
    **dict.fromkeys(DATA | PARTS, frozenset()),
    "config": {"tei"},
    "folder": {"tei"},
    "pipeline": BELOW_THE_API,
    "api": BELOW_THE_API,
    "editor": BELOW_THE_API,
    "cli": {"api", "backends", "editor", "report"},
    "__init__": {"api"},
    "__main__": {"cli"},
}
BARRED_LIBRARIES = {
    "tei": {"numpy", "scipy", "sklearn"},
    "analysis": {"lxml", "pathlib", "os", "io", "sys", "click", "matplotlib"},
    "backends": {"lxml", "torch", "tei_temporal_trigram", "tei_temporal_lstm"},
    "report": {"lxml", "scipy", "sklearn"},
    "pipeline": {"lxml", "click", "torch", "tei_temporal_trigram", "tei_temporal_lstm"},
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
    assert {n[1] for n in names if n[0] == "tei_temporal"} <= {part, *DATA, *MAY_IMPORT[part]}
    assert not {n[0] for n in names} & BARRED_LIBRARIES.get(part, set())
    assert not [n for n in names if n[0] == "tei_temporal" and n[-1].startswith("_")]


def test_no_modules_import_each_other():
    graph = {
        module: {m for name in names for m in (name, name.rpartition(".")[0]) if m in MODULES}
        for module, names in MODULES.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # raises on a cycle
    assert order.index("tei_temporal.errors") < order.index("tei_temporal.api")


def test_backends_use_only_public_names():
    used = {
        name
        for path in ROOT.glob("plugins/*/**/*.py")
        if "node_modules" not in path.parts
        for name in imports(path)
        if name.startswith("tei_temporal.")
    }
    public = {f"tei_temporal.backends.{name}" for name in tei_temporal.backends.__all__}
    assert "tei_temporal.backends.Backend" in used
    assert used <= public
