"""A model file from one or more collections of dated texts."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tei_temporal.analysis.edition_model import as_read_by, checked_fields, described, field_notices
from tei_temporal.analysis.sources import DatedSource, source_names
from tei_temporal.compute.matrix import Recipe
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import ALL_LEVELS, LevelChoice, Skipped
from tei_temporal.corpus.fields import cells_of
from tei_temporal.dating import stored
from tei_temporal.dating.cluster_model import fit_model
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.scoring import weak_estimates
from tei_temporal.dating.training import outlying_notices
from tei_temporal.errors import SettingError
from tei_temporal.notices import Notice
from tei_temporal.results import Training, model_file
from tei_temporal.settings import TEXT_SETTINGS, Settings


def train(
    paths: Sequence[Path], out: Path, keep_texts: bool, options: Mapping[str, Any], runtime: Runtime
) -> Training:
    """Read each source by its own settings, fit one model on all, and save it."""
    names = source_names(paths)
    for path in filter(model_file.is_model, paths):
        raise SettingError(f"{path} is a model already. Name the texts that it was trained on.")
    settings = [load_settings(path, options) for path in paths]
    Recipe.of(settings[0], 0)  # a wrong backend or path should not wait for the long work
    model_file.check_writable(out)

    level, sources = _stated_level(names, settings), []
    for path, name, own in zip(paths, names, settings, strict=True):
        sources.append(DatedSource.read(path, name, replace(own, level=level), runtime))
        level = level or sources[0].edition.level
    assert level
    several = len(sources) > 1
    fields = checked_fields(settings[0], [d for s in sources for d in s.edition.documents])
    documents = [document for source in sources for document in source.documents(several, fields)]
    known, chosen = (
        Collection.of(documents, level),
        replace(settings[0], level=level, possible_years=None),
    )
    learnt, remarks = fit_model(known, chosen, runtime, {}, names, keep_texts)
    learnt = learnt.with_attributes(cells_of(fields, documents), known.ids, runtime)
    stored.save(learnt, out)
    sources = [DatedSource(s.name, as_read_by(learnt.levels, s.edition, level)) for s in sources]

    notices = [n for s in sources for n in (s.notices() if several else s.edition.notices)]
    notices += [*_disagreements(names, settings), *remarks]
    notices += outlying_notices(known.ids, known.spans)
    notices += weak_estimates(learnt.expected_error, known.spans)
    notices += field_notices(learnt.attributes)
    return Training(
        level=level,
        levels=learnt.levels.names,
        collection=described(learnt, names[0]),
        with_texts=keep_texts,
        unused=sum(len(source.edition.documents) for source in sources) - learnt.documents,
        skipped=[entry for source in sources for entry in _skipped(source, several)],
        attributes=learnt.attributes,
    ).with_notices([*notices, *runtime.cache.notices])


def _stated_level(names: Sequence[str], settings: Sequence[Settings]) -> LevelChoice | None:
    stated = {own.level: name for name, own in zip(names, settings, strict=True) if own.level}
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
        if len({getattr(own, key) for own in settings}) > 1:
            message = (
                f"The sources differ in the setting {key}. Each was read with its own, and new "
                f"files will be read with that of {names[0]}."
            )
            yield Notice("model-settings", message)


def _skipped(source: DatedSource, named: bool) -> list[Skipped]:
    entries = source.edition.skipped
    return [replace(e, id=f"{source.name}: {e.id or e.path}") if named else e for e in entries]
