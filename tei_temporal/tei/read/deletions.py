"""What a `delSpan` strikes out. It runs across elements, so a walk of the tree cannot tell."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lxml import etree

from tei_temporal.tei.names import Element, identifier, name_of
from tei_temporal.tei.vocabulary import still_stands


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
