"""Two densities in one: for a text from among the dated ones, and for one from a gap in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from tei_temporal.dating.calibration import calibrated, fit_calibration
from tei_temporal.dating.curves import GAP
from tei_temporal.dating.log_linear import WRONG_DATES, Terms, Weights, fit_weights
from tei_temporal.dating.terms import COVARIATES, WIDTHS, priors
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import Distributions, range_shares

TUNE = {"gap": 0.25, "cal": 0.3, "cut": 0.5, "uy": {"years": (0,1,-9), "years, medium": (0,1,-9)}, "gy": {"years": (0,1,-9,0), "years, medium": (0,1,-9,0)}, "gw": ["medium", "wide"]}


@dataclass(frozen=True)
class Validation:
    """The validation texts, each held out in several ways."""

    terms: dict[str, Terms]  # by way of holding out
    spans: Array
    sample_weight: Array
    measures: Sequence[str]
    votes: Sequence[str]

    def __getitem__(self, rows: Array) -> "Validation":
        terms = {name: own[rows] for name, own in self.terms.items()}
        return replace(
            self, terms=terms, spans=self.spans[rows], sample_weight=self.sample_weight[rows]
        )


@dataclass(frozen=True)
class Mixture:
    """p = (1 − π) p_usual + π p_gap, where logit π is linear in the covariates."""

    usual: Weights
    gap: Weights
    odds: float  # logit π of an average text
    odds_by: dict[str, float]
    calibration: Array

    @classmethod
    def fit(cls, held_out: Validation, edges: Array) -> "Mixture":
        """The weights, then the share of each density, then the calibration."""
        shares, weight = range_shares(held_out.spans, edges), held_out.sample_weight
        ways = [terms for name, terms in held_out.terms.items() if name != GAP]
        usual, gap = Terms.joined(ways), held_out.terms[GAP]
        usual_shares, usual_weight = np.tile(shares, (len(ways), 1)), np.tile(weight, len(ways))
        usual_weight *= np.repeat([1 - TUNE["cut"], TUNE["cut"]], len(weight))
        names = held_out.measures, held_out.votes
        found = cls(
            fit_weights(usual, usual_shares, usual_weight, priors(*names, [*WIDTHS], TUNE["uy"]), COVARIATES),
            fit_weights(gap, shares, weight, priors(*names, TUNE["gw"], TUNE["gy"]), COVARIATES),
            0.0,
            {},
            np.zeros(0),
        )
        parts = [found.parts(terms) for terms in (usual, gap)]
        likelihoods = np.concatenate(
            [(np.array(p) * s).sum(axis=2) for p, s in zip(parts, (usual_shares, shares), strict=True)],
            axis=1,
        )
        odds, odds_by = _fit_odds(
            likelihoods + WRONG_DATES / shares.shape[1],
            {n: np.append(usual.covariates[n], gap.covariates[n]) for n in COVARIATES},
            np.append((1 - TUNE["gap"]) * usual_weight, TUNE["gap"] * weight),
        )
        found = replace(found, odds=odds, odds_by=odds_by)
        mass = [found._mixed(terms, *own) for terms, own in zip((usual, gap), parts, strict=True)]
        raw = Distributions.of(edges, np.concatenate(mass))
        spans = np.tile(held_out.spans, (len(ways) + 1, 1))
        weights = np.append((1 - TUNE["cal"]) * usual_weight, TUNE["cal"] * weight)
        return replace(found, calibration=fit_calibration(raw, spans, weights, weight.sum()))

    def __call__(self, terms: Terms, edges: Array) -> Distributions:
        mass = self._mixed(terms, *self.parts(terms))
        return calibrated(Distributions.of(edges, mass), self.calibration)

    def parts(self, terms: Terms) -> tuple[Array, Array]:
        """p_usual and p_gap."""
        return self.usual.mass(terms), self.gap.mass(terms)

    def gap_share(self, terms: Terms) -> Array:
        """π, as a column with a row for each text."""
        odds = self.odds + sum(w * terms.covariates[name] for name, w in self.odds_by.items())
        return np.asarray(expit(odds)[:, None])

    def _mixed(self, terms: Terms, usual: Array, gap: Array) -> Array:
        return np.asarray(usual + self.gap_share(terms) * (gap - usual))


def _fit_odds(
    likelihoods: Array, covariates: Mapping[str, Array], sample_weight: Array
) -> tuple[float, dict[str, float]]:
    """By maximum likelihood, with a standard normal prior on each number."""
    usual, gain = likelihoods[0], likelihoods[1] - likelihoods[0]
    design = np.column_stack([np.ones(len(usual)), *covariates.values()])

    def loss(vector: Array) -> tuple[float, Array]:
        share = expit(design @ vector)
        likelihood = usual + share * gain
        slope = sample_weight * gain * share * (1 - share) / likelihood
        return vector @ vector / 2 - sample_weight @ np.log(likelihood), vector - slope @ design

    odds, *by = minimize(loss, np.zeros(design.shape[1]), jac=True, method="L-BFGS-B").x.tolist()
    return odds, dict(zip(covariates, by, strict=True))
