"""Doubtful dates, missing levels and outdated annotations, each with its place in the file."""

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import inf
from pathlib import Path
from typing import NamedTuple

from tei_temporal.analysis.against import Against, find_results
from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import ALL_LEVELS, DateRange, Document, LevelChoice, Places
from tei_temporal.corpus.files import edition_root, list_files
from tei_temporal.errors import FileError
from tei_temporal.headers.changes import settings_clause
from tei_temporal.headers.entries import (
    Node,
    catalogue_name,
    date_hash,
    entry_for,
    estimate_in,
    facts_hash,
    odds_in,
    settings_in,
    years_of,
)
from tei_temporal.headers.scanning import decode
from tei_temporal.output.wording import with_interval
from tei_temporal.phrases import slip_phrase, year_label, years_label
from tei_temporal.results import DocumentResult, Finding, FindingKind
from tei_temporal.results.flags import DATE_FLAGS
from tei_temporal.results.intervals import Interval
from tei_temporal.review.examining import Examined, Located, NoDocuments, NotTei, examine, locate
from tei_temporal.settings import Settings
from tei_temporal.tei.parsing import LINE_END, Sources, line_at

_ABOUT_THE_DATE = ("unreadable-date", "improbable-date", "bound-conflict", "not-checked")
_DATE_TAG = re.compile(r"<(?:\w+:)?(?:origDate|date|docDate)\b[^>]*>?")


class _Doubt(NamedTuple):
    code: FindingKind
    line: int | None
    message: str
    odds: float = 0  # that a date is a slip, where they are known


_Ranked = list[tuple[float, Finding]]  # each with those odds


def findings(examined: Examined) -> list[Finding]:
    """What is amiss in one file, in the order of its lines."""
    return [finding for _, finding in _ranked(examined)]


def _ranked(examined: Examined) -> _Ranked:
    lines = LINE_END.split(examined.text)
    path = str(examined.path)
    found: _Ranked = []
    for fault in examined.reading.skipped:
        place = _columns(lines, fault.line or 1, False)
        found.append((0, Finding(path, *place, "error", "unreadable", fault.reason)))
    for document in examined.documents:
        for code, line, message, odds in _doubts(examined, document):
            place = _columns(lines, line or document.line or 1, code in _ABOUT_THE_DATE)
            found.append((odds, Finding(path, *place, "warning", code, message)))
    return sorted(found, key=lambda pair: pair[1].line)


def _columns(lines: Sequence[str], number: int, on_date: bool) -> tuple[int, int, int]:
    number = min(number, len(lines))
    line = lines[number - 1]
    tag = _DATE_TAG.search(line) if on_date else None
    start, end = tag.span() if tag else (len(line) - len(line.lstrip()), len(line))
    return number, start + 1, end + 1


def _doubts(examined: Examined, document: Document) -> Iterator[_Doubt]:
    level = examined.settings.one_level
    entry = examined.entries.get(document.id)
    for problem in document.problems:
        if problem.kind == "unreadable-date":
            message = f"The document counts as undated: {problem.message}."
            yield _Doubt(problem.kind, problem.line, message)
    if level and level not in document.levels:
        yield _Doubt(
            "missing-level",
            None,
            f"There is no {level} level here, only {' and '.join(document.levels)}, so the "
            "analysis skips this document.",
        )
        return
    if entry and (change := _outdated(examined, document, entry)):
        header = examined.header_of(document)
        start = next((child.start for child in header.children if child.ours), 0) if header else 0
        yield _Doubt(
            "outdated-annotation",
            line_at(examined.text, start),
            f"The annotation is outdated: {change}. Analyse again and update it.",
        )
    if result := examined.of_this_text(document):
        yield from _changes_of_period(result, document)
    if (date := document.date) is None:
        return
    reason = examined.unchecked.get(document.id)
    if changed := examined.around.changed_settings:
        reason = f"{settings_clause(changed)} since the analysis. Analyse again"
    if reason:
        yield _Doubt("not-checked", date.line, f"The date ({date}) was not checked: {reason}.")
        return
    # A date typed since the estimate has no flag yet; one corrected since must lose its flag.
    if result := examined.results.get(document.id):
        entry, redated = entry_for(result, None, {}), str(result.date) != str(date)
    else:
        redated = bool(entry and _facts_changed(examined, document, entry))
    if not (entry and (told := estimate_in(entry, "95"))):
        return
    code, odds = _flag_for(date), None
    if "dateHash" not in entry.attributes:  # older results, whose flags follow their intervals
        doubted = _is_outside(date, entry) and (redated or code in _date_flags(entry))
    elif entry.attributes["dateHash"].strip() == date_hash(document):
        doubted, odds = code in _date_flags(entry), odds_in(entry)
    else:
        doubted = _is_far_outside(date, told[1])
    if doubted:
        yield _Doubt(code, date.line, _conflict(date, *told, odds), odds or 0)


