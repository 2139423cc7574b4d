"""The results of `analyse` and `date`, and their folder."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from tei_temporal.corpus.documents import Document, Skipped, glyphs_of, letters_of
from tei_temporal.dating.model import Model
from tei_temporal.errors import TeiTemporalError
from tei_temporal.output.table import table
from tei_temporal.results import (
    FORMAT,
    NO_CLUSTER,
    Correlation,
    Correlations,
    DocumentResult,
    OtherCollection,
    Results,
    folder,
    model_file,
    publishing,
)
from tei_temporal.results.evidence import Reference
from tei_temporal.settings import Progress, Settings, StrPath
from tei_temporal.stored import analysis_files
from tei_temporal.version import VERSION

if TYPE_CHECKING:
    from tei_temporal.analysis.clustering import Clustered


def new_results(
    settings: Settings,
    documents: Sequence[Document],
    estimated: list[DocumentResult],
    skipped: list[Skipped],
) -> Results:
    """With no clusters and no measured error as yet."""
    libraries = {name: version(name) for name in ("numpy", "scipy", "scikit-learn", "lxml")}
    return Results(
        format=FORMAT,
        versions={"tei-temporal": VERSION, **libraries},
        settings=settings,
        documents=estimated,
        skipped=skipped,
        glyphs=glyphs_of(documents),
        letters=letters_of(documents),
        expected_error=None,
        alphabet_size=0,
        passage_length=0,
        models=[],
        clusters=[],
        cluster_counts=[],
        intra_limit=0.0,
        year_variance_explained=None,
        correlation=Correlations(Correlation(None, None, 0), {}),
        cause=None,
        factors=[],
        trends=[],
    )


@dataclass(frozen=True)
class Writer:
    """Writes one results folder."""

    out: Path
    font: Path | None
    with_collection: bool
    progress: Progress

    @classmethod
    def checked(
        cls, out: StrPath, font: StrPath | None, with_collection: bool, progress: Progress
    ) -> Writer:
        """Raises now, so that a wrong name does not wait for the long work."""
        from tei_temporal.output.fonts import check_font

        writer = cls(Path(out), Path(font) if font else None, with_collection, progress)
        publishing.check_writable(writer.out)
        check_font(writer.font)
        return writer

    def require_no_analysis(self) -> None:
        """`date` never replaces an analysis, since its model would go with it."""
        if any((self.out / name).exists() for name in analysis_files()):
            raise TeiTemporalError(
                f"{self.out} holds an analysis, which would be lost. Name another folder with "
                "--out."
            )

    def write(
        self,
        results: Results,
        texts: Sequence[str],
        reference: Reference,
        model: Model | None,
        clustered: Clustered | None = None,
    ) -> Results:
        """The results with their files' checksums. The model is kept only with its clusters."""
        from tei_temporal.analysis.passing_on import REPORT, PassedOn  # `date` must start quickly

        self.progress("Writing the results", 0, 1)
        origin = folder.origin_of(results)
        stored, tables = publishing.portable(results, origin.edition, self.out)
        if stored.dated_against:
            stored = replace(stored, documents=_unclustered(stored.documents, stored.dated_against))
        passed_on = PassedOn(stored, texts, reference, model, self.with_collection)
        stored = replace(stored, holdings=passed_on.holdings())
        figures = clustered.aside.figures(stored) if clustered else dict  # drawn meanwhile
        matrix = clustered.matrix() if clustered else None
        files: dict[str, publishing.FileContent] = {
            folder.TEXTS: msgspec.json.encode(texts),
            "documents.csv": table(stored),
            REPORT: passed_on.page(matrix, self.font, self.progress),
            **{f"figures/{name}": data for name, data in figures().items()},
            **{name: Path(source).read_bytes() for source, name in tables.items()},
        }
        if clustered:
            files[folder.CLUSTERS] = partial(model_file.write, state=clustered.clusters)
            files["perplexity.npy"] = matrix
            files |= {folder.MODEL: partial(model_file.write, state=model)} if model else {}
        stored = publishing.publish(self.out, stored, files, analysis_files())
        self.progress("Writing the results", 1, 1)
        origin = dataclasses.replace(origin, directory=self.out.absolute())
        return folder.with_origin(replace(stored, documents=results.documents), origin)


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
