"""Proposals for where the date is, and for what a lone bound means."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from tei_temporal.corpus.dates.text import LONGEST_HEADING, UnreadableDate, read_date_text
from tei_temporal.corpus.documents import DateRange, Document
from tei_temporal.phrases import count, excerpt, year_label
from tei_temporal.results.inspection import Choice, Proposal
from tei_temporal.survey.places import (
    LONGEST_DATE,
    DatePlace,
    candidates,
    covering,
    first_of,
    places_in,
)
from tei_temporal.survey.trial import Placed, Trial, varied
from tei_temporal.tei.dates import find_date
from tei_temporal.tei.names import ROOTS, content, name_of
from tei_temporal.tei.structure import Unit

_MOST_CHOICES = 3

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


def propose_date(trial: Trial) -> Proposal | None:
    """Where documents that have no date of their own keep one."""
    sample = trial.sample if _may_lack_dates(trial.documents) else []
    if not (lacking := _lacking(sample)):
        return None
    least = max(min(2, len(sample)), 0.1 * len(lacking))
    places = [p for p in places_in(sample) if len(lacking & p.dates.keys()) >= least]
    places = [place for place in places if _agrees(place, sample, lacking)]
    places.sort(key=lambda p: (bool(p.doubt), p.standing, -len(p.dates), len(p.xpath)))
    sure = covering([place for place in places if not place.doubt], lacking)
    rivals = [place for place in places if sure and _is_rival(place, sure[0])]
    if sure and not rivals and (choice := _choice(sure, sample, lacking, trial)):
        return Proposal(
            topic="date",
            summary=f"The date is in {' or else '.join(place.xpath for place in sure)}.",
            evidence=[_described(place, len(sample)) for place in sure],
            decided=True,
            choices=[choice],
        )
    # A few undated documents are no sign that the dates lie elsewhere.
    asked = [p for p in places if not p.doubt or 2 * len(lacking & p.dates.keys()) >= len(sample)]
    tried = [(p, _choice([p], sample, lacking, trial)) for p in asked[:_MOST_CHOICES]]
    if not (choices := [choice for _, choice in tried if choice]):
        return None
    return Proposal(
        topic="date",
        summary="Undated documents have other dates, but the evidence does not say of what.",
        evidence=[_described(place, len(sample)) for place, choice in tried if choice],
        decided=False,
        choices=choices,
    )


def _may_lack_dates(documents: Sequence[Document]) -> bool:
    return any(d.date is None or d.id != d.path for d in documents)


def _lacking(sample: Sequence[Placed]) -> set[str]:
    """The ids of those with no date, or only with that of a header that they share."""
    shared = Counter((unit.header, document.date) for document, unit, _ in sample)
    return {
        document.id
        for document, unit, _ in sample
        if document.date is None
        or (shared[unit.header, document.date] > 1 and not _is_own(document.date, unit))
    }


def _is_own(date: DateRange, unit: Unit) -> bool:
    if date.in_catalogue or name_of(unit.element) in ROOTS:
        return True
    return any(_same(find_date(unit, xpath)[0], date) for xpath, _, _ in candidates(unit))


def _agrees(place: DatePlace, sample: Sequence[Placed], lacking: set[str]) -> bool:
    """Whether it bears out the dates that are known, where a document has both."""
    pairs = [
        (d.date, place.dates[d.id])
        for d, _, _ in sample
        if d.date and d.id not in lacking and d.id in place.dates
    ]
    return sum(one.contradicts(other) for one, other in pairs) <= 0.2 * len(pairs)


def _is_rival(place: DatePlace, best: DatePlace) -> bool:
    """Whether it has as good a claim, and gives other years."""
    both = place.dates.keys() & best.dates.keys()
    differ = sum(place.dates[name].contradicts(best.dates[name]) for name in both)
    return place.standing == best.standing and not place.doubt and differ > 0.2 * len(best.dates)


def _choice(
    places: Sequence[DatePlace], sample: Sequence[Placed], lacking: set[str], trial: Trial
) -> Choice | None:
    """The setting replaces the usual places, so it names those in use too. None if one is lost."""
    dated = {d.id: d.date for d, _, _ in sample if d.date and not d.date.in_catalogue}
    dated = {name: date for name, date in dated.items() if name not in lacking}
    faithful = [
        place
        for place in (places_in(sample) if dated else ())
        if all(_same(place.dates[name], dated[name]) for name in dated.keys() & place.dates.keys())
        and lacking.isdisjoint(place.dates)
    ]
    usual = covering(sorted(faithful, key=lambda p: (p.standing, -len(p.dates))), set(dated))
    changes: dict[str, object] = {"date": first_of([place.xpath for place in (*usual, *places)])}
    if leaking := [place.xpath for place in places if place.is_text]:
        changes["drop"] = leaking
    tried = trial.tried(changes) if leaking else trial.redated(changes)
    after = {document.id: document for document in tried}
    shared = Counter((d.path, d.date) for d in trial.documents)
    for before in trial.documents:
        now = after.get(before.id)
        if (
            now is None
            or len(now.text) < len(before.text) - LONGEST_DATE - LONGEST_HEADING
            or bool(before.text) > bool(now.text)
        ):
            return None
        if (
            before.date
            and shared[before.path, before.date] == 1
            and not _same(now.date, before.date)
        ):
            return None
    changed = [after[d.id] for d in trial.documents if not _same(after[d.id].date, d.date)]
    if not (gained := [document for document in changed if document.date]):
        return None
    shown = dict.fromkeys(d.id for d in (gained[0], gained[len(gained) // 2], gained[-1]))
    return Choice(
        changes,
        [
            f"Tried on {count(len(after), 'document')}: it dates {len(gained):,}.",
            *(f"{name}: {after[name].date}, {excerpt(after[name].text, 70)}" for name in shown),
        ],
    )


def _same(one: DateRange | None, other: DateRange | None) -> bool:
    return str(one) == str(other)


def _described(place: DatePlace, total: int) -> str:
    years = place.years
    return (
        f"{place.xpath} gives a date in {len(years):,} of {count(total, 'document')} looked at, "
        f"from {year_label(years[0])} to {year_label(years[-1])}. {place.doubt}"
    ).strip()


# The proposal that a date with one bound means that very year.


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
