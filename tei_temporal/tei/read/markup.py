"""Which levels a document's markup provides."""

from lxml import etree

from tei_temporal.corpus.documents import LEVELS, Level, Problem
from tei_temporal.tei.names import Element
from tei_temporal.tei.read.levels import MENOTA_LEVELS
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.xpath import strings

# Markup without which two levels are bound to be the same.
_MARKUP = {
    "abbreviations": ("ex", "am", "expan", "facs"),
    "scribal": ("del", "g", "sourceDoc", "choice", "dipl"),
    "editorial": ("reg", "corr", "supplied", "surplus", "norm"),
}


def available_levels(element: Element) -> tuple[tuple[Level, ...], dict[Level, Problem]]:
    """All three, unless the document is in Menota's levels; and those that it has only in part."""
    if next(element.iter("{*}facs", "{*}dipl", "{*}norm"), None) is None:
        return LEVELS, {}
    words = {
        level: int(float(strings(f"count(descendant::{tag})", element)[0]))
        for level, tag in MENOTA_LEVELS.items()
        if any(_has_text(e) for e in element.iter("{*}" + tag.removeprefix("me:")))
    }
    most = max(words.values(), default=0)
    return tuple(words) or LEVELS, {
        level: Problem("partial-level", f"{number} of {most} words")
        for level, number in words.items()
        if number < 0.9 * most
    }


def _has_text(element: Element) -> bool:
    return bool(etree.tostring(element, method="text", encoding="unicode", with_tail=False).strip())


def markup_kinds(unit: Unit) -> tuple[str, ...]:
    """Which of 'abbreviations', 'scribal' and 'editorial' markup the document has."""
    return tuple(
        kind
        for kind, names in _MARKUP.items()
        if next(unit.element.iter(*(f"{{*}}{name}" for name in names)), None) is not None
    )
