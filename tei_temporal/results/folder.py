"""Opening a results folder. It may come from a stranger, so no code in it is ever run."""

import contextlib
import hashlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.files import edition_root
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.results import FORMAT, Density, DocumentResult, Estimate, Part, Results, Scores
from tei_temporal.results.intervals import LEVELS
from tei_temporal.settings import Settings

_LARGEST = 10**9  # of any year, count or length

RESULTS = "results.json"
TEXTS = "texts.json"
MODEL = "dating.model"
CLUSTERS = "clusters.zip"


# What the types of `Results` cannot say. Checked on loading, so that no command need doubt it.


def inconsistencies(results: Results) -> Iterator[str]:
    """Clauses that say what no release would have written."""
    ids = {document.id for document in results.documents}
    if "tei-temporal" not in results.versions:
        yield "it does not say which version wrote it"
    if not ids or len(ids) < len(results.documents):
        yield "it has no documents, or has one twice"
    rows = sorted(row for part in results.parts for row in part.ids)
    clustered = {document.id for document in results.documents if document.cluster}
    if not clustered.issuperset(results.models) or (rows and rows != list(range(len(ids)))):
        yield "it lacks some of its documents"
    if not (results.dated_against or results.models):
        yield "it names no reference documents"
    paths = [results.against or "", *(document.path for document in results.documents)]
    parts: list[Results | Part] = [results, *results.parts]
    for part in parts:
        settings = part.settings
        if settings.level is None or settings.backend not in settings.backends:
            yield "its settings are incomplete"
        paths += [
            part.edition or "",
            settings.catalogue or "",
            *settings.entities,
            *settings.persons,
        ]
    if any("\0" in path for path in paths):
        yield "it has a path that no file can have"
    if not all(map(_are_scores, filter(None, [results.expected_error, results.own_error]))):
        yield "its measures of the error are incomplete"
    if not all(_is_density(cluster.density) for cluster in results.clusters if cluster.density):
        yield "a cluster's years are impossible"
    for document in results.documents:
        if not _is_sound(document):
            yield f"the figures for {document.id} are incomplete or impossible"


def _is_sound(document: DocumentResult) -> bool:
    estimates = filter(None, [document.estimate, document.bounded])
    return (
        document.length > 0
        and all(map(_is_estimate, estimates))
        and all(map(_is_date, filter(None, [document.date, document.accepted])))
        and _ascend(0, document.slip_odds or 0)
        and all(document.attributions.values())
    )


def _is_date(date: DateRange) -> bool:
    years = [year for year in (date.not_before, date.not_after) if year is not None]
    return bool(years) and _ascend(*years)


def _is_estimate(estimate: Estimate) -> bool:
    chances = (estimate.beyond.earlier, estimate.beyond.later) if estimate.beyond else ()
    return (
        set(estimate.intervals) == set(LEVELS)
        and all(_ascend(*interval) for interval in estimate.intervals.values())
        and _ascend(estimate.year)
        and all(_ascend(0, chance, 1) for chance in chances)
        and _is_density(estimate.density)
    )


def _is_density(density: Density) -> bool:
    cells = density.permille
    return bool(cells) and _ascend(0, min(cells), max(cells)) and _ascend(1, density.step)


def _are_scores(scores: Scores) -> bool:
    shares = [by_level for by_level in (scores.coverage, scores.width) if by_level is not None]
    figures = [scores.mae, *(figure for by_level in shares for figure in by_level.values())]
    return (
        all("80" in by_level for by_level in shares)
        and all(map(_ascend, figures))
        and all(map(_are_scores, scores.by_language.values()))
        and (scores.new_writer is None or _are_scores(scores.new_writer))
    )


def _ascend(*numbers: float) -> bool:
    """Whether they are in order, and small enough to compute with."""
    return [-_LARGEST, *numbers, _LARGEST] == sorted([-_LARGEST, *numbers, _LARGEST])


# The folder.


class _Stamp(msgspec.Struct):
    """The part of `results.json` that every format has."""

    format: int
    versions: dict[str, str]


@dataclass(frozen=True)
class Origin:
    """Where a `Results` in memory came from, so that it can serve as its folder does."""

    directory: Path | None  # None if it was never written
    edition: Path | None
    model: object = None  # what `analyse` fitted, in this process


