"""Results into the headers, and out again."""

import contextlib
import difflib
import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tei_temporal.analysis.against import Analysis
from tei_temporal.compute.cache import default_folder
from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.config import load_settings
from tei_temporal.corpus.files import edition_root, is_excluded, list_files
from tei_temporal.editions.reading import require_headers
from tei_temporal.errors import FileError, SettingError, TeiTemporalError
from tei_temporal.headers.changes import Surroundings
from tei_temporal.headers.copying import copy_in_progress, finish_copy
from tei_temporal.headers.editing import Annotator, stripped
from tei_temporal.headers.ownership import EditedAnnotation
from tei_temporal.headers.scanning import decode
from tei_temporal.notices import Notice, NoticeKind
from tei_temporal.phrases import at_line
from tei_temporal.results import Changes, DocumentResult, Results, folder
from tei_temporal.review.surroundings import InputsNow
from tei_temporal.saving import folder_aside, remove_drafts, save, taking_turns
from tei_temporal.settings import Settings
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.tei.parsing import Sources, UnfinishedMerge
from tei_temporal.tei.reader import read_file

# A file's results, and what they depend on outside it.
Wanted = tuple[Sequence[DocumentResult], Surroundings]
# Given the edition's root, a file's name and bytes, the two above, and a list for notes.
Rewrite = Callable[[Path, str, bytes, Sequence[DocumentResult], Surroundings, list[Notice]], bytes]
_MARKS = [OUR_MARK.encode(codec) for codec in ("ascii", "utf-16-le", "utf-16-be")]
_KINDS: dict[type[FileError], NoticeKind] = {
    EditedAnnotation: "edited-annotation",
    UnfinishedMerge: "unwritable",
}


@dataclass(frozen=True)
class Request:
    """What to annotate, and how. Without an `edition`, the files are where they were read."""

    edition: Path | None = None
    only: str | None = None
    to: Path | None = None
    dry_run: bool = False
    force: bool = False


def annotate(
    results: Results, request: Request, options: Mapping[str, Any], runtime: Runtime
) -> Changes:
    """Write the results into each edition that they are of."""
    parts, changes = [], Changes()
    for part, edition in editions_of(results, request.edition):
        try:
            require_headers(edition, {d.path for d in part.documents})
            parts.append((part, edition))
        except TeiTemporalError as error:
            changes.note(Notice("no-header", str(error)))
    if not parts:
        raise TeiTemporalError(changes.skipped[0])
    if request.to and len(parts) > 1:
        raise SettingError(
            "--to makes a copy of one edition, and these files are of several, or were read in "
            "several ways. Copy them yourself and date the copies, or leave --to out."
        )
    for part, edition in parts:
        settings = load_settings(edition, options, folder.reading_settings(part))
        own = _annotate(part, edition, settings, request, runtime)
        for notice in _new_files(part, edition, settings):
            own.note(notice)
        changes.changed += own.changed
        changes.unchanged += own.unchanged
        changes.diff += own.diff
        for notice in own.notices:
            changes.note(notice)
    return changes


def _new_files(results: Results, edition: Path, settings: Settings) -> Iterator[Notice]:
    """The TEI files that the analysis of this folder has not seen."""
    analysed = folder.origin_of(results).edition
    if results.dated_against or (analysed and analysed.is_file()):
        return  # the files beside those that were named are no part of it
    root = root_of(results, edition)
    seen = {d.path for d in results.documents} | {entry.path for entry in results.skipped}
    for name in list_files(edition, root=root):
        if name in seen or is_excluded(name, settings.exclude):
            continue
        if any(read_file(root, name, settings, settings.levels).documents.values()):
            cause = "it is new since the analysis. Analyse again to annotate it."
            yield Notice("stale", f"{name}: {cause}")


def root_of(results: Results, edition: Path) -> Path:
    """One file of the analysed edition goes by its path within that edition."""
    return (edition.is_file() and folder.edition_of(results, edition)) or edition_root(edition)


