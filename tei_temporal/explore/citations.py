"""Citing a collection's texts in a report that may not pass them on."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from tei_temporal.explore.concordance import Concordance, sought_words
from tei_temporal.explore.formulas import FormulaIndex
from tei_temporal.numeric.arrays import Array, firsts
from tei_temporal.results.citations import Citation, CitedEvidence, CitedForm
from tei_temporal.results.evidence import NO_GROUP, Witness

_CONTEXT = 3  # words on each side
# All the passages of one text together may have a tenth of its characters, and 300 at most.
_MOST_SHARE, _MOST_QUOTED = 0.1, 300


class Citer:
    """Counts in all the dated texts, and quotes a small part of each, however often it is asked."""

    def __init__(self, dated: Sequence[Witness], letters: Mapping[str, str] = {}) -> None:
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
