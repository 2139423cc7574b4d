"""The flags that several commands share, and their way to the API's keywords."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click
from click import option

from tei_temporal.cli.output import progress_display
from tei_temporal.errors import ONE_MODEL

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
PATH = click.Path(path_type=Path, readable=False)


def _pairs(
    context: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    """Click's callback for a repeated NAME=VALUE flag."""
    for pair in given:
        if "=" not in pair:
            raise click.BadParameter(f"write it as {parameter.metavar}, not '{pair}'")
    return {
        name.strip(): value.strip() for name, _, value in (pair.partition("=") for pair in given)
    }


def _one_model(
    context: click.Context, parameter: click.Parameter, given: tuple[Path, ...]
) -> Path | None:
    """Click would keep the last of several in silence."""
    if len(given) > 1:
        raise click.UsageError(ONE_MODEL)
    return given[0] if given else None


def _together(*decorators: Decorator) -> Decorator:
    """Several options as one decorator; --help lists them in this order."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


as_json = option("--json", "as_json", is_flag=True, help="Print JSON instead of prose.")
dry_run = option("--dry-run", is_flag=True, help="Show the changes as a diff and write nothing.")
estimator = option(
    "--estimator",
    metavar="default|perplexity|cluster",
    help="How to date; `perplexity` adds the backend's models, and `cluster` is the paper's way.",
)
possible_years = option(
    "--possible-years", metavar="FIRST-LAST", help="The years in which the texts can lie."
)
font = option(
    "--font",
    type=PATH,
    metavar="FILE",
    help="The page takes the edition's letters from it. [default: an installed MUFI font]",
)
report = _together(
    font,
    option(
        "--with-collection",
        is_flag=True,
        help="Put other collections' texts into the report, for look-up and side-by-side.",
    ),
)
moved_edition = option(
    "--edition",
    type=PATH,
    metavar="EDITION",
    help="The edition, if it has moved since the analysis.",
)

against = partial(
    option,
    "--against",
    type=PATH,
    multiple=True,
    callback=_one_model,
    metavar="MODEL-OR-RESULTS",
    help="A model file or a results folder. [default: the nearest tei-temporal-results]",
)
passages = partial(option, "--passages", type=click.IntRange(0), metavar="N")
learn_from = option(
    "--learn-from",
    type=PATH,
    metavar="SOURCE",
    multiple=True,
    help="Also learn from this edition, table or model file. It is never annotated.",
)

sources = _together(
    option(
        "--config",
        type=PATH,
        metavar="FILE",
        help="Settings file. [default: the edition's tei-temporal.toml]",
    ),
    option(
        "--entities",
        type=PATH,
        metavar="FILE",
        multiple=True,
        help="An entity table that the files name by URL.",
    ),
    option(
        "--catalogue",
        type=PATH,
        metavar="TABLE",
        help="CSV or Excel table of dates and other facts.",
    ),
    option(
        "--catalogue-encoding",
        metavar="NAME",
        help="Encoding of a CSV that is not UTF-8, such as cp1252.",
    ),
    option(
        "--column",
        "columns",
        metavar="ROLE=HEADING",
        multiple=True,
        callback=_pairs,
        help="Name a column of a catalogue or table.",
    ),
    option("--jobs", type=int, metavar="N", help="Cores to use. [default: all]"),
    option("--strict", is_flag=True, help="Fail if a document has to be skipped."),
    option(
        "--progress",
        type=click.Choice(["bar", "lines", "none"]),
        default="bar",
        help="How to show progress. [default: bar]",
    ),
)
reading = _together(
    option(
        "--level",
        metavar="LEVEL",
        help="facsimile, diplomatic, normalised or all. [default: the one most documents have]",
    ),
    option("--drop", metavar="XPATH", multiple=True, help="Leave these elements out of the text."),
    option("--keep", metavar="XPATH", multiple=True, help="Read these elements as the source."),
    option("--exclude", metavar="PATTERN", multiple=True, help="Leave these files or folders out."),
    option("--min-length", type=int, metavar="N", help="Leave out shorter texts. [default: 100]"),
    option(
        "--lone-bound",
        metavar="bound|year",
        help="What a date with one bound means. [default: bound]",
    ),
    option(
        "--brackets",
        metavar="keep|strip|drop",
        help="What to do with brackets typed as text. [default: keep]",
    ),
    option("--keep-dates/--no-keep-dates", default=None, help="Keep <date> elements in the text."),
    option(
        "--field",
        "fields",
        metavar="HEADING",
        multiple=True,
        help="Store and show this spare column of a catalogue or table too.",
    ),
    sources,
    option(
        "--cache",
        type=PATH,
        metavar="DIR",
        help="Where to keep finished work. [default: the user's cache folder]",
    ),
    option("--no-cache", is_flag=True, help="Neither use nor keep finished work."),
)
learning = _together(
    option(
        "--backend",
        metavar="NAME",
        help="The kind of language model; see `backends`. [default: trigram]",
    ),
    option(
        "--set",
        "backend_settings",
        metavar="NAME=VALUE",
        multiple=True,
        callback=_pairs,
        help="A setting of the backend.",
    ),
    option("--device", metavar="NAME", help="Short for --set device=NAME: auto, cpu, cuda or mps."),
    option("--seed", type=int, metavar="N", help="Seed for all that is random. [default: 0]"),
    option(
        "--max-length",
        type=int,
        metavar="N",
        help="Model longer texts by a passage; 0 for never. [default: 3000]",
    ),
    option(
        "--passage-length",
        type=int,
        metavar="N",
        help="That passage's length. [default: the mean of the rest]",
    ),
    option(
        "--attribute",
        metavar="FIELD",
        multiple=True,
        help="Also learn this field of the metadata, such as place, hand or author.",
    ),
    option("--scheduler", metavar="ADDRESS", help="Spread the models over this Dask cluster."),
)
modelling = _together(
    learn_from,
    learning,
    option(
        "--references",
        type=int,
        metavar="N",
        help="In a larger edition, so many stand in for all. [default: 1500]",
    ),
    option(
        "--clusters",
        type=int,
        metavar="K",
        help="Number of clusters. [default: chosen from 2 to 10]",
    ),
    option("--paper/--no-paper", default=None, help="Cluster the paper's vectors, with k = 7."),
)
writing = _together(
    option(
        "--header", metavar="xenodata|native", help="The annotation's form. [default: xenodata]"
    ),
    option("--force", is_flag=True, help="Rewrite annotations even if they still hold."),
)


@contextlib.contextmanager
def keywords(flags: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The flags that were given, as the API's keywords, with a progress display running."""
    given: dict[str, Any] = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in flags.items()
        if value not in (None, (), {})
    }
    if given.pop("no_cache", False):
        given["cache"] = False
    if device := given.pop("device", None):
        given["backend_settings"] = given.get("backend_settings", {}) | {"device": device}
    with progress_display(given.pop("progress")) as progress:
        yield given | {"progress": progress}
