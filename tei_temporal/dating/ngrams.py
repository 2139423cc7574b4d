"""TF-IDF cosines between texts and a fixed set of references, for n-grams of one length."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from tei_temporal.numeric.arrays import Array, shingles

MAX_CHARACTERS = 20_000  # of each text: a book must not cost a thousand charters
_TEXT_BITS = np.uint64(16)  # a key is an n-gram's hash, then the number of its text
_DENSE_SHARE = 0.04  # an n-gram in more of the references is quicker in a dense product


class NgramIndex:
    """An n-gram counts for a text only if a reference other than itself has it too.

    So a reference and a stranger are measured alike, and held-out errors hold for new texts.
    `known` says of each text whether it is a reference, or nearly one.
    """

    def __init__(self, references: Sequence[str], size: int) -> None:
        self.size, self.references = size, len(references)
        keys, counts = np.unique(self._keys(references), return_counts=True)
        self.grams, self.frequency = np.unique(keys >> _TEXT_BITS, return_counts=True)
        vectors = self._weighted(keys, counts, np.ones(len(references), dtype=bool))[0]
        self.common = self.frequency > max(_DENSE_SHARE * len(references), 8)
        self.dense = vectors[:, self.common].toarray()
        self.rare = vectors[:, ~self.common].T.tocsr()
        # Among the references: each one's mean cosine with all, and with itself.
        self.mean_cosines = vectors @ vectors.mean(axis=0)
        self.own_cosines = vectors.power(2).sum(axis=1)

    def cosines(self, texts: Sequence[str], known: Array) -> Array:
        """A row for each text, a column for each reference."""
        vectors = self._weighted(*np.unique(self._keys(texts), return_counts=True), known)[0]
        rare = vectors[:, ~self.common].tocsr() @ self.rare
        return np.asarray(vectors[:, self.common].toarray() @ self.dense.T + rare.toarray())

    def pulls(self, texts: Sequence[str], known: Array, gradient: Array) -> list[Array]:
        """Divide among each text's characters what its cosines add to `gradient` · cosines.

        A character's pull is the loss, to first order, if its n-grams go and the rest fill in.
        """
        all_keys = self._keys(texts)
        keys, entry, counts = np.unique(all_keys, return_inverse=True, return_counts=True)
        vectors, kept = self._weighted(keys, counts, known)
        text, weight = vectors.indices, vectors.data
        gram = np.repeat(np.arange(len(self.grams)), np.diff(vectors.indptr))
        common = self.common[gram]
        slope = np.empty(len(gram))
        dense_column = np.cumsum(self.common)[gram[common]] - 1
        slope[common] = (gradient @ self.dense)[text[common], dense_column]
        holders = self.rare[np.cumsum(~self.common)[gram[~common]] - 1]
        holders.data *= gradient[np.repeat(text[~common], np.diff(holders.indptr)), holders.indices]
        slope[~common] = holders.sum(axis=1)
        whole = np.bincount(text, slope * weight, minlength=len(texts))
        by_entry = np.zeros(len(keys))
        by_entry[kept] = (slope - whole[text] * weight) * weight / counts[kept]
        lengths = [max(min(len(text), MAX_CHARACTERS) - self.size + 1, 0) for text in texts]
        window = np.full(self.size, 1 / self.size)
        return [
            np.convolve(by_start, window) if len(by_start) else by_start
            for by_start in np.split(by_entry[entry], np.cumsum(lengths)[:-1])
        ]

    def _keys(self, texts: Sequence[str]) -> Array:
        return np.concatenate(
            [
                shingles(text[:MAX_CHARACTERS], self.size) << _TEXT_BITS | np.uint64(n)
                for n, text in enumerate(texts)
            ]
        )

    def _weighted(self, keys: Array, counts: Array, known: Array) -> tuple[Any, Array]:
        """Unit vectors of (1 + log count) × idf, and which of the sorted keys they hold."""
        grams = keys >> _TEXT_BITS
        text = (keys & np.uint64(0xFFFF)).astype(np.int32)
        gram = np.searchsorted(self.grams, grams)
        kept = gram < len(self.grams)
        kept[kept] = self.grams[gram[kept]] == grams[kept]
        kept[kept] = self.frequency[gram[kept]] > known[text[kept]]
        gram, text = gram[kept], text[kept]
        holders = self.frequency[gram] + ~known[text]
        idf = 1 + np.log((1 + self.references) / (1 + holders))
        weight = (1 + np.log(counts[kept])) * idf
        weight /= np.sqrt(np.bincount(text, weight * weight))[text]
        starts = np.concatenate([[0], np.cumsum(np.bincount(gram, minlength=len(self.grams)))])
        shape = (len(known), len(self.grams))
        return sparse.csc_array((weight, text, starts), shape=shape), kept
