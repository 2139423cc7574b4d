"""Estimates into the edition, as the editor's own dates."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.files import list_files
from tei_temporal.editions.reading import require_headers
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.accepting import Decision, with_accepted
from tei_temporal.notices import Notice
from tei_temporal.output.footnotes import Footnotes
from tei_temporal.phrases import at_line
from tei_temporal.results import Changes, Results, folder
from tei_temporal.review.decisions import (
    GOING_BACK,
    Acceptance,
    NotAcceptable,
    check_acceptance,
    decide,
)
from tei_temporal.review.rewriting import diff_lines, editions_of, places_for_drafts, root_of, turn
from tei_temporal.review.surroundings import (
    Provenance,
    named_by,
    rows,
    stale_notices,
    stale_results,
)
from tei_temporal.saving import folder_aside, save
from tei_temporal.settings import StrPath, each_of
from tei_temporal.stored import results_at
from tei_temporal.tei.parsing import Sources


class _Draft(NamedTuple):
    root: Path
    name: str
    old: bytes
    new: bytes


def accept(
    results: Results | StrPath,
    ids: str | Sequence[str],
    resp: str,
    *,
    interval: int | None = None,
    years: str | tuple[int | None, int | None] | None = None,
    cert: str | None = None,
    edition: StrPath | None = None,
    force: bool = False,
    narrow: bool = False,
    dry_run: bool = False,
    ask: Callable[[Changes], bool] | None = None,
    **options: Any,
) -> Changes:
    """Write these documents' estimates into their headers, as dates for which `resp` answers.

    The years are the 80 % `interval`, another one, or `years`. `force` takes a flagged estimate.
    `narrow` sets them beside a range of the editor's, which stays.
    `ask` is shown the changes, and says whether to make them. If one is refused, none is made.
    """
    runtime, options = Runtime.split(options)
    results = results_at(results)
    request = Acceptance(each_of(ids), resp, interval, years, cert, force, narrow)
    check_acceptance(request)
    notes, changes = Footnotes(results), Changes()
    decisions, drafts, refusals = {}, list[_Draft](), []
    for row in rows(results, request.ids):
        try:
            decisions[row] = decide(results.documents[row], request, notes)
        except NotAcceptable as refusal:
            refusals.append(f"{results.documents[row].id}: {refusal}")
    # Their own files are compared as they are written; those that date them, here.
    related = [row for row in decisions if named_by(results.documents[row])]
    refusals += [n.message for n in stale_notices(stale_results(results, related, runtime))]
    changes.notices += [
        Notice("date-narrowed", f"{d.id}: the earlier date ({d.date}) stays. {GOING_BACK}")
        for d in (decision.result for decision in decisions.values())
        if d.has_date
    ]
    for part, of_part in _by_part(results, decisions):
        drafts += _drafts(part, of_part, edition, options, runtime, changes, refusals)
    if refusals:
        raise TeiTemporalError("\n  ".join(["Nothing was written.", *refusals]))
    changes.unchanged = [draft.name for draft in drafts if draft.old == draft.new]
    drafts = [draft for draft in drafts if draft.old != draft.new]
    changes.changed = [draft.name for draft in drafts]
    changes.diff = "".join(line for d in drafts for line in diff_lines(d.name, d.old, d.new))
    if drafts and not dry_run:
        agreed = ask is None or ask(changes)  # before the lock: a question may stand for hours
        changes.changed = list(_written(drafts, changes, runtime)) if agreed else []
    return changes


def _by_part(
    results: Results, decisions: Mapping[int, Decision]
) -> Iterator[tuple[Results, list[Decision]]]:
    """The decisions of each edition, by the ids that their documents have within it."""
    everything = {row: results.documents[row].id for row in decisions}
    ids = [part.ids for part in results.parts] or [everything]
    for part, names in zip(folder.parts_of(results), ids, strict=True):
        of_part = [
            decision._replace(result=replace(decision.result, id=names[row]))
            for row, decision in decisions.items()
            if row in names
        ]
        if of_part:
            yield part, of_part


def _drafts(
    results: Results,
    decisions: Sequence[Decision],
    named: StrPath | None,
    options: Mapping[str, Any],
    runtime: Runtime,
    changes: Changes,
    refusals: list[str],
) -> Iterator[_Draft]:
    """Of one edition's files. Those that cannot take their dates are added to `refusals`."""
    [(_, edition)] = editions_of(results, named)
    by_file: dict[str, list[Decision]] = defaultdict(list)
    for decision in decisions:
        by_file[decision.result.path].append(decision)
    require_headers(edition, set(by_file))
    settings = load_settings(edition, options, folder.reading_settings(results))
    root = root_of(results, edition)
    # Only files found in the edition are touched, whatever paths a results folder names.
    present = set(list_files(edition, root=root))
    inputs = Provenance(edition, root, settings, results, runtime)
    for name, of_file in by_file.items():
        try:
            if name not in present:
                raise FileError(f"it is no TEI file in {edition}. Name the folder with --edition.")
            old = Sources(root).read(root / name)
            new = with_accepted(
                root, name, old, of_file, settings, inputs.of(name), changes.notices
            )
            yield _Draft(root, name, old, new)
        except FileError as error:
            refusals.append(f"{name}{at_line(error.line)}: {error}")


def _written(drafts: Sequence[_Draft], changes: Changes, runtime: Runtime) -> Iterator[str]:
    """The names of the files that could be written. One that changed meanwhile is not."""
    with turn([draft.root / draft.name for draft in drafts], None, runtime):
        for root, name, old, new in drafts:
            try:
                with folder_aside(root, places_for_drafts()) as aside:
                    save(root / name, new, old, aside)
                yield name
            except OSError as error:
                changes.note(Notice("unwritable", f"{name}: {error.strerror or error}."))
