"""Are the marked stretches faithful? Remove them, date the text again, and compare with chance."""

import random

import numpy as np
from measure import CLARA

import tei_temporal as tt


def mean_year(estimate: tt.TextEstimate) -> float:
    density = estimate.density
    return density.start + density.step * np.average(
        np.arange(len(density.permille)), weights=density.permille
    )


def without(text: str, spans: list[tuple[int, int]]) -> str:
    gone = {n for start, end in spans for n in range(start, end)}
    return " ".join("".join(c for n, c in enumerate(text) if n not in gone).split())


def shifts(documents: list) -> dict[str, np.ndarray]:
    """For each document and direction: the years by which the mean moves against the pull."""
    texts, chance = [d.text for d in documents], random.Random(0)
    dater = tt.Dater().fit(texts, [d.date for d in documents])
    whole = dater.estimate(texts)
    found = {"marked": [], "random": []}
    for sign in (-1, 1):
        for kind, moved in found.items():
            cut = []
            for text, estimate in zip(texts, whole, strict=True):
                spans = [(s.start, s.end) for s in estimate.evidence if s.years * sign > 0]
                if kind == "random":
                    starts = [(chance.randrange(len(text) - (b - a)), b - a) for a, b in spans]
                    spans = [(start, start + length) for start, length in starts]
                cut.append(without(text, spans))
            pairs = zip(whole, dater.estimate(cut, explain=False), strict=True)
            moved += [sign * (mean_year(old) - mean_year(new)) for old, new in pairs]
    return {kind: np.array(moved) for kind, moved in found.items()}


if __name__ == "__main__":
    dated = [d for d in tt.read(CLARA, level="facsimile").documents if d.may_train]
    for kind, moved in shifts(dated).items():
        print(
            f"{kind}: moves {np.abs(moved).mean():.1f} years, the foretold way in "
            f"{(moved > 0).mean():.0%}"
        )
