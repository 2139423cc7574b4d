"""Many files' readings to one edition at one level."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.catalogue import read_catalogue
from tei_temporal.corpus.documents import LEVELS, Document, Edition, Level, Skipped
from tei_temporal.corpus.languages import commonest_spellings, language_key
from tei_temporal.corpus.matching import apply_catalogue
from tei_temporal.notices import Notice
from tei_temporal.settings import Settings
from tei_temporal.tei.read.reader import FileReading
from tei_temporal.tei.read.warnings import reading_warnings


class Readings(list[FileReading]):
    """Files as they were read, with the folder that their paths count from."""

    def __init__(self, readings: Iterable[FileReading], root: Path) -> None:
        super().__init__(readings)
        self.root = root


def commonest_level(readings: Sequence[FileReading]) -> Level:
    """The level that most documents have; the one nearest the page on a tie."""
    have = Counter(
        level
        for reading in readings
        for document in next(iter(reading.documents.values()), [])
        for level in document.levels
    )
    return max(LEVELS, key=lambda level: have[level])


def assemble(
    readings: Sequence[FileReading], level: Level, settings: Settings, whole: bool = True
) -> Edition:
    """Add the catalogue, leave out what cannot be modelled, and say what is amiss.

    A few files that are not the `whole` edition may lack a part or some markup without remark.
    """
    found = [document for reading in readings for document in reading.documents.get(level, [])]
    found = apply_lone_bound(found, settings)
    skipped = [entry for reading in readings for entry in reading.skipped]
    notices = _idle_xpaths(readings) if whole else []
    if settings.catalogue:
        path = Path(settings.catalogue)
        unread = [entry.id or entry.path for entry in skipped]
        root = readings.root if isinstance(readings, Readings) else None
        rows = read_catalogue(path, settings)
        found, mismatches = apply_catalogue(found, rows, path, unread, root, settings.exclude)
        found = apply_lone_bound(found, settings)
        notices += mismatches
    spellings = commonest_spellings(document.language for document in found)
    documents = []
    for document in found:
        if left_out := _left_out(document, level, settings.min_length):
            skipped.append(left_out)
        else:
            documents.append(replace(document, language=spellings[language_key(document.language)]))
    return Edition(
        level=level,
        documents=documents,
        skipped=sorted(skipped, key=lambda entry: entry.path),
    ).with_notices(notices + reading_warnings(documents, level, whole))


def apply_lone_bound(documents: list[Document], settings: Settings) -> list[Document]:
    """Under `lone_bound = "year"`, a date with one bound becomes that year."""
    if settings.lone_bound != "year":
        return documents
    return [replace(d, date=d.date and d.date.as_year()) for d in documents]


def _idle_xpaths(readings: Sequence[FileReading]) -> list[Notice]:
    """A notice for each XPath in the settings that matches in no file."""
    idle = [reading.idle for reading in readings if any(reading.documents.values())]
    return [
        Notice("idle-xpath", f"The XPath {xpath} matches nothing that was read.{hint}")
        for xpath, hint in (idle[0] if idle else {}).items()
        if all(xpath in others for others in idle)
    ]


def _left_out(document: Document, level: Level, min_length: int) -> Skipped | None:
    """Why the document cannot be modelled, or None if it can."""
    if level not in document.levels:
        reason = f"has no {level} level, only {' and '.join(document.levels)}. Choose with --level."
        return Skipped(path=document.path, id=document.id, reason=reason, kind="no-level")
    if len(document.text) < min_length:
        reason = (
            f"too short to model: {len(document.text)} characters at the {level} level, "
            f"under --min-length {min_length}."
        )
        return Skipped(path=document.path, id=document.id, reason=reason, kind="too-short")
    return None
