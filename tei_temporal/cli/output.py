"""Data to standard output; warnings to standard error."""

import re
from collections.abc import Iterable, Sequence

import click
import msgspec

from tei_temporal.corpus.documents import Skipped, skipped_lines

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a file's name must not steer the terminal


def say(*lines: str) -> None:
    for line in lines:
        click.echo(_CONTROLS.sub("\ufffd", line))


def warn(line: str) -> None:
    click.echo(_CONTROLS.sub("\ufffd", line), err=True)


def warn_all(skipped: Sequence[Skipped], warnings: Iterable[str]) -> None:
    for line in (*skipped_lines(skipped), *(f"Note: {warning}" for warning in warnings)):
        warn(line)


def show(value: object, prose: Iterable[str], as_json: bool) -> None:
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
