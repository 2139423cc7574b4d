"""The chance that a text is earlier or later than every dated one.

It is learnt by cutting the ends off the training set, and seeing how the cut texts then look.
"""

from collections.abc import Callable

import numpy as np
import scipy
from msgspec import field

from tei_temporal.dating.calibration import Standard
from tei_temporal.numeric.arrays import Array, Stored
from tei_temporal.numeric.years import Distributions, spread

PRIOR = 1 / 30  # on each side
_CUTS = (0.2, 0.4)  # of the texts, at each end
_CLEAR = 0.25  # of the spread: a cut text that is nearer to the end than this is not told apart
_TEXTS, _PENALTY = 25, 3.0  # each cut counts as so many texts on either side of it
_LEAST = 3  # texts on either side of a cut

# Of some texts: their distributions, how far they are from the dated texts, and their log lengths.
Appearance = tuple[Distributions, Array, Array]


class Ends(Stored, frozen=True):
    """A logistic regression on the signs that a text lies past an end."""

    years: tuple[float, float] = field(name="usual years")
    standards: list[Standard] = field(name="usual signs")  # by side
    weights: Array = field(name="sign weights")  # the last is the intercept

    @classmethod
    def fit(
        cls, spans: Array, held_out: Appearance, without: Callable[[Array], Appearance | None]
    ) -> "Ends":
        """`without` gives the same texts' appearance to a model that lacks those of a mask."""
        middles, signs, outside, weight = spans.mean(axis=1), [], [], []
        for side, toward in enumerate((-middles, middles)):
            for share in _CUTS:
                end = np.quantile(toward, 1 - share, method="lower")
                kept = toward <= end
                clear = toward > end + _CLEAR * spread(spans[kept])
                if min(kept.sum(), clear.sum()) >= _LEAST and (seen := without(~kept)):
                    measures = _measures(seen, _usual_years(middles[kept]))[side]
                    standard = Standard.of(measures[kept], seen[2][kept])
                    signs.append(_signs(standard, measures, seen[2])[kept | clear])
                    outside.append(clear[kept | clear])
                    weight.append(_TEXTS / np.where(outside[-1], clear.sum(), kept.sum()))
        years = _usual_years(middles)
        standards = [Standard.of(measures, held_out[2]) for measures in _measures(held_out, years)]
        weights = np.zeros(len(standards[0].deviation) + 1)
        if signs:
            weights = _logistic(weights, *map(np.concatenate, (signs, outside, weight)))
        return cls(years, standards, weights)

    def log_ratios(self, texts: Appearance) -> Array:
        """Text × (earlier, later): how much likelier its signs are from there than from within."""
        sides = zip(self.standards, _measures(texts, self.years), strict=True)
        return np.column_stack(
            [(_signs(standard, m, texts[2]) * self.weights).sum(axis=1) for standard, m in sides]
        )


def chances(
    log_ratios: Array, dated: tuple[int, int], texts: int, possible: tuple[int, int] | None
) -> Array:
    """By Bayes's rule. The prior follows the `possible` years, if the editor states them."""
    prior = np.full(3, max(PRIOR, 1 / (texts + 1)))  # earlier, within, later
    prior[1] = 1 - 2 * prior[0]
    if possible:
        first, last = possible[0], possible[1] + 1
        prior = np.diff(np.clip([first, dated[0], dated[1] + 1, last], first, last))
    odds = prior * np.exp(np.insert(log_ratios, 1, 0, axis=1))
    return np.asarray((odds / odds.sum(axis=1, keepdims=True))[:, ::2])


def _usual_years(middles: Array) -> tuple[float, float]:
    first, last = np.percentile(middles, [2, 98]).tolist()
    return first, last


def _measures(texts: Appearance, years: tuple[float, float]) -> list[Array]:
    """For each side: the distances, the width, the mass past that end, and the median toward it."""
    raw, distances, _ = texts
    low, median, high = map(raw.quantile, (0.1, 0.5, 0.9))
    before = raw.below(np.broadcast_to(years, (len(low), 2)))
    either = [*distances.T, np.log(high - low + 1)]
    return [
        np.column_stack([*either, np.log(mass + 1e-5), toward])
        for mass, toward in ((before[:, 0], -median), (1 - before[:, 1], median))
    ]


def _signs(standard: Standard, measures: Array, lengths: Array) -> Array:
    return np.column_stack([standard(measures, lengths).clip(-3, 4), np.ones(len(lengths))])


def _logistic(start: Array, signs: Array, outside: Array, weight: Array) -> Array:
    penalty = np.append(np.full(len(start) - 1, _PENALTY), 0)

    def loss(weights: Array) -> tuple[float, Array]:
        scores = signs @ weights
        value = weight @ (np.logaddexp(0, scores) - outside * scores) + penalty @ weights**2 / 2
        return value, (weight * (scipy.special.expit(scores) - outside)) @ signs + penalty * weights

    return np.asarray(scipy.optimize.minimize(loss, start, jac=True, method="L-BFGS-B").x)
