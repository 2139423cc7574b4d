"""The formulas that a text shares with dated texts. The report's formulas.js has the same rules."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tei_temporal.corpus.words import GAP, WORD, plain_word
from tei_temporal.explore.concordance import Concordance
from tei_temporal.explore.look_up import attested
from tei_temporal.numeric.arrays import Array, batches
from tei_temporal.results.evidence import Attested, Passage

_SHORTEST, _LONGEST = 3, 30  # words
# Each class of rarity has its own places, or what one text shares would crowd out the rest.
_CLASSES = (1, 4, 19)  # the most texts in each but the last
_MOST = 5  # of each class
_BATCH = 2_000_000  # pairs of a text's word and a place that has the same three words
_END, _ABSENT = -1, -2  # follows each text; a word that no dated text has


class Formula(NamedTuple):
    """So many words of a text, and the places of the same words in the concordance."""

    form: str
    length: int
    places: Array


class _Shared(NamedTuple):
    start: int
    length: int
    texts: int


def formulas(concordance: Concordance, text: str) -> list[tuple[Attested, list[Passage]]]:
    """Runs of words that are the same in plain spelling, the rarest first, with their passages."""
    witnesses, listed = concordance.witnesses, []
    everything = np.ones(len(witnesses), dtype=bool)
    for form, length, places in FormulaIndex(concordance).shared(text, everything):
        holders = (witnesses[n] for n in np.unique(concordance.text[places]))
        listed.append((attested(form, holders), concordance.passages(places, length)))
    return listed


class FormulaIndex:
    """A concordance's places by their three plain words, so that many texts are quick to search."""

    def __init__(self, concordance: Concordance) -> None:
        plain = concordance.plain_vocabulary
        self._numbers = {word: n for n, word in enumerate(dict.fromkeys(plain))}
        self._text, self._letters = concordance.text, concordance.letters
        # With an end after each text, the word of a place stands at that place plus its text.
        positions = np.arange(len(self._text)) + self._text
        self._words = np.full(len(self._text) + len(concordance.witnesses) + _SHORTEST, _END)
        self._words[positions] = self._numbered(plain)[concordance.word]
        keys = self._keys(self._words)[positions]
        self._places = np.argsort(keys, kind="stable")
        self._sorted_keys = keys[self._places]

    def shared(self, text: str, searched: Array) -> list[Formula]:
        """The text's formulas in the witnesses for which `searched` is true, the rarest first."""
        words = list(WORD.finditer(text))
        plain = [plain_word(word[0], self._letters) for word in words]
        numbers = self._numbered(plain)
        return [
            Formula(
                GAP.sub(" ", text[words[start].start() : words[start + length - 1].end()]),
                length,
                self._places_of(numbers[start : start + length], searched),
            )
            for start, length, _ in _chosen(list(self._runs(numbers, searched)), plain)
        ]

    def _numbered(self, words: list[str]) -> Array:
        return np.array([self._numbers.get(word, _ABSENT) for word in words], np.int64)

    def _keys(self, words: Array) -> Array:
        """Of each three words in a row. An end never equals a word, nor an absent word."""
        base, digits = len(self._numbers) + 2, words - _ABSENT
        return np.asarray((digits[:-2] * base + digits[1:-1]) * base + digits[2:])

    def _candidates(self, words: Array) -> tuple[Array, Array]:
        """For each three words in a row, where their places begin and end among the sorted."""
        keys = self._keys(words)
        return self._sorted_keys.searchsorted(keys), self._sorted_keys.searchsorted(keys, "right")

    def _places_of(self, words: Array, searched: Array) -> Array:
        (first,), (last,) = self._candidates(words[:_SHORTEST])
        places = self._places[first:last]
        places = places[searched[self._text[places]]]
        for offset in range(_SHORTEST, len(words)):
            places = places[self._words[places + self._text[places] + offset] == words[offset]]
        return np.asarray(places)

    def _runs(self, words: Array, searched: Array) -> Iterator[_Shared]:
        """Each run that would lose a text if it were a word longer."""
        first, last = self._candidates(words)
        words, sizes = np.append(words, _ABSENT), last - first
        texts = np.zeros((_LONGEST + 2, len(sizes)), np.int64)  # by length and start
        for part in batches(sizes.tolist(), _BATCH):
            # A pair for each start and each of its places, in that order.
            starts = np.repeat(np.arange(part.start, part.stop), sizes[part])
            shifts = np.repeat(last[part] - sizes[part].cumsum(), sizes[part])
            places = self._places[np.arange(len(starts)) + shifts]
            rows = self._text[places]
            positions, going_on = places + rows, searched[rows]
            for length in range(_SHORTEST, _LONGEST + 1):
                starts, rows, positions = starts[going_on], rows[going_on], positions[going_on]
                if not len(starts):
                    break
                is_new = np.append(True, (starts[1:] != starts[:-1]) | (rows[1:] != rows[:-1]))
                texts[length] += np.bincount(starts[is_new], minlength=len(sizes))
                going_on = self._words[positions + length] == words[starts + length]
        for length, start in np.argwhere(texts[:-1] > texts[1:]).tolist():
            yield _Shared(start, length, int(texts[length, start]))


def _chosen(runs: list[_Shared], plain: list[str]) -> list[_Shared]:
    """The longest of each class of rarity that do not overlap, each wording once."""
    classes: dict[int, list[_Shared]] = {}
    seen: set[tuple[str, ...]] = set()
    for run in sorted(runs, key=lambda run: (-run.length, run.texts, run.start)):
        taken = classes.setdefault(bisect_left(_CLASSES, run.texts), [])
        end = run.start + run.length
        apart = all(
            end <= other.start or run.start >= other.start + other.length for other in taken
        )
        wording = tuple(plain[run.start : end])
        if apart and len(taken) < _MOST and wording not in seen:
            taken.append(run)
            seen.add(wording)
    chosen = [run for taken in classes.values() for run in taken]
    return sorted(chosen, key=lambda run: (run.texts, -run.length, run.start))
