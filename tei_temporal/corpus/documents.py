"""What the reader hands on: documents, their dates, and what it left out."""

import hashlib
import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from msgspec import Struct, json
from msgspec.structs import replace

from tei_temporal.corpus.facts import NO_FACTS, Facts
from tei_temporal.notices import Warned
from tei_temporal.phrases import at_line, some, year_label, years_label

WINDOW = 700  # characters; a long text is dated in windows of at least so many
LONG = 2 * WINDOW

MilestoneKind = Literal["page", "line", "hand", "block"]

Level = Literal["facsimile", "diplomatic", "normalised"]
LEVELS: tuple[Level, ...] = ("facsimile", "diplomatic", "normalised")
LevelChoice = Literal["facsimile", "diplomatic", "normalised", "all"]
ALL_LEVELS: Final = "all"
Transcription = str | Mapping[Level, str]  # a text, or its string at each of its levels

ProblemKind = Literal[
    "unreadable-date",
    "dates-disagree",
    "date-candidate",  # its message is the XPath of another date in an undated document
    "printed-date",
    "uncertain-date",  # only where that alone makes `Document.copy` true
    "accepted-date",
    "accepted-date-changed",
    "root-language",
    "partial-level",
    "include",
]

CATALOGUE = "catalogue"
CATALOGUE_ROW = f"{CATALOGUE}, line "  # a date's source, before the number; no XPath starts so


# Where the pages, lines and hands of a long text begin, so that a place in it can be named.


class Milestone(Struct, frozen=True, array_like=True, gc=False):
    """`share` of the text lies before it, which holds about as well at any level."""

    kind: MilestoneKind
    label: str = ""
    line: int | None = None  # in the file
    share: float = 0


def spread_over(lengths: Sequence[int], marks: Sequence[Milestone]) -> tuple[Milestone, ...]:
    """The marks with their shares. `lengths` are of the text before, between and after them."""
    ends = list(accumulate(lengths))
    return tuple(
        replace(mark, share=round(end / max(ends[-1], 1), 7))
        for mark, end in zip(marks, ends, strict=False)
    )


class Places:
    """The names of the places in one text."""

    def __init__(self, milestones: Sequence[Milestone]) -> None:
        self._shares = [milestone.share for milestone in milestones]
        self._places: list[tuple[str, int | None]] = [("", None)]
        pages = lines = 0
        page = line = ""
        for milestone in milestones:
            if milestone.kind == "page":
                pages, lines, line = pages + 1, 0, ""
                page = _page_name(milestone.label or str(pages))
            elif milestone.kind == "line":
                lines += 1
                line = f"line {milestone.label or lines}"
            self._places.append((", ".join(filter(None, (page, line))), milestone.line))

    def at(self, share: float) -> tuple[str, int | None]:
        """Such as 'folio 12r, line 5', or nothing; and the line in the file."""
        return self._places[bisect_right(self._shares, share)]


def _page_name(label: str) -> str:
    is_folio = label[:-1].isdecimal() and label[-1] in "rvRV"
    return f"{'folio' if is_folio else 'page'} {label}"


# The passages in which a text states a year.

ClauseKind = Literal["year", "short-year", "reign", "indiction"]
BLANK = "\u00a0"  # white space that no text has once it is read


class MarkedDate(Struct, frozen=True, array_like=True):
    """A `date` that was left out of the text, of which `share` lies before it."""

    before: str
    text: str
    after: str
    share: float


class Clause(Struct, frozen=True, kw_only=True):
    """Characters `start` to `end` of a text, as one reading of a year."""

    start: int
    end: int
    passage: str
    kind: ClauseKind
    years: dict[int, float]  # those that it may mean, with shares; none if the ruler is unknown
    month: int  # 0 if it names none
    probability: float  # that it gives the text's own year
    is_date: bool  # it reads as a dating clause, if only as that of an inserted charter


def blanked(text: str, spans: Iterable[tuple[int, int]], filler: str = BLANK) -> str:
    """Without these stretches, which are in order, but with every other character in its place."""
    pieces, done = [], 0
    for start, end in spans:
        pieces += [text[done:start], filler * (end - start)]
        done = end
    rest = "".join([*pieces, text[done:]])
    return rest if rest.strip() else text


# Documents and editions.


