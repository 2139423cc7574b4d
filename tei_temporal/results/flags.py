"""The editor's dates that are doubted, and the odds that each is a slip."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tei_temporal.phrases import slip_phrase

if TYPE_CHECKING:
    from tei_temporal.results import DocumentResult

DATE_FLAGS = frozenset({"improbable-date", "bound-conflict"})
SLIPS = 0.03  # the share of dates that are taken to be slips before any text is read
SLIP_PRIOR = f"{100 * SLIPS:.0f} dates in 100 are slips"


def doubted_odds(document: DocumentResult) -> float | None:
    """Its `slip_odds`, if its date is doubted."""
    return document.slip_odds if DATE_FLAGS.intersection(document.flags) else None


def doubted(documents: Iterable[DocumentResult]) -> list[DocumentResult]:
    """Those whose dates are, the highest odds first."""
    flagged = (d for d in documents if DATE_FLAGS.intersection(d.flags))
    return sorted(flagged, key=lambda d: -(d.slip_odds or 0))


def flag_odds(flag: str, odds: float | None) -> str:
    """What follows the flag: ' (odds of 12 to 1 that it is a slip)', or ''."""
    return f" ({slip_phrase(odds)})" if odds and flag in DATE_FLAGS else ""
