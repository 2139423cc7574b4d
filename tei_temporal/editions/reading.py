"""A whole source to an edition. TEI is read in parallel, and only where it has changed."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tei_temporal.chronology.clauses import with_clauses
from tei_temporal.compute.cache import code_digest, digest
from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.config import load_settings, stated_settings
from tei_temporal.corpus.documents import (
    ALL_LEVELS,
    LEVELS,
    Document,
    Edition,
    Level,
    Skipped,
    skipped_lines,
)
from tei_temporal.corpus.files import CONFIG_NAME
from tei_temporal.corpus.languages import commonest_spellings, language_key
from tei_temporal.corpus.levels import documents_at
from tei_temporal.editions.facts import unused_persons, with_facts
from tei_temporal.editions.warnings import leak_notices, reading_warnings
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, printable
from tei_temporal.readers.documents import read_claimed
from tei_temporal.readers.registry import installed
from tei_temporal.readers.selection import Portion, Selection, Source
from tei_temporal.settings import Settings, each_of
from tei_temporal.tables.catalogue import Row, read_catalogue
from tei_temporal.tables.matching import apply_catalogue
from tei_temporal.tei.limits import MAX_FILE_BYTES
from tei_temporal.tei.parsing import Sources
from tei_temporal.tei.reader import USUAL_DETAIL, Detail, FileReading, read_file, reader_key

# Many files' readings to one edition at one level.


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
            skipped.append(replace(left_out, date=document.date))
        elif (language := spelt[document.language]) != document.language:
            documents.append(replace(document, language=language))
        else:
            documents.append(document)
    documents = with_facts(with_clauses(documents, settings), settings, readings.root)
    notices += unused_persons(documents, settings)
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


# Reading the files.


def read_edition(
    edition: Path,
    settings: Settings,
    runtime: Runtime,
    whole: bool = True,
    portion: Portion | None = None,
) -> Edition:
    """At the level set, or else at the one that most documents have."""
    assembled_edition = assembled(*read_at_level(edition, settings, runtime, portion), whole)
    check_strict(assembled_edition, runtime)
    return assembled_edition


def read_at_level(
    edition: Path, settings: Settings, runtime: Runtime, portion: Portion | None = None
) -> tuple[Readings, Settings]:
    """The files' readings, and the settings with a level if they had none."""
    readings = read_files(edition, settings, settings.levels, runtime, portion=portion)
    if settings.level is None:
        level = commonest_level(readings)
        if any(reading.documents and level not in reading.documents for reading in readings):
            readings = read_files(edition, settings, [level], runtime, portion=portion)
        if readings.is_tei or not any(n.kind == "level-chosen" for n in readings.notices):
            said = (
                f"No level was named, so the {level} level was read: no other has more documents."
            )
            readings.notices.insert(0, Notice("level-chosen", said))
        settings = replace(settings, level=level)
    return readings, settings


def assembled(readings: Readings, settings: Settings, whole: bool) -> Edition:
    """The edition of files that were read at `settings.levels`. It uses `readings` up."""
    if settings.level != ALL_LEVELS:
        return assemble(readings, settings.levels[0], settings, whole)
    joined = [documents_at(r.documents, settings) if r.documents else [] for r in readings]
    have = Counter(level for file_documents in joined for d in file_documents for level in d.texts)
    main = max(LEVELS, key=lambda level: have[level])
    levels = {d.id: d.levels for file_documents in joined for d in file_documents}
    for reading, of_file in zip(readings, joined, strict=True):
        # Any level will do, so none may be missed while the edition is put together.
        shown = [replace(d, text=d.texts.get(main, d.text), levels=LEVELS) for d in of_file]
        reading.documents = {main: shown}
    edition = assemble(readings, main, settings, whole)
    documents = [replace(d, levels=levels[d.id]) for d in edition.documents]
    # The texts themselves will show which levels are identical.
    notices = [notice for notice in edition.notices if notice.kind != "levels-identical"]
    return replace(edition, documents=documents).with_notices(notices)


def require_headers(source: Path, analysed: Collection[str] = ()) -> None:
    """Refuse to write to a source that is not TEI. `analysed` are the paths in its results."""
    files = Source(source, Settings(), installed())
    selection = files.preferred()
    if selection.tei and analysed and set(selection.tei).isdisjoint(analysed):
        texts = files.other_texts()
        selection = selection if texts.claimed.keys().isdisjoint(analysed) else texts
    if selection.claimed and not selection.tei:
        raise TeiTemporalError(
            f"{source} is not TEI, so there is no header to write to, and nothing was changed. "
            "The estimates of an analysis are in documents.csv, in its results folder."
        )


def check_strict(edition: Edition, runtime: Runtime) -> None:
    """Under --strict, refuse an edition of which anything is skipped."""
    faults = [str(entry) for entry in edition.skipped if entry.kind != "not-tei"]
    if runtime.strict and faults:
        listed = "".join(f"\n  {printable(fault)}" for fault in faults[:20])
        raise TeiTemporalError(
            f"--strict allows no skipping, and {count(len(faults), 'document')} would be "
            f"skipped:{listed}"
        )


def check_size(edition: Edition, settings: Settings) -> None:
    """Refuse an edition that is too small to cluster."""
    if len(edition.documents) < 2:
        raise nothing_to_model(edition, 2)
    if (settings.clusters or 0) > len(edition.documents):
        raise TeiTemporalError(
            f"{settings.clusters} clusters cannot be made of {len(edition.documents)} documents. "
            "Ask for fewer, or leave --clusters out."
        )


