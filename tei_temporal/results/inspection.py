"""What `inspect` finds, and what `init` proposes."""

import json
from collections.abc import Callable
from typing import Any, Literal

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

Topic = Literal["documents", "catalogue", "date", "lone-bounds", "blocks"]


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
    facts: dict[str, list[str]] = {}  # the documents that have each kind of fact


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


# What `init` proposes and writes.


class Choice(Struct, frozen=True):
    """Settings, with samples of what they do.

    A `drop` or `keep` here is added to the one in force.
    """

    settings: dict[str, Any]
    samples: list[str]

    def __str__(self) -> str:
        return "; ".join(
            f"{key} = {json.dumps(value, ensure_ascii=False)}"
            for key, value in self.settings.items()
        )


class Proposal(Struct, frozen=True, kw_only=True):
    """One finding. If the evidence has not `decided` it, it is a question for the editor."""

    topic: Topic
    summary: str
    evidence: list[str]
    decided: bool
    choices: list[Choice]  # one if decided; a question has any number
    taken: Choice | None = None


Ask = Callable[[Proposal], Choice | None]  # gives one of the proposal's choices, or none


class Survey(Warned, frozen=True, kw_only=True):
    """How an edition is encoded, and what became of its settings file."""

    path: str
    existed: bool
    written: bool
    proposals: list[Proposal]
    documents: int  # as read with the choices taken
    dated: int
    samples: list[str]
    skipped: list[Skipped]


def if_decided(proposal: Proposal) -> Choice | None:
    """The answer that needs nobody: what the evidence decides, and no more."""
    return proposal.choices[0] if proposal.decided else None
