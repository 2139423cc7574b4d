"""The backend contract as small named checks, for any test runner."""

import math
import random
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from tei_temporal.backends.contract import Backend, BackendSettings, resolve_settings

BackendCheck = Callable[[Backend[Any], BackendSettings], None]
_TOLERANCE = 1e-4  # room for single precision


def _invented(words: str, length: int) -> str:
    """`length` of these words at random, the same in every run."""
    return " ".join(random.Random(0).choices(words.split(), k=length))


_TEXTS = (
    _invented("terra curia villa carta data est in et", 90),
    _invented("oc wij jord gaard breff thet giort ſkøde \U000f0001", 50),
    "ab",
)
_ALPHABET = sorted(set("".join(_TEXTS) + "λω"))
_SIZE = len(_ALPHABET)


def _require(holds: object, promise: str) -> None:
    if not holds:
        raise AssertionError(promise)


def _close(one: Any, other: Any) -> bool:
    return np.shape(one) == np.shape(other) and np.allclose(one, other, rtol=0, atol=_TOLERANCE)


def check_finite_on_unseen_characters(backend: Backend[Any], settings: BackendSettings) -> None:
    """No character may get probability zero, even from a model of two letters."""
    for sample in _TEXTS:
        model = backend.train(sample, 0, settings)
        for text in ("λ", "λωλ terra", *_TEXTS):
            scores = np.asarray(backend.score(model, text, _SIZE))
            _require(scores.shape == (len(text),), "score must give one number for each character")
            _require(np.isfinite(scores).all(), "scores must be finite, for unseen characters too")


def check_probabilities_sum_to_one(backend: Backend[Any], settings: BackendSettings) -> None:
    """Over the whole alphabet, after empty, known and unknown contexts."""
    model = backend.train(_TEXTS[0], 0, settings)
    for context in ("", "t", "terra cur", "λ", "terλa"):
        total = sum(math.exp(backend.score(model, context + last, _SIZE)[-1]) for last in _ALPHABET)
        _require(_close(total, 1), f"after {context!r} the probabilities sum to {total}, not 1")


def check_no_looking_ahead(backend: Backend[Any], settings: BackendSettings) -> None:
    """A text's beginning scores the same with and without the rest."""
    model = backend.train(_TEXTS[0], 0, settings)
    start, whole = (backend.score(model, text, _SIZE) for text in (_TEXTS[0][:20], _TEXTS[0]))
    _require(_close(start, whole[:20]), "a character's score may depend only on those before it")


def check_repeatable(backend: Backend[Any], settings: BackendSettings) -> None:
    """Training twice with one seed gives the same scores, bit for bit."""
    first, second = (
        backend.score(backend.train(_TEXTS[0], 7, settings), _TEXTS[1], _SIZE) for _ in range(2)
    )
    _require(np.array_equal(first, second), "the same text and seed must give the same model")


def check_same_in_any_order_or_batch(backend: Backend[Any], settings: BackendSettings) -> None:
    """`train_many` and `score_many` agree with `train` and `score`."""
    alone = [backend.train(text, 0, settings) for text in _TEXTS]
    expected = np.array(
        [[np.mean(backend.score(model, text, _SIZE)) for text in _TEXTS] for model in alone]
    )
    for order in ([0, 1, 2], [2, 0], [1]):
        texts = [_TEXTS[n] for n in order]
        reordered = backend.score_many(backend.train_many(texts, 0, settings), texts[::-1], _SIZE)
        _require(
            _close(reordered, expected[np.ix_(order, order[::-1])]),
            "batches must give what train and score give",
        )


def check_good_on_its_own_text(backend: Backend[Any], settings: BackendSettings) -> None:
    """It beats both a model of another language and the uniform distribution."""
    itself, other = (
        np.mean(backend.score(backend.train(text, 0, settings), _TEXTS[0], _SIZE))
        for text in _TEXTS[:2]
    )
    _require(
        itself > max(other, -math.log(_SIZE)),
        "a model must predict its own text better than another model or a guess does",
    )


def check_saved_model_is_the_same(backend: Backend[Any], settings: BackendSettings) -> None:
    """`load` undoes `save` exactly. A backend that saves nothing passes."""
    model = backend.train(_TEXTS[0], 0, settings)
    if (arrays := backend.save(model)) is not None:
        _require(
            not any(np.asarray(a).dtype.hasobject for a in arrays.values()),
            "save may give only plain arrays",
        )
        before, after = (
            backend.score(m, _TEXTS[1], _SIZE) for m in (model, backend.load(arrays, settings))
        )
        _require(np.array_equal(before, after), "a loaded model must score as the saved one did")


def check_even_unseen_if_claimed(backend: Backend[Any], settings: BackendSettings) -> None:
    """With ten times as many unseen characters, each gets a tenth and no other changes."""
    if backend.even_unseen:
        model = backend.train(_TEXTS[0], 0, settings)
        known = set(_TEXTS[0])
        small, large = (
            np.asarray(backend.score(model, _TEXTS[1], len(known) + n)) for n in (50, 500)
        )
        expected = [0 if character in known else math.log(10) for character in _TEXTS[1]]
        _require(
            _close(small - large, expected),
            "with even_unseen, the alphabet may only divide the unseen share",
        )


CHECKS: tuple[BackendCheck, ...] = (
    check_finite_on_unseen_characters,
    check_probabilities_sum_to_one,
    check_no_looking_ahead,
    check_repeatable,
    check_same_in_any_order_or_batch,
    check_good_on_its_own_text,
    check_saved_model_is_the_same,
    check_even_unseen_if_claimed,
)


def check_backend(
    backend: Backend[Any],
    settings: BackendSettings | None = None,
    checks: Iterable[BackendCheck] = CHECKS,
) -> None:
    """Raise AssertionError, naming the promise, if the backend breaks the contract."""
    values = resolve_settings(backend, settings or {})
    for check in checks:
        check(backend, values)
