"""Whether a result is still of its document as that now stands.

All that a result depends on are its inputs: settings, a text and a few facts, each by name. Results
and annotations record them in their own ways, and `changes` alone compares them.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import asdict, replace

from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.fields import values_in
from tei_temporal.corpus.files import CONFIG_NAME
from tei_temporal.editions.facts import with_facts
from tei_temporal.editions.reading import apply_lone_bound
from tei_temporal.errors import TeiTemporalError
from tei_temporal.headers.entries import (
    FROM_FLAGS,
    Node,
    facts_hash,
    facts_of,
    recorded_settings,
    settings_in,
)
from tei_temporal.results import DocumentResult, Results, folder
from tei_temporal.settings import Settings
from tei_temporal.tables.matching import without_date_doubts

Inputs = Mapping[str, str]

KNOWN = "day, persons, links or position"
_UNSET = json.dumps(None)


def changes(then: Inputs, now: Inputs) -> list[str]:
    """The names of the inputs that differ. One that either side lacks is unknown, and no change."""
    return [name for name, value in then.items() if now.get(name, value) != value]


def document_inputs(document: Document | DocumentResult) -> Inputs:
    """`facts` stands for the three before it, and is all that an annotation has of them."""
    inputs = {"text": document.text_hash, **facts_of(document), "facts": facts_hash(document)}
    newer = {"dating clause": document.marked_dates_hash, KNOWN: document.known_hash}
    return inputs | {name: value for name, value in newer.items() if value is not None}


def entry_inputs(entry: Node) -> Inputs:
    """Those of its document that an annotation records."""
    keys = {"text": "textHash", "facts": "factsHash"}
    return {name: entry.attributes[key] for name, key in keys.items() if key in entry.attributes}


def setting_inputs(settings: Settings) -> dict[str, str]:
    """Each setting that can change a result, as JSON. A dot marks those of the backend."""
    values = asdict(settings.without_folders())
    del values["header"], values["fields"]
    backend = values["backend"] = settings.backend.lower()
    values |= {f"{backend}.{k}": v for k, v in values.pop("backends").get(backend, {}).items()}
    values |= {name: sorted(values[name]) for name in ("drop", "keep", "exclude")}
    return {name: json.dumps(value, sort_keys=True) for name, value in values.items()}


def recorded_inputs(recorded: Mapping[str, str], names: Iterable[str]) -> Inputs:
    """These settings, as an annotation has them. It leaves out one that has its default."""
    return {name: " ".join(recorded.get(name, "").casefold().split()) for name in sorted(names)}


def configured_settings(edition: Path, settings: Settings) -> dict[str, str | None] | None:
    """For `Results.configured`. Call it before reading, with the settings as they were given."""
    try:
        in_file = setting_inputs(load_settings(edition, {}))
    except TeiTemporalError:  # it is broken, so --config named another
        return None
    given = setting_inputs(settings)
    if in_file["level"] == _UNSET:  # naming the level that would be chosen overrules nothing
        given["level"] = _UNSET
    overruled = changes(given, dict.fromkeys(given, _UNSET) | in_file)
    return {name: None if name in overruled else value for name, value in given.items()}


def changed_settings(results: Results, root: Path) -> list[str]:
    """The settings that were edited since the analysis, so that it would now run with others."""
    if results.configured is None:
        return []
    if not (root / CONFIG_NAME).is_file() and root != folder.edition_of(results):
        return []  # files that were copied without it
    used = setting_inputs(results.settings)
    defaults = dict.fromkeys(used, _UNSET) | setting_inputs(Settings())
    then = {name: value for name, value in (defaults | results.configured).items() if value}
    now = dict.fromkeys(used, _UNSET) | setting_inputs(load_settings(root, {}))
    edited = changes(then, now)
    return [name for name in changes(used, now) if name in edited]


def changed_since_entry(entry: Node, in_file: Settings) -> list[str]:
    """The same for an annotation, as far as it records the settings."""
    then, now = settings_in(entry), recorded_settings(in_file)
    if FROM_FLAGS not in then:
        return []
    # The level and a backend's settings are recorded even where the file leaves them open.
    names = {*now, *(name for name in then if "." not in name)}
    names -= {FROM_FLAGS, *then[FROM_FLAGS].split(), *(() if in_file.level else ["level"])}
    names -= {name for name in names if "." in name and name not in then}
    return changes(recorded_inputs(then, names), recorded_inputs(now, names))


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


def persons_of(results: Results | None, root: Path, settings: Settings) -> list[str]:
    """The files of persons that are still there, for an edition that may have moved."""
    configured = results and (results.configured or {}).get("persons", "[]") not in ("[]", None)
    named = load_settings(root, {}).persons if configured else settings.persons
    return [path for path in named if Path(path).is_file()]


@dataclass(frozen=True)
class Surroundings:
    """The inputs of one file's results that lie outside the file, as they are now."""

    # By id, documents that have nothing but what their row of the catalogue gives them.
    listed: Mapping[str, Document] = field(default_factory=dict)
    changed_settings: Sequence[str] = ()
    root: Path | None = None
    persons: list[str] = field(default_factory=list)

    def completed(self, documents: Sequence[Document], settings: Settings) -> list[Document]:
        """The file's documents as an analysis would see them."""
        joined = [_joined(d, self.listed[d.id]) if d.id in self.listed else d for d in documents]
        settings = replace(settings, persons=self.persons)
        return with_facts(apply_lone_bound(joined, settings), settings, self.root)

    def change(self, result: DocumentResult, now: Document | None) -> str | None:
        """A clause that says what has changed since the analysis; None if the result holds."""
        if self.changed_settings:
            return settings_clause(self.changed_settings)
        changed = changes(document_inputs(result), document_inputs(now)) if now else ["text"]
        changed += [
            name
            for name in (result.by_fields.fields if result.by_fields and now else ())
            if now
            and values_in(now.metadata.get(name, "")) != values_in(result.metadata.get(name, ""))
        ]
        return f"its {changed[0]} has changed" if changed else None


def settings_clause(names: Sequence[str]) -> str:
    """How every message says that these settings were edited."""
    return f"tei-temporal.toml has changed ({', '.join(names)})"


def _joined(document: Document, listed: Document) -> Document:
    if listed.date:
        document = without_date_doubts(document)
    return replace(
        document,
        date=listed.date or document.date,
        language=listed.language or document.language,
        copy=document.copy or listed.copy,
        metadata=document.metadata | listed.metadata,
        facts=document.facts.overruled(listed.facts, bool(listed.date)),
        problems=(*document.problems, *listed.problems),
    )
