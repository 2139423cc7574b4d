"""A second process draws what the first would."""

import multiprocessing
import os
import time

import numpy as np
import pytest
from matplotlib import rc_context
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

import tei_temporal as tt
from tei_temporal.analysis.aside import working_aside


def test_the_map_and_figures_have_the_same_bytes_in_either_process(example_results):
    points, maps = np.random.default_rng(0).normal(size=(200, 5)), []
    results = replace(tt.load(example_results), cluster_counts=[])
    results = replace(results, clusters=[replace(c, dated=0) for c in results.clusters])
    for jobs in (1, 2):
        callers_style = rc_context({"axes.facecolor": "red"})
        with threadpool_limits(1), callers_style, working_aside(200, jobs, True) as aside:
            assert (aside.pool is not None) == (jobs == 2)
            positions, figures = aside.positions(points, np.arange(200)), aside.figures(results)
            maps.append((positions().tobytes(), figures()))
    assert maps[0] == maps[1]
    assert sorted(maps[0][1]) == ["map.png", "map.svg"]


@pytest.mark.parametrize("fault", [KeyboardInterrupt, MemoryError])
def test_an_analysis_that_stops_takes_the_busy_process_with_it(fault):
    def analysis():
        with working_aside(200, 2, True) as aside:
            aside.pool.executor.submit(time.sleep, 600)
            aside.positions(np.zeros((9000, 30)), np.arange(9000))  # more than a pipe holds
            started.extend(multiprocessing.active_children())
            raise fault

    started = []
    with pytest.raises(fault):
        analysis()
    assert started
    assert not any(process.is_alive() for process in started)


def test_the_death_of_the_process_is_an_error_with_a_remedy():
    def analysis():
        with working_aside(200, 2, True) as aside:
            aside.pool.executor.submit(os._exit, 1)
            aside.positions(np.zeros((3, 2)), np.arange(3))()

    with pytest.raises(tt.TeiTemporalError, match="--jobs 1"):
        analysis()
