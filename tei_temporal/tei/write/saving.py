"""Replacing a file so that it is always whole, either old or new."""

import contextlib
import os
import secrets
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

_DRAFT = ".tei-temporal-{}.tmp"
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def replace_file(path: Path, old: bytes, new: bytes, aside: Path | None = None) -> None:
    """Raises OSError, with the old file in place, unless all goes well.

    On Linux the draft has no name until it is whole, and then gets one in the folder `aside` if
    it can. So even a killed run leaves nothing beside the file.
    """
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    status = target.stat()
    if not status.st_mode & _WRITABLE or not os.access(target, os.W_OK):
        raise PermissionError("the file is read-only")
    name = _DRAFT.format(secrets.token_hex(6))
    places = [folder / name for folder in (aside, target.parent) if folder]
    try:
        draft = _unnamed_draft(new, places) or _named_draft(new, places[-1])
        _give_to_owner(draft, status)
        shutil.copystat(target, draft)
        os.utime(draft)  # git and editors go by the time
        with target.open("rb") as current:
            _check_unlocked(current)
            if current.read() != old:
                raise OSError("another program changed the file meanwhile")
        os.replace(draft, target)
    finally:
        for place in places:
            place.unlink(missing_ok=True)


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


def _unnamed_draft(data: bytes, places: list[Path]) -> Path | None:
    """The first of the places where a file written with O_TMPFILE could be given its name."""
    if (unnamed := getattr(os, "O_TMPFILE", None)) is None:
        return None
    try:  # made in the file's own folder, whose default permissions it must inherit
        handle = os.open(places[-1].parent, unnamed | os.O_WRONLY, 0o600)
    except OSError:
        return None
    with open(handle, "wb") as file:
        _write_through(file, data)
        for place in places:
            with contextlib.suppress(OSError):
                # Only with a dir_fd, which an absolute path ignores, does Python follow the link.
                os.link(f"/proc/self/fd/{handle}", place, src_dir_fd=handle)
                return place
    return None


def _named_draft(data: bytes, place: Path) -> Path:
    with open(place, "xb", opener=partial(os.open, mode=0o600)) as file:
        _write_through(file, data)
    return place


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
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
                raise OSError("another program has locked the file") from None
            except OSError:
                continue  # a file system without locks
