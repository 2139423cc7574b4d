"""The default estimator. docs/method.md has its formula and the reason for each constant.

1. For each measure of similarity, ridge regression turns a text into a rough curve over the years.
2. A log-linear model weighs those curves, smoothed to several widths, into a density.
3. Conformal calibration stretches the density until its intervals hold.

Steps 2 and 3 learn from held-out curves only, so they choose the edition's own mix of measures,
widths and confidence.
"""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from tei_temporal.dating.calibration import calibrated, fit_calibration
from tei_temporal.dating.features import Features
from tei_temporal.dating.log_linear import Terms, Weights, fit_weights
from tei_temporal.dating.neighbours import Neighbours
from tei_temporal.dating.ridge import ridge
from tei_temporal.dating.splits import Split
from tei_temporal.dating.training import TrainingSet
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import (
    Distributions,
    bumps,
    centres,
    range_shares,
    spread,
    year_grid,
)

PENALTIES = {"perplexity": 0.5, "short n-grams": 0.1, "long n-grams": 0.2}
# These three are shares of the spread of the years.
WIDTHS = {"narrow": 0.04, "medium": 0.14, "wide": 0.5}
_MARGIN = 0.3
_WIDE_RANGE = 0.87  # a range this wide counts half
_LEAST_DEVIATION = {"length": 0.3, "familiarity": 0.05}


class DateRegression(Struct, frozen=True, tag=True):
    """From a text's features to a calibrated distribution over the years."""

    edges: Array  # of the cells of years
    spread: float
    mean_curve: Array
    coefficients: dict[str, Array]  # by measure: from similarities to a curve
    neighbours: Neighbours
    gains: dict[str, float]  # by width: brings the smoothed curves to one scale
    standards: dict[str, tuple[float, float]]  # by covariate: its mean and deviation
    weights: Weights
    calibration: Array

    def __call__(self, features: Features, novelty: Array) -> Distributions:
        mass = self._mass(self._curves(features), features, novelty)
        return calibrated(Distributions.of(self.edges, mass), self.calibration)

    def ngram_gradients(self, features: Features, novelty: Array) -> list[Array]:
        """How the mean year moves with each similarity, by short n-grams and by long ones."""
        curves, years = self._curves(features), centres(self.edges)
        mass = self._mass(curves, features, novelty)
        sharpness = self.weights.sharpness_of(self._covariates(features, novelty))
        lever = mass * (years - (mass @ years)[:, None]) * sharpness
        gradients = []
        for measure in ("short n-grams", "long n-grams"):
            weight = self.weights.terms
            smoothing = sum(weight[f"{measure}, {w}"] * s for w, s in self._smoothers().items())
            offset = self._offsets(curves[measure])
            slope = (lever * offset / _distance(offset)).sum(axis=1, keepdims=True)
            by_cell = lever @ smoothing + weight[f"{measure}, mean"] * slope * self._scaled_years()
            gradients.append(by_cell @ self.coefficients[measure].T)
        return gradients

    def _curves(self, features: Features) -> dict[str, Array]:
        return {
            measure: similarity.astype(np.float64) @ self.coefficients[measure] + self.mean_curve
            for measure, similarity in zip(PENALTIES, features.similarities, strict=True)
        }

    def _mass(self, curves: dict[str, Array], features: Features, novelty: Array) -> Array:
        near = self.neighbours.years(features, self.edges)
        terms = self._terms(curves, self.mean_curve, near)
        return self.weights.mass(terms, self._covariates(features, novelty))

    def _terms(self, curves: dict[str, Array], mean_curve: Array, near: Array) -> Terms:
        smoothers = self._smoothers()
        common = mean_curve @ smoothers["wide"]
        prior = np.log(common / common.max(axis=-1, keepdims=True) + 0.01)
        terms = {"prior": np.broadcast_to(prior, near.shape)}
        for width in ("medium", "wide"):
            smoothed = near @ bumps(self.edges, WIDTHS[width] * self.spread)
            terms[f"neighbours, {width}"] = np.log(smoothed + 0.02)
        for measure, curve in curves.items():
            terms |= {f"{measure}, {width}": curve @ s for width, s in smoothers.items()}
            terms[f"{measure}, mean"] = -_distance(self._offsets(curve))
        return terms

    def _smoothers(self) -> dict[str, Array]:
        return {
            w: gain * bumps(self.edges, WIDTHS[w] * self.spread) for w, gain in self.gains.items()
        }

    def _scaled_years(self) -> Array:
        years = centres(self.edges)
        return np.asarray((years - self.mean_curve @ years) / self.spread)

    def _offsets(self, curve: Array) -> Array:
        """Each cell's distance from the curve's mean year, in spreads."""
        return np.asarray(self._scaled_years() - (curve @ self._scaled_years())[:, None])

    def _covariates(self, features: Features, novelty: Array) -> dict[str, Array]:
        raw = _raw_covariates(features, novelty)
        # Past the training texts' range, confidence may fall further but not rise.
        return {n: ((raw[n] - mean) / sd).clip(-6, 2) for n, (mean, sd) in self.standards.items()}


