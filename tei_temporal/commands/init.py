"""Finding out how an edition is encoded, and writing its settings."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import ALL_LEVELS, Document, Edition
from tei_temporal.corpus.files import CONFIG_NAME, edition_root, list_files
from tei_temporal.editions.reading import (
    Readings,
    assemble,
    catalogued,
    check_strict,
    nothing_to_model,
    read_at_level,
    read_edition,
    read_files,
)
from tei_temporal.errors import TeiTemporalError
from tei_temporal.phrases import excerpt
from tei_temporal.results.inspection import Ask, Survey, if_decided
from tei_temporal.settings import Settings, StrPath
from tei_temporal.survey.settings_file import Entry, SettingsFile
from tei_temporal.survey.steps import open_questions, propose_drops, survey
from tei_temporal.survey.trial import THOROUGH, Trial, changed
from tei_temporal.tei.reader import reader_key

_MOST_READINGS = 2  # of the whole edition, in memory beside the first


def init(edition: StrPath, *, yes: bool = False, ask: Ask | None = None, **options: Any) -> Survey:
    """Find out how an edition is encoded, and write or add to its `tei-temporal.toml`.

    `yes` takes what the evidence decides. `ask` is called with each proposal instead, and gives
    one of its choices or None. With neither, nothing is written.
    """
    path = Path(edition)
    runtime, options = Runtime.split(options)
    file, settings, given = _settings_so_far(path, options)
    reader = _EditionReader(path, replace(settings, level=settings.one_level), runtime)
    trial = Trial(
        edition_root(path), settings, reader.documents(settings), reader.documents, THOROUGH
    )
    if not trial.documents:
        raise nothing_to_model(reader.edition(settings), 1)

    answer, proposals = ask or if_decided, []
    for proposal, after in survey(trial, answer, {*file.stated, *given}):
        proposals.append(proposal)
        trial = after
    settings = trial.settings
    for proposal in propose_drops(trial.documents):
        proposals.append(replace(proposal, taken=(choice := answer(proposal))))
        settings = changed(settings, choice.settings) if choice else settings
    result = reader.edition(settings)

    entries = [Entry(["Given to init."], given)] if given else []
    entries += [Entry([p.summary, *p.evidence], p.taken.settings) for p in proposals if p.taken]
    written = (yes or ask is not None) and (bool(entries) or not file.exists)
    if written:
        file.add(entries, [p for p in proposals if not p.decided and not p.taken])
    return Survey(
        path=str(file.path),
        existed=file.exists,
        written=written,
        proposals=proposals,
        documents=len(result.documents),
        dated=sum(document.has_date for document in result.documents),
        samples=list(_samples(result.documents)),
        skipped=result.skipped,
    ).with_notices([*open_questions(proposals), *result.notices])


def _settings_so_far(
    path: Path, options: Mapping[str, Any]
) -> tuple[SettingsFile, Settings, dict[str, Any]]:
    """The file to write, the settings in force, and those of them that only the options give."""
    given = {key: value for key, value in options.items() if value is not None}
    root = edition_root(path)
    target = Path(given.pop("config", root / CONFIG_NAME))
    if not path.is_dir() and not options.get("config") and len(list_files(root)) > 1:
        raise TeiTemporalError(
            f"Settings hold for all the files in {root}, so name that folder and not one file."
        )
    file = SettingsFile(target)
    stated = file.stated
    settings = load_settings(path, given | {"config": target if file.exists else None}, Settings())
    if clashes := [key for key in given if key in stated and stated[key] != getattr(settings, key)]:
        raise TeiTemporalError(
            f"{target} sets {clashes[0]} already, and init changes no setting. Edit it there."
        )
    new = {k: getattr(settings, k) for k in given if k not in stated and hasattr(settings, k)}
    return file, settings, new


class _EditionReader:
    """Reads every file at one level, and again only for settings that it has not just had."""

    def __init__(self, path: Path, settings: Settings, runtime: Runtime) -> None:
        self._path, self._runtime = path, runtime
        readings, settings = read_at_level(path, settings, runtime)
        self._level = settings.levels[0]
        self._first = {reader_key(settings): readings}  # most trials end in no change
        self._recent: dict[str, Readings] = {}

    def documents(self, settings: Settings) -> list[Document]:
        documents, _ = catalogued(self._readings(settings), self._level, settings)
        return [document for document in documents if self._level in document.levels]

    def edition(self, settings: Settings) -> Edition:
        if settings.level == ALL_LEVELS:
            return read_edition(self._path, settings, self._runtime)
        edition = assemble(self._readings(settings), self._level, settings)
        check_strict(edition, self._runtime)
        return edition

    def _readings(self, settings: Settings) -> Readings:
        if (key := reader_key(settings)) in self._first:
            return self._first[key]
        if (readings := self._recent.pop(key, None)) is None:
            readings = read_files(self._path, settings, [self._level], self._runtime)
        self._recent = dict([*self._recent.items(), (key, readings)][-_MOST_READINGS:])
        return readings


def _samples(documents: Sequence[Document]) -> Iterator[str]:
    for n in sorted({0, len(documents) // 2, len(documents) - 1}) if documents else ():
        yield f"{documents[n].id} ({documents[n].date or 'no date'}): {excerpt(documents[n].text)}"
