"""An edition as it is read now, and the means to read it with other settings."""

import dataclasses
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree
from msgspec.structs import replace

from tei_temporal.corpus.documents import Document, Level
from tei_temporal.editions.reading import Readings, catalogued
from tei_temporal.errors import FileError
from tei_temporal.settings import Settings
from tei_temporal.tei.includes import expand
from tei_temporal.tei.metadata import take_accepted
from tei_temporal.tei.names import OUR_MARK, ROOTS, Element, name_of
from tei_temporal.tei.parsing import Sources, parse
from tei_temporal.tei.reader import read_file, reader_key
from tei_temporal.tei.structure import Unit, find_units, own_headers
from tei_temporal.tei.vocabulary import DIVS


class SampleLimits(NamedTuple):
    """How much of an edition is looked at closely."""

    files: int
    size: int  # bytes
    documents: int
    table_size: int  # bytes; no limit where the dates are missing


THOROUGH = SampleLimits(files=60, size=2**20, documents=60, table_size=200 * 2**20)
QUICK = SampleLimits(files=12, size=2**17, documents=16, table_size=2**18)
_LONG = 20_000  # characters
_THINNED = {"p", "ab", "lg", "l", "sp", "u", "pb", *DIVS}
_NOTHING = "self::*[false()]"
_KEPT = 3  # blocks at either end of a long text's divisions


class Placed(NamedTuple):
    """A document as it was read, with its place in the file's tree."""

    document: Document
    unit: Unit
    tree: Element


@dataclass(frozen=True)
class Trial:
    """`read` is the real reader, and leaves out no document for being short."""

    root: Path
    settings: Settings
    documents: list[Document]
    read: Callable[[Settings], list[Document]]
    limits: SampleLimits
    trees: dict[str, Element] = field(default_factory=dict)  # by file, as far as they are parsed

    def tried(self, changes: dict[str, Any]) -> list[Document]:
        """The documents as they would be read with these changes."""
        return self.read(changed(self.settings, changes))

    def redated(self, changes: dict[str, Any]) -> list[Document]:
        """As `tried`, but quicker, for changes that bear on the dates alone."""
        dates = {d.id: d.date for d in self.tried(changes | {"text": _NOTHING})}
        return [replace(d, date=dates[d.id]) for d in self.documents if d.id in dates]

    def taking(self, changes: dict[str, Any]) -> "Trial":
        """The trial that goes on from these changes."""
        settings = changed(self.settings, changes)
        return dataclasses.replace(self, settings=settings, documents=self.read(settings))

    @cached_property
    def sample(self) -> list[Placed]:
        """Documents of every make-up, within the limits."""
        names = set(_varied_files(self.documents, self.root, self.limits))
        drawn = varied([document for document in self.documents if document.path in names])
        wanted = {document.id for document in drawn[: self.limits.documents]}
        return list(self.placed(d for d in self.documents if d.id in wanted))

    def placed(self, documents: Iterable[Document]) -> Iterator[Placed]:
        """Each of them in its tree, if it is TEI."""
        by_file: dict[str, dict[str, Document]] = defaultdict(dict)
        for document in documents:
            by_file[document.path][document.id] = document
        for name, by_id in by_file.items():
            if (
                name not in self.trees
                and (tree := _parsed(self.root, name, self.settings)) is not None
            ):
                self.trees[name] = tree
            for unit in (
                find_units(self.trees[name], self.settings.document) if name in self.trees else ()
            ):
                if (key := f"{name}#{unit.fragment}" if unit.fragment else name) in by_id:
                    yield Placed(by_id[key], unit, self.trees[name])


