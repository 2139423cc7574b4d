"""The annotation: valid, idempotent, and removable byte for byte."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from msgspec.structs import replace
from support import (
    EXAMPLE,
    NAMESPACES,
    ROOT,
    altered,
    contents,
    corpus,
    jing_errors,
    replace_in,
    run,
    shared,
    tei,
    writable_copy,
    write,
)

import tei_temporal as tt

XI = 'xmlns:xi="http://www.w3.org/2001/XInclude"'
ANALYSIS = "{urn:x-tei-temporal:2}analysis"

ID = ' xml:id="x"'


@pytest.fixture(scope="module")
def annotate_any(example_results):
    """Annotates any documents with a result of the example's, without an analysis of their own."""
    results = tt.load(example_results)

    def annotate(folder, only=None, **changes):
        model = replace(results.documents[0], flags=["improbable-date"])
        model = replace(model, neighbours=[replace(model.neighbours[0], id='ø & "<ſ>".xml')])
        edition = tt.read(
            folder, level="facs", keep_short=True, cache=False, entities=changes.get("entities")
        )
        documents = [
            replace(
                model,
                id=d.id,
                path=d.path,
                text_hash=d.text_hash,
                marked_dates_hash=d.marked_dates_hash,
                known_hash=d.known_hash,
                date=d.date,
                language=d.language,
                copy=d.copy,
            )
            for d in edition.documents
            if only in (None, d.id)
        ]
        changed = altered(results, documents=documents, configured=None)
        return tt.annotate(changed, folder, jobs=1, **changes)

    return annotate


def annotations_are_valid(folder, scratch):
    files = []
    for path in folder.rglob("*.xml"):
        for annotation in re.findall(
            r"<tt:analysis.*?</tt:analysis>", path.read_text("utf-8"), re.DOTALL
        ):
            files.append(write(scratch / f"{len(files)}.xml", annotation))
    return files and not jing_errors(ROOT / "schemas/annotation.rng", files)


@st.composite
def files(draw):
    def pick(*choices):
        return draw(st.sampled_from(choices))

    p, end, step = pick("", "tei:"), pick("\n", "\r\n", "\r", ""), pick("  ", "\t", "")
    decoys = [
        "",
        "<!-- </teiHeader> -->",
        "<?x </teiHeader> ?>",
        '<!-- <xenoData n="tei-temporal"/> -->',
    ]
    children = [
        f"<{p}fileDesc n='a>b'><{p}p>æ&#x17f;<![CDATA[</teiHeader>]]></{p}p></{p}fileDesc>",
        f"<{p}xenoData n='theirs'><{p}teiHeader/></{p}xenoData>",
        f"<{p}revisionDesc\n/>",
    ]
    inside = "".join(
        end + step * 2 + child + pick(*decoys) for child in children if draw(st.booleans())
    )
    header = pick(
        f"<{p}teiHeader>{inside}{end}{step}</{p}teiHeader >",
        f"<{p}teiHeader/>",
        f"<{p}teiHeader n='/' />",
    )
    name, codec, mark = pick(
        ("UTF-8", "utf-8", ""),
        ("utf-8", "utf-8", "\ufeff"),
        ("ISO-8859-1", "latin-1", ""),
        ("UTF-16", "utf-16-le", "\ufeff"),
        ("UTF-16", "utf-16-be", "\ufeff"),
    )
    doctype = pick("", "<!DOCTYPE TEI [<!ENTITY e '<teiHeader></teiHeader>]>'><!-- it's ]> -->]>")
    text = f"<{p}text><{p}body><{p}p>på</{p}p></{p}body></{p}text>"
    text = pick(text, f"<{p}text><{p}group>{text}{text}</{p}group></{p}text>")
    namespace = f"xmlns{':tei' if p else ''}='http://www.tei-c.org/ns/1.0'"
    xml = (
        f"{mark}<?xml version='1.0' encoding='{name}'?>{end}{doctype}<{p}TEI "
        f"{namespace}>{end}{step}{header}{text}</{p}TEI>"
    )
    return xml.encode(codec), codec, end


