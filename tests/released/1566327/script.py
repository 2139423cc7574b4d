"""A user's program, written against commit 1566327. Run it in an empty folder with an edition."""

import dataclasses
import json
import pickle
import shutil
import sys
from pathlib import Path

import msgspec

import tei_temporal as tt
from tei_temporal.backends import Setting

edition = Path(shutil.copytree(sys.argv[1], "edition"))
before = {path: path.read_bytes() for path in edition.iterdir()}
steps = []

found = tt.inspect(edition, jobs=1)
assert (found.level, found.dates.absent) == ("diplomatic", ["012.xml", "024.xml"])
assert all(isinstance(warning, str) for warning in found.warnings)

documents = tt.read(edition, keep_short=True).documents
assert documents[0].span == (documents[0].date.not_before, documents[0].date.not_after)
assert documents[11].span is None

results = tt.analyse(
    edition, "out", clusters=2, cache=False, progress=lambda *step: steps.append(step)
)
assert steps
assert results == tt.load("out") == pickle.loads(pickle.dumps(results))
assert "reference documents" in "\n".join(results.warnings)
assert json.loads(msgspec.json.encode(results))["warnings"] == results.warnings
assert json.loads(Path("out/results.json").read_bytes())["warnings"] == results.warnings
assert {d.cluster for d in results.documents} == {1, 2}
assert results.expected_error.coverage["80"] > 0

dating = tt.date(files=[edition / "012.xml"], against="out")
assert dating.documents[0].estimate == results.documents[11].estimate
assert dating.documents[0].neighbours[0].id in results.models + [d.id for d in documents]

assert len(tt.annotate("out", edition, only="undated", dry_run=True).changed) == 2
changes = tt.annotate(results="out")
assert (len(changes.changed), changes.skipped, changes.failed) == (24, [], [])
assert all(f.code == "improbable-date" for f in tt.check(edition, against="out"))
assert len(tt.strip(edition).changed) == 24
assert {path: path.read_bytes() for path in edition.iterdir()} == before

evaluation = tt.evaluate(edition, splits=["random"], repeats=1)
assert evaluation.splits["random"].methods["default"].mae > 0
assert dataclasses.asdict(Setting("order", 3, "help"))["changes_results"]

try:
    tt.load("nowhere")
except tt.TeiTemporalError:
    print("done")