def _is_outside(date: DateRange, entry: Node) -> bool:
    years = years_of(entry)
    return years is not None and date.excludes(years.lower_95, years.upper_95)


def _is_far_outside(date: DateRange, interval: Interval) -> bool:
    """For a date without odds. One in twenty sound dates lies outside the interval itself."""
    lower, upper, earlier, later = interval
    margin = (upper - lower) / 2
    return date.excludes(-inf if earlier else lower - margin, inf if later else upper + margin)


def _changes_of_period(result: DocumentResult, document: Document) -> Iterator[_Doubt]:
    places = Places(document.milestones)
    for before, after in pairwise(result.periods):
        yield _Doubt(
            "mixed-periods",
            places.at((after.start + 1) / result.length)[1],
            f"The period seems to change near here, from about {year_label(before.year)} to "
            f"{year_label(after.year)} (80 %: {years_label(*after.interval)}).",
        )


def _outdated(examined: Examined, document: Document, entry: Node) -> str | None:
    """What has changed since the entry was written; None if nothing is known to have."""
    if changed := examined.around.changed_settings or examined.outdated_settings:
        return settings_clause(changed)
    if entry.attributes["textHash"] != document.text_hash:
        return "it is not of this text as it is now read"
    if _facts_changed(examined, document, entry):
        return "the date, the copy mark or the language has changed"
    if "factsHash" in entry.attributes:
        return None
    # The first release recorded no facts. Its results do, and a flag shows what the date was not.
    result = examined.of_this_text(document)
    if result and (change := examined.around.change(result, document)):
        return change
    date, flags = document.date, _date_flags(entry)
    if flags and years_of(entry) and (date or result):
        doubted = date and _is_outside(date, entry) and _flag_for(date)
        if doubted not in flags:
            return "it doubts a date that has been changed since"
    return None


def _facts_changed(examined: Examined, document: Document, entry: Node) -> bool:
    """False too if that cannot be told, since the entry's catalogue is not at hand."""
    used, named = settings_in(entry).get("catalogue"), examined.settings.catalogue
    another = named and catalogue_name(named) != used
    if used and (another or document.id not in examined.around.listed):
        return False
    return entry.attributes.get("factsHash") not in (None, facts_hash(document))


def _flag_for(date: DateRange) -> FindingKind:
    return "improbable-date" if date.span else "bound-conflict"


def _date_flags(entry: Node) -> set[str]:
    flags = {flag.attributes.get("key", "") for flag in entry.all("flag")}
    return flags & DATE_FLAGS


def _conflict(date: DateRange, estimate: Interval, interval: Interval, odds: float | None) -> str:
    said = (
        f"The date ({date}) is improbable for this text, which suggests "
        f"{with_interval(estimate, interval, '95')}."
    )
    if odds:
        return f"{said} There are {slip_phrase(odds)}; or the text may be a copy or a forgery."
    return f"{said} It may be a copy, a forgery or a slip."


