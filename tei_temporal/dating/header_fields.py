"""What the fields of a header, such as the writer or the material, add to a text's wording.

    p(t | x, fields) ∝ p(t | x)^β₀ · exp(Σ βₖ termₖ(t, fields))

The kernel counts the values that two texts share. It is taken for each field, for each two fields
together, and times the likeness of the wording.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from msgspec import field
from scipy import sparse

from tei_temporal.dating.density import WIDTHS, Timeline
from tei_temporal.dating.log_linear import Prior, Terms, Weights, fit_weights
from tei_temporal.dating.ngrams import Nearest
from tei_temporal.dating.weighing import Calibration
from tei_temporal.numeric.arrays import Array, Stored
from tei_temporal.numeric.years import Distributions, bumps, range_shares

Keys = dict[str, Array]  # by field, a number for each text's value; 0 where it has none

NEIGHBOURS = 96
_WIDTHS = ("medium", "wide")
_IMAGINED = 2.0  # texts of any value, beside those of one
_AGREEMENT = 8.0  # by which a neighbour counts more for each value that it shares
_PRIORS = {"wording": Prior(1, 0.3, 0.3, 1)}  # a field never makes the wording count more
_PRIOR = Prior(0, 0.3)
_LEAST_GAIN = 2.0  # in log likelihood, beyond 1 for each term that is used


@dataclass(frozen=True)
class DatedFields:
    """The known texts, as the fields see them."""

    timeline: Timeline
    keys: Keys
    spans: Array  # NaN for a text that does not train
    weight: Array

    @cached_property
    def _shares(self) -> Array:
        return np.asarray(np.nan_to_num(range_shares(self.spans, self.timeline.edges)))

    def known(self, keys: Keys) -> dict[str, Array]:
        """By field, whether each text has a value that a training text has too."""
        trains = ~np.isnan(self.spans[:, 0])
        return {f: np.isin(k, self.keys[f][trains]) & (k != 0) for f, k in keys.items()}

    def terms(
        self, years: Distributions, keys: Keys, nearest: Nearest, hidden: tuple[Array, Array] | None
    ) -> Terms:
        """`hidden` has the groups of the known texts, and of these. No text sees its own group."""
        edges, spread = self.timeline.edges, self.timeline.spread
        smoothers = {width: bumps(edges, WIDTHS[width] * spread) for width in WIDTHS}
        below = years.below(np.broadcast_to(edges, (len(nearest.rows), len(edges))))
        terms, shares = (
            {"wording": np.log(np.diff(below) + 1e-5)},
            self._shares * self.weight[:, None],
        )
        for name, known, wanted in _combined(self.keys, keys):
            votes = _sum_of_equal(known, wanted, shares)
            if hidden:
                votes -= _sum_of_equal(_pair(known, hidden[0]), _pair(wanted, hidden[1]), shares)
            votes = votes.clip(0) * (wanted != 0)[:, None]
            for width in _WIDTHS:
                usual = self.timeline.usual @ smoothers[width] + 0.01
                terms[f"{name}, {width}"] = np.log1p(votes @ smoothers[width] / usual / _IMAGINED)
        shared = np.sum(
            [(k == self.keys[f][nearest.rows].T) & (k != 0) for f, k in keys.items()], 0
        )
        agreeing = Nearest(nearest.rows, nearest.similarity * _AGREEMENT ** (shared.T / 4))
        with_fields, without = (
            near.votes(self.weight) @ self._shares for near in (agreeing, nearest)
        )
        for width, smoother in smoothers.items():
            ratio = (with_fields @ smoother + 0.01) / (without @ smoother + 0.01)
            terms[f"neighbours, {width}"] = np.log(ratio)
        single = {name: term.astype(np.float32) for name, term in terms.items()}
        return Terms(single, {"none": np.zeros(len(below))})


class FieldWeighing(Stored, frozen=True):
    """From those terms to a calibrated distribution."""

    weights: Weights = field(name="log-linear weights")
    calibration: Calibration = field(name="calibration")

    @classmethod
    def fit(
        cls, held_out: Sequence[Terms], edges: Array, spans: Array, weight: Array
    ) -> "FieldWeighing | None":
        """From the same texts, held out in several ways. None if the fields do not help."""
        ways, names = len(held_out), list(held_out[0].terms)
        spans, weight = np.tile(spans, (ways, 1)), np.tile(weight, ways) / ways
        joined = {name: np.concatenate([way.terms[name] for way in held_out]) for name in names}
        terms, shares = Terms(joined, {"none": np.zeros(len(spans))}), range_shares(spans, edges)
        priors = {name: _PRIORS.get(name, _PRIOR) for name in names}
        weights = fit_weights(terms, shares, weight, priors, {"none": Prior(0, 1, -1, 1)})
        mass = weights.mass(terms)
        after, before = ((each * shares).sum(axis=1) for each in (mass, np.exp(joined["wording"])))
        gain = weight @ np.log((after + 1e-4) / (before + 1e-4))
        if gain < _LEAST_GAIN + sum(value > 0.01 for value in weights.terms.values()):
            return None
        raw, distances = Distributions.of(edges, mass), np.zeros((len(spans), 1))
        return cls(weights, Calibration.fit(raw, distances, spans, weight))

    def years(self, terms: Terms, edges: Array) -> Distributions:
        """Of some texts."""
        raw = Distributions.of(edges, self.weights.mass(terms))
        return self.calibration(raw, np.zeros((len(raw.cumulative), 1)))


def _combined(known: Keys, wanted: Keys) -> Iterator[tuple[str, Array, Array]]:
    for name in known:
        yield f"field {name}", known[name], wanted[name]
    for one, other in combinations(known, 2):
        pairs = (_pair(k[one], k[other]) * (k[one] != 0) * (k[other] != 0) for k in (known, wanted))
        yield f"fields {one} and {other}", next(pairs), next(pairs)


def _pair(first: Array, second: Array) -> Array:
    return np.asarray(first * 1_000_003 + second)


def _sum_of_equal(known: Array, wanted: Array, shares: Array) -> Array:
    """For each wanted key, the sum of the shares of the known texts that have it."""
    values, place = np.unique(wanted, return_inverse=True)
    rows = np.flatnonzero(np.isin(known, values))
    ones = np.ones(len(rows)), (values.searchsorted(known[rows]), rows)
    return np.asarray((sparse.csr_array(ones, shape=(len(values), len(known))) @ shares)[place])
