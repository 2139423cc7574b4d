"""What an edition offers and how it is read, before any model is trained."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from statistics import median
from typing import Any

from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import ALL_LEVELS, LEVELS, Document, Edition, Level, Trace
from tei_temporal.corpus.duplicates import Twins, duplicate_notices, duplicate_sets
from tei_temporal.corpus.files import caseless
from tei_temporal.corpus.levels import levels_label
from tei_temporal.editions.reading import (
    Readings,
    assemble,
    catalogued,
    check_strict,
    commonest_level,
    configured,
    read_files,
)
from tei_temporal.errors import SettingError
from tei_temporal.notices import Notice
from tei_temporal.output import reading_page
from tei_temporal.phrases import some
from tei_temporal.results.inspection import DateSummary, Inspected, Inspection, LevelSummary
from tei_temporal.saving import save_output
from tei_temporal.settings import Settings, StrPath, each_of
from tei_temporal.survey.steps import advice
from tei_temporal.survey.trial import varied
from tei_temporal.tables.catalogue import spare_field_notices, without_spare_fields
from tei_temporal.tei.blocks import summarise_blocks, summarise_left_out
from tei_temporal.tei.dates import PLACES
from tei_temporal.tei.reader import Detail, read_file

TextsByLevel = dict[Level, dict[str, str]]  # by document

_ENOUGH = 12  # documents, below which a level can have no model of the edition's own
_DISTINCT = 0.01  # of the words; levels that differ in fewer are not worth pooling


def inspect(
    edition: StrPath,
    out: StrPath | None = None,
    *,
    show: str | Sequence[str] = (),
    font: StrPath | None = None,
    **options: Any,
) -> Inspection:
    """The edition's levels, dates, languages and pitfalls.

    `out` gets a page that shows how it is read, with the documents named in `show` first.
    """
    path = Path(edition)
    settings, runtime = configured(path, options)
    if out is not None:
        reading_page.check_writable(Path(out))
    elif show or font:
        raise SettingError("--show and --font are for the reading page. Add --out reading.html.")
    readings, level = _read_levels(path, settings, runtime)
    source = assemble(readings, level, settings)
    check_strict(source, runtime)
    texts = {
        x: {d.id: d.text for r in readings for d in r.documents.get(x, []) if x in d.levels}
        for x in LEVELS
    }
    # What is left out of a skipped document may be the very reason why it is too short.
    every = catalogued(readings, level, settings)[0] if source.skipped else source.documents
    inspection = _summary(path, source, every, texts, settings, readings.is_tei)
    if out is not None:
        named = [_named(name, every) for name in each_of(show)]
        chosen = reading_page.choose(named, varied(every), inspection)
        shown = _traced(chosen, texts, readings, path.is_dir(), settings)
        name, lettering = path.absolute().name, Path(font) if font else None
        page = reading_page.page(name, inspection, shown, len(named), settings, lettering)
        save_output(Path(out), page)
    return inspection


def _summary(
    path: Path,
    edition: Edition,
    every: Sequence[Document],
    texts: TextsByLevel,
    settings: Settings,
    is_tei: bool,
) -> Inspection:
    edition, spare = without_spare_fields(edition, settings)
    documents = edition.documents
    levels = _levels(texts, settings.min_length)
    duplicates = duplicate_sets(documents, Twins.of([document.text for document in documents]).sets)
    notices = [
        *advice(path, edition, settings),
        *(n for n in edition.notices if n.kind != "levels-identical"),  # `levels` measures that
        *duplicate_notices(duplicates),
        *spare_field_notices(spare),
        *_pooling_advice(levels, settings),
    ]
    return Inspection(
        level=edition.level,
        levels=levels,
        dates=_dates(documents, settings, is_tei),
        languages=dict(Counter(document.language for document in documents).most_common()),
        blocks=summarise_blocks(documents),
        left_out=summarise_left_out(every),
        duplicates=duplicates,
        documents=[
            Inspected(
                d.id, d.path, d.title, len(d.text), d.language, d.date, d.copy, d.metadata, d.levels
            )
            for d in documents
        ],
        skipped=edition.skipped,
    ).with_notices(notices)


def _read_levels(path: Path, settings: Settings, runtime: Runtime) -> tuple[Readings, Level]:
    """One level in full, and the others for their text alone."""

    def read(level: Level) -> Readings:
        bare = tuple(other for other in LEVELS if other != level)
        return read_files(path, settings, LEVELS, runtime, Detail(bare))

    readings = read(likely := settings.one_level or LEVELS[0])
    level = settings.one_level or commonest_level(readings)
    return (read(level) if level != likely and readings.is_tei else readings), level


def _named(name: str, documents: Sequence[Document]) -> Document:
    """By its id, or else by its file's name, in any letter case."""
    wanted = caseless(name).replace("\\", "/")
    matches = [d for d in documents if d.id == name] or [
        d
        for d in documents
        for key in [caseless(d.id)]
        if any(f"/{form}".endswith(f"/{wanted}") for form in (key, key.rpartition(".")[0]))
    ]
    if len(matches) > 1:
        raise SettingError(f"--show {name} may mean {some([d.id for d in matches])}. Name one.")
    if not matches:
        raise SettingError(
            f"--show {name} names no document. `tei-temporal text --ids` lists their ids, such as "
            f"{some([d.id for d in documents[:3]])}."
        )
    return matches[0]


