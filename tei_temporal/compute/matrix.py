"""The perplexity matrix, from any backend, computing only the cells that the cache lacks."""

import dataclasses
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace
from numpy.lib.format import descr_to_dtype, dtype_to_descr

from tei_temporal.backends.contract import Backend, resolve_settings
from tei_temporal.backends.registry import installed
from tei_temporal.compute.cache import code_digest, digest
from tei_temporal.compute.runtime import Runtime, Where
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.numeric.arrays import Array, chunks, code_points
from tei_temporal.settings import Settings, SettingValue

BackendWeights = dict[str, Array]  # what a backend saves of one model

_UNICODE = 0x110000
_KEY = 16  # bytes in a digest
_WORTH_PROCESSES = 2_000_000  # characters to score


# One batch of training and scoring, as a thread, a process or a Dask worker runs it.


class BackendConfig(Struct, frozen=True):
    """All that decides a score besides the two texts. It is what travels to a worker."""

    backend: str = field(name="backend")
    origin: str = field(name="package")
    settings: dict[str, Any] = field(name="backend settings")
    seed: int = field(name="seed")
    alphabet_size: int = field(name="alphabet size")

    @classmethod
    def of(cls, settings: Settings, alphabet_size: int) -> "BackendConfig":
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

    def stored(self) -> "BackendConfig":
        """Without the settings that concern only this machine."""
        return replace(self, settings=self.decisive())

    def here(self, given: Mapping[str, SettingValue] | None) -> "BackendConfig":
        """A stored recipe, ready to run. `given` may add such settings as the device."""
        tables = {self.backend: {**self.settings, **(given or {})}}
        settings = Settings(backend=self.backend, backends=tables, seed=self.seed)
        config = BackendConfig.of(settings, self.alphabet_size)
        for name, value in self.settings.items():
            if config.settings[name] != value:
                raise SettingError(
                    f"The model was learnt with {name} = {value}, so it cannot be used with "
                    f"{config.settings[name]}. Leave that setting out, or learn the model again."
                )
        return config


@dataclass(frozen=True)
class Task:
    """Models to score on texts. A model without weights is trained first."""

    recipe: BackendConfig
    model_texts: list[str]
    weights: list[BackendWeights | None]
    texts: list[str]


def run_task(task: Task) -> tuple[Array, dict[int, BackendWeights]]:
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
            scored = backend.score_many(models, task.texts[part], recipe.alphabet_size)
            scores[:, part] = _checked(scored, scores[:, part].shape)
    except Exception as error:
        raise TeiTemporalError(
            f"The backend '{backend.name}' ({origin}) failed: {type(error).__name__}: {error}. "
            "Check its settings, tell its authors, or choose another with --backend."
        ) from error
    return scores, trained


def _models(task: Task, backend: Backend[Any]) -> tuple[list[Any], dict[int, BackendWeights]]:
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
    array = np.asarray(scores, dtype=np.float64)
    if array.shape != shape:
        raise ValueError(f"score_many gave shape {array.shape}, not {shape}")
    if not np.isfinite(array).all() or (array > 1e-6).any() or (array < -40).any():
        raise ValueError("it gave NaN, infinity or another value that is no mean log probability")
    return array


# Filling the matrix.


@dataclass
class PerplexityTable:
    """Models to score on texts. `weights` holds, or receives, what the backend saves of them."""

    model_texts: Sequence[str]
    texts: Sequence[str]
    weights: dict[int, BackendWeights] | None = None
    perplexities: Array = dataclasses.field(init=False)  # a row for each model

    def __post_init__(self) -> None:
        self.perplexities = np.empty((len(self.model_texts), len(self.texts)), dtype=np.float32)


def fill(tables: Sequence[PerplexityTable], recipe: BackendConfig, runtime: Runtime) -> None:
    """Compute the tables' perplexities under one progress bar, storing each batch as it ends."""
    backend = installed().get(recipe.backend)
    asked = replace(recipe, alphabet_size=_UNICODE) if backend.even_unseen else recipe
    plans = [_Plan(table, role, asked, backend, runtime) for role, table in enumerate(tables)]
    blocks = [(plan, rows, columns) for plan in plans for rows, columns in plan.blocks()]
    costs = [
        len(rows) * sum(len(plan.table.texts[n]) for n in columns) + 1
        for plan, rows, columns in blocks
    ]
    where: Where = "threads" if backend.threads else "processes"
    if len(blocks) < 2 or (where == "processes" and sum(costs) < _WORTH_PROCESSES):
        where = "here"
    tasks = (plan.task(rows, columns) for plan, rows, columns in blocks)
    step = "Training and scoring"
    done = 0
    total = sum(costs)
    runtime.progress(step, done, total)
    results = runtime.run(run_task, tasks, "cluster" if runtime.scheduler and blocks else where)
    for (plan, rows, columns), cost, result in zip(blocks, costs, results, strict=True):
        plan.receive(rows, columns, *result)
        runtime.progress(step, done := done + cost, total)
    for table in tables:
        if backend.even_unseen:
            _resize_alphabet(table, recipe.alphabet_size)
        np.exp(np.negative(table.perplexities, out=table.perplexities), out=table.perplexities)


def _packed(weights: BackendWeights) -> bytes:
    """Not as .npz, which takes twenty times as long to open."""
    return msgspec.msgpack.encode(
        {name: (dtype_to_descr(a.dtype), a.shape, a.tobytes()) for name, a in weights.items()}
    )


