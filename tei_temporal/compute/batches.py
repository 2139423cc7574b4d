"""Work on each of many files: in batches, and on all cores if there is enough of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from tei_temporal.compute.runtime import Runtime, Where

_WORTH_PROCESSES = 4 * 2**20  # bytes; below this, starting them takes longer than the work
_BATCH_BYTES = 2**19

Item = TypeVar("Item")
Result = TypeVar("Result")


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
