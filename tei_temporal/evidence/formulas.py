"""What a text shares with dated ones: formulas, their citations, and two texts side by side."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from tei_temporal.corpus.documents import blanked
from tei_temporal.corpus.words import GAP, WORD, plain_word
from tei_temporal.evidence.concordance import Concordance, attested, sought_words
from tei_temporal.numeric.arrays import Array, batches, firsts
from tei_temporal.results.evidence import (
    NO_GROUP,
    Aligned,
    Attested,
    Citation,
    CitedEvidence,
    CitedForm,
    DatedText,
    Passage,
)

_SHORTEST, _LONGEST = 3, 30  # words
# Each class of rarity has its own places, or what one text shares would crowd out the rest.
_CLASSES = (1, 4, 19)  # the most texts in each but the last
_MOST = 5  # of each class
_BATCH = 2_000_000  # pairs of a text's word and a place that has the same three words
_END, _ABSENT = -1, -2  # follows each text; a word that no dated text has

_CONTEXT = 3  # words on each side
# All the passages of one text together may have a tenth of its characters, and 300 at most.
_MOST_SHARE, _MOST_QUOTED = 0.1, 300

_SHORTEST_MATCH = 2  # words
MOST_ALIGNED = 20_000  # characters of each text, since the work grows with the square


# The formulas that a text shares with dated texts. The report's formulas.js has the same rules.


class Formula(NamedTuple):
    """So many words of a text, and the places of the same words in the concordance."""

    form: str
    length: int
    places: Array


class _Shared(NamedTuple):
    start: int
    length: int
    texts: int


def outside_clauses(text: str, clauses: Iterable[tuple[int, int]]) -> str:
    """Each dating clause becomes one word that no other text has, so that no formula holds it."""
    return blanked(text, clauses, "\0")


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


# Citing a collection's texts in a report that may not pass them on.


class Citer:
    """Counts in all the dated texts, and quotes a small part of each, however often it is asked."""

    def __init__(self, dated: Sequence[DatedText], letters: Mapping[str, str] = {}) -> None:
        self._concordance = concordance = Concordance(dated, letters)
        self._formulas = FormulaIndex(concordance)
        self._numbers = {word: n for n, word in enumerate(concordance.vocabulary)}
        # The places of word n are `_by_word[_bounds[n] : _bounds[n + 1]]`.
        self._by_word = np.argsort(concordance.word, kind="stable")
        self._bounds = np.append(0, np.bincount(concordance.word).cumsum())
        self._groups = np.array([witness.group for witness in concordance.witnesses])
        self._years = np.array([witness.years for witness in concordance.witnesses])
        self._passages: dict[tuple[int, int], tuple[str, str, str]] = {}  # by place and length
        self._quoted: Counter[int] = Counter()  # characters, by group

    def evidence(self, text: str, forms: Sequence[str], group: int) -> CitedEvidence:
        """For a text with these named forms. Its `group` of near-duplicates is left out."""
        searched = (self._groups != group) | (group == NO_GROUP)
        named = []
        for form in forms:
            words = sought_words(form)
            places = self._as_written(words)
            places = places[searched[self._concordance.text[places]]]
            named += [self._cited(form, len(words), places)] if len(places) else []
        shared = [self._cited(*formula) for formula in self._formulas.shared(text, searched)]
        return CitedEvidence(int(searched.sum()), named, shared)

    def _as_written(self, words: Sequence[str]) -> Array:
        """What `Concordance.find` gives, without a pass over all the texts for each form."""
        concordance, numbers = self._concordance, [self._numbers.get(word, -1) for word in words]
        if min(numbers, default=-1) < 0:
            return self._by_word[:0]
        places = self._by_word[self._bounds[numbers[0]] : self._bounds[numbers[0] + 1]]
        for offset, number in enumerate(numbers[1:], 1):
            places = concordance.with_room(places, offset + 1)
            places = places[concordance.word[places + offset] == number]
        return places

    def _cited(self, form: str, length: int, places: Array) -> CitedForm:
        places = places[firsts(self._concordance.text[places])]  # one in each text
        years = self._years[self._concordance.text[places]]
        ends = dict.fromkeys(places[[0, -1]].tolist())
        citations = [self._citation(place, length) for place in ends]
        return CitedForm(form, len(places), (int(years.min()), int(years.max())), citations)

    def _citation(self, place: int, length: int) -> Citation:
        witness = self._concordance.witnesses[self._concordance.text[place]]
        if (place, length) not in self._passages:
            passage = self._passage(witness.text, place, length)
            # Near-duplicates share one allowance, or ten copies could give a text away whole.
            quoted = self._quoted[witness.group] + sum(map(len, passage))
            if quoted <= min(_MOST_SHARE * len(witness.text), _MOST_QUOTED):
                self._quoted[witness.group], self._passages[place, length] = quoted, passage
        return Citation(witness.id, witness.years, self._passages.get((place, length)))

    def _passage(self, text: str, place: int, length: int) -> tuple[str, str, str]:
        rows, starts, ends = (
            self._concordance.text,
            self._concordance.starts,
            self._concordance.ends,
        )
        near = range(max(place - _CONTEXT, 0), min(place + length + _CONTEXT, len(rows)))
        around = [n for n in near if rows[n] == rows[place]]
        start, end = starts[place], ends[place + length - 1]
        return text[starts[around[0]] : start], text[start:end], text[end : ends[around[-1]]]


# Two texts side by side. The report's alignment.js has the same rules.


def aligned(first: str, other: str, letters: Mapping[str, str] = {}) -> list[Aligned]:
    """The longest run of the same plain words is matched, then the longest on each side of it.

    The rows hold both texts whole.
    """
    ours, theirs = (list(WORD.finditer(text)) for text in (first, other))
    one, two = ([plain_word(word[0], letters) for word in words] for words in (ours, theirs))
    rows, left, right = [], 0, 0
    for a, b, size in SequenceMatcher(None, one, two, autojunk=False).get_matching_blocks():
        if size >= _SHORTEST_MATCH:
            rows.append(
                Aligned(False, first[left : ours[a].start()], other[right : theirs[b].start()])
            )
            left, right = ours[a + size - 1].end(), theirs[b + size - 1].end()
            rows.append(
                Aligned(True, first[ours[a].start() : left], other[theirs[b].start() : right])
            )
    rows.append(Aligned(False, first[left:], other[right:]))
    return [row for row in rows if row.own or row.other]
