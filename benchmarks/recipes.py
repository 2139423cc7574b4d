"""The figures of the known collections: python recipes.py NAME COPY.

COPY is a clone of the recipe's repository. The model is kept, as `collections` would keep it.
"""

import sys
import tempfile
from pathlib import Path

from measure import CLARA, command

import tei_temporal as tt

if __name__ == "__main__":
    name, copy = sys.argv[1:]
    taken, memory = command("collections", name, "--from", copy, "--progress", "none")
    (known,) = (collection for collection in tt.collections() if collection.name == name)
    model = tt.Dater.load(name).model_
    error, size = model.expected_error, Path(known.model).stat().st_size / 1e6
    print(
        f"{name}: {model.documents:,} texts of {model.years}; a mean error of {error.mae:.1f} "
        f"years, {error.new_writer.mae:.1f} for a new writer; 80 % cover {error.coverage['80']:.0%}"
        f"; built in {taken:.0f} s and {memory:.0f} MB, into {size:.0f} MB"
    )
    with tempfile.TemporaryDirectory() as scratch:
        (document,) = tt.read(CLARA / "037.xml", level="diplomatic").documents
        (text := Path(scratch, "new.txt")).write_text(document.text, encoding="utf-8")
        taken, memory = sorted(command("date", text, "--against", name) for _ in range(5))[2]
    print(f"  one text is dated in {taken:.1f} s and {memory:.0f} MB")
