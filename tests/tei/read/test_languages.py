import pytest
from support import read, tei


@pytest.mark.parametrize(
    ("body", "header", "expected"),
    [
        ("<p>a</p>", "", "und"),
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
        ("<p>a</p>", "<langUsage><language ident='non'/><language ident='en'/></langUsage>", "und"),
    ],
)
def test_language_is_the_texts(tmp_path, body, header, expected):
    xml = tei(body, header).replace("<TEI ", "<TEI xml:lang='de' ")
    assert read(tmp_path, xml).documents[0].language == expected
