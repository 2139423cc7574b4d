"""Conformal calibration: stretch distributions until held-out intervals cover what they claim."""

import numpy as np
from scipy.special import ndtr, ndtri

from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import LEVELS, Distributions

_CLAIMED = ndtri(0.5 + np.array(LEVELS) / 200)
_YEARS_OF_A_RANGE = 5
# The weights were fitted on the same rows, which flatters them the more the fewer these are.
_OPTIMISM = np.array([2, 3, 4])


def fit_calibration(held_out: Distributions, spans: Array, weight: Array, texts: float) -> Array:
    """For each level, how many standard deviations of the raw distribution it really takes.

    The rows, each with its `weight`, are of so many different `texts`.
    """
    # A range counts as five of its years. Each is covered by any interval that reaches its score.
    steps = (np.arange(_YEARS_OF_A_RANGE) + 0.5) / _YEARS_OF_A_RANGE
    years = np.floor(spans[:, :1] + steps * (spans[:, 1:] - spans[:, :1] + 1))
    before, after = (held_out.below(years + side) for side in (-0.5, 0.5))
    scores = ndtri(np.maximum(before, 1 - after).clip(0.5, 1 - 1e-12)).ravel()
    order = np.argsort(scores)
    shares = np.cumsum(np.repeat(weight, _YEARS_OF_A_RANGE)[order])
    wanted = np.array(LEVELS) / 100 * (1 + 1 / texts)  # the finite-sample correction
    needed = np.interp(wanted, shares / shares[-1], scores[order]) * (1 + _OPTIMISM / texts)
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
