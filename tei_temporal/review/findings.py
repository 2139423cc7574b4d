"""Doubtful dates, missing levels and outdated annotations, each with its place in the file."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from pathlib import Path
from typing import Literal, NamedTuple

from tei_temporal.corpus.documents import DateRange, Document, Places
from tei_temporal.errors import FileError
from tei_temporal.headers.changes import (
    KNOWN,
    changes,
    document_inputs,
    entry_inputs,
    settings_clause,
)
from tei_temporal.headers.entries import (
    Node,
    catalogue_name,
    date_hash,
    entry_for,
    estimate_in,
    odds_in,
    settings_in,
    years_of,
)
from tei_temporal.output.wording import (
    conflict_sentence,
    estimate_label,
    section_label,
    stated_sentence,
    with_interval,
)
from tei_temporal.phrases import year_label
from tei_temporal.results import DocumentResult, Finding, FindingKind
from tei_temporal.results.flags import DATE_FLAGS
from tei_temporal.results.intervals import Interval
from tei_temporal.review.examining import Examined, NoDocuments, NotTei
from tei_temporal.review.stated_years import place_of, statement_in
from tei_temporal.tei.parsing import LINE_END, line_at

_ABOUT_THE_DATE = (
    "date-against-clause",
    "unreadable-date",
    "improbable-date",
    "bound-conflict",
    "not-checked",
)
_DATE_TAG = re.compile(r"<(?:\w+:)?(?:origDate|date|docDate)\b[^>]*>?")


class _Doubt(NamedTuple):
    code: FindingKind
    line: int | None
    message: str
    odds: float = 0  # that a date is a slip, where they are known
    span: tuple[int, int] | None = None  # in the file's text, where that is known


Ranked = list[tuple[float, Finding]]  # each with those odds


def findings(examined: Examined) -> list[Finding]:
    """What is amiss in one file, in the order of its lines."""
    return [finding for _, finding in ranked_findings(examined)]


def ranked_findings(examined: Examined) -> Ranked:
    """The same, each with the odds that it is a slip."""
    lines = LINE_END.split(examined.text)
    path = str(examined.path)
    ranked: Ranked = []
    for fault in examined.reading.skipped:
        place = _columns(lines, fault.line or 1, False)
        ranked.append((0, Finding(path, *place, "error", "unreadable", fault.reason)))
    for document in examined.documents:
        for code, line, message, odds, span in _doubts(examined, document):
            place = _columns(lines, line or document.line or 1, code in _ABOUT_THE_DATE)
            place = _first_line_of(examined.text, *span) if span else place
            severity: Literal["info", "warning"] = "info" if code == "stated-year" else "warning"
            ranked.append((odds, Finding(path, *place, severity, code, message)))
    return sorted(ranked, key=lambda pair: pair[1].line)


def findings_of_error(path: Path, error: FileError) -> list[Finding]:
    """Of a file that could not be examined. Sound XML of another kind has none."""
    if isinstance(error, NoDocuments):
        message = f"The file was not checked, since it has {error} Check the `document` setting."
        return [Finding(str(path), 1, 1, 1, "warning", "not-checked", message)]
    finding = Finding(str(path), error.line or 1, 1, 1, "error", "unreadable", str(error))
    return [] if isinstance(error, NotTei) else [finding]


def _first_line_of(text: str, start: int, end: int) -> tuple[int, int, int]:
    begin = max(text.rfind("\n", 0, start), text.rfind("\r", 0, start)) + 1
    broken = LINE_END.search(text, start, end)
    return line_at(text, start), start - begin + 1, (broken.start() if broken else end) - begin + 1


def _columns(lines: Sequence[str], number: int, on_date: bool) -> tuple[int, int, int]:
    number = min(number, len(lines))
    line = lines[number - 1]
    tag = _DATE_TAG.search(line) if on_date else None
    start, end = tag.span() if tag else (len(line) - len(line.lstrip()), len(line))
    return number, start + 1, end + 1


def _doubts(examined: Examined, document: Document) -> Iterator[_Doubt]:
    level = examined.settings.one_level
    entry = examined.entries.get(document.id)
    for problem in document.problems:
        if problem.kind == "unreadable-date":
            message = f"The document counts as undated: {problem.message}."
            yield _Doubt(problem.kind, problem.line, message)
    if level and level not in document.levels:
        yield _Doubt(
            "missing-level",
            None,
            f"There is no {level} level here, only {' and '.join(document.levels)}, so the "
            "analysis skips this document.",
        )
        return
    if entry and (change := _outdated(examined, document, entry)):
        header = examined.header_of(document)
        start = next((child.start for child in header.children if child.ours), 0) if header else 0
        yield _Doubt(
            "outdated-annotation",
            line_at(examined.text, start),
            f"The annotation is outdated: {change}. Analyse again and update it.",
        )
    if result := examined.of_this_text(document):
        yield from _changes_of_period(result, document)
    if result := examined.current(document):
        line = document.date.line if document.date else None
        yield from (_Doubt("facts-conflict", line, sentence) for sentence in result.conflicts)
    by_clause = list(_by_clause(examined, document))
    yield from by_clause
    codes = {doubt.code for doubt in by_clause}
    if (date := document.date) is None or "date-against-clause" in codes:
        return
    reason = examined.unchecked.get(document.id)
    if changed := examined.around.changed_settings:
        reason = f"{settings_clause(changed)} since the analysis. Analyse again"
    if reason:
        yield _Doubt("not-checked", date.line, f"The date ({date}) was not checked: {reason}.")
        return
    # A date typed since the estimate has no flag yet; one corrected since must lose its flag.
    if result := examined.results.get(document.id):
        entry, redated = entry_for(result, None, {}), str(result.date) != str(date)
    else:
        redated = bool(entry and _facts_changed(examined, document, entry))
    if not (entry and (estimate := estimate_in(entry, "95"))):
        return
    code, odds = _flag_for(date), None
    if "dateHash" not in entry.attributes:  # older results, whose flags follow their intervals
        doubted = _is_outside(date, entry) and (redated or code in _date_flags(entry))
    elif entry.attributes["dateHash"].strip() == date_hash(document):
        doubted, odds = code in _date_flags(entry), odds_in(entry)
    else:
        doubted = _is_far_outside(date, estimate[1]) and "wording-against-clause" not in codes
    if doubted:
        yield _Doubt(
            code,
            date.line,
            conflict_sentence(date, with_interval(*estimate, "95"), odds),
            odds or 0,
        )


def _by_clause(examined: Examined, document: Document) -> Iterator[_Doubt]:
    result, date = examined.of_this_text(document), document.date
    statement = statement_in(examined, document)
    if not (stated := statement.stated()):
        return
    said = stated_sentence(stated, document.glyphs)
    line = Places(document.milestones).at((stated[0].start + 1) / len(document.text or " "))[1]
    if date and statement.contradicts(date):
        message = f"The date ({date}) is most likely a slip. {said}"
        yield _Doubt("date-against-clause", date.line, message, inf)
        return
    if not (document.has_date or document.accepted):
        message = f"{said} `accept` can make that its date."
        yield _Doubt("stated-year", line, message, span=place_of(examined, document, stated[0]))
    if result and result.estimate and statement.is_out_of_step(date):
        message = (
            f"{said} Its wording suggests {estimate_label(result)}, so it may be a copy, a "
            "confirmation, an insert or a forgery."
        )
        span = place_of(examined, document, stated[0])
        yield _Doubt("wording-against-clause", line, message, span=span)


def _is_outside(date: DateRange, entry: Node) -> bool:
    years = years_of(entry)
    return years is not None and date.excludes(years.lower_95, years.upper_95)


def _is_far_outside(date: DateRange, interval: Interval) -> bool:
    """For a date without odds. One in twenty sound dates lies outside the interval itself."""
    lower, upper, earlier, later = interval
    margin = (upper - lower) / 2
    return date.excludes(-inf if earlier else lower - margin, inf if later else upper + margin)


def _changes_of_period(result: DocumentResult, document: Document) -> Iterator[_Doubt]:
    places = Places(document.milestones)
    for before, after in pairwise(result.periods):
        yield _Doubt(
            "mixed-periods",
            places.at((after.start + 1) / result.length)[1],
            f"The period seems to change near here, from about {year_label(before.year)} to "
            f"{section_label(after)}.",
        )


def _outdated(examined: Examined, document: Document, entry: Node) -> str | None:
    """What has changed since the entry was written; None if nothing is known to have."""
    if changed := examined.around.changed_settings or examined.outdated_settings:
        return settings_clause(changed)
    if "text" in changes(entry_inputs(entry), document_inputs(document)):
        return "it is not of this text as it is now read"
    if _facts_changed(examined, document, entry):
        return "the date, the copy mark or the language has changed"
    if "factsHash" in entry.attributes:
        result = examined.of_this_text(document) if entry.all("bounded") else None
        return (
            examined.around.change(result, document)
            if result and _is_known_otherwise(result, document)
            else None
        )
    # The first release recorded no facts. Its results do, and a flag shows what the date was not.
    result = examined.of_this_text(document)
    if result and (change := examined.around.change(result, document)):
        return change
    date, flags = document.date, _date_flags(entry)
    if flags and years_of(entry) and (date or result):
        doubted = date and _is_outside(date, entry) and _flag_for(date)
        if doubted not in flags:
            return "it doubts a date that has been changed since"
    return None


def _is_known_otherwise(result: DocumentResult, document: Document) -> bool:
    return KNOWN in changes(document_inputs(result), document_inputs(document))


def _facts_changed(examined: Examined, document: Document, entry: Node) -> bool:
    """False too if that cannot be told, since the entry's catalogue is not at hand."""
    used, named = settings_in(entry).get("catalogue"), examined.settings.catalogue
    another = named and catalogue_name(named) != used
    if used and (another or document.id not in examined.around.listed):
        return False
    return "facts" in changes(entry_inputs(entry), document_inputs(document))


def _flag_for(date: DateRange) -> FindingKind:
    return "improbable-date" if date.span else "bound-conflict"


def _date_flags(entry: Node) -> set[str]:
    flags = {flag.attributes.get("key", "") for flag in entry.all("flag")}
    return flags & DATE_FLAGS
