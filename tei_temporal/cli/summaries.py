"""Each command's findings as lines that an editor can read."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from tei_temporal.cli.output import columns
from tei_temporal.corpus.languages import language_name
from tei_temporal.corpus.levels import levels_label
from tei_temporal.output import accuracy, first_screen, prose, reading_page, wording
from tei_temporal.output.wording import estimate_lines, quoted, spelt_out, where_attested
from tei_temporal.phrases import count, odds_label, share_label, some, year_label, years_label
from tei_temporal.results import (
    Attribute,
    DocumentResult,
    Evaluation,
    Extent,
    Finding,
    Holding,
    KnownCollection,
    OddSigns,
    OtherCollection,
    Results,
    Scores,
    TableSummary,
    Training,
)
from tei_temporal.results.evidence import (
    Attested,
    Comparison,
    Explanation,
    LookUp,
    Passage,
    SideBySide,
)
from tei_temporal.results.flags import SLIP_PRIOR, doubted, doubted_odds
from tei_temporal.results.folder import MODEL
from tei_temporal.results.inspection import Inspection
from tei_temporal.results.intervals import interval_of

if TYPE_CHECKING:
    from tei_temporal.backends.registry import Backends

_SPLITS = {
    "random": "ten random folds, which flatters",
    "by_year": "each year's documents held out together",
    "by_period": "whole 25-year spans held out",
    "by_year_cut": "by year, with each tested text's last fifth cut, as if it had lost its end",
}
_METHODS = {
    "default": "our method",
    "facts": "ours with the facts and header fields",
    "all_known": "ours with those and the stated year",
    "cluster": "the paper's clusters",
    "without_sources": "ours without --learn-from",
    "perplexity": "ours with the backend's perplexity",
    "ridge": "TF-IDF with ridge regression",
    "neighbours": "five nearest by perplexity",
    "svm": "SVM on 50-year bins",
    "median": "always the median year",
}
_EXTENTS: dict[Extent, str] = {
    "texts": "the texts of {}",
    "dated-texts": "the dated texts of {}",
    "parallels": "the texts of the parallels from {}",
    "passages": "short passages of {}",
    "n-grams": "no running text of {}, but its runs of characters",
}

_BAR = 30  # characters for 100 %, or for the highest share that the intervals reach
_SPELLINGS = 12
_BRIEFLY, _FORMULA = 2, 54  # entries of each kind, and characters of a formula


def inspection(inspected: Inspection, out: Path | None) -> Iterator[str]:
    """The table of levels; then dates, languages, blocks and duplicates at the level read."""
    yield "Levels"
    rows = [
        [level, s.documents, s.long_enough, *(s.lengths or "–––"), reading_page.differences(s)]
        for level, s in inspected.levels.items()
    ]
    headings = ["documents", "long enough", "shortest", "median", "longest", "words that differ"]
    yield from columns([["level", *headings], *rows], left=(0, 6))
    yield (
        f"\nAt the {inspected.level} level: {count(len(inspected.documents), 'document')}, "
        f"{len(inspected.skipped):,} skipped."
    )
    if inspected.documents:
        yield "\nDates"
        yield from (f"  {line}" for line in reading_page.date_lines(inspected.dates))
        yield "\nLanguages\n  " + _languages(inspected.languages)
    if blocks := inspected.blocks[:15]:
        yield "\nBlocks read"
        rows = [[b.documents, share_label(b.share), b.with_year, b.xpath] for b in blocks]
        yield from columns([["documents", "of the text", "give their year", "kind"], *rows], (3,))
    if kinds := inspected.left_out[:10]:
        yield "\nLeft out"
        rows = [[k.documents, share_label(k.share), k.meaning, k.xpath] for k in kinds]
        yield from columns([["documents", "of all", "as", "kind"], *rows], left=(2, 3))
    if inspected.duplicates:
        yield "\nDuplicates"
        yield from (
            f"  {'identical' if d.identical else 'nearly alike'}: {some(d.ids)}"
            for d in inspected.duplicates[:20]
        )
    yield f"\nOpen {out}" if out else "\nAdd --out reading.html to see all this in the texts."


def _languages(counts: Mapping[str, int]) -> str:
    return some([f"{language_name(code)} ({number:,})" for code, number in counts.items()], 12)


def _collection(other: OtherCollection) -> str:
    return f"{other.name}: {count(other.documents, 'dated text')}, {years_label(*other.years)}"


def analysis(results: Results, out: Path) -> Iterator[str]:
    """How well it is dated, where not, what to look at, and the clusters.

    The first line stands alone, as an editor's notice.
    """
    documents = results.documents
    proposals = [n.message for n in results.notices if n.kind == "settings-proposed"]
    yield from filter(None, [" ".join(proposals), first_screen.verdict(results)])
    dated = sum(document.may_train for document in documents)
    yield (
        f"Read {count(len(documents), 'document')} at "
        f"{levels_label(results.levels or results.settings.levels)} "
        f"({dated:,} dated); skipped {len(results.skipped):,}."
    )
    if results.name:
        yield f"Edition: {results.name}"
    yield from (f"Learnt from {_collection(other)}." for other in results.learnt_from)
    if any(document.estimate for document in documents):
        yield from accuracy.model_error(results)
    yield from accuracy.own_error(results)
    yield from first_screen.where_not(results)
    if to_look_at := list(_to_look_at(results)):
        yield from ["", *to_look_at]
    yield from _attributes(results.attributes)
    yield f"\nPerplexity against distance in years: {prose.correlation(results.correlation.all)}"
    for language, correlation in results.correlation.by_language.items():
        if correlation.documents >= 10 and len(results.correlation.by_language) > 1:
            name = language_name(language)
            yield f"  within {name} ({correlation.documents:,}): {prose.correlation(correlation)}"
    yield ""
    rows = [
        [
            c.id,
            c.size,
            c.dated,
            *([year_label(c.years[1]), years_label(c.years[0], c.years[2])] if c.years else "––"),
        ]
        for c in results.clusters
    ]
    yield from columns([["cluster", "documents", "dated", "median", "middle 80 %"], *rows], left=())
    if results.year_variance_explained is not None:
        yield (
            f"\nThe clusters explain {results.year_variance_explained:.2f} of the variance in "
            "years."
        )
    yield from filter(
        None, [prose.not_by_time(results), prose.cause(results), prose.untested_scribe(results)]
    )
    yield f"\nOpen {out / 'report.html'}"
    yield "Beside it are documents.csv, results.json and figures/."
    yield from _holdings(results.holdings, "the edition")


def _holdings(holdings: Sequence[Holding], documents: str) -> Iterator[str]:
    """Whose texts each file of a results folder holds. `documents` names the results' own."""
    yield "Before you pass a file on, mind whose texts it holds:"
    by_file: dict[str, list[str]] = {}
    for holding in holdings:
        phrase = _EXTENTS[holding.extent].format(holding.collection or documents)
        by_file.setdefault(holding.file, []).append(phrase)
    yield from columns([[file, "; ".join(held)] for file, held in by_file.items()], left=(0, 1))
    if any(h.file == MODEL and h.collection and h.extent == "texts" for h in holdings):
        yield (
            f"To keep the other collections' texts back, pass the folder on without {MODEL}, or "
            "analyse again without --with-collection."
        )


