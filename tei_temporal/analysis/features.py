"""What the estimators see of a text: its likeness to the references, in three views."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.analysis.arrays import Array, Mapper, chunks
from tei_temporal.analysis.ngrams import NgramIndex

# After perplexity come short n-grams (letter forms, spelling) and long ones (wording).
NGRAM_VIEWS = ((1, 2, 3), (4, 5))
SIZES = tuple(size for view in NGRAM_VIEWS for size in view)
_CHUNK = 500


@dataclass(frozen=True)
class Perplexities:
    """A row for each text, a column for each reference."""

    forward: Array  # the reference's model on the text
    reverse: Array  # the text's model on the reference

    def likeness(self, rows: slice | Array) -> Array:
        """Minus the log perplexity, summed over both directions."""
        return np.asarray(-np.log(self.forward[rows] * self.reverse[rows]), dtype=np.float32)


@dataclass(frozen=True)
class Centring:
    """Takes out how alike a text is to everything, and a reference to everything."""

    means: Array
    scale: Array

    @classmethod
    def fit(cls, square: Array) -> "Centring":
        means = square.mean(axis=0, dtype=np.float64)
        variance = np.diag(square).mean(dtype=np.float64) - means.mean()
        return cls(
            means.astype(np.float32), np.array(1 / variance if variance > 1e-5 else 0, np.float32)
        )

    def __call__(self, rows: Array) -> Array:
        centred = rows - self.means
        return np.asarray((centred - centred.mean(axis=1, keepdims=True)) * self.scale)


@dataclass(frozen=True)
class Features:
    """A row for each text."""

    views: tuple[Array, ...]
    length: Array
    strangeness: Array
    unfamiliar: Array
    cluster: Array

    def __getitem__(self, rows: Array | slice) -> "Features":
        return Features(
            tuple(view[rows] for view in self.views),
            self.length[rows],
            self.strangeness[rows],
            self.unfamiliar[rows],
            self.cluster[rows],
        )


class Space:
    """Turns texts and their perplexities into views, the same way for old and new texts."""

    def __init__(self, basis: Sequence[str], centrings: Sequence[Centring] = ()) -> None:
        self.basis = basis
        self.indexes = [NgramIndex(basis, size) for size in SIZES]
        self.centrings = list(centrings)

    def fit(self, among_references: Array) -> "Space":
        self.centrings = [Centring.fit(among_references)] + [
            Centring.fit(index.cosines(self.basis, np.ones(len(self.basis), dtype=bool)))
            for index in self.indexes
        ]
        return self

    def views(
        self,
        texts: Sequence[str],
        perplexities: Perplexities,
        in_basis: Array,
        mapper: Mapper = map,
    ) -> tuple[Array, ...]:
        widths = [perplexities.forward.shape[1]] + [len(self.basis)] * len(NGRAM_VIEWS)
        views = tuple(np.zeros((len(texts), width), dtype=np.float32) for width in widths)

        def fill(rows: slice) -> None:
            views[0][rows] = self.centrings[0](perplexities.likeness(rows))
            for view, sizes in zip(views[1:], NGRAM_VIEWS, strict=True):
                for size in sizes:
                    cosines = self.indexes[size - 1].cosines(texts[rows], in_basis[rows])
                    view[rows] += self.centrings[size](cosines) / len(sizes)

        list(mapper(fill, list(chunks(len(texts), _CHUNK))))
        return views

    def pulls(
        self, texts: Sequence[str], in_basis: Array, gradients: Sequence[Array]
    ) -> list[Array]:
        """Each character's pull, given the estimate's gradient in each n-gram view."""
        totals = [np.zeros(len(text)) for text in texts]
        for gradient, sizes in zip(gradients, NGRAM_VIEWS, strict=True):
            centred = (gradient - gradient.mean(axis=1, keepdims=True)).astype(np.float32)
            for size in sizes:
                scaled = centred * (self.centrings[size].scale / len(sizes))
                for total, pull in zip(
                    totals, self.indexes[size - 1].pulls(texts, in_basis, scaled), strict=True
                ):
                    total[: len(pull)] += pull
        return totals


def strangeness(
    texts: Sequence[str], forward: Array, groups: Array, reference_groups: Array, dated: Array
) -> Array:
    """How much worse the three best dated models predict each text than its own letter counts do.

    Perplexity alone would call a rich alphabet strange and a foreign plain one familiar. A
    text's near-duplicates do not count among the models.
    """
    found = np.zeros(len(forward))
    if dated.sum() > 3:
        for rows in chunks(len(forward), 2000):
            others = groups[rows, None] != reference_groups[dated]
            seen = forward[rows][:, dated]
            best = np.partition(np.where(others, seen, seen.max(axis=1, keepdims=True)), 2, axis=1)
            found[rows] = np.log(best[:, :3]).mean(axis=1) - [_entropy(t) for t in texts[rows]]
    return found


def cluster_vectors(view: Array, own_column: Array) -> Array:
    """A model on its own text is an outlier, so that cell takes the next highest value in its row."""
    vectors, rows = view.copy(), np.flatnonzero(own_column >= 0)
    vectors[rows, own_column[rows]] = np.partition(view[rows], -2, axis=1)[:, -2]
    return vectors


def _entropy(text: str) -> float:
    """Of single characters, with Miller and Madow's correction for short texts."""
    counts = np.unique(np.frombuffer(text.encode("utf-32-le"), "<u4"), return_counts=True)[1]
    shares = counts / len(text)
    return float((len(counts) - 1) / (2 * len(text)) - shares @ np.log(shares))
