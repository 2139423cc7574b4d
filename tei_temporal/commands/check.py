"""Doubtful dates, missing levels and outdated annotations, each with its place in the file."""

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.commands.against import Against, find_results
from tei_temporal.commands.examining import (
    Examined,
    Located,
    NotTei,
    examine,
    locate,
)
from tei_temporal.compute.batches import for_each_file
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import DateRange, Document, Level, text_hash
from tei_temporal.corpus.files import edition_root, list_files
from tei_temporal.errors import FileError
from tei_temporal.phrases import years_label
from tei_temporal.results import Finding, FindingKind
from tei_temporal.tei.parsing import Sources
from tei_temporal.tei.write.entries import Years, entry_for, years_of
from tei_temporal.tei.write.scanning import decode

LINE_END = re.compile(r"\r\n|\r|\n")
_ABOUT_THE_DATE = ("unreadable-date", "improbable-date", "bound-conflict", "not-checked")
_DATE_TAG = re.compile(r"<(?:\w+:)?(?:origDate|date|docDate)\b[^>]*>?")


def findings(examined: Examined) -> list[Finding]:
    """What is amiss in one file, in the order of its lines."""
    lines = LINE_END.split(examined.text)
    found = []
    for document in examined.documents:
        for code, line, message in _doubts(examined, document):
            place = _columns(lines, line or document.line or 1, code in _ABOUT_THE_DATE)
            found.append(Finding(str(examined.path), *place, "warning", code, message))
    return sorted(found, key=lambda finding: finding.line)


def _columns(lines: Sequence[str], number: int, on_date: bool) -> tuple[int, int, int]:
    number = min(number, len(lines))
    line = lines[number - 1]
    tag = _DATE_TAG.search(line) if on_date else None
    start, end = tag.span() if tag else (len(line) - len(line.lstrip()), len(line))
    return number, start + 1, end + 1


def _doubts(
    examined: Examined, document: Document
) -> Iterator[tuple[FindingKind, int | None, str]]:
    level = examined.settings.level
    entry = examined.entries.get(document.id)
    for problem in document.problems:
        if problem.kind == "unreadable-date":
            yield problem.kind, problem.line, f"The document counts as undated: {problem.message}."
    if level and level not in document.levels:
        yield (
            "missing-level",
            None,
            f"There is no {level} level here, only {' and '.join(document.levels)}, so the "
            "analysis skips this document.",
        )
        return
    if entry and entry.attributes["textHash"] != text_hash(document.text):
        header = examined.header_of(document)
        start = next((child.start for child in header.children if child.ours), 0) if header else 0
        line = len(LINE_END.findall(examined.text, 0, start)) + 1
        yield (
            "outdated-annotation",
            line,
            "The annotation is not of this text as it is now read. Analyse again and update it.",
        )
    result, date = examined.results.get(document.id), examined.date_of(document)
    if date and (reason := examined.unchecked.get(document.id)):
        yield "not-checked", date.line, f"The date ({date}) was not checked: {reason}."
        return
    # A date typed since the analysis has no flag yet; one corrected since must lose its flag.
    redated = bool(result and str(result.date) != str(date))
    entry = entry_for(result, None, {}) if result else entry
    years = years_of(entry) if entry else None
    if entry and date and years and date.excludes(years.lower_95, years.upper_95):
        code: FindingKind = "improbable-date" if date.span else "bound-conflict"
        if redated or any(flag.attributes.get("key") == code for flag in entry.all("flag")):
            yield code, date.line, _conflict(date, years)


def _conflict(date: DateRange, years: Years) -> str:
    return (
        f"The date ({date}) is improbable for this text, which suggests {years.year} (95 %: "
        f"{years_label(years.lower_95, years.upper_95)}). It may be a copy, a forgery or a slip."
    )


def check(
    path: Path, against: Against | None, options: Mapping[str, object], runtime: Runtime
) -> list[Finding]:
    """Examine a file or every file of a folder, and date what the analysis has not seen."""
    if against is None and (nearest := find_results(path if path.is_dir() else path.parent)):
        against = Against(nearest)
    root = edition_root(path)
    names = list_files(path, load_settings(path, options).exclude)
    files = {root / name: locate(root / name, against) for name in names}
    work = partial(_check_file, options, against.level if against else None, against is not None)
    outcomes = list(for_each_file(work, files, runtime, "Checking"))
    unseen = [outcome for outcome in outcomes if isinstance(outcome, Examined)]
    dated = iter(_dated(unseen, against, runtime) if against and unseen else ())
    return [
        finding
        for outcome in outcomes
        for finding in (findings(next(dated)) if isinstance(outcome, Examined) else outcome)
    ]


def _check_file(
    options: Mapping[str, object], level: Level | None, may_date: bool, file: Located
) -> list[Finding] | Examined:
    """The file's findings, or the file itself if it has a date that needs a new estimate."""
    path = file.root / file.name
    try:
        examined = examine(file, decode(Sources(file.root).read(path))[0], options)
    except NotTei:
        return []
    except FileError as error:
        return [Finding(str(path), error.line or 1, 1, 1, "error", "unreadable", str(error))]
    same_level = level in (None, examined.settings.level)
    return examined if may_date and same_level and _unseen(examined) else findings(examined)


def _unseen(examined: Examined) -> list[Document]:
    """The documents with a date to check and no estimate of their present text."""
    level = examined.settings.level or "facsimile"
    return [
        replace(d, date=examined.date_of(d))
        for d in examined.documents
        if examined.date_of(d) and level in d.levels and not examined.current(d)
    ]


def _dated(files: Sequence[Examined], against: Against, runtime: Runtime) -> Iterator[Examined]:
    """The files with fresh results, and with the reason for each document that can have none."""
    model, settings = against.model(runtime), files[0].settings
    wanted = [
        [d for d in _unseen(file) if model.dater and len(d.text) >= settings.min_length]
        for file in files
    ]
    documents = [document for own in wanted for document in own]
    results = iter(model.date(documents, settings, runtime) if documents else ())
    reason = (
        f"its text is under {settings.min_length} characters (--min-length)"
        if model.dater
        else "the analysis had too few dated documents"
    )
    for file, own in zip(files, wanted, strict=True):
        fresh = {document.id: next(results) for document in own}
        unchecked = {d.id: reason for d in _unseen(file) if d.id not in fresh}
        yield dataclasses.replace(file, results=file.results | fresh, unchecked=unchecked)
