"""A text without all that transcribers decide differently: letter forms, case, marks and stops."""

import re
import unicodedata
from collections.abc import Mapping

import numpy as np

from tei_temporal.corpus.mufi import BASE_LETTERS
from tei_temporal.numeric.arrays import Array, code_points

# What a typist or a word processor chooses, and no scribe did.
TYPOGRAPHIC = {
    **dict.fromkeys("‘’‚‛‹›ʼʻʹ′´`᾽᾿", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff", ""),
    "…": "...",
}
_ONE_LETTER = str.maketrans("vj", "ui")
# As in LATIN SMALL LETTER INSULAR D, … LETTER R ROTUNDA and … LETTER P WITH FLOURISH.
_FORM_OF = re.compile(r"LATIN .*?LETTER (?:[A-Z-]{2,} )*?([A-Z])(?: |$)")
# Unicode neither takes these apart nor names them in that way. It counts the Tironian et as a stop.
_STANDARD = """
ꜳ:aa ꜵ:ao ꜷ:au ꜹ:av ꜻ:av ꜽ:ay ỻ:ll ꝏ:oo ᵫ:ue ꝡ:vy ᴁ:æ ẟ:d ᴆ:ð ɶ:œ ꝩ:v ꝥ:þ ꝧ:þ
ꝱ:d ꝲ:l ꝳ:m ꝴ:n ꝵ:r ꝶ:r ꝷ:t ⁊:⁊ ⹒:⁊
"""
_BASE_LETTERS = BASE_LETTERS | {entry[0]: entry[2:] for entry in _STANDARD.split()}


def plain_sign(sign: str) -> str:
    """'ꝺ' is 'd', 'V' is 'u' and 'ﬅ' is 'st'. A mark or a stop is nothing.

    A private-use sign gives its letters in MUFI. Any other stays, so that it matches only itself.
    """
    if sign.isspace():
        return " "
    parts = unicodedata.normalize("NFKD", sign.casefold()).casefold()
    return unicodedata.normalize("NFC", "".join(map(_base_letters, parts)).translate(_ONE_LETTER))


def is_private(sign: str) -> bool:
    """Whether it is one character of Unicode's private-use areas."""
    return len(sign) == 1 and unicodedata.category(sign) == "Co"


def _base_letters(sign: str) -> str:
    if sign in _BASE_LETTERS:
        return _BASE_LETTERS[sign]
    if unicodedata.category(sign)[0] in "LNM" and not unicodedata.combining(sign):
        form = _FORM_OF.match(unicodedata.name(sign, ""))
        return form[1].lower() if form else sign
    return sign if is_private(sign) else ""


class Spelling(dict[int, str]):
    """Rewrites some signs, and if `plain`, then writes all plainly.

    It fills itself as a table for `str.translate`.
    """

    def __init__(self, rewritten: Mapping[str, str], plain: bool) -> None:
        super().__init__()
        self.rewritten, self.plain = rewritten, plain

    def __missing__(self, code: int) -> str:
        sign = chr(code)
        signs = " " if sign.isspace() else self.rewritten.get(sign, sign)
        return self.setdefault(code, "".join(map(plain_sign, signs)) if self.plain else signs)

    def of(self, text: str) -> str:
        """With single spaces between its words. A text of which nothing would be left stays."""
        return " ".join(text.translate(self).split()) or text

    def origins(self, text: str) -> Array:
        """For each character of `of(text)`, the place in `text` that it comes from."""
        spaces = code_points(text.translate(self)) == ord(" ")
        if spaces.all():
            return np.arange(len(text))
        places = np.repeat(np.arange(len(text)), [len(self[ord(sign)]) for sign in text])
        kept = ~(spaces & np.append(True, spaces[:-1]))
        return np.asarray(places[kept][: -1 if spaces[-1] else None])


PLAIN_SPELLING = Spelling({}, plain=True)