def sample_edition(
    root: Path, settings: Settings, level: Level, documents: Sequence[Document]
) -> Trial:
    """A trial on a few files, and on a part of any long one: quick enough for every analysis."""
    names = _varied_files(documents, root, QUICK)
    trees = {name: tree for name in names if (tree := _parsed(root, name, settings)) is not None}
    numbers = Counter(document.path for document in documents)
    for name, tree in trees.items():
        if numbers[name] > 2:
            _shorten(tree, settings, max(2, QUICK.documents // len(names)))
        elif any(len(d.text) > _LONG for d in documents if d.path == name):
            _thin(tree)
    data = {name: etree.tostring(tree) for name, tree in trees.items()}
    known = {d.id: d for d in documents if d.path in trees} if settings.catalogue else {}
    readings: dict[str, Readings] = {}

    def read(tried: Settings) -> list[Document]:
        if (key := reader_key(tried)) not in readings:
            readings[key] = Readings(read_file(root, n, tried, [level], data[n]) for n in data)
        # A catalogue that is in force may be long, and what it says is known.
        tried = replace(tried, catalogue=None) if settings.catalogue else tried
        sample, _ = catalogued(readings[key], level, tried)
        return [_as_known(d, known.get(d.id)) for d in sample if level in d.levels]

    return Trial(root, settings, read(settings), read, QUICK, trees)


def changed(settings: Settings, changes: dict[str, Any]) -> Settings:
    """The settings with these changes. The lists of XPaths are added to."""
    lists = {
        key: list(dict.fromkeys([*getattr(settings, key), *changes.get(key, [])]))
        for key in ("drop", "keep")
    }
    return replace(settings, **(changes | lists))


def varied(documents: Sequence[Document]) -> list[Document]:
    """In an order that looks random and repeats, but with the first of each make-up early."""
    shuffled = sorted(documents, key=lambda d: zlib.crc32(d.id.encode(errors="replace")))
    firsts: dict[object, Document] = {}
    for d in shuffled:
        kinds = frozenset(block.kind.xpath for block in d.blocks)
        firsts.setdefault((kinds, d.date and d.date.place, d.has_date), d)
    early = {d.id for d in list(firsts.values())[:8]}
    return sorted(shuffled, key=lambda d: d.id not in early)


def _varied_files(documents: Sequence[Document], root: Path, limits: SampleLimits) -> list[str]:
    """One at least, and then as many as the limits allow."""
    step = len(documents) // (100 * limits.files) + 1
    names: list[str] = []
    size = 0
    for name in dict.fromkeys(document.path for document in varied(documents[::step])):
        # One file shows no habit, so the first few may be larger.
        if len(names) >= limits.files or size >= limits.size * (1 if names[3:] else 4):
            break
        try:
            size += (root / name).stat().st_size
        except OSError:
            continue
        names.append(name)
    return sorted(names)


def _parsed(root: Path, name: str, settings: Settings) -> Element | None:
    """The file's tree, with its includes. None if it is of another format, or has changed."""
    sources, path = Sources.of(root, settings.entities), root / name
    try:
        tree = parse(sources.read(path), path, sources)
        if name_of(tree) not in ROOTS:
            return None
        expand(tree, path, sources, True)
    except FileError:
        return None
    take_accepted(tree)
    for header in own_headers(tree):  # our own annotation is no evidence
        for ours in header.findall(f"*[@n='{OUR_MARK}']"):
            header.remove(ours)
    return tree


def _shorten(tree: Element, settings: Settings, kept: int) -> None:
    for unit in find_units(tree, settings.document)[kept:]:
        if (parent := unit.element.getparent()) is not None:
            parent.remove(unit.element)


def _thin(tree: Element) -> None:
    """The first and last few blocks of each division show how it is made."""
    etree.strip_elements(tree, "{*}facsimile")
    for division in list(tree.iter(*(f"{{*}}{name}" for name in ("body", "lg", *DIVS)))):
        blocks = [child for child in division if name_of(child) in _THINNED]
        for block in blocks[_KEPT:-_KEPT]:
            division.remove(block)


def _as_known(document: Document, known: Document | None) -> Document:
    if known is None:
        return document
    date = known.date if known.date and known.date.in_catalogue else document.date
    return replace(document, date=date, language=known.language)
