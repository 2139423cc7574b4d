"""Dating new documents from a results folder alone."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.commands.estimating import UNDATED, Batch, Parallels, estimate_all
from tei_temporal.commands.read import nothing_to_model, read_edition
from tei_temporal.commands.stored import Learnt
from tei_temporal.compute.matrix import Table, fill
from tei_temporal.compute.passages import Passages
from tei_temporal.compute.runtime import Runtime
from tei_temporal.compute.tasks import Recipe
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import Document, Edition, middle_year
from tei_temporal.corpus.duplicates import near_duplicates
from tei_temporal.corpus.languages import language_key
from tei_temporal.dating.familiarity import strangeness
from tei_temporal.dating.features import Features, Perplexities, Space
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.explore.clusters import cluster_vectors
from tei_temporal.numeric.arrays import Array, nearest_centre, places
from tei_temporal.results import Dating, DocumentResult, folder


class Analysis:
    """A results folder, loaded and ready to date texts."""

    def __init__(self, directory: Path) -> None:
        self.results, self.texts, arrays = folder.load_all(directory)
        self.settings = folder.reading_settings(self.results, directory)
        self.learnt = Learnt.of(arrays)
        documents, basis = self.results.documents, self.learnt.basis
        years = [None if d.copy else middle_year(d.date) for d in documents]
        self.years = np.array(years, dtype=np.float64)  # None becomes NaN
        self.rows = {document.id: n for n, document in enumerate(documents)}
        self.references = np.array([self.rows[name] for name in self.results.models])
        self.space = Space([self.texts[n] for n in basis], self.learnt.centrings)
        self.parallels = Parallels(
            [documents[n].id for n in basis], self.years[basis], self.learnt.norms
        )
        self.passages = Passages(
            self.settings.max_length, self.results.passage_length, self.settings.seed
        )
        self.reference_passages = [self.passages.of(self.texts[n]) for n in self.references]
        self.by_text = {text: n for n, text in enumerate(self.texts)}

    def estimate(self, documents: Sequence[Document], runtime: Runtime) -> list[DocumentResult]:
        # With no cache: scores from a stranger's stored models must not enter the user's own.
        runtime = Runtime(runtime.jobs, progress=runtime.progress)
        with threadpool_limits(1):
            batch = self._batch(documents, runtime)
            mapper = runtime.mapper("Estimating")
            return estimate_all(batch, self.learnt.estimators, self.space, self.parallels, mapper)

    def _batch(self, documents: Sequence[Document], runtime: Runtime) -> Batch:
        learnt = self.learnt
        texts = [document.text for document in documents]
        modelled = [self.passages.of(text) for text in texts]
        perplexities = self._perplexities(modelled, runtime)
        views = self.space.views(texts, perplexities, np.zeros(len(texts), dtype=bool))
        # A text that the analysis knew is measured as then, in the fold that lacks its date.
        twins = np.array([self._twin(d, row) for d, row in zip(documents, views[-1], strict=True)])
        in_basis = np.isin(twins, learnt.basis)
        if in_basis.any():
            views = self.space.views(texts, perplexities, in_basis)
        groups = np.where(twins < 0, -1, learnt.duplicates[twins])
        strange = strangeness(
            modelled,
            perplexities.forward,
            groups,
            learnt.duplicates[self.references],
            ~np.isnan(self.years[self.references]),
        )
        lacking = learnt.coverage.lacks([language_key(d.language) for d in documents], strange)
        own_column = places(twins, self.references)
        vectors = cluster_vectors(perplexities, views[0], own_column, self.settings.paper)
        clusters = nearest_centre(vectors, learnt.centres)
        features = Features(
            views, np.array([len(text) for text in texts]), strange, lacking.max(axis=1), clusters
        )
        itself = in_basis & [
            _stem(d.id) == _stem(self.results.documents[n].id)
            for d, n in zip(documents, twins, strict=True)
        ]
        own_place = np.where(itself, np.searchsorted(learnt.basis, twins), -1)
        return Batch(
            documents=documents,
            features=features,
            folds=np.where(twins < 0, UNDATED, learnt.folds[twins]),
            lacking=lacking,
            in_basis=in_basis,
            explained=np.ones(len(texts), dtype=bool),
            own_place=own_place,
        )

    def _perplexities(self, new: Sequence[str], runtime: Runtime) -> Perplexities:
        settings, standing = self.settings, self.reference_passages
        recipe = Recipe.of(
            settings, max(self.results.alphabet_size, *(len(set(text)) + 1 for text in new))
        )
        forward = Table(standing, new, dict(self.learnt.weights))
        reverse = Table(new, standing)
        fill([forward, reverse], recipe, runtime)
        return Perplexities(forward.perplexities.T, reverse.perplexities)

    def _twin(self, document: Document, wording: Array) -> int:
        """The row of the analysed document that this one is a version of, or -1."""
        named = self.rows.get(document.id)
        likely = [named, self.by_text.get(document.text), int(self.learnt.basis[wording.argmax()])]
        return next(
            (n for n in likely if n is not None and near_duplicates(document.text, self.texts[n])),
            -1,
        )


def date(
    paths: Sequence[Path], against: Path, options: Mapping[str, Any], runtime: Runtime
) -> Dating:
    analysis = Analysis(against)
    if UNDATED not in analysis.learnt.estimators:
        raise TeiTemporalError(
            f"The analysis in {against} had too few dated documents to date others. Date more of "
            "the edition, or add a --catalogue, and analyse it again."
        )
    settings = load_settings(against, options, replace(analysis.settings, exclude=[]))
    if settings.level != analysis.settings.level:
        raise SettingError(
            f"{against} was analysed at the {analysis.settings.level} level; new files must "
            "be read at it too."
        )
    parts = [read_edition(path, settings, runtime, whole=False) for path in paths]
    found = Edition(
        level=parts[0].level,
        documents=[document for part in parts for document in part.documents],
        skipped=[entry for part in parts for entry in part.skipped],
    ).with_notices(notice for part in parts for notice in part.notices)
    if not found.documents:
        raise nothing_to_model(found, 1)
    analysis.settings = replace(analysis.settings, backends=settings.backends)
    return Dating(
        documents=analysis.estimate(found.documents, runtime),
        skipped=found.skipped,
        expected_error=analysis.results.expected_error,
    ).with_notices(found.notices)


def _stem(name: str) -> str:
    return name.rpartition("/")[2]
