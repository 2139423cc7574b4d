import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import NAMESPACES, read, shared, tei

LEVELS = ("facsimile", "diplomatic", "normalised")
ID = ' xml:id="b"'


def texts(folder, xml, **options):
    return [read(folder, xml, level=level, **options).documents[0].text for level in LEVELS]


def test_shared_text_cases(tmp_path):
    cases = json.loads(shared("reading-cases.json").read_text("utf-8"))["text"]
    found = {case["name"]: texts(tmp_path, tei(case["body"])) for case in cases}
    assert found == {case["name"]: [case[level] for level in LEVELS] for case in cases}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "<choice><abbr>sc</abbr><expan>sanc</expan><lb "
            "break='no'/><abbr>o</abbr><expan>to</expan></choice>",
            "sco|sancto|sancto",
        ),
        ("a<choice><lb/><abbr>b</abbr><expan>c</expan></choice>", "a b|a c|a c"),
        ("<choice><abbr>b</abbr><lb/><expan>c</expan></choice>", "b|c|c"),
        ("<choice><sic>a</sic><reg>b</reg></choice>", "a|a|b"),
        (
            "<choice><corr>b</corr><sic><choice><abbr>x</abbr><expan>y</expan></choice></sic></choice>",
            "x|y|b",
        ),
        (
            "<w><choice><me:facs>m<lb/>o</me:facs>\n<me:dipl> mo "
            "</me:dipl><me:norm>mu</me:norm></choice></w>",
            "mo|mo|mu",
        ),
        ("<w>a</w><pc>,</pc><w>b</w>", "a, b"),
        ("<name><w>a</w></name><w>b</w>-<w>c</w>", "a b-c"),
        ("<w part='I'>ter</w> <lb/><w part='F'>ra</w>", "terra"),
        ("ter <pb/><fw>12</fw>\n<lb break='no'/> ra", "terra"),
        ("ab<gap/><lb break='no'/>cd", "ab cd"),
        ("<app><rdgGrp><rdg>a</rdg><rdg>b</rdg></rdgGrp></app>", "a"),
        ("<app><rdg>a</rdg><lem>b<app><lem>c</lem></app></lem></app>", "bc"),
        ("<subst><del rend='erasure'>a</del><add>b</add></subst>", "ab|b|b"),
        ("a<reg>e</reg><reg>;</reg>", "ae|ae|ae;"),
        ("ſ \ue8b3 Ａ\u00a0b", "ſ \ue8b3 Ａ b"),
        ("e<hi>\u0301</hi>", "é"),
        ("a<figure><figDesc>seal</figDesc></figure><![CDATA[b]]>", "a b"),
    ],
)
def test_markup(tmp_path, body, expected):
    assert texts(tmp_path, tei(f"<p>{body}</p>")) == (expected.split("|") * 3)[:3]


def test_glyphs(tmp_path):
    header = (
        "<encodingDesc><charDecl><glyph xml:id='r'><mapping "
        "type='standard'>r</mapping></glyph></charDecl></encodingDesc>"
    )
    body = "<p><g ref='#r'/><g ref='#r'>R</g><g type='leaf'/></p>"
    facsimile, diplomatic, _ = texts(tmp_path, tei(body, header))
    assert len(facsimile) == 3
    assert facsimile[0] == facsimile[1] != facsimile[2]
    assert diplomatic == "rR" + facsimile[2]


def test_edition_div_for_each_level(tmp_path):
    kinds = {"transliteration": "t", "primary": "p", "diplomatic": "d"}
    body = "".join(
        f"<div type='edition' subtype='{kind}'><ab>{text}</ab></div>"
        for kind, text in kinds.items()
    )
    assert texts(tmp_path, tei(body)) == ["d", "d", "p"]
    assert texts(tmp_path, tei(body.replace(">d<", "><"))) == ["p"] * 3


def test_source_doc_is_the_facsimile_where_it_has_text(tmp_path):
    xml = tei().replace(
        "<text>", "<sourceDoc><surface><line>ab</line><line>cd</line></surface></sourceDoc><text>"
    )
    assert texts(tmp_path, xml) == ["ab cd", "verba", "verba"]
    assert texts(tmp_path, xml.replace(">ab<", "><").replace(">cd<", "><")) == ["verba"] * 3


def test_p4(tmp_path):
    xml = (
        "<TEI.2><teiHeader/><text lang='la'><body><div1><p><abbr expan='deus'>ds</abbr> <corr "
        "sic='x'>y</corr></p><p rend='no'>z</p></div1></body></text></TEI.2>"
    )
    assert texts(tmp_path, xml, drop=["//tei:p[@rend]"]) == ["ds x", "deus x", "deus y"]
    assert read(tmp_path, xml).documents[0].language == "la"


def test_missing_menota_level_is_skipped_and_named(tmp_path):
    xml = tei("<p><w><me:dipl>a</me:dipl><me:norm/></w></p>")
    (skipped,) = read(tmp_path, xml, level="norm").skipped
    assert skipped.kind == "no-level"
    assert "only diplomatic" in skipped.reason
    assert read(tmp_path, xml).level == "diplomatic"


def test_corpus_and_group(tmp_path):
    one = "<text{}><front><docDate when='{}'/></front><body><p>x</p></body></text>"
    texts = f"{one.format(ID, 1301)}<group>{one.format('', 1302)}</group>"
    group = f"<TEI><teiHeader/><text><group>{texts}</group></text></TEI>"
    found = read(
        tmp_path, f"<teiCorpus {NAMESPACES}><teiHeader/>{tei()}{group}</teiCorpus>"
    ).documents
    assert [(d.id, d.span) for d in found] == [
        ("a.xml#1", None),
        ("a.xml#b", (1301, 1301)),
        ("a.xml#3", (1302, 1302)),
    ]


@given(st.lists(st.text("abſꝺ", min_size=2), min_size=1), st.randoms())
def test_layout_and_neutral_markup_change_nothing(tmp_path_factory, words, random):
    inside = [
        "",
        "<lb break='no'/>",
        "\n <pb break='no'/>\n",
        "<!-- c -->",
        "<note>n</note>",
        "<hi/>",
    ]
    between = [" ", "\n\t", "<lb/>", " <gap/> ", "</p><p>"]
    body = "".join(w[0] + random.choice(inside) + w[1:] + random.choice(between) for w in words)
    assert texts(tmp_path_factory.getbasetemp(), tei(f"<p>{body}</p>")) == [" ".join(words)] * 3
