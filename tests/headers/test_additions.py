"""Whatever an editor adds to an annotated file survives `strip` and `annotate`."""

import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import EXAMPLE, ROOT, contents, replace_in, run, tei, write

import tei_temporal as tt
from tei_temporal.errors import FileError
from tei_temporal.headers.editing import checked_edits
from tei_temporal.headers.scanning import scan_headers
from tei_temporal.headers.splicing import Edit

RELEASED = ROOT / "tests/released/1566327"
FORMS = ["xenodata", "native"]
OURS = r'(?s)<(xenoData|profileDesc) n="tei-temporal">.*</\1>'
CONTENT = [
    "Mine",
    "<abstract><p>Mine</p></abstract>",
    "<!-- Mine -->",
    "<?Mine?>",
    "<![CDATA[Mine]]>",
    "&#77;ine",
    '<textClass><classCode scheme="#own">Mine</classCode></textClass>',
    '<classCode scheme="urn:x-tei-temporal:2:flag">Mine</classCode>',
    '<flag xmlns="urn:x-tei-temporal:2" key="Mine"/>',
    '<xenoData n="Mine"/>',
]
ATTRIBUTES = [' resp="#Mine"', ' xml:lang="Mine"', ' xmlns:m="urn:Mine"']


@pytest.fixture(scope="module")
def results(example_results):
    return tt.load(example_results)


@pytest.fixture(scope="module")
def annotated(tmp_path_factory, results):
    """One file's text in each form."""
    texts = {}
    for form in FORMS:
        file = shutil.copyfile(EXAMPLE / "001.xml", tmp_path_factory.mktemp(form) / "001.xml")
        assert tt.annotate(results, file, header=form).changed
        texts[form] = file.read_text("utf-8")
    return texts


def additions(text):
    """Each place before or after a tag, or for an attribute, with something to put there."""
    tags = list(re.finditer(r"<(/?)\w[^>]*?(/?)>", text[: text.index("<lb/>")]))[1:]
    gaps = sorted({place for tag in tags for place in tag.span()})
    in_tags = [tag.start(2) for tag in tags if not tag[1]]
    return [(p, new) for p in gaps for new in CONTENT] + [
        (p, new) for p in in_tags for new in ATTRIBUTES
    ]


def added(text, chosen):
    for place, new in sorted(chosen, reverse=True):
        text = text[:place] + new + text[place:]
    return text


@settings(max_examples=100)
@given(st.data(), st.sampled_from(FORMS), st.sampled_from(FORMS))
def test_any_edit_outside_our_element_survives(
    tmp_path_factory, results, annotated, data, form, new_form
):
    text = annotated[form]
    ours = re.search(OURS, text)
    outside = [a for a in additions(text) if not ours.start() < a[0] < ours.end()]
    beside = [a for a in outside if ours.start() - 9 < a[0] < ours.end() + 9]
    choice = st.sampled_from(beside) | st.sampled_from(outside)
    edited = added(text, data.draw(st.lists(choice, min_size=1, max_size=4, unique=True)))
    file = write(tmp_path_factory.mktemp("outside") / "001.xml", edited)
    if data.draw(st.booleans()):
        changes = tt.annotate(results, file, header=new_form, force=True)
        assert {notice.kind for notice in changes.notices} <= {"stale"}  # if the text grew
    assert tt.strip(file).changed == ["001.xml"]
    before, _, after = edited.partition(ours[0])
    assert file.read_text("utf-8") == before.rstrip() + after


@settings(max_examples=150)
@given(st.data(), st.sampled_from(FORMS), st.sampled_from(FORMS))
def test_any_addition_inside_our_element_keeps_the_file_as_it_is(
    tmp_path_factory, results, annotated, data, form, new_form
):
    text = annotated[form]
    start, end = re.search(OURS, text).span()
    inside = [a for a in additions(text) if start < a[0] < end]
    edited = added(text, [data.draw(st.sampled_from(inside))])
    file = write(tmp_path_factory.mktemp("inside") / "001.xml", edited)
    for changes in (tt.strip(file), tt.annotate(results, file, header=new_form, force=True)):
        assert [notice.kind for notice in changes.notices] == ["edited-annotation"]
    assert file.read_text("utf-8") == edited


def test_a_word_typed_into_any_class_code_is_kept(tmp_path, annotated):
    text = annotated["native"]
    places = [match.start() for match in re.finditer("</classCode>", text)]
    for place in places:
        write(tmp_path / f"{place}.xml", added(text, [(place, "Mine")]))
    assert len(tt.strip(tmp_path).skipped) == len(places) > 10


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_the_reason_names_the_line_and_the_remedy_works(tmp_path, annotated, codec):
    mine, end = "<abstract><p>Mine</p></abstract>", "</profileDesc>"
    text = annotated["native"].replace("UTF-8", codec)
    file = tmp_path / "001.xml"
    file.write_bytes(text.replace(end, mine + end).encode(codec))
    line = text[: text.index(end)].count("\n") + 1
    said = run("strip", file, "--strict", status=1).stderr
    assert f"001.xml, line {line}: the annotation has an element <abstract>" in said
    file.write_bytes(text.replace(end, f"{end}<profileDesc>{mine}{end}").encode(codec))
    assert tt.strip(file).changed == ["001.xml"]
    assert f"</fileDesc><profileDesc>{mine}{end}\n  </teiHeader>" in file.read_text(codec)


