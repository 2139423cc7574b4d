"""Runs that would write into the same folders take turns. No lock file enters an edition."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout

_PAUSE = 0.1  # seconds between two tries
_MOST_FOLDERS = 32  # each takes an open file, and so does each folder above it


@contextlib.contextmanager
def taking_turns(
    folders: Iterable[Path], spare_lock: Path, waiting: Callable[[], None]
) -> Iterator[None]:
    """Keep other runs out of these folders, of all below them, and of any that holds them.

    The system drops the locks when a process dies. Where folders cannot be locked, as on Windows,
    all of a user's runs share the file `spare_lock`. `waiting` is called if another run works.
    """
    waiting = cache(waiting)  # so that it is said once
    with contextlib.ExitStack() as held:
        # All runs lock in one order, from the top down, so that none waits for another in a ring.
        for folder, exclusive in sorted(_plan(folders).items()):
            if not _lock_folder(folder, exclusive, held, waiting) and exclusive:
                held.close()
                held.enter_context(_lock_file(spare_lock, waiting))
                break
        yield


def _plan(folders: Iterable[Path]) -> dict[Path, bool]:
    """The outermost folders are ours alone; those above them are shared with other runs."""
    real = {Path(os.path.realpath(folder)) for folder in folders}
    while len(outermost := {f for f in real if real.isdisjoint(f.parents)}) > _MOST_FOLDERS:
        real = {folder.parent for folder in outermost}
    above = {parent: False for folder in outermost for parent in folder.parents}
    return above | dict.fromkeys(outermost, True)


def _lock_folder(
    folder: Path, exclusive: bool, held: contextlib.ExitStack, waiting: Callable[[], None]
) -> bool:
    """False if the system has no such lock for this folder."""
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        handle = os.open(folder, os.O_RDONLY)
    except OSError:
        return False
    held.callback(os.close, handle)
    while True:
        try:
            fcntl.flock(handle, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError:
            waiting()
            time.sleep(_PAUSE)
        except OSError:
            return False
        else:
            return True


def _lock_file(path: Path, waiting: Callable[[], None]) -> AbstractContextManager[object]:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path)
    while True:
        try:
            return lock.acquire(timeout=_PAUSE)
        except Timeout:
            waiting()
