"""Which of several readings, versions and divisions is the text at a level."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate, takewhile
from typing import TypeVar

from lxml import etree

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.names import Element, content, identifier, local, name_of
from tei_temporal.tei.vocabulary import (
    BREAKS,
    DIVS,
    NEUTRAL,
    NEVER,
    OTHER_READING,
    PREFERRED,
    TRANSCRIPTION,
    TYPED,
    VERSIONS,
    Force,
    says_only_text,
    still_stands,
    term_of,
    words_of,
)

# Among the children of a `choice`. The ranks between these are the level's preferences.
BREAK, MENOTA, UNRANKED, NO_READING = -1, 0, 98, 99
_FILLS = {"expan": "abbr", "abbr": "expan", "reg": "orig"}

Value = TypeVar("Value")

_BEST: dict[Level, tuple[str, ...]] = {
    "facsimile": ("facs", "dipl", "primary", "", "norm", "derived"),
    "diplomatic": ("dipl", "primary", "", "facs", "norm", "derived"),
    "normalised": ("norm", "primary", "", "dipl", "facs", "derived"),
}


# Which of several readings a level takes.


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


# What a `delSpan` strikes out. It runs across elements, so a walk of the tree cannot tell.


@dataclass
class Struck:
    """The places that lie between a `delSpan` and the end of the element that it points to."""

    texts: set[Element] = field(default_factory=set)  # the text before the first child
    tails: set[Element] = field(default_factory=set)  # the text after the element
    endless: set[Element] = field(default_factory=set)  # the spans that point to nothing later

    def covers(self, element: Element) -> bool:
        """Whether the element starts within a span, and has no child in which that could end."""
        return element in self.texts and not len(element)


def struck_out(roots: Sequence[Element]) -> Struck | None:
    """None if no `delSpan` is near the roots."""
    scope = _around(roots)
    if scope is None or next(scope.iter("{*}delSpan"), None) is None:
        return None
    struck, ends = Struck(), _ends(scope)
    awaited: set[Element | None] = set()
    restored = 0
    for event, element in etree.iterwalk(scope, events=("start", "end")):
        name = name_of(element)
        if name == "restore":
            restored += 1 if event == "start" else -1
        if event == "end":
            awaited.discard(element)
        elif name == "delSpan" and not still_stands(element):
            if element in ends:
                awaited.add(ends[element])
            else:
                struck.endless.add(element)
        if awaited and not restored and (name != "delSpan" or event == "end"):
            (struck.texts if event == "start" else struck.tails).add(element)
    return struck


def _around(roots: Sequence[Element]) -> Element | None:
    """The innermost element that holds all the roots, which are in document order."""
    if not roots:
        return None
    last = {roots[-1], *roots[-1].iterancestors()}
    return next((e for e in (roots[0], *roots[0].iterancestors()) if e in last), None)


def _ends(scope: Element) -> dict[Element, Element | None]:
    """Where each span ends; None if that is after the scope."""
    waiting: dict[str | None, list[Element]] = {}
    ends: dict[Element, Element | None] = {}
    for element in scope.iter():
        ends.update(dict.fromkeys(waiting.pop(identifier(element), ()), element))
        if name_of(element) == "delSpan":
            target = element.get("spanTo") or element.get("to") or ""
            waiting.setdefault(target.rpartition("#")[2].strip(), []).append(element)
    later = (
        element
        for outer in (scope, *scope.iterancestors())
        for sibling in outer.itersiblings()
        for element in sibling.iter()
    )
    for element in later:
        if not waiting:
            break
        ends.update(dict.fromkeys(waiting.pop(identifier(element), ())))
    return ends


# Which blocks hold the source's text, and which the editor's, going by their types.


def unread_children(parent: Element, level: Level) -> set[Element]:
    """The children that are the editor's by their type, or repeat the text at another level."""
    typed = [e for e in parent if (e.get("type") or e.get("subtype")) and name_of(e) in TYPED]
    divs = [e for e in typed if name_of(e) in DIVS]
    editors = {div for div in divs if is_editors(div)}
    unread = {div for div in editors if not _may_be_the_writers(div, editors)}
    unread |= _other_versions([d for d in divs if d not in editors and d.get("type")], level)
    unread |= {e for e in typed if _force(e) == Force.ALWAYS}
    beside = {e for e in typed if _force(e) == Force.BLOCK}
    # A paragraph that is all there is may be the text in spite of its type, so `init` asks.
    return unread | beside if beside and holds_text(parent, unread | beside) else unread


