"""Many LSTMs at once as batched tensors, for training and scoring on a GPU."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from tei_temporal_lstm.devices import budget, device_of, reserved
from tei_temporal_lstm.model import WEIGHTS, Array, Lstm, classes_of, code_points

ABSENT = -1e4  # the bias of a class that only pads a batch


def stacked(models: Sequence[Lstm], classes: int) -> dict[str, Tensor]:
    """Each weight with the model as its first axis, padded to the same number of classes."""

    def padded(model: Lstm, name: str) -> Array:
        more = (0, classes - len(model.output_bias))
        widths: dict[str, Any] = {
            "embedding": (more, (0, 0)),
            "output": ((0, 0), more),
            "output_bias": more,
        }
        return np.pad(
            getattr(model, name),
            widths.get(name, 0),
            constant_values=ABSENT * (name == "output_bias"),
        )

    return {
        name: torch.from_numpy(np.stack([padded(model, name) for model in models]))
        for name in WEIGHTS
    }


def gate_inputs(embedded: Tensor, weights: Mapping[str, Tensor]) -> Tensor:
    """The input layer: from model × character × embedding to model × character × 4 hidden."""
    return torch.baddbmm(weights["bias"][:, None], embedded, weights["input"])


def step(driven: Tensor, state: Tensor, cell: Tensor, recurrent: Tensor) -> tuple[Tensor, Tensor]:
    """`driven` is the input's part of the gates: model × text × 4 hidden."""
    admit, keep, new, show = torch.baddbmm(driven, state, recurrent).chunk(4, dim=2)
    cell = keep.sigmoid() * cell + admit.sigmoid() * new.tanh()
    return show.sigmoid() * cell.tanh(), cell


def log_probabilities(states: Tensor, weights: Mapping[str, Tensor]) -> Tensor:
    """The output layer: from model × text × hidden to model × text × class."""
    logits = torch.baddbmm(weights["output_bias"][:, None], states, weights["output"])
    return logits.log_softmax(dim=2)


def total_scores(models: Sequence[Lstm], texts: Sequence[str]) -> tuple[Array, Array]:
    """For each pair: the classes' summed log probability, and the count of unseen characters."""
    settings = models[0].settings
    classes = max(len(model.output_bias) for model in models)
    floats = 16 * len(models[0].recurrent) + 3 * classes
    per_text = 4 * len(models) * floats + 16 * max(map(len, texts))
    size = max(budget(settings) // 2 // per_text, 1)
    order = np.argsort([-len(text) for text in texts], kind="stable")
    totals = np.empty((2, len(models), len(texts)))
    with reserved(min(size, len(texts)) * per_text, settings), torch.no_grad():
        weights = {
            name: weight.to(device_of(settings))
            for name, weight in stacked(models, classes).items()
        }
        for part in np.split(order, range(size, len(order), size)):
            totals[:, :, part] = _scored(models, weights, [texts[n] for n in part])
    return totals[0], totals[1]


def _scored(models: Sequence[Lstm], weights: Mapping[str, Tensor], texts: Sequence[str]) -> Array:
    """The texts come longest first, so those still being read are always the first few."""
    device = weights["bias"].device
    lengths = np.array([len(text) for text in texts])
    alphabet, letters = np.unique(code_points("".join(texts)), return_inverse=True)
    grid = np.zeros((len(texts), lengths[0]), dtype=np.int64)
    grid[np.arange(lengths[0]) < lengths[:, None]] = letters
    columns = torch.from_numpy(grid).to(device)
    lookup = np.stack([classes_of(model.symbols, alphabet) for model in models])
    class_of = torch.from_numpy(lookup).long().to(device)
    table = gate_inputs(weights["embedding"], weights)
    rows = torch.arange(len(models), device=device)[:, None]
    state = cell = torch.zeros(
        len(models), len(texts), weights["recurrent"].shape[1], device=device
    )
    sums = torch.zeros(2, len(models), len(texts), device=device)
    for position in range(lengths[0]):
        live = int((lengths > position).sum())
        classes = class_of[:, columns[:live, position]]
        state = state[:, :live]
        cell = cell[:, :live]
        scores = log_probabilities(state, weights).gather(2, classes[:, :, None])
        sums[0, :, :live] += scores[:, :, 0]
        sums[1, :, :live] += classes == 0
        state, cell = step(table[rows, classes], state, cell, weights["recurrent"])
    return sums.cpu().numpy()
