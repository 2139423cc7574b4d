"""Cluster and date TEI documents by the perplexity of character language models.

The names below and those of `tei_temporal.backends` and `tei_temporal.readers` are the public API;
all else may change.
"""

from typing import TYPE_CHECKING, Any

from tei_temporal.api import (
    accept,
    analyse,
    annotate,
    check,
    date,
    evaluate,
    explain,
    export,
    footnotes,
    init,
    inspect,
    load,
    look_up,
    read,
    strip,
    train,
)
from tei_temporal.corpus.documents import Edition
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import (
    Changes,
    Dating,
    Evaluation,
    Finding,
    Results,
    TextEstimate,
    Training,
)
from tei_temporal.results.evidence import Explanation, LookUp
from tei_temporal.results.inspection import Inspection, Survey
from tei_temporal.version import VERSION

if TYPE_CHECKING:
    from tei_temporal.dater import Dater

__version__ = VERSION
__all__ = [
    "Changes",
    "Dater",
    "Dating",
    "Edition",
    "Evaluation",
    "Explanation",
    "Finding",
    "Inspection",
    "LookUp",
    "Results",
    "Survey",
    "TeiTemporalError",
    "TextEstimate",
    "Training",
    "accept",
    "analyse",
    "annotate",
    "check",
    "date",
    "evaluate",
    "explain",
    "export",
    "footnotes",
    "init",
    "inspect",
    "load",
    "look_up",
    "read",
    "strip",
    "train",
]


def __getattr__(name: str) -> Any:
    # scikit-learn takes a second to import, which `--help` must not wait for.
    if name == "Dater":
        from tei_temporal.dater import Dater

        return Dater
    raise AttributeError(f"module 'tei_temporal' has no attribute {name!r}")
