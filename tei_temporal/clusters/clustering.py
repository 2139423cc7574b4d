"""k-means on the documents' perplexity vectors, and the choice of k."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import scipy
from threadpoolctl import ThreadpoolController

from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, chunks, nearest_centre, random_keys, sample
from tei_temporal.results import ClusterCount

FEWEST_DATED = 12
FEWEST_YEARS = 5  # different ones; with fewer, any grouping that parts them looks like time
SHORTEST_SPAN = 10  # years

MAX_K = 10
ENOUGH = 0.95  # of the fall in distance within clusters, from one cluster to MAX_K
_DIMENSIONS = 30
_MOST_FITTED = 3000
_STARTS = 20
_RESAMPLES = 20
_MOST_CHANCE = 0.2

UNKNOWN = -1
_LOOSER = 1.1  # how much farther documents may lie from kept centres than is asked of fresh ones
_MORE_CLUSTERS = 2  # than a fresh clustering has
_MOST_STEPS = 100
_RANK = 1e-6  # below this share of the first, a principal axis is rounding error


# Whether there are dates enough to say anything about time.


def spread_enough(years: Array) -> bool:
    """Whether a figure that relates texts to these years can be given."""
    return bool(
        len(years) >= FEWEST_DATED
        and len(np.unique(years)) >= FEWEST_YEARS
        and np.ptp(years) >= SHORTEST_SPAN
    )


# The clusters themselves.


@dataclass(frozen=True)
class Clustering:
    """The clusters, and the figures behind their number."""

    labels: Array  # from 0, early to late
    centres: Array  # among the vectors
    points: Array  # the documents on the principal axes
    distances: Array  # from each document to its centre
    fitted: Array  # the rows that k-means saw
    curve: list[ClusterCount]
    limit: float  # the rule takes the smallest k whose distance within clusters is below this
    notices: list[Notice]


def cluster(
    vectors: Array, years: Array, ids: Sequence[str], asked: int | None, seed: int
) -> Clustering:
    """Fewer clusters than asked come back if there are fewer different vectors."""
    fitted = sample(np.arange(len(vectors)), random_keys(ids, seed), _MOST_FITTED)
    seen = vectors[fitted].astype(np.float64)
    mean = seen.mean(axis=0)
    axes = np.linalg.eigh((seen - mean).T @ (seen - mean))[1][:, ::-1][:, :_DIMENSIONS]
    points = np.vstack([(vectors[rows] - mean) @ axes for rows in chunks(len(vectors), 1000)])
    distinct = len(np.unique(points[fitted].round(4), axis=0))
    most = min(MAX_K, distinct, max(len(fitted) // 2, 2))
    fits = {n: _k_means(points[fitted], n, seed, _STARTS) for n in range(2, most + 1)}
    curve = [_measured(points[fitted], fit) for fit in fits.values()]
    whole = np.linalg.norm(points[fitted], axis=1).mean()
    limit = round(float(whole - ENOUGH * (whole - curve[-1].intra)), 4) if curve else 0.0
    k = asked or next((point.k for point in curve if point.intra <= limit), 1)
    k = min(k, distinct)
    centres = (fits.get(k) or _k_means(points[fitted], k, seed, _STARTS)).cluster_centers_
    centres = centres[_chronological(nearest_centre(points, centres), years)]
    labels = nearest_centre(points, centres)
    distances = np.linalg.norm(points - centres[labels], axis=1)
    notices = []
    if asked and len(centres) < asked:
        message = f"The texts differ too little for {asked} clusters; there are {len(centres)}."
        notices = [Notice("fewer-clusters", message)]
    centres = centres @ axes.T + mean
    return Clustering(labels, centres, points, distances, fitted, curve, limit, notices)


def stability(clustering: Clustering, seed: int) -> list[float | None]:
    """Each cluster's mean Jaccard overlap with its best match in resamples (Hennig 2007)."""
    points, labels = clustering.points[clustering.fitted], clustering.labels[clustering.fitted]
    k, random = len(clustering.centres), np.random.default_rng(seed)
    overlaps: list[list[float]] = [[] for _ in range(k)]
    for _ in range(_RESAMPLES if 1 < k < 0.6 * len(points) else 0):
        drawn = random.integers(len(points), size=len(points))
        rows = np.unique(drawn)
        again = nearest_centre(points[rows], _k_means(points[drawn], k, seed, 4).cluster_centers_)
        shared = np.bincount(labels[rows] * k + again, minlength=k * k).reshape(k, k)
        union = shared.sum(axis=0) + shared.sum(axis=1, keepdims=True) - shared
        for n in np.unique(labels[rows]):
            overlaps[n].append((shared[n] / union[n]).max())
    return [round(float(np.mean(shares)), 2) if shares else None for shares in overlaps]


