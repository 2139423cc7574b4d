"""Checking files, and dating those that the analysis has not seen."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tei_temporal.analysis.against import StoredModel, find_results
from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.config import load_settings
from tei_temporal.corpus.files import edition_root, list_files
from tei_temporal.errors import FileError
from tei_temporal.headers.scanning import decode
from tei_temporal.results import Finding, Results
from tei_temporal.review.estimating import NO_ESTIMATE, unseen, with_estimates, without_estimates
from tei_temporal.review.examining import Examined, Located, examine, locate
from tei_temporal.review.findings import Ranked, findings_of_error, ranked_findings
from tei_temporal.settings import StrPath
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
    work = partial(_check_file, options, may_date)
    outcomes = list(for_each_file(work, files, runtime, "Checking"))

    waiting = [outcome for outcome in outcomes if isinstance(outcome, Examined)]
    dated = iter(with_estimates(waiting, model, runtime) if model else ())
    ranked = [
        pair
        for outcome in outcomes
        for pair in (ranked_findings(next(dated)) if isinstance(outcome, Examined) else outcome)
    ]
    return [finding for _, finding in sorted(ranked, key=lambda pair: -pair[0])]


def _check_file(options: Mapping[str, object], may_date: bool, file: Located) -> Ranked | Examined:
    """The file's findings, or the file itself if it has a date that needs a new estimate."""
    path = file.root / file.name
    try:
        examined = examine(file, decode(Sources(file.root).read(path))[0], options)
    except FileError as error:
        return [(0, finding) for finding in findings_of_error(path, error)]
    if may_date and unseen(examined):
        return examined
    return ranked_findings(without_estimates(examined, NO_ESTIMATE))
