"""Perplexity as a measure of similarity, for the clusters and for dating."""

from dataclasses import dataclass

import numpy as np

from tei_temporal.compute.references import Perplexities
from tei_temporal.numeric.arrays import Array

_SMALLEST = 0.01  # eigenvalue; below it a new text's coordinate would be mostly noise


@dataclass(frozen=True)
class Centring:
    """Similarity to some references, less how alike the text and the reference are to all."""

    columns: Array  # those references, among all that have a language model
    means: Array
    scale: float  # to a variance of 1

    @classmethod
    def fit(cls, columns: Array, own: Perplexities) -> "Centring":
        """`own` has a row for each of the references."""
        if not len(columns):
            return cls(columns, np.zeros(0), 0.0)
        square = own.columns(columns).similarity()
        means = square.mean(axis=0)
        variance = float(np.diag(square).mean() - means.mean())
        return cls(columns, means, 1 / variance if variance > 1e-5 else 0.0)

    def __call__(self, perplexities: Perplexities) -> Array:
        centred = perplexities.columns(self.columns).similarity() - self.means
        mean = centred.sum(axis=1, keepdims=True) / max(len(self.columns), 1)
        return np.asarray((centred - mean) * self.scale)


@dataclass(frozen=True)
class PerplexityKernel:
    """Coordinates whose products are the centred similarities (Nyström).

    Negative eigenvalues are dropped, which makes perplexity a proper kernel.
    """

    centring: Centring
    projection: Array

    @classmethod
    def fit(cls, columns: Array, own: Perplexities) -> "PerplexityKernel":
        """`own` has a row for each of the references."""
        centring = Centring.fit(columns, own)
        square = centring(own)
        values, vectors = np.linalg.eigh((square + square.T) / 2)
        kept = values > _SMALLEST
        return cls(centring, vectors[:, kept] / np.sqrt(values[kept]))

    def __call__(self, perplexities: Perplexities) -> Array:
        # In double precision until here, or a row's last bits would follow its batch.
        return np.asarray(self.centring(perplexities) @ self.projection, dtype=np.float32)
