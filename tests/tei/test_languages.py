import pytest
from support import read, tei, write

import tei_temporal as tt


@pytest.mark.parametrize(
    ("body", "header", "expected"),
    [
        ("<p>a</p>", "", "de"),
        ("<p xml:lang='und'>a</p>", "", "und"),
        ("<p>a</p>", "<textLang xml:lang='la'>Latein</textLang>", "la"),
        ("<p xml:lang='la'>a<note xml:lang='en'>many more words</note></p>", "", "la"),
        ("<p xml:lang='en'>abcd</p><p xml:lang='la'>abc</p><p xml:lang='lat'>ab</p>", "", "la"),
        (
            "<p>a</p>",
            "<langUsage><language ident='da'/><language ident='dan'/></langUsage>",
            "da",
        ),
        (
            "<p xml:lang='la'>multa verba <foreign xml:lang='grc'>x</foreign></p>",
            "<textLang mainLang='da'/>",
            "la",
        ),
        (
            "<p>multa verba <foreign xml:lang='grc'>x</foreign></p>",
            "<textLang mainLang='da'/>",
            "da",
        ),
        (
            "<p>a</p><div type='translation' xml:lang='en'>many words</div>",
            "<textLang>Latein</textLang>",
            "Latein",
        ),
        ("<p>a</p>", "<langUsage><language ident='non'/></langUsage>", "non"),
        ("<p>a</p>", "<langUsage><language ident='non'/><language ident='en'/></langUsage>", "de"),
    ],
)
def test_language_is_the_texts(tmp_path, body, header, expected):
    xml = tei(body, header).replace("<TEI ", "<TEI xml:lang='de' ")
    assert read(tmp_path, xml).documents[0].language == expected


def kinds(edition):
    return {notice.kind for notice in edition.notices}


def test_the_roots_language_comes_with_a_note(tmp_path):
    assert "root-language" in kinds(read(tmp_path, tei().replace("<TEI ", "<TEI xml:lang='de' ")))
    edition = read(tmp_path, tei())
    assert edition.documents[0].language == "und"
    assert "root-language" not in kinds(edition)


def test_what_is_dropped_does_not_count(tmp_path):
    xml = tei("<div xml:lang='la'>agrum</div><div xml:lang='en'>he sold the field</div>")
    whole, rest = read(tmp_path, xml), read(tmp_path, xml, drop=["//div[@xml:lang='en']"])
    assert (whole.documents[0].language, rest.documents[0].language) == ("en", "la")
    assert "languages" in kinds(whole) - kinds(rest)


def test_codes_for_one_language_are_one_language(tmp_path):
    for name, code in zip("abcd", ["deu", "deu", "ger", "de-CH"], strict=True):
        write(tmp_path / f"{name}.xml", tei(f"<p xml:lang='{code}'>ab</p><p xml:lang='de'>c</p>"))
    edition = tt.read(tmp_path, keep_short=True)
    assert [document.language for document in edition.documents] == ["deu"] * 4
    assert "languages" not in kinds(edition)
