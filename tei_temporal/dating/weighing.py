"""From what two views see of a text to one calibrated distribution over the years."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import scipy
from msgspec import field
from scipy.special import expit, ndtr, ndtri

from tei_temporal.dating.density import DensityModel, Predictors, Timeline
from tei_temporal.dating.features import PLAIN, WRITTEN
from tei_temporal.numeric.arrays import Array, Mapper, Stored
from tei_temporal.numeric.years import LEVELS, Distributions, range_shares, spread
from tei_temporal.results.flags import SLIPS

_CLAIMED = ndtri(0.5 + np.array(LEVELS) / 200)
_YEARS_OF_A_RANGE = 5
# The weights were fitted on the same rows, which flatters them the more the fewer these are.
_OPTIMISM = np.array([1, 2, 4])
_SLOPE = 0.1  # the deviation of a slope's prior

PRIOR = 1 / 30  # on each side
_CUTS = (0.2, 0.4)  # of the texts, at each end
_CLEAR = 0.25  # of the spread: a cut text that is nearer to the end than this is not told apart
_TEXTS, _PENALTY = 25, 3.0  # each cut counts as so many texts on either side of it
_LEAST = 3  # texts on either side of a cut

# Of some texts: their distributions, how far they are from the dated texts, and their log lengths.
Appearance = tuple[Distributions, Array, Array]

VIEWS = {WRITTEN: 0.75, PLAIN: 0.25}
WAYS = {"alone": 0.35, "year": 0.3, "period": 0.1, "kind": 0.25}
_STRANGE = 5.0  # deviations of familiarity at which a view is as likely not to suit a text
_LEAST_DEVIATION = 0.12  # of log familiarity; so a few misread letters make no stranger
_UNKNOWN = 0.5  # of a stranger's probability is spread evenly over the years

Seen = Mapping[str, Predictors]  # by view


# Conformal calibration: stretch distributions until held-out intervals cover what they claim.
#
# A text that is far from the dated ones is stretched more, by as much as held-out texts needed.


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


# The chance that a text is earlier or later than every dated one.
#
# It is learnt by cutting the ends off the training set, and seeing how the cut texts then look.


class EndsModel(Stored, frozen=True):
    """A logistic regression on the signs that a text lies past an end."""

    years: tuple[float, float] = field(name="usual years")
    standards: list[Standard] = field(name="usual signs")  # by side
    weights: Array = field(name="sign weights")  # the last is the intercept

    @classmethod
    def fit(
        cls, spans: Array, held_out: Appearance, without: Callable[[Array], Appearance | None]
    ) -> "EndsModel":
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


# The weighing.


class Weighing(Stored, frozen=True):
    """From what the views see of a text to its calibrated distribution."""

    timeline: Timeline = field(name="timeline")
    densities: dict[str, DensityModel] = field(name="view densities")
    familiarity: Standard = field(name="usual familiarity")
    distance: Standard = field(name="usual distance")
    calibration: Calibration | None = field(name="calibration", default=None)

    @classmethod
    def fit(
        cls,
        timeline: Timeline,
        held_out: Mapping[str, Seen],
        spans: Array,
        weight: Array,
        mapper: Mapper = map,
    ) -> "Weighing":
        """`held_out` has the same texts in each of the `WAYS`."""
        ways, by_year = [held_out[name] for name in WAYS], held_out["year"]
        spans = np.tile(spans, (len(WAYS), 1))
        seen = {view: Predictors.joined([way[view] for way in ways]) for view in VIEWS}
        shares = range_shares(spans, timeline.edges)

        def density(view: str) -> tuple[DensityModel, Array]:
            terms = timeline.terms(seen[view])
            fitted = DensityModel.fit(terms, shares, np.outer([*WAYS.values()], weight).ravel())
            return fitted, fitted.mass(terms)

        densities, masses = zip(*mapper(density, [*VIEWS]), strict=True)
        lengths = _lengths(by_year)
        raw = cls(
            timeline,
            dict(zip(VIEWS, densities, strict=True)),
            Standard.of(_familiarity(by_year), lengths, _LEAST_DEVIATION),
            Standard.of(_distances(by_year), lengths),
        )
        # A date counts as far as it is sound, or slips would widen the intervals and so hide.
        alone = (masses[0] * shares).sum(axis=1)[: len(weight)]
        sound = alone / (alone + SLIPS / shares.shape[1])
        # The ways count alike here, so that a gap in the years widens intervals and moves no year.
        alike = np.tile(weight * sound / len(WAYS), len(WAYS))
        calibration = Calibration.fit(raw.averaged(seen, masses), raw.distances(seen), spans, alike)
        return cls(timeline, raw.densities, raw.familiarity, raw.distance, calibration)

    def suitability(self, seen: Seen) -> Array:
        """Text × view. It falls where a text has far fewer familiar n-grams than is usual."""
        strangeness = -self.familiarity(_familiarity(seen), _lengths(seen))
        return np.asarray(expit(2 * (_STRANGE - strangeness)))

    def view_shares(self, seen: Seen) -> Array:
        """Text × view. A view in which the text is stranger than in the other counts less."""
        shares = np.array([*VIEWS.values()]) * (self.suitability(seen) + 1e-12)
        return np.asarray(shares / shares.sum(axis=1, keepdims=True))

    def averaged(self, seen: Seen, masses: Sequence[Array] = ()) -> Distributions:
        """The mean of the views' densities, whose `masses` may be at hand."""
        masses = masses or [self.densities[v].mass(self.timeline.terms(seen[v])) for v in VIEWS]
        mass = (self.view_shares(seen).T[:, :, None] * masses).sum(axis=0)
        return Distributions.of(self.timeline.edges, mass)

    def distances(self, seen: Seen) -> Array:
        """From the dated texts, in deviations. They are trusted as far as held-out ones reach."""
        return self.distance(_distances(seen), _lengths(seen)).clip(-2, 2)

    def appearance(self, seen: Seen) -> Appearance:
        """What tells a text from beyond the dated years."""
        return self.averaged(seen), _distances(seen), _lengths(seen)

    def years(self, seen: Seen, raw: Distributions | None = None) -> Distributions:
        """Calibrated, and spread out for a text that no view suits."""
        assert self.calibration
        known = self.calibration(raw or self.averaged(seen), self.distances(seen))
        unknown = _UNKNOWN * (1 - self.suitability(seen).max(axis=1, keepdims=True))
        even = np.linspace(0, 1, len(known.edges))
        return Distributions(known.edges, (1 - unknown) * known.cumulative + unknown * even)


def rows_of(seen: Seen, rows: Array) -> Seen:
    """What is seen of some of the texts."""
    return {view: predictors[rows] for view, predictors in seen.items()}


def _lengths(seen: Seen) -> Array:
    return seen[WRITTEN].covariates["length"]


def _familiarity(seen: Seen) -> Array:
    return np.asarray(np.log(np.column_stack([seen[view].familiarity for view in VIEWS]) + 0.02))


def _distances(seen: Seen) -> Array:
    """The log odds that an n-gram is new, and how far the nearest dated text is."""
    known = seen[WRITTEN].familiarity
    novelty = np.log((1.01 - known) / (known + 0.01))
    return np.column_stack([novelty, -seen[WRITTEN].covariates["closeness"]])
