"""Word boundaries: the marks that markup leaves in the raw text, and how they become spaces."""

import re
import unicodedata

from tei_temporal.corpus.brackets import single_spaced
from tei_temporal.corpus.spacing import UNSPACED

# XML forbids these characters, so no edition holds them.
JOIN = "\x01"  # no space here, whatever white space is near
GAP = "\x02"  # a space here, even beside a join
OPEN, CLOSE = "\x03", "\x04"  # the edges of a `w`
LINE = "\x05"  # a line ends, and the word with it unless a hyphen says otherwise
LINE_JOIN = "\x06"  # a line ends and the word goes on
LINE_IN_WORD = "\x07"  # the same inside a `w`, whose edges still hold
FIRM = "\x08"  # a hyphen before this splits no word
BLOCK = "\x1c"  # the edge of a block; it is white space to Python, and a space in any script
_HYPHEN_OPEN, _HYPHEN_CLOSE = "\x0e", "\x0f"

_DASHES = "-\u2010="  # the hyphens that are also typed for a dash or another sign
_LINE_END_SIGNS = "\u00ac\u00ad"  # those that say no more than that the word goes on
HYPHENS = f"{_DASHES}\u2e17\u2e40\ua78a{_LINE_END_SIGNS}"
_EDGES = f" {OPEN}{CLOSE}"
_LINES = LINE + LINE_JOIN + LINE_IN_WORD
_LINE_END_HYPHEN = re.compile(
    f"[{HYPHENS}{_HYPHEN_CLOSE}][{_EDGES}{JOIN}]*+[{_LINES}][{_EDGES}{JOIN}{_LINES}]*+"
    f"(?P<again>[{HYPHENS}](?=[^\\W\\d]))?"  # some writers begin the next line with one too
)
_JOINED = re.compile(f"{JOIN}[{_EDGES}{JOIN}{LINE}]*")
_BETWEEN_WORDS = re.compile(rf"{CLOSE}([\s{LINE}]*+){OPEN}")
_HAS_UNSPACED = re.compile(f"[{UNSPACED}]").search
_SIGN = f"[{UNSPACED}\U000f0000-\U0010fffd]"  # with the symbols that stand for glyphs
_LAYOUT = f"\n{OPEN}{CLOSE}{_LINES}{FIRM}"
_BETWEEN_SIGNS = re.compile(f"(?<={_SIGN})[ \t]*+[{_LAYOUT}][ \t\r{_LAYOUT}]*+(?={_SIGN})")


def is_hyphen(text: str) -> bool:
    """Whether the text is one hyphen."""
    return len(text) == 1 and text in HYPHENS


def marked_hyphen(shown: str) -> str:
    """Raw text for a sign that the markup calls a hyphen, whatever it looks like."""
    return f"{_HYPHEN_OPEN}{shown}{_HYPHEN_CLOSE}"


def run_together(raw: str) -> str:
    """The raw text with nothing between its `w`s."""
    return _BETWEEN_WORDS.sub(lambda found: LINE_IN_WORD if LINE in found[1] else "", raw)


def spaced(raw: str, keep_hyphens: bool) -> str:
    """Turn the marks and the white space into single spaces, and compose the letters."""
    text = single_spaced(_BETWEEN_SIGNS.sub("", raw) if _HAS_UNSPACED(raw) else raw)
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
    for match in _LINE_END_HYPHEN.finditer(text):
        start, sign = match.start(), match[0][0]
        if sign == _HYPHEN_CLOSE:
            start = max(text.rfind(_HYPHEN_OPEN, done, start), done)
        elif sign in _LINE_END_SIGNS and start > done and text[start - 1] in HYPHENS:
            start -= 1  # "Ober-¬" has the scribe's hyphen and the transcriber's sign
        before = text[max(start - 8, 0) : start].rstrip(OPEN + CLOSE + JOIN)[-1:]
        after = text[match.end() : match.end() + 1]
        declared = LINE_JOIN in match[0] or LINE_IN_WORD in match[0]
        is_dash = sign in _DASHES and before in f" {LINE}{_DASHES}.,;:!?" and not declared
        if is_dash or not after:
            continue
        written = text[start : match.start() + 1]
        if not keep_hyphens:
            # Before a word's capital it is a compound's; beside a digit, a range's or a compound's.
            capital = (
                after.istitle() and not (before + text[match.end() : match.end() + 2]).isupper()
            )
            stays = capital or after.isdecimal() or before.isdecimal()
            written = (written.rstrip(_LINE_END_SIGNS) or "-") if stays and written else ""
        pieces += [text[done:start], JOIN, written, (match["again"] or "") * keep_hyphens]
        done = match.end()
    return "".join([*pieces, text[done:]])
