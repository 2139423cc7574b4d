"""The dating errors of docs/dating.md, and what reference documents cost in accuracy."""

from unittest.mock import patch

from measure import EDITIONS

import tei_temporal as tt
from tei_temporal.dating import features

if __name__ == "__main__":
    for name, (folder, options) in EDITIONS.items():
        for split, found in tt.evaluate(folder, **options).splits.items():
            ours = found.methods["default"]
            others = ", ".join(f"{method} {s.mae:.1f}" for method, s in found.methods.items())
            print(
                f"{name}, {split}: {others}; ± {ours.mae_se}, {ours.coverage}, {ours.width}",
                flush=True,
            )
            if split == "random" and not name.startswith("st-clara"):
                third = ours.documents // 3
                for compared in (
                    features.NGRAM_REFERENCES,
                    third,
                ):  # the second is as in a large edition
                    with patch.object(features, "NGRAM_REFERENCES", compared):
                        few = tt.evaluate(folder, splits=[split], references=third, **options)
                    error = few.splits[split].methods["default"].mae
                    print(
                        f"  {third} references, {compared} for n-grams: {error:.1f}, "
                        f"{error / ours.mae:.2f} times all pairs",
                        flush=True,
                    )
