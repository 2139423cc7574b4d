"""Weighing several kinds of evidence into one density over the years.

p(year | text) ∝ exp(sharpness(text) · Σ weight_k · term_k(year, text))
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import scipy  # its parts load on first use, and dating a text needs none of these
from msgspec import Struct, field

from tei_temporal.numeric.arrays import Array

_WRONG_DATES = 0.01  # the share of editorial dates that the fit may ignore
_MOST_STEPS = 25
_CURVATURE_ROWS = 200  # a sample shows the curvature well enough to choose a step
_SETTLED = 2e-4  # a step that gains less log likelihood for each text is the last


@dataclass(frozen=True)
class Terms:
    """By name, with a row for each text. A term has a column for each cell of years."""

    terms: dict[str, Array]
    covariates: dict[str, Array]

    def __getitem__(self, rows: Array) -> "Terms":
        return Terms(
            {name: term[rows] for name, term in self.terms.items()},
            {name: values[rows] for name, values in self.covariates.items()},
        )


@dataclass(frozen=True)
class Prior:
    """What is believed of a weight before any text is seen: a normal density, within bounds."""

    mean: float
    deviation: float
    least: float = 0.0
    most: float = np.inf


class Weights(Struct, frozen=True):
    """A weight for each term, and one for each covariate of the sharpness."""

    terms: dict[str, float] = field(name="term weights")
    sharpness: dict[str, float] = field(name="sharpness weights")

    def sharpness_of(self, terms: Terms) -> Array:
        """exp(Σ weight · covariate), as a column with a row for each text."""
        exponent = np.sum([w * terms.covariates[n] for n, w in self.sharpness.items()], axis=0)
        return np.asarray(np.exp(exponent)[:, None])

    def mass(self, terms: Terms) -> Array:
        """Each text's probability of each cell. A term that they lack counts for nothing."""
        scores = np.zeros_like(next(iter(terms.terms.values())), order="C")
        for name, weight in self.terms.items():
            if weight and name in terms.terms:
                scores += weight * terms.terms[name]
        return _softmax(scores * self.sharpness_of(terms))


def fit_weights(
    terms: Terms,
    shares: Array,
    sample_weight: Array,
    of_terms: Mapping[str, Prior],
    of_sharpness: Mapping[str, Prior],
) -> Weights:
    """The weights that give the editors' ranges the most probability, by Fisher scoring.

    `shares` is the part of each text's range that lies in each cell.
    """
    stacked = np.array([terms.terms[name] for name in of_terms], np.float32)
    flat, count = stacked.reshape(len(stacked), -1), len(stacked)
    traits = np.column_stack([terms.covariates[name] for name in of_sharpness]).astype(np.float32)
    shares, floor = shares.astype(np.float32), _WRONG_DATES / shares.shape[1]
    mean, deviation, least, most = np.array(
        [
            (p.mean, p.deviation, p.least, p.most)
            for p in (*of_terms.values(), *of_sharpness.values())
        ]
    ).T
    some = slice(None, None, -(-len(shares) // _CURVATURE_ROWS))

    def loss(vector: Array) -> tuple[float, Array, Array, Array]:
        single = vector.astype(np.float32)
        sharpness = np.exp(traits @ single[count:])[:, None]
        scores = (single[:count] @ flat).reshape(shares.shape) * sharpness
        mass = _softmax(scores)
        likelihood = (mass * shares).sum(axis=1, dtype=np.float64)
        value = (((vector - mean) / deviation) ** 2).sum() / 2
        return float(value - sample_weight @ np.log(likelihood + floor)), sharpness, scores, mass

    def step(vector: Array, sharpness: Array, scores: Array, mass: Array) -> Array:
        inside = mass * shares
        likelihood = inside.sum(axis=1, keepdims=True)
        slope = (mass * likelihood - inside) * (
            sample_weight[:, None] / (likelihood + floor)
        ).astype(np.float32)
        gradient = (vector - mean) / deviation**2 + np.concatenate(
            [flat @ (slope * sharpness).ravel(), (slope * scores).sum(axis=1) @ traits]
        )
        jacobian = np.concatenate(
            [stacked[:, some] * sharpness[some], scores[some] * traits[some].T[:, :, None]]
        )
        jacobian -= np.einsum("ktc,tc->kt", jacobian, mass[some])[:, :, None]
        weight = sample_weight[some] * (sample_weight.sum() / sample_weight[some].sum())
        jacobian *= np.sqrt(mass[some] * weight[:, None].astype(np.float32))
        rows = jacobian.reshape(len(vector), -1)
        curvature = (rows @ rows.T).astype(np.float64)
        root = scipy.linalg.cholesky(curvature + np.diag(1e-5 * np.diag(curvature) + deviation**-2))
        aim = -scipy.linalg.solve_triangular(root, gradient, trans="T")
        return np.asarray(
            scipy.optimize.lsq_linear(root, aim, (least - vector, most - vector), "bvls").x
        )

    vector = mean
    value, *state = loss(vector)
    for _ in range(_MOST_STEPS):
        direction = step(vector, *state)
        for length in 0.5 ** np.arange(8):
            tried = (vector + length * direction).clip(least, most)
            new_value, *new_state = loss(tried)
            if new_value < value:
                break
        else:
            break
        gain, vector, value, state = value - new_value, tried, new_value, new_state
        if gain < _SETTLED * sample_weight.sum():
            break
    values = iter(vector.tolist())
    return Weights({n: next(values) for n in of_terms}, {n: next(values) for n in of_sharpness})


def _softmax(scores: Array) -> Array:
    mass = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-30))
    return np.asarray(mass / mass.sum(axis=1, keepdims=True))
