"""Joining a catalogue's rows to the documents."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.catalogue import Layout, Row, layout_notices
from tei_temporal.corpus.documents import Document, Problem, ProblemKind
from tei_temporal.corpus.files import SUFFIXES, files_under, is_excluded, is_utf8
from tei_temporal.corpus.row_names import Fit, Names, Way, is_file_name
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice, NoticeKind
from tei_temporal.phrases import count, printable, some

_DATE_PROBLEMS: set[ProblemKind] = {
    "unreadable-date",
    "date-candidate",
    "dates-disagree",
    "printed-date",
    "uncertain-date",
}


def apply_catalogue(
    documents: list[Document],
    rows: list[Row],
    path: Path,
    unread: Sequence[str],
    root: Path | None = None,
    exclude: Sequence[str] = (),
) -> tuple[list[Document], list[Notice]]:
    """The documents with their rows' facts, and warnings.

    `unread` files may have rows too, and so may any file under `root`, if only some were read.
    """
    entries = [*documents, *(_stand_in(name) for name in unread)]
    read = {entry.path for entry in entries}
    suffixes = _suffixes(documents)
    others = [name for name in files_under(root, suffixes) if name not in read] if root else []
    entries += [_stand_in(n) for n in others if is_utf8(n) and not is_excluded(n, exclude)]
    excluded = [_stand_in(n) for n in others if is_utf8(n) and is_excluded(n, exclude)]
    names = Names([*entries, *excluded], len(entries), root, path)
    entries += excluded

    fitted: list[tuple[Row, str, Fit | None]] = []
    notices: list[Notice] = []
    sheets: dict[Layout, list[Row]] = defaultdict(list)
    for row in rows:
        sheets[row.layout].append(row)
    for own in sheets.values():
        found, headings = _fitted(own, names)
        fitted += found
        notices += _how_read(path, own, headings, found)

    matched: dict[int, Row] = {}
    strays, ambiguous = [], []
    for row, key, fit in fitted:
        label = f"'{key}' (line {row.place})" if key else f"no name in line {row.place}"
        if fit is None:
            like = names.similar(key)
            strays.append(f"{label}, which is not taken for {like}" if like else label)
        elif len({entries[n].path for n in fit.places}) > 1:
            ambiguous.append(f"{label} fits {some([entries[n].id for n in fit.places], 3)}")
        else:
            for n in fit.places:
                matched[n] = _merged(matched[n], row, entries[n], path) if n in matched else row
    if rows and not matched and len(documents) > 1 and not ambiguous:
        raise TeiTemporalError(
            f"{path}: no row matches a document. It has {some(strays, 3)}; the edition has "
            f"{some([d.id for d in entries], 3)}. Write the names as the edition has them, or "
            "name the right column with --column file=HEADING."
        )
    missing = [d.id for n, d in enumerate(documents) if n not in matched]
    if len(read) == 1:  # one file was named, not the whole edition
        ids = {d.id for d in documents}
        strays = [
            f"'{key}' (line {row.place}), which is not taken for {like}"
            for row, key, fit in fitted
            if missing and not fit and (like := names.similar(key)) in ids
        ]
        ambiguous = ambiguous if missing else []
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
    notices += [
        Notice(kind, f"{_name(path)}: {count(len(which), noun)} {text}: {some(which, 10)}.")
        for kind, which, noun, text in mismatches
        if which
    ]
    if not any(row.date or row.date_fault for row in rows):
        message = (
            f"{_name(path)} gives no dates. If it should, head their column 'year' or 'date', "
            "or name it with --column date=HEADING."
        )
        notices.append(Notice("catalogue-without-dates", message))
    joined = [_joined(d, matched[n], path) if n in matched else d for n, d in enumerate(documents)]
    return joined, notices


def _suffixes(documents: Sequence[Document]) -> tuple[str, ...]:
    """Those of the files that rows may be about: `001.xml` is no rival of `001.txt`."""
    own = {os.path.splitext(path)[1].lower() for path in {d.path for d in documents}} - {""}
    return tuple(own) if own and own.isdisjoint(SUFFIXES) else SUFFIXES


def _stand_in(name: str) -> Document:
    return Document(id=name, path=name, text="")


def _name(path: Path) -> str:
    """Notices are stored, so they may hold no bytes that are not UTF-8."""
    return printable(path.name)


def _fitted(rows: list[Row], names: Names) -> tuple[list[tuple[Row, str, Fit | None]], list[str]]:
    """One sheet's rows, each with its name and that name's fit; and the headings that gave them.

    A row goes by its first name alone. Were its file gone, a running number in the next column
    might fit another.
    """
    columns = {heading: [row.names[heading] for row in rows] for heading in rows[0].names}
    fits = {heading: names.fits(keys) for heading, keys in columns.items()}
    working = [h for h, keys in columns.items() if fits[h] or any(map(is_file_name, keys))]
    working = working or list(columns)[:1]
    chosen = [next((h for h in working if row.names[h]), working[0]) for row in rows]
    found = [(r, r.names[h], fits[h].get(r.names[h])) for r, h in zip(rows, chosen, strict=True)]
    # A file that has a row in its own name takes none that merely fits it.
    best: dict[tuple[int, ...], tuple[Way, bool]] = {}
    for fit in (fit for _, _, fit in found if fit):
        best[fit.places] = min(best.get(fit.places, fit.rank), fit.rank)
    found = [
        (r, key, fit if fit and fit.rank == best[fit.places] else None) for r, key, fit in found
    ]
    return found, [heading for heading in working if heading in chosen]


def _how_read(
    path: Path, rows: list[Row], headings: list[str], found: list[tuple[Row, str, Fit | None]]
) -> Iterator[Notice]:
    """Which columns of one sheet were used, and what was inferred from their values."""
    files = " or ".join(f"'{heading}'" for heading in headings)
    loose = [f"'{key}'" for _, key, fit in found if fit and fit.way == Way.LOOSE]
    remark = f"names were matched regardless of punctuation and zeros: {some(loose, 3)}"
    return layout_notices(path, rows[0].layout, f"file from {files}", *([remark] if loose else []))


def _merged(first: Row, row: Row, document: Document, path: Path) -> Row:
    """Two rows may be about one document only if they agree in all that both say."""
    facts = [
        (
            str(r.date or r.date_fault or ""),
            r.language,
            {True: "copy", False: "original", None: ""}[r.marked_copy],
        )
        for r in (first, row)
    ]
    for one, other in zip(*facts, strict=True):
        if one and other and one != other:
            hide = "" if first.layout.sheet == row.layout.sheet else ", or hide one of the sheets"
            raise TeiTemporalError(
                f"{path}, lines {first.place} and {row.place}: both are about {document.id}, and "
                f"they disagree: {one} against {other}. Keep one of them{hide}."
            )
    return replace(
        first if first.date or first.date_fault else row,
        language=first.language or row.language,
        marked_copy=row.marked_copy if first.marked_copy is None else first.marked_copy,
        metadata=row.metadata | first.metadata,
    )


def without_date_doubts(document: Document) -> Document:
    """For a document that the catalogue dates: what was amiss with its own date is now moot."""
    kept = tuple(problem for problem in document.problems if problem.kind not in _DATE_PROBLEMS)
    if len(kept) == len(document.problems):
        return document
    uncertain = any(problem.kind == "uncertain-date" for problem in document.problems)
    return replace(document, problems=kept, copy=document.copy and not uncertain)


def _joined(document: Document, row: Row, path: Path) -> Document:
    """The document with the row's facts, which win over its header's."""
    if row.date:
        document = without_date_doubts(document)
    date, problems = document.date, list(document.problems)
    if row.date_fault:
        problems.append(
            Problem("unreadable-date", f"{_name(path)}, line {row.place}: {row.date_fault}")
        )
    elif row.date:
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
