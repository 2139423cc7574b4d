"""How a job runs: on which cores or machines, with which cache, telling whom. No result depends on it."""

import contextlib
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import loky

from tei_temporal.analysis.arrays import Item, Mapper, Result
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.pipeline.cache import Cache, default_folder
from tei_temporal.settings import RUNTIME_OPTIONS, Progress

Where = Literal["here", "threads", "processes", "cluster"]
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
_CONNECT_SECONDS = 15


@dataclass(frozen=True)
class Runtime:
    jobs: int = 1
    cache: Cache = field(default_factory=lambda: Cache(None))
    scheduler: str | None = None
    progress: Progress = lambda step, done, total: None
    strict: bool = False

    @classmethod
    def split(cls, options: Mapping[str, Any]) -> tuple["Runtime", dict[str, Any]]:
        """The runtime that the options ask for, and the rest of them."""
        given = {key: options[key] for key in RUNTIME_OPTIONS if options.get(key) is not None}
        jobs, cache = given.setdefault("jobs", loky.cpu_count()), given.get("cache", True)
        if not isinstance(jobs, int) or jobs < 1:
            raise SettingError(f"jobs cannot be {jobs!r}. It must be a whole number from 1.")
        given["cache"] = Cache(
            default_folder() if cache is True else Path(cache) if cache else None
        )
        return cls(**given), {
            key: value for key, value in options.items() if key not in RUNTIME_OPTIONS
        }

    def mapper(self, step: str) -> Mapper:
        """A `map` over threads that shows its progress."""

        def mapped(
            function: Callable[[Item], Result], items: Sequence[Item], /
        ) -> Iterator[Result]:
            self.progress(step, 0, len(items))
            for done, result in enumerate(self.run(function, items, "threads"), 1):
                self.progress(step, done, len(items))
                yield result

        return mapped

    def run(
        self, function: Callable[[Item], Result], items: Iterable[Item], where: Where
    ) -> Iterator[Result]:
        """The results in order. Few tasks are under way at once, which bounds memory and lets Ctrl-C act."""
        if where == "here" or (self.jobs == 1 and where != "cluster"):
            yield from map(function, items)
            return
        waiting: deque[Future[Result]] = deque()
        with self._executor(where) as (executor, workers):
            try:
                for item in items:
                    waiting.append(executor.submit(function, item))
                    if len(waiting) >= 2 * workers:
                        yield waiting.popleft().result()
                while waiting:
                    yield waiting.popleft().result()
            finally:
                for future in waiting if where != "processes" else ():
                    future.cancel()

    @contextlib.contextmanager
    def _executor(self, where: Where) -> Iterator[tuple[Executor, int]]:
        if where == "threads":
            with ThreadPoolExecutor(self.jobs) as threads:
                yield threads, self.jobs
        elif where == "processes":
            # Unlike the standard pool, loky needs no `__main__` guard in the user's script.
            pool = loky.ProcessPoolExecutor(
                self.jobs, initializer=_ignore_interrupts, env=_ONE_THREAD
            )
            try:
                yield pool, self.jobs
            except BrokenExecutor:
                raise TeiTemporalError(
                    "A worker process died, perhaps for lack of memory. Try --jobs 1."
                ) from None
            finally:
                pool.shutdown(kill_workers=True)
        else:
            with self._cluster() as found:
                yield found

    @contextlib.contextmanager
    def _cluster(self) -> Iterator[tuple[Executor, int]]:
        try:
            import distributed
        except ImportError:
            raise TeiTemporalError(
                '--scheduler needs Dask. In the folder of tei-temporal, run: python -m pip install ".[dask]"'
            ) from None
        dask: Any = distributed
        try:
            with dask.Client(
                self.scheduler, timeout=_CONNECT_SECONDS, set_as_default=False
            ) as client:
                client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
                yield client.get_executor(pure=False), 2 * sum(client.nthreads().values())
        except (
            OSError,
            ValueError,
            ImportError,
            dask.KilledWorker,
            dask.client.FutureCancelledError,
        ) as error:
            raise TeiTemporalError(
                f"The Dask cluster at {self.scheduler} failed: {error}. Check the address, "
                "and that "
                "its workers run and have tei-temporal installed."
            ) from None


def _ignore_interrupts() -> None:
    """The main process ends the workers itself, so that they print no tracebacks."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
