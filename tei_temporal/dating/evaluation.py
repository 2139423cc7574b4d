"""Cross-validation. The folds share their features, which no year enters, and nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tei_temporal.compute.runtime import Runtime
from tei_temporal.dating.estimator import Estimator
from tei_temporal.dating.features import Corpus, Features
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.levels import Part, averaged
from tei_temporal.dating.model import Model, training_data
from tei_temporal.dating.perplexity import PERPLEXITY
from tei_temporal.dating.scoring import HeldOut
from tei_temporal.dating.splits import FieldSplit, Holdout, Split
from tei_temporal.dating.training import TrainingData, suffices, without
from tei_temporal.numeric.arrays import Array, Item, Mapper
from tei_temporal.numeric.years import Distributions
from tei_temporal.settings import Settings


@dataclass(frozen=True)
class Fold:
    """A training set, and the texts that are tested on it."""

    spans: Array  # for each known text; NaN unless it trains
    rows: Array  # of the tested texts, in the collection
    places: Array  # and in the sample
    cut: bool

    @property
    def trains(self) -> Array:
        """Whether each known text does."""
        return np.asarray(~np.isnan(self.spans[:, 0]))


# Learns from the fold's training set, and gives its tested texts distributions or bare years.
Method = Callable[[Fold], Distributions | Array]


@dataclass(frozen=True)
class Trial:
    """One level's training data, and the features of its sample: whole, then cut."""

    data: TrainingData
    features: list[Features]

    @classmethod
    def of(
        cls,
        part: Part,
        whole: Collection,
        lenders: Mapping[str, Model],
        settings: Settings,
        runtime: Runtime,
    ) -> "Trial":
        """Just as `Model.fit` prepares it."""
        corpus, texts = Corpus.of(part.collection, settings, runtime), part.collection.strings
        data, cut = training_data(corpus, part, whole, lenders, settings.seed, runtime)
        features = corpus.features([texts[n] for n in data.sample], data.borrowed[0], runtime)
        # The folds announce no error, so they need not hold the cut texts out.
        return cls(replace(data, lengths=data.lengths[:1]), [features, cut])

    def without_perplexity(self) -> "Trial":
        """Of the n-grams alone."""
        features = [replace(f, vectors=_ngrams(f.vectors)) for f in self.features]
        return Trial(replace(self.data, ridges=_ngrams(self.data.ridges)), features)

    def without_sources(self) -> "Trial":
        """Of the edition's own texts alone."""
        features = [replace(f, borrowed=f.borrowed[:, :0]) for f in self.features]
        return Trial(replace(self.data, borrowed=[features[0].borrowed]), features)

    def predicted(self, fold: Fold) -> tuple[Distributions, Array]:
        """The years of the tested texts, and how well the training texts suit each."""
        estimator, _ = Estimator.fit(self.data, fold.spans, with_ends=False)
        seen = estimator.see(self.data.corpus, self.features[fold.cut][fold.places])
        return estimator.weighing.years(seen), estimator.weighing.suitability(seen).max(axis=1)


def method_of(*levels: Trial) -> Method:
    """Fit and predict as `Model` does. Every level has the same documents and near-duplicates."""

    def method(fold: Fold) -> Distributions:
        years, suitability = zip(*(level.predicted(fold) for level in levels), strict=True)
        return averaged(years, np.array(suitability) + 1e-12)

    return method


def cross_validate(
    data: TrainingData,
    languages: Sequence[str],
    methods: Mapping[str, Method],
    split: Split | FieldSplit,
    seeds: Sequence[int],
    mapper: Mapper = map,
) -> dict[str, HeldOut]:
    """Each method's predictions, for a set of folds from each seed; none if no fold will do."""
    corpus, cut = data.corpus, isinstance(split, Split) and split.cut
    dated = np.flatnonzero(~np.isnan(without(corpus.spans)[:, 0]))

    def test(holdout: Holdout) -> dict[str, HeldOut]:
        spans = without(corpus.spans, np.isin(np.arange(len(corpus.ids)), dated[holdout.withheld]))
        places = np.flatnonzero(np.isin(data.sample, dated[holdout.tested]))
        if not (len(places) and suffices(spans[data.sample], corpus.twins.sets[data.sample])):
            return {}
        rows = data.sample[places]
        known = rows, corpus.spans[rows], np.array(languages)[rows], holdout.repeat
        fold = Fold(spans, rows, places, cut)
        return {name: HeldOut.of(method(fold), *known) for name, method in methods.items()}

    parts = [part for part in mapper(test, _holdouts(corpus, dated, split, seeds)) if part]
    return {name: HeldOut.joined([part[name] for part in parts]) for name in methods if parts}


def _holdouts(
    corpus: Corpus, rows: Array, split: Split | FieldSplit, seeds: Sequence[int]
) -> list[Holdout]:
    if isinstance(split, FieldSplit):
        return split.holdouts(rows, corpus.twins.sets[rows])
    groups = split.groups(corpus.spans[rows], corpus.twins.sets[rows])
    repeats = [split.folds(groups, seed) for seed in seeds[: None if split.shuffled else 1]]
    # The first and the last period are no gaps, and an interval claims nothing beyond the years.
    testable = split.shuffled | ((groups > groups.min()) & (groups < groups.max()))
    return [
        Holdout(repeat, (folds == number) & testable, folds == number)
        for repeat, folds in enumerate(repeats)
        for number in np.unique(folds)
    ]


def _ngrams(by_view: Mapping[str, Mapping[str, Item]]) -> dict[str, dict[str, Item]]:
    return {
        view: {name: value for name, value in kernels.items() if name != PERPLEXITY}
        for view, kernels in by_view.items()
    }