def _may_be_the_writers(div: Element, editors: set[Element]) -> bool:
    """A writer makes notes and comments too: they show corrections, or are all there is."""
    term = term_of(div)
    if term is None or term.meaning != "commentary":
        return False
    for mark in div.iter("{*}add", "{*}del", "{*}subst", "{*}handShift"):
        if next(mark.iterancestors("{*}note", "{*}app", "{*}quote", "{*}q"), None) is None:
            return True
    inner = {sibling for sibling in editors if term_of(sibling) is term}
    for outer in div.iterancestors():
        if inner != editors or holds_text(outer, inner):
            return False
        if name_of(outer) not in DIVS:
            return name_of(outer) == "body"
        inner = editors = {outer}
    return False


def _other_versions(divs: list[Element], level: Level) -> set[Element]:
    """Those beside a transcription, and the transcriptions that were made for another level."""
    transcriptions = [div for div in divs if _is_transcription(div.get("type", ""))]
    # `diplomatic` beside `normalised` is one text twice, but says nothing of other siblings.
    versions = transcriptions + [div for div in divs if _is_level(div.get("type", ""))]
    others = set(divs) - set(versions) if transcriptions else set()
    if len(set(map(_version_of, versions))) > 1:
        best = _version_of(min(versions, key=lambda div: _rank(div, level)))
        others |= {div for div in versions if _version_of(div) != best}
    return others


def edition_divisions(text: Element, level: Level) -> list[Element]:
    """The EpiDoc edition `div`s to read: of those that stand side by side, the best one."""
    beside: dict[Element | None, list[Element]] = {}
    for div in text.iter("{*}div", "{*}div1"):
        if div.get("type") == "edition" and not _is_set_apart(div, text):
            beside.setdefault(div.getparent(), []).append(div)
    best = [min(divs, key=lambda div: _rank(div, level)) for divs in beside.values()]
    if len(best) < 2:
        return best
    # Under other parents they are other parts of the text, or the same text in another version.
    version = _version_of(min(best, key=lambda div: _rank(div, level)))
    return [div for div in best if _version_of(div) in (version, "", "primary")]


def is_editors(div: Element) -> bool:
    """Whether a division's type says translation, apparatus, commentary or the like."""
    return _force(div) >= Force.DIVISION


def holds_text(element: Element, unread: frozenset[Element] | set[Element] = frozenset()) -> bool:
    """Whether it has more than headings, notes and descriptions, and the `unread` children."""
    return bool((element.text or "").strip()) or any(
        (child.tail or "").strip()
        or (
            name_of(child) != "head"
            and name_of(child) not in NEVER
            and child not in unread
            and holds_text(child)
        )
        for child in element
    )


def _force(element: Element) -> Force:
    term = term_of(element)
    return term.force if term else Force.DOUBT


def _is_set_apart(div: Element, text: Element) -> bool:
    """Whether it is the editor's, or lies in what is: in a note, say, or in another edition."""
    return is_editors(div) or any(
        name_of(outer) in NEVER
        or (name_of(outer) in DIVS and (outer.get("type") == "edition" or is_editors(outer)))
        for outer in takewhile(lambda outer: outer is not text, div.iterancestors())
        if div is not text
    )


def _rank(div: Element, level: Level) -> tuple[bool, bool, int]:
    """Lowest for the version made for this level; empty and derived ones come last."""
    version = _version_of(div)
    return version == "derived", not holds_text(div), _BEST[level].index(version)


def _version_of(div: Element) -> str:
    return _version(f"{div.get('type')} {div.get('subtype', '')}")


@lru_cache(maxsize=1024)
def _is_transcription(label: str) -> bool:
    words = tuple(word for word in words_of(label) if not _version(word) and word != "critical")
    return says_only_text(words) and any(map(TRANSCRIPTION.is_one, words))


@lru_cache(maxsize=1024)
def _is_level(label: str) -> bool:
    words = [word for word in words_of(label) if not NEUTRAL.is_one(word)]
    return len(words) == 1 and _version(words[0]) not in ("", "primary")


@lru_cache(maxsize=1024)
def _version(label: str) -> str:
    return next((name for name, words in VERSIONS.items() if words.are_in(label)), "")
