"""Where words and lines are joined without a space."""

import re
from collections.abc import Iterable

# Chinese and Japanese with their stops; Thai, Lao, Tibetan, Burmese and Khmer. Korean has spaces.
UNSPACED = (
    r"\u0e00-\u109f\u1780-\u17ff\u2e80-\u2fff\u3001-\u312f\u3190-\u31ff\u3400-\u9fff"
    r"\uf900-\ufaff\ufe00-\ufe1f\ufe30-\ufe4f\uff01-\uff9f\U00020000-\U0003ffff"
    r"\U000e0100-\U000e01ef"
)
_SIGN = f"[{UNSPACED}]"
_LINE_END = r"(?:\r\n?+|[\n\v\f\x85\u2028])"  # Word breaks a line with \v
_SPLIT_WORD = re.compile(rf"([-‐⸗⹀꞊¬\xad])(?<=\S.)(¬?)[ \t]*+{_LINE_END}[ \t]*+(?=(\S))")
_UNSPACED_LINES = re.compile(rf"({_SIGN})[ \t\u3000]*+{_LINE_END}[ \t\u3000]*+(?={_SIGN})")
_UNSPACED_WORDS = re.compile(rf"(?<={_SIGN})\0(?={_SIGN})")


def join_words(words: Iterable[str]) -> str:
    """With a space between two words, unless both are in a script that has none, as Chinese."""
    return _UNSPACED_WORDS.sub("", "\0".join(filter(None, words))).replace("\0", " ").strip()


def join_lines(text: str, keep_hyphens: bool) -> str:
    """As in TEI: a hyphen at a line's end joins its word, and white space collapses."""

    def joint(split: re.Match[str]) -> str:
        hyphen, line_end_sign, following = split.groups()
        if keep_hyphens:
            return hyphen + line_end_sign
        return "" if following.isalpha() and not following.isupper() else hyphen

    return " ".join(_UNSPACED_LINES.sub(r"\1", _SPLIT_WORD.sub(joint, text)).split())
