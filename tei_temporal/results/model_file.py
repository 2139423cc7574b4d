"""A model in one file: a ZIP archive of `model.json` and plain arrays. No pickles, so no code."""

import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import numpy as np

from tei_temporal.errors import TeiTemporalError
from tei_temporal.saving import save_output
from tei_temporal.settings import StrPath
from tei_temporal.version import VERSION

FORMAT = 2
MAX_BYTES = 8 * 2**30  # unpacked
_KIND = "tei-temporal model"
_INDEX = "model.json"
_STEPS = "-steps.npy"
# The first entry's name, or in format 1 its start, shows even if the rest is cut off.
_START = re.compile(rb"PK\x03\x04.{26}(model\.json.{0,40})?%b" % _KIND.encode(), re.DOTALL)


class _Index(msgspec.Struct):
    kind: str
    format: int
    version: str
    model: msgspec.Raw  # each array stands as the name of its member
    checksum: int | None = None  # of the model and its arrays; the first releases wrote none


def is_model(path: Path) -> bool:
    """Whether it starts as a model file of any format does, be it whole or not."""
    try:
        with path.open("rb") as file:
            if _START.match(file.read(200)):
                return True
        with zipfile.ZipFile(path) as archive, archive.open(_INDEX) as index:  # packed anew
            return _KIND.encode() in index.read(100)
    except Exception:  # see `read`
        return False


def check_writable(path: Path) -> None:
    """Raise unless a model can be written there, in place of nothing but another. Makes folders."""
    if path.is_dir():
        raise TeiTemporalError(f"--out {path} is a folder. Name a file, such as charters.model.")
    if path.exists() and not (path.is_file() and (is_model(path) or not path.stat().st_size)):
        raise TeiTemporalError(
            f"{path} is no tei-temporal model, and would be replaced. Name another file with "
            "--out, or delete this one if it is what is left of a model."
        )
    folder = Path(os.path.realpath(path)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot write the model to {path}: {error.strerror}. Name another place with --out."
        ) from None


def write(path: StrPath, state: object, packed: bool = True) -> None:
    """Store dataclasses of plain values and arrays. A failed write leaves the old file.

    Unless it is `packed`, the file is several times as large, and opens several times as fast.
    """
    arrays: dict[str, Any] = {}

    def name_of(array: Any) -> str:
        in_steps = packed and array.ndim == 1 and array.dtype.kind == "u"
        arrays[name := f"{len(arrays)}{_STEPS if in_steps else '.npy'}"] = array
        return name

    model = msgspec.Raw(msgspec.json.encode(state, enc_hook=name_of))
    index = _Index(_KIND, FORMAT, VERSION, model, _checksum(model, arrays))

    def pack(file: BinaryIO) -> None:
        # A bare ZipInfo has a fixed date, so the same model gives the same bytes.
        method = zipfile.ZIP_DEFLATED if packed else zipfile.ZIP_STORED
        with zipfile.ZipFile(file, "w", method, compresslevel=1) as archive:
            archive.writestr(zipfile.ZipInfo(_KIND), "")
            with archive.open(_INDEX, "w", force_zip64=True) as member:
                member.write(msgspec.json.encode(index))
            for name, array in arrays.items():
                in_steps = name.endswith(_STEPS)  # decimal numbers would hardly shrink
                entry = name if in_steps else zipfile.ZipInfo(name)
                with archive.open(entry, "w", force_zip64=True) as member:
                    np.save(member, _steps(array) if in_steps else array, allow_pickle=False)

    save_output(Path(path), pack, make_folder=False)


def read(path: StrPath, kinds: Mapping[int, Any]) -> Any:
    """What `write` stored, checked against the fields of the type that its format has."""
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
            names = [
                name for name in archive.namelist() if re.fullmatch(r"\d+(-steps)?\.npy", name)
            ]
            arrays = {name: _array(archive, name) for name in names}
            # Where there is no checksum, an edit still shows in the date of the member.
            years = {archive.getinfo(name).date_time[0] for name in (_INDEX, *names)}
        if index.checksum is None:
            edited = years != {zipfile.ZipInfo().date_time[0]}
        else:
            edited = index.checksum != _checksum(index.model, arrays)
        if edited:
            raise ValueError("it was changed after it was written")
        kind = kinds[index.format]
        return msgspec.json.decode(index.model, type=kind, dec_hook=lambda _, name: arrays[name])
    except TeiTemporalError:
        raise
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise TeiTemporalError(
            f"Cannot open {path}: {error.strerror}. Name a model file."
        ) from None
    except Exception as error:  # on bad bytes, zipfile and NumPy raise errors of almost any type
        raise TeiTemporalError(
            f"{path} is damaged, or is no tei-temporal model ({error}). Copy it again, or train "
            "the model anew."
        ) from None


def _array(archive: zipfile.ZipFile, name: str) -> Any:
    with archive.open(name) as member:
        array = np.lib.format.read_array(member, allow_pickle=False)
        if member.read(1):  # the archive checks a member only when it is read to its end
            raise ValueError(f"{name} is longer than it says")
    if not name.endswith(_STEPS):
        return array
    steps = np.stack(list(array), axis=1).view(f"<u{len(array)}").ravel()
    return np.cumsum(steps, out=steps)


def _steps(numbers: Any) -> Any:
    """Each number less the one before, as a row for each of their bytes, the lowest first.

    The lists of an index mostly rise by small steps, so these compress well.
    """
    steps = numbers.astype(numbers.dtype.newbyteorder("<"))
    steps[1:] -= numbers[:-1]
    return np.ascontiguousarray(steps.view(np.uint8).reshape(-1, steps.itemsize).T)


def _checksum(model: msgspec.Raw, arrays: Mapping[str, Any]) -> int:
    """CRC-32. Unlike the archive's own, it is not renewed when someone edits a member."""
    checksum = zlib.crc32(model)
    for name in sorted(arrays):
        array = np.ascontiguousarray(arrays[name])
        checksum = zlib.crc32(f"{name} {array.dtype.str} {array.shape}".encode(), checksum)
        checksum = zlib.crc32(array.reshape(-1).view(np.uint8).data, checksum)
    return checksum
