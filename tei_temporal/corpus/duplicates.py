"""Duplicate and near-duplicate texts, found in linear time by MinHash (Broder 1997)."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import scipy
from msgspec import field

from tei_temporal.corpus.documents import Document, DuplicateSet
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, Stored, chunks, highest, members, shingles
from tei_temporal.phrases import count, some

NEAR = 0.6  # Jaccard similarity of the runs of five characters
_BANDS, _ROWS = 32, 3
_FACTORS = np.random.default_rng(0).integers(0, 2**32, _BANDS * _ROWS, dtype=np.uint32) | 1
_CANDIDATES = 5


class Twins(Stored, frozen=True):
    """Texts, indexed so that a near-duplicate of one is found quickly."""

    texts: list[str] = field(name="texts")  # empty in a model that may not pass them on
    signatures: Array = field(name="minhash signatures")
    sets: Array = field(name="first near-duplicates")  # for each text, the first of its set

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Twins":
        """Index the texts, and group their near-duplicates."""
        signatures = np.array(list(map(_signature, texts))).reshape(len(texts), len(_FACTORS))
        return cls(list(texts), signatures, _sets(texts, signatures))

    def without_texts(self) -> "Twins":
        """The signatures alone then tell a near-duplicate, a little less surely."""
        return Twins([], self.signatures, self.sets)

    def nearest(self, texts: Sequence[str]) -> Array:
        """For each text, the position of the indexed one that it is, or nearly is; else -1."""
        return np.array([self._nearest(text) for text in texts], dtype=np.int64)

    def identical(self, texts: Sequence[str]) -> Array:
        """For each text, the position of the first indexed one that it is; else -1."""
        return np.array([self._positions.get(text, -1) for text in texts], dtype=np.int64)

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {text: n for n, text in reversed(list(enumerate(self.texts)))}

    @cached_property
    def _by_hash(self) -> Array:
        """Whole rows are compared and added several times as fast."""
        return np.ascontiguousarray(self.signatures.T)

    def _nearest(self, text: str) -> int:
        if text in self._positions:
            return self._positions[text]
        same = self._by_hash == _signature(text)[:, None]
        agreement = same.view(np.uint8).sum(axis=0, dtype=np.uint8) / len(_FACTORS)
        if not self.texts:
            return int(agreement.argmax()) if agreement.max() >= NEAR else -1
        likely = np.flatnonzero(agreement > NEAR / 2)
        likely = likely[highest(agreement[None, likely], _CANDIDATES)[0]]
        overlap, best = max(((_jaccard(text, self.texts[n]), n) for n in likely), default=(0, -1))
        return int(best) if overlap >= NEAR else -1


def duplicate_sets(documents: Sequence[Document], sets: Array) -> list[DuplicateSet]:
    """The sets with more than one member, by id."""
    return [
        DuplicateSet([documents[n].id for n in rows], len({documents[n].text for n in rows}) == 1)
        for rows in members(sets)
        if len(rows) > 1
    ]


def duplicate_notices(sets: Sequence[DuplicateSet]) -> list[Notice]:
    """One warning for all the sets, if there are any."""
    named = [some(s.ids, 3).replace(", ", " = " if s.identical else " ≈ ") for s in sets]
    message = (
        f"{count(len(sets), 'set')} of duplicate or near-duplicate texts: {some(named, 3)}. "
        "No estimate uses a twin's date; the report names each document's dated twin. Leave out "
        "true duplicates with --exclude."
    )
    return [Notice("duplicates", message)] if sets else []


def _sets(texts: Sequence[str], signatures: Array) -> Array:
    sets = scipy.cluster.hierarchy.DisjointSet(range(len(texts)))
    tried = set()
    for band in range(_BANDS):
        keys = signatures[:, band * _ROWS : (band + 1) * _ROWS]
        order = np.lexsort(keys.T)
        # Only neighbours in the sort are compared, so a formula that all share costs no more.
        same = (keys[order[1:]] == keys[order[:-1]]).all(axis=1)
        left, right = order[:-1][same], order[1:][same]
        likely = (signatures[left] == signatures[right]).mean(axis=1) >= NEAR - 0.12
        for pair in zip(left[likely].tolist(), right[likely].tolist(), strict=True):
            if pair not in tried and not sets.connected(*pair):
                tried.add(pair)
                if _jaccard(texts[pair[0]], texts[pair[1]]) >= NEAR:
                    sets.merge(*pair)
    first: dict[int, int] = {}
    return np.array([first.setdefault(sets[n], n) for n in range(len(texts))], dtype=np.int64)


def _jaccard(one: str, other: str) -> float:
    ours = set(_runs(one).tolist())
    theirs = set(_runs(other).tolist())
    return len(ours & theirs) / len(ours | theirs)


def _runs(text: str) -> Array:
    return shingles(text.ljust(5), 5)


def _signature(text: str) -> Array:
    runs = (_runs(text) >> np.uint64(32)).astype(np.uint32)
    parts = [(_FACTORS[:, None] * runs[part]).min(axis=1) for part in chunks(len(runs), 10_000)]
    return np.asarray(np.min(parts, axis=0))
