"""The words of a text that tell two periods apart."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from tei_temporal.corpus.words import WORD
from tei_temporal.results.evidence import NO_GROUP, DatedText, Side, SideForm

_LEAST_Z = 3.0  # a text has some hundred forms, so chance alone gives one of this size at most
_LEAST_RATIO = 2  # of the two shares; among thousands of texts, any small difference is no chance
_LEAST_TEXTS, _MOST_FORMS = 3, 5

Span = tuple[int, int]


def sides(text: str, dated: Sequence[DatedText], spans: tuple[Span, Span]) -> tuple[Side, Side]:
    """For each span, the text's forms that are far commoner around it than around the other."""
    first, second = sorted(spans)
    reach = max(second[0] - first[1] - 1, 0) // 2  # so that the two neighbourhoods do not meet
    around = [(start - reach, end + reach) for start, end in spans]
    forms = _forms(text)
    # Near-duplicates are one witness.
    distinct = {w.id if w.group == NO_GROUP else w.group: w for w in dated if w.years}.values()
    texts = [[w for w in distinct if a <= sum(w.years or ()) / 2 <= b] for a, b in around]
    counts = [Counter(form for w in near for form in forms & _forms(w.text)) for near in texts]

    def side(here: int, there: int) -> Side:
        sizes = len(texts[here]), len(texts[there])
        scores = {
            f: _z(n, counts[there][f], *sizes)
            for f, n in counts[here].items()
            if n >= _LEAST_TEXTS and n * sizes[1] >= _LEAST_RATIO * counts[there][f] * sizes[0]
        }
        named: list[SideForm] = []
        for form in sorted(scores, key=lambda form: (-scores[form], form)):
            is_new = all(set(form.split()).isdisjoint(other.form.split()) for other in named)
            if is_new and scores[form] >= _LEAST_Z and len(named) < _MOST_FORMS:
                named.append(SideForm(form, counts[here][form], counts[there][form]))
        return Side(spans[here], around[here], sizes[0], named)

    return side(0, 1), side(1, 0)


def _forms(text: str) -> set[str]:
    words = WORD.findall(text)
    return {form for form in (*words, *map(" ".join, pairwise(words))) if "\0" not in form}


def _z(here: int, there: int, texts_here: int, texts_there: int) -> float:
    """The difference of two shares, in standard errors."""
    share = (here + there) / (texts_here + texts_there)
    if not texts_there or share == 1:
        return 0
    error = (share * (1 - share) * (1 / texts_here + 1 / texts_there)) ** 0.5
    return float((here / texts_here - there / texts_there) / error)
