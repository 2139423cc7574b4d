"""What a results folder passes on of other collections, and the account of whose texts it holds."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tei_temporal.analysis.dated_texts import stored_collections
from tei_temporal.dating.model import Model
from tei_temporal.evidence.formulas import Citer, outside_clauses
from tei_temporal.numeric.arrays import Array
from tei_temporal.output.page import foreign_texts, page, shown_rows
from tei_temporal.results import (
    DocumentResult,
    Holding,
    Results,
    folder,
)
from tei_temporal.results.evidence import CitedEvidence, Reference
from tei_temporal.settings import Progress

REPORT = "report.html"


class PassedOn:
    """The documents' texts, and those of the `reference` and the `model` that dated them."""

    def __init__(
        self,
        results: Results,
        texts: Sequence[str],
        reference: Reference,
        model: Model | None,
        with_collection: bool,
    ) -> None:
        self._results, self._texts, self._with_collection = results, texts, with_collection
        self._reference = _named_as_parallels(results, reference)
        self._foreign = foreign_texts(results, texts, self._reference)
        self._collections = stored_collections(model) if model else []

    def page(self, matrix: Array | None, font: Path | None, progress: Progress) -> bytes:
        """The report. Without `with_collection`, citations stand in for others' texts."""
        cited = None if self._with_collection else self._cited(progress)
        return page(self._results, self._texts, matrix, self._reference, font, cited)

    def holdings(self) -> list[Holding]:
        """Of the whole folder. That of `date --out` has no model, and no examples of forms."""
        holdings = [*self._in_report(), Holding(folder.TEXTS, None, "texts")]
        if self._results.dated_against:
            return holdings
        return [
            *holdings,
            *self._in_model(),
            Holding(folder.CLUSTERS, None, "texts"),
            Holding(folder.RESULTS, None, "passages"),
        ]

    def _cited(self, progress: Progress) -> dict[int, CitedEvidence]:
        """By row. The undated come first, so that their passages are the last to go unquoted."""
        if not self._foreign:
            return {}
        documents, groups = self._results.documents, self._reference.groups
        rows = sorted(shown_rows(self._results), key=lambda n: documents[n].has_date)
        progress("Citing the collection", 0, len(rows))
        citer, cited = (
            Citer([w for w in self._reference.dated if w.counted], self._results.letters),
            {},
        )
        for done, n in enumerate(rows, 1):
            if (group := groups[n]) is not None:
                text = outside_clauses(self._texts[n], documents[n].clauses)
                cited[n] = citer.evidence(text, _named_forms(documents[n]), group)
            progress("Citing the collection", done, len(rows))
        return cited

    def _in_report(self) -> Iterator[Holding]:
        yield Holding(REPORT, None, "texts")
        if self._foreign:
            name = (self._results.dated_against or self._results.learnt_from[0]).name
            yield Holding(REPORT, name, "dated-texts" if self._with_collection else "passages")
        parallels = {near.id for d in self._results.documents for near in d.neighbours}
        lent = [witness.id for witness in self._reference.lent if witness.id in parallels]
        for name, source, _ in self._collections if self._with_collection else ():
            if source and any(f"{source}: " in parallel for parallel in lent):
                yield Holding(REPORT, name, "parallels")

    def _in_model(self) -> Iterator[Holding]:
        # An edition's few dated texts join those of the collections that date it.
        if 0 < len(self._foreign) < len(self._reference.dated):
            yield Holding(folder.MODEL, None, "dated-texts")
        for name, _, with_texts in self._collections:
            yield Holding(folder.MODEL, name or None, "texts" if with_texts else "n-grams")


def _named_forms(document: DocumentResult) -> list[str]:
    forms = document.forms
    return [named.form for named in forms.supporting + forms.opposing] if forms else []


def _named_as_parallels(results: Results, reference: Reference) -> Reference:
    """`date --out` may have put the collection's name before the ids of its texts."""
    other, ids = results.dated_against, {witness.id for witness in reference.dated}
    parallels = {near.id for d in results.documents for near in d.neighbours}
    if not other or parallels.isdisjoint({other.cited(name) for name in ids} - ids):
        return reference
    dated, lent = (
        [witness._replace(id=other.cited(witness.id)) for witness in witnesses]
        for witnesses in (reference.dated, reference.lent)
    )
    return reference._replace(dated=dated, lent=lent)
