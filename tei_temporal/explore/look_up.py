"""A spelling or phrase over time: its share of the dated texts, its spellings and its passages."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from tei_temporal.corpus.words import GAP
from tei_temporal.explore.concordance import Concordance, sought_words
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import periods
from tei_temporal.results.evidence import Attested, LookUp, PeriodShare, Witness

_MOST_PERIODS = 20
_Z = 1.96


def look_up(concordance: Concordance, form: str, exact: bool) -> LookUp:
    """Texts are counted rather than occurrences, so that one long text cannot make a fashion."""
    words, witnesses = sought_words(form), concordance.witnesses
    places = concordance.find(words, exact)
    having = [witnesses[n] for n in np.unique(concordance.text[places])]
    whole = attested(form, having)
    return LookUp(
        form=form,
        exact=exact,
        texts=sum(bool(witness.years) for witness in witnesses),
        found=whole.texts,
        years=whole.years,
        periods=_shares(witnesses, having),
        spellings=_spellings(concordance, places, len(words)),
        passages=concordance.passages(places, len(words)),
    )


def attested(form: str, holders: Iterable[Witness]) -> Attested:
    """The form with the number and the years of those of its texts that are dated."""
    spans = [witness.years for witness in holders if witness.years]
    years = (min(first for first, _ in spans), max(last for _, last in spans)) if spans else None
    return Attested(form, len(spans), years)


def _spellings(concordance: Concordance, places: Array, length: int) -> list[Attested]:
    holders: dict[str, set[int]] = {}
    for place, row in zip(places.tolist(), concordance.text[places].tolist(), strict=True):
        holders.setdefault(GAP.sub(" ", concordance.written(place, length)), set()).add(row)
    witnesses = concordance.witnesses
    found = [attested(own, (witnesses[n] for n in rows)) for own, rows in holders.items()]
    return sorted(found, key=lambda spelling: -spelling.texts)


def _middles(witnesses: Iterable[Witness]) -> list[int]:
    return [sum(witness.years) // 2 for witness in witnesses if witness.years]


def _shares(witnesses: Sequence[Witness], having: Sequence[Witness]) -> list[PeriodShare]:
    middles = _middles(witnesses)
    length = periods(np.array(middles), _MOST_PERIODS)[1] if middles else 1
    texts, found = (
        Counter(year // length * length for year in _middles(some)) for some in (witnesses, having)
    )
    return [
        PeriodShare((start, start + length - 1), total, found[start], _wilson(found[start], total))
        for start, total in sorted(texts.items())
    ]


def _wilson(found: int, total: int) -> tuple[float, float]:
    """(k + z²/2 ± z √(k (n - k) / n + z²/4)) / (n + z²), which holds for few texts too."""
    middle = found + _Z**2 / 2
    reach = _Z * (found * (total - found) / total + _Z**2 / 4) ** 0.5
    lower, upper = (round((middle + side * reach) / (total + _Z**2), 4) + 0.0 for side in (-1, 1))
    return lower, upper
