"""Writing the results folder: whole or not at all, and one run at a time.

A file is removed or replaced only if its checksum shows that we wrote it and nobody changed it.
"""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import numpy as np
from msgspec.structs import replace

from tei_temporal.corpus.files import CHECKSUMS_NAME, KEPT_PREFIX
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.results import Results
from tei_temporal.results.folder import (
    CLUSTERS,
    MODEL,
    RESULTS,
    TEXTS,
    checksum,
)
from tei_temporal.saving import taking_turns
from tei_temporal.settings import Settings

Decoded = TypeVar("Decoded")

_LOCK = ".tei-temporal.lock"  # where the folder itself cannot be locked
_MARK = ".tei-temporal"  # says that a run has begun here, even if it has written nothing yet
_DRAFTS = ".tei-temporal-draft-"
_DRAFT_DIGITS = 12
_ANALYSIS_FIGURES = ("documents-over-time", "map", "cluster-years", "choice-of-k")
_EVALUATION_FIGURES = ("estimates", "calibration")
_FOR_DATING = (TEXTS, MODEL, CLUSTERS)
_TABLE = "documents.csv"
_FOR_USERS = ("perplexity.npy", _TABLE, "report.html")

FileContent = Any  # bytes, an array, or a function that writes to a path


# Which files of a results folder are as we wrote them.


class _Record(msgspec.Struct, forbid_unknown_fields=True):
    """Its file is not hidden, so that it comes along when the folder is copied."""

    format: Literal[1]
    sha256: dict[str, Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]]


class _ResultsHead(msgspec.Struct):
    """Earlier releases kept no record, but `results.json` has some of the checksums."""

    versions: dict[str, str] = {}
    checksums: dict[str, str] = {}


