"""All that is learnt from one training set. A `Dater` has one for each fold, and one of all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.dating.cluster_years import ClusterYears
from tei_temporal.dating.familiarity import Familiarity
from tei_temporal.dating.features import Features
from tei_temporal.dating.regression import DateRegression
from tei_temporal.dating.splits import Split
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import Distributions

_DOUBT = 0.3  # of an unfamiliar text's probability is spread over all years

# From a training set, its split, and the novelty of its validation texts.
Fitter = Callable[[TrainingSet, Split, Array], DateRegression | ClusterYears]


@dataclass(frozen=True)
class Prediction:
    """A row for each text."""

    distributions: Distributions
    novelty: Array
    unfamiliar_language: Array
    unfamiliar_style: Array


@dataclass(frozen=True)
class FoldModel:
    """An estimator, and what it counts as familiar."""

    estimator: DateRegression | ClusterYears
    familiarity: Familiarity

    @classmethod
    def fit(cls, fitter: Fitter, training: TrainingSet, split: Split) -> "FoldModel":
        """Calibrated on validation texts that are held out as `split` says."""
        familiarity = Familiarity.fit(training)
        novelty = familiarity.novelty(training.held_out(split))
        return cls(fitter(training, split, novelty), familiarity)

    def predict(self, features: Features, languages: Sequence[str]) -> Prediction:
        """The distributions, which the default estimator widens for unfamiliar texts."""
        novelty = self.familiarity.novelty(features)
        foreign, strange = self.familiarity.lacks(languages), novelty > self.familiarity.fence
        distributions = self.estimator(features, novelty)
        if isinstance(self.estimator, DateRegression):
            distributions = _widened(distributions, foreign | strange)
        return Prediction(distributions, novelty, foreign, strange)


def _widened(distributions: Distributions, rows: Array) -> Distributions:
    """By as much before the median as after, so that the estimate stays."""
    edges = distributions.edges
    cumulative = distributions.cumulative.copy()
    medians = distributions.quantile(0.5)
    for row in np.flatnonzero(rows):
        anywhere = np.interp(edges, [edges[0], medians[row], edges[-1]], [0, 0.5, 1])
        cumulative[row] += _DOUBT * (anywhere - cumulative[row])
    return Distributions(edges, cumulative)
