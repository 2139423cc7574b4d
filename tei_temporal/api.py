"""One function for each command. Heavy libraries load on first use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from msgspec.structs import replace

from tei_temporal.corpus.documents import ALL_LEVELS, Edition
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.results import Changes, Dating, Evaluation, Finding, Results, Training
from tei_temporal.results.evidence import Explanation, LookUp
from tei_temporal.results.inspection import Ask, Inspection, Survey, if_decided
from tei_temporal.settings import Options, Settings, StrPath

if TYPE_CHECKING:
    from tei_temporal.compute.runtime import Runtime
    from tei_temporal.dater import Dater
    from tei_temporal.review.surroundings import FootnoteTexts


def read(edition: StrPath, *, keep_short: bool = False, **options: Unpack[Options]) -> Edition:
    """The documents of a folder or file, with the text that the models see.

    With `level="all"`, each document's `texts` holds its levels.
    """
    from tei_temporal.editions.reading import read_edition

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


def inspect(
    edition: StrPath,
    out: StrPath | None = None,
    *,
    show: str | Sequence[str] = (),
    font: StrPath | None = None,
    **options: Unpack[Options],
) -> Inspection:
    """The edition's levels, dates, languages and pitfalls.

    `out` gets a page that shows how it is read, with the documents named in `show` first.
    """
    from tei_temporal.commands import inspect as inspecting

    return inspecting.inspect(
        Path(edition), _path(out), _ids(show), _path(font), *_configured(edition, options)
    )


def analyse(
    edition: StrPath,
    out: StrPath | None = None,
    *,
    font: StrPath | None = None,
    with_collection: bool = False,
    **options: Unpack[Options],
) -> Results:
    """Model, cluster and date the documents. With `out`, write the results folder too.

    The report takes the edition's letters from `font`, or else from an installed MUFI font. Of
    another collection it holds only the passages that it cites, unless `with_collection` is true.
    """
    configured = _configured(edition, options)
    from tei_temporal.commands import analyse as analysing

    return analysing.analyse(Path(edition), _path(out), *configured, _path(font), with_collection)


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
    from tei_temporal.compute.runtime import Runtime

    found = _loaded(results)
    runtime, rest = Runtime.split(options)
    request = annotating.Request(
        None if edition is None else Path(edition), only, Path(to) if to else None, dry_run, force
    )
    return annotating.annotate(found, request, rest, runtime)


def require_headers(edition: StrPath) -> None:
    """Raise if `annotate` would find no header in this source. For `analyse --write`."""
    from tei_temporal.editions import reading as reading

    reading.require_headers(Path(edition))


def edition_around(file: StrPath) -> tuple[Path, Path]:
    """The folder of the edition that a file lies in, and that of its results. For `from-file`."""
    from tei_temporal.analysis import against

    return against.edition_around(Path(file))


def strip(
    edition: StrPath,
    *,
    dry_run: bool = False,
    discard_edits: bool = False,
    **options: Unpack[Options],
) -> Changes:
    """Take the annotations out, restoring each file byte for byte.

    One in which someone has changed a value stays, unless `discard_edits` is true.
    """
    from tei_temporal.commands import annotate as annotating

    return annotating.strip(Path(edition), *_configured(edition, options), dry_run, discard_edits)


def accept(
    results: Results | StrPath,
    ids: str | Sequence[str],
    resp: str,
    *,
    interval: int | None = None,
    years: str | tuple[int | None, int | None] | None = None,
    cert: str | None = None,
    edition: StrPath | None = None,
    force: bool = False,
    dry_run: bool = False,
    ask: Callable[[Changes], bool] | None = None,
    **options: Unpack[Options],
) -> Changes:
    """Write these documents' estimates into their headers, as dates for which `resp` answers.

    The years are the 80 % `interval`, another one, or `years`. `force` takes a flagged estimate.
    `ask` is shown the changes, and says whether to make them. If one is refused, none is made.
    """
    from tei_temporal.commands import accept as accepting
    from tei_temporal.compute.runtime import Runtime

    runtime, rest = Runtime.split(options)
    named = None if edition is None else Path(edition)
    request = accepting.Request(_ids(ids), resp, interval, years, cert, named, force, dry_run)
    return accepting.accept(_loaded(results), request, ask, rest, runtime)


def footnotes(results: Results | StrPath, ids: str | Sequence[str] = ()) -> FootnoteTexts:
    """A dictionary of footnotes by id, for these documents or else for all that have an estimate.

    A document that has changed since the analysis is refused if it is named. Otherwise its text
    says what has changed and gives no date, and the dictionary's `notices` name it.
    """
    from tei_temporal.compute.runtime import Runtime
    from tei_temporal.review import surroundings

    return surroundings.footnotes(_loaded(results), _ids(ids), Runtime())


def export(results: Results | StrPath, out: StrPath, *, force: bool = False) -> list[Notice]:
    """Write a table of all estimates: for Excel if `out` ends in .xlsx, in TEI if in .xml.

    A document that has changed since the analysis gets a row without dates, and a notice.
    """
    from tei_temporal.commands import export as exporting
    from tei_temporal.compute.runtime import Runtime

    return exporting.export(_loaded(results), Path(out), force, Runtime())


def evaluate(
    edition: StrPath,
    out: StrPath | None = None,
    *,
    splits: Sequence[str] = (),
    repeats: int = 5,
    **options: Unpack[Options],
) -> Evaluation:
    """Cross-validate the dating methods. `level="all"` compares levels; `out` gets the plots."""
    settings, runtime = _configured(edition, options)
    all_levels = settings.level == ALL_LEVELS
    configured = replace(settings, level=settings.one_level), runtime
    from tei_temporal.commands import evaluate as evaluating

    return evaluating.evaluate(
        Path(edition), None if out is None else Path(out), *configured, splits, repeats, all_levels
    )


def train(
    sources: StrPath | Sequence[StrPath],
    out: StrPath,
    *,
    without_texts: bool = False,
    **options: Unpack[Options],
) -> Training:
    """Learn from the dated texts of these editions or tables, and write the model file `out`."""
    from tei_temporal.commands import train as training
    from tei_temporal.compute.runtime import Runtime

    if options.get("learn_from"):
        raise SettingError("train takes no learn_from. Name all the collections as its sources.")
    paths = _paths(sources, "source to learn from")
    runtime, rest = Runtime.split(options)
    return training.train(paths, Path(out), not without_texts, rest, runtime)


def date(
    files: StrPath | Sequence[StrPath],
    against: Results | Dater | StrPath,
    out: StrPath | None = None,
    *,
    font: StrPath | None = None,
    with_collection: bool = False,
    **options: Unpack[Options],
) -> Dating:
    """Date new files or folders against an analysis, a model, or the path of either.

    The files are read with their own settings, at the model's levels. With `out`, a results folder
    is written too; `font` and `with_collection` are as for `analyse`.
    """
    from tei_temporal.analysis.against import Against
    from tei_temporal.commands import date as dating
    from tei_temporal.compute.runtime import Runtime

    paths = _paths(files, "file or folder to date")
    runtime, rest = Runtime.split(options)
    return dating.date(
        paths,
        Against(against),
        _path(out),
        rest,
        runtime,
        font=_path(font),
        with_collection=with_collection,
    )


def explain(
    source: Results | StrPath,
    id: str | None = None,
    *,
    against: Results | Dater | StrPath | None = None,
    beside: str | None = None,
    **options: Unpack[Options],
) -> Explanation:
    """The forms, formulas and passages behind the estimate of the document with this `id`.

    `source` is an analysis, or a file to date `against` a model. `beside` names a dated text to
    align the document with; "#1" is its closest parallel.
    """
    from tei_temporal.analysis.against import Against
    from tei_temporal.commands import explain as explaining
    from tei_temporal.compute.runtime import Runtime

    runtime, rest = Runtime.split(options)
    found = source if isinstance(source, Results) else Path(source)
    model = None if against is None else Against(against)
    return explaining.explain(found, id, model, beside, rest, runtime)


def look_up(
    source: Results | StrPath,
    form: str,
    *,
    exact: bool = False,
    in_language: str | None = None,
    **options: Unpack[Options],
) -> LookUp:
    """A spelling or phrase over time, in an edition, an analysis or a model file.

    `*` stands for any letters. Unless it is `exact`, letter forms, case and marks do not matter.
    """
    from tei_temporal.commands import look_up as looking
    from tei_temporal.compute.runtime import Runtime

    runtime, rest = Runtime.split(options)
    found = source if isinstance(source, Results) else Path(source)
    return looking.look_up(found, form, exact, in_language, rest, runtime)


def check(
    edition: StrPath, against: Results | Dater | StrPath | None = None, **options: Unpack[Options]
) -> list[Finding]:
    """Doubtful dates, missing levels and outdated annotations in a file or folder.

    `against` is as for `date`; by default it is the nearest `tei-temporal-results` folder.
    """
    from tei_temporal.analysis.against import Against
    from tei_temporal.commands import check as checking
    from tei_temporal.compute.runtime import Runtime

    runtime, rest = Runtime.split(options)
    return checking.check(
        Path(edition), None if against is None else Against(against), rest, runtime
    )


def _loaded(results: Results | StrPath) -> Results:
    return results if isinstance(results, Results) else load(results)


def _path(given: StrPath | None) -> Path | None:
    return None if given is None else Path(given)


def _ids(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _paths(given: StrPath | Sequence[StrPath], what: str) -> list[Path]:
    paths = [Path(given)] if isinstance(given, str | Path) else [Path(path) for path in given]
    if not paths:
        raise TeiTemporalError(f"Name at least one {what}.")
    return paths


def _configured(edition: StrPath, options: Mapping[str, Any]) -> tuple[Settings, Runtime]:
    from tei_temporal.compute.runtime import Runtime
    from tei_temporal.config import load_settings

    runtime, rest = Runtime.split(options)
    return load_settings(Path(edition), rest), runtime
