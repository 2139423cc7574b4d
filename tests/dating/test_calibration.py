import numpy as np
import pytest

from tei_temporal.dating.weighing import Calibration
from tei_temporal.numeric.years import Distributions, centres, covered


def test_calibration_mends_overconfidence():
    edges = np.arange(-100, 102) - 0.5
    raw = Distributions.of(edges, np.tile(np.exp(-0.5 * (centres(edges) / 8) ** 2), (2000, 1)))
    known, fresh = (
        np.random.default_rng(n).normal(0, 16, (2000, 1)).round().repeat(2, axis=1) for n in (0, 1)
    )
    usual = np.zeros((2000, 1))
    mended = Calibration.fit(raw, usual, known, np.ones(2000))(raw, usual)
    assert covered(fresh, *raw.interval(0.8)).mean() < 0.55
    assert covered(fresh, *mended.interval(0.8)).mean() == pytest.approx(0.8, abs=0.04)


def test_distant_texts_are_stretched_as_much_as_they_need():
    edges, distances = np.arange(-300, 302) - 0.5, np.tile([[-1.0], [1.0]], (1000, 1))
    raw = Distributions.of(edges, np.tile(np.exp(-0.5 * (centres(edges) / 32) ** 2), (2000, 1)))
    known, fresh = (
        np.random.default_rng(n).normal(0, 36 + 12 * distances).round().repeat(2, axis=1)
        for n in (0, 1)
    )
    held = covered(
        fresh, *Calibration.fit(raw, distances, known, np.ones(2000))(raw, distances).interval(0.8)
    )
    assert [held[::2].mean(), held[1::2].mean()] == pytest.approx([0.8, 0.8], abs=0.04)


def test_coverage_is_the_share_of_the_range():
    assert covered(
        np.array([[1, 10], [5, 5], [5, 5]]), np.array([8, 5, 6]), np.array([20, 5, 9])
    ).tolist() == [0.3, 1, 0]
