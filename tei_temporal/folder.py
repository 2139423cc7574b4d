"""The results folder: written file by file under a lock, and read without running any code."""

import contextlib
import hashlib
import io
import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock
from msgspec.structs import replace

from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import FORMAT, Results
from tei_temporal.settings import Settings
from tei_temporal.tei.files import edition_root

RESULTS = "results.json"
TEXTS = "texts.json"
LEARNT = "dating.npz"
_LOCK = ".tei-temporal.lock"
_MARK = ".tei-temporal"  # says that the files of our names here are ours
_DRAFTS = ".tei-temporal-draft"
_FIGURES = (
    "documents-over-time",
    "map",
    "cluster-years",
    "choice-of-k",
    "estimates",
    "calibration",
)
_OUR_FILES = (
    *(
        RESULTS,
        TEXTS,
        LEARNT,
        "perplexity.npy",
        "documents.csv",
        "report.html",
        "evaluation.json",
        "entity-tables",
    ),
    *(f"figures/{name}.{suffix}" for name in _FIGURES for suffix in ("svg", "png")),
)

Content = Any  # bytes, an array, or arrays by name


class _Version(msgspec.Struct):
    format: int
    versions: dict[str, str]


def check_writable(out: Path) -> None:
    """Other people's files may share the folder, but none is ever replaced."""
    if out.exists() and not out.is_dir():
        raise TeiTemporalError(f"--out {out} is a file. Name a folder.")
    if (out / _MARK).exists():
        return
    with contextlib.suppress(OSError, msgspec.DecodeError):  # copied without its hidden files
        if (
            "tei-temporal"
            in msgspec.json.decode((out / RESULTS).read_bytes(), type=_Version).versions
        ):
            return
    for name in _OUR_FILES:
        if (out / name).exists() and not (out / _MARK).exists():
            raise TeiTemporalError(
                f"{out / name} was not written by tei-temporal, and would be replaced. Name "
                "another folder with --out."
            )


def portable(results: Results, edition: Path, out: Path) -> Results:
    """The results with every path relative to their folder."""
    settings = results.settings
    tables = [f"entity-tables/{n}/{Path(table).name}" for n, table in enumerate(settings.entities)]
    catalogue = _relative(Path(settings.catalogue), out) if settings.catalogue else None
    return replace(
        results,
        edition=_relative(edition, out),
        settings=replace(settings, entities=tables, catalogue=catalogue),
    )


def reading_settings(results: Results, directory: Path) -> Settings:
    """The stored settings, ready to read files with. The catalogue is not needed again."""
    tables = [Path(os.path.realpath(directory / table)) for table in results.settings.entities]
    if not all(table.is_relative_to(os.path.realpath(directory)) for table in tables):
        raise TeiTemporalError(
            f"{directory / RESULTS} names an entity table outside its folder. Analyse again."
        )
    return replace(results.settings, entities=[str(table) for table in tables], catalogue=None)


def edition_of(results: Results, directory: Path, around: Path | None = None) -> Path | None:
    """The analysed folder, if it is still there and holds the file `around`."""
    if results.edition is None or not (path := directory / results.edition).exists():
        return None
    root = edition_root(path)
    inside = around is None or Path(os.path.realpath(around.parent)).is_relative_to(root)
    return root if inside else None


def publish(out: Path, results: Results, files: Mapping[str, Content]) -> Results:
    with _drafting(out) as drafts:
        for name, content in files.items():
            _write(drafts / name, content)
        results = replace(
            results,
            checksums={name: _checksum((drafts / name).read_bytes()) for name in (TEXTS, LEARNT)},
        )
        _write(drafts / RESULTS, msgspec.json.encode(results) + b"\n")
        _move(drafts, out, [*files, RESULTS])
        for name in _FIGURES[:4]:
            for stale in {f"figures/{name}.svg", f"figures/{name}.png"} - set(files):
                (out / stale).unlink(missing_ok=True)
    return results


def add(out: Path, files: Mapping[str, Content]) -> None:
    with _drafting(out) as drafts:
        for name, content in files.items():
            _write(drafts / name, content)
        _move(drafts, out, list(files))


def load(directory: Path) -> Results:
    path = directory / RESULTS
    try:
        data = path.read_bytes()
        if (found := msgspec.json.decode(data, type=_Version).format) > FORMAT:
            raise TeiTemporalError(
                f"{path} has format {found}, from a newer tei-temporal. Upgrade to open it."
            )
        results = msgspec.json.decode(data, type=Results)
        if (
            results.settings.level is None
            or results.settings.backend not in results.settings.backends
        ):
            raise msgspec.ValidationError("its settings are incomplete")
        return results
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot open {path}: {error.strerror}. Name the folder that `analyse --out` wrote."
        ) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise TeiTemporalError(f"{path} is damaged ({error}). Analyse the edition again.") from None


def load_all(directory: Path) -> tuple[Results, list[str], dict[str, Any]]:
    """The results, the documents' texts, and the arrays that dating needs."""
    import numpy as np

    results, data = load(directory), {}
    for name in (TEXTS, LEARNT):
        path = directory / name
        data[name] = path.read_bytes() if path.is_file() else b""
        if _checksum(data[name]) != results.checksums.get(name):
            raise TeiTemporalError(
                f"{path} is missing, damaged or from another analysis. If one is just ending, try "
                "again; else copy the whole folder, or analyse again."
            )
    arrays = dict(np.load(io.BytesIO(data[LEARNT]), allow_pickle=False))
    return results, msgspec.json.decode(data[TEXTS], type=list[str]), arrays


@contextlib.contextmanager
def _drafting(out: Path) -> Iterator[Path]:
    """A failed run leaves the old results whole, and two runs take turns."""
    check_writable(out)
    drafts = out / _DRAFTS
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / _MARK).touch()
        with FileLock(out / _LOCK):
            try:
                yield drafts
            finally:
                shutil.rmtree(drafts, ignore_errors=True)
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot write the results to {error.filename or out}: {error.strerror}. Check "
            "the free "
            "space and permissions, and close programs that hold files there."
        ) from None


def _write(path: Path, content: Content) -> None:
    import numpy as np

    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        path.write_bytes(content)
    elif isinstance(content, dict):
        np.savez(path, allow_pickle=False, **content)
    else:
        np.save(path, np.ascontiguousarray(content), allow_pickle=False)


def _move(drafts: Path, out: Path, names: list[str]) -> None:
    for name in names:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        os.replace(drafts / name, out / name)


def _relative(path: Path, out: Path) -> str | None:
    try:
        real = (
            os.path.join(os.path.realpath(path.parent), path.name)
            if path.is_file()
            else os.path.realpath(path)
        )
        return Path(os.path.relpath(real, os.path.realpath(out))).as_posix()
    except ValueError:  # on another Windows drive
        return None


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
