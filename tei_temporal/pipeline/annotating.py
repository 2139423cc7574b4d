"""Results into the headers, and out again."""

import difflib
import os
import shutil
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tei_temporal.errors import FileError, SettingError, TeiTemporalError
from tei_temporal.pipeline.runtime import Runtime
from tei_temporal.results import Changes, DocumentResult, Results
from tei_temporal.settings import Settings
from tei_temporal.tei.editing import Annotator, stripped
from tei_temporal.tei.files import edition_root, list_files
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.tei.parsing import Sources
from tei_temporal.tei.saving import remove_drafts, replace_file
from tei_temporal.tei.scanning import decode

Rewrite = Callable[[Path, str, bytes, list[str]], bytes]


@dataclass(frozen=True)
class Request:
    edition: Path
    root: Path | None = None
    only: str | None = None
    to: Path | None = None
    dry_run: bool = False
    force: bool = False


def annotate(results: Results, settings: Settings, request: Request, runtime: Runtime) -> Changes:
    edition, only, to, dry_run = request.edition, request.only, request.to, request.dry_run
    root = request.root or edition_root(edition)
    if only not in (None, "undated", "flagged"):
        raise SettingError(f"only cannot be '{only}'. Choose from: flagged, undated.")
    wanted: dict[str, list[DocumentResult]] = defaultdict(list)
    for d in results.documents:
        if only is None or (
            d.flags if only == "flagged" else d.date is None or d.date.span is None
        ):
            wanted[d.path].append(d)
    # Only files found in the edition are touched, whatever paths a results folder names.
    present = set(list_files(edition, root=root))
    if present.isdisjoint(d.path for d in results.documents):
        raise TeiTemporalError(
            f"{edition} has none of the analysed files, such as {results.documents[0].path}. "
            "Name the right folder with --edition."
        )
    annotator = Annotator(results, settings, request.force)

    def rewrite(root: Path, name: str, data: bytes, notes: list[str]) -> bytes:
        return annotator.annotated(root, name, data, wanted[name], notes)

    target = _copied(edition, root, to) if to and not dry_run else root
    changes = _apply(
        root, target, [name for name in wanted if name in present], rewrite, dry_run, runtime
    )
    if edition.is_dir():
        changes.skipped += [
            f"{name}: no longer in the edition." for name in wanted if name not in present
        ]
    return changes


def strip(edition: Path, settings: Settings, runtime: Runtime, dry_run: bool) -> Changes:
    marks = [OUR_MARK.encode(codec) for codec in ("ascii", "utf-16-le", "utf-16-be")]

    def rewrite(root: Path, name: str, data: bytes, notes: list[str]) -> bytes:
        return stripped(root, name, data, settings) if any(mark in data for mark in marks) else data

    root = edition_root(edition)
    return _apply(root, root, list_files(edition), rewrite, dry_run, runtime)


def _apply(
    root: Path,
    target: Path,
    names: Sequence[str],
    rewrite: Rewrite,
    dry_run: bool,
    runtime: Runtime,
) -> Changes:
    changes, step = Changes(), "Updating headers"
    if not dry_run:
        remove_drafts(target / name for name in names)
    diffs: list[str] = []
    for done, name in enumerate(names, 1):
        notes: list[str] = []
        try:
            old = Sources(root).read(root / name)
            new = rewrite(root, name, old, notes)
            if new != old and dry_run:
                diffs += _diff(name, old, new)
            elif new != old:
                replace_file(target / name, old, new)
            if new != old or not notes:
                (changes.unchanged if new == old else changes.changed).append(name)
        except FileError as error:
            notes.append(f"{name}{f', line {error.line}' if error.line else ''}: {error}")
        except OSError as error:
            changes.failed.append(f"{name}: {error.strerror or error}.")
        changes.skipped += notes
        runtime.progress(step, done, len(names))
    changes.diff = "".join(diffs)
    return changes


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
