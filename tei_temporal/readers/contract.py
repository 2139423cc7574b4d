"""The class that a reader fills in, what it is given, and what it gives."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from tei_temporal.corpus.documents import Level
from tei_temporal.notices import Notice, NoticeKind
from tei_temporal.plugins import check_name
from tei_temporal.settings import Column
from tei_temporal.tei.parsing import Sources, parse

START_BYTES = 8192  # what `claims` sees
_ROOT = re.compile(
    rb"(?:[^<]++|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*+(?:\[.*?]\s*)?>)*+<(?:[\w.-]++:)?([\w.-]++)",
    re.DOTALL,
)


class Text(msgspec.Struct, frozen=True):
    """One document as its file has it. Spacing and Unicode are normalised afterwards."""

    text: str | dict[Level, str]
    """With its line breaks. A format that has several levels gives a string for each."""

    id: str = ""
    """Without one, it goes by its file's name."""

    title: str = ""
    language: str = ""

    date: str | int | tuple[int | None, int | None] | None = None
    """As it was typed, or a year, or the first and the last year."""

    date_fault: str = ""
    """Why the date that it has cannot be used."""

    copy: bool = False
    metadata: dict[str, str] = {}

    names: tuple[str, ...] = ()
    """Shelf marks and the like, by which a catalogue may know it."""

    line: int | None = None

    page: str | None = None
    """Its number or label, if it is one page. Pages are joined into documents afterwards."""

    page_number: int | None = None
    """Its place in its document. If each page has another, they go by that and not by file name."""

    image: str = ""
    """The name of the page's image, by which two files of one page are known."""

    date_uncertain: bool = False
    """The date is shown, but nothing is learnt from it."""

    date_words: tuple[str, ...] = ()
    """What was typed, where `date` has only the years. A day or a choice of years is read there."""


@dataclass(frozen=True)
class SourceFile:
    """A file to read. `encoding` and `columns` are what the user has said of tables."""

    path: Path
    encoding: str = "utf-8"
    columns: Mapping[Column, str] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)

    def xml(self) -> Any:
        """Its root, as lxml has it. It is parsed as TEI is: offline, and within the same limits."""
        sources = Sources.of(Path(os.path.realpath(self.path.parent)), ())
        return parse(sources.read(self.path), self.path, sources)

    def warn(self, kind: NoticeKind, message: str) -> None:
        """Tell the user something, under one of the kinds that warnings have."""
        self.notices.append(msgspec.convert({"kind": kind, "message": message}, Notice))


class Reader(ABC):
    """A format other than TEI. Only `name`, `suffixes` and `read` must be written."""

    name: str

    suffixes: tuple[str, ...]
    """How the names of its files end, in lower case and with the dot."""

    max_bytes: int = 50 * 2**20
    """A larger file is skipped unread."""

    def claims(self, start: bytes) -> bool:
        """Whether a file with one of the suffixes is of this format, from its first 8 KB."""
        return True

    @abstractmethod
    def read(self, file: SourceFile) -> Iterable[Text]:
        """The file's documents. FileError skips the file; TeiTemporalError stops the run."""


def root_name(start: bytes) -> str:
    """The name of an XML file's root, without a prefix, from its first bytes; or else ''."""
    match = _ROOT.match(start.replace(b"\0", b""))  # which serves for UTF-16 too
    return match[1].decode() if match else ""


def check_declaration(reader: object, origins: Mapping[str, str]) -> None:
    """Raise unless it is a Reader with legal suffixes and a legal name that has no origin yet."""
    if not isinstance(reader, Reader):
        raise TypeError(f"{reader!r} is not an instance of tei_temporal.readers.Reader")
    check_name(reader.name, origins)
    suffixes = reader.suffixes
    if not (
        isinstance(suffixes, tuple)
        and suffixes
        and all(re.fullmatch(r"(\.[a-z0-9_-]+)+", suffix) for suffix in suffixes)
    ):
        raise ValueError(f"suffixes must be a tuple such as ('.xml',), not {suffixes!r}")
    if not isinstance(reader.max_bytes, int):
        raise TypeError(f"max_bytes must be a whole number, not {reader.max_bytes!r}")
    if reader.claims(b"<TEI") and {".xml", ".tei"}.intersection(suffixes):
        raise ValueError("it claims TEI files; let claims() look for the format's own marks")


def texts_of(reader: Reader, file: SourceFile) -> list[Text]:
    """All that it reads. A value of a wrong type raises here, and not in a results file."""
    encoder, decoder = msgspec.msgpack.Encoder(), msgspec.msgpack.Decoder(Text)
    return [decoder.decode(encoder.encode(text)) for text in reader.read(file)]