def _attributes(attributes: Mapping[str, Attribute]) -> Iterator[str]:
    for field, about in attributes.items():
        yield ""
        yield from wording.attribute_accuracy(field, about)


def _doubtful(documents: Sequence[DocumentResult]) -> Iterator[str]:
    ranked = doubted(documents)
    if slips := [d for d in ranked if "date-against-clause" in d.flags]:
        named = [f"{d.id} ({d.date}, not {year_label(d.stated[0].year)})" for d in slips]
        yield f"Dated otherwise than the text states ({len(named):,}): {some(named)}"
    ranked = ranked[len(slips) :]
    named = [f"{d.id} ({odds_label(d.slip_odds)})" if d.slip_odds else d.id for d in ranked]
    if any(d.slip_odds for d in ranked):
        yield f"Doubtful dates ({len(named):,}), with the odds that each is a slip: {some(named)}"
        yield f"  {SLIP_PRIOR}"
    elif named:
        yield f"Doubtful dates ({len(named):,}): {some(named)}"


def _with_estimate(d: DocumentResult) -> str:
    """Its id, with the estimate from all that is known."""
    if d.bounded:
        return f"{d.id} at {wording.bounded_label(d)}"
    return f"{d.id} at {wording.estimate_label(d)}" if d.estimate else d.id


