"""A store for finished work, keyed by content. Losing it costs only time."""

import contextlib
import functools
import hashlib
import os
import sqlite3
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import platformdirs

from tei_temporal.notices import Notice

MAX_BYTES = 4 * 2**30

_CREATE = "CREATE TABLE IF NOT EXISTS work (key BLOB PRIMARY KEY, sum INTEGER, value BLOB)"
_SELECT = "SELECT sum, value FROM work WHERE key = ?"
_INSERT = "INSERT OR REPLACE INTO work VALUES (?, ?, ?)"
_DROP_OLDER_HALF = "DELETE FROM work WHERE rowid <= (SELECT avg(rowid) FROM work)"
_BYTES_USED = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


def default_folder() -> Path:
    """`TEI_TEMPORAL_CACHE`, else the user's cache folder."""
    return Path(
        os.environ.get("TEI_TEMPORAL_CACHE") or platformdirs.user_cache_dir("tei-temporal", False)
    )


def digest(*parts: object) -> bytes:
    """A key for these parts, which no other way of dividing them shares."""
    hashed = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode(errors="surrogatepass")
        hashed.update(len(data).to_bytes(8) + data)
    return hashed.digest()[:16]


@functools.cache
def code_digest(module: str) -> bytes:
    """Stands for the source of a module's package, so that changed code finds no old results."""
    top = sys.modules[module.partition(".")[0]]
    files = [
        file
        for folder in getattr(top, "__path__", [])
        for file in sorted(Path(folder).rglob("*.py"))
    ]
    files = files or [Path(getattr(top, "__file__", None) or "")]
    return digest(*(file.read_bytes() for file in files if file.is_file()))


class Cache:
    """SQLite keeps two runs apart and a killed one harmless; a checksum catches other damage."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder / "cache-1.sqlite" if folder else None
        self.notices: list[Notice] = []  # for the caller; never stored with results

    def get(self, keys: Iterable[bytes]) -> dict[bytes, bytes]:
        """The entries that are there and sound."""
        entries: dict[bytes, bytes] = {}
        with self._opened() as database:
            if database is None:
                return entries
            for key in keys:
                row = database.execute(_SELECT, (key,)).fetchone()
                if row and isinstance(row[1], bytes) and row[0] == _checksum(key, row[1]):
                    entries[key] = row[1]
        return entries

    def put(self, entries: Mapping[bytes, bytes]) -> None:
        """Store entries, dropping the older half of the cache if it grows too large."""
        if not entries:
            return
        with self._opened() as database:
            if database is None:
                return
            rows = ((key, _checksum(key, value), value) for key, value in entries.items())
            database.executemany(_INSERT, rows)
            if database.execute(_BYTES_USED).fetchone()[0] > MAX_BYTES:
                database.execute(_DROP_OLDER_HALF)

    @contextlib.contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection | None]:
        database = None
        try:
            if self.path:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                database = sqlite3.connect(self.path, timeout=60)
                database.text_factory = bytes  # one flipped bit makes a value text, and no UTF-8
                database.execute(_CREATE)
        except (sqlite3.Error, OSError) as error:
            self._recover(database, error)
            database = None
        try:
            yield database
            if database:
                database.commit()
        except sqlite3.Error as error:
            self._recover(database, error)
        finally:
            if database:
                database.close()

    def _recover(self, database: sqlite3.Connection | None, error: Exception) -> None:
        if database:
            database.close()
        if self.path and getattr(error, "sqlite_errorname", "") in _DAMAGED:
            with contextlib.suppress(OSError):
                self.path.unlink(missing_ok=True)
                return
        message = (
            f"The cache {self.path} cannot be used ({error}), so nothing is kept for next time. "
            "Name another folder with --cache."
        )
        self.notices.append(Notice("cache", message))
        self.path = None


def _checksum(key: bytes, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(key))
