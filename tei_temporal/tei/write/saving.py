"""Replacing a file so that it is always whole, either old or new."""

import contextlib
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import BinaryIO

_DRAFT = ".tei-temporal-{}.tmp"
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def replace_file(path: Path, old: bytes, new: bytes) -> None:
    """Raises OSError, with the old file in place, unless all goes well."""
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    status = target.stat()
    if not status.st_mode & _WRITABLE or not os.access(target, os.W_OK):
        raise PermissionError("the file is read-only")
    draft = target.with_name(_DRAFT.format(secrets.token_hex(6)))
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        _give_to_owner(draft, status)
        shutil.copystat(target, draft)
        os.utime(draft)  # git and editors go by the time
        with target.open("rb") as current:
            _check_unlocked(current)
            if current.read() != old:
                raise OSError("another program changed the file meanwhile")
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(files: Iterable[Path]) -> None:
    """Clear away what a killed run left beside these files."""
    for folder in {Path(os.path.realpath(file)).parent for file in files}:
        for draft in folder.glob(_DRAFT.format("?" * 12)):
            with contextlib.suppress(OSError):
                draft.unlink()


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