def _traced(
    documents: Sequence[Document],
    texts: TextsByLevel,
    readings: Readings,
    in_folder: bool,
    settings: Settings,
) -> list[reading_page.Shown]:
    """TEI is read once more, with a trace. Other sources have nothing to show but their text."""
    assert readings.root is not None
    detail = Detail(traced={document.id for document in documents})
    traces = {
        (traced.id, level): traced.trace
        for name in dict.fromkeys(d.path for d in documents if d.blocks or d.left_out)
        for reading in [read_file(readings.root, name, settings, LEVELS, None, in_folder, detail)]
        for level in reading.documents
        for traced in reading.documents[level]
    }
    return [
        reading_page.Shown(d, {x: traces.get((d.id, x)) or Trace(texts[x][d.id]) for x in d.levels})
        for d in documents
    ]


def _pooling_advice(levels: dict[Level, LevelSummary], settings: Settings) -> list[Notice]:
    """If enough documents have two levels that are not much the same."""
    enough = max(1, min(_ENOUGH, max(summary.long_enough for summary in levels.values()) / 2))
    distinct: list[Level] = []
    for level, summary in levels.items():
        differs = all(summary.differs.get(other, 1) >= _DISTINCT for other in distinct)
        distinct += [level] * (differs and summary.long_enough >= enough)
    if len(distinct) < 2 or settings.level == ALL_LEVELS:
        return []
    message = (
        f"Give `analyse` or `train` --level all to pool {levels_label(distinct)}. The estimates "
        "then rest less on one transcriber's habits, and a document that lacks a level is dated "
        "by the others."
    )
    return [Notice("pooling-advised", message)]


def _levels(texts: TextsByLevel, min_length: int) -> dict[Level, LevelSummary]:
    changed: Counter[tuple[Level, Level]] = Counter()
    totals: Counter[tuple[Level, Level]] = Counter()
    for name in {name for by_name in texts.values() for name in by_name}:
        at = {level: texts[level][name] for level in LEVELS if name in texts[level]}
        is_one = len(set(at.values())) == 1
        words = {text: Counter(() if is_one else text.split()) for text in set(at.values())}
        for pair in combinations(at, 2):
            one, other = (at[level] for level in pair)
            totals[pair] += sum(text.count(" ") + bool(text) for text in (one, other))
            if one != other:
                unshared = {word for word, _ in words[one].items() ^ words[other].items()}
                changed[pair] += sum(abs(words[one][w] - words[other][w]) for w in unshared)
    differences: dict[Level, dict[Level, float]] = {level: {} for level in LEVELS}
    for pair in combinations(LEVELS, 2):
        if totals[pair]:
            share = round(changed[pair] / totals[pair], 4) or float(changed[pair] > 0) / 1e4
            differences[pair[0]][pair[1]] = differences[pair[1]][pair[0]] = share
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
    facts = {
        "a choice of years": [d.id for d in documents if d.facts.choices],
        "a weekday or feast": [d.id for d in documents if d.facts.day and d.facts.day.tells_year],
        "persons whose years are known": [d.id for d in documents if d.facts.persons],
        "links": [
            d.id
            for d in documents
            if any(settings.corresp_context or not link.is_derived for link in d.facts.links)
        ],
        "a place in an order": [d.id for d in documents if d.facts.position or settings.order],
    }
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
        facts={kind: ids for kind, ids in facts.items() if ids},
    )
