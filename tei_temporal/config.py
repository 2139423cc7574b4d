"""Settings from `tei-temporal.toml` and from the caller, checked, the caller's winning."""

import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.settings import FILES, XPATH, Settings, checked_setting, each_of, having
from tei_temporal.tei.xpath import check_xpath

CONFIG_FORMAT = 1
MAX_CONFIG_BYTES = 2**20


def load_settings(
    edition: Path, options: Mapping[str, Any], stored: Settings | None = None
) -> Settings:
    """Defaults, then the configuration file, then the options.

    With `stored` settings to start from, only a file that the options name is read.
    """
    options = {key: value for key, value in options.items() if value is not None}
    values = msgspec.structs.asdict(stored) if stored else {}
    beside = edition_root(edition) / CONFIG_NAME
    if "config" in options:
        values |= _read_file(Path(options.pop("config")))
    elif stored is None and beside.is_file():
        values |= _read_file(beside)
    for_backend = options.pop("backend_settings", {})
    for key, value in options.items():
        checked = _checked(key, value, Path())
        values[key] = values.get(key, {}) | checked if isinstance(checked, dict) else checked
    if for_backend:
        name = values.get("backend", Settings().backend).lower()
        tables = values.get("backends", {})
        values["backends"] = tables | {name: tables.get(name, {}) | for_backend}
    return Settings(**values)


def stated_settings(path: Path) -> dict[str, Any]:
    """Those that a settings file states, checked; none if there is no such file."""
    return _read_file(path) if path.is_file() else {}


def _read_file(path: Path) -> dict[str, Any]:
    """The file's settings, checked. A fault names its line."""
    try:
        if path.stat().st_size > MAX_CONFIG_BYTES:
            raise TeiTemporalError(f"{path} is over 1 MB, too large for a configuration file.")
        source = path.read_text(encoding="utf-8-sig")
        table = tomllib.loads(source)
    except OSError as error:
        raise TeiTemporalError(f"Cannot open {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise TeiTemporalError(f"{path} is not in UTF-8. Save it as UTF-8.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise TeiTemporalError(
            f"{path} is not valid TOML: {error}. Write one key = value a line, text in "
            "straight quotes, and Windows paths with / instead of \\."
        ) from None
    version = table.pop("format", CONFIG_FORMAT)
    if version not in (CONFIG_FORMAT, str(CONFIG_FORMAT)):
        raise TeiTemporalError(
            f"{path} has format = {version!r}; this release reads format = {CONFIG_FORMAT}. "
            "Correct the number, or upgrade tei-temporal."
        )
    values = {}
    for key, value in table.items():
        name = key.lower().replace("-", "_")
        try:
            values[name] = _checked(name, value, path.parent)
        except SettingError as error:
            raise TeiTemporalError(f"{path}, line {_line_of(key, source)}: {error}") from None
    return values


def _line_of(key: str, source: str) -> int:
    """Found by a search, since tomllib keeps no places; 1 if the search fails."""
    match = re.search(rf"""^[ \t]*\[*["']?{re.escape(key)}["']?\s*[=.\]]""", source, re.MULTILINE)
    return source.count("\n", 0, match.start()) + 1 if match else 1


def _checked(key: str, value: Any, folder: Path) -> Any:
    """The value as `Settings` holds it. File names count from `folder`."""
    if key in having(FILES):
        several = isinstance(value, list | tuple)
        place = _name_or_path if key == "learn_from" else _absolute
        value = [place(name, folder) for name in value] if several else place(value, folder)
    value = checked_setting(key, value)
    if key in having(XPATH):
        for expression in [value] if isinstance(value, str) else each_of(value):
            check_xpath(key, expression)
    return value


def _name_or_path(name: object, folder: Path) -> object:
    """A bare name that is no file's stays as typed, since it may be a known collection's."""
    is_bare = isinstance(name, str | Path) and re.fullmatch(r"[\w-]+", str(name))
    if is_bare and not os.path.exists(folder / str(name)):
        return str(name)
    return _absolute(name, folder)


def _absolute(name: object, folder: Path) -> object:
    """Anything that is no path stays as it is, for the check of types to refuse."""
    is_path = isinstance(name, str | Path)
    return os.path.abspath(folder / Path(str(name)).expanduser()) if is_path else name
