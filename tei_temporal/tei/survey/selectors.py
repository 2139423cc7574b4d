"""XPaths that might select a kind of block, in the order in which an editor would prefer them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from tei_temporal.tei.names import Element, name_of
from tei_temporal.tei.survey import labels
from tei_temporal.tei.survey.parts import DIVS, MARKUP, OF_THE_SOURCE, heading_of

_MOST_WORDS = 6
_LINE = "normalize-space()"


class Basis(IntEnum):
    """What an XPath goes by. The later ones are likelier to go wrong in files added afterwards."""

    NAME = 0
    PLACE = 1
    MARKUP = 2
    WORDS = 3


class Selector(NamedTuple):
    """An XPath for `drop`."""

    basis: Basis
    xpath: str


def selectors_of(block: Element, document: Element) -> Iterator[Selector]:
    """Those that select this block, among others."""
    name = name_of(block)
    if name in ("text", "body", "group", *OF_THE_SOURCE) or block is document:
        return
    if name not in (*DIVS, "p", "ab", "lg", "seg", "hi", "add"):
        yield Selector(Basis.NAME, f"//{name}")
    for test in _named(block):
        yield Selector(Basis.NAME, f"//{name}[{test}]")
        # For files in which the only block is named so too, and is the source.
        yield Selector(Basis.NAME, f"//{name}[{test}][../{name}[not({test})]]")
    path = path_to(block, document)
    yield from (Selector(Basis.PLACE, path + test) for test in _placed(block))
    parent = block.getparent()
    for mark in MARKUP if parent is not None else ():
        tag = f"{{*}}{mark}"
        if parent is not None and not _has(block, tag) and _has(parent, tag):
            yield Selector(Basis.MARKUP, f"{path}[not(.//{mark})][..//{mark}]")
            break


def _has(element: Element, tag: str) -> bool:
    return next(element.iterdescendants(tag), None) is not None


def path_to(block: Element, document: Element) -> str:
    """By names alone: from `body`, or from the document's element where that lies within it."""
    names = []
    for element in (block, *block.iterancestors()):
        if element is document:
            break
        names.append(name_of(element))
        if names[-1] == "body":
            return "//" + "/".join(reversed(names))
    return "./" + "/".join(reversed(names))


def by_words(path: str, unwanted: Sequence[Element], wanted: Sequence[Element]) -> Selector | None:
    """For blocks that only their text sets apart: a few words that no wanted block has."""
    barred = {word for block in wanted for word in _spaced_words(block)}
    left = [_spaced_words(block) - barred for block in unwanted]
    chosen: list[str] = []
    while len(chosen) < _MOST_WORDS and (counts := Counter(w for words in left for w in words)):
        chosen.append(min(counts, key=lambda word: (-counts[word], len(word), word)))
        left = [words for words in left if chosen[-1] not in words]
    tests = " or ".join(f"contains({_LINE},' {word} ')" for word in chosen)
    return Selector(Basis.WORDS, f"{path}[{tests}]") if chosen else None


def _spaced_words(block: Element) -> set[str]:
    return {word for word in "".join(block.itertext()).split()[1:-1] if word.isalpha()}


def _named(block: Element) -> Iterator[str]:
    attributes = labels.attributes(block)
    for name, value in attributes:
        yield f"@{name}='{value}'"
        words = re.findall(r"[^\W\d_]{3,}", value)
        for word in words[:3] if words != [value] else ():
            test = "starts-with" if value.startswith(word) else "contains"
            yield f"{test}(@{name},'{word}')"
        if value != (bare := re.sub("[0-9]", "", value)) and bare.strip("-_. "):
            yield f"translate(@{name},'0123456789','')='{bare}'"
    heading = heading_of(block)
    if re.fullmatch(r"[^\W\d][\w .:-]*", heading):
        yield f"starts-with({_LINE},'{heading}')"


def _placed(block: Element) -> Iterator[str]:
    """None of these selects a block that has no sibling of its name, unless that is its kind."""
    parent = block.getparent()
    siblings = [] if parent is None else parent.findall(str(block.tag))
    yield ""
    if len(siblings) < 2:
        return
    place = siblings.index(block) + 1
    for name in ("type", "rend"):
        if block.get(name) is None and any(other.get(name) for other in siblings):
            yield f"[not(@{name})][../*[@{name}]]"
    if place == 1:
        yield "[position()=1 and last()>1]"
    elif place <= 4:
        yield f"[{place}]"
    if place > 1:
        yield "[position()>1]"
    if place < len(siblings):
        yield "[position()<last()]"
    else:
        yield "[position()=last() and last()>1]"
