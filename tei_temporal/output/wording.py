"""Each statement about one document's estimate, for the terminal, page, footnote and editor."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange
from tei_temporal.phrases import (
    chance_label,
    count,
    day_label,
    listed,
    sign_name,
    slip_phrase,
    some,
    year_label,
    years_label,
)
from tei_temporal.results import (
    NO_CLUSTER,
    Attribute,
    DocumentResult,
    Estimate,
    FactKind,
    FormEvidence,
    Limit,
    NamedForm,
    Neighbour,
    OddSigns,
    OpenEnd,
    Results,
    Section,
    Stated,
)
from tei_temporal.results.flags import (
    DOUBTFUL,
    FLAG_MEANINGS,
    FLAGS,
    SLIP_PRIOR,
    doubted_odds,
    flag_odds,
)
from tei_temporal.results.intervals import Interval, bounded_interval, interval_of
from tei_temporal.results.rows import NONE

_MOST_PERIODS = 12
_EDITORS_DATE = "the editor's date"

_STANDS_OUT, _WORTH_NAMING = 0.3, 0.05  # probabilities of a single year
_MOST_FACTS = 8
_LEAST_ANSWERS = 10
_CERTAIN = 0.9  # a stated year of this probability is given without it
_REASONS = {
    "not-before": "Why not much earlier",
    "not-after": "Why not much later",
    "against": "Against this date",
}
_STATES = {
    "year": "states the year",
    "short-year": "states a year without its century, which makes it",
    "reign": "states the year of a reign, which makes it",
    "indiction": "states an indiction, which makes it",
}


def bounded(document: DocumentResult, level: str | None = None) -> Interval:
    """Of a document that has an estimate within the editor's date: that, or its interval."""
    assert document.bounded
    return bounded_interval(document.bounded, document.date, document.open_end, level)


def with_interval(estimate: Interval, interval: Interval, level: str = "80") -> str:
    """'1312 (80 % interval: 1300–1325)', or '1411 or later (at least 80 % probable)'."""
    if estimate.ends == interval.ends:
        return f"{estimate} (at least {level} % probable)"
    return f"{estimate} ({level} % interval: {interval})"


def estimate_label(document: DocumentResult) -> str:
    """The same, of a document that has an estimate."""
    assert document.estimate
    at = partial(interval_of, document.estimate, document.open_end)
    return with_interval(at(None), at("80"))


def intervals(estimate: Estimate, open_end: OpenEnd | None) -> str:
    """'50 %: 1306–1318; 80 %: 1300–1325; 95 %: 1290–1340 or later'."""
    return "; ".join(
        f"{level} %: {interval_of(estimate, open_end, level)}" for level in estimate.intervals
    )


def bounded_label(document: DocumentResult) -> str:
    """Of a document that has an estimate within the editor's date."""
    return with_interval(bounded(document), bounded(document, "80"))


def with_all_known(label: str) -> str:
    """For the second estimate in a header, which does not say what went into it."""
    return f"With all that is known, the estimate is {label}."


def leads_with_facts(document: DocumentResult) -> bool:
    """Whether the estimate from all that is known comes first. Not beside a doubted date."""
    return bool(document.bounded and document.bounded.facts) and DOUBTFUL.isdisjoint(document.flags)


def answer(document: DocumentResult) -> list[str]:
    """The estimate from all that is known, and its likeliest years if they stand out."""
    sentences = [bounded_sentence(document), likeliest_sentence(document)]
    # A weekday leaves single years far apart, of which an interval says little.
    return list(filter(None, sentences[:: -1 if rests_on_day(document) else 1]))


def rests_on_day(document: DocumentResult) -> bool:
    """Whether a weekday or a feast is among the facts that were used."""
    return "day" in _kinds(document)


def likeliest_sentence(document: DocumentResult) -> str:
    """'The likeliest date is 12 May 1873 (69 %), then 1879 (20 %) and 1862 (5 %).'"""
    likeliest, kinds = document.bounded.likeliest if document.bounded else [], _kinds(document)
    if not likeliest or (kinds <= {"date", "stated"} and "stated" in kinds):
        return ""
    if likeliest[0].probability < _STANDS_OUT and "day" not in kinds:
        return ""
    day = document.known.day if likeliest[0].date else None
    first, *others = (
        f"{year_label(entry.year)} ({chance_label(entry.probability)})"
        for entry in likeliest
        if entry is likeliest[0] or entry.probability >= _WORTH_NAMING
    )
    first = f"date is {day_label(day.month, day.day)} {first}" if day else f"year is {first}"
    return f"The likeliest {first}{f', then {listed(others)}' * bool(others)}."


