"""How `date` and `check` read files from elsewhere, and the folder of `date --out`."""

import re
import shutil

import pytest
from lxml import etree
from support import EXAMPLE, ROOT, contents, origin, replace_in, run, tei, write

import tei_temporal as tt
from tei_temporal.editor import lenses

WORDS = "verba " * 30
DATED = origin("<origDate when='1300'/>")
TT = "{urn:x-tei-temporal:2}"


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """The results of an edition that has its dates in a place of its own."""
    edition = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("other") / "reference")
    for file in edition.glob("*.xml"):
        write(file, file.read_text("utf-8").replace("origDate", "stamp"))
    out = edition.parent / "results"
    tt.analyse(edition, out, date="//stamp/@when", drop=["//seg"], brackets="drop", min_length=50)
    return out


def read(path, against, **options):
    return [(d.length, d.date and d.date.span) for d in tt.date(path, against, **options).documents]


def test_an_analysis_s_xpaths_hold_only_where_they_find_something(tmp_path, reference):
    write(tmp_path / "a.xml", tei(f"<p>{WORDS}<seg>x</seg></p>", DATED))
    write(tmp_path / "b.xml", tei(f"<p>{WORDS}[x]</p>", origin("<stamp when='1400'/>")))
    assert read(tmp_path, reference) == [(179, (1300, 1300)), (179, (1400, 1400))]
    assert read(tmp_path, reference / "dating.model") == [(181, (1300, 1300)), (179, None)]
    replace_in(tmp_path / "a.xml", "1300", "soon")
    assert "unreadable-date" in [f.code for f in tt.check(tmp_path / "a.xml", reference)]


def test_a_document_xpath_is_tried_too(tmp_path, edition):
    results = tt.analyse(edition, document="//text[@n] | /TEI[.//lb]")
    write(tmp_path / "new/a.xml", tei(f"<p>{WORDS}</p>", DATED))
    assert read(tmp_path / "new", results) == [(179, (1300, 1300))]


@pytest.mark.parametrize("name", ["", "dating.model"])
def test_settings_beside_the_files_count_but_not_for_the_shape(tmp_path, reference, name):
    body = f"<p>{'verba ' * 10}[x]<seg>y</seg> <hi>zzz</hi></p>"
    write(tmp_path / "a.xml", tei(body, origin("<origDate notBefore='1300'/>")))
    settings = (
        'drop = ["//hi"]\nlone_bound = "year"\nbrackets = "keep"\n[backends.trigram]\norder = 2'
    )
    write(tmp_path / "tei-temporal.toml", settings)
    assert read(tmp_path, reference / name) == [(61, (1300, 1300))]
    assert "model-settings" in [n.kind for n in tt.date(tmp_path, reference / name).notices]
    assert read(tmp_path, reference / name, brackets="keep")[0][0] == 64
    write(tmp_path / "tei-temporal.toml", "min_length = 70")
    with pytest.raises(tt.TeiTemporalError, match="too short"):
        read(tmp_path, reference / name)


def test_files_of_the_analysed_edition_are_read_as_it_was(reference):
    assert read(reference.parent / "reference/001.xml", reference)[0][1] == (1391, 1391)


def new_editions(folder):
    """Two with the same names, which the reference has too, and settings of their own."""
    for name in ("a/001.xml", "a/002.xml", "b/001.xml"):
        text = (EXAMPLE / name[2:]).read_text("utf-8").replace("<lb/>", "<lb/><hi>x</hi> ", 1)
        write(folder / name, text)
    replace_in(folder / "a/002.xml", 'origDate when="1455"', 'stamp when="1155"')
    replace_in(folder / "b/001.xml", 'when="1391"', "")
    write(folder / "b/tei-temporal.toml", 'drop = ["//hi"]\ncatalogue = "c.csv"')
    write(folder / "b/c.csv", "file,year\n001.xml,1191\n")