@pytest.mark.parametrize("form", FORMS)
def test_an_xml_editors_own_layout_is_no_addition(tmp_path, annotated, form):
    def reformatted(ours):
        return re.sub(r'" (?=\w+=)', '"\n\t', re.sub(r">\s+<", "><", ours[0])).replace('"', "'")

    write(tmp_path / "001.xml", re.sub(OURS, reformatted, annotated[form]))
    tt.strip(tmp_path)
    assert contents(tmp_path) == {"001.xml": (EXAMPLE / "001.xml").read_bytes()}


def test_an_element_that_only_has_our_name_is_the_editors(tmp_path):
    text = tei(
        header='<profileDesc n="tei-temporal"><abstract><p>Mine</p></abstract></profileDesc>'
    )
    assert tt.strip(write(tmp_path / "a.xml", text)).unchanged == ["a.xml"]


@pytest.mark.parametrize("form", FORMS)
def test_a_released_annotation_can_be_replaced(tmp_path, form):
    work = shutil.copytree(RELEASED, tmp_path / "work")
    file = shutil.copyfile(work / "annotated/003.xml", work / "edition/003.xml")
    assert tt.annotate(work / "default", file, header=form, force=True).changed == ["003.xml"]
    assert file.read_text("utf-8").count("factsHash") == 1
    tt.strip(file)
    assert file.read_bytes() == (RELEASED / "edition/003.xml").read_bytes()


def test_the_parser_would_catch_a_faulty_splice(annotated):
    text = annotated["xenodata"].replace("</xenoData>", "<!-- Mine --></xenoData>")
    with pytest.raises(FileError, match="more than that"):
        checked_edits(text, [Edit(*re.search(OURS, text).span(), "")])


@pytest.mark.parametrize("form", FORMS)
def test_any_edited_year_is_kept_until_the_editor_gives_it_up(tmp_path, results, annotated, form):
    text = annotated[form]
    start, end = re.search(OURS, text).span()
    years = [m for m in re.finditer(r'(?<=[">/ ])1\d{3}\b', text) if start < m.start() < end]
    assert len(years) >= 7
    for year in years:
        edited = f"{text[: year.start()]}{int(year[0]) + 1}{text[year.end() :]}"
        file = write(tmp_path / "001.xml", edited)
        for changes in (
            tt.annotate(results, file, header=form),
            tt.annotate(results, file, header=form, force=True),
            tt.strip(file),
        ):
            assert [notice.kind for notice in changes.notices] == ["edited-annotation"]
        assert file.read_text("utf-8") == edited
        assert tt.strip(file, discard_edits=True).changed == ["001.xml"]
        assert file.read_bytes() == (EXAMPLE / "001.xml").read_bytes()


@pytest.mark.parametrize("form", FORMS)
def test_a_released_annotation_with_a_year_of_the_editors_is_kept(tmp_path, form):
    released = RELEASED.with_name("b8e0559") / "annotated" / form / "012.xml"
    file = shutil.copyfile(released, tmp_path / "012.xml")
    replace_in(file, r'(estimate year="|:estimate">)\d+', r"\g<1>1066")
    assert "was edited" in tt.strip(file).skipped[0]
    assert "1066" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "cause", "may_be_discarded"),
    [
        ('estimate year="1', 'estimate year="2', "--discard-edits", True),
        ("</xenoData>", "<!-- Mine --></xenoData>", "has a comment", False),
        ('n="tei-temporal"', 'n="mine"', "moved or renamed", False),
        (OURS, r"<encodingDesc>\g<0></encodingDesc>", "moved or renamed", False),
        ("</TEI>", "", "001.xml, line", False),
    ],
)
def test_strip_fails_if_an_annotation_stays(tmp_path, annotated, old, new, cause, may_be_discarded):
    edited = re.sub(old, new, annotated["xenodata"])
    write(tmp_path / "001.xml", edited)
    write(tmp_path / "002.xml", annotated["xenodata"])
    said = run("strip", tmp_path, status=1).stderr
    assert cause in said
    assert "1 file could not be stripped" in said
    plain = (EXAMPLE / "001.xml").read_bytes()
    assert contents(tmp_path) == {"001.xml": edited.encode(), "002.xml": plain}
    run("strip", tmp_path, "--discard-edits", status=0 if may_be_discarded else 1)
    assert contents(tmp_path)["001.xml"] == (plain if may_be_discarded else edited.encode())


# The rest was found by fuzz/splicing.py.


@pytest.mark.parametrize("inner", ["<teiHeader></teiHeader>", "<TEI><teiHeader/></TEI>"])
def test_a_header_within_a_header_is_none(inner):
    text = tei(header=inner)
    (header,), _ = scan_headers(text)
    assert text[header.inside : header.closing] == inner


def test_words_typed_into_the_version_number_are_kept(tmp_path, annotated):
    file = write(tmp_path / "001.xml", annotated["xenodata"])
    replace_in(file, r'toolVersion="\d+\.', r"\g<0>Mine")
    assert [notice.kind for notice in tt.strip(file).notices] == ["edited-annotation"]