def _to_look_at(results: Results) -> Iterator[str]:
    """A line for each kind of document whose estimate needs more than a glance."""
    documents, dates = results.documents, wording.twin_dates(results)
    best_known = sorted(documents, key=lambda d: d.bounded is None)
    if undated := [_with_estimate(d) for d in best_known if not d.has_date]:
        yield f"Undated ({len(undated):,}): {some(undated, 3)}"
    yield from _doubtful(documents)
    kinds = {
        "Undated, but stating a year": [
            f"{d.id} ({year_label(d.stated[0].year)})"
            for d in documents
            if d.stated and not d.has_date
        ],
        "Worded unlike their stated year": [
            d.id for d in documents if "wording-against-clause" in d.flags
        ],
        "Unlike the dated texts": [d.id for d in documents if accuracy.is_unlike(d)],
        "Perhaps from beyond the dated years": [
            f"{d.id} ({interval_of(d.estimate, d.open_end)})" if d.open_end else d.id
            for d in sorted(documents, key=lambda d: not d.open_end)
            if d.estimate and "beyond-dated-years" in d.flags
        ],
        "Of mixed periods": [d.id for d in documents if d.periods],
        "With facts that conflict": [d.id for d in documents if d.conflicts],
        "Dated to a range, and estimated from all that is known": [
            _with_estimate(d) for d in documents if d.bounded and d.has_date
        ],
        "Undated, with a dated twin that the estimate does not use": [
            f"{d.id} ≈ {d.twin}" + (f" ({date})" if (date := wording.twin_date(d, dates)) else "")
            for d in documents
            if d.twin and not d.has_date
        ],
    }
    yield from (f"{kind} ({len(names):,}): {some(names)}" for kind, names in kinds.items() if names)
    if odd := [d.odd_signs for d in documents if d.odd_signs]:
        more = Counter(sign for signs in odd for sign in signs.more)
        fewer = Counter(sign for signs in odd for sign in signs.fewer)
        commonest = OddSigns(
            *([sign for sign, _ in counts.most_common()] for counts in (more, fewer))
        )
        named = wording.signs_sentence(commonest, results.glyphs)
        yield f"Unfamiliar signs in {count(len(odd), 'document')}. {named}"


