"""The simple methods that `evaluate` sets beside ours."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import SVC

from tei_temporal.dating.evaluation import Method, Tested
from tei_temporal.dating.splits import Split
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array, highest
from tei_temporal.numeric.years import Distributions, range_shares, year_grid

_NEIGHBOURS = 5
_BIN = 50


@contextmanager
def baselines(everything: TrainingSet) -> Iterator[dict[str, Method]]:
    """The methods by name, for folds of this training set."""
    vectorizer = TfidfVectorizer(
        analyzer="char", ngram_range=(1, 3), lowercase=False, sublinear_tf=True
    )
    whole = vectorizer.fit_transform(everything.whole.texts)
    cosines = [(v @ whole.T).toarray() for v in (whole, vectorizer.transform(everything.cut.texts))]
    svm = partial(_svm_years, everything.rows[everything.validation], *cosines)
    with warnings.catch_warnings():
        # That the SVM's bins have few documents. Filters are global, so no thread may set its own.
        warnings.filterwarnings("ignore", category=UserWarning, module="sklearn")
        yield {"neighbours": _nearest_years, "svm": svm, "median": _all_years}


def _all_years(training: TrainingSet, split: Split, tested: Tested) -> Distributions:
    """The distribution of the training years, whatever the text."""
    edges = year_grid(training.spans, 0)
    mass = range_shares(training.spans, edges).sum(axis=0)
    return Distributions.of(edges, np.tile(mass, (len(tested.rows), 1)))


def _nearest_years(training: TrainingSet, split: Split, tested: Tested) -> Array:
    """The median year of the five training texts nearest by perplexity."""
    points = training.coordinates[0]
    products = tested.features.by_perplexity @ training.projections[0] @ points.T
    nearest = highest(products / (np.linalg.norm(points, axis=1) + 1e-9), _NEIGHBOURS)
    return np.asarray(np.median(training.spans.mean(axis=1)[nearest], axis=1))


def _svm_years(
    rows: Array, whole: Array, cut: Array, training: TrainingSet, split: Split, tested: Tested
) -> Array:
    """The middle of the 50-year bin that a linear SVM picks, as in Boldsen and Paggio (2019)."""
    own = np.searchsorted(rows, training.rows[training.validation])
    bins = (training.spans[training.validation].mean(axis=1) // _BIN).astype(int)
    chosen = np.full(len(tested.rows), bins[0])
    if np.ptp(bins):
        cosines = (cut if split.cut else whole)[np.ix_(np.searchsorted(rows, tested.rows), own)]
        chosen = SVC(kernel="precomputed", C=10).fit(whole[np.ix_(own, own)], bins).predict(cosines)
    return np.asarray(chosen * _BIN + (_BIN - 1) / 2)
