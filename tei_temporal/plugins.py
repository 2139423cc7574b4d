"""Loading plugins of any kind. A broken one is reported by name, and harms no other."""

import re
from collections.abc import Iterable, Mapping
from importlib.metadata import EntryPoint, entry_points
from typing import ClassVar, Generic, Protocol, TypeVar

import pluggy

PROJECT = "tei_temporal"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Plugin = TypeVar("Plugin", bound=_Named)


class Registry(Generic[Plugin]):
    """What the plugins of one kind announce. A subclass has the hook's specification."""

    group: ClassVar[str]  # of entry points
    hook: ClassVar[str]

    def __init__(self, points: Iterable[EntryPoint] | None = None) -> None:
        """Loads these, or else all that are installed. One that fails becomes a fault."""
        self.by_name: dict[str, Plugin] = {}
        self.origins: dict[str, str] = {}  # package and version, by name
        self.bundled: set[str] = set()
        self.faults: list[str] = []
        points = entry_points(group=self.group) if points is None else points
        # This package's own come first, so that a clash of names cannot replace one of them.
        for point in sorted(points, key=lambda p: (not _is_bundled(p), p.name)):
            origin = f"{point.dist.name} {point.dist.version}" if point.dist else point.value
            try:
                for plugin in self._announced(point):
                    self.check(plugin)
                    self.by_name[plugin.name], self.origins[plugin.name] = plugin, origin
                    self.bundled |= {plugin.name} if _is_bundled(point) else set()
            except (Exception, SystemExit) as error:
                self.faults.append(
                    f"The plugin '{point.name}' ({origin}) is broken: "
                    f"{type(error).__name__}: {error}. Upgrade or uninstall it."
                )

    def check(self, plugin: object) -> None:
        """Raise unless it is of this kind, and may join the others."""
        raise NotImplementedError

    def _announced(self, point: EntryPoint) -> list[Plugin]:
        # A manager for each plugin: one shared hook call would stop at the first fault.
        manager = pluggy.PluginManager(PROJECT)
        manager.add_hookspecs(type(self))
        manager.register(point.load(), point.name)
        manager.check_pending()
        plugins = [plugin for result in getattr(manager.hook, self.hook)() for plugin in result]
        if not plugins:
            raise ValueError(f"it announces nothing from a @hookimpl named {self.hook}")
        return plugins


def check_name(name: str, origins: Mapping[str, str]) -> None:
    """Raise unless the name is legal, and not among those whose origins are given."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", name):
        raise ValueError(f"the name '{name}' may hold only a-z, 0-9, - and _")
    if name in origins:
        raise ValueError(f"the name '{name}' is in use by {origins[name]}")


def _is_bundled(point: EntryPoint) -> bool:
    return point.dist is not None and point.dist.name == "tei-temporal"
