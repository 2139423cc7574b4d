"""The documents that stand in for all the others in a large edition, and their language models."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace

from tei_temporal.compute.matrix import BackendConfig, BackendWeights, PerplexityTable, fill
from tei_temporal.compute.runtime import Runtime
from tei_temporal.numeric.arrays import Array, Stored, codes, members
from tei_temporal.settings import Settings

_ROUNDING = 100  # so that editing one file seldom moves the length, and every model with it

_NOT_TRAINING = 0.125  # the weight of texts that can be no parallel, against 1


# The paper's length normalisation: long texts are cut to about the length of the rest.


class Passages(Struct, frozen=True):
    """Texts over `limit` are cut to `length`. A limit of 0 cuts none."""

    limit: int = field(name="longest whole text")
    length: int = field(name="passage length")
    seed: int = field(name="seed")

    @classmethod
    def fit(cls, lengths: Sequence[int], limit: int, length: int | None, seed: int) -> "Passages":
        """Without a `length`, it is about the mean of the texts within the limit."""
        rest = [n for n in lengths if n <= limit]
        mean = round(sum(rest) / len(rest) / _ROUNDING) * _ROUNDING if rest else limit
        return cls(limit, length or min(max(mean, _ROUNDING), limit), seed)

    def of(self, text: str) -> str:
        """One unbroken passage, placed by the seed and by the text's own content."""
        if not self.limit or len(text) <= max(self.limit, self.length):
            return text
        digest = hashlib.sha256(f"{self.seed} {text}".encode()).digest()
        start = int.from_bytes(digest[:8]) % (len(text) - self.length + 1)
        return text[start : start + self.length]


# The references.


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

    def similarity(self) -> Array:
        """Minus the log perplexity, summed over both directions."""
        return np.asarray(-np.log(self.forward.astype(np.float64) * self.reverse))


class ReferenceModels(Stored, frozen=True):
    """A language model for each reference: its passage, and what the backend saved of it."""

    recipe: BackendConfig = field(name="language model")
    passages: Passages = field(name="passage rule")
    texts: list[str] = field(name="passages")
    weights: dict[int, BackendWeights] = field(name="backend weights")
    means: Array = field(name="mean similarities")  # of each reference to all of them
    scale: float = field(name="similarity scale")  # to a variance of 1

    @classmethod
    def fit(
        cls, texts: Sequence[str], references: Array, settings: Settings, runtime: Runtime
    ) -> tuple["ReferenceModels", Perplexities]:
        """The models of the rows `references`, and the perplexities of all the texts."""
        passages = Passages.fit(
            list(map(len, texts)), settings.max_length, settings.passage_length, settings.seed
        )
        recipe = BackendConfig.of(
            settings, len(set().union(*texts)) + 1
        )  # one for characters to come
        modelled = [passages.of(text) for text in texts]
        trained = [modelled[n] for n in references]
        others = np.setdiff1d(np.arange(len(texts)), references)
        forward = PerplexityTable(trained, modelled, {})
        backward = PerplexityTable([modelled[n] for n in others], trained)
        fill([forward, backward], recipe, runtime)
        reverse = np.empty((len(texts), len(trained)), dtype=np.float32)
        reverse[references] = forward.perplexities[:, references]
        reverse[others] = backward.perplexities
        weights = dict(sorted((forward.weights or {}).items()))
        perplexities = Perplexities(forward.perplexities.T, reverse)
        square = perplexities[references].similarity()
        means = square.mean(axis=0)
        variance = float(np.diag(square).mean() - means.mean())
        scale = 1 / variance if variance > 1e-5 else 0.0
        return cls(recipe.stored(), passages, trained, weights, means, scale), perplexities

    def centred(self, perplexities: Perplexities) -> Array:
        """Similarity to each reference, less how alike the text and the reference are to all."""
        centred = perplexities.similarity() - self.means
        return np.asarray((centred - centred.mean(axis=1, keepdims=True)) * self.scale)

    def perplexities(self, texts: Sequence[str], runtime: Runtime) -> Perplexities:
        """Of new texts."""
        recipe = self.recipe.here(runtime.backends.get(self.recipe.backend))
        shape = (len(texts), len(self.texts))
        scores = Perplexities(np.empty(shape, np.float32), np.empty(shape, np.float32))
        # With no cache: scores from a stranger's stored models must not enter the user's own.
        runtime = Runtime(runtime.jobs, progress=runtime.progress)
        # A text with more characters than the alphabet enlarges it, but for itself alone.
        sizes = np.array([max(recipe.alphabet_size, len(set(text)) + 1) for text in texts])
        for rows in members(sizes):
            modelled = [self.passages.of(texts[n]) for n in rows]
            forward = PerplexityTable(self.texts, modelled, dict(self.weights))
            reverse = PerplexityTable(modelled, self.texts)
            fill([forward, reverse], replace(recipe, alphabet_size=int(sizes[rows[0]])), runtime)
            scores.forward[rows], scores.reverse[rows] = (
                forward.perplexities.T,
                reverse.perplexities,
            )
        return scores