def nothing_to_model(edition: Edition, least: int) -> TeiTemporalError:
    """The error for too few documents, with what was skipped."""
    lines = "".join(f"\n  {printable(line)}" for line in skipped_lines(edition.skipped))
    return TeiTemporalError(
        f"This takes at least {count(least, 'document')}, and the {edition.level} level has "
        f"{len(edition.documents)}." + (lines if lines else " Name a folder with more.")
    )


def read_files(
    edition: Path,
    settings: Settings,
    levels: Sequence[Level],
    runtime: Runtime,
    detail: Detail = USUAL_DETAIL,
    portion: Portion | None = None,
) -> Readings:
    """Each file at these levels, through the reader that claims it or else as TEI."""
    source = Source(edition, settings, installed(), portion)
    selection = source.preferred()
    tei = _read_tei(source.root, selection.tei, settings, levels, edition.is_dir(), runtime, detail)
    readings = Readings(tei, source.root)
    foreign = [r for r in tei if not r.documents and r.skipped[0].kind == "not-tei"]
    for reading in foreign[:1] if source.registry.faults else ():  # one may be of its format
        reason = " ".join([reading.skipped[0].reason, *source.registry.faults])
        reading.skipped = [replace(reading.skipped[0], reason=reason)]
    readings.append(FileReading({}, selection.skipped))
    if tei and len(foreign) == len(tei) and not (selection.claimed or selection.skipped):
        selection = source.other_texts()  # a stray METS file makes no TEI edition
        readings.append(FileReading({}, selection.skipped))
    if selection.claimed:
        readings.is_tei = any(reading.documents for reading in tei)
        _add_claimed(readings, source, selection, settings, runtime)
    readings.notices += source.passed_over(selection, readings.catalogue)
    return readings


def _add_claimed(
    readings: Readings, source: Source, selection: Selection, settings: Settings, runtime: Runtime
) -> None:
    """What the readers give, as one more reading; and the catalogue beside their files."""
    if not (settings.catalogue or readings.is_tei):
        readings.catalogue = source.catalogue(selection)
    if settings.level == ALL_LEVELS:  # a text with one level has that of its own settings file
        stated = None
        with suppress(TeiTemporalError):  # then it is not the file in force
            stated = stated_settings(source.root / CONFIG_NAME).get("level")
        settings = replace(settings, level=None if stated == ALL_LEVELS else stated)
    progress = partial(runtime.progress, "Reading")
    catalogue = Path(settings.catalogue) if settings.catalogue else readings.catalogue
    claimed = read_claimed(
        source.root, selection.claimed, settings, source.registry, progress, catalogue
    )
    readings.rows = claimed.rows
    readings.notices += claimed.notices
    given = [*each_of(settings.document), *settings.xpaths()]
    idle = dict.fromkeys(given, " XPaths apply to TEI alone.")
    readings.append(FileReading(claimed.documents, claimed.skipped, idle))


def _read_tei(
    root: Path,
    names: Sequence[str],
    settings: Settings,
    levels: Sequence[Level],
    in_folder: bool,
    runtime: Runtime,
    detail: Detail,
) -> list[FileReading]:
    """From the cache where a file's bytes and the settings are the same."""
    if not names:
        return []
    context = digest(
        code_digest(__name__),
        levels,
        detail.bare,
        reader_key(settings),
        *_tables(settings),
    )
    keys = {}
    for name in names if runtime.cache.path else ():
        if (data := _bytes_of(root, name)) is not None:
            keys[name] = digest(context, name, digest(data))
    stored = runtime.cache.get(keys.values())
    decoder = msgspec.msgpack.Decoder(FileReading)
    readings = {
        name: decoder.decode(stored.pop(key)) for name, key in keys.items() if key in stored
    }
    unread = {root / name: name for name in names if name not in readings}
    read = partial(_read, root, settings, levels, in_folder, detail)
    fresh = {}
    for name, reading, content in for_each_file(read, unread, runtime, "Reading"):
        readings[name] = reading
        if reading.self_contained and name in keys:
            fresh[digest(context, name, content)] = msgspec.msgpack.encode(reading)
    runtime.cache.put(fresh)
    return [readings[name] for name in names]


def _tables(settings: Settings) -> Iterator[object]:
    for table in map(Path, settings.entities):
        if not table.is_file() or table.stat().st_size > MAX_FILE_BYTES:
            raise TeiTemporalError(
                f"The entity table {table} does not exist or is too large. Check --entities."
            )
        yield from (table.name, table.read_bytes())


def _bytes_of(root: Path, name: str) -> bytes | None:
    try:
        return Sources(root).read(root / name)
    except FileError:  # read_file will say why
        return None


def _read(
    root: Path,
    settings: Settings,
    levels: Sequence[Level],
    in_folder: bool,
    detail: Detail,
    name: str,
) -> tuple[str, FileReading, bytes]:
    """With the digest of the very bytes that were read, since a file may be saved meanwhile."""
    data = _bytes_of(root, name)
    return name, read_file(root, name, settings, levels, data, in_folder, detail), digest(data)


def configured(path: Path, options: Mapping[str, Any]) -> tuple[Settings, Runtime]:
    """A function's keywords, with the edition's settings file, as what to do and how to run."""
    runtime, rest = Runtime.split(options)
    return load_settings(path, rest), runtime
