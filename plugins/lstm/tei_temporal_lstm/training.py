"""Training many documents' models in one Lightning module. No weight or gradient is shared."""

import logging
import warnings
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pytorch_lightning as lightning
import torch
from torch import Tensor
from torch.nn.functional import pad

from tei_temporal.backends import BackendSettings
from tei_temporal_lstm.devices import budget, device_of, reserved
from tei_temporal_lstm.gradients import add_gradients
from tei_temporal_lstm.model import Array, Lstm, code_points
from tei_temporal_lstm.simd import LANES
from tei_temporal_lstm.tensors import gate_inputs, log_probabilities, stacked, step

_PADDING = 32  # classes; a model is padded by its own alphabet, never by its batch's

for _name in ("pytorch_lightning", "lightning_fabric"):
    logging.getLogger(_name).setLevel(logging.ERROR)
    warnings.filterwarnings("ignore", module=_name)


class Ensemble(lightning.LightningModule):
    """Independent models stacked on the first axis. Its loss is the sum of theirs."""

    def __init__(self, models: Sequence[Lstm], classes: int) -> None:
        super().__init__()
        self.settings = settings = models[0].settings
        self.weights = torch.nn.ParameterDict(stacked(models, classes))
        # The part of each target that is the same whatever character comes.
        prior = torch.zeros(len(models), classes)
        prior[:, 0] = settings["unseen"]
        for row, model in zip(prior, models, strict=True):
            row[1 : 1 + len(model.symbols)] = settings["smoothing"] / len(model.symbols)
        self.prior: Tensor
        self.register_buffer("prior", prior)
        self.own_share = 1 - settings["smoothing"] - settings["unseen"]

    def training_step(self, batch: Tensor, index: int) -> Tensor:
        """`batch` holds classes: model × position × window."""
        return self.tangent(batch) if batch.is_cpu else self.loss(batch)

    def tangent(self, batch: Tensor) -> Tensor:
        """Linear in the weights, with the gradient of `loss`, which a CPU finds faster by hand."""
        copied = dict(self.weights)
        hidden = copied["recurrent"].shape[1]
        more = -hidden % LANES  # units with zero weights

        def gates(weight: Tensor) -> Tensor:
            return pad(weight.view(*weight.shape[:2], 4, hidden), (0, more)).flatten(2)

        weights = [
            gates(gate_inputs(copied["embedding"], copied)),
            pad(gates(copied["recurrent"]), (0, 0, 0, more)),
            pad(copied["output"], (0, 0, 0, more)),
            copied["output_bias"],
        ]
        values = [weight.detach().contiguous().numpy() for weight in weights]
        gradients = [np.zeros_like(value) for value in values]
        for n, (prior, classes) in enumerate(zip(self.prior.numpy(), batch.numpy(), strict=True)):
            given, sums = (tuple(array[n] for array in arrays) for arrays in (values, gradients))
            add_gradients(given, prior, self.own_share, classes, sums)
        terms = zip(weights, map(torch.from_numpy, gradients), strict=True)
        return torch.stack([weight.flatten() @ slope.flatten() for weight, slope in terms]).sum()

    def loss(self, batch: Tensor) -> Tensor:
        """The cross-entropy with the smoothed targets, as a mean over each model's characters."""
        weights = dict(self.weights)
        (models, length, windows) = batch.shape
        classes = batch.reshape(models, -1, 1).long()
        # A product rather than a look-up, whose gradient a GPU would sum in no fixed order.
        marks = self.prior.new_zeros(models, length * windows, self.prior.shape[1])
        marks.scatter_(2, classes, 1)
        driven = gate_inputs(marks[:, :-windows] @ weights["embedding"], weights)
        state = cell = driven.new_zeros(models, windows, weights["recurrent"].shape[1])
        states = [state]
        for now in torch.split(driven, windows, dim=1):
            state, cell = step(now, state, cell, weights["recurrent"])
            states.append(state)
        targets = torch.add(self.prior[:, None], marks, alpha=self.own_share)
        scores = log_probabilities(torch.cat(states, dim=1), weights)
        return -(scores * targets).sum() / (length * windows)

    def configure_optimizers(self) -> torch.optim.Optimizer:
        """AdamW works weight by weight, so one optimiser keeps the models apart."""
        return torch.optim.AdamW(
            self.parameters(), self.settings["rate"], weight_decay=self.settings["decay"]
        )


