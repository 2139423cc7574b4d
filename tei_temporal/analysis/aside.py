"""The map and the figures of `analyse`, made in a second process while the first goes on.

Both are many small steps in Python, so a thread would gain nothing.
"""

import contextlib
import multiprocessing
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from tei_temporal.clusters.layout import map_positions
from tei_temporal.compute.runtime import WorkerPool, processes
from tei_temporal.numeric.arrays import Array
from tei_temporal.results import (
    Results,
)

# Documents. Fewer are analysed before a process has started, and more are too much to send.
_WORTH_A_PROCESS = range(200, 10_000)

Result = TypeVar("Result")


@dataclass(frozen=True)
class Aside:
    """Each method starts its work, and returns a function that waits for the result."""

    pool: WorkerPool | None  # without one, that function does the work

    def positions(self, points: Array, keys: Array) -> Callable[[], Array]:
        """Each document's place on the map."""
        return self._start(partial(map_positions, points, keys))

    def figures(self, results: Results) -> Callable[[], dict[str, bytes]]:
        """File name to content."""
        return self._start(partial(_figures, results))

    def _start(self, work: Callable[[], Result]) -> Callable[[], Result]:
        return partial(self.pool.result, self.pool.executor.submit(work)) if self.pool else work


@contextlib.contextmanager
def working_aside(documents: int, jobs: int, drawing: bool) -> Iterator[Aside]:
    """Enter it early, so that the process has loaded Matplotlib when there is something to draw."""
    alone = jobs == 1 or multiprocessing.current_process().daemon  # a daemon may start no process
    if alone or not drawing or documents not in _WORTH_A_PROCESS:
        yield Aside(None)
        return
    with processes(1) as pool:
        pool.executor.submit(_load_matplotlib)
        yield Aside(pool)


def _load_matplotlib() -> None:
    from tei_temporal.output.figures import new_figure, rendered

    rendered({"empty": partial(new_figure, 1)})


def _figures(results: Results) -> dict[str, bytes]:
    from tei_temporal.output.figures import figures

    return figures(results)
