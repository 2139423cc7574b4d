"""Reading a whole edition: in parallel if it is large, and only the files that changed."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from tei_temporal.documents import Edition, Level, skipped_lines
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.phrases import count
from tei_temporal.pipeline.cache import code_digest, digest
from tei_temporal.pipeline.runtime import Runtime
from tei_temporal.settings import Settings
from tei_temporal.tei.edition import assemble, commonest_level
from tei_temporal.tei.files import edition_root, list_files
from tei_temporal.tei.parsing import MAX_FILE_BYTES, Sources
from tei_temporal.tei.reader import READER_SETTINGS, FileReading, read_file

_WORTH_PROCESSES = 12 * 2**20  # bytes to read; below this, starting them takes longer
_BATCH = 100


@dataclass(frozen=True)
class _Batch:
    root: Path
    names: list[str]
    settings: Settings
    levels: Sequence[Level]
    in_folder: bool


def read_edition(
    edition: Path, settings: Settings, runtime: Runtime, whole: bool = True
) -> Edition:
    """At the level set, or else at the one that most documents have."""
    level: Level = settings.level or "facsimile"
    readings = read_files(edition, settings, [level], runtime)
    notes = []
    if settings.level is None:
        if (commonest := commonest_level(readings)) != level:
            level, readings = commonest, read_files(edition, settings, [commonest], runtime)
        notes = [f"No level was named, so the {level} level was read: no other has more documents."]
    found = assemble(readings, level, settings, whole)
    check_strict(found, runtime)
    return msgspec.structs.replace(found, warnings=notes + found.warnings)


def check_strict(edition: Edition, runtime: Runtime) -> None:
    faults = [str(entry) for entry in edition.skipped if entry.kind != "not-tei"]
    if runtime.strict and faults:
        listed = "".join(f"\n  {fault}" for fault in faults[:20])
        raise TeiTemporalError(
            f"--strict allows no skipping, and {count(len(faults), 'document')} would be "
            f"skipped:{listed}"
        )


def nothing_to_model(edition: Edition, least: int) -> TeiTemporalError:
    lines = "".join(f"\n  {line}" for line in skipped_lines(edition.skipped))
    return TeiTemporalError(
        f"This takes at least {count(least, 'document')}, and the {edition.level} level has "
        f"{len(edition.documents)}." + (lines if lines else " Name a folder with more.")
    )


def read_files(
    edition: Path, settings: Settings, levels: Sequence[Level], runtime: Runtime
) -> list[FileReading]:
    root, names = edition_root(edition), list_files(edition, settings.exclude)
    context = digest(
        code_digest(__name__),
        levels,
        [getattr(settings, name) for name in READER_SETTINGS],
        *_tables(settings),
    )
    keys, sizes = {}, {}
    for name in names:
        with contextlib.suppress(OSError):  # the reader will report it
            path = root / name
            sizes[name] = path.stat().st_size
            if runtime.cache.path and path.is_file() and sizes[name] <= MAX_FILE_BYTES:
                keys[name] = digest(context, name, digest(path.read_bytes()))
    stored, decoder = runtime.cache.get(keys.values()), msgspec.msgpack.Decoder(FileReading)
    readings = {
        name: decoder.decode(stored.pop(key)) for name, key in keys.items() if key in stored
    }
    unread = [name for name in names if name not in readings]
    step = "Reading"
    runtime.progress(step, len(readings), len(names))
    large = sum(sizes.get(name, 0) for name in unread) > _WORTH_PROCESSES and len(unread) > 1
    size = min(_BATCH, len(unread) // (4 * runtime.jobs) + 1)
    batches = [
        _Batch(root, unread[n : n + size], settings, levels, edition.is_dir())
        for n in range(0, len(unread), size)
    ]
    fresh = {}
    for batch, found in zip(
        batches, runtime.run(_read_batch, batches, "processes" if large else "here"), strict=True
    ):
        for name, (reading, content) in zip(batch.names, found, strict=True):
            readings[name] = reading
            if reading.self_contained and name in keys:
                fresh[digest(context, name, content)] = msgspec.msgpack.encode(reading)
        runtime.progress(step, len(readings), len(names))
    runtime.cache.put(fresh)
    return [readings[name] for name in names]


def _tables(settings: Settings) -> Iterator[object]:
    for table in map(Path, settings.entities):
        if not table.is_file() or table.stat().st_size > MAX_FILE_BYTES:
            raise TeiTemporalError(
                f"The entity table {table} does not exist or is too large. Check --entities."
            )
        yield from (table.name, table.read_bytes())


def _read_batch(batch: _Batch) -> list[tuple[FileReading, bytes]]:
    """Each reading with the digest of the very bytes it was made from: a file may be saved meanwhile."""
    found = []
    for name in batch.names:
        try:
            data = Sources(batch.root).read(batch.root / name)
        except FileError:
            data = None  # read_file says why
        reading = read_file(batch.root, name, batch.settings, batch.levels, data, batch.in_folder)
        found.append((reading, digest(data)))
    return found
