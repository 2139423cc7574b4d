"""Texts as vectors of the character n-grams that they have, and the known texts nearest to one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from msgspec import field
from scipy import sparse

from tei_temporal.numeric.arrays import (
    Array,
    Sparse,
    Stored,
    batches,
    chunks,
    firsts,
    highest,
    shingles,
    used_columns,
)

_TEXT_BITS = np.uint64(22)  # a key is an n-gram's hash, then the number of its text
MAX_TEXTS = 2**22
_BATCH = 1_000_000  # characters, so that sorting them stays in the processor's cache
_HOLDERS = 1_000_000  # that one product takes at a time
_BUDGET = 100_000  # holders that are looked at to find one text's neighbours
_TOGETHER = 8  # texts whose neighbours are sought at once
_LEAST_VARIANCE = 0.02  # or texts that all have the same letters would be scaled up to noise


@dataclass(frozen=True)
class Nearest:
    """For each text, rows of known texts, the most similar first. Unused places have 0."""

    rows: Array
    similarity: Array

    def __getitem__(self, texts: Array | slice) -> "Nearest":
        return Nearest(self.rows[texts], self.similarity[texts])

    def only(self, allowed: Array, most: int) -> "Nearest":
        """The first so many of the places where `allowed` is true."""
        places = np.argsort(~allowed, axis=1, kind="stable")[:, :most]
        both = self.rows, self.similarity * allowed
        return Nearest(*(np.take_along_axis(values, places, axis=1) for values in both))

    def votes(self, sample_weight: Array) -> Sparse:
        """Text × known text. A neighbour counts by the fourth power of its similarity.

        Each row adds up to 1, or to 0 if the text has no neighbour.
        """
        weights = np.square(np.square(self.similarity, dtype=np.float64)) * sample_weight[self.rows]
        weights /= weights.sum(axis=1, keepdims=True) + 1e-300
        starts = np.arange(len(weights) + 1) * weights.shape[1]
        parts = (weights.ravel(), self.rows.ravel(), starts)
        votes = sparse.csr_array(parts, shape=(len(weights), len(sample_weight)), copy=True)
        votes.eliminate_zeros()
        return votes


class NgramIndex(Stored, frozen=True):
    """Which known texts have each n-gram of one size.

    A text's vector has √idf for each n-gram that it has, however often, and length 1. An n-gram
    that is new, or that one text alone has, weighs as if two had it. So a known text and a stranger
    are measured alike, and held-out errors hold for new texts.
    """

    size: int = field(name="characters")
    grams: Array = field(name="sorted hashes")
    starts: Array = field(name="first holders")  # where each n-gram's texts begin in `holders`
    holders: Array = field(name="holding texts")
    norms: Array = field(name="vector lengths")  # of the known texts, before they are scaled to 1
    variance: float = field(name="vector variance")  # their mean squared distance from their mean

    def __post_init__(self) -> None:
        # SciPy trusts its indices, and these may come from a stranger's file.
        sound = (
            self.holders.ndim == 1
            and self.holders.dtype.kind == "u"
            and self.holders.dtype.isnative
            and self.holders.max(initial=0) < len(self.norms)
            and self.starts.shape == (len(self.grams) + 1,)
            and (self.starts[0], self.starts[-1]) == (0, len(self.holders))
            and (self.starts[1:] >= self.starts[:-1]).all()
        )
        if not sound:
            raise ValueError("its n-grams do not fit its texts")

    @classmethod
    def of(cls, texts: Sequence[str], size: int) -> "NgramIndex":
        """Index all of each text."""
        keys = np.concatenate(list(_keys(texts, size)))
        keys.sort()
        holders = keys.astype(np.uint32)
        holders &= np.uint32(MAX_TEXTS - 1)
        keys >>= _TEXT_BITS
        starts = np.append(firsts(keys), len(keys))
        grams = keys[starts[:-1]]
        del keys
        return cls.of_holders(size, grams, starts, holders, len(texts))

    @classmethod
    def of_holders(
        cls, size: int, grams: Array, starts: Array, holders: Array, texts: int
    ) -> "NgramIndex":
        """From the n-grams of so many texts."""
        holders = holders.astype(np.min_scalar_type(texts), copy=False)
        starts = starts.astype(np.min_scalar_type(len(holders)))
        bare = cls(size, grams, starts, holders, np.ones(texts), 1.0)
        squares = sum(bare.weights[part] ** 2 @ bare._rows(part) for part in bare._parts())
        norms = np.sqrt(np.maximum(squares, 1))
        each = (1 / texts / norms).astype(np.float32)
        mean = np.concatenate([bare._rows(part) @ each for part in bare._parts()]) * bare.weights
        return cls(
            size,
            grams,
            starts,
            holders,
            norms,
            max(1 - float(np.square(mean).sum()), _LEAST_VARIANCE),
        )

    @cached_property
    def frequency(self) -> Array:
        """How many known texts have each n-gram."""
        return np.diff(self.starts).astype(np.int32)

    @cached_property
    def weights(self) -> Array:
        """√idf of each n-gram."""
        return np.sqrt(_idf(self.frequency, len(self.norms))).astype(np.float32)

    def vectors(self, texts: Sequence[str]) -> Sparse:
        """A row for each text, a column for each known n-gram."""
        parts = []
        for part in batches([len(text) for text in texts], _BATCH):
            (keys,) = _keys(texts[part], self.size)
            rows = (keys & np.uint64(MAX_TEXTS - 1)).astype(np.int32)
            starts = firsts(grams := keys >> _TEXT_BITS)
            columns = np.repeat(self._columns(grams[starts]), np.diff(starts, append=len(keys)))
            known = columns >= 0
            weights = np.full(len(keys), np.sqrt(_idf(np.zeros(1), len(self.norms)))[0])
            weights[known] = self.weights[columns[known]]
            norms = np.sqrt(np.bincount(rows, weights**2, part.stop - part.start))
            values = (weights[known] / norms[rows[known]]).astype(np.float32)
            shape = (len(norms), len(self.grams))
            parts.append(sparse.csr_array((values, (rows[known], columns[known])), shape=shape))
        return sparse.vstack(parts, format="csr")

    def known_vectors(self, parts: Sequence[Array]) -> Iterator[Sparse]:
        """The same for each of these parts of the known texts, which need not be at hand."""
        everything = slice(0, len(self.grams))
        by_text = self._rows(everything, np.ones(len(self.holders), bool)).T.tocsr()
        for rows in parts:
            vectors = by_text[rows]
            norms = np.repeat(self.norms[rows].astype(np.float32), np.diff(vectors.indptr))
            vectors.data = self.weights.take(vectors.indices) / norms
            yield vectors

    def primal(self, columns: Array, dual: Array) -> Array:
        """Xᵀ dual in some sorted columns, where X has the vectors of all the known texts."""
        dual = dual / self.norms.astype(np.float32)[:, None]
        primal = np.empty((len(columns), dual.shape[1]), np.float32)
        for part, holders in self._chosen(columns):
            primal[part] = holders @ dual
        primal *= self.weights[columns, None]
        return primal

    def familiarity(self, vectors: Sparse, groups: Array, hidden: Array | int = -1) -> Array:
        """The share of each text's n-grams, by idf, that a training text has.

        `groups` numbers the known texts, with -1 for one that does not train. Each text may have
        a group that is `hidden` from it.
        """
        groups, used = groups.astype(np.int32), np.zeros(len(self.grams), bool)
        used[vectors.indices] = True
        largest = np.bincount(groups + 1)[1:].max(initial=0) * np.any(hidden != -1)
        rare = np.flatnonzero(used & (self.frequency <= (groups < 0).sum() + largest))
        # An n-gram whose first and last holder train in different groups needs no closer look.
        first, last = (groups.take(self.holders.take(self.starts[rare + n] - n)) for n in (0, 1))
        rare = rare[(first == last) | (np.minimum(first, last) < 0)]
        # The one group that has each n-gram: -1 for none, and -2 for several, as for a common one.
        only = np.full(len(self.grams), -2, np.int32)
        for part, holders in self._chosen(rare):
            held, starts = groups.take(holders.indices), holders.indptr[:-1]
            highest = np.maximum.reduceat(held, starts)
            lowest = np.minimum.reduceat(held.view(np.uint32), starts)  # unsigned, -1 is the last
            only[rare[part]] = np.where(lowest.view(np.int32) == highest, highest, -2)
        hidden = np.broadcast_to(np.asarray(hidden, np.int32), vectors.shape[0])
        only = only.take(vectors.indices)
        seen = (only != -1) & (only != np.repeat(hidden, np.diff(vectors.indptr)))
        parts = np.square(vectors.data, dtype=np.float64) * seen, vectors.indices, vectors.indptr
        return np.asarray(sparse.csr_array(parts, shape=vectors.shape).sum(axis=1))

    def nearest(self, vectors: Sparse, *reach: tuple[Array, int]) -> Nearest:
        """By the cosine. Each pair is a mask of the known texts, and how many of those to take.

        The cosine is estimated from a text's rarest n-grams, so that the time for one text
        hardly grows with the collection.
        """
        shape = (vectors.shape[0], sum(most for _, most in reach))
        nearest = Nearest(np.zeros(shape, np.int32), np.zeros(shape, np.float32))
        columns, rarest = used_columns(self._rarest(vectors))
        rarest.data *= self.weights[columns].take(rarest.indices)
        by_gram = sparse.vstack([holders for _, holders in self._chosen(columns)], format="csr")
        norms = self.norms.astype(np.float32)
        for part in chunks(shape[0], _TOGETHER):
            values = _products(rarest, part, by_gram) / norms
            best = []
            for among, most in reach:
                rows = highest(allowed := values * among, most)
                best.append((rows, np.take_along_axis(allowed, rows, axis=1)))
            rows, similarity = map(np.hstack, zip(*best, strict=True))
            order, places = np.lexsort((rows, -similarity)), (part, slice(rows.shape[1]))
            nearest.rows[places] = np.take_along_axis(rows * (similarity > 0), order, axis=1)
            nearest.similarity[places] = np.take_along_axis(similarity, order, axis=1)
        return nearest

    def by_character(self, text: str, columns: Array, values: Array) -> Array:
        """Divide the value of each of a text's known n-grams among the characters that make it."""
        if not len(columns):
            return np.zeros(len(text))
        valued, grams = self.grams[columns], shingles(text, self.size) << _TEXT_BITS >> _TEXT_BITS
        place = np.searchsorted(valued, grams).clip(max=len(valued) - 1)
        known = valued[place] == grams
        by_start = known * (values / np.bincount(place, known, len(valued)))[place]
        return np.convolve(by_start, np.full(self.size, 1 / self.size))

    def _parts(self) -> list[slice]:
        """Runs of n-grams with about `_HOLDERS` holders; at least one."""
        ends = np.searchsorted(self.starts, np.arange(_HOLDERS, len(self.holders), _HOLDERS))
        return [slice(*pair) for pair in pairwise([0, *ends.tolist(), len(self.grams)])]

    def _rows(self, part: slice, values: Array | None = None) -> Sparse:
        """N-gram × known text. The values are 1 unless they are given."""
        starts = self.starts[part.start : part.stop + 1]
        return self._matrix(starts - starts[0], self.holders[starts[0] : starts[-1]], values)

    def _chosen(self, columns: Array) -> Iterator[tuple[slice, Sparse]]:
        """`_rows` of these n-grams alone, a part at a time."""
        ends = np.cumsum(self.frequency[columns])
        cuts = np.searchsorted(ends, np.arange(_HOLDERS, ends.max(initial=0), _HOLDERS))
        for first, last in pairwise([0, *cuts.tolist(), len(columns)]):
            sizes = self.frequency[columns[first:last]]
            starts = np.append(0, np.cumsum(sizes))
            places = np.repeat(self.starts[columns[first:last]].astype(int) - starts[:-1], sizes)
            places += np.arange(len(places))
            yield slice(first, last), self._matrix(starts, self.holders.take(places), None)

    def _matrix(self, starts: Array, holders: Array, values: Array | None) -> Sparse:
        index = np.int32 if len(holders) < 2**31 else np.int64
        values = np.ones(len(holders), np.float32) if values is None else values
        parts = values, holders.astype(index), starts.astype(index)
        return sparse.csr_array(parts, shape=(len(starts) - 1, len(self.norms)))

    def _columns(self, grams: Array) -> Array:
        if not len(self.grams):
            return np.full(len(grams), -1, np.int32)
        places = np.searchsorted(self.grams, grams).clip(max=len(self.grams) - 1)
        return np.where(self.grams[places] == grams, places, -1).astype(np.int32)

    def _rarest(self, vectors: Sparse) -> Sparse:
        """Of each vector, the n-grams within the budget, scaled to stand for all."""
        vectors = vectors.copy()
        for start, end in pairwise(vectors.indptr.tolist()):
            holders, values = self.frequency[vectors.indices[start:end]], vectors.data[start:end]
            if holders.sum() > _BUDGET:
                ordered = np.sort(holders)
                within = int(np.searchsorted(np.cumsum(ordered), _BUDGET))
                common = holders > ordered[max(within - 1, 0)]
                left = 1 - np.square(values[common], dtype=np.float64).sum()
                values *= ~common / np.float32(left)
        vectors.eliminate_zeros()
        return vectors


