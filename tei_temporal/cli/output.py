"""Data to standard output; progress and all other messages to standard error."""

import contextlib
import re
import sys
from collections.abc import Iterable, Iterator, Sequence

import click
import msgspec

from tei_temporal.corpus.documents import Skipped
from tei_temporal.corpus.files import is_utf8
from tei_temporal.editor.messages import Message, as_prose
from tei_temporal.notices import Notice
from tei_temporal.phrases import UNPRINTABLE, printable
from tei_temporal.settings import Progress

# An empty line before a paragraph, with or without a heading; or the indentation in a diff.
_LAYOUT = re.compile(r"\n(?:[A-Z][\w ]*\n(?=  ))?|[-+ ][ \t]*|")
_LIST_ITEM = "\n  "  # how an error lists its causes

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
    """Print to standard output. A line break inside a line is spelt out, like any control."""
    for line in lines:
        layout = _LAYOUT.match(line)
        start = layout.end() if layout else 0
        click.echo(line[:start] + printable(line[start:]))


def tell(*messages: Message) -> None:
    """Write to standard error, in the form that --messages chose."""
    may_list = all(message.type == "error" for message in messages)
    for line in map(Message.to_json, messages) if _json_messages else as_prose(messages):
        items = line.split(_LIST_ITEM) if may_list else [line]
        click.echo(_LIST_ITEM.join(map(printable, items)), err=True)


def warn(skipped: Iterable[Skipped], notices: Iterable[Notice]) -> None:
    """Tell what a job left out, and then what it noticed."""
    tell(
        *(Message("skipped", str(entry), entry.kind, entry=entry) for entry in skipped),
        *(Message("notice", notice.message, notice.kind) for notice in notices),
    )


def show(value: object, prose: Iterable[str], as_json: bool) -> None:
    """Print a result as JSON, or else the prose that describes it."""
    if as_json:
        click.echo(_json(value))
    else:
        say(*prose)


def _json(value: object) -> str:
    """With every control character as an escape, which leaves the value as it is."""
    try:
        data = msgspec.json.encode(value)
    except UnicodeEncodeError:
        data = msgspec.json.encode(_in_unicode(msgspec.to_builtins(value)))
    return UNPRINTABLE.sub(
        lambda match: "\n" if match[0] == "\n" else f"\\u{ord(match[0]):04x}",
        msgspec.json.format(data, indent=1).decode(),
    )


def _in_unicode(value: object) -> object:
    """JSON cannot hold the bytes of a path that is not UTF-8, so they are spelt out."""
    if isinstance(value, dict):
        return {_in_unicode(key): _in_unicode(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_in_unicode(item) for item in value]
    return printable(value) if isinstance(value, str) and not is_utf8(value) else value


def columns(rows: Sequence[Sequence[object]], left: Sequence[int] = (0,)) -> list[str]:
    """An indented table, with the columns in `left` flush left."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]

    def aligned(n: int, cell: str) -> str:
        return cell.ljust(widths[n]) if n in left else cell.rjust(widths[n])

    return ["".join(f"  {aligned(*cell)}" for cell in enumerate(row)).rstrip() for row in cells]


# Progress on standard error.


@contextlib.contextmanager
def progress_display(style: str) -> Iterator[Progress | None]:
    """One bar for the step at hand, or plain lines for a log or another program."""
    if style == "lines" or (style == "bar" and json_messages()):
        yield _lines()
    elif style == "none" or not sys.stderr.isatty():
        yield None
    else:
        from rich import progress
        from rich.console import Console

        parts = (
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
        )
        with progress.Progress(
            *parts, console=Console(stderr=True), transient=True, redirect_stdout=False
        ) as bar:
            task = bar.add_task("Starting", total=None)

            def show(step: str, done: int, total: int) -> None:
                if step != bar.tasks[0].description:
                    bar.reset(task, description=step, total=max(total, 1))
                bar.update(task, completed=done)

            yield show


def _lines() -> Progress:
    """Tells of each new step, and of each tenth of it."""
    last = ""

    def show(step: str, done: int, total: int) -> None:
        nonlocal last
        line = f"{step}: {10 * (10 * done // total) if total else 100}%"
        if line != last:
            last = line
            tell(Message("progress", line, step=step, done=int(done), total=int(total)))

    return show
