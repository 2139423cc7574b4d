"""Which results are no longer of their documents, for the commands that print a stored date."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.commands.inputs_now import InputsNow, as_analysed, catalogue_of, changed_settings
from tei_temporal.commands.read import read_edition
from tei_temporal.compute.batches import for_each_file
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.levels import documents_at
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import some
from tei_temporal.readers.registry import installed
from tei_temporal.results import DocumentResult, Results, folder
from tei_temporal.settings import Settings
from tei_temporal.tei.read.reader import read_file
from tei_temporal.tei.write.staleness import Surroundings, settings_clause

Causes = dict[str, str]  # by id, a clause that says what has changed since the analysis


def stale_results(results: Results, rows: Sequence[int], runtime: Runtime) -> Causes:
    """Of the documents at these places in the results. None is stale if its edition is absent."""
    if not folder.has_origin(results):
        return {}
    causes: Causes = {}
    wanted = set(rows)
    everything = {row: document.id for row, document in enumerate(results.documents)}
    ids_by_part = [part.ids for part in results.parts] or [everything]
    for part, ids in zip(folder.parts_of(results), ids_by_part, strict=True):
        full_ids = {name: everything[row] for row, name in ids.items() if row in wanted}
        documents = [document for document in part.documents if document.id in full_ids]
        causes |= {full_ids[name]: cause for name, cause in _causes(part, documents, runtime)}
    return {name: causes[name] for name in everything.values() if name in causes}


def refusal(causes: Mapping[str, str]) -> TeiTemporalError:
    """For stale documents that were asked for."""
    lines = [notice.message for notice in stale_notices(causes)]
    return TeiTemporalError("\n  ".join(["These results are out of date.", *lines]))


def stale_notices(causes: Mapping[str, str]) -> list[Notice]:
    """One for each cause, since a changed setting makes a whole edition stale."""
    ids = defaultdict(list)
    for name, cause in causes.items():
        ids[cause].append(name)
    return [Notice("stale", stale_sentence(some(names, 20), cause)) for cause, names in ids.items()]


def stale_sentence(name: str, cause: str) -> str:
    """What stands in the place of a stale estimate."""
    return f"{name}: {cause} since the analysis, so no date is given. Analyse or date it again."


def _causes(
    results: Results, documents: Sequence[DocumentResult], runtime: Runtime
) -> Iterator[tuple[str, str]]:
    """`results` are of one edition."""
    root, edition = folder.edition_of(results), folder.origin_of(results).edition
    # A folder that is sent on still points at some place, such as the folder above it.
    if not (documents and root and edition) or not any(
        (root / document.path).exists() for document in results.documents
    ):
        return
    if changed := changed_settings(results, root):
        yield from ((document.id, settings_clause(changed)) for document in documents)
        return
    in_tei, in_other_sources = defaultdict(list), []
    for document in documents:
        if not (path := root / document.path).exists():
            yield document.id, "its file has been moved or deleted"
        elif _is_tei(path):
            in_tei[document.path].append(document)
        else:
            in_other_sources.append(document)
    settings = folder.reading_settings(results)
    if in_tei:
        inputs = InputsNow(edition, root, settings, results, runtime)
        files = {root / name: (stored, inputs.of(name)) for name, stored in in_tei.items()}
        work = partial(_in_tei_file, root, settings)
        for causes in for_each_file(work, files, runtime, "Looking for changes"):
            yield from causes.items()
    if in_other_sources:
        causes = _in_source(results, edition, root, in_other_sources, runtime)
        # The files that `date` was given one by one were read without the others in their folder.
        for document in in_other_sources if results.dated_against and edition.is_dir() else ():
            if document.id in causes and not _in_source(
                results, root / document.path, root, [document], runtime
            ):
                del causes[document.id]
        yield from causes.items()


def _is_tei(path: Path) -> bool:
    try:
        return path.is_file() and installed().claimant(path) is None
    except FileError:
        return False


def _in_tei_file(
    root: Path, settings: Settings, file: tuple[Sequence[DocumentResult], Surroundings]
) -> Causes:
    """One file is read as `accept` reads it."""
    stored, around = file
    reading = read_file(root, stored[0].path, settings, settings.levels)
    if not reading.documents:
        return {document.id: "its file has become unreadable" for document in stored}
    documents = around.completed(documents_at(reading.documents, settings), settings)
    return _compared(stored, {document.id: document for document in documents})


def _in_source(
    results: Results, source: Path, root: Path, stored: Sequence[DocumentResult], runtime: Runtime
) -> Causes:
    """Other sources are read whole, since ids and pages depend on the files beside them."""
    catalogue = catalogue_of(results, root)
    settings = replace(folder.reading_settings(results), catalogue=catalogue and str(catalogue))
    try:
        documents = read_edition(source, settings, runtime, whole=False).documents
    except TeiTemporalError:
        return {document.id: "its source has become unreadable" for document in stored}
    if results.settings.catalogue and not catalogue:  # one that is lost counts as unchanged
        documents = Surroundings(as_analysed(stored)).completed(documents, settings)
    return _compared(stored, {document.id: document for document in documents})


def _compared(stored: Sequence[DocumentResult], now: Mapping[str, Document]) -> Causes:
    causes = {result.id: Surroundings().change(result, now.get(result.id)) for result in stored}
    return {name: cause for name, cause in causes.items() if cause}
