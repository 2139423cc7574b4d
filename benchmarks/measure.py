"""What the benchmarks share."""

import contextlib
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import psutil

import tei_temporal as tt
from tei_temporal.compute.matrix import BackendConfig, PerplexityTable, fill
from tei_temporal.compute.references import Passages
from tei_temporal.compute.runtime import Runtime
from tei_temporal.settings import Settings

ROOT = Path(__file__).resolve().parent.parent
CORPORA = ROOT.parent / "shared" / "corpora"
CLARA = CORPORA / "st-clara"
TABLES = CORPORA / "tables"
EDITIONS = {
    "st-clara facsimile": (CLARA, {"level": "facsimile"}),
    "st-clara diplomatic": (CLARA, {"level": "diplomatic"}),
    "koenigsfelden facsimile": (
        CORPORA / "koenigsfelden",
        {"level": "facsimile", "drop": ["//p[starts-with(@rend,'dorsual')]"]},
    ),
    "edh diplomatic": (CORPORA / "edh", {"level": "diplomatic", "lone_bound": "year"}),
}


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The best wall time."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def command(*arguments: object) -> tuple[float, float]:
    """Wall seconds and peak megabytes of the command line, its worker processes included."""
    start, peak = time.perf_counter(), 0
    # An installed program has its modules compiled.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    line = [sys.executable, "-m", "tei_temporal", *map(str, arguments)]
    process = psutil.Popen(line, stdout=subprocess.DEVNULL, env=environment)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak = max(
                peak, sum(p.memory_info().rss for p in (process, *process.children(recursive=True)))
            )
        time.sleep(0.05)
    if process.returncode:
        sys.exit(process.returncode)
    return time.perf_counter() - start, peak / 2**20


def clara_passages(seed: int = 0) -> tuple[list[str], int]:
    """The texts that the models see at the facsimile level, and the alphabet's size."""
    texts = [document.text for document in tt.read(CLARA, level="facsimile").documents]
    passages = Passages.fit([len(text) for text in texts], 3000, None, seed)
    return [passages.of(text) for text in texts], len(set("".join(texts))) + 1


def clara_correlations(backend: str, seed: int) -> list[float]:
    """The paper's r at the facsimile level, from the matrix alone: overall, Latin, Danish."""
    documents = tt.read(CLARA, level="facsimile").documents
    passages, alphabet = clara_passages(seed)
    table, correlations = PerplexityTable(passages, passages), []
    fill(
        [table],
        BackendConfig.of(Settings(backend=backend, seed=seed), alphabet),
        Runtime.split({})[0],
    )
    for language in (None, "la", "da"):
        rows = [n for n, d in enumerate(documents) if d.span and language in (None, d.language)]
        years = np.array([np.mean(documents[n].span) for n in rows])
        apart = ~np.eye(len(rows), dtype=bool)
        pairs = table.perplexities[np.ix_(rows, rows)][apart], abs(years[:, None] - years)[apart]
        correlations.append(float(np.corrcoef(*pairs)[0, 1]))
    return correlations
