"""Every setting, with its default and its legal values."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict, get_args

import msgspec
from msgspec import Meta, Struct

from tei_temporal.corpus.dates.text import FIRST_YEAR, LAST_YEAR
from tei_temporal.corpus.documents import LEVELS, Level, LevelChoice
from tei_temporal.errors import SettingError
from tei_temporal.phrases import suggest

Value = bool | int | float | str
StrPath = str | Path
Progress = Callable[[str, int, int], None]  # the step, how much is done, out of how much
RUNTIME_OPTIONS = ("jobs", "cache", "scheduler", "progress", "strict")  # they change no result
XPATH_SETTINGS = ("document", "text", "date", "language", "copy", "drop", "keep", "metadata")
TEXT_SETTINGS = ("keep_dates", "brackets")  # with the level, they shape a text in any encoding
MODEL_SETTINGS = (
    *("backend", "backends", "seed", "max_length", "passage_length", "references"),
    *("clusters", "paper", "estimator"),
)
PAPER_CLUSTERS = 7
Count = Annotated[int, Meta(ge=0)]
Column = Literal["file", "text", "date", "not_before", "not_after", "language", "copy"]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All that can change a result. docs/settings.md describes each one."""

    level: LevelChoice | None = None
    document: str | None = None
    text: str | None = None
    date: str | None = None
    language: str | None = None
    copy: str | None = None
    drop: list[str] = []
    keep: list[str] = []
    metadata: dict[str, str] = {}
    exclude: list[str] = []
    entities: list[str] = []
    keep_dates: bool = False
    brackets: Literal["keep", "strip", "drop"] = "keep"
    lone_bound: Literal["bound", "year"] = "bound"
    min_length: Annotated[int, Meta(ge=1)] = 100

    catalogue: str | None = None
    catalogue_encoding: str = "utf-8"
    columns: dict[Column, str] = {}
    fields: list[str] = []

    learn_from: list[str] = []
    attribute: list[str] = []
    backend: str = "trigram"
    backends: dict[str, dict[str, Value]] = {}
    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    max_length: Count = 3000
    passage_length: Annotated[int, Meta(ge=1)] | None = None
    references: Annotated[int, Meta(ge=2)] = 1500

    clusters: Annotated[int, Meta(ge=1)] | None = None
    paper: bool = False
    estimator: Literal["default", "perplexity", "cluster"] = "default"
    possible_years: tuple[int, int] | None = None
    header: Literal["xenodata", "native"] = "xenodata"

    @property
    def one_level(self) -> Level | None:
        """The level, if a single one is named."""
        return None if self.level == "all" else self.level

    @property
    def levels(self) -> tuple[Level, ...]:
        """Those to read a file at."""
        return LEVELS if self.level == "all" else (self.level or "facsimile",)

    @property
    def clusters_asked(self) -> int | None:
        """The number of clusters, unless it is left to the data."""
        return self.clusters or (PAPER_CLUSTERS if self.paper else None)


class Options(TypedDict, total=False):
    """The keywords that the API's functions take: any setting, and how to run."""

    config: StrPath | None
    level: str | None
    document: str | None
    text: str | None
    date: str | None
    language: str | None
    copy: str | None
    drop: list[str]
    keep: list[str]
    metadata: dict[str, str]
    exclude: list[str]
    entities: list[StrPath]
    keep_dates: bool
    brackets: str
    lone_bound: str
    min_length: int
    catalogue: StrPath | None
    catalogue_encoding: str
    columns: dict[str, str]
    fields: list[str]
    learn_from: list[StrPath]
    attribute: list[str]
    backend: str
    backends: dict[str, dict[str, Value]]
    backend_settings: dict[str, Value]
    seed: int
    max_length: int
    passage_length: int | None
    references: int
    clusters: int | None
    paper: bool
    estimator: str
    possible_years: Sequence[int] | str | None
    header: str
    strict: bool
    jobs: int | None
    cache: StrPath | bool | None
    scheduler: str | None
    progress: Progress | None


_LEVEL_SPELLINGS = {
    "facs": "facsimile",
    "dipl": "diplomatic",
    "norm": "normalised",
    "normalized": "normalised",
}
_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`int | null`": "a whole number",
    "`str`": "text in quotes",
    "`str | null`": "text in quotes",
    "`bool`": "true or false",
    "`array`": "a list in [ ]",
    "`object`": "a table",
    "`float`": "a decimal number",
}


def checked_setting(key: str, value: Any) -> Any:
    """The value as `Settings` holds it, or an error that names the legal ones."""
    if key not in _TYPES:
        raise SettingError(f"There is no setting '{key}'. {suggest(key, _TYPES)}")
    if _TYPES[key] == list[str] and isinstance(value, str | Path):
        value = [value]
    if key == "possible_years" and value is not None:
        return _years(value)
    if key == "columns" and isinstance(value, dict):
        value = {_choice(key, role, get_args(Column)): name for role, name in value.items()}
    elif isinstance(value, str) and (choices := _choices(_TYPES[key])):
        value = _choice(key, value, choices)
    try:
        return msgspec.convert(value, _TYPES[key], strict=False)
    except msgspec.ValidationError as error:
        cause = re.sub("`[^`]*`", lambda m: _PLAIN_WORDS.get(m[0], m[0]), str(error))
        raise SettingError(f"{key} cannot be {value!r}. {cause}.") from None


def _years(value: Any) -> tuple[int, int]:
    """From a pair of years, or from a range as it is typed."""
    ends = (
        re.fullmatch(r"\s*(-?\d+)\s*(?:[-–—,/ ]|to)\s*(-?\d+)\s*", value)
        if isinstance(value, str)
        else None
    )
    try:
        first, last = msgspec.convert(
            ends.groups() if ends else value, tuple[int, int], strict=False
        )
        if FIRST_YEAR <= first <= last <= LAST_YEAR:
            return first, last
    except msgspec.ValidationError:
        pass
    raise SettingError(
        f"possible_years cannot be {value!r}. Give the first and the last year, such as "
        '[1250, 1550] or "1250-1550". A year BCE has a minus sign.'
    )


def _choices(annotation: Any) -> list[str]:
    """The strings of a Literal, optional or not."""
    parts = get_args(annotation)
    if type(None) in parts:
        parts = get_args(parts[0])
    return [part for part in parts if isinstance(part, str)]


def _choice(key: str, word: str, choices: list[str] | tuple[str, ...]) -> str:
    """The choice that a word means, in any case and in a level's other spellings."""
    folded = word.strip().lower()
    folded = _LEVEL_SPELLINGS.get(folded, folded)
    if folded not in choices:
        raise SettingError(f"{key} cannot be '{word}'. {suggest(word, choices)}")
    return folded
