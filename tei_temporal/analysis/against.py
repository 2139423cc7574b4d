"""What `date`, `check` and the language server compare files with, and how they read them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings, stated_settings
from tei_temporal.corpus.documents import ALL_LEVELS, Edition, LevelChoice
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.editions.reading import assembled, check_strict, read_edition, read_files
from tei_temporal.errors import ONE_MODEL, SettingError, TeiTemporalError
from tei_temporal.headers.changes import catalogue_of
from tei_temporal.notices import Notice
from tei_temporal.phrases import printable
from tei_temporal.readers.registry import installed
from tei_temporal.readers.selection import Portion, Source
from tei_temporal.recipes.registry import installed as recipes
from tei_temporal.recipes.registry import kept_model, resolved
from tei_temporal.results import DocumentResult, OtherCollection, Results, folder
from tei_temporal.settings import HARMLESS, MODEL, PLACE, TEXT_SETTINGS, Settings, StrPath, having
from tei_temporal.stored import load_model, load_results
from tei_temporal.tei.reader import FileReading, read_file

if TYPE_CHECKING:  # most checks need no model, and so no NumPy
    from tei_temporal.analysis.edition_model import EditionModel
    from tei_temporal.dater import Dater
    from tei_temporal.dating.model import Model


RESULTS_NAME = "tei-temporal-results"  # where the editors' add-ons put the results of a folder


# How files are read that are to be held against a model: by their own edition's settings.


@dataclass(frozen=True)
class ReadingPlan:
    """Settings, and XPaths of another edition that hold only in the files where they match."""

    settings: Settings
    tried: Mapping[str, str]
    level_stated: bool = True  # by the user, or by the analysis of these very files
    notices: tuple[Notice, ...] = ()

    @classmethod
    def of(
        cls, path: Path, model: Settings, analysis: bool, options: Mapping[str, Any]
    ) -> ReadingPlan:
        """For files from elsewhere. `model` holds the settings of a model, or of an `analysis`."""
        beside, named = edition_root(path) / CONFIG_NAME, options.get("config")
        stated = {} if named else stated_settings(beside)
        # A model that was fitted on plain strings does not know how they were shaped.
        shaping = ("level", *TEXT_SETTINGS) if model.level else ()
        values: dict[str, Any] = {"min_length": model.min_length, **stated, "learn_from": []}
        # The model has its own attributes, but a field that the user named is still shown.
        values["fields"] = [*stated.get("fields", ()), *stated.get("attribute", ())]
        values["attribute"] = []
        values |= {name: getattr(model, name) for name in (*shaping, *having(MODEL))}
        tried = {}
        if analysis and not (named or beside.is_file()):
            values |= model.named(HARMLESS)
            tried = {n: x for n in having(PLACE) if (x := getattr(model, n)) and not options.get(n)}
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
        self, model: EditionModel, path: Path, runtime: Runtime, portion: Portion | None = None
    ) -> tuple[Edition, dict[str, Settings]]:
        """As `source`, with each document at the levels at which the model is to date it."""
        from tei_temporal.analysis.edition_model import as_read_by, at_resembled_levels

        edition, by_file = self.source(path, runtime, portion)
        if model.learnt and not self.level_stated:
            edition = at_resembled_levels(model.learnt, edition)
        return as_read_by(model.levels, edition, self.settings.level), by_file

    def source(
        self, path: Path, runtime: Runtime, portion: Portion | None = None
    ) -> tuple[Edition, dict[str, Settings]]:
        """A file or folder, and by name the settings of the files in which XPaths were tried."""
        settings, by_file = self.settings, {}
        if self.tried and settings.level:
            tei = set(Source(path, settings, installed(), portion).preferred().tei)
            readings = read_files(path, settings, settings.levels, runtime, portion=portion)
            for n, reading in enumerate(readings):
                entries = reading.documents.get(settings.levels[0]) or reading.skipped
                if entries and (name := entries[0].path) in tei:
                    by_file[name], readings[n] = self.file(
                        edition_root(path), name, None, path.is_dir()
                    )
            edition = assembled(readings, settings, whole=False)
            check_strict(edition, runtime)
        else:
            edition = read_edition(path, settings, runtime, False, portion)
        # A catalogue is bound to have rows for other files than the one that is named.
        notices = [n for n in edition.notices if path.is_dir() or n.kind != "row-without-document"]
        return edition.with_notices([*self.notices, *notices]), by_file


# The model itself, and the editions that it has results of.


class NoModel(TeiTemporalError):
    """The model that gave some results of `date` cannot be had."""

    def __init__(self, cause: str) -> None:
        self.reason = f"{cause}. Date the edition again, or name the model with --against"
        super().__init__(f"Results of `date` hold no model, and {self.reason}.")


class StoredModel:
    """`results` is None for a bare model. `settings` are those of either."""

    def __init__(self, source: Results | Dater | StrPath) -> None:
        self.results: Results | None = None
        self.file: Path | None = None  # if it is a model file
        self.place: str | None = None  # its path, or a known collection's name
        self._model: EditionModel | None = None
        self.name = "a model"  # what to call its texts, if it does not know their source
        if isinstance(source, str | os.PathLike):
            self.name = printable(Path(os.path.abspath(source)).name)
            named, source = source, resolved(source, Path(source, folder.RESULTS).exists())
            is_known = source != Path(named)
            self.place = os.fspath(named).lower() if is_known else os.path.abspath(source)
            if not source.exists():
                raise TeiTemporalError(
                    f"{source} does not exist. Name a model file, a results folder, or one of the "
                    f"known collections: {', '.join(recipes().by_name)}."
                )
            if source.is_file():
                self.file = source
            else:
                source = load_results(source)
        if isinstance(source, Results):
            origin = folder.origin_of(source)
            self.results, self.settings = source, folder.reading_settings(source)
            self._model = cast("EditionModel | None", origin.model)
            if origin.edition:
                self.name = printable(Path(os.path.abspath(origin.edition)).name)
            self.place = str(origin.directory) if origin.directory else None
            if other := source.dated_against:
                is_path = self.model_path and source.against not in recipes().by_name
                self.name, self.place = (
                    other.name,
                    str(self.model_path) if is_path else source.against,
                )
        else:
            self._model = _bare_model(source)
            assert self._model.learnt
            self.settings = self._model.learnt.settings

    @cached_property
    def model_path(self) -> Path | None:
        """For the results of `date`, where the model that gave them should still be."""
        if not (self.results and self.results.against):
            return None
        if recipe := recipes().by_name.get(self.results.against):
            return kept_model(recipe)
        directory = os.path.realpath(folder.origin_of(self.results).directory or "")
        return Path(os.path.normpath(Path(directory, self.results.against)))

    @property
    def has_model(self) -> bool:
        """The results of `date` hold none, but they know where theirs was."""
        return not (self.results and self.results.dated_against) or bool(self.model_path)

    def model(self, runtime: Runtime) -> EditionModel:
        """Loaded on first use. Raises NoModel if it was elsewhere, and is no longer there."""
        if self._model is None:
            from tei_temporal.analysis.edition_model import EditionModel

            assert self.results
            if other := self.results.dated_against:
                self._model = EditionModel.of(self._remembered(other, runtime))
            else:
                self._model = EditionModel.stored(self.results, runtime)
        return self._model

    def _remembered(self, other: OtherCollection, runtime: Runtime) -> Model:
        from tei_temporal.analysis.edition_model import is_described

        if self.model_path is None:
            raise NoModel("the results do not say where their model is")
        if not self.model_path.exists():
            raise NoModel(f"the model is no longer in {self.model_path}")
        stored = StoredModel(self.model_path)
        is_borrowed = stored.results and stored.results.dated_against
        model = None if is_borrowed else stored.model(runtime).learnt
        if not (model and is_described(model, other)):
            raise NoModel(f"{self.model_path} is no longer the model that gave the results")
        return model

    @cached_property
    def analyses(self) -> list[Analysis]:
        """One for each edition that it has results of."""
        return list(map(Analysis, folder.parts_of(self.results))) if self.results else []

    @property
    def level(self) -> LevelChoice | None:
        """That of the texts that it learnt from, if it knows."""
        return self.settings.level

    def analysis_of(self, path: Path) -> Analysis | None:
        """That of the edition in which this file or folder lies."""
        return next((analysis for analysis in self.analyses if analysis.holds(path)), None)

    def reading(self, path: Path, options: Mapping[str, Any]) -> ReadingPlan:
        """As the analysed edition was read if `path` lies in it, else by its own settings."""
        if (analysis := self.analysis_of(path)) and analysis.root:
            catalogue = catalogue_of(analysis.results, analysis.root)
            stored = replace(
                folder.reading_settings(analysis.results),
                catalogue=str(catalogue) if catalogue else None,
                exclude=[],
                learn_from=[],
            )
            reading = ReadingPlan(load_settings(path, options, stored), {})
        else:
            reading = ReadingPlan.of(path, self.settings, self.results is not None, options)
        spare = self.results.spare_levels if self.results else []
        if self.level not in (None, ALL_LEVELS) and reading.settings.level not in (
            self.level,
            *spare,
        ):
            raise SettingError(
                f"The model was learnt at the {self.level} level; new files must be read at it too."
            )
        return reading


class Analysis:
    """The results of one edition. `root` is its folder, if that is still there."""

    def __init__(self, results: Results) -> None:
        self.results, self.root = results, folder.edition_of(results)
        self.by_path: dict[str, dict[str, DocumentResult]] = {}  # and then by id
        for document in results.documents:
            self.by_path.setdefault(document.path, {})[document.id] = document

    def has_results_in(self, path: Path) -> bool:
        """Whether this is the edition's folder, or a file that it has results of."""
        real = _real(path)
        return any(real in (self.root, self.root / name) for name in self.by_path if self.root)

    def holds(self, path: Path) -> bool:
        """Whether the file or folder is of this edition, be it new or not."""
        real = _real(path)
        if self.root is None or not real.is_relative_to(self.root):
            return False
        if real.relative_to(self.root).as_posix() in self.by_path:
            return True
        edition = folder.origin_of(self.results).edition
        if self.results.dated_against or not (edition and edition.is_dir()):
            return False  # the files beside those that were named are no part of it
        # Nor is a folder with settings of its own, of which nothing was analysed.
        its_root = edition_root(path if path.exists() else path.parent)
        if its_root == self.root or not (
            its_root.is_relative_to(self.root) and (its_root / CONFIG_NAME).exists()
        ):
            return True
        return any((self.root / name).is_relative_to(its_root) for name in self.by_path)


