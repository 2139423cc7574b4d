"""Checking the values given for a backend's settings."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tei_temporal.backends.contract import Backend, Setting
from tei_temporal.errors import SettingError
from tei_temporal.phrases import suggest


def resolve_settings(backend: Backend[Any], given: Mapping[str, object]) -> dict[str, Any]:
    """The backend's defaults, with the given values checked and put in their place."""
    declared = {setting.name: setting for setting in backend.settings}
    values = {name: setting.default for name, setting in declared.items()}
    for key, value in given.items():
        name = key if key in declared else key.lower().replace("-", "_")
        if name not in declared:
            advice = suggest(key, declared) if declared else "It has none."
            raise SettingError(f"The backend '{backend.name}' has no setting '{key}'. {advice}")
        values[name] = _legal(declared[name], value, backend.name)
    return values


def legal_values(setting: Setting) -> str:
    """In words, such as 'a whole number from 1 up to 8'."""
    if setting.choices:
        return f"one of {', '.join(setting.choices)}"
    kinds = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}
    lower = "" if setting.minimum is None else f" from {setting.minimum:g}"
    upper = "" if setting.maximum is None else f" up to {setting.maximum:g}"
    return kinds[type(setting.default)] + lower + upper


def _legal(setting: Setting, given: object, backend: str) -> Any:
    """The value in the setting's type, or a SettingError that says what is allowed."""
    try:
        value: Any = msgspec.convert(given, type(setting.default), strict=False)
        if (
            (setting.minimum is None or value >= setting.minimum)
            and (setting.maximum is None or value <= setting.maximum)
            and (not setting.choices or value in setting.choices)
        ):
            return value
    except msgspec.ValidationError:
        pass
    raise SettingError(
        f"{setting.name} of the backend '{backend}' cannot be {given!r}. "
        f"It must be {legal_values(setting)}."
    )
