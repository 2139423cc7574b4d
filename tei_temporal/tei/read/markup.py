"""Which levels a document's markup provides."""

from functools import cache

from lxml import etree

from tei_temporal.corpus.documents import LEVELS, Level, Problem
from tei_temporal.tei.names import Element, local, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.vocabulary import MENOTA_LEVELS, OTHER_READING

# Markup without which two levels are bound to be the same.
_MARKUP = {
    "abbreviations": ("ex", "am", "expan", "abbr", "facs"),
    "scribal": ("del", "delSpan", "g", "sourceDoc", "choice", "dipl"),
    "editorial": ("reg", "corr", "sic", "orig", "supplied", "surplus", "suppressed", "norm"),
}


def available_levels(unit: Unit) -> tuple[tuple[Level, ...], dict[Level, Problem]]:
    """All three, unless the document is in Menota's levels; and those that it has only in part."""
    words = {}
    for level, name in MENOTA_LEVELS.items():
        bearers = unit.element.iter("{*}" + name.removeprefix("me:"))
        if (first := next(filter(_has_text, bearers), None)) is not None:
            words[level] = int(_filled(str(first.tag))(unit.element))
    most = max(words.values(), default=0)
    return tuple(words) or _declared_levels(unit), {
        level: Problem("partial-level", f"{number} of {most} words")
        for level, number in words.items()
        if number < 0.9 * most
    }


@cache
def _filled(tag: str) -> etree.XPath:
    return etree.ETXPath(f"count(descendant::{tag}[node()])")


def _declared_levels(unit: Unit) -> tuple[Level, ...]:
    """A Menota file of one level need not mark it in the text, since its header names it."""
    for header in reversed(unit.headers):
        named = {
            f"me:{word}"
            for stated in header.iter("{*}normalization")
            for key, value in stated.items()
            if local(str(key)) == "me:level"
            for word in value.lower().split()
        }
        if named:
            own = tuple(level for level, name in MENOTA_LEVELS.items() if name in named)
            return own if len(own) == 1 else LEVELS
    return LEVELS


def _has_text(element: Element) -> bool:
    if next(element.iter("{*}g"), None) is not None:
        return True
    return bool(etree.tostring(element, method="text", encoding="unicode", with_tail=False).strip())


def markup_kinds(unit: Unit) -> tuple[str, ...]:
    """Which of 'abbreviations', 'scribal' and 'editorial' markup the document has."""
    return tuple(
        kind
        for kind, names in _MARKUP.items()
        if any(map(_gives_a_reading, unit.element.iter(*(f"{{*}}{name}" for name in names))))
    )


def _gives_a_reading(element: Element) -> bool:
    """`abbr`, `sic` and `orig` do so only with the editor's reading in an attribute."""
    name = name_of(element)
    return name not in ("abbr", "sic", "orig") or OTHER_READING[name] in element.attrib