def fit_regression(training: TrainingSet, split: Split, novelty: Array) -> DateRegression:
    """`split` says how validation texts are held out, and `novelty` is theirs."""
    spans, scale = training.spans, spread(training.spans)
    edges = year_grid(spans, _MARGIN * scale)
    shares = range_shares(spans, edges)
    mean_curve = shares.mean(axis=0)
    sample_weight = 1 / (1 + ((spans[:, 1] - spans[:, 0] + 1) / (_WIDE_RANGE * scale)) ** 2)
    groups, validation, held_out = (
        training.groups(split),
        training.validation,
        training.held_out(split),
    )

    # A held-out text must not learn of its own group through the mean curve either: in a gap
    # between dated years, a real text finds that curve empty. Regressing a constant too shows how
    # much of the mean curve is left in a prediction.
    held_out_means = _mean_without_group(shares, groups)[validation]
    targets = np.column_stack([shares - mean_curve, np.ones(len(shares))])
    coefficients, curves = {}, {}
    for (measure, penalty), points, projection, queries in zip(
        PENALTIES.items(),
        training.coordinates,
        training.projections,
        training.held_out_coordinates(split),
        strict=True,
    ):
        fit = ridge(points, targets, sample_weight, penalty, groups, validation, queries)
        coefficients[measure] = projection @ fit.coefficients[:, :-1]
        curve, constant = np.split(fit.held_out, [shares.shape[1]], axis=1)
        curves[measure] = curve + mean_curve + (1 - constant) * (held_out_means - mean_curve)

    model = DateRegression(
        edges=edges,
        spread=scale,
        mean_curve=mean_curve,
        coefficients=coefficients,
        neighbours=Neighbours.of(training),
        gains={
            name: float(1 / (3 * (shares @ bumps(edges, width * scale)).std()))
            for name, width in WIDTHS.items()
        },
        standards={
            name: (float(values.mean()), max(float(values.std()), _LEAST_DEVIATION[name]))
            for name, values in _raw_covariates(held_out, novelty).items()
        },
        weights=Weights({}, {}),
        calibration=np.zeros(0),
    )
    own_group = groups[validation, None] == groups[training.reference >= 0]
    terms = model._terms(curves, held_out_means, model.neighbours.years(held_out, edges, own_group))
    covariates = model._covariates(held_out, novelty)
    weights = fit_weights(terms, covariates, shares[validation], sample_weight[validation])
    raw = Distributions.of(edges, weights.mass(terms, covariates))
    return replace(model, weights=weights, calibration=fit_calibration(raw, spans[validation]))


def _mean_without_group(shares: Array, groups: Array) -> Array:
    sums = np.zeros((groups.max() + 1, shares.shape[1]))
    np.add.at(sums, groups, shares)
    others = len(groups) - np.bincount(groups)[groups]
    return np.asarray((sums.sum(axis=0) - sums[groups]).clip(0) / others[:, None])


def _raw_covariates(features: Features, novelty: Array) -> dict[str, Array]:
    return {"length": np.log([len(text) for text in features.texts]), "familiarity": -novelty}


def _distance(offset: Array) -> Array:
    return np.asarray(np.sqrt(0.04 + offset**2))  # |offset| with its corner rounded
