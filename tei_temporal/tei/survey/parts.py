"""A document cut into its smallest blocks, each with the traits that tell source from editor."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tei_temporal.corpus.documents import Document
from tei_temporal.errors import FileError
from tei_temporal.tei.names import ROOTS, XML_LANG, Element, content, name_of
from tei_temporal.tei.read.levels import Transcriber
from tei_temporal.tei.structure import Unit, text_roots
from tei_temporal.tei.survey import cues, labels
from tei_temporal.tei.survey.trial import Placed, Trial
from tei_temporal.tei.xpath import elements, is_absolute

DIVS = ("div", *(f"div{n}" for n in range(8)))
# These are the source's by TEI's own definitions, so they go only with a `div` around them.
OF_THE_SOURCE = ("opener", "closer", "salute", "signed", "postscript", "l", "sp", "epigraph")
_CONTAINERS = ("text", "body", "group", "floatingText", "table", "row", *DIVS)
_BLOCKS = (
    *_CONTAINERS,
    *OF_THE_SOURCE,
    *"p ab head lg list cell quote cit argument bibl byline dateline trailer label".split(),
)
_SPANS = [f"{{*}}{name}" for name in "seg span hi gloss quote q foreign add".split()]
_SCRIBAL = "abbr expan ex am choice supplied unclear gap del add g w sic damage".split()
MARKUP = ("lb", *_SCRIBAL)
_MARKUP_TAGS = [f"{{*}}{name}" for name in MARKUP]
_YEAR = re.compile(r"(?<!\d)\d{3,4}(?!\d)")
_LEAD = re.compile(r"[^\W\d_][\w ]{2,24}:")  # as in "Summary: The abbot …"
_MOST_CHARACTERS = 3000  # of a block, for its words
_MOST_PARTS = 400  # of a document
_WIDEST_DATE = 10  # years; in a wider range, any number might fall by chance

Label = Literal["editorial", "perhaps", "section", "source", ""]  # "section": a chapter's heading


@dataclass(eq=False)
class Part:
    """A block that holds no other, or the loose text of one that does."""

    chain: tuple[Element, ...]  # from the root of the text down to the block
    text: str
    words: list[str]
    label: Label
    language: str
    marks: int  # elements of transcription
    scribal: int  # those other than line breaks
    old: bool
    has_year: bool  # the document's own or a far later one, in digits

    @property
    def name(self) -> str:
        """The block's tag."""
        return name_of(self.chain[-1])

    @property
    def marked(self) -> bool:
        """Whether it is encoded as transcriptions are."""
        return self.marks >= max(1, len(self.text) / 400)


@dataclass(eq=False)
class Parted:
    """A document's parts that are read, and what its header says of languages."""

    placed: Placed
    parts: list[Part]
    stated: str  # the source's language
    described: bool  # stated as the manuscript's; `langUsage` may well mean the editor's
    editors: str  # the language that the header is written in

    @property
    def year(self) -> int | None:
        """The last year that its date names."""
        date = self.placed.document.date
        return (date.not_after or date.not_before) if date else None


def parted(sample: list[Placed], trial: Trial) -> list[Parted]:
    """The documents that have any text; none if there is nothing to choose from in any."""
    settings = trial.settings
    in_files: dict[Element, set[Element]] = {}
    cut = []
    for placed in sample:
        _, unit, tree = placed
        if tree not in in_files:
            absolute = filter(is_absolute, settings.drop)
            in_files[tree] = {e for path in absolute for e in elements(path, tree)}
        relative = [path for path in settings.drop if not is_absolute(path)]
        dropped = in_files[tree] | {e for path in relative for e in elements(path, unit.element)}
        roots = (
            elements(settings.text, unit.element)
            if settings.text
            else text_roots(unit, trial.level)
        )
        chains = [chain for root in roots for chain in _chains((root,), dropped)]
        cut.append((placed, [c for c in chains[:_MOST_PARTS] if _may_have_text(c[-1])], dropped))
    found = []
    for placed, chains, dropped in cut if any(len(chains) > 1 for _, chains, _ in cut) else ():
        if parts := list(_parts(chains, placed.document, dropped, trial)):
            stated, described = _stated(placed.unit, parts, placed.document, trial)
            _mark_other_languages(parts, stated)
            found.append(Parted(placed, parts, stated, described, _editors_language(placed.unit)))
    return found


def _mark_other_languages(parts: list[Part], stated: str) -> None:
    """Beside a block in the stated language, plain prose without its words is in another."""
    if stated and any(part.language == stated for part in parts):
        for part in parts:
            plain = not (part.language or part.old or part.marked) and cues.is_prose(part.text)
            if plain and cues.cannot_be(stated, part.words):
                part.language = cues.OTHER


def _may_have_text(block: Element) -> bool:
    """Besides that of the blocks inside it."""
    inner = set(_inner(block))
    return bool((block.text or "").strip()) or any(
        (child.tail or "").strip()
        or (child not in inner and name_of(child) not in ("front", "back", "note", "pb", "lb"))
        for child in block
    )


def heading_of(element: Element) -> str:
    """The words by which a block announces itself: its short `head`, or a lead-in with a colon."""
    head = element.find("{*}head")
    if head is not None:
        return text if len((text := content(head)).split()) <= 3 else ""
    if name_of(element) in _CONTAINERS:
        return ""
    lead = _LEAD.match(next((t.strip() for t in element.itertext() if t.strip()), ""))
    return lead[0] if lead else ""


