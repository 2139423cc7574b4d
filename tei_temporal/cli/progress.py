"""Progress on standard error."""

import contextlib
import sys
from collections.abc import Iterator

from tei_temporal.cli.output import json_messages, tell
from tei_temporal.editor.messages import Message
from tei_temporal.settings import Progress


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
