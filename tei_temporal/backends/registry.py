"""The backends that are installed. The hook only announces them; the behaviour lives on them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from tei_temporal.backends.contract import Backend, legal_values, resolve_settings
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.phrases import suggest
from tei_temporal.plugins import Registry, check_name, hookspec


class Backends(Registry[Backend[Any]]):
    """Those that cannot run yet are among them."""

    group, hook = "tei_temporal", "tei_temporal_backends"

    @hookspec
    def tei_temporal_backends(self) -> Iterable[Backend[Any]]:
        """Return the plugin's backends. Keep the call light: import torch and the like on use."""
        raise NotImplementedError

    def check(self, plugin: object) -> None:
        """Raise unless it is a Backend with a free, legal name and legal defaults."""
        if not isinstance(plugin, Backend):
            raise TypeError(f"{plugin!r} is not an instance of tei_temporal.backends.Backend")
        check_name(plugin.name, self.origins)
        resolve_settings(plugin, {setting.name: setting.default for setting in plugin.settings})
        plugin.unavailable()  # if it raises, let it be now, with the plugin's name at hand

    def get(self, name: str) -> Backend[Any]:
        """The backend, ready to run."""
        backend = self.by_name.get(name.lower())
        if backend is None:
            advice = " ".join([suggest(name, self.by_name), *self.faults])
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
            for name, backend in self.by_name.items()
        ]


@cache
def installed() -> Backends:
    """Those of this Python environment, loaded on the first call."""
    return Backends()
