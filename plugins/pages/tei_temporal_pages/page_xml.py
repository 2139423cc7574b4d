"""PAGE XML, with the tags that Transkribus and eScriptorium keep in the attribute `custom`."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tei_temporal.readers import FileError, Text, join_words
from tei_temporal_pages.lines import (
    Box,
    Element,
    Line,
    inherited,
    is_left_out,
    page_text,
    whole_number,
)

Tag = tuple[str, dict[str, str]]

_TAG = re.compile(r"(?<![\w-])([\w-]++)\s*+\{([^{}]*+)\}")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_POINT = re.compile(r"(-?[0-9]{1,9})(?:\.[0-9]*+)?,(-?[0-9]{1,9})")
_TEXT_REGIONS = ("{*}TextRegion", "{*}TableCell")


class _Mark(NamedTuple):
    """A tagged stretch of a line, counted in the units of `_units`."""

    kind: Literal["abbreviation", "struck", "supplied"]
    span: range
    expansion: str = ""


def pages(root: Element, name: str) -> Iterator[Text]:
    """The schema allows one."""
    page = root.find("{*}Page")
    if page is None:
        raise FileError("it has no Page element. Export it again.", root.sourceline)
    order = _reading_order(page)

    def rank(region: Element) -> int:
        """One that the order does not name follows the others, unless one around it is named."""
        named = (order.get(element.get("id")) for element in (region, *region.iterancestors()))
        return next((n for n in named if n is not None), len(order))

    # A drop capital that is linked to its paragraph, and not joined, is a whole word.
    links = page.iterfind("{*}Relations/{*}Relation[@type='link']/*")
    whole_words = {end.get("regionRef") for end in links}
    lines = [
        line._replace(written=f"{line.written} ", expanded=f"{line.expanded} ")
        if region.get("id", "") in whole_words
        else line
        for region in sorted(_regions(page), key=rank)
        for line in _lines(region)
    ]
    about = root.find("{*}Metadata/{*}TranskribusMetadata")
    number = None if about is None else about.get("pageNr")
    image = page.get("imageFilename", "")
    yield page_text(lines, _box, number or name, whole_number(number), image)


def _reading_order(page: Element) -> dict[str, int]:
    """Each region's place. Groups nest, and their members go by `index`, not by their order."""

    def named(group: Element) -> Iterator[str]:
        yield from filter(None, [group.get("regionRef")])
        for member in sorted(group, key=_index):
            yield from named(member)

    names = (name for order in page.findall("{*}ReadingOrder") for name in named(order))
    return {name: n for n, name in enumerate(dict.fromkeys(names))}


def _regions(parent: Element) -> Iterator[Element]:
    """Those that are read, each before those within it."""
    holders = [
        e for e in parent.iterchildren("*") if next(e.iter(*_TEXT_REGIONS), None) is not None
    ]
    for region in _in_order(holders):
        if not is_left_out(_types(region)):
            yield region
            yield from _regions(region)


def _in_order(siblings: list[Element]) -> list[Element]:
    """By their numbers, or by row and column, if all have them."""
    for place in (_number, _cell):
        places = {element: place(element) for element in siblings}
        if all(places.values()):
            return sorted(siblings, key=places.__getitem__)
    return siblings


def _number(element: Element) -> list[int]:
    stated = element.get("index") or dict(_tags(element)).get("readingOrder", {}).get("index")
    number = whole_number(stated)
    return [] if number is None else [number]


def _cell(element: Element) -> list[int]:
    role = element.find("{*}Roles/{*}TableCellRole")
    cell, names = (element, ("row", "col")) if role is None else (role, ("rowIndex", "columnIndex"))
    return [n for name in names if (n := whole_number(cell.get(name))) is not None]


def _index(element: Element) -> int:
    return whole_number(element.get("index")) or 0


def _types(element: Element) -> list[str]:
    """Without a type, the element's name says what it is, as in ImageRegion."""
    structure = dict(_tags(element)).get("structure", {}).get("type")
    labels = (label.get("value") for label in element.iterfind("{*}Labels/{*}Label"))
    types = [*filter(None, (element.get("type"), structure, *labels))]
    return types or [element.tag.rpartition("}")[2]]


def _lines(region: Element) -> list[Line]:
    """The text may be given three times. The line's is taken, else the words' or the region's."""
    types = _types(region)
    lines = [_line(line, types) for line in _in_order(region.findall("{*}TextLine"))]
    if any(_text(part).strip() for part in region.iterdescendants("*")):
        return [line for line in lines if not is_left_out(_types(line.element))]
    return [
        Line(text, "" if _is_struck(region) else text, region, _language(region), types)
        for text in _text(region).splitlines()
    ]


def _line(line: Element, region_types: list[str]) -> Line:
    text = _whole_text(line)
    marks = list(_marks(line, text, 0))
    # Decomposing a file's accents after it was tagged moves its words away from their offsets.
    if marks and (composed := unicodedata.normalize("NFC", text)) != text:
        other = list(_marks(line, composed, 0))
        if _are_on_words(other, composed) and not _are_on_words(marks, text):
            text, marks = composed, other
    if _is_struck(line.getparent()):
        marks.append(_Mark("struck", range(len(_units(text)))))
    written, expanded = _levels(text, marks)
    return Line(written, expanded, line, _language(line), [*region_types, *_types(line)])


