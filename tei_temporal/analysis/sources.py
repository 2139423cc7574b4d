"""The collections that a model learns from: those of `train`, and those of `--learn-from`."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from tei_temporal.analysis.edition_model import described
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import stated_settings
from tei_temporal.corpus.documents import (
    LEVELS,
    Document,
    Edition,
    Level,
    Transcription,
    skipped_lines,
)
from tei_temporal.corpus.files import CONFIG_NAME, edition_root, shared_folders
from tei_temporal.corpus.levels import levels_label
from tei_temporal.dating.cluster_model import check_estimator, fit_model
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.model import Model
from tei_temporal.dating.training import TooFewDates
from tei_temporal.editions.reading import read_edition
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import printable
from tei_temporal.recipes.registry import installed as recipes
from tei_temporal.recipes.registry import resolved
from tei_temporal.results import OtherCollection, model_file
from tei_temporal.settings import TEXT_SETTINGS, Settings
from tei_temporal.stored import load_model
from tei_temporal.survey.steps import fit_to_train

# Collections of dated texts, read for a model to learn from.


@dataclass(frozen=True)
class DatedSource:
    """A source with at least one document that may train."""

    name: str
    edition: Edition

    @classmethod
    def read(cls, path: Path, name: str, settings: Settings, runtime: Runtime) -> "DatedSource":
        """Raises if it has nothing to teach at the level of `settings`."""
        edition = read_edition(path, settings, runtime)
        if not edition.documents:
            causes = "".join(f"\n  {printable(line)}" for line in skipped_lines(edition.skipped))
            raise TeiTemporalError(
                f"{path} has no text at the {edition.level} level to learn from.{causes}"
            )
        if not any(document.may_train for document in edition.documents):
            raise TeiTemporalError(
                f"{path} has no dated document to learn from. `tei-temporal inspect` shows where "
                "dates were sought."
            )
        return cls(name, fit_to_train(path, edition, settings))

    def documents(self, named: bool, fields: Sequence[str] = ()) -> list[Document]:
        """Those that may train, or have one of the fields.

        If `named`, each has the source's name in its id and metadata.
        """
        useful = [d for d in self.edition.documents if d.may_train or d.metadata.keys() & fields]
        if not named:
            return useful
        return [
            replace(d, id=f"{self.name}: {d.id}", metadata={**d.metadata, "source": self.name})
            for d in useful
        ]

    def notices(self) -> list[Notice]:
        """Those of its reading, each with the source's name."""
        return [Notice(n.kind, f"{self.name}: {n.message}") for n in self.edition.notices]


def source_names(paths: Sequence[Path]) -> list[str]:
    """Each one's own name, with the folders that tell namesakes apart. Refuses a repeated one."""
    real = [os.path.realpath(path) for path in paths]
    for path, place in zip(paths, real, strict=True):
        if real.count(place) > 1:
            raise SettingError(f"The source {path} is named twice. Name it once.")
    parts = [Path(os.path.abspath(path)).parts for path in paths]
    times = Counter(steps[-1] for steps in parts)
    shared = shared_folders([steps[:-1] for steps in parts if times[steps[-1]] > 1])
    return [printable("/".join(steps[shared if times[steps[-1]] > 1 else -1 :])) for steps in parts]


# `--learn-from`: the other collections from which an edition's model learns.


