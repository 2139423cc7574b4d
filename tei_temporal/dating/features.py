"""What the estimators see of a text: its likeness to the references, in three views."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from tei_temporal.dating.ngrams import NgramIndex
from tei_temporal.numeric.arrays import Array, Mapper, chunks

# After perplexity come short n-grams (letter forms, spelling) and long ones (wording).
NGRAM_VIEWS = ((1, 2, 3), (4, 5))
SIZES = tuple(size for view in NGRAM_VIEWS for size in view)
_CHUNK = 300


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
    def of(cls, means: Array, own: float) -> "Centring":
        """From each reference's mean likeness to all, and their mean likeness to themselves."""
        variance = own - means.mean()
        scale = 1 / variance if variance > 1e-5 else 0
        return cls(means.astype(np.float32), np.array(scale, np.float32))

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

    def __init__(
        self, basis: Sequence[str], centrings: Sequence[Centring] = (), mapper: Mapper = map
    ) -> None:
        self.basis = basis
        self.indexes = list(mapper(partial(NgramIndex, basis), SIZES))
        self.centrings = list(centrings)

    def fit(self, among_references: Array) -> "Space":
        means = among_references.mean(axis=0, dtype=np.float64)
        self.centrings = [
            Centring.of(means, np.diag(among_references).mean(dtype=np.float64)),
            *(Centring.of(index.mean_cosines, index.own_cosine) for index in self.indexes),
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
