"""What both formats share: which parts of a page are read, and how lines become a text."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tei_temporal.readers import Text

Element = Any

# PAGE's types and regions, the zones and lines of SegmOnto, and names that projects often choose.
# A MusicZone is read, since the words of a chant stand in it. Its MusicLine holds the notes.
_NOT_THE_TEXT = frozenset(
    """marginalia margin margintext marginalnote marginalie handwrittenannotation commentary
    pagenumber pagenum pagenr pagination numbering foliation folionumber linenumber seitenzahl
    header footer pageheader pagefooter runningtitle runninghead runningheader kolumnentitel
    catchword kustode signaturemark quiremark bogensignatur footnote footnotecontinued endnote
    stamp seal logo barcode digitizationartefact noise musicline
    graphic illustration image linedrawing chart map""".split()
)
_INITIALS = frozenset({"dropcapital", "dropcap", "initial"})
_HEADINGS = frozenset({"heading", "rubric"})
_DOUBLE_HYPHEN = re.compile(r"(?<=[^\W\d])=$")


class Box(NamedTuple):
    """A line's place on the image."""

    left: float
    top: float
    right: float
    bottom: float


class Line(NamedTuple):
    """As it is written; and with its tagged abbreviations expanded and nothing struck out."""

    written: str
    expanded: str
    element: Element
    language: str
    types: list[str]  # with those of its region


def is_left_out(types: Iterable[str]) -> bool:
    """Whether any is that of a marginal note, a page number, a running head or the like."""
    return _is_among(types, _NOT_THE_TEXT)


def _is_among(types: Iterable[str], names: frozenset[str]) -> bool:
    return any(_spellings(kind) & names for kind in types)


@lru_cache(maxsize=1024)
def _spellings(kind: str) -> frozenset[str]:
    """SegmOnto writes `MarginTextZone:note#1`, and `CustomZone:catchword` for what it lacks."""
    name = re.split("[:#]", re.sub("^custom(zone|line):", "", kind.lower()))[0]
    name = re.sub("[^a-z]", "", name)
    return frozenset({name, re.sub("s?(zone|line|region)?$", "", name)})


def inherited(element: Element, *attributes: str) -> str:
    """The value that it has, or else the nearest element around it."""
    values = (e.get(name) for e in (element, *element.iterancestors()) for name in attributes)
    return next(filter(None, values), "")


def whole_number(written: str | None) -> int | None:
    """None for anything but digits."""
    return int(written) if written and re.fullmatch("[0-9]{1,9}", written) else None


def page_text(
    lines: Sequence[Line],
    box: Callable[[Element], Box | None],
    label: str,
    number: int | None,
    image: str,
) -> Text:
    """It has two levels only if an abbreviation is expanded or a word struck out."""
    lines = _with_initials([line for line in lines if (line.written + line.expanded).strip()], box)
    written, expanded = (
        "\n".join(_DOUBLE_HYPHEN.sub("⸗", text.strip()) for text in texts if text.strip())
        for texts in ([line.written for line in lines], [line.expanded for line in lines])
    )
    lengths = Counter[str]()
    for line in lines:
        lengths[line.language] += len(line.written)
    return Text(
        written if written == expanded else {"facsimile": written, "diplomatic": expanded},
        language=max(lengths, key=lengths.__getitem__, default=""),
        page=label,
        page_number=number,
        image=image,
    )


def _with_initials(lines: list[Line], box: Callable[[Element], Box | None]) -> list[Line]:
    """Each drop capital goes before the line that it stands beside, or else before the next."""
    initials = [n for n, line in enumerate(lines) if _is_initial(line)]
    if not initials:
        return lines
    boxes = {
        n: box(line.element)
        for n, line in enumerate(lines)
        if line.written.lstrip()[:1].isalnum() and not _is_initial(line)
    }
    placed = set()
    for n in initials:
        beside = _beside(box(lines[n].element), boxes)
        # The end of a rubric often stands beside it too, above the line that it begins.
        beside.sort(key=lambda m: _is_among(lines[m].types, _HEADINGS))
        target = beside[0] if beside else n + 1
        if target not in boxes:
            continue
        del boxes[target]
        placed.add(n)
        initial, line = lines[n], lines[target]
        # Some transcribers type the letter in both places.
        if not line.written.lstrip().startswith(initial.written.strip()):
            lines[target] = line._replace(
                written=initial.written.lstrip() + line.written.lstrip(),
                expanded=initial.expanded.lstrip() + line.expanded.lstrip(),
            )
    return [line for n, line in enumerate(lines) if n not in placed]


def _is_initial(line: Line) -> bool:
    """Some projects give the type of a drop capital to the whole line that it begins."""
    return _is_among(line.types, _INITIALS) and sum(map(str.isalpha, line.written)) == 1


def _beside(initial: Box | None, boxes: dict[int, Box | None]) -> list[int]:
    """The lines that start at its right side, from the top. Programs often sort it after them."""
    if initial is None:
        return []
    width = initial.right - initial.left
    beside = {
        n: box
        for n, box in boxes.items()
        if box
        and abs(box.left - initial.right) < width / 2
        and initial.top < (box.top + box.bottom) / 2 < initial.bottom
    }
    return sorted(beside, key=lambda n: beside[n].top + beside[n].bottom)
