"""What `Dater` says of plain strings, in whichever version of the package is first on the path.

It reads a pickled trial from standard input, and writes its answers to standard output.
"""

import pickle
import sys

import msgspec
import numpy as np

import tei_temporal as tt

SLIP = 10  # times the usual error
BATCH = 40
_CHECKED = 5  # texts of each test


def answers(training: list, tests: dict[str, list]) -> dict[str, list[dict]]:
    """Texts come as pairs of a string and its years. Those from home also get a wrong date."""
    dater = tt.Dater().fit(*zip(*training, strict=True))

    def estimated(pairs: list, size: int = 10_000) -> list[dict]:
        batches = [pairs[start : start + size] for start in range(0, len(pairs), size)]
        return [
            msgspec.to_builtins(estimate)
            for texts, dates in (zip(*batch, strict=True) for batch in batches)
            for estimate in dater.estimate(texts, dates=dates, explain=False)
        ]

    def singly(pairs: list) -> list[dict]:
        """It is quicker to date them together, and to drop the flag that company may add."""
        estimates = estimated(pairs)
        for e in estimates:
            if e.get("beyond") and not e.get("open_end"):
                e["flags"] = [flag for flag in e["flags"] if flag != "beyond-dated-years"]
        for alone, e in zip(estimated(pairs[:_CHECKED], 1), estimates, strict=False):
            assert all(alone[key] == e[key] for key in ("year", "intervals", "flags"))
        return estimates

    given = {label: singly(pairs) for label, pairs in tests.items() if pairs}
    for label in {"home", "earlier", "later"} & tests.keys():
        whole = min(len(tests[label]) // BATCH, 3) * BATCH
        given[f"{label}, in batches"] = estimated(tests[label][: whole or None], BATCH)
    texts, spans = zip(*tests["home"], strict=True)
    middles, years = np.mean(spans, axis=1), np.mean([span for _, span in training], axis=1)
    shift = SLIP * np.abs([e["year"] for e in given["home"]] - middles).mean()
    # Toward the other dates, since a slip that lands beyond them all is easier to see.
    wrong = np.rint(middles + shift * np.where(middles < np.median(years), 1, -1)).clip(max=2100)
    given["slips"] = estimated(list(zip(texts[:100], wrong[:100].tolist(), strict=True)))
    return given


if __name__ == "__main__":
    pickle.dump(answers(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
