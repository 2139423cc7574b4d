"""Many files' readings to one edition at one level."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.catalogue import Row, read_catalogue
from tei_temporal.corpus.documents import LEVELS, Document, Edition, Level, Skipped
from tei_temporal.corpus.languages import commonest_spellings, language_key
from tei_temporal.corpus.leaks import leak_notices
from tei_temporal.corpus.matching import apply_catalogue
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.settings import Settings
from tei_temporal.tei.read.reader import FileReading
from tei_temporal.tei.read.warnings import reading_warnings


class Readings(list[FileReading]):
    """Files as they were read, with what is known of them all."""

    def __init__(self, readings: Iterable[FileReading], root: Path | None = None) -> None:
        super().__init__(readings)
        self.root = root  # the folder that their paths count from
        self.is_tei = True  # False if other readers gave all the documents
        self.catalogue: Path | None = None  # one that was found, where none was named
        self.rows: list[Row] | None = None  # the catalogue's, if they are at hand
        self.notices: list[Notice] = []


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
    if not isinstance(readings, Readings):
        readings = Readings(readings)
    read, mismatches = catalogued(readings, level, settings)
    skipped = [entry for reading in readings for entry in reading.skipped]
    notices = [*readings.notices, *(_idle_xpaths(readings) if whole else ()), *mismatches]
    spellings = commonest_spellings(document.language for document in read)
    spelt = {name: spellings[language_key(name)] for name in {d.language for d in read}}
    documents = []
    for document in read:
        if left_out := _left_out(document, level, settings.min_length):
            skipped.append(left_out)
        elif (language := spelt[document.language]) != document.language:
            documents.append(replace(document, language=language))
        else:
            documents.append(document)
    notices += reading_warnings(documents, level, settings.drop, whole and readings.is_tei)
    notices += [] if readings.is_tei else leak_notices(documents)
    return Edition(
        level=level,
        documents=documents,
        skipped=sorted(skipped, key=lambda entry: entry.path),
    ).with_notices(notices)


def catalogued(
    readings: Readings, level: Level, settings: Settings
) -> tuple[list[Document], list[Notice]]:
    """All the documents, with the facts of the catalogue that was named or found, if any."""
    documents = [document for reading in readings for document in reading.documents.get(level, [])]
    documents = apply_lone_bound(documents, settings)
    path = Path(settings.catalogue) if settings.catalogue else readings.catalogue
    if path is None:
        return documents, []
    skipped = (entry for reading in readings for entry in reading.skipped)
    unread = [e.id or e.path for e in skipped if readings.is_tei or e.kind != "not-tei"]
    try:
        rows = readings.rows or read_catalogue(path, settings)
        documents, notices = apply_catalogue(
            documents, rows, path, unread, readings.root, settings.exclude
        )
    except TeiTemporalError as error:
        if settings.catalogue:
            raise
        raise TeiTemporalError(
            f"{error}\n  The table lies beside the texts, so it was taken for their catalogue. If "
            "it is none, leave it out with --exclude. If it holds the texts, name it instead."
        ) from None
    return apply_lone_bound(documents, settings), notices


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
        most = max(document.left_out, key=lambda kind: kind.length, default=None)
        if most and most.length > max(min_length, 2 * len(document.text)):
            xpath = f" ({most.reason.xpath})" * bool(most.reason.xpath)
            reason += f" {most.length:,} more are left out: {most.reason.meaning}{xpath}."
        return Skipped(path=document.path, id=document.id, reason=reason, kind="too-short")
    return None
