"""What the words of dates mean, in all the languages at once, since cataloguers mix them.

A language's table gives the words of each kind, with spaces between. `_` parts the words of a
phrase, which may be typed with full stops, spaces, hyphens or nothing between them. `~` stands for
each of the language's `endings`. Months and ordinals are listed in order, with `|` between the
spellings of one. An entry in capitals matches only capitals. The kinds are those that
`grammar.py` names, and these:

- `filler` may be passed over before another word, and `aside` and `no_date` anywhere.
- `circa` may stand before or after a date, and `about` only before it: "650 H." is not "h. 650".
- `particle` may stand in the name of a place.
- `without`, `unknown` and `nor` make phrases with the nouns in `detail` and `whole`. Those with
  details alone ("ohne Tag und Ort") are asides, and the others ("sans lieu ni date") `no_date`.
- `calendar` and `other_event` are known only to be refused, and never taken for a place.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import chain, permutations, product

from tei_temporal.corpus.dates.words_days import FEASTS, THE_DAY, WEEKDAYS
from tei_temporal.corpus.dates.words_germanic import DUTCH, ENGLISH, GERMAN
from tei_temporal.corpus.dates.words_nordic import DANISH, ICELANDIC, NORWEGIAN, SWEDISH
from tei_temporal.corpus.dates.words_romance import FRENCH, ITALIAN, LATIN, SPANISH

Sense = tuple[str, int]  # a kind of word, and its number if it has one

SIGNS = {
    "dash": "- – × ..",
    "slash": "/",
    "circa": "~ ≈",
    "about": "±",
    "after": "> ≥",
    "before": "< ≤",
    "later": "+",
    "and": "&",
    "plus_minus": "±",
    "suffix": "°",
    "aside": "? !",
}
TABLES = (
    *(SIGNS, ENGLISH, GERMAN, DUTCH, LATIN, FRENCH, ITALIAN, SPANISH),
    *(DANISH, NORWEGIAN, SWEDISH, ICELANDIC),
)
_COUNTED = {  # the number of the first entry, and the step to the next
    "month": (1, 1),
    "nth": (1, 1),
    "named_century": (13, 1),
    "tens": (20, 10),
    "hundreds": (100, 100),
    "thousand": (1000, 0),
}
_PHRASE_PARTS = ("without", "unknown", "nor", "detail", "whole")
_SHORTEST_MONTH = 3  # letters


def unaccented(text: str) -> str:
    """Without accents, invisible characters and typographic variants of letters and digits."""
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFKD", text)
    return "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))


@cache
def lexicon() -> dict[tuple[str, ...], frozenset[Sense]]:
    """Each word or phrase, without accents, with all its senses."""
    senses: dict[tuple[str, ...], set[Sense]] = {}
    for phrase, sense in chain(*map(_entries, TABLES), *map(_omissions, TABLES), _days()):
        words = tuple(re.findall(r"/|[^_/]+", unaccented(phrase)))
        for key in (words, ("".join(words),)):
            senses.setdefault(key, set()).add(sense)
    return {key: frozenset(meanings) for key, meanings in senses.items()}


def _entries(table: dict[str, str]) -> Iterator[tuple[str, Sense]]:
    endings = table.get("endings", "~").split()
    for kind in table.keys() - {"endings", *_PHRASE_PARTS}:
        first, step = _COUNTED.get(kind, (0, 0))
        for position, entry in enumerate(table[kind].split()):
            for form in {s.replace("~", end) for s in entry.split("|") for end in endings}:
                shortest = _SHORTEST_MONTH if kind == "month" else len(form)
                for length in range(shortest, len(form) + 1):
                    yield form[:length], (kind, first + step * position)


def _days() -> Iterator[tuple[str, Sense]]:
    """To the grammar they are all occasions."""
    tables = {"weekday": dict(enumerate(WEEKDAYS)), "feast": FEASTS, "the_day": {0: THE_DAY}}
    for kind, table in tables.items():
        for number, entries in table.items():
            yield from product(entries.split(), [(kind, number), ("occasion", 0)])


def _omissions(table: dict[str, str]) -> Iterator[tuple[str, Sense]]:
    """The phrases by which a catalogue says what a document does not give."""
    without, unknown, nor, details, wholes = (table.get(kind, "").split() for kind in _PHRASE_PARTS)
    nouns = details + wholes
    pairs = [(a, joint, b) for a, b in permutations(nouns, 2) for joint in nor]
    for lacking in (*zip(nouns), *pairs):
        kind = "aside" if set(lacking).isdisjoint(wholes) else "no_date"
        middle = ["_".join(lacking)]
        for phrase in (*product(without, middle), *product(middle, unknown)):
            yield "_".join(phrase), (kind, 0)