def facts_used(document: DocumentResult) -> str:
    """A list of them, for a footnote."""
    stated = stated_sentence(document.stated).replace("The text", "it")[:-1]
    used = document.bounded.facts if document.bounded else ()
    if document.stated and document.bounded:
        year = document.stated[0].year
        is_apart = DateRange(*document.bounded.intervals["80"]).excludes(year, year)
        stated += ", though that may be a year off or misread" * is_apart
    facts = [stated if fact.kind == "stated" else fact.text for fact in used]
    more = [f"and {len(facts) - _MOST_FACTS} more"] * (len(facts) > _MOST_FACTS)
    return "; ".join(facts[:_MOST_FACTS] + more)


def fact_lines(document: DocumentResult) -> list[str]:
    """For each fact, how much it narrowed the years that hold 80 % of the probability."""
    return [
        f"{fact.text}: from {count(fact.years_before, 'likely year')} to {fact.years_after}"
        if fact.years_after != fact.years_before
        else f"{fact.text}: still {count(fact.years_after, 'likely year')}"
        for fact in (document.bounded.facts if document.bounded else ())
    ]


def _kinds(document: DocumentResult) -> set[FactKind]:
    return {fact.kind for fact in document.bounded.facts} if document.bounded else set()


def bounded_sentence(document: DocumentResult) -> str:
    """'' unless it has an estimate that uses more than its wording."""
    if not document.bounded:
        return ""
    if _kinds(document) - {"date", "stated"}:
        return f"From all that is known, the estimate is {bounded_label(document)}."
    basis = f"Within the editor's date ({document.date})"
    if document.stated and "date-against-clause" not in document.flags:
        basis = f"{basis}, and with" if document.date else "With"
        basis += " the year that it states"
    return f"{basis}, the estimate is {bounded_label(document)}."


def stated_sentence(stated: Sequence[Stated], glyphs: Mapping[str, str] | None = None) -> str:
    """'' if the text states no year. With `glyphs`, the passage is quoted."""
    if not stated:
        return ""
    years = year_label(stated[0].year)
    if stated[0].probability < _CERTAIN:
        likely = [s for s in stated[:4] if s is stated[0] or s.probability >= 0.05]
        years = " or ".join(f"{year_label(s.year)} ({_percent(s.probability)})" for s in likely)
    passage = "" if glyphs is None else f": {quoted(stated[0].passage, glyphs)}"
    return f"The text {_STATES[stated[0].kind]} {years}{passage}."


def twin_sentence(name: str | None, date: str = "") -> str:
    """'' if there is no dated near-duplicate."""
    named = f"{name}{f' ({date})' * bool(date)}"
    return f"Nearly the same text is {named}, which was not used." * (name is not None)


def caution_sentence(document: DocumentResult) -> str:
    """All its flags, for a footnote; '' if it has none."""
    clauses = [FLAGS[flag].clause + flag_odds(flag, document.slip_odds) for flag in document.flags]
    prior = f" {SLIP_PRIOR}" * bool(doubted_odds(document))
    conflicts = "".join(f" {sentence}" for sentence in document.conflicts[:2])
    return f"Caution: {'; '.join(clauses)}.{prior}{conflicts}" * bool(clauses)


def conflict_sentence(date: DateRange, label: str, odds: float | None) -> str:
    """For a doubted date in its file. `label` is the estimate with an interval."""
    conflict = f"The date ({date}) is improbable for this text, which suggests {label}."
    if odds:
        return f"{conflict} There are {slip_phrase(odds)}; or the text may be a copy or a forgery."
    return f"{conflict} It may be a copy, a forgery or a slip."


def beyond_sentence(estimate: Estimate | None, level: str = "95") -> str:
    """The probability of each side on which that interval is open; '' if it is on neither."""
    if estimate is None or estimate.beyond is None:
        return ""
    interval = interval_of(estimate, None, level)
    earlier, later = map(chance_label, (estimate.beyond.earlier, estimate.beyond.later))
    side, chance = ("earlier", earlier) if interval.earlier else ("later", later)
    other = f", and that it is later {later}" * (interval.earlier and interval.later)
    sentence = f"The chance that it is {side} than all dated texts is {chance}{other}."
    return sentence * interval.is_open


def slip_sentence(document: DocumentResult) -> str:
    """'' unless the editor's date is doubted, and has odds."""
    odds = doubted_odds(document)
    return f"There are {slip_phrase(odds, _EDITORS_DATE)}." if odds else ""


