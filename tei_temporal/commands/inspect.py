"""What an edition offers, before any model is trained."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from statistics import median

from tei_temporal.commands.advice import advice
from tei_temporal.commands.read import check_strict, read_files
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import ALL_LEVELS, LEVELS, Document, Level
from tei_temporal.corpus.duplicates import Twins, duplicate_notices, duplicate_sets
from tei_temporal.corpus.levels import distinct_levels, levels_label
from tei_temporal.corpus.spare_fields import spare_field_notices, without_spare_fields
from tei_temporal.notices import Notice
from tei_temporal.results.inspection import (
    DateSummary,
    Inspected,
    Inspection,
    LevelSummary,
)
from tei_temporal.settings import Settings
from tei_temporal.tei.read.blocks import summarise_blocks
from tei_temporal.tei.read.dates import PLACES
from tei_temporal.tei.read.edition import assemble, commonest_level

_ENOUGH = 12  # documents, below which a level can have no model of the edition's own


def inspect(path: Path, settings: Settings, runtime: Runtime) -> Inspection:
    """Read every level, and sum up the levels, dates, languages, blocks and duplicates."""
    readings = read_files(path, settings, LEVELS, runtime)
    edition = assemble(readings, settings.one_level or commonest_level(readings), settings)
    check_strict(edition, runtime)
    edition, spare = without_spare_fields(edition, settings)
    documents = edition.documents
    texts = {
        level: {
            d.id: d.text for r in readings for d in r.documents.get(level, []) if level in d.levels
        }
        for level in LEVELS
    }
    duplicates = duplicate_sets(documents, Twins.of([document.text for document in documents]).sets)
    notices = advice(path, edition, settings) + edition.notices + duplicate_notices(duplicates)
    return Inspection(
        level=edition.level,
        levels=_levels(texts, settings.min_length),
        dates=_dates(documents, settings, readings.is_tei),
        languages=dict(Counter(document.language for document in documents).most_common()),
        blocks=summarise_blocks(documents),
        duplicates=duplicates,
        documents=[
            Inspected(
                d.id, d.path, d.title, len(d.text), d.language, d.date, d.copy, d.metadata, d.levels
            )
            for d in documents
        ],
        skipped=edition.skipped,
    ).with_notices(notices + spare_field_notices(spare) + _pooling_advice(texts, settings))


def _pooling_advice(texts: dict[Level, dict[str, str]], settings: Settings) -> list[Notice]:
    """If enough documents have two levels that are not the same."""
    documents: dict[str, dict[Level, str]] = {}
    for level, own in texts.items():
        for name, text in own.items():
            if len(text) >= settings.min_length:
                documents.setdefault(name, {})[level] = text
    have = Counter(level for own in documents.values() for level in own)
    enough = min(_ENOUGH, len(documents) / 2)
    distinct = [own[0] for own in distinct_levels([*documents.values()]) if have[own[0]] >= enough]
    if len(distinct) < 2 or settings.level == ALL_LEVELS:
        return []
    message = (
        f"The texts differ at {levels_label(distinct)}. Give `analyse` "
        "or `train` --level all to pool them: the estimates then rest less on one transcriber's "
        "habits, and a document that lacks a level is dated by the others."
    )
    return [Notice("pooling-advised", message)]


def _levels(texts: dict[Level, dict[str, str]], min_length: int) -> dict[Level, LevelSummary]:
    differences: dict[Level, dict[Level, float]] = {level: {} for level in LEVELS}
    for one, other in combinations(LEVELS, 2):
        changed = total = 0
        for name in texts[one].keys() & texts[other].keys():
            ours = Counter(texts[one][name].split())
            theirs = Counter(texts[other][name].split())
            changed += (ours - theirs).total() + (theirs - ours).total()
            total += ours.total() + theirs.total()
        if total:
            differences[one][other] = differences[other][one] = (
                round(changed / total, 4) or float(changed > 0) / 1e4
            )
    summaries = {}
    for level in LEVELS:
        lengths = [len(text) for text in texts[level].values()]
        summaries[level] = LevelSummary(
            documents=len(lengths),
            long_enough=sum(length >= min_length for length in lengths),
            lengths=(min(lengths), round(median(lengths)), max(lengths)) if lengths else None,
            differs=differences[level],
        )
    return summaries


def _dates(documents: Sequence[Document], settings: Settings, is_tei: bool) -> DateSummary:
    dates = [document.date for document in documents if document.date]
    years = [year for date in dates for year in date.span or ()]
    undated = [document for document in documents if document.date is None]
    faults = {d.id: p.message for d in undated for p in d.problems if p.kind == "unreadable-date"}
    candidates = Counter(
        p.message for d in undated for p in d.problems if p.kind == "date-candidate"
    )
    return DateSummary(
        sources=dict(Counter(date.place for date in dates).most_common()),
        years=(min(years), max(years)) if years else None,
        lone_bounds=sum(date.span is None for date in dates),
        copies=sum(document.copy for document in documents),
        absent=[document.id for document in undated if document.id not in faults],
        unreadable=faults,
        tried=[
            *(["catalogue"] if settings.catalogue else []),
            *(([settings.date] if settings.date else PLACES) if is_tei else ["the source itself"]),
        ],
        candidates=dict(candidates.most_common(5)),
    )
