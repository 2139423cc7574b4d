"""Editorial brackets that were typed as plain text rather than encoded."""

import re
import unicodedata

BRACKETED = re.compile(
    r"\[[^][]{0,200}\]|\([^()]{0,200}\)|⟨[^⟨⟩]{0,200}⟩|〈[^〈〉]{0,200}〉|<[^<>]{0,200}>"
)
_SIGNS = re.compile(r"[][()⟨⟩〈〉<>]")


def without_brackets(text: str, how: str) -> str:
    """`strip` takes out the signs, `drop` what they enclose as well."""
    if how == "keep":
        return text
    if how == "drop":
        text = BRACKETED.sub("", text)
    return unicodedata.normalize("NFC", " ".join(_SIGNS.sub("", text).split()))
