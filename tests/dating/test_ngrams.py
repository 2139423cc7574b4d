import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict

from tei_temporal.dating import ngrams
from tei_temporal.dating.ngrams import NgramIndex

TEXTS = st.lists(st.text("ab ſ𐌰", min_size=1, max_size=12), min_size=1, max_size=6)


def everything(index):
    return next(index.known_vectors([np.arange(len(index.norms))]))


@given(TEXTS, TEXTS, st.sampled_from([1, 2, 5]))
def test_cosines_are_those_of_the_formula(known, new, size):
    def grams(text):
        return {text[n : n + size] for n in range(len(text) - size + 1)}

    def weight(some):
        holders = [sum(gram in grams(text) for text in known) for gram in some]
        return sum(1 + np.log((len(known) + 1) / max(count, 2)) for count in holders)

    index, texts = NgramIndex.of(known, size), known + new
    products = (index.vectors(texts) @ everything(index).T).toarray()
    for text, row in zip(texts, products, strict=True):
        for other, cosine in zip(known, row, strict=True):
            lengths = np.sqrt(weight(grams(text)) * weight(grams(other))) or 1
            assert cosine == pytest.approx(weight(grams(text) & grams(other)) / lengths, abs=1e-5)


def test_an_index_that_points_past_its_texts_is_refused():
    index = NgramIndex.of(["abc", "bcd"], 2)
    for change in ({"holders": index.holders + 1}, {"starts": index.starts[::-1]}):
        with pytest.raises(ValueError, match="do not fit"):
            NgramIndex(**asdict(index) | change)


def test_products_in_parts_equal_those_of_the_whole(monkeypatch):
    numbers = np.random.default_rng(0)
    texts = ["".join(numbers.choice(list("abcdef"), 30)) for _ in range(20)]
    whole = NgramIndex.of(texts, 2)
    monkeypatch.setattr(ngrams, "_HOLDERS", 7)
    index, dense = NgramIndex.of(texts, 2), everything(whole).toarray()
    values, columns = numbers.random((20, 3)), np.arange(1, dense.shape[1], 3)
    assert np.allclose(index.norms, whole.norms)
    assert index.variance == pytest.approx(dense.var(axis=0).sum(), abs=1e-5)
    assert np.allclose(index.primal(columns, values), dense.T[columns] @ values)


@given(TEXTS, st.lists(st.integers(-1, 2), min_size=6, max_size=6), st.booleans())
def test_an_ngram_is_familiar_if_a_training_text_of_another_group_has_it(known, groups, hide):
    index, groups = NgramIndex.of(known, 2), np.array(groups[: len(known)])
    vectors, hidden = everything(index).toarray(), groups if hide else np.full(len(known), -1)
    expected = [
        np.square(vector)[vectors[(groups >= 0) & (groups != group)].any(axis=0)].sum()
        for vector, group in zip(vectors, hidden, strict=True)
    ]
    assert index.familiarity(everything(index), groups, hidden) == pytest.approx(expected, abs=1e-5)
