"""The paper's LSTM: an embedding layer, an LSTM and a softmax for each document."""

import sys
import threading
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from tei_temporal.backends import Backend, BackendSettings, Setting, hookimpl
from tei_temporal_lstm.model import Array, Lstm

_importing = threading.Lock()


def _part(name: str) -> Any:
    """Import on first use, one thread at a time: torch and numba are slow, and may be absent."""
    with _importing:
        return import_module(f"tei_temporal_lstm.{name}")


class LstmBackend(Backend[Lstm]):
    """Trains with Lightning. Gradients and scores come from Numba on a CPU, else from torch."""

    name = "lstm"
    summary = "A small LSTM for each document, as in the paper"
    settings = (
        Setting("embedding", 16, "size of a character's vector", minimum=1, maximum=512),
        Setting("hidden", 32, "size of the LSTM's state", minimum=1, maximum=1024),
        Setting("steps", 25, "steps of Adam", minimum=1),
        Setting("rate", 0.02, "learning rate", minimum=0, maximum=1),
        Setting("windows", 16, "stretches of text in each step", minimum=1, maximum=1024),
        Setting("window", 32, "characters in each stretch", minimum=2, maximum=1024),
        Setting(
            "smoothing",
            0.1,
            "share of each target spread over the text's own characters",
            minimum=0,
            maximum=0.5,
        ),
        Setting(
            "unseen",
            0.1,
            "share of each target given to all other characters",
            minimum=0.001,
            maximum=0.4,
        ),
        Setting("decay", 0.0, "weight decay", minimum=0, maximum=1),
        Setting(
            "device",
            "auto",
            "auto is cpu; the others are untested",
            choices=("auto", "cpu", "cuda", "mps"),
        ),
        Setting(
            "memory",
            512,
            "megabytes for the tensors of one process",
            minimum=16,
            changes_results=False,
        ),
    )
    batch = (32, 4096)
    threads = True
    even_unseen = True

    def unavailable(self) -> str | None:
        """How to install the extra, if a part of it is missing. Imports none of it."""
        if all(find_spec(name) for name in ("torch", "pytorch_lightning", "numba")):
            return None
        return f'Run: "{sys.executable}" -m pip install "tei-temporal[lstm]"'

    def train(self, text: str, seed: int, settings: BackendSettings) -> Lstm:
        """A batch of one, which gives the same weights as any larger batch."""
        return self.train_many([text], seed, settings)[0]

    def train_many(self, texts: Sequence[str], seed: int, settings: BackendSettings) -> list[Lstm]:
        """Side by side, in as few batches as the memory budget allows."""
        return list(_part("training").train(texts, seed, settings))

    def score(self, model: Lstm, text: str, alphabet_size: int) -> Array:
        """Always on the CPU. Unseen characters share their class's probability evenly."""
        classes = np.asarray(_part("kernel").character_scores(model, text), dtype=np.float64)
        return np.asarray(classes - (model.encode(text) == 0) * model.log_others(alphabet_size))

    def score_many(self, models: Sequence[Lstm], texts: Sequence[str], alphabet_size: int) -> Array:
        """On the device that the first model's settings name."""
        on_cpu = _part("devices").device_of(models[0].settings).type == "cpu"
        totals, unseen = _part("kernel" if on_cpu else "tensors").total_scores(models, texts)
        others = np.array([model.log_others(alphabet_size) for model in models])
        return np.asarray((totals - unseen * others[:, None]) / [len(text) for text in texts])

    def save(self, model: Lstm) -> Mapping[str, Array]:
        """The weights and the alphabet; the settings are stored by the host."""
        return model.arrays()

    def load(self, arrays: Mapping[str, Array], settings: BackendSettings) -> Lstm:
        """Raises ValueError if the arrays' shapes do not fit together."""
        return Lstm(**arrays, settings=settings)


@hookimpl
def tei_temporal_backends() -> list[Backend[Any]]:
    """Announced even without torch, so that `backends` can say what to install."""
    return [LstmBackend()]
