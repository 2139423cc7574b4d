"""Trials of the estimator: dated texts to learn from, and others to be dated.

The constants were chosen on the collections of `TUNED`, and on no others.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from measure import CORPORA, EDITIONS, TABLES
from msgspec.structs import replace

import tei_temporal as tt
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.corpus.spelling import plain_sign
from tei_temporal.numeric.arrays import random_keys

CLARA, KOENIGSFELDEN = "st-clara facsimile", "koenigsfelden facsimile"
TUNED = (CLARA, "edh diplomatic", "norvegicum", "schnitzler")
SOURCES = EDITIONS | {
    "koenigsfelden diplomatic": (
        EDITIONS[KOENIGSFELDEN][0],
        EDITIONS[KOENIGSFELDEN][1] | {"level": "diplomatic"},
    ),
    "st-clara proofs": (
        CORPORA / "st-clara-proofs",
        {"catalogue": CORPORA / "st-clara-proofs/catalogue.csv"},
    ),
    "isicily": (CORPORA / "isicily", {"level": "diplomatic", "min_length": 15}),
    "schnitzler edition": (CORPORA / "schnitzler", {"drop": ["//dateline", "//address"]}),
    "darwin": (CORPORA / "darwin", {}),
    **{
        name: (TABLES / f"{name}.csv.gz", {"level": "diplomatic"})
        for name in ("norvegicum", "edh", "schnitzler", "gasperi", "papyri")
    },
}
MOST_TESTED = 400
_FOLDS = 4


class Trial(NamedTuple):
    """`tests` holds the documents to be dated, by the way in which they differ."""

    training: list
    tests: dict[str, list]


@cache
def dated(name: str) -> list:
    """The documents that may train, in a random order, and one of each set of near-duplicates."""
    source, options = SOURCES[name]
    documents = [d for d in tt.read(source, **options).documents if d.may_train]
    firsts = [documents[n] for n in np.unique(Twins.of([d.text for d in documents]).sets)]
    return [firsts[n] for n in np.argsort(random_keys([d.id for d in firsts], 0))]


def at_home(name: str, most: int | None = None, **changes: Callable) -> Iterator[Trial]:
    """In four folds, or of a large collection one. Each change alters the tested texts."""
    documents = dated(name)[:most]
    size = min(-(-len(documents) // _FOLDS), 2 * MOST_TESTED)
    for start in range(0, len(documents) if size < MOST_TESTED else 1, size):
        home = documents[start : start + size]
        changed = {label: change(name, home[:MOST_TESTED]) for label, change in changes.items()}
        yield Trial(documents[:start] + documents[start + size :], {"home": home, **changed})


def few(name: str, size: int, draws: int = 20) -> Iterator[Trial]:
    for seed in range(draws):
        chosen = random.Random(seed).sample(dated(name), size + 40)
        yield Trial(chosen[:size], {"home": chosen[size:]})


def other_years(name: str, learnt: tuple, tested: tuple) -> Iterator[Trial]:
    def within(first: int, last: int) -> list:
        return [d for d in dated(name) if first <= d.span[0] and d.span[1] <= last]

    side = "later" if tested[0] > learnt[1] else "earlier"
    yield _apart(within(*learnt), side, within(*tested), 400)


def gap(name: str, *periods: tuple) -> Iterator[Trial]:
    for first, last in periods:
        others = [d for d in dated(name) if d.span[1] < first or d.span[0] > last]
        inside = [d for d in dated(name) if first <= d.span[0] and d.span[1] <= last]
        yield _apart(others, "away", inside[:100], 600)


def left_out(name: str, field: str, places: list[int], most: int = 2000) -> Iterator[Trial]:
    """One at a time, the values that have these places when the commonest comes first."""
    documents = dated(name)
    values = [d.language if field == "language" else d.metadata.get(field) for d in documents]
    ranked = Counter(filter(None, values)).most_common()
    for value, _ in (ranked[place] for place in places):
        away = [d for d, has in zip(documents, values, strict=True) if has == value]
        others = [d for d, has in zip(documents, values, strict=True) if has != value]
        yield _apart(others, "away", away[: MOST_TESTED // 2], most)


def other_collection(name: str, reference: str) -> Iterator[Trial]:
    yield _apart(dated(reference), "away", dated(name), 4000)


def _apart(documents: list, label: str, away: list, most: int) -> Trial:
    """A fifth of the documents stay at home, and at most `most` of the others train."""
    home = min(len(documents) // 5, MOST_TESTED // 2)
    return Trial(documents[home:][:most], {"home": documents[:home], label: away[:MOST_TESTED]})


def signs_rewritten(name: str, documents: list) -> list:
    """The five commonest standard letters that a plainer transcription would not have."""
    counts = Counter("".join(d.text for d in dated(name)))
    special = [s for s, _ in counts.most_common() if not s.isascii() and s.isprintable()]
    table = dict([(ord(s), plain_sign(s)) for s in special if plain_sign(s) != s][:5])
    return [replace(d, text=d.text.translate(table)) for d in documents]


def expanded(name: str, documents: list) -> list:
    """The same documents at the diplomatic level."""
    diplomatic = {d.id: d for d in dated(name.replace("facsimile", "diplomatic"))}
    return [diplomatic[d.id] for d in documents if d.id in diplomatic]


def corrupted(rate: float, name: str, documents: list) -> list:
    """Of the errors, three in five put another of the text's signs; the others drop or add one."""
    chance = random.Random(0)

    def misread(text: str) -> str:
        signs = list(text)
        for n in chance.sample(range(len(text)), round(rate * len(text))):
            other = next(s for s in iter(lambda: chance.choice(text), None) if s != text[n])
            signs[n] = chance.choice([other, other, other, "", text[n] + other])
        return " ".join("".join(signs).split())

    return [replace(d, text=misread(d.text)) for d in documents]


