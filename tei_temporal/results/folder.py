"""Opening a results folder. It may come from a stranger, so no code in it is ever run."""

import hashlib
import io
import os
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tei_temporal.corpus.files import edition_root
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import FORMAT, Results
from tei_temporal.settings import Settings

RESULTS = "results.json"
TEXTS = "texts.json"
LEARNT = "dating.npz"


class Stamp(msgspec.Struct):
    """The part of `results.json` that every format has."""

    format: int
    versions: dict[str, str]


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


def load(directory: Path) -> Results:
    path = directory / RESULTS
    try:
        data = path.read_bytes()
        if (found := msgspec.json.decode(data, type=Stamp).format) > FORMAT:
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
        if checksum(data[name]) != results.checksums.get(name):
            raise TeiTemporalError(
                f"{path} is missing, damaged or from another analysis. If one is just ending, try "
                "again; else copy the whole folder, or analyse again."
            )
    arrays = dict(np.load(io.BytesIO(data[LEARNT]), allow_pickle=False))
    return results, msgspec.json.decode(data[TEXTS], type=list[str]), arrays


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