def date_of(parallel: Neighbour) -> str:
    """Results of formats 1 and 2 have only its middle year."""
    return years_label(*parallel.years) if parallel.years else f"about {year_label(parallel.year)}"


def twin_dates(results: Results) -> dict[str, str]:
    """The dates of the edition's documents, by id, if it is they that were learnt from."""
    if results.dated_against:  # a document here may have the name of one of that collection's
        return {}
    return {d.id: str(d.date) for d in results.documents if d.may_train}


def twin_date(document: DocumentResult, dates: Mapping[str, str]) -> str:
    """From `dates`, or else from the parallels; '' if from neither."""
    if document.twin is None:
        return ""
    years = (
        date_of(near)
        for near in document.neighbours
        if document.twin in (near.id, near.id.partition(": ")[2])  # after its collection's name
    )
    return dates.get(document.twin) or next(years, "")


def signs_sentence(signs: OddSigns, glyphs: Mapping[str, str]) -> str:
    """Names the characters; '' if there are none."""
    parts = [
        f"Far {word} often than in the dated texts: "
        f"{some([sign_name(sign, glyphs) for sign in odd], 12)}."
        for word, odd in (("more", signs.more), ("less", signs.fewer))
        if odd
    ]
    return " ".join(parts)


def period_label(period: Section) -> str:
    """'about folio 12r, line 5: 1312 (80 % interval: 1300–1325)'."""
    place = (
        f"about {period.place or f'character {period.start:,}'}" if period.start else "the start"
    )
    return f"{place}: {section_label(period)}"


def section_label(section: Section) -> str:
    """The estimate of a part of a long text."""
    return with_interval(Interval(section.year, section.year), Interval(*section.interval))


def remarks(
    document: DocumentResult, glyphs: Mapping[str, str], dates: Mapping[str, str]
) -> list[str]:
    """What stands beside the estimate: chances, signs, periods, the stated year, the twin."""
    sentences = [slip_sentence(document), beyond_sentence(document.estimate)]
    sentences += [signs_sentence(document.odd_signs, glyphs)] if document.odd_signs else []
    sentences += [f"From {period_label(period)}." for period in document.periods[:_MOST_PERIODS]]
    sentences += [
        stated_sentence(document.stated, glyphs),
        *(() if leads_with_facts(document) else answer(document)),
        *document.conflicts,
        twin_sentence(document.twin, twin_date(document, dates)),
    ]
    return list(filter(None, sentences))


# The forms that limit an estimate, in words.


def quoted(form: str, glyphs: Mapping[str, str]) -> str:
    """In quotation marks, with each glyph's name in place of its symbol."""
    return f"“{spelt_out(form, glyphs)}”"


def spelt_out(text: str, glyphs: Mapping[str, str]) -> str:
    """With each glyph's name in place of its symbol, which no font has."""
    return "".join(f"⟨{glyphs[sign]}⟩" if sign in glyphs else sign for sign in text)


def where_attested(texts: int, years: tuple[int, int]) -> str:
    """'14 texts, 1281–1302'."""
    return f"{count(texts, 'text')}, {years_label(*years)}"


def secure_sentence(width: int) -> str:
    """`width` is the most years that a date has among those that count."""
    return f"A secure date is one to {f'within {width:,} years' if width > 1 else 'a year'}."


def counted_sentence(forms: FormEvidence) -> str:
    """In which texts the forms were sought."""
    return f"Counted in {count(forms.texts, 'securely dated text')}. {secure_sentence(forms.width)}"


def holding(forms: FormEvidence, estimate: Estimate) -> FormEvidence:
    """Those that are for or against another estimate of the text too."""
    interval = DateRange(*estimate.intervals["80"])
    return replace(
        forms,
        supporting=[f for f in forms.supporting if f.years[0] <= estimate.year <= f.years[1]],
        opposing=[f for f in forms.opposing if interval.excludes(*f.years)],
    )


class FormGroup(NamedTuple):
    """The forms of one kind, the best to cite first, each with its counts in words."""

    kind: str  # a side, or "against"
    heading: str
    forms: list[tuple[NamedForm, str]]


def reasons(forms: FormEvidence, noun: str = "text") -> list[FormGroup]:
    """Only the kinds that have a form."""
    kinds: dict[str, list[tuple[NamedForm, Limit]]] = {kind: [] for kind in _REASONS}
    for form in forms.supporting + forms.opposing:
        if form.limit:
            kinds["against" if form in forms.opposing else form.limit.side].append(
                (form, form.limit)
            )
    for named in kinds.values():
        named.sort(key=lambda pair: (pair[0].strength != "strong", -pair[1].lacking))
    return [
        FormGroup(kind, _REASONS[kind], [(f, _attestation(f, x, noun, kind)) for f, x in named])
        for kind, named in kinds.items()
        if named
    ]


