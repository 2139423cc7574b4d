"""How many of st-clara's headers are rewritten when one document is removed.

    python benchmarks/steady.py 389.xml 8  # this one, and 8 drawn at random
    python benchmarks/steady.py hard       # those that should disturb most
    python benchmarks/steady.py all

Each removal costs one analysis. With `--new-folder` that analysis has only the headers to go by.
The exit status is 1 if any removal rewrites more than a tenth.
"""

import argparse
import random
import shutil
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from measure import CLARA

import tei_temporal as tt
from tei_temporal.results import DocumentResult


def removals(words: list[str], results: tt.Results) -> dict[str, str]:
    """The documents that the command line asks for, with the reason if there is one."""
    names, outcomes = [d.id for d in results.documents], {}
    for word in words:
        if word == "hard":
            outcomes |= hard_cases(results)
        elif word == "all" or word.isdigit():
            drawn = random.Random(0).sample(names, len(names))
            outcomes |= dict.fromkeys(drawn if word == "all" else drawn[: int(word)], "")
        elif word in names:
            outcomes[word] = ""
        else:
            sys.exit(f"{word} is no document of the analysis.")
    return outcomes


def hard_cases(results: tt.Results) -> dict[str, str]:
    """The documents whose removal should disturb most, each with the reason."""
    texts = {d.id: d.text for d in tt.read(CLARA, level=results.settings.level).documents}
    documents = results.documents
    spans = {d.id: d.span for d in documents if d.span}
    holders = Counter(sign for text in texts.values() for sign in set(text))
    cited = Counter(near.id for d in documents for near in d.neighbours[:3])
    closest = max(documents, key=lambda d: d.neighbours[0].similarity)
    return {
        min(spans, key=lambda name: spans[name]): "earliest",
        max(spans, key=lambda name: spans[name]): "latest",
        max(texts, key=lambda name: len(texts[name])): "longest",
        closest.id: "most like another",
        max(texts, key=lambda name: sum(holders[s] == 1 for s in set(texts[name]))): "own signs",
        cited.most_common(1)[0][0]: "commonest parallel",
    }


def causes(before: tt.Results, after: tt.Results, changed: list[str]) -> Counter[str]:
    """The first thing that differs in each rewritten header; else its years or counts moved."""
    old = {d.id: d for d in before.documents}

    def cause(a: DocumentResult, b: DocumentResult) -> str:
        named, closest = {n.id for n in a.neighbours[:3]}, [n.id for n in b.neighbours]
        differs = {
            "cluster": a.cluster != b.cluster,
            "flags": (a.flags, a.open_end) != (b.flags, b.open_end),
            "parallels": a.twin != b.twin or not set(closest[:1]) <= named <= set(closest),
        }
        return next(
            (name for name, differences in differs.items() if differences), "years or counts"
        )

    return Counter(cause(old[d.id], d) for d in after.documents if d.path in changed)


def main() -> int:
    """Annotate a copy once, and try each removal on a copy of that."""
    parser = argparse.ArgumentParser()
    parser.add_argument("documents", nargs="*", default=["389.xml", "hard", "8"])
    parser.add_argument("--level", default="facsimile")
    parser.add_argument("--new-folder", action="store_true")
    given = parser.parse_args()
    shares = []
    with tempfile.TemporaryDirectory() as scratch:
        whole, work = Path(scratch, "whole"), Path(scratch, "work")
        (whole / "edition").mkdir(parents=True)
        for file in CLARA.glob("*.xml"):
            shutil.copyfile(file, whole / "edition" / file.name)
        before = tt.analyse(whole / "edition", whole / "results", level=given.level)
        tt.annotate(before)
        for name, reason in removals(given.documents, before).items():
            shutil.copytree(whole, work)
            (work / "edition" / name).unlink()
            out = work / ("new" if given.new_folder else "results")
            after = tt.analyse(work / "edition", out, level=given.level)
            changes = tt.annotate(after)
            if changes.notices:
                sys.exit(changes.notices[0].message)
            share = len(changes.changed) / len(after.documents)
            shares.append(share)
            print(
                f"{name}{reason and f' ({reason})'}: {len(changes.changed)} of "
                f"{len(after.documents)} headers, {share:.1%}",
                dict(causes(before, after, changes.changed)),
                flush=True,
            )
            shutil.rmtree(work)
    print(f"{len(shares)} removals: median {statistics.median(shares):.1%}, most {max(shares):.1%}")
    return int(max(shares) > 0.1)


if __name__ == "__main__":
    sys.exit(main())