@pytest.mark.parametrize(
    ("named", "files", "doubted"),
    [
        (["b"], 1, 1),
        (["a/001.xml"], 1, 0),
        (["a/001.xml", "a/002.xml"], 2, 1),
        (["a", "b"], 3, 2),
        (["a/001.xml", "b/001.xml"], 2, 1),
    ],
)
def test_annotate_and_check_take_the_folder_of_date(tmp_path, reference, named, files, doubted):
    new, out = tmp_path / "new", tmp_path / "out"
    new_editions(new)
    before, paths = contents(new), [new / name for name in named]
    dating = tt.date(paths, reference, out)
    assert {p.name for p in out.glob("[!.]*")} == {
        *("results.json", "texts.json", "documents.csv", "report.html"),
        "tei-temporal-checksums.json",
    }
    results = tt.load(out)
    assert [d.estimate for d in results.documents] == [d.estimate for d in dating.documents]
    assert results.dated_against.names == ["reference"]
    parallels = {n.id for d in results.documents for n in d.neighbours}
    assert parallels.isdisjoint(d.id for d in results.documents)
    hover = lenses.hover(results.documents[0], results, new)
    assert "against reference" in hover
    assert "file:" not in hover

    changes = tt.annotate(out)
    assert (len(changes.changed), changes.skipped) == (files, [])
    assert len(tt.annotate(out).unchanged) == files
    schema = etree.RelaxNG(file=str(ROOT / "schemas/annotation.rng"))
    written = [e for f in new.rglob("*.xml") for e in etree.parse(f).iter(f"{TT}analysis")]
    assert len(written) == files
    for analysis in written:
        schema.assertValid(analysis)
        assert analysis.find(f"{TT}cluster") is None
        assert analysis.find(f"{TT}setting[@key='model.collection']").get("value") == "reference"
        for near in analysis.iter(f"{TT}neighbour"):
            assert re.fullmatch(r"reference: \d+\.xml", near.get("doc"))
    for against in (out, None):
        codes = [f.code for path in paths for f in tt.check(path, against)]
        assert codes == ["improbable-date"] * doubted
    for name in "ab":
        tt.strip(new / name)
    assert contents(new) == before


def test_a_folder_of_date_remembers_its_model_and_replaces_none(tmp_path, reference):
    new, out = tmp_path / "new", tmp_path / "out"
    reference = shutil.copytree(reference, tmp_path / "reference")
    new_editions(new)
    said = run("date", new / "a", new / "b", "--against", reference, "--out", out).stdout
    assert "report.html" in said
    assert tt.annotate(out, new / "b", dry_run=True).changed == ["001.xml"]
    replace_in(new / "a/001.xml", "<lb/>", "<lb/>nova ")
    replace_in(new / "a/001.xml", 'when="1', 'when="0')
    assert [f.code for f in tt.check(new / "a/001.xml", out)] == ["improbable-date"]
    again, first = (tt.date(new / "b", against).documents[0] for against in (out, reference))
    assert again.estimate == first.estimate
    assert tt.load(out).against == "../reference"
    reference = reference.rename(tmp_path / "moved")
    (finding,) = tt.check(new / "a/001.xml", out)
    assert (finding.code, "no longer in" in finding.message) == ("not-checked", True)
    tt.train(EXAMPLE, tmp_path / "reference", min_length=1000)
    (finding,) = tt.check(new / "a/001.xml", out)
    assert "no longer the model that gave the results" in finding.message
    assert [n.kind for n in tt.annotate(out).notices] == ["stale"]
    for job, words in (
        (lambda: tt.date(new / "a", out), "hold no model"),
        (lambda: tt.date(new / "a", reference, reference), "holds an analysis"),
        (lambda: tt.date(new / "a", [reference, reference]), "train A B"),
        (lambda: tt.annotate(out, to=tmp_path / "copy"), "one edition"),
        (lambda: tt.annotate(out, EXAMPLE), "none of them"),
    ):
        with pytest.raises(tt.TeiTemporalError, match=words):
            job()
