"""Every trial of trials.py, for `Dater` on plain strings one at a time, beside an earlier commit.

Name parts of the trials' names to run only those. The tables are those of docs/measurements.md.
"""

import io
import os
import pickle
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from answers import BATCH
from measure import ROOT
from trials import TRIALS, TUNED

from tei_temporal.numeric.years import covered

PEER = "b8e0559"
DOUBTS = {"improbable-date", "bound-conflict"}


def answered(name: str, package: str) -> dict[str, list[tuple]]:
    """By kind of test, each text's years and its estimate by the package in that folder."""
    pairs = defaultdict(list)
    for trial in TRIALS[name]():
        training = [(d.text, d.span) for d in trial.training]
        tests = {label: [(d.text, d.span) for d in some] for label, some in trial.tests.items()}
        run = subprocess.run(
            [sys.executable, ROOT / "benchmarks/answers.py"],
            input=pickle.dumps((training, tests)),
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": package, "OMP_NUM_THREADS": "1"},
            check=True,
        )
        for label, estimates in pickle.loads(run.stdout).items():
            spans = [span for _, span in tests.get(label.split(",")[0], tests["home"])]
            pairs[label] += zip(spans, estimates, strict=False)
    return pairs


def figures(label: str, pairs: list[tuple]) -> dict[str, float]:
    """Cover is that of an interval's two numbers, even where it is open."""
    spans, estimates = np.array([span for span, _ in pairs]), [e for _, e in pairs]
    flags = [set(e["flags"]) for e in estimates]
    doubted = np.mean([bool(some & DOUBTS) for some in flags])
    if label == "slips":
        return {"doubted": doubted}
    if label.endswith("in batches"):
        beyond = ["beyond-dated-years" in some for some in flags]
        return {
            "batches flagged": np.mean(
                [all(beyond[n : n + BATCH]) for n in range(0, len(beyond), BATCH)]
            )
        }
    bounds = {level: np.array([e["intervals"][level] for e in estimates]) for level in ("80", "95")}
    held = {level: covered(spans, *ends.T) for level, ends in bounds.items()}
    flagged = np.array([bool(some - DOUBTS) for some in flags])
    chances = {
        side: np.array([(e.get("beyond") or {}).get(side, 0) for e in estimates])
        for side in ("earlier", "later")
    }
    shown = {
        "error": np.abs([e["year"] for e in estimates] - spans.mean(axis=1)).mean(),
        "cover 80": held["80"].mean(),
        "cover 95": held["95"].mean(),
        "width 80": np.median(np.diff(bounds["80"]) + 1),
        "flagged": flagged.mean(),
        "open 80": (np.maximum(*chances.values()) > 0.1).mean(),
    }
    if label in chances:
        return shown | {"warned": (flagged | (held["95"] > 0) | (chances[label] > 0.025)).mean()}
    return shown | {"doubted": doubted}


def report(name: str, ours: dict, theirs: dict, overall: dict[tuple, list]) -> None:
    """A line for each kind of test, with the peer's figures in brackets. They go to `overall`."""
    tuned = any(collection in name for collection in TUNED)
    print(f"{name}{' (tuned)' * tuned}")
    for label in filter(ours.get, ours):
        new, old = (figures(label, answers[label]) for answers in (ours, theirs))
        said = ", ".join(f"{key} {new[key]:.3g} ({old[key]:.3g})" for key in new)
        print(f"  {label}, {len(ours[label])} texts: {said}", flush=True)
        for key in new:
            side = label.replace("earlier", "outside").replace("later", "outside")
            overall[name.split(":")[0], side, key].append((new[key], old[key]))


def summary(overall: dict[tuple, list]) -> None:
    """Each trial counts once. Errors and widths are given as ratios to the peer's."""
    for names, pairs in overall.items():
        new, old = np.array(pairs).T
        if names[-1] in ("error", "width 80"):
            new, old = new / old, old / old
        said = f"{new.mean():.3f}, from {new.min():.3f} to {new.max():.3f} ({old.mean():.3f})"
        print(f"{', '.join(names)}: {said}")


if __name__ == "__main__":
    names = [name for name in TRIALS if any(part in name for part in sys.argv[1:] or [""])]
    with tempfile.TemporaryDirectory() as peer, ThreadPoolExecutor(2) as pool:
        archive = subprocess.check_output(["git", "archive", PEER, "tei_temporal"], cwd=ROOT)
        tarfile.open(fileobj=io.BytesIO(archive)).extractall(peer, filter="data")  # noqa: SIM115
        overall = defaultdict(list)
        for name in names:
            report(name, *pool.map(answered, [name] * 2, [str(ROOT), peer]), overall)
    summary(overall)
