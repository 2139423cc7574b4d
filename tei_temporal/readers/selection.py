"""Which files of a source are read, by which reader, and which is their catalogue."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tei_temporal.corpus.documents import Skipped
from tei_temporal.corpus.files import SUFFIXES, edition_root, is_utf8, list_files
from tei_temporal.corpus.tables import TABLE_SUFFIXES, UNREADABLE_SUFFIXES
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.phrases import printable, some
from tei_temporal.readers.contract import Reader
from tei_temporal.readers.registry import Registry
from tei_temporal.settings import Settings

_ABOUT_THE_FOLDER = re.compile(
    r"(?:read[ _-]?me|licen[cs]e|copying|citation|changelog|requirements|liesmich|lisezmoi)"
    r"(?:[._ -][^/]*)?\.txt",
    re.IGNORECASE,
)


@dataclass
class Selection:
    """Files by their paths within the source. What no reader claims of the XML is taken for TEI."""

    tei: list[str] = field(default_factory=list)
    claimed: dict[str, Reader] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)


class Source:
    """A file or folder that the user named."""

    def __init__(self, path: Path, settings: Settings, registry: Registry) -> None:
        self.path, self.root, self.registry = path, edition_root(path), registry
        suffixes = dict.fromkeys([*SUFFIXES, *(s for r in registry.readers for s in r.suffixes)])
        try:
            names = list_files(path, settings.exclude, suffixes=tuple(suffixes))
        except TeiTemporalError as error:
            raise TeiTemporalError(" ".join([str(error), *registry.faults])) from None
        self.xml = [n for n in names if n.lower().endswith(SUFFIXES) or not path.is_dir()]
        catalogue = settings.catalogue and os.path.realpath(settings.catalogue)
        rest = [
            name
            for name in sorted({*names}.difference(self.xml))
            # Office marks an open file with one of this prefix.
            if not name.rpartition("/")[2].startswith("~$")
            and not (catalogue and os.path.realpath(self.root / name) == catalogue)
        ]
        self.texts = [name for name in rest if not name.lower().endswith(TABLE_SUFFIXES)]
        # Not those further down, where results folders have theirs.
        self.tables = [n for n in rest if n.lower().endswith(TABLE_SUFFIXES) and "/" not in n]

    def preferred(self) -> Selection:
        """The one file; or a folder's XML, else its other texts, else its tables."""
        if self.xml:
            return self._offer(self.xml, rest_is_tei=True)
        texts = self.other_texts()
        if not (texts.claimed or self.tables or texts.skipped):
            raise TeiTemporalError(
                f"{self.path} holds no texts of its own. Name the folder with the transcriptions, "
                "or a table with a row for each text."
            )
        if texts.claimed:
            return texts
        tables = self._offer(self.tables)
        tables.skipped += texts.skipped
        return tables

    def other_texts(self) -> Selection:
        """A folder's files that are neither XML nor tables."""
        about = {n for n in self.texts if _ABOUT_THE_FOLDER.fullmatch(n.rpartition("/")[2])}
        found = self._offer([name for name in self.texts if name not in about])
        reason = "taken for a note about the folder. If it is a text, rename it."
        found.skipped += [Skipped(path=printable(n), reason=reason, kind="not-tei") for n in about]
        return found

    def catalogue(self, selection: Selection) -> Path | None:
        """The table that lies beside the selected files. Raises if there are several."""
        tables = [name for name in self.tables if name not in selection.claimed]
        tables = [n for n in tables if not n.lower().endswith(UNREADABLE_SUFFIXES)] or tables
        if len(tables) > 1:
            raise TeiTemporalError(
                f"{self.path} has several tables that could be the catalogue of its texts: "
                f"{some(tables)}. Name one with --catalogue, or leave them out with --exclude."
            )
        return self.root / tables[0] if tables else None

    def _offer(self, names: Sequence[str], rest_is_tei: bool = False) -> Selection:
        found = Selection()
        for name in names:
            try:
                _check_name(name)
                if reader := self.registry.claimant(self.root / name):
                    found.claimed[name] = reader
                elif rest_is_tei:
                    found.tei.append(name)
                else:
                    raise FileError("no reader takes it. If it is XML, end its name in .xml.")
            except FileError as error:
                reason = str(error)
                found.skipped.append(Skipped(path=_shown(name), reason=reason, kind="unreadable"))
        return found


def _shown(name: str) -> str:
    return name if is_utf8(name) else printable(name)


def _check_name(name: str) -> None:
    """No result could name a file whose path is not UTF-8, so it is not read."""
    if not is_utf8(name):
        part = "name" if is_utf8(name.rpartition("/")[0]) else "folder's name"
        raise FileError(
            f"its {part} is not in UTF-8, as happens when an old archive is unpacked. Rename it."
        )
