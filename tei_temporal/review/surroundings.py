"""What the settings, the catalogue and the files say now, to be held against an analysis."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import Document, Skipped
from tei_temporal.corpus.facts import NO_FACTS, Facts
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.corpus.levels import documents_at
from tei_temporal.editions.reading import read_edition, read_files
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.changes import (
    Surroundings,
    catalogue_of,
    changed_settings,
    persons_of,
    settings_clause,
)
from tei_temporal.notices import Notice
from tei_temporal.phrases import some
from tei_temporal.readers.registry import installed
from tei_temporal.results import DocumentResult, Results, folder
from tei_temporal.settings import Settings
from tei_temporal.tables.catalogue import read_catalogue
from tei_temporal.tables.matching import apply_catalogue
from tei_temporal.tei.reader import read_file

Listed = dict[str, dict[str, Document]]  # what the catalogue says of documents, by file and id

Causes = dict[str, str]  # by id, a clause that says what has changed since the analysis


def input_files(results: Results | None, root: Path) -> list[Path]:
    """The settings file and the tables that the surroundings of a file are read from."""
    settings = load_settings(root, {})
    named = settings.catalogue, results and catalogue_of(results, root), *settings.persons
    return [root / CONFIG_NAME, *(Path(path) for path in named if path)]


def listed_now(
    files: Path, root: Path, settings: Settings, results: Results | None, runtime: Runtime
) -> Listed:
    """What `settings.catalogue` says of the documents in a file or folder within `root`.

    The other documents of `results` take part by name, so that none of their rows goes astray.
    Without a catalogue, the one that the analysis had counts as unchanged.
    """
    if not settings.catalogue:
        before = results.documents if results and results.settings.catalogue else []
        return _by_file(as_analysed(before).values())
    level, path = settings.levels[0], Path(settings.catalogue)
    own_root = edition_root(files)
    if not own_root.is_relative_to(root):  # a settings file lies above the analysed folder
        files = own_root = root
    readings = read_files(files, settings, [level], runtime)
    blank = [
        Document(id=name + d.id[len(d.path) :], path=name, text="", language="", names=d.names)
        for reading in readings
        for d in reading.documents.get(level, [])
        for name in [(own_root / d.path).relative_to(root).as_posix()]
    ]
    read = {document.path for document in blank}
    analysed: list[DocumentResult | Skipped] = (
        [*results.documents, *results.skipped] if results else []
    )
    others = [entry.id or entry.path for entry in analysed if entry.path not in read]
    rows = read_catalogue(path, settings)
    return _by_file(apply_catalogue(blank, rows, path, others, root, settings.exclude)[0])


def as_analysed(documents: Iterable[DocumentResult]) -> dict[str, Document]:
    """By id, all that the catalogue may have said of these documents when they were analysed."""
    return {
        d.id: Document(
            id=d.id,
            path=d.path,
            text="",
            date=d.date if d.date and d.date.in_catalogue else None,
            language=d.language,
            copy=d.copy,
            metadata=d.metadata,
            facts=Facts(d.known.choices, d.known.day)
            if d.date and d.date.in_catalogue
            else NO_FACTS,
        )
        for d in documents
    }


class Provenance:
    """The surroundings of each file of a file or folder, read once."""

    def __init__(
        self, files: Path, root: Path, settings: Settings, results: Results | None, runtime: Runtime
    ) -> None:
        """`results` are given only if they are of this edition."""
        self.changed = changed_settings(results, root) if results else []
        self.root, self.persons = root, persons_of(results, root, settings)
        if results and not settings.catalogue and (path := catalogue_of(results, root)):
            settings = replace(settings, catalogue=str(path))
        self.listed = listed_now(files, root, settings, results, runtime) if files.exists() else {}

    def of(self, name: str) -> Surroundings:
        """Those of one file, by its path within the edition."""
        return Surroundings(self.listed.get(name, {}), self.changed, self.root, self.persons)


def _by_file(documents: Iterable[Document]) -> Listed:
    listed: Listed = defaultdict(dict)
    for document in documents:
        listed[document.path][document.id] = document
    return dict(listed)


# Which results are no longer of their documents, for the commands that print a stored date.


def stale_results(results: Results, rows: Sequence[int], runtime: Runtime) -> Causes:
    """Of the documents at these places in the results. None is stale if its edition is absent."""
    if not folder.has_origin(results):
        return {}
    causes: Causes = {}
    everything = {row: document.id for row, document in enumerate(results.documents)}
    related = {everything[row]: named_by(results.documents[row]) for row in rows}
    needed = {*related, *chain(*related.values())}
    wanted = {row for row, name in everything.items() if name in needed}
    ids_by_part = [part.ids for part in results.parts] or [everything]
    for part, ids in zip(folder.parts_of(results), ids_by_part, strict=True):
        full_ids = {name: everything[row] for row, name in ids.items() if row in wanted}
        documents = [document for document in part.documents if document.id in full_ids]
        causes |= {full_ids[name]: cause for name, cause in _causes(part, documents, runtime)}
    by_others = {
        name: f"{other}, by which it is dated, has changed"
        for name, others in related.items()
        for other in others
        if other in causes
    }
    causes = by_others | causes
    return {
        name: causes[name] for name in everything.values() if name in causes and name in related
    }


def named_by(document: DocumentResult) -> list[str]:
    """The ids of the other documents that its facts name."""
    facts = document.bounded.facts if document.bounded else []
    return [name for fact in facts for name in fact.documents]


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
        inputs = Provenance(edition, root, settings, results, runtime)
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
    settings = replace(settings, persons=persons_of(results, root, settings))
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


def rows(results: Results, ids: Sequence[str]) -> list[int]:
    """Their places in `results.documents`, each once. Without ids, all that have an estimate."""
    estimated = [
        n
        for n, document in enumerate(results.documents)
        if document.estimate or document.stated or document.bounded
    ]
    if not estimated:
        raise TeiTemporalError(
            "These results have no estimates, since too few documents are dated. Date more of "
            "the edition, or add a --catalogue or --learn-from, and analyse it again."
        )
    places = {results.documents[n].id: n for n in estimated}
    return list(dict.fromkeys(places[_id_for(name, places, results)] for name in ids)) or estimated


def _id_for(name: str, ids: dict[str, int], results: Results) -> str:
    """An id may be typed without its file's suffix."""
    if name in ids:
        return name
    meant = [known for known in ids if known.removesuffix(PurePosixPath(known).suffix) == name]
    if len(meant) == 1:
        return meant[0]
    for entry in results.skipped:
        if name in (entry.id, entry.path):
            raise TeiTemporalError(f"There is no estimate of {name}, which was skipped: {entry}")
    meant += [known for known in ids if known.startswith(f"{name}#") or name.endswith(f"/{known}")]
    near = meant or get_close_matches(name, ids, n=1)
    raise TeiTemporalError(
        f"These results have no estimate of a document '{name}'. "
        + (f"Did you mean '{near[0]}'?" if near else "The ids are in documents.csv.")
    )
