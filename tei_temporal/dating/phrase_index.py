"""The forms of a text, which are its words and short phrases, and which known texts have each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tei_temporal.corpus.documents import BLANK
from tei_temporal.corpus.words import GAP, WORD, Words, mixed
from tei_temporal.numeric.arrays import Array, Item, batches, firsts

_LONGEST = 3  # words
_BATCH = 250_000  # characters, so that the work stays in the processor's cache


def _phrases(texts: Sequence[str]) -> tuple[Array, ...]:
    """For each place of a form in the texts, joined by spaces: hash, text, start and end."""
    joined = " ".join(texts)
    words = Words.of(joined)
    owner = np.searchsorted(np.cumsum([len(text) + 1 for text in texts]), words.starts, "right")
    # No phrase reaches over the place of a dating clause.
    blanks = [blank.start() for blank in re.finditer(f"{BLANK}{{2,}}", joined)]
    hashes, stretch = words.hashes, owner + np.searchsorted(blanks, words.starts)
    parts = []
    for more in range(_LONGEST):
        if more:
            hashes = mixed(mixed(hashes[:-1]) + words.hashes[more:])
        first = np.flatnonzero(stretch[: len(hashes)] == stretch[more:])
        parts.append((hashes[first], owner[first], words.starts[first], words.ends[first + more]))
    return tuple(map(np.concatenate, zip(*parts, strict=True)))


class Form(NamedTuple):
    """One form of a text."""

    words: str  # with single spaces between them
    hash: np.uint64
    pull: float


@dataclass(frozen=True)
class TextForms:
    """A row for each form of one text, with its first place.

    `pull` is that of all its places, and `salience` how many times as much that is as the pull of
    so much other text of it.
    """

    text: str
    hashes: Array
    starts: Array
    ends: Array
    pull: Array
    salience: Array

    @classmethod
    def of(cls, text: str, pull: Array) -> "TextForms":
        """`pull` has a number for each character."""
        hashes, _, starts, ends = _phrases([text])
        total = np.append(0, np.cumsum(pull))
        hashes, first, form = np.unique(hashes, return_index=True, return_inverse=True)
        # Rounded, since the last bits of a pull follow the batch in which the text was dated.
        each = total[ends] - total[starts]
        pulls, sizes = np.bincount(form, each).round(6), np.bincount(form, ends - starts)
        # The pulls of unrelated characters add up as the root of their number.
        usual = np.abs(each / np.sqrt(ends - starts)).sum() / max(len(each), 1)
        salience = (np.abs(pulls) / np.sqrt(sizes) / (usual + 1e-12)).round(3)
        return cls(text, hashes, starts[first], ends[first], pulls, salience)

    def __getitem__(self, rows: Array) -> "TextForms":
        columns = self.hashes, self.starts, self.ends, self.pull, self.salience
        return TextForms(self.text, *(column[rows] for column in columns))

    def ranked(self, merit: Array) -> Iterator[Form]:
        """The highest merit first."""
        for n in np.lexsort((self.ends, self.starts, -merit)).tolist():
            words = GAP.sub(" ", self.text[self.starts[n] : self.ends[n]])
            yield Form(words, self.hashes[n], float(self.pull[n]))


def apart(candidates: Iterable[tuple[Form, Item]], most: int) -> Iterator[Item]:
    """The first few that have no word in common, so that the pieces of a formula count once."""
    taken: set[str] = set()
    for form, item in candidates:
        if taken.isdisjoint(words := WORD.findall(form.words)):
            taken.update(words)
            yield item
            if not (most := most - 1):
                return


@dataclass(frozen=True)
class PhraseIndex:
    """Sorted keys, each the hash of a form and then the number of a text that has it.

    So the texts of a form lie side by side, in their order. Most forms have one, and are left out.
    """

    keys: Array
    mask: np.uint64  # the bits of a text's number

    @classmethod
    def of(cls, texts: Sequence[str]) -> "PhraseIndex":
        """The texts are numbered from 0."""
        mask, parts = np.uint64((1 << len(texts).bit_length()) - 1), [np.zeros(0, np.uint64)]
        for part in batches([len(text) for text in texts], _BATCH):
            hashes, text, *_ = _phrases(texts[part])
            keys = np.sort(hashes & ~mask | (text + part.start).astype(np.uint64))
            parts.append(keys[firsts(keys)])
        keys = np.concatenate(parts)
        keys.sort()
        same = keys[1:] ^ keys[:-1] <= mask
        return cls(keys[(np.append(same, False) | np.append(False, same))[: len(keys)]], mask)

    def holders(self, form: np.uint64) -> Array:
        """The texts that have a form."""
        start, end = self._before(np.array([form]), np.array([[0], [self.mask]], np.uint64))[:, 0]
        return np.asarray(self.keys[start:end] & self.mask, np.int64)

    def counts(self, hashes: Array, start: int, stop: int, hidden: Array) -> Array:
        """Each form's texts with numbers from `start` to before `stop`, less the `hidden`."""
        hidden = hidden[(hidden >= start) & (hidden < stop)]
        starts, stops = np.append(start, hidden + 1), np.append(hidden, stop)
        return np.asarray(
            (self._before(hashes, stops[:, None]) - self._before(hashes, starts[:, None])).sum(0)
        )

    def ends(self, hashes: Array, hidden: Array) -> tuple[Array, tuple[Array, Array]]:
        """How many texts each form has besides the `hidden`, and the first and the last of them."""
        sizes = self.counts(hashes, 0, int(self.mask), hidden)
        starts, stops = self._before(hashes[sizes > 0], np.array([[0], [self.mask]], np.uint64))
        outermost = np.zeros((2, len(hashes)), np.int64)
        for numbers, places, step in zip(outermost, (starts, stops - 1), (1, -1), strict=True):
            while (passed := np.isin(self.keys[places] & self.mask, hidden)).any():
                places = places + step * passed
            numbers[sizes > 0] = self.keys[places] & self.mask
        return sizes, (outermost[0], outermost[1])

    def _before(self, hashes: Array, numbers: Array) -> Array:
        """The place in `keys` of each form's first text with this number or a higher one."""
        return np.asarray(self.keys.searchsorted(hashes & ~self.mask | numbers.astype(np.uint64)))
