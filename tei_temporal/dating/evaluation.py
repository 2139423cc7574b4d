"""Cross-validation: held-out predictions, and their scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from tei_temporal.dating.features import Features
from tei_temporal.dating.training import Grouping, Lesson, Teachers, assign_folds
from tei_temporal.numeric.arrays import Array, Mapper
from tei_temporal.numeric.years import LEVELS, Distributions, centres, covered
from tei_temporal.results import Scores

SPLITS: dict[str, tuple[Grouping, bool]] = {  # and whether the tested texts are cut
    "random": ("random", False),
    "by_year": ("by_year", False),
    "by_period": ("by_period", False),
    "by_year_cut": ("by_year", True),
}
CURVE = (10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99)  # the levels of the calibration plot

# Given a lesson, the tested probes' features and numbers, and whether they are cut.
Method = Callable[[Lesson, Features, Array, bool], Distributions | Array]


@dataclass(frozen=True)
class Predictions:
    """A row for each test of a probe. `bounds` is test × level of CURVE × (lower, upper)."""

    probe: Array
    repeat: Array
    year: Array
    crps: Array
    bounds: Array | None


def cross_validate(
    teachers: Teachers,
    methods: Mapping[str, Method],
    split: str,
    seeds: Sequence[int],
    mapper: Mapper = map,
) -> dict[str, Predictions]:
    """Each method's predictions. All tuning is inside a lesson, which lacks the tested fold."""
    grouping, cut = SPLITS[split]
    groups = teachers.groups(grouping)
    folds = [
        assign_folds(groups, grouping, seed)
        for seed in seeds[: 1 if grouping == "by_period" else None]
    ]

    def test(task: tuple[int, int]) -> dict[str, Predictions]:
        repeat, fold = task
        lesson = teachers.lesson(folds[repeat] != fold, groups, cut)
        if lesson is None:
            return {}
        tested = np.flatnonzero(folds[repeat][teachers.probed] == fold)
        features = (teachers.cut if cut else teachers.whole)[tested]
        spans = teachers.spans[teachers.probed[tested]]
        return {
            name: _predictions(method(lesson, features, tested, cut), spans, tested, repeat)
            for name, method in methods.items()
        }

    tasks = [
        (n, int(fold))
        for n, assigned in enumerate(folds)
        for fold in np.unique(assigned[teachers.probed])
    ]
    parts = [part for part in mapper(test, tasks) if part]
    return {name: _joined([part[name] for part in parts]) for name in methods if parts}


def scores(predictions: Predictions, spans: Array, languages: Array) -> Scores:
    """Overall and by language. `spans` and `languages` have a row for each probe."""
    spoken = languages[predictions.probe]
    by_language = {
        str(name): _scores(predictions, spans, spoken == name) for name in np.unique(spoken)
    }
    return replace(
        _scores(predictions, spans, np.ones(len(spoken), dtype=bool)), by_language=by_language
    )


def coverage_curve(predictions: Predictions, spans: Array) -> Array:
    """Test × level of CURVE: the share of the editor's range inside the interval."""
    assert predictions.bounds is not None
    return np.column_stack(
        [covered(spans[predictions.probe], *predictions.bounds[:, n].T) for n in range(len(CURVE))]
    )


def _predictions(
    predicted: Distributions | Array, spans: Array, tested: Array, repeat: int
) -> Predictions:
    middle, repeats = spans.mean(axis=1), np.full(len(tested), repeat)
    if not isinstance(predicted, Distributions):
        return Predictions(tested, repeats, predicted, np.abs(predicted - middle), None)
    # CRPS = E|X − y| − E|X − X′| / 2
    years = centres(predicted.edges)
    mass = np.diff(predicted.cumulative, axis=1)
    crps = (
        mass * (np.abs(years - middle[:, None]) - mass @ np.abs(years - years[:, None]) / 2)
    ).sum(axis=1)
    bounds = np.array([predicted.interval(level / 100) for level in CURVE]).transpose(2, 0, 1)
    return Predictions(tested, repeats, predicted.year(), crps, bounds)


def _joined(parts: Sequence[Predictions]) -> Predictions:
    bounds = [part.bounds for part in parts if part.bounds is not None]
    probe, repeat, year, crps = (
        np.concatenate([getattr(part, name) for part in parts])
        for name in ("probe", "repeat", "year", "crps")
    )
    return Predictions(probe, repeat, year, crps, np.concatenate(bounds) if bounds else None)


def _scores(predictions: Predictions, spans: Array, rows: Array) -> Scores:
    year = predictions.year[rows]
    middle = spans[predictions.probe[rows]].mean(axis=1)
    error, repeat = np.abs(year - middle), predictions.repeat[rows]
    means = [error[repeat == n].mean() for n in np.unique(repeat)]
    coverage = width = None
    if predictions.bounds is not None:
        shares = coverage_curve(predictions, spans)[rows]
        bounds = predictions.bounds[rows]
        at = {str(level): CURVE.index(level) for level in LEVELS}
        coverage = {level: _rounded(shares[:, n].mean()) for level, n in at.items()}
        width = {
            level: _rounded(np.median(bounds[:, n, 1] - bounds[:, n, 0] + 1))
            for level, n in at.items()
        }
    return Scores(
        documents=len(np.unique(predictions.probe[rows])),
        mae=_rounded(np.mean(means)),
        mae_se=_rounded(np.std(means, ddof=1) / np.sqrt(len(means))) if len(means) > 1 else None,
        median=_rounded(np.median(error)),
        within={str(years): _rounded((error <= years).mean()) for years in (10, 25)},
        bin_accuracy={
            str(size): _rounded((year // size == middle // size).mean()) for size in (25, 50)
        },
        crps=_rounded(predictions.crps[rows].mean()),
        coverage=coverage,
        width=width,
    )


def _rounded(value: np.floating | float) -> float:
    return round(float(value), 3)
