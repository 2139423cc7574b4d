"""One document's trained weights, as NumPy arrays."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tei_temporal.backends import BackendSettings

Array = NDArray[Any]
WEIGHTS = ("embedding", "input", "recurrent", "bias", "output", "output_bias")


@dataclass(frozen=True)
class Lstm:
    """Class 0 is every character not in `symbols`. Gates are in torch's order: i, f, g, o.

    A text's first character is predicted from the zero state.
    """

    symbols: Array  # sorted code points
    embedding: Array  # class × embedding
    input: Array  # embedding × 4 hidden
    recurrent: Array  # hidden × 4 hidden
    bias: Array
    output: Array  # hidden × class
    output_bias: Array
    settings: BackendSettings

    def __post_init__(self) -> None:
        # The kernel checks no bounds, and weights may come from someone else's results folder.
        classes, (size, gates) = len(self.symbols) + 1, self.input.shape
        hidden = gates // 4
        shapes = [
            (classes, size),
            (size, 4 * hidden),
            (hidden, gates),
            (gates,),
            (hidden, classes),
            (classes,),
        ]
        if [getattr(self, name).shape for name in WEIGHTS] != shapes:
            raise ValueError("the stored weights do not fit together")

    def arrays(self) -> dict[str, Array]:
        """All fields but the settings, by the names that the constructor takes."""
        return {name: getattr(self, name) for name in ("symbols", *WEIGHTS)}

    def encode(self, text: str) -> Array:
        """The class of each character."""
        return classes_of(self.symbols, code_points(text))

    def log_others(self, alphabet_size: int) -> float:
        """Class 0's probability is divided evenly among so many characters."""
        return math.log(max(alphabet_size - len(self.symbols), 1))


def code_points(text: str) -> Array:
    """One unsigned 32-bit number for each character, read-only."""
    return np.frombuffer(text.encode("utf-32-le"), dtype="<u4")


def classes_of(symbols: Array, points: Array) -> Array:
    """Each point's place among the sorted symbols, counted from 1; 0 if it is not there."""
    place = np.searchsorted(symbols, points).clip(max=len(symbols) - 1)
    return np.where(symbols[place] == points, place + 1, 0).astype(np.int32)
