"""The perplexity matrix, from any backend, computing only the cells that the cache lacks."""

import io
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from tei_temporal.analysis.arrays import Array, chunks
from tei_temporal.backends.contract import Backend
from tei_temporal.backends.registry import installed, resolve_settings
from tei_temporal.errors import TeiTemporalError
from tei_temporal.pipeline.cache import code_digest, digest
from tei_temporal.pipeline.runtime import Runtime, Where
from tei_temporal.settings import Settings

_UNICODE = 0x110000
_KEY = 16  # bytes in a digest
_WORTH_PROCESSES = 2_000_000  # characters to score


@dataclass(frozen=True)
class Recipe:
    """All that decides a score besides the two texts. It is what travels to a worker."""

    backend: str
    origin: str
    settings: dict[str, Any]
    seed: int
    alphabet_size: int

    @classmethod
    def of(cls, settings: Settings, alphabet_size: int) -> "Recipe":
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


@dataclass(frozen=True)
class _Task:
    recipe: Recipe
    model_texts: list[str]
    weights: list[bytes | None]
    texts: list[str]


@dataclass
class Table:
    """Models to score on texts. `weights` holds, or receives, what the backend saves of them."""

    model_texts: Sequence[str]
    texts: Sequence[str]
    weights: dict[int, bytes] | None = None
    perplexities: Array = field(init=False)  # a row for each model

    def __post_init__(self) -> None:
        self.perplexities = np.empty((len(self.model_texts), len(self.texts)), dtype=np.float32)


def fill(tables: Sequence[Table], recipe: Recipe, runtime: Runtime) -> None:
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
    step, done, total = "Training and scoring", 0, sum(costs)
    runtime.progress(step, done, total)
    results = runtime.run(_run, tasks, "cluster" if runtime.scheduler and blocks else where)
    for (plan, rows, columns), cost, result in zip(blocks, costs, results, strict=True):
        plan.receive(rows, columns, *result)
        runtime.progress(step, done := done + cost, total)
    for table in tables:
        if backend.even_unseen:
            _resize_alphabet(table, recipe.alphabet_size)
        np.exp(np.negative(table.perplexities, out=table.perplexities), out=table.perplexities)


class _Plan:
    """What one table still needs. A cached row names the list of texts that it was scored on."""

    def __init__(
        self, table: Table, role: int, recipe: Recipe, backend: Backend[Any], runtime: Runtime
    ) -> None:
        self.table, self.recipe, self.backend, self.cache = table, recipe, backend, runtime.cache
        self.saves = type(backend).save is not Backend.save
        kind = digest(
            recipe.backend,
            recipe.origin,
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

    def task(self, rows: Array, columns: Array) -> _Task:
        known = self.table.weights or {}
        stored = self.cache.get(self.model_keys[n] for n in rows) if self.saves else {}
        weights = [known.get(n) or stored.get(self.model_keys[n]) for n in rows]
        return _Task(
            self.recipe,
            [self.table.model_texts[n] for n in rows],
            weights,
            [self.table.texts[n] for n in columns],
        )

    def receive(
        self, rows: Array, columns: Array, scores: Array, trained: Mapping[int, bytes]
    ) -> None:
        self.table.perplexities[np.ix_(rows, columns)] = scores
        self.lacking[rows] -= len(columns)
        if self.table.weights is not None:
            self.table.weights |= {int(rows[n]): weights for n, weights in trained.items()}
        if self.cache.path:
            whole = {
                self.row_keys[n]: self.list_key + self.table.perplexities[n].tobytes()
                for n in rows
                if not self.lacking[n]
            }
            self.cache.put(
                whole | {self.model_keys[rows[n]]: weights for n, weights in trained.items()}
            )

    def _missing(self) -> Iterator[tuple[Array, Array]]:
        """Copy the cached cells into the table; give the rest, as rows that lack the same columns."""
        table, by_list = self.table, defaultdict(list)
        wants_weights = self.saves and table.weights is not None
        if wants_weights and table.weights is not None:
            stored = self.cache.get(self.model_keys)
            table.weights |= {
                n: stored[key] for n, key in enumerate(self.model_keys) if key in stored
            }
        places: dict[bytes, Array] = {b"": np.full(len(table.texts), -1)}
        for part in chunks(len(self.row_keys), 500):
            cached = self.cache.get(self.row_keys[part])
            for n in range(part.start, part.stop):
                row = (
                    b""
                    if wants_weights and n not in (table.weights or {})
                    else cached.get(self.row_keys[n], b"")
                )
                name = row[:_KEY]
                if name not in places:
                    places[name] = self._places(name)
                if row:
                    table.perplexities[n] = np.frombuffer(row[_KEY:], dtype=np.float32)[
                        places[name]
                    ]
                by_list[name].append(n)
        for name, rows in by_list.items():
            if len(columns := np.flatnonzero(places[name] < 0)):
                yield np.array(rows), columns

    def _places(self, list_key: bytes) -> Array:
        """Where each of our texts stands in a cached list; -1 if it is not there."""
        keys = self.cache.get([list_key]).get(list_key, b"")
        place = {keys[n : n + _KEY]: n // _KEY for n in range(0, len(keys), _KEY)}
        return np.array([place.get(key, -1) for key in self.text_keys], dtype=np.int64)


def _run(task: _Task) -> tuple[Array, dict[int, bytes]]:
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


def _models(task: _Task, backend: Backend[Any]) -> tuple[list[Any], dict[int, bytes]]:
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
            models[n] = backend.load(
                dict(np.load(io.BytesIO(weights), allow_pickle=False)), settings
            )
        elif (arrays := backend.save(models[n])) is not None:
            buffer = io.BytesIO()
            np.savez(buffer, allow_pickle=False, **arrays)
            trained[n] = buffer.getvalue()
    return [models[n] for n in range(len(models))], trained


def _checked(scores: object, shape: tuple[int, ...]) -> Array:
    found = np.asarray(scores, dtype=np.float64)
    if found.shape != shape:
        raise ValueError(f"score_many gave shape {found.shape}, not {shape}")
    if not np.isfinite(found).all() or (found > 1e-6).any() or (found < -40).any():
        raise ValueError("it gave NaN, infinity or another value that is no mean log probability")
    return found


def _resize_alphabet(table: Table, alphabet_size: int) -> None:
    """From scores over all Unicode to the edition's alphabet: each unseen character gets a larger part."""
    points = [np.frombuffer(text.encode("utf-32-le"), dtype="<u4") for text in table.texts]
    if not points:
        return
    alphabet = np.unique(np.concatenate([np.unique(text) for text in points]))
    counts = np.array(
        [np.bincount(np.searchsorted(alphabet, text), minlength=len(alphabet)) for text in points],
        dtype=np.float64,
    )
    lengths = counts.sum(axis=1)
    for row, text in zip(table.perplexities, table.model_texts, strict=True):
        own = [ord(character) for character in set(text)]
        unseen = counts @ ~np.isin(alphabet, own) / lengths
        row += unseen * np.log((_UNICODE - len(own)) / max(alphabet_size - len(own), 1))
