"""What `init` proposes and writes."""

import json
from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from tei_temporal.corpus.documents import Skipped
from tei_temporal.notices import Warned

Topic = Literal["documents", "catalogue", "date", "lone-bounds", "blocks"]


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
