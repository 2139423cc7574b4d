"""`analyse` in a process of its own, so that it can be stopped and never holds up the editor."""

import asyncio
import contextlib
import re
import signal
import sys
from collections.abc import Callable, Sequence

from tei_temporal.errors import TeiTemporalError


async def run_command(
    arguments: Sequence[str], progress: Callable[[str], None]
) -> tuple[str, list[str]]:
    """The command's summary and its notes. Cancelling the task ends the process."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "tei_temporal", *arguments, "--progress", "lines"),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        limit=2**24,
    )
    assert process.stdout
    assert process.stderr
    summary, notes = asyncio.ensure_future(process.stdout.read()), []
    try:
        async for data in process.stderr:
            line = data.decode(errors="replace").rstrip()
            if re.fullmatch(r"[\w ]+: \d+%", line):
                progress(line)
            else:
                notes.append(line)
        if await process.wait():
            raise TeiTemporalError(
                " ".join(notes).partition("Error: ")[2] or "The analysis was stopped."
            )
        return (await summary).decode(errors="replace"), notes
    finally:
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            await process.wait()
