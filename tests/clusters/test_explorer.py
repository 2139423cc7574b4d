"""The factors, the correlation, the map and the memory, on invented vectors."""

import os
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from scipy import stats
from threadpoolctl import threadpool_limits

from tei_temporal.clusters import layout
from tei_temporal.clusters.clustering import cluster
from tei_temporal.clusters.explorer import Explorer, correlation
from tei_temporal.corpus.documents import Document
from tei_temporal.numeric.arrays import nearest_centre

ROWS = np.arange(60)
VECTORS = np.random.default_rng(0).normal(size=(60, 60)) + 9 * (ROWS[:, None] % 2)


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    with threadpool_limits(1):
        yield


@pytest.mark.parametrize(
    ("planted", "odd"),
    [
        ("length", {"text": "a long text " * 9}),
        ("encoding", {"markup": ("abbreviations",)}),
        ("length (metadata)", {"metadata": {"length": "30 cm"}}),
        ("encoding (metadata)", {"metadata": {"encoding": "P4"}}),
    ],
)
def test_clusters_that_follow_length_or_encoding_are_told_so(planted, odd):
    usual = {"path": "", "text": "a text", "metadata": {"length": "9 cm", "encoding": "P5"}}
    documents = [Document(id=str(n), **(usual | odd if n % 2 else usual)) for n in ROWS]
    clustering = cluster(VECTORS, np.full(60, np.nan), [d.id for d in documents], 2, 0)
    explorer = Explorer(documents, clustering, VECTORS, ROWS, ROWS, 0)
    assert [(f.name, f.score) for f in explorer.factors() if f.verdict == "related"] == [
        (planted, 1)
    ]
    assert not {name for c in explorer.clusters() for name in c.commonest} & {"length", "encoding"}


@pytest.mark.parametrize("most", [60, 30])
def test_groups_lie_apart_on_the_map_and_twins_together(most, monkeypatch):
    monkeypatch.setattr(layout, "_MOST_EMBEDDED", most)
    points = VECTORS[:, :5].copy()
    points[58] = points[0]
    plane = layout.map_positions(points, ROWS)
    assert (plane.min(), plane.max()) == (0, 1)
    centres = np.array([plane[0::2].mean(axis=0), plane[1::2].mean(axis=0)])
    assert (nearest_centre(plane, centres) == ROWS % 2).all()
    assert plane[58] == pytest.approx(plane[0], abs=0.03)


def test_the_nearest_centres_are_found_without_a_copy_of_the_vectors():
    vectors = np.random.default_rng(0).random((20_500, 100), dtype=np.float32)
    centres = vectors[-3:].astype(np.float64)
    tracemalloc.start()
    nearest = nearest_centre(vectors, centres)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < vectors.nbytes / 4
    distances = [np.linalg.norm(vectors - centre, axis=1) for centre in centres]
    assert (nearest == np.argmin(distances, axis=0)).all()


def test_mantel_counts_the_shuffles_that_correlate_as_well():
    random, rows = np.random.default_rng(1), np.arange(25)
    years = random.integers(1300, 1400, size=25).astype(float)
    square = random.normal(size=(25, 25)) + np.abs(years[:, None] - years) / 500
    apart, shuffler = rows[:, None] != rows, np.random.default_rng(7)
    orders = np.array([years, *(shuffler.permutation(years) for _ in range(999))])
    distances = np.abs(orders[:, :, None] - orders[:, None])[:, apart]
    r = stats.pearsonr(distances, square[apart][None], axis=1).statistic
    expected = np.mean(r >= r[0])
    assert 0.005 < expected < 0.995
    assert correlation(square, rows, years, rows, rows, 7).p == pytest.approx(expected)


def test_k_means_keeps_to_one_thread_though_its_library_is_loaded_late():
    script = """
import numpy as np
from threadpoolctl import threadpool_limits
from tei_temporal.clusters.clustering import _k_means
with threadpool_limits(1):
    print(_k_means(np.eye(4), 2, 0, 1)._n_threads)
"""
    environment = os.environ | {"OMP_NUM_THREADS": "2"}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment).strip() == b"1"