class WrittenFiles:
    """What a folder says was written to it. A record that cannot be read proves nothing."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._record = _decoded(directory / CHECKSUMS_NAME, _Record)
        self._head = _decoded(directory / RESULTS, _ResultsHead) or _ResultsHead()
        self.checksums = self._record.sha256 if self._record else {}
        self.has_results = self._record is not None or "tei-temporal" in self._head.versions

    def is_unchanged(self, name: str, new_checksum: str | None = None) -> bool:
        """Whether this is a file as we wrote it, or the same as the one that we now write."""
        path = self._directory / name
        if path.is_symlink() or not path.is_file():
            return False
        if name == CHECKSUMS_NAME:
            return self._record is not None
        known = self.checksums.get(name), self._head.checksums.get(name), new_checksum
        try:
            return checksum(path) in known
        except OSError:
            return False


def encoded_checksums(checksums: Mapping[str, str]) -> bytes:
    """The content of the record."""
    record = _Record(1, dict(sorted(checksums.items())))
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def _decoded(path: Path, kind: type[Decoded]) -> Decoded | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, ValueError, msgspec.DecodeError, RecursionError):
        return None


# Writing the folder.


def check_writable(out: Path) -> None:
    """A folder that we never wrote to is refused if its files would have to make way."""
    if out.exists() and not out.is_dir():
        raise TeiTemporalError(f"--out {out} is a file. Name a folder.")
    figures = _figure_files(_ANALYSIS_FIGURES + _EVALUATION_FIGURES)
    names = (RESULTS, *_FOR_DATING, "entity-tables", *_FOR_USERS, "evaluation.json", *figures)
    taken = [name for name in names if (out / name).exists()]
    # In this order, since a run beside ours marks the folder before it writes there.
    if taken and not ((out / _MARK).exists() or WrittenFiles(out).has_results):
        raise TeiTemporalError(
            f"{out / taken[0]} was not written by tei-temporal, and would be replaced. "
            "Name another folder with --out."
        )
    # Windows cannot replace a table that a spreadsheet holds. Say so before the work is done.
    try:
        os.replace(out / _TABLE, out / _TABLE)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise _unwritable(error, out) from None


def portable(results: Results, edition: Path | None, out: Path) -> tuple[Results, dict[str, str]]:
    """With every path relative to their folder; and the place there of each entity table."""
    tables: dict[str, str] = {}

    def source(place: str) -> str:
        """A known collection has only its name."""
        return (Path(place).is_absolute() and _relative(Path(place), out)) or Path(place).name

    def moved(settings: Settings) -> Settings:
        for table in settings.entities:
            tables.setdefault(table, f"entity-tables/{len(tables)}/{Path(table).name}")
        return replace(
            settings,
            entities=[tables[table] for table in settings.entities],
            catalogue=_relative(Path(settings.catalogue), out) if settings.catalogue else None,
            learn_from=list(map(source, settings.learn_from)),
            persons=[_relative(Path(p), out) or Path(p).name for p in settings.persons],
        )

    return replace(
        results,
        edition=edition and _relative(edition, out),
        against=results.against and source(results.against),
        settings=moved(results.settings),
        parts=[
            replace(p, edition=_relative(Path(p.edition or ""), out), settings=moved(p.settings))
            for p in results.parts
        ],
    ), tables


def publish(
    out: Path, results: Results, files: Mapping[str, FileContent], former: Sequence[str] = ()
) -> Results:
    """Replace the folder's analysis, which may have had the `former` files too.

    The results come back with their files' checksums, and with notices of the files that were
    kept. Those notices are of this run alone, so they are not stored.
    """
    with _drafting(out, files) as drafts:
        results = replace(
            results,
            checksums={name: checksum(drafts / name) for name in _FOR_DATING if name in files},
        )
        _write(drafts / RESULTS, msgspec.json.encode(results) + b"\n")
        earlier = WrittenFiles(out)
        notices = _install(drafts, out, [*files, RESULTS], earlier)
        tables = [path.relative_to(out).as_posix() for path in out.glob("entity-tables/*/*")]
        analysis = {*former, *_FOR_DATING, *_FOR_USERS, *_figure_files(_ANALYSIS_FIGURES), *tables}
        notices += _remove_outdated(out, sorted(analysis - set(files)), earlier)
    return results.with_notices([*results.notices, *notices])


def add(out: Path, files: Mapping[str, FileContent]) -> list[Notice]:
    """Write files beside whatever analysis the folder has. The notices say what was kept."""
    with _drafting(out, files) as drafts:
        return _install(drafts, out, list(files), WrittenFiles(out))


def _figure_files(names: Sequence[str]) -> list[str]:
    return [f"figures/{name}.{suffix}" for name in names for suffix in ("svg", "png")]


@contextlib.contextmanager
def _drafting(out: Path, files: Mapping[str, FileContent]) -> Iterator[Path]:
    """A new folder with these files. A failure leaves the old results, and two runs take turns."""
    check_writable(out)
    drafts = out / f"{_DRAFTS}{secrets.token_hex(_DRAFT_DIGITS // 2)}"
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / _MARK).touch()
        with taking_turns([out], out / _LOCK):
            for abandoned in out.glob(_DRAFTS + "[0-9a-f]" * _DRAFT_DIGITS):  # by a killed run
                shutil.rmtree(abandoned, ignore_errors=True)
            try:
                for name, content in files.items():
                    _write(drafts / name, content)
                yield drafts
            finally:
                shutil.rmtree(drafts, ignore_errors=True)
    except OSError as error:
        raise _unwritable(error, out) from None


def _unwritable(error: OSError, out: Path) -> TeiTemporalError:
    return TeiTemporalError(
        f"Cannot write the results to {error.filename2 or error.filename or out}: "
        f"{error.strerror}. Close any program that has it open, such as a spreadsheet, and check "
        "the free space and permissions. Earlier results stay as they were."
    )


def _write(path: Path, content: FileContent) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        path.write_bytes(content)
    elif callable(content):
        content(path)
    else:
        np.save(path, np.ascontiguousarray(content), allow_pickle=False)


def _install(drafts: Path, out: Path, names: list[str], earlier: WrittenFiles) -> list[Notice]:
    """Move the drafts into place. If one cannot be moved, all that was done is undone."""
    checksums = {name: checksum(drafts / name) for name in names}
    _write(drafts / CHECKSUMS_NAME, encoded_checksums(earlier.checksums | checksums))
    shelters = (out / f"{KEPT_PREFIX}{number}" for number in count(1))
    shelter, kept = next(path for path in shelters if not os.path.lexists(path)), []
    with contextlib.ExitStack() as undo:
        for name in [*names, CHECKSUMS_NAME]:
            place, way_back = out / name, None
            if earlier.is_unchanged(name, checksums.get(name)):
                way_back = _spare(place, drafts / f"{name}.old")
            elif os.path.lexists(place):  # it never enters the drafts, which are deleted
                _make_folder((shelter / name).parent, undo)
                os.replace(place, shelter / name)
                undo.callback(os.replace, shelter / name, place)
                kept.append(name)
            _make_folder(place.parent, undo)
            os.replace(drafts / name, place)
            undo.callback(partial(os.replace, way_back, place) if way_back else place.unlink)
        undo.pop_all()
    if not kept:
        return []
    cause = (
        "They were changed, or tei-temporal did not write them."
        if earlier.checksums
        else "This folder has no record that would show whether anyone changed them."
    )
    message = (
        f"Files in the way of the new results were moved to {shelter}: {', '.join(kept)}. {cause} "
        "Take what you need from there, and then delete that folder."
    )
    return [Notice("file-kept", message)]


def _remove_outdated(out: Path, names: Sequence[str], earlier: WrittenFiles) -> list[Notice]:
    """`names` are those that an earlier analysis may have had, and the new one lacks."""
    kept = []
    for name in names:
        if earlier.is_unchanged(name):
            with contextlib.suppress(OSError):  # the new results do not name it
                (out / name).unlink()
        elif os.path.lexists(out / name):
            kept.append(name)
    message = (
        f"Files in {out} that are no part of the new results were left as they are, since they "
        f"may be yours: {', '.join(kept)}."
    )
    return [Notice("file-kept", message)] if kept else []


def _make_folder(path: Path, undo: contextlib.ExitStack) -> None:
    if not path.is_dir():
        _make_folder(path.parent, undo)
        path.mkdir()
        undo.callback(path.rmdir)


def _spare(file: Path, spare: Path) -> Path:
    try:
        os.link(file, spare)
    except OSError:  # a file system without links
        shutil.copy2(file, spare)
    return spare


def _relative(path: Path, out: Path) -> str | None:
    try:
        real = (
            os.path.join(os.path.realpath(path.parent), path.name)
            if path.is_file()
            else os.path.realpath(path)
        )
        return Path(os.path.relpath(real, os.path.realpath(out))).as_posix()
    except ValueError:  # on another Windows drive
        return None
