"""Which documents a catalogue's column of names is about.

A row may outlive its file. So a name that is only like a file's counts where a spreadsheet
explains the difference, or where the whole column is written that way, and nowhere else.
"""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.files import SUFFIXES, caseless, shared_folders

_SUFFIX = re.compile(r"(\.tei)?\.(xml|tei|txt)(?=#|$)", re.IGNORECASE)
_ABSOLUTE = re.compile(r"/|[A-Za-z]+:/")
_NUMBER = re.compile(r"(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]0{1,2})?")
_HABIT = 3  # so many names in another spelling, and none in the files' own, are no accident


class Way(IntEnum):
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

    way: Way
    other_case: bool
    places: tuple[int, ...]

    @property
    def rank(self) -> tuple[Way, bool]:
        """For choosing between two names that fit one document."""
        return self.way, self.other_case


class Names:
    """All that the documents may be called. Those from `excluded` on yield to the others."""

    def __init__(
        self, documents: Sequence[Document], excluded: int, root: Path | None, catalogue: Path
    ) -> None:
        self.documents, self.excluded, self.root = documents, excluded, root
        self.beside = Path(os.path.realpath(catalogue.parent))
        self.tables: dict[tuple[Way, bool], dict[str, list[int]]] = defaultdict(dict)
        above = root.parts[1:] if root else ()
        for n, document in enumerate(documents):
            for way, name in set(_names_of(document, above)):
                self.tables[way, False].setdefault(name, []).append(n)
                self.tables[way, True].setdefault(caseless(name), []).append(n)

    def fits(self, column: Iterable[str]) -> dict[str, Fit]:
        """For each name in a column that is certainly about some documents, its fit."""
        plain = {key: _plain(key) for key in column if key}
        self._localise(plain)
        found = {key: fit for key, name in plain.items() if (fit := self._best(name))}
        by_file = {key: fit for key, fit in found.items() if fit.way <= Way.PATH_END}
        # What the names that fit a file show of how this column is written.
        shapes = {
            _shape(plain[k]) for k, fit in by_file.items() if not self._is_label(plain[k], fit)
        }
        has_zeros = any(re.fullmatch(r"0\d+", name) for name in plain.values())
        digits = min((len(plain[key]) for key in by_file if plain[key].isdigit()), default=99)
        has_folders = any(self._has_needless_folder(plain[key]) for key in by_file)
        habit = not by_file and sum(fit.way == Way.LOOSE for fit in found.values()) >= _HABIT

        def certain(name: str, fit: Fit) -> bool:
            if fit.way == Way.PATH_END:
                return "/" in name or not has_folders
            if fit.way in (Way.LABEL, Way.LOOSE_LABEL):
                return _shape(name) not in shapes
            if fit.way == Way.NUMBER:
                return not has_zeros and len(_stem(self.documents[fit.places[0]].path)) <= digits
            return fit.way != Way.LOOSE or habit

        return {key: fit for key, fit in found.items() if certain(plain[key], fit)}

    def similar(self, key: str) -> str | None:
        """The id of a document whose name is like this one, to offer in a warning."""
        places = self.tables[Way.LOOSE, True].get(_loose(_stem(_plain(key))))
        return self.documents[places[0]].id if places else None

    def _best(self, name: str) -> Fit | None:
        if self._is_a_file_above(name):
            return None
        spellings = dict.fromkeys(Way, name)
        number = _NUMBER.fullmatch(name)
        spellings[Way.NUMBER] = re.sub(r"\D", "", number[1]) if number else ""
        spellings[Way.LOOSE_LABEL] = _loose(name)
        spellings[Way.LOOSE] = "" if "/" in name else _loose(name)
        for way in Way:
            if way > Way.LABEL and _SUFFIX.search(name):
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
        return fit.places[0] in self.tables[Way.LABEL, True].get(caseless(name), ())

    def _has_needless_folder(self, name: str) -> bool:
        """Whether it gives a folder that no namesake called for. Then a bare name has none."""
        last = caseless(name.rpartition("/")[2])
        places = [
            n for way in (Way.PATH, Way.PATH_END) for n in self.tables[way, True].get(last, ())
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
            tables = (self.tables[Way.LONG_PATH, True], self.tables[Way.PATH, True])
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


def _names_of(document: Document, above: Sequence[str]) -> Iterator[tuple[Way, str]]:
    suffix = os.path.splitext(document.path)[1]
    for name in {_plain(document.id), _plain(document.path)}:
        # Whatever suffix a reader's files have, a row may leave it out.
        stems = {_SUFFIX.sub("", name), re.sub(rf"{re.escape(suffix)}(?=#|$)", "", name)}
        for spelling in {name, *stems}:
            parts = [*map(_plain, above), *spelling.split("/")]
            for n in range(len(parts)):
                way = Way.LONG_PATH if n < len(above) else Way.PATH_END
                yield Way.PATH if n == len(above) else way, "/".join(parts[n:])
        yield Way.LOOSE, _loose(_stem(name))
        if _stem(name).isdigit():
            yield Way.NUMBER, _stem(name).lstrip("0") or "0"
    for label in document.names:
        yield Way.LABEL, _plain(label)
        yield Way.LOOSE_LABEL, _loose(label)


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
