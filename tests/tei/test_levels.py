import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import NAMESPACES, read, shared, tei

LEVELS = ("facsimile", "diplomatic", "normalised")
ID = ' xml:id="b"'


def texts(folder, xml, **options):
    return [read(folder, xml, level=level, **options).documents[0].text for level in LEVELS]


@pytest.mark.parametrize("file", ["reading-cases.json", "more-reading-cases.json"])
def test_shared_text_cases(tmp_path, file):
    cases = json.loads(shared(file).read_text("utf-8"))["text"]
    expected = {(c["name"], level): c[level] for c in cases for level in LEVELS if level in c}
    actual = {
        (case["name"], level): text
        for case in cases
        for level, text in zip(LEVELS, texts(tmp_path, tei(case["body"])), strict=True)
        if level in case
    }
    assert len(expected) > 2 * len(cases)
    assert actual == expected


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
        ("ab- \n<pb/><fw>2</fw><lb/> cd", "ab-cd|abcd|abcd"),
        ("<hi>ab\u2010</hi><note>n</note><cb/><hi>cd</hi>", "ab\u2010cd|abcd|abcd"),
        ("ab\u00ad<lb break='no'/>cd", "ab\u00adcd|abcd|abcd"),
        ("<w>ab-</w><lb/><w>cd</w>", "ab-cd|abcd|abcd"),
        ("<w>ab<pc force='weak'>=</pc><lb/>cd</w>", "ab=cd|abcd|abcd"),
        ("ab<pc>-</pc><lb/>cd", "ab-cd|abcd|abcd"),
        ("ab<pc force='strong'>-</pc><lb/>cd", "ab- cd"),
        ("ab-<lb break='yes'/>cd", "ab- cd"),
        ("ab -<lb/>cd", "ab - cd"),
        ("ab-cd ef- gh", "ab-cd ef- gh"),
        ("12-<lb/>14 ab-<lb/><hi>Æb</hi>", "12-14 ab-Æb"),
        ("<choice><orig>ab-<lb/>cd</orig><reg>abce</reg></choice>", "ab-cd|abcd|abce"),
        ("<w>a</w> <pc join='left'>,</pc> <pc join='right'>(</pc> <w>b</w>", "a, (b"),
        ("<w>a</w> <w join='both'>b</w> <w>c</w>", "abc"),
        ("<w><me:facs>a b</me:facs><me:dipl>a b</me:dipl><me:norm>a b</me:norm></w>", "a b|a b|ab"),
        ("<seg type='nb'><w>a</w> <w>b</w></seg> <w>c</w>", "ab c|ab c|a b c"),
        ("a<surplus>b</surplus><me:suppressed>c</me:suppressed>", "abc|abc|a"),
        ("a<supplied reason='illegible'>b</supplied>c", "a c|a c|abc"),
        ("a<supplied reason='omitted'>b</supplied>c", "ac|ac|abc"),
        ("a<del>b<restore>c</restore></del><del rend='erasure'>d</del>", "abcd|acd|acd"),
        ("a <delSpan spanTo='#b'/>x</p><p>y<anchor xml:id='b'/> c", "a x y c|a c|a c"),
        ("a <delSpan spanTo='#b'/>x <hi xml:id='b'>y</hi> c", "a x y c|a c|a c"),
        ("a <app loc='1'><rdg>b</rdg></app><app><lem/><rdg>c</rdg></app> d", "a d"),
        ("a<listPerson><person>x</person></listPerson><msDesc>y</msDesc>b", "a b"),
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
    body = body.replace("</p>", "<g ref='other.xml#r'/></p>")
    facsimile, diplomatic, _ = texts(tmp_path, tei(body, header))
    names = read(tmp_path, tei(body, header)).documents[0].glyphs
    assert [names[symbol] for symbol in facsimile] == ["r", "r: R", "leaf", "r"]
    assert diplomatic == f"rR{facsimile[2]}r"


def div(kind, text):
    return f"<div type='{kind}'><p>{text}</p></div>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        *(
            (div(kind, "x") + div("letter", "a"), "a")
            for kind in ("Translation", "translation_en", "criticalApparatus", "Übersetzung")
        ),
        *((div(kind, "x") + "<p>a</p>", "a") for kind in ("regest", "summary", "tradition")),
        (div("intro", "x") + div("transcription", "a") + div("transcription", "b"), "a b"),
        (div("traditio", "a") + div("summa", "b"), "a b"),
        (div("normalised", "b") + div("diplomatic", "a"), "a|a|b"),
        (f"<div>{div('edition', 'a')}</div><div>{div('edition', 'b')}</div>", "a b"),
        (div("edition", "a") + div("edition", "x"), "a"),
        (f"<div type='commentary'>{div('edition', 'x')}</div>{div('edition', 'a')}", "a"),
        ("<head>a <supplied>b</supplied></head>", "a|a|a b"),
        ("<supplied><head>x</head></supplied><p>a</p>", "a"),
    ],
)
def test_divisions(tmp_path, body, expected):
    assert texts(tmp_path, tei(body)) == (expected.split("|") * 3)[:3]


def test_a_deletion_without_an_end_is_refused_where_it_matters(tmp_path):
    xml = tei("<p>a\n<delSpan spanTo='#gone'/>b</p>")
    assert read(tmp_path, xml, level="facs").documents[0].text == "a b"
    (skipped,) = read(tmp_path, xml, level="dipl").skipped
    assert (skipped.kind, skipped.line) == ("unreadable", 2)


def test_the_header_names_a_menota_files_only_level(tmp_path):
    xml = tei("<p><w>a</w></p>", "<normalization me:level='dipl'/>")
    assert read(tmp_path, xml).level == "diplomatic"
    assert read(tmp_path, xml, level="facs").skipped[0].kind == "no-level"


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
    assert texts(
        tmp_path, xml.replace(">ab<", ">ab¬<").replace("<text>", "<!--").replace("</text>", "-->")
    ) == ["ab¬cd", "abcd", "abcd"]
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
    edition = read(
        tmp_path, f"<teiCorpus {NAMESPACES}><teiHeader/>{tei()}{group}</teiCorpus>"
    ).documents
    assert [(d.id, d.span) for d in edition] == [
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


@given(st.lists(st.text("abſø", min_size=2), min_size=1), st.randoms())
def test_hyphenation_changes_nothing_above_the_facsimile(tmp_path_factory, words, random):
    hyphens = [*"-\u2010⸗¬\u00ad", "<pc force='weak'>-</pc>", "<g ref='#hyphen'/>", "<hi>-</hi>"]
    breaks = ["<lb/>", "\n  <lb break='no'/> ", "<pb/><fw>3</fw><lb/>", "<cb/>"]
    body = " ".join(w[0] + random.choice(hyphens) + random.choice(breaks) + w[1:] for w in words)
    at_levels = texts(tmp_path_factory.getbasetemp(), tei(f"<p>{body}</p>"))
    assert at_levels[1:] == [" ".join(words)] * 2
    assert [len(word) - 1 for word in at_levels[0].split()] == list(map(len, words))
