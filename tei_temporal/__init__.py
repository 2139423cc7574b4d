"""Cluster and date TEI documents by the perplexity of character language models.

The names below and those of `tei_temporal.backends` are the public API; all else may change.
"""

from tei_temporal.api import analyse, annotate, check, date, evaluate, inspect, load, read, strip
from tei_temporal.corpus.documents import Edition
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import Changes, Dating, Evaluation, Finding, Results
from tei_temporal.results.inspection import Inspection
from tei_temporal.version import VERSION

__version__ = VERSION
__all__ = [
    "Changes",
    "Dating",
    "Edition",
    "Evaluation",
    "Finding",
    "Inspection",
    "Results",
    "TeiTemporalError",
    "analyse",
    "annotate",
    "check",
    "date",
    "evaluate",
    "inspect",
    "load",
    "read",
    "strip",
]
