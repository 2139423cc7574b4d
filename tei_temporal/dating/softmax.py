"""Multinomial logistic regression on n-grams, by stochastic gradient descent on the dual.

    score(x) = Σ over n-grams g and training texts t of x[g] · step[g] · t[g] · dual[t]

A rare n-gram takes longer steps. No label enters a `Descent`, so every fold shares it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import softmax

from tei_temporal.dating.features import WRITTEN, Corpus, Vectors
from tei_temporal.dating.ngrams import NgramIndex
from tei_temporal.dating.ridge import products
from tei_temporal.dating.training import MOST_EXACT
from tei_temporal.numeric.arrays import Array, Sparse, put_rows, random_keys, used_columns

_RATES = {"5-grams": 12.0, "3-grams": 3.0}  # by kernel
_PASSES, _BATCHES = 2, 100


class _Batch(NamedTuple):
    rows: Array
    columns: Array
    vectors: Sparse
    private: Array  # each text's product with itself, in the n-grams that no other has


@dataclass(frozen=True)
class Descent:
    """Some known texts in batches. A few are quicker as their products with each other."""

    batches: list[_Batch]
    width: int
    kernel: Array | None

    @classmethod
    def of(cls, corpus: Corpus, rows: Array) -> "Descent":
        """Of these rows of the known texts."""
        indexes = {name: corpus.views[WRITTEN].ngrams[name] for name in _RATES}
        shared = np.concatenate([index.frequency > 1 for index in indexes.values()])
        roots = np.sqrt(np.concatenate([_steps(index, name) for name, index in indexes.items()]))
        order = np.argsort(random_keys((f"batch {corpus.ids[n]}" for n in rows), 0))
        parts = np.array_split(order, min(_BATCHES, len(rows)))

        def vectors(some: Sequence[Array]) -> Iterator[Sparse]:
            for both in zip(
                *(index.known_vectors(some) for index in indexes.values()), strict=True
            ):
                joined = sparse.hstack(both, "csr")
                joined.data *= roots[joined.indices]
                yield joined

        if len(rows) <= MOST_EXACT:
            (whole,), nothing = vectors([rows]), (order[:0], sparse.csr_array((0, 0)), order[:0])
            return cls([_Batch(part, *nothing) for part in parts], 0, products(whole, whole))

        def batch(part: Array, whole: Sparse) -> _Batch:
            columns, used = used_columns(whole[:, shared])
            private = whole.power(2).sum(axis=1) - used.power(2).sum(axis=1)
            return _Batch(part, columns.astype(np.int32), used.tocsc(), private[:, None])

        batches = list(map(batch, parts, vectors([rows[part] for part in parts])))
        return cls(batches, int(shared.sum()), None)

    def cross_fitted(self, kept: Array, folds: Array, targets: Array) -> tuple[Array, Array]:
        """The mean dual of a fit without each fold, and each fold's scores by its own fit."""
        prior = np.log((targets[kept].sum(axis=0) + 0.5) / kept.sum()).astype(np.float32)
        duals, scores = [], np.zeros(targets.shape, np.float32)
        for fold in np.unique(folds[folds >= 0]):
            dual, primal = self._fit(kept & (folds != fold), targets, prior)
            duals.append(dual)
            for batch in self.batches:
                held, weights = folds[batch.rows] == fold, primal.take(batch.columns, axis=0)
                scores[batch.rows[held]] = self._scores(batch, dual, weights)[held]
        return np.mean(duals, axis=0), scores

    def _fit(self, kept: Array, targets: Array, prior: Array) -> tuple[Array, Array]:
        dual = np.zeros(targets.shape, np.float32)
        primal = np.zeros((self.width, targets.shape[1]), np.float32)
        steps = self.batches * _PASSES
        for done, batch in enumerate(steps):
            rows, weights = batch.rows, primal.take(batch.columns, axis=0)
            errors = targets[rows] - softmax(self._scores(batch, dual, weights) + prior, axis=1)
            change = errors * kept[rows, None] * min(1, 2 - 2 * done / len(steps))
            dual[rows] += change
            if self.kernel is None:
                weights += batch.vectors.T @ change.astype(np.float32)
                put_rows(primal, batch.columns, weights)
        return dual, primal

    def _scores(self, batch: _Batch, dual: Array, weights: Array) -> Array:
        if self.kernel is not None:
            return np.asarray(self.kernel[batch.rows] @ dual)
        return np.asarray(batch.vectors @ weights + batch.private * dual[batch.rows])


def scores_of(dual: Array, corpus: Corpus, vectors: Vectors) -> Array:
    """What a text adds to each value's log share. `dual` has a row for each known text."""
    parts = []
    for name in _RATES:
        index, (columns, used) = corpus.views[WRITTEN].ngrams[name], used_columns(vectors[name])
        parts.append(
            used.tocsc() @ (index.primal(columns, dual) * _steps(index, name)[columns, None])
        )
    return np.asarray(np.sum(parts, axis=0, dtype=np.float64))


def _steps(index: NgramIndex, name: str) -> Array:
    return np.asarray(((index.frequency + 3) / 4) ** -0.4 * _RATES[name], np.float32)
