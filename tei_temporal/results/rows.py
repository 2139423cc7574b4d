"""A row of plain values for each document, and the same as a pandas table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tei_temporal.errors import TeiTemporalError
from tei_temporal.results.intervals import LEVELS, Ends, bounded_interval, interval_of

if TYPE_CHECKING:
    import pandas

    from tei_temporal.results import DocumentResult

Value = str | int | float | bool | None
YEARS = (
    *("not_before", "not_after", "estimate"),
    *(f"{end}_{level}" for level in LEVELS for end in ("lower", "upper")),
    *("bounded_estimate", "bounded_lower_80", "bounded_upper_80"),
    *("accepted_from", "accepted_to"),
)
CHANCES = ("chance_earlier", "chance_later", "slip_odds")
NONE = "none of these"
_FOOTNOTE = "footnote"  # a column that the exported tables add


def rows(documents: Sequence[DocumentResult]) -> list[dict[str, Value]]:
    """All have the same keys. Those that documents.csv has too mean the same there."""
    names = sorted({name for document in documents for name in document.metadata})
    fields = dict.fromkeys(field for document in documents for field in document.attributions)
    return [
        own
        | {
            f"metadata_{name}" if name in own or name == _FOOTNOTE else name: d.metadata.get(name)
            for name in names
        }
        for d in documents
        for own in [_row(d) | _suggestions(d, fields)]
    ]


def interval_cells(d: DocumentResult) -> list[int | None]:
    """The ends at each level. Older results, which have no `beyond`, give both."""
    if d.estimate is None:
        return [None for _ in 2 * LEVELS]
    return [end for level in LEVELS for end in interval_of(d.estimate, None, level).ends]


def chance_cells(d: DocumentResult) -> list[float | None]:
    """Those of `CHANCES`."""
    beyond = d.estimate.beyond if d.estimate else None
    sides = (round(beyond.earlier, 4), round(beyond.later, 4)) if beyond else (None, None)
    return [*sides, None if d.slip_odds is None else float(f"{d.slip_odds:.4g}")]


def suggestion_headings(field: str) -> list[str]:
    """None can be taken for the editor's own value."""
    return [f"suggested_{field}{end}" for end in ("", "_probability", "_others")]


def suggestion_cells(d: DocumentResult, field: str) -> list[Value]:
    """The likeliest value, its probability, and the next two."""
    if not (ranked := d.attributions.get(field)):
        return [None] * 3
    others = " | ".join(f"{c.value or NONE} ({c.probability:.2f})" for c in ranked[1:3])
    return [ranked[0].value or NONE, ranked[0].probability, others]


def frame(documents: Sequence[DocumentResult]) -> pandas.DataFrame:
    """Years stay whole numbers, though some are missing."""
    try:
        import pandas
    except ImportError:
        raise TeiTemporalError(
            "to_frame needs pandas, the extra [pandas]. Install it: python -m pip install pandas"
        ) from None
    types = dict.fromkeys([*YEARS, "cluster"], "Int64") | dict.fromkeys(CHANCES, "float64")
    return pandas.DataFrame(rows(documents)).astype(types)


def _suggestions(d: DocumentResult, fields: Iterable[str]) -> dict[str, Value]:
    return {
        heading: cell
        for field in fields
        for heading, cell in zip(
            suggestion_headings(field), suggestion_cells(d, field), strict=True
        )
    }


def _row(d: DocumentResult) -> dict[str, Value]:
    none: Ends = (None, None)
    years = [
        *((d.date.not_before, d.date.not_after) if d.date else none),
        d.estimate.year if d.estimate else None,
        *interval_cells(d),
        d.bounded.year if d.bounded else None,
        *(bounded_interval(d.bounded, d.date, None, "80").ends if d.bounded else none),
        *((d.accepted.not_before, d.accepted.not_after) if d.accepted else none),
    ]
    return {
        "id": d.id,
        "title": d.title,
        "shelf_mark": d.shelf_mark,
        **dict(zip(YEARS, years, strict=True)),
        "open_end": d.open_end.side if d.open_end else None,
        "flags": " ".join(d.flags),
        "twin": d.twin,
        "language": d.language,
        "length": d.length,
        "copy": d.copy,
        "cluster": d.cluster or None,
        **dict(zip(CHANCES, chance_cells(d), strict=True)),
    }
