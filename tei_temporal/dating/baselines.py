"""The methods that `evaluate` sets beside ours."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import numpy as np
from msgspec.structs import replace
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.svm import SVC

from tei_temporal.compute.passages import without_last_fifth
from tei_temporal.compute.runtime import Runtime
from tei_temporal.dating.cluster_model import Clusters, cluster_years
from tei_temporal.dating.evaluation import Fold, Method, Trial
from tei_temporal.dating.features import WRITTEN
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.perplexity import PERPLEXITY
from tei_temporal.numeric.arrays import Array, Sparse, highest
from tei_temporal.numeric.years import Distributions, range_shares, year_grid
from tei_temporal.settings import Settings

_NEIGHBOURS = 5
_BIN = 50


@contextmanager
def baselines(
    trial: Trial, collection: Collection, settings: Settings, runtime: Runtime
) -> Iterator[dict[str, Method]]:
    """By name, for folds of a trial that has the perplexity kernel."""
    texts, sample = collection.strings, trial.data.sample
    cut = [without_last_fifth(texts[n]) for n in sample]
    clusters, perplexities = Clusters.of(collection, settings, runtime)
    clustering = clusters.clustering(collection, perplexities, settings)
    labels = (
        clustering.labels[sample],
        replace(clusters, centres=clustering.centres).labels(cut, runtime),
    )
    everything, shortened = _tf_idf(texts, cut, 5)
    trigrams = _tf_idf([texts[n] for n in sample], cut, 3)
    with warnings.catch_warnings():
        # That the SVM's bins have few documents. Filters are global, so no thread may set its own.
        warnings.filterwarnings("ignore", category=UserWarning, module="sklearn")
        yield {
            "cluster": lambda f: cluster_years(f.spans, clustering.labels, labels[f.cut][f.places]),
            "ridge": partial(_ridge_years, everything, [everything[sample], shortened]),
            "neighbours": partial(_nearest_years, trial),
            "svm": partial(_svm_years, sample, [(x @ trigrams[0].T).toarray() for x in trigrams]),
            "median": _all_years,
        }


def _tf_idf(whole: Sequence[str], cut: Sequence[str], longest: int) -> tuple[Sparse, Sparse]:
    vectorizer = TfidfVectorizer(
        analyzer="char",
        ngram_range=(1, longest),
        lowercase=False,
        sublinear_tf=True,
        dtype=np.float32,
    )
    return vectorizer.fit_transform(whole), vectorizer.transform(cut)


def _all_years(fold: Fold) -> Distributions:
    """The distribution of the training years, whatever the text."""
    edges = year_grid(fold.spans[fold.trains], 0)
    mass = range_shares(fold.spans[fold.trains], edges).sum(axis=0)
    return Distributions.of(edges, np.tile(mass, (len(fold.rows), 1)))


def _ridge_years(known: Sparse, sample: Sequence[Sparse], fold: Fold) -> Array:
    """Ridge regression of the year on TF-IDF of 1- to 5-grams: what one would write first."""
    ridge = Ridge(alpha=0.1, solver="sparse_cg", tol=1e-3)
    ridge.fit(known[fold.trains], fold.spans[fold.trains].mean(axis=1))
    return np.asarray(ridge.predict(sample[fold.cut][fold.places]), np.float64).round()


def _nearest_years(trial: Trial, fold: Fold) -> Array:
    """The median year of the five training texts nearest by perplexity."""
    kernel = trial.data.corpus.views[WRITTEN].perplexity
    assert kernel
    points = kernel.coordinates[fold.trains]
    products = trial.features[fold.cut].vectors[WRITTEN][PERPLEXITY][fold.places] @ points.T
    nearest = highest(products / (np.linalg.norm(points, axis=1) + 1e-9), _NEIGHBOURS)
    return np.asarray(np.median(fold.spans[fold.trains].mean(axis=1)[nearest], axis=1))


def _svm_years(sample: Array, cosines: Sequence[Array], fold: Fold) -> Array:
    """The middle of the 50-year bin that a linear SVM picks, as in Boldsen and Paggio (2019)."""
    trains = np.flatnonzero(fold.trains[sample])
    bins = (fold.spans[sample[trains]].mean(axis=1) // _BIN).astype(int)
    chosen = np.full(len(fold.rows), bins[0])
    if np.ptp(bins):
        svm = SVC(kernel="precomputed", C=10).fit(cosines[0][np.ix_(trains, trains)], bins)
        chosen = svm.predict(cosines[fold.cut][np.ix_(fold.places, trains)])
    return np.asarray(chosen * _BIN + (_BIN - 1) / 2)
