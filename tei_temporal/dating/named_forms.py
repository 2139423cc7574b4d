"""The words and phrases that limit a text's date, as a philologist would cite them.

A form sets a limit if securely dated texts have it from some year on, or up to some year, and so
many beyond that year lack it that this is no chance. It is named only if it also pulls the estimate
away from those years. docs/method.md has the formula.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.dating.phrase_index import Form, PhraseIndex, TextForms, apart
from tei_temporal.numeric.arrays import Array, codes
from tei_temporal.numeric.years import secure_width
from tei_temporal.results import Estimate, FormEvidence, Limit, LimitSide, NamedForm, Strength
from tei_temporal.results.intervals import interval_of

_LEAST_TEXTS = 3
_MOST = 3  # of each kind
_STRONG, BY_CHANCE = 0.0001, 0.001  # the most probability of a limit by chance
_LEAST_PULL, _LEAST_PULL_AGAINST = 0.01, 0.1  # of the width of the 80 % interval
_LEAST_SALIENCE = 3  # times the pull of as much other text
_LEAST_EXCLUDED = 0.5  # of the texts on that side of the estimate, or the limit lies too far off


@dataclass(frozen=True)
class Attestations:
    """The securely dated texts in order of their middle years, with an index of their forms."""

    spans: Array
    sets: Array  # of near-duplicates
    writers: Array  # numbered from 1; 0 where the writer is not known
    index: PhraseIndex

    @classmethod
    def of(cls, texts: Sequence[str], spans: Array, sets: Array, writers: Array) -> "Attestations":
        """`spans` is NaN for a text that may not train, and `writers` is 0 for an unknown one."""
        rows = np.flatnonzero(spans[:, 1] - spans[:, 0] < secure_width(spans))
        rows = rows[np.argsort(spans[rows].mean(axis=1), kind="stable")]
        numbered = codes(np.append(0, writers[rows]))[1:]
        index = PhraseIndex.of([texts[n] for n in rows.tolist()])
        return cls(spans[rows].astype(np.int64), sets[rows], numbered, index)

    def evidence(self, text: str, pull: Array, estimate: Estimate, its_set: int) -> FormEvidence:
        """`pull` is each character's. No text of its own set counts; that is -1 if it has none."""
        counts, forms = self.sets != its_set, TextForms.of(text, pull)
        interval = interval_of(estimate, None, "80")
        is_open = {-1: interval.earlier, 1: interval.later}

        def named(way: int, against: bool) -> Iterable[NamedForm]:
            # Where the interval is open, no years are excluded, and none lie past it.
            if is_open[way if against else -way] or not counts.any():
                return ()
            return apart(self._limiting(forms, way, against, estimate, counts), _MOST)

        supporting, opposing = ([*named(1, x), *named(-1, x)] for x in (False, True))
        within = _places(self.spans[counts], estimate)[1]
        width = int(np.diff(self.spans).max()) + 1
        return FormEvidence(int(counts.sum()), within, supporting, opposing, width)

    def _limiting(
        self, forms: TextForms, way: int, against: bool, estimate: Estimate, counts: Array
    ) -> Iterator[tuple[Form, NamedForm]]:
        """Those that exclude earlier years, or later ones if `way` is -1, by their pull.

        Their years hold the estimate; or else, `against` it, they begin past its interval.
        """
        # With time running backwards, a last attestation is a first one.
        spans, year = way * self.spans[:, ::way], way * estimate.year
        begin, end = way * np.array(estimate.intervals["80"][::way])
        ends = np.sort(spans[counts, 1])
        least_excluded = max(_LEAST_EXCLUDED * ends.searchsorted(year), 1)
        least_pull = (_LEAST_PULL_AGAINST if against else _LEAST_PULL) * (end - begin + 1)

        def is_far_enough(first: Array) -> Array:
            return first > end if against else ends.searchsorted(first) >= least_excluded

        # Most forms are ruled out by their outermost text, without a look at the others.
        forms = forms[(way * forms.pull >= least_pull) & (forms.salience >= _LEAST_SALIENCE)]
        sizes, outermost = self.index.ends(forms.hashes, np.flatnonzero(~counts))
        forms = forms[(sizes >= _LEAST_TEXTS) & is_far_enough(spans[outermost[::way][0], 0])]
        for form in forms.ranked(forms.salience):
            holders = self.index.holders(form.hash)
            holders = holders[counts[holders]]
            first, last = spans[holders, 0].min(), spans[holders, 1].max()
            if is_far_enough(first) and (against or first <= year <= last):
                lacking = counts & (spans[:, 1] < first)
                chance = self._chance(holders, lacking, counts)
                if chance <= (_STRONG if against else BY_CHANCE):
                    limit = self._limit(way, holders, lacking)
                    yield form, _named(form, strength(chance), self.spans[holders], estimate, limit)

    def _limit(self, way: int, holders: Array, lacking: Array) -> Limit:
        dates, writers = self.spans[holders], self.writers[holders]
        first, last = dates[np.lexsort(way * dates.T[::-way])[0]].tolist()
        known = len(set(writers.tolist())) if writers.all() else 0
        side: LimitSide = "not-before" if way > 0 else "not-after"
        return Limit(side, (first, last), int(lacking.sum()), known)

    def _chance(self, holders: Array, lacking: Array, counts: Array) -> float:
        """That none of a form's texts is among the `lacking`, if the form had no date.

        p = Π s · s_w ^ (k_w - 1) over its writers w, with k_w texts each. s is the share of all
        texts that are not among them, and s_w that of the writer's own. So ten letters of one man
        are one witness, unless he also wrote many that lack the form.
        """
        writers = self.writers[holders[np.unique(self.sets[holders], return_index=True)[1]]]
        size = self.writers.max() + 1
        having, absent, written = (
            np.bincount(some, minlength=size)[1:]
            for some in (writers, self.writers[lacking], self.writers[counts])
        )
        witnesses = (writers == 0).sum() + (having > 0).sum()
        repeated = (1 - absent / written.clip(1)) ** (having - 1).clip(0)
        return float((1 - lacking.sum() / counts.sum()) ** witnesses * repeated.prod())


def strength(chance: float) -> Strength:
    """Of a form that is named. Weak ones are not."""
    return "strong" if chance <= _STRONG else "moderate"


def _named(
    form: Form, strength: Strength, dates: Array, estimate: Estimate, limit: Limit
) -> NamedForm:
    (earlier, within), years = _places(dates, estimate), (int(dates.min()), int(dates.max()))
    pull = round(form.pull, 2)
    return NamedForm(form.words, strength, len(dates), within, earlier, years, pull, limit)


def _places(spans: Array, estimate: Estimate) -> tuple[int, int]:
    """How many of the dates have their middle before the 80 % interval, and how many in it."""
    middles, (lower, upper) = spans.mean(axis=1), estimate.intervals["80"]
    earlier = int((middles < lower - 0.5).sum())
    return earlier, int((middles < upper + 0.5).sum()) - earlier
