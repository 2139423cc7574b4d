"""Scoring on a CPU: the LSTM's step and softmax fused, with one model's weights in the L1 cache.

Four texts of similar length are read side by side, so each weight is loaded once for four
products. No text affects another: a score has the same bits in any batch.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numba import njit

from tei_temporal_lstm.model import Array, Lstm, classes_of, code_points
from tei_temporal_lstm.simd import (
    LANES,
    fma,
    largest,
    load,
    maximum,
    minimum,
    power_of_two,
    splat,
    store,
    total,
)

_LOG2_E = 1 / math.log(2)
_ROUNDER = 1.5 * 2**23 + 127  # adding it rounds to a whole number, and leaves the exponent's bits
_GATE_FACTORS = np.array([[-1], [-1], [-2], [-1]])
_SERIES = tuple(math.log(2) ** n / math.factorial(n) for n in range(6))


def character_scores(model: Lstm, text: str) -> Array:
    """The log probability of each character's class."""
    scores = np.empty(len(text), dtype=np.float32)
    _read(*_laid_out(model), model.encode(text), np.array([[0, len(text)]] + [[0, 0]] * 3), scores)
    return scores


def total_scores(models: Sequence[Lstm], texts: Sequence[str]) -> tuple[Array, Array]:
    """For each pair: the classes' summed log probability, and the count of unseen characters."""
    found = np.empty((2, len(models), len(texts)))
    for start in range(0, len(texts), 256):
        part = texts[start : start + 256]
        alphabet, letters = np.unique(code_points("".join(part)), return_inverse=True)
        lengths = np.array([len(text) for text in part])
        starts = np.cumsum(lengths) - lengths
        spans = np.column_stack([starts, lengths])[np.argsort(-lengths)]
        spans = np.pad(spans, ((0, -len(spans) % 4), (0, 0)))
        scores = np.empty(len(letters), dtype=np.float32)
        for row, model in enumerate(models):
            classes = classes_of(model.symbols, alphabet)[letters]
            _read(*_laid_out(model), classes, spans, scores)
            found[:, row, start : start + 256] = [
                np.add.reduceat(x, starts, dtype=np.float64) for x in (scores, classes == 0)
            ]
    return found[0], found[1]


def _laid_out(model: Lstm) -> tuple[Array, Array, Array]:
    """Weights in tiles of 16 outputs, gates then logits; each class's gate input; the logits' bias.

    All are scaled so that the kernel needs only powers of two: σ(x) = 1 / (1 + 2^(−x log₂e)),
    and tanh(x) = 2σ(2x) − 1. Padding units have zero weights and stay at zero.
    """
    hidden, classes = model.output.shape
    units, outputs = hidden + -hidden % LANES, classes + -classes % LANES

    def gates(weights: Array) -> Array:
        scaled = weights.reshape(-1, 4, hidden) * _GATE_FACTORS * _LOG2_E
        return _widened(scaled, units).reshape(len(weights), -1)

    weights = np.hstack([gates(model.recurrent), _widened(model.output * _LOG2_E, outputs)])
    tiles = weights.reshape(hidden, -1, LANES).transpose(1, 0, 2)
    table = gates(model.embedding.astype(np.float64) @ model.input + model.bias)
    bias = _widened(model.output_bias * _LOG2_E, outputs, -1e4)
    return _aligned(tiles), _aligned(table), _aligned(bias)


def _widened(values: Array, width: int, filler: float = 0) -> Array:
    """`np.pad` on the last axis, without the overhead that outweighs scoring a text or two."""
    wide = np.full((*values.shape[:-1], width), filler, dtype=values.dtype)
    wide[..., : values.shape[-1]] = values
    return wide


def _aligned(values: Array) -> Array:
    """As float32 on a cache line's edge; a load across two lines costs double."""
    room = np.empty(values.size + LANES, dtype=np.float32)
    start = -room.ctypes.data % 64 // 4
    aligned = room[start : start + values.size].reshape(values.shape)
    aligned[...] = values
    return aligned


@njit(inline="always")
def _exp2(x: Any) -> Any:
    """2ˣ to about one part in 300,000: 2ⁿ for the nearest whole n, times a series for the rest."""
    x = minimum(maximum(x, splat(-40)), splat(40))
    shifted = x + splat(_ROUNDER)
    rest = x - (shifted - splat(_ROUNDER))
    series = fma(splat(_SERIES[5]), rest, splat(_SERIES[4]))
    series = fma(fma(series, rest, splat(_SERIES[3])), rest, splat(_SERIES[2]))
    return fma(fma(series, rest, splat(_SERIES[1])), rest, splat(1)) * power_of_two(shifted)


@njit(nogil=True, cache=True, error_model="numpy")
def _read(
    tiles: Array, table: Array, bias: Array, classes: Array, spans: Array, scores: Array
) -> None:
    """Fill `scores`. `spans` holds each text's start and length, in fours, the longest first."""
    hidden, gates = tiles.shape[1], table.shape[1]
    units = gates // 4
    width = len(tiles) * LANES
    one = splat(1)
    state = np.empty(4 * units, np.float32)
    cell = np.empty(4 * units, np.float32)
    sums = np.empty(4 * width, np.float32)
    for first in range(0, len(spans), 4):
        state[:], cell[:] = 0, 0
        for position in range(spans[first, 1]):
            for tile in range(len(tiles)):
                a = b = c = d = splat(0)
                for k in range(hidden):
                    weights = load(tiles, (tile * hidden + k) * LANES)
                    a = fma(weights, splat(state[np.uintp(k)]), a)
                    b = fma(weights, splat(state[np.uintp(units + k)]), b)
                    c = fma(weights, splat(state[np.uintp(2 * units + k)]), c)
                    d = fma(weights, splat(state[np.uintp(3 * units + k)]), d)
                store(sums, tile * LANES, a)
                store(sums, width + tile * LANES, b)
                store(sums, 2 * width + tile * LANES, c)
                store(sums, 3 * width + tile * LANES, d)
            for text in range(4):
                if position >= spans[first + text, 1]:
                    break
                place = spans[first + text, 0] + position
                seen, logits = classes[place], text * width + gates
                peaks, mass = splat(-1e30), splat(0)
                for n in range(0, len(bias), LANES):
                    peaks = maximum(peaks, load(sums, logits + n) + load(bias, n))
                peak = largest(peaks)
                for n in range(0, len(bias), LANES):
                    mass = mass + _exp2(load(sums, logits + n) + load(bias, n) - splat(peak))
                bits = sums[logits + seen] + bias[seen] - peak - np.log2(total(mass))
                scores[place] = bits * (1 / _LOG2_E)
                for n in range(0, gates, LANES):
                    at = text * width + n
                    store(sums, at, one + _exp2(load(sums, at) + load(table, seen * gates + n)))
            for text in range(4):
                if position >= spans[first + text, 1]:
                    break
                for n in range(0, units, LANES):
                    # `sums` now holds each gate's 1 + e⁻ˣ, so a gate is a division.
                    at, own = text * width + n, text * units + n
                    new = load(sums, at + 2 * units)
                    kept = load(cell, own) / load(sums, at + units)
                    memory = kept + (splat(2) - new) / (new * load(sums, at))
                    squashed = one + _exp2(memory * splat(-2 * _LOG2_E))
                    shown = (splat(2) - squashed) / (squashed * load(sums, at + 3 * units))
                    store(cell, own, memory)
                    store(state, own, shown)
