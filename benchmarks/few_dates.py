"""Whether the intervals hold when an edition has only a few dated documents."""

import random

import numpy as np
from measure import EDITIONS

import tei_temporal as tt
from tei_temporal.numeric.years import covered

DRAWS, TESTED = 10, 60

if __name__ == "__main__":
    editions = [
        [d for d in tt.read(folder, **options).documents if d.may_train]
        for folder, options in EDITIONS.values()
    ]
    for size in (12, 20, 40):
        chance, covers = random.Random(size), []
        for documents in editions * DRAWS:
            drawn = chance.sample(documents, size + TESTED)
            try:
                dater = tt.Dater().fit(*zip(*((d.text, d.date) for d in drawn[:size]), strict=True))
            except tt.TeiTemporalError:  # two of the twelve were near-duplicates
                continue
            estimates = dater.estimate([d.text for d in drawn[size:]], explain=False)
            spans = np.array([d.span for d in drawn[size:]])
            bounds = (np.array([e.intervals[n] for e in estimates]).T for n in ("80", "95"))
            covers.append([covered(spans, *own).mean() for own in bounds])
        low, high = np.mean(covers, axis=0)
        print(
            f"{size} dated, {len(covers)} draws: 80 % cover {low:.1%}, 95 % {high:.1%}", flush=True
        )
