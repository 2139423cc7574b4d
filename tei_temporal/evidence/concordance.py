"""Every word of some texts in order, so that a phrase is found in a pass or two.

The report's concordance.js does the same in the browser.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from tei_temporal.corpus.spelling import is_private
from tei_temporal.corpus.words import GAP, WORD, Words, plain_letters, plain_word
from tei_temporal.numeric.arrays import Array, batches, firsts
from tei_temporal.numeric.years import periods
from tei_temporal.results.evidence import Attested, DatedText, LookUp, Passage, PeriodShare

_ANY = "\0"  # stands for `*`, which is no part of a word in a text
_CONTEXT = 7  # words on each side
_BATCH = 250_000  # characters

_MOST_PERIODS = 20
_Z = 1.96


def sought_words(form: str) -> list[str]:
    """The words of a look-up. `*` stays within them."""
    words = WORD.findall(unicodedata.normalize("NFC", form).replace("*", _ANY))
    return [word.replace(_ANY, "*") for word in words]


class Concordance:
    """A place is the number of a word among those of all the texts, which are in order of date."""

    def __init__(self, witnesses: Sequence[DatedText], letters: Mapping[str, str] = {}) -> None:
        self.letters = letters  # as in `Document.letters`
        self.witnesses = sorted(witnesses, key=lambda w: (not w.years, sum(w.years or ())))
        texts = [witness.text for witness in self.witnesses]
        parts = [_words(texts[part], part.start) for part in batches([*map(len, texts)], _BATCH)]
        # For each place: its text, where it stands in that, and its number in the vocabulary.
        self.text, self.starts, self.ends, hashes = map(
            np.concatenate, zip(_words([], 0), *parts, strict=True)
        )
        _, places, self.word = np.unique(hashes, return_index=True, return_inverse=True)
        columns = (column[places].tolist() for column in (self.text, self.starts, self.ends))
        self.vocabulary = [texts[n][start:end] for n, start, end in zip(*columns, strict=True)]

    @cached_property
    def plain_vocabulary(self) -> list[str]:
        """The same words in plain spelling."""
        return [plain_word(word, self.letters) for word in self.vocabulary]

    def find(self, words: Sequence[str], exact: bool) -> Array:
        """The places at which these words begin, one after another within a text."""
        return self._places([self._matching(word, exact) for word in words])

    def unknown_signs(self) -> list[str]:
        """The private-use signs in the texts whose letters nothing tells."""
        signs = "".join(set("".join(self.vocabulary)))
        return sorted(set(filter(is_private, plain_letters(signs, self.letters))))

    def with_room(self, places: Array, length: int) -> Array:
        """Those from which so many words lie in one text."""
        places = places[places + length <= len(self.text)]
        return np.asarray(places[self.text[places] == self.text[places + length - 1]])

    def written(self, place: int, length: int) -> str:
        """So many words as they stand in their text."""
        text = self.witnesses[int(self.text[place])].text
        return text[self.starts[place] : self.ends[place + length - 1]]

    def passages(self, places: Array, length: int) -> list[Passage]:
        """One for each text that has any of the places."""
        each = firsts(self.text[places])
        return [
            self._passage(place, length, times)
            for place, times in zip(
                places[each].tolist(), np.diff(each, append=len(places)).tolist(), strict=True
            )
        ]

    def _places(self, tests: Sequence[Array]) -> Array:
        """`tests` says for each sought word which words of the vocabulary will do."""
        places = np.flatnonzero(tests[0][self.word])
        for length, test in enumerate(tests[1:], 1):
            places = self.with_room(places, length + 1)
            places = places[test[self.word[places + length]]]
        return places

    def _passage(self, place: int, length: int, times: int) -> Passage:
        row, last = self.text[place], place + length - 1
        name, text, years, *_ = self.witnesses[row]
        start, end = self.starts[place], self.ends[last]
        left, right = place - _CONTEXT, last + _CONTEXT
        first = self.starts[left] if left >= 0 and self.text[left] == row else 0
        stop = self.ends[right] if right < len(self.text) and self.text[right] == row else None
        return Passage(name, years, times, text[first:start], text[start:end], text[end:stop])

    def _matching(self, word: str, exact: bool) -> Array:
        """For each word of the vocabulary, whether it is the sought one."""
        pieces, among = word.split("*"), self.vocabulary
        # A sign that has no plain letter can only be sought as it is written.
        plain = [plain_letters(piece, self.letters) for piece in pieces]
        if not exact and [*map(bool, plain)] == [*map(bool, pieces)]:
            pieces, among = plain, self.plain_vocabulary
        if len(pieces) == 1:
            return np.array([spelling == pieces[0] for spelling in among], dtype=bool)
        # Each piece takes its first place for good, so that many stars cost no more than one.
        first, *middle, last = map(re.escape, pieces)
        pattern = re.compile("".join([first, *(f"(?>.*?{piece})" for piece in middle), ".*", last]))
        return np.array([bool(pattern.fullmatch(spelling)) for spelling in among], dtype=bool)


def _words(texts: Sequence[str], first: int) -> tuple[Array, Array, Array, Array]:
    words = Words.of(" ".join(texts))
    offsets = np.cumsum([0, *(len(text) + 1 for text in texts)])
    text = np.searchsorted(offsets, words.starts, side="right") - 1
    row, starts, ends = text + first, words.starts - offsets[text], words.ends - offsets[text]
    return row.astype(np.int32), starts.astype(np.int32), ends.astype(np.int32), words.hashes


# A spelling or phrase over time: its share of the dated texts, its spellings and its passages.


def look_up(concordance: Concordance, form: str, exact: bool) -> LookUp:
    """Texts are counted rather than occurrences, so that one long text cannot make a fashion."""
    words, witnesses = sought_words(form), concordance.witnesses
    places = concordance.find(words, exact)
    having = [witnesses[n] for n in np.unique(concordance.text[places])]
    whole = attested(form, having)
    return LookUp(
        form=form,
        exact=exact,
        texts=sum(bool(witness.counted) for witness in witnesses),
        found=whole.texts,
        years=whole.years,
        periods=_shares(witnesses, having),
        spellings=_spellings(concordance, places, len(words)),
        passages=concordance.passages(places, len(words)),
        width=widest(witnesses),
    )


def widest(witnesses: Iterable[DatedText]) -> int:
    """The most years that a date has among those that count."""
    return max((w.counted[1] - w.counted[0] + 1 for w in witnesses if w.counted), default=0)


def attested(form: str, holders: Iterable[DatedText]) -> Attested:
    """The form with the number and the years of those of its texts that are securely dated."""
    spans = [witness.counted for witness in holders if witness.counted]
    years = (min(first for first, _ in spans), max(last for _, last in spans)) if spans else None
    return Attested(form, len(spans), years)


def _spellings(concordance: Concordance, places: Array, length: int) -> list[Attested]:
    holders: dict[str, set[int]] = {}
    for place, row in zip(places.tolist(), concordance.text[places].tolist(), strict=True):
        holders.setdefault(GAP.sub(" ", concordance.written(place, length)), set()).add(row)
    witnesses = concordance.witnesses
    spellings = [
        attested(spelling, (witnesses[n] for n in rows)) for spelling, rows in holders.items()
    ]
    return sorted(spellings, key=lambda spelling: -spelling.texts)


def _middles(witnesses: Iterable[DatedText]) -> list[int]:
    return [sum(witness.counted) // 2 for witness in witnesses if witness.counted]


def _shares(witnesses: Sequence[DatedText], having: Sequence[DatedText]) -> list[PeriodShare]:
    middles = _middles(witnesses)
    length = periods(np.array(middles), _MOST_PERIODS)[1] if middles else 1
    texts, with_form = (
        Counter(year // length * length for year in _middles(some)) for some in (witnesses, having)
    )
    return [
        PeriodShare(
            (start, start + length - 1), total, with_form[start], _wilson(with_form[start], total)
        )
        for start, total in sorted(texts.items())
    ]


def _wilson(having: int, total: int) -> tuple[float, float]:
    """(k + z²/2 ± z √(k (n - k) / n + z²/4)) / (n + z²), which holds for few texts too."""
    middle = having + _Z**2 / 2
    reach = _Z * (having * (total - having) / total + _Z**2 / 4) ** 0.5
    lower, upper = (round((middle + side * reach) / (total + _Z**2), 4) + 0.0 for side in (-1, 1))
    return lower, upper
