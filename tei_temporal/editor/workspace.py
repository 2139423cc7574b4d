"""The editor's files, open or saved, and their analyses, kept until either changes."""

import contextlib
import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from tei_temporal.analysis.against import StoredModel, find_results
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Document
from tei_temporal.editor.messages import run_command
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.accepting import Decision, accepted_edits
from tei_temporal.headers.changes import settings_clause
from tei_temporal.headers.editing import Annotator, checked_edits
from tei_temporal.headers.scanning import decode
from tei_temporal.headers.splicing import Edit, strip_edits
from tei_temporal.notices import Notice
from tei_temporal.results import DocumentResult, Finding, Results, folder
from tei_temporal.review.decisions import decision_for
from tei_temporal.review.examining import Examined, Located, as_utf8, examine, locate
from tei_temporal.review.surroundings import input_files
from tei_temporal.tei.parsing import Sources

# The others would be listed for nearly every file at once, and hide these.
_OF_THE_EDITION = {
    *("improbable-date", "bound-conflict", "mixed-periods", "unreadable-date", "unreadable"),
}


# The files on disk: their findings, and whether an editor has decoded one as it declares.


async def saved_findings(path: Path, log: Callable[[str], None]) -> dict[Path, list[Finding]]:
    """By file, of a folder or one file. They are named as `path` is, though it be a link."""
    said, _ = await run_command(["check", str(path), "--json"], lambda line: None, log)
    folder = path if path.is_dir() else path.parent
    real, by_file = os.path.realpath(folder), defaultdict(list)
    for finding in msgspec.json.decode(said, type=list[Finding]):
        if finding.code in _OF_THE_EDITION:
            by_file[folder / os.path.relpath(finding.path, real)].append(finding)
    return by_file


def saved_text(file: Path) -> tuple[str, str] | None:
    """Its text as it declares it, and that encoding; None if it cannot be read so."""
    with contextlib.suppress(FileError):
        return decode(Sources(file.parent).read(file))
    return None


def misreading(file: Path, text: str) -> str | None:
    """A warning if the editor's `text` was decoded wrongly, so that saving would damage the file.

    An editor does not say which encoding it took. A wrong one leaves none of the file's own
    special characters, or puts U+FFFD in their place.
    """
    if text.isascii() or (saved := saved_text(file)) is None:
        return None
    shown, true = (
        {c for c in set(version) if not c.isascii()} - {"\ufeff"} for version in (text, saved[0])
    )
    if "\ufffd" not in shown - true and not (true and shown and true.isdisjoint(shown)):
        return None
    return (
        f"This file is in {saved[1].upper()}, but the editor seems to have opened it in another "
        "encoding, and saving would damage its characters. Reopen it in its own encoding."
    )


# The open files.


class Loaded(StoredModel):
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
    located: Located
    misreading: str | None  # why no edit may be offered

    def annotation_edits(self, notes: list[Notice] | None = None) -> list[Edit]:
        """What would bring its annotation up to date; nothing if it still holds.

        Raises FileError if the file must be left alone. Stale results are added to `notes`.
        """
        examined = self._editable()
        wanted = [examined.results[d.id] for d in examined.documents if d.id in examined.results]
        if not self.loaded or not wanted:
            return []
        analysis = self.loaded.analysis_of(examined.path) or self.loaded.analyses[0]
        edits = Annotator(analysis.results, examined.settings).edits(
            examined.text, examined.reading, wanted, examined.around, [] if notes is None else notes
        )
        return checked_edits(examined.text, edits)

    def strip_edits(self) -> list[Edit]:
        """What would take its annotation out. Raises FileError if the file must be left alone."""
        text = self._editable().text
        return checked_edits(text, strip_edits(text))

    def decision(self, document: Document, resp: str) -> Decision:
        """What `accept` would write. Raises TeiTemporalError with its reason if it would not."""
        if not self.loaded or not (result := self._editable().current(document)):
            raise TeiTemporalError("There is no estimate of this text as it stands. Date it first.")
        if not (result.estimate or result.bounded) or document.accepted:
            raise TeiTemporalError("It has no estimate, or one was accepted before.")
        return decision_for(result, self.loaded.results, resp)

    def accepting_edits(self, decision: Decision, notes: list[Notice]) -> list[Edit]:
        """In ASCII, since nothing tells in which encoding the editor will save them."""
        examined, place = self._editable(), (self.located.root, self.located.name)
        edits = accepted_edits(
            *place, examined.text, as_utf8, [decision], examined.settings, examined.around, notes
        )
        return [
            replace(e, text=e.text.encode("ascii", "xmlcharrefreplace").decode()) for e in edits
        ]

    def _editable(self) -> Examined:
        if self.misreading:
            raise FileError(self.misreading)
        return self.examined


