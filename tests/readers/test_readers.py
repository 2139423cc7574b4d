"""The contract, tried on the manual's own example, and what happens to plugins that break it."""

import itertools
import re
import sys
from importlib.metadata import EntryPoint, entry_points

import pytest
from support import ROOT, tei, write

import tei_temporal as tt
from tei_temporal.editions import reading
from tei_temporal.readers import CHECKS, Text, check_reader
from tei_temporal.readers.registry import Readers, installed

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/plugins.md").read_text("utf-8"), re.S)
[PLUGIN] = [example for example in EXAMPLES if "tei_temporal_readers" in example]
DEED = '<deed no="7" date="1300-05-02"><l>terra et vil-</l><l>la</l></deed>'
CALLS = itertools.count()


@pytest.fixture
def plug(tmp_path, monkeypatch):
    """Loads the example beside the installed readers, once for each module, with its edit."""
    monkeypatch.syspath_prepend(tmp_path)

    def load(**edits):
        for module, (old, new) in edits.items():
            assert old in PLUGIN
            write(tmp_path / f"{module}.py", PLUGIN.replace(old, new))
        points = [EntryPoint(module, module, Readers.group) for module in edits]
        registry = Readers([*points, *entry_points(group=Readers.group)])
        for module in edits:
            sys.modules.pop(module, None)
        monkeypatch.setattr(reading, "installed", lambda: registry)
        return registry

    return load


@pytest.fixture
def deeds(tmp_path):
    return write(tmp_path / "deeds/a.xml", DEED).parent


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(
    ("name", "file", "sample"),
    [
        ("table", "a.csv", "id,text\na,verba\n"),
        ("text", "a.txt", "verba"),
        ("deeds", "a.xml", DEED),
    ],
)
def test_contract(tmp_path, plug, name, file, sample, check):
    reader = plug(deeds=("", "")).by_name[name]
    check_reader(reader, write(tmp_path / file, sample), checks=[check])


@pytest.mark.parametrize(
    ("fault", "promise"),
    [
        ({"suffixes": ".xml"}, "tuple"),
        ({"claims": lambda self, start: False}, "claim its sample"),
        ({"claims": lambda self, start: b"<deed" in start or b"alto" in start}, "not claim TEI"),
        ({"read": lambda self, file: []}, "find a text"),
        ({"read": lambda self, file: [Text("a", metadata={"page": 1})]}, "metadata"),
        ({"read": lambda self, file: [Text(str(next(CALLS)))]}, "twice"),
        ({"read": lambda self, f: [Text(write(f.path.parent / "log", "").name)]}, "write nothing"),
        ({"read": lambda self, file: [Text(file.path.read_text("utf-8"))]}, "FileError"),
    ],
)
def test_the_checks_catch_faults(plug, deeds, fault, promise):
    sound = type(plug(deeds=("", "")).by_name["deeds"])
    with pytest.raises(AssertionError, match=promise):
        check_reader(type("Faulty", (sound,), fault)(), deeds / "a.xml")


def test_the_built_in_readers_arrive_by_entry_point():
    assert installed().bundled == {"table", "text", "page", "alto", "cei"}
    assert Readers([]).by_name == {}


def test_a_plugin_claims_its_xml_and_leaves_tei(plug, deeds):
    plug(deeds=("", ""))
    write(deeds / "b.xml", DEED[:-3])
    write(deeds / "list.csv", "file,language\na,la\n")
    edition = tt.read(deeds, keep_short=True)
    [deed] = edition.documents
    assert (deed.id, deed.text, deed.language) == ("7", "terra et villa", "la")
    assert (deed.date.span, deed.date.source) == ((1300, 1300), "deeds")
    assert [(entry.path, entry.line) for entry in edition.skipped] == [("b.xml", 1)]
    with pytest.raises(tt.TeiTemporalError, match="no header"):
        tt.strip(deeds)
    write(deeds / "c.xml", tei())
    assert {d.id for d in tt.read(deeds, keep_short=True).documents} == {"7", "c.xml"}


def test_a_format_may_have_levels(plug, deeds):
    plug(deeds=('"\\n".join(lines)', '{"facsimile": "t̃ra", "normalised": "terra"}'))
    texts = {
        level: [d.text for d in tt.read(deeds, keep_short=True, level=level).documents]
        for level in (None, "dipl", "norm")
    }
    assert texts == {None: ["t̃ra"], "dipl": [], "norm": ["terra"]}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("from tei_temporal.readers", "from not_there"), "not_there"),
        (("def tei_temporal_readers", "def tei_temporal_reader"), "unknown hook"),
        (('"deeds"', '"table"'), "in use by tei-temporal"),
        (('(".xml",)', '("XML",)'), "suffixes"),
        (("[Deeds()]", "[Deeds]"), "not an instance"),
        (('root_name(start) == "deed"', "True"), "claims TEI"),
    ],
)
def test_a_broken_plugin_is_named_and_harms_no_other(plug, deeds, edit, cause):
    registry = plug(mine=edit)
    assert {"table", "text"} <= set(registry.origins)
    [skipped] = tt.read(deeds).skipped
    assert re.search(f"'mine'.*{cause}", skipped.reason)
    with pytest.raises(tt.TeiTemporalError, match=f"'mine'.*{cause}"):
        tt.read(deeds, exclude=["*.xml"])


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (('deed.get("no", "")', "1 / 0"), "'deeds'.*ZeroDivisionError"),
        (('deed.get("no", "")', "7"), "'deeds'.*Expected `str`"),
        (("yield Text", "file.warn('odd', ''); yield Text"), "'deeds'.*'odd'"),
    ],
)
def test_a_reader_that_fails_costs_one_file(plug, deeds, edit, cause):
    plug(mine=edit)
    write(deeds / "c.xml", tei())
    edition = tt.read(deeds, keep_short=True)
    assert [d.id for d in edition.documents] == ["c.xml"]
    assert re.search(cause, edition.skipped[0].reason)


def test_a_plugin_beats_a_built_in_reader_but_not_another_plugin(plug, deeds):
    registry = plug(one=(".xml", ".txt"))
    assert registry.claimant(write(deeds / "b.txt", "a <deed ")).name == "deeds"
    plug(two=("", ""), three=('"deeds"', '"others"'))
    assert re.search("'others'.* and 'deeds'", tt.read(deeds / "a.xml").skipped[0].reason)
