"""Plain text: its spaces, the ends of its lines, and the brackets that an editor typed."""

import re
import unicodedata
from collections.abc import Iterable

BRACKETED = re.compile(
    r"\[[^][]{0,200}\]|\([^()]{0,200}\)|⟨[^⟨⟩]{0,200}⟩|〈[^〈〉]{0,200}〉|<[^<>]{0,200}>"
)
_SIGNS = re.compile(r"[][()⟨⟩〈〉<>]")
_SPACE = re.compile(r"\s")
_AT_ONCE = 2**20  # characters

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


# Editorial brackets that were typed as plain text rather than encoded.


def single_spaced(text: str) -> str:
    """With each run of white space made one space, and none at the ends."""
    # In portions, since a list of all the words takes twenty times the memory of the text.
    portions, start = [], 0
    while space := _SPACE.search(text, start + _AT_ONCE):
        portions.append(" ".join(text[start : space.start()].split()))
        start = space.end()
    return " ".join(filter(None, [*portions, " ".join(text[start:].split())]))


def bracketed(text: str, how: str) -> list[tuple[int, int]]:
    """The stretches that `without_brackets` takes out. They may overlap."""
    patterns = {"keep": [], "strip": [_SIGNS], "drop": [BRACKETED, _SIGNS]}[how]
    return [match.span() for pattern in patterns for match in pattern.finditer(text)]


def without_brackets(text: str, how: str) -> str:
    """`strip` takes out the signs, `drop` what they enclose as well."""
    if how == "keep":
        return text
    if how == "drop":
        text = BRACKETED.sub("", text)
    return unicodedata.normalize("NFC", single_spaced(_SIGNS.sub("", text)))


# Where words and lines are joined without a space.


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
