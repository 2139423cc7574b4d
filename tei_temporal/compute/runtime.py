"""How a job runs: where, with which cache, telling whom. No result depends on it."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent import futures
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import Pipe
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import loky

from tei_temporal.compute.cache import Cache, default_folder
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.settings import Progress, SettingValue

if TYPE_CHECKING:  # reading and annotating do without NumPy
    from tei_temporal.numeric.arrays import Mapper

Item = TypeVar("Item")
Result = TypeVar("Result")

_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
_CONNECT_SECONDS = 15
_WORKER_SECONDS = 60  # time enough for a cluster to replace its last worker

RUNTIME_OPTIONS = ("jobs", "cache", "scheduler", "progress", "strict")

Where = Literal["here", "threads", "processes", "cluster"]


_WORTH_PROCESSES = 4 * 2**20  # bytes; below this, starting them takes longer than the work
_BATCH_BYTES = 2**19


# Threads, processes and a Dask cluster, each as an executor.


@dataclass(frozen=True)
class WorkerPool:
    """An executor, and how to keep it busy and notice its end."""

    executor: futures.Executor
    depth: int  # the number of tasks that keeps it busy
    check: Callable[[], object] = lambda: None  # raises if no task can end any more

    def result(self, future: futures.Future[Result]) -> Result:
        """Wait for a task, checking each second that it can still end."""
        while not futures.wait([future], timeout=1).done:
            self.check()
        return future.result()


@contextlib.contextmanager
def threads(jobs: int) -> Iterator[WorkerPool]:
    """For work that releases the GIL."""
    with futures.ThreadPoolExecutor(jobs) as pool:
        yield WorkerPool(pool, 2 * jobs)


@contextlib.contextmanager
def processes(jobs: int) -> Iterator[WorkerPool]:
    """Worker processes that never outlive this one."""
    lifeline, held = Pipe(duplex=False)
    # Unlike the standard pool, loky needs no `__main__` guard in the user's script.
    pool = loky.ProcessPoolExecutor(
        jobs, initializer=_start_worker, initargs=(lifeline,), env=_ONE_THREAD
    )
    with lifeline, held:
        try:
            yield WorkerPool(pool, 2 * jobs)
        except futures.BrokenExecutor:
            raise TeiTemporalError(
                "A worker process died, perhaps for lack of memory. Try --jobs 1."
            ) from None
        finally:
            pool.shutdown(kill_workers=True)


@contextlib.contextmanager
def dask_cluster(address: str | None) -> Iterator[WorkerPool]:
    """A connection to the user's scheduler. Its failures become errors with a remedy."""
    try:
        import distributed
    except ImportError:
        raise TeiTemporalError(
            f'--scheduler needs Dask. Run: "{sys.executable}" -m pip install "tei-temporal[dask]"'
        ) from None
    dask: Any = distributed
    try:
        with dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
            try:
                _await_worker(client)
                depth = 4 * sum(client.nthreads().values())
                yield WorkerPool(
                    client.get_executor(pure=False), depth, partial(_await_worker, client)
                )
            except Exception as error:  # a closed client fails in many ways
                if client.status != "running" or isinstance(error, futures.CancelledError):
                    raise ConnectionError("its scheduler went away or cancelled the work") from None
                raise
    except (OSError, ValueError, ImportError, RuntimeError, dask.KilledWorker) as error:
        raise TeiTemporalError(
            f"The Dask cluster at {address} failed: {str(error).rstrip('.')}. Check the address, "
            "and that its scheduler and workers run this version of tei-temporal; then run the "
            "command again."
        ) from None


def _await_worker(client: Any) -> None:
    """Dask itself would keep the tasks of a cluster without workers for ever."""
    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    except TimeoutError:
        raise TimeoutError(f"it has had no worker for {_WORKER_SECONDS} seconds") from None


def _start_worker(lifeline: Any) -> None:
    """The main process ends its workers, without tracebacks; if it is killed, they follow it."""

    def follow() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    gc.set_threshold(100_000, 100)  # as in the command line, and for the same reason
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


# The runtime.


