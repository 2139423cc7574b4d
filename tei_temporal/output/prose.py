"""What is said of a whole analysis, and of all that limits its estimates."""

from bisect import bisect_left, bisect_right
from collections import Counter
from math import inf
from statistics import median

from tei_temporal.corpus.documents import middle_year
from tei_temporal.corpus.languages import UNKNOWN, language_key, language_name
from tei_temporal.output import accuracy
from tei_temporal.output.first_screen import FEW, learnt_years
from tei_temporal.phrases import count, listed, year_label, years_label
from tei_temporal.results import (
    Correlation,
    DocumentResult,
    Estimate,
    Factor,
    OtherCollection,
    Results,
)
from tei_temporal.results.flags import SLIP_PRIOR
from tei_temporal.results.intervals import interval_of

_MOST_LANGUAGES = 5
_PROPERTIES = ("language", "encoding", "length")  # of the texts themselves, unlike metadata

_SKIPPED = {
    "unreadable": "that could not be read",
    "too-short": "too short to model",
    "no-level": "without this level",
    "not-tei": "that hold no TEI document",
}
_TOPICS = {  # each with the kinds of its notices
    "the year stands in the text, so the error may look too small": "year-in-text",
    "some dates may be misread": "unreadable-date dates-disagree printed-date outlying-date "
    "catalogue-value",
    "dates with one bound teach nothing": "lone-bounds",
    "the text may hold editorial matter": "editorial-blocks languages brackets",
    "some text may be missing": "partial-level include",
    "languages may be mislabelled": "root-language",
    "some texts are duplicates": "duplicates",
    "the texts differ from those learnt from": "other-conventions unlike-reference",
}


def correlation(measured: Correlation) -> str:
    """A phrase such as `r = 0.68 (Mantel p ≤ 0.001)`."""
    if measured.r is None:
        return "not measurable with so few documents or years"
    if measured.p is None:
        return f"r = {measured.r:.2f}"
    return f"r = {measured.r:.2f} (Mantel p {'≤' if measured.p <= 0.001 else '='} {measured.p:.3f})"


def cause(results: Results) -> str:
    """A sentence naming the factors that agree with the clusters beyond chance, if any do."""
    related = [factor for factor in results.factors if factor.verdict == "related"]
    if not related:
        tested = [factor.name for factor in results.factors if factor.score is not None]
        if not tested:
            return "Neither time nor any metadata could be tested against the clusters."
        return (
            f"Nothing that was tested ({', '.join(tested)}) agrees with the clusters to speak of."
        )
    named = [f"{factor.name} ({factor.score:.2f})" for factor in related]
    rest = f", then with {', '.join(named[1:])}" if named[1:] else ""
    return f"The clusters agree best with {named[0]}{rest}; 0 is chance and 1 a perfect match."


def untested_scribe(results: Results) -> str:
    """A warning unless the hands were tested against the clusters, which they often explain."""
    hands = [factor for factor in results.factors if factor.name in ("hand", "scribe")]
    if any(factor.score is not None for factor in hands):
        return ""
    why = "too few documents share a hand" if hands else "no hands are recorded"
    return f"The scribe was not tested, since {why}. A cluster may be one scribe's work."


def not_by_time(results: Results) -> str:
    """A warning if something agrees with the clusters better than time does; else ''."""
    time = next((factor.score for factor in results.factors if factor.name == "time"), None)
    rivals = [
        factor
        for factor in results.factors
        if factor.verdict == "related" and (time is None or (factor.score or 0) > time)
    ]
    if not rivals:
        return ""
    if time is None:
        against = "; time could not be tested"
    elif clear := [factor for factor in rivals if f"{factor.score:.2f}" != f"{time:.2f}"]:
        rivals, against = clear, f" more than time ({time:.2f})"
    else:
        against = f" as much as time ({time:.2f})"
    named = listed([_scored(factor, len(results.documents)) for factor in rivals])
    overlap = " Metadata may go with time itself, so this shows no cause."
    return (
        f"The clusters follow {named}{against}, so do not take them for periods."
        + overlap * any(factor.name not in _PROPERTIES for factor in rivals)
    )


def _scored(factor: Factor, documents: int) -> str:
    part = f", on {count(factor.documents, 'document')}" * (2 * factor.documents < documents)
    return f"{factor.name} ({factor.score:.2f}{part})"


def collection_name(collection: OtherCollection) -> str:
    """A model that was fitted in Python may have no name."""
    return ", ".join(collection.names) or "another collection"


def collection_contents(collection: OtherCollection) -> str:
    """A phrase such as `292 dated texts of 1253–1578, in Latin (208) and Danish (84)`."""
    sizes: Counter[str] = Counter()
    for code, texts in collection.languages.items():
        if language_key(code) != UNKNOWN:
            sizes[language_name(code)] += texts
    contents = f"{count(collection.documents, 'dated text')} of {years_label(*collection.years)}"
    if not sizes:
        return f"{contents}, whose languages are not stated"
    named = sizes.most_common(_MOST_LANGUAGES)
    rest = sum(collection.languages.values()) - sum(texts for _, texts in named)
    if len(named) == 1 and not rest:
        return f"{contents}, in {named[0][0]}"
    *first, last = [
        *(f"{name} ({texts:,})" for name, texts in named),
        *[f"other or unstated languages ({rest:,})"] * bool(rest),
    ]
    return f"{contents}, in {', '.join(first)} and {last}"


