"""Conformal calibration: stretch distributions until held-out intervals cover what they claim.

A text that is far from the dated ones is stretched more, by as much as held-out texts needed.
"""

import numpy as np
import scipy
from msgspec import field
from scipy.special import ndtr, ndtri

from tei_temporal.numeric.arrays import Array, Stored
from tei_temporal.numeric.years import LEVELS, Distributions

_CLAIMED = ndtri(0.5 + np.array(LEVELS) / 200)
_YEARS_OF_A_RANGE = 5
# The weights were fitted on the same rows, which flatters them the more the fewer these are.
_OPTIMISM = np.array([1, 2, 4])
_SLOPE = 0.1  # the deviation of a slope's prior


class Standard(Stored, frozen=True):
    """What is usual for a text of each length, in each column of some measures."""

    line: Array = field(name="slopes and intercepts")  # over the logarithm of the length
    deviation: Array = field(name="deviations")

    @classmethod
    def of(cls, measures: Array, lengths: Array, least: float = 0.05) -> "Standard":
        """From held-out texts. `least` is the smallest deviation."""
        centred = lengths - lengths.mean()
        slope = centred @ measures / (centred @ centred + 1)
        line = np.array([slope, measures.mean(axis=0) - slope * lengths.mean()])
        return cls(line, (measures - np.vander(lengths, 2) @ line).std(axis=0).clip(least))

    def __call__(self, measures: Array, lengths: Array) -> Array:
        """By how many deviations each measure is above the usual."""
        return np.asarray(
            (measures - lengths[:, None] * self.line[0] - self.line[1]) / self.deviation
        )


class Calibration(Stored, frozen=True):
    """An interval takes `needed` · exp(`slopes` · distances) standard deviations of the raw one."""

    needed: Array = field(name="needed deviations")  # for each level
    slopes: Array = field(name="distance slopes")

    @classmethod
    def fit(
        cls, held_out: Distributions, distances: Array, spans: Array, weight: Array
    ) -> "Calibration":
        """Each text's rows have a `weight` of 1 together."""
        # A range counts as five of its years. Any interval that reaches its score covers one.
        steps = (np.arange(_YEARS_OF_A_RANGE) + 0.5) / _YEARS_OF_A_RANGE
        years = np.floor(spans[:, :1] + steps * (spans[:, 1:] - spans[:, :1] + 1))
        before, after = (held_out.below(years + side) for side in (-0.5, 0.5))
        scores = ndtri(np.maximum(before, 1 - after).clip(0.5, 1 - 1e-12))
        slopes = _slopes(np.square(scores.clip(max=3)).mean(axis=1), distances, weight)
        scores = (scores / np.exp(distances @ slopes)[:, None]).ravel()
        order, texts = np.argsort(scores), weight.sum()
        shares = np.cumsum(np.repeat(weight, _YEARS_OF_A_RANGE)[order])
        wanted = np.array(LEVELS) / 100 * (1 + 1 / texts)  # the finite-sample correction
        needed = np.interp(wanted, shares / shares[-1], scores[order]) * (1 + _OPTIMISM / texts)
        # Each level must reach past the last, or the density would have a spike between them.
        steps = np.maximum(np.diff(needed, prepend=0), 0.3 * np.diff(_CLAIMED, prepend=0))
        return cls(np.cumsum(steps), slopes)

    def __call__(self, raw: Distributions, distances: Array) -> Distributions:
        """The distributions remapped, so that density and intervals agree."""
        stretch = np.exp((distances * self.slopes).sum(axis=1, keepdims=True))
        score, far = ndtri(raw.cumulative.clip(1e-15, 1 - 1e-15)) / stretch, 100.0
        stretched = np.interp(
            np.abs(score),
            [0, *self.needed, self.needed[-1] * far],
            [0, *_CLAIMED, _CLAIMED[-1] * far],
        )
        return Distributions.of(raw.edges, np.diff(ndtr(np.sign(score) * stretched)).clip(0))


def _slopes(squares: Array, distances: Array, weight: Array) -> Array:
    """Of the likeliest normal scores whose log deviation is linear in the distances, and rises."""
    design = np.column_stack([distances, np.ones(len(squares))])
    precision = np.append(np.full(distances.shape[1], _SLOPE**-2), 1)

    def loss(vector: Array) -> tuple[float, Array]:
        scale = design @ vector
        scaled = squares * np.exp(-2 * scale)
        value = weight @ (scale + scaled / 2) + precision @ vector**2 / 2
        return value, (weight * (1 - scaled)) @ design + precision * vector

    bounds = [(0, None)] * distances.shape[1] + [(None, None)]
    start = np.zeros(len(precision))
    return np.asarray(scipy.optimize.minimize(loss, start, jac=True, bounds=bounds).x[:-1])
