"""Which files make up an edition."""

import os
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import Path

from tei_temporal.errors import TeiTemporalError
from tei_temporal.phrases import printable

CONFIG_NAME = "tei-temporal.toml"
SUFFIXES = (".xml", ".tei")
# In a results folder: the record of what was written, and the folders for files that made way.
CHECKSUMS_NAME = "tei-temporal-checksums.json"
KEPT_PREFIX = "tei-temporal-kept-"
_RESULTS_NAMES = {
    *(CHECKSUMS_NAME, "results.json", "texts.json", "evaluation.json"),
    *("documents.csv", "report.html", "entity-tables"),
}


def edition_root(edition: Path) -> Path:
    """The folder that paths count from, and that entities and includes may not leave.

    For one file it is the nearest folder above with a configuration file, else its own.
    """
    if not edition.exists():
        raise TeiTemporalError(
            f"{edition} does not exist. Name a folder of texts, one file, or a table."
        )
    if edition.is_dir():
        return Path(os.path.realpath(edition))
    parent = Path(os.path.realpath(edition.parent))
    return next(
        (above for above in (parent, *parent.parents) if (above / CONFIG_NAME).is_file()), parent
    )


def list_files(
    edition: Path,
    exclude: Sequence[str] = (),
    root: Path | None = None,
    suffixes: tuple[str, ...] = SUFFIXES,
) -> list[str]:
    """Relative paths with forward slashes, sorted. A file reached by two links counts once."""
    root = root or edition_root(edition)
    if not edition.is_dir():
        return [Path(os.path.realpath(edition.parent), edition.name).relative_to(root).as_posix()]
    names = _walk(root, exclude, suffixes, _refuse)
    if not names:
        others = "" if suffixes == SUFFIXES else ", nor tables or other texts"
        raise TeiTemporalError(
            f"{edition} holds no .xml or .tei files{' that are not excluded' if exclude else ''}"
            f"{others}. Name the folder with the transcriptions."
        )
    return names


def files_under(root: Path, suffixes: tuple[str, ...] = SUFFIXES) -> list[str]:
    """As `list_files`, but with the excluded ones, and with no complaint about any folder."""
    return _walk(root, (), suffixes, None)


def is_utf8(name: str) -> bool:
    """Whether the name is text. On Linux it may be any bytes, which no result can hold."""
    return not any("\ud800" <= character <= "\udfff" for character in name)


def caseless(name: str) -> str:
    """The same for names that differ only in case, or in how their accents are composed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def shared_folders(folders: Sequence[Sequence[str]]) -> int:
    """How many parts these paths have in common at their start."""
    levels = zip(*folders, strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def unique_ids(paths: Sequence[Path], ids: Sequence[Sequence[str]]) -> list[list[str]]:
    """The ids read from each path, with folders before those that would otherwise clash.

    `001.xml` in both `a` and `b` becomes `a/001.xml` and `b/001.xml`. A document that is named
    twice gets a number the second time.
    """
    roots = [edition_root(path).parts for path in paths]
    shared = shared_folders(roots)
    times = Counter(name for of_path in ids for name in of_path)
    taken = {name for name in times if times[name] == 1}

    def unique(root: tuple[str, ...], name: str) -> str:
        if times[name] == 1:
            return name
        free = longer = "/".join([*map(printable, root[shared:]), name])
        number = 1
        while free in taken:
            number += 1
            free = f"{longer} ({number})"
        taken.add(free)
        return free

    return [
        [unique(root, name) for name in of_path] for root, of_path in zip(roots, ids, strict=True)
    ]


def _walk(
    root: Path,
    exclude: Sequence[str],
    suffixes: tuple[str, ...],
    on_error: Callable[[OSError], None] | None,
) -> list[str]:
    names: dict[str, str] = {}
    for name, path in walked(root, exclude, suffixes, on_error):
        if os.path.islink(path):
            names.setdefault(os.path.realpath(path), name)
        else:
            names[path] = name
    return sorted(names.values())


def walked(
    root: Path,
    exclude: Sequence[str],
    suffixes: tuple[str, ...],
    on_error: Callable[[OSError], None] | None,
) -> Iterator[tuple[str, str]]:
    """Each file's name within the root, and its path. It holds one folder's names at a time."""
    visited = {str(root)}
    for folder, subfolders, files in os.walk(root, followlinks=True, onerror=on_error):
        real = os.path.realpath(folder)
        prefix = Path(folder).relative_to(root).as_posix()
        results = _RESULTS_NAMES if _holds_results(Path(folder), files) else set()
        subfolders[:] = [
            name for name in sorted({*subfolders} - results) if _enter(folder, name, root, visited)
        ]
        for file in sorted({*files} - results):
            name = file if prefix == "." else f"{prefix}/{file}"
            if (
                file.lower().endswith(suffixes)
                and file[0] != "."
                and not is_excluded(name, exclude)
                and not _is_exported_workbook(folder, file)
            ):
                yield name, os.path.join(real, file)


def _holds_results(folder: Path, files: Sequence[str]) -> bool:
    """Results may lie anywhere in an edition, and their table is neither source nor catalogue."""
    # Earlier releases wrote no checksums file.
    signs = {CHECKSUMS_NAME: b'"documents.csv"', "results.json": b'"versions":{"tei-temporal"'}
    try:
        return any(sign in (folder / n).read_bytes() for n, sign in signs.items() if n in files)
    except OSError:
        return False


def _is_exported_workbook(folder: str, file: str) -> bool:
    """Whether `export` wrote it. Once someone has saved it again, it is a table of theirs."""
    if not file.lower().endswith(".xlsx"):
        return False
    try:
        with zipfile.ZipFile(Path(folder, file)) as book, book.open("docProps/core.xml") as part:
            properties = part.read(2000)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, KeyError, ValueError, RuntimeError):
        return False
    return b">tei-temporal " in properties and b">1980-01-01T00:00:00Z</dcterms:mod" in properties


def is_excluded(name: str, patterns: Sequence[str]) -> bool:
    """Whether a pattern matches the path, the file's name, or a folder above it."""
    parts = caseless(name).split("/") if patterns else []
    subjects = [*parts, *("/".join(parts[: n + 1]) for n in range(1, len(parts)))]
    for pattern in patterns:
        plain = caseless(pattern).replace("\\", "/").removeprefix("./").removeprefix("**/")
        if any(fnmatchcase(subject, plain.rstrip("/")) for subject in subjects):
            return True
    return False


def _enter(folder: str, name: str, root: Path, visited: set[str]) -> bool:
    """Whether to walk a subfolder. A link is followed only to somewhere new, which is noted."""
    path = os.path.join(folder, name)
    if name.startswith((".", KEPT_PREFIX)) or name == "node_modules":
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


def several_paths(given: str | Path | Sequence[str | Path], what: str) -> list[Path]:
    """A function's argument that is one path or several."""
    paths = [Path(given)] if isinstance(given, str | Path) else [Path(path) for path in given]
    if not paths:
        raise TeiTemporalError(f"Name at least one {what}.")
    return paths


def is_table(out: str | os.PathLike[str]) -> bool:
    """Whether `date --out` names one table, and not a results folder."""
    return Path(out).suffix.lower() == ".csv" and not Path(out).is_dir()
