"""Every setting, with its default and its legal values."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, TypedDict

from msgspec import Meta, Struct

from tei_temporal.corpus.documents import Level

Value = bool | int | float | str
StrPath = str | Path
Progress = Callable[[str, int, int], None]  # the step, how much is done, out of how much
RUNTIME_OPTIONS = ("jobs", "cache", "scheduler", "progress", "strict")  # they change no result
XPATH_SETTINGS = ("document", "text", "date", "language", "copy", "drop", "metadata")
Count = Annotated[int, Meta(ge=0)]
Column = Literal["file", "date", "not_before", "not_after", "language", "copy"]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All that can change a result. docs/settings.md describes each one."""

    level: Level | None = None
    document: str | None = None
    text: str | None = None
    date: str | None = None
    language: str | None = None
    copy: str | None = None
    drop: list[str] = []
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

    backend: str = "trigram"
    backends: dict[str, dict[str, Value]] = {}
    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    max_length: Count = 3000
    passage_length: Annotated[int, Meta(ge=1)] | None = None
    references: Annotated[int, Meta(ge=2)] = 1500

    clusters: Annotated[int, Meta(ge=1)] | None = None
    paper: bool = False
    estimator: Literal["default", "cluster"] = "default"
    header: Literal["xenodata", "native"] = "xenodata"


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
    header: str
    strict: bool
    jobs: int | None
    cache: StrPath | bool | None
    scheduler: str | None
    progress: Progress | None
