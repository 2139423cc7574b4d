"""The command line: arguments, progress and messages."""

import atexit
import gc
import io
import os
import sys

import click

from tei_temporal.cli.commands import cli
from tei_temporal.cli.output import json_messages, tell, use_json_messages
from tei_temporal.editor.messages import Message
from tei_temporal.errors import SettingError, TeiTemporalError


def main() -> None:
    """Run the command in `sys.argv`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Torch and SciPy bring a million objects that never die. Searching them for garbage, while
    # they load, as they age and again at exit, takes seconds.
    gc.set_threshold(100_000, 100)
    atexit.register(gc.freeze)
    execute(sys.argv[1:])


def execute(arguments: list[str]) -> None:
    """An error becomes a message and an exit code."""
    use_json_messages(_asks_for_json(list(arguments)))
    try:
        # Standing alone, click tells of wrong usage and of Ctrl-C itself, in prose.
        cli.main(
            arguments,
            prog_name="tei-temporal",
            windows_expand_args=False,
            standalone_mode=not json_messages(),
        )
    except click.ClickException as error:
        tell(Message("error", error.format_message(), "usage"))
        sys.exit(error.exit_code)
    except click.Abort:
        tell(Message("error", "The command was interrupted.", "interrupted"))
        sys.exit(1)
    except Exception as error:
        if os.environ.get("TEI_TEMPORAL_DEBUG"):
            raise
        kind, message = _explained(error)
        tell(Message("error", message, kind))
        sys.exit(click.UsageError.exit_code if isinstance(error, SettingError) else 1)


def _asks_for_json(arguments: list[str]) -> bool:
    """Read --messages ahead of the rest, so that it holds for a mistake in the rest too."""
    context = cli.make_context(None, arguments, resilient_parsing=True, ignore_unknown_options=True)
    return context.params.get("messages") == "json"


def _explained(error: Exception) -> tuple[str, str]:
    """The error's kind, and a message that needs no traceback."""
    if isinstance(error, TeiTemporalError):
        return "setting" if isinstance(error, SettingError) else "job", str(error)
    if isinstance(error, OSError):
        return "file", (
            f"{error.filename or 'A file'} cannot be used: {error.strerror or error}. Check the "
            "path, its permissions and the free space."
        )
    if isinstance(error, MemoryError):
        return "memory", "There is not enough memory. Try a smaller --references, or --jobs 1."
    return "internal", (
        f"tei-temporal met a fault of its own ({type(error).__name__}: {error}). "
        "No file was harmed. Please report it, with the output that TEI_TEMPORAL_DEBUG=1 gives."
    )
