"""A text as a row of words, and the numbers in it that may be years."""

import re
from collections.abc import Iterator
from itertools import compress, count
from typing import Literal, NamedTuple

from tei_temporal.chronology.lexicon import NOTHING, Cue, Lexicon, Numbers, Word
from tei_temporal.chronology.numerals import AND, Numeral, Sum, total
from tei_temporal.corpus.documents import MarkedDate

WITHIN = Cue.AND | Cue.LINK | Cue.YEAR | Cue.ETC  # these may stand between a year's numerals
CALENDAR = Cue.DAY | Cue.KALENDS | Cue.MONTH
_BESIDE = CALENDAR | Cue.YEAR | Cue.ERA | Cue.ETC | Cue.REIGN | Cue.INDICTION | Cue.SPANISH_ERA
_REACH = 4  # words on either side of an anchor
_MOST_WORDS, _MOST_LINKS, _MOST_WAYS = 24, 7, 12  # in one year
_DATE = re.compile(
    r"""(?: \b\d\d? [a-z]{0,3}\.?\ MONTH
          | \b\d\d? [./]\ ? (?:1[012]|0?\d|[IVX]+) [./]?
          | MONTH\ \d\d? [a-z]{0,2}[.,]? )
        [ ./] ['/]? (?:\d\d){1,2} \W*$""",
    re.VERBOSE,
)

Gap = Literal["within", "after and", "at its end"]  # where a number has an unreadable word


class Number(NamedTuple):
    """The words from `first` up to `last`. It could also end at the other `ends`."""

    first: int
    last: int
    sums: set[Sum]  # several, if a word was mended
    ends: list[int]

    @property
    def sum(self) -> Sum:
        """One of them."""
        return max(self.sums)


class WordRow(dict[int, Word]):
    """A text, or a marked-up date with the words around it. It looks words up as they are used."""

    def __init__(self, lexicon: Lexicon, text: str, marked: MarkedDate | None = None) -> None:
        super().__init__()
        self.lexicon, self.text, self.marked = lexicon, text, marked
        around = marked and filter(None, (marked.before, marked.text, marked.after))
        self.written = (" ".join(around) if around else text).split(" ")
        self._known = 0, 0  # a word and its offset, from which the next is counted

    def __missing__(self, n: int) -> Word:
        word = self.lexicon.word(self.written[n]) if 0 <= n < len(self.written) else NOTHING
        self[n] = word
        return word

    def cues(self, first: int, last: int) -> int:
        """All that the words from `first` up to `last` have."""
        cues = 0
        for n in range(first, last):
            cues |= self[n].cues
        return cues

    def offset(self, n: int) -> int:
        """Of a word in the text. The words of a marked-up date all have that of its place."""
        if self.marked:
            return round(self.marked.share * len(self.text))
        word, offset = self._known
        between = self.written[min(word, n) : max(word, n)]
        self._known = n, offset + (sum(map(len, between)) + len(between)) * (1 if n > word else -1)
        return self._known[1]

    def numbers(self) -> Iterator[Number]:
        """In the order of the text. They are sought near the lexicon's anchors."""
        if self.marked:
            start = len(self.marked.before.split())
            stretches = [(start - 2, start + len(self.marked.text.split()))]
        else:
            anchors = compress(count(), map(self.lexicon.is_anchor, self.written))
            stretches = [(anchor - _REACH, anchor + _REACH) for anchor in anchors]
        done = 0
        for start, end in stretches:
            for first in range(max(start, done), end):
                if first >= done and not self[first].cues & ~Cue.MONTH and self.numerals(first):
                    sums = self._sums(first)
                    yield from (Number(first, last, sums[last], [*sums]) for last in sums)
                    done = max(sums, default=first)
            done = max(done, end)

    def numerals(self, n: int) -> Numbers:
        """A word that is nothing is mended, if it stands where a numeral is expected."""
        if self[n] is not NOTHING or not 0 <= n < len(self.written):
            return self[n].numbers
        before = self[n - 1]
        expected = before.numbers or before.cues & (WITHIN | Cue.ERA) or self[n + 1].numbers
        return self.lexicon.mended(self.written[n]) if expected else ()

    def _sums(self, first: int) -> dict[int, set[Sum]]:
        """For each place at which a number that begins at `first` can end, what it may be."""
        ways: list[tuple[Numeral, ...]] = [()]
        sums, links, skipped = dict[int, set[Sum]](), 0, False
        for n in range(first, first + _MOST_WORDS):
            cues = self[n].cues
            longer = [way + more for way in ways for more in self.numerals(n)]
            # "Four and a half" is no year, but may yet be multiplied by twenty.
            longer = [way for way in longer if total(way) or way[-1].value % 1][:_MOST_WAYS]
            if each := set(filter(None, map(total, longer))):
                sums[n + 1] = each
            if cues & WITHIN and n > first and links < _MOST_LINKS:  # "un" may be "und"
                ways = [(*way, AND) for way in ways] if cues & Cue.AND else ways
                links += 1
            elif longer:
                ways, links = longer, 0
            elif self[n] is NOTHING and not skipped and any(max(s).hundreds for s in sums.values()):
                skipped = True  # one word that cannot be read
            else:
                break
        return sums

    def gap(self, number: Number) -> Gap | None:
        """Where the number has a word that cannot be read, and so may be one of its numerals."""
        first, last = number.first, number.last
        if any(self[n] is NOTHING and not self.numerals(n) for n in range(first, last)):
            return "within"
        after = next((n for n in range(last, last + 4) if not self[n].cues & WITHIN), last)
        if after >= len(self.written) or self[after] is not NOTHING:
            return None
        return "after and" if self.cues(last, after) & Cue.AND else "at its end"

    def in_digits(self, n: int) -> bool:
        """Whether the word ends in a number so written."""
        return any(numerals[-1].notation == "digits" for numerals in self[n].numbers)

    def ends_a_date(self, n: int) -> bool:
        """As in "6 May 95", "May 6. 1895" and "6. 5. 95"."""
        if not self.in_digits(n):
            return False
        words = ("MONTH" if self[k].month else self.written[k] for k in range(max(n - 2, 0), n + 1))
        return bool(_DATE.search(" ".join(words)))

    def month(self, number: Number) -> int:
        """That which is named nearest to it; 0 if none is."""
        near = (n for step in range(12) for n in (number.first - step, number.last + step))
        return next((self[n].month for n in near if self[n].month), 0)

    def clause_around(self, number: Number) -> tuple[int, int]:
        """The number with the words that belong to it, and the day that stands beside it."""
        edges = []
        for edge, step in ((number.first, -1), (number.last - 1, 1)):
            edges.append(edge)
            for n in range(edge + step, edge + step * _MOST_WORDS, step):
                cues = self[n].cues
                if cues & _BESIDE or (self[n].numbers and not cues):
                    edges[-1] = n
                elif not (cues & WITHIN or self[n + step].cues & Cue.REIGN):  # "regni nostri anno"
                    break
        return edges[0], edges[1] + 1
