"""Every setting, declared once: its legal values, its default, its help and what it affects.

The command line's options, the functions' keywords and all lists of settings are made from this.
"""

import enum
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import Annotated, Any, Literal, NamedTuple, get_args

import msgspec
from msgspec import Meta, Struct

from tei_temporal.corpus.dates.text import FIRST_YEAR, LAST_YEAR
from tei_temporal.corpus.documents import LEVELS, Level, LevelChoice
from tei_temporal.corpus.facts import Calendar
from tei_temporal.errors import SettingError
from tei_temporal.phrases import suggest

SettingValue = bool | int | float | str
StrPath = str | Path
Progress = Callable[[str, int, int], None]  # the step, how much is done, out of how much
PAPER_CLUSTERS = 7
Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Column = Literal["file", "text", "date", "not_before", "not_after", "language", "copy"]
# The commands take their options by these. A setting in no group stands in the file alone.
Group = Literal["", "sources", "reading", "learning", "modelling", "estimator", "years", "writing"]


class Trait(enum.Flag):
    """What a setting affects, and what kind of value it has."""

    NONE = 0
    TEXT = enum.auto()  # with the level, it shapes a document's text
    FACTS = enum.auto()  # it decides a document's date, language or copy mark
    MODEL = enum.auto()  # it is the model's, and so holds for all that the model dates
    CLUSTERS = enum.auto()  # it shapes the clusters, as the level and the text do
    XPATH = enum.auto()
    PLACE = enum.auto()  # an XPath that hides the usual places, even where it finds nothing
    HARMLESS = enum.auto()  # it changes nothing in files that have no use for it
    FILES = enum.auto()  # it names files


TEXT, FACTS, MODEL, CLUSTERS, XPATH, PLACE, HARMLESS, FILES = Trait


