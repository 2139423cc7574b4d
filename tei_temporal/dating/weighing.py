"""From what two views see of a text to one calibrated distribution over the years."""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import field
from scipy.special import expit

from tei_temporal.dating.beyond import Appearance
from tei_temporal.dating.calibration import Calibration, Standard
from tei_temporal.dating.density import Density, Predictors, Timeline
from tei_temporal.dating.features import PLAIN, WRITTEN
from tei_temporal.numeric.arrays import Array, Mapper, Stored
from tei_temporal.numeric.years import Distributions, range_shares
from tei_temporal.results.doubts import SLIPS

VIEWS = {WRITTEN: 0.75, PLAIN: 0.25}
WAYS = {"alone": 0.35, "year": 0.3, "period": 0.1, "kind": 0.25}
_STRANGE = 5.0  # deviations of familiarity at which a view is as likely not to suit a text
_LEAST_DEVIATION = 0.12  # of log familiarity; so a few misread letters make no stranger
_UNKNOWN = 0.5  # of a stranger's probability is spread evenly over the years

Seen = Mapping[str, Predictors]  # by view


class Weighing(Stored, frozen=True):
    """From what the views see of a text to its calibrated distribution."""

    timeline: Timeline = field(name="timeline")
    densities: dict[str, Density] = field(name="view densities")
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

        def density(view: str) -> tuple[Density, Array]:
            terms = timeline.terms(seen[view])
            fitted = Density.fit(terms, shares, np.outer([*WAYS.values()], weight).ravel())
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
