"""`train` on the Diplomatarium Norvegicum beside scikit-learn, then `date` and `analyse`.

Name a folder to keep the results of the analysis, as for report.py.
"""

import sys
import tempfile
from pathlib import Path

from measure import EDITIONS, TABLES, command, seconds
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge

import tei_temporal as tt

TABLE = TABLES / "norvegicum.csv.gz"
PLACE = ("--attribute", "place")


def peer(documents: list) -> None:
    """What a user would write instead. It gives no intervals, and no measure of its error."""
    vectorizer = TfidfVectorizer(analyzer="char", ngram_range=(1, 5), sublinear_tf=True, min_df=3)
    vectors = vectorizer.fit_transform(d.text for d in documents)
    Ridge().fit(vectors, [sum(d.span) / 2 for d in documents])


if __name__ == "__main__":
    documents = tt.read(TABLE, cache=False).documents
    theirs = seconds(lambda: peer(documents))
    with tempfile.TemporaryDirectory() as scratch:
        model, text = Path(scratch, "model"), Path(scratch, "one.txt")
        ours, memory = command("train", TABLE, "--out", model, "--no-cache")
        print(
            f"train: {ours:.0f} s, {memory:.0f} MB, a file of {model.stat().st_size / 1e6:.0f} MB; "
            f"TF-IDF with ridge: {theirs:.0f} s; {ours / theirs:.2f} times as long",
            flush=True,
        )
        more, memory = command("train", TABLE, "--out", f"{model}2", *PLACE, "--no-cache")
        print(f"with the place: {more / ours:.2f} times as long, {memory:.0f} MB", flush=True)
        text.write_text(documents[len(documents) // 2].text, encoding="utf-8")
        results = sys.argv[1] if sys.argv[1:] else f"{scratch}/results"
        sample = (EDITIONS["edh diplomatic"][0], "--level", "diplomatic", "--lone-bound", "year")
        for name, (arguments, repeats) in {
            "date of a text that it learnt from": (("date", text, "--against", model), 1),
            "analyse of the EDH sample": (
                ("analyse", *sample, "--out", f"{scratch}/sample", "--no-cache"),
                2,
            ),
            "analyse": (("analyse", TABLE, "--out", results, "--no-cache"), 1),
        }.items():
            taken, memory = min(command(*arguments) for _ in range(repeats))
            print(f"{name}: {taken:.1f} s, {memory:.0f} MB", flush=True)
