"""The flags of an estimate with their meanings, and the odds that a doubted date is a slip."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from tei_temporal.phrases import slip_phrase

if TYPE_CHECKING:
    from tei_temporal.results import DocumentResult

Flag = Literal[
    "date-against-clause",
    "wording-against-clause",
    "improbable-date",
    "bound-conflict",
    "facts-conflict",
    "unfamiliar-language",
    "unfamiliar-style",
    "unfamiliar-signs",
    "beyond-dated-years",
    "mixed-periods",
]


class FlagMeaning(NamedTuple):
    """What a flag doubts, and its words. A footnote has the `clause` alone."""

    # The last two void the measured error.
    doubts: Literal["clause", "date", "facts", "likeness", "years"]
    clause: str
    consequence: str

    def __str__(self) -> str:
        return f"{self.clause[0].upper()}{self.clause[1:]}{self.consequence}."


FLAGS: dict[Flag, FlagMeaning] = {
    "date-against-clause": FlagMeaning(
        "clause",
        "the editor's date is not the year that the text states",
        ": most likely a slip, unless the scribe erred or the clause is another document's",
    ),
    "wording-against-clause": FlagMeaning(
        "clause",
        "the wording is not of the year that the text states",
        ": a copy, a confirmation, an insert or a forgery",
    ),
    "improbable-date": FlagMeaning(
        "date",
        "the editor's date is improbable for this text",
        ": a copy, a forgery, a slip, or a scribe out of step with the time",
    ),
    "bound-conflict": FlagMeaning(
        "date", "the text speaks against the editor's bound", ", which is likely to be wrong"
    ),
    "facts-conflict": FlagMeaning(
        "facts", "what is known of its date does not fit together", ", so some of it is wrong"
    ),
    "unfamiliar-language": FlagMeaning(
        "likeness",
        "too few dated documents are in this language",
        " for the estimate to be trusted",
    ),
    "unfamiliar-style": FlagMeaning(
        "likeness", "the text is unlike every dated one", ", so the estimate is not to be trusted"
    ),
    "unfamiliar-signs": FlagMeaning(
        "likeness",
        "the text uses its signs otherwise than the dated ones do",
        ", so it may be transcribed by other conventions",
    ),
    "beyond-dated-years": FlagMeaning(
        "years",
        "the text may be from beyond the years of the dated ones",
        ", and nothing shows how far",
    ),
    "mixed-periods": FlagMeaning(
        "years", "parts of the text seem to be from different periods", ", so no one year fits it"
    ),
}
FLAG_MEANINGS = {flag: str(meaning) for flag, meaning in FLAGS.items()}
DATE_FLAGS = frozenset(flag for flag in FLAGS if FLAGS[flag].doubts == "date")
DOUBTFUL = DATE_FLAGS | {"date-against-clause"}
MOST_UNLIKE = 0.25  # of some new documents, if the error of the dated texts is to be quoted
UNLIKE = frozenset(flag for flag in FLAGS if FLAGS[flag].doubts in ("likeness", "years"))
UNFAMILIAR = frozenset(flag for flag in FLAGS if FLAGS[flag].doubts == "likeness")
SLIPS = 0.03  # the share of dates that are taken to be slips before any text is read
SLIP_PRIOR = f"The odds suppose that {100 * SLIPS:.0f} dates in 100 are slips."


def doubted_odds(document: DocumentResult) -> float | None:
    """Its `slip_odds`, if its date is doubted."""
    return document.slip_odds if DATE_FLAGS.intersection(document.flags) else None


def doubted(documents: Iterable[DocumentResult]) -> list[DocumentResult]:
    """Those whose dates are, first those against their clauses, and then the highest odds."""
    flagged = (d for d in documents if DOUBTFUL.intersection(d.flags))
    return sorted(
        flagged, key=lambda d: ("date-against-clause" not in d.flags, -(d.slip_odds or 0))
    )


def flag_odds(flag: str, odds: float | None) -> str:
    """What follows the flag: ' (odds of 12 to 1 that it is a slip)', or ''."""
    return f" ({slip_phrase(odds)})" if odds and flag in DATE_FLAGS else ""
