"""Cluster and date TEI documents by the perplexity of character language models.

The names below and those of `tei_temporal.backends`, `.readers` and `.recipes` are the public API;
all else may change. Besides its own arguments, a function takes any setting as a keyword.
"""

import importlib
from typing import TYPE_CHECKING, Any

from tei_temporal.corpus.documents import Edition
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import (
    Changes,
    Evaluation,
    Finding,
    KnownCollection,
    Results,
    TableSummary,
    TextEstimate,
    Training,
)
from tei_temporal.results.evidence import Explanation, LookUp
from tei_temporal.results.inspection import Inspection, Survey
from tei_temporal.version import VERSION

if TYPE_CHECKING:
    from tei_temporal.commands.accept import accept
    from tei_temporal.commands.analyse import analyse
    from tei_temporal.commands.annotate import annotate, strip
    from tei_temporal.commands.check import check
    from tei_temporal.commands.date import date
    from tei_temporal.commands.date_all import date_all
    from tei_temporal.commands.evaluate import evaluate
    from tei_temporal.commands.explain import explain
    from tei_temporal.commands.export import export, footnotes
    from tei_temporal.commands.fetch import collections, fetch
    from tei_temporal.commands.init import init
    from tei_temporal.commands.inspect import inspect
    from tei_temporal.commands.look_up import look_up
    from tei_temporal.commands.read import load, read
    from tei_temporal.commands.train import train
    from tei_temporal.dater import Dater

__version__ = VERSION
__all__ = [
    "Changes",
    "Dater",
    "Edition",
    "Evaluation",
    "Explanation",
    "Finding",
    "Inspection",
    "KnownCollection",
    "LookUp",
    "Results",
    "Survey",
    "TableSummary",
    "TeiTemporalError",
    "TextEstimate",
    "Training",
    "accept",
    "analyse",
    "annotate",
    "check",
    "collections",
    "date",
    "date_all",
    "evaluate",
    "explain",
    "export",
    "fetch",
    "footnotes",
    "init",
    "inspect",
    "load",
    "look_up",
    "read",
    "strip",
    "train",
]

# Each of the others has a module of its own name in `commands`.
_MODULES = {
    "Dater": "dater",
    "collections": "commands.fetch",
    "footnotes": "commands.export",
    "load": "commands.read",
    "strip": "commands.annotate",
}


def __getattr__(name: str) -> Any:
    # SciPy and scikit-learn take a second to import, which `--help` and `check` must not wait for.
    if name not in __all__:
        raise AttributeError(f"module 'tei_temporal' has no attribute {name!r}")
    module = _MODULES.get(name, f"commands.{name}")
    return getattr(importlib.import_module(f"{__name__}.{module}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
