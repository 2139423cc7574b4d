"""Which files of a source are read, by which reader, and which is their catalogue."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tei_temporal.corpus.documents import Skipped
from tei_temporal.corpus.files import SUFFIXES, edition_root, is_utf8, list_files
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, printable, some
from tei_temporal.readers.contract import START_BYTES, Reader, root_name
from tei_temporal.readers.plain import has_headings
from tei_temporal.readers.registry import Readers
from tei_temporal.readers.table import TableOfTexts
from tei_temporal.settings import Settings
from tei_temporal.tables.files import JSON_SUFFIXES, TABLE_SUFFIXES, UNREADABLE_SUFFIXES
from tei_temporal.tables.parts import TablePart
from tei_temporal.tables.records import LIST_OF_RECORDS

_ABOUT_THE_FOLDER = re.compile(
    r"(?:read[ _-]?me|licen[cs]e|copying|citation|changelog|requirements|liesmich|lisezmoi)"
    r"(?:[._ -][^/]*)?\.txt",
    re.IGNORECASE,
)
# Transcriptions come in these too, though no reader of ours takes them.
_OTHER_FORMATS = (".doc", ".docx", ".odt", ".rtf", ".text", ".tab", ".txt.gz", ".xml.gz", ".zip")


@dataclass
class Selection:
    """Files by their paths within the source. What no reader claims of the XML is taken for TEI."""

    tei: list[str] = field(default_factory=list)
    claimed: dict[str, Reader] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)


class Portion(NamedTuple):
    """Some files of a source, or some rows of one of its tables."""

    names: list[str]
    rows: TablePart | None = None


def readable_suffixes(registry: Readers) -> tuple[str, ...]:
    """Those of TEI, and of all readers."""
    return (*SUFFIXES, *(s for r in registry.by_name.values() for s in r.suffixes))


class Source:
    """A file or folder that the user named, or a portion of it."""

    def __init__(
        self, path: Path, settings: Settings, registry: Readers, portion: Portion | None = None
    ) -> None:
        self.path, self.root, self.registry = path, edition_root(path), registry
        self.columns, self.rows = settings.columns, portion and portion.rows
        suffixes = readable_suffixes(registry)
        listed = (*suffixes, *_OTHER_FORMATS)
        try:
            names = portion.names if portion else list_files(path, settings.exclude, None, listed)
        except TeiTemporalError as error:
            raise TeiTemporalError(" ".join([str(error), *registry.faults])) from None
        given = settings.catalogue, *settings.entities, *settings.persons
        named = {os.path.realpath(file) for file in given if file}
        if named and path.is_dir():
            names = [name for name in names if os.path.realpath(self.root / name) not in named]
        self.xml = [n for n in names if n.lower().endswith(SUFFIXES) or not path.is_dir()]
        rest = [
            name
            for name in sorted({*names}.difference(self.xml))
            # Office marks an open file with one of this prefix.
            if not name.rpartition("/")[2].startswith("~$")
            # Most JSON in a folder is some program's settings.
            if not name.lower().endswith(".json") or LIST_OF_RECORDS.match(self._start(name))
        ]
        self.others = [name for name in rest if name.lower().endswith(suffixes)]
        self.without_reader = sorted({*rest}.difference(self.others))

    @cached_property
    def all_tables(self) -> set[str]:
        """With those that were saved as `.txt`."""
        return {n for n in self.others if n.lower().endswith(TABLE_SUFFIXES) or self._is_table(n)}

    @property
    def tables(self) -> list[str]:
        """Those at the top. Further down, a table is seldom the source or its catalogue."""
        return sorted(name for name in self.all_tables if "/" not in name)

    @property
    def texts(self) -> list[str]:
        """The files that are neither XML nor tables."""
        return [name for name in self.others if name not in self.all_tables]

    def preferred(self) -> Selection:
        """The one file; or a folder's XML, else its other texts, else its tables."""
        if self.xml:
            return self._offer(self.xml, rest_is_tei=True)
        texts = self.other_texts()
        if not (texts.claimed or self.tables or texts.skipped):
            advice = (
                f"{self.path} holds no texts of its own. Name the folder with the transcriptions, "
                "or a table with a row for each text."
            )
            unread = [notice.message for notice in self.passed_over(texts, None)]
            raise TeiTemporalError(" ".join([advice, *unread, *self.registry.faults]))
        if texts.claimed:
            return texts
        tables = self._offer(self.tables)
        tables.skipped += texts.skipped
        return tables

    def other_texts(self) -> Selection:
        """A folder's files that are neither XML nor tables."""
        about = set(filter(is_about_the_folder, self.texts))
        offered = self._offer([name for name in self.texts if name not in about])
        reason = "taken for a note about the folder. If it is a text, rename it."
        offered.skipped += [
            Skipped(path=printable(n), reason=reason, kind="not-tei") for n in about
        ]
        return offered

    def catalogue(self, selection: Selection) -> Path | None:
        """The table that lies beside the selected files. Raises if there are several."""
        tables = [name for name in self.tables if name not in selection.claimed]
        for unlikely in (UNREADABLE_SUFFIXES, JSON_SUFFIXES):
            tables = [n for n in tables if not n.lower().endswith(unlikely)] or tables
        if len(tables) > 1:
            raise TeiTemporalError(
                f"{self.path} has several tables that could be the catalogue of its texts: "
                f"{some(tables)}. Name one with --catalogue, or leave them out with --exclude."
            )
        return self.root / tables[0] if tables else None

    def passed_over(self, selection: Selection, catalogue: Path | None) -> Iterator[Notice]:
        """A notice for each kind of file that could be a source, but is not read."""
        used = {*selection.claimed, *(entry.path for entry in selection.skipped)}
        texts = [
            name
            for name in self.texts
            if _shown(name) not in used
            and not (is_about_the_folder(name) or self._declares_entities(name))
        ]
        tables = [
            name
            for name in sorted(self.all_tables)
            if _shown(name) not in used and self.root / name != catalogue
        ]
        for names, noun, advice in (
            (
                texts,
                "text file",
                "A folder with XML is read for that alone. To read the others instead, add "
                "--exclude '*.xml' or give them a folder of their own.",
            ),
            (tables, "table", "Name a catalogue with --catalogue, or a table of texts by itself."),
            (
                self.without_reader,
                "file",
                "No reader takes such files. Unpack an archive, and save a text as .txt in UTF-8.",
            ),
        ):
            if names:
                yield Notice(
                    "files-passed-over",
                    f"Passed over {count(len(names), noun)}: {some([*map(printable, names)])}. "
                    f"{advice} Leave out what is no source with --exclude.",
                )

    def _start(self, name: str) -> bytes:
        """Empty for a file that cannot be opened, which is explained when it is read."""
        path = self.root / name
        try:
            if path.is_file():
                with path.open("rb") as file:
                    return file.read(START_BYTES)
        except OSError:
            pass
        return b""

    def _declares_entities(self, name: str) -> bool:
        """Menota's table of entities is a `.txt` file."""
        start = self._start(name)
        return b"<!ENTITY" in start and not root_name(start)

    def _is_table(self, name: str) -> bool:
        """Whether it is a table that would otherwise be read as plain text."""
        if not (name.lower().endswith(".txt") and has_headings(self._start(name), self.columns)):
            return False
        try:
            reader = self.registry.claimant(self.root / name)
        except FileError:
            return False
        return reader is not None and reader.name == "text" and not is_about_the_folder(name)

    def _claimant(self, name: str) -> Reader | None:
        if self.rows:
            return TableOfTexts(self.rows.sheet)
        if name in self.all_tables or not self.path.is_dir():
            for reader in self.registry.by_name.values():
                if reader.name == "table" and self._is_table(name):
                    return reader
        return self.registry.claimant(self.root / name)

    def _offer(self, names: Sequence[str], rest_is_tei: bool = False) -> Selection:
        selection = Selection()
        for name in names:
            try:
                _check_name(name)
                if reader := self._claimant(name):
                    selection.claimed[name] = reader
                elif rest_is_tei:
                    selection.tei.append(name)
                else:
                    raise FileError("no reader takes it. If it is XML, end its name in .xml.")
            except FileError as error:
                reason = str(error)
                selection.skipped.append(
                    Skipped(path=_shown(name), reason=reason, kind="unreadable")
                )
        return selection


def is_about_the_folder(name: str) -> bool:
    """Such as README.txt."""
    return bool(_ABOUT_THE_FOLDER.fullmatch(name.rpartition("/")[2]))


def _shown(name: str) -> str:
    return name if is_utf8(name) else printable(name)


def _check_name(name: str) -> None:
    """No result could name a file whose path is not UTF-8, so it is not read."""
    if not is_utf8(name):
        part = "name" if is_utf8(name.rpartition("/")[0]) else "folder's name"
        raise FileError(
            f"its {part} is not in UTF-8, as happens when an old archive is unpacked. Rename it."
        )
