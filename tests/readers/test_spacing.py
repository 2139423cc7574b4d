"""Where words and lines are joined without a space. The texts are invented."""

import pytest

import tei_temporal as tt
from tei_temporal.readers import join_words


def test_words_are_joined_as_their_script_is_written():
    assert join_words(["山", "", "寺", "terra", "nostra"]) == "山寺 terra nostra"


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("山の上に\r\n寺がある。\n\u3000川もある。", "山の上に寺がある。川もある。"),
        ("山中 有寺\n\n河邊", "山中 有寺 河邊"),
        ("Nieder-¬\nAuen ver-¬\nkauft", "Nieder-Auen verkauft"),
    ],
)
def test_line_ends_in_plain_text(tmp_path, written, text):
    path = tmp_path / "a.txt"
    path.write_bytes(written.encode())
    assert tt.read(path, keep_short=True, cache=False).documents[0].text == text
