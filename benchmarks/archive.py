"""`date --out estimates.csv` on many texts: time and memory, beside scikit-learn and on Dask.

The model learns from a quarter of the Norwegian charters. The texts are those others that have no
near-duplicate among them, again and again, since nothing is kept from one text for the next.
"""

import csv
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from distributed import LocalCluster
from measure import TABLES, command, seconds
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline

import tei_temporal as tt

SIZES = [int(size) for size in sys.argv[1:]] or [10_000, 100_000]


def table(path: Path, headings: list[str], rows: object) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([headings, *rows])
    return path


if __name__ == "__main__":
    documents = tt.read(TABLES / "norvegicum.csv.gz").documents
    known, others = documents[::4], [d for n, d in enumerate(documents) if n % 4]
    with tempfile.TemporaryDirectory() as folder:
        scratch, rows = Path(folder), [(*d.span, d.text) for d in known]
        model, out = scratch / "a.model", scratch / "estimates.csv"
        tt.train(table(scratch / "known.csv", ["not_before", "not_after", "text"], rows), model)
        twins = tt.Dater.load(model).model_.main.corpus.twins
        nearest = twins.nearest([d.wording_in(d.text) for d in others])
        new = [d.text for d, twin in zip(others, nearest, strict=True) if twin < 0]
        tables = [
            table(scratch / f"{size}.csv", ["id", "text"], enumerate(islice(cycle(new), size)))
            for size in SIZES
        ]

        def rate(source: Path, *options: object) -> tuple[float, float]:
            taken, memory = command("date", source, "--against", model, "--out", out, *options)
            return int(source.stem) / taken, memory

        vectorizer = TfidfVectorizer(
            analyzer="char", ngram_range=(1, 5), sublinear_tf=True, min_df=3
        )
        peer = make_pipeline(vectorizer, Ridge())
        peer.fit([d.text for d in known], [sum(d.span) / 2 for d in known])
        theirs = 3000 / seconds(lambda: peer.predict(new[:3000]), 3)
        print(f"TF-IDF with ridge predicts {theirs:.0f} texts a second, on one core", flush=True)
        for source in tables:
            ours, memory = rate(source)
            print(
                f"{source.stem}: {ours:.0f} a second ({ours / theirs:.2f} times), {memory:.0f} MB",
                flush=True,
            )
        ours, _ = rate(tables[0], "--jobs", 1)
        print(f"{tables[0].stem} on one core: {ours:.0f} a second ({ours / theirs:.2f} times)")
        local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
        for workers in (1, 2):
            with LocalCluster(n_workers=workers, **local) as cluster:
                ours, _ = rate(tables[0], "--scheduler", cluster.scheduler_address)
            print(f"{tables[0].stem} on {workers} Dask workers: {ours:.0f} a second", flush=True)
