"""The copy for `annotate --to`, which takes its name only once it is whole."""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from tei_temporal.errors import TeiTemporalError

_UNFINISHED = ".tei-temporal-unfinished"
_FINISHED = ".tei-temporal-finished"
_PART = ".tei-temporal-part"


@contextlib.contextmanager
def copy_in_progress(root: Path, names: Iterable[str], target: Path) -> Iterator[Path]:
    """A hidden folder with these files, to work in. If all goes well, it becomes `target`.

    The caller must keep other runs out of the folder that holds `target`.
    """
    # A folder that is there already may be a mount point or a shell's own, so it is not replaced.
    inside = target.is_dir()
    beside = target.with_name(f"{_UNFINISHED}-{_short_name(target)}")
    draft = target / _UNFINISHED if inside else beside
    try:
        for left in (beside, draft):
            shutil.rmtree(left, ignore_errors=True)
        _check_free(target)
        draft.mkdir()
        for name in names:
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / name, draft / _PART)
            (draft / _PART).rename(draft / name)
        yield draft
        _check_free(target)
        draft.rename(target / _FINISHED if inside else target)
        finish_copy(target)
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot copy the edition to {target}: {error.strerror or error}. Check the free "
            "space and permissions, and run the command again."
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def finish_copy(target: Path) -> bool:
    """Move a whole copy out of its hidden folder in `target`. False if there is none."""
    finished = target / _FINISHED
    if not finished.is_dir() or finished.is_symlink():
        return False
    for entry in sorted(finished.iterdir()):
        if os.path.lexists(target / entry.name):
            raise _taken(target)
        entry.rename(target / entry.name)
    finished.rmdir()
    return True


def _short_name(target: Path) -> str:
    """The same for each run, and never too long for a file's name."""
    return hashlib.sha256(os.fsencode(target.name)).hexdigest()[:12]


def _check_free(target: Path) -> None:
    if target.exists() and (not target.is_dir() or set(os.listdir(target)) - {_UNFINISHED}):
        raise _taken(target)


def _taken(target: Path) -> TeiTemporalError:
    return TeiTemporalError(
        f"--to {target} is not empty, and nothing is overwritten. Name a new folder."
    )
