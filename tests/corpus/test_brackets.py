import pytest
from support import read, tei


@pytest.mark.parametrize(
    ("how", "expected"), [("keep", "a[b]c (d)"), ("strip", "abc d"), ("drop", "ac")]
)
def test_typed_brackets(tmp_path, how, expected):
    assert read(tmp_path, tei("<p>a[b]c (d)</p>"), brackets=how).documents[0].text == expected
