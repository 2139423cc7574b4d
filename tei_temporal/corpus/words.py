"""What counts as a word, for the evidence, the look-up and the trends alike."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from tei_temporal.corpus.spelling import Spelling, plain_sign
from tei_temporal.numeric.arrays import Array, code_points

# `*` is no letter, so that a look-up can use it for any letters.
_BETWEEN = ' \t\n\r\u00a0\u3000.,;:!?·•⸫…/|()[]"“”„«»、。，；*'
# Kana and Han are written without spaces, so each of their characters counts as a word.
_ALONE = ((0x3041, 0x30FF), (0x3400, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x323AF))
_GAP, _SIGN = re.sub(r"([][])", r"\\\1", _BETWEEN), "".join(f"{a:c}-{b:c}" for a, b in _ALONE)
GAP = re.compile(f"[{_GAP}]+")
WORD = re.compile(f"[{_SIGN}]|[^{_GAP}{_SIGN}]+")  # the report's script uses this pattern too

_FACTOR = 0x9E3779B97F4A7C15
_BLOCK = 1024  # characters
_NO_LETTER, _LETTER, _WHOLE_WORD = range(3)


_plain_sign = cache(plain_sign)


def plain_letters(word: str, letters: Mapping[str, str] = {}) -> str:
    """Without letter forms, case and marks. Of a word of signs alone, nothing is left.

    `letters` is what the edition says that some signs spell, which wins over what we know.
    """
    if letters:
        word = "".join([letters.get(sign, sign) for sign in word])
    return "".join(map(_plain_sign, word))


def plain_word(word: str, letters: Mapping[str, str] = {}) -> str:
    """That by which words are the same in a formula: the plain letters, or else the signs."""
    return plain_letters(word, letters) or word


def origins(spelling: Spelling, text: str) -> Array:
    """For each character of `spelling.of(text)`, the place in `text` that it comes from."""
    spaces = code_points(text.translate(spelling)) == ord(" ")
    if spaces.all():
        return np.arange(len(text))
    places = np.repeat(np.arange(len(text)), [len(spelling[ord(sign)]) for sign in text])
    kept = ~(spaces & np.append(True, spaces[:-1]))
    return np.asarray(places[kept][: -1 if spaces[-1] else None])


class Words(NamedTuple):
    """A row for each word of a text."""

    starts: Array
    ends: Array
    hashes: Array  # of 64 bits

    @classmethod
    def of(cls, text: str) -> "Words":
        """Those that `WORD` finds, several times as fast."""
        points = code_points(text)
        kinds = _kinds()[points]
        inside = kinds != _NO_LETTER
        joined = (kinds[1:] == _LETTER) & (kinds[:-1] == _LETTER)
        starts = np.flatnonzero(inside & np.append(True, ~joined))
        ends = np.flatnonzero(inside & np.append(~joined, True)) + 1
        # hash = Σ character · factor ^ place in the word, from a running sum over the text
        total = np.zeros(len(points) + 1, np.uint64)
        np.cumsum(points * _powers(_FACTOR, len(points)), out=total[1:])
        back = _powers(pow(_FACTOR, -1, 2**64), len(points))[starts]
        return cls(starts, ends, mixed((total[ends] - total[starts]) * back))


def mixed(numbers: Array) -> Array:
    """Each bit of the result depends on all the bits of its number."""
    product = (numbers ^ numbers >> np.uint64(32)) * np.uint64(_FACTOR)
    return np.asarray(product ^ product >> np.uint64(29))


def _powers(base: int, count: int) -> Array:
    """base ^ 0, base ^ 1, … modulo 2 ^ 64."""
    low, high = (
        np.cumprod(np.array([1, *[factor] * length], np.uint64))[:-1]
        for factor, length in ((base, _BLOCK), (pow(base, _BLOCK, 2**64), count // _BLOCK + 1))
    )
    return np.outer(high, low).ravel()[:count]


@cache
def _kinds() -> Array:
    kinds = np.full(0x110000, _LETTER, np.uint8)
    kinds[code_points(_BETWEEN)] = _NO_LETTER
    for first, last in _ALONE:
        kinds[first : last + 1] = _WHOLE_WORD
    return kinds
