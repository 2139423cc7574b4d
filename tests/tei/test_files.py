"""Parsing files: entities, includes, limits."""

import pytest
from support import NAMESPACES, corpus, read, tei, write

import tei_temporal as tt

XI = 'xmlns:xi="http://www.w3.org/2001/XInclude"'
BY_URL = '<!DOCTYPE TEI [<!ENTITY % t SYSTEM "http://example.invalid/table.txt"> %t;]>'


def test_table_by_url_says_what_to_download_and_any_name_serves(tmp_path):
    xml = tei("<p>&rum;</p>", prolog=BY_URL)
    reason = read(tmp_path / "e", xml).skipped[0].reason
    assert "Download http://example.invalid/table.txt" in reason
    assert "--entities table.txt" in reason
    for name in ("table.txt", "saved as ø.ent"):
        table = write(tmp_path / name, '<!ENTITY rum "ꝝ">')
        assert read(tmp_path / "e", xml, entities=[table]).documents[0].text == "ꝝ"


def test_unneeded_dtd_is_no_obstacle(tmp_path):
    assert read(
        tmp_path, tei(prolog='<!DOCTYPE TEI SYSTEM "http://example.invalid/a.dtd">')
    ).documents


@pytest.mark.parametrize("how", ["entity", "include", "table"])
@pytest.mark.parametrize("where", ["in.txt", "../out.txt", "link.txt", "absolute"])
def test_only_files_inside_the_edition_are_read(tmp_path, how, where):
    content = '<!ENTITY e "found">' if how == "table" else "found"
    write(tmp_path / "e/in.txt", content)
    (tmp_path / "e/link.txt").symlink_to(write(tmp_path / "out.txt", content))
    href = (tmp_path / "out.txt").as_uri() if where == "absolute" else where
    xml = {
        "entity": tei("<p>&e;</p>", prolog=f'<!DOCTYPE TEI [<!ENTITY e SYSTEM "{href}">]>'),
        "table": tei("<p>&e;</p>", prolog=f'<!DOCTYPE TEI SYSTEM "{href}">'),
        "include": tei(f'<p><xi:include {XI} href="{href}" parse="text"/></p>'),
    }[how]
    edition = read(tmp_path / "e", xml)
    assert [d.text for d in edition.documents] == (["found"] if where == "in.txt" else [])
    assert all("the edition" in entry.reason for entry in edition.skipped)


def test_includes(tmp_path):
    write(tmp_path / "parts/b.ent", f"<div {NAMESPACES}><p xml:id='x'>b</p><p>c</p></div>")
    include = f'<xi:include {XI} href="parts/b.ent"'
    body = (
        f'a{include} xpointer="x"/>{include} xpointer="element(/1/2)"/>d '
        f'<xi:include {XI} href="no"><xi:fallback>e</xi:fallback></xi:include>'
    )
    edition = read(tmp_path, tei(body, f'<xi:include {XI} href="gone.xml"/>'))
    assert edition.documents[0].text == "a b c d e"
    assert "gone.xml" in {n.kind: n.message for n in edition.notices}["include"]


def test_an_edited_include_is_read_again(tmp_path):
    write(tmp_path / "a.xml", tei(f'<xi:include {XI} href="b.txt" parse="text"/>'))
    for word in ("old", "new"):
        write(tmp_path / "b.txt", word)
        assert tt.read(tmp_path, keep_short=True).documents[0].text == word


def test_corpus_members_in_their_own_files_count_once(tmp_path):
    write(tmp_path / "b.xml", tei())
    write(
        tmp_path / "all.xml",
        f'<teiCorpus {NAMESPACES}><teiHeader/><xi:include {XI} href="b.xml"/></teiCorpus>',
    )
    assert [d.id for d in tt.read(tmp_path, keep_short=True).documents] == ["b.xml"]


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ("", "empty"),
        (tei("<p>\n<hi></p>"), "well-formed"),
        (tei("<hi>" * 300 + "</hi>" * 300), "256"),
        (tei("&e9;", prolog=f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{LAUGHS}]>'), "limit"),
        (tei(f'<xi:include {XI} href="a.xml"/>'), "circle"),
        (tei("x" * 10_000_001), "10 MB"),
        ("<html/>", "not a TEI"),
        (tei("<depth></amplification>"), "well-formed"),
        (tei("&e;", prolog='<!DOCTYPE TEI [<!ENTITY e "&e;">]>'), "refer to themselves"),
        (tei("&rum;"), "'rum'"),
        (tei("ø", prolog='<?xml version="1.0" encoding="us-ascii"?>'), "Save it as UTF-8"),
    ],
    ids=range(11),
)
def test_refusals_name_their_cause(tmp_path, xml, cause):
    edition = read(tmp_path, xml)
    assert not edition.documents
    assert edition.skipped[0].kind == ("not-tei" if xml == "<html/>" else "unreadable")
    assert cause in edition.skipped[0].reason


