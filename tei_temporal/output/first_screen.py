"""What the report and the terminal say first: how well an edition can be dated, and where not."""

from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import groupby
from statistics import fmean, median

from tei_temporal.corpus.documents import middle_year
from tei_temporal.output import accuracy
from tei_temporal.output.palette import period_length
from tei_temporal.phrases import count, some, years_label
from tei_temporal.results import Results

FEW = 5  # dated documents
_THIN = 0.2  # of a period's share, if all were equal
_LEAST_BIASED, _ONE_SIDE = 8, 0.85  # documents of a period, and their share
_BIAS, _LEAST_BIAS = 1.5, 3  # times the usual error, and in years


def verdict(results: Results) -> str:
    """Beside the error of guessing. '' if other texts gave the estimates."""
    kinds = {notice.kind for notice in results.notices}
    if not any(d.estimate for d in results.documents):
        dated = sum(d.may_train for d in results.documents)
        return (
            "This edition cannot be dated from its wording, since too little is dated: "
            f"{count(dated, 'document')}. Date more, or borrow a collection."
        )
    if not ((years := learnt_years(results)) and results.expected_error):
        return ""
    middle = median(years)
    error = accuracy.in_years(results.expected_error.mae)
    guess = accuracy.in_years(fmean(abs(year - middle) for year in years))
    if "weak-estimates" in kinds:
        return (
            f"The wording hardly dates this edition: it errs by {error} on average, and always "
            f"guessing the middle year by {guess}. Do not rely on its estimates."
        )
    return (
        f"The wording dates this edition with a mean error of {error}, where always guessing the "
        f"middle year would err by {guess}."
    )


def where_not(results: Results) -> list[str]:
    """The years that the dated documents cover, and those in which the estimates fail."""
    return [*filter(None, [_thin_periods(results)]), *_biased_periods(results)]


def learnt_years(results: Results) -> list[float]:
    """In order. Empty if the dates were learnt from other texts, whose years are not at hand."""
    if accuracy.is_borrowed(results) or not any(d.estimate for d in results.documents):
        return []
    trained = (d for d in results.documents if d.may_train)
    return sorted(year for d in trained if (year := middle_year(d.date)) is not None)


def _period_length(years: list[float]) -> int:
    length = period_length(years)
    return length // 2 if length in (10, 20, 50, 100, 200) else length


def _thin_periods(results: Results) -> str:
    """The years of the dated documents, and the periods among them that have few."""
    if not (years := learnt_years(results)):
        return ""
    first, last = round(years[0]), round(years[-1])
    length = _period_length(years)
    sizes = Counter(round(year) // length for year in years)
    periods = range(first // length, last // length + 1)
    least = max(FEW, _THIN * len(years) / len(periods))

    def is_thin(period: int) -> bool:
        covered = min(last + 1, (period + 1) * length) - max(first, period * length)
        return sizes[period] < least * covered / length

    runs = [list(run) for thin, run in groupby(periods, is_thin) if thin]
    named = [
        f"{years_label(max(first, run[0] * length), min(last, (run[-1] + 1) * length - 1))} "
        f"({sum(sizes[period] for period in run) or 'none'})"
        for run in runs
    ]
    return (
        f"The dated documents are from {years_label(first, last)}. A text from another time may "
        "still get a date in or near those years."
    ) + (
        f" Few are from {some(named, 6)}, so the figures above say little about such years."
    ) * bool(named)


def _biased_periods(results: Results) -> list[str]:
    """No dated document's estimate has seen its date, so they show where the model leans."""
    if not ((years := learnt_years(results)) and results.expected_error):
        return []
    length, errors = _period_length(years), defaultdict(list)
    for d in results.documents:
        if d.span and d.estimate:
            errors[round(sum(d.span) / 2) // length].append(d.estimate.year - sum(d.span) / 2)
    least = max(_BIAS * results.expected_error.mae, _LEAST_BIAS)

    def leaning(period: int) -> int:
        """-1 if its documents are dated too early, 1 if too late, and else 0."""
        ordered = sorted(errors[period])
        if len(ordered) < _LEAST_BIASED or abs(median(ordered)) < least:
            return 0
        early = bisect_left(ordered, 0) / len(ordered)
        return (1 - early >= _ONE_SIDE) - (early >= _ONE_SIDE)

    sentences = []
    for side, periods in groupby(range(min(errors), max(errors) + 1), leaning):
        if side:
            run = list(periods)
            misses = [side * error for period in run for error in errors[period]]
            wrong = [miss for miss in misses if miss > 0]
            first, last = max(run[0] * length, years[0]), min((run[-1] + 1) * length - 1, years[-1])
            sentences.append(
                f"Of the {len(misses):,} documents of {years_label(round(first), round(last))}, "
                f"{'all' if wrong == misses else f'{len(wrong):,}'} are dated too "
                f"{'late' if side > 0 else 'early'}, by {accuracy.in_years(fmean(wrong))} on "
                "average."
            )
    return sentences
