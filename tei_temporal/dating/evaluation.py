"""Cross-validation. The folds share their features, which no year enters, and nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.dating.features import Features
from tei_temporal.dating.fold_model import Fitter, FoldModel
from tei_temporal.dating.scoring import HeldOut
from tei_temporal.dating.splits import Split
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array, Mapper
from tei_temporal.numeric.years import Distributions


@dataclass(frozen=True)
class Tested:
    """The texts of one fold, without their dates."""

    rows: Array  # in the collection
    features: Features
    languages: list[str]


# Learns from the training set, and gives the tested texts distributions or bare years.
Method = Callable[[TrainingSet, Split, Tested], Distributions | Array]


def method_of(fitter: Fitter) -> Method:
    """Fit and predict as the `Dater` does."""
    return lambda training, split, tested: (
        FoldModel.fit(fitter, training, split)
        .predict(tested.features, tested.languages)
        .distributions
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

    def test(task: tuple[int, int]) -> dict[str, HeldOut]:
        repeat, fold = task
        training = everything.only(folds[repeat] != fold)
        if not training.suffices(split):
            return {}
        chosen = folds[repeat][validation] == fold
        own = validation[chosen]
        rows, spans, languages = (
            everything.rows[own],
            everything.spans[own],
            everything.languages[own],
        )
        tested = Tested(rows, everything.held_out(split)[chosen], languages.tolist())
        return {
            name: HeldOut.of(method(training, split, tested), rows, spans, languages, repeat)
            for name, method in methods.items()
        }

    tasks = [(n, int(fold)) for n, own in enumerate(folds) for fold in np.unique(own[validation])]
    parts = [part for part in mapper(test, tasks) if part]
    return {name: HeldOut.joined([part[name] for part in parts]) for name in methods if parts}
