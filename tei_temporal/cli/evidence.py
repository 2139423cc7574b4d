"""A look-up and an explanation as lines that an editor can read."""

from collections.abc import Iterator, Mapping, Sequence

from tei_temporal.cli.output import columns
from tei_temporal.cli.summaries import estimate_lines
from tei_temporal.phrases import count, years_label
from tei_temporal.report.evidence_prose import quoted, spelt_out, where_attested
from tei_temporal.results import Estimate, FormEvidence, NamedForm
from tei_temporal.results.doubts import SLIP_PRIOR, doubted_odds
from tei_temporal.results.evidence import Attested, Explanation, LookUp, Passage, SideBySide

_BAR = 30  # characters for 100 %, or for the highest share that the intervals reach
_SPELLINGS = 12


def look_up(found: LookUp, most: int) -> Iterator[str]:
    """The share by period, the spellings, and at most so many passages."""
    glyphs = found.glyphs
    form = (
        f"{quoted(found.form, glyphs)}, {'as written' if found.exact else 'in any letter forms'},"
    )
    if not found.passages:
        yield f"{form} is in no text; {found.texts:,} dated ones were searched."
        return
    years = f", {years_label(*found.years)}" if found.years else ""
    yield f"{form} is in {found.found:,} of {count(found.texts, 'dated text')}{years}."
    if uncounted := len(found.passages) - found.found:
        yield f"It is also in {count(uncounted, 'text')} with no date that counts."
    if found.found:
        yield "\nBy period"
        top = max(period.interval[1] for period in found.periods)
        rows = [
            [
                years_label(*p.years),
                f"{p.found:,} of {p.texts:,}",
                _percent(p.found / p.texts),
                "–".join(_percent(end).removesuffix(" %") for end in p.interval) + " %",
                ("█" * round(_BAR * p.found / p.texts / top)).ljust(
                    round(_BAR * p.interval[1] / top), "·"
                ),
            ]
            for p in found.periods
        ]
        yield from columns([["years", "texts", "share", "95 % interval", ""], *rows], left=(0, 4))
    if len(found.spellings) > 1:
        yield from _spellings("Spellings", found.spellings, glyphs)
    if most:
        yield "\nPassages"
        yield from (f"  {_passage(own, glyphs)}" for own in _spread(found.passages, most))
        if len(found.passages) > most:
            yield f"  These are {most:,} of {len(found.passages):,}; see more with --passages."


def explanation(found: Explanation, most: int) -> Iterator[str]:
    """The estimate, its forms and formulas with at most so many passages each, and a parallel."""
    document, glyphs = found.document, found.glyphs

    def passages(form: str) -> Iterator[str]:
        return (f"      {_passage(own, glyphs)}" for own in _spread(found.passages[form], most))

    yield from estimate_lines(document, glyphs, chief_forms=False)
    if doubted_odds(document):
        yield f"  The odds suppose that {SLIP_PRIOR}."
    if (forms := document.forms) and document.estimate:
        yield f"\n{_baseline(forms, document.estimate)}"
        for heading, named in (("For", forms.supporting), ("Against", forms.opposing)):
            yield f"\n{heading} the estimate"
            for form in named:
                where = where_attested(form.texts, form.years)
                lie = f"{form.within:,} in the interval" if heading == "For" else _side(form)
                yield f"  {form.strength}: {quoted(form.form, glyphs)} ({where}; {lie})"
                yield from passages(form.form)
            if not named:
                yield "  No single form stands out."
    if found.formulas:
        yield "\nFormulas shared with dated texts, the rarest first"
    for formula in found.formulas:
        assert formula.years
        yield f"  {quoted(formula.form, glyphs)} ({where_attested(formula.texts, formula.years)})"
        yield from passages(formula.form)
    if found.beside:
        yield from _side_by_side(document.id, found.beside, glyphs)


def _spellings(heading: str, found: Sequence[Attested], glyphs: Mapping[str, str]) -> Iterator[str]:
    if found:
        yield f"\n{heading}"
    for own in found[:_SPELLINGS]:
        where = where_attested(own.texts, own.years) if own.years else "no dated text"
        yield f"  {quoted(own.form, glyphs)} ({where})"
    if len(found) > _SPELLINGS:
        yield f"  and {len(found) - _SPELLINGS:,} more; --json has them all"


def _side(form: NamedForm) -> str:
    later = form.texts - form.within - form.earlier
    return f"{form.earlier:,} earlier" if form.earlier > later else f"{later:,} later"


def _baseline(forms: FormEvidence, estimate: Estimate) -> str:
    return (
        f"Of the {count(forms.texts, 'dated text')} searched, {forms.within:,} lie in "
        f"{years_label(*estimate.intervals['80'])}, the years of the 80 % interval."
    )


def _side_by_side(name: str, beside: SideBySide, glyphs: Mapping[str, str]) -> Iterator[str]:
    """As a diff has it, since columns cannot be kept straight with combining marks."""
    date = f" ({years_label(*beside.years)})" if beside.years else ""
    yield f"\n{name} (<) beside {beside.id}{date} (>); = marks the words that they share"
    for row in beside.rows:
        if row.shared:
            lines = [("=", text) for text in dict.fromkeys([row.own, row.other])]
        else:
            lines = [("<", row.own), (">", row.other)]
        yield from (
            f"  {sign} {spelt_out(text.strip(), glyphs)}" for sign, text in lines if text.strip()
        )


def _passage(passage: Passage, glyphs: Mapping[str, str]) -> str:
    date = years_label(*passage.years) if passage.years else "no date"
    words = f"{passage.before}⟦{passage.form}⟧{passage.after}"
    return f"{date}, {passage.id}: {spelt_out(words, glyphs)}"


def _spread(passages: Sequence[Passage], most: int) -> Sequence[Passage]:
    """At even steps from the first to the last."""
    if len(passages) <= most:
        return passages
    return [passages[n * (len(passages) - 1) // max(most - 1, 1)] for n in range(most)]


def _percent(share: float) -> str:
    """With a decimal where none would make some look like none."""
    return f"{100 * share:.{int(0 < share < 0.0995)}f} %"
