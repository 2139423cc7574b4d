"""Reading a whole edition: in parallel if it is large, and only the files that changed."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import msgspec

from tei_temporal.compute.batches import for_each_file
from tei_temporal.compute.cache import code_digest, digest
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Edition, Level, Skipped, skipped_lines
from tei_temporal.corpus.files import edition_root, is_utf8, list_files
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, printable
from tei_temporal.settings import Settings
from tei_temporal.tei.parsing import MAX_FILE_BYTES, Sources
from tei_temporal.tei.read.edition import Readings, assemble, commonest_level
from tei_temporal.tei.read.reader import READER_SETTINGS, FileReading, read_file


def read_edition(
    edition: Path, settings: Settings, runtime: Runtime, whole: bool = True
) -> Edition:
    """At the level set, or else at the one that most documents have."""
    level: Level = settings.level or "facsimile"
    readings = read_files(edition, settings, [level], runtime)
    notes = []
    if settings.level is None:
        if (commonest := commonest_level(readings)) != level:
            level = commonest
            readings = read_files(edition, settings, [commonest], runtime)
        message = f"No level was named, so the {level} level was read: no other has more documents."
        notes = [Notice("level-chosen", message)]
    found = assemble(readings, level, settings, whole)
    check_strict(found, runtime)
    return found.with_notices(notes + found.notices)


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
    edition: Path, settings: Settings, levels: Sequence[Level], runtime: Runtime
) -> Readings:
    """Each file at these levels, from the cache where its bytes and the settings are the same."""
    root = edition_root(edition)
    listed = list_files(edition, settings.exclude)
    names = list(filter(is_utf8, listed))
    context = digest(
        code_digest(__name__),
        levels,
        [getattr(settings, name) for name in READER_SETTINGS],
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
    read = partial(_read, root, settings, levels, edition.is_dir())
    fresh = {}
    for name, reading, content in for_each_file(read, unread, runtime, "Reading"):
        readings[name] = reading
        if reading.self_contained and name in keys:
            fresh[digest(context, name, content)] = msgspec.msgpack.encode(reading)
    runtime.cache.put(fresh)
    return Readings((readings.get(name) or _misnamed(name) for name in listed), root)


def _misnamed(name: str) -> FileReading:
    """No result could name this file, so it is not read."""
    part = "name" if is_utf8(name.rpartition("/")[0]) else "folder's name"
    reason = f"its {part} is not in UTF-8, as happens when an old archive is unpacked. Rename it."
    return FileReading({}, [Skipped(path=printable(name), reason=reason, kind="unreadable")])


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
    root: Path, settings: Settings, levels: Sequence[Level], in_folder: bool, name: str
) -> tuple[str, FileReading, bytes]:
    """With the digest of the very bytes that were read, since a file may be saved meanwhile."""
    data = _bytes_of(root, name)
    return name, read_file(root, name, settings, levels, data, in_folder), digest(data)
