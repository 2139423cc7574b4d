"""The documents that stand in for all the others in a large edition."""

from collections.abc import Sequence

import numpy as np

from tei_temporal.numeric.arrays import Array, codes, members
from tei_temporal.numeric.years import periods


def reference_order(years: Array, languages: Sequence[str], lots: Array) -> Array:
    """All documents, ordered so that any number from the front is spread over time and language.

    Each period of each language gets places in proportion to the square root of its size, so
    thin ones are heard. Undated documents cannot be parallels, and count as a smaller period.
    """
    dated = ~np.isnan(years)
    period = np.zeros(len(years), dtype=np.int64)
    if dated.any():
        period[dated] = 1 + codes(periods(years[dated], 20)[0])
    turn = np.empty(len(years))
    for stratum in members(codes(languages) * (period.max() + 1) + period):
        weight = np.sqrt(len(stratum)) * (1 if dated[stratum[0]] else 0.5)
        turn[stratum[np.argsort(lots[stratum])]] = (np.arange(len(stratum)) + 0.5) / weight
    return np.lexsort((lots, turn))
