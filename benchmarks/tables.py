"""The errors on large collections: `train` on nine tenths of each table, `date` the rest.

Near-duplicates stay on one side. A table's place or author is learnt and tested with it.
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
from tei_temporal.corpus.fields import values_in
from tei_temporal.numeric.arrays import random_keys
from tei_temporal.numeric.years import covered
from tei_temporal.results import Attribute

OPTIONS = {"level": "diplomatic", "min_length": 25, "cache": False}
FIELDS = {"norvegicum": ["place"], "edh": ["place"], "schnitzler": ["author"], "papyri": []}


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
    cells = [
        f"{name} {values.mean():.1f} ± {values.std(ddof=1) / len(values) ** 0.5:.1f}"
        for name, values in (("error", error), ("from the range", outside))
    ]
    for level in ("80", "95"):
        lower, upper = np.array([d.estimate.intervals[level] for d in documents]).T
        cover, width = covered(spans, lower, upper).mean(), np.median(upper - lower + 1)
        cells.append(f"{level} % intervals cover {cover:.1%} and are {width:.0f} wide")
    return f"{len(documents):,} tested; {'; '.join(cells)}"


def suggestions(documents: list, field: str, about: Attribute) -> str:
    """Of all tested texts with one value. For one that was too rare to learn, none is right."""
    learnt = {key for value in about.values for key in values_in(value)}
    ranks, sureness, known = [], [], []
    for d in documents:
        if len(stated := values_in(d.metadata.get(field, ""))) == 1:
            given = [values_in(c.value or "") for c in d.attributions[field]]
            ranks.append([*given, stated & learnt].index(stated & learnt))
            sureness.append(d.attributions[field][0].probability)
            known.append(stated <= learnt)
    ranks, known = np.array(ranks), np.array(known)
    about_80 = np.abs(np.array(sureness) - 0.8) <= 0.1
    return (
        f"{field}, {len(learnt)} values: of {known.sum():,} texts, first "
        f"{(ranks[known] == 0).mean():.1%}, among three {(ranks[known] < 3).mean():.1%}; of "
        f"{(~known).sum()} with a rare value, {(ranks[~known] == 0).sum()} get none; of "
        f"{about_80.sum()} answers at 70 to 90 %, {(ranks[about_80] == 0).mean():.1%} are right. "
        f"Within the training texts: first {about.first:.1%}, commonest {about.commonest:.1%}, "
        f"by date {about.by_date:.1%}, named in the text {about.named:.1%}"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or FIELDS:
        with tempfile.TemporaryDirectory() as scratch:
            split(name, Path(scratch))
            training = tt.train(
                f"{scratch}/training.csv", f"{scratch}/model", attribute=FIELDS[name], **OPTIONS
            )
            documents = tt.date(f"{scratch}/test.csv", f"{scratch}/model", **OPTIONS).documents
        print(f"{name}: {training.collection.documents:,} train; {scores(documents)}", flush=True)
        for field, about in training.attributes.items():
            print(f"  {suggestions(documents, field, about)}", flush=True)
