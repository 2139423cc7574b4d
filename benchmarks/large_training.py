"""`train` on 10,000 and 100,000 texts beside scikit-learn, with the error on texts it never saw.

No collection at hand has so many dated texts. So the Norwegian charters are cut into passages,
without their dating clauses. Those of every tenth charter are tested, unless it has a twin.
"""

import csv
import random
import tempfile
import textwrap
import time
from pathlib import Path

import numpy as np
from measure import TABLES, command
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline

import tei_temporal as tt
from tei_temporal.corpus.documents import BLANK
from tei_temporal.corpus.duplicates import Twins

LENGTH = 170  # characters at most


def passages(documents: list) -> list[tuple[int, int, str]]:
    rows = [
        (*d.span, passage)
        for d in documents
        for passage in textwrap.wrap(d.wording_in(d.text).replace(BLANK, ""), LENGTH)
        if len(passage) > LENGTH * 0.7
    ]
    random.Random(0).shuffle(rows)
    return rows


if __name__ == "__main__":
    documents = tt.read(TABLES / "norvegicum.csv.gz").documents
    sets = Twins.of([d.text for d in documents]).sets
    alone = np.bincount(sets)[sets] == 1
    known = passages([d for n, d in enumerate(documents) if n % 10])
    tested = passages([d for n, d in enumerate(documents) if not n % 10 and alone[n]])[:3000]
    texts, years = [row[2] for row in tested], np.array([np.mean(row[:2]) for row in tested])
    for size in (10_000, 100_000):
        rows = known[:size]
        with tempfile.TemporaryDirectory() as scratch:
            table, model = Path(scratch, "known.csv"), Path(scratch, "model")
            with table.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([("not_before", "not_after", "text"), *rows])
            ours, memory = command("train", table, "--out", model, "--min-length", 50, "--no-cache")
            dater = tt.Dater.load(model)
        estimates = dater.estimate(texts)
        error = np.abs([e.year for e in estimates] - years).mean()
        lower, upper = np.array([e.intervals["80"] for e in estimates]).T
        cover = ((lower <= years) & (years <= upper)).mean()
        start = time.perf_counter()
        vectorizer = TfidfVectorizer(
            analyzer="char", ngram_range=(1, 5), sublinear_tf=True, min_df=3
        )
        peer = make_pipeline(vectorizer, Ridge())
        peer.fit([row[2] for row in rows], [np.mean(row[:2]) for row in rows])
        theirs = time.perf_counter() - start
        print(
            f"{len(rows):,} passages: {ours:.0f} s ({ours / theirs:.1f} times the peer's), "
            f"{memory:.0f} MB; error {error:.1f} (expected {dater.model_.expected_error.mae:.1f}; "
            f"the peer's {np.abs(peer.predict(texts) - years).mean():.1f}), 80 % cover {cover:.0%}",
            flush=True,
        )
