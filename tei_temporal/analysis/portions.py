"""A source of any size as portions, each of which is read and dated by itself."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tei_temporal.analysis.against import ReadingPlan
from tei_temporal.analysis.edition_model import EditionModel
from tei_temporal.compute.cache import digest
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Skipped, glyphs_of
from tei_temporal.corpus.files import SUFFIXES, edition_root, list_files, walked
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.output import table
from tei_temporal.output.accuracy import is_unlike
from tei_temporal.readers.contract import SourceFile
from tei_temporal.readers.registry import installed
from tei_temporal.readers.selection import Portion, Source, is_about_the_folder, readable_suffixes
from tei_temporal.readers.table import TableOfTexts
from tei_temporal.results.rows import Cell
from tei_temporal.stored import load_model
from tei_temporal.tables.files import TABLE_SUFFIXES
from tei_temporal.tables.parts import table_parts

SIZE = 1000  # files or rows; each portion costs a pass over the model's n-grams
# These are true of a portion, and say nothing of the source.
_PARTIAL = ("row-without-document", "document-without-row")
_UNLINKED = Notice(
    "fact-unused",
    "Links between documents are not used, since each text of a table is dated by itself. To use "
    "them, give --out a folder.",
)


class Written(Struct):
    """The lines of the table for one portion, and what they count."""

    lines: bytes = b""
    dated: int = 0
    skipped: int = 0
    flagged: int = 0
    notices: list[Notice] = []


@dataclass(frozen=True)
class Archive:
    """A file or folder, and all that a worker needs to date a portion of it."""

    path: Path
    plan: ReadingPlan
    model: Path
    model_key: bytes  # so that a worker does not take a new model for one that it has loaded
    headings: list[str]
    out: Path

    def portions(self) -> Iterator[Portion | Skipped]:
        """As for any source: its XML, or else its other texts, or else its tables."""
        settings, root = self.plan.settings, edition_root(self.path)
        if self.path.is_dir():
            tables = list(self._names(TABLE_SUFFIXES, top=True))
            others = tuple({*readable_suffixes(installed())} - {*TABLE_SUFFIXES})
            for suffixes in (SUFFIXES, others):
                if self._has_texts(suffixes):
                    yield from self._of_files(suffixes, tables)
                    return
            names = tables + list(self._names(others))
        else:
            names = list_files(self.path)
        selection = Source(self.path, settings, installed(), Portion(names)).preferred()
        yield from selection.skipped
        yield from (Portion([name]) for name in selection.tei)
        for name, reader in selection.claimed.items():
            if not isinstance(reader, TableOfTexts):
                yield Portion([name])
                continue
            try:
                for part in table_parts(
                    root / name, settings.catalogue_encoding, settings.columns, SIZE
                ):
                    yield Portion([name], part)
            except TeiTemporalError as error:
                yield Skipped(path=name, reason=str(error), kind="unreadable")

    def _names(self, suffixes: tuple[str, ...], top: bool = False) -> Iterator[str]:
        for name, path in walked(
            edition_root(self.path), self.plan.settings.exclude, suffixes, None
        ):
            if top and "/" in name:
                return
            if path != str(self.out):
                yield name

    def _has_texts(self, suffixes: tuple[str, ...]) -> bool:
        """Not only a note about the folder, or a table that was saved as text."""
        first = Portion(list(islice(self._names(suffixes), SIZE)))
        source = Source(self.path, self.plan.settings, installed(), first)
        return bool(source.xml or source.other_texts().claimed)

    def _of_files(
        self, suffixes: tuple[str, ...], tables: list[str]
    ) -> Iterator[Portion | Skipped]:
        """The `tables` go with each portion, since one may be its catalogue."""
        root, names, closed = edition_root(self.path), list[str](), list[OSError]()
        of_pages = None  # the folder whose pages are to be joined, and so stay together
        for name, _ in walked(root, self.plan.settings.exclude, suffixes, closed.append):
            folder = os.path.dirname(name)
            if len(names) >= SIZE and folder != of_pages and not is_about_the_folder(name):
                is_page = folder == os.path.dirname(names[-1]) and self._is_page(names[-1])
                if is_page:
                    of_pages = folder
                elif is_page is not None:  # after an unreadable file, the next one decides
                    yield Portion(names + tables)
                    names = []
            names.append(name)
        yield Portion(names + tables)
        for error in closed:
            reason = f"the folder cannot be opened ({error.strerror}). Check its permissions."
            yield Skipped(
                path=os.path.relpath(error.filename, root), reason=reason, kind="unreadable"
            )

    def _is_page(self, name: str) -> bool | None:
        """Any reader may give pages. None if it fails on this file, so the next must tell."""
        path = edition_root(self.path) / name
        try:
            reader = installed().claimant(path)
            texts = reader.read(SourceFile(path)) if reader else ()
            return any(text.page is not None for text in texts)
        except Exception:  # its portion will tell of that
            return None

    def key(self, portion: Portion | Skipped) -> bytes:
        """It changes if the portion's rows or files do."""
        if isinstance(portion, Skipped) or portion.rows:
            return digest(portion)
        root = edition_root(self.path)
        return digest(*(f"{name} {stamp(root / name)}" for name in portion.names))

    def dated(self, portion: Portion | Skipped) -> Written:
        """Whatever cannot be read gets a row that says why."""
        if isinstance(portion, Skipped):
            return self._written([], [portion])
        if portion.rows and (faults := portion.rows.faults):
            skipped = [
                Skipped(path=portion.names[0], reason=reason, kind="unreadable", line=line)
                for line, reason in faults
            ]
            rest = self.dated(Portion(portion.names, portion.rows._replace(faults=[])))
            return _joined([rest, self._written([], skipped)])
        if portion.rows and not portion.rows.sheet.rows[1:]:
            return Written()
        try:
            return self._estimated(portion)
        except (SettingError, MemoryError):
            raise
        except Exception as error:
            # A reader skips a bad file by itself, so such an error is of the whole source.
            if isinstance(error, TeiTemporalError) and not portion.rows:
                raise
            if halves := _halves(portion):
                return _joined(list(map(self.dated, halves)))
            reason = str(error)
            if not isinstance(error, TeiTemporalError):
                reason = f"tei-temporal failed on it ({error!r}). Please report that."
            line = portion.rows.sheet.rows[1][0] if portion.rows else None
            fault = Skipped(path=portion.names[0], reason=reason, kind="unreadable", line=line)
            return self._written([], [fault])

    def _estimated(self, portion: Portion) -> Written:
        model, settings, runtime = (
            _opened(self.model, self.model_key),
            self.plan.settings,
            Runtime(),
        )
        edition, _ = self.plan.read_by(model, self.path, runtime, portion)
        # The other documents of a link may be in any portion.
        documents = [
            replace(d, facts=replace(d.facts, links=(), position="")) for d in edition.documents
        ]
        results = model.date(documents, settings, runtime, with_evidence=False) if documents else []
        results, _ = model.with_facts(results, documents, [], settings)
        fields = model.learnt.attributes if model.learnt else ()
        written = self._written(
            table.plain_rows(results, glyphs_of(documents), fields), edition.skipped
        )
        notices = [notice for notice in edition.notices if notice.kind not in _PARTIAL]
        links = [link for d in edition.documents for link in d.facts.links]
        notices += [_UNLINKED] * any(settings.corresp_context or not x.is_derived for x in links)
        return replace(written, flagged=sum(map(is_unlike, results)), notices=notices)

    def _written(self, rows: list[dict[str, Cell]], skipped: list[Skipped]) -> Written:
        faults: list[dict[str, Cell]] = [
            {"id": e.id or e.path, "file": e.path, "skipped": str(e)} for e in skipped
        ]
        lines = table.csv_lines(map(row.get, self.headings) for row in [*rows, *faults])
        return Written(lines, len(rows), len(skipped))


def stamp(file: Path) -> str:
    """Its size and time, which change when it is saved."""
    try:
        return f"{file.stat().st_size} {file.stat().st_mtime_ns}"
    except OSError:  # whoever reads it will say why
        return ""


def _halves(portion: Portion) -> list[Portion]:
    """Its two halves, in which to seek the text that failed. A single text has none."""
    if portion.rows:
        return [Portion(portion.names, half) for half in portion.rows.halves()]
    tables = [name for name in portion.names if name.lower().endswith(TABLE_SUFFIXES)]
    files = [name for name in portion.names if name not in tables]
    both = [files[: len(files) // 2], files[len(files) // 2 :]] * (len(files) > 1)
    return [Portion(half + tables) for half in both]


def _joined(parts: list[Written]) -> Written:
    return Written(
        b"".join(part.lines for part in parts),
        sum(part.dated for part in parts),
        sum(part.skipped for part in parts),
        sum(part.flagged for part in parts),
        [notice for part in parts for notice in part.notices],
    )


@lru_cache(1)
def _opened(model: Path, key: bytes) -> EditionModel:
    """A worker loads it once."""
    return EditionModel.of(load_model(model, Runtime()))
