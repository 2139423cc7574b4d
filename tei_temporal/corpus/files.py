"""Which files make up an edition."""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from tei_temporal.errors import TeiTemporalError

CONFIG_NAME = "tei-temporal.toml"
SUFFIXES = (".xml", ".tei")


def edition_root(edition: Path) -> Path:
    """The folder that paths count from, and that entities and includes may not leave.

    For one file it is the nearest folder above with a configuration file, else its own.
    """
    if not edition.exists():
        raise TeiTemporalError(
            f"{edition} does not exist. Name a folder of TEI files, or one file."
        )
    if edition.is_dir():
        return Path(os.path.realpath(edition))
    own = Path(os.path.realpath(edition.parent))
    return next((above for above in (own, *own.parents) if (above / CONFIG_NAME).is_file()), own)


def list_files(edition: Path, exclude: Sequence[str] = (), root: Path | None = None) -> list[str]:
    """Relative paths with forward slashes, sorted. A file reached by two links counts once."""
    root = root or edition_root(edition)
    if not edition.is_dir():
        return [Path(os.path.realpath(edition.parent), edition.name).relative_to(root).as_posix()]
    names: dict[str, str] = {}
    visited = {str(root)}
    for folder, subfolders, files in os.walk(root, followlinks=True, onerror=_refuse):
        real = os.path.realpath(folder)
        prefix = Path(folder).relative_to(root).as_posix()
        subfolders[:] = [name for name in sorted(subfolders) if _enter(folder, name, root, visited)]
        for file in sorted(files):
            name = file if prefix == "." else f"{prefix}/{file}"
            if file.lower().endswith(SUFFIXES) and file[0] != "." and not _excluded(name, exclude):
                path = os.path.join(real, file)
                if os.path.islink(path):
                    names.setdefault(os.path.realpath(path), name)
                else:
                    names[path] = name
    if not names:
        raise TeiTemporalError(
            f"{edition} holds no .xml or .tei files{' that are not excluded' if exclude else ''}. "
            "Name the folder with the transcriptions."
        )
    return sorted(names.values())


def _excluded(name: str, patterns: Sequence[str]) -> bool:
    """Whether a pattern matches the path, the file's name, or a folder above it."""
    parts = name.casefold().split("/") if patterns else []
    subjects = [*parts, *("/".join(parts[: n + 1]) for n in range(1, len(parts)))]
    for pattern in patterns:
        plain = pattern.casefold().replace("\\", "/").removeprefix("./").removeprefix("**/")
        if any(fnmatchcase(subject, plain.rstrip("/")) for subject in subjects):
            return True
    return False


def _enter(folder: str, name: str, root: Path, visited: set[str]) -> bool:
    """Whether to walk a subfolder. A link is followed only to somewhere new, which is noted."""
    path = os.path.join(folder, name)
    if name.startswith(".") or name == "node_modules":
        return False
    if not os.path.islink(path):
        return True
    real = os.path.realpath(path)
    known = any(Path(real).is_relative_to(seen) for seen in visited) or root.is_relative_to(real)
    visited.add(real)
    return not known


def _refuse(error: OSError) -> None:
    """For `os.walk`, which would pass over an unreadable folder in silence."""
    raise TeiTemporalError(
        f"Cannot list {error.filename}: {error.strerror}. Check its permissions."
    )
