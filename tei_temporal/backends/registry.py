"""Finding backends by entry point. A broken plugin is reported and harms no other."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import tei_temporal.backends.hooks as hooks
from tei_temporal.backends.contract import Backend
from tei_temporal.backends.values import legal_values, resolve_settings
from tei_temporal.discovery import check_name, load_plugins, origin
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
    return discover(entry_points(group=hooks.GROUP))


def discover(points: Iterable[EntryPoint]) -> Registry:
    """Load these plugins. One that fails becomes a fault, never an error."""
    registry = Registry()

    def accept(backend: Backend[Any], point: EntryPoint) -> None:
        _check_declaration(backend, registry)
        registry.backends[backend.name] = backend
        registry.origins[backend.name] = origin(point)

    registry.faults = load_plugins(points, hooks, "tei_temporal_backends", accept)
    return registry


def _check_declaration(backend: object, registry: Registry) -> None:
    """Raise unless it is a Backend with a free, legal name and legal defaults."""
    if not isinstance(backend, Backend):
        raise TypeError(f"{backend!r} is not an instance of tei_temporal.backends.Backend")
    check_name(backend.name, registry.origins)
    resolve_settings(backend, {setting.name: setting.default for setting in backend.settings})
    backend.unavailable()  # if it raises, let it be now, with the plugin's name at hand
