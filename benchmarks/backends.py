"""The backends side by side on the St. Clara charters: correlation, dating error and time."""

import tempfile
import time

import numpy as np
from measure import CLARA

import tei_temporal as tt

if __name__ == "__main__":
    for level in ("facsimile", "diplomatic"):
        for backend in ("trigram", "kneser-ney", "lstm"):
            with tempfile.TemporaryDirectory() as cache:
                options = {"level": level, "backend": backend, "cache": cache}
                found, start = [], time.perf_counter()
                for seed in range(3 if (level, backend) == ("facsimile", "lstm") else 1):
                    r = tt.analyse(CLARA, seed=seed, **options).correlation
                    found.append([r.all.r, r.by_language["la"].r, r.by_language["da"].r])
                taken = (time.perf_counter() - start) / len(found)
                error = tt.evaluate(CLARA, splits=["random"], **options).splits["random"].methods
                print(
                    f"{level} {backend}: r (all, la, da) {np.mean(found, axis=0).round(3)}, error "
                    f"{error['default'].mae:.1f} (five nearest "
                    f"{error['neighbours'].mae:.1f}), {taken:.0f} s",
                    flush=True,
                )
