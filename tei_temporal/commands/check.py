"""Doubtful dates, missing levels and outdated annotations, each with its place in the file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from tei_temporal.commands.examining import (
    Analysed,
    Examined,
    Located,
    NotTei,
    examine,
    find_results,
    locate,
)
from tei_temporal.compute.batches import for_each_file
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import DateRange, Document, text_hash
from tei_temporal.corpus.files import edition_root, list_files
from tei_temporal.errors import FileError
from tei_temporal.phrases import years_label
from tei_temporal.results import Finding
from tei_temporal.tei.parsing import Sources
from tei_temporal.tei.write.entries import Years, entry_for, years_of
from tei_temporal.tei.write.scanning import decode

LINE_END = re.compile(r"\r\n|\r|\n")
_ABOUT_THE_DATE = ("unreadable-date", "improbable-date", "bound-conflict")
_DATE_TAG = re.compile(r"<(?:\w+:)?(?:origDate|date|docDate)\b[^>]*>?")


def findings(examined: Examined) -> list[Finding]:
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


def _doubts(examined: Examined, document: Document) -> Iterator[tuple[str, int | None, str]]:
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
    result, date = examined.results.get(document.id), document.date
    if result and result.date and result.date.source.startswith("catalogue"):
        date = result.date
    # A date typed since the analysis has no flag yet; one corrected since must lose its flag.
    redated = bool(result and str(result.date) != str(date))
    entry = entry_for(result, None, {}) if result else entry
    years = years_of(entry) if entry else None
    if entry and date and years and date.excludes(years.lower_95, years.upper_95):
        code = "improbable-date" if date.span else "bound-conflict"
        if redated or any(flag.attributes.get("key") == code for flag in entry.all("flag")):
            yield code, date.line, _conflict(date, years)


def _conflict(date: DateRange, years: Years) -> str:
    return (
        f"The date ({date}) is improbable for this text, which suggests {years.year} (95 %: "
        f"{years_label(years.lower_95, years.upper_95)}). It may be a copy, a forgery or a slip."
    )


def check(
    path: Path, against: Path | None, options: Mapping[str, object], runtime: Runtime
) -> list[Finding]:
    """A file, or every file of a folder."""
    against = against or find_results(path if path.is_dir() else path.parent)
    analysed = Analysed(against) if against else None
    root = edition_root(path)
    names = list_files(path, load_settings(path, options).exclude)
    files = {root / name: locate(root / name, analysed) for name in names}
    by_file = for_each_file(partial(_check_file, options), files, runtime, "Checking")
    return [finding for found in by_file for finding in found]


def _check_file(options: Mapping[str, object], file: Located) -> list[Finding]:
    path = file.root / file.name
    try:
        text = decode(Sources(file.root).read(path))[0]
        return findings(examine(file, text, options))
    except NotTei:
        return []
    except FileError as error:
        return [Finding(str(path), error.line or 1, 1, 1, "error", "unreadable", str(error))]
