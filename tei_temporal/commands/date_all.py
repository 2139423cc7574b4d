"""Dating an archive's worth of texts into one table, in memory that does not grow with them."""

from __future__ import annotations

import codecs
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import replace

from tei_temporal.analysis.against import StoredModel
from tei_temporal.analysis.edition_model import described
from tei_temporal.analysis.new_documents import learnt_model
from tei_temporal.analysis.portions import Archive, Written, stamp
from tei_temporal.compute.cache import digest
from tei_temporal.compute.runtime import Runtime, Where
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.output import table
from tei_temporal.results import Results, TableSummary, model_file
from tei_temporal.settings import StrPath
from tei_temporal.version import VERSION

if TYPE_CHECKING:
    from tei_temporal.dater import Dater


_JOURNAL = "journal.jsonl"


class _Step(msgspec.Struct):
    """A line of the journal: a portion is in the table, which then had `size` bytes."""

    key: bytes
    size: int
    written: Written  # without its lines


def date_all(
    source: StrPath, against: Results | Dater | StrPath, out: StrPath, **options: Any
) -> TableSummary:
    """Date each text of a table or a folder by itself, and write a row for it into the CSV `out`.

    What cannot be read gets a row that says why. A run that was interrupted goes on where it was.
    """
    runtime, options = Runtime.split(options)
    source, out, stored = Path(source).absolute(), Path(os.path.realpath(out)), StoredModel(against)
    model, plan = learnt_model(stored, runtime), stored.reading(source, options)
    if plan.settings.order:
        raise SettingError("An order needs all its documents at once. Give --out a folder.")
    headings = table.plain_headings(model.attributes)
    first_line = codecs.BOM_UTF8 + table.csv_lines([headings])
    _check_replaceable(out)
    # A hidden folder, which no source includes, holds the work until it is whole.
    (work := out.with_name(f".{out.name}.unfinished")).mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        _lock(work, out, held)
        if not (file := stored.file):
            model_file.write(file := work / "model", model, packed=False)
        archive = Archive(source, plan, file.absolute(), _file_key(file), headings, out)
        tally = TableSummary(
            dated=0, skipped=0, flagged=0, resumed=0, dated_against=described(model, stored.name)
        )
        del stored, model  # the workers have their own
        rows = held.enter_context((work / "rows.csv").open("a+b"))
        journal = held.enter_context((work / _JOURNAL).open("a+b"))
        for step, is_resumed in _steps(archive, first_line, rows, journal, runtime):
            tally = _counted(tally, step.written, is_resumed)
        rows.close()
        os.replace(work / "rows.csv", out)
        journal.truncate(0)
    if not tally.dated:
        raise TeiTemporalError(f"Nothing in {source} could be dated. The reasons are in {out}.")
    if runtime.strict and tally.skipped:
        raise TeiTemporalError(f"--strict allows no skipping, and {out} lists {tally.skipped:,}.")
    return tally


def _steps(
    archive: Archive, first_line: bytes, rows: BinaryIO, journal: BinaryIO, runtime: Runtime
) -> Iterator[tuple[_Step, bool]]:
    """Those of the journal that still hold, and then the rest, each as soon as it is written."""
    settings = archive.plan.settings
    beside = [stamp(Path(file)) for file in (settings.catalogue, *settings.persons) if file]
    run = digest(VERSION, archive.path, archive.plan, archive.model_key, first_line, beside)
    keys = []  # sixteen bytes for a thousand texts
    for portion in archive.portions():
        keys.append(digest(run, archive.key(portion)))
        runtime.progress("Counting", 0, 1)

    done, size, kept, written = 0, 0, 0, rows.seek(0, os.SEEK_END)
    journal.seek(0)
    for key, line in zip(keys, journal, strict=False):
        step = msgspec.json.decode(line, type=_Step) if line.endswith(b"}\n") else None
        if not (step and step.key == key and step.size <= written):
            break
        done, size, kept = done + 1, step.size, kept + len(line)
        yield step, True
    journal.truncate(kept)
    rows.truncate(size)
    size += 0 if done else rows.write(first_line)

    where: Where = "cluster" if runtime.scheduler else "processes" if keys[done + 1 :] else "here"
    runtime.progress("Dating", done, len(keys))
    results = runtime.run(archive.dated, islice(archive.portions(), done, None), where)
    for result in results:
        done += 1
        size += rows.write(result.lines)
        rows.flush()
        os.fsync(rows.fileno())  # before the journal says so
        # A source that grows meanwhile has portions without a key, which are not resumed.
        step = _Step(b"".join(keys[done - 1 : done]), size, replace(result, lines=b""))
        journal.write(msgspec.json.encode(step) + b"\n")
        journal.flush()
        yield step, False
        runtime.progress("Dating", done, max(len(keys), done))


def _counted(tally: TableSummary, written: Written, is_resumed: bool) -> TableSummary:
    """Of each kind of warning, the first stands for all."""
    notices: dict[str, Notice] = {n.kind: n for n in reversed([*tally.notices, *written.notices])}
    return replace(
        tally,
        dated=tally.dated + written.dated,
        skipped=tally.skipped + written.skipped,
        flagged=tally.flagged + written.flagged,
        resumed=tally.resumed + (written.dated + written.skipped) * is_resumed,
    ).with_notices(notices.values())


def _check_replaceable(out: Path) -> None:
    if out.exists():
        with out.open("rb") as file:
            if not file.read(100).startswith(codecs.BOM_UTF8 + b"id,file,skipped,"):
                raise TeiTemporalError(
                    f"{out} is no table of estimates, and would be replaced. Name another file."
                )


def _lock(work: Path, out: Path, held: ExitStack) -> None:
    """The folder goes with the lock, unless it holds work to resume."""

    def release() -> None:
        is_needed = (work / _JOURNAL).is_file() and (work / _JOURNAL).stat().st_size
        lock.release()
        if not is_needed:
            shutil.rmtree(work, ignore_errors=True)

    try:
        (lock := FileLock(work / "lock", timeout=0)).acquire()
    except Timeout:
        raise TeiTemporalError(f"Another run is writing {out}. Wait for it, or end it.") from None
    held.callback(release)


def _file_key(file: Path) -> bytes:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").digest()
