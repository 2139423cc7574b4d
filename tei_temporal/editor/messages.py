"""A command's messages, as JSON lines and as prose; and running one to hear them."""

import asyncio
import contextlib
import json
import signal
import sys
from collections.abc import Callable, Sequence
from typing import Literal, Self

import msgspec

from tei_temporal.corpus.documents import Skipped, skipped_lines
from tei_temporal.errors import TeiTemporalError

MessageType = Literal["progress", "notice", "skipped", "failed", "summary", "error"]
_LEADS: dict[MessageType, str] = {"notice": "Note: ", "skipped": "Skipped ", "error": "Error: "}


class Message(msgspec.Struct, frozen=True, omit_defaults=True):
    """One line under `--messages json`. docs/python.md lists the types and their kinds."""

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


# A command in a process of its own, so that it can be stopped and never holds up the editor.


async def run_command(
    arguments: Sequence[str], progress: Callable[[str], None], log: Callable[[str], None]
) -> tuple[str, list[Message]]:
    """The command's summary and its warnings. Cancelling the task ends the process.

    What a library writes to standard error on its own goes to `log`.
    """
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "tei_temporal", "--messages", "json", *arguments),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        limit=2**24,
    )
    assert process.stdout
    assert process.stderr
    summary = asyncio.ensure_future(process.stdout.read())
    warnings: list[Message] = []
    failure = None
    try:
        async for data in process.stderr:
            line = data.decode(errors="replace").rstrip()
            if (message := Message.from_json(line)) is None:
                log(line)
            elif message.type == "progress":
                progress(message.message)
            elif message.type == "error":
                failure = message.message
            else:
                warnings.append(message)
        # `check` exits with 1 to say that it has found something.
        if await process.wait() and (failure or not await summary):
            raise TeiTemporalError(failure or "The program was stopped.")
        return (await summary).decode(errors="replace"), warnings
    finally:
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            await process.wait()
