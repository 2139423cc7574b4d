"""The paper's estimate: a document has the years of its cluster."""

from dataclasses import dataclass

import numpy as np

from tei_temporal.dating.features import Features
from tei_temporal.dating.training import Lesson
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import Distributions, kernel_density, spread, year_grid


@dataclass(frozen=True)
class ClusterDater:
    """A KDE for each cluster. One with under two dates, like the last row, has the edition's."""

    edges: Array
    mass: Array

    def __call__(self, features: Features) -> Distributions:
        return Distributions.of(
            self.edges, self.mass[features.cluster.clip(max=len(self.mass) - 1)]
        )


def fit_cluster_dater(lesson: Lesson) -> ClusterDater:
    edges = year_grid(lesson.spans, spread(lesson.spans))
    own = [lesson.spans[lesson.clusters == n] for n in range(lesson.clusters.max() + 2)]
    return ClusterDater(
        edges, np.array([kernel_density(s if len(s) > 1 else lesson.spans, edges) for s in own])
    )
