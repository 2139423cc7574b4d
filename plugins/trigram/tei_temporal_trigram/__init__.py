"""The paper's interpolated Witten-Bell trigram, with its order as a setting."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from tei_temporal.backends import Backend, BackendSettings, Setting, hookimpl


@dataclass(frozen=True)
class NgramModel:
    """A text and an order. Counting waits for scoring, where many texts are counted at once."""

    text: str
    order: int


class Trigram(Backend[NgramModel]):
    """The default backend. It imports SciPy only when it first scores."""

    name = "trigram"
    summary = "Interpolated Witten-Bell character n-grams, as in the paper"
    settings = (Setting("order", 3, "characters in an n-gram", minimum=1, maximum=8),)
    batch = (1500, 1500)
    threads = True

    def train(self, text: str, seed: int, settings: BackendSettings) -> NgramModel:
        """Only keeps the text. Nothing is random, so the seed goes unused."""
        return NgramModel(text, settings["order"])

    def score(self, model: NgramModel, text: str, alphabet_size: int) -> NDArray[Any]:
        """Counts the model's text anew on each call; `score_many` is the quick way."""
        from tei_temporal_trigram.witten_bell import character_scores

        return character_scores(model.text, text, model.order, alphabet_size)

    def score_many(
        self, models: Sequence[NgramModel], texts: Sequence[str], alphabet_size: int
    ) -> NDArray[Any]:
        """All pairs in a few sparse products. The models must be of one order."""
        from tei_temporal_trigram.witten_bell import mean_scores

        return mean_scores([model.text for model in models], texts, models[0].order, alphabet_size)


@hookimpl
def tei_temporal_backends() -> list[Backend[Any]]:
    """The bundled backend arrives by the same hook as any other."""
    return [Trigram()]
