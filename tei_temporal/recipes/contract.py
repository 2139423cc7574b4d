"""What is said of a published collection, so that it can be fetched and learnt from by name."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """It holds none of the collection's texts."""

    name: str
    title: str
    language: str
    kind: str  # of texts, such as "charters"
    credit: str  # as a footnote is to give it
    licence: str

    url: str
    """A ZIP archive with one folder at its top, as a forge makes it of a commit."""

    megabytes: int
    """About its size. A download of four times as much is broken off."""

    folder: str
    suffix: str
    """Only the files under that folder of the archive, and with this ending, are unpacked."""

    checksum: str
    """Of those files. The archive's own bytes may change when it is packed again."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    """The keywords of `train`."""

    # As `train` reported them to the recipe's author:
    years: tuple[int, int]
    texts: int
    error: float

    def source(self, folder: Path, scratch: Path) -> Path:
        """What `train` is to read. To convert the files, write into `scratch`, and not `folder`."""
        return folder


def checksum(folder: Path, suffix: str) -> str:
    """SHA-256 of a line for each file, with its id in git and its path, in the order of the paths.

    So it can be worked out from `git ls-tree` alone.
    """
    files = {file.relative_to(folder).as_posix(): file for file in folder.rglob(f"*{suffix}")}
    listing = hashlib.sha256()
    for name in sorted(files):
        data = files[name].read_bytes()
        blob = hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False)
        listing.update(f"{blob.hexdigest()} {name}\n".encode(errors="surrogateescape"))
    return listing.hexdigest()
