"""The gradient of the training loss on a CPU, by hand: back-propagation through time.

It is the gradient of `Ensemble.loss`, and a test holds it to what autograd finds. One model and
four windows are taken at a time, so that all that is kept for the way back stays in the cache.
"""

from typing import Any

import numpy as np
from numba import njit

from tei_temporal_lstm.model import Array
from tei_temporal_lstm.simd import (
    LANES,
    LOG2_E,
    REACH,
    exp2,
    fma,
    largest,
    load,
    maximum,
    splat,
    store,
    total,
)

_compiled = njit(nogil=True, cache=True, error_model="numpy")
Weights = tuple[Array, Array, Array, Array]  # each class's gate input, recurrent, output, its bias


@_compiled
def add_gradients(
    weights: Weights, prior: Array, own_share: float, classes: Array, gradients: Weights
) -> None:
    """Add one model's to `found`. `classes` is position × window.

    The numbers of units and of classes must be multiples of LANES.
    """
    table, recurrent, output, bias = weights
    (length, windows), units = classes.shape, len(recurrent)
    rows = 4 * length  # row 4 · position + window, in all that follows
    seen, counted = np.empty(rows, np.intp), np.empty(rows, np.float32)
    gates = np.empty((rows, 4 * units), np.float32)
    states = np.zeros((rows, units), np.float32)
    cells, to_states = np.zeros_like(states), np.empty_like(states)
    logits = np.empty((rows, len(bias)), np.float32)
    to_cells = np.empty((4, units), np.float32)
    recurrent_back, output_back = recurrent.T.copy(), output.T.copy()
    for first in range(0, windows, 4):
        for row in range(rows):
            window = first + row % 4  # past the last, a window only pads the four
            seen[row] = classes[row // 4, window % windows]
            counted[row] = (window < windows) / (length * windows)
        for row in range(4, rows, 4):
            for n in range(row, row + 4):
                for k in range(0, 4 * units, LANES):
                    store(gates, 4 * units * n + k, load(table, 4 * units * seen[n - 4] + k))
            _add_product(states[row - 4 : row], recurrent, gates[row : row + 4])
            _forward(gates, cells, states, row)
        logits[:] = 0
        _add_product(states, output, logits)
        _softmax_back(logits, bias, prior, own_share, seen, counted, gradients[3])
        _add_product(states.T, logits, gradients[2])
        to_states[:], to_cells[:] = 0, 0
        _add_product(logits, output_back, to_states)
        for row in range(rows - 4, 0, -4):
            _backward(gates, cells, to_states, to_cells, row)
            _add_product(gates[row : row + 4], recurrent_back, to_states[row - 4 : row])
            for n in range(row, row + 4):
                for k in range(0, 4 * units, LANES):
                    at = 4 * units * seen[n - 4] + k
                    store(gradients[0], at, load(gradients[0], at) + load(gates, 4 * units * n + k))
        _add_product(states[:-4].T, gates[4:], gradients[1])


@_compiled
def _add_product(left: Array, right: Array, sums: Array) -> None:
    """`sums += left @ right`, in tiles of four rows. BLAS is slow to start on so little."""
    width = right.shape[1]
    for column in range(0, width, LANES):
        for row in range(0, len(left), 4):
            at, factors = row * width + column, left[row : row + 4]
            a, b = load(sums, at), load(sums, at + width)
            c, d = load(sums, at + 2 * width), load(sums, at + 3 * width)
            for k in range(len(right)):
                values = load(right, k * width + column)
                a, b = fma(values, splat(factors[0, k]), a), fma(values, splat(factors[1, k]), b)
                c, d = fma(values, splat(factors[2, k]), c), fma(values, splat(factors[3, k]), d)
            store(sums, at, a)
            store(sums, at + width, b)
            store(sums, at + 2 * width, c)
            store(sums, at + 3 * width, d)


@njit(inline="always")
def _sigmoid(x: Any) -> Any:
    return splat(1) / exp2(x * splat(-LOG2_E), splat(1))


@njit(inline="always")
def _tanh(x: Any) -> Any:
    return splat(2) / exp2(x * splat(-2 * LOG2_E), splat(1)) - splat(1)


@_compiled
def _forward(gates: Array, cells: Array, states: Array, first: int) -> None:
    """One step of four rows. Each gate's input is replaced by its value."""
    units = cells.shape[1]
    for row in range(first, first + 4):
        for n in range(0, units, LANES):
            at, state_at = 4 * units * row + n, units * row + n
            admit, keep = _sigmoid(load(gates, at)), _sigmoid(load(gates, at + units))
            new, show = _tanh(load(gates, at + 2 * units)), _sigmoid(load(gates, at + 3 * units))
            store(gates, at, admit)
            store(gates, at + units, keep)
            store(gates, at + 2 * units, new)
            store(gates, at + 3 * units, show)
            cell = fma(keep, load(cells, state_at - 4 * units), admit * new)
            store(cells, state_at, cell)
            store(states, state_at, show * _tanh(cell))


@_compiled
def _backward(gates: Array, cells: Array, to_states: Array, to_cells: Array, first: int) -> None:
    """That step in reverse. Each gate's value is replaced by the gradient of its input."""
    units, one = cells.shape[1], splat(1)
    for row in range(first, first + 4):
        for n in range(0, units, LANES):
            at, state_at, carried = 4 * units * row + n, units * row + n, units * (row - first) + n
            admit, keep = load(gates, at), load(gates, at + units)
            new, show = load(gates, at + 2 * units), load(gates, at + 3 * units)
            squashed, shown = _tanh(load(cells, state_at)), load(to_states, state_at) * show
            cell = fma(shown, one - squashed * squashed, load(to_cells, carried))
            store(gates, at, cell * new * admit * (one - admit))
            store(gates, at + units, cell * load(cells, state_at - 4 * units) * keep * (one - keep))
            store(gates, at + 2 * units, cell * admit * (one - new * new))
            store(gates, at + 3 * units, shown * squashed * (one - show))
            store(to_cells, carried, cell * keep)


@_compiled
def _softmax_back(
    logits: Array,
    bias: Array,
    prior: Array,
    own_share: float,
    seen: Array,
    counted: Array,
    to_bias: Array,
) -> None:
    """Replace the logits by their gradient, which is the probability less the target."""
    width = len(bias)
    for row in range(len(logits)):
        at, peaks, mass = row * width, splat(-1e30), splat(0)
        for n in range(0, width, LANES):
            peaks = maximum(peaks, load(logits, at + n) + load(bias, n))
        peak = splat(largest(peaks))
        for n in range(0, width, LANES):
            bits = (load(logits, at + n) + load(bias, n) - peak) * splat(LOG2_E)
            power = exp2(bits, splat(-(2.0**-REACH)))  # exactly 0 for a class that only pads
            store(logits, at + n, power)
            mass = mass + power
        share, weight = splat(1 / total(mass)), splat(counted[row])
        for n in range(0, width, LANES):
            gradient = (load(logits, at + n) * share - load(prior, n)) * weight
            store(logits, at + n, gradient)
            store(to_bias, n, load(to_bias, n) + gradient)
        logits[row, seen[row]] -= own_share * counted[row]
        to_bias[seen[row]] -= own_share * counted[row]
