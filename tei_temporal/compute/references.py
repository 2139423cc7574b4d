"""The documents that stand in for all the others in a large edition, and their language models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tei_temporal.compute.matrix import Table, fill
from tei_temporal.compute.passages import Passages
from tei_temporal.compute.runtime import Runtime
from tei_temporal.compute.tasks import Recipe, Weights
from tei_temporal.numeric.arrays import Array, codes, members
from tei_temporal.settings import Value

_NOT_TRAINING = 0.125  # the weight of texts that can be no parallel, against 1


def reference_order(languages: Sequence[str], may_train: Array, keys: Array) -> Array:
    """All texts, ordered so that any number from the front is spread over the languages.

    A language gets places in proportion to the square root of its size, so that a rare one is
    heard. No year is looked at: it would reach the estimate of its own document.
    """
    turn = np.empty(len(keys))
    for stratum in members(2 * codes(languages) + may_train):
        weight = np.sqrt(len(stratum)) * (1 if may_train[stratum[0]] else _NOT_TRAINING)
        turn[stratum[np.argsort(keys[stratum])]] = (np.arange(len(stratum)) + 0.5) / weight
    return np.lexsort((keys, turn))


@dataclass(frozen=True)
class Perplexities:
    """A row for each text, a column for each reference."""

    forward: Array  # the reference's model on the text
    reverse: Array  # the text's model on the reference

    def __getitem__(self, rows: Array | slice) -> "Perplexities":
        return Perplexities(self.forward[rows], self.reverse[rows])

    def columns(self, chosen: Array) -> "Perplexities":
        """Of some references, in their order."""
        if len(chosen) == self.forward.shape[1]:
            return self
        return Perplexities(self.forward[:, chosen], self.reverse[:, chosen])

    def similarity(self) -> Array:
        """Minus the log perplexity, summed over both directions."""
        return np.asarray(-np.log(self.forward.astype(np.float64) * self.reverse))


@dataclass(frozen=True)
class ReferenceModels:
    """A language model for each reference: its passage, and what the backend saved of it."""

    recipe: Recipe
    passages: Passages
    texts: list[str]
    weights: dict[int, Weights]

    @classmethod
    def fit(
        cls,
        texts: Sequence[str],
        references: Array,
        passages: Passages,
        recipe: Recipe,
        runtime: Runtime,
    ) -> tuple["ReferenceModels", Perplexities]:
        """The models of the rows `references`, and the perplexities of all the texts."""
        modelled = [passages.of(text) for text in texts]
        own = [modelled[n] for n in references]
        others = np.setdiff1d(np.arange(len(texts)), references)
        forward = Table(own, modelled, {})
        backward = Table([modelled[n] for n in others], own)
        if own:
            fill([forward, backward], recipe, runtime)
        reverse = np.empty((len(texts), len(own)), dtype=np.float32)
        reverse[references] = forward.perplexities[:, references]
        reverse[others] = backward.perplexities
        weights = dict(sorted((forward.weights or {}).items()))
        models = cls(recipe.stored(), passages, own, weights)
        return models, Perplexities(forward.perplexities.T, reverse)

    def perplexities(
        self, texts: Sequence[str], backend_settings: Mapping[str, Value] | None, runtime: Runtime
    ) -> Perplexities:
        """Of new texts. `backend_settings` may add such settings as the device."""
        shape = (len(texts), len(self.texts))
        found = Perplexities(np.empty(shape, np.float32), np.empty(shape, np.float32))
        if not self.texts:
            return found
        recipe = self.recipe.here(backend_settings)
        # A text with more characters than the alphabet enlarges it, but for itself alone.
        sizes = np.array([max(recipe.alphabet_size, len(set(text)) + 1) for text in texts])
        for rows in members(sizes):
            modelled = [self.passages.of(texts[n]) for n in rows]
            forward = Table(self.texts, modelled, dict(self.weights))
            reverse = Table(modelled, self.texts)
            fill([forward, reverse], replace(recipe, alphabet_size=int(sizes[rows[0]])), runtime)
            found.forward[rows], found.reverse[rows] = forward.perplexities.T, reverse.perplexities
        return found
