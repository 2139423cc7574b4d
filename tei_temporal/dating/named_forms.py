"""The words and phrases of a text that speak for its estimate, and those that speak against it.

A form's years among the dated texts decide its side and its strength. Of the forms on one side,
those are named that also pull the model hardest. docs/method.md has the formula.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import scipy

from tei_temporal.corpus.documents import BLANK
from tei_temporal.corpus.words import GAP, Words, mixed
from tei_temporal.numeric.arrays import Array, batches, firsts
from tei_temporal.results import FormEvidence, NamedForm, Strength

LONGEST = 3  # words
BATCH = 250_000  # characters, so that the work stays in the processor's cache

_LEAST_TEXTS = 2
_PRIOR_TEXTS = 4  # imagined for each form, spread as all dated texts are, so that two prove little
_MOST = {True: 8, False: 4}  # for, and against
_SHORTLIST = 5  # times as many are tried, since the pieces of one formula are named once
_ONE_SIDE = 0.9  # of its texts, if a form is to speak against
# The least odds ratio, number of texts and share of them that lie there, and the most probability
# of so many by chance. Without the share, any Greek word would prove a period with much Greek.
_STRENGTHS: dict[Strength, tuple[float, int, float, float]] = {
    "strong": (10, 5, 0.5, 0.0001),
    "moderate": (4, 3, 0.25, 0.003),
    "weak": (2, _LEAST_TEXTS, 0, 0.05),
}
_HOLDERS = 2_000_000  # that are looked at in one go
_EARLIER, _WITHIN, _LATER = range(3)  # where a dated text lies from an interval


# Which texts have each word, and each phrase of two or three words.


class Phrases(NamedTuple):
    """A row for each place where a word or phrase stands in some texts, joined by spaces."""

    words: Words
    hashes: Array
    text: Array
    first: Array  # its first and its last word
    last: Array

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Phrases":
        """The words first, then the phrases of two, then those of three."""
        joined = " ".join(texts)
        words = Words.of(joined)
        ends = np.searchsorted(words.starts, np.cumsum([len(text) + 1 for text in texts]))
        owner = np.repeat(np.arange(len(texts)), np.diff(ends, prepend=0))
        # No phrase reaches over the place of a dating clause.
        blanks = [blank.start() for blank in re.finditer(f"{BLANK}{{2,}}", joined)]
        hashes, stretch = words.hashes, owner + np.searchsorted(blanks, words.starts)
        parts = []
        for more in range(LONGEST):
            if more:
                hashes = mixed(mixed(hashes[:-1]) + words.hashes[more:])
            first = np.flatnonzero(stretch[: len(hashes)] == stretch[more:])
            parts.append((hashes[first], owner[first], first, first + more))
        return cls(words, *map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class PhraseIndex:
    """Sorted keys, each the hash of a phrase and then the number of a text that has it.

    So the texts of a phrase lie side by side, in the order of their numbers.
    """

    keys: Array
    bits: np.uint64  # of a text's number

    @classmethod
    def of(
        cls, texts: Sequence[str], numbers: Array, total: int, groups: Array | None = None
    ) -> "PhraseIndex":
        """Each text has one of the numbers below `total`. `groups` keeps some apart from others."""
        bits, parts = np.uint64(total.bit_length()), [np.zeros(0, np.uint64)]
        for part in batches([len(text) for text in texts], BATCH):
            phrases = Phrases.of(texts[part])
            hashes = phrases.hashes
            if groups is not None:
                hashes = in_group(hashes, groups[part][phrases.text])
            keys = np.sort(hashes >> bits << bits | numbers[part].astype(np.uint64)[phrases.text])
            parts.append(keys[firsts(keys)])
        keys = np.concatenate(parts)
        keys.sort()
        return cls(keys, bits)

    def without_single(self) -> "PhraseIndex":
        """Less the phrases that one text alone has, which are most."""
        same = self.keys[1:] ^ self.keys[:-1] < np.uint64(1) << self.bits
        shared = np.append(same, False) | np.append(False, same)
        return PhraseIndex(self.keys[shared[: len(self.keys)]], self.bits)

    def has(self, hashes: Array) -> Array:
        """Whether any text has each phrase."""
        if not len(self.keys):
            return np.zeros(len(hashes), dtype=bool)
        nearest = self.keys[self.before(hashes, 0).clip(max=len(self.keys) - 1)]
        return np.asarray(nearest >> self.bits == hashes >> self.bits)

    def counts(self, hashes: Array, windows: Array) -> Array:
        """Three rows: each phrase's texts with numbers before, in and after its window."""
        bounds = (0, *windows.T, (1 << int(self.bits)) - 1)
        return np.diff([self.before(hashes, numbers) for numbers in bounds], axis=0)

    def before(self, hashes: Array, numbers: Array | int) -> Array:
        """The place in `keys` of each phrase's first text with this number or a higher one."""
        wanted = hashes >> self.bits << self.bits | np.asarray(numbers).astype(np.uint64)
        return np.searchsorted(self.keys, wanted)

    def numbers(self, starts: Array, ends: Array) -> Array:
        """Those of the texts in these stretches of `keys`, one stretch after another."""
        sizes = ends - starts
        places = np.arange(sizes.sum()) + np.repeat(ends - sizes.cumsum(), sizes)
        return np.asarray(self.keys[places] & (np.uint64(1) << self.bits) - np.uint64(1), np.int64)


