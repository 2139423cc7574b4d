"""Whether texts that are joined from Norwegian charters of two periods are flagged, and where.

The model has 4,000 charters. The constants were chosen on the next 4,000, and these are the rest.
"""

import random
from collections import defaultdict

import numpy as np
from trials import dated

import tei_temporal as tt

TEXTS = 200


def joined(decades: dict, size: int, apart: int, chance: random.Random) -> list[list]:
    """Two runs of `size` charters, so many decades apart, in either order."""
    first = chance.choice([n for n in decades if n + apart in decades])
    runs = chance.sample(decades[first], 2 * size)
    runs = [runs[:size], chance.sample(decades[first + apart], size) if apart else runs[size:]]
    return chance.sample(runs, 2)


def outcome(runs: list[list], estimate: tt.TextEstimate) -> list[bool]:
    """Flagged; a change within a window of the join; both years in the 80 % interval."""
    join, (lower, upper) = sum(len(d.text) + 1 for d in runs[0]), estimate.intervals["80"]
    return [
        "mixed-periods" in estimate.flags,
        any(abs(p.start - join) <= estimate.windows[0].end for p in estimate.periods[1:]),
        all(lower <= run[0].span[0] <= upper for run in runs),
    ]


if __name__ == "__main__":
    documents, decades = dated("norvegicum"), defaultdict(list)
    dater = tt.Dater().fit(*zip(*((d.text, d.span) for d in documents[:4000]), strict=True))
    for d in documents[8000:]:
        if d.span[0] // 10 == d.span[1] // 10:
            decades[d.span[0] // 10].append(d)
    decades = {n: members for n, members in decades.items() if len(members) >= 12}
    for size in (1, 2, 5):
        for apart in (12, 0):
            chance = random.Random(0)
            cases = [joined(decades, size, apart, chance) for _ in range(TEXTS)]
            texts = [" ".join(d.text for run in runs for d in run) for runs in cases]
            outcomes = map(outcome, cases, dater.estimate(texts, explain=False))
            flagged, placed, held = np.mean(list(outcomes), axis=0)
            print(
                f"{size} + {size} charters, {10 * apart} years apart: flagged {flagged:.1%}, with "
                f"the join found {placed:.1%}; the 80 % interval holds both in {held:.0%}",
                flush=True,
            )
