"""The whole `analyse` on invented editions: python benchmarks/scale.py 2500 25000 100000"""

import runpy
import sys
import tempfile
from pathlib import Path

from measure import ROOT, command

import tei_temporal as tt

if __name__ == "__main__":
    write_edition = runpy.run_path(str(ROOT / "examples/invent.py"))["write_edition"]
    first = None
    for size in map(int, sys.argv[1:] or ["2500", "25000"]):
        with tempfile.TemporaryDirectory() as scratch:
            write_edition(Path(scratch, "e"), size, words=190)
            taken, memory = command(
                "analyse",
                f"{scratch}/e",
                "--level",
                "facs",
                "--out",
                f"{scratch}/r",
                "--cache",
                scratch,
            )
            results, first = tt.load(f"{scratch}/r"), first or taken
        length = sum(document.length for document in results.documents) / size
        print(
            f"{size:,} documents of {length:.0f} characters: {taken:.0f} s ({taken / first:.1f} "
            f"times the first), {memory:.0f} MB, expected error {results.expected_error.mae:.1f}",
            flush=True,
        )
