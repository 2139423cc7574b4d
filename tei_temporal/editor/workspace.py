"""The editor's files, open or saved, and their analyses, kept until either changes."""

import contextlib
import re
import tempfile
import threading
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from tei_temporal.analysis.against import StoredModel, find_results
from tei_temporal.compute.cache import default_folder
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.files import is_excluded
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.accepting import Decision, accepted_edits
from tei_temporal.headers.changes import settings_clause
from tei_temporal.headers.editing import Annotator, checked_edits
from tei_temporal.headers.scanning import decode
from tei_temporal.headers.splicing import Edit, apply_edits, strip_edits
from tei_temporal.notices import Notice
from tei_temporal.output.wording import stated_sentence
from tei_temporal.results import DocumentResult, Finding, Results, folder
from tei_temporal.review.decisions import decision_for
from tei_temporal.review.estimating import with_estimates
from tei_temporal.review.examining import Examined, Located, as_utf8, examine, locate
from tei_temporal.review.findings import findings, findings_of_error
from tei_temporal.review.stated_years import FAIRLY_SURE, correction, years_instead
from tei_temporal.review.surroundings import input_files
from tei_temporal.saving import save
from tei_temporal.tei.parsing import Sources

Stamps = dict[Path, tuple[int, int] | None]

# Those that editors fall back on, where they do not go by a file's declaration.
_USUAL_ENCODINGS = ("utf-8", "latin-1", "mac-roman", *(f"cp{n}" for n in range(1250, 1259)))
_SPECIAL_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\0-\x7f][A-Za-z\x80-\U0010ffff]*")
_FRAGMENT = (
    '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>{}</body></text></TEI>'
)


# The files on disk, and whether an editor has decoded one as it declares.


def stamps_of(files: Iterable[Path]) -> Stamps:
    """The time and size of each, which change when it is saved; None for a missing one."""
    stamps: Stamps = {}
    for file in files:
        try:
            stamps[file] = (status := file.stat()).st_mtime_ns, status.st_size
        except OSError:
            stamps[file] = None
    return stamps


def saved_text(file: Path) -> tuple[str, str] | None:
    """Its text as it declares it, and that encoding; None if it cannot be read so."""
    with contextlib.suppress(FileError):
        return decode(Sources(file.parent).read(file))
    return None


def misreading(file: Path, text: str) -> str | None:
    """A warning if the editor's `text` was decoded wrongly, so that saving would damage the file.

    An editor does not say which encoding it took. A wrong one shows, in place of a word with
    special characters, what another encoding makes of its bytes.
    """
    if text.isascii() or (saved := saved_text(file)) is None:
        return None
    true, shown = (set(_SPECIAL_WORD.findall(each)) for each in (saved[0].lstrip("\ufeff"), text))
    garbled = {
        word.encode(saved[1]).decode(other, "replace")
        for other in _USUAL_ENCODINGS
        for word in true - shown
    }
    if garbled.isdisjoint(shown - true):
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

    def correction(self, document: Document, year: int) -> list[Edit]:
        """What would make this its date. Raises FileError with the reason if nothing would."""
        return correction(self.located, self._editable(), document, year)

    def _editable(self) -> Examined:
        if self.misreading:
            raise FileError(self.misreading)
        return self.examined


@dataclass(frozen=True)
class _Location:
    """An open file's place, which holds while the files that it was found from stay the same."""

    located: Located
    loaded: Loaded | None
    stamps: Stamps