def check(
    path: Path, against: Against | None, options: Mapping[str, object], runtime: Runtime
) -> list[Finding]:
    """Examine a file or every file of a folder, and date what the analysis has not seen.

    The dates that have odds of being slips come first, the highest odds before the others.
    """
    if against is None and (nearest := find_results(path if path.is_dir() else path.parent)):
        against = Against(nearest)
    root = edition_root(path)
    names = list_files(path, load_settings(path, options).exclude)
    paths = [root / name for name in names]
    files = dict(zip(paths, locate(path, paths, against, options, runtime), strict=True))
    may_date = against is not None and against.has_model
    work = partial(_check_file, options, against.level if against else None, may_date)
    outcomes = list(for_each_file(work, files, runtime, "Checking"))
    unseen = [outcome for outcome in outcomes if isinstance(outcome, Examined)]
    dated = iter(_dated(unseen, against, runtime) if against and unseen else ())
    found = [
        pair
        for outcome in outcomes
        for pair in (_ranked(next(dated)) if isinstance(outcome, Examined) else outcome)
    ]
    return [finding for _, finding in sorted(found, key=lambda pair: -pair[0])]


def _check_file(
    options: Mapping[str, object], level: LevelChoice | None, may_date: bool, file: Located
) -> _Ranked | Examined:
    """The file's findings, or the file itself if it has a date that needs a new estimate."""
    path = file.root / file.name
    try:
        examined = examine(file, decode(Sources(file.root).read(path))[0], options)
    except NoDocuments as error:
        message = f"The file was not checked, since it has {error} Check the `document` setting."
        return [(0, Finding(str(path), 1, 1, 1, "warning", "not-checked", message))]
    except NotTei:
        return []
    except FileError as error:
        return [(0, Finding(str(path), error.line or 1, 1, 1, "error", "unreadable", str(error)))]
    unseen = _unseen(examined)
    if not unseen or examined.around.changed_settings:
        return _ranked(examined)
    if not may_date:
        reason = "there is no estimate of this text. Name an analysis or a model with --against"
        unseen = [d for d in unseen if not years_of(examined.entries.get(d.id, Node("document")))]
    elif level not in (None, ALL_LEVELS, examined.settings.level):
        reason = f"the model is of the {level} level. Leave --level out"
    else:
        return examined
    return _ranked(dataclasses.replace(examined, unchecked={d.id: reason for d in unseen}))


def _unseen(examined: Examined) -> list[Document]:
    """The documents with a date to check and no estimate of their present text."""
    level = examined.settings.one_level
    return [
        d
        for d in examined.documents
        if d.date and (level is None or level in d.levels)
        if not ((result := examined.of_this_text(d)) and result.estimate)
    ]


def _dated(files: Sequence[Examined], against: Against, runtime: Runtime) -> Iterator[Examined]:
    """The files with fresh results, and with the reason for each document that can have none."""
    model, settings = against.model(runtime), files[0].settings

    def obstacle(document: Document, own: Settings) -> str | None:
        if not model.learnt:
            return "the analysis had too few dated documents"
        if len(document.text) < own.min_length:
            return f"its text is under {own.min_length} characters (--min-length)"
        return None if model.reads(document, own) else f"it {model.levels.missed}"

    reasons = [{d.id: obstacle(d, file.settings) for d in _unseen(file)} for file in files]
    documents = [
        d for file, own in zip(files, reasons, strict=True) for d in _unseen(file) if not own[d.id]
    ]
    results = iter(model.date(documents, settings, runtime) if documents else ())
    for file, own in zip(files, reasons, strict=True):
        fresh = {name: next(results) for name, reason in own.items() if not reason}
        unchecked = {name: reason for name, reason in own.items() if reason}
        yield dataclasses.replace(file, results=file.results | fresh, unchecked=unchecked)
