"""`--learn-from`: the other collections from which an edition's model learns."""

import dataclasses
import os
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.commands.models import described, load_model
from tei_temporal.commands.sources import DatedSource, source_names, trained
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import stated_settings
from tei_temporal.corpus.documents import Document, Edition, skipped_lines
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.dating.learnt import Learnt
from tei_temporal.dating.training import TooFewDates
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.results import OtherCollection, model_file
from tei_temporal.settings import TEXT_SETTINGS, Settings


@dataclass(frozen=True)
class Sources:
    """The sources that the settings name: texts that are read, and models that are loaded."""

    texts: list[DatedSource]
    models: dict[str, Learnt]
    settings: Settings  # the edition's, with its level

    @classmethod
    def read(cls, path: Path, edition: Edition, settings: Settings, runtime: Runtime) -> "Sources":
        """For the edition at `path`. Whatever is wrong with a source is raised before any fit."""
        if settings.learn_from and settings.estimator == "cluster":
            raise SettingError("The cluster estimator takes no --learn-from. Use the default one.")
        paths = [Path(source) for source in settings.learn_from]
        found = cls([], {}, replace(settings, level=edition.level))
        for source, name in zip(paths, source_names(paths), strict=True):
            if model_file.is_model(source) or source.suffix == ".model":
                found.models[name] = _model_at_level(source, edition)
                continue
            read = DatedSource.read(source, name, _own_settings(source, found.settings), runtime)
            if shared := _files(path, edition) & _files(source, read.edition):
                raise SettingError(
                    f"{min(shared)} is in both the edition and the source {name}. Keep the two "
                    "apart, or leave the source out of the edition with --exclude."
                )
            found.texts.append(read)
        return found

    def __bool__(self) -> bool:
        return bool(self.texts or self.models)

    def notices(self) -> list[Notice]:
        """Those of the readings. What a source loses is no part of the edition's `skipped`."""
        return [notice for source in self.texts for notice in source.notices()] + [
            Notice("source-skipped", f"{source.name}: {line}")
            for source in self.texts
            for line in skipped_lines(source.edition.skipped)
        ]

    def lenders(self, runtime: Runtime) -> dict[str, Learnt]:
        """A model of each source, for the edition's own dates to weigh."""
        fitted = {}
        for source in self.texts:
            name = source.name
            try:
                fitted[name] = trained(source.documents(False), [name], self.settings, runtime)
            except TooFewDates as refusal:
                raise TeiTemporalError(f"Cannot learn from {name}. {refusal}") from None
        return fitted | self.models

    def stand_in(
        self, own: list[Document], runtime: Runtime
    ) -> tuple[Learnt, list[OtherCollection]]:
        """One model of them all, for an edition with too few dates to weigh them by."""
        others = [described(model, name) for name, model in self.models.items()]
        if not self.texts:
            if len(self.models) > 1:
                raise TeiTemporalError(
                    "The edition has too few dates to weigh several models by. Name one, or "
                    "make one of all their sources with `tei-temporal train A B --out MODEL`."
                )
            return _with_named_ids(*next(iter(self.models.items()))), others
        documents = [d for source in self.texts for d in source.documents(True)]
        names = [source.name for source in self.texts]
        learnt = trained(
            [*documents, *(d for d in own if d.may_train)],
            names,
            self.settings,
            runtime,
            lenders=self.models,
        )
        pooled = replace(described(learnt, names[0]), documents=len(documents))
        return learnt, [pooled, *others]


def _own_settings(source: Path, edition: Settings) -> Settings:
    """Where its settings file is silent on them, its texts are shaped as the edition's are."""
    shaping = {name: getattr(edition, name) for name in (*TEXT_SETTINGS, "min_length")}
    stated = stated_settings(edition_root(source) / CONFIG_NAME)
    return replace(Settings(**shaping | stated), level=edition.level)


def _model_at_level(path: Path, edition: Edition) -> Learnt:
    model = load_model(path)
    if model.settings.level not in (None, edition.level):
        raise SettingError(
            f"{path} was learnt at the {model.settings.level} level, and the edition is read at "
            f"the {edition.level} level. Choose that with --level, or train the model again."
        )
    return model


def _files(path: Path, edition: Edition) -> set[str]:
    root = edition_root(path)
    return {os.path.realpath(root / name) for name in {d.path for d in edition.documents}}


def _with_named_ids(name: str, learnt: Learnt) -> Learnt:
    """So that no parallel is taken for a document of the edition."""
    space = dataclasses.replace(learnt.space, ids=[f"{name}: {own}" for own in learnt.space.ids])
    return dataclasses.replace(learnt, space=space, sources=learnt.sources or [name])
