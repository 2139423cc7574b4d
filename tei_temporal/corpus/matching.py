"""Joining a catalogue's rows to the documents."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.catalogue import Row
from tei_temporal.corpus.documents import Document, Problem, ProblemKind
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice, NoticeKind
from tei_temporal.phrases import count, some

_DATE_PROBLEMS: tuple[ProblemKind, ...] = ("unreadable-date", "date-candidate", "dates-disagree")


def apply_catalogue(
    documents: list[Document], rows: list[Row], path: Path, unread: Sequence[str]
) -> tuple[list[Document], list[Notice]]:
    """The documents with their rows' facts, and warnings. `unread` files may have rows too."""
    entries = [*documents, *(Document(id=name, path=name, text="") for name in unread)]
    index = _Index(entries)
    matched: dict[int, Row] = {}
    strays, ambiguous = [], []
    for row in rows:
        found = index.find(row.keys)
        label = f"'{row.keys[0] if row.keys else ''}' (line {row.line})"
        if not found:
            strays.append(label)
        elif len({entries[n].path for n in found}) > 1:
            ambiguous.append(f"{label} fits {some([entries[n].id for n in found], 3)}")
        else:
            for n in found:
                _check_repeat(matched.setdefault(n, row), row, entries[n], path)
    if rows and not matched and len(documents) > 1 and not ambiguous:
        raise TeiTemporalError(
            f"{path}: no row matches a document. It has {some(strays, 3)}; the edition has "
            f"{some([d.id for d in entries], 3)}. Name the right column with --column file=HEADING."
        )
    if len({entry.path for entry in entries}) == 1:  # one file was named, not the whole edition
        strays = []
    missing = [d.id for n, d in enumerate(documents) if n not in matched]
    mismatches: list[tuple[NoticeKind, list[str], str, str]] = [
        ("row-without-document", strays, "row", "without a document"),
        (
            "ambiguous-row",
            ambiguous,
            "row",
            "unused for fitting several files; give the whole path",
        ),
        ("document-without-row", missing, "document", "without a row"),
    ]
    notices = [
        Notice(kind, f"{path.name}: {count(len(names), noun)} {text}: {some(names, 10)}.")
        for kind, names, noun, text in mismatches
        if names
    ]
    if not any(row.date or row.date_fault for row in rows):
        message = (
            f"{path.name} gives no dates. If it should, head their column 'year' or 'date', "
            "or name it with --column date=HEADING."
        )
        notices.append(Notice("catalogue-without-dates", message))
    joined = [_joined(d, matched[n], path) if n in matched else d for n, d in enumerate(documents)]
    return joined, notices


def _exact(name: str) -> str:
    """The name without regard to case, kind of slash or file suffix."""
    name = unicodedata.normalize("NFC", name).casefold().replace("\\", "/").removeprefix("./")
    return re.sub(r"(\.tei)?\.(xml|tei)(?=#|$)", "", name).lstrip("#")


def _loose(name: str) -> str:
    """Without punctuation, spacing, folders and the zeros that spreadsheets drop."""
    name = _exact(name)
    name = re.sub(r"^(\d+)[.,]0+$", r"\1", name)
    return " ".join(part.lstrip("0") or "0" for part in re.findall(r"\d+|[^\W\d_]+", name))


class _Index:
    """Documents by name, the most exact way of naming them first."""

    def __init__(self, documents: list[Document]) -> None:
        self.tables: list[tuple[Callable[[str], str], dict[str, list[int]]]] = []
        for fold in (str, _exact, _loose):
            tables: list[dict[str, list[int]]] = [defaultdict(list) for _ in range(3)]
            for n, d in enumerate(documents):
                names = ({d.id, d.path}, {d.id.rpartition("/")[2]}, d.names)
                for table, kind in zip(tables, names, strict=True):
                    for key in {fold(name) for name in kind} - {""}:
                        table[key].append(n)
            self.tables += [(fold, table) for table in tables]

    def find(self, keys: Sequence[str]) -> list[int]:
        """The places of the documents that the first matching key names."""
        bare = [re.split(r"[/\\]", key)[-1] for key in keys if key.lower().endswith(".xml")]
        for key in (*keys, *bare):
            for fold, table in self.tables:
                if found := table.get(fold(key)):
                    return found
        return []


def _check_repeat(first: Row, row: Row, document: Document, path: Path) -> None:
    """Two rows may be about one document only if they agree."""
    if (str(first.date), first.language, first.copy) != (str(row.date), row.language, row.copy):
        raise TeiTemporalError(
            f"{path}, lines {first.line} and {row.line}: both are about {document.id}, and they "
            "disagree. Keep one of them."
        )


def _joined(document: Document, row: Row, path: Path) -> Document:
    """The document with the row's facts, which win over its header's."""
    date, problems = document.date, list(document.problems)
    if row.date_fault:
        problems.append(
            Problem("unreadable-date", f"{path.name}, line {row.line}: {row.date_fault}")
        )
    elif row.date:
        problems = [p for p in problems if p.kind not in _DATE_PROBLEMS]
        if date and date.contradicts(row.date):
            message = f"{row.date} ({row.date.source}) but {date} ({date.source})"
            problems.append(Problem("dates-disagree", message, date.line))
        date = row.date
    return replace(
        document,
        date=date,
        language=row.language or document.language,
        copy=document.copy or row.copy,
        metadata=document.metadata | row.metadata,
        problems=tuple(problems),
    )
