"""Writing so that a file is always whole, either old or new, and so that runs take turns."""

import contextlib
import errno
import os
import secrets
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from tei_temporal.errors import TeiTemporalError

Content = bytes | Callable[[BinaryIO], object]  # or a function that writes it

_DRAFT = ".tei-temporal-{}.tmp"
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH

_PAUSE = 0.1  # seconds between two tries
_MOST_FOLDERS = 32  # each takes an open file, and so does each folder above it


def save(path: Path, content: Content, old: bytes | None = None, aside: Path | None = None) -> None:
    """Raises OSError, with any old file in place, unless all goes well.

    With `old`, the file must still hold those bytes; a missing one holds none. On Linux the draft
    has no name until it is whole, and then gets one in the folder `aside` if it can. So even a
    killed run leaves nothing beside the file.
    """
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    status = target.stat() if old or target.exists() else None
    if status and (not status.st_mode & _WRITABLE or not os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only")
    name = _DRAFT.format(secrets.token_hex(6))
    places = [folder / name for folder in (aside, target.parent) if folder]
    mode = 0o600 if status else 0o666  # the old file may be private
    try:
        draft = _unnamed_draft(content, places, mode) or _named_draft(content, places[-1], mode)
        if status:
            _give_to_owner(draft, status)
            shutil.copystat(target, draft)
            os.utime(draft)  # git and editors go by the time
        if status or target.exists():
            with target.open("rb") as current:
                _check_unlocked(current)
                if old is not None and current.read() != old:
                    raise OSError(errno.EBUSY, "another program changed the file meanwhile")
        os.replace(draft, target)
    finally:
        for place in places:
            place.unlink(missing_ok=True)


def save_output(path: Path, content: Content, make_folder: bool = True) -> None:
    """Save a file that the user named."""
    try:
        if make_folder:
            Path(os.path.realpath(path)).parent.mkdir(parents=True, exist_ok=True)
        save(path, content)
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot write {path}: {error.strerror}. Check its folder, the free space and the "
            "permissions, and close any program that has the file open."
        ) from None


@contextlib.contextmanager
def folder_aside(edition: Path, candidates: Iterable[Path]) -> Iterator[Path | None]:
    """A private folder for drafts, outside the edition but on its file system, if there is one."""
    with contextlib.ExitStack() as made:
        aside = None
        for folder in candidates:
            with contextlib.suppress(OSError):
                outside = not Path(os.path.realpath(folder)).is_relative_to(edition)
                if not aside and outside and folder.stat().st_dev == edition.stat().st_dev:
                    private = tempfile.TemporaryDirectory(None, "tei-temporal-", folder, True)
                    aside = Path(made.enter_context(private))
        yield aside


def remove_drafts(files: Iterable[Path]) -> None:
    """Clear away what a killed run left beside these files."""
    for folder in {Path(os.path.realpath(file)).parent for file in files}:
        for draft in folder.glob(_DRAFT.format("[0-9a-f]" * 12)):
            with contextlib.suppress(OSError):
                draft.unlink()


def _unnamed_draft(content: Content, places: list[Path], mode: int) -> Path | None:
    """The first of the places where a file written with O_TMPFILE could be given its name."""
    if (unnamed := getattr(os, "O_TMPFILE", None)) is None:
        return None
    try:  # made in the file's own folder, whose default permissions it must inherit
        handle = os.open(places[-1].parent, unnamed | os.O_WRONLY, mode)
    except OSError:
        return None
    with open(handle, "wb") as file:
        _write_through(file, content)
        for place in places:
            with contextlib.suppress(OSError):
                # Only with a dir_fd, which an absolute path ignores, does Python follow the link.
                os.link(f"/proc/self/fd/{handle}", place, src_dir_fd=handle)
                return place
    return None


def _named_draft(content: Content, place: Path, mode: int) -> Path:
    with open(place, "xb", opener=partial(os.open, mode=mode)) as file:
        _write_through(file, content)
    return place


def _write_through(file: BinaryIO, content: Content) -> None:
    if callable(content):
        content(file)
    else:
        file.write(content)
    file.flush()
    os.fsync(file.fileno())


def _give_to_owner(draft: Path, status: os.stat_result) -> None:
    """Give the draft the old file's group and owner, as far as we are allowed."""
    if sys.platform != "win32":
        for owner in (-1, status.st_uid):  # any member may set the group; only root the owner
            with contextlib.suppress(OSError):
                os.chown(draft, owner, status.st_gid)


def _check_unlocked(file: BinaryIO) -> None:
    """Windows refuses to replace a locked file by itself; elsewhere we must ask."""
    if sys.platform != "win32":
        import fcntl

        for lock in (fcntl.flock, fcntl.lockf):
            try:
                lock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise OSError(errno.EBUSY, "another program has locked the file") from None
            except OSError:
                continue  # a file system without locks


# Runs that would write into the same folders take turns. No lock file enters an edition.


@contextlib.contextmanager
def taking_turns(
    folders: Iterable[Path], spare_lock: Path, waiting: Callable[[], None] = lambda: None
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
