"""Results into the headers, and out again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.files import edition_root, is_excluded, list_files
from tei_temporal.editions.reading import configured, require_headers
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.headers.changes import Surroundings
from tei_temporal.headers.editing import Annotator, stripped
from tei_temporal.notices import Notice
from tei_temporal.results import Changes, DocumentResult, Results, folder
from tei_temporal.review.rewriting import (
    checked_target,
    editions_of,
    rewrite_a_copy,
    rewrite_files,
    root_of,
    turn,
)
from tei_temporal.review.surroundings import Provenance
from tei_temporal.settings import Settings, StrPath
from tei_temporal.stored import results_at
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.tei.reader import read_file

_MARKS = [OUR_MARK.encode(codec) for codec in ("ascii", "utf-16-le", "utf-16-be")]


@dataclass(frozen=True)
class _Request:
    """What to annotate, and how."""

    only: str | None = None
    to: Path | None = None
    dry_run: bool = False
    force: bool = False


def annotate(
    results: Results | StrPath,
    edition: StrPath | None = None,
    *,
    only: str | None = None,
    to: StrPath | None = None,
    dry_run: bool = False,
    force: bool = False,
    **options: Any,
) -> Changes:
    """Write an analysis into the headers of its edition, or of a copy `to`."""
    runtime, options = Runtime.split(options)
    request = _Request(only, Path(to) if to else None, dry_run, force)
    parts, changes = [], Changes()
    for part, path in editions_of(results_at(results), edition):
        try:
            require_headers(path, {d.path for d in part.documents})
            parts.append((part, path))
        except TeiTemporalError as error:
            changes.note(Notice("no-header", str(error)))
    if not parts:
        raise TeiTemporalError(changes.skipped[0])
    if request.to and len(parts) > 1:
        raise SettingError(
            "--to makes a copy of one edition, and these files are of several, or were read in "
            "several ways. Copy them yourself and date the copies, or leave --to out."
        )
    for part, path in parts:
        settings = load_settings(path, options, folder.reading_settings(part))
        of_part = _annotate(part, path, settings, request, runtime)
        for notice in _new_files(part, path, settings):
            of_part.note(notice)
        changes.changed += of_part.changed
        changes.unchanged += of_part.unchanged
        changes.diff += of_part.diff
        for notice in of_part.notices:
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


def _annotate(
    results: Results, edition: Path, settings: Settings, request: _Request, runtime: Runtime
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
    target = checked_target(edition, root, to) if to and not dry_run else None
    with turn([] if dry_run else [root / name for name in present], target, runtime):
        inputs = Provenance(edition, root, settings, results, runtime)
        files = {
            name: (of_file, inputs.of(name)) for name, of_file in wanted.items() if name in present
        }
        if target:
            changes = rewrite_a_copy(edition, root, target, files, rewrite, runtime)
        else:
            changes = rewrite_files(root, root, files, rewrite, dry_run, runtime)
    for name in wanted if edition.is_dir() else ():
        if name not in present:
            changes.note(Notice("file-gone", f"{name}: no longer in the edition."))
    return changes


def strip(
    edition: StrPath,
    *,
    dry_run: bool = False,
    discard_edits: bool = False,
    **options: Any,
) -> Changes:
    """Take the annotations out, restoring each file byte for byte.

    One in which someone has changed a value stays, unless `discard_edits` is true.
    """
    path = Path(edition)
    settings, runtime = configured(path, options)
    require_headers(path)
    root = edition_root(path)
    files = dict.fromkeys(list_files(path), ((), Surroundings()))
    with turn([] if dry_run else [root / name for name in files], None, runtime):
        rewrite = partial(_stripped, settings, discard_edits)
        return rewrite_files(root, root, files, rewrite, dry_run, runtime)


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
