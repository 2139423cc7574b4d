"""Duplicate and near-duplicate texts, found in linear time by MinHash (Broder 1997)."""

from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from tei_temporal.numeric.arrays import Array, shingles

NEAR = 0.6  # Jaccard similarity of the runs of five characters
_BANDS, _ROWS = 32, 3
_FACTORS = np.random.default_rng(0).integers(0, 2**32, _BANDS * _ROWS, dtype=np.uint32) | 1


def duplicate_groups(texts: Sequence[str]) -> Array:
    """For each text, the position of the first in its set of near-duplicates."""
    signatures = np.array([_signature(text) for text in texts]).reshape(len(texts), _BANDS * _ROWS)
    sets = DisjointSet(range(len(texts)))
    tried = set()
    for band in range(_BANDS):
        keys = signatures[:, band * _ROWS : (band + 1) * _ROWS]
        order = np.lexsort(keys.T)
        # Only neighbours in the sort are compared, so a formula that all share costs no more.
        same = (keys[order[1:]] == keys[order[:-1]]).all(axis=1)
        left, right = order[:-1][same], order[1:][same]
        likely = (signatures[left] == signatures[right]).mean(axis=1) >= NEAR - 0.12
        for pair in zip(left[likely].tolist(), right[likely].tolist(), strict=True):
            if pair not in tried and not sets.connected(*pair):
                tried.add(pair)
                if near_duplicates(texts[pair[0]], texts[pair[1]]):
                    sets.merge(*pair)
    first: dict[int, int] = {}
    return np.array([first.setdefault(sets[n], n) for n in range(len(texts))], dtype=np.int64)


def near_duplicates(one: str, other: str) -> bool:
    ours = set(_runs(one).tolist())
    theirs = set(_runs(other).tolist())
    return len(ours & theirs) >= NEAR * len(ours | theirs)


def _runs(text: str) -> Array:
    return shingles(text[:50_000].ljust(5), 5)


def _signature(text: str) -> Array:
    return np.asarray(
        (_FACTORS[:, None] * (_runs(text) >> np.uint64(32)).astype(np.uint32)).min(axis=1)
    )