def without_clause(name: str, documents: list) -> list:
    return [replace(d, text=d.text[: len(d.text) - len(d.text) // 5]) for d in documents]


_NOISE = {"5 % corrupted": partial(corrupted, 0.05), "last fifth cut": without_clause}
_CHANGES = {CLARA: _NOISE, KOENIGSFELDEN: _NOISE, "norvegicum": _NOISE}
_CHANGES |= {
    name: _NOISE | {"five signs rewritten": signs_rewritten, "expanded": expanded}
    for name in (CLARA, KOENIGSFELDEN)
}
_ENDS = {
    "norvegicum": [((0, 1400), (1476, 2000)), ((1401, 2000), (0, 1325))],
    "schnitzler": [((0, 1905), (1921, 2000)), ((1912, 2000), (0, 1898))],
    CLARA: [((0, 1400), (1450, 2000)), ((1401, 2000), (0, 1330))],
    "edh diplomatic": [((-999, 200), (280, 2000)), ((150, 2000), (-999, 70))],
    KOENIGSFELDEN: [((0, 1400), (1476, 2000)), ((1401, 2000), (0, 1350))],
    "darwin": [((0, 1865), (1873, 2000)), ((1862, 2000), (0, 1852))],
    "papyri": [((-999, 250), (400, 2000))],
}
TRIALS: dict[str, Callable[[], Iterator[Trial]]] = {
    **{f"whole: {name}": partial(at_home, name, **_CHANGES.get(name, {})) for name in SOURCES},
    **{f"sample: {name}": partial(at_home, name, 800) for name in ("norvegicum", "schnitzler")},
    **{
        f"few: {name}, {size}": partial(few, name, size)
        for name in (CLARA, KOENIGSFELDEN, "edh diplomatic", "schnitzler")
        for size in (12, 40)
    },
    **{
        f"beyond: {name}, {'later' if tested[0] > learnt[1] else 'earlier'}": partial(
            other_years, name, learnt, tested
        )
        for name, pairs in _ENDS.items()
        for learnt, tested in pairs
    },
    f"gap: {CLARA}": partial(gap, CLARA, (1290, 1319), (1390, 1419), (1470, 1499)),
    f"gap: {KOENIGSFELDEN}": partial(gap, KOENIGSFELDEN, (1340, 1369), (1410, 1439)),
    "gap: norvegicum": partial(gap, "norvegicum", (1340, 1389), (1440, 1489)),
    "left out: norvegicum, place": partial(left_out, "norvegicum", "place", [0, 1]),
    "left out: schnitzler, author": partial(left_out, "schnitzler", "author", [0, 1, 2, 3], 1400),
    "left out: edh, place": partial(left_out, "edh", "place", [0, 1, 2]),
    "left out: darwin, author": partial(left_out, "darwin", "author", [0, 1]),
    f"left out: {CLARA}, language": partial(left_out, CLARA, "language", [0, 1]),
    "borrowed: st-clara diplomatic": partial(other_collection, "st-clara diplomatic", "norvegicum"),
}
