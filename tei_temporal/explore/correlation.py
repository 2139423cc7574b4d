"""The paper's measure: does perplexity grow with the distance in years?"""

import numpy as np

from tei_temporal.explore.sufficiency import FEWEST_DATED, spread_enough
from tei_temporal.numeric.arrays import Array, chunks, members, sample
from tei_temporal.results import Correlation

PERMUTATIONS = 999
_MOST_PERMUTED = 400
_FEWEST_PAIRS = FEWEST_DATED * (FEWEST_DATED - 1)


def correlation(
    forward: Array, references: Array, years: Array, rows: Array, keys: Array, seed: int
) -> Correlation:
    """Over ordered pairs of a reference and another document, both among the dated `rows`."""
    columns = np.flatnonzero(np.isin(references, rows))
    sums = np.zeros((3, 3))  # of the products of 1, perplexity and distance
    for part in chunks(len(rows), 500):
        apart = rows[part, None] != references[columns]
        distance = np.abs(years[rows[part], None] - years[references[columns]])[apart]
        triples = np.array(
            [np.ones(len(distance)), forward[rows[part]][:, columns][apart], distance]
        )
        sums += triples @ triples.T
    r = _pearson(sums) if spread_enough(years[rows]) else None
    if r is None:
        return Correlation(None, None, len(rows))
    drawn = sample(columns, keys[references], _MOST_PERMUTED)
    p = _mantel(forward[references[drawn]][:, drawn], years[references[drawn]], seed)
    return Correlation(r, p, len(rows))


def correlation_within(square: Array, years: Array, values: Array) -> float | None:
    """The correlation over pairs that share a value, each value's own means taken out."""
    sums = np.zeros((3, 3))
    for own in members(values):
        if len(own) >= 3:
            apart = ~np.eye(len(own), dtype=bool)
            pairs = np.array(
                [square[np.ix_(own, own)][apart], np.abs(years[own, None] - years[own])[apart]]
            )
            triples = np.vstack(
                [np.ones(pairs.shape[1]), pairs - pairs.mean(axis=1, keepdims=True)]
            )
            sums += triples @ triples.T
    return _pearson(sums) if sums[0, 0] >= _FEWEST_PAIRS and spread_enough(years) else None


def _pearson(sums: Array) -> float | None:
    if not sums[0, 0]:
        return None
    moments = sums / sums[0, 0]
    covariance = moments[1:, 1:] - np.outer(moments[0, 1:], moments[0, 1:])
    if (np.diag(covariance) <= 1e-10 * np.diag(moments)[1:]).any():
        return None
    return round(float(covariance[0, 1] / np.sqrt(covariance[0, 0] * covariance[1, 1])), 4)


def _mantel(square: Array, years: Array, seed: int) -> float | None:
    """One-sided. Pairs are not independent, so whole documents swap their years."""
    if len(years) < 3:
        return None
    apart = ~np.eye(len(years), dtype=bool)
    centred = np.where(apart, square - square[apart].mean(), 0).astype(np.float32).ravel()
    years = (years - years.min()).astype(np.float32)
    random = np.random.default_rng(seed)

    def statistic(order: Array) -> float:
        return float(np.abs(order[:, None] - order).ravel() @ centred)

    observed = statistic(years)
    beaten = sum(
        statistic(random.permutation(years)) >= observed - 1e-5 * abs(observed)
        for _ in range(PERMUTATIONS)
    )
    return (1 + beaten) / (1 + PERMUTATIONS)
