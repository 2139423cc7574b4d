"""What the types of `Results` cannot say. Checked on loading, so that no command need doubt it."""

from collections.abc import Iterator

from tei_temporal.corpus.documents import DateRange
from tei_temporal.results import Density, DocumentResult, Estimate, Part, Results, Scores
from tei_temporal.results.intervals import LEVELS

_LARGEST = 10**9  # of any year, count or length


def inconsistencies(results: Results) -> Iterator[str]:
    """Clauses that say what no release would have written."""
    ids = {document.id for document in results.documents}
    if "tei-temporal" not in results.versions:
        yield "it does not say which version wrote it"
    if not ids or len(ids) < len(results.documents):
        yield "it has no documents, or has one twice"
    rows = sorted(row for part in results.parts for row in part.ids)
    clustered = {document.id for document in results.documents if document.cluster}
    if not clustered.issuperset(results.models) or (rows and rows != list(range(len(ids)))):
        yield "it lacks some of its documents"
    if not (results.dated_against or results.models):
        yield "it names no reference documents"
    paths = [document.path for document in results.documents]
    parts: list[Results | Part] = [results, *results.parts]
    for part in parts:
        settings = part.settings
        if settings.level is None or settings.backend not in settings.backends:
            yield "its settings are incomplete"
        paths += [part.edition or "", settings.catalogue or "", *settings.entities]
    if any("\0" in path for path in paths):
        yield "it has a path that no file can have"
    if not all(map(_are_scores, filter(None, [results.expected_error, results.own_error]))):
        yield "its measures of the error are incomplete"
    if not all(_is_density(cluster.density) for cluster in results.clusters if cluster.density):
        yield "a cluster's years are impossible"
    for document in results.documents:
        if not _is_sound(document):
            yield f"the figures for {document.id} are incomplete or impossible"


def _is_sound(document: DocumentResult) -> bool:
    estimates = filter(None, [document.estimate, document.bounded])
    return (
        document.length > 0
        and all(map(_is_estimate, estimates))
        and all(map(_is_date, filter(None, [document.date, document.accepted])))
        and _ascend(0, document.slip_odds or 0)
        and all(document.attributions.values())
    )


def _is_date(date: DateRange) -> bool:
    years = [year for year in (date.not_before, date.not_after) if year is not None]
    return bool(years) and _ascend(*years)


def _is_estimate(estimate: Estimate) -> bool:
    chances = (estimate.beyond.earlier, estimate.beyond.later) if estimate.beyond else ()
    return (
        set(estimate.intervals) == set(LEVELS)
        and all(_ascend(*interval) for interval in estimate.intervals.values())
        and _ascend(estimate.year)
        and all(_ascend(0, chance, 1) for chance in chances)
        and _is_density(estimate.density)
    )


def _is_density(density: Density) -> bool:
    cells = density.permille
    return bool(cells) and _ascend(0, min(cells), max(cells)) and _ascend(1, density.step)


def _are_scores(scores: Scores) -> bool:
    shares = [by_level for by_level in (scores.coverage, scores.width) if by_level is not None]
    figures = [scores.mae, *(figure for by_level in shares for figure in by_level.values())]
    return (
        all("80" in by_level for by_level in shares)
        and all(map(_ascend, figures))
        and all(map(_are_scores, scores.by_language.values()))
        and (scores.new_writer is None or _are_scores(scores.new_writer))
    )


def _ascend(*numbers: float) -> bool:
    """Whether they are in order, and small enough to compute with."""
    return [-_LARGEST, *numbers, _LARGEST] == sorted([-_LARGEST, *numbers, _LARGEST])
