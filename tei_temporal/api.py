"""One function for each command. Heavy libraries load on first use."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from msgspec.structs import replace

from tei_temporal.corpus.documents import Edition
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import Changes, Dating, Evaluation, Finding, Results
from tei_temporal.results.inspection import Inspection
from tei_temporal.results.proposals import Ask, Survey, if_decided
from tei_temporal.settings import Options, Settings, StrPath

if TYPE_CHECKING:
    from tei_temporal.compute.runtime import Runtime
    from tei_temporal.dating.dater import Dater


def read(edition: StrPath, *, keep_short: bool = False, **options: Unpack[Options]) -> Edition:
    """The documents of a folder or file, with the text that the models see."""
    from tei_temporal.commands.read import read_edition

    settings, runtime = _configured(edition, options)
    return read_edition(
        Path(edition), replace(settings, min_length=0) if keep_short else settings, runtime
    )


def init(
    edition: StrPath, *, yes: bool = False, ask: Ask | None = None, **options: Unpack[Options]
) -> Survey:
    """Find out how an edition is encoded, and write or add to its `tei-temporal.toml`.

    `yes` takes what the evidence decides. `ask` is called with each proposal instead, and gives
    one of its choices or None. With neither, nothing is written.
    """
    from tei_temporal.commands import init as initialising
    from tei_temporal.compute.runtime import Runtime

    runtime, rest = Runtime.split(options)
    return initialising.init(Path(edition), rest, runtime, ask or (if_decided if yes else None))


def inspect(edition: StrPath, **options: Unpack[Options]) -> Inspection:
    """The edition's levels, dates, languages and pitfalls."""
    from tei_temporal.commands import inspect as inspecting

    return inspecting.inspect(Path(edition), *_configured(edition, options))


def analyse(edition: StrPath, out: StrPath | None = None, **options: Unpack[Options]) -> Results:
    """Model, cluster and date the documents. With `out`, write the results folder too."""
    configured = _configured(edition, options)
    from tei_temporal.commands import analyse as analysing

    return analysing.analyse(Path(edition), None if out is None else Path(out), *configured)


def load(results: StrPath) -> Results:
    """The analysis in a results folder."""
    from tei_temporal.results import folder

    return folder.load(Path(results))


def annotate(
    results: Results | StrPath,
    edition: StrPath | None = None,
    *,
    only: str | None = None,
    to: StrPath | None = None,
    dry_run: bool = False,
    force: bool = False,
    **options: Unpack[Options],
) -> Changes:
    """Write an analysis into the headers of its edition, or of a copy `to`."""
    from tei_temporal.commands import annotate as annotating
    from tei_temporal.results import folder

    found = results if isinstance(results, Results) else load(results)
    if edition is None:
        if folder.edition_of(found) is None:
            raise TeiTemporalError(
                "The edition is no longer where it was analysed. Name it with --edition."
            )
        edition = folder.origin_of(found).edition or ""
    settings, runtime = _configured(edition, options, folder.reading_settings(found))
    # One file of the analysed edition goes by its path within that edition.
    root = folder.edition_of(found, Path(edition)) if Path(edition).is_file() else None
    request = annotating.Request(
        Path(edition), root, only, Path(to) if to else None, dry_run, force
    )
    return annotating.annotate(found, settings, request, runtime)


def strip(edition: StrPath, *, dry_run: bool = False, **options: Unpack[Options]) -> Changes:
    """Take the annotations out, restoring each file byte for byte."""
    from tei_temporal.commands import annotate as annotating

    return annotating.strip(Path(edition), *_configured(edition, options), dry_run)


def evaluate(
    edition: StrPath,
    out: StrPath | None = None,
    *,
    splits: Sequence[str] = (),
    repeats: int = 5,
    **options: Unpack[Options],
) -> Evaluation:
    """Cross-validate the dating methods. `level="all"` compares levels; `out` gets the plots."""
    all_levels = str(options.get("level")).lower() == "all"
    configured = _configured(edition, {**options, "level": None} if all_levels else options)
    from tei_temporal.commands import evaluate as evaluating

    return evaluating.evaluate(
        Path(edition), None if out is None else Path(out), *configured, splits, repeats, all_levels
    )


def date(
    files: StrPath | Sequence[StrPath],
    against: Results | Dater | StrPath,
    **options: Unpack[Options],
) -> Dating:
    """Date new files or folders against an analysis, a model, or the path of either.

    An analysis brings its reading settings; with a bare model, the files' own are used.
    """
    from tei_temporal.commands import date as dating
    from tei_temporal.commands.against import Against
    from tei_temporal.compute.runtime import Runtime

    paths = [Path(files)] if isinstance(files, str | Path) else [Path(file) for file in files]
    if not paths:
        raise TeiTemporalError("Name at least one file or folder to date.")
    runtime, rest = Runtime.split(options)
    return dating.date(paths, Against(against), rest, runtime)


def check(
    edition: StrPath, against: Results | Dater | StrPath | None = None, **options: Unpack[Options]
) -> list[Finding]:
    """Doubtful dates, missing levels and outdated annotations in a file or folder.

    `against` is as for `date`; by default it is the nearest `tei-temporal-results` folder.
    """
    from tei_temporal.commands import check as checking
    from tei_temporal.commands.against import Against
    from tei_temporal.compute.runtime import Runtime

    runtime, rest = Runtime.split(options)
    return checking.check(
        Path(edition), None if against is None else Against(against), rest, runtime
    )


def _configured(
    edition: StrPath, options: Mapping[str, Any], stored: Settings | None = None
) -> tuple[Settings, Runtime]:
    from tei_temporal.compute.runtime import Runtime
    from tei_temporal.config import load_settings

    runtime, rest = Runtime.split(options)
    return load_settings(Path(edition), rest, stored), runtime