class DateRange(Struct, frozen=True):
    """The editor's date in years, both ends included. One end may be unknown."""

    not_before: int | None
    not_after: int | None
    source: str = ""
    line: int | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        """Both ends, or None if only one is known."""
        if self.not_before is None or self.not_after is None:
            return None
        return self.not_before, self.not_after

    @property
    def is_exact(self) -> bool:
        """Whether it is a single year."""
        return self.not_before == self.not_after

    @property
    def in_catalogue(self) -> bool:
        """Whether it comes from a row of the catalogue, and so has no line in the TEI file."""
        return self.source.startswith(CATALOGUE_ROW)

    @property
    def place(self) -> str:
        """The source without its line: the same for all dates that were found the same way."""
        return CATALOGUE if self.in_catalogue else self.source

    def as_year(self) -> "DateRange":
        """A lone bound taken to mean that very year."""
        year = self.not_after if self.not_before is None else self.not_before
        return self if self.span else DateRange(year, year, self.source, self.line)

    def excludes(self, lower: float, upper: float) -> bool:
        """Whether the years from lower to upper all lie outside this date."""
        return (self.not_before is not None and upper < self.not_before) or (
            self.not_after is not None and lower > self.not_after
        )

    def contradicts(self, other: "DateRange") -> bool:
        """Whether the two have no year in common."""
        lower = -math.inf if other.not_before is None else other.not_before
        return self.excludes(lower, math.inf if other.not_after is None else other.not_after)

    def __str__(self) -> str:
        if self.not_after is None:
            return f"not before {year_label(self.not_before or 1)}"
        if self.not_before is None:
            return f"not after {year_label(self.not_after or -1)}"
        return years_label(self.not_before, self.not_after)


class Problem(Struct, frozen=True):
    """Something amiss in a document that is read all the same."""

    kind: ProblemKind
    message: str
    line: int | None = None


class BlockKind(NamedTuple):
    """What the markup says of a block and of those around it, as XPaths that select it."""

    xpath: str  # the one that names its kind
    path: str  # by names alone
    marks: tuple[str, ...]  # by name or attribute
    places: tuple[str, ...] = ()  # by path and position
    label: str = ""  # one that the vocabulary has a term for
    language: str | None = None  # its `xml:lang`
    kept: bool = False  # by the setting `keep`


class Block(Struct, frozen=True, array_like=True):
    """The text of one kind in a document."""

    kind: BlockKind
    length: int
    opening: str
    numbers: tuple[int, ...]  # those that could be years
    lines: int  # the ends of lines that are marked in it


class Reason(NamedTuple):
    """Why text is left out."""

    meaning: str
    xpath: str  # of its kind; '' if no setting brings it back
    by_setting: bool = False


class LeftOut(Struct, frozen=True, array_like=True):
    """The text of one kind that a document is read without."""

    reason: Reason
    length: int
    opening: str


class Omission(Struct, frozen=True):
    """One piece of it."""

    offset: int  # in the text that was read
    reason: Reason
    text: str


class Trace(Struct, frozen=True):
    """How a document was read at one level."""

    text: str  # with its typed brackets
    omissions: list[Omission] = []
    starts: dict[int, int] = {}  # the offset of each block and line, by a number that levels share
    date_markup: str = ""


class BlockSummary(Struct, frozen=True):
    """One kind of block over the whole edition."""

    xpath: str
    documents: int
    share: float  # of all the text
    with_year: int  # documents in which such a block has the document's own year in digits
    samples: dict[str, str] = {}  # by document


class LeftOutSummary(Struct, frozen=True):
    """One kind of text that is left out, over the whole edition."""

    meaning: str
    xpath: str  # '' if no setting brings it back
    by_setting: bool  # the setting `drop` has the XPath
    documents: int
    share: float  # of all that is read or left out
    samples: dict[str, str]  # by document


class Datable(Struct, frozen=True):
    """What a document and its result have in common. Each declares the two fields itself."""

    if TYPE_CHECKING:
        date: DateRange | None = None
        copy: bool = False

    @property
    def has_date(self) -> bool:
        """Whether the editor gives both a first and a last year. A lone bound is no date."""
        return self.date is not None and self.date.span is not None

    @property
    def has_year(self) -> bool:
        """Whether its date is a single year."""
        return self.date is not None and self.date.is_exact

    @property
    def may_train(self) -> bool:
        """Whether a model may learn from its date: it has one, and is no copy."""
        return self.has_date and not self.copy

    @property
    def span(self) -> tuple[int, int] | None:
        """Its first and last year if it may train, else None."""
        return self.date.span if self.date and self.may_train else None