def evaluation(result: Evaluation, out: Path | None) -> Iterator[str]:
    """A table of methods for each split, after one of levels if they were compared."""
    if result.levels:
        yield "Mean error in years at each level, and how often the 80 % interval holds"
        by_level: dict[str, dict[str, Scores]] = {
            level: {name: split.methods["default"] for name, split in e.splits.items()}
            for level, e in result.levels.items()
        }
        rows = [
            [level, *(_error_and_cover(scores.get(name)) for name in result.splits)]
            for level, scores in (by_level | {"all, pooled": result.pooled}).items()
            if scores
        ]
        yield from columns([["level", *result.splits], *rows])
        yield ""
    yield (
        f"Read at the {result.level} level, with the {result.backend} backend. Errors and widths "
        "are in years."
    )
    yield from (f"Learnt from {_collection(other)}." for other in result.learnt_from)
    yield "± is the standard error over documents."
    yield "`score 80` is the 80 % interval's width plus ten times any miss; lower is better."
    ranges = any(_outside(s) for split in result.splits.values() for s in split.methods.values())
    if ranges:
        yield "`mean` counts from the middle of the editor's range, `outside` from its nearer end."
    headings = [
        "",
        "mean",
        *(["outside"] if ranges else []),
        "median",
        "≤ 10",
        "≤ 25",
        "bin 25",
        "bin 50",
        "CRPS",
        "cover 50/80/95",
        "width 50/80/95",
        "score 80",
    ]
    for name, split in result.splits.items():
        by_field = (
            f"documents with the same value held out together, {len(split.estimates):,} tested"
        )
        yield f"\n{name}: {_SPLITS.get(name, by_field)}"
        ours = split.methods["default"].by_language
        languages = {
            f"default, {language_name(key)} ({s.documents})": s
            for key, s in ours.items()
            if len(ours) > 1 and s.documents >= 10
        }
        methods = {f"{key}: {_METHODS[key]}": s for key, s in split.methods.items()}
        yield from columns(
            [headings, *([key, *_scores(s, ranges)] for key, s in (methods | languages).items())]
        )
    yield from _attributes(result.attributes)
    yield (
        f"\nThe plots are in {out / 'figures'}"
        if out
        else "\nAdd --out DIR for plots of the estimates and their calibration."
    )


def _error(scores: Scores) -> str:
    """The mean absolute error, with its standard error if there is one."""
    return f"{scores.mae:.1f}" + ("" if scores.mae_se is None else f" ± {scores.mae_se:.2f}")


def _error_and_cover(scores: Scores | None) -> str:
    return f"{_error(scores)}, {scores.coverage['80']:.0%}" if scores and scores.coverage else "–"


def _outside(scores: Scores) -> bool:
    """Whether the editor's ranges make it differ from the mean error, as both are printed."""
    return scores.outside is not None and f"{scores.outside:.1f}" != f"{scores.mae:.1f}"


def _scores(s: Scores, ranges: bool) -> list[str]:
    """One method's cells, in the order of the table's headings."""
    return [
        _error(s),
        *([f"{s.outside:.1f}"] if ranges else []),
        f"{s.median:.1f}",
        *(f"{share:.0%}" for share in (*s.within.values(), *s.bin_accuracy.values())),
        f"{s.crps:.1f}",
        "/".join(f"{100 * share:.0f}" for share in s.coverage.values()) if s.coverage else "–",
        "/".join(f"{width:.0f}" for width in s.width.values()) if s.width else "–",
        f"{s.interval_score['80']:.0f}" if s.interval_score else "–",
    ]


def training(result: Training, out: Path) -> Iterator[str]:
    """What the model learnt from, how well it dates, and what its file holds."""
    yield f"Learnt at {levels_label(result.levels)} from {_collection(result.collection)}."
    yield f"Languages: {_languages(result.collection.languages)}"
    skipped = len(result.skipped)
    yield f"Left out {result.unused:,} undated or marked as copies; skipped {skipped:,}."
    yield f"\n{accuracy.expected_error(result.collection.expected_error)}"
    yield from filter(None, [accuracy.by_language(result.collection.expected_error)])
    yield from _attributes(result.attributes)
    holds = _EXTENTS["texts" if result.with_texts else "n-grams"].format(result.collection.name)
    yield f"\nThe model is in {out}. It holds {holds}."
    yield "Name it with --against to date other texts."


def fetching(name: str, result: Training) -> Iterator[str]:
    """The same in brief, of a known collection."""
    yield f"Learnt from {_collection(result.collection)}. The model is kept as '{name}'."