@dataclass(frozen=True)
class Runtime:
    """The options of `RUNTIME_OPTIONS`, and the means to run work by them."""

    jobs: int = 1
    cache: Cache = field(default_factory=lambda: Cache(None))
    scheduler: str | None = None
    progress: Progress = lambda step, done, total: None
    strict: bool = False
    # For stored language models: by backend, such settings as the device.
    backends: Mapping[str, Mapping[str, SettingValue]] = field(default_factory=dict)

    @classmethod
    def split(cls, options: Mapping[str, Any]) -> tuple[Runtime, dict[str, Any]]:
        """The runtime that the options ask for, and the rest of them."""
        given = {key: options[key] for key in RUNTIME_OPTIONS if options.get(key) is not None}
        jobs = given.setdefault("jobs", loky.cpu_count())
        cache = given.get("cache", True)
        if not isinstance(jobs, Integral) or (jobs < 1 and jobs != -1):
            raise SettingError(
                f"jobs cannot be {jobs!r}. It must be a whole number from 1, or -1 for all cores."
            )
        given["jobs"] = loky.cpu_count() if jobs == -1 else int(jobs)
        if not isinstance(cache, Cache):
            folder = default_folder() if cache is True else Path(cache) if cache else None
            given["cache"] = Cache(folder)
        rest = {key: value for key, value in options.items() if key not in RUNTIME_OPTIONS}
        return cls(**given), rest

    def mapper(self, step: str, may_travel: bool = False) -> Mapper:
        """A `map` over threads that shows its progress.

        Work that `may_travel` has all that it needs in its items, and goes to the cluster if any.
        """
        travels = may_travel and self.scheduler is not None

        def mapped(
            function: Callable[[Item], Result], items: Sequence[Item], /
        ) -> Iterator[Result]:
            self.progress(step, 0, len(items))
            work = partial(_on_one_thread, function) if travels else function
            for done, result in enumerate(
                self.run(work, items, "cluster" if travels else "threads"), 1
            ):
                self.progress(step, done, len(items))
                yield result

        return mapped

    def run(
        self, function: Callable[[Item], Result], items: Iterable[Item], where: Where
    ) -> Iterator[Result]:
        """The results in order. Few tasks wait at once, which bounds memory and lets Ctrl-C act."""
        if where == "here" or (self.jobs == 1 and where != "cluster"):
            yield from map(function, items)
            return
        waiting: deque[Future[Result]] = deque()
        with self._pool(where) as pool:
            try:
                for item in items:
                    waiting.append(pool.executor.submit(function, item))
                    if len(waiting) >= pool.depth:
                        yield pool.result(waiting.popleft())
                while waiting:
                    yield pool.result(waiting.popleft())
            finally:
                if where != "processes":  # those are killed instead
                    for future in waiting:
                        future.cancel()

    def _pool(self, where: Where) -> AbstractContextManager[WorkerPool]:
        if where == "cluster":
            return dask_cluster(self.scheduler)
        return processes(self.jobs) if where == "processes" else threads(self.jobs)


def _on_one_thread(function: Callable[[Item], Result], item: Item) -> Result:
    """As in a local run, or the number of a worker's cores would change the last bits."""
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1):
        return function(item)


# Work on each of many files: in batches, and on all cores if there is enough of it.


def for_each_file(
    work: Callable[[Item], Result], items: Mapping[Path, Item], runtime: Runtime, step: str
) -> Iterator[Result]:
    """The results in order. `work` and each file's item must be small enough to send often."""
    batches: list[list[Item]] = []
    total = room = 0
    for path, item in items.items():
        if room <= 0:
            batches.append([])
            room = _BATCH_BYTES
        batches[-1].append(item)
        size = _size(path)
        total, room = total + size, room - size
    where: Where = "processes" if total > _WORTH_PROCESSES and len(batches) > 1 else "here"
    if where == "here":  # one by one, so that progress shows and Ctrl-C loses nothing
        batches = [[item] for item in items.values()]
    done = 0
    runtime.progress(step, done, len(items))
    for results in runtime.run(partial(_each, work), batches, where):
        for result in results:
            yield result
            runtime.progress(step, done := done + 1, len(items))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:  # whoever opens the file will report it
        return 0


def _each(work: Callable[[Item], Result], batch: Sequence[Item]) -> list[Result]:
    return [work(item) for item in batch]


# Giving memory back between the steps of a large run.


def release_memory() -> None:
    """Linux's C library keeps what threads have freed, which is gigabytes after a large fit."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
