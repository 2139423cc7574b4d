"""The errors on large collections: `train` on nine tenths of each table, `date` the rest.

Near-duplicates stay on one side.
"""

import csv
import gzip
import sys
import tempfile
from pathlib import Path

import numpy as np
from measure import TABLES

import tei_temporal as tt
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.numeric.arrays import random_keys
from tei_temporal.numeric.years import covered

OPTIONS = {"level": "diplomatic", "min_length": 25, "cache": False}


def split(name: str, folder: Path) -> None:
    csv.field_size_limit(10**8)
    with gzip.open(TABLES / f"{name}.csv.gz", "rt", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    sets = Twins.of([row["text"] for row in rows]).sets
    tested = random_keys((rows[n]["id"] for n in sets), 0) % 10 == 0
    for part, chosen in (("training", ~tested), ("test", tested)):
        with (folder / f"{part}.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows[n] for n in np.flatnonzero(chosen))


def scores(documents: list) -> str:
    spans = np.array([d.date.span for d in documents])
    years = np.array([d.estimate.year for d in documents])
    error = np.abs(years - spans.mean(axis=1))
    outside = np.maximum(np.maximum(spans[:, 0] - years, years - spans[:, 1]), 0)
    found = [
        f"{name} {values.mean():.1f} ± {values.std(ddof=1) / len(values) ** 0.5:.1f}"
        for name, values in (("error", error), ("from the range", outside))
    ]
    for level in ("80", "95"):
        lower, upper = np.array([d.estimate.intervals[level] for d in documents]).T
        cover, width = covered(spans, lower, upper).mean(), np.median(upper - lower + 1)
        found.append(f"{level} % intervals cover {cover:.1%} and are {width:.0f} wide")
    return f"{len(documents):,} tested; {'; '.join(found)}"


if __name__ == "__main__":
    for name in sys.argv[1:] or ["norvegicum", "edh", "schnitzler", "papyri"]:
        with tempfile.TemporaryDirectory() as scratch:
            split(name, Path(scratch))
            training = tt.train(f"{scratch}/training.csv", f"{scratch}/model", **OPTIONS)
            documents = tt.date(f"{scratch}/test.csv", f"{scratch}/model", **OPTIONS).documents
        print(f"{name}: {training.collection.documents:,} train; {scores(documents)}", flush=True)
