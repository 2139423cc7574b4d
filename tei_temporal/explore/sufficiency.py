"""Whether there are dates enough to say anything about time."""

import numpy as np

from tei_temporal.numeric.arrays import Array

FEWEST_DATED = 12
FEWEST_YEARS = 5  # different ones; with fewer, any grouping that parts them looks like time
SHORTEST_SPAN = 10  # years


def spread_enough(years: Array) -> bool:
    """Whether a figure that relates texts to these years can be given."""
    return bool(
        len(years) >= FEWEST_DATED
        and len(np.unique(years)) >= FEWEST_YEARS
        and np.ptp(years) >= SHORTEST_SPAN
    )
