"""The turns of phrase that messages share."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest valid choice, or else all of them."""
    names = sorted(choices)
    near = get_close_matches(word.lower(), names, n=1)
    return f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(names)}."


def some(names: Sequence[str], most: int = 5) -> str:
    """The first few names, so that a warning about 800 files stays one sentence."""
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def count(number: int, noun: str) -> str:
    """'1 file', '2 files'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def years_label(first: int, last: int) -> str:
    """'1263', '1263–1270', or '-50 to 14' where a dash would read as a minus."""
    if first == last:
        return str(first)
    return f"{first} to {last}" if first < 0 else f"{first}–{last}"


def at_line(line: int | None) -> str:
    """What follows a file's name in a message."""
    return f", line {line}" if line else ""
