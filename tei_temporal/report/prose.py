"""Results in sentences, for the terminal, the editors and the page."""

from collections import Counter
from statistics import fmean

from tei_temporal.corpus.languages import UNKNOWN, language_key, language_name
from tei_temporal.phrases import count, years_label
from tei_temporal.results import Correlation, OtherCollection, Results, Scores

_MOST_LANGUAGES = 5
_LEAST_TO_JUDGE = 12  # dated documents, as for every other figure about time


def expected_error(scores: Scores | None) -> str:
    """How far off an estimate is likely to be, or that too few documents are dated to say."""
    if scores is None or scores.coverage is None or scores.width is None:
        return "Too few documents are dated to say how large an error to expect."
    return (
        f"For an undated document, expect an error of {scores.mae:.0f} years on average (half are "
        f"within {scores.median:.0f}). The 80 % interval is typically {scores.width['80']:.0f} "
        f"years wide, and held the editor's date in {100 * scores.coverage['80']:.0f} % of tests."
    )


def correlation(found: Correlation) -> str:
    """A phrase such as `r = 0.68 (Mantel p ≤ 0.001)`."""
    if found.r is None:
        return "not measurable with so few documents or years"
    if found.p is None:
        return f"r = {found.r:.2f}"
    return f"r = {found.r:.2f} (Mantel p {'≤' if found.p <= 0.001 else '='} {found.p:.3f})"


def cause(results: Results) -> str:
    """A sentence naming the factors that agree with the clusters beyond chance, if any do."""
    related = [factor for factor in results.factors if factor.verdict == "related"]
    if not related:
        tested = [factor.name for factor in results.factors if factor.verdict == "unrelated"]
        if not tested:
            return "Neither time nor any metadata could be tested against the clusters."
        return (
            f"Nothing that was tested ({', '.join(tested)}) agrees with the clusters beyond chance."
        )
    named = [f"{factor.name} ({factor.score:.2f})" for factor in related]
    rest = f", then with {', '.join(named[1:])}" if named[1:] else ""
    return f"The clusters agree best with {named[0]}{rest}; 0 is chance and 1 a perfect match."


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


def error_elsewhere(collection: OtherCollection) -> str:
    """The held-out error of the collection that dated some new texts, and how far it carries."""
    scores = collection.expected_error
    if scores is None:
        return "That collection has too few dated texts to say how large an error to expect."
    held = (
        f", and the 80 % interval held the date in {100 * scores.coverage['80']:.0f} % of tests"
        if scores.coverage
        else ""
    )
    return (
        f"On its own held-out texts the mean error was {_years(scores.mae)}{held}. That may not "
        "hold for these documents: another region, kind of text or way of transcribing can make "
        "the error much larger."
    )


def error_on_own_dates(results: Results) -> str:
    """How the estimates compare with the dates that the documents have; '' if none has one."""
    errors, met = [], 0
    for d in results.documents:
        if d.may_train and d.estimate and d.date and (span := d.date.span):
            lower, upper = d.estimate.intervals["80"]
            errors.append(abs(d.estimate.year - sum(span) / 2))
            met += lower <= span[1] and span[0] <= upper
    if not errors:
        return ""
    few = " So few dates say little about the error." if len(errors) < _LEAST_TO_JUDGE else ""
    if len(errors) == 1:
        return (
            f"On the one document with a date of its own the error was {_years(errors[0])}, and "
            f"the 80 % interval {'met' if met else 'missed'} that date.{few}"
        )
    return (
        f"On the {len(errors):,} documents with dates of their own the mean error was "
        f"{_years(fmean(errors))}, and the 80 % interval met the date in {met:,} of them.{few}"
    )


def _years(error: float) -> str:
    return count(round(error), "year")
