"""One batch of training and scoring, as a thread, a process or a Dask worker runs it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace

from tei_temporal.backends.contract import Backend
from tei_temporal.backends.registry import installed
from tei_temporal.backends.values import resolve_settings
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.numeric.arrays import Array, chunks
from tei_temporal.settings import Settings, Value

Weights = dict[str, Array]  # what a backend saves of one model


class Recipe(Struct, frozen=True):
    """All that decides a score besides the two texts. It is what travels to a worker."""

    backend: str = field(name="backend")
    origin: str = field(name="package")
    settings: dict[str, Any] = field(name="backend settings")
    seed: int = field(name="seed")
    alphabet_size: int = field(name="alphabet size")

    @classmethod
    def of(cls, settings: Settings, alphabet_size: int) -> "Recipe":
        """Raises if the backend is not installed, or one of its settings is wrong."""
        backend = installed().get(settings.backend)
        values = resolve_settings(backend, settings.backends.get(backend.name, {}))
        return cls(
            backend.name, installed().origins[backend.name], values, settings.seed, alphabet_size
        )

    def decisive(self) -> dict[str, Any]:
        """The backend's settings that change results."""
        return {
            s.name: self.settings[s.name]
            for s in installed().get(self.backend).settings
            if s.changes_results
        }

    def recorded_in(self, settings: Settings) -> Settings:
        """The settings as results record them: of this backend, all that change a result."""
        return replace(settings, backend=self.backend, backends={self.backend: self.decisive()})

    def stored(self) -> "Recipe":
        """Without the settings that concern only this machine."""
        return replace(self, settings=self.decisive())

    def here(self, given: Mapping[str, Value] | None) -> "Recipe":
        """A stored recipe, ready to run. `given` may add such settings as the device."""
        own = {self.backend: {**self.settings, **(given or {})}}
        settings = Settings(backend=self.backend, backends=own, seed=self.seed)
        found = Recipe.of(settings, self.alphabet_size)
        for name, value in self.settings.items():
            if found.settings[name] != value:
                raise SettingError(
                    f"The model was learnt with {name} = {value}, so it cannot be used with "
                    f"{found.settings[name]}. Leave that setting out, or learn the model again."
                )
        return found


@dataclass(frozen=True)
class Task:
    """Models to score on texts. A model without weights is trained first."""

    recipe: Recipe
    model_texts: list[str]
    weights: list[Weights | None]
    texts: list[str]


def run_task(task: Task) -> tuple[Array, dict[int, Weights]]:
    """Mean log probabilities, and the weights of the models that had to be trained."""
    recipe = task.recipe
    backend = installed().get(recipe.backend)
    if (origin := installed().origins[backend.name]) != recipe.origin:
        raise TeiTemporalError(
            f"A worker has {origin}, not {recipe.origin}. Install the same release everywhere."
        )
    try:
        models, trained = _models(task, backend)
        scores = np.empty((len(models), len(task.texts)), dtype=np.float32)
        for part in chunks(len(task.texts), backend.batch[1]):
            found = backend.score_many(models, task.texts[part], recipe.alphabet_size)
            scores[:, part] = _checked(found, scores[:, part].shape)
    except Exception as error:
        raise TeiTemporalError(
            f"The backend '{backend.name}' ({origin}) failed: {type(error).__name__}: {error}. "
            "Check its settings, tell its authors, or choose another with --backend."
        ) from error
    return scores, trained


def _models(task: Task, backend: Backend[Any]) -> tuple[list[Any], dict[int, Weights]]:
    settings = task.recipe.settings
    untrained = [n for n, weights in enumerate(task.weights) if weights is None]
    fresh = (
        backend.train_many([task.model_texts[n] for n in untrained], task.recipe.seed, settings)
        if untrained
        else []
    )
    models, trained = dict(zip(untrained, fresh, strict=True)), {}
    for n, weights in enumerate(task.weights):
        if weights is not None:
            models[n] = backend.load(weights, settings)
        elif (arrays := backend.save(models[n])) is not None:
            trained[n] = {name: np.asarray(array) for name, array in arrays.items()}
            if any(array.dtype.hasobject for array in trained[n].values()):
                raise ValueError("save gave something other than plain arrays")
    return [models[n] for n in range(len(models))], trained


def _checked(scores: object, shape: tuple[int, ...]) -> Array:
    found = np.asarray(scores, dtype=np.float64)
    if found.shape != shape:
        raise ValueError(f"score_many gave shape {found.shape}, not {shape}")
    if not np.isfinite(found).all() or (found > 1e-6).any() or (found < -40).any():
        raise ValueError("it gave NaN, infinity or another value that is no mean log probability")
    return found