@settings(max_examples=200)
@given(files(), st.sampled_from(["xenodata", "native"]))
def test_round_trip(tmp_path_factory, annotate_any, file, form):
    data, codec, end = file
    folder = tmp_path_factory.mktemp("trip")
    (folder / "a.xml").write_bytes(data)
    assert annotate_any(folder, header=form).changed == ["a.xml"]
    new = (folder / "a.xml").read_bytes()
    header = etree.fromstring(new).find("{*}teiHeader")
    (ours,) = header.findall("*[@n='tei-temporal']")
    assert etree.QName(ours).namespace == etree.QName(header).namespace
    assert [etree.QName(e).localname for e in ours.itersiblings("{*}*")] in ([], ["revisionDesc"])
    added = new.decode(codec).count("\n") - data.decode(codec).count("\n")
    assert (added > 0) == ("\n" in end)
    assert annotate_any(folder, header=form).unchanged == ["a.xml"]
    assert annotate_any(folder, header="native" if form == "xenodata" else "xenodata").changed
    tt.strip(folder)
    assert (folder / "a.xml").read_bytes() == data


@pytest.mark.parametrize(
    ("name", "schema", "form"),
    [
        ("st-clara", "menotaP5", "xenodata"),
        ("koenigsfelden", "tei_all-4.12.0", "xenodata"),
        ("edh", "tei-epidoc-9.4", "xenodata"),
        ("isicily", "tei-epidoc-9.4", "native"),
        ("st-clara-proofs", None, "xenodata"),  # an empty header is invalid, with us or without
        ("odd", None, "xenodata"),
    ],
)
def test_real_corpora(tmp_path, annotate_any, name, schema, form):
    folder = writable_copy(corpus(name), tmp_path / "e")
    schema = schema and shared(f"schemas/{schema}.rng")
    paths, entities = sorted(folder.glob("*.xml")), [str(p) for p in folder.glob("support/*.txt")]
    before = schema and jing_errors(schema, paths)
    changes = annotate_any(folder, header=form, entities=entities)
    assert len(changes.changed) > 0.8 * len(paths)
    assert not changes.skipped
    assert not schema or not jing_errors(schema, paths) - before
    assert form == "native" or annotations_are_valid(folder, tmp_path / "parts")
    assert not tt.strip(folder).skipped
    assert contents(folder) == contents(corpus(name))


@pytest.mark.parametrize(
    ("form", "schema"), [("xenodata", "tei_all-4.12.0"), ("native", "tei_all-1.3.0")]
)
def test_example_stays_valid_and_reads_the_same(tmp_path, edition, example_results, form, schema):
    schema = shared(f"schemas/{schema}.rng")
    before = tt.read(edition, metadata={"all": "string(//teiHeader)"})
    assert (
        "Annotated 72 files"
        in run("annotate", example_results, "--edition", edition, "--header", form).stdout
    )
    assert not jing_errors(schema, edition.glob("*.xml"))
    assert form == "native" or annotations_are_valid(edition, tmp_path / "parts")
    after = tt.read(edition, metadata={"all": "string(//teiHeader)"})
    assert [(d.text, d.span, d.metadata) for d in after.documents] == [
        (d.text, d.span, d.metadata) for d in before.documents
    ]


def test_odd_is_valid_tei_and_agrees_with_the_relax_ng():
    odd, rng = (etree.parse(ROOT / f"schemas/annotation.{suffix}") for suffix in ("odd", "rng"))
    assert {e.text for e in odd.iter("{*}altIdent")} == {
        e.get("name") for e in rng.iter("{*}element")
    }
    assert {e.get("ident") for e in odd.iter("{*}attDef")} == {
        e.get("name") for e in rng.iter("{*}attribute")
    }
    assert not jing_errors(shared("schemas/tei_all-4.12.0.rng"), [ROOT / "schemas/annotation.odd"])


