"""What `inspect` finds."""

from msgspec import Struct

from tei_temporal.corpus.documents import (
    BlockSummary,
    DateRange,
    DuplicateSet,
    LeftOutSummary,
    Level,
    Skipped,
)
from tei_temporal.notices import Warned


class Inspected(Struct, frozen=True):
    """A document without its text."""

    id: str
    path: str
    title: str
    length: int
    language: str
    date: DateRange | None
    copy: bool
    metadata: dict[str, str]
    levels: tuple[Level, ...]


class LevelSummary(Struct, frozen=True, kw_only=True):
    """How many documents have a level, and how it differs from the others."""

    documents: int
    long_enough: int
    lengths: tuple[int, int, int] | None  # shortest, median, longest
    differs: dict[Level, float]  # the share of words that are not the same at the other level


class DateSummary(Struct, frozen=True, kw_only=True):
    """Where the dates were found, and which documents have none."""

    sources: dict[str, int]
    years: tuple[int, int] | None
    lone_bounds: int
    copies: int
    absent: list[str]
    unreadable: dict[str, str]
    tried: list[str]
    candidates: dict[str, int]  # XPaths of other dates in the undated documents


class Inspection(Warned, frozen=True, kw_only=True):
    """All but `levels` describes the edition at `level`."""

    level: Level
    levels: dict[Level, LevelSummary]
    dates: DateSummary
    languages: dict[str, int]
    blocks: list[BlockSummary]
    left_out: list[LeftOutSummary]
    duplicates: list[DuplicateSet]
    documents: list[Inspected]
    skipped: list[Skipped]
