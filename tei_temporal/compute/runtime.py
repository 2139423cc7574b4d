"""How a job runs: where, with which cache, telling whom. No result depends on it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import loky

from tei_temporal.compute.cache import Cache, default_folder
from tei_temporal.compute.workers import Pool, dask_cluster, processes, threads
from tei_temporal.errors import SettingError
from tei_temporal.settings import RUNTIME_OPTIONS, Progress, Value

if TYPE_CHECKING:  # reading and annotating do without NumPy
    from tei_temporal.numeric.arrays import Item, Mapper, Result

Where = Literal["here", "threads", "processes", "cluster"]


@dataclass(frozen=True)
class Runtime:
    """The options of `RUNTIME_OPTIONS`, and the means to run work by them."""

    jobs: int = 1
    cache: Cache = field(default_factory=lambda: Cache(None))
    scheduler: str | None = None
    progress: Progress = lambda step, done, total: None
    strict: bool = False
    # For stored language models: by backend, such settings as the device.
    backends: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)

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

    def _pool(self, where: Where) -> AbstractContextManager[Pool]:
        if where == "cluster":
            return dask_cluster(self.scheduler)
        return processes(self.jobs) if where == "processes" else threads(self.jobs)