def collections(known: Sequence[KnownCollection]) -> Iterator[str]:
    """What each holds, how well it dates its own texts, and on what terms it is had."""
    for c in known:
        yield f"{c.name}: {c.title} ({c.credit})"
        yield f"  {c.texts:,} dated {c.kind} of {years_label(*c.years)}, in {c.language}"
        yield f"  Mean error on its own held-out texts: {c.error:g} years. Licence: {c.licence}."
        yield f"  Kept in {c.model}" if c.model else f"  A download of about {c.megabytes:,} MB"
    yield f"\nTo date a text: tei-temporal date FILE --against {known[0].name if known else 'NAME'}"


def tally(result: TableSummary, out: Path) -> Iterator[str]:
    """How many rows the table has, and how far to trust them."""
    yield f"Dated {count(result.dated, 'document')} from {_collection(result.dated_against)}."
    if result.resumed:
        yield f"An interrupted run had written the first {count(result.resumed, 'row')}."
    if result.skipped:
        yield f"Skipped {result.skipped:,}; the column 'skipped' gives the reasons."
    yield from accuracy.tallied_error(result)
    yield f"The estimates are in {out}."


def dating(results: Results, out: Path | None) -> Iterator[str]:
    """Each new document's estimate, intervals, closest parallels and flags."""
    for d in results.documents:
        yield from estimate_lines(d, results.glyphs)
    yield ""
    yield from accuracy.model_error(results)
    yield from accuracy.own_error(results)
    yield from _doubtful(results.documents)
    yield from _attributes(results.attributes)
    if out:
        yield f"\nOpen {out / 'report.html'}"
        yield "Beside it are documents.csv and results.json."
        yield from _holdings(results.holdings, "the files that you named")


def findings(reported: list[Finding], for_oxygen: bool) -> Iterator[str]:
    """A line each, as compilers write them, or seven each for Oxygen's validation panel."""
    for f in reported:
        message = " ".join(f.message.split())
        if for_oxygen:
            yield f"Type: {'E' if f.severity == 'error' else 'W'}"
            yield f"SystemID: {Path(f.path).as_uri()}"
            yield from (f"Line: {f.line}", f"Column: {f.column}")
            yield from (f"EndLine: {f.line}", f"EndColumn: {f.end}", f"Description: {message}")
        else:
            yield f"{f.path}:{f.line}:{f.column}: {f.severity}: {message} [{f.code}]"


def backends(registry: "Backends") -> Iterator[str]:
    """Each backend with its settings, written as the flags that would set them."""
    for entry in registry.listing():
        yield f"{entry['name']} ({entry['origin']}): {entry['summary']}"
        if entry["unavailable"]:
            yield f"  Not installed. {entry['unavailable']}"
        yield from columns(
            [
                [f"--set {s['name']}={s['default']}", f"{s['help']} ({s['legal']})"]
                for s in entry["settings"]
            ],
            left=(0, 1),
        )


# A look-up and an explanation as lines that an editor can read.


def look_up(result: LookUp, most: int) -> Iterator[str]:
    """The share by period, the spellings, and at most so many passages."""
    glyphs = result.glyphs
    form = (
        f"{quoted(result.form, glyphs)}, {'as written' if result.exact else 'in any letter forms'},"
    )
    if not result.passages:
        yield f"{form} is in no text."
        return
    years = f", {years_label(*result.years)}" if result.years else ""
    yield f"{form} is in {result.found:,} of {count(result.texts, 'securely dated text')}{years}."
    if uncounted := len(result.passages) - result.found:
        yield f"It is also in {count(uncounted, 'text')} without a secure date."
    yield wording.secure_sentence(result.width)
    if result.found:
        yield "\nBy period"
        top = max(period.interval[1] for period in result.periods)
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
            for p in result.periods
        ]
        yield from columns([["years", "texts", "share", "95 % interval", ""], *rows], left=(0, 4))
    if len(result.spellings) > 1:
        yield from _spellings("Spellings", result.spellings, glyphs)
    if most:
        yield "\nPassages"
        yield from (f"  {_passage(passage, glyphs)}" for passage in _spread(result.passages, most))
        if len(result.passages) > most:
            yield f"  These are {most:,} of {len(result.passages):,}; see more with --passages."


