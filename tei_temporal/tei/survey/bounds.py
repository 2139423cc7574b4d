"""The proposal that a date with one bound means that very year."""

import re
from collections import Counter
from typing import Literal

from tei_temporal.corpus.date_text import UnreadableDate, read_date_text
from tei_temporal.phrases import count, excerpt
from tei_temporal.results.proposals import Choice, Proposal
from tei_temporal.tei.names import content
from tei_temporal.tei.survey.trial import Placed, Trial, varied

_OFTEN = 0.05  # of the documents
_FEWEST = 3  # for the want of exact years to mean anything
_BOUND = re.compile("(notBefore|notAfter|from|to)(-iso|-custom)?")
# For wordings that are no date to the grammar, such as "after the fire of 1301".
_OPEN_ENDED = re.compile(
    r"""[<>]|\b(after|before|since|until|later|earli|post|ante|termin|nach|vor|seit|ab|bis|früh
    |spät|après|apres|avant|depuis|dopo|prima|despu|antes|na|voor|efter|etter|før|före)""",
    re.VERBOSE | re.IGNORECASE,
)

Meaning = Literal["year", "bound", "unsaid"]


def propose_lone_bound(trial: Trial) -> Proposal | None:
    """By the words beside the bound, or else by whether a single year is ever given otherwise."""
    dates = [document.date for document in trial.documents if document.date]
    lone = [date for date in dates if date.span is None]
    if not lone or len(lone) < _OFTEN * len(dates):
        return None
    sample = varied([d for d in trial.documents if d.date and not d.has_date])
    worded = {p.document.id: _words(p) for p in trial.placed(sample[: trial.limits.documents])}
    meanings = Counter(meaning for _, meaning in worded.values())
    exact = sum(date.not_before == date.not_after for date in dates)
    upper = sum(date.not_before is None for date in lone)
    evidence = [f"{len(lone):,} of {count(len(dates), 'date')} have one bound only."]
    if meanings["year"]:
        decided = meanings["year"] >= max(20 * meanings["bound"], meanings["unsaid"])
        evidence.append(
            f"Of {len(worded):,} looked at, the words give that year alone in "
            f"{meanings['year']:,}, and leave the date open in {meanings['bound']:,}."
        )
    elif meanings["bound"] or (exact and upper):
        return None
    else:
        decided = not exact and not upper and len(lone) >= _FEWEST
        evidence.append(
            f"No words say what is meant. {len(lone) - upper:,} are lower bounds, and "
            f"{exact or 'none'} of the other dates name a single year."
        )
    after = {d.id: d.date for d in trial.tried({"lone_bound": "year"})}
    samples = [f"Tried: it dates {count(len(lone), 'more document')}."] + [
        f"{name}: {after[name]}" + (f", written as {excerpt(words)}" if words else "")
        for name, (words, _) in list(worded.items())[:3]
    ]
    return Proposal(
        topic="lone-bounds",
        summary="A date with one bound means that very year."
        if decided
        else "A date with one bound may mean that very year, but the evidence does not decide.",
        evidence=evidence,
        decided=decided,
        choices=[Choice({"lone_bound": "year"}, samples)],
    )


def _words(placed: Placed) -> tuple[str, Meaning]:
    """The text of the element that has the bound, and what it makes of it."""
    date, unit = placed.document.date, placed.unit
    assert date is not None
    year = date.as_year().not_before
    for root in (unit.header, unit.element):
        for element in () if root is None or date.in_catalogue else root.iter():
            if element.sourceline != date.line:
                continue
            for holder in element.iter():
                values = [v for k, v in holder.items() if _BOUND.fullmatch(k)]
                if len(values) == 1 and re.match(rf"-?0*{abs(year or 0)}\b", values[0]):
                    return content(holder), _meaning(content(holder), year)
    return "", "unsaid"


def _meaning(words: str, year: int | None) -> Meaning:
    try:
        years = read_date_text(words)
    except UnreadableDate:
        return "bound" if _OPEN_ENDED.search(words) else "unsaid"
    return "unsaid" if years is None else "year" if years == (year, year) else "bound"
