"""Two texts side by side. The report's alignment.js has the same rules."""

from collections.abc import Mapping
from difflib import SequenceMatcher

from tei_temporal.corpus.words import WORD, plain_word
from tei_temporal.results.evidence import Aligned

_SHORTEST = 2  # words


def aligned(own: str, other: str, letters: Mapping[str, str] = {}) -> list[Aligned]:
    """The longest run of the same plain words is matched, then the longest on each side of it.

    The rows hold both texts whole.
    """
    ours, theirs = (list(WORD.finditer(text)) for text in (own, other))
    one, two = ([plain_word(word[0], letters) for word in words] for words in (ours, theirs))
    rows, left, right = [], 0, 0
    for a, b, size in SequenceMatcher(None, one, two, autojunk=False).get_matching_blocks():
        if size >= _SHORTEST:
            rows.append(
                Aligned(False, own[left : ours[a].start()], other[right : theirs[b].start()])
            )
            left, right = ours[a + size - 1].end(), theirs[b + size - 1].end()
            rows.append(
                Aligned(True, own[ours[a].start() : left], other[theirs[b].start() : right])
            )
    rows.append(Aligned(False, own[left:], other[right:]))
    return [row for row in rows if row.own or row.other]
