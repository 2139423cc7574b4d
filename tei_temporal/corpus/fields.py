"""The fields of the metadata, and their values as people type them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tei_temporal.corpus.documents import Document
from tei_temporal.errors import SettingError
from tei_temporal.phrases import some

_ALSO = {"scribe": "hand"}  # where the edition has no field of that very name
_NO_VALUE = {
    *("?", "-", "–", "unknown", "unbekannt", "inconnu", "ukendt", "ukjent", "okänd", "ignoto"),
    *("anon.", "anonymous", "anonym", "n.n.", "s.l.", "o.o.", "n.p.", "none"),
}


@dataclass(frozen=True)
class Values:
    """One field's values. Case and spacing do not matter, and the commonest spelling is shown."""

    names: list[str]
    numbers: list[int]  # for each cell; -1 if it has no value, or several
    several: int

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Values":
        """The numbers follow the alphabet, so that no cell's depends on the others' order."""
        parts = [dict(_parts(cell)) for cell in cells]
        single = [next(iter(values.items())) if len(values) == 1 else None for values in parts]
        spelt = dict(reversed([pair for pair, _ in Counter(filter(None, single)).most_common()]))
        numbers = {key: n for n, key in enumerate(sorted(spelt))}
        return cls(
            [spelt[key] for key in numbers],
            [numbers[value[0]] if value else -1 for value in single],
            sum(len(values) > 1 for values in parts),
        )

    def counted(self) -> list[str]:
        """Such as 'Lund (12)', the commonest first."""
        sizes = Counter(n for n in self.numbers if n >= 0)
        return [f"{self.names[n]} ({size:,})" for n, size in sizes.most_common()]


def values_in(cell: str) -> frozenset[str]:
    """In one spelling each. The reader joins several with semicolons."""
    return frozenset(key for key, _ in _parts(cell))


def fields_named(asked: Iterable[str], documents: Sequence[Document]) -> list[str]:
    """Each as the documents spell it. Raises if none has it."""
    fields = sorted({field for d in documents for field in d.metadata})
    spellings = {_folded(field): field for field in fields} | {field: field for field in fields}
    spellings = {other: field for other, field in _ALSO.items() if field in fields} | spellings
    named = []
    for name in asked:
        if not (field := spellings.get(name) or spellings.get(_folded(name.strip()))):
            there = (
                f"The fields here are: {some(fields, 40)}." if fields else "They have no fields."
            )
            raise SettingError(
                f"No document has the field '{name}'. {there} Add one as a column of the "
                "--catalogue, or under [metadata] in tei-temporal.toml."
            )
        named.append(field)
    return list(dict.fromkeys(named))


def cells_of(fields: Iterable[str], documents: Sequence[Document]) -> dict[str, list[str]]:
    """By field, each document's cell."""
    return {field: [d.metadata.get(field, "") for d in documents] for field in fields}


def _parts(cell: str) -> list[tuple[str, str]]:
    values = (" ".join(part.split()) for part in cell.split(";"))
    return [(_folded(v), v) for v in values if v and _folded(v).replace(" ", "") not in _NO_VALUE]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())
