"""The forms that set clusters apart, and those that rise or fall with time."""

import re
import unicodedata
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

import numpy as np
from scipy import sparse
from scipy.stats import false_discovery_control, hypergeom, rankdata

from tei_temporal.clusters.clustering import spread_enough
from tei_temporal.corpus.words import WORD
from tei_temporal.numeric.arrays import Array, members
from tei_temporal.results import Example, FormKind, LanguageTrends, Marker, Trend

KINDS: tuple[FormKind, ...] = ("character", "spelling", "phrase")
MAX_CHARACTERS = 20_000  # of each text: a book must not cost a thousand charters
_CONTEXT = 35
_LEAST = 3  # documents that a form must occur in

_MOST = 8  # of each kind
_LEAD = 0.2  # the share of documents with the form must be this much higher inside
_CHANCE = 0.001

MIN_DOCUMENTS = 20
FALSE_DISCOVERIES = 0.05
_PERMUTATIONS = 1999
_MOST_TESTED = 1000  # of each kind, the commonest
_MOST_SHOWN = 8  # of each kind, each way
_MOST_PERIODS, _LEAST_IN_PERIOD = 8, 10
_KINDS: tuple[FormKind, ...] = ("character", "spelling")


# Characters, spellings and phrases: counted by document, and shown in context.


class Forms:
    """For each kind, the forms and a documents × forms matrix of their counts."""

    def __init__(self, ids: Sequence[str], texts: Sequence[str]) -> None:
        self.ids = ids
        self.texts = [text[:MAX_CHARACTERS] for text in texts]
        self.names: dict[FormKind, list[str]] = {}
        self.counts: dict[FormKind, sparse.csc_array] = {}
        for kind in KINDS:
            counters = [Counter(_forms(kind, text)) for text in self.texts]
            holders = Counter(chain.from_iterable(counters))
            self.names[kind] = sorted(form for form, number in holders.items() if number >= _LEAST)
            column = {form: n for n, form in enumerate(self.names[kind])}
            cells = [
                (row, column[f], number)
                for row, counter in enumerate(counters)
                for f, number in counter.items()
                if f in column
            ]
            rows, columns, numbers = np.array(cells, dtype=np.int64).reshape(-1, 3).T
            self.counts[kind] = sparse.csc_array(
                (numbers, (rows, columns)), shape=(len(texts), len(column))
            )

    def examples(self, kind: FormKind, column: int, preferred: Iterable[int]) -> list[Example]:
        """The form in the first two of these documents that have it."""
        counts = self.counts[kind]
        holders = set(counts.indices[counts.indptr[column] : counts.indptr[column + 1]].tolist())
        examples = []
        for row in [row for row in preferred if row in holders][:2]:
            text = self.texts[row]
            if place := _first_place(kind, self.names[kind][column], text):
                start, end = place
                while start and unicodedata.combining(text[start]):  # a mark needs its letter
                    start -= 1
                while end < len(text) and unicodedata.combining(text[end]):
                    end += 1
                before = text[max(start - _CONTEXT, 0) : start]
                after = text[end : end + _CONTEXT]
                examples.append(
                    Example(
                        self.ids[row],
                        before[before.find(" ") + 1 :],
                        text[start:end],
                        after.rsplit(" ", 1)[0],
                    )
                )
        return examples


def _first_place(kind: FormKind, form: str, text: str) -> tuple[int, int] | None:
    if kind == "character":
        return (start, start + 1) if (start := text.find(form)) >= 0 else None
    wanted, run = form.split(" "), deque[re.Match[str]](maxlen=form.count(" ") + 1)
    for word in WORD.finditer(text):
        run.append(word)
        if word[0] == wanted[-1] and [word[0] for word in run] == wanted:
            return run[0].start(), word.end()
    return None


def _forms(kind: FormKind, text: str) -> Iterable[str]:
    if kind == "character":
        return text.replace(" ", "")
    words = WORD.findall(text)
    if kind == "spelling":
        return words
    return map(
        " ".join,
        chain(pairwise(words), zip(words, words[1:], words[2:], strict=False)),
    )


# The forms that set a cluster apart.


def markers(forms: Forms, members: Array) -> list[Marker]:
    """`own` lists the cluster's documents, the most typical first.

    Documents are counted rather than occurrences, so one long text cannot make a marker.
    """
    inside, outside = len(members), len(forms.ids) - len(members)
    markers: list[Marker] = []
    for kind in KINDS if inside and outside else ():
        counts = forms.counts[kind]
        ours = counts[members]
        holders, here = np.diff(counts.indptr), np.diff(ours.indptr)
        occurrences = ours.sum(axis=0)
        lead = here / inside - (holders - here) / outside
        best = np.argsort(-lead, kind="stable")[: 5 * _MOST]
        chance = hypergeom.sf(here[best] - 1, inside + outside, holders[best], inside)
        shown: list[set[str]] = []
        for column in best[(lead[best] >= _LEAD) & (chance < _CHANCE)].tolist():
            form = forms.names[kind][column]
            words = set(form.split(" "))
            # The pieces of one formula would fill the list.
            fresh = all(len(words & other) < min(2, len(words)) for other in shown)
            if fresh and len(shown) < _MOST:
                shown.append(words)
                markers.append(
                    Marker(
                        kind=kind,
                        form=form,
                        occurrences=int(occurrences[column]),
                        inside=(int(here[column]), inside),
                        outside=(int(holders[column] - here[column]), outside),
                        examples=forms.examples(kind, column, members.tolist()),
                    )
                )
    return markers


