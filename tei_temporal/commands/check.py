"""Checking files, and dating those that the analysis has not seen."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tei_temporal.analysis.against import StoredModel, find_results
from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import ALL_LEVELS, Document, LevelChoice
from tei_temporal.corpus.files import edition_root, list_files
from tei_temporal.errors import FileError
from tei_temporal.headers.entries import (
    Node,
    years_of,
)
from tei_temporal.headers.scanning import decode
from tei_temporal.results import Finding, Results
from tei_temporal.review.examining import Examined, Located, NoDocuments, NotTei, examine, locate
from tei_temporal.review.findings import Ranked, ranked_findings
from tei_temporal.settings import Settings, StrPath
from tei_temporal.tei.parsing import Sources

if TYPE_CHECKING:
    from tei_temporal.dater import Dater


def check(
    edition: StrPath, against: Results | Dater | StrPath | None = None, **options: Any
) -> list[Finding]:
    """Doubtful dates, missing levels and outdated annotations in a file or folder.

    `against` is as for `date`; by default it is the nearest `tei-temporal-results` folder.
    Dates that have odds of being slips come first, the highest odds before the others.
    """
    path = Path(edition)
    runtime, options = Runtime.split(options)
    against = find_results(path if path.is_dir() else path.parent) if against is None else against
    model = None if against is None else StoredModel(against)
    root = edition_root(path)
    paths = [root / name for name in list_files(path, load_settings(path, options).exclude)]
    files = dict(zip(paths, locate(path, paths, model, options, runtime), strict=True))

    may_date = model is not None and model.has_model
    work = partial(_check_file, options, model.level if model else None, may_date)
    outcomes = list(for_each_file(work, files, runtime, "Checking"))

    unseen = [outcome for outcome in outcomes if isinstance(outcome, Examined)]
    dated = iter(_dated(unseen, model, runtime) if model and unseen else ())
    ranked = [
        pair
        for outcome in outcomes
        for pair in (ranked_findings(next(dated)) if isinstance(outcome, Examined) else outcome)
    ]
    return [finding for _, finding in sorted(ranked, key=lambda pair: -pair[0])]


def _check_file(
    options: Mapping[str, object], level: LevelChoice | None, may_date: bool, file: Located
) -> Ranked | Examined:
    """The file's findings, or the file itself if it has a date that needs a new estimate."""
    path = file.root / file.name
    try:
        examined = examine(file, decode(Sources(file.root).read(path))[0], options)
    except NoDocuments as error:
        message = f"The file was not checked, since it has {error} Check the `document` setting."
        return [(0, Finding(str(path), 1, 1, 1, "warning", "not-checked", message))]
    except NotTei:
        return []
    except FileError as error:
        return [(0, Finding(str(path), error.line or 1, 1, 1, "error", "unreadable", str(error)))]
    unseen = _unseen(examined)
    if not unseen or examined.around.changed_settings:
        return ranked_findings(examined)
    if not may_date:
        reason = "there is no estimate of this text. Name an analysis or a model with --against"
        unseen = [d for d in unseen if not years_of(examined.entries.get(d.id, Node("document")))]
    elif level not in (None, ALL_LEVELS, examined.settings.level):
        reason = f"the model is of the {level} level. Leave --level out"
    else:
        return examined
    return ranked_findings(dataclasses.replace(examined, unchecked={d.id: reason for d in unseen}))


def _unseen(examined: Examined) -> list[Document]:
    """The documents with a date to check and no estimate of their present text."""
    level = examined.settings.one_level
    return [
        d
        for d in examined.documents
        if d.date and (level is None or level in d.levels)
        if not ((result := examined.of_this_text(d)) and result.estimate)
    ]


def _dated(files: Sequence[Examined], against: StoredModel, runtime: Runtime) -> Iterator[Examined]:
    """The files with fresh results, and with the reason for each document that can have none."""
    model, settings = against.model(runtime), files[0].settings

    def obstacle(document: Document, read_with: Settings) -> str | None:
        if not model.learnt:
            return "the analysis had too few dated documents"
        if len(document.text) < read_with.min_length:
            return f"its text is under {read_with.min_length} characters (--min-length)"
        return None if model.reads(document, read_with) else f"it {model.levels.missed}"

    reasons = [{d.id: obstacle(d, file.settings) for d in _unseen(file)} for file in files]
    documents = [
        d
        for file, obstacles in zip(files, reasons, strict=True)
        for d in _unseen(file)
        if not obstacles[d.id]
    ]
    results = iter(model.date(documents, settings, runtime) if documents else ())
    for file, obstacles in zip(files, reasons, strict=True):
        fresh = {name: next(results) for name, reason in obstacles.items() if not reason}
        unchecked = {name: reason for name, reason in obstacles.items() if reason}
        yield dataclasses.replace(file, results=file.results | fresh, unchecked=unchecked)
