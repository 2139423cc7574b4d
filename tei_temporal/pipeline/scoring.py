"""The perplexity matrix, from any backend, computing only the cells that the cache lacks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from tei_temporal.analysis.arrays import Array, chunks
from tei_temporal.backends.contract import Backend
from tei_temporal.backends.registry import installed
from tei_temporal.pipeline.cache import code_digest, digest
from tei_temporal.pipeline.runtime import Runtime, Where
from tei_temporal.pipeline.tasks import Recipe, Task, run_task

_UNICODE = 0x110000
_KEY = 16  # bytes in a digest
_WORTH_PROCESSES = 2_000_000  # characters to score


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
    results = runtime.run(run_task, tasks, "cluster" if runtime.scheduler and blocks else where)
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

    def task(self, rows: Array, columns: Array) -> Task:
        known = self.table.weights or {}
        stored = self.cache.get(self.model_keys[n] for n in rows) if self.saves else {}
        weights = [known.get(n) or stored.get(self.model_keys[n]) for n in rows]
        return Task(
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