def with_origin(results: Results, origin: Origin) -> Results:
    """The same object. Its origin is no field, so it is never stored or compared."""
    vars(results)["origin"] = origin
    return results


def with_more_notices(results: Results, notices: Iterable[Notice]) -> Results:
    """A copy with the same origin. For notices that a rerun would lack, and so are not stored."""
    return with_origin(results.with_notices([*results.notices, *notices]), origin_of(results))


def has_origin(results: Results) -> bool:
    """False for a copy, which knows neither its folder nor its edition."""
    return "origin" in vars(results)


def origin_of(results: Results) -> Origin:
    """Raises for a copy, which has none."""
    if not isinstance(origin := vars(results).get("origin"), Origin):
        raise TeiTemporalError(
            "These results are a copy, which holds no model. Pass the object that `analyse` or "
            "`load` returned, or the path of its folder."
        )
    return origin


def parts_of(results: Results) -> list[Results]:
    """The results of each edition in them, by the ids and settings that it has on its own."""
    if not results.parts:
        return [results]
    directory = origin_of(results).directory or Path()
    return [
        with_origin(
            replace(
                results,
                edition=part.edition,
                settings=part.settings,
                configured=part.configured,
                documents=[replace(results.documents[n], id=name) for n, name in part.ids.items()],
                skipped=[],
                parts=[],
            ),
            Origin(directory, None if part.edition is None else directory / part.edition),
        )
        for part in results.parts
    ]


def reading_settings(results: Results) -> Settings:
    """The stored settings, ready to read files with. The catalogue is not needed again."""
    directory = origin_of(results).directory
    if directory is None:
        return replace(results.settings, catalogue=None)
    persons = [str(directory / name) for name in results.settings.persons]
    tables = [Path(os.path.realpath(directory / table)) for table in results.settings.entities]
    if not all(table.is_relative_to(os.path.realpath(directory)) for table in tables):
        raise TeiTemporalError(
            f"{directory / RESULTS} names an entity table outside its folder. Analyse again."
        )
    return replace(
        results.settings, entities=list(map(str, tables)), catalogue=None, persons=persons
    )


def edition_of(results: Results, around: Path | None = None) -> Path | None:
    """The analysed folder, if it is still there and holds the file `around`."""
    path = origin_of(results).edition
    if path is None or not path.exists():
        return None
    root = edition_root(path)
    inside = around is None or Path(os.path.realpath(around.parent)).is_relative_to(root)
    return root if inside else None


def load(directory: Path) -> Results:
    """`results.json`, as it is stored."""
    path = directory / RESULTS
    try:
        data = path.read_bytes()
        if (number := msgspec.json.decode(data, type=_Stamp).format) > FORMAT:
            raise TeiTemporalError(
                f"{path} has format {number}, from a newer tei-temporal. Upgrade to open it."
            )
        results = msgspec.json.decode(data, type=Results)
        for inconsistency in inconsistencies(results):
            raise msgspec.ValidationError(inconsistency)
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot open {path}: {error.strerror}. Name the folder that `analyse --out` wrote."
        ) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise TeiTemporalError(
            f"{path} is damaged ({error}). Copy it again, or analyse the edition again."
        ) from None
    directory = directory.absolute()
    edition = None if results.edition is None else directory / results.edition
    return with_origin(results, Origin(directory, edition))


def verified(results: Results, name: str) -> Path:
    """A file of the results' folder, if it is the very one that was written with them."""
    path = (origin_of(results).directory or Path()) / name
    if not path.is_file() or checksum(path) != results.checksums.get(name):
        raise TeiTemporalError(
            f"{path} is missing, damaged or from another analysis. If one is just ending, try "
            "again; else copy the whole folder, or analyse again."
        )
    return path


def stored_texts(results: Results) -> list[str]:
    """The text of each document, as it was read."""
    path = verified(results, TEXTS)
    with contextlib.suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        texts = msgspec.json.decode(path.read_bytes(), type=list[str])
        if len(texts) == len(results.documents):
            return texts
    raise TeiTemporalError(
        f"{path} does not fit {RESULTS}, so one of them is damaged. Copy the whole folder again, "
        "or analyse again."
    )


def checksum(path: Path) -> str:
    """SHA-256, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
