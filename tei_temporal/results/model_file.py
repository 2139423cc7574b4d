"""A model in one file: a ZIP archive of `model.json` and plain arrays. No pickles, so no code."""

import os
import secrets
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from tei_temporal.errors import TeiTemporalError
from tei_temporal.settings import StrPath
from tei_temporal.version import VERSION

FORMAT = 1
MAX_BYTES = 8 * 2**30  # unpacked
_KIND = "tei-temporal model"
_INDEX = "model.json"

State = TypeVar("State")


class _Index(msgspec.Struct):
    kind: str
    format: int
    version: str
    model: msgspec.Raw  # each array stands as the name of its member


def is_model(path: Path) -> bool:
    """Whether it starts as a model file of any format does."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_INDEX) as index:
            return _KIND.encode() in index.read(100)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, KeyError, RuntimeError):
        return False


def check_writable(path: Path) -> None:
    """Raise unless a model can be written there, in place of nothing but another. Makes folders."""
    if path.is_dir():
        raise TeiTemporalError(f"--out {path} is a folder. Name a file, such as charters.model.")
    if path.exists() and not (path.is_file() and (is_model(path) or not path.stat().st_size)):
        raise TeiTemporalError(
            f"{path} is no tei-temporal model, and would be replaced. Name another file with --out."
        )
    folder = Path(os.path.realpath(path)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot write the model to {path}: {error.strerror}. Name another place with --out."
        ) from None


def write(path: StrPath, state: object) -> None:
    """Store dataclasses of plain values and arrays. A failed write leaves the old file."""
    arrays: dict[str, Any] = {}

    def name_of(array: object) -> str:
        arrays[name := f"{len(arrays)}.npy"] = array
        return name

    model = msgspec.Raw(msgspec.json.encode(state, enc_hook=name_of))
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".tei-temporal-{secrets.token_hex(6)}.tmp")
    try:
        try:
            # A bare ZipInfo has a fixed date, so the same model gives the same bytes.
            with zipfile.ZipFile(draft, "x") as archive:
                index = msgspec.json.encode(_Index(_KIND, FORMAT, VERSION, model))
                archive.writestr(zipfile.ZipInfo(_INDEX), index)
                for name, array in arrays.items():
                    with archive.open(zipfile.ZipInfo(name), "w", force_zip64=True) as member:
                        np.save(member, array, allow_pickle=False)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot write the model to {path}: {error.strerror}. Check that its folder exists, "
            "its permissions and the free space."
        ) from None


def read(path: StrPath, kind: type[State]) -> State:
    """What `write` stored, checked against the fields of `kind`."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to over {MAX_BYTES >> 30} GB")
            index = msgspec.json.decode(archive.read(_INDEX), type=_Index)
            if index.kind != _KIND:
                raise ValueError("it is another program's")
            if index.format > FORMAT:
                raise TeiTemporalError(
                    f"{path} is a model of format {index.format}, from a newer tei-temporal. "
                    "Upgrade to open it."
                )

            def array(kind: type, name: str) -> Any:
                with archive.open(name) as member:
                    return np.lib.format.read_array(member, allow_pickle=False)

            return msgspec.json.decode(index.model, type=kind, dec_hook=array)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise TeiTemporalError(
            f"Cannot open {path}: {error.strerror}. Name a model file."
        ) from None
    except (
        *(zipfile.BadZipFile, zlib.error, msgspec.DecodeError),
        *(OSError, EOFError, KeyError, ValueError, RuntimeError, MemoryError),
    ) as error:
        raise TeiTemporalError(
            f"{path} is damaged, or is no tei-temporal model ({error}). Copy it again, or train "
            "the model anew."
        ) from None