def _unpacked(data: bytes) -> BackendWeights:
    return {
        name: np.frombuffer(cells, descr_to_dtype(kind)).reshape(shape).copy()
        for name, (kind, shape, cells) in msgspec.msgpack.decode(data).items()
    }


class _Plan:
    """What one table still needs. A cached row names the list of texts that it was scored on."""

    def __init__(
        self,
        table: PerplexityTable,
        role: int,
        recipe: BackendConfig,
        backend: Backend[Any],
        runtime: Runtime,
    ) -> None:
        self.table, self.recipe, self.backend, self.cache = table, recipe, backend, runtime.cache
        self.saves = type(backend).save is not Backend.save
        kind = digest(
            recipe.backend,
            recipe.origin,
            code_digest(__name__),
            code_digest(type(backend).__module__),
            recipe.decisive(),
            recipe.seed,
        )
        self.model_keys = [digest(kind, text) for text in table.model_texts]
        self.row_keys = [digest(key, role, recipe.alphabet_size) for key in self.model_keys]
        self.text_keys = [digest(text) for text in table.texts]
        self.list_key = digest(*self.text_keys)
        self.cache.put({self.list_key: b"".join(self.text_keys)})
        self.lacking = np.zeros(len(table.model_texts), dtype=np.int64)

    def blocks(self) -> Iterator[tuple[Array, Array]]:
        most_models, most_texts = self.backend.batch
        for rows, columns in self._missing():
            self.lacking[rows] = len(columns)
            # A model worth saving is worth training once, so its texts stay in one task.
            parts = [slice(None)] if self.saves else list(chunks(len(columns), most_texts))
            for some_rows in chunks(len(rows), most_models):
                yield from ((rows[some_rows], columns[part]) for part in parts)

    def task(self, rows: Array, columns: Array) -> Task:
        known = self.table.weights or {}
        stored = self._stored_weights([n for n in rows if n not in known])
        return Task(
            self.recipe,
            [self.table.model_texts[n] for n in rows],
            [known.get(n) or stored.get(n) for n in rows],
            [self.table.texts[n] for n in columns],
        )

    def receive(
        self, rows: Array, columns: Array, scores: Array, trained: Mapping[int, BackendWeights]
    ) -> None:
        table = self.table
        fresh = {int(rows[n]): weights for n, weights in trained.items()}
        table.perplexities[np.ix_(rows, columns)] = scores
        self.lacking[rows] -= len(columns)
        if table.weights is not None:
            table.weights |= fresh
        if self.cache.path:
            whole = rows[self.lacking[rows] == 0]
            self.cache.put(
                {self.row_keys[n]: self.list_key + table.perplexities[n].tobytes() for n in whole}
                | {self.model_keys[n]: _packed(weights) for n, weights in fresh.items()}
            )

    def _stored_weights(self, rows: Sequence[int]) -> dict[int, BackendWeights]:
        stored = self.cache.get(self.model_keys[n] for n in rows) if self.saves and rows else {}
        return {n: _unpacked(stored[key]) for n in rows if (key := self.model_keys[n]) in stored}

    def _missing(self) -> Iterator[tuple[Array, Array]]:
        """Copy cached cells into the table; give the rest, as rows that lack the same columns."""
        table, everyone = self.table, range(len(self.row_keys))
        usable: Container[int] = everyone
        if self.saves and table.weights is not None:  # a row is no use without its model
            table.weights |= self._stored_weights(everyone)
            usable = table.weights
        by_list = defaultdict(list)
        places: dict[bytes, Array] = {b"": np.full(len(table.texts), -1)}
        for part in chunks(len(everyone), 500):
            cached = self.cache.get(self.row_keys[part])
            for n in everyone[part]:
                row = cached.get(self.row_keys[n], b"") if n in usable else b""
                name = row[:_KEY]
                if name not in places:
                    places[name] = self._places(name)
                if row:
                    table.perplexities[n] = np.frombuffer(row[_KEY:], np.float32)[places[name]]
                by_list[name].append(n)
        for name, rows in by_list.items():
            if len(columns := np.flatnonzero(places[name] < 0)):
                yield np.array(rows), columns

    def _places(self, list_key: bytes) -> Array:
        """Where each of our texts stands in a cached list; -1 if it is not there."""
        keys = self.cache.get([list_key]).get(list_key, b"")
        place = {keys[n : n + _KEY]: n // _KEY for n in range(0, len(keys), _KEY)}
        return np.array([place.get(key, -1) for key in self.text_keys], dtype=np.int64)


def _resize_alphabet(table: PerplexityTable, alphabet_size: int) -> None:
    """From scores over all Unicode to the edition's alphabet, where unseen characters get more."""
    if not table.perplexities.size:
        return
    alphabet = code_points("".join(sorted(set().union(*table.model_texts, *table.texts))))

    def counts(texts: Sequence[str]) -> Array:
        letters = (np.searchsorted(alphabet, code_points(text)) for text in texts)
        return np.array(
            [np.bincount(signs, minlength=len(alphabet)) for signs in letters], np.float64
        )

    for rows in chunks(len(table.model_texts), 2000):
        lacks = counts(table.model_texts[rows]) == 0
        known = (~lacks).sum(axis=1, keepdims=True)
        gain = np.log((_UNICODE - known) / np.maximum(alphabet_size - known, 1))
        for columns in chunks(len(table.texts), 2000):
            seen = counts(table.texts[columns])
            table.perplexities[rows, columns] += lacks @ seen.T / seen.sum(axis=1) * gain
