"""Conformal calibration: stretch distributions until held-out intervals cover what they claim."""

import numpy as np
from scipy.special import ndtr, ndtri

from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import LEVELS, Distributions, covered

_CLAIMED = ndtri(0.5 + np.array(LEVELS) / 200)
_FARTHEST = 7.0  # standard deviations; beyond this a double cannot tell a probability from 1


def fit_calibration(held_out: Distributions, spans: Array) -> Array:
    """For each level, how many standard deviations of the raw distribution it really takes."""
    needed = []
    for level in LEVELS:
        wanted = min(level / 100 * (1 + 1 / len(spans)), 1 - 1e-9)  # the finite-sample correction
        low, high = 0.0, _FARTHEST
        for _ in range(14):
            middle = (low + high) / 2
            enough = covered(spans, *held_out.interval(2 * ndtr(middle) - 1)).mean() >= wanted
            low, high = (low, middle) if enough else (middle, high)
        needed.append(high)
    # Each level must reach past the last, or the density would have a spike between them.
    return np.asarray(
        np.cumsum(np.maximum(np.diff(needed, prepend=0), 0.3 * np.diff(_CLAIMED, prepend=0)))
    )


def calibrated(raw: Distributions, needed: Array) -> Distributions:
    """The distributions remapped so that density and intervals agree."""
    score = ndtri(raw.cumulative.clip(1e-15, 1 - 1e-15))
    far = 10.0
    stretched = np.interp(
        np.abs(score), [0, *needed, needed[-1] * far], [0, *_CLAIMED, _CLAIMED[-1] * far]
    )
    return Distributions.of(raw.edges, np.diff(ndtr(np.sign(score) * stretched), axis=1).clip(0))
