"""The proposal to use a table that lies beside the files as the catalogue."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.documents import Document
from tei_temporal.errors import TeiTemporalError
from tei_temporal.phrases import count
from tei_temporal.results.folder import RESULTS
from tei_temporal.results.inspection import Choice, Proposal
from tei_temporal.survey.trial import Trial
from tei_temporal.tables.catalogue import read_catalogue

_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
_ENCODINGS = ("cp1252", "utf-16")  # what spreadsheets on Windows save, if not UTF-8
_OUR_COLUMNS = {"cluster", "length"}  # every row of our documents.csv has them; it is no catalogue
_MOST_TABLES = 12


@dataclass(frozen=True)
class _CandidateTable:
    """A table that names documents, and what it does to them."""

    name: str
    choice: Choice
    documents: list[Document]
    dated: int  # by the table
    gained: int  # of those, documents that had no date
    contradicted: int


def propose_catalogue(trial: Trial) -> Proposal | None:
    """Decided if it dates documents, and neither their headers nor another table disagree."""
    tables: list[_CandidateTable] = []
    faults = []
    wanted = 2 * sum(document.date is None for document in trial.documents) >= len(trial.documents)
    for path in _paths(trial, wanted)[:_MOST_TABLES]:
        try:
            tables += filter(None, [_tried(path, trial)])
        except TeiTemporalError as error:
            if path.is_relative_to(trial.root):
                faults.append(str(error).replace(f"{path.parent}{os.sep}", ""))
    tables.sort(key=lambda table: (-table.gained, -table.dated, table.name))
    if not tables:
        if not (faults and wanted):
            return None
        summary = "A table beside the files may hold the dates, but cannot be used as it is."
        return Proposal(
            topic="catalogue", summary=summary, evidence=faults[:3], decided=False, choices=[]
        )
    best = tables[0]
    rivals = [table for table in tables[1:] if _differ(best.documents, table.documents)]
    decided = not rivals and best.contradicted <= 0.1 * best.dated
    return Proposal(
        topic="catalogue",
        summary=f"{best.name} is a catalogue of the documents."
        if decided
        else "A table beside the files gives dates, but other dates disagree with it.",
        evidence=[
            f"{table.name} dates {table.dated:,} of {count(len(table.documents), 'document')}: "
            f"{table.gained:,} had no date, and {table.contradicted:,} have another."
            for table in (best, *rivals)
        ],
        decided=decided,
        choices=[table.choice for table in (best, *rivals)],
    )


def _paths(trial: Trial, wanted: bool) -> list[Path]:
    """In the edition, in its folders and those of its documents; above it if dates are `wanted`."""
    root = trial.root
    inner = {(root / document.path).parent for document in trial.documents}
    folders = [root, *filter(Path.is_dir, _entries(root)), *sorted(inner)[:100]]
    folders += [root.parent] if wanted else []
    return [
        path
        for folder in dict.fromkeys(folders)
        for path in _entries(folder)
        if path.suffix.lower() in _SUFFIXES
        and path.is_file()
        and (wanted or path.stat().st_size <= trial.limits.table_size)
        and not (folder / RESULTS).exists()
    ]


def _entries(folder: Path) -> Iterator[Path]:
    """Without hidden files, a spreadsheet's lock files and the documents themselves."""
    try:
        names = os.listdir(folder)
    except OSError:
        return
    kept = (n for n in names if not n.startswith((".", "~$")) and not n.endswith(".xml"))
    yield from (folder / name for name in sorted(kept) if name.isprintable())


def _tried(path: Path, trial: Trial) -> _CandidateTable | None:
    """None if it adds nothing. Raises TeiTemporalError if the reader refuses it."""
    changes = _readable(path, trial)
    if not changes:
        return None
    after = trial.tried(changes)
    pairs = list(zip(trial.documents, after, strict=True))
    dated = [(old.date, new) for old, new in pairs if new.date and new.date.in_catalogue]
    gained = [new for old, new in dated if old is None]
    contradicted = sum(bool(old and new.date and old.contradicts(new.date)) for old, new in dated)
    adds = any((old.language, old.copy) != (new.language, new.copy) for old, new in pairs)
    # Outside the edition, a table that fits a few names may be about something else.
    if not path.is_relative_to(trial.root) and 2 * len(gained) < len(after):
        return None
    if not (gained or contradicted or adds):
        return None
    shown = [*gained, *(new for _, new in dated)][:3]
    samples = [f"{d.id}: {d.date} ({d.date and d.date.source})" for d in shown]
    name = Path(os.path.relpath(path, trial.root)).as_posix()
    return _CandidateTable(
        name, Choice(changes, samples), after, len(dated), len(gained), contradicted
    )


def _readable(path: Path, trial: Trial) -> dict[str, str]:
    """The settings under which it can be read; none for a table of our own results."""
    changes = {"catalogue": str(path)}
    faults = []
    for encoding in (trial.settings.catalogue_encoding, *_ENCODINGS):
        try:
            rows = read_catalogue(path, replace(trial.settings, catalogue_encoding=encoding))
        except TeiTemporalError as error:
            faults.append(error)
            continue
        if any(row.metadata.keys() >= _OUR_COLUMNS for row in rows):
            return {}
        return changes | ({"catalogue_encoding": encoding} if faults else {})
    raise faults[0]


def _differ(these: Sequence[Document], those: Sequence[Document]) -> bool:
    return any(
        one.date and other.date and one.date.contradicts(other.date)
        for one, other in zip(these, those, strict=True)
    )
