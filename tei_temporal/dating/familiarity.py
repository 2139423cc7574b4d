"""Whether the training set covers a text: its language, and its style."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tei_temporal.corpus.languages import language_key
from tei_temporal.dating.features import Features
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array

MIN_IN_LANGUAGE = 5
_BEST_MODELS = 3
_FENCE = 2  # interquartile ranges above the upper quartile
_LEAST_RANGE = 0.08


@dataclass(frozen=True)
class Familiarity:
    """The languages and styles of a training set."""

    languages: list[str]  # empty if most of its texts state none
    columns: Array  # the references that train
    duplicates: Array  # the set of near-duplicates of each
    fence: float  # the novelty above which a style is unfamiliar

    @classmethod
    def fit(cls, training: TrainingSet) -> "Familiarity":
        """The fence comes from the training texts' own novelty."""
        counts = Counter(map(language_key, training.languages.tolist()))
        stated = 2 * counts["und"] < counts.total()
        common = sorted(name for name, n in counts.items() if n >= MIN_IN_LANGUAGE and stated)
        known = training.reference >= 0
        found = cls(common, training.reference[known], training.duplicates[known], 0.0)
        lower, upper = np.percentile(found.novelty(training.whole), [25, 75])
        return replace(found, fence=float(upper + _FENCE * max(upper - lower, _LEAST_RANGE)))

    def novelty(self, features: Features) -> Array:
        """How much worse the three best training models predict each text than its letter counts.

        Perplexity alone would call a rich alphabet strange and a foreign plain one familiar. A
        text's near-duplicates do not count among the models.
        """
        if len(self.columns) <= _BEST_MODELS:
            return np.zeros(len(features))
        seen = features.perplexities.forward[:, self.columns]
        own = features.duplicates[:, None] == self.duplicates
        others = np.where(own, seen.max(axis=1, keepdims=True), seen)
        best = np.partition(others, _BEST_MODELS - 1, axis=1)[:, :_BEST_MODELS]
        return np.asarray(np.log(best, dtype=np.float64).mean(axis=1) - features.entropy)

    def lacks(self, languages: Sequence[str]) -> Array:
        """Whether each stated language has too few training texts."""
        known = {*self.languages, "und"}
        return np.array([bool(self.languages) and language_key(n) not in known for n in languages])
