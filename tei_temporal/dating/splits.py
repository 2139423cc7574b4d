"""Which dated texts are hidden together: for the model's own folds, and for `evaluate`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from tei_temporal.numeric.arrays import Array, codes

FOLDS = 10
MIN_TEXTS = 12  # that a model needs
_MOST_PERIODS = 40
_LEAST_LEFT = 0.1  # of the texts; a model of fewer says nothing of the one that users get


class Holdout(NamedTuple):
    """One fold, as masks over the dated texts. The tested texts are among the withheld."""

    repeat: int
    tested: Array
    withheld: Array


@dataclass(frozen=True)
class Split:
    """Which texts are held out together. Near-duplicates always are."""

    years: float = 0  # texts of the same span of so many years go together
    cut: bool = False  # a held-out text loses its last fifth, where a dating clause would be

    @property
    def shuffled(self) -> bool:
        """Whether the folds are drawn at random, so that repeating gives other ones."""
        return self.years <= 1

    def groups(self, spans: Array, duplicates: Array) -> Array:
        """A number for each text, the same for those that are held out together."""
        sets = codes(duplicates)
        if not self.years:
            return sets
        times = codes(spans.mean(axis=1) // self.years)
        size = len(sets)
        links = sparse.coo_array((np.ones(size), (times, sets + size)), shape=(2 * size, 2 * size))
        joined = sparse.csgraph.connected_components(links, directed=False)[1][times]
        if self.shuffled and np.bincount(joined).max() <= max(size / 5, np.bincount(times).max()):
            return codes(joined)
        return with_duplicates(times, sets)  # chains of duplicates would join too much

    def folds(self, groups: Array, seed: int) -> Array:
        """Ten folds of whole groups; or each period as a fold, joined with every fortieth."""
        if not self.shuffled:
            return groups % _MOST_PERIODS
        return np.asarray(np.random.default_rng(seed).permutation(groups.max() + 1)[groups] % FOLDS)


SPLITS = {
    "random": Split(),
    "by_year": Split(years=1),
    "by_period": Split(years=25),
    "by_year_cut": Split(years=1, cut=True),
}


def with_duplicates(groups: Array, duplicates: Array) -> Array:
    """The groups, once each set of near-duplicates has gone to that of its first member."""
    _, first, sets = np.unique(duplicates, return_index=True, return_inverse=True)
    return codes(groups[first][sets])


@dataclass(frozen=True)
class FieldSplit:
    """A tested text's values are never learnt from. A text without one trains, and is not tested.

    A text that shares a value with a tested one, or is its near-duplicate, is withheld from that
    fold and tested in its own. To merge their values instead would chain most into one.
    """

    values: Sequence[frozenset[str]]  # for each text of the collection; it may have two scribes

    def holdouts(self, rows: Array, duplicates: Array) -> list[Holdout]:
        """At most ten folds of these rows, less those that would leave too little to learn from."""
        values = [self.values[row] for row in rows]
        holdouts = []
        for fold in _packed(Counter(filter(None, values))):
            names = frozenset[str]().union(*fold)
            tested = np.array([value in fold for value in values])
            withheld = np.array([not names.isdisjoint(value) for value in values])
            withheld |= np.isin(duplicates, duplicates[tested])
            left = duplicates[~withheld]
            if len(np.unique(left)) >= MIN_TEXTS and len(left) >= _LEAST_LEFT * len(rows):
                holdouts.append(Holdout(0, tested, withheld))
        return holdouts


def _packed(sizes: Counter[frozenset[str]]) -> list[set[frozenset[str]]]:
    """The largest first, each into the fold that has the fewest texts so far."""
    folds: list[set[frozenset[str]]] = [set() for _ in range(min(FOLDS, len(sizes)))]
    filled = [0] * len(folds)
    for value in sorted(sizes, key=lambda value: (-sizes[value], sorted(value))):
        smallest = filled.index(min(filled))
        folds[smallest].add(value)
        filled[smallest] += sizes[value]
    return folds
