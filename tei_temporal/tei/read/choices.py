"""Which of several readings a level takes."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from typing import TypeVar

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.names import Element, content, local, name_of
from tei_temporal.tei.vocabulary import BREAKS, NEVER, OTHER_READING, PREFERRED

# Among the children of a `choice`. The ranks between these are the level's preferences.
BREAK, MENOTA, UNRANKED, NO_READING = -1, 0, 98, 99
_FILLS = {"expan": "abbr", "abbr": "expan", "reg": "orig"}

Value = TypeVar("Value")


class ByTag(dict[object, Value]):
    """Looks a qualified tag up once; after that it is a plain dict's speed."""

    def __init__(self, find: Callable[[str], Value]) -> None:
        self._find = find

    def __missing__(self, tag: object) -> Value:
        return self.setdefault(tag, self._find(str(tag)))


@cache
def ranks_at(level: Level) -> ByTag[int]:
    """How much the level wants each child of a `choice`; the lowest wins."""
    ranks = {name: n for n, name in enumerate(PREFERRED[level])}
    ranks |= dict.fromkeys(BREAKS, BREAK) | dict.fromkeys([*NEVER, "anchor"], NO_READING)
    return ByTag(lambda tag: ranks.get(local(tag), UNRANKED))


def across_breaks(choice: Element, level: Level) -> Iterator[tuple[Element, int]]:
    """The breaks and the chosen children, with their ranks: one pair, or a pair on each line."""
    children = list(choice)
    ranks = [ranks_at(level)[child.tag] for child in children]
    several = sum(BREAK < rank < NO_READING for rank in ranks) > 2
    lines = list(accumulate(rank == BREAK and several for rank in ranks))
    best: dict[int, int] = {}
    for n in sorted(range(len(ranks)), key=ranks.__getitem__):
        if ranks[n] != BREAK:
            best.setdefault(lines[n], n)
    for n, child in enumerate(children):
        if ranks[n] == BREAK or best[lines[n]] == n:
            yield child, ranks[n]


def apparatus_reading(entry: Element) -> Element | None:
    """The entry's own lemma, else its first reading; none if the base text stands elsewhere."""
    if entry.get("from") or entry.get("loc"):
        return None
    for name in ("lem", "rdg"):
        for reading in entry.iter(f"{{*}}{name}"):
            if next(reading.iterancestors("{*}app", "{*}note")) is entry:
                return reading
    return None


def instead_of_empty(chosen: Element) -> Element:
    """An abbreviation that nobody expanded is still a word. An empty `corr` does delete one."""
    other = _FILLS.get(name_of(chosen))
    choice = chosen.getparent()
    filled = None if other is None or choice is None else choice.find(f"{{*}}{other}")
    if filled is None or (other == "orig" and not any(map(str.isalnum, content(filled)))):
        return chosen  # the editor does drop the scribe's punctuation
    return filled


def reading_in_attribute(element: Element, level: Level) -> str | None:
    """The other reading, as in <expan abbr="dns">, if the level prefers it to the content."""
    name = name_of(element)
    other, order = OTHER_READING[name], (*PREFERRED[level], name)
    return element.get(other) if other in order[: order.index(name)] else None