def _products(vectors: Sparse, part: slice, by_gram: Sparse) -> Array:
    """`vectors[part] @ by_gram`, dense, in a third of the time that SciPy's own product takes.

    The holders of each text's n-grams are moved to a range of that text's, and all are added up.
    """
    bounds, known = vectors.indptr[part.start : part.stop + 1], by_gram.shape[1]
    entries = slice(bounds[0], bounds[-1])
    holders = by_gram[vectors.indices[entries]]
    for n, (start, end) in enumerate(pairwise(holders.indptr[bounds - bounds[0]].tolist())):
        holders.indices[start:end] += n * known
    shape = (len(bounds) - 1) * known, holders.shape[0]
    moved = sparse.csc_array((holders.data, holders.indices, holders.indptr), shape=shape)
    return np.reshape(moved @ vectors.data[entries], (-1, known))


def _idf(frequency: Array, texts: int) -> Array:
    return np.asarray(1 + np.log((texts + 1) / np.maximum(frequency, 2)))


def _keys(texts: Sequence[str], size: int) -> Iterator[Array]:
    """For each batch of texts, a sorted key for each n-gram of each."""
    lengths = np.array([len(text) for text in texts])
    for part in batches(lengths.tolist(), _BATCH):
        hashes = shingles("".join(texts[part]), size)
        owner = np.repeat(np.arange(part.start, part.stop, dtype=np.uint64), lengths[part])
        first = owner[: len(hashes)]
        keys = np.sort((hashes << _TEXT_BITS | first)[first == owner[size - 1 :]])
        yield keys[firsts(keys)]
