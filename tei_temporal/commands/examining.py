"""One file, saved or not, beside its last analysis and its own annotation."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tei_temporal.commands.against import Against
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import DateRange, Document, text_hash
from tei_temporal.corpus.files import edition_root
from tei_temporal.errors import FileError
from tei_temporal.results import DocumentResult, folder
from tei_temporal.settings import Settings
from tei_temporal.tei.read.edition import apply_lone_bound
from tei_temporal.tei.read.reader import FileReading, read_file
from tei_temporal.tei.write.editing import entry_keys
from tei_temporal.tei.write.entries import Node, recorded_reading
from tei_temporal.tei.write.scanning import Span, scan_headers
from tei_temporal.tei.write.splicing import existing

_ENCODING = re.compile(r"""\A(\ufeff?<\?xml[^>]*?encoding\s*=\s*["'])[^"']*""")


class NotTei(FileError):
    """Sound XML of another kind, which is no fault."""


@dataclass(frozen=True)
class Located:
    """A file's place in its edition, and what an analysis, if there is one, has of it."""

    root: Path
    name: str
    settings: Settings | None
    results: dict[str, DocumentResult]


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
    unchecked: dict[str, str] = field(default_factory=dict)  # why a date could not be checked

    def header_of(self, document: Document) -> Span | None:
        """Its header's place in the text, if it is written there."""
        literal = document.header is not None and len(self.headers) == self.reading.headers
        return self.headers[document.header or 0] if literal else None

    def date_of(self, document: Document) -> DateRange | None:
        """Its date in the file, unless the analysis had one from the catalogue."""
        result = self.results.get(document.id)
        return result.date if result and result.date and result.date.in_catalogue else document.date

    def current(self, document: Document) -> DocumentResult | None:
        """Its result, if that is of the text as it now stands."""
        result = self.results.get(document.id)
        return result if result and result.text_hash == text_hash(document.text) else None


def locate(file: Path, against: Against | None) -> Located:
    """Within the analysed edition, a file goes by its path there."""
    real = Path(os.path.realpath(file.parent), file.name)
    root = folder.edition_of(against.results, real) if against and against.results else None
    root = root or edition_root(file if file.exists() else file.parent)
    name = real.relative_to(root).as_posix()
    if against is None:
        return Located(root, name, None, {})
    settings = against.settings or against.settings_for(root, {})
    return Located(root, name, settings, against.by_path.get(name, {}))


def examine(file: Located, text: str, options: Mapping[str, object]) -> Examined:
    """Raises FileError if the text is not readable TEI."""
    root, name = file.root, file.name
    settings = load_settings(root, options, file.settings)
    # The text is decoded already, whatever its declaration says.
    data = _ENCODING.sub(r"\1UTF-8", text).encode(errors="replace")
    reading, documents = _read(root, name, settings, data)
    headers = scan_headers(text, reading.headers)[0]
    annotations = [existing(text, header) for header in headers]
    written = [found.entries if found else {} for found in annotations]
    first = next((entry for own in written for entry in own.values()), None)
    if first and not file.settings:  # read it as it was read for its annotation
        recorded = load_settings(root, recorded_reading(first), settings)
        if recorded != settings:
            settings = recorded
            reading, documents = _read(root, name, settings, data)
    keys = entry_keys(documents)
    entries = {
        d.id: written[d.header][keys[d.id]]
        for d in documents
        if d.header is not None and d.header < len(written) and keys[d.id] in written[d.header]
    }
    return Examined(root / name, text, settings, reading, documents, headers, entries, file.results)


def _read(
    root: Path, name: str, settings: Settings, data: bytes
) -> tuple[FileReading, list[Document]]:
    level = settings.level or "facsimile"
    reading = read_file(root, name, settings, [level], data)
    if not any(reading.documents.values()):
        fault = reading.skipped[0]
        raise (NotTei if fault.kind == "not-tei" else FileError)(fault.reason, fault.line)
    return reading, apply_lone_bound(reading.documents[level], settings)
