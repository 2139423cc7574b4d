"""Finding readers by entry point, and the one that takes a file."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.plugins import hookspec, is_bundled, load_plugins, origin
from tei_temporal.readers.contract import START_BYTES, Reader, check_declaration

GROUP = "tei_temporal.readers"  # of entry points; not the backends', which reading need not load


@dataclass
class Registry:
    """The readers that loaded, and a message for each plugin that did not."""

    readers: list[Reader] = field(default_factory=list)
    origins: dict[str, str] = field(default_factory=dict)  # package and version, by reader
    bundled: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)

    def claimant(self, path: Path) -> Reader | None:
        """The reader that takes the file. Ours yield to others, as they take nearly anything."""
        offered = [r for r in self.readers if path.name.lower().endswith(r.suffixes)]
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
def installed() -> Registry:
    """The readers of this Python environment, loaded on the first call."""
    return discover(entry_points(group=GROUP))


def discover(points: Iterable[EntryPoint]) -> Registry:
    """Load these plugins. One that fails becomes a fault, never an error."""
    registry = Registry()

    def accept(reader: Reader, point: EntryPoint) -> None:
        check_declaration(reader, registry.origins)
        registry.readers.append(reader)
        registry.origins[reader.name] = origin(point)
        if is_bundled(point):
            registry.bundled.add(reader.name)

    registry.faults = load_plugins(points, sys.modules[__name__], "tei_temporal_readers", accept)
    return registry


# The hook for readers. It only announces them; the behaviour lives on them.


@hookspec
def tei_temporal_readers() -> Iterable[Reader]:
    """Return the plugin's readers. Every run calls this, so import parsers on use."""
    raise NotImplementedError
