"""Blocks that are read, but may not be the source: by their label, or by their language.

A label is the edition's own word, and may decide. A language decides only as a structure: one
XPath selects modern prose beside an old text in document after document, and never the old text.
All else is a question.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tei_temporal.corpus import language_cues as cues
from tei_temporal.corpus.documents import Block, Document
from tei_temporal.phrases import count, excerpt, share_label, some
from tei_temporal.tei.vocabulary import TYPED, Force, term_for

_LARGE = 0.1  # of the text
_FEWEST = 5  # documents, for a structure to recur
_FEWEST_WORDS = 8
_REGULAR = 0.25  # of the documents; a rarer block may be a passage that the source quotes
_MOSTLY = 0.6
_CONSISTENT = 0.9
_LONGEST_TRANSLATION = 2  # times its source
_SMALLEST_SOURCE = 0.1  # of a document
_MODERN = 1600  # from about this year, a modern language beside Latin may well be the source
_NOTABLE, _MUCH = 0.005, 0.25  # of the edition, and of one document
_MOST_SUSPECTS = 8

BlockRole = Literal["source", "foreign", "unknown"]


@dataclass(eq=False)
class JudgedBlock:
    """One kind of block in one document, with what is known of its language."""

    document: Document
    block: Block
    declared: str  # by an `xml:lang` that not all the document's blocks share
    language: str = ""  # declared, or else as its words show
    role: BlockRole = "unknown"
    beside: "JudgedBlock | None" = None  # the document's likeliest source

    @cached_property
    def words(self) -> list[str]:
        """Those of its opening."""
        return cues.words_of(self.block.opening)

    @cached_property
    def is_old(self) -> bool:
        """Whether no editor of today writes so."""
        if cues.is_ancient(self.language):
            return True
        return cues.looks_old(self.block.opening, self.words, self.language)

    @property
    def xpaths(self) -> tuple[str, ...]:
        """All that select it."""
        return self.block.kind.marks + self.block.kind.places

    def differs(self, other: "JudgedBlock") -> bool:
        """Whether the two are in different languages, and not just stages of one."""
        if self.declared and other.declared:
            return self.language != other.language
        return not cues.are_kin(self.language, other.language)

    @property
    def is_surely_foreign(self) -> bool:
        """Whether it shows by itself, without others of its kind, that it differs."""
        if self.role != "foreign" or self.beside is None or not self.differs(self.beside):
            return False
        return all(p.declared or len(p.words) >= cues.ENOUGH_WORDS for p in (self, self.beside))

    @property
    def looks_added(self) -> bool:
        """Whether it is modern prose beside an old text, and the header does not name it."""
        if self.role != "foreign" or self.beside is None or not _is_early(self.document):
            return False
        if self.language in (cues.OTHER, _stated(self.document)) or not self.beside.is_old:
            return False
        if self.declared:
            return not cues.is_ancient(self.language)
        # An editor's prose has no lines of its own to mark.
        return not self.is_old and not self.block.lines and len(self.words) >= _FEWEST_WORDS


@dataclass(frozen=True)
class Suspect:
    """Blocks of one kind, and what speaks against them."""

    xpath: str
    passages: list[JudgedBlock]
    share: float  # of the edition's text
    claim: str  # to follow "The blocks … are"
    languages: tuple[str, ...] = ()  # of the source and of these; none if the label tells
    decided: bool = False
    separable: bool = True  # whether the XPath selects little else
    evidence: list[str] = field(default_factory=list)
    rival: "Suspect | None" = None  # what would go if these blocks are the source

    @property
    def documents(self) -> list[Document]:
        """Those that have such blocks."""
        return list({p.document.id: p.document for p in self.passages}.values())

    def __str__(self) -> str:
        first = max(self.passages[:20], key=lambda passage: len(passage.block.opening))
        return (
            f"The blocks {self.xpath} are {self.claim}: {share_label(self.share)} of the text, in "
            f"{count(len(self.documents), 'document')}, such as {first.document.id} "
            f"({excerpt(first.block.opening, 50)})."
        )


def find_suspects(documents: Sequence[Document]) -> list[Suspect]:
    """No two have a block in common, and none has one that the setting `keep` selects."""
    unsettled = [_passages(document) for document in documents]
    total = sum(block.length for document in documents for block in document.blocks)
    suspects: list[Suspect] = []

    def take(more: list[Suspect]) -> bool:
        nonlocal unsettled
        suspects.extend(more)
        if taken := {passage for suspect in more for passage in suspect.passages}:
            unsettled = [[p for p in passages if p not in taken] for passages in unsettled]
        return bool(more)

    take([suspect for suspect in _labelled(unsettled, total) if suspect.decided])
    while len(suspects) < _MOST_SUSPECTS and take(_likeliest_structure(unsettled, total)):
        pass
    take(_labelled(unsettled, total))
    take(_scattered(unsettled, total))
    return suspects


def is_large(suspects: Sequence[Suspect]) -> bool:
    """Whether they hold so much text that no model may be trained on it unasked."""
    return sum(suspect.share for suspect in suspects) >= _LARGE


def _passages(document: Document) -> list[JudgedBlock]:
    # A language that is declared for the whole text says nothing of the editor's blocks in it.
    varies = len({block.kind.language for block in document.blocks}) > 1
    passages = [
        JudgedBlock(document, block, cues.code_of(block.kind.language or "") if varies else "")
        for block in document.blocks
    ]
    if len(passages) > 1:
        for passage in passages:
            passage.language = passage.declared or cues.guess_language(passage.words)
        known = {passage.language for passage in passages} - {""}
        for passage in passages:
            if known and not passage.language and cues.is_prose(passage.block.opening):
                lacks = all(cues.cannot_be(language, passage.words) for language in known)
                passage.language = cues.OTHER if lacks else ""
    return passages


def _give_roles(passages: list[JudgedBlock]) -> None:
    """Tell each passage of one document whether it is in the language of the likeliest source."""
    known = [p for p in passages if p.language or (len(passages) > 1 and p.is_old)]
    lengths: Counter[str] = Counter()
    for passage in known:
        lengths[passage.language] += passage.block.length
    whole = sum(passage.block.length for passage in passages)

    def claim(passage: JudgedBlock) -> tuple[bool, ...]:
        length = lengths[passage.language]
        return (
            length >= _SMALLEST_SOURCE * whole,
            _is_early(passage.document) and passage.is_old,
            bool(passage.language),
            cues.are_kin(passage.language, _stated(passage.document)),
            length > 2 * (whole - length),
            len(passage.words) >= cues.ENOUGH_WORDS,
        )

    source = max(known, key=claim) if len(known) > 1 else next(iter(known), None)
    for passage in passages:
        passage.beside, passage.role = source, "unknown"
        if source is None or passage not in known:
            continue
        other = passage.language and source.language and passage.differs(source)
        # A few words may lack old spellings by chance.
        plain = not passage.declared and len(passage.words) >= cues.ENOUGH_WORDS
        newer = plain and source.is_old and not passage.is_old
        passage.role = "foreign" if (other or newer) and not passage.block.kind.kept else "source"


def _labelled(unsettled: list[list[JudgedBlock]], total: int) -> list[Suspect]:
    kinds: dict[str, list[JudgedBlock]] = defaultdict(list)
    all_there_is = set()
    for passages in unsettled:
        labelled = [p for p in passages if p.block.kind.label and not p.block.kind.kept]
        for passage in labelled:
            kinds[passage.block.kind.xpath].append(passage)
        if len(labelled) == len(passages):
            all_there_is |= {passage.block.kind.xpath for passage in labelled}
    suspects = []
    for xpath, passages in kinds.items():
        term = term_for(passages[0].block.kind.label)
        assert term is not None
        doubts = {
            "But the source may have such parts too.": term.force in (Force.DOUBT, Force.DIVISION)
            or re.split(r"[/\[]+", xpath)[1] not in TYPED,
            "But some documents have no other text.": xpath in all_there_is,
        }
        evidence = [doubt for doubt, holds in doubts.items() if holds]
        share, claim = _length(passages) / total, f"labelled as {term.meaning}"
        suspects.append(Suspect(xpath, passages, share, claim, (), not evidence, True, evidence))
    return suspects


def _likeliest_structure(unsettled: list[list[JudgedBlock]], total: int) -> list[Suspect]:
    """The XPath, if any, that best selects blocks in another language than the rest."""
    foreign: Counter[str] = Counter()
    for passages in unsettled:
        _give_roles(passages)
        for passage in passages:
            if passage.role == "foreign":
                foreign.update(dict.fromkeys(passage.xpaths, passage.block.length))
    selections = _selections(unsettled, [xpath for xpath, _ in foreign.most_common(20)])
    options = [s for x, chosen in selections.items() if (s := _judged(x, chosen, unsettled, total))]
    if not options:
        return []

    def merit(suspect: Suspect) -> tuple[bool, float, int, int]:
        xpath = suspect.xpath.partition("[../")[0]
        # Markup is likelier than a place to hold in the files that are added later.
        bonus = 1.2 if xpath in suspect.passages[0].block.kind.marks else 1
        return suspect.decided, bonus * foreign[xpath], -_length(suspect.passages), -len(xpath)

    best = max(options, key=merit)
    return [best if best.decided else _with_rival(best, unsettled, total)]


def _selections(
    unsettled: list[list[JudgedBlock]], xpaths: list[str]
) -> dict[str, list[JudgedBlock]]:
    selections: dict[str, list[JudgedBlock]] = {xpath: [] for xpath in xpaths}
    for passages in unsettled if xpaths else ():
        for passage in passages:
            for xpath in selections.keys() & passage.xpaths:
                selections[xpath].append(passage)
    return selections


def _judged(
    xpath: str, chosen: list[JudgedBlock], unsettled: list[list[JudgedBlock]], total: int
) -> Suspect | None:
    """None unless the XPath mostly selects foreign text, which recurs or has markup of its own."""
    numbers = Counter(passage.document.id for passage in chosen)
    emptied = {p[0].document.id for p in unsettled if p and numbers[p[0].document.id] == len(p)}
    if by_language := re.search(r"\[(@(?:xml:)?lang)=('.*')\]$", xpath):
        if emptied:  # a document that is all in this language is a source
            xpath += "[../*[{}!={}]]".format(*by_language.groups())
        chosen, emptied = [p for p in chosen if p.document.id not in emptied], set()
    foreign = [passage for passage in chosen if passage.role == "foreign"]
    having, added = _ids(chosen), _ids([p for p in foreign if p.looks_added])
    harmed = _ids([p for p in chosen if p.role == "source" or _may_be_source(p)]) | emptied
    if _length(foreign) < _MOSTLY * _length(chosen) or len(harmed) > 0.2 * len(having):
        return None
    recurs = len(_ids(foreign)) >= max(_FEWEST, _REGULAR * len(unsettled), _MOSTLY * len(having))
    is_marked = by_language or xpath in chosen[0].block.kind.marks
    if not recurs and not (is_marked and any(p.is_surely_foreign for p in foreign)):
        return None
    rest = sum(
        len(passage.document.text) for passage in {p.document.id: p for p in chosen}.values()
    )
    doubts = {
        "But too few documents have them to show a habit of the edition.": not recurs,
        "But nothing shows which of the two is the source.": (
            len(added) < max(_CONSISTENT * len(_ids(foreign)), _FEWEST * recurs)
        ),
        f"But in {some(sorted(harmed), 3)} they may be the source.": harmed and not by_language,
        "But they are far longer than what would stay.": (
            _length(chosen) > _LONGEST_TRANSLATION * (rest - _length(chosen))
        ),
    }
    against = [doubt for doubt, holds in doubts.items() if holds]
    how = "xml:lang says" if any(p.declared for p in foreign) else "commonest words show"
    evidence = [f"Their {how} so in {len(_ids(foreign)):,} of {len(having):,} documents.", *against]
    share = min(_length(chosen), rest - _length(chosen)) if against else _length(chosen)
    languages = _languages(foreign)
    claim = _claim(languages)
    return Suspect(xpath, chosen, share / total, claim, languages, not against, True, evidence)


def _with_rival(suspect: Suspect, unsettled: list[list[JudgedBlock]], total: int) -> Suspect:
    """With an XPath for just the other half of its documents, if there is one."""
    taken, ids = set(suspect.passages), _ids(suspect.passages)
    rest = {p for passages in unsettled for p in passages if p.document.id in ids} - taken
    counts = Counter(xpath for p in rest if p.role == "source" for xpath in p.xpaths)
    for xpath, chosen in sorted(_selections(unsettled, list(counts)).items(), key=_shortest):
        if rest.issuperset(chosen) and _length(chosen) >= _CONSISTENT * _length(list(rest)):
            rival = Suspect(xpath, chosen, _length(chosen) / total, "")
            return Suspect(**{**vars(suspect), "rival": rival})
    return suspect


def _scattered(unsettled: list[list[JudgedBlock]], total: int) -> list[Suspect]:
    """The foreign blocks that no XPath sets apart, by language."""
    by_language: dict[str, list[JudgedBlock]] = defaultdict(list)
    for passages in unsettled:
        _give_roles(passages)
        for passage in _minority(passages):
            by_language[passage.language].append(passage)
    evidence = [
        "No XPath sets them apart. If they are the editor's, give them a type in the files, such "
        'as "translation".'
    ]
    suspects = []
    for passages in sorted(by_language.values(), key=_length, reverse=True):
        xpath = " | ".join(sorted({passage.block.kind.xpath for passage in passages}))
        languages, share = _languages(passages), _length(passages) / total
        # Words mislead now and then, so they are believed only where it would matter.
        matters = (p.declared or p.block.length >= _MUCH * len(p.document.text) for p in passages)
        if share < _NOTABLE and not any(matters):
            continue
        claim = f"partly {_claim(languages)}"
        suspects.append(Suspect(xpath, passages, share, claim, languages, False, False, evidence))
    return suspects


def _minority(passages: list[JudgedBlock]) -> Iterator[JudgedBlock]:
    """The foreign passages; or the others, if they are less and so the ones to name."""
    foreign = [passage for passage in passages if passage.is_surely_foreign]
    source = [passage for passage in passages if passage.role == "source" and passage.language]
    if source and _length(foreign) > _length(source) and not source[0].block.kind.kept:
        for passage in source:
            passage.beside = foreign[0]
        return iter(source)
    return iter(foreign)


def _may_be_source(passage: JudgedBlock) -> bool:
    """A long text in no known language may be anything."""
    return passage.role == "unknown" and (
        passage.block.kind.kept
        or (len(passage.words) >= cues.ENOUGH_WORDS and cues.is_prose(passage.block.opening))
    )


def _languages(foreign: list[JudgedBlock]) -> tuple[str, str]:
    """The commonest of the sources, and of the passages."""
    sources = Counter(passage.beside.language for passage in foreign if passage.beside)
    theirs = Counter(passage.language for passage in foreign)
    return cues.shown(sources.most_common(1)[0][0]), cues.shown(theirs.most_common(1)[0][0])


def _claim(languages: tuple[str, ...]) -> str:
    source, foreign = languages
    if source == foreign:
        return f"in modern {foreign}, beside text in an older spelling"
    return f"in {foreign}, beside text in {source}"


def _stated(document: Document) -> str:
    languages = {block.kind.language for block in document.blocks}
    shared = languages.pop() if len(languages) == 1 else ""
    return cues.code_of(document.stated_language or shared or "")


def _is_early(document: Document) -> bool:
    date = document.date
    return date is None or (date.not_after or date.not_before or 0) < _MODERN


def _shortest(selection: tuple[str, list[JudgedBlock]]) -> tuple[int, str]:
    return len(selection[0]), selection[0]


def _ids(passages: list[JudgedBlock]) -> set[str]:
    return {passage.document.id for passage in passages}


def _length(passages: list[JudgedBlock]) -> int:
    return sum(passage.block.length for passage in passages)
