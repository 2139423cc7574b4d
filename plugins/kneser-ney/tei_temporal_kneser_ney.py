"""Interpolated Kneser-Ney character n-grams. A whole backend: `train`, `score` and the hook.

    p(c|h) = max(count(hc) − D, 0) / N(h) + D T(h) / N(h) · p(c|h′)

Below the highest order, count(hc) is the number of different characters seen before hc.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tei_temporal.backends import Backend, BackendSettings, Setting, hookimpl

Array = NDArray[Any]
_UNICODE = 0x110000


@dataclass(frozen=True)
class Order:
    """The n-grams of one length. The last entry of `own` and `passed` stands for the unseen."""

    keys: Array  # sorted: the context's number one order down × _UNICODE + the last character
    discounted: Array  # by n-gram: the formula's first term
    passed: Array  # by context: the weight of the order below


class KneserNey(Backend[list[Order]]):
    """A model is a list of orders, the unigrams first."""

    name = "kneser-ney"
    summary = "Interpolated Kneser-Ney character n-grams"
    settings = (
        Setting("order", 3, "characters in an n-gram", minimum=1, maximum=8),
        Setting("discount", 0.75, "taken from each count", minimum=0.01, maximum=0.99),
    )

    def train(self, text: str, seed: int, settings: BackendSettings) -> list[Order]:
        """Count the n-grams of each length, and store the formula's two terms."""
        points, discount = _code_points(text), settings["discount"]
        contexts, numbered = np.zeros(len(points), dtype=np.int64), []
        for n in range(min(settings["order"], len(points))):
            keys, grams = np.unique(contexts * _UNICODE + points[n:], return_inverse=True)
            numbered.append((keys, grams))
            contexts = grams[:-1]
        model: list[Order] = []
        for n, (keys, grams) in enumerate(numbered):
            if n + 1 < len(numbered):  # count each longer n-gram that ends in this one, once
                grams = grams[1:][np.unique(numbered[n + 1][1], return_index=True)[1]]
            counts = np.bincount(grams, minlength=len(keys))
            context = keys // _UNICODE
            size = len(model[-1].discounted) if model else 1
            tokens = np.bincount(context, counts, size)
            types = np.bincount(context, counts > 0, size)
            discounted = (counts - discount).clip(0) / tokens[context].clip(1)
            passed = np.where(tokens > 0, discount * types / tokens.clip(1), 1)
            model.append(Order(keys, np.append(discounted, 0), passed))
        return model

    def score(self, model: list[Order], text: str, alphabet_size: int) -> Array:
        """Interpolate upward from the uniform distribution, one order at a time."""
        points = _code_points(text)
        contexts = np.zeros(len(points), dtype=np.int64)
        p = np.full(len(points), 1 / alphabet_size)
        for n, order in enumerate(model):
            keys = contexts * _UNICODE + points[n:]
            grams = np.searchsorted(order.keys, keys)
            grams[order.keys.take(grams, mode="clip") != keys] = len(order.keys)
            p[n:] = order.discounted[grams] + order.passed[contexts] * p[n:]
            contexts = grams[:-1]
        return np.asarray(np.log(p))


def _code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le"), dtype="<u4")


@hookimpl
def tei_temporal_backends() -> list[Backend[Any]]:
    """The hook that the entry point leads to."""
    return [KneserNey()]
