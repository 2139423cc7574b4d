"""Word boundaries: the marks that markup leaves in the raw text, and how they become spaces."""

import re
import unicodedata

from tei_temporal.corpus.brackets import single_spaced

# XML forbids these characters, so no edition holds them.
JOIN = "\x01"  # no space here, whatever white space is near
GAP = "\x02"  # a space here, even beside a join
OPEN, CLOSE = "\x03", "\x04"  # the edges of a `w`
LINE = "\x05"  # a line ends, and the word with it unless a hyphen says otherwise
LINE_JOIN = "\x06"  # a line ends and the word goes on
LINE_IN_WORD = "\x07"  # the same inside a `w`, whose edges still hold
FIRM = "\x08"  # a hyphen before this splits no word
_HYPHEN_OPEN, _HYPHEN_CLOSE = "\x0e", "\x0f"

HYPHENS = "-\u2010\u2e17\u00ac\u00ad"
_DASHES = "-\u2010"  # the hyphens that are also typed for a dash
_EDGES = f" {OPEN}{CLOSE}"
_LINES = LINE + LINE_JOIN + LINE_IN_WORD
_LINE_END_HYPHEN = re.compile(
    f"[{HYPHENS}{_HYPHEN_CLOSE}][{_EDGES}{JOIN}]*+[{_LINES}][{_EDGES}{JOIN}{_LINES}]*+"
)
_JOINED = re.compile(f"{JOIN}[{_EDGES}{JOIN}{LINE}]*")
_BETWEEN_WORDS = re.compile(rf"{CLOSE}([\s{LINE}]*+){OPEN}")
_MARKS = "".join(map(chr, range(0x21)))


def marked_hyphen(shown: str) -> str:
    """Raw text for a sign that the markup calls a hyphen, whatever it looks like."""
    return f"{_HYPHEN_OPEN}{shown}{_HYPHEN_CLOSE}"


def run_together(raw: str) -> str:
    """The raw text with nothing between its `w`s."""
    return _BETWEEN_WORDS.sub(lambda found: LINE_IN_WORD if LINE in found[1] else "", raw)


def has_text(raw: str) -> bool:
    """Whether it holds more than marks and white space."""
    return bool(raw.strip(_MARKS))


def spaced(raw: str, keep_hyphens: bool) -> str:
    """Turn the marks and the white space into single spaces, and compose the letters."""
    text = single_spaced(raw)
    if any(hyphen in text for hyphen in HYPHENS + _HYPHEN_CLOSE):
        text = _join_at_hyphens(text, keep_hyphens)
        text = text.replace(_HYPHEN_OPEN, "").replace(_HYPHEN_CLOSE, "")
    if LINE_IN_WORD in text:
        text = "".join([piece.strip(" ") for piece in text.split(LINE_IN_WORD)])
    text = text.replace(FIRM, "").replace(LINE_JOIN, JOIN)
    if JOIN in text:
        text = "".join([piece.rstrip(_EDGES + LINE) for piece in _JOINED.split(text)])
    text = text.replace(CLOSE + OPEN, " ").replace(OPEN, "").replace(CLOSE, "")
    text = text.replace(GAP, " ").replace(LINE, " ")
    while "  " in text:  # few runs are left, so this beats splitting into words again
        text = text.replace("  ", " ")
    return unicodedata.normalize("NFC", text.strip(" "))


def _join_at_hyphens(text: str, keep_hyphens: bool) -> str:
    """Join each word that a hyphen splits at a line's end."""
    pieces, done = [], 0
    for found in _LINE_END_HYPHEN.finditer(text):
        start, sign = found.start(), found[0][0]
        if sign == _HYPHEN_CLOSE:
            start = max(text.rfind(_HYPHEN_OPEN, done, start), done)
        before = text[max(start - 8, 0) : start].rstrip(OPEN + CLOSE + JOIN)[-1:]
        after = text[found.end() : found.end() + 1]
        declared = LINE_JOIN in found[0] or LINE_IN_WORD in found[0]
        is_dash = sign in _DASHES and before in f" {LINE}{_DASHES}.,;:!?" and not declared
        if is_dash or not after:
            continue
        # Before a capital it is a compound's; beside a digit, a range's or a compound's.
        stays = keep_hyphens or after.istitle() or after.isdecimal() or before.isdecimal()
        pieces += [text[done:start], JOIN, text[start : found.start() + 1] if stays else ""]
        done = found.end()
    return "".join([*pieces, text[done:]])
