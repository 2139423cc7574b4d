"""An estimate as a footnote: the one text for the terminal, the tables, the header and the page."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.levels import levels_label
from tei_temporal.corpus.spelling import is_private
from tei_temporal.corpus.words import plain_letters
from tei_temporal.output import accuracy, first_screen, prose, wording
from tei_temporal.phrases import count, listed, printable, years_label
from tei_temporal.results import DocumentResult, Estimate, Results

_LONGEST_TITLE = 60  # characters; a longer one is a summary, by which nobody cites
_CLAUSE_FLAGS = {"date-against-clause", "wording-against-clause"}
_METHODS = {
    "default": "ridge regression on character n-grams",
    "perplexity": "ridge regression on character n-grams and perplexity",
    "cluster": "the years of the text's perplexity cluster",
}


class Footnotes:
    """Those of one analysis. What they share is worked out once."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self.reference = _reference(results)
        self.dates = wording.twin_dates(results)
        self.names = _cited_names(results.documents)
        closest = [d.neighbours[0].similarity for d in results.documents if d.neighbours]
        self.usual_similarity = median(closest or [0])
        self.errors: dict[tuple[str, bool, bool], str] = {}

    def text(self, document: DocumentResult) -> str:
        """On one line; '' if the document has no estimate, and states no year."""
        return " ".join(self.sentences(document))

    def sentences(self, document: DocumentResult) -> list[str]:
        """One date, its reasons, how it was made and how good it is, and any caution."""
        name, stated = self._name(document), wording.stated_sentence(document.stated)
        known, caution = wording.leads_with_facts(document), wording.caution_sentence(document)
        if known:
            basis = "its wording and from " * bool(document.estimate) + "what is known"
            basis = f"from {basis}: {wording.facts_used(document)}."
            # A weekday leaves single years far apart, of which an interval says little.
            if likeliest := wording.likeliest_sentence(document) * wording.rests_on_day(document):
                opening = [f"{name}: {likeliest}", f"That is {basis}"]
            else:
                opening = [f"{name}: estimated at {wording.bounded_label(document)} {basis}"]
        elif document.estimate:
            label = wording.estimate_label(document)
            opening = [
                f"{name}: estimated from its spelling and wording at {label}.",
                wording.beyond_sentence(document.estimate, "80"),
                _unused(document, self.results.settings.keep_dates),
                stated * (not document.has_date or not _CLAUSE_FLAGS.isdisjoint(document.flags)),
            ]
        else:
            opening = [f"{name}:", stated] * bool(stated or caution)
        if document.estimate is None:
            return self._for_print([*opening, caution])
        given = document.bounded if known and document.bounded else document.estimate
        reasons = [
            *self._forms(document, known),
            self._parallel(document, given),
            self._twin(document),
        ]
        method = [self._method(document), self.reference, self._error(document, known)]
        return self._for_print([*opening, *reasons, *method, caution])

    def _for_print(self, sentences: Sequence[str]) -> list[str]:
        """Without private-use characters, which a word processor's fonts lack."""
        spelt = [wording.spelt_out(s, self.results.glyphs) for s in sentences if s]
        plain = [
            "".join(
                plain_letters(c, self.results.letters) if is_private(c) else c for c in sentence
            )
            for sentence in spelt
        ]
        plain = ["".join(f"⟨U+{ord(c):04X}⟩" if is_private(c) else c for c in s) for s in plain]
        remark = ["Special letters are given in plain spelling."] * (plain != spelt)
        return [*map(printable, plain), *remark]

    def _name(self, document: DocumentResult) -> str:
        name = self._cited_name(document)
        if name == document.id and 0 < len(document.title) <= _LONGEST_TITLE:
            return f"{document.title} ({name})"
        return name

    def _cited_name(self, document: DocumentResult) -> str:
        """It may be newer than the results, if an editor has just dated it."""
        return self.names.get(document.id) or document.shelf_mark or document.id

    def _method(self, document: DocumentResult) -> str:
        settings = self.results.settings
        levels = document.levels or self.results.levels or settings.levels
        return (
            f"Method: {_METHODS[settings.estimator]} at {levels_label(levels)} "
            f"(tei-temporal {self.results.versions['tei-temporal']}),"
        )

    def _error(self, document: DocumentResult, with_facts: bool) -> str:
        key = document.language, accuracy.is_unlike(document), with_facts
        if key not in self.errors:
            self.errors[key] = accuracy.error_to_cite(self.results, *key)
        return self.errors[key]

    def _forms(self, document: DocumentResult, with_facts: bool) -> list[str]:
        """Those that bear on the date which the footnote gives."""
        if (forms := document.forms) is None:
            return []
        if not (with_facts and document.bounded):
            return [wording.without_limits(forms), *wording.chief_reasons(forms, self._cited)]
        forms, date = wording.holding(forms, document.bounded), document.date
        # A limit is no reason if the editor's date or the stated year already lies within it.
        needed = [
            form
            for form in forms.supporting
            if form.limit
            and not document.stated
            and not (date and date.excludes(*form.limit.years))
        ]
        return wording.chief_reasons(replace(forms, supporting=needed), self._cited)

    def _cited(self, form: str) -> str:
        """The counts are of the form as it is written, so a letter that cannot print is named."""
        glyphs, letters = self.results.glyphs, self.results.letters
        private = [sign for sign in dict.fromkeys(form) if is_private(sign) and sign not in glyphs]
        plain = "".join(plain_letters(c, letters) if c in private else c for c in form)
        codes = [f"U+{ord(sign):04X}" for sign in private if sign not in plain]
        special = f", written with the special {'letters' if codes[1:] else 'letter'} "
        return wording.quoted(plain, glyphs) + f"{special}{listed(codes)}," * bool(codes)

    def _parallel(self, document: DocumentResult, given: Estimate) -> str:
        """'' if it is less alike than is usual, since then its date says little."""
        keeper = "".join(self._cited_name(document).partition(", ")[:2])  # is named once
        for near in document.neighbours:
            is_twin = document.twin in (near.id, near.id.partition(": ")[2])
            if not is_twin and near.similarity >= self.usual_similarity:
                name = self._other(near.id, near.shelf_mark).removeprefix(keeper)
                date = self.dates.get(near.id) or wording.date_of(near)
                years = near.years or (near.year, near.year)
                is_apart = DateRange(*years).excludes(*given.intervals["95"])
                return (
                    f"Closest in wording{', though of other years,' * is_apart} is {name} ({date})."
                )
        return ""

    def _twin(self, document: DocumentResult) -> str:
        name = document.twin and self._other(document.twin)
        return wording.twin_sentence(name, wording.twin_date(document, self.dates))

    def _other(self, text: str, shelf_mark: str = "") -> str:
        """A dated text, of this edition or of another collection."""
        if shelf_mark:
            return shelf_mark
        other = self.results.dated_against
        return other.cited(text) if other and other.names else self.names.get(text, text)


