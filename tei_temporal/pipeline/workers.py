"""Threads, processes and a Dask cluster, each as an executor."""

import contextlib
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from multiprocessing import Pipe
from typing import Any

import loky

from tei_temporal.errors import TeiTemporalError

Pool = tuple[Executor, int]  # with the number of tasks that keeps it busy

_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
_CONNECT_SECONDS = 15


@contextlib.contextmanager
def threads(jobs: int) -> Iterator[Pool]:
    with ThreadPoolExecutor(jobs) as pool:
        yield pool, 2 * jobs


@contextlib.contextmanager
def processes(jobs: int) -> Iterator[Pool]:
    lifeline, held = Pipe(duplex=False)
    # Unlike the standard pool, loky needs no `__main__` guard in the user's script.
    pool = loky.ProcessPoolExecutor(
        jobs, initializer=_start_worker, initargs=(lifeline,), env=_ONE_THREAD
    )
    with lifeline, held:
        try:
            yield pool, 2 * jobs
        except BrokenExecutor:
            raise TeiTemporalError(
                "A worker process died, perhaps for lack of memory. Try --jobs 1."
            ) from None
        finally:
            pool.shutdown(kill_workers=True)


@contextlib.contextmanager
def dask_cluster(address: str | None) -> Iterator[Pool]:
    try:
        import distributed
    except ImportError:
        raise TeiTemporalError(
            "--scheduler needs Dask. "
            'In the folder of tei-temporal, run: python -m pip install ".[dask]"'
        ) from None
    dask: Any = distributed
    lost = (dask.KilledWorker, dask.client.FutureCancelledError)
    try:
        with dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
            yield client.get_executor(pure=False), 4 * sum(client.nthreads().values())
    except (OSError, ValueError, ImportError, *lost) as error:
        raise TeiTemporalError(
            f"The Dask cluster at {address} failed: {error}. "
            "Check the address, and that its workers run and have tei-temporal installed."
        ) from None


def _start_worker(lifeline: Any) -> None:
    """The main process ends its workers, without tracebacks; if it is killed, they follow it."""

    def follow() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
