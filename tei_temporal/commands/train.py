"""A model file from one or more collections of dated texts."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tei_temporal.analysis.date_by import dating_fields
from tei_temporal.analysis.edition_model import as_read_by, checked_fields, described, field_notices
from tei_temporal.analysis.sources import DatedSource, source_names
from tei_temporal.compute.matrix import BackendConfig
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import ALL_LEVELS, LevelChoice, Skipped
from tei_temporal.corpus.fields import cells_of
from tei_temporal.corpus.files import several_paths
from tei_temporal.dating.cluster_model import fit_model
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.model import Model
from tei_temporal.dating.scoring import weak_estimates
from tei_temporal.dating.training import outlying_notices
from tei_temporal.errors import SettingError
from tei_temporal.notices import Notice
from tei_temporal.results import Training, model_file
from tei_temporal.settings import TEXT_SETTINGS, Settings, StrPath


def train(
    sources: StrPath | Sequence[StrPath],
    out: StrPath,
    *,
    without_texts: bool = False,
    **options: Any,
) -> Training:
    """Learn from the dated texts of these editions or tables, and write the model file `out`."""
    if options.get("learn_from"):
        raise SettingError("train takes no learn_from. Name all the collections as its sources.")
    paths = several_paths(sources, "source to learn from")
    runtime, options = Runtime.split(options)
    names = source_names(paths)
    for path in filter(model_file.is_model, paths):
        raise SettingError(f"{path} is a model already. Name the texts that it was trained on.")
    model_file.check_writable(Path(out))
    model, training = trained(paths, names, options, runtime, without_texts)
    model_file.write(out, model)
    return training


def trained(
    paths: Sequence[Path],
    names: Sequence[str],
    options: Mapping[str, Any],
    runtime: Runtime,
    without_texts: bool = False,
) -> tuple[Model, Training]:
    """The model of these sources, and the account of it."""
    settings = [load_settings(path, options) for path in paths]
    BackendConfig.of(settings[0], 0)  # a wrong backend should not wait for the long work

    level, read = _read(paths, names, settings, runtime)
    several = len(read) > 1
    fields = checked_fields(settings[0], [d for source in read for d in source.edition.documents])
    documents = [document for source in read for document in source.documents(several, fields)]

    helping, unused = dating_fields(documents, settings[0])
    dated = Collection.of(documents, level, helping)
    chosen = replace(settings[0], level=level, possible_years=None)
    model, remarks = fit_model(dated, chosen, runtime, {}, names, not without_texts)
    model = model.with_attributes(cells_of(fields, documents), dated.ids, runtime)

    read = [DatedSource(s.name, as_read_by(model.levels, s.edition, level)) for s in read]
    notices = [n for s in read for n in (s.notices() if several else s.edition.notices)]
    notices += [*_disagreements(names, settings), *remarks, *unused]
    notices += outlying_notices(dated.ids, dated.spans)
    notices += weak_estimates(model.expected_error, dated.spans)
    return model, Training(
        level=level,
        levels=model.levels.names,
        collection=described(model, names[0]),
        with_texts=not without_texts,
        unused=sum(len(source.edition.documents) for source in read) - model.documents,
        skipped=[entry for source in read for entry in _skipped(source, several)],
        attributes=model.attributes,
    ).with_notices([*notices, *field_notices(model.attributes), *runtime.cache.notices])


def _read(
    paths: Sequence[Path], names: Sequence[str], settings: Sequence[Settings], runtime: Runtime
) -> tuple[LevelChoice, list[DatedSource]]:
    """Each by its own settings, but all at one level: the first one's, if none is named."""
    level, sources = _stated_level(names, settings), []
    for path, name, stated in zip(paths, names, settings, strict=True):
        sources.append(DatedSource.read(path, name, replace(stated, level=level), runtime))
        level = level or sources[0].edition.level
    assert level
    return level, sources


def _stated_level(names: Sequence[str], settings: Sequence[Settings]) -> LevelChoice | None:
    stated = {
        stated_for.level: name
        for name, stated_for in zip(names, settings, strict=True)
        if stated_for.level
    }
    if ALL_LEVELS in stated:
        return ALL_LEVELS
    if len(stated) > 1:
        levels = " and ".join(f"{level} for {name}" for level, name in stated.items())
        raise SettingError(
            f"A model has one level or all, but the settings name {levels}. Choose with --level."
        )
    return next(iter(stated), None)


def _disagreements(names: Sequence[str], settings: Sequence[Settings]) -> Iterator[Notice]:
    for key in TEXT_SETTINGS:
        if len({getattr(of_source, key) for of_source in settings}) > 1:
            message = (
                f"The sources differ in the setting {key}. Each was read with its own, and new "
                f"files will be read with that of {names[0]}."
            )
            yield Notice("model-settings", message)


def _skipped(source: DatedSource, named: bool) -> list[Skipped]:
    entries = source.edition.skipped
    return [replace(e, id=f"{source.name}: {e.id or e.path}") if named else e for e in entries]
