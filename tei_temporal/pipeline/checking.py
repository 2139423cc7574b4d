"""One file, saved or not, against its last analysis and its own annotation."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tei_temporal import folder
from tei_temporal.config import load_settings
from tei_temporal.documents import DateRange, Document, text_hash, years_label
from tei_temporal.errors import FileError
from tei_temporal.results import DocumentResult, Finding, Results
from tei_temporal.settings import Settings
from tei_temporal.tei.annotation import Node, entry_for, recorded_reading, years_of
from tei_temporal.tei.editing import entry_keys
from tei_temporal.tei.files import edition_root, list_files
from tei_temporal.tei.parsing import Sources
from tei_temporal.tei.reader import FileReading, read_file
from tei_temporal.tei.scanning import Span, decode, scan_headers
from tei_temporal.tei.splicing import existing

RESULTS_NAME = "tei-temporal-results"  # where the editors' add-ons put the results of a folder
LINE_END = re.compile(r"\r\n|\r|\n")
_DATE_TAG = re.compile(r"<(?:\w+:)?(?:origDate|date|docDate)\b[^>]*>?")


class NotTei(FileError):
    """Sound XML of another kind, which is no fault."""


@dataclass(frozen=True)
class Examined:
    """A well-formed TEI file's text and documents, with what is known of each by id."""

    path: Path
    text: str
    settings: Settings
    reading: FileReading
    documents: list[Document]
    headers: list[Span]
    entries: dict[str, Node]  # from its annotation
    results: dict[str, DocumentResult]  # from the analysis

    def header_of(self, document: Document) -> Span | None:
        literal = document.header is not None and len(self.headers) == self.reading.headers
        return self.headers[document.header or 0] if literal else None

    def current(self, document: Document) -> DocumentResult | None:
        """Its result, if that is of the text as it now stands."""
        result = self.results.get(document.id)
        return result if result and result.text_hash == text_hash(document.text) else None


def find_results(file: Path) -> Path | None:
    places = (above / RESULTS_NAME for above in file.absolute().parents)
    return next((place for place in places if (place / folder.RESULTS).is_file()), None)


def examine(
    file: Path, text: str, analysis: tuple[Path, Results] | None, options: dict[str, object]
) -> Examined:
    """Raises FileError if the text is not readable TEI."""
    real = Path(os.path.realpath(file.parent), file.name)
    root = folder.edition_of(analysis[1], analysis[0], around=real) if analysis else None
    root = root or edition_root(file if file.exists() else file.parent)
    name = real.relative_to(root).as_posix()
    stored = folder.reading_settings(analysis[1], analysis[0]) if analysis else None
    settings = load_settings(root, options, stored)
    # The text is decoded already, whatever its declaration says.
    data = re.sub(r"""\A(\ufeff?<\?xml[^>]*?encoding\s*=\s*["'])[^"']*""", r"\1UTF-8", text).encode(
        errors="replace"
    )

    def read(chosen: Settings) -> tuple[FileReading, list[Document]]:
        reading = read_file(root, name, chosen, [chosen.level or "facsimile"], data)
        if not any(reading.documents.values()):
            fault = reading.skipped[0]
            raise (NotTei if fault.kind == "not-tei" else FileError)(fault.reason, fault.line)
        return reading, reading.documents[chosen.level or "facsimile"]

    reading, documents = read(settings)
    headers = scan_headers(text, reading.headers)[0]
    annotations = [existing(text, header) for header in headers]
    first = next(
        (entry for found in annotations if found for entry in found.entries.values()), None
    )
    if first and not analysis:  # read it as it was read for its annotation
        settings = load_settings(root, recorded_reading(first), settings)
        reading, documents = read(settings)
    keys = entry_keys(documents)
    entries = {
        d.id: found.entries[keys[d.id]]
        for d in documents
        if d.header is not None
        and d.header < len(headers)
        and (found := annotations[d.header])
        and keys[d.id] in found.entries
    }
    results = {d.id: d for d in analysis[1].documents if d.path == name} if analysis else {}
    if settings.lone_bound == "year":
        documents = [replace(d, date=d.date and d.date.as_year()) for d in documents]
    return Examined(real, text, settings, reading, documents, headers, entries, results)


def findings(examined: Examined) -> list[Finding]:
    lines = LINE_END.split(examined.text)
    found = []
    for document in examined.documents:
        for code, line, message in _doubts(examined, document):
            found.append(
                Finding(
                    str(examined.path),
                    *_columns(lines, line or document.line or 1, "date" in code or "bound" in code),
                    "warning",
                    code,
                    message,
                )
            )
    return sorted(found, key=lambda finding: finding.line)


def _columns(lines: Sequence[str], number: int, on_date: bool) -> tuple[int, int, int]:
    number = min(number, len(lines))
    line = lines[number - 1]
    tag = _DATE_TAG.search(line) if on_date else None
    start, end = tag.span() if tag else (len(line) - len(line.lstrip()), len(line))
    return number, start + 1, end + 1


def _doubts(examined: Examined, document: Document) -> Iterator[tuple[str, int | None, str]]:
    level, entry = examined.settings.level, examined.entries.get(document.id)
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
    if entry and date and len(years := years_of(entry)) == 7 and date.excludes(*years[5:]):
        code = "improbable-date" if date.span else "bound-conflict"
        if redated or any(flag.attributes.get("key") == code for flag in entry.all("flag")):
            yield code, date.line, _conflict(date, years)


def _conflict(date: DateRange, years: Sequence[int]) -> str:
    return (
        f"The date ({date}) is improbable for this text, which suggests {years[0]} (95 %: "
        f"{years_label(*years[5:])}). It may be a copy, a forgery or a slip."
    )


def check(path: Path, against: Path | None, options: dict[str, object]) -> list[Finding]:
    """A file, or every file of a folder."""
    against = against or find_results(path / "x" if path.is_dir() else path)
    analysis = (against, folder.load(against)) if against else None
    root, found = edition_root(path), []
    for name in list_files(path, load_settings(path, options).exclude):
        try:
            text = decode(Sources(root).read(root / name))[0]
            found += findings(examine(root / name, text, analysis, options))
        except NotTei:
            continue
        except FileError as error:
            found.append(
                Finding(str(root / name), error.line or 1, 1, 1, "error", "unreadable", str(error))
            )
    return found
