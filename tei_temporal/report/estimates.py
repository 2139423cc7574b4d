"""One document's estimate in words, for the terminal, the table, the editors and the page."""

from collections.abc import Mapping

from tei_temporal.phrases import chance_label, odds_label, sign_name, some, year_label
from tei_temporal.results import DocumentResult, Estimate, OddSigns, OpenEnd, Results, Section
from tei_temporal.results.doubts import doubted_odds
from tei_temporal.results.intervals import Interval, bounded_interval, interval_of

_MOST_PERIODS = 12


def bounded(document: DocumentResult, level: str | None = None) -> Interval:
    """Of a document that has an estimate within the editor's date: that, or its interval."""
    assert document.bounded
    return bounded_interval(document.bounded, document.date, document.open_end, level)


def with_interval(estimate: Interval, interval: Interval, level: str = "80") -> str:
    """'1312 (80 %: 1300–1325)'."""
    return f"{estimate} ({level} %: {interval})"


def intervals(estimate: Estimate, open_end: OpenEnd | None) -> str:
    """'50 %: 1306–1318; 80 %: 1300–1325; 95 %: 1290–1340 or later'."""
    return "; ".join(
        f"{level} %: {interval_of(estimate, open_end, level)}" for level in estimate.intervals
    )


def bounded_label(document: DocumentResult) -> str:
    """Of a document that has an estimate within the editor's date."""
    return with_interval(bounded(document), bounded(document, "80"))


def beyond_sentence(estimate: Estimate | None, level: str = "95") -> str:
    """The probability of each side on which that interval is open; '' if it is on neither."""
    if estimate is None or estimate.beyond is None:
        return ""
    interval = interval_of(estimate, None, level)
    earlier, later = map(chance_label, (estimate.beyond.earlier, estimate.beyond.later))
    side, chance = ("earlier", earlier) if interval.earlier else ("later", later)
    other = f", and that it is later {later}" * (interval.earlier and interval.later)
    sentence = f"The chance that it is {side} than all dated texts is {chance}{other}."
    return sentence * interval.is_open


def slip_sentence(document: DocumentResult) -> str:
    """'' unless the editor's date is doubted, and has odds."""
    odds = doubted_odds(document)
    return f"The odds are {odds_label(odds)} that the editor's date is a slip." if odds else ""


def twin_dates(results: Results) -> dict[str, str]:
    """The dates of the edition's documents, by id, if it is they that were learnt from."""
    if results.dated_against:  # a document here may have the name of one of that collection's
        return {}
    return {d.id: str(d.date) for d in results.documents if d.may_train}


def twin_date(document: DocumentResult, dates: Mapping[str, str]) -> str:
    """From `dates`, or else from the parallels, which have the middle year; '' if from neither."""
    if document.twin is None:
        return ""
    years = (
        f"about {year_label(near.year)}"
        for near in document.neighbours
        if document.twin in (near.id, near.id.partition(": ")[2])  # after its collection's name
    )
    return dates.get(document.twin) or next(years, "")


def signs_sentence(signs: OddSigns, glyphs: Mapping[str, str]) -> str:
    """Names the characters; '' if there are none."""
    parts = [
        f"Far {word} often than in the dated texts: "
        f"{some([sign_name(sign, glyphs) for sign in own], 12)}."
        for word, own in (("more", signs.more), ("less", signs.fewer))
        if own
    ]
    return " ".join(parts)


def period_label(period: Section) -> str:
    """'about folio 12r, line 5: 1312 (80 %: 1300–1325)'."""
    place = (
        f"about {period.place or f'character {period.start:,}'}" if period.start else "the start"
    )
    year, interval = Interval(period.year, period.year), Interval(*period.interval)
    return f"{place}: {with_interval(year, interval)}"


def remarks(
    document: DocumentResult, glyphs: Mapping[str, str], dates: Mapping[str, str]
) -> list[str]:
    """What stands beside the estimate: chances, odd signs, periods, a bounded one, the twin."""
    found = [slip_sentence(document), beyond_sentence(document.estimate)]
    found += [signs_sentence(document.odd_signs, glyphs)] if document.odd_signs else []
    found += [f"From {period_label(period)}." for period in document.periods[:_MOST_PERIODS]]
    if document.bounded:
        found.append(f"Using the editor's date ({document.date}): {bounded_label(document)}.")
    if document.twin:
        date = twin_date(document, dates)
        found.append(
            f"Nearly the same text as {document.twin}, which is dated{f' {date}' * bool(date)}. "
            "The estimate does not use that text or its date."
        )
    return list(filter(None, found))
