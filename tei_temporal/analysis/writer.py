"""`date --out`: a results folder without clusters, and without the model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tei_temporal.analysis.edition_model import described
from tei_temporal.analysis.witnesses import stored_collections
from tei_temporal.corpus.documents import ALL_LEVELS, Document, Edition, glyphs_of, letters_of
from tei_temporal.corpus.files import edition_root
from tei_temporal.dating.model import Model
from tei_temporal.errors import TeiTemporalError
from tei_temporal.evidence.formulas import Citer
from tei_temporal.numeric.arrays import Array
from tei_temporal.output.page import MOST_CHARACTERS, foreign_texts, page, shown_rows
from tei_temporal.results import (
    FORMAT,
    NO_CLUSTER,
    Correlation,
    Correlations,
    Dating,
    DocumentResult,
    Holding,
    OtherCollection,
    Part,
    Results,
    folder,
    publishing,
)
from tei_temporal.results.evidence import CitedEvidence, Reference
from tei_temporal.review.surroundings import configured_settings
from tei_temporal.settings import Progress, Settings
from tei_temporal.version import VERSION

REPORT = "report.html"


class Batch(NamedTuple):
    """Documents of one file or folder that were read with the same settings."""

    path: Path
    settings: Settings
    rows: list[int]  # their places among all the documents


class ReportOptions(NamedTuple):
    """How the report is to be made."""

    font: Path | None
    with_collection: bool
    progress: Progress


def batches(
    path: Path, edition: Edition, usual: Settings, by_file: Mapping[str, Settings], first: int
) -> list[Batch]:
    """Of one named file or folder, whose first document has the place `first`."""
    level = usual.level or edition.level
    return _joined(
        Batch(path, replace(by_file.get(d.path, usual), level=level), [row])
        for row, d in enumerate(edition.documents, first)
    )


def check_writable(out: Path, font: Path | None) -> None:
    """An analysis is never replaced, since its model would go with it."""
    from tei_temporal.output.fonts import check_font

    publishing.check_writable(out)
    check_font(font)
    if any(
        (out / name).exists()
        for name in (folder.MODEL, folder.CLUSTERS, folder.FORMAT_2_CENTRES, folder.FORMAT_1_MODEL)
    ):
        raise TeiTemporalError(
            f"{out} holds an analysis, which would be lost. Name another folder with --out."
        )


def write_results(
    out: Path,
    dating: Dating,
    documents: Sequence[Document],
    read: Sequence[Batch],
    learnt: Model,
    name: str,
    reference: Reference,
    report: ReportOptions,
) -> Results:
    """`documents` are those of `dating`, with the ids that they have in their own editions."""
    # Matplotlib comes with the page, and `date` alone must start quickly.
    from tei_temporal.output.table import table

    parts, tables = [], dict[str, str]()
    for path, settings, rows in _by_root(read):
        edition, stored = publishing.portable_reading(path, settings, out, tables)
        ids = {row: documents[row].id for row in rows}
        parts.append(Part(edition, stored, configured_settings(path, settings), ids))
    whole = len(parts) == 1 and all(
        d.id == result.id for d, result in zip(documents, dating.documents, strict=True)
    )
    collection = described(learnt, name)
    libraries = {name: version(name) for name in ("numpy", "scipy", "scikit-learn", "lxml")}
    results = Results(
        format=FORMAT,
        versions={"tei-temporal": VERSION, **libraries},
        edition=parts[0].edition if whole else None,
        settings=parts[0].settings,
        configured=parts[0].configured if whole else None,
        parts=[] if whole else parts,
        dated_against=collection,
        alphabet_size=0,
        passage_length=0,
        documents=_unclustered(dating.documents, collection),
        expected_error=dating.expected_error,
        own_error=dating.own_error,
        attributes=dating.attributes,
        skipped=dating.skipped,
        levels=learnt.levels.names if parts[0].settings.level == ALL_LEVELS else [],
        glyphs=glyphs_of(documents),
        letters=letters_of(documents),
        models=[],
        clusters=[],
        cluster_counts=[],
        intra_limit=0.0,
        year_variance_explained=None,
        correlation=Correlations(Correlation(None, None, 0), {}),
        cause=None,
        factors=[],
        trends=[],
    ).with_notices(dating.notices)
    texts = [document.text for document in documents]
    passed_on = PassedOn(results, texts, reference, learnt, report.with_collection)
    results = replace(results, holdings=passed_on.holdings())
    files = {
        folder.TEXTS: msgspec.json.encode(texts),
        "documents.csv": table(results),
        REPORT: passed_on.page(None, report.font, report.progress),
        **{stored: Path(source).read_bytes() for source, stored in tables.items()},
    }
    return publishing.publish(out, results, files)


def _by_root(read: Sequence[Batch]) -> list[Batch]:
    """Several files of one edition count as that edition."""
    roots = {batch.path: edition_root(batch.path) for batch in read}
    named: dict[Path, list[Path]] = {}
    for path, root in roots.items():
        named.setdefault(root, []).append(path)
    return _joined(
        batch if len(named[root := roots[batch.path]]) == 1 else batch._replace(path=root)
        for batch in read
    )


def _joined(some: Iterable[Batch]) -> list[Batch]:
    found: dict[tuple[Path, bytes], Batch] = {}
    for path, settings, rows in some:
        key = path, msgspec.json.encode(settings)
        found.setdefault(key, Batch(path, settings, [])).rows.extend(rows)
    return list(found.values())


def _unclustered(
    documents: Sequence[DocumentResult], collection: OtherCollection
) -> list[DocumentResult]:
    """If a parallel has the id of a new document, all get their collection's name."""
    ids = {document.id for document in documents}
    clash = any(near.id in ids for document in documents for near in document.neighbours)
    return [
        replace(
            d,
            cluster=NO_CLUSTER,
            neighbours=[
                replace(n, id=collection.cited(n.id)) if clash else n for n in d.neighbours
            ],
        )
        for d in documents
    ]


# What a results folder passes on of other collections, and the account of whose texts it holds.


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
        citer, cited = Citer(self._reference.dated, self._results.letters), {}
        for done, n in enumerate(rows, 1):
            if (group := groups[n]) is not None:
                text = self._texts[n][:MOST_CHARACTERS]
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