@dataclass(frozen=True)
class OtherCollections:
    """The sources that the settings name: texts that are read, and models that are loaded."""

    texts: list[DatedSource]
    models: dict[str, Model]
    settings: Settings  # the edition's, with its level

    @classmethod
    def read(
        cls, path: Path, edition: Edition, settings: Settings, runtime: Runtime
    ) -> "OtherCollections":
        """For the edition at `path`. Whatever is wrong with a source is raised before any fit."""
        check_estimator(settings, 1, bool(settings.learn_from), True)
        paths = [Path(source) for source in settings.learn_from]
        others = cls([], {}, replace(settings, level=settings.level or edition.level))
        for source, name in zip(paths, source_names(paths), strict=True):
            if not source.is_absolute():  # a bare name, which no file beside the settings has
                if str(source).lower() not in recipes().by_name:
                    raise SettingError(
                        f"{source} does not exist. Name an edition, a table, a model file, or one "
                        f"of the known collections: {', '.join(recipes().by_name)}."
                    )
                source = resolved(source, folder_wins=False)
            if model_file.is_model(source) or source.suffix == ".model":
                others.models[name] = _at_level(
                    str(source),
                    load_model(source, runtime),
                    _levels(edition.documents, others.settings),
                )
                continue
            read = DatedSource.read(source, name, _own_settings(source, others.settings), runtime)
            if shared := _files(path, edition) & _files(source, read.edition):
                raise SettingError(
                    f"{min(shared)} is in both the edition and the source {name}. Keep the two "
                    "apart, or leave the source out of the edition with --exclude."
                )
            others.texts.append(read)
        return others

    def __bool__(self) -> bool:
        return bool(self.texts or self.models)

    def notices(self) -> list[Notice]:
        """Those of the readings. What a source loses is no part of the edition's `skipped`."""
        return [notice for source in self.texts for notice in source.notices()] + [
            Notice("source-skipped", f"{source.name}: {line}")
            for source in self.texts
            for line in skipped_lines(source.edition.skipped)
        ]

    def other_models(self, targets: Sequence[Document], runtime: Runtime) -> dict[str, Model]:
        """A model of each source, for the edition's own dates to weigh."""
        wanted, fitted = _levels(targets, self.settings), {}
        settings = replace(self.settings, estimator="default")
        for source in self.texts:
            collection = Collection.of(_documents(source, False, wanted), settings.level)
            try:
                fitted[source.name], _ = fit_model(collection, settings, runtime, {}, [source.name])
            except TooFewDates as refusal:
                raise TeiTemporalError(f"Cannot learn from {source.name}. {refusal}") from None
        return fitted | self.models

    def fit_from_collections(
        self, targets: list[Document], runtime: Runtime
    ) -> tuple[Model, list[OtherCollection], list[Notice]]:
        """One model of them all, for an edition with too few dates to weigh them by."""
        others = [described(model, name) for name, model in self.models.items()]
        texts = [d.transcription(self.settings.level) for d in targets]
        if not self.texts:
            if len(self.models) > 1:
                raise TeiTemporalError(
                    "The edition has too few dates to weigh several models by. Name one, or "
                    "make one of all their sources with `tei-temporal train A B --out MODEL`."
                )
            return _led_by(_with_named_ids(*next(iter(self.models.items()))), texts), others, []
        wanted = _levels(targets, self.settings)
        documents = [d for source in self.texts for d in _documents(source, True, wanted)]
        names = [source.name for source in self.texts]
        collection = Collection.of(
            [*documents, *(d for d in targets if d.may_train)], self.settings.level
        )
        model, notices = fit_model(collection, self.settings, runtime, self.models, names)
        together = replace(described(model, names[0]), documents=len(documents))
        return _led_by(model, texts), [together, *others], notices


def _levels(documents: Sequence[Document], settings: Settings) -> list[Level]:
    """Those that the edition was read at, and has."""
    return [x for x in LEVELS if x == settings.level or any(x in d.texts for d in documents)]


def _documents(source: DatedSource, named: bool, levels: Sequence[Level]) -> list[Document]:
    """A source's dated documents, without the levels that would lend nothing."""
    documents = []
    for d in source.documents(named):
        texts = {level: text for level, text in d.texts.items() if level in levels}
        documents += [replace(d, texts=texts)] if texts or not d.texts else []
    if not documents:
        raise TeiTemporalError(
            f"{source.name} has no dated text at {levels_label(levels)} to learn from. A table or "
            f"text files have the level that a {CONFIG_NAME} beside them names."
        )
    return documents


def _own_settings(source: Path, edition: Settings) -> Settings:
    """Where its settings file is silent on them, its texts are shaped as the edition's are."""
    shaping = {name: getattr(edition, name) for name in (*TEXT_SETTINGS, "min_length")}
    stated = stated_settings(edition_root(source) / CONFIG_NAME)
    return replace(Settings(**shaping | stated), level=edition.level)


def _at_level(name: str, model: Model, levels: Sequence[Level]) -> Model:
    if model.at(levels) is None:
        raise SettingError(
            f"{name} was learnt at {levels_label(model.levels.names)}, and the edition is read at "
            f"{levels_label(levels)}. Choose with --level, or train the model again."
        )
    return model


def _files(path: Path, edition: Edition) -> set[str]:
    root = edition_root(path)
    return {os.path.realpath(root / name) for name in {d.path for d in edition.documents}}


def _with_named_ids(name: str, model: Model) -> Model:
    """So that no parallel is taken for a document of the edition."""
    models = [
        replace(at, corpus=replace(at.corpus, ids=[f"{name}: {text}" for text in at.corpus.ids]))
        for at in model.models
    ]
    return replace(model, models=models, sources=model.sources or [name])


def _led_by(model: Model, texts: Sequence[Transcription]) -> Model:
    """With the level that most of these texts have as its main one."""
    order = np.argsort(-model.levels.read(texts).sum(axis=0), kind="stable")
    attributors = {} if order[0] else model.attributors  # they are of its main level
    return replace(model, models=[model.models[n] for n in order], attributors=attributors)
