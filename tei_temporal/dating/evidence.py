"""From each character's pull on the estimate to a few stretches that an editor can read."""

import re

import numpy as np

from tei_temporal.dating.features import Comparison, FeatureSpace
from tei_temporal.dating.fold_model import FoldModel, Prediction
from tei_temporal.dating.regression import DateRegression
from tei_temporal.numeric.arrays import Array
from tei_temporal.results import Stretch

_WORD = re.compile(r"\S{1,20}")  # scripts without spaces are taken twenty characters at a time
_WORDS = 3
_MOST = 5  # in each direction
_SHARE = 0.15  # of the text, in each direction


def evidence(
    space: FeatureSpace, model: FoldModel, texts: Comparison, prediction: Prediction, wanted: Array
) -> list[list[Stretch]]:
    """The stretches of each wanted text. The cluster estimate has none."""
    found: list[list[Stretch]] = [[] for _ in wanted]
    rows = np.flatnonzero(wanted)
    if isinstance(model.estimator, DateRegression) and prediction.witnesses and len(rows):
        pulls = model.estimator.pulls(space, texts[rows], prediction.witnesses[rows])
        for n, pull in zip(rows, pulls, strict=True):
            found[n] = _stretches(texts.features.texts[n], pull)
    return found


def _stretches(text: str, pull: Array) -> list[Stretch]:
    """The runs of three words that pull hardest each way, without overlaps, in the text's order."""
    words = np.array([word.span() for word in _WORD.finditer(text)])
    size = min(_WORDS, max(len(words) // 20, 1))
    starts = words[: len(words) - size + 1, 0]
    ends = words[size - 1 :, 1]
    total = np.concatenate([[0], np.cumsum(pull)])
    years = total[ends] - total[starts]
    found: list[Stretch] = []
    for sign in (-1, 1):
        room, left = _SHARE * len(text), _MOST
        for n in np.argsort(-sign * years, kind="stable")[: 4 * _MOST * size].tolist():
            if sign * years[n] < 0.005 or room <= 0 or not left:
                break
            start, end = int(starts[n]), int(ends[n])
            if all(end <= other.start or start >= other.end for other in found):
                found.append(Stretch(start, end, round(float(years[n]), 2)))
                room, left = room - (end - start), left - 1
    return sorted(found, key=lambda stretch: stretch.start)