def test_shared_header_keeps_the_other_entries(tmp_path, annotate_any):
    text = "<text{}><body><p>a</p></body></text>"
    path = write(
        tmp_path / "a.xml",
        "<TEI "
        f"{NAMESPACES}><teiHeader/><text><group>{text.format(ID)}{text.format('')}</group></text></TEI>",
    )
    for name in ("a.xml#2", "a.xml#x"):
        annotate_any(tmp_path, only=name)
    assert [entry.get("text") for entry in next(etree.parse(path).iter(ANALYSIS))] == ["#x", "2"]


def test_p4_gets_the_native_form(tmp_path, annotate_any):
    path = write(
        tmp_path / "a.xml",
        "<TEI.2><teiHeader><fileDesc/></teiHeader><text><body><p>a</p></body></text></TEI.2>",
    )
    annotate_any(tmp_path)
    assert (
        etree.parse(path).xpath("//profileDesc//classCode/@n")[0] == "urn:x-tei-temporal:2:textHash"
    )


@pytest.mark.parametrize("how", ["include", "entity", "none"])
def test_header_from_elsewhere_is_reported(tmp_path, annotate_any, how):
    write(tmp_path / "h.ent", f"<teiHeader {NAMESPACES}/>")
    header = {"include": f'<xi:include {XI} href="h.ent"/>', "entity": "&h;", "none": ""}[how]
    write(
        tmp_path / "a.xml",
        tei(prolog='<!DOCTYPE TEI [<!ENTITY h SYSTEM "h.ent">]>').replace(
            "<teiHeader></teiHeader>", header
        ),
    )
    before = contents(tmp_path)
    assert "XInclude or an entity" in annotate_any(tmp_path).skipped[0]
    assert contents(tmp_path) == before


def test_changed_text_is_not_annotated_but_changed_markup_is(edition, example_results):
    replace_in(edition / "001.xml", "<lb/>", "<lb/>nova ")
    replace_in(edition / "002.xml", "<lb/>", "<lb n='1'/>")
    changes = tt.annotate(example_results, edition)
    assert len(changes.changed) == 71
    assert changes.skipped[0].startswith("001.xml: its text has changed")


def test_dry_run_copy_and_only(tmp_path, edition, example_results):
    diff = run(
        "annotate", example_results, "--edition", edition, "--dry-run", "--only", "undated"
    ).stdout
    assert re.findall(r"\+\+\+ b/(.*)", diff) == [f"{n:03}.xml" for n in range(12, 73, 12)]
    assert len(tt.annotate(example_results, edition, to=tmp_path / "copy").changed) == 72
    assert contents(edition) == contents(EXAMPLE)
    with pytest.raises(tt.TeiTemporalError, match="not empty"):
        tt.annotate(example_results, edition, to=tmp_path / "copy")
    tt.strip(tmp_path / "copy")
    assert contents(tmp_path / "copy") == contents(EXAMPLE)


def test_small_drift_is_tolerated_unless_forced(edition, example_results):
    tt.annotate(example_results, edition)
    results = tt.load(example_results)
    first, second, *others = results.documents
    moved = [
        replace(d, estimate=replace(d.estimate, year=d.estimate.year + drift))
        for d, drift in ((first, 1), (second, 90))
    ]
    drifted = altered(results, documents=moved + others)
    assert tt.annotate(drifted, edition).changed == ["002.xml"]
    assert tt.annotate(drifted, edition, force=True).changed == ["001.xml"]


def test_one_corrected_word_changes_a_handful_of_files(tmp_path, clara_results):
    folder = writable_copy(corpus("st-clara"), tmp_path / "e")
    tt.annotate(clara_results, folder)
    replace_in(folder / "100.xml", "<me:facs>", "<me:facs>x")
    said = run("analyse", folder, "--level", "facs", "--out", tmp_path / "r", "--write").stdout
    assert 1 <= int(re.search(r"Annotated (\d+)", said)[1]) <= 5