def editions_of(results: Results, named: Path | None) -> list[tuple[Results, Path]]:
    """Each part of the results that is asked for, with the file or folder to write to."""
    parts = folder.parts_of(results)
    if named is None:
        if not all(map(folder.edition_of, parts)):
            raise TeiTemporalError(
                "The edition is no longer where it was analysed. Name it with --edition."
            )
        return [(part, folder.origin_of(part).edition or Path()) for part in parts]
    if len(parts) > 1:
        own = [part for part in parts if Analysis(part).has_results_in(named)]
        if not own and len({part.edition for part in parts}) > 1:
            raise TeiTemporalError(
                f"These results are of several editions, and {named} is none of them. Leave "
                "--edition out, or date the files again where they now are."
            )
        parts = own or parts
    return [(part, named) for part in parts]


def _annotate(
    results: Results, edition: Path, settings: Settings, request: Request, runtime: Runtime
) -> Changes:
    """Choose the documents, copy the edition if asked, and rewrite their files."""
    only, to, dry_run = request.only, request.to, request.dry_run
    root = root_of(results, edition)
    if only not in (None, "undated", "flagged"):
        raise SettingError(f"only cannot be '{only}'. Choose from: flagged, undated.")
    wanted: dict[str, list[DocumentResult]] = defaultdict(list)
    for d in results.documents:
        if only is None or (d.flags if only == "flagged" else not d.has_date):
            wanted[d.path].append(d)
    # Only files found in the edition are touched, whatever paths a results folder names.
    present = set(list_files(edition, root=root))
    if present.isdisjoint(d.path for d in results.documents):
        raise TeiTemporalError(
            f"{edition} has none of the analysed files, such as {results.documents[0].path}. "
            "Name the right folder with --edition, or analyse again if it is new."
        )
    rewrite = Annotator(results, settings, request.force).annotated
    target = _checked_target(edition, root, to) if to and not dry_run else None
    with turn([] if dry_run else [root / name for name in present], target, runtime):
        inputs = InputsNow(edition, root, settings, results, runtime)
        files = {name: (own, inputs.of(name)) for name, own in wanted.items() if name in present}
        if target:
            changes = _apply_to_copy(edition, root, target, files, rewrite, runtime)
        else:
            changes = _apply(root, root, files, rewrite, dry_run, runtime)
    for name in wanted if edition.is_dir() else ():
        if name not in present:
            changes.note(Notice("file-gone", f"{name}: no longer in the edition."))
    return changes


def strip(
    edition: Path, settings: Settings, runtime: Runtime, dry_run: bool, discard_edits: bool
) -> Changes:
    """Take the annotation out of every file that has one."""
    require_headers(edition)
    root = edition_root(edition)
    files = dict.fromkeys(list_files(edition), ((), Surroundings()))
    with turn([] if dry_run else [root / name for name in files], None, runtime):
        rewrite = partial(_stripped, settings, discard_edits)
        return _apply(root, root, files, rewrite, dry_run, runtime)


@contextlib.contextmanager
def turn(files: Sequence[Path], copy: Path | None, runtime: Runtime) -> Iterator[None]:
    """Wait for other runs on these files, and clear away what a killed one left."""
    folders = {Path(os.path.realpath(file)).parent for file in files}
    waiting = partial(runtime.progress, "Waiting for another run on this edition", 0, 1)
    spare_lock = default_folder() / "headers.lock"
    with taking_turns([*folders, *([copy.parent] if copy else [])], spare_lock, waiting):
        remove_drafts([] if copy else files)
        yield


def _stripped(
    settings: Settings,
    discard_edits: bool,
    root: Path,
    name: str,
    data: bytes,
    results: Sequence[DocumentResult],
    around: Surroundings,
    notes: list[Notice],
) -> bytes:
    """With its first two arguments given, a `Rewrite`."""
    if not any(mark in data for mark in _MARKS):
        return data
    return stripped(root, name, data, settings, discard_edits, notes)


