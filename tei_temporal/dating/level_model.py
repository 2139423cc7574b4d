"""The model of one level: an estimator for new texts, and one without each fold for known ones."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from msgspec import field

from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Level
from tei_temporal.dating.estimator import Estimator
from tei_temporal.dating.features import WRITTEN, Corpus
from tei_temporal.dating.levels import NO_FOLD
from tei_temporal.dating.named_forms import Attestations
from tei_temporal.dating.training import TrainingData, without
from tei_temporal.numeric.arrays import Array, Stored
from tei_temporal.results import Scores


class LevelModel(Stored, frozen=True):
    """A fold's estimator is fitted when a text of that fold is first dated."""

    levels: list[Level] = field(name="levels")  # its own, then any that were identical to it
    expected_error: Scores | None = field(name="expected error")
    corpus: Corpus = field(name="corpus")
    folds: Array = field(name="text folds")
    sample: Array = field(name="held-out sample")
    borrowed: Array = field(name="borrowed years")  # of the sample
    estimators: dict[int, Estimator] = field(name="fold estimators")

    @property
    def estimator(self) -> Estimator:
        """Of all its dated texts."""
        return self.estimators[NO_FOLD]

    @property
    def documents(self) -> int:
        """How many of its texts may train."""
        return int(self.corpus.may_train.sum())

    @cached_property
    def attestations(self) -> Attestations | None:
        """The forms of its dated texts, if it holds them."""
        twins = self.corpus.twins
        return (
            Attestations.of(twins.texts, self.estimator.spans, twins.sets) if twins.texts else None
        )

    def folds_of(self, sets: Array) -> Array:
        """Of the sets that `Corpus.duplicates` gives."""
        return np.where(sets < 0, NO_FOLD, self.folds[sets])

    def fit_folds(self, folds: Iterable[int], runtime: Runtime) -> None:
        """Make sure that `without` has these."""
        if missing := sorted({*folds} & {*self.folds.tolist()} - self.estimators.keys()):
            mapper = runtime.mapper("Learning dates")
            data = TrainingData.of(self.corpus, self.sample, self.borrowed, None, mapper)

            def fit(fold: int) -> Estimator:
                return Estimator.fit(data, without(self.corpus.spans, self.folds == fold))[0]

            self.estimators.update(zip(missing, mapper(fit, missing), strict=True))

    def without(self, fold: int) -> Estimator:
        """One that saw no text of the fold. The fold may have none at this level."""
        return self.estimators[fold if fold in self.folds else NO_FOLD]

    def likelihood(self, texts: Sequence[str]) -> Array:
        """The log probability of each text's character pairs, if drawn from those of its own."""
        view = self.corpus.views[WRITTEN]
        index, spelt = view.ngrams["2-grams"], list(map(view.spelling.of, texts))
        known = index.vectors(spelt)
        known.data = np.log1p(
            2 * index.frequency[known.indices]
        )  # a new pair counts as half a text
        pairs = np.array([len(set(pairwise(text))) for text in spelt])
        return np.asarray(known.sum(axis=1) - pairs * np.log1p(2 * len(index.holders)))
