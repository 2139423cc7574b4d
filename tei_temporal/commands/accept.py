"""Estimates into the edition, as the editor's own dates."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from tei_temporal.commands.annotate import (
    diff_lines,
    editions_of,
    places_for_drafts,
    root_of,
    turn,
)
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.dates.text import UnreadableDate, checked, read_date_text
from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.files import list_files
from tei_temporal.editions.reading import require_headers
from tei_temporal.errors import FileError, SettingError, TeiTemporalError
from tei_temporal.headers.accepting import Decision, with_accepted
from tei_temporal.notices import Notice
from tei_temporal.output import wording
from tei_temporal.output.footnotes import Footnotes
from tei_temporal.phrases import UNPRINTABLE, at_line, ends_label, real_years, suggest
from tei_temporal.results import FLAG_MEANINGS, Changes, DocumentResult, Results, folder
from tei_temporal.results.intervals import LEVELS, Ends, Interval, interval_of
from tei_temporal.review.surroundings import InputsNow, rows
from tei_temporal.saving import folder_aside, save
from tei_temporal.tei.parsing import Sources

_CERTAINTIES = ("high", "medium", "low")


@dataclass(frozen=True)
class Request:
    """Whose decision it is, and which years. Without `years`, they are those of `interval`."""

    ids: Sequence[str]
    resp: str
    interval: int | None = None
    years: str | Ends | None = None
    cert: str | None = None
    edition: Path | None = None
    force: bool = False
    dry_run: bool = False


class _Draft(NamedTuple):
    root: Path
    name: str
    old: bytes
    new: bytes


def accept(
    results: Results,
    request: Request,
    ask: Callable[[Changes], bool] | None,
    options: Mapping[str, Any],
    runtime: Runtime,
) -> Changes:
    """Decide on the years, draft every file, show the drafts to `ask`, and write them."""
    _check(request)
    notes, changes = Footnotes(results), Changes()
    decisions, drafts, refusals = {}, list[_Draft](), []
    for row in rows(results, request.ids):
        try:
            decisions[row] = _decision(results.documents[row], request, notes)
        except _Refusal as refusal:
            refusals.append(f"{results.documents[row].id}: {refusal}")
    for part, own in _by_part(results, decisions):
        drafts += _drafts(part, own, request.edition, options, runtime, changes, refusals)
    if refusals:
        raise TeiTemporalError("\n  ".join(["Nothing was written.", *refusals]))
    changes.unchanged = [draft.name for draft in drafts if draft.old == draft.new]
    drafts = [draft for draft in drafts if draft.old != draft.new]
    changes.changed = [draft.name for draft in drafts]
    changes.diff = "".join(line for d in drafts for line in diff_lines(d.name, d.old, d.new))
    if drafts and not request.dry_run:
        agreed = ask is None or ask(changes)  # before the lock: a question may stand for hours
        changes.changed = list(_written(drafts, changes, runtime)) if agreed else []
    return changes


def decision_for(document: DocumentResult, results: Results, resp: str) -> Decision:
    """The 80 % interval, as `accept` would write it. Raises if it would refuse."""
    request = Request([document.id], resp)
    _check(request)
    return _decision(document, request, Footnotes(results))


class _Refusal(TeiTemporalError):
    """Why one document's estimate cannot be accepted."""


def _check(request: Request) -> None:
    if not request.ids:
        raise SettingError("Name the id of at least one document, as documents.csv has it.")
    if not request.resp.strip("# ") or UNPRINTABLE.search(request.resp):
        raise SettingError("--resp must say who decides: a name, an xml:id or a URI, on one line.")
    if request.interval is not None and str(request.interval) not in LEVELS:
        raise SettingError(f"interval cannot be {request.interval}. {suggest('', LEVELS)}")
    if request.cert not in (None, *_CERTAINTIES):
        raise SettingError(f"cert cannot be '{request.cert}'. {suggest('', _CERTAINTIES)}")
    if request.years is not None and (request.interval or len(set(request.ids)) > 1):
        raise SettingError("--years is for one document at a time, and goes without --interval.")


def _decision(document: DocumentResult, request: Request, notes: Footnotes) -> Decision:
    if document.has_date:
        raise _Refusal(f"it has the editor's date ({document.date}), which is never replaced.")
    level = str(request.interval or 80)
    date = _estimated(document, level) if request.years is None else _typed(request.years)
    if document.date and document.date.contradicts(date):
        raise _Refusal(f"{date} contradicts the editor's date ({document.date}).")
    doubts = [f"it is flagged {flag}. {FLAG_MEANINGS[flag]}" for flag in document.flags]
    if date.contradicts(_as_date(wide := _interval(document, "95"))):
        doubts.append(f"{date} lies outside the estimate's 95 % interval, {wide}.")
    if doubts and not request.force:
        raise _Refusal(f"{doubts[0]} To accept it all the same, add --force.")
    basis = f"the {level} % interval" if request.years is None else "the editor's choice"
    return Decision(
        result=document,
        date=date,
        label=ends_label((date.not_before, date.not_after)),
        cert=request.cert or ("low" if doubts else "medium"),
        resp=request.resp.strip(),
        reasons=f"{notes.text(document)} The years given are {basis}.",
    )


def _interval(document: DocumentResult, level: str) -> Interval:
    """Within the editor's lone bound if there is one."""
    assert document.estimate
    if document.bounded:
        return wording.bounded(document, level)
    return interval_of(document.estimate, document.open_end, level)


def _estimated(document: DocumentResult, level: str) -> DateRange:
    assert document.estimate
    interval = interval_of(document.bounded or document.estimate, None, level)
    if interval.earlier and interval.later:
        narrower = "a narrower --interval, or " * (level != LEVELS[0])
        raise _Refusal(
            f"its {level} % interval is open at both ends ({interval}), so there is nothing to "
            f"accept. Choose {narrower}your own --years."
        )
    return _as_date(_interval(document, level))


def _as_date(interval: Interval) -> DateRange:
    first, last = interval.ends
    if first is None or last is None:  # an XML date has no year 0 either
        return DateRange(1 if first == 0 else first, -1 if last == 0 else last)
    return DateRange(*real_years(first, last))


def _typed(years: str | Ends) -> DateRange:
    try:
        ends = read_date_text(years) if isinstance(years, str) else checked(*years)
    except UnreadableDate as error:
        raise SettingError(f"--years cannot be read: {error}.") from None
    if not ends or ends == (None, None) or 0 in ends:
        raise SettingError("--years needs years other than 0, as in 1250-1265 or '50-20 BCE'.")
    return DateRange(*ends)


def _by_part(
    results: Results, decisions: Mapping[int, Decision]
) -> Iterator[tuple[Results, list[Decision]]]:
    """The decisions of each edition, by the ids that their documents have within it."""
    everything = {row: results.documents[row].id for row in decisions}
    ids = [part.ids for part in results.parts] or [everything]
    for part, names in zip(folder.parts_of(results), ids, strict=True):
        own = [
            decision._replace(result=replace(decision.result, id=names[row]))
            for row, decision in decisions.items()
            if row in names
        ]
        if own:
            yield part, own


def _drafts(
    results: Results,
    decisions: Sequence[Decision],
    named: Path | None,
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
    inputs = InputsNow(edition, root, settings, results, runtime)
    for name, own in by_file.items():
        try:
            if name not in present:
                raise FileError(f"it is no TEI file in {edition}. Name the folder with --edition.")
            old = Sources(root).read(root / name)
            new = with_accepted(root, name, old, own, settings, inputs.of(name), changes.notices)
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
