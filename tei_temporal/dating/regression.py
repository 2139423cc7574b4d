"""The default estimator. docs/dating.md explains it and gives its errors.

1. In each view, ridge regression turns a text into a rough curve over the years.
2. A log-linear model weighs those curves, smoothed to several widths, into a density.
3. Conformal calibration stretches the density until its intervals hold.

Steps 2 and 3 learn from held-out curves only, so they choose the edition's own mix of views,
widths and confidence.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize

from tei_temporal.dating.calibration import calibrated, fit_calibration
from tei_temporal.dating.features import Features
from tei_temporal.dating.ridge import ridge
from tei_temporal.dating.training import Lesson
from tei_temporal.numeric.arrays import Array, highest
from tei_temporal.numeric.years import (
    Distributions,
    bumps,
    centres,
    range_shares,
    spread,
    year_grid,
)

_PENALTIES = (0.5, 0.1, 0.2)  # by view; each view has variance 1
_WIDTHS = (0.04, 0.14, 0.5)  # this and the next two are shares of the spread of the years
_MARGIN = 0.3
_WIDE_RANGE = 0.87  # a range this wide counts half
_NEAREST = 8
_SHRINKAGE = 0.1
_WRONG_DATES = 0.01  # the share of editorial dates that the weighing may ignore
_DOUBT = 0.3  # of an unfamiliar text's probability is spread over all years


@dataclass(frozen=True)
class Dater:
    """Plain arrays only, so that it can be stored without pickling."""

    edges: Array
    spread: Array
    usual: Array  # the mean curve
    coefficients: Array  # the views' side by side: from likeness to curve
    anchors: Array  # for each teacher among the references: column, norm, first and last year
    gains: Array  # by width: brings the smoothed curves to one scale
    traits: Array  # mean and deviation of log length and of familiarity
    weights: Array
    stretch: Array

    def __call__(self, features: Features) -> Distributions:
        return _doubted(
            calibrated(self._raw(self._curves(features), features), self.stretch), features
        )

    def gradients(self, features: Features) -> list[Array]:
        """How the mean year moves with each value of each view."""
        curves, years = self._curves(features), centres(self.edges)
        mass = np.diff(self._raw(curves, features).cumulative, axis=1)
        lever = (
            mass
            * (years - (mass @ years)[:, None])
            * self._sharpness(self._traits(features), self.weights)
        )
        by_view = self.weights[3:-2].reshape(len(curves), -1)
        gradients = []
        for curve, weights, coefficients in zip(
            curves, by_view, self._by_view(features), strict=True
        ):
            smoothing = sum(w * s for w, s in zip(weights, self._smoothers(), strict=False))
            offset = self._offsets(curve)
            centre = weights[-1] * (lever * offset / _distance(offset)).sum(axis=1, keepdims=True)
            gradients.append((lever @ smoothing + centre * self._scaled_years()) @ coefficients.T)
        return gradients

    def _by_view(self, features: Features) -> list[Array]:
        return np.split(
            self.coefficients, np.cumsum([view.shape[1] for view in features.views[:-1]])
        )

    def _curves(self, features: Features) -> list[Array]:
        return [
            view @ c + self.usual
            for view, c in zip(features.views, self._by_view(features), strict=True)
        ]

    def _smoothers(self) -> list[Array]:
        return [
            gain * bumps(self.edges, width * float(self.spread))
            for width, gain in zip(_WIDTHS, self.gains, strict=True)
        ]

    def _scaled_years(self) -> Array:
        years = centres(self.edges)
        return np.asarray((years - self.usual @ years) / self.spread)

    def _offsets(self, curve: Array) -> Array:
        return np.asarray(self._scaled_years() - (curve @ self._scaled_years())[:, None])

    def _near(self, features: Features, barred: Array | bool = False) -> Array:
        """The years of the nearest teachers by perplexity, weighted by rank."""
        likeness = features.views[0][:, self.anchors[:, 0].astype(int)] / self.anchors[:, 1]
        nearest = highest(np.where(barred, -np.inf, likeness), _NEAREST)
        allowed = ~np.take_along_axis(np.broadcast_to(barred, likeness.shape), nearest, 1)
        weights = allowed * (1 / (2 + np.arange(nearest.shape[1])))
        shares = range_shares(self.anchors[:, 2:], self.edges)[nearest]
        return np.asarray(
            np.einsum("tn,tnc->tc", weights, shares) / (weights.sum(axis=1, keepdims=True) + 1e-9)
        )

    def _terms(self, curves: Sequence[Array], usual: Array, near: Array) -> Array:
        """Term × text × cell: how common the year is, neighbours' years, and each view's curves."""
        smoothers = self._smoothers()
        common = usual @ smoothers[-1]
        terms = [
            np.broadcast_to(
                np.log(common / common.max(axis=-1, keepdims=True) + 0.01), curves[0].shape
            )
        ]
        terms += [
            np.log(near @ bumps(self.edges, width * float(self.spread)) + 0.02)
            for width in _WIDTHS[1:]
        ]
        for curve in curves:
            terms += [
                *(curve @ smoother for smoother in smoothers),
                -_distance(self._offsets(curve)),
            ]
        stacked = np.array(terms, dtype=np.float32)
        return np.asarray(stacked - stacked.mean(axis=2, keepdims=True))

    def _traits(self, features: Features) -> Array:
        # Past the training texts' range, confidence may fall further but not rise.
        return np.asarray(((_raw_traits(features) - self.traits[0]) / self.traits[1]).clip(-6, 2))

    @staticmethod
    def _sharpness(traits: Array, weights: Array) -> Array:
        return np.asarray(np.exp(traits @ weights[-2:])[:, None])

    def _combined(self, terms: Array, traits: Array) -> Distributions:
        scores = np.tensordot(self.weights[:-2], terms, 1) * self._sharpness(traits, self.weights)
        return Distributions.of(self.edges, _softmax(scores))

    def _raw(self, curves: Sequence[Array], features: Features) -> Distributions:
        return self._combined(
            self._terms(curves, self.usual, self._near(features)), self._traits(features)
        )


def fit_dater(lesson: Lesson) -> Dater:
    spans, scale = lesson.spans, spread(lesson.spans)
    edges = year_grid(spans, _MARGIN * scale)
    shares = range_shares(spans, edges)
    usual = shares.mean(axis=0)
    trust = 1 / (1 + ((spans[:, 1] - spans[:, 0] + 1) / (_WIDE_RANGE * scale)) ** 2)
    targets = np.column_stack([shares - usual, np.ones(len(shares))])
    fits = [
        ridge(points, targets, trust, penalty, lesson.groups, lesson.probed, probes)
        for points, probes, penalty in zip(
            lesson.points, lesson.probe_points, _PENALTIES, strict=True
        )
    ]
    traits = _raw_traits(lesson.probes)
    anchored = lesson.columns >= 0
    norms = np.linalg.norm(lesson.points[0], axis=1) + 1e-9
    dater = Dater(
        anchors=np.column_stack([lesson.columns, norms, spans])[anchored],
        edges=edges,
        spread=np.array(scale),
        usual=usual,
        coefficients=np.vstack(
            [p @ fit.weights[:, :-1] for p, fit in zip(lesson.projections, fits, strict=True)]
        ),
        gains=np.array(
            [1 / (3 * (shares @ bumps(edges, width * scale)).std()) for width in _WIDTHS]
        ),
        traits=np.array([traits.mean(axis=0), np.maximum(traits.std(axis=0), [0.3, 0.05])]),
        weights=np.zeros(0),
        stretch=np.zeros(0),
    )
    # A probe must not learn of its own group through the mean curve either: in a gap between
    # dated years, a real text finds that curve empty.
    usuals = _mean_without_group(shares, lesson.groups)[lesson.probed]
    curves = [
        fit.held_out[:, :-1] + usual + (1 - fit.held_out[:, -1:]) * (usuals - usual) for fit in fits
    ]
    near = dater._near(lesson.probes, lesson.groups[lesson.probed, None] == lesson.groups[anchored])
    terms = dater._terms(curves, usuals, near)
    standard = dater._traits(lesson.probes)
    weights = _weigh(terms, standard, shares[lesson.probed], trust[lesson.probed])
    dater = replace(dater, weights=weights)
    held_out = dater._combined(terms, standard)
    return replace(dater, stretch=fit_calibration(held_out, spans[lesson.probed]))


def _mean_without_group(shares: Array, groups: Array) -> Array:
    sums = np.zeros((groups.max() + 1, shares.shape[1]))
    np.add.at(sums, groups, shares)
    others = len(groups) - np.bincount(groups)[groups]
    return np.asarray((sums.sum(axis=0) - sums[groups]).clip(0) / others[:, None])


def _weigh(terms: Array, traits: Array, shares: Array, trust: Array) -> Array:
    """The weights that give the editors' ranges the most probability."""
    flat = terms.reshape(len(terms), -1)
    shares, floor = shares.astype(np.float32), _WRONG_DATES / shares.shape[1]

    def loss(weights: Array) -> tuple[float, Array]:
        sharpness = Dater._sharpness(traits, weights).astype(np.float32)
        scores = (weights[:-2].astype(np.float32) @ flat).reshape(shares.shape) * sharpness
        mass = _softmax(scores)
        inside = mass * shares
        likelihood = inside.sum(axis=1, dtype=np.float64)
        pull = (trust / (likelihood + floor)).astype(np.float32)[:, None]
        slope = (mass * likelihood[:, None].astype(np.float32) - inside) * pull
        gradient = np.concatenate(
            [flat @ (slope * sharpness).ravel(), (slope * scores).sum(axis=1) @ traits]
        )
        value = -trust @ np.log(likelihood + floor) + _SHRINKAGE / 2 * weights @ weights
        return float(value), gradient + _SHRINKAGE * weights

    # Likeness can only speak for a year, and a short or strange text is never the surer one.
    bounds = [(None, None), *[(0.0, None)] * (len(terms) - 1), (0.05, 1.0), (0.02, 1.0)]
    start = np.array([0.3] * len(terms) + [0.1, 0.1])
    options = {"maxiter": 150, "maxcor": 20, "ftol": 1e-6}
    found = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    return np.asarray(found.x)


def _raw_traits(features: Features) -> Array:
    return np.column_stack([np.log(features.length), -features.strangeness])


def _distance(offset: Array) -> Array:
    return np.asarray(np.sqrt(0.04 + offset**2))  # |offset| with its corner rounded


def _softmax(scores: Array) -> Array:
    mass = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-40))
    return np.asarray(mass / mass.sum(axis=1, keepdims=True))


def _doubted(distributions: Distributions, features: Features) -> Distributions:
    """Wider for an unfamiliar text, by as much before its median as after."""
    edges = distributions.edges
    cumulative = distributions.cumulative.copy()
    medians = distributions.quantile(0.5)
    for row in np.flatnonzero(features.unfamiliar):
        anywhere = np.interp(edges, [edges[0], medians[row], edges[-1]], [0, 0.5, 1])
        cumulative[row] += _DOUBT * (anywhere - cumulative[row])
    return Distributions(edges, cumulative)