# The forms that rise and fall over time within one language.


def trends(
    forms: Forms, language: str, rows: Array, years: Array, seed: int
) -> LanguageTrends | None:
    """Spearman's rho of each form's rate with the year, tested by letting documents swap years."""
    if len(rows) < MIN_DOCUMENTS or not spread_enough(years):
        return None
    tested: list[tuple[FormKind, int]] = []
    tables = []
    for kind in _KINDS:
        occurrences = forms.counts[kind][rows]
        holders = np.diff(occurrences.indptr)
        commonest = np.argsort(-holders, kind="stable")[:_MOST_TESTED]
        columns = commonest[holders[commonest] >= max(5, 0.05 * len(rows))]
        tested += [(kind, int(column)) for column in columns]
        tables.append(occurrences[:, columns].toarray())
    if not tested:
        return None
    counts = np.hstack(tables)
    lengths = np.array([len(forms.texts[row]) for row in rows])
    rates = 1000 * counts / lengths[:, None]
    ranks, time = _ranked(rates), _ranked(years[:, None])[:, 0]
    rho = time @ ranks
    shuffled = np.random.default_rng(seed).permuted(np.tile(time, (_PERMUTATIONS, 1)), axis=1)
    q = false_discovery_control(_p_values(rho, shuffled @ ranks))  # Benjamini and Hochberg
    periods = _equal_periods(years)
    # Each document weighs the same, in the curve as in the test.
    by_period = np.array([rates[period].mean(axis=0) for period in periods]).round(2)
    direction = _direction(by_period, np.array([years[period].mean() for period in periods]))
    rising_or_falling = []
    for kind in _KINDS:
        for sign in (1, -1):
            strongest = np.argsort(-sign * rho, kind="stable").tolist()
            chosen = [
                n
                for n in strongest
                if tested[n][0] == kind
                and np.sign(rho[n]) == direction[n] == sign
                and q[n] <= FALSE_DISCOVERIES
            ]
            rising_or_falling += [
                Trend(
                    kind=kind,
                    form=forms.names[kind][tested[n][1]],
                    rho=round(float(rho[n]), 3),
                    q=round(float(q[n]), 4),
                    documents=int((counts[:, n] > 0).sum()),
                    rates=by_period[:, n].tolist(),
                    examples=forms.examples(
                        kind, tested[n][1], rows[np.argsort(-counts[:, n], kind="stable")].tolist()
                    ),
                )
                for n in chosen[:_MOST_SHOWN]
            ]
    return LanguageTrends(
        language=language,
        documents=len(rows),
        tested=len(tested),
        significant=int((q <= FALSE_DISCOVERIES).sum()),
        periods=[
            (int(years[period].min() // 1), int(years[period].max() // 1)) for period in periods
        ],
        trends=rising_or_falling,
    )


def _p_values(rho: Array, by_chance: Array) -> Array:
    """Against the permutations of all forms together.

    Those of one form allow no p below 1 in 2,000, which the correction for 1,000 forms would
    bring to 0.5. They can be pooled since rho has the variance 1 / (n - 1) for each that varies.
    """
    pooled = np.sort(np.abs(by_chance[:, by_chance.any(axis=0)]), axis=None)
    as_high = len(pooled) - np.searchsorted(pooled, np.abs(rho) - np.float32(1e-6))
    return np.asarray((1 + as_high) / (1 + len(pooled)))


def _equal_periods(years: Array) -> list[Array]:
    """The documents of each. They are as even in number as they can be with no year divided."""
    starts, sizes = np.unique(years // 1, return_counts=True)
    number = min(_MOST_PERIODS, len(years) // _LEAST_IN_PERIOD)
    wanted = len(years) * np.arange(1, number) / number
    cuts = starts[1:][np.abs(sizes.cumsum()[:-1] - wanted[:, None]).argmin(axis=1)]
    return members(np.searchsorted(cuts, years, side="right"))


def _direction(curves: Array, years: Array) -> Array:
    """1 or -1 for each column, if its ends and its slope agree. A passing fashion has 0."""
    ends, slope = np.sign(curves[-1] - curves[0]), np.sign((years - years.mean()) @ curves)
    return np.asarray(ends * (ends == slope))


def _ranked(columns: Array) -> Array:
    """Ranks as centred unit vectors, whose product is Spearman's rho."""
    ranks = rankdata(columns, axis=0) - (len(columns) + 1) / 2
    return np.asarray(ranks / np.maximum(np.linalg.norm(ranks, axis=0), 1e-9), dtype=np.float32)