def in_group(hashes: Array, groups: Array) -> Array:
    """Hashes that match within a group only."""
    return np.asarray(hashes + mixed(groups.astype(np.uint64) + np.uint64(1)))


# The forms that are named.


class _FormCounts(NamedTuple):
    """A row for each form: its texts, and how many lie in the years that it speaks for."""

    there: Array
    texts: Array
    usual: Array  # the share of all dated texts that lie there

    def rows(self, wanted: Array) -> "_FormCounts":
        return _FormCounts(*(column[wanted] for column in self))

    def log_odds(self) -> Array:
        """log of: the odds that a text with the form lies there, over those of any dated text."""
        share = (self.there + _PRIOR_TEXTS * self.usual) / (self.texts + _PRIOR_TEXTS)
        return np.asarray(np.log(share / (1 - share) * (1 - self.usual) / self.usual))

    def grades(self) -> Array:
        """The place of each form's strength in `_STRENGTHS`; past them if it has none."""
        # The binomial's upper tail. Else an interval that holds nearly all texts would prove much.
        chance = scipy.special.betainc(self.there, self.texts - self.there + 1, self.usual)
        odds = np.exp(self.log_odds())
        missed = [
            (odds < least)
            | (self.texts < texts)
            | (self.there < share * self.texts)
            | (chance > most)
            for least, texts, share, most in _STRENGTHS.values()
        ]
        return np.asarray(np.sum(missed, axis=0))


@dataclass(frozen=True)
class Attestations:
    """The dated texts in order of their middle years, with an index of their forms."""

    texts: Array
    spans: Array
    sets: Array  # of near-duplicates
    index: PhraseIndex

    @classmethod
    def of(cls, texts: Sequence[str], spans: Array, sets: Array) -> "Attestations":
        """`spans` is NaN for a text that is no witness."""
        rows = np.flatnonzero(~np.isnan(spans[:, 0]))
        rows = rows[np.argsort(spans[rows].mean(axis=1), kind="stable")]
        dated = np.array(texts, dtype=object)[rows]
        index = PhraseIndex.of(dated.tolist(), np.arange(len(rows)), len(rows))
        return cls(dated, spans[rows].astype(np.int32), sets[rows], index.without_single())

    def evidence(
        self, texts: Sequence[str], pulls: Sequence[Array], intervals: Array, sets: Array
    ) -> list[FormEvidence]:
        """No dated text of a text's own set counts for it. `sets` is -1 where it has none."""
        middles = self.spans.mean(axis=1)
        windows = np.column_stack(
            [
                np.searchsorted(middles, intervals[:, 0] - 0.5),
                np.searchsorted(middles, intervals[:, 1] + 0.5),
            ]
        )
        twins = np.flatnonzero(np.isin(self.sets, sets))
        of_twins = PhraseIndex.of(self.texts[twins].tolist(), twins, len(middles), self.sets[twins])
        dated = self._dated(windows, sets)
        return [
            evidence
            for part in batches([len(text) for text in texts], BATCH)
            for evidence in self._batch(
                texts[part], pulls[part], windows[part], sets[part], dated[part], of_twins
            )
        ]

    def _dated(self, windows: Array, sets: Array) -> Array:
        """For each text: how many dated texts count for it, earlier, within and later."""
        size = len(self.sets) + 1
        keys = np.sort(self.sets * size + np.arange(size - 1))
        bounds = np.column_stack([0 * sets, windows, 0 * sets + size - 1])
        others = bounds - np.searchsorted(keys, sets[:, None] * size + bounds)
        return np.asarray(np.diff(others))

    def _batch(
        self,
        texts: Sequence[str],
        pulls: Sequence[Array],
        windows: Array,
        sets: Array,
        dated: Array,
        of_twins: PhraseIndex,
    ) -> list[FormEvidence]:
        phrases = Phrases.of(texts)
        places, pull = self._known(phrases, pulls)
        hashes, text = phrases.hashes[places], phrases.text[places]
        counts = self.index.counts(hashes, windows[text])
        counts -= of_twins.counts(in_group(hashes, sets[text]), windows[text])
        usual = (dated + 0.5) / (dated.sum(axis=1, keepdims=True) + 1.5)
        rows, speaks_for, tally = _telling(counts, usual[text].T, pull)
        merit = tally.log_odds() * np.sqrt(np.abs(pull[rows]))
        chosen = _chosen(phrases, places[rows], speaks_for, merit)
        rows, speaks_for, tally = rows[chosen], speaks_for[chosen], tally.rows(chosen)

        years, witnesses = self._witnesses(hashes[rows], sets[text[rows]])
        # Near-duplicates are one witness, so they add nothing to the strength.
        independent = _FormCounts(tally.there * witnesses / tally.texts, witnesses, tally.usual)
        joined, starts, ends = " ".join(texts), phrases.words.starts, phrases.words.ends
        evidences = [FormEvidence(sum(row), row[_WITHIN], [], []) for row in dated.tolist()]
        grades = independent.grades()
        order = np.lexsort((-independent.log_odds(), grades))
        order = order[grades[order] < len(_STRENGTHS)]
        rows, names = rows[order], list(_STRENGTHS)
        columns: tuple[Any, ...] = (
            text[rows],
            speaks_for[order],
            starts[phrases.first[places[rows]]],
            ends[phrases.last[places[rows]]],
            grades[order],
            tally.texts[order],
            counts[_WITHIN, rows],
            counts[_EARLIER, rows],
            *years[order].T,
            pull[rows].round(2) + 0.0,  # no -0.0
        )
        for n, supports, start, end, grade, total, within, earlier, first, last, moved in zip(
            *(column.tolist() for column in columns), strict=True
        ):
            form = GAP.sub(" ", joined[start:end])
            side = evidences[n].supporting if supports else evidences[n].opposing
            side.append(NamedForm(form, names[grade], total, within, earlier, (first, last), moved))
        return evidences

    def _known(self, phrases: Phrases, pulls: Sequence[Array]) -> tuple[Array, Array]:
        """One place of each indexed form of each text, and the pull of all its places together."""
        total = np.cumsum(np.concatenate([part for pull in pulls for part in ([0.0], pull)]))
        words, bits = phrases.words, np.uint64(len(pulls).bit_length())
        pull = total[words.ends[phrases.last]] - total[words.starts[phrases.first]]
        keys = phrases.hashes >> bits << bits | phrases.text.astype(np.uint64)
        order = np.argsort(keys)  # which also makes the searches in the index quick
        starts = firsts(keys[order])
        places, pull = np.minimum.reduceat(order, starts), np.add.reduceat(pull[order], starts)
        known = self.index.has(phrases.hashes[places])
        # Rounded, since the last bits of a running sum follow the batch.
        return places[known], pull[known].round(6)

    def _witnesses(self, hashes: Array, sets: Array) -> tuple[Array, Array]:
        """Of each form: the first and last year of its texts, and how many sets they are of."""
        starts, ends = self.index.before(hashes, 0), self.index.before(hashes, len(self.sets))
        years, witnesses = np.zeros((len(hashes), 2), np.int64), np.zeros(len(hashes), np.int64)
        for part in batches((ends - starts).tolist(), _HOLDERS):
            holders = self.index.numbers(starts[part], ends[part])
            form = np.repeat(np.arange(part.stop - part.start), (ends - starts)[part])
            other = self.sets[holders] != sets[part][form]
            holders, form = holders[other], form[other]
            each = firsts(form)
            years[part, 0] = np.minimum.reduceat(self.spans[holders, 0], each)
            years[part, 1] = np.maximum.reduceat(self.spans[holders, 1], each)
            pairs = np.sort(form << 32 | self.sets[holders])
            witnesses[part] = np.bincount(pairs[firsts(pairs)] >> 32)
        return years, witnesses