def learnt_from(results: Results) -> str:
    """Which collections were learnt from beside the edition's own dates; '' if none."""
    if not results.learnt_from:
        return ""
    sources = "; ".join(
        f"{collection_name(source)} ({collection_contents(source)})"
        for source in results.learnt_from
    )
    whose = "That collection's" if results.dated_against else "The edition's"
    return (
        f"Dates were also learnt from {sources}. {whose} own held-out documents decided how much "
        "those texts count, which may be very little."
    )


# What limits the estimates, of the edition and of one document. Each sentence is a count.


def skipped(results: Results) -> str:
    """How many files or documents have no estimate, and why."""
    kinds = Counter[str](entry.kind for entry in results.skipped)
    reasons = [f"{kinds[kind]:,} {why}" for kind, why in _SKIPPED.items() if kinds[kind]]
    return f"Left out: {', '.join(reasons)}." * bool(reasons)


def warnings(results: Results) -> str:
    """How many there are, and what those that bear on the estimates are about."""
    others = [n for n in dict.fromkeys(results.notices) if n.kind != "settings-proposed"]
    kinds = {notice.kind for notice in others}
    topics = [topic for topic, of_topic in _TOPICS.items() if kinds.intersection(of_topic.split())]
    said = f"{count(len(others), 'warning')}."
    return f"{said} Note that {'; '.join(topics)}." if topics else said


def doubtful_dates(results: Results) -> str:
    """What a place in the list of doubtful dates means."""
    odds = (
        "A date is doubtful if it is more likely than not to be a slip. The odds come from "
        f"comparing it with the text. {SLIP_PRIOR} "
    ) * any(d.slip_odds is not None for d in results.documents)
    elsewhere = "More sound dates may be doubted where another collection gave the estimates. "
    clauses = "First come the dates that are not the year which their text states. " * any(
        "date-against-clause" in d.flags for d in results.documents
    )
    return (
        f"{clauses}{odds}{elsewhere * accuracy.is_borrowed(results)}A place in this list is a "
        "reason to look again, and no proof of a slip, a copy or a forgery."
    )


def similarity(results: Results) -> str:
    """What the parallels' figure means, by the measure of these documents."""
    closest = [(d, d.neighbours[0]) for d in results.documents if d.neighbours]
    apart = [
        abs(year - near.year)
        for d, near in closest
        if d.may_train and (year := middle_year(d.date)) is not None
    ]
    said = [
        "Similarity measures shared wording and spelling, from 0 to 1. It is no percentage of the "
        "text, and no probability: texts of one formula or scribe score high, even years apart."
    ]
    if len(closest) >= 2 * FEW:
        usual = median(near.similarity for _, near in closest)
        said.append(f"Here a document's closest parallel typically has {usual:.2f}.")
    if len(apart) >= 2 * FEW:
        years = count(round(median(apart)), "year")
        said.append(f"For half of the dated documents it is within {years}.")
    return " ".join(said)


class EstimateLimits:
    """Of each document's estimate, apart from its flags."""

    def __init__(self, results: Results) -> None:
        self.years = learnt_years(results)
        self.lengths = sorted(d.length for d in results.documents if d.may_train and self.years)
        scores = accuracy.quotable(results)
        self.usual_width = scores.width["80"] if scores and scores.width else None

    def of(self, document: DocumentResult) -> list[str]:
        """None or more sentences."""
        sentences = [self._short(document)]
        if document.estimate and not document.open_end:
            sentences += [self._wide(document.estimate), self._thin(document, document.estimate)]
            sentences.append(self._at_an_end(document.estimate))
        return list(filter(None, sentences)) if document.estimate else []

    def _short(self, document: DocumentResult) -> str:
        is_short = bisect_right(self.lengths, document.length) < len(self.lengths) / 10
        return "The text is short: nine in ten of the dated ones are longer." * is_short

    def _wide(self, estimate: Estimate) -> str:
        lower, upper = estimate.intervals["80"]
        if not self.usual_width or upper - lower + 1 < 2 * self.usual_width:
            return ""
        return (
            f"Its 80 % interval is at least twice as wide as the usual {self.usual_width:.0f} "
            "years, so its error may well be larger than the mean."
        )

    def _thin(self, document: DocumentResult, estimate: Estimate) -> str:
        lower, upper, earlier, later = interval_of(estimate, None, "80")
        first, last = -inf if earlier else lower, inf if later else upper
        its_year = middle_year(document.date) if document.may_train else None
        within = bisect_right(self.years, last) - bisect_left(self.years, first)
        within -= its_year is not None and first <= its_year <= last
        if not self.years or within >= FEW:
            return ""
        texts = f"only {count(within, 'dated document')}" if within else "no dated document"
        return f"Its 80 % interval holds {texts}{' besides itself' * (its_year is not None)}."

    def _at_an_end(self, estimate: Estimate) -> str:
        if not self.years:
            return ""
        lower, upper = estimate.intervals["80"]
        first, last = round(self.years[0]), round(self.years[-1])
        ends = [f"first dated year, {year_label(first)}"] * (lower <= first)
        ends += [f"last dated year, {year_label(last)}"] * (upper >= last)
        return (
            f"Its interval reaches the {', and the '.join(ends)}. No dated text shows how people "
            "wrote beyond that."
        ) * bool(ends)