def _are_on_words(marks: list[_Mark], text: str) -> bool:
    """Whether each begins where a word does, and ends where one does or before a stop."""
    units = [" ", *_units(text), " "]
    return bool(marks) and all(
        units[span.start] == " " != units[span.start + 1] and units[span.stop + 1] in " .,;:"
        for _, span, _ in marks
        if span
    )


def _language(element: Element) -> str:
    """That of its longest word, which may override the line's, the region's and the page's."""
    words = element.findall("{*}Word[@language]") and element.findall("{*}Word")
    longest = max(words, key=lambda word: len(_text(word)), default=element)
    language = inherited(longest, "language", "primaryLanguage")
    return "" if language == "other" else language


def _whole_text(element: Element) -> str:
    """Of a line, a word or a glyph: as it gives it, or else from its parts."""
    if (text := _text(element)).strip():
        return text
    if words := element.findall("{*}Word"):
        return join_words(map(_whole_text, _in_order(words)))
    return "".join(map(_text, element.findall("{*}Glyph")))


def _text(element: Element) -> str:
    """Of several readings, the one with the lowest index is the main one."""
    main = min(element.iterchildren("{*}TextEquiv"), key=_index, default=None)
    return (
        "" if main is None else main.findtext("{*}Unicode") or main.findtext("{*}PlainText") or ""
    )


def _units(text: str) -> list[str]:
    """Transkribus counts in UTF-16, so a letter beyond the first plane takes two places."""
    return [unit for sign in text for unit in ([sign, ""] if sign > "\uffff" else [sign])]


def _marks(element: Element, text: str, start: int) -> Iterator[_Mark]:
    """Those of a line, a word or a glyph whose text begins at `start`, and those of its parts."""
    whole = range(start, start + len(_units(text)))
    if _is_struck(element):
        yield _Mark("struck", whole)
    for name, values in _tags(element):
        offset, length = (whole_number(values.get(key)) for key in ("offset", "length"))
        span = whole[offset:][:length]
        if name == "supplied":
            yield _Mark("supplied", span)
        elif name == "del" or (name == "textStyle" and values.get("strikethrough") == "true"):
            yield _Mark("struck", span)
        elif name == "abbrev" and span and (expansion := values.get("expansion")):
            # An abbreviation that runs over two lines is tagged in both.
            goes_on = values.get("continued") == "true" and span[0] == 0
            goes_on = goes_on and _was_begun(element, expansion)
            yield _Mark("abbreviation", span, "" if goes_on else expansion)
    end = 0
    for part in _in_order([*element.iterchildren("{*}Word", "{*}Glyph")]):
        piece = _whole_text(part).strip()
        # Words are seldom kept up when a line is corrected. From one that differs on, none counts.
        if (place := text.find(piece, end)) < 0 or any(map(str.isalnum, text[end:place])):
            return
        yield from _marks(part, piece, start + len(text[:place].encode("utf-16-le")) // 2)
        end = place + len(piece)


def _is_struck(element: Element) -> bool:
    styles = element.iterchildren("{*}TextStyle")
    return any(style.get("strikethrough") in ("true", "1") for style in styles)


def _levels(text: str, marks: list[_Mark]) -> tuple[str, str]:
    """As in TEI, what the editor supplied is not read, nor, once expanded, what is struck out."""
    units = _units(text)
    written, expanded = units.copy(), units.copy()
    expansions = {mark.span[0]: mark.expansion for mark in marks if mark.expansion}
    for kind, span, expansion in sorted(marks, key=lambda mark: mark.kind != "abbreviation"):
        for n in span:
            expanded[n] = ""
            written[n] *= kind != "supplied"
        if expansion:
            # The stop in "E.G." parts two words. Signs that touch may also be parts of one.
            tagged = expansions.get(span.stop, "")
            is_capital = (tagged or "".join(units[span.stop : span.stop + 1]))[:1].isupper()
            has_stop = units[span[-1]] in (".", ":")
            apart = (tagged or is_capital) if has_stop else (is_capital and expansion[-1].islower())
            expanded[span[0]] = expansion + " " * bool(apart)
    return "".join(written), "".join(expanded)


def _was_begun(element: Element, expansion: str) -> bool:
    line = next(element.iterancestors("{*}TextLine"), element)
    before = next(line.itersiblings("{*}TextLine", preceding=True), None)
    return before is not None and any(
        (values.get("continued"), values.get("expansion")) == ("true", expansion)
        for tagged in (before, *before.iterchildren("{*}Word"))
        for _, values in _tags(tagged)
    )


def _tags(element: Element) -> list[Tag]:
    """From `abbrev {offset:0; length:3; expansion:dominus;}` and the like."""
    return [
        (name, {key.strip(): _unescaped(value.strip()) for key, _, value in pairs})
        for name, inside in _TAG.findall(element.get("custom", ""))
        for pairs in [(pair.partition(":") for pair in inside.split(";"))]
    ]


def _unescaped(value: str) -> str:
    if "\\" not in value:
        return value
    units = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), value)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _box(element: Element) -> Box | None:
    outline = element.find("{*}Coords")
    points = _POINT.findall("" if outline is None else outline.get("points", ""))
    xs, ys = ([int(point[n]) for point in points] for n in (0, 1))
    return Box(min(xs), min(ys), max(xs), max(ys)) if points else None
