"""The open files and their analyses, kept until either changes."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tei_temporal.commands.examining import Analysed, Examined, examine, find_results, locate
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import DocumentResult, folder
from tei_temporal.tei.write.editing import Annotator
from tei_temporal.tei.write.splicing import Edit

if TYPE_CHECKING:
    from tei_temporal.commands.date import Analysis


class Loaded(Analysed):
    def __init__(self, directory: Path, stamp: int) -> None:
        super().__init__(directory)
        self.stamp = stamp
        self.dated: dict[Path, dict[str, DocumentResult]] = {}  # buffers dated since
        self.analysis: Analysis | None = None  # loaded for the first of those


@dataclass(frozen=True)
class View:
    examined: Examined
    loaded: Loaded | None

    def annotation_edits(self) -> list[Edit]:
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
    def __init__(self, results: Path | None) -> None:
        self.results = results
        self._loaded: dict[Path, Loaded] = {}
        self._views: dict[Path, View] = {}
        self._lock = threading.Lock()

    def view(self, file: Path, text: str) -> View:
        """Raises TeiTemporalError while the text is not readable TEI."""
        with self._lock:
            loaded, old = self._analysis_of(file), self._views.get(file)
            if not old or old.examined.text != text or old.loaded is not loaded:
                old = self._views[file] = View(examine(locate(file, loaded), text, {}), loaded)
            dated = loaded.dated.get(file, {}) if loaded else {}
            return View(replace(old.examined, results=old.examined.results | dated), loaded)

    def forget(self, file: Path) -> None:
        self._views.pop(file, None)

    def date(self, file: Path, text: str) -> list[DocumentResult]:
        from tei_temporal.commands.date import Analysis
        from tei_temporal.compute.runtime import Runtime

        view = self.view(file, text)
        loaded, settings = view.loaded, view.examined.settings
        if loaded is None:
            raise TeiTemporalError(
                "There is no analysis to date this file against. Analyse its folder first."
            )
        documents = [d for d in view.examined.documents if len(d.text) >= settings.min_length]
        if not documents:
            raise TeiTemporalError(
                f"The text at the {settings.level} level is under {settings.min_length} "
                "characters, too short to date."
            )
        loaded.analysis = loaded.analysis or Analysis(loaded.directory)
        found = loaded.analysis.estimate(documents, Runtime())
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
