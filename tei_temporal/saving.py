"""Writing a file so that it is always whole, either old or new."""

import contextlib
import errno
import os
import secrets
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from tei_temporal.errors import TeiTemporalError

Content = bytes | Callable[[BinaryIO], object]  # or a function that writes it

_DRAFT = ".tei-temporal-{}.tmp"
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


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
