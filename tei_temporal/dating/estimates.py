"""From a prediction to what the editor is told: open ends, the odds of a slip, and flags."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange
from tei_temporal.dating.estimator import Prediction
from tei_temporal.dating.weighing import chances
from tei_temporal.errors import SettingError
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import Distributions
from tei_temporal.phrases import years_label
from tei_temporal.results import Beyond, Estimate, OpenEnd, TextEstimate
from tei_temporal.results.flags import SLIPS, Flag

_MOST_ODDS = 1e6
_LEAST_BATCH = 10  # texts
_BATCH_MARGIN = 12  # over the number of dated texts, it is the mean log ratio that flags a batch


def estimates_of(
    prediction: Prediction,
    dated: Array,
    spread: float,
    dates: Sequence[DateRange | None],
    possible: tuple[int, int] | None,
) -> list[TextEstimate]:
    """Without reasons. `dated` has the training texts' years, and `dates` are the editor's."""
    ends, years = (int(dated.min()), int(dated.max())), prediction.years
    beyond = chances(prediction.log_ratios, ends, len(dated), possible)
    if possible:
        if possible[0] > ends[1] or possible[1] < ends[0]:
            raise SettingError(
                f"possible_years is {years_label(*possible)}, and the dated texts are of "
                f"{years_label(*ends)}. Correct it, or learn from texts of those years."
            )
        years = years.within(np.array([possible]))
    spans = np.array([_open_span(date) for date in dates])
    shares = _shares(years, beyond, ends, spread, spans)
    odds = _slip_odds(shares.sum(axis=1), spans, ends)
    estimates = []
    for n, (estimate, date) in enumerate(zip(years.estimates(), dates, strict=True)):
        estimate = _clipped(estimate, *possible) if possible else estimate
        open_end = _open_end(estimate, beyond[n], ends)
        raised: dict[Flag, bool] = {
            "improbable-date": bool(date and date.span and odds[n] > 1),
            "bound-conflict": bool(date and not date.span and odds[n] > 1),
            "unfamiliar-style": prediction.suitability[n] < 0.5,
            "beyond-dated-years": open_end is not None,
        }
        estimates.append(
            TextEstimate(
                estimate.year,
                estimate.intervals,
                estimate.density,
                _beyond(beyond[n]),
                flags=[flag for flag, up in raised.items() if up],
                parallels=[],
                evidence=[],
                open_end=open_end,
                slip_odds=odds[n] if date else None,
            )
        )
    return estimates


def looks_beyond(log_ratios: Array, beyond: Sequence[Beyond], dated: int) -> bool:
    """Whether these texts, as a group, are likelier from past one end than from within.

    The fewer the `dated` texts, the less is known of how a text from within looks.
    """
    allowed = np.any([(chance.earlier, chance.later) for chance in beyond], axis=0)
    likelier = log_ratios.mean(axis=0) > _BATCH_MARGIN / dated
    return len(log_ratios) >= _LEAST_BATCH and bool((allowed & likelier).any())


def _open_span(date: DateRange | None) -> tuple[float, float]:
    first, last = (date.not_before, date.not_after) if date else (None, None)
    return -np.inf if first is None else first, np.inf if last is None else last


def _shares(
    years: Distributions, beyond: Array, ends: tuple[int, int], spread: float, spans: Array
) -> Array:
    """Text × (earlier, within, later): the probability that it lies there, and in its span.

    Past an end, the probability fades over the `spread` of the dated years.
    """
    edges = spans + np.array([-0.5, 0.5])
    within = np.diff(years.below(edges.clip(*years.edges[[0, -1]])))
    earlier = np.diff(np.exp((edges - ends[0] + 0.5).clip(max=0) / spread))
    later = -np.diff(np.exp((ends[1] + 0.5 - edges).clip(max=0) / spread))
    inside = 1 - beyond.sum(axis=1, keepdims=True)
    return np.hstack([beyond[:, :1] * earlier, inside * within, beyond[:, 1:] * later])


def _slip_odds(probability: Array, spans: Array, ends: tuple[int, int]) -> list[float]:
    """A slip gives any of the dated years alike; a sound date follows the text."""
    by_chance = (np.diff(spans.clip(*ends))[:, 0] + 1) / (ends[1] - ends[0] + 1)
    odds = SLIPS / (1 - SLIPS) * by_chance / (probability + 1e-300)
    return [float(f"{value:.2g}") for value in odds.clip(max=_MOST_ODDS)]


def _beyond(chance: Array) -> Beyond:
    return Beyond(*(chance.round(4) + 0.0).tolist())


def _open_end(estimate: Estimate, beyond: Array, ends: tuple[int, int]) -> OpenEnd | None:
    """If the median itself lies past an end: as much as the 80 % interval can claim."""
    first, last = estimate.intervals["80"]
    if beyond[0] > 0.5:
        return OpenEnd(max(last, ends[0]), "earlier")
    return OpenEnd(min(first, ends[1]), "later") if beyond[1] > 0.5 else None


def _clipped(estimate: Estimate, first: int, last: int) -> Estimate:
    """A cell of several years may reach past a bound."""

    def inside(year: int) -> int:
        return min(max(year, first), last)

    intervals = {level: (inside(a), inside(b)) for level, (a, b) in estimate.intervals.items()}
    return replace(estimate, year=inside(estimate.year), intervals=intervals)