def find_results(start: Path) -> Path | None:
    """The nearest results folder in or above the folder `start`."""
    places = (above / RESULTS_NAME for above in (start.absolute(), *start.absolute().parents))
    return next((place for place in places if (place / folder.RESULTS).is_file()), None)


def edition_around(file: Path) -> tuple[Path, Path]:
    """The nearest folder with settings or results, or else the file's own; and its results."""
    parent = _real(file).parent
    marked = (
        above
        for above in (parent, *parent.parents)
        if (above / CONFIG_NAME).is_file() or (above / RESULTS_NAME / folder.RESULTS).is_file()
    )
    edition = next(marked, parent)
    return edition, edition / RESULTS_NAME


def _real(path: Path) -> Path:
    """A file goes by its own name, even if it is a link."""
    if path.is_dir():
        return Path(os.path.realpath(path))
    return Path(os.path.realpath(path.parent), path.name)


def _bare_model(source: Dater | StrPath) -> EditionModel:
    from tei_temporal.analysis.edition_model import EditionModel

    if isinstance(source, str | os.PathLike):
        return EditionModel.of(load_model(source, Runtime.split({"cache": False})[0]))
    from tei_temporal.dater import Dater, model_of

    if isinstance(source, list | tuple):
        raise SettingError(ONE_MODEL)
    if not isinstance(source, Dater):
        raise TeiTemporalError(
            f"`against` is of type {type(source).__name__}. Give a Results, a Dater, or the path "
            "of a results folder or a model file."
        )
    return EditionModel.of(model_of(source))
