"""Which files of a results folder are as we wrote them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec

from tei_temporal.corpus.files import CHECKSUMS_NAME
from tei_temporal.results.folder import RESULTS, checksum

Decoded = TypeVar("Decoded")


class _Record(msgspec.Struct, forbid_unknown_fields=True):
    """Its file is not hidden, so that it comes along when the folder is copied."""

    format: Literal[1]
    sha256: dict[str, Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]]


class _ResultsHead(msgspec.Struct):
    """Earlier releases kept no record, but `results.json` has some of the checksums."""

    versions: dict[str, str] = {}
    checksums: dict[str, str] = {}


class WrittenFiles:
    """What a folder says was written to it. A record that cannot be read proves nothing."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._record = _decoded(directory / CHECKSUMS_NAME, _Record)
        self._head = _decoded(directory / RESULTS, _ResultsHead) or _ResultsHead()
        self.checksums = self._record.sha256 if self._record else {}
        self.has_results = self._record is not None or "tei-temporal" in self._head.versions

    def is_unchanged(self, name: str, new_checksum: str | None = None) -> bool:
        """Whether this is a file as we wrote it, or the same as the one that we now write."""
        path = self._directory / name
        if path.is_symlink() or not path.is_file():
            return False
        if name == CHECKSUMS_NAME:
            return self._record is not None
        known = self.checksums.get(name), self._head.checksums.get(name), new_checksum
        try:
            return checksum(path) in known
        except OSError:
            return False


def encoded_checksums(checksums: Mapping[str, str]) -> bytes:
    """The content of the record."""
    record = _Record(1, dict(sorted(checksums.items())))
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def _decoded(path: Path, kind: type[Decoded]) -> Decoded | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, ValueError, msgspec.DecodeError, RecursionError):
        return None
