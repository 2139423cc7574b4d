"""The reasons for one document's estimate, with the passages of the dated texts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from tei_temporal.analysis import dated_texts
from tei_temporal.analysis.against import StoredModel
from tei_temporal.analysis.edition_model import EditionModel, is_described
from tei_temporal.analysis.new_documents import NewDocuments
from tei_temporal.chronology.combining import Chronology
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.dates.text import UnreadableDate, read_date_text
from tei_temporal.corpus.documents import ALL_LEVELS, DateRange, Document, Level, blanked
from tei_temporal.dating.features import same_name
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.evidence.concordance import Concordance, sought_words
from tei_temporal.evidence.contrast import Span, sides
from tei_temporal.evidence.formulas import MOST_ALIGNED, aligned, formulas, outside_clauses
from tei_temporal.notices import Notice
from tei_temporal.output.wording import holding
from tei_temporal.phrases import count, some
from tei_temporal.results import DocumentResult, Results, folder
from tei_temporal.results.evidence import NO_GROUP, Comparison, DatedText, Explanation, SideBySide
from tei_temporal.review.surroundings import refusal, stale_results
from tei_temporal.settings import StrPath
from tei_temporal.stored import results_or_path
from tei_temporal.tables.catalogue import spare_field_notices

if TYPE_CHECKING:
    from tei_temporal.dater import Dater


_NO_TEXTS = Notice(
    "evidence-limited",
    "The model holds none of its texts, so it names no forms and no formulas. Train it again "
    "without --without-texts to see them.",
)
_CUT_SHORT = Notice(
    "evidence-limited",
    f"Texts are set side by side in their first {MOST_ALIGNED:,} characters.",
)
_BEYOND = Notice(
    "evidence-limited",
    "No dated text is of some of the years compared, so the wording's odds for them are a guess.",
)
_NOT_NAMED = Notice(
    "evidence-limited",
    "These results name no forms for this document. To see them, name its file, and the results "
    "with --against.",
)


class _Subject(NamedTuple):
    """The document to explain."""

    result: DocumentResult
    text: str
    levels: Sequence[Level]  # at which it was read
    glyphs: dict[str, str]
    letters: dict[str, str]
    notices: list[Notice]
    results: Results  # among which it was dated


def explain(
    source: Results | StrPath,
    id: str | None = None,
    *,
    against: Results | Dater | StrPath | None = None,
    beside: str | None = None,
    compare: Sequence[int | str] | None = None,
    **options: Any,
) -> Explanation:
    """The forms, formulas and passages behind the estimate of the document with this `id`.

    `source` is an analysis, or a file to date `against` a model. `beside` names a dated text to
    align the document with; "#1" is its closest parallel. `compare` has two years or ranges, to
    be weighed against each other.
    """
    runtime, options = Runtime.split(options)
    spans = _spans(compare) if compare else None
    opened = None if against is None else StoredModel(against)
    source = results_or_path(source)
    if isinstance(source, Results):
        opened = _own_model(source, opened, options, runtime)
        subject = _stored(source, id, opened, not spans, runtime)
    elif opened is None:
        raise SettingError(
            f"{source} is no results folder. Name one and a document's id, or else a file and "
            "the model to date it by, with --against."
        )
    else:
        subject = _newly_dated(source, id, opened, options, runtime)
    return _explanation(subject, opened, beside, spans, runtime)


def _explanation(
    subject: _Subject,
    against: StoredModel,
    beside: str | None,
    spans: tuple[Span, Span] | None,
    runtime: Runtime,
) -> Explanation:
    """With the passages of the dated texts, in which its near-duplicates have no say."""
    document, text = subject.result, subject.text
    if model := against.model(runtime).learnt:
        dated, lent, (group,) = dated_texts.reference(model, [document], [text], subject.levels)
    else:
        assert against.results
        known = against.results.documents, folder.stored_texts(against.results)
        dated, lent, (group,) = dated_texts.own_reference(*known, [text])
    others = [w for w in dated if w.counted and (group == NO_GROUP or w.group != group)]
    concordance = Concordance(others, subject.letters)
    shared = formulas(concordance, outside_clauses(text, document.clauses))
    passages = {formula.form: attestations for formula, attestations in shared}
    for named in document.forms.supporting + document.forms.opposing if document.forms else ():
        words = sought_words(named.form)
        passages[named.form] = concordance.passages(concordance.find(words, True), len(words))
    other = _parallel(beside, document, dated + lent) if beside else None
    longest = max(len(text), len(other.text)) if other else 0
    notices = [_CUT_SHORT] * (longest > MOST_ALIGNED) if dated else [_NO_TEXTS]
    beyond = [_BEYOND] * bool(
        model and any(DateRange(*model.years).excludes(*s) for s in spans or ())
    )
    return Explanation(
        document=document,
        formulas=[formula for formula, _ in shared],
        passages=passages,
        beside=_side_by_side(text, other, subject.letters) if other else None,
        comparison=spans and _comparison(subject, others, spans, against.model(runtime)),
        glyphs=subject.glyphs,
    ).with_notices([*subject.notices, *notices * bool(dated or document.estimate), *beyond])


def _spans(compare: Sequence[int | str]) -> tuple[Span, Span]:
    try:
        typed = [compare] if isinstance(compare, str) else compare
        spans = [DateRange(*read_date_text(str(x)) or (None, None)).span for x in typed]
    except UnreadableDate as error:
        raise SettingError(f"--compare cannot be read: {error}.") from None
    match spans:
        case [tuple() as first, tuple() as second] if DateRange(*first).excludes(*second):
            return first, second
    raise SettingError(
        "--compare needs two years or ranges that do not overlap, as in 1290 1340, or "
        "1280-1299 1330-1349."
    )


def _comparison(
    subject: _Subject, dated: Sequence[DatedText], spans: tuple[Span, Span], model: EditionModel
) -> Comparison:
    document, results = subject.result, subject.results
    if document.estimate is None:
        raise TeiTemporalError(f"{document.id} has no estimate, since too few documents are dated.")
    row = [d.id for d in results.documents].index(document.id)
    chronology = Chronology(results.documents, model.background(results.settings))
    factors = dict(chronology.datings([row]))[row].factors(spans)
    wording = outside_clauses(subject.text, document.clauses)
    return Comparison(sides(wording, dated, spans), prod(x for _, x in factors), factors)


def _own_model(
    results: Results, against: StoredModel | None, options: Mapping[str, Any], runtime: Runtime
) -> StoredModel:
    """The passages must be of the very texts from which the stored forms were counted."""
    for option in options:
        raise SettingError(
            f"Results hold their texts as they were read. For --{option.replace('_', '-')}, name "
            "the document's file, and the model with --against."
        )
    other = results.dated_against
    if against is None:
        return StoredModel(results)
    if other is None:
        raise SettingError(
            "An analysis is explained by its own model. Leave out --against, or name the "
            "document's file instead of the results."
        )
    if not ((model := against.model(runtime).learnt) and is_described(model, other)):
        raise SettingError(
            f"These documents were dated against {other.name}. Name that model with --against."
        )
    return against


def _stored(
    results: Results, name: str | None, against: StoredModel, with_forms: bool, runtime: Runtime
) -> _Subject:
    row = _row([d.id for d in results.documents], name, "these results")
    if causes := stale_results(results, [row], runtime):
        raise refusal(causes)
    d, text, settings = results.documents[row], folder.stored_texts(results)[row], results.settings
    notices = []
    lacks_forms = not d.forms.width if d.forms else not d.evidence  # format 2 has no limits
    if with_forms and lacks_forms and d.estimate and settings.estimator != "cluster":
        if settings.level == ALL_LEVELS:  # of which only the first is stored
            d, notices = replace(d, forms=None), [_NOT_NAMED]
        else:
            wording = blanked(text, d.clauses)
            again = Document(id=d.id, path=d.path, text=wording, language=d.language, date=d.date)
            (new,) = against.model(runtime).date([again], settings, runtime, True)
            # A model of an earlier release is fitted anew, and its forms are of its own estimate.
            forms = new.forms and d.estimate and holding(new.forms, d.estimate)
            d = replace(d, evidence=new.evidence, forms=forms)
    return _Subject(d, text, settings.levels, results.glyphs, results.letters, notices, results)


def _newly_dated(
    path: Path, name: str | None, against: StoredModel, options: Mapping[str, Any], runtime: Runtime
) -> _Subject:
    """With the other documents of its file or folder, so that the estimate is that of `date`."""
    new = NewDocuments.read([path], against, options, runtime)
    documents, row = new.documents, _row([d.id for d in new.documents], name, str(path))
    results = new.estimate(runtime, name_forms=True)
    notices = results.notices + spare_field_notices(new.spare_fields)
    text, glyphs, letters = documents[row].text, documents[row].glyphs, documents[row].letters
    if against.results:
        glyphs, letters = against.results.glyphs | glyphs, against.results.letters | letters
    return _Subject(
        results.documents[row], text, new.settings.levels, glyphs, letters, notices, results
    )


def _row(ids: Sequence[str], name: str | None, where: str) -> int:
    """A file may be named with its folder or without, and without its ending."""
    if name in ids:
        return ids.index(name)
    rows = [n for n, known in enumerate(ids) if name is None or same_name(known, name)]
    rows = rows or [n for n, known in enumerate(ids) if same_name(known, f"{name}.xml")]
    if len(rows) == 1:
        return rows[0]
    if rows:
        raise SettingError(
            f"There are {count(len(rows), 'document')} to choose from in {where}. Add the id of "
            f"one: {some([ids[n] for n in rows])}."
        )
    raise SettingError(f"There is no document '{name}' in {where}. The ids are {some(ids)}.")


def _parallel(name: str, document: DocumentResult, known: Sequence[DatedText]) -> DatedText:
    """By its id, or else by its place among the parallels, as '#1'."""
    by_id = {witness.id: witness for witness in known}
    places = {f"#{n}": near.id for n, near in enumerate(document.neighbours, 1)}
    wanted = name if name in by_id else places.get(name, name)
    # `date --out` may have put the collection's name before the id.
    if parallel := by_id.get(wanted) or by_id.get(wanted.partition(": ")[2]):
        return parallel
    if wanted in places.values():
        raise TeiTemporalError(
            f"The model does not hold the text of {wanted}, so it cannot show it."
        )
    raise SettingError(
        f"--beside '{name}' is no dated text of the model. The closest are "
        f"{some([*places.values()])}."
    )


def _side_by_side(text: str, other: DatedText, letters: Mapping[str, str]) -> SideBySide:
    rows = aligned(text[:MOST_ALIGNED], other.text[:MOST_ALIGNED], letters)
    return SideBySide(other.id, other.years, rows)
