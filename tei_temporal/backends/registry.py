"""Finding backends by entry point. A broken plugin is reported and harms no other."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from tei_temporal.backends.contract import Backend, legal_values, resolve_settings
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.phrases import suggest
from tei_temporal.plugins import check_name, hookimpl, hookspec, load_plugins, origin

__all__ = ["GROUP", "hookimpl"]

GROUP = "tei_temporal"  # of entry points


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
    return discover(entry_points(group=GROUP))


def discover(points: Iterable[EntryPoint]) -> Registry:
    """Load these plugins. One that fails becomes a fault, never an error."""
    registry = Registry()

    def accept(backend: Backend[Any], point: EntryPoint) -> None:
        _check_declaration(backend, registry)
        registry.backends[backend.name] = backend
        registry.origins[backend.name] = origin(point)

    registry.faults = load_plugins(points, sys.modules[__name__], "tei_temporal_backends", accept)
    return registry


def _check_declaration(backend: object, registry: Registry) -> None:
    """Raise unless it is a Backend with a free, legal name and legal defaults."""
    if not isinstance(backend, Backend):
        raise TypeError(f"{backend!r} is not an instance of tei_temporal.backends.Backend")
    check_name(backend.name, registry.origins)
    resolve_settings(backend, {setting.name: setting.default for setting in backend.settings})
    backend.unavailable()  # if it raises, let it be now, with the plugin's name at hand


# The hook for backends. It only announces them; the behaviour lives on them.


@hookspec
def tei_temporal_backends() -> Iterable[Backend[Any]]:
    """Return the plugin's backends. Keep the call light: import torch and the like on use."""
    raise NotImplementedError
