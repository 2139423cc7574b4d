"""The t-SNE follows its formulas, and its map is as good as scikit-learn's."""

import numpy as np
import pytest
from scipy import stats
from sklearn.manifold import TSNE, trustworthiness
from threadpoolctl import threadpool_limits

from tei_temporal.clusters import layout


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    with threadpool_limits(1):
        yield


def groups(size, seed=0):
    random = np.random.default_rng(seed)
    return 2 * random.normal(size=(6, 8))[np.arange(size) % 6] + random.normal(size=(size, 8))


def test_the_map_keeps_neighbours_as_well_as_scikit_learn():
    points = groups(130)
    theirs = TSNE(max_iter=500, random_state=0).fit_transform(points)
    ours = layout.embed(points, points[:, :2])
    assert trustworthiness(points, ours) > trustworthiness(points, theirs) - 0.01


def test_the_gradient_in_blocks_is_that_of_the_formula():
    points = groups(250)
    joint, plane = layout.affinities(points, 30), points[:, :2].astype(np.float32)
    apart = plane[:, None] - plane
    kernel = 1 / (1 + (apart**2).sum(axis=2)) - np.eye(len(plane))
    forces = (12 * joint - kernel / kernel.sum()) * kernel
    assert joint.sum() == pytest.approx(1, abs=1e-5)
    expected = 4 * (forces[:, :, None] * apart).sum(axis=1)
    assert layout.gradient(plane, joint, 12) == pytest.approx(expected, abs=1e-5)


def test_affinities_have_the_perplexity_asked_for_at_any_scale():
    angles = np.linspace(0, 2 * np.pi, 100, endpoint=False)  # on a circle, P is symmetric as it is
    for scale in (1e-3, 1e4):
        joint = layout.affinities(scale * np.column_stack([np.sin(angles), np.cos(angles)]), 10)
        assert np.exp(stats.entropy(joint)) == pytest.approx(10, rel=0.01)
