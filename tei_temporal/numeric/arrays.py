"""Small things that the mathematics shares."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Array = NDArray[Any]
Sparse = Any  # one of SciPy's sparse arrays, which are not typed
Item = TypeVar("Item")
Result = TypeVar("Result")


class Mapper(Protocol):
    """Like `map`. The caller may pass one that uses threads and shows progress."""

    def __call__(
        self, function: Callable[[Item], Result], items: Sequence[Item], /
    ) -> Iterable[Result]: ...


class Stored(Struct, frozen=True, dict=True, eq=False):
    """A part of a model file. Each field names its key, so a rename in Python changes no file."""


def random_keys(names: Iterable[str], seed: int) -> Array:
    """A random number for each name that no other document can change, unlike a shuffle."""
    digests = (
        hashlib.blake2b(f"{seed} {name}".encode(errors="replace"), digest_size=7) for name in names
    )
    return np.array([int.from_bytes(digest.digest()) for digest in digests], dtype=np.int64)


def sample(rows: Array, keys: Array, most: int) -> Array:
    """At most so many of the rows, in their order, those with the lowest keys."""
    return np.sort(rows[np.argsort(keys[rows], kind="stable")[:most]])


def chunks(total: int, size: int) -> Iterator[slice]:
    """Slices of at most `size` that cover `total` rows."""
    return (slice(start, min(start + size, total)) for start in range(0, total, size))


def batches(sizes: Sequence[int], most: int) -> Iterator[slice]:
    """Slices whose sizes add up to at most `most`, or that hold one item."""
    start, total = 0, 0
    for n, size in enumerate(sizes):
        if total + size > most and n > start:
            yield slice(start, n)
            start, total = n, 0
        total += size
    if sizes:
        yield slice(start, len(sizes))


def used_columns(rows: Sparse) -> tuple[Array, Sparse]:
    """The columns in which a compressed-row array has values, and the array of only those."""
    used = np.zeros(rows.shape[1], dtype=bool)
    used[rows.indices] = True
    columns, place = np.flatnonzero(used), np.cumsum(used, dtype=rows.indices.dtype) - 1
    parts = (rows.data, place[rows.indices], rows.indptr)
    return columns, type(rows)(parts, shape=(rows.shape[0], len(columns)))


def put_rows(matrix: Array, rows: Array, values: Array) -> None:
    """`matrix[rows] = values` in half the time, for a contiguous matrix: a row is one item."""
    row = np.dtype((np.void, matrix.shape[1] * matrix.itemsize))
    matrix.view(row).put(rows, np.ascontiguousarray(values, matrix.dtype).view(row))


def codes(values: Sequence[str] | Array) -> Array:
    """Equal values get equal numbers, counted from 0."""
    return np.unique(np.asarray(values), return_inverse=True)[1]


def members(labels: Array) -> list[Array]:
    """The positions of each label."""
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []


def firsts(ordered: Array) -> Array:
    """Where each run of equal values begins."""
    return np.flatnonzero(np.concatenate([[True], ordered[1:] != ordered[:-1]])[: len(ordered)])


def highest(values: Array, most: int) -> Array:
    """The columns of each row's highest values, the highest first."""
    if values.shape[1] <= most:
        return np.argsort(-values, axis=1, kind="stable")
    columns = np.argpartition(-values, most, axis=1)[:, :most]
    order = np.argsort(-np.take_along_axis(values, columns, axis=1), axis=1, kind="stable")
    return np.take_along_axis(columns, order, axis=1)


def places(rows: Array, among: Array) -> Array:
    """Each row's place in the sorted list `among`, or -1."""
    return np.where(np.isin(rows, among), np.searchsorted(among, rows), -1)


def squared_distances(first: Array, second: Array) -> Array:
    """Euclidean, with a row for each vector of `first` and a column for each of `second`."""
    squares = -2 * first @ second.T
    squares += (first**2).sum(axis=1)[:, None]
    squares += (second**2).sum(axis=1)
    return np.asarray(np.maximum(squares, 0, out=squares))


def nearest_centre(vectors: Array, centres: Array) -> Array:
    """For each vector, the row of the centre at the least Euclidean distance."""
    nearest, squares = np.empty(len(vectors), dtype=np.intp), (centres**2).sum(axis=1)
    for rows in chunks(len(vectors), 1000):  # the product copies float32 vectors as float64
        nearest[rows] = (squares - 2 * (vectors[rows] @ centres.T)).argmin(axis=1)
    return nearest


def code_points(text: str) -> Array:
    """A number for each character."""
    return np.frombuffer(text.encode("utf-32-le"), dtype="<u4")


def shingles(text: str, size: int) -> Array:
    """A 64-bit hash of each run of `size` characters, in order."""
    points = code_points(text).astype(np.uint64)
    hashes = np.zeros(max(len(points) - size + 1, 0), dtype=np.uint64)
    for offset in range(size):
        hashes += points[offset : offset + len(hashes)]
        hashes *= np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(29)
    return hashes
