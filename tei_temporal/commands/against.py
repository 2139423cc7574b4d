"""What `date`, `check` and the language server compare files with: an analysis or a bare model."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import Level
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.results import DocumentResult, Results, folder
from tei_temporal.settings import Settings, StrPath

if TYPE_CHECKING:  # most checks need no model, and so no NumPy
    from tei_temporal.commands.edition_model import EditionModel
    from tei_temporal.dating.dater import Dater

RESULTS_NAME = "tei-temporal-results"  # where the editors' add-ons put the results of a folder


class Against:
    """`results` and `settings` are None for a bare model, which knows only its level."""

    def __init__(self, source: Results | Dater | StrPath) -> None:
        self.results: Results | None = None
        self._model: EditionModel | None = None
        if isinstance(source, str | os.PathLike) and not Path(source).is_file():
            source = folder.load(Path(source))
        if isinstance(source, Results):
            self.results = source
            self._model = cast("EditionModel | None", folder.origin_of(source).model)
        else:
            self._model = _bare_model(source)
        self.settings = folder.reading_settings(self.results) if self.results else None

    def model(self, runtime: Runtime) -> EditionModel:
        """Loaded on first use."""
        if self._model is None:
            from tei_temporal.commands.edition_model import EditionModel

            assert self.results
            self._model = EditionModel.stored(self.results, runtime)
        return self._model

    @cached_property
    def by_path(self) -> dict[str, dict[str, DocumentResult]]:
        """The analysed documents, by file and id."""
        found: dict[str, dict[str, DocumentResult]] = {}
        for document in self.results.documents if self.results else ():
            found.setdefault(document.path, {})[document.id] = document
        return found

    @property
    def level(self) -> Level | None:
        """That of the texts that it learnt from, if it knows."""
        if self.settings:
            return self.settings.level
        assert self._model
        assert self._model.dater
        return self._model.dater.learnt_.settings.level

    def settings_for(self, path: Path, options: Mapping[str, Any]) -> Settings:
        """The analysis's settings, or for a bare model the files' own; always at its level."""
        if self.settings:
            settings = load_settings(path, options, replace(self.settings, exclude=[]))
        else:
            settings = load_settings(path, {**options, "level": options.get("level") or self.level})
        if self.level and settings.level != self.level:
            raise SettingError(
                f"The model was learnt at the {self.level} level; new files must be read at it too."
            )
        return settings


def find_results(start: Path) -> Path | None:
    """The nearest results folder in or above the folder `start`."""
    places = (above / RESULTS_NAME for above in (start.absolute(), *start.absolute().parents))
    return next((place for place in places if (place / folder.RESULTS).is_file()), None)


def _bare_model(source: Dater | StrPath) -> EditionModel:
    from tei_temporal.commands.edition_model import EditionModel
    from tei_temporal.dating.dater import Dater

    if isinstance(source, str | os.PathLike):
        source = Dater.load(source)
    if not isinstance(source, Dater):
        raise TeiTemporalError(
            f"`against` is of type {type(source).__name__}. Give a Results, a Dater, or the path "
            "of a results folder or a model file."
        )
    return EditionModel.of(source)
