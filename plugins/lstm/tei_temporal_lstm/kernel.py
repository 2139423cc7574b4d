"""Scoring on a CPU: the LSTM's step and softmax fused, with one model's weights in the L1 cache.

Four texts of similar length are read side by side, so each weight is loaded once for four
products. These are of 16-bit whole numbers, which a CPU multiplies twice as fast as floats.
No text affects another: a score has the same bits in any batch.
"""

from collections.abc import Sequence

import numpy as np
from numba import njit

from tei_temporal_lstm.model import Array, Lstm, classes_of, code_points
from tei_temporal_lstm.simd import (
    LANES,
    LOG2_E,
    add_pairs,
    as_floats,
    exp2,
    fma,
    load,
    splat,
    store,
    store_rounded,
    total,
    zeros,
)

_GATE_FACTORS = np.array([[-1], [-1], [-2], [-1]])
_FULL_STATE = 2**14  # the whole number that stands for a state of 1, which none exceeds


def character_scores(model: Lstm, text: str) -> Array:
    """The log probability of each character's class."""
    odds = np.empty(len(text), dtype=np.float32)
    _read(*_laid_out(model), model.encode(text), np.array([[0, len(text)]] + [[0, 0]] * 3), odds)
    return np.asarray(-np.log(odds))


def total_scores(models: Sequence[Lstm], texts: Sequence[str]) -> tuple[Array, Array]:
    """For each pair: the classes' summed log probability, and the count of unseen characters."""
    totals = np.empty((2, len(models), len(texts)))
    for start in range(0, len(texts), 256):
        part = texts[start : start + 256]
        alphabet, letters = np.unique(code_points("".join(part)), return_inverse=True)
        lengths = np.array([len(text) for text in part])
        starts = np.cumsum(lengths) - lengths
        counts = np.array(
            [
                np.bincount(of_text, minlength=len(alphabet))
                for of_text in np.split(letters, starts[1:])
            ]
        )
        spans = np.column_stack([starts, lengths])[np.argsort(-lengths)]
        spans = np.pad(spans, ((0, -len(spans) % 4), (0, 0)))
        odds = np.empty(len(letters), dtype=np.float32)
        for row, model in enumerate(models):
            classes = classes_of(model.symbols, alphabet)
            _read(*_laid_out(model), classes.take(letters), spans, odds)
            totals[:, row, start : start + 256] = [
                -np.add.reduceat(np.log(odds), starts, dtype=np.float64),
                counts @ (classes == 0),
            ]
    return totals[0], totals[1]


