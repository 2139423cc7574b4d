"""One file, saved or not, beside its last analysis and its own annotation."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tei_temporal.analysis.against import Analysis, ReadingPlan, StoredModel
from tei_temporal.chronology.clauses import with_clauses
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.corpus.levels import documents_at
from tei_temporal.errors import FileError, SettingError
from tei_temporal.headers.changes import Surroundings, changed_since_entry
from tei_temporal.headers.editing import entry_keys
from tei_temporal.headers.entries import Node, recorded_reading
from tei_temporal.headers.scanning import Span, scan_headers
from tei_temporal.headers.splicing import existing
from tei_temporal.results import DocumentResult, folder
from tei_temporal.review.surroundings import Provenance, as_analysed
from tei_temporal.settings import Settings
from tei_temporal.tei.parsing import check_merged
from tei_temporal.tei.reader import FileReading

_ENCODING = re.compile(r"""\A(\ufeff?<\?xml[^>]*?encoding\s*=\s*["'])[^"']*""")


class NotTei(FileError):
    """Sound XML of another kind, which is no fault."""


class NoDocuments(NotTei):
    """A TEI file in which the `document` setting finds nothing."""


@dataclass(frozen=True)
class Located:
    """A file's place in its edition, and what an analysis, if there is one, has of it."""

    root: Path
    name: str
    reading: ReadingPlan | None  # None if there is no model to go by
    results: dict[str, DocumentResult]
    around: Surroundings
    analysed: bool  # it lies in the analysed edition; else its results may be a namesake's
    catalogued: bool  # the analysis had a catalogue


@dataclass(frozen=True)
class Examined:
    """A well-formed TEI file's text and documents, with what is known of each by id."""

    path: Path
    text: str
    settings: Settings
    reading: FileReading
    documents: list[Document]  # with what the catalogue says of them
    headers: list[Span]
    entries: dict[str, Node]  # from its annotation
    results: dict[str, DocumentResult]  # from the analysis
    around: Surroundings
    outdated_settings: Sequence[str] = ()  # edited since the annotation was written
    unchecked: dict[str, str] = field(default_factory=dict)  # why a date could not be checked

    def header_of(self, document: Document) -> Span | None:
        """Its header's place in the text, if it is written there."""
        literal = document.header is not None and len(self.headers) == self.reading.headers
        return self.headers[document.header or 0] if literal else None

    def of_this_text(self, document: Document) -> DocumentResult | None:
        """Its result, if that is of the text as it now stands."""
        result = self.results.get(document.id)
        return result if result and result.text_hash == document.text_hash else None

    def current(self, document: Document) -> DocumentResult | None:
        """Its result, if none of the inputs has changed."""
        result = self.results.get(document.id)
        return None if result is None or self.around.change(result, document) else result


def locate(
    path: Path,
    files: Sequence[Path],
    against: StoredModel | None,
    options: Mapping[str, object],
    runtime: Runtime,
) -> Iterator[Located]:
    """The `files` of a file or folder. Within the analysed edition, each goes by its path there."""
    known: dict[tuple[Path, Analysis | None], tuple[ReadingPlan | None, Provenance]] = {}
    first = against.analyses[0] if against and against.analyses else None
    for file in files:
        real = Path(os.path.realpath(file.parent), file.name)
        analysis = against.analysis_of(real) if against else None
        present = file if file.exists() else file.parent
        root = (analysis and analysis.root) or edition_root(present)
        if (root, analysis) not in known:
            reading = None
            if analysis:
                reading = ReadingPlan(folder.reading_settings(analysis.results), {})
            elif against:
                reading = ReadingPlan.of(present, against.settings, first is not None, options)
            settings = load_settings(root, options, reading.settings if reading else None)
            part = path if Path(os.path.realpath(path)).is_relative_to(root) else root
            results = analysis.results if analysis else None
            known[root, analysis] = reading, Provenance(part, root, settings, results, runtime)
        reading, inputs = known[root, analysis]
        name, nearest = real.relative_to(root).as_posix(), analysis or first
        of_file = nearest.by_path.get(name, {}) if nearest else {}
        catalogued = bool(nearest and nearest.results.settings.catalogue)
        yield Located(
            root, name, reading, of_file, inputs.of(name), analysis is not None, catalogued
        )


def examine(file: Located, text: str, options: Mapping[str, object]) -> Examined:
    """Raises FileError if the text is not readable TEI, or is in the middle of a merge."""
    check_merged(text)
    root, name = file.root, file.name
    settings = load_settings(root, options, file.reading.settings if file.reading else None)
    data = as_utf8(text)
    tried = file.reading.tried if file.reading else {}
    settings, reading = _read(root, name, ReadingPlan(settings, tried), data)
    headers = scan_headers(text, reading.headers)[0]
    annotations = [existing(text, header) for header in headers]
    written = [annotation.entries if annotation else {} for annotation in annotations]
    outdated: list[str] = []
    first = next((entry for of_header in written for entry in of_header.values()), None)
    if first and (root / CONFIG_NAME).is_file():
        outdated = changed_since_entry(first, load_settings(root, {}))
    if first and not file.reading:  # read it as it was read for its annotation
        recorded = _as_recorded(root, first, settings)
        if recorded != settings:
            settings, reading = _read(root, name, ReadingPlan(recorded, {}), data)
    documents = documents_at(reading.documents, settings)
    results, around = file.results, file.around
    if not file.analysed:  # only the very same text makes a file from elsewhere the analysed one
        hashes = {d.id: d.text_hash for d in documents}
        results = {key: r for key, r in results.items() if r.text_hash == hashes.get(key)}
        if not around.listed:
            listed = as_analysed(results.values()) if file.catalogued else {}
            around = replace(around, listed=listed, changed_settings=())
    documents = with_clauses(around.completed(documents, settings), settings)
    keys = entry_keys(documents)
    entries = {
        d.id: written[d.header][keys[d.id]]
        for d in documents
        if d.header is not None and d.header < len(written) and keys[d.id] in written[d.header]
    }
    return Examined(
        root / name, text, settings, reading, documents, headers, entries, results, around, outdated
    )


def as_utf8(text: str) -> bytes:
    """For the parser. The text is decoded already, whatever its declaration says."""
    return _ENCODING.sub(r"\1UTF-8", text).encode(errors="replace")


def _as_recorded(root: Path, entry: Node, settings: Settings) -> Settings:
    try:
        return load_settings(root, recorded_reading(entry), settings)
    except SettingError:  # someone has written into the annotation
        return settings


def _read(root: Path, name: str, how: ReadingPlan, data: bytes) -> tuple[Settings, FileReading]:
    settings, reading = how.file(root, name, data)
    if not any(reading.documents.values()):
        fault = reading.skipped[0]
        if fault.kind != "not-tei":
            raise FileError(fault.reason, fault.line)
        raise (NoDocuments if reading.documents and settings.document else NotTei)(fault.reason)
    return settings, reading