def _attestation(form: NamedForm, limit: Limit, noun: str, kind: str) -> str:
    """'is in 14 texts by 3 writers, the first of 1301, and in none of the 120 before'."""
    is_first = limit.side == "not-before"
    which, beyond = ("first", "before") if is_first else ("last", "after")
    writers = f" by {count(limit.writers, 'writer')}" * bool(limit.writers)
    lacking = f"in none of the {limit.lacking:,}" if limit.lacking > 1 else "not in the one"
    years = f"{year_label(form.years[not is_first])} or {'later' if is_first else 'earlier'}"
    return f"speaks for {years}: it " * (kind == "against") + (
        f"is in {count(form.texts, noun)}{writers}, the {which} of {years_label(*limit.years)}, "
        f"and {lacking} {beyond}"
    )


def chief_reasons(forms: FormEvidence, cite: Callable[[str], str]) -> list[str]:
    """A sentence for the best form of each kind."""
    return [
        f"{heading}: {cite(form.form)} {counts}."
        for _, heading, ((form, counts), *_) in reasons(forms, "securely dated text")
    ]


def without_limits(forms: FormEvidence) -> str:
    """'' if a form supports the estimate, or if the results' format had no limits."""
    sentence = "No single form sets a limit: the estimate rests on many small things."
    return sentence * bool(forms.width and not forms.supporting)


# Suggested values, and how well a field is told, in words.


def suggestions(document: DocumentResult) -> list[str]:
    """A line for each field."""
    return [
        f"Suggested {field}: "
        + ", ".join(f"{c.value or NONE} {_percent(c.probability)}" for c in ranked[:3])
        for field, ranked in document.attributions.items()
    ]


def attribute_accuracy(field: str, about: Attribute) -> list[str]:
    """Beside the guesses that need no text."""
    rivals = f"Always naming the commonest would be right in {_percent(about.commonest)}"
    if about.by_date is not None:
        rivals += f", and a guess from the date in {_percent(about.by_date)}"
    said = [
        f"The {field} is learnt from {count(sum(about.values.values()), 'document')} with "
        f"{count(len(about.values), 'value')}. Held out, {_percent(about.first)} of them get their "
        f"own first, and {_percent(about.among_three)} among the first three.",
        f"{rivals}.",
    ]
    if about.right_at_80 is not None and about.answers_at_80 >= _LEAST_ANSWERS:
        said.append(
            f"Of {about.answers_at_80:,} answers that were given at 70 to 90 %, "
            f"{_percent(about.right_at_80)} were right."
        )
    if about.none_first is not None:
        said.append(
            f"Of {count(sum(about.left_out.values()), 'document')} with a value too rare to learn, "
            f"{_percent(about.none_first)} get “{NONE}” first."
        )
    return said


def _percent(share: float) -> str:
    return f"{100 * share:.0f} %"


def estimate_lines(
    d: DocumentResult, glyphs: Mapping[str, str], chief_forms: bool = True
) -> Iterator[str]:
    """One document's estimate, with what speaks for it and what limits it."""
    cluster = "" if d.cluster == NO_CLUSTER else f", cluster {d.cluster}"
    if leads_with_facts(d):
        yield f"{d.id}: {' '.join(answer(d))}"
        yield from (f"    {line}" for line in fact_lines(d))
        if d.estimate:
            yield f"  by its wording alone: {interval_of(d.estimate, d.open_end)}{cluster}"
            yield f"  {intervals(d.estimate, d.open_end)}"
    elif d.estimate:
        basis = " by its wording" * bool(d.stated)
        yield f"{d.id}: {interval_of(d.estimate, d.open_end)}{basis}{cluster}"
        yield f"  {intervals(d.estimate, d.open_end)}"
    else:
        yield f"{d.id}: no estimate{cluster}"
    if d.date:
        yield f"  the editor has: {d.date}"
    yield "  closest: " + ", ".join(f"{n.id} ({date_of(n)})" for n in d.neighbours[:3])
    if chief_forms and d.forms:
        reasons = chief_reasons(d.forms, lambda form: quoted(form, glyphs))
        yield from (f"  {reason}" for reason in reasons)
    yield from (f"  {flag}: {FLAG_MEANINGS[flag]}" for flag in d.flags)
    yield from (f"  {remark}" for remark in remarks(d, glyphs, {}))
    yield from (f"  {line}" for line in suggestions(d))
