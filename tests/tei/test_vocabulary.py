"""What is not the source, and where words part. Each case stands for a kind of edition."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import read, tei

import tei_temporal as tt


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>a <span rend='x'>b</span> <span from='#a'>comment</span>c</p>", "a b c"),
        ("<p>山<ruby><rb>川</rb><rt>かわ</rt></ruby>\n  海<lb/>空</p>", "山川海空"),
        (
            "<p><span type='rb'>川</span><span type='rt'>かわ</span></p>",
            "川",
        ),
        ("<p><s>Una.</s><s>Duo.</s></p>", "Una. Duo."),
        (
            "<p><cit><quote>in principio</quote><bibl>Gen. 1</bibl></cit> erat</p>",
            "in principio erat",
        ),
        ("<lg><label>1.12</label><l>versus</l></lg>", "versus"),
        ("<div n='3'><head>3</head><p>versus</p></div>", "versus"),
        ("<head>[Heading]</head><head>Incipit</head><p>liber</p>", "Incipit liber"),
        ("<p>travel-<lb/>-ling</p>", "travelling"),
        ("<p>a<note type='authorial'>mine</note><note>theirs</note></p>", "a mine"),
        ("<div type='notes'><p>my <del>old</del> thought</p></div><p>b</p>", "my thought b"),
        ("<div type='notes'><p>See above.</p></div><div><p>b</p></div>", "b"),
        ("<p type='translation'>the deed</p><p>carta</p>", "carta"),
        ("<ab type='notation'>c4 d e</ab><ab>kyrie</ab>", "kyrie"),
    ],
)
def test_the_source_is_read_and_nothing_else(tmp_path, body, expected):
    assert read(tmp_path, tei(body), level="diplomatic").documents[0].text == expected


def test_keep_overrules_the_vocabulary_and_drop_overrules_keep(tmp_path):
    xml = tei("<p>a<note>b</note><note n='x'>c</note></p><div type='commentary'><p>d</p></div>")
    settings = {"keep": ["//note", "//div"], "drop": ["//note[@n]"]}
    assert read(tmp_path, xml, **settings).documents[0].text == "a b d"


def test_a_date_in_the_heading_of_one_section_dates_no_whole(tmp_path):
    sections = "<div><p>a</p></div><div><head>The war of <date when='1870'/></head><p>b</p></div>"
    issue = f"<div type='issue'>{sections}</div>"
    letter = "<div type='issue'><div><head><date when='1906'/></head><p>c</p></div></div>"
    edition = read(tmp_path, tei(issue + letter), document="//div[@type='issue']")
    assert [d.date and d.date.span for d in edition.documents] == [None, (1906, 1906)]


TAGS = ["div", "div type='a'", "div xml:lang='la'", "p", "p rend='b1'", "ab", "closer", "head"]
BLOCKS = st.recursive(
    st.just("verba"),
    lambda inner: st.lists(
        st.tuples(st.sampled_from(TAGS), inner).map(
            lambda pair: f"<{pair[0]}>{pair[1]}</{pair[0].split()[0]}>"
        ),
        min_size=1,
        max_size=3,
    ).map("".join),
    max_leaves=8,
)


@settings(max_examples=60)
@given(BLOCKS)
def test_dropping_a_kind_takes_all_of_it(tmp_path_factory, body):
    folder = tmp_path_factory.mktemp("kinds")
    whole = read(folder, tei(f"{body}<trailer>a</trailer>")).documents[0].text
    for kind in tt.inspect(folder, min_length=1, cache=False).blocks:
        after = tt.inspect(folder, min_length=1, cache=False, drop=[kind.xpath])
        assert kind.xpath not in [block.xpath for block in after.blocks]
        assert sum(document.length for document in after.documents) < len(whole)
