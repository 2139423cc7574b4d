"""The paper's estimate: a document has the years of its cluster."""

import numpy as np
from msgspec import Struct

from tei_temporal.dating.features import Features, FeatureSpace
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array, nearest_centre
from tei_temporal.numeric.years import Distributions, kernel_density, spread, year_grid


class ClusterYears(Struct, frozen=True, tag=True):
    """A kernel density for each cluster. One with under two dates has that of all."""

    centres: Array
    paper: bool
    edges: Array
    mass: Array

    def __call__(self, space: FeatureSpace, features: Features) -> Distributions:
        labels = nearest_centre(space.cluster_vectors(features, self.paper), self.centres)
        return Distributions.of(self.edges, self.mass[labels])


def fit_cluster_years(
    labels: Array, centres: Array, paper: bool, training: TrainingSet
) -> ClusterYears:
    """The clusters owe nothing to the dates, so the same ones serve every fold."""
    spans, labels = training.spans, labels[training.rows]
    edges = year_grid(spans, spread(spans))
    own = [spans[labels == n] for n in range(len(centres))]
    mass = np.array([kernel_density(s if len(s) > 1 else spans, edges) for s in own])
    return ClusterYears(centres, paper, edges, mass)