def train(texts: Sequence[str], seed: int, settings: BackendSettings) -> list[Lstm]:
    """A model for each text, in order. Those padded to as many classes share a batch."""
    models = [_untrained(text, seed, settings) for text in texts]
    by_classes = defaultdict(list)
    for n, model in enumerate(models):
        by_classes[-(-len(model.output_bias) // _PADDING) * _PADDING].append(n)
    for classes, group in by_classes.items():
        each = _bytes_needed(classes, settings)
        size = max(budget(settings) // 2 // each, 1)
        for start in range(0, len(group), size):
            part = group[start : start + size]
            # BLAS rounds a lone matrix differently from a batch, so a lone model gets a twin.
            batch = part * 2 if len(part) == 1 else part
            with reserved(each * len(batch), settings):
                fitted = _fit([models[n] for n in batch], [texts[n] for n in batch], classes, seed)
            for n, model in zip(part, fitted, strict=False):
                models[n] = model
    return models


def _bytes_needed(classes: int, settings: BackendSettings) -> int:
    """For one model: activations kept for the backward pass, windows, weights and Adam's state."""
    hidden = settings["hidden"]
    size = settings["embedding"]
    characters = settings["windows"] * settings["window"]
    weights = (4 * hidden + classes) * (hidden + size + 1)
    activations = 24 * hidden + 2 * size + 7 * classes + 2 * settings["steps"]
    return int(4 * (characters * activations + 6 * weights))


def _fit(models: Sequence[Lstm], texts: Sequence[str], classes: int, seed: int) -> list[Lstm]:
    """One run of Lightning over a batch. The models come back without their padding."""
    settings, ensemble = models[0].settings, Ensemble(models, classes)
    windows = np.stack(
        [
            _windows(model.encode(text), seed, settings)
            for model, text in zip(models, texts, strict=True)
        ],
        axis=1,
    )
    trainer = lightning.Trainer(
        accelerator=device_of(settings).type, devices=1, max_epochs=1, barebones=True
    )
    try:
        trainer.fit(ensemble, iter(torch.from_numpy(windows)))
    except SystemExit:  # Lightning's answer to Ctrl-C, which would end a notebook's kernel
        raise KeyboardInterrupt from None
    weights = {name: weight.detach().cpu().numpy() for name, weight in ensemble.weights.items()}
    return [
        Lstm(
            symbols=model.symbols,
            settings=settings,
            **{
                name: weight[n][tuple(map(slice, getattr(model, name).shape))].copy()
                for name, weight in weights.items()
            },
        )
        for n, model in enumerate(models)
    ]


def _windows(classes: Array, seed: int, settings: BackendSettings) -> Array:
    """Step × position × window. A window that runs off the end goes on from the start."""
    starts = np.random.default_rng(seed).integers(
        len(classes), size=(settings["steps"], 1, settings["windows"])
    )
    return np.asarray(classes[(starts + np.arange(settings["window"])[:, None]) % len(classes)])


def _untrained(text: str, seed: int, settings: BackendSettings) -> Lstm:
    """A character starts with the same vectors in every model, so models differ by text alone."""
    size, hidden = settings["embedding"], settings["hidden"]
    symbols = np.unique(code_points(text))
    random = np.random.default_rng(seed)
    reach = hidden**-0.5
    vectors = np.stack(
        [
            np.zeros(size + hidden, np.float32),
            *(_vector(int(s), seed, size, hidden) for s in symbols),
        ]
    )
    return Lstm(
        symbols=symbols,
        embedding=vectors[:, :size],
        input=random.uniform(-reach, reach, (size, 4 * hidden)).astype(np.float32),
        recurrent=random.uniform(-reach, reach, (hidden, 4 * hidden)).astype(np.float32),
        bias=np.zeros(4 * hidden, np.float32),
        output=vectors[:, size:].T,
        output_bias=np.zeros(len(vectors), np.float32),
        settings=settings,
    )


@lru_cache(maxsize=20_000)
def _vector(symbol: int, seed: int, size: int, hidden: int) -> Array:
    """A character's first embedding and output weights, end to end."""
    random = np.random.default_rng([seed, symbol])
    return np.concatenate(
        [random.normal(size=size), random.uniform(-1, 1, hidden) / hidden**0.5]
    ).astype(np.float32)
