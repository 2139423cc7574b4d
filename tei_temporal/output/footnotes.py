"""An estimate as a footnote: the one text for the terminal, the tables, the header and the page."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tei_temporal.corpus.levels import levels_label
from tei_temporal.corpus.spelling import is_private
from tei_temporal.corpus.words import plain_letters
from tei_temporal.output import accuracy, prose, wording
from tei_temporal.output.wording import attestation
from tei_temporal.phrases import count, printable, years_label
from tei_temporal.results import DocumentResult, FormEvidence, Results

_PARALLELS = 3
_LONGEST_TITLE = 60  # characters; a longer one is a summary, by which nobody cites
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
        self.errors: dict[tuple[str, bool], str] = {}

    def text(self, document: DocumentResult) -> str:
        """On one line; '' if the document has no estimate, and states no year."""
        return " ".join(self.sentences(document))

    def sentences(self, document: DocumentResult) -> list[str]:
        """Estimate, method, reference collection, error, evidence and cautions, in this order."""
        name, stated = self._name(document), wording.stated_sentence(document.stated)
        known = [stated, *wording.answer(document), wording.facts_sentence(document)]
        if document.estimate is None:
            sentences = [f"{name}:", *known, wording.caution_sentence(document)] * any(known)
            return self._for_print(sentences)
        label, beyond = (
            wording.estimate_label(document),
            wording.beyond_sentence(document.estimate, "80"),
        )
        if wording.leads_with_facts(document):
            opening = [
                f"{name}:",
                *known,
                f"Its spelling and wording alone suggest {label}.",
                beyond,
            ]
        else:
            unused = _unused(document, self.results.settings.keep_dates)
            free = f"{name}: estimated from its spelling and wording at {label}."
            opening = [free, beyond, unused, *known]
        sentences = [
            *opening,
            self._method(document),
            self.reference,
            self._error(document),
            *self._forms(document.forms),
            self._parallels(document),
            self._twin(document),
            wording.caution_sentence(document),
        ]
        return self._for_print(sentences)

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
        name = self.names[document.id]
        if name == document.id and 0 < len(document.title) <= _LONGEST_TITLE:
            return f"{document.title} ({name})"
        return name

    def _method(self, document: DocumentResult) -> str:
        settings = self.results.settings
        levels = document.levels or self.results.levels or settings.levels
        return (
            f"Method: {_METHODS[settings.estimator]}, at {levels_label(levels)} of transcription "
            f"(tei-temporal {self.results.versions['tei-temporal']})."
        )

    def _error(self, document: DocumentResult) -> str:
        key = document.language, accuracy.is_unlike(document)
        if key not in self.errors:
            self.errors[key] = accuracy.error_to_cite(self.results, *key)
        return self.errors[key]

    def _forms(self, forms: FormEvidence | None) -> Iterator[str]:
        """Weak ones may be chance, and are not for print."""
        sides = [("For", forms.supporting, 3), ("Against", forms.opposing, 2)] if forms else []
        for side, named, most in sides:
            firm = [form for form in named if form.strength != "weak"][:most]
            if cited := "; ".join(attestation(form, self.results.glyphs) for form in firm):
                yield f"{side} this date: {cited}."

    def _parallels(self, document: DocumentResult) -> str:
        keeper = "".join(self.names[document.id].rpartition(", ")[:2])  # is named once
        cited = [
            f"{self._other(near.id, near.shelf_mark).removeprefix(keeper)} "
            f"({self.dates.get(near.id) or wording.date_of(near)})"
            for near in document.neighbours[:_PARALLELS]
        ]
        return f"Closest in wording: {'; '.join(cited)}." * bool(cited)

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
        f"({count(other.documents, 'dated text')} of {years_label(*other.years)})"
        for other in others
    ]
    spans = [span for document in results.documents if (span := document.span)]
    if spans and not accuracy.is_borrowed(results):
        years = years_label(min(first for first, _ in spans), max(last for _, last in spans))
        named.insert(0, f"this edition's {count(len(spans), 'dated document')} of {years}")
    return f"Reference collection: {'; '.join(named)}."


def _unused(document: DocumentResult, keeps_dates: bool) -> str:
    """What the estimate did not use."""
    date = f" ({document.date})" * (not document.bounded)
    unused = [f"the editor's date{date}"] * bool(document.date)
    unused += ["its dating clause"] * bool(document.stated and not keeps_dates)
    if unused[1:]:
        return f"Neither {' nor '.join(unused)} was used."
    return "".join(f"{what[0].upper()}{what[1:]} was not used." for what in unused)
