"""What a notebook shows of results: a few lines, and the documents that need a look."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tei_temporal.results.flags import doubted_odds, flag_odds
from tei_temporal.results.intervals import interval_of
from tei_temporal.templates import render

if TYPE_CHECKING:
    from tei_temporal.results import DocumentResult, Results

_MOST_ROWS = 20
_HEADINGS = ("Document", "Title", "Editor's date", "Estimate", "80 % interval", "Flags")


def display(results: Results, heading: str) -> str:
    """HTML, in which an edition's words stay text."""
    documents = results.documents
    first = sorted(documents, key=lambda d: (d.has_date, not d.flags, -(doubted_odds(d) or 0)))
    first = first[:_MOST_ROWS]
    facts = (
        f"{sum(not d.has_date for d in documents):,} undated, "
        f"{sum(bool(d.flags) for d in documents):,} flagged, {len(results.skipped):,} skipped."
    )
    return render(
        "notebook.html",
        heading=heading,
        facts=facts,
        headings=_HEADINGS,
        rows=list(map(_cells, first)),
        total=len(documents),
        warnings=results.warnings,
    )


def _cells(d: DocumentResult) -> list[str]:
    if d.estimate:
        estimate = [str(interval_of(d.estimate, d.open_end, level)) for level in (None, "80")]
    else:
        estimate = ["none", ""]
    dates = [str(d.date)] * bool(d.date) + [f"{d.accepted} (accepted)"] * bool(d.accepted)
    flags = [flag + flag_odds(flag, d.slip_odds) for flag in d.flags]
    return [d.id, d.title, "; ".join(dates), *estimate, ", ".join(flags)]
