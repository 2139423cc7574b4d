"""Joining a catalogue's rows to the documents."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.dates.days import facts_in
from tei_temporal.corpus.documents import Document, Problem, ProblemKind
from tei_temporal.corpus.files import (
    SUFFIXES,
    caseless,
    files_under,
    is_excluded,
    is_utf8,
    shared_folders,
)
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice, NoticeKind
from tei_temporal.phrases import count, printable, some
from tei_temporal.tables.catalogue import Layout, Row, layout_notices
from tei_temporal.tables.headings import FACT_HEADINGS, field_key

_SUFFIX = re.compile(r"(\.tei)?\.(xml|tei|txt)(?=#|$)", re.IGNORECASE)
_ABSOLUTE = re.compile(r"/|[A-Za-z]+:/")
_NUMBER = re.compile(r"(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]0{1,2})?")
_HABIT = 3  # so many names in another spelling, and none in the files' own, are no accident

_DATE_PROBLEMS: set[ProblemKind] = {
    "unreadable-date",
    "date-candidate",
    "dates-disagree",
    "printed-date",
    "uncertain-date",
}


# Which documents a catalogue's column of names is about.
#
# A row may outlive its file. So a name that is only like a file's counts where a spreadsheet
# explains the difference, or where the whole column is written that way, and nowhere else.


class NameMatch(IntEnum):
    """How a name fits, the most exact first."""

    LONG_PATH = 0  # with folders above the edition's
    PATH = 1
    PATH_END = 2
    LABEL = 3  # an xml:id or a shelf mark
    NUMBER = 4  # without the zeros that spreadsheets drop
    LOOSE_LABEL = 5
    LOOSE = 6


@dataclass(frozen=True)
class Fit:
    """The places of the documents that a name fits equally well. A lower rank is better."""

    way: NameMatch
    other_case: bool
    places: tuple[int, ...]

    @property
    def rank(self) -> tuple[NameMatch, bool]:
        """For choosing between two names that fit one document."""
        return self.way, self.other_case


class Names:
    """All that the documents may be called. Those from `excluded` on yield to the others."""

    def __init__(
        self, documents: Sequence[Document], excluded: int, root: Path | None, catalogue: Path
    ) -> None:
        self.documents, self.excluded, self.root = documents, excluded, root
        self.beside = Path(os.path.realpath(catalogue.parent))
        self.tables: dict[tuple[NameMatch, bool], dict[str, list[int]]] = defaultdict(dict)
        above = root.parts[1:] if root else ()
        for n, document in enumerate(documents):
            for way, name in set(_names_of(document, above)):
                self.tables[way, False].setdefault(name, []).append(n)
                self.tables[way, True].setdefault(caseless(name), []).append(n)

    def fits(self, column: Iterable[str]) -> dict[str, Fit]:
        """For each name in a column that is certainly about some documents, its fit."""
        plain = {key: _plain(key) for key in column if key}
        self._localise(plain)
        fitting = {key: fit for key, name in plain.items() if (fit := self._best(name))}
        by_file = {key: fit for key, fit in fitting.items() if fit.way <= NameMatch.PATH_END}
        # What the names that fit a file show of how this column is written.
        shapes = {
            _shape(plain[k]) for k, fit in by_file.items() if not self._is_label(plain[k], fit)
        }
        has_zeros = any(re.fullmatch(r"0\d+", name) for name in plain.values())
        digits = min((len(plain[key]) for key in by_file if plain[key].isdigit()), default=99)
        has_folders = any(self._has_needless_folder(plain[key]) for key in by_file)
        habit = (
            not by_file and sum(fit.way == NameMatch.LOOSE for fit in fitting.values()) >= _HABIT
        )

        def certain(name: str, fit: Fit) -> bool:
            if fit.way == NameMatch.PATH_END:
                return "/" in name or not has_folders
            if fit.way in (NameMatch.LABEL, NameMatch.LOOSE_LABEL):
                return _shape(name) not in shapes
            if fit.way == NameMatch.NUMBER:
                return not has_zeros and len(_stem(self.documents[fit.places[0]].path)) <= digits
            return fit.way != NameMatch.LOOSE or habit

        return {key: fit for key, fit in fitting.items() if certain(plain[key], fit)}

    def similar(self, key: str) -> str | None:
        """The id of a document whose name is like this one, to offer in a warning."""
        places = self.tables[NameMatch.LOOSE, True].get(_loose(_stem(_plain(key))))
        return self.documents[places[0]].id if places else None

    def _best(self, name: str) -> Fit | None:
        if self._is_a_file_above(name):
            return None
        spellings = dict.fromkeys(NameMatch, name)
        number = _NUMBER.fullmatch(name)
        spellings[NameMatch.NUMBER] = re.sub(r"\D", "", number[1]) if number else ""
        spellings[NameMatch.LOOSE_LABEL] = _loose(name)
        spellings[NameMatch.LOOSE] = "" if "/" in name else _loose(name)
        for way in NameMatch:
            if way > NameMatch.LABEL and _SUFFIX.search(name):
                break
            for other_case in (False, True):
                spelling = caseless(spellings[way]) if other_case else spellings[way]
                if spelling and (
                    places := sorted({*self.tables[way, other_case].get(spelling, ())})
                ):
                    included = [n for n in places if n < self.excluded]
                    return Fit(way, other_case, tuple(included or places))
        return None

    def _is_a_file_above(self, name: str) -> bool:
        """With one folder of an edition read, `001` may be the file beside the catalogue."""
        if not self.root or self.beside not in self.root.parents or "/" in name:
            return False
        return any(os.path.isfile(self.beside / (name + suffix)) for suffix in ("", *SUFFIXES))

    def _is_label(self, name: str, fit: Fit) -> bool:
        return fit.places[0] in self.tables[NameMatch.LABEL, True].get(caseless(name), ())

    def _has_needless_folder(self, name: str) -> bool:
        """Whether it gives a folder that no namesake called for. Then a bare name has none."""
        last = caseless(name.rpartition("/")[2])
        places = [
            n
            for way in (NameMatch.PATH, NameMatch.PATH_END)
            for n in self.tables[way, True].get(last, ())
        ]
        return "/" in name and len({self.documents[n].path for n in places}) == 1

    def _localise(self, plain: dict[str, str]) -> None:
        """Make whole paths count from the edition, even if it has moved from where they point."""
        whole = {key: name.split("/") for key, name in plain.items() if _ABSOLUTE.match(name)}
        if not whole:
            return
        shared = shared_folders([parts[:-1] for parts in whole.values()])

        def fitting(cut: int) -> int:
            names = (caseless("/".join(parts[cut:])) for parts in whole.values())
            tables = (self.tables[NameMatch.LONG_PATH, True], self.tables[NameMatch.PATH, True])
            return sum(any(name in table for table in tables) for name in names)

        cut = max(range(1, shared + 1), key=fitting, default=0)
        # A folder that is still here, and is not the edition's, holds other files.
        folder = "/".join(next(iter(whole.values()))[:cut])
        if self.root and os.path.isdir(folder):
            real = Path(os.path.realpath(folder))
            if real != self.root and real not in self.root.parents:
                return
        plain.update({key: "/".join(parts[cut:]) for key, parts in whole.items()})


def is_file_name(key: str) -> bool:
    """Whether it ends as the name of a TEI or text file does."""
    return bool(_SUFFIX.search(key))


def _names_of(document: Document, above: Sequence[str]) -> Iterator[tuple[NameMatch, str]]:
    suffix = os.path.splitext(document.path)[1]
    for name in {_plain(document.id), _plain(document.path)}:
        # Whatever suffix a reader's files have, a row may leave it out.
        stems = {_SUFFIX.sub("", name), re.sub(rf"{re.escape(suffix)}(?=#|$)", "", name)}
        for spelling in {name, *stems}:
            parts = [*map(_plain, above), *spelling.split("/")]
            for n in range(len(parts)):
                way = NameMatch.LONG_PATH if n < len(above) else NameMatch.PATH_END
                yield NameMatch.PATH if n == len(above) else way, "/".join(parts[n:])
        yield NameMatch.LOOSE, _loose(_stem(name))
        if _stem(name).isdigit():
            yield NameMatch.NUMBER, _stem(name).lstrip("0") or "0"
    for label in document.names:
        yield NameMatch.LABEL, _plain(label)
        yield NameMatch.LOOSE_LABEL, _loose(label)


def _plain(name: str) -> str:
    """Composed, with forward slashes, and spaced as a cell is."""
    name = " ".join(unicodedata.normalize("NFC", name).split()).replace("\\", "/")
    return re.sub(r"^(?:\.\.?/|#)+", "", name)


def _stem(name: str) -> str:
    return _SUFFIX.sub("", name.rpartition("/")[2])


def _loose(name: str) -> str:
    """Without case, punctuation, spacing and leading zeros."""
    name = re.sub(r"^(\d+)[.,]0+$", r"\1", caseless(name))
    return " ".join(part.lstrip("0") or "0" for part in re.findall(r"\d+|[^\W\d_]+", name))


def _shape(name: str) -> str:
    """The same for `LII_5` and `LX_22`."""
    return re.sub(r"[^\W\d_]+", "a", re.sub(r"\d+", "0", name))


# Applying the rows.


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
    entries = [*documents, *(_fit_from_collections(name) for name in unread)]
    read = {entry.path for entry in entries}
    suffixes = _suffixes(documents)
    others = [name for name in files_under(root, suffixes) if name not in read] if root else []
    entries += [
        _fit_from_collections(n) for n in others if is_utf8(n) and not is_excluded(n, exclude)
    ]
    excluded = [_fit_from_collections(n) for n in others if is_utf8(n) and is_excluded(n, exclude)]
    names = Names([*entries, *excluded], len(entries), root, path)
    entries += excluded

    fitted: list[tuple[Row, str, Fit | None]] = []
    notices: list[Notice] = []
    sheets: dict[Layout, list[Row]] = defaultdict(list)
    for row in rows:
        sheets[row.layout].append(row)
    for sheet_rows in sheets.values():
        matches, headings = _fitted(sheet_rows, names)
        fitted += matches
        notices += _how_read(path, sheet_rows, headings, matches)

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
    has_dates = any(row.date or row.date_fault for row in rows)
    # A table of days, links or positions is of a few documents, and need have no years.
    roles = {FACT_HEADINGS.get(field_key(h)) for h in {h for row in rows for h in row.metadata}}
    of_facts = not has_dates and (
        roles & {"after", "before", "reply", "position"}
        or any(facts_in(*row.date_words).tells_year for row in rows)
    )
    missing = [d.id for n, d in enumerate(documents) if n not in matched and not of_facts]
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
    if not (has_dates or of_facts):
        message = (
            f"{_name(path)} gives no dates. If it should, head their column 'year' or 'date', "
            "or name it with --column date=HEADING."
        )
        notices.append(Notice("catalogue-without-dates", message))
    joined = [_joined(d, matched[n], path) if n in matched else d for n, d in enumerate(documents)]
    return joined, notices


def _suffixes(documents: Sequence[Document]) -> tuple[str, ...]:
    """Those of the files that rows may be about: `001.xml` is no rival of `001.txt`."""
    present = {os.path.splitext(path)[1].lower() for path in {d.path for d in documents}} - {""}
    return tuple(present) if present and present.isdisjoint(SUFFIXES) else SUFFIXES


def _fit_from_collections(name: str) -> Document:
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
    fitted = [(r, r.names[h], fits[h].get(r.names[h])) for r, h in zip(rows, chosen, strict=True)]
    # A file that has a row in its own name takes none that merely fits it.
    best: dict[tuple[int, ...], tuple[NameMatch, bool]] = {}
    for fit in (fit for _, _, fit in fitted if fit):
        best[fit.places] = min(best.get(fit.places, fit.rank), fit.rank)
    fitted = [
        (r, key, fit if fit and fit.rank == best[fit.places] else None) for r, key, fit in fitted
    ]
    return fitted, [heading for heading in working if heading in chosen]


def _how_read(
    path: Path, rows: list[Row], headings: list[str], fitted: list[tuple[Row, str, Fit | None]]
) -> Iterator[Notice]:
    """Which columns of one sheet were used, and what was inferred from their values."""
    files = " or ".join(f"'{heading}'" for heading in headings)
    loose = [f"'{key}'" for _, key, fit in fitted if fit and fit.way == NameMatch.LOOSE]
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
        facts=document.facts.overruled(facts_in(*row.date_words), bool(row.date)),
        problems=tuple(problems),
    )
