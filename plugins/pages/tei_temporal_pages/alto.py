"""ALTO, from version 1 to 4."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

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

_HYPHENS = "-‐⸗⹀꞊¬\xad="
_MARGINS = ("{*}TopMargin", "{*}LeftMargin", "{*}RightMargin", "{*}BottomMargin")
_BLOCKS = ("{*}TextBlock", "{*}ComposedBlock", "{*}Illustration", "{*}GraphicalElement")


class _Markup:
    """What a file declares before its pages, and they refer to by ID."""

    def __init__(self, root: Element) -> None:
        # The label of a named entity is a name, which may well be Stamp or Seal.
        tags = [t for t in root.iterfind("{*}Tags/*") if not t.tag.endswith("NamedEntityTag")]
        self._labels = {tag.get("ID"): tag.get("LABEL", "") for tag in tags}
        self._struck = {
            style.get("ID")
            for style in root.iterfind("{*}Styles/{*}TextStyle")
            if "strikethrough" in style.get("FONTSTYLE", "")
        }
        self.references: dict[str, list[Element]] = defaultdict(list)
        for reference in root.iterfind("{*}ReadingOrder//*"):
            for name in reference.get("REF", "").split():
                self.references[name].append(reference)

    def types(self, *elements: Element) -> list[str]:
        """Their types and labels, with the role that the first reading order gives them."""
        tagged = list(elements)
        for element in elements:
            for reference in self.references.get(element.get("ID"), [])[:1]:
                tagged += [reference, *reference.iterancestors()]
        names = (name for element in tagged for name in element.get("TAGREFS", "").split())
        return [*(e.get("TYPE", "") for e in elements), *(self._labels.get(n, "") for n in names)]

    def is_struck(self, word: Element) -> bool:
        """By its style, or by one that it refers to."""
        return "strikethrough" in word.get("STYLE", "") or bool(
            self._struck and self._struck.intersection(inherited(word, "STYLEREFS").split())
        )


def pages(root: Element, name: str) -> Iterator[Text]:
    """Each of the file's pages."""
    elements = root.findall("{*}Layout/{*}Page")
    if not elements:
        raise FileError("it has no Page element. Export it again.", root.sourceline)
    markup = _Markup(root)
    image = root.findtext("{*}Description/{*}sourceImageInformation/{*}fileName", "").strip()
    for number, page in enumerate(elements, 1):
        # Further reading orders are alternatives, so a block keeps its place in the first.
        order = {block: n for n, block in enumerate(markup.references or _chained(page))}
        lines = [
            line
            for line in page.iter("{*}TextLine")
            if not is_left_out(markup.types(line, *line.iterancestors()))
            and next(line.iterancestors(*_MARGINS), None) is None
        ]
        lines.sort(key=partial(_rank, order))
        label = page.get("PRINTED_IMG_NR") or (f"{name}/{number}" if elements[1:] else name)
        place = whole_number(page.get("PHYSICAL_IMG_NR"))
        yield page_text(list(_lines(lines, markup)), _box, label, place, image)


def _chained(page: Element) -> list[str]:
    """Before version 4.3, each block names the next. Without that, the file's order holds."""
    blocks = {block.get("ID"): block for block in page.iter(*_BLOCKS) if block.get("ID")}
    followers = {block.get("IDNEXT") for block in blocks.values()}

    def firsts(parent: Element) -> list[str]:
        names = (block.get("ID") for block in parent.iterchildren(*_BLOCKS, reversed=True))
        return [name for name in names if name not in followers]

    waiting = [name for space in reversed(page) for name in firsts(space)]
    chain = dict[str, None]()
    while waiting:
        if (name := waiting.pop()) in blocks and name not in chain:
            chain[name] = None
            waiting += [blocks[name].get("IDNEXT"), *firsts(blocks[name])]
    return list(chain)


def _rank(order: dict[str, int], line: Element) -> int:
    """The order may name a line, its words, or a block around it."""
    names = (element.get("ID") for element in (line, *line, *line.iterancestors()))
    return next((order[name] for name in names if name in order), len(order))


def _lines(lines: Sequence[Element], markup: _Markup) -> Iterator[Line]:
    strings = [
        [word for word in line.iterfind("{*}String") if not is_left_out(markup.types(word))]
        for line in lines
    ]
    mended = _whole_words([word for words in strings for word in words])
    for line, words in zip(lines, strings, strict=True):
        written = [mended.get(word, word.get("CONTENT", "")) for word in words]
        expanded = [
            (word.get("SUBS_TYPE") == "Abbreviation" and word.get("SUBS_CONTENT")) or text
            for word, text in zip(words, written, strict=True)
            if not markup.is_struck(word)
        ]
        texts = [join_words(written), join_words(expanded)]
        last = words[-1] if words and words[-1] not in mended else None
        if last is not None and (_half(last) == 1 or line.find("{*}HYP") is not None):
            for n in (0,) if markup.is_struck(last) else (0, 1):
                texts[n] += "" if texts[n][-1:] in _HYPHENS else "-"
        longest = max(words, key=lambda word: len(word.get("CONTENT", "")), default=line)
        types = markup.types(line, *line.iterancestors())
        language = inherited(longest, "LANG", "language")
        yield Line(texts[0], texts[1], line, language, types)


def _whole_words(words: Sequence[Element]) -> dict[Element, str]:
    """What stands for the halves that no hyphen would join: SUBS_CONTENT once, and then nothing.

    Such halves have another block or a page's end between them, or the second is in capitals.
    """
    mended = {}
    for n, word in enumerate(words):
        half, whole = word.get("CONTENT", "").rstrip(_HYPHENS), word.get("SUBS_CONTENT", "")
        if not _half(word) or sum(map(str.isalnum, whole)) <= sum(map(str.isalnum, half)):
            continue
        before, after = (words[m] if 0 <= m < len(words) else None for m in (n - 1, n + 1))
        if _half(word) == 2:
            if _half(before) != 1 or before in mended:
                mended[word] = ""
        elif after is None or _half(after) != 2:
            # Some programs mark the first half alone.
            rest = "" if after is None else after.get("CONTENT", "")
            if re.sub(r"\W", "", half + rest) != re.sub(r"\W", "", whole):
                mended[word] = whole
        elif (rest := after.get("CONTENT", ""))[:1].isupper():
            stops = rest[len(rest.rstrip(".,;:!?")) :]
            mended[word], mended[after] = whole.removesuffix(stops) + stops, ""
    return mended


def _half(word: Element | None) -> int:
    """Which half of a split word it is; 0 for none."""
    return 0 if word is None else {"HypPart1": 1, "HypPart2": 2}.get(word.get("SUBS_TYPE"), 0)


def _box(line: Element) -> Box | None:
    try:
        left, top, width, height = (
            float(line.get(name, "")) for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT")
        )
    except ValueError:
        return None
    return Box(left, top, left + width, top + height)
