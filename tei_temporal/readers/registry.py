"""The readers that are installed, and the one that takes a file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.plugins import Registry, hookspec
from tei_temporal.readers.contract import START_BYTES, Reader, check_declaration


class Readers(Registry[Reader]):
    """They have their own group of entry points, so that reading loads no backend."""

    group, hook = "tei_temporal.readers", "tei_temporal_readers"

    @hookspec
    def tei_temporal_readers(self) -> Iterable[Reader]:
        """Return the plugin's readers. Every run calls this, so import parsers on use."""
        raise NotImplementedError

    def check(self, plugin: object) -> None:
        """Raise unless it is a Reader with legal suffixes and a free, legal name."""
        check_declaration(plugin, self.origins)

    def claimant(self, path: Path) -> Reader | None:
        """The reader that takes the file. Ours yield to others, as they take nearly anything."""
        offered = [r for r in self.by_name.values() if path.name.lower().endswith(r.suffixes)]
        if not offered:
            return None
        if path.exists() and not path.is_file():  # opening a pipe would wait for ever
            raise FileError("this is not an ordinary file. Leave it out with --exclude.")
        with self.blaming(offered[0]), path.open("rb") as file:
            start = file.read(START_BYTES)
        willing = []
        for reader in offered:
            with self.blaming(reader):
                willing += [reader] if reader.claims(start) else []
        willing = [r for r in willing if r.name not in self.bundled] or willing
        if len(willing) > 1:
            rivals = " and ".join(map(self._label, willing))
            raise FileError(f"the readers {rivals} each claim it. Uninstall all but one.")
        return willing[0] if willing else None

    @contextmanager
    def blaming(self, reader: Reader) -> Iterator[None]:
        """Whatever a reader raises by accident becomes a FileError that names it."""
        try:
            yield
        except TeiTemporalError:
            raise
        except OSError as error:
            cause = error.strerror or error
            raise FileError(f"cannot be opened ({cause}). Check the file.") from None
        except (Exception, SystemExit) as error:
            raise FileError(
                f"the reader {self._label(reader)} failed on it: {type(error).__name__}: {error}. "
                "Check the file, or tell the reader's author."
            ) from error

    def _label(self, reader: Reader) -> str:
        return f"'{reader.name}' ({self.origins[reader.name]})"


@cache
def installed() -> Readers:
    """Those of this Python environment, loaded on the first call."""
    return Readers()