def variance_explained(labels: Array, years: Array) -> float | None:
    """The share of the variance in years that lies between the clusters, if it means anything."""
    labels, years = labels[~np.isnan(years)], years[~np.isnan(years)]
    # By chance alone, k clusters of n documents explain (k - 1) / (n - 1).
    k = len(np.unique(labels))
    if not spread_enough(years) or not 0 < k - 1 <= _MOST_CHANCE * (len(years) - 1):
        return None
    means = np.bincount(labels, years) / np.bincount(labels).clip(1)
    return round(float(means[labels].var() / years.var()), 3)


def _k_means(points: Array, k: int, seed: int, starts: int) -> Any:
    from sklearn.cluster import KMeans  # late: it takes a second, and dating does without it

    # A caller's limit misses the OpenMP that is loaded just now, whose threads wait for each
    # other on a busy machine. The warnings are about duplicate points.
    with _libraries().limit(limits=1), warnings.catch_warnings(action="ignore"):
        return KMeans(k, n_init=starts, random_state=seed).fit(points)


@cache
def _libraries() -> ThreadpoolController:
    """Finding them takes longer than a fit."""
    return ThreadpoolController()


def _measured(points: Array, fit: Any) -> ClusterCount:
    intra = np.linalg.norm(points - fit.cluster_centers_[fit.labels_], axis=1).mean()
    explained = 1 - fit.inertia_ / (points.var(axis=0).sum() * len(points))
    figures = (intra, scipy.spatial.distance.pdist(fit.cluster_centers_).mean(), explained)
    return ClusterCount(fit.n_clusters, *(round(float(figure), 4) for figure in figures))


def _chronological(labels: Array, years: Array) -> list[int]:
    """The labels in use, by median year; those with no dates last, by their first document."""

    def age(label: int) -> tuple[float, int]:
        dated = years[(labels == label) & ~np.isnan(years)]
        return float(np.median(dated)) if len(dated) else np.inf, int(np.argmax(labels == label))

    return sorted(np.unique(labels).tolist(), key=age)


# Carrying an earlier analysis's clusters over, since their numbers stand in the headers.
#
# k-means has many answers of nearly equal worth, and one document more or less makes it choose
# another. `earlier` gives each document's earlier label, from 0, or `UNKNOWN`. Both functions give
# the same answer again when their answer is `earlier`, so a rerun changes nothing.


def kept(fresh: Clustering, vectors: Array, earlier: Array, asked: bool) -> Clustering | None:
    """The earlier clusters, settled on these vectors; None if they no longer fit.

    `asked` says that the number of clusters is the user's, and not the rule's.
    """
    rows, fresh_k = fresh.fitted, len(fresh.centres)
    start = earlier[rows]
    if same := _as_fresh(fresh, start):
        return same
    k = fresh_k if asked else int(start.max()) + 1
    if not start.max() < k <= min(fresh_k + _MORE_CLUSTERS, len(rows)):
        return None
    settled = _settled(vectors[rows].astype(np.float64), fresh.points[rows], start, k)
    if settled is None:
        return None
    new_labels, centres = settled
    if 2 * (new_labels == start).sum() <= (start != UNKNOWN).sum():
        return None
    if same := _as_fresh(fresh, new_labels):
        return same
    parts = chunks(len(vectors), 5000)
    labels = np.concatenate([nearest_centre(vectors[part], centres) for part in parts])
    means = _averaging(new_labels, k) @ fresh.points[rows]
    distances = np.linalg.norm(fresh.points - means[labels], axis=1)
    demanded = max(fresh.distances[rows].mean(), 0 if asked else fresh.limit)
    if distances[rows].mean() > _LOOSER * demanded:
        return None
    return replace(fresh, labels=labels, centres=centres, distances=distances)


