"""Data to standard output; all other messages to standard error."""

import re
from collections.abc import Iterable, Sequence

import click
import msgspec

from tei_temporal.corpus.documents import Skipped
from tei_temporal.editor.messages import Message, as_prose
from tei_temporal.notices import Notice

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a file's name must not steer the terminal

# One choice for the process, like the stream: errors are told after click's context has closed.
_json_messages = False


def use_json_messages(wanted: bool) -> None:
    """Choose between JSON lines and prose for all that `tell` writes from now on."""
    global _json_messages
    _json_messages = wanted


def json_messages() -> bool:
    """Whether standard error is for a program to read."""
    return _json_messages


def say(*lines: str) -> None:
    """Print to standard output, with control characters made harmless."""
    for line in lines:
        click.echo(_CONTROLS.sub("\ufffd", line))


def tell(*messages: Message) -> None:
    """Write to standard error, in the form that --messages chose."""
    for line in map(Message.to_json, messages) if _json_messages else as_prose(messages):
        click.echo(_CONTROLS.sub("\ufffd", line), err=True)


def warn(skipped: Iterable[Skipped], notices: Iterable[Notice]) -> None:
    """Tell what a job left out, and then what it noticed."""
    tell(
        *(Message("skipped", str(entry), entry.kind, entry=entry) for entry in skipped),
        *(Message("notice", notice.message, notice.kind) for notice in notices),
    )


def show(value: object, prose: Iterable[str], as_json: bool) -> None:
    """Print a result as JSON, or else the prose that describes it."""
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(value), indent=1).decode())
    else:
        say(*prose)


def columns(rows: Sequence[Sequence[object]], left: Sequence[int] = (0,)) -> list[str]:
    """An indented table, with the columns in `left` flush left."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]

    def aligned(n: int, cell: str) -> str:
        return cell.ljust(widths[n]) if n in left else cell.rjust(widths[n])

    return ["".join(f"  {aligned(*cell)}" for cell in enumerate(row)).rstrip() for row in cells]
