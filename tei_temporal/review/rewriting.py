"""What `annotate`, `strip` and `accept` share: which files to write to, and how."""

import contextlib
import difflib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from tei_temporal.analysis.against import Analysis
from tei_temporal.compute.cache import default_folder
from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.corpus.files import edition_root, list_files
from tei_temporal.errors import FileError, SettingError, TeiTemporalError
from tei_temporal.headers.changes import Surroundings
from tei_temporal.headers.copying import copy_in_progress, finish_copy
from tei_temporal.headers.ownership import EditedAnnotation
from tei_temporal.headers.scanning import decode
from tei_temporal.notices import Notice, NoticeKind
from tei_temporal.phrases import at_line
from tei_temporal.results import Changes, DocumentResult, Results, folder
from tei_temporal.saving import folder_aside, remove_drafts, save, taking_turns
from tei_temporal.settings import StrPath
from tei_temporal.tei.parsing import Sources, UnfinishedMerge


def root_of(results: Results, edition: Path) -> Path:
    """One file of the analysed edition goes by its path within that edition."""
    return (edition.is_file() and folder.edition_of(results, edition)) or edition_root(edition)


def editions_of(results: Results, edition: StrPath | None) -> list[tuple[Results, Path]]:
    """Each part of the results that is asked for, with the file or folder to write to."""
    parts = folder.parts_of(results)
    if edition is None:
        if not all(map(folder.edition_of, parts)):
            raise TeiTemporalError(
                "The edition is no longer where it was analysed. Name it with --edition."
            )
        return [(part, folder.origin_of(part).edition or Path()) for part in parts]
    named = Path(edition)
    if len(parts) > 1:
        matching = [part for part in parts if Analysis(part).has_results_in(named)]
        if not matching and len({part.edition for part in parts}) > 1:
            raise TeiTemporalError(
                f"These results are of several editions, and {named} is none of them. Leave "
                "--edition out, or date the files again where they now are."
            )
        parts = matching or parts
    return [(part, named) for part in parts]


@contextlib.contextmanager
def turn(files: Sequence[Path], copy: Path | None, runtime: Runtime) -> Iterator[None]:
    """Wait for other runs on these files, and clear away what a killed one left."""
    folders = {Path(os.path.realpath(file)).parent for file in files}
    waiting = partial(runtime.progress, "Waiting for another run on this edition", 0, 1)
    spare_lock = default_folder() / "headers.lock"
    with taking_turns([*folders, *([copy.parent] if copy else [])], spare_lock, waiting):
        remove_drafts([] if copy else files)
        yield


def places_for_drafts() -> Iterator[Path]:
    """Folders outside any edition, the better one first."""
    with contextlib.suppress(OSError):  # there may be no folder for temporary files
        yield Path(tempfile.gettempdir())
    yield default_folder()


def diff_lines(name: str, old: bytes, new: bytes) -> list[str]:
    """A unified diff of one file."""
    before, after = (decode(data)[0].splitlines() for data in (old, new))
    return [
        f"{line}\n"
        for line in difflib.unified_diff(before, after, f"a/{name}", f"b/{name}", lineterm="")
    ]


# A file's results, and what they depend on outside it.
Wanted = tuple[Sequence[DocumentResult], Surroundings]
# Given the edition's root, a file's name and bytes, the two above, and a list for notes.
Rewrite = Callable[[Path, str, bytes, Sequence[DocumentResult], Surroundings, list[Notice]], bytes]
_KINDS: dict[type[FileError], NoticeKind] = {
    EditedAnnotation: "edited-annotation",
    UnfinishedMerge: "unwritable",
}


def rewrite_files(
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
    items = {root / name: (name, wanted) for name, wanted in files.items()}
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


def checked_target(edition: Path, root: Path, to: Path) -> Path:
    """The real path of the copy, whose parent folder is made."""
    target = Path(os.path.realpath(to))
    if edition.is_dir() and target.is_relative_to(root):
        raise SettingError(f"--to {to} lies inside the edition. Name a folder outside it.")
    target.parent.mkdir(parents=True, exist_ok=True)
    return target


def rewrite_a_copy(
    edition: Path,
    root: Path,
    target: Path,
    files: Mapping[str, Wanted],
    rewrite: Rewrite,
    runtime: Runtime,
) -> Changes:
    """A copy that could not be written whole is given up, so that the command can be run again."""
    if finish_copy(target):  # a run was killed in its last step
        return rewrite_files(target, target, files, rewrite, False, runtime)
    with copy_in_progress(root, _names_to_copy(edition, root), target) as copy:
        changes = rewrite_files(root, copy, files, rewrite, False, runtime)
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