def explanation(result: Explanation, most: int) -> Iterator[str]:
    """The estimate, its forms, its rarest formulas and a parallel.

    With at `most` so many passages of each, it has all formulas; with none, it fits a screen.
    """
    document, glyphs = result.document, result.glyphs

    def passages(form: str) -> Iterator[str]:
        return (
            f"      {_passage(passage, glyphs)}" for passage in _spread(result.passages[form], most)
        )

    yield from estimate_lines(document, glyphs, chief_forms=False)
    if result.comparison:
        yield from _comparison(result.comparison, glyphs)
        yield from _side_by_side(document.id, result.beside, glyphs) if result.beside else ()
        return
    if doubted_odds(document):
        yield f"  {SLIP_PRIOR}"
    if forms := document.forms:
        yield f"\n{wording.counted_sentence(forms)}"
        yield from filter(None, [wording.without_limits(forms)])
        for _, heading, named in wording.reasons(forms):
            yield heading
            for form, counts in named[: None if most else _BRIEFLY]:
                yield f"  {quoted(form.form, glyphs)} {counts}"
                yield from passages(form.form)
    formulas = result.formulas if most else _distinct(result.formulas)[:_BRIEFLY]
    if formulas:
        yield "Formulas shared with dated texts, the rarest first"
    for formula in formulas:
        assert formula.years
        words = formula.form if most else shorten(formula.form, _FORMULA, placeholder=" …")
        yield f"  {quoted(words, glyphs)} ({where_attested(formula.texts, formula.years)})"
        yield from passages(formula.form)
    if result.passages and not most:
        yield "Add --passages 2 for all forms and formulas, with their passages."
    if result.beside:
        yield from _side_by_side(document.id, result.beside, glyphs)


def _comparison(comparison: Comparison, glyphs: Mapping[str, str]) -> Iterator[str]:
    labels = [years_label(*side.years) for side in comparison.sides]

    def verdict(odds: float) -> str:
        greater = max(odds, 1 / odds)
        return "even" if greater < 1.1 else f"{odds_label(greater)} for {labels[odds < 1]}"

    yield f"\n{labels[0]} against {labels[1]}: the odds are {verdict(comparison.odds)}."
    if len({side.years[1] - side.years[0] for side in comparison.sides}) > 1:
        yield "The longer range has the advantage of its more years."
    yield from (f"  {text}: {verdict(odds)}" for text, odds in comparison.factors)
    for label, side, other in zip(labels, comparison.sides, comparison.sides[::-1], strict=True):
        yield f"\nForms for {label}"
        for form in side.forms:
            yield (
                f"  {quoted(form.form, glyphs)}: in {form.here:,} of {side.texts:,} dated texts of "
                f"{years_label(*side.around)}, and in {form.there:,} of {other.texts:,} of "
                f"{years_label(*other.around)}"
            )
        if not side.forms:
            yield "  No single form stands out."


def _spellings(
    heading: str, spellings: Sequence[Attested], glyphs: Mapping[str, str]
) -> Iterator[str]:
    if spellings:
        yield f"\n{heading}"
    for spelling in spellings[:_SPELLINGS]:
        where = (
            where_attested(spelling.texts, spelling.years) if spelling.years else "no secure date"
        )
        yield f"  {quoted(spelling.form, glyphs)} ({where})"
    if len(spellings) > _SPELLINGS:
        yield f"  and {len(spellings) - _SPELLINGS:,} more; --json has them all"


def _distinct(formulas: Sequence[Attested]) -> list[Attested]:
    """Those that share no two words in a row with one before them."""
    pairs = [set(pairwise(formula.form.split())) for formula in formulas]
    return [f for n, f in enumerate(formulas) if all(map(pairs[n].isdisjoint, pairs[:n]))]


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
