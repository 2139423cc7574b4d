"""Each character's pull on the estimate, and the stretches of text that pull hardest."""

import re
from collections.abc import Sequence

import numpy as np

from tei_temporal.dating.estimator import Estimator
from tei_temporal.dating.features import Corpus, Features
from tei_temporal.dating.weighing import Seen
from tei_temporal.numeric.arrays import Array, used_columns
from tei_temporal.numeric.years import centres
from tei_temporal.results import Stretch

_WORD = re.compile(r"\S{1,20}")  # scripts without spaces are taken twenty characters at a time
_WORDS = 3
_MOST = 5  # in each direction
_SHARE = 0.15  # of the text, in each direction


def pulls(
    corpus: Corpus, estimator: Estimator, texts: Sequence[str], features: Features, seen: Seen
) -> list[Array]:
    """For each character, the loss of mean year, to first order, if its n-grams go."""
    weighing, totals = estimator.weighing, [np.zeros(len(text)) for text in texts]
    timeline, years = weighing.timeline, centres(weighing.timeline.edges)
    for (name, view), share in zip(corpus.views.items(), weighing.view_shares(seen).T, strict=True):
        density = weighing.densities[name]
        terms = density.standardised(timeline.terms(seen[name]))
        mass, sharpness = density.weights.mass(terms), density.weights.sharpness_of(terms)
        lever = share[:, None] * sharpness * mass * (years - (mass @ years)[:, None])
        spelt = list(map(view.spelling.of, texts))
        by_sign = [np.zeros(len(text)) for text in spelt]
        for kernel, index in view.ngrams.items():
            slopes = timeline.slope(kernel, seen[name].curves[kernel], density.weights, lever)
            columns, vectors = used_columns(features.vectors[name][kernel])
            primal = index.primal(columns, estimator.duals[name][kernel])
            for n, slope in enumerate(slopes / index.variance):
                part = slice(vectors.indptr[n], vectors.indptr[n + 1])
                places, values = vectors.indices[part], vectors.data[part]
                by_gram = primal[places] @ slope
                # When an n-gram goes, the others grow, since the vector keeps its length.
                by_gram -= by_gram @ values * values / 2
                by_sign[n] += index.by_character(spelt[n], columns[places], by_gram * values)
        for total, text, values in zip(totals, texts, by_sign, strict=True):
            total += np.bincount(view.spelling.origins(text), values, len(text))
    return totals


def stretches(text: str, pull: Array) -> list[Stretch]:
    """The runs of three words that pull hardest each way, without overlaps, in the text's order."""
    words = np.array([word.span() for word in _WORD.finditer(text)])
    size = min(_WORDS, max(len(words) // 20, 1))
    starts = words[: len(words) - size + 1, 0]
    ends = words[size - 1 :, 1]
    total = np.concatenate([[0], np.cumsum(pull)])
    years = total[ends] - total[starts]
    chosen: list[Stretch] = []
    for sign in (-1, 1):
        room, left = _SHARE * len(text), _MOST
        for n in np.argsort(-sign * years, kind="stable")[: 4 * _MOST * size].tolist():
            if sign * years[n] < 0.005 or room <= 0 or not left:
                break
            start, end = int(starts[n]), int(ends[n])
            if all(end <= other.start or start >= other.end for other in chosen):
                chosen.append(Stretch(start, end, round(float(years[n]), 2)))
                room, left = room - (end - start), left - 1
    return sorted(chosen, key=lambda stretch: stretch.start)
