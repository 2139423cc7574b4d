"""From what one view says of a text to a density over the years.

p(t | x) ∝ exp(sharpness(x) · Σ βₖ termₖ(t, x))
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from typing import Any

import numpy as np
from msgspec import field

from tei_temporal.dating.log_linear import Prior, Terms, Weights, fit_weights
from tei_temporal.dating.ngrams import Nearest
from tei_temporal.numeric.arrays import Array, Stored, used_columns
from tei_temporal.numeric.years import bumps, centres, range_shares, spread, year_grid

NEIGHBOURS = 32
WIDTHS = {"narrow": 0.04, "medium": 0.14, "wide": 0.5}  # shares of the spread of the years
# How many cosines make a curve. Letters change slowly; a name or a formula may belong to one year.
_RANKS = {"1-grams": 32, "2-grams": 48, "3-grams": 56, "5-grams": 96, "perplexity": 48}
_MARGIN = 0.5  # of the spread, and 6 / n more, since a few texts show little of their range
# A likeness can only speak for a year. Another collection counts once it has proved itself.
_PRIORS = {"usual": Prior(0, 1, -np.inf), "collection": Prior(0, 1)}
_PRIOR = Prior(0.2, 3)
# A short or distant text is never the surer one.
_SHARPNESS = {"length": Prior(0.1, 0.2, 0.05, 1.0), "closeness": Prior(0.1, 0.2, 0.02, 1.0)}
_LEAST_DEVIATION = {"length": 0.3, "closeness": 0.1}


@dataclass(frozen=True)
class Predictors:
    """What one view knows of some texts before it is weighed, with a row for each."""

    curves: dict[str, Array]  # by kernel, as cosines
    votes: dict[str, Array]  # over the cells: the neighbours' years, and other collections'
    usual: Array  # the share of the training texts in each cell
    covariates: dict[str, Array]  # the logarithms of the length and of the highest similarity
    familiarity: Array  # the share of the text's n-grams that a training text has

    @classmethod
    def joined(cls, parts: Sequence["Predictors"]) -> "Predictors":
        """The rows of all the parts."""

        def rows(values: Sequence[Any]) -> Any:
            if isinstance(values[0], dict):
                return {name: rows([value[name] for value in values]) for name in values[0]}
            return np.concatenate(values)

        return cls(*(rows([getattr(part, f.name) for part in parts]) for f in fields(cls)))

    def __getitem__(self, rows: Array) -> "Predictors":
        curves, votes, covariates = (
            {name: values[rows] for name, values in part.items()}
            for part in (self.curves, self.votes, self.covariates)
        )
        return Predictors(curves, votes, self.usual[rows], covariates, self.familiarity[rows])


class Timeline(Stored, frozen=True):
    """The cells of years over which one training set gives its densities."""

    edges: Array = field(name="cell edges")
    spread: float = field(name="spread of years")
    usual: Array = field(name="training shares")
    gains: dict[str, float] = field(name="smoother gains")  # bring smoothed curves to one scale

    @classmethod
    def of(cls, spans: Array) -> "Timeline":
        """From the training texts' years."""
        sigma = spread(spans)
        edges = year_grid(spans, (_MARGIN + 6 / len(spans)) * sigma)
        shares = range_shares(spans, edges)
        some = shares[:: -(-len(shares) // 2000)]
        gains = {
            n: float(1 / (3 * (some @ bumps(edges, w * sigma)).std())) for n, w in WIDTHS.items()
        }
        return cls(edges, sigma, shares.mean(axis=0), gains)

    def cosines(self, kernel: str) -> Array:
        """The slowest ones over the cells, a row each. They are orthonormal."""
        return _cosines(_RANKS[kernel], len(self.usual))

    def predictors(
        self,
        curves: dict[str, Array],
        nearest: Nearest,
        known: tuple[Array, Array],
        lengths: Array,
        borrowed: Array,
        usual: Array,
        familiarity: Array,
    ) -> Predictors:
        """`known` has the spans and the sample weights of the known texts."""
        rows, shares = used_columns(nearest.votes(known[1]))
        votes = {"neighbours": shares @ range_shares(known[0][rows], self.edges)}
        for number, quantiles in enumerate(borrowed.swapaxes(0, 1), 1):
            below = [np.interp(self.edges, q, np.linspace(0, 1, len(q))) for q in quantiles]
            votes[f"collection {number}"] = np.nan_to_num(np.diff(below))
        closeness = np.log(nearest.similarity[:, 0].astype(np.float64) + 0.01)
        usual = np.broadcast_to(usual, (len(lengths), len(self.usual)))
        covariates = {"length": np.log(lengths), "closeness": closeness}
        return Predictors(curves, votes, usual, covariates, familiarity)

    def terms(self, predictors: Predictors) -> Terms:
        """Each is text × cell. The floors keep a year without texts or neighbours possible."""
        smooth, terms = self._smoothers, {}
        for width in ("medium", "wide"):
            usual = predictors.usual @ smooth[width]
            terms[f"usual, {width}"] = np.log(_single(usual / usual.max(1, keepdims=True)) + 0.01)
        for name, votes in predictors.votes.items():
            terms |= {f"{name}, {w}": np.log(_single(votes @ smooth[w]) + 0.02) for w in WIDTHS}
        for name, curve in predictors.curves.items():
            terms |= {f"{name}, {w}": _single(curve @ self._waves[name, w]) for w in self.gains}
            terms[f"{name}, mean"] = -_distance(_single(self._offsets(name, curve)))
        return Terms(terms, predictors.covariates)

    def slope(self, kernel: str, curve: Array, weights: Weights, lever: Array) -> Array:
        """The gradient in a kernel's curve of Σ lever · weight · term."""
        smoother = sum(
            weights.terms[f"{kernel}, {width}"] * gain * self._smoothers[width]
            for width, gain in self.gains.items()
        )
        offsets = self._offsets(kernel, curve)
        along = (lever * offsets / _distance(offsets)).sum(axis=1, keepdims=True)
        by_cell = lever @ smoother + weights.terms[f"{kernel}, mean"] * along * self._years
        return np.asarray(by_cell @ self.cosines(kernel).T)

    @cached_property
    def _smoothers(self) -> dict[str, Array]:
        return {name: bumps(self.edges, width * self.spread) for name, width in WIDTHS.items()}

    @cached_property
    def _waves(self) -> dict[tuple[str, str], Array]:
        """Each kernel's cosines, smoothed at each width."""
        return {
            (kernel, width): self.cosines(kernel) @ self._smoothers[width] * gain
            for kernel in _RANKS
            for width, gain in self.gains.items()
        }

    @cached_property
    def _years(self) -> Array:
        years = centres(self.edges)
        return np.asarray((years - self.usual @ years) / self.spread)

    def _offsets(self, kernel: str, curve: Array) -> Array:
        """Each cell's distance from the curve's mean year, in spreads."""
        return np.asarray(self._years - (curve @ (self.cosines(kernel) @ self._years))[:, None])


class DensityModel(Stored, frozen=True):
    """One view's weights, and the mean and deviation of each covariate."""

    weights: Weights = field(name="log-linear weights")
    standards: dict[str, tuple[float, float]] = field(name="covariate standards")

    @classmethod
    def fit(cls, held_out: Terms, shares: Array, sample_weight: Array) -> "DensityModel":
        """`shares` is the part of each held-out text's range that lies in each cell."""
        standards = {
            name: (float(values.mean()), max(float(values.std()), _LEAST_DEVIATION[name]))
            for name, values in held_out.covariates.items()
        }
        priors = {n: _PRIORS.get(n.split()[0].strip(","), _PRIOR) for n in held_out.terms}
        terms = _standardised(held_out, standards)
        return cls(fit_weights(terms, shares, sample_weight, priors, _SHARPNESS), standards)

    def standardised(self, terms: Terms) -> Terms:
        """As the weights take them."""
        return _standardised(terms, self.standards)

    def mass(self, terms: Terms) -> Array:
        """Each text's probability of each cell."""
        return self.weights.mass(self.standardised(terms))


def _standardised(terms: Terms, standards: Mapping[str, Sequence[float]]) -> Terms:
    """Past the training texts' range, confidence may fall further but hardly rise."""
    covariates = {
        name: ((terms.covariates[name] - mean) / deviation).clip(-6, 2)
        for name, (mean, deviation) in standards.items()
    }
    return Terms(terms.terms, covariates)


@cache
def _cosines(rank: int, cells: int) -> Array:
    waves = np.arange(min(rank, cells))[:, None]
    cosines = np.cos(np.pi * waves * (np.arange(cells) + 0.5) / cells)
    return np.asarray(cosines / np.linalg.norm(cosines, axis=1, keepdims=True))


def _single(values: Array) -> Array:
    """Only after a product of matrices, whose last bits follow the batch."""
    return values.astype(np.float32)


def _distance(offset: Array) -> Array:
    return np.asarray(np.sqrt(0.04 + offset**2))  # |offset| with its corner rounded
