"""The backends side by side on the St. Clara charters; then the LSTM over three seeds."""

import numpy as np
from measure import CLARA, clara_correlations

import tei_temporal as tt

if __name__ == "__main__":
    for level in ("facsimile", "diplomatic"):
        for backend in ("trigram", "kneser-ney", "lstm"):
            results = tt.analyse(CLARA, level=level, backend=backend, cache=False)
            overall, within = results.correlation.all.r, results.correlation.by_language
            print(
                f"{level} {backend}: r {overall}, la {within['la'].r}, da {within['da'].r}",
                flush=True,
            )
    print(
        "lstm, seeds 0 to 2:",
        np.mean([clara_correlations("lstm", seed) for seed in range(3)], axis=0),
    )
