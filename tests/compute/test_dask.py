"""A Dask cluster on loopback: a real one that loses a worker, and mocks of worse."""

import json
import subprocess
import sys
from concurrent.futures import Future
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from distributed import Client
from invent import write_edition
from support import EXAMPLE, contents

import tei_temporal as tt

OPTIONS = {"backend": "kneser-ney", "cache": False}  # slow enough to be caught in mid-run


@pytest.fixture
def cluster(tmp_path):
    file = tmp_path / "address"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", "--nthreads", "1", "--no-nanny"]
    processes = [
        subprocess.Popen(
            [sys.executable, "-m", "dask", *role, *local, "--scheduler-file", file], cwd=tmp_path
        )
        for role in (["scheduler", "--port", "0"], worker, worker)
    ]
    try:
        with Client(scheduler_file=file, timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
        yield SimpleNamespace(address=json.loads(file.read_text())["address"], processes=processes)
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_worker_killed_in_mid_run_changes_nothing(tmp_path, cluster):
    def kill_one(step, done, total):
        if step.startswith("Training") and 0 < done < total:
            cluster.processes[1].kill()

    tt.analyse(EXAMPLE, tmp_path / "far", scheduler=cluster.address, progress=kill_one, **OPTIONS)
    assert [process.poll() for process in cluster.processes] == [None, -9, None]
    tt.analyse(EXAMPLE, tmp_path / "local", **OPTIONS)
    assert contents(tmp_path / "far") == contents(tmp_path / "local")


def test_train_and_date_on_workers_equal_a_local_run_whatever_is_lost(
    tmp_path, cluster, monkeypatch
):
    def killing(process, after):
        def progress(step, done, total):
            if step == "Dating" and done == after:
                cluster.processes[process].kill()

        return progress

    monkeypatch.setattr("tei_temporal.analysis.portions.SIZE", 4)
    write_edition(new := tmp_path / "new", 120, seed=9, words=30)
    model, far = tmp_path / "a.model", {"scheduler": cluster.address}
    tt.train(EXAMPLE, model)
    with Client(cluster.address, set_as_default=False) as client:
        tt.train(EXAMPLE, tmp_path / "far.model", **far)
        tasks = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(tasks.values()) >= 7 + 7 + 2  # indexes, kernels and neighbours
    assert (tmp_path / "far.model").read_bytes() == model.read_bytes()

    tt.date_all(new, model, tmp_path / "local.csv", jobs=1)
    local = (tmp_path / "local.csv").read_bytes()
    tt.date_all(new, model, tmp_path / "far.csv", progress=killing(1, 3), **far)
    assert (cluster.processes[1].wait(), (tmp_path / "far.csv").read_bytes()) == (-9, local)

    monkeypatch.setattr("tei_temporal.compute.runtime._CONNECT_SECONDS", 2)
    with pytest.raises(tt.TeiTemporalError, match=r"The Dask cluster at .* failed"):
        tt.date_all(new, model, tmp_path / "cut.csv", progress=killing(0, 3), **far)
    assert tt.date_all(new, model, tmp_path / "cut.csv", jobs=1).resumed >= 12
    assert (tmp_path / "cut.csv").read_bytes() == local


def cancelled(*task):
    """As Dask leaves a task whose scheduler is gone."""
    future = Future()
    future.cancel()
    future.set_running_or_notify_cancel()
    return future


@pytest.mark.parametrize(
    ("submit", "cause"),
    [(lambda *task: Future(), "no worker for 60 seconds"), (cancelled, "scheduler went away")],
)
def test_a_lost_cluster_ends_the_run_with_its_cause(tmp_path, monkeypatch, submit, cause):
    client = MagicMock(status="running")
    client.__enter__.return_value = client
    client.nthreads.return_value = {"only": 1}
    client.wait_for_workers.side_effect = [None, TimeoutError()]
    client.get_executor.return_value.submit = submit
    monkeypatch.setattr("distributed.Client", lambda *address, **options: client)
    with pytest.raises(tt.TeiTemporalError, match=cause):
        tt.analyse(EXAMPLE, tmp_path / "r", scheduler="tcp://127.0.0.1:8786", **OPTIONS)
    assert not (tmp_path / "r/results.json").exists()