def _cited_names(documents: Sequence[DocumentResult]) -> dict[str, str]:
    """By id, the shelf mark if it tells a document from all others, or else the id."""
    times = Counter(document.shelf_mark for document in documents)
    return {
        d.id: d.shelf_mark if d.shelf_mark and times[d.shelf_mark] == 1 else d.id for d in documents
    }


def _reference(results: Results) -> str:
    others = filter(None, [results.dated_against, *results.learnt_from])
    named = [
        f"{prose.collection_name(other)} "
        f"({f'{other.credit}; ' * bool(other.credit)}{count(other.documents, 'dated text')} of "
        f"{years_label(*other.years)})"
        for other in others
    ]
    if years := first_screen.learnt_years(results):
        label = years_label(round(years[0]), round(years[-1]))
        named.insert(0, f"this edition's {count(len(years), 'dated document')} of {label}")
    return f"learnt from {listed(named)}."


def _unused(document: DocumentResult, keeps_dates: bool) -> str:
    """What the estimate did not use."""
    unused = [f"the editor's date ({document.date})"] * bool(document.date)
    unused += ["its dating clause"] * bool(document.stated and not keeps_dates)
    if unused[1:]:
        return f"Neither {' nor '.join(unused)} was used."
    return "".join(f"{what[0].upper()}{what[1:]} was not used." for what in unused)
