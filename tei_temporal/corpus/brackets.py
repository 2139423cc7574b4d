"""Editorial brackets that were typed as plain text rather than encoded."""

import re
import unicodedata

BRACKETED = re.compile(
    r"\[[^][]{0,200}\]|\([^()]{0,200}\)|⟨[^⟨⟩]{0,200}⟩|〈[^〈〉]{0,200}〉|<[^<>]{0,200}>"
)
_SIGNS = re.compile(r"[][()⟨⟩〈〉<>]")
_SPACE = re.compile(r"\s")
_AT_ONCE = 2**20  # characters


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