def _telling(counts: Array, usual: Array, pull: Array) -> tuple[Array, Array, _FormCounts]:
    """The forms that have a strength, whether each speaks for the interval, and their tally.

    `counts` and `usual` have a row each for earlier, within and later, and a column for each form.
    """
    texts, forms = counts.sum(axis=0), np.arange(len(pull))
    speaks_for = counts[_WITHIN] > usual[_WITHIN] * texts
    side = np.where(speaks_for, _WITHIN, np.where(pull > 0, _LATER, _EARLIER))
    tally = _FormCounts(counts[side, forms], texts, usual[side, forms])
    enough = (tally.there >= _LEAST_TEXTS) & (speaks_for | (tally.there >= _ONE_SIDE * texts))
    rows = np.flatnonzero(enough & (tally.log_odds() >= np.log(_STRENGTHS["weak"][0])))
    rows = rows[tally.rows(rows).grades() < len(_STRENGTHS)]
    return rows, speaks_for[rows], tally.rows(rows)


def _chosen(phrases: Phrases, places: Array, speaks_for: Array, merit: Array) -> Array:
    """The best forms of each text and side. No two of a text have a word in common."""
    text = phrases.text[places]
    order = np.lexsort((places, -merit, text * 2 + ~speaks_for))
    sides = (text * 2 + ~speaks_for)[order]
    rank = np.arange(len(order)) - np.searchsorted(sides, sides)
    order = order[rank < _SHORTLIST * np.where(speaks_for[order], _MOST[True], _MOST[False])]
    words, chosen = phrases.words.hashes.tolist(), []
    taken: dict[int, set[int]] = {n: set() for n in set(text.tolist())}
    left = {(n, side): most for n in taken for side, most in _MOST.items()}
    columns = order, text[order], speaks_for[order], phrases.first[places[order]]
    for row, n, side, first, last in zip(
        *(column.tolist() for column in (*columns, phrases.last[places[order]])), strict=True
    ):
        if left[n, side] and taken[n].isdisjoint(phrase := words[first : last + 1]):
            taken[n].update(phrase)
            left[n, side] -= 1
            chosen.append(row)
    return np.array(chosen, dtype=np.int64)