class Document(Datable, frozen=True, kw_only=True):
    """One text at one level, with what its header and the catalogue say of it."""

    id: str
    path: str
    text: str
    title: str = ""
    shelf_mark: str = ""
    language: str = "und"
    stated_language: str = ""  # by the header or the settings, whatever most of the text is in
    date: DateRange | None = None
    copy: bool = False
    accepted: DateRange | None = None  # what `accept` wrote; it is only ever shown
    metadata: dict[str, str] = {}
    names: tuple[str, ...] = ()  # xml:ids and shelf marks, for the catalogue
    levels: tuple[Level, ...] = LEVELS
    markup: tuple[str, ...] = ()
    blocks: tuple[Block, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    problems: tuple[Problem, ...] = ()
    glyphs: dict[str, str] = {}  # each symbol in the text that stands for a glyph, and its name
    letters: dict[str, str] = {}  # what the edition says its symbols and private-use signs spell
    header: int | None = None  # which of the file's own headers; None if it has none here
    line: int | None = None
    milestones: tuple[Milestone, ...] = ()  # of a long text
    # Under `level = "all"`: each level's text that is long enough, of which `text` is one.
    # A text that states no level has here the one that it resembles.
    texts: dict[Level, str] = {}
    texts_hash: str = ""  # of every level's, however short
    trace: Trace | None = None  # only if it was asked for
    marked_dates: tuple[MarkedDate, ...] = ()
    clauses: dict[str, list[Clause]] = {}  # by the hash of the text, since each level has its own
    keeps_dates: bool = False  # its clauses count as wording
    facts: Facts = NO_FACTS

    @property
    def text_hash(self) -> str:
        """Changes with the text at any level that was read."""
        return self.texts_hash or text_hash(self.text)

    def transcription(self, level: LevelChoice | None) -> Transcription:
        """Its text by level. `level` is the setting that it was read with."""
        if self.texts or level is None or level == "all":
            return self.texts or self.text
        return {level: self.text}

    def wording(self, level: LevelChoice | None) -> Transcription:
        """The same without its dating clauses."""
        whole = self.transcription(level)
        if isinstance(whole, str):
            return self.wording_in(whole)
        return {at: self.wording_in(text) for at, text in whole.items()}

    def wording_in(self, text: str) -> str:
        """Of its text at one level."""
        return blanked(text, self.dating_spans(text))

    @property
    def marked_dates_hash(self) -> str:
        """Changes with the dates that were left out of the text."""
        return text_hash("\n".join(date.text for date in self.marked_dates))[:23]

    @property
    def known_hash(self) -> str:
        """Changes with its facts. The mere day of a dated document is none."""
        facts, day = self.facts, self.facts.day
        if self.has_year and day and not day.tells_year:
            facts = replace(facts, day=None)
        return "" if facts == NO_FACTS else text_hash(json.encode(facts).decode())[:23]

    def clauses_in(self, text: str) -> list[Clause]:
        """Of its text at one level."""
        return self.clauses.get(text_hash(text), []) if self.clauses else []

    def dating_spans(self, text: str) -> list[tuple[int, int]]:
        """The stretches that are no part of its wording, in order and apart."""
        spans: list[tuple[int, int]] = []
        clauses = [] if self.keeps_dates else self.clauses_in(text)
        for start, end in sorted((c.start, c.end) for c in clauses if c.is_date):
            if spans and start <= spans[-1][1] + 1:
                spans[-1] = spans[-1][0], max(end, spans[-1][1])
            elif start < end:
                spans.append((start, end))
        return spans


class DuplicateSet(Struct, frozen=True):
    """Documents with the same text, or nearly."""

    ids: list[str]
    identical: bool


class Skipped(Struct, frozen=True, kw_only=True):
    """A file or document that is left out, and why."""

    path: str
    reason: str
    kind: Literal["unreadable", "not-tei", "no-level", "too-short"]
    id: str | None = None
    line: int | None = None
    date: DateRange | None = None  # another document may be known to follow it

    def __str__(self) -> str:
        return f"{self.id or self.path}{at_line(self.line)}: {self.reason}"


def glyphs_of(documents: Iterable[Document]) -> dict[str, str]:
    """The name of each symbol that stands for a glyph in any of them."""
    return {symbol: name for document in documents for symbol, name in document.glyphs.items()}


def letters_of(documents: Iterable[Document]) -> dict[str, str]:
    """What their editions say that their signs spell. Where two differ, the last one decides."""
    return {sign: spelt for document in documents for sign, spelt in document.letters.items()}


class Edition(Warned, frozen=True, kw_only=True):
    """A folder of TEI files, read at one level. If all were read, `level` is the commonest."""

    level: Level
    documents: list[Document]
    skipped: list[Skipped]


def middle_year(date: DateRange | None) -> float | None:
    """None if there is no date, or only one bound."""
    return sum(date.span) / 2 if date and date.span else None


def skipped_lines(skipped: Sequence[Skipped]) -> list[str]:
    """Each broken file with its cause; the files left out for one same reason in a single line."""
    lines = []
    shared = {
        "too-short": "too short to model",
        "no-level": "without this level",
        "not-tei": "not a TEI document",
    }
    for kind in ("unreadable", *shared):
        of_kind = [entry for entry in skipped if entry.kind == kind]
        most = 30 if kind == "unreadable" else 3
        lines += [f"Skipped {entry}" for entry in of_kind[:most]]
        if rest := [entry.id or entry.path for entry in of_kind[most:]]:
            lines.append(f"Skipped {len(rest):,} more, {shared.get(kind, kind)}: {some(rest)}.")
    return lines


def text_hash(text: str) -> str:
    """Names the extracted text, so that a change of markup alone does not outdate results."""
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()