def _apply(
    root: Path,
    target: Path,
    files: Mapping[str, Wanted],
    rewrite: Rewrite,
    dry_run: bool,
    runtime: Runtime,
) -> Changes:
    """Workers make and check the new bytes; only this process writes."""
    changes = Changes()
    diffs: list[str] = []
    items = {root / name: (name, own) for name, own in files.items()}
    drafts = for_each_file(partial(_draft, root, rewrite), items, runtime, "Updating headers")
    with folder_aside(target, () if dry_run else places_for_drafts()) as aside:
        for name, change, notes in drafts:
            for notice in notes:
                changes.note(notice)
            if change is None:
                changes.unchanged += [] if notes else [name]
                continue
            try:
                if dry_run:
                    diffs += diff_lines(name, *change)
                else:
                    old, new = change
                    save(target / name, new, old, aside)
                changes.changed.append(name)
            except OSError as error:
                changes.note(Notice("unwritable", f"{name}: {error.strerror or error}."))
    changes.diff = "".join(diffs)
    return changes


def places_for_drafts() -> Iterator[Path]:
    """Folders outside any edition, the better one first."""
    with contextlib.suppress(OSError):  # there may be no folder for temporary files
        yield Path(tempfile.gettempdir())
    yield default_folder()


def _draft(
    root: Path, rewrite: Rewrite, file: tuple[str, Wanted]
) -> tuple[str, tuple[bytes, bytes] | None, list[Notice]]:
    """The file's name, its old and new bytes if they differ, and what had to be skipped."""
    name, wanted = file
    notes: list[Notice] = []
    try:
        old = Sources(root).read(root / name)
        new = rewrite(root, name, old, *wanted, notes)
    except FileError as error:
        kind = _KINDS.get(type(error), "left-alone")
        notes.append(Notice(kind, f"{name}{at_line(error.line)}: {error}"))
        return name, None, notes
    return name, None if new == old else (old, new), notes


def diff_lines(name: str, old: bytes, new: bytes) -> list[str]:
    """A unified diff of one file."""
    before, after = (decode(data)[0].splitlines() for data in (old, new))
    return [
        f"{line}\n"
        for line in difflib.unified_diff(before, after, f"a/{name}", f"b/{name}", lineterm="")
    ]


def _checked_target(edition: Path, root: Path, to: Path) -> Path:
    """The real path of the copy, whose parent folder is made."""
    target = Path(os.path.realpath(to))
    if edition.is_dir() and target.is_relative_to(root):
        raise SettingError(f"--to {to} lies inside the edition. Name a folder outside it.")
    target.parent.mkdir(parents=True, exist_ok=True)
    return target


def _apply_to_copy(
    edition: Path,
    root: Path,
    target: Path,
    files: Mapping[str, Wanted],
    rewrite: Rewrite,
    runtime: Runtime,
) -> Changes:
    """A copy that could not be written whole is given up, so that the command can be run again."""
    if finish_copy(target):  # a run was killed in its last step
        return _apply(target, target, files, rewrite, False, runtime)
    with copy_in_progress(root, _names_to_copy(edition, root), target) as copy:
        changes = _apply(root, copy, files, rewrite, False, runtime)
        if changes.failed:
            raise TeiTemporalError(
                f"No copy was made, since a file could not be written: {changes.failed[0]} "
                "Remove the cause and run the command again."
            )
    return changes


def _names_to_copy(edition: Path, root: Path) -> Iterable[str]:
    """The whole edition, so that its entity tables and includes come along."""
    others = [p for p in root.rglob("*") if p.is_file()] if edition.is_dir() else []
    names = {*list_files(edition, root=root), *(p.relative_to(root).as_posix() for p in others)}
    return sorted(n for n in names if not any(part.startswith(".") for part in n.split("/")))
