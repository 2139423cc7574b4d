"""The simple methods that `evaluate` sets beside ours."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import SVC

from tei_temporal.dating.features import Features
from tei_temporal.dating.training import Lesson
from tei_temporal.numeric.arrays import Array, highest
from tei_temporal.numeric.years import Distributions, range_shares, year_grid

_NEIGHBOURS = 5
_BIN = 50


def corpus_distribution(lesson: Lesson, texts: int) -> Distributions:
    edges = year_grid(lesson.spans, 0)
    return Distributions.of(
        edges, np.tile(range_shares(lesson.spans, edges).sum(axis=0), (texts, 1))
    )


def nearest_years(lesson: Lesson, features: Features) -> Array:
    """The median year of the five teachers nearest by perplexity."""
    points = lesson.points[0]
    cosines = (
        features.views[0]
        @ lesson.projections[0]
        @ points.T
        / (np.linalg.norm(points, axis=1) + 1e-9)
    )
    nearest = highest(cosines, _NEIGHBOURS)
    return np.asarray(np.median(lesson.spans.mean(axis=1)[nearest], axis=1))


def tfidf_cosines(whole: Sequence[str], cut: Sequence[str]) -> tuple[Array, Array]:
    """The cosines of the whole texts, and of the cut ones, with the whole texts."""
    vectorizer = TfidfVectorizer(
        analyzer="char", ngram_range=(1, 3), lowercase=False, sublinear_tf=True
    )
    vectors = vectorizer.fit_transform(whole)
    return (vectors @ vectors.T).toarray(), (vectorizer.transform(cut) @ vectors.T).toarray()


def svm_years(taught: Array, spans: Array, tested: Array) -> Array:
    """The middle of the 50-year bin that a linear SVM picks, as in Boldsen and Paggio (2019)."""
    bins = (spans.mean(axis=1) // _BIN).astype(int)
    chosen = np.full(len(tested), bins[0])
    if np.ptp(bins):
        chosen = SVC(kernel="precomputed", C=10).fit(taught, bins).predict(tested)
    return np.asarray(chosen * _BIN + (_BIN - 1) / 2)
