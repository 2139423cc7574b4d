"""The options that several commands share, and their way to the functions' keywords."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click
from click import option

from tei_temporal.cli.output import progress_display
from tei_temporal.errors import ONE_MODEL
from tei_temporal.settings import DECLARATIONS, FILES, Declaration, Group

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
PATH = click.Path(path_type=Path, readable=False)


def _pairs(
    context: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    """Click's callback for a repeated NAME=VALUE option."""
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


def _kept_for_fetching(context: click.Context, parameter: click.Parameter, given: object) -> None:
    """The command's function has no use for it."""
    context.meta[str(parameter.name)] = given


def _together(*decorators: Decorator) -> Decorator:
    """Several options as one decorator; --help lists them in this order."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _settings(group: Group) -> Decorator:
    """The options of a group of settings, as `Settings` declares them."""
    return _together(*(_option(d) for d in DECLARATIONS.values() if d.about.group == group))


def _option(declared: Declaration) -> Decorator:
    """Its own default is None, so that the settings file can have its say."""
    about, default = declared.about, declared.default
    name, _, metavar = about.option.partition(" ")
    if isinstance(default, bool):
        return option(f"{name}/--no-{name[2:]}", declared.name, default=None, help=about.help)
    return option(
        name,
        declared.name,
        type=PATH if FILES in about.traits else int if metavar in ("N", "K") else str,
        metavar=metavar or "|".join(declared.choices),
        multiple=isinstance(default, list | dict),
        callback=_pairs if isinstance(default, dict) else None,
        help=about.help + f" [default: {default}]" * isinstance(default, int | str),
    )


as_json = option("--json", "as_json", is_flag=True, help="Print JSON instead of prose.")
dry_run = option("--dry-run", is_flag=True, help="Show the changes as a diff and write nothing.")
estimator = _settings("estimator")
possible_years = _settings("years")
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
    help="A model, a collection or results. [default: the nearest tei-temporal-results]",
)
passages = partial(option, "--passages", type=click.IntRange(0), metavar="N")

running = _together(
    option("--jobs", type=int, metavar="N", help="Cores to use. [default: all]"),
    option(
        "--progress",
        type=click.Choice(["bar", "lines", "none"]),
        default="bar",
        help="How to show progress. [default: bar]",
    ),
)
sources = _together(
    option(
        "--config",
        type=PATH,
        metavar="FILE",
        help="Settings file. [default: the edition's tei-temporal.toml]",
    ),
    _settings("sources"),
    option("--strict", is_flag=True, help="Fail if a document has to be skipped."),
    running,
)
reading = _together(
    _settings("reading"),
    sources,
    option(
        "--cache",
        type=PATH,
        metavar="DIR",
        help="Where to keep finished work. [default: the user's cache folder]",
    ),
    option("--no-cache", is_flag=True, help="Neither use nor keep finished work."),
)
scheduler = option("--scheduler", metavar="ADDRESS", help="Spread the work over this Dask cluster.")
fetching = _together(
    option(
        "--yes",
        "-y",
        is_flag=True,
        expose_value=False,
        callback=_kept_for_fetching,
        help="Agree to the download of a known collection.",
    ),
    option(
        "--from",
        type=PATH,
        metavar="DIR",
        expose_value=False,
        callback=_kept_for_fetching,
        help="Take a known collection from this copy, with no download.",
    ),
)
learning = _together(
    _settings("learning"),
    option(
        "--set",
        "backend_settings",
        metavar="NAME=VALUE",
        multiple=True,
        callback=_pairs,
        help="A setting of the backend.",
    ),
    option("--device", metavar="NAME", help="Short for --set device=NAME: auto, cpu, cuda or mps."),
    scheduler,
)
modelling = _together(learning, _settings("modelling"))
writing = _together(
    _settings("writing"),
    option("--force", is_flag=True, help="Rewrite annotations even if they still hold."),
)


@contextlib.contextmanager
def keywords(options: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The options that were given, as the functions' keywords, with a progress display running."""
    given: dict[str, Any] = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in options.items()
        if value not in (None, (), {})
    }
    if given.pop("no_cache", False):
        given["cache"] = False
    if device := given.pop("device", None):
        given["backend_settings"] = given.get("backend_settings", {}) | {"device": device}
    with progress_display(given.pop("progress")) as progress:
        yield given | {"progress": progress}
