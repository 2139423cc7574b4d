"""What a command writes to standard error: as JSON lines for editors, and as prose for people."""

import json
from collections.abc import Sequence
from typing import Literal, Self

import msgspec

from tei_temporal.corpus.documents import Skipped, skipped_lines

MessageType = Literal["progress", "notice", "skipped", "failed", "summary", "error"]
_LEADS: dict[MessageType, str] = {"notice": "Note: ", "skipped": "Skipped ", "error": "Error: "}


class Message(msgspec.Struct, frozen=True, omit_defaults=True):
    """One line under `--messages json`. docs/editors.md lists the types and their kinds."""

    type: MessageType
    message: str
    kind: str | None = None
    step: str | None = None
    done: int | None = None
    total: int | None = None
    entry: Skipped | None = None  # what the reader left out

    def to_json(self) -> str:
        """One line of ASCII, even for a file's name that is not valid Unicode."""
        return json.dumps(msgspec.to_builtins(self))

    @classmethod
    def from_json(cls, line: str) -> Self | None:
        """None if the line is no message, such as a library's stray output."""
        try:
            return msgspec.convert(json.loads(line), cls)
        except (ValueError, msgspec.ValidationError):
            return None


def as_prose(messages: Sequence[Message]) -> list[str]:
    """Lines for a person. What the reader left out comes first, and is cut short if long."""
    return [
        *skipped_lines([m.entry for m in messages if m.entry]),
        *(_LEADS.get(m.type, "") + m.message for m in messages if not m.entry),
    ]
