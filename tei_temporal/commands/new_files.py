"""How files are read that are to be held against a model: by their own edition's settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tei_temporal.commands.read import assembled, check_strict, read_edition, read_files
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings, stated_settings
from tei_temporal.corpus.documents import ALL_LEVELS, Edition
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.notices import Notice
from tei_temporal.readers.registry import installed
from tei_temporal.readers.selection import Source
from tei_temporal.settings import MODEL_SETTINGS, TEXT_SETTINGS, Settings
from tei_temporal.tei.read.reader import FileReading, read_file

if TYPE_CHECKING:  # most checks need no model, and so no NumPy
    from tei_temporal.commands.edition_model import EditionModel

_HARMLESS = ("drop", "keep", "copy", "entities")  # where they find nothing, they change nothing
_TRIED = ("document", "text", "date", "language")  # they would hide the usual places


@dataclass(frozen=True)
class Reading:
    """Settings, and XPaths of another edition that hold only in the files where they match."""

    settings: Settings
    tried: Mapping[str, str]
    level_stated: bool = True  # by the user, or by the analysis of these very files
    notices: tuple[Notice, ...] = ()

    @classmethod
    def of(
        cls, path: Path, model: Settings, analysis: bool, options: Mapping[str, Any]
    ) -> "Reading":
        """For files from elsewhere. `model` holds the settings of a model, or of an `analysis`."""
        beside, named = edition_root(path) / CONFIG_NAME, options.get("config")
        stated = {} if named else stated_settings(beside)
        # A model that was fitted on plain strings does not know how they were shaped.
        shaping = ("level", *TEXT_SETTINGS) if model.level else ()
        values: dict[str, Any] = {"min_length": model.min_length, **stated, "learn_from": []}
        # The model has its own attributes, but a field that the user named is still shown.
        values["fields"] = [*stated.get("fields", ()), *stated.get("attribute", ())]
        values["attribute"] = []
        values |= {name: getattr(model, name) for name in (*shaping, *MODEL_SETTINGS)}
        tried = {}
        if analysis and not (named or beside.is_file()):
            values |= {name: getattr(model, name) for name in _HARMLESS}
            tried = {n: x for n in _TRIED if (x := getattr(model, n)) and not options.get(n)}
        settings = load_settings(path, options, Settings(**values))
        notices = [
            Notice(
                "model-settings",
                f"{beside} sets a level, but the model pools levels, so a document is read at each "
                "that it has. Choose one with --level."
                if values[name] == ALL_LEVELS
                else f"{beside} sets {name}, but the model's {str(values[name]).lower()} was used, "
                "so that the texts are alike.",
            )
            for name in shaping
            if stated.get(name, values[name]) != values[name] and options.get(name) is None
        ]
        by_flag = bool(options.get("level") and settings.one_level)
        in_file = stated_settings(Path(named or beside)).get("level") in settings.levels
        return cls(settings, tried, by_flag or in_file, tuple(notices))

    def file(
        self, root: Path, name: str, data: bytes | None = None, in_folder: bool = True
    ) -> tuple[Settings, FileReading]:
        """One TEI file, and the settings that it turned out to need."""
        tried, levels = dict(self.tried), self.settings.levels
        while True:
            settings = replace(self.settings, **tried)
            reading = read_file(root, name, settings, levels, data, in_folder)
            if any(reading.documents.values()):
                idle = [key for key, xpath in tried.items() if xpath in reading.idle]
            else:
                idle = ["document"] if "document" in tried else []
            if not idle:
                return settings, reading
            tried = {key: xpath for key, xpath in tried.items() if key not in idle}

    def read_by(
        self, model: "EditionModel", path: Path, runtime: Runtime
    ) -> tuple[Edition, dict[str, Settings]]:
        """As `source`, with each document at the levels at which the model is to date it."""
        from tei_temporal.commands.edition_model import as_read_by, at_resembled_levels

        edition, by_file = self.source(path, runtime)
        if model.learnt and not self.level_stated:
            edition = at_resembled_levels(model.learnt, edition)
        return as_read_by(model.levels, edition, self.settings.level), by_file

    def source(self, path: Path, runtime: Runtime) -> tuple[Edition, dict[str, Settings]]:
        """A file or folder, and by name the settings of the files in which XPaths were tried."""
        settings, own = self.settings, {}
        if self.tried and settings.level:
            tei = set(Source(path, settings, installed()).preferred().tei)
            readings = read_files(path, settings, settings.levels, runtime)
            for n, reading in enumerate(readings):
                entries = reading.documents.get(settings.levels[0]) or reading.skipped
                if entries and (name := entries[0].path) in tei:
                    own[name], readings[n] = self.file(
                        edition_root(path), name, None, path.is_dir()
                    )
            edition = assembled(readings, settings, whole=False)
            check_strict(edition, runtime)
        else:
            edition = read_edition(path, settings, runtime, whole=False)
        # A catalogue is bound to have rows for other files than the one that is named.
        notices = [n for n in edition.notices if path.is_dir() or n.kind != "row-without-document"]
        return edition.with_notices([*self.notices, *notices]), own