def _laid_out(model: Lstm) -> tuple[Array, Array, Array, Array]:
    """Weights in tiles of 16 outputs, gates then logits; what one step of each output is worth;
    each class's gate input; the logits' bias.

    All are scaled so that the kernel needs only powers of two: σ(x) = 1 / (1 + 2^(−x log₂e)),
    and tanh(x) = 2σ(2x) − 1. Padding units have zero weights and stay at zero.
    """
    hidden, classes = model.output.shape
    units, outputs = hidden + -hidden % LANES, classes + -classes % LANES

    def gates(weights: Array) -> Array:
        scaled = weights.reshape(-1, 4, hidden) * _GATE_FACTORS * LOG2_E
        return _widened(scaled, units).reshape(len(weights), -1)

    weights = np.hstack([gates(model.recurrent), _widened(model.output * LOG2_E, outputs)])
    # The finest steps at which a weight fits 16 bits, and no state can make a sum overflow 32.
    sizes, room = abs(weights), 2**31 / _FULL_STATE - hidden
    steps = np.maximum(sizes.max(axis=0) / (2**15 - 1), sizes.sum(axis=0) / room).clip(1e-20)
    whole = _widened(np.rint(weights / steps).T, units).astype(np.int16, order="C")
    tiles = whole.view(np.int32).reshape(-1, LANES, units // 2).transpose(0, 2, 1)
    table = gates(model.embedding.astype(np.float64) @ model.input + model.bias)
    bias = _widened(model.output_bias * LOG2_E, outputs, -1e4)
    return _aligned(tiles, np.int32), _aligned(steps / _FULL_STATE), _aligned(table), _aligned(bias)


def _widened(values: Array, width: int, filler: float = 0) -> Array:
    """`np.pad` on the last axis, without the overhead that outweighs scoring a text or two."""
    wide = np.full((*values.shape[:-1], width), filler, dtype=values.dtype)
    wide[..., : values.shape[-1]] = values
    return wide


def _aligned(values: Array, kind: type = np.float32) -> Array:
    """As 32-bit numbers on a cache line's edge; a load across two lines costs double."""
    room: Array = np.empty(values.size + LANES, dtype=kind)
    start = -room.ctypes.data % 64 // 4
    aligned = room[start : start + values.size].reshape(values.shape)
    aligned[...] = values
    return aligned


@njit(nogil=True, cache=True, error_model="numpy")
def _read(
    tiles: Array, steps: Array, table: Array, bias: Array, classes: Array, spans: Array, odds: Array
) -> None:
    """Fill `odds` with one over each probability.

    `spans` holds each text's start and length, in fours, the longest first.
    """
    pairs, gates = tiles.shape[1], table.shape[1]
    units = gates // 4
    width = len(tiles) * LANES
    one = splat(1)
    state = np.empty(4 * units, np.int16)
    paired = state.view(np.int32)
    cell = np.empty(4 * units, np.float32)
    sums = np.empty(4 * width, np.float32)
    for first in range(0, len(spans), 4):
        state[:], cell[:] = 0, 0
        for position in range(spans[first, 1]):
            for tile in range(len(tiles)):
                a = b = c = d = zeros()
                for k in range(pairs):
                    at = (tile * pairs + k) * LANES
                    a = add_pairs(tiles, at, paired[np.uintp(k)], a)
                    b = add_pairs(tiles, at, paired[np.uintp(pairs + k)], b)
                    c = add_pairs(tiles, at, paired[np.uintp(2 * pairs + k)], c)
                    d = add_pairs(tiles, at, paired[np.uintp(3 * pairs + k)], d)
                at = tile * LANES
                step = load(steps, at)
                store(sums, at, as_floats(a) * step)
                store(sums, width + at, as_floats(b) * step)
                store(sums, 2 * width + at, as_floats(c) * step)
                store(sums, 3 * width + at, as_floats(d) * step)
            for text in range(4):
                if position >= spans[first + text, 1]:
                    break
                place = spans[first + text, 0] + position
                seen, logits = classes[place], text * width + gates
                own_logit, mass = splat(sums[logits + seen] + bias[seen]), splat(0)
                for n in range(0, len(bias), LANES):
                    mass = exp2(load(sums, logits + n) + load(bias, n) - own_logit, mass)
                odds[place] = total(mass)
                for n in range(0, gates, LANES):
                    at = text * width + n
                    store(sums, at, exp2(load(sums, at) + load(table, seen * gates + n), one))
            for text in range(4):
                if position >= spans[first + text, 1]:
                    break
                for n in range(0, units, LANES):
                    # `sums` now holds each gate's 1 + e⁻ˣ, so a gate is a division.
                    at, state_at = text * width + n, text * units + n
                    new = load(sums, at + 2 * units)
                    kept = load(cell, state_at) / load(sums, at + units)
                    store(cell, state_at, kept + (splat(2) - new) / (new * load(sums, at)))
            for text in range(4):
                if position >= spans[first + text, 1]:
                    break
                for n in range(0, units, LANES):
                    at, state_at = text * width + n, text * units + n
                    squashed = exp2(load(cell, state_at) * splat(-2 * LOG2_E), one)
                    above = fma(squashed, splat(-_FULL_STATE), splat(2 * _FULL_STATE))
                    store_rounded(state, state_at, above / (squashed * load(sums, at + 3 * units)))
