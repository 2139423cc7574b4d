"""The command line: arguments, progress and messages."""

import atexit
import gc
import io
import os
import sys

import click

from tei_temporal.cli.commands import cli
from tei_temporal.cli.output import warn
from tei_temporal.errors import SettingError, TeiTemporalError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Torch and SciPy bring a million objects that never die. Searching them for garbage, while
    # they load, as they age and again at exit, takes seconds.
    gc.set_threshold(100_000, 100)
    atexit.register(gc.freeze)
    try:
        cli.main(prog_name="tei-temporal", windows_expand_args=False)
    except Exception as error:
        if os.environ.get("TEI_TEMPORAL_DEBUG"):
            raise
        warn(f"Error: {_message(error)}")
        sys.exit(click.UsageError.exit_code if isinstance(error, SettingError) else 1)


def _message(error: Exception) -> str:
    if isinstance(error, TeiTemporalError):
        return str(error)
    if isinstance(error, OSError):
        return (
            f"{error.filename or 'A file'} cannot be used: {error.strerror or error}. Check the "
            "path, its permissions and the free space."
        )
    if isinstance(error, MemoryError):
        return "There is not enough memory. Try a smaller --references, or --jobs 1."
    return (
        f"tei-temporal met a fault of its own ({type(error).__name__}: {error}). "
        "No file was harmed. Please report it, with the output that TEI_TEMPORAL_DEBUG=1 gives."
    )
