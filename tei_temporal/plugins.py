"""Loading plugins of any kind. A broken one is reported by name, and harms no other."""

import re
from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import EntryPoint
from types import ModuleType
from typing import Any

import pluggy

PROJECT = "tei_temporal"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


def load_plugins(
    points: Iterable[EntryPoint],
    specs: ModuleType,
    hook: str,
    accept: Callable[[Any, EntryPoint], None],
) -> list[str]:
    """Hand all that the plugins announce to `accept`, which may raise. Returns the faults."""
    faults = []
    # This package's own come first, so that a clash of names cannot replace one of them.
    for point in sorted(points, key=lambda p: (not is_bundled(p), p.name)):
        try:
            for announced in _announced(point, specs, hook):
                accept(announced, point)
        except (Exception, SystemExit) as error:
            faults.append(
                f"The plugin '{point.name}' ({origin(point)}) is broken: "
                f"{type(error).__name__}: {error}. Upgrade or uninstall it."
            )
    return faults


def is_bundled(point: EntryPoint) -> bool:
    """Whether it comes with tei-temporal itself."""
    return point.dist is not None and point.dist.name == "tei-temporal"


def origin(point: EntryPoint) -> str:
    """Its package and version."""
    return f"{point.dist.name} {point.dist.version}" if point.dist else point.value


def check_name(name: str, origins: Mapping[str, str]) -> None:
    """Raise unless the name is legal, and not among those whose origins are given."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", name):
        raise ValueError(f"the name '{name}' may hold only a-z, 0-9, - and _")
    if name in origins:
        raise ValueError(f"the name '{name}' is in use by {origins[name]}")


def _announced(point: EntryPoint, specs: ModuleType, hook: str) -> list[object]:
    """Import the plugin and call its hook."""
    # A manager of its own for each plugin: one shared hook call would stop at the first fault.
    manager = pluggy.PluginManager(PROJECT)
    manager.add_hookspecs(specs)
    manager.register(point.load(), point.name)
    manager.check_pending()
    found = [announced for result in getattr(manager.hook, hook)() for announced in result]
    if not found:
        raise ValueError(f"it announces nothing from a @hookimpl named {hook}")
    return found
