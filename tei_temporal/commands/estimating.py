"""Estimates, flags, parallels and evidence, alike for an edition's documents and new ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.corpus.documents import Document, text_hash
from tei_temporal.dating.cluster_years import ClusterDater, fit_cluster_dater
from tei_temporal.dating.evidence import stretches
from tei_temporal.dating.features import Features, Space
from tei_temporal.dating.flags import flags
from tei_temporal.dating.regression import Dater, fit_dater
from tei_temporal.dating.training import FOLDS, Lesson, Teachers
from tei_temporal.numeric.arrays import Array, Mapper, chunks, highest, members
from tei_temporal.results import DocumentResult, Estimate, Flag, Neighbour, Stretch

Estimator = Dater | ClusterDater
FITTERS: dict[str, Callable[[Lesson], Estimator]] = {
    "default": fit_dater,
    "cluster": fit_cluster_dater,
}
UNDATED = FOLDS  # the fold of the documents that teach nothing
NEIGHBOURS = 5
_CHUNK = 250


def fit_estimators(
    teachers: Teachers, folds: Array, kind: str, mapper: Mapper
) -> dict[int, Estimator]:
    """One for each fold of the teachers, fitted without that fold, and one for undated documents.

    The last is tuned on whole years held out and on cut texts, since an undated document has
    no dating clause and often no sibling of its year.
    """

    def fit(fold: int) -> Estimator | None:
        groups = teachers.groups("by_year" if fold == UNDATED else "random")
        lesson = teachers.lesson(folds != fold, groups, cut=fold == UNDATED)
        return FITTERS[kind](lesson) if lesson else None

    wanted = [UNDATED, *np.unique(folds).tolist()]
    return {
        fold: fitted for fold, fitted in zip(wanted, mapper(fit, wanted), strict=True) if fitted
    }


@dataclass(frozen=True)
class Batch:
    """Documents to estimate, with a row in each array."""

    documents: Sequence[Document]
    features: Features
    folds: Array
    lacking: Array
    in_basis: Array
    explained: Array  # whether it gets evidence even if dated and unflagged
    own_place: Array  # its column among the basis texts, or -1


@dataclass(frozen=True)
class Parallels:
    """The basis texts, as candidates for a document's nearest dated neighbours."""

    ids: Sequence[str]
    years: Array  # NaN if not dated
    norms: Array

    def nearest(self, features: Features, own_place: Array) -> list[list[Neighbour]]:
        likeness = sum(features.views[1:]) / (len(features.views) - 1) / self.norms
        likeness[(own_place[:, None] == np.arange(len(self.ids))) | np.isnan(self.years)] = -np.inf
        best = highest(likeness, NEIGHBOURS)
        return [
            [
                Neighbour(self.ids[n], int(self.years[n] // 1), round(min(float(row[n]), 1.0), 3))
                for n in columns
                if row[n] > -np.inf
            ]
            for row, columns in zip(likeness, best.tolist(), strict=True)
        ]


def basis_norms(basis: Features) -> Array:
    """The length of each basis text's vector, so that an outlier is not everybody's neighbour."""
    own = sum(np.diag(view) for view in basis.views[1:]) / (len(basis.views) - 1)
    return np.asarray(np.sqrt(np.maximum(own, 0.25)))


def estimate_all(
    batch: Batch,
    estimators: Mapping[int, Estimator],
    space: Space,
    parallels: Parallels,
    mapper: Mapper = map,
) -> list[DocumentResult]:
    def some(rows: Array) -> list[DocumentResult]:
        documents = [batch.documents[n] for n in rows]
        features = batch.features[rows]
        estimator = estimators.get(int(batch.folds[rows[0]]))
        estimates: Sequence[Estimate | None] = [None] * len(rows)
        raised: list[list[Flag]] = [[] for _ in rows]
        evidence: list[list[Stretch]] = [[] for _ in rows]
        if estimator:
            distributions = estimator(features)
            estimates = distributions.estimates()
            raised = flags(distributions, [d.date for d in documents], batch.lacking[rows])
        wanted = [
            n
            for n, d in enumerate(documents)
            if batch.explained[rows[n]] or raised[n] or not d.span
        ]
        if isinstance(estimator, Dater) and wanted:
            texts = [documents[n].text for n in wanted]
            gradients = estimator.gradients(features[np.array(wanted)])
            pulls = space.pulls(texts, batch.in_basis[rows[wanted]], gradients[1:])
            for n, text, pull in zip(wanted, texts, pulls, strict=True):
                evidence[n] = stretches(text, pull)
        neighbours = parallels.nearest(features, batch.own_place[rows])
        return [
            DocumentResult(
                id=d.id,
                path=d.path,
                title=d.title,
                length=len(d.text),
                text_hash=text_hash(d.text),
                language=d.language,
                date=d.date,
                copy=d.copy,
                metadata=d.metadata,
                cluster=int(features.cluster[n]) + 1,
                flags=raised[n],
                estimate=estimates[n],
                neighbours=neighbours[n],
                evidence=evidence[n],
            )
            for n, d in enumerate(documents)
        ]

    parts = [rows[part] for rows in members(batch.folds) for part in chunks(len(rows), _CHUNK)]
    found = {
        n: result
        for rows, results in zip(parts, mapper(some, parts), strict=True)
        for n, result in zip(rows.tolist(), results, strict=True)
    }
    return [found[n] for n in range(len(found))]