@dataclass(frozen=True)
class _Location:
    """An open file's place, which holds while the files that it was found from stay the same."""

    located: Located
    loaded: Loaded | None
    stamps: dict[Path, tuple[int, int] | None]


class Workspace:
    """`results` is the folder to use; by default the nearest one above each file."""

    def __init__(self, results: Path | None) -> None:
        self.results = results
        self._loaded: dict[Path, Loaded] = {}
        self._buffers: dict[Path, Buffer] = {}
        self._places: dict[Path, _Location] = {}
        self._lock = threading.Lock()

    def buffer(self, file: Path, text: str) -> Buffer:
        """Raises TeiTemporalError while the text is not readable TEI."""
        with self._lock:
            loaded, old = self._analysis_of(file), self._buffers.get(file)
            place = self._places.get(file)
            if not place or place.loaded is not loaded or place.stamps != _stamps(place.stamps):
                self.forget(file)
                old, place = None, self._places.setdefault(file, _place_of(file, loaded))
            if not old or old.examined.text != text:
                examined = examine(place.located, text, {})
                old = Buffer(examined, loaded, place.located, misreading(file, text))
                self._buffers[file] = old
            # Where the analysis still holds, as after an undo, it knows more than a later dating.
            holding = {d.id for d in old.examined.documents if old.examined.current(d)}
            dated = loaded.dated.get(file, {}) if loaded else {}
            results = old.examined.results | {k: r for k, r in dated.items() if k not in holding}
            return replace(old, examined=replace(old.examined, results=results))

    def forget(self, file: Path) -> None:
        """Drop a file that was closed."""
        self._buffers.pop(file, None)
        self._places.pop(file, None)

    def date(self, file: Path, text: str) -> list[DocumentResult]:
        """Estimate the buffer's documents, and remember their results."""
        buffer = self.buffer(file, text)
        loaded, settings = buffer.loaded, buffer.examined.settings
        if loaded is None:
            raise TeiTemporalError(
                "There is no analysis to date this file against. Analyse its folder first."
            )
        if changed := buffer.examined.around.changed_settings:
            raise TeiTemporalError(f"{settings_clause(changed)} since the analysis. Analyse again.")
        documents = [d for d in buffer.examined.documents if len(d.text) >= settings.min_length]
        if not documents:
            where = f"the {settings.level}" if settings.one_level else "every"
            raise TeiTemporalError(
                f"The text at {where} level is under {settings.min_length} characters, too short "
                "to date."
            )
        model = loaded.model(Runtime())
        if not (documents := [d for d in documents if model.reads(d, settings)]):
            raise TeiTemporalError(f"The file {model.levels.missed}.")
        results = model.date(documents, settings, Runtime())
        results, _ = model.with_facts(results, documents, [], settings)
        loaded.dated[file] = {result.id: result for result in results}
        return results

    def _analysis_of(self, file: Path) -> Loaded | None:
        directory = self.results or find_results(file.parent)
        if directory is None or not (directory / folder.RESULTS).is_file():
            return None
        stamp = (directory / folder.RESULTS).stat().st_mtime_ns
        known = self._loaded.get(directory)
        if known is None or known.stamp != stamp:
            known = self._loaded[directory] = Loaded(directory, stamp)
        return known


def _place_of(file: Path, loaded: Loaded | None) -> _Location:
    """Not every client reports changes to the settings, and none those to a catalogue."""
    (located,) = locate(file, [file], loaded, {}, Runtime())
    analysis = loaded.analysis_of(file) if loaded else None
    watched = [file, *input_files(analysis.results if analysis else None, located.root)]
    return _Location(located, loaded, _stamps(watched))


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, int] | None]:
    statuses = {file: file.stat() if file.is_file() else None for file in files}
    return {
        file: status and (status.st_mtime_ns, status.st_size) for file, status in statuses.items()
    }
