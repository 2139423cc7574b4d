"""Cross-validation. The folds share their features, which no year enters, and nothing else."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.dating.features import Comparison
from tei_temporal.dating.fold_model import Fitter, FoldModel
from tei_temporal.dating.regression import Regression
from tei_temporal.dating.scoring import HeldOut
from tei_temporal.dating.splits import Split
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array, Mapper
from tei_temporal.numeric.years import Distributions


@dataclass
class Fold:
    """A training set, and the texts that are tested on it, without their dates."""

    training: TrainingSet
    rows: Array  # in the collection
    texts: Comparison
    languages: list[str]
    cut: bool
    _regression: Regression | None = None

    @property
    def regression(self) -> Regression:
        """Fitted once, for all the methods that weigh its curves."""
        self._regression = self._regression or Regression.fit(self.training)
        return self._regression


# Learns from the fold's training set, and gives its tested texts distributions or bare years.
Method = Callable[[Fold], Distributions | Array]


def method_of(fitter: Fitter) -> Method:
    """Fit and predict as the `Dater` does."""
    return lambda fold: _predict(FoldModel.of(fitter(fold.training), fold.training), fold)


def regression_method(without: Collection[str] = ()) -> Method:
    """The default estimator as the `Dater` has it, or without some measures or sources."""
    return lambda fold: _predict(
        FoldModel.of(fold.regression.weighed(without), fold.training), fold
    )


def cross_validate(
    everything: TrainingSet,
    methods: Mapping[str, Method],
    split: Split,
    seeds: Sequence[int],
    mapper: Mapper = map,
) -> dict[str, HeldOut]:
    """Each method's predictions, for a set of folds from each seed; none if no fold will do."""
    groups, validation = everything.groups(split), everything.validation
    folds = [split.folds(groups, seed) for seed in seeds[: None if split.shuffled else 1]]
    texts = everything.all_cut if split.cut else everything.all_whole

    def test(task: tuple[int, int]) -> dict[str, HeldOut]:
        repeat, number = task
        training = everything.only(folds[repeat] != number)
        if not training.suffices():
            return {}
        chosen = np.flatnonzero(folds[repeat][validation] == number)
        own = validation[chosen]
        rows, spans, languages = (
            everything.rows[own],
            everything.spans[own],
            everything.languages[own],
        )
        fold = Fold(training, rows, texts[chosen], languages.tolist(), split.cut)
        return {
            name: HeldOut.of(method(fold), rows, spans, languages, repeat)
            for name, method in methods.items()
        }

    tasks = [(n, int(fold)) for n, own in enumerate(folds) for fold in np.unique(own[validation])]
    parts = [part for part in mapper(test, tasks) if part]
    return {name: HeldOut.joined([part[name] for part in parts]) for name in methods if parts}


def _predict(model: FoldModel, fold: Fold) -> Distributions:
    return model.predict(fold.training.space, fold.texts, fold.languages).distributions
