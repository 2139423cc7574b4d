import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tei_temporal.compute.references import Passages
from tei_temporal_trigram.witten_bell import character_scores, mean_scores

TEXTS = st.lists(st.text("abc \U000f0001", min_size=1, max_size=25), min_size=1, max_size=5)


def probability(model, context, character, alphabet):
    """The formula, word for word."""
    lower = probability(model, context[1:], character, alphabet) if context else 1 / alphabet
    size = len(context)
    after = Counter(
        model[n + size] for n in range(len(model) - size) if model[n : n + size] == context
    )
    return (
        (after[character] + len(after) * lower) / (after.total() + len(after)) if after else lower
    )


def test_values_worked_on_paper():
    # "abab" over 3 symbols: p(a) = p(b) = (2 + 2/3) / 6 = 4/9 and p(c) = 1/9.
    # p(b|a) = (2 + 4/9) / 3 = 22/27; p(c|b) = (1/9) / 2 = 1/18; p(c|ab) = (1/18) / 2 = 1/36.
    assert np.exp(character_scores("abab", "abc", 3, 3)) == pytest.approx([4 / 9, 22 / 27, 1 / 36])


@given(TEXTS, TEXTS, st.integers(1, 5))
def test_fast_path_equals_the_formula(models, texts, order):
    fast = mean_scores(models, texts, order, 7)
    for i, model in enumerate(models):
        for j, text in enumerate(texts):
            slow = [
                math.log(probability(model, text[max(n - order + 1, 0) : n], c, 7))
                for n, c in enumerate(text)
            ]
            assert character_scores(model, text, order, 7) == pytest.approx(slow, abs=1e-8)
            assert fast[i, j] == pytest.approx(np.mean(slow), abs=1e-8)


@given(TEXTS)
def test_a_score_has_the_same_bits_in_any_batch(texts):
    assert mean_scores(texts, texts, 3, 7)[0, -1] == mean_scores(texts[:1], texts[-1:], 3, 7)[0, 0]


def test_passages():
    passages = Passages.fit([1000, 1630, 9000], 3000, None, seed=0)
    long = "".join(map(str, range(3000)))
    assert len(passages.of(long)) == 1300
    assert passages.of(long) in long
    assert passages.of(long) != Passages(3000, 1300, seed=1).of(long)
    assert passages.of(long[:3000]) == long[:3000]
    assert Passages.fit([9000], 0, None, 0).of(long) == long
