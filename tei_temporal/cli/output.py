"""Data to standard output; progress and warnings to standard error."""

import contextlib
import re
import sys
from collections.abc import Iterable, Iterator, Sequence

import click
import msgspec

from tei_temporal.documents import Skipped, skipped_lines
from tei_temporal.settings import Progress

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a file's name must not steer the terminal


def say(*lines: str) -> None:
    for line in lines:
        click.echo(_CONTROLS.sub("\ufffd", line))


def warn(line: str) -> None:
    click.echo(_CONTROLS.sub("\ufffd", line), err=True)


def warn_all(skipped: Sequence[Skipped], warnings: Iterable[str]) -> None:
    for line in (*skipped_lines(skipped), *(f"Note: {warning}" for warning in warnings)):
        warn(line)


def say_json(value: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value), indent=1).decode())


def columns(rows: Sequence[Sequence[object]], left: Sequence[int] = (0,)) -> list[str]:
    """An aligned table, with the columns in `left` flush left."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            [
                "",
                *(
                    c.ljust(widths[n]) if n in left else c.rjust(widths[n])
                    for n, c in enumerate(row)
                ),
            ]
        ).rstrip()
        for row in cells
    ]


@contextlib.contextmanager
def progress_display(style: str) -> Iterator[Progress | None]:
    """One bar for the step at hand, or plain lines for a log or another program."""
    if style == "lines":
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
    last = ""

    def show(step: str, done: int, total: int) -> None:
        nonlocal last
        line = f"{step}: {10 * (10 * done // total) if total else 100}%"
        if line != last:
            warn(last := line)

    return show
