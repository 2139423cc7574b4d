"""The dated documents that estimators learn from, and the ways of holding some of them out."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from tei_temporal.dating.features import Features
from tei_temporal.numeric.arrays import Array, codes

MIN_DATED = 12
MIN_DATES = 3
MAX_TEACHERS = 8_000  # more add little to 1,500 coordinates
MAX_PROBES = 1_500
FOLDS = 10
PERIOD = 25

Grouping = Literal["random", "by_year", "by_period"]


@dataclass(frozen=True)
class Lesson:
    """All that one fit may see. Probes are the teachers whose held-out errors tune it."""

    probe_numbers: Array  # which of all the probes it has
    spans: Array
    groups: Array
    clusters: Array
    points: list[Array]
    projections: list[Array]
    columns: Array  # each teacher's place among the references, or -1
    probed: Array
    probes: Features
    probe_points: list[Array]


@dataclass(frozen=True)
class Teachers:
    """`probed` counts within the teachers; `whole` and `cut` have a row for each probe."""

    rows: Array
    spans: Array
    duplicates: Array
    clusters: Array
    points: list[Array]
    projections: list[Array]
    columns: Array
    probed: Array
    whole: Features
    cut: Features
    cut_points: list[Array]

    def groups(self, grouping: Grouping) -> Array:
        """Documents that are held out together. Near-duplicates always are."""
        sets = codes(self.duplicates)
        if grouping == "random":
            return sets
        times = codes(self.spans.mean(axis=1) // (1 if grouping == "by_year" else PERIOD))
        size = len(sets)
        links = sparse.coo_array((np.ones(size), (times, sets + size)), shape=(2 * size, 2 * size))
        joined = connected_components(links, directed=False)[1][times]
        largest = max(size / 5, np.bincount(times).max())
        if grouping == "by_year" and np.bincount(joined).max() <= largest:
            return codes(joined)
        # Chains of duplicates would join too much, so each set goes with its first member.
        return codes(times[np.unique(sets, return_index=True)[1]][sets])

    def lesson(self, kept: Array, groups: Array, cut: bool) -> Lesson | None:
        """What the kept teachers can teach; None if they are too few or of one date."""
        asked = np.flatnonzero(kept[self.probed])
        if (
            len(asked) < 4
            or len(np.unique(groups[kept])) < 2
            or not np.ptp(self.spans[kept], axis=0).any()
        ):
            return None
        probe_rows = asked if cut else self.probed[asked]
        return Lesson(
            probe_numbers=asked,
            spans=self.spans[kept],
            groups=groups[kept],
            clusters=self.clusters[kept],
            points=[points[kept] for points in self.points],
            projections=self.projections,
            columns=self.columns[kept],
            probed=np.cumsum(kept)[self.probed[asked]] - 1,
            probes=(self.cut if cut else self.whole)[asked],
            probe_points=[p[probe_rows] for p in (self.cut_points if cut else self.points)],
        )


def why_no_dating(spans: Array, duplicates: Array) -> str | None:
    """Why these dated documents cannot teach dating, if they cannot."""
    texts = len(np.unique(duplicates))
    dates = len(np.unique(spans, axis=0))
    if texts >= MIN_DATED and dates >= MIN_DATES:
        return None
    return (
        f"Too few dated documents to estimate dates: that takes {MIN_DATED} different texts with "
        f"{MIN_DATES} different dates, and there are {texts} with {dates}."
    )


def assign_folds(groups: Array, grouping: Grouping, seed: int) -> Array:
    """Ten folds of whole groups; by period, each period is a fold (or every fortieth)."""
    if grouping == "by_period":
        return groups % 40
    return np.asarray(np.random.default_rng(seed).permutation(groups.max() + 1)[groups] % FOLDS)
