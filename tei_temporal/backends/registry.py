"""Finding backends by entry point. A broken plugin is reported and harms no other."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import pluggy

import tei_temporal.backends.hooks as hooks
from tei_temporal.backends.contract import Backend
from tei_temporal.backends.values import legal_values, resolve_settings
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.phrases import suggest


@dataclass
class Registry:
    """The backends that loaded, by name, and a message for each plugin that did not."""

    backends: dict[str, Backend[Any]] = field(default_factory=dict)
    origins: dict[str, str] = field(default_factory=dict)  # package and version, by backend
    faults: list[str] = field(default_factory=list)

    def get(self, name: str) -> Backend[Any]:
        """The backend, ready to run."""
        backend = self.backends.get(name.lower())
        if backend is None:
            advice = " ".join([suggest(name, self.backends), *self.faults])
            raise SettingError(f"There is no backend '{name}'. {advice}")
        if remedy := backend.unavailable():
            raise TeiTemporalError(f"The backend '{name}' is not installed. {remedy}")
        return backend

    def listing(self) -> list[dict[str, Any]]:
        """What `backends --json` prints, those that cannot run yet included."""
        return [
            {
                "name": name,
                "origin": self.origins[name],
                "summary": backend.summary,
                "unavailable": backend.unavailable(),
                "settings": [
                    {
                        "name": s.name,
                        "default": s.default,
                        "help": s.help,
                        "legal": legal_values(s),
                    }
                    for s in backend.settings
                ],
            }
            for name, backend in self.backends.items()
        ]


@cache
def installed() -> Registry:
    """The backends of this Python environment, loaded on the first call."""
    return discover(entry_points(group=hooks.PROJECT))


def discover(points: Iterable[EntryPoint]) -> Registry:
    """Load these plugins. One that fails becomes a fault, never an error."""
    registry = Registry()
    # This package's own come first, so that a clash of names cannot replace one of them.
    for point in sorted(points, key=lambda p: (not _is_bundled(p), p.name)):
        try:
            for backend in _announced(point):
                _check_declaration(backend, registry)
                registry.backends[backend.name] = backend
                registry.origins[backend.name] = _origin(point)
        except (Exception, SystemExit) as error:
            registry.faults.append(
                f"The plugin '{point.name}' ({_origin(point)}) is broken: "
                f"{type(error).__name__}: {error}. Upgrade or uninstall it."
            )
    return registry


def _is_bundled(point: EntryPoint) -> bool:
    return point.dist is not None and point.dist.name == "tei-temporal"


def _origin(point: EntryPoint) -> str:
    return f"{point.dist.name} {point.dist.version}" if point.dist else point.value


def _announced(point: EntryPoint) -> list[Backend[Any]]:
    """Import the plugin and call its hook."""
    # A manager of its own for each plugin: one shared hook call would stop at the first fault.
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    manager.register(point.load(), point.name)
    manager.check_pending()
    backends = [backend for result in manager.hook.tei_temporal_backends() for backend in result]
    if not backends:
        raise ValueError("it announces no backend from a @hookimpl named tei_temporal_backends")
    return backends


def _check_declaration(backend: object, registry: Registry) -> None:
    """Raise unless it is a Backend with a free, legal name and legal defaults."""
    if not isinstance(backend, Backend):
        raise TypeError(f"{backend!r} is not an instance of tei_temporal.backends.Backend")
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", backend.name):
        raise ValueError(f"the name '{backend.name}' may hold only a-z, 0-9, - and _")
    if backend.name in registry.backends:
        raise ValueError(f"the name '{backend.name}' is in use by {registry.origins[backend.name]}")
    resolve_settings(backend, {setting.name: setting.default for setting in backend.settings})
    backend.unavailable()  # if it raises, let it be now, with the plugin's name at hand
