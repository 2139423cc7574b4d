"""What a notebook shows of results: a few lines, and the documents that need a look."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from tei_temporal.phrases import count, printable
from tei_temporal.results.flags import doubted_odds, flag_odds
from tei_temporal.results.intervals import interval_of

if TYPE_CHECKING:
    from tei_temporal.results import DocumentResult, Results

_MOST_ROWS = 20
_MOST_WARNINGS = 10
_HEADINGS = ("Document", "Title", "Editor's date", "Estimate", "80 % interval", "Flags")


def display(found: Results, heading: str) -> str:
    """HTML, in which an edition's words stay text."""
    documents = found.documents
    first = sorted(documents, key=lambda d: (d.has_date, not d.flags, -(doubted_odds(d) or 0)))
    first = first[:_MOST_ROWS]
    facts = (
        f"{sum(not d.has_date for d in documents):,} undated, "
        f"{sum(bool(d.flags) for d in documents):,} flagged, {len(found.skipped):,} skipped."
    )
    shown = f"The first {len(first)}, the undated and flagged before others; to_frame() has all."
    parts = [
        f"<p><strong>{_text(heading)}</strong>: {facts}</p>",
        _table(first),
        f"<p>{shown}</p>" * (len(first) < len(documents)),
        _warnings(found.warnings),
    ]
    # Notebooks would typeset what stands between two dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _table(documents: Sequence[DocumentResult]) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        own = (f'<{tag} style="text-align:left">{_text(cell)}</{tag}>' for cell in cells)
        return f"<tr>{''.join(own)}</tr>"

    body = "".join(row("td", _cells(document)) for document in documents)
    return f"<table><thead>{row('th', _HEADINGS)}</thead><tbody>{body}</tbody></table>"


def _cells(d: DocumentResult) -> list[str]:
    if d.estimate:
        estimate = [str(interval_of(d.estimate, d.open_end, level)) for level in (None, "80")]
    else:
        estimate = ["none", ""]
    dates = [str(d.date)] * bool(d.date) + [f"{d.accepted} (accepted)"] * bool(d.accepted)
    flags = [flag + flag_odds(flag, d.slip_odds) for flag in d.flags]
    return [d.id, d.title, "; ".join(dates), *estimate, ", ".join(flags)]


def _warnings(warnings: Sequence[str]) -> str:
    items = "".join(f"<li>{_text(warning)}</li>" for warning in warnings[:_MOST_WARNINGS])
    summary = f"<summary>{count(len(warnings), 'warning')}</summary>"
    return f"<details>{summary}<ul>{items}</ul></details>" * bool(warnings)


def _text(text: str) -> str:
    return escape(printable(text))
