"""Kernel ridge regression on any part of some known texts, with predictions for held-out ones.

    dual = (K / v + 1 + λI)⁻¹ Y,    f(x) = (k(x) / v + 1) · dual,    K = X Xᵀ

Here v is the variance of the vectors X. No target enters a `Ridge`, so every fold shares it. A
sample of the texts is solved exactly, and in a small collection that is all of them. A large one is
solved a block at a time, which takes time and memory in proportion to their number.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple, Protocol

import numpy as np
import scipy

from tei_temporal.numeric.arrays import (
    Array,
    Sparse,
    chunks,
    codes,
    members,
    put_rows,
    used_columns,
)

_BLOCK = 700
_TARGETS = 32  # columns that are swept at a time, to bound the memory
_DENSE_SHARE = 0.03  # a column that more of the rows have is quicker in a dense product


class Kernel(Protocol):
    """A measure of similarity, which is the product of two texts' vectors."""

    @property
    def variance(self) -> float:
        """The known vectors' mean squared distance from their mean."""

    @property
    def frequency(self) -> Array:
        """How many known texts have each column."""

    def known_vectors(self, parts: Sequence[Array]) -> Iterator[Sparse]:
        """For each of these parts of the known texts."""

    def primal(self, columns: Array, dual: Array) -> Array:
        """Xᵀ dual in these columns."""


class Hiding(NamedTuple):
    """A way of predicting each text of the sample: without the texts of its group.

    A large collection cannot be solved again for each group, so it `learns_from`
    - the "others", outside the sample, if the groups lie within the sample;
    - the "half" that lacks the text's group, if there are many groups;
    - the "sample", which then stands for the collection.
    """

    groups: Array  # a number for each known text
    learns_from: Literal["others", "half", "sample"]


def predict(kernel: Kernel, dual: Array, vectors: Sparse) -> Array:
    """f(x) for each row of `vectors`. `dual` has a row for each known text."""
    columns, used = used_columns(vectors)
    products = used.tocsc() @ kernel.primal(columns, dual)
    return np.asarray(products / kernel.variance + dual.sum(axis=0, dtype=np.float64))


@dataclass(frozen=True)
class _TextBlock:
    """Some texts' vectors. What no other text has only adds to a text's penalty.

    All blocks are kept at once, so they are packed. Their values lie by column, so that the large
    arrays are read in order.
    """

    rows: Array
    columns: Array
    packed: tuple[Array, Array, Array]  # a compressed-column array, in half the room
    penalties: Array
    inverse: Array  # its upper triangle

    @classmethod
    def of(cls, rows: Array, vectors: Sparse, shared: Array, penalty: float) -> "_TextBlock":
        """`shared` lists the columns that several texts have."""
        columns, used = used_columns(vectors[:, shared])
        private = vectors.power(2).sum(axis=1) - used.power(2).sum(axis=1)
        penalties = (penalty + private.clip(0)).astype(np.float32)
        used = used.tocsc()
        inverse = scipy.linalg.lapack.strttp(_inverse(products(used, used) + 1, penalties))[0]
        packed = used.data.astype(np.float16), used.indices.astype(np.uint16), used.indptr
        return cls(rows, columns.astype(np.int32), packed, penalties, inverse)

    def vectors(self) -> Sparse:
        values, rows, starts = self.packed
        parts = values.astype(np.float32), rows.astype(starts.dtype), starts
        return scipy.sparse.csc_array(parts, shape=(len(self.rows), len(self.columns)))

    def step(self, residuals: Array, kept: Array) -> Array:
        """The change of the kept rows' dual that leaves them no residual."""
        inverse = _mirrored(scipy.linalg.lapack.stpttr(len(kept), self.inverse)[0])
        step, gone = inverse @ (residuals * kept[:, None]), np.flatnonzero(~kept)
        lever = inverse[:, gone]
        step -= lever @ np.linalg.solve(lever[gone], step[gone])
        return np.asarray(step * kept[:, None])


