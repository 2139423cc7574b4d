"""Weighing several kinds of evidence into one density over the years.

p(year | text) ∝ exp(sharpness(text) · Σ weight_k · term_k(year, text))
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from tei_temporal.numeric.arrays import Array

_SHRINKAGE = 0.1
_WRONG_DATES = 0.01  # the share of editorial dates that the fit may ignore
_START = 0.3
# A short or novel text is never the surer one.
_SHARPNESS_BOUNDS = {"length": (0.05, 1.0), "familiarity": (0.02, 1.0)}

Terms = dict[str, Array]  # by name: a row for each text, a column for each cell of years


@dataclass(frozen=True)
class Weights:
    """A weight for each term, and one for each covariate of the sharpness."""

    terms: dict[str, float]
    sharpness: dict[str, float]

    def sharpness_of(self, covariates: dict[str, Array]) -> Array:
        """exp(Σ weight · covariate), as a column with a row for each text."""
        exponent = np.sum([w * covariates[name] for name, w in self.sharpness.items()], axis=0)
        return np.asarray(np.exp(exponent)[:, None])

    def mass(self, terms: Terms, covariates: dict[str, Array]) -> Array:
        """Each text's probability of each cell."""
        scores = sum(weight * terms[name] for name, weight in self.terms.items())
        return _softmax(scores * self.sharpness_of(covariates))


def fit_weights(
    terms: Terms, covariates: dict[str, Array], shares: Array, sample_weight: Array
) -> Weights:
    """The weights that give the editors' ranges the most probability.

    `shares` is the part of each text's range that lies in each cell. The term `prior` may count
    either way; every other is a similarity, which can only speak for a year.
    """
    stacked = np.array([t - t.mean(axis=1, keepdims=True) for t in terms.values()], np.float32)
    flat = stacked.reshape(len(terms), -1)
    traits = np.column_stack([covariates[name] for name in _SHARPNESS_BOUNDS])
    shares, floor = shares.astype(np.float32), _WRONG_DATES / shares.shape[1]

    def loss(vector: Array) -> tuple[float, Array]:
        of_terms, of_sharpness = np.split(vector, [len(terms)])
        sharpness = np.exp(traits @ of_sharpness).astype(np.float32)[:, None]
        scores = (of_terms.astype(np.float32) @ flat).reshape(shares.shape) * sharpness
        mass = _softmax(scores)
        inside = mass * shares
        likelihood = inside.sum(axis=1, dtype=np.float64)
        pull = (sample_weight / (likelihood + floor)).astype(np.float32)[:, None]
        slope = (mass * likelihood[:, None].astype(np.float32) - inside) * pull
        gradient = np.concatenate(
            [flat @ (slope * sharpness).ravel(), (slope * scores).sum(axis=1) @ traits]
        )
        value = -sample_weight @ np.log(likelihood + floor) + _SHRINKAGE / 2 * vector @ vector
        return float(value), gradient + _SHRINKAGE * vector

    bounds = [(None if name == "prior" else 0.0, None) for name in terms]
    found = minimize(
        loss,
        np.array([_START] * len(terms) + [0.1] * len(_SHARPNESS_BOUNDS)),
        jac=True,
        method="L-BFGS-B",
        bounds=[*bounds, *_SHARPNESS_BOUNDS.values()],
        options={"maxiter": 150, "maxcor": 20, "ftol": 1e-6},
    )
    values = iter(found.x.tolist())
    return Weights({n: next(values) for n in terms}, {n: next(values) for n in _SHARPNESS_BOUNDS})


def _softmax(scores: Array) -> Array:
    mass = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-40))
    return np.asarray(mass / mass.sum(axis=1, keepdims=True))