def test_deep_nesting_within_the_limit_is_read(tmp_path):
    assert read(tmp_path, tei("<div>" * 250 + "a" + "</div>" * 250)).documents[0].text == "a"


def test_a_pointer_without_an_href_points_into_the_same_file(tmp_path):
    body = f'<p><seg xml:id="a">x</seg>y<xi:include {XI} xpointer="a"/>z</p>'
    assert read(tmp_path, tei(body)).documents[0].text == "xyxz"


def test_a_fallback_may_include(tmp_path):
    write(tmp_path / "b.txt", "b")
    inner = '<xi:fallback>a<xi:include href="b.txt" parse="text"/>c</xi:fallback>'
    body = f'<p><xi:include {XI} href="no">{inner}</xi:include>d</p>'
    assert read(tmp_path, tei(body)).documents[0].text == "abcd"


@pytest.mark.parametrize("encoding", ["utf-16", "iso-8859-1", "windows-1252", "utf-8-sig"])
def test_the_declaration_gives_the_encoding(tmp_path, encoding):
    prolog = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\r\n'
    xml = tei("<p>Mül¬\r\n<lb/>ler på</p>", prolog=prolog)
    (tmp_path / "a.xml").write_bytes(xml.encode(encoding))
    assert tt.read(tmp_path, level="dipl", keep_short=True).documents[0].text == "Müller på"


def test_odd_files():
    odd = corpus("odd")
    edition = tt.read(
        odd, level="dipl", keep_short=True, entities=[odd / "support/menota-entities.txt"]
    )
    assert {(s.path[:9], s.kind) for s in edition.skipped} == {
        ("malformed", "unreadable"),
        ("sga-bl-to", "unreadable"),
        ("sga-bl-lo", "not-tei"),
        ("support/c", "not-tei"),
    }
    facts = {d.id: (d.span, d.language) for d in edition.documents}
    assert facts["ISic030061.xml"] == ((-250, -201), "grc")
    assert facts["SSRQ-ZH-NF_I_1_3-128-1.xml"] == ((1525, 1525), "de")
    assert facts["elephantine_erc_db_002881.tei.xml"][0] == (-246, -246)
    assert facts["group-S-Germain-en-Laye.xml#S-Germain-en-Laye_0003"] == ((1124, 1125), "lat")
    assert facts["menota-AM-544-4to-Vsp.xml"] == ((1300, 1350), "isl")
    assert facts["menota-NRA-norrfragm-64.xml"][0] is None
    assert sum(name.startswith("teicorpus") for name in facts) == 4
    assert "duplicate-id-SSRQ-ZH-NF_I_1_3-lit.xml" in facts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
@pytest.mark.parametrize("marker", ["<<<<<<< HEAD", "=======", ">>>>>>> theirs"])
def test_half_a_merge_is_not_read_as_text(tmp_path, marker, encoding):
    prolog = f'<?xml version="1.0" encoding="{encoding}"?>\n'
    xml = tei(f"<p>\nvores små\n{marker}\nderes\n</p>", prolog=prolog)
    (tmp_path / "a.xml").write_bytes(xml.encode(encoding))
    edition = tt.read(tmp_path, keep_short=True)
    assert not edition.documents
    assert str(edition.skipped[0]).startswith("a.xml, line 4: it has a merge conflict marker")


@pytest.mark.parametrize("around", ["{}", "<text><group>{}</group></text>"])
@pytest.mark.parametrize("sources", [["verba"], ["verba", "alia"]])
def test_a_translation_in_a_text_of_its_own_is_no_document(tmp_path, around, sources):
    texts = "<text type='translation'><body><p>words</p></body></text>"
    texts += "".join(f"<text><body><p>{source}</p></body></text>" for source in sources)
    edition = read(tmp_path, f"<TEI {NAMESPACES}><teiHeader/>{around.format(texts)}</TEI>")
    assert [document.text for document in edition.documents] == sources


def test_a_formula_in_a_notation_is_not_text(tmp_path):
    body = r"<p>a <formula notation='TeX'>\frac{1}{2}</formula> b <formula>x = 2</formula></p>"
    assert read(tmp_path, tei(body)).documents[0].text == "a b x = 2"
