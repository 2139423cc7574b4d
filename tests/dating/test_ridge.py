import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tei_temporal.dating.ridge import ridge


@given(st.integers(0, 1000))
def test_held_out_ridge_equals_fitting_again(seed):
    numbers = np.random.default_rng(seed)
    points, queries, targets = (numbers.normal(size=(12, n)).astype(np.float32) for n in (5, 5, 2))
    groups = numbers.integers(5, size=12)
    weight = numbers.uniform(0.2, 1, 12)
    validation = np.arange(0, 12, 2)
    found = ridge(points, targets, weight, 0.5, groups, validation, queries[validation]).held_out
    for row, n in zip(found, validation, strict=True):
        weighted = points.T * weight * (groups != groups[n])
        assert row == pytest.approx(
            queries[n] @ np.linalg.solve(weighted @ points + 0.5 * np.eye(5), weighted @ targets),
            abs=2e-3,
        )
