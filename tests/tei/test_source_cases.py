import json

import pytest
from support import ROOT, shared, write

import tei_temporal as tt

LEVELS = ("facsimile", "diplomatic", "normalised")
FILE = ROOT.parent / "shared" / "source-cases.json"
CASES = json.loads(FILE.read_text("utf-8")) if FILE.exists() else [{"name": "all"}]
KNOWN = {*LEVELS, "name", "kind", "files", "init", "keeps", "lacks", "dates", "dates_if_any"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_shared_source_cases(tmp_path, case):
    shared(FILE.name)
    assert case.keys() <= KNOWN | {"language", "may_train"}
    for name, text in case["files"].items():
        write(tmp_path / name, text)
    if case.get("init"):
        tt.init(tmp_path, yes=True)
    read = {level: tt.read(tmp_path, level=level, min_length=1).documents for level in LEVELS}
    for level in case.keys() & LEVELS:
        assert [document.text for document in read[level]] == case[level]
    documents = read["diplomatic"]
    assert documents
    text = " ".join(document.text for document in documents)
    assert case.get("keeps", "") in text
    assert "lacks" not in case or case["lacks"] not in text
    dates = {d.id: [d.date.not_before, d.date.not_after] for d in documents if d.date}
    assert dates == case.get("dates", dates)
    assert dates.items() <= case.get("dates_if_any", dates).items()
    for fact in case.keys() & {"language", "may_train"}:
        assert [getattr(document, fact) for document in documents] == [case[fact]]