class About(NamedTuple):
    """`option` is as --help shows it, such as '--min-length N'."""

    help: str
    group: Group = ""
    option: str = ""
    traits: Trait = Trait.NONE


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All that can change a result. docs/settings.md describes each one."""

    level: Annotated[
        LevelChoice | None,
        About(
            "facsimile, diplomatic, normalised or all. [default: the one most documents have]",
            "reading",
            "--level LEVEL",
        ),
    ] = None
    document: Annotated[
        str | None, About("The elements that are documents.", traits=XPATH | PLACE | TEXT)
    ] = None
    text: Annotated[str | None, About("The elements to read.", traits=XPATH | PLACE | TEXT)] = None
    date: Annotated[str | None, About("Where the date is.", traits=XPATH | PLACE | FACTS)] = None
    language: Annotated[
        str | None, About("Where the language is.", traits=XPATH | PLACE | FACTS)
    ] = None
    copy: Annotated[
        str | None, About("What is true of a copy.", traits=XPATH | HARMLESS | FACTS)
    ] = None
    drop: Annotated[
        list[str],
        About(
            "Leave these elements out of the text.",
            "reading",
            "--drop XPATH",
            XPATH | HARMLESS | TEXT,
        ),
    ] = []
    keep: Annotated[
        list[str],
        About(
            "Read these elements as the source.", "reading", "--keep XPATH", XPATH | HARMLESS | TEXT
        ),
    ] = []
    metadata: Annotated[
        dict[str, str], About("Where further facts are, by name.", traits=XPATH)
    ] = {}
    exclude: Annotated[
        list[str], About("Leave these files or folders out.", "reading", "--exclude PATTERN")
    ] = []
    entities: Annotated[
        list[str],
        About(
            "An entity table that the files name by URL.",
            "sources",
            "--entities FILE",
            FILES | HARMLESS,
        ),
    ] = []
    keep_dates: Annotated[
        bool,
        About(
            "Count dating clauses and <date> elements as wording.", "reading", "--keep-dates", TEXT
        ),
    ] = False
    year_words: Annotated[
        dict[str, list[str]], About("More words of dating clauses, by number or kind.")
    ] = {}
    rulers: Annotated[dict[str, list[str]], About("Reigns by name, for regnal years.")] = {}
    brackets: Annotated[
        Literal["keep", "strip", "drop"],
        About("What to do with brackets typed as text.", "reading", "--brackets", TEXT),
    ] = "keep"
    lone_bound: Annotated[
        Literal["bound", "year"],
        About("What a date with one bound means.", "reading", "--lone-bound", FACTS),
    ] = "bound"
    min_length: Annotated[
        Positive, About("Leave out shorter texts.", "reading", "--min-length N")
    ] = 100

    catalogue: Annotated[
        str | None,
        About(
            "CSV or Excel table of dates and other facts.", "sources", "--catalogue TABLE", FILES
        ),
    ] = None
    catalogue_encoding: Annotated[
        str, About("Encoding of a CSV, such as cp1252.", "sources", "--catalogue-encoding NAME")
    ] = "utf-8"
    columns: Annotated[
        dict[Column, str],
        About("Name a column of a catalogue or table.", "sources", "--column ROLE=HEADING"),
    ] = {}
    fields: Annotated[
        list[str],
        About("Store and show this spare column of a table too.", "reading", "--field HEADING"),
    ] = []

    persons: Annotated[
        list[str],
        About(
            "A table or TEI file of persons, with their lives or terms of office.",
            "sources",
            "--persons FILE",
            FILES | HARMLESS,
        ),
    ] = []
    order: Annotated[
        Literal["file", "folder", "edition"] | None,
        About("The documents of each of these are in chronological order.", "years", "--order"),
    ] = None
    corresp_context: Annotated[
        bool, About("The links of correspContext were not made from the letters' dates.")
    ] = False
    calendar: Annotated[
        Calendar | None, About("That of days whose date names none.", "years", "--calendar")
    ] = None

    learn_from: Annotated[
        list[str],
        About(
            "Also learn from this edition, table or model file. It is never annotated.",
            "modelling",
            "--learn-from SOURCE",
            FILES,
        ),
    ] = []
    attribute: Annotated[
        list[str],
        About(
            "Also learn this field, such as place, hand or author.", "learning", "--attribute FIELD"
        ),
    ] = []
    date_by: Annotated[
        list[str],
        About(
            "A field that helps to date, or `none`. [default: writer, place and the like]",
            "learning",
            "--date-by FIELD",
            MODEL,
        ),
    ] = []
    backend: Annotated[
        str,
        About(
            "The kind of language model; see `backends`.",
            "learning",
            "--backend NAME",
            MODEL | CLUSTERS,
        ),
    ] = "trigram"
    backends: Annotated[
        dict[str, dict[str, SettingValue]],
        About("Each backend's own settings.", traits=MODEL | CLUSTERS),
    ] = {}
    seed: Annotated[
        Annotated[int, Meta(ge=0, lt=2**32)],
        About("Seed for all that is random.", "learning", "--seed N", MODEL | CLUSTERS),
    ] = 0
    max_length: Annotated[
        Count,
        About(
            "Model longer texts by a passage; 0 for never.",
            "learning",
            "--max-length N",
            MODEL | CLUSTERS,
        ),
    ] = 3000
    passage_length: Annotated[
        Positive | None,
        About(
            "That passage's length. [default: the mean of the rest]",
            "learning",
            "--passage-length N",
            MODEL | CLUSTERS,
        ),
    ] = None
    references: Annotated[
        Annotated[int, Meta(ge=2)],
        About(
            "In a larger edition, so many stand in for all.",
            "modelling",
            "--references N",
            MODEL | CLUSTERS,
        ),
    ] = 1500

    clusters: Annotated[
        Positive | None,
        About(
            "Number of clusters. [default: chosen from 2 to 10]",
            "modelling",
            "--clusters K",
            MODEL | CLUSTERS,
        ),
    ] = None
    paper: Annotated[
        bool,
        About("Cluster the paper's vectors, with k = 7.", "modelling", "--paper", MODEL | CLUSTERS),
    ] = False
    estimator: Annotated[
        Literal["default", "perplexity", "cluster"],
        About(
            "`perplexity` adds the backend's models, and `cluster` dates as the paper does.",
            "estimator",
            "--estimator",
            MODEL,
        ),
    ] = "default"
    possible_years: Annotated[
        tuple[int, int] | None,
        About("The years in which the texts can lie.", "years", "--possible-years FIRST-LAST"),
    ] = None
    header: Annotated[
        Literal["xenodata", "native"], About("The annotation's form.", "writing", "--header")
    ] = "xenodata"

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

    def named(self, traits: Trait) -> dict[str, Any]:
        """The values of those that have any of these traits."""
        return {name: getattr(self, name) for name in having(traits)}

    def xpaths(self) -> Iterator[str]:
        """All that are set, but for the one that finds the documents."""
        for name, value in self.named(XPATH).items():
            yield from () if name == "document" else each_of(value)

    def with_files(self, change: Callable[[str], str]) -> "Settings":
        """With each name of a file changed."""
        changed = {
            name: list(map(change, value)) if isinstance(value, list) else value and change(value)
            for name, value in self.named(FILES).items()
        }
        return msgspec.structs.replace(self, **changed)

    def without_folders(self) -> "Settings":
        """Files go by their names alone, since editions move and results are passed on."""
        return self.with_files(lambda path: PurePath(path).name)


class Declaration(NamedTuple):
    """One field of `Settings`."""

    name: str
    type: Any  # without what `Annotated` adds
    about: About
    default: Any

    @property
    def choices(self) -> list[str]:
        """The words that it may be, if it is one of a few."""
        parts = get_args(self.type)
        parts = get_args(parts[0]) if type(None) in parts else parts
        return [part for part in parts if isinstance(part, str)]


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
DECLARATIONS = {
    name: Declaration(name, get_args(kind)[0], get_args(kind)[-1], getattr(Settings(), name))
    for name, kind in _TYPES.items()
}


def having(trait: Trait, without: Trait = Trait.NONE) -> tuple[str, ...]:
    """The names of the settings that have it."""
    return tuple(
        name
        for name, declared in DECLARATIONS.items()
        if trait & declared.about.traits and not without & declared.about.traits
    )


TEXT_SETTINGS = having(TEXT, without=XPATH)  # they shape a text in any encoding


def each_of(value: str | Sequence[str] | dict[str, str] | None) -> list[str]:
    """The strings of a setting or an argument that may have one or several."""
    if isinstance(value, str):
        return [value] * bool(value)
    return list(value.values() if isinstance(value, dict) else value or ())


_LEVEL_SPELLINGS = {
    "facs": "facsimile",
    "dipl": "diplomatic",
    "norm": "normalised",
    "normalized": "normalised",
}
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
    if DECLARATIONS[key].type == list[str] and isinstance(value, str | Path):
        value = [value]
    if key == "possible_years" and value is not None:
        return _years(value)
    if key == "columns" and isinstance(value, dict):
        value = {_choice(key, role, get_args(Column)): name for role, name in value.items()}
    elif isinstance(value, str) and (choices := DECLARATIONS[key].choices):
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


def _choice(key: str, word: str, choices: list[str] | tuple[str, ...]) -> str:
    """The choice that a word means, in any case and in a level's other spellings."""
    folded = word.strip().lower()
    folded = _LEVEL_SPELLINGS.get(folded, folded)
    if folded not in choices:
        raise SettingError(f"{key} cannot be '{word}'. {suggest(word, choices)}")
    return folded
