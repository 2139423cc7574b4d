"""Which years an editor accepts as a document's date, and when that is refused."""

from collections.abc import Sequence
from dataclasses import dataclass

from tei_temporal.corpus.dates.text import UnreadableDate, checked, read_date_text
from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.facts import Ends
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.headers.accepting import Decision
from tei_temporal.output import wording
from tei_temporal.output.footnotes import Footnotes
from tei_temporal.phrases import UNPRINTABLE, ends_label, real_years, suggest
from tei_temporal.results import DocumentResult, Estimate, Results
from tei_temporal.results.flags import FLAG_MEANINGS
from tei_temporal.results.intervals import LEVELS, Interval, interval_of

GOING_BACK = "To go back to it, delete the accepted date and its note."
_CERTAINTIES = ("high", "medium", "low")


@dataclass(frozen=True)
class Acceptance:
    """Whose decision it is, and which years. Without `years`, they are those of `interval`."""

    ids: Sequence[str]
    resp: str
    interval: int | None = None
    years: str | Ends | None = None
    cert: str | None = None
    force: bool = False
    narrow: bool = False


def decision_for(document: DocumentResult, results: Results, resp: str) -> Decision:
    """The 80 % interval, as `accept` would write it. Raises if it would refuse."""
    request = Acceptance([document.id], resp)
    check_acceptance(request)
    return decide(document, request, Footnotes(results))


class NotAcceptable(TeiTemporalError):
    """Why one document's estimate cannot be accepted."""


def check_acceptance(request: Acceptance) -> None:
    """Raise if it makes no sense for any document."""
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


def decide(document: DocumentResult, request: Acceptance, notes: Footnotes) -> Decision:
    """Raises NotAcceptable with the reason."""
    old = document.date
    if document.has_year:
        raise NotAcceptable(f"it has the editor's date ({old}), which is never replaced.")
    if document.has_date and not request.narrow:
        raise NotAcceptable(
            f"it has the editor's date ({old}), which is never replaced. To set narrower years "
            "beside it, add --narrow."
        )
    level = str(request.interval or 80)
    if not (estimate := document.bounded or document.estimate):
        raise NotAcceptable(
            f"the year that it states contradicts the editor's date ({document.date})."
        )
    date = _estimated(document, estimate, level) if request.years is None else _typed(request.years)
    if document.date and document.date.contradicts(date):
        raise NotAcceptable(f"{date} contradicts the editor's date ({document.date}).")
    if old and old.span and not _is_narrower(date, old.span):
        raise NotAcceptable(
            f"{date} would not narrow the editor's date ({old}). Choose --interval 50, or --years."
        )
    doubts = [f"it is flagged {flag}. {FLAG_MEANINGS[flag]}" for flag in document.flags]
    if date.contradicts(_as_date(wide := _interval(document, "95"))):
        doubts.append(f"{date} lies outside the estimate's 95 % interval, {wide}.")
    if doubts and not request.force:
        raise NotAcceptable(f"{doubts[0]} To accept it all the same, run `accept` with --force.")
    basis = f"the {level} % interval" if request.years is None else "the editor's choice"
    record = (
        f" They narrow the editor's earlier date ({old}), which stays in "
        f"{'the catalogue' if old and old.in_catalogue else 'this file'}. {GOING_BACK}"
    )
    return Decision(
        result=document,
        date=date,
        label=ends_label((date.not_before, date.not_after)),
        cert=request.cert or ("low" if doubts else "medium"),
        resp=request.resp.strip(),
        reasons=f"{notes.text(document)} The years given are {basis}.{record * bool(old)}",
    )


def _is_narrower(date: DateRange, span: tuple[int, int]) -> bool:
    return bool(
        date.span and date.span != span and span[0] <= date.span[0] <= date.span[1] <= span[1]
    )


def _interval(document: DocumentResult, level: str) -> Interval:
    """From all that is known."""
    if document.bounded:
        return wording.bounded(document, level)
    assert document.estimate
    return interval_of(document.estimate, document.open_end, level)


def _estimated(document: DocumentResult, estimate: Estimate, level: str) -> DateRange:
    interval = interval_of(estimate, None, level)
    if interval.earlier and interval.later:
        narrower = "a narrower --interval, or " * (level != LEVELS[0])
        raise NotAcceptable(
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
