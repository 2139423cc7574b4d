"""The open files and their analyses, kept until either changes."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path

from tei_temporal.commands.against import Against, find_results
from tei_temporal.commands.examining import Examined, examine, locate
from tei_temporal.compute.runtime import Runtime
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import DocumentResult, Results, folder
from tei_temporal.tei.write.editing import Annotator
from tei_temporal.tei.write.splicing import Edit


class Loaded(Against):
    """A results folder as it was at `stamp`, with the buffers that were dated against it since."""

    results: Results

    def __init__(self, directory: Path, stamp: int) -> None:
        super().__init__(directory)
        self.stamp = stamp
        self.dated: dict[Path, dict[str, DocumentResult]] = {}


@dataclass(frozen=True)
class Buffer:
    """One version of an open file, with its analysis if there is one."""

    examined: Examined
    loaded: Loaded | None

    def annotation_edits(self) -> list[Edit]:
        """What would bring its annotation up to date; nothing if it still holds."""
        examined = self.examined
        wanted = [
            result for document in examined.documents if (result := examined.current(document))
        ]
        if not self.loaded or not wanted:
            return []
        return Annotator(self.loaded.results, examined.settings).edits(
            examined.text, examined.reading, wanted, []
        )


class Workspace:
    """`results` is the folder to use; by default the nearest one above each file."""

    def __init__(self, results: Path | None) -> None:
        self.results = results
        self._loaded: dict[Path, Loaded] = {}
        self._buffers: dict[Path, Buffer] = {}
        self._lock = threading.Lock()

    def buffer(self, file: Path, text: str) -> Buffer:
        """Raises TeiTemporalError while the text is not readable TEI."""
        with self._lock:
            loaded, old = self._analysis_of(file), self._buffers.get(file)
            if not old or old.examined.text != text or old.loaded is not loaded:
                old = self._buffers[file] = Buffer(examine(locate(file, loaded), text, {}), loaded)
            dated = loaded.dated.get(file, {}) if loaded else {}
            return Buffer(replace(old.examined, results=old.examined.results | dated), loaded)

    def forget(self, file: Path) -> None:
        """Drop a file that was closed."""
        self._buffers.pop(file, None)

    def date(self, file: Path, text: str) -> list[DocumentResult]:
        """Estimate the buffer's documents, and remember their results."""
        buffer = self.buffer(file, text)
        loaded, settings = buffer.loaded, buffer.examined.settings
        if loaded is None:
            raise TeiTemporalError(
                "There is no analysis to date this file against. Analyse its folder first."
            )
        documents = [d for d in buffer.examined.documents if len(d.text) >= settings.min_length]
        if not documents:
            raise TeiTemporalError(
                f"The text at the {settings.level} level is under {settings.min_length} "
                "characters, too short to date."
            )
        found = loaded.model(Runtime()).date(documents, settings, Runtime())
        loaded.dated[file] = {result.id: result for result in found}
        return found

    def _analysis_of(self, file: Path) -> Loaded | None:
        directory = self.results or find_results(file.parent)
        if directory is None or not (directory / folder.RESULTS).is_file():
            return None
        stamp = (directory / folder.RESULTS).stat().st_mtime_ns
        known = self._loaded.get(directory)
        if known is None or known.stamp != stamp:
            known = self._loaded[directory] = Loaded(directory, stamp)
        return known