def _inner(element: Element) -> list[Element]:
    """The blocks directly inside. Within a paragraph, only a span labelled as the editor's."""
    if name_of(element) in _CONTAINERS:
        return [child for child in element if name_of(child) in _BLOCKS]
    if name_of(element) in ("opener", "closer"):
        return element.findall("{*}dateline")
    return [
        span
        for span in element.iterchildren(*_SPANS)
        if labels.EDITORIAL.found_in(labels.label_of(span))
    ]


def _chains(chain: tuple[Element, ...], dropped: set[Element]) -> Iterator[tuple[Element, ...]]:
    if chain[-1] not in dropped:
        yield chain
        for child in _inner(chain[-1]):
            yield from _chains((*chain, child), dropped)


def _parts(
    chains: list[tuple[Element, ...]], document: Document, dropped: set[Element], trial: Trial
) -> Iterator[Part]:
    read = "".join(cues.words_of(document.text))
    texts = {}
    for chain in chains:
        inner = _inner(chain[-1])
        left_out = {*inner, *dropped} if inner else dropped
        try:
            text = Transcriber(trial.level, left_out, {}, trial.settings.keep_dates).read(
                chain[-1:]
            )
        except FileError:
            continue
        if _is_among(text, read, document.text):
            texts[chain] = text, inner
    around_all = set.intersection(*map(set, texts)) if texts else set()
    for chain, (text, inner) in texts.items():
        words = cues.words_of(text[:_MOST_CHARACTERS])
        # A language declared for the whole text says nothing of the editor's blocks within it.
        declared = _declared([e for e in chain if e not in around_all])
        language = declared or cues.guess_language(words)
        holders = [child for child in chain[-1] if child not in inner] if inner else chain[-1:]
        marks = [name_of(mark) for holder in holders for mark in holder.iter(*_MARKUP_TAGS)]
        yield Part(
            chain=chain,
            text=text,
            words=words,
            label=_label(chain, around_all),
            language=language,
            marks=len(marks),
            scribal=len(marks) - marks.count("lb"),
            old=cues.looks_old(text[:_MOST_CHARACTERS], words, language),
            has_year=_has_year(text, document),
        )


def _is_among(text: str, read_letters: str, read: str) -> bool:
    """Whether the reader takes this block. Asking its text keeps its rules in one place."""
    letters = "".join(cues.words_of(text[:_MOST_CHARACTERS]))
    if len(letters) < 24:
        return bool(text) and text in read
    starts = (0, len(letters) // 2 - 12, len(letters) - 24)
    return any(letters[start : start + 24] in read_letters for start in starts)


def _label(chain: tuple[Element, ...], around_all: set[Element]) -> Label:
    """What the block and those around it are called. The editor's name for any of them counts."""
    own = [
        e for e in chain if e not in around_all or e is chain[-1] or len(around_all) == len(chain)
    ]
    called = " ".join(f"{labels.label_of(e)} {heading_of(e)}" for e in own)
    if labels.EDITORIAL.found_in(called):
        return "editorial"
    if name_of(chain[-1]) == "head" and not around_all.issuperset(chain[:-1]):
        return "section"
    if labels.PERHAPS_EDITORIAL.found_in(f"{called} {name_of(chain[-1])}"):
        return "perhaps"
    return "source" if labels.SOURCE.found_in(called) else ""


def _declared(chain: list[Element]) -> str:
    names = (e.get(XML_LANG) or e.get("lang") for e in reversed(chain))
    code = cues.code_of(next(filter(None, names), ""))
    return "" if code in ("und", "mul", "zxx") else code


def _has_year(text: str, document: Document) -> bool:
    span = document.date.span if document.date else None
    if span is None:
        return False
    return any(
        (span[0] <= year <= span[1] <= span[0] + _WIDEST_DATE)
        or max(1700, span[1] + 100) < year < 2100
        for year in map(int, _YEAR.findall(text))
    )


def _stated(unit: Unit, parts: list[Part], document: Document, trial: Trial) -> tuple[str, bool]:
    """Not simply the document's language, which a long translation may have decided."""
    for header in reversed(unit.headers):
        for e in header.iter("{*}textLang"):
            if name := e.get("mainLang") or content(e) or e.get(XML_LANG):
                return cues.code_of(name), True
    used = {
        cues.code_of(e.get("ident") or e.get("id") or content(e))
        for header in unit.headers
        for e in header.iterfind(".//{*}langUsage/{*}language")
    }
    around = [e for e in parts[0].chain if all(e in part.chain for part in parts)]
    outer = [e for e in parts[0].chain[0].iterancestors() if name_of(e) not in ROOTS]
    if name := _declared([*reversed(outer), *around]) or (used.pop() if len(used) == 1 else ""):
        return name, False
    own = cues.code_of(document.language)
    named = trial.settings.language or trial.settings.catalogue
    if named and own not in ("und", _declared([unit.element])):
        return own, not any(_declared(list(part.chain)) == own for part in parts)
    return "", False


def _editors_language(unit: Unit) -> str:
    if unit.header is None:
        return ""
    prose = " ".join(unit.header.itertext())[: 4 * _MOST_CHARACTERS]
    declared = _declared([*unit.header.iterancestors(), unit.header])
    code = declared or cues.guess_language(cues.words_of(prose))
    return "" if cues.is_ancient(code) else code
