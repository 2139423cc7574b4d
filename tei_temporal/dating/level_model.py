"""The model of one level of transcription, and how the estimates of several are pooled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from msgspec import field
from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Level
from tei_temporal.dating.estimator import Estimator, Prediction
from tei_temporal.dating.evidence import pulls, stretches
from tei_temporal.dating.features import WRITTEN, Corpus, Features
from tei_temporal.dating.inputs import Collection, Query
from tei_temporal.dating.levels import NO_FOLD, Part, averaged
from tei_temporal.dating.named_forms import Attestations
from tei_temporal.dating.scoring import HeldOut
from tei_temporal.dating.training import TrainingData, without
from tei_temporal.dating.weighing import Seen, rows_of
from tei_temporal.dating.windows import Windows, spanning, windows_of
from tei_temporal.numeric.arrays import Array, Stored, members, places
from tei_temporal.numeric.years import Distributions
from tei_temporal.results import Scores, TextEstimate

# By way of holding out: the rows of a collection, and their distributions.
_Tests = tuple[Array, dict[str, Distributions]]


class LevelModel(Stored, frozen=True):
    """An estimator for new texts, and one without each fold, fitted when it is first needed."""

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
        """The log probability of each text's character pairs among those of this level's texts."""
        view = self.corpus.views[WRITTEN]
        index, spelt = view.ngrams["2-grams"], list(map(view.spelling.of, texts))
        known = index.vectors(spelt)
        # Every pair counts half a text more, so that a new one stays possible.
        known.data = np.log1p(2 * index.frequency[known.indices])
        pairs = np.array([len(set(pairwise(text))) for text in spelt])
        return np.asarray(known.sum(axis=1) - pairs * np.log1p(2 * len(index.holders)))


def fit_level(data: TrainingData, part: Part, runtime: Runtime) -> tuple[LevelModel, _Tests]:
    """The level's model, and the held-out estimates from which its error is measured."""
    corpus, mapper = data.corpus, runtime.mapper("Learning dates")
    estimator, held_out = Estimator.fit(data, without(corpus.spans), mapper)
    tests = (
        data.sample[estimator.trains[data.sample]],
        estimator.cross_fitted(data, held_out, mapper),
    )
    error = held_out_error(part.collection, [tests], np.ones(1))
    estimators = {NO_FOLD: estimator}
    return LevelModel(
        part.levels, error, corpus, part.folds, data.sample, data.borrowed[0], estimators
    ), tests


def held_out_error(collection: Collection, tests: Sequence[_Tests], weights: Array) -> Scores:
    """Each text is pooled over the levels at which it was held out."""
    texts = np.unique(np.concatenate([rows for rows, _ in tests]))
    place = np.column_stack([places(texts, rows) for rows, _ in tests])
    languages, scores = np.array(collection.languages), []
    for way in ("year", "kind"):
        held_out = []
        for alike in members((place >= 0) @ 2 ** np.arange(len(tests))):
            rows, levels = texts[alike], np.flatnonzero(place[alike[0]] >= 0).tolist()
            years = averaged([tests[n][1][way][place[alike, n]] for n in levels], weights[levels])
            held_out.append(HeldOut.of(years, rows, collection.spans[rows], languages[rows], 0))
        scores.append(HeldOut.joined(held_out).scores())
    return replace(scores[0], new_writer=scores[1])


@dataclass(frozen=True)
class AtLevel:
    """Some texts at one level, and an estimator that trained on none of them."""

    model: LevelModel
    estimator: Estimator
    texts: list[str]
    sets: Array  # of near-duplicates among the known texts
    features: Features
    seen: Seen


def level_weights(models: Sequence[LevelModel]) -> Array:
    """√n for a level of n dated texts, so that one which few have cannot blur the others."""
    return np.asarray(np.sqrt([model.documents for model in models]))


def pooled(levels: Sequence[AtLevel]) -> tuple[Prediction, Array, list[Windows | None]]:
    """The mean over the levels, each level's share in it, and the first one's windows."""
    predictions, windows = (
        [at.estimator.predict(at.seen) for at in levels],
        list(map(_windows, levels)),
    )
    suitability = np.array([prediction.suitability for prediction in predictions])
    shares = level_weights([at.model for at in levels])[:, None] * (suitability + 1e-12)
    shares /= shares.sum(axis=0)
    years = [spanning(p.years, along) for p, along in zip(predictions, windows, strict=True)]
    log_ratios = (shares[:, :, None] * [p.log_ratios for p in predictions]).sum(axis=0)
    return (
        Prediction(averaged(years, shares), log_ratios, suitability.max(axis=0)),
        shares,
        windows[0],
    )


def _windows(at: AtLevel) -> list[Windows | None]:
    """They are dated by their n-grams alone, by the estimator that dates their text."""
    corpus, estimator = at.model.corpus, at.estimator

    def date(windows: list[str]) -> Distributions:
        features = corpus.features(windows, np.zeros((len(windows), 0, 0)), None)
        return estimator.weighing.years(estimator.see(corpus, features))

    return windows_of(at.texts, date, estimator.weighing.timeline.spread)


def with_evidence(
    estimates: list[TextEstimate], at: AtLevel, share: Array, query: Query
) -> list[TextEstimate]:
    """The estimates with the stretches and forms of one level, whose `share` in each is given."""
    rows = np.flatnonzero([query.wants_evidence(n, e.flags) for n, e in enumerate(estimates)])
    if not len(rows):
        return estimates
    texts = [at.texts[n] for n in rows]
    alone = pulls(at.model.corpus, at.estimator, texts, at.features[rows], rows_of(at.seen, rows))
    pulled = [pull * share[n] for n, pull in zip(rows, alone, strict=True)]
    for n, text, pull in zip(rows, texts, pulled, strict=True):
        estimates[n] = replace(estimates[n], evidence=stretches(text, pull))
    if query.name_forms and at.model.attestations:
        intervals = np.array([estimates[n].intervals["80"] for n in rows])
        for n, forms in zip(
            rows,
            at.model.attestations.evidence(texts, pulled, intervals, at.sets[rows]),
            strict=True,
        ):
            estimates[n] = replace(estimates[n], forms=forms)
    return estimates
