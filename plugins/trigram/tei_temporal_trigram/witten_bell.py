"""Witten-Bell scores of many models on many texts, as matrix products.

    p(c|h) = (count(hc) + T(h) p(c|h')) / (N(h) + T(h))

N and T are the tokens and types seen after h, and h' is h less its first character; below the
empty context lies the uniform distribution. Taking logarithms, each order adds two terms:

    log(T / (N + T))                  if the model saw the context
    log(1 + count / (T p(c|h')))      if it saw the n-gram

Both are sparse, so a text's score is its n-gram counts times the models' tables of terms.
A text's first characters have shorter contexts; there is no start or end symbol.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Array = NDArray[Any]

# Terms are rounded to this step, so that their sums are exact: a score then has the same
# bits whatever shares its batch.
_STEP = 2.0**-32
_DENSE_SHARE = 0.004  # of all pairs; an n-gram shared by more is quicker in a dense product
_DENSE_COLUMNS = 1024


@dataclass(frozen=True)
class _Order:
    """The n-grams of one length, numbered."""

    ends: Array  # where each occurrence ends in the joined texts
    grams: Array  # which n-gram it is
    context: Array  # for each n-gram, the number of its first n-1 characters one order down
    suffix: Array  # and of its last n-1


def mean_scores(
    model_texts: Sequence[str], texts: Sequence[str], order: int, alphabet_size: int
) -> Array:
    """Mean log probability of each text's characters (columns) under each model (rows)."""
    split, everything = len(model_texts), [*model_texts, *texts]
    total = np.zeros((split, len(texts)))
    for numbered, counts, backoff, gain in _terms(everything, split, order, alphabet_size):
        scored = counts[split:]
        total += _product(backoff, scored @ _membership(numbered.context, backoff.shape[1]))
        total += _product(gain, scored)
    return np.asarray(total / [len(text) for text in texts] - np.log(alphabet_size))


def character_scores(model_text: str, text: str, order: int, alphabet_size: int) -> Array:
    """Log probability of each character of one text under one model."""
    scores = np.full(len(model_text) + len(text), -np.log(alphabet_size))
    for numbered, _, backoff, gain in _terms([model_text, text], 1, order, alphabet_size):
        by_gram = backoff.toarray()[0][numbered.context] + gain.toarray()[0]
        scores[numbered.ends] += by_gram[numbered.grams]
    return scores[len(model_text) :]


def _terms(
    texts: Sequence[str], models: int, order: int, alphabet_size: int
) -> Iterator[tuple[_Order, Any, Any, Any]]:
    """For each order: every text's counts, and the two terms of the first `models` texts."""
    owner = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in texts])
    lower_keys = np.arange(models)
    lower_p = np.full(models, 1 / alphabet_size)
    contexts = 1
    for numbered in _orders(texts):
        size = len(numbered.context)
        if not size:
            return
        # By way of columns the conversion sorts for free.
        occurrences = (np.ones(len(numbered.ends)), (owner[numbered.ends], numbered.grams))
        counts = sparse.csc_array(occurrences, shape=(len(texts), size)).tocsr()
        seen = counts[:models]
        model = np.repeat(np.arange(models), np.diff(seen.indptr))
        # N-grams are numbered by context first, so those of one context lie side by side.
        pair = model * contexts + numbered.context[seen.indices]
        starts = np.flatnonzero(np.diff(pair, prepend=-1))
        types = np.diff(starts, append=len(pair))
        tokens = np.add.reduceat(seen.data, starts) if len(starts) else np.zeros(0)
        below = lower_p[
            np.searchsorted(lower_keys, model * contexts + numbered.suffix[seen.indices])
        ]
        escape = np.repeat(types, types) * below
        backoff = sparse.csr_array(
            (_rounded(np.log(types / (tokens + types))), np.divmod(pair[starts], contexts)),
            shape=(models, contexts),
        )
        gain = seen.copy()
        gain.data = _rounded(np.log1p(seen.data / escape))
        yield numbered, counts, backoff, gain
        if (order := order - 1) == 0:
            return
        lower_p = (seen.data + escape) / np.repeat(tokens + types, types)
        lower_keys, contexts = model * size + seen.indices, size


def _orders(texts: Sequence[str]) -> Iterator[_Order]:
    """Unigrams, bigrams and so on without end. No n-gram runs from one text into the next."""
    points = np.frombuffer("".join(texts).encode("utf-32-le"), dtype="<u4")
    lengths = np.array([len(text) for text in texts])
    offset = np.arange(len(points)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    symbols, letters = _numbered(points, 0x110000)
    nothing = np.zeros(len(symbols), dtype=np.int64)
    yield _Order(np.arange(len(points)), letters, nothing, nothing)
    at = letters.astype(np.int64)
    size = len(symbols)
    n = 1
    while True:
        ends = np.flatnonzero(offset >= n)
        keys, grams = _numbered(at[ends - 1] * len(symbols) + letters[ends], size * len(symbols))
        suffix = np.empty(len(keys), dtype=np.int64)
        suffix[grams] = at[ends]
        yield _Order(ends, grams, keys // len(symbols), suffix)
        at[ends] = grams
        size = len(keys)
        n = n + 1


def _numbered(keys: Array, limit: int) -> tuple[Array, Array]:
    """`np.unique` with its inverse, by a table instead of a sort where the keys are small."""
    if limit > min(2**24, 40 * len(keys)):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(limit, dtype=bool)
    present[keys] = True
    distinct = np.flatnonzero(present)
    number = np.empty(limit, dtype=np.int32)
    number[distinct] = np.arange(len(distinct))
    return distinct, number[keys]


def _membership(context: Array, contexts: int) -> Any:
    """N-gram × context, with a 1 where the n-gram has that context."""
    rows = len(context)
    return sparse.csr_array((np.ones(rows), context, np.arange(rows + 1)), shape=(rows, contexts))


def _product(terms: Any, counts: Any) -> Array:
    """terms @ counts.T, dense for the n-grams that many texts share."""
    terms, counts = terms.tocsc(), counts.tocsc()
    pairs = np.diff(terms.indptr).astype(float) * np.diff(counts.indptr)
    common = pairs > _DENSE_SHARE * terms.shape[0] * counts.shape[0]
    rare = np.flatnonzero(~common & (pairs > 0))
    frequent = np.flatnonzero(common)
    total: Array = (terms[:, rare].tocsr() @ counts[:, rare].T).toarray()
    for start in range(0, len(frequent), _DENSE_COLUMNS):
        columns = frequent[start : start + _DENSE_COLUMNS]
        total += terms[:, columns].toarray() @ counts[:, columns].toarray().T
    return total


def _rounded(terms: Array) -> Array:
    return np.asarray(np.rint(terms / _STEP) * _STEP)
