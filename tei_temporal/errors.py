"""Errors meant for the editor: each says what is wrong, where, and what to do."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class TeiTemporalError(Exception):
    """The job could not be done. The message is complete without a traceback."""


class SettingError(TeiTemporalError):
    """A flag, keyword or configuration key is wrong."""


class FileError(TeiTemporalError):
    """One file cannot be used; the rest of the edition can."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest valid choice, or else all of them."""
    names = sorted(choices)
    near = get_close_matches(word.lower(), names, n=1)
    return f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(names)}."


def some(names: Sequence[str], most: int = 5) -> str:
    """The first few names, so that a warning about 800 files stays one sentence."""
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest} more" if rest > 0 else "")


def count(number: int, noun: str) -> str:
    """'1 file', '2 files'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
