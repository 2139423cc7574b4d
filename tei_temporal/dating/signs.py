"""Single characters: those that tell the transcriber, and those that a text has at odd rates."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from tei_temporal.corpus.spelling import plain_sign
from tei_temporal.numeric.arrays import Array
from tei_temporal.results import OddSigns

Rates = Mapping[str, tuple[float, float]]  # by sign, the least and the greatest that is usual

_MOST_SIGNS = 400  # the commonest; the others are too rare to have a usual rate
_USUAL = (1, 99)  # the percentiles between which a sign's rate is usual
_FEW = 0.002  # up to this rate a sign is a matter of one text, not of a convention
_NAMED, _ODD = 3.0, 4.5  # in standard deviations of a count
_MOST_NAMED = 8
_LEAST_TEXTS = 10  # of one transcriber
_HARDLY, _OFTEN, _MOSTLY = 0.02, 0.15, 0.75  # shares of a transcriber's texts that have a sign


def usual_rates(texts: Sequence[str]) -> dict[str, tuple[float, float]]:
    """How often these texts have each sign, for each character of theirs."""
    counts = list(map(Counter, texts))
    signs = [sign for sign, _ in _holders(texts).most_common(_MOST_SIGNS)]
    times = np.array([[count.get(sign, 0) for sign in signs] for count in counts])
    rates = times / np.array([max(len(text), 1) for text in texts])[:, None]
    least, most = np.percentile(rates, _USUAL, axis=0).round(5).tolist()
    return dict(zip(signs, zip(least, most, strict=True), strict=True))


def odd_signs(text: str, rates: Rates) -> OddSigns | None:
    """The signs that the text has far more or far less often than is usual, if there are any."""
    counts = Counter(text)
    signs = sorted(counts.keys() | {sign for sign, (least, _) in rates.items() if least})
    least, most = np.array([rates.get(sign, (0, 0)) for sign in signs]).T
    times = np.array([counts[sign] for sign in signs])
    usual = times.clip(least * len(text), most.clip(_FEW) * len(text))
    # Twice the root of a Poisson count has a standard deviation of 1.
    excess = 2 * (np.sqrt(times + 0.375) - np.sqrt(usual + 0.375))
    order = np.argsort(-np.abs(excess), kind="stable")
    more, fewer = ([signs[n] for n in order if side * excess[n] > _NAMED] for side in (1, -1))
    return OddSigns(more[:_MOST_NAMED], fewer[:_MOST_NAMED]) if abs(excess).max() > _ODD else None


def transcribers_signs(texts: Sequence[str], groupings: Sequence[Sequence[str]]) -> str:
    """The letter forms, capitals, marks and stops that follow the transcriber or the source.

    Each grouping names one for every text. Groups differ in convention if some have a sign in
    most of their texts and all the others in hardly any. No year enters, so a sign that came into
    use exactly where one source ends is lost too: nothing could tell the two causes apart.
    """
    levelled: set[str] = set()
    for groups in map(_sizeable, groupings):
        holders = [_holders([texts[n] for n in rows]) for rows in groups if groups[1:]]
        shares = {
            sign: [count[sign] / len(rows) for count, rows in zip(holders, groups, strict=True)]
            for sign in set().union(*holders)
            if plain_sign(sign) != sign
        }
        differ = {
            s: each for s, each in shares.items() if min(each) <= _HARDLY < _OFTEN <= max(each)
        }
        if any(not any(_HARDLY < share < _MOSTLY for share in each) for each in differ.values()):
            levelled |= differ.keys()
    return "".join(sorted(levelled))


def _holders(texts: Sequence[str]) -> Counter[str]:
    """How many of the texts have each sign."""
    return Counter(sign for text in texts for sign in sorted(set(text)))


def _sizeable(names: Sequence[str]) -> list[Array]:
    """The rows of each group. The small groups together are one."""
    sizes = Counter(names)
    joined = np.array([name if sizes[name] >= _LEAST_TEXTS else "" for name in names], dtype=object)
    groups = [np.flatnonzero(joined == name) for name in dict.fromkeys(joined)]
    return [rows for rows in groups if len(rows) >= _LEAST_TEXTS]