class Workspace:
    """`results` is the folder to use; by default the nearest one above each file."""

    def __init__(self, results: Path | None) -> None:
        self.results = results
        self._loaded: dict[Path, Loaded] = {}
        self._buffers: dict[Path, Buffer] = {}
        self._places: dict[Path, _Location] = {}
        self._lock, self._dating = threading.Lock(), threading.Lock()

    def buffer(self, file: Path, text: str) -> Buffer:
        """Raises TeiTemporalError while the text is not readable TEI."""
        with self._lock:
            place = self._place(file)
            loaded, old = place.loaded, self._buffers.get(file)
            if not old or old.examined.text != text:
                examined = examine(place.located, text, {})
                old = Buffer(examined, loaded, place.located, misreading(file, text))
                self._buffers[file] = old
            # Where the analysis still holds, as after an undo, it knows more than a later dating.
            holding = {d.id for d in old.examined.documents if old.examined.current(d)}
            dated = loaded.dated.get(file, {}) if loaded else {}
            results = old.examined.results | {k: r for k, r in dated.items() if k not in holding}
            return replace(old, examined=replace(old.examined, results=results))

    def findings(self, file: Path, text: str) -> list[Finding]:
        """Those of `check`, were this text saved. Raises FileError if it is not readable TEI."""
        with self._lock:
            place = self._place(file)
        located, loaded = place.located, place.loaded
        if is_excluded(located.name, load_settings(located.root, {}).exclude):
            return []
        examined = examine(located, text, {})
        if loaded:
            with self._dating:
                (examined,) = with_estimates([examined], loaded, Runtime())
        return findings(examined)

    def saved_findings(self, file: Path) -> list[Finding]:
        """The same of the file as it is on disk, readable or not."""
        try:
            return self.findings(file, decode(Sources(file.parent).read(file))[0])
        except FileError as error:
            return findings_of_error(file, error)

    def results_for(self, place: Path) -> Path | None:
        """The results folder that holds for the files of this folder."""
        directory = self.results or find_results(place)
        return directory if directory and (directory / folder.RESULTS).is_file() else None

    def inputs(self, edition: Path) -> list[Path]:
        """The settings, tables and borrowed model on which its findings depend."""
        with self._lock:
            loaded = self._analysis_in(edition)
        analysis = loaded.analysis_of(edition) if loaded else None
        borrowed = [loaded.model_path] if loaded and loaded.model_path else []
        return input_files(analysis.results if analysis else None, edition) + borrowed

    def forget(self, file: Path) -> None:
        """Drop a file that was closed."""
        self._buffers.pop(file, None)
        self._places.pop(file, None)

    def date(self, file: Path, text: str) -> list[DocumentResult]:
        """Estimate the buffer's documents, and remember their results."""
        from tei_temporal.analysis.new_documents import names_forms_quickly  # NumPy loads late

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
        with self._dating:
            model = loaded.model(Runtime())
        if not (documents := [d for d in documents if model.reads(d, settings)]):
            raise TeiTemporalError(f"The file {model.levels.missed}.")
        name_forms = bool(model.learnt and names_forms_quickly(model.learnt))
        with self._dating:
            results = model.date(documents, settings, Runtime(), name_forms)
        results, _ = model.with_facts(results, documents, [], settings)
        loaded.dated[file] = {result.id: result for result in results}
        return results

    def date_text(
        self, text: str, file: Path | None, near: Path | None, against: str | None
    ) -> Results:
        """Of plain text, TEI or a piece of TEI, by a model or the results `near` a folder.

        If it is that of a saved `file`, it is read there, with its settings and entities.
        """
        from tei_temporal.analysis.new_documents import NewDocuments

        with self._lock:
            model = StoredModel(against) if against else self._analysis_in(near)
        if model is None:
            raise TeiTemporalError(
                "There is nothing to date it by. Analyse an edition, or use a known collection."
            )
        is_saved = bool(file and (saved := saved_text(file)) and saved[0].lstrip("\ufeff") == text)
        is_xml = bool(re.match(r"\ufeff?\s*<.*</\w", text, re.DOTALL))
        if is_xml and not re.search(r"<(\w+:)?(TEI|teiCorpus)\b|^\W*<\?xml", text):
            text = _FRAGMENT.format(text)
        with tempfile.TemporaryDirectory() as scratch, self._dating:
            if not (file and is_saved):
                file = Path(scratch, "text.xml" if is_xml else "text.txt")
                file.write_bytes(as_utf8(text.lstrip() if is_xml else text))
            return NewDocuments.read([file], model, {}, Runtime()).estimate(Runtime(), False)

    def _place(self, file: Path) -> _Location:
        """It is found anew once the settings, the tables or the results have changed."""
        loaded, place = self._analysis_in(file.parent), self._places.get(file)
        if not place or place.loaded is not loaded or place.stamps != stamps_of(place.stamps):
            self.forget(file)
            place = self._places[file] = _place_of(file, loaded)
        return place

    def _analysis_in(self, place: Path | None) -> Loaded | None:
        if (directory := self.results_for(place) if place else self.results) is None:
            return None
        stamp = (directory / folder.RESULTS).stat().st_mtime_ns
        known = self._loaded.get(directory)
        if known is None or known.stamp != stamp:
            known = self._loaded[directory] = Loaded(directory, stamp)
        return known


def _place_of(file: Path, loaded: Loaded | None) -> _Location:
    (located,) = locate(file, [file], loaded, {}, Runtime())
    analysis = loaded.analysis_of(file) if loaded else None
    watched = [file, *input_files(analysis.results if analysis else None, located.root)]
    return _Location(located, loaded, stamps_of(watched))


# For an editor that has only a menu of command lines.


def reading_page_place() -> Path:
    """Outside any edition. Each page replaces the last."""
    return default_folder() / "reading.html"


def corrected(file: Path, write: bool) -> str:
    """Say which year a saved file states against its date, and perhaps `write` it in its place."""
    text, codec = decode(old := Sources(file.parent).read(file))
    buffer, edits, said = Workspace(None).buffer(file, text), list[Edit](), []
    for document in buffer.examined.documents:
        for stated in years_instead(buffer.examined, document):
            if stated.probability < FAIRLY_SURE:
                raise FileError(f"{stated_sentence([stated])} That is too unsure to be written.")
            edits += buffer.correction(document, stated.year)
            change = f"the date of {document.id} from {document.date} to {stated.year}."
            said += [stated_sentence([stated], document.glyphs)]
            said += [f"Changed {change}" if write else f"If you agree, this changes {change}"]
    if edits and write:
        save(file, apply_edits(text, edits).encode(codec), old)
    return "\n".join(said) or "No date here contradicts a year that its text clearly states."
