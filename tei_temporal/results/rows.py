"""A row of plain values for each document, and the same as a pandas table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.facts import Ends
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results.intervals import LEVELS, bounded_interval, interval_of

if TYPE_CHECKING:
    import pandas

    from tei_temporal.results import DocumentResult

Cell = str | int | float | bool | None
YEARS = (
    *("not_before", "not_after", "estimate"),
    *(f"{end}_{level}" for level in LEVELS for end in ("lower", "upper")),
    *("bounded_estimate", "bounded_lower_80", "bounded_upper_80"),
    *("accepted_from", "accepted_to", "stated_year", "likeliest_year"),
)
CHANCES = ("chance_earlier", "chance_later", "slip_odds")
NONE = "none of these"
_FOOTNOTE = "footnote"  # a column that the exported tables add


def rows(documents: Sequence[DocumentResult]) -> list[dict[str, Cell]]:
    """All have the same keys. Those that documents.csv has too mean the same there."""
    names = sorted({name for document in documents for name in document.metadata})
    fields = dict.fromkeys(field for document in documents for field in document.attributions)
    return [
        fixed
        | {
            f"metadata_{name}" if name in fixed or name == _FOOTNOTE else name: d.metadata.get(name)
            for name in names
        }
        for d in documents
        for fixed in [cells(d) | suggested_cells(d, fields)]
    ]


def cells(d: DocumentResult) -> dict[str, Cell]:
    """The fixed columns. A new one appears in the data frame, the workbook and documents.csv."""
    estimate, beyond = d.estimate, d.estimate.beyond if d.estimate else None
    row: dict[str, Cell] = {"id": d.id, "title": d.title, "shelf_mark": d.shelf_mark}
    row["not_before"], row["not_after"] = _ends(d.date)
    row["bounded_estimate"] = d.bounded.year if d.bounded else None
    ends = bounded_interval(d.bounded, d.date, None, "80").ends if d.bounded else _ends(None)
    row["bounded_lower_80"], row["bounded_upper_80"] = ends
    likeliest = d.bounded.likeliest if d.bounded else []
    row["likeliest_year"] = likeliest[0].year if likeliest else None
    row["likeliest_probability"] = likeliest[0].probability if likeliest else None
    row["estimate"] = estimate.year if estimate else None
    for level in LEVELS:
        ends = interval_of(estimate, None, level).ends if estimate else _ends(None)
        row[f"lower_{level}"], row[f"upper_{level}"] = ends
    row["accepted_from"], row["accepted_to"] = _ends(d.accepted)
    return row | {
        "open_end": d.open_end.side if d.open_end else None,
        "flags": " ".join(d.flags),
        "twin": d.twin,
        "language": d.language,
        "length": d.length,
        "copy": d.copy,
        "cluster": d.cluster or None,
        "chance_earlier": round(beyond.earlier, 4) if beyond else None,
        "chance_later": round(beyond.later, 4) if beyond else None,
        "slip_odds": None if d.slip_odds is None else float(f"{d.slip_odds:.4g}"),
        "stated_year": d.stated[0].year if d.stated else None,
        "stated_probability": d.stated[0].probability if d.stated else None,
        "stated_passage": d.stated[0].passage if d.stated else None,
        "facts": " | ".join(fact.text for fact in d.bounded.facts) if d.bounded else "",
        "conflicts": " ".join(d.conflicts),
    }


def _suggestion_headings(field: str) -> list[str]:
    """None can be taken for the editor's own value."""
    return [f"suggested_{field}{end}" for end in ("", "_probability", "_others")]


def _suggestion_cells(d: DocumentResult, field: str) -> list[Cell]:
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
    types = dict.fromkeys([*YEARS, "cluster"], "Int64") | dict.fromkeys(
        [*CHANCES, "stated_probability", "likeliest_probability"], "float64"
    )
    return pandas.DataFrame(rows(documents)).astype(types)


def _ends(date: DateRange | None) -> Ends:
    return (date.not_before, date.not_after) if date else (None, None)


def suggested_cells(d: DocumentResult, fields: Iterable[str]) -> dict[str, Cell]:
    """For each field, its likeliest value with its probability, and the next two."""
    return {
        heading: cell
        for field in fields
        for heading, cell in zip(
            _suggestion_headings(field), _suggestion_cells(d, field), strict=True
        )
    }
