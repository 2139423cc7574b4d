"""Results into the headers, and out again."""

import difflib
import os
import shutil
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tei_temporal.compute.batches import for_each_file
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.files import edition_root, list_files
from tei_temporal.errors import FileError, SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import at_line
from tei_temporal.results import Changes, DocumentResult, Results
from tei_temporal.settings import Settings
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.tei.parsing import Sources
from tei_temporal.tei.write.editing import Annotator, stripped
from tei_temporal.tei.write.saving import remove_drafts, replace_file
from tei_temporal.tei.write.scanning import decode

# Given the edition's root, a file's name and bytes, its results, and a list for notes.
Rewrite = Callable[[Path, str, bytes, Sequence[DocumentResult], list[Notice]], bytes]
_MARKS = [OUR_MARK.encode(codec) for codec in ("ascii", "utf-16-le", "utf-16-be")]


@dataclass(frozen=True)
class Request:
    """What to annotate, and how. `root` is the folder that the results' paths count from."""

    edition: Path
    root: Path | None = None
    only: str | None = None
    to: Path | None = None
    dry_run: bool = False
    force: bool = False


def annotate(results: Results, settings: Settings, request: Request, runtime: Runtime) -> Changes:
    """Choose the documents, copy the edition if asked, and rewrite their files."""
    edition, only, to, dry_run = request.edition, request.only, request.to, request.dry_run
    root = request.root or edition_root(edition)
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
            "Name the right folder with --edition."
        )
    rewrite = Annotator(results, settings, request.force).annotated
    target = _copied(edition, root, to) if to and not dry_run else root
    files = {name: own for name, own in wanted.items() if name in present}
    changes = _apply(root, target, files, rewrite, dry_run, runtime)
    for name in wanted if edition.is_dir() else ():
        if name not in present:
            changes.note(Notice("file-gone", f"{name}: no longer in the edition."))
    return changes


def strip(edition: Path, settings: Settings, runtime: Runtime, dry_run: bool) -> Changes:
    """Take the annotation out of every file that has one."""
    root = edition_root(edition)
    files = dict.fromkeys(list_files(edition), ())
    return _apply(root, root, files, partial(_stripped, settings), dry_run, runtime)


def _stripped(settings: Settings, root: Path, name: str, data: bytes, *unused: object) -> bytes:
    return stripped(root, name, data, settings) if any(mark in data for mark in _MARKS) else data


def _apply(
    root: Path,
    target: Path,
    files: Mapping[str, Sequence[DocumentResult]],
    rewrite: Rewrite,
    dry_run: bool,
    runtime: Runtime,
) -> Changes:
    """Workers make and check the new bytes; only this process writes."""
    if not dry_run:
        remove_drafts(target / name for name in files)
    changes = Changes()
    diffs: list[str] = []
    items = {root / name: (name, own) for name, own in files.items()}
    drafts = for_each_file(partial(_draft, root, rewrite), items, runtime, "Updating headers")
    for name, change, notes in drafts:
        for notice in notes:
            changes.note(notice)
        if change is None:
            changes.unchanged += [] if notes else [name]
            continue
        try:
            if dry_run:
                diffs += _diff(name, *change)
            else:
                replace_file(target / name, *change)
            changes.changed.append(name)
        except OSError as error:
            changes.note(Notice("unwritable", f"{name}: {error.strerror or error}."))
    changes.diff = "".join(diffs)
    return changes


def _draft(
    root: Path, rewrite: Rewrite, file: tuple[str, Sequence[DocumentResult]]
) -> tuple[str, tuple[bytes, bytes] | None, list[Notice]]:
    """The file's name, its old and new bytes if they differ, and what had to be skipped."""
    name, results = file
    notes: list[Notice] = []
    try:
        old = Sources(root).read(root / name)
        new = rewrite(root, name, old, results, notes)
    except FileError as error:
        return name, None, [*notes, Notice("left-alone", f"{name}{at_line(error.line)}: {error}")]
    return name, None if new == old else (old, new), notes


def _diff(name: str, old: bytes, new: bytes) -> list[str]:
    before, after = (decode(data)[0].splitlines() for data in (old, new))
    return [
        f"{line}\n"
        for line in difflib.unified_diff(before, after, f"a/{name}", f"b/{name}", lineterm="")
    ]


def _copied(edition: Path, root: Path, to: Path) -> Path:
    """The whole edition is copied, so that its entity tables and includes come along."""
    target = Path(os.path.realpath(to))
    if edition.is_dir() and target.is_relative_to(root):
        raise SettingError(f"--to {to} lies inside the edition. Name a folder outside it.")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise TeiTemporalError(
            f"--to {to} is not empty, and nothing is overwritten. Name a new folder."
        )
    others = [p for p in root.rglob("*") if p.is_file()] if edition.is_dir() else []
    for name in {
        *list_files(edition, root=root),
        *(p.relative_to(root).as_posix() for p in others),
    }:
        if not any(part.startswith(".") for part in name.split("/")):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / name, target / name)
    return target