@dataclass(frozen=True)
class Ridge:
    """One kernel, ready to be fitted to any targets."""

    sample: Array  # rows among the known texts
    penalty: float
    kernel: Array  # K / v + 1 of the sample
    # Of a large collection only:
    vectors: Sparse  # of the sample, in the blocks' columns
    sample_blocks: list[_TextBlock]
    other_blocks: list[_TextBlock]

    @classmethod
    def of(cls, kernel: Kernel, penalty: float, sample: Array, others: Array) -> "Ridge":
        """`others` are the rest of the rows."""
        parts = [_dealt(rows) if len(others) else [] for rows in (sample, others)]
        scale, shared = np.float32(kernel.variance**-0.5), np.flatnonzero(kernel.frequency > 1)
        known = (scale * vectors for vectors in kernel.known_vectors([sample, *chain(*parts)]))
        sampled = next(known)
        return cls(
            sample,
            penalty,
            products(sampled, sampled) + 1,
            sampled[:, shared if len(others) else []],
            *(
                [_TextBlock.of(rows, next(known), shared, penalty) for rows in part]
                for part in parts
            ),
        )

    def fit(self, kept: Array, targets: Array, ways: Sequence[Hiding]) -> tuple[Array, list[Array]]:
        """The dual, and the sample's predictions in each way. A text that is not kept is new.

        `kept`, `targets` and the dual have a row for each known text.
        """
        trains = np.flatnonzero(kept[self.sample])
        inverse = _inverse(self.kernel[np.ix_(trains, trains)], self.penalty)
        exact = inverse @ targets[self.sample[trains]]
        if kept.sum() == len(trains):
            dual = np.zeros(targets.shape, np.float32)
            dual[self.sample[trains]] = exact
            return dual, [self._held_out(trains, inverse, exact, way) for way in ways]

        parts = [targets[:, part] for part in chunks(targets.shape[1], _TARGETS)]
        dual, by_others = map(np.hstack, zip(*(self._swept(kept, x) for x in parts), strict=True))

        def predictions(way: Hiding) -> Array:
            if way.learns_from == "half":
                return np.hstack([self._by_halves(kept, part, way.groups) for part in parts])
            if way.learns_from == "sample":
                return self._held_out(trains, inverse, exact, way)
            return np.asarray(by_others)

        return dual, list(map(predictions, ways))

    def _start(self, targets: Array) -> tuple[Array, Array]:
        """The dual and the primal, before anything is learnt."""
        columns = self.vectors.shape[1], targets.shape[1]
        return np.zeros(targets.shape, np.float32), np.zeros(columns, np.float32)

    def _swept(self, kept: Array, targets: Array) -> list[Array]:
        """By block Gauss-Seidel: the dual, then predictions for the sample.

        The sample is left out of the first two sweeps, which therefore hold it out.
        """
        dual, primal = self._start(targets)
        _sweep(self.other_blocks, kept, targets, dual, primal)
        dual, primal = _sweep(self.other_blocks, kept, targets, dual, primal, averaged=2)
        predictions = [self.vectors @ primal + dual.sum(axis=0)]
        blocks = self.sample_blocks + self.other_blocks
        return _sweep(blocks, kept, targets, dual, primal, averaged=1) + predictions

    def _by_halves(self, kept: Array, targets: Array, groups: Array) -> Array:
        """The groups are dealt into two halves, and one sweep over each predicts the other."""
        halves, predictions = np.zeros(len(kept), int), []
        halves[kept] = codes(groups[kept]) % 2
        for half in (0, 1):
            dual, primal = self._start(targets)
            blocks = self.sample_blocks + self.other_blocks
            _sweep(blocks, kept & (halves != half), targets, dual, primal)
            predictions.append(self.vectors @ primal + dual.sum(axis=0))
        return np.asarray(np.choose(halves[self.sample, None], predictions))

    def _held_out(self, trains: Array, inverse: Array, dual: Array, way: Hiding) -> Array:
        """With A the inverse, leaving out group g takes (kA)_g A_gg⁻¹ dual_g from f."""
        predictions = self.kernel[:, trains].astype(np.float64) @ dual
        leverage = np.eye(len(trains)) - self.penalty * inverse  # KA, since (K + λI) A = I
        for rows in _by_size(codes(way.groups[self.sample[trains]])):
            square = rows[:, :, None], rows[:, None, :]
            undone = np.linalg.solve(inverse[square], dual[rows])
            predictions[trains[rows]] -= leverage[square] @ undone
        return np.asarray(predictions)


def products(left: Sparse, right: Sparse) -> Array:
    """left · rightᵀ, dense."""
    by_column = right.tocsc()
    common = np.diff(by_column.indptr) > max(_DENSE_SHARE * right.shape[0], 4)
    dense, rare = by_column[:, common].toarray(), by_column[:, ~common]
    if left is right:
        return np.asarray(dense @ dense.T + (rare.tocsr() @ rare.T).toarray())
    return np.asarray(left[:, common].toarray() @ dense.T + (left[:, ~common] @ rare.T).toarray())


def _dealt(rows: Array) -> list[Array]:
    """Into blocks, like cards: an edition is often in the order of its years."""
    blocks = -(-len(rows) // _BLOCK)
    return [rows[first::blocks] for first in range(blocks)]


def _sweep(
    blocks: Sequence[_TextBlock],
    kept: Array,
    targets: Array,
    dual: Array,
    primal: Array,
    averaged: int = 0,
) -> list[Array]:
    """Solve each block in turn, in place. Returns the mean dual over the sweep, then the primal's.

    Each state fits its last block too well. Their mean does not, and after two sweeps it predicts
    nearly as well as the exact solution. Only the first `averaged` of the two are made.
    """
    means, intercept = [state.copy() for state in (dual, primal)[:averaged]], dual.sum(axis=0)
    for done, block in enumerate(blocks):
        rows, share = block.rows, 1 - done / len(blocks)
        weights, vectors = primal.take(block.columns, axis=0), block.vectors()
        fitted = vectors @ weights + intercept + block.penalties[:, None] * dual[rows]
        step = block.step(targets[rows].astype(np.float32) - fitted, kept[rows])
        change = vectors.T @ step
        dual[rows] += step
        intercept += step.sum(axis=0)
        put_rows(primal, block.columns, np.add(weights, change, out=weights))
        if averaged:
            means[0][rows] += share * step
        if averaged > 1:
            change *= share
            change += np.take(means[1], block.columns, axis=0, out=weights, mode="clip")
            put_rows(means[1], block.columns, change)
    return means


def _inverse(kernel: Array, penalty: float | Array) -> Array:
    square = kernel.astype(np.float64)
    square[np.diag_indices_from(square)] += penalty
    lapack = scipy.linalg.lapack
    return _mirrored(lapack.dpotri(lapack.dpotrf(square.T, overwrite_a=True)[0])[0])


def _mirrored(square: Array) -> Array:
    """The symmetric matrix that has this one's upper triangle."""
    return np.where(np.tri(len(square), dtype=bool), square.T, square)


def _by_size(groups: Array) -> list[Array]:
    """For each size of group, an array with the members of one such group in each of its rows."""
    sizes = np.bincount(groups)[groups]
    return [
        rows[np.argsort(groups[rows], kind="stable")].reshape(-1, sizes[rows[0]])
        for rows in members(sizes)
    ]
