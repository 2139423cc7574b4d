from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from tei_temporal.dating import ridge
from tei_temporal.dating.ridge import Hiding, Ridge


class Points(NamedTuple):
    """A kernel whose vectors are given."""

    points: np.ndarray
    variance: float = 1.0

    @property
    def frequency(self):
        return (self.points != 0).sum(axis=0)

    def known_vectors(self, parts):
        return (sparse.csr_array(self.points[rows]) for rows in parts)


def plain_dual(points, targets, penalty):
    return np.linalg.solve(points @ points.T + 1 + penalty * np.eye(len(points)), targets)


@given(st.integers(0, 1000))
def test_held_out_predictions_equal_fitting_again(seed):
    numbers, rows = np.random.default_rng(seed), np.arange(14)
    points, targets = (numbers.normal(size=(14, n)) for n in (5, 2))
    kept, groups = rows >= numbers.integers(5), numbers.integers(5, size=14)
    solver = Ridge.of(Points(points), 0.5, rows, rows[:0])
    dual, (held_out,) = solver.fit(kept, targets, [Hiding(groups, "sample")])
    assert dual[kept] == pytest.approx(plain_dual(points[kept], targets[kept], 0.5), abs=1e-6)
    for n, row in enumerate(held_out):
        others = kept & (groups != groups[n]) if kept[n] else kept
        dual = plain_dual(points[others], targets[others], 0.5)
        assert row == pytest.approx((points[n] @ points[others].T + 1) @ dual)


@pytest.mark.parametrize("seed", range(3))
def test_blocks_come_close_to_the_exact_solution(seed, monkeypatch):
    monkeypatch.setattr(ridge, "_BLOCK", 100)
    numbers, rows = np.random.default_rng(seed), np.arange(700)
    points = (numbers.random((700, 3000)) < 3 / np.arange(3, 3003) ** 0.8).astype(np.float32)
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    targets, kept, sample = points @ numbers.normal(size=(3000, 3)), rows % 5 > 0, rows < 100
    solver = Ridge.of(Points(points), 0.05, rows[sample], rows[~sample])
    dual, (held_out,) = solver.fit(kept, targets, [Hiding(rows, "others")])

    def near(predicted, rows, training):
        dual = plain_dual(points[training], targets[training], 0.05)
        exact = (points[rows] @ points[training].T + 1) @ dual
        return np.linalg.norm(predicted - exact) < 0.3 * np.linalg.norm(exact - exact.mean(axis=0))

    assert near((points[~kept] @ points.T + 1) @ dual, ~kept, kept)
    assert near(held_out, sample, kept & ~sample)


@given(st.integers(0, 1000))
def test_no_text_outside_the_sample_gives_its_group_away(seed):
    numbers, rows = np.random.default_rng(seed), np.arange(40)
    points, targets = (numbers.normal(size=(40, n)) for n in (9, 2))
    kept, groups = rows % 7 > 0, rows % 5 * 2
    solver = Ridge.of(Points(points), 0.5, rows[:10], rows[10:])
    before, after = (
        solver.fit(kept, targets + change * (groups == 4)[:, None], [Hiding(groups, "half")])[1][0]
        for change in (0, 50)
    )
    moved = set(groups[:10][(before != after).any(axis=1) & kept[:10]])
    assert moved == {2, 6}
