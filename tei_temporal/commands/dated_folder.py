"""`date --out`: a results folder without clusters, and without the model."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tei_temporal.commands.inputs_now import configured_settings
from tei_temporal.commands.models import described
from tei_temporal.corpus.documents import ALL_LEVELS, Document, Edition, glyphs_of, letters_of
from tei_temporal.corpus.files import edition_root
from tei_temporal.dating.model import Model
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import (
    FORMAT,
    NO_CLUSTER,
    Correlation,
    Correlations,
    Dating,
    DocumentResult,
    OtherCollection,
    Part,
    Results,
    folder,
    publishing,
)
from tei_temporal.results.evidence import Reference
from tei_temporal.settings import Progress, Settings
from tei_temporal.version import VERSION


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
    from tei_temporal.report.fonts import check_font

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
    from tei_temporal.commands.passing_on import REPORT, PassedOn
    from tei_temporal.report.table import table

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