def renumbered(fresh: Clustering, earlier: Array) -> Clustering:
    """The fresh clusters under the numbers that leave most documents their earlier one.

    They stay numbered from early to late unless that would change a tenth more of the numbers,
    and also if most would change anyway.
    """
    start = earlier[fresh.fitted]
    numbers, matched = _matching(fresh, start)
    known, as_they_are = (start != UNKNOWN).sum(), (fresh.labels[fresh.fitted] == start).sum()
    worth_it = matched > known / 2 and matched - as_they_are > known / 10
    return _numbered(fresh, numbers) if worth_it or matched == known else fresh


def _as_fresh(fresh: Clustering, labels: Array) -> Clustering | None:
    """The fresh clustering, if these labels of its fitted rows are but other numbers for it."""
    numbers, matched = _matching(fresh, labels)
    return _numbered(fresh, numbers) if matched == (labels != UNKNOWN).sum() else None


def _matching(fresh: Clustering, labels: Array) -> tuple[Array, int]:
    """The best number for each fresh cluster, and how many fitted rows then keep their label."""
    k = len(fresh.centres)
    usable = (labels != UNKNOWN) & (labels < k)
    pairs = fresh.labels[fresh.fitted][usable] * k + labels[usable]
    shared = np.bincount(pairs, minlength=k * k).reshape(k, k)
    # All these add up to under one document, so they only break ties: from early to late.
    disorder = np.subtract.outer(np.arange(k), np.arange(k)) ** 2 / k**3
    clusters, numbers = scipy.optimize.linear_sum_assignment(disorder - shared)
    return numbers, int(shared[clusters, numbers].sum())


def _numbered(fresh: Clustering, numbers: Array) -> Clustering:
    return replace(fresh, labels=numbers[fresh.labels], centres=fresh.centres[np.argsort(numbers)])


def _settled(vectors: Array, points: Array, labels: Array, k: int) -> tuple[Array, Array] | None:
    """Lloyd's steps until no label changes: the labels, and their centres among the vectors.

    As in a fresh clustering, a centre is its cluster's mean on the principal axes alone.
    """
    mean = vectors.mean(axis=0)
    axes = np.linalg.pinv(points, _RANK) @ (vectors - mean)  # points @ axes + mean ≈ vectors
    for _ in range(_MOST_STEPS):
        filled = _none_empty(points, labels, k)
        centres = _averaging(filled, k) @ points @ axes + mean
        labels = nearest_centre(vectors, centres)
        if np.array_equal(labels, filled):
            return labels, centres
    return None


def _none_empty(points: Array, labels: Array, k: int) -> Array:
    """A cluster with no document gets the one that lies farthest from every centre.

    Numbers have no gaps, so to drop it would renumber a whole other cluster.
    """
    labels = labels.copy()
    for label in np.setdiff1d(np.arange(k), labels):
        means = (_averaging(labels, k) @ points)[np.isin(np.arange(k), labels)]
        distances = np.linalg.norm(points - means[nearest_centre(points, means)], axis=1)
        labels[distances.argmax()] = label
    return labels


def _averaging(labels: Array, k: int) -> Array:
    """Cluster × row: multiplying by it gives each cluster's mean."""
    members = labels == np.arange(k)[:, None]
    return np.asarray(members / members.sum(axis=1, keepdims=True).clip(1))
