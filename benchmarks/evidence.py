"""Are the marked stretches faithful? Remove them, date the text again, and compare with chance."""

import random
import tempfile
from pathlib import Path

import numpy as np
from measure import CLARA
from msgspec.structs import replace

import tei_temporal as tt
from tei_temporal.commands.date import Analysis
from tei_temporal.compute.runtime import Runtime
from tei_temporal.results import Estimate


def mean_year(estimate: Estimate) -> float:
    density = estimate.density
    return density.start + density.step * np.average(
        np.arange(len(density.permille)), weights=density.permille
    )


def without(text: str, spans: list[tuple[int, int]]) -> str:
    gone = {n for start, end in spans for n in range(start, end)}
    return " ".join("".join(c for n, c in enumerate(text) if n not in gone).split())


def shifts(edition: Path, folder: Path) -> dict[str, np.ndarray]:
    """For each document and direction: the years by which the mean moves against the pull."""
    analysis, chance = Analysis(folder), random.Random(0)
    documents = tt.read(edition, level=analysis.settings.level).documents
    found = {"marked": [], "random": []}
    for sign in (-1, 1):
        for kind, moved in found.items():
            cut = []
            for document, result in zip(documents, analysis.results.documents, strict=True):
                spans = [(s.start, s.end) for s in result.evidence if s.years * sign > 0]
                if kind == "random":
                    starts = [
                        chance.randrange(len(document.text) - (end - start)) for start, end in spans
                    ]
                    spans = [
                        (new, new + end - start)
                        for new, (start, end) in zip(starts, spans, strict=True)
                    ]
                cut.append(replace(document, text=without(document.text, spans)))
            pairs = zip(analysis.results.documents, analysis.estimate(cut, Runtime()), strict=True)
            moved += [
                sign * (mean_year(old.estimate) - mean_year(new.estimate)) for old, new in pairs
            ]
    return {kind: np.array(moved) for kind, moved in found.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        tt.analyse(CLARA, scratch, level="facsimile")
        for kind, moved in shifts(CLARA, Path(scratch)).items():
            print(
                f"{kind}: moves {np.abs(moved).mean():.1f} years, the foretold way in "
                f"{(moved > 0).mean():.0%}"
            )
