"""The dated texts nearest to a text: as evidence for its year, and as parallels to show."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.dating.features import Features, FeatureSpace
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array, highest
from tei_temporal.numeric.years import range_shares
from tei_temporal.results import Neighbour

PARALLELS = 5
_NEAREST = 8


@dataclass(frozen=True)
class Neighbours:
    """The training texts that are references, with a row in each array."""

    columns: Array
    norms: Array  # the length of its vector, so that an outlier is not everybody's neighbour
    spans: Array

    @classmethod
    def of(cls, training: TrainingSet) -> "Neighbours":
        """Those of a training set, in its order."""
        known = training.reference >= 0
        norms = np.linalg.norm(training.coordinates[0][known], axis=1).astype(np.float64) + 1e-9
        return cls(training.reference[known], norms, training.spans[known])

    def years(self, features: Features, edges: Array, barred: Array | bool = False) -> Array:
        """The ranges of each text's nearest by perplexity, weighted by rank, over the cells."""
        similarity = features.by_perplexity[:, self.columns] / self.norms
        nearest = highest(np.where(barred, -np.inf, similarity), _NEAREST)
        allowed = ~np.take_along_axis(np.broadcast_to(barred, similarity.shape), nearest, 1)
        weights = allowed * (1 / (2 + np.arange(nearest.shape[1])))
        total = np.einsum("tn,tnc->tc", weights, range_shares(self.spans, edges)[nearest])
        return np.asarray(total / (weights.sum(axis=1, keepdims=True) + 1e-9))


def parallels(
    space: FeatureSpace, spans: Array, features: Features, ids: Sequence[str | None]
) -> list[list[Neighbour]]:
    """Each text's closest dated texts by n-grams, less itself: a near-duplicate of its own name."""
    rows = space.ngram_references
    years = spans[rows].mean(axis=1)
    similarity = (features.by_short_ngrams + features.by_long_ngrams) / 2 / space.ngram_norms
    similarity[:, np.isnan(years)] = -np.inf
    twins = np.nonzero(features.duplicates[:, None] == space.twins.sets[rows])
    for n, column in zip(*twins, strict=True):
        # A file has another path when it is named alone than within its edition.
        shorter, longer = sorted((f"/{space.ids[rows[column]]}", f"/{ids[n] or ''}"), key=len)
        if longer.endswith(shorter):
            similarity[n, column] = -np.inf
    return [
        [
            Neighbour(space.ids[rows[n]], int(years[n] // 1), round(min(float(row[n]), 1.0), 3))
            for n in columns
            if row[n] > -np.inf
        ]
        for row, columns in zip(similarity, highest(similarity, PARALLELS).tolist(), strict=True)
    ]
