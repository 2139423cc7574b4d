"""What the settings file and the catalogue say now, to be held against an analysis."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath

from msgspec.structs import asdict, replace

from tei_temporal.commands.read import read_files
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.catalogue import read_catalogue
from tei_temporal.corpus.documents import Document, Skipped
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.corpus.matching import apply_catalogue
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import DocumentResult, Results, folder
from tei_temporal.settings import Settings
from tei_temporal.tei.write.entries import FROM_FLAGS, Node, recorded_settings, settings_in
from tei_temporal.tei.write.staleness import Surroundings

_UNSET = json.dumps(None)
Listed = dict[str, dict[str, Document]]  # what the catalogue says of documents, by file and id


def configured_settings(edition: Path, settings: Settings) -> dict[str, str | None] | None:
    """For `Results.configured`. Call it before reading, with the settings as they were given."""
    try:
        in_file = _flat(load_settings(edition, {}))
    except TeiTemporalError:  # it is broken, so --config named another
        return None
    given = _flat(settings)
    if in_file["level"] == _UNSET:  # naming the level that would be chosen overrules nothing
        given["level"] = _UNSET
    return {
        name: value if (value := in_file.get(name, _UNSET)) == given.get(name, _UNSET) else None
        for name in given
    }


def changed_settings(results: Results, root: Path) -> list[str]:
    """The settings that were edited since the analysis, so that it would now run with others."""
    if results.configured is None:
        return []
    if not (root / CONFIG_NAME).is_file() and root != folder.edition_of(results):
        return []  # files that were copied without it
    now = _flat(load_settings(root, {}))
    configured = _flat(Settings()) | results.configured  # a setting may be newer than they are
    return [
        name
        for name, used in _flat(results.settings).items()
        if (then := configured.get(name, _UNSET)) is not None
        and now.get(name, _UNSET) not in (then, used)
    ]


def changed_since_entry(entry: Node, in_file: Settings) -> list[str]:
    """The same for an annotation, as far as it records the settings."""
    then, now = settings_in(entry), recorded_settings(in_file)
    if FROM_FLAGS not in then:
        return []
    # The level and a backend's settings are recorded even where the file leaves them open.
    names = {*now, *(name for name in then if "." not in name)}
    names -= {FROM_FLAGS, *then[FROM_FLAGS].split(), *(() if in_file.level else ["level"])}
    names -= {name for name in names if "." in name and name not in then}
    return sorted(
        name
        for name in names
        if then.get(name, "").casefold().split() != now.get(name, "").casefold().split()
    )


def catalogue_of(results: Results, root: Path) -> Path | None:
    """Where the analysis's catalogue is now, for the edition at `root`, which may have moved."""
    if not results.settings.catalogue:
        return None
    origin = folder.origin_of(results)
    stored = ((origin.directory or Path()) / results.settings.catalogue).resolve()
    places = [stored]
    if origin.edition and stored.is_relative_to(analysed := origin.edition.resolve()):
        places.insert(0, root / stored.relative_to(analysed))
    if (results.configured or {}).get("catalogue") and (named := load_settings(root, {}).catalogue):
        places.insert(0, Path(named))
    return next((place for place in places if place.is_file()), None)


def input_files(results: Results | None, root: Path) -> list[Path]:
    """The settings file and the catalogues that the surroundings of a file are read from."""
    catalogues = load_settings(root, {}).catalogue, results and catalogue_of(results, root)
    return [root / CONFIG_NAME, *(Path(path) for path in catalogues if path)]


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
        )
        for d in documents
    }


class InputsNow:
    """The surroundings of each file of a file or folder, read once."""

    def __init__(
        self, files: Path, root: Path, settings: Settings, results: Results | None, runtime: Runtime
    ) -> None:
        """`results` are given only if they are of this edition."""
        self.changed = changed_settings(results, root) if results else []
        if results and not settings.catalogue and (path := catalogue_of(results, root)):
            settings = replace(settings, catalogue=str(path))
        self.listed = listed_now(files, root, settings, results, runtime) if files.exists() else {}

    def of(self, name: str) -> Surroundings:
        """Those of one file, by its path within the edition."""
        return Surroundings(self.listed.get(name, {}), self.changed)


def _by_file(documents: Iterable[Document]) -> Listed:
    listed: Listed = defaultdict(dict)
    for document in documents:
        listed[document.path][document.id] = document
    return dict(listed)


def _flat(settings: Settings) -> dict[str, str]:
    """Each setting that can change a result, as JSON. Files go by name, since editions move."""
    values = asdict(settings)
    del values["header"]
    backend = values["backend"] = settings.backend.lower()
    values |= {f"{backend}.{k}": v for k, v in values.pop("backends").get(backend, {}).items()}
    values["catalogue"] = settings.catalogue and PurePath(settings.catalogue).name
    values["entities"] = [PurePath(table).name for table in settings.entities]
    values["learn_from"] = [PurePath(source).name for source in settings.learn_from]
    values |= {name: sorted(values[name]) for name in ("drop", "keep", "exclude")}
    return {name: json.dumps(value, sort_keys=True) for name, value in values.items()}
