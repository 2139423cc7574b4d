"""Earlier clusters are kept while they fit, on invented vectors."""

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from tei_temporal.clusters.clustering import UNKNOWN, cluster, kept, renumbered
from tei_temporal.numeric.arrays import nearest_centre

GROUPS = np.repeat([0, 1, 2], 20)


def clustered(vectors, k):
    with threadpool_limits(1):
        return cluster(vectors, vectors[:, 0], [str(n) for n in range(len(vectors))], k, 0)


@pytest.fixture(scope="module")
def apart():
    """Three groups that nobody could mistake, and their fresh clustering."""
    vectors = np.random.default_rng(0).normal(size=(60, 4)) + 20 * GROUPS[:, None]
    return vectors, clustered(vectors, 3)


@pytest.fixture(scope="module")
def ring():
    """Any three equal arcs are as good as any others."""
    angles = np.arange(60) * np.pi / 30
    vectors = np.column_stack([np.cos(angles), np.sin(angles)])
    return vectors, clustered(vectors, 3)


@pytest.mark.parametrize("turn", [0, 4, 9, 13, 31])
def test_clusters_as_good_as_the_fresh_ones_are_kept_and_measured_anew(ring, turn):
    vectors, fresh = ring
    earlier = np.roll(GROUPS, turn)
    continued = kept(fresh, vectors, earlier, asked=True)
    assert continued.labels.tolist() == earlier.tolist()
    assert nearest_centre(vectors, continued.centres).tolist() == earlier.tolist()
    assert continued.distances == pytest.approx(
        np.linalg.norm(vectors - continued.centres[earlier], axis=1)
    )


def test_new_and_misplaced_documents_go_to_the_nearest_cluster(apart):
    vectors, fresh = apart
    right = np.array([2, 0, 1])[GROUPS]
    earlier = right.copy()
    earlier[[0, 25, 50]] = UNKNOWN, 1, 2
    assert kept(fresh, vectors, earlier, asked=True).labels.tolist() == right.tolist()


def test_clusters_that_fit_clearly_worse_are_given_up(apart):
    vectors, fresh = apart
    merged_and_split = np.where(GROUPS < 2, 0, 1 + (vectors[:, 1] > 40))
    assert kept(fresh, vectors, merged_and_split, asked=True) is None


def test_another_number_of_clusters_is_obeyed(apart):
    vectors, fresh = apart
    assert kept(fresh, vectors, np.minimum(np.arange(60) // 10, 3), asked=True) is None


def test_fresh_clusters_take_the_earlier_numbers(apart):
    vectors, fresh = apart
    right = np.array([1, 2, 0])[GROUPS]
    numbered = renumbered(fresh, np.where(np.arange(60) < 3, 7, right))
    assert (
        numbered.labels.tolist()
        == nearest_centre(vectors, numbered.centres).tolist()
        == right.tolist()
    )
    assert renumbered(fresh, np.full(60, UNKNOWN)).labels.tolist() == GROUPS.tolist()


@pytest.mark.parametrize("shape", ["apart", "ring"])
@pytest.mark.parametrize("asked", [True, False])
def test_from_any_start_numbers_have_no_gaps_and_a_rerun_changes_none(request, shape, asked):
    vectors, fresh = request.getfixturevalue(shape)
    random = np.random.default_rng(0)

    def after(earlier):
        return (kept(fresh, vectors, earlier, asked) or renumbered(fresh, earlier)).labels

    for _ in range(50):
        earlier = random.permutation(4)[np.roll(GROUPS, random.integers(60))]
        spoilt = random.random(60) < random.random()
        earlier[spoilt] = random.integers(UNKNOWN, random.integers(6), spoilt.sum())
        labels = after(earlier)
        assert set(labels) == set(range(labels.max() + 1))
        assert not asked or labels.max() == 2
        assert after(labels).tolist() == labels.tolist()
