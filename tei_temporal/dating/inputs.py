"""What a caller hands to the `Dater`, checked and put into arrays."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set, Sized
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from tei_temporal.chronology.stated import new_year_of
from tei_temporal.corpus.dates.text import FIRST_YEAR, LAST_YEAR
from tei_temporal.corpus.documents import (
    LEVELS,
    DateRange,
    Document,
    Level,
    LevelChoice,
    Transcription,
)
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.corpus.fields import cells_of
from tei_temporal.corpus.languages import language_key
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.numeric.arrays import Array
from tei_temporal.settings import checked_setting

# The metadata that may explain how a text is transcribed.
TRANSCRIBERS = ("transcriber", "source")

GivenText = str | Mapping[Any, str | None]  # the keys are levels, in any of their spellings
Date = float | Sequence[float | None] | DateRange | None


class InputError(TeiTemporalError, ValueError):
    """The texts or dates cannot be used. scikit-learn's tools expect a ValueError."""


@dataclass(frozen=True)
class Collection:
    """The texts that a model is fitted on, with a row in each field."""

    texts: Sequence[Transcription]
    spans: Array  # first and last year; NaN for a text that may not train
    languages: list[str]
    ids: list[str]
    transcribers: Sequence[Sequence[str]] = ()  # for each of `TRANSCRIBERS`, each text's
    levelled: str = ""  # signs that are known to follow the transcriber
    wholes: Mapping[str, str] = field(default_factory=dict)  # of strings that lack their clauses
    new_year: dict[str, list[int]] = field(default_factory=dict)
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)  # that may help to date
    shelf_marks: Mapping[str, str] = field(default_factory=dict)  # by id; none that is shared
    writers: Mapping[str, str] = field(default_factory=dict)  # by id

    @classmethod
    def checked(
        cls,
        texts: Sequence[Transcription],
        dates: Iterable[Date],
        languages: Iterable[str | None] | None = None,
        ids: Iterable[str] | None = None,
        may_train: Iterable[bool] | None = None,
    ) -> "Collection":
        """From the arguments of `Dater.fit`."""
        trains = [True] * len(texts) if may_train is None else column("may_train", may_train, texts)
        spans = np.full((len(texts), 2), np.nan)
        for n, written in enumerate(column("dates", dates, texts)):
            if trains[n]:
                spans[n] = _span(n, written)
        names = list(map(str, range(len(texts)) if ids is None else column("ids", ids, texts)))
        name, times = Counter(names).most_common(1)[0]
        if times > 1:
            raise InputError(f"The id {name!r} is given {times} times. Give each text its own.")
        return cls(texts, spans, checked_languages(languages, texts), names)

    @classmethod
    def of(
        cls, documents: Sequence[Document], level: LevelChoice | None, fields: Sequence[str] = ()
    ) -> "Collection":
        """From an edition's documents, which were read at `level`, less their dating clauses."""
        collection = cls.checked(
            [d.wording(level) for d in documents],
            [d.span for d in documents],
            [d.language for d in documents],
            [d.id for d in documents],
            [d.may_train for d in documents],
        )
        named = [[d.metadata.get(name, "") for d in documents] for name in TRANSCRIBERS]
        marks = Counter(d.shelf_mark for d in documents)
        wholes = {
            d.wording_in(text): text for d in documents for text in {d.text, *d.texts.values()}
        }
        return replace(
            collection,
            transcribers=named,
            wholes=wholes,
            new_year=new_year_of(documents),
            fields=cells_of(fields, documents),
            shelf_marks={
                d.id: d.shelf_mark for d in documents if marks[d.shelf_mark] == 1 and d.shelf_mark
            },
            writers={
                d.id: d.metadata.get("hand") or d.metadata.get("author", "") for d in documents
            },
        )

    def whole(self) -> "Collection":
        """Each text at its first level, with its clauses."""
        return replace(self, texts=[self.wholes.get(text, text) for text in self.strings])

    def part(self, rows: Array, strings: list[str]) -> "Collection":
        """Some of its texts, each as one string."""
        languages, ids, *transcribers = (
            [values[n] for n in rows] for values in (self.languages, self.ids, *self.transcribers)
        )
        fields = {name: [cells[n] for n in rows] for name, cells in self.fields.items()}
        return Collection(
            strings,
            self.spans[rows],
            languages,
            ids,
            transcribers,
            self.levelled,
            self.wholes,
            fields=fields,
            shelf_marks=self.shelf_marks,
            writers=self.writers,
        )

    @property
    def strings(self) -> list[str]:
        """Each text at its first level."""
        return [text if isinstance(text, str) else next(iter(text.values())) for text in self.texts]

    @property
    def may_train(self) -> Array:
        """Whether each text's date may be learnt from."""
        return np.asarray(~np.isnan(self.spans[:, 0]))

    @property
    def language_keys(self) -> list[str]:
        """The languages, with one spelling for each."""
        return [language_key(name) for name in self.languages]

    @cached_property
    def twins(self) -> Twins:
        """The texts' near-duplicates."""
        return Twins.of(self.strings)


@dataclass(frozen=True)
class Query:
    """Texts to be dated, with a row in each field."""

    texts: Sequence[Transcription]
    languages: Sequence[str]
    ids: Sequence[str | None]  # so that a text is not its own parallel
    dates: Sequence[DateRange | None]  # the editor's; they never change the free estimate
    explain: Sequence[bool] | None  # a flagged text gets its evidence too, unless this is None
    possible_years: tuple[int, int] | None = None
    name_forms: bool = True  # for that, the dated texts must be indexed once
    wholes: Sequence[Transcription] = ()  # the texts with their clauses, as clusters read them
    metadata: Sequence[Mapping[str, str]] = ()  # nor do these change the free estimate

    def __getitem__(self, rows: Array) -> "Query":
        texts, languages, ids, dates = (
            [values[n] for n in rows]
            for values in (self.texts, self.languages, self.ids, self.dates)
        )
        explain = self.explain and [self.explain[n] for n in rows]
        metadata = self.metadata and [self.metadata[n] for n in rows]
        return replace(
            self,
            texts=texts,
            languages=languages,
            ids=ids,
            dates=dates,
            explain=explain,
            metadata=metadata,
        )

    def wants_evidence(self, row: int, flags: Sized) -> bool:
        """Of the text in that row, which has these flags."""
        return self.explain is not None and bool(self.explain[row] or flags)


def checked_transcriptions(texts: object, level: Level | None) -> list[Transcription]:
    """All strings, or all mappings. With a `level`, each is a mapping of that level alone."""
    given = _listed("texts", texts)
    if not any(isinstance(text, Mapping) for text in given):
        return [{level: text} if level else text for text in _checked_strings(given)]
    by_level = [_by_level(n, text, level) for n, text in enumerate(given)]
    for each in LEVELS:  # a text without the level stands as a sound one, so positions are kept
        _checked_strings([text.get(each, each) for text in by_level])
    return list(by_level)


def _checked_strings(texts: Sequence[Any]) -> list[str]:
    """At least one text, and each a string with something in it."""
    if not texts:
        raise InputError("The list of texts is empty. Give at least one.")
    for n, text in enumerate(texts):
        if not isinstance(text, str):
            raise InputError(f"texts[{n}] is of type {type(text).__name__}. Give a string.")
        if not text.strip():
            raise InputError(f"texts[{n}] is empty. Leave it out.")
        try:
            text.encode()
        except UnicodeEncodeError as error:
            raise InputError(
                f"texts[{n}] has an undecoded byte at character {error.start}. Read its file "
                "with the right encoding."
            ) from None
    return list(map(str, texts))


def checked_languages(languages: Iterable[str | None] | None, texts: Sized) -> list[str]:
    """A name for each text; 'und' where there is none."""
    given = [None] * len(texts) if languages is None else column("languages", languages, texts)
    return [name if isinstance(name, str) and name else "und" for name in given]


def checked_dates(dates: Iterable[Date] | None, texts: Sized) -> list[DateRange | None]:
    """A date for each text, which may be missing or have one bound only."""
    given = [None] * len(texts) if dates is None else column("dates", dates, texts)
    return [_date(n, written) for n, written in enumerate(given)]


def checked_fields(fields: Any, texts: Sized) -> dict[str, list[str]]:
    """By field, a cell for each text; '' where it has no value."""
    if isinstance(fields, list | np.ndarray) and all(isinstance(row, Mapping) for row in fields):
        names = dict.fromkeys(name for row in fields for name in row)
        fields = {name: [row.get(name) for row in fields] for name in names}
    if fields is not None and not hasattr(fields, "items"):  # as a data frame has
        raise InputError("attributes must map the name of each field to a value for each text.")
    cells = {
        str(name): list(map(_cell, _listed(f"values of {name}", values)))
        for name, values in ({} if fields is None else fields).items()
    }
    for name, values in cells.items():
        if len(values) != len(texts):
            raise InputError(
                f"There are {len(texts)} texts but {len(values)} values of {name}. Give one for "
                "each text. For cross-validation, give attributes as a data frame or as a mapping "
                "for each text, which scikit-learn can split by fold."
            )
    return cells


def column(name: str, values: Iterable[Any], texts: Sized) -> list[Any]:
    """The values as a list, one for each text."""
    listed = _listed(name, values)
    if len(listed) != len(texts):
        raise InputError(
            f"There are {len(texts)} texts but {len(listed)} {name}. Give one for each text."
        )
    return listed


def _listed(name: str, values: Any) -> list[Any]:
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise InputError(f"{name} must be a list, not of type {type(values).__name__}.")
    if getattr(values, "ndim", 1) == 1:
        return list(values)
    table = np.asarray(values)  # iterating over a data frame would give its headings
    return list(table[:, 0] if table.shape[1:] == (1,) else table)


def _cell(value: object) -> str:
    """A data frame has NaN for a missing value."""
    is_nan = isinstance(value, float) and math.isnan(value)
    return "" if value is None or is_nan else str(value)


def _span(n: int, written: object) -> tuple[int, int]:
    date = _date(n, written)
    if date is None or date.span is None:
        raise InputError(
            f"dates[{n}] is {'missing' if date is None else f'only one bound ({date})'}. Give a "
            "year or a pair (first, last), or leave that text out."
        )
    return date.span


def _date(n: int, written: Any) -> DateRange | None:
    if isinstance(written, DateRange):
        written = (written.not_before, written.not_after)
    ends = list(written) if isinstance(written, tuple | list | np.ndarray) else [written] * 2
    if len(ends) != 2 or any(isinstance(e, bool) or not isinstance(e, Real | None) for e in ends):
        raise InputError(
            f"dates[{n}] is {written!r}. Give a year as a number, or a pair (first, last)."
        )
    first, last = (None if end is None or math.isnan(end) else end for end in ends)
    for year in (first, last):
        if year is not None and not FIRST_YEAR <= year <= LAST_YEAR:
            raise InputError(
                f"dates[{n}] has {year}, which is no year from {FIRST_YEAR} to {LAST_YEAR}."
            )
    if first is not None and last is not None and first > last:
        raise InputError(f"dates[{n}] runs backwards, from {first} to {last}. Swap its ends.")
    if first is None and last is None:
        return None
    return DateRange(
        None if first is None else math.floor(first), None if last is None else math.ceil(last)
    )


def _by_level(n: int, text: Any, only: Level | None) -> dict[Level, str]:
    """A level whose string is None or blank is one that the text lacks."""
    if not isinstance(text, Mapping):
        if only is None:
            raise InputError(
                f"texts[{n}] is no mapping from level to string, as other texts are. Give it one."
            )
        text = {only: text}
    strings = {_level(n, key): string for key, string in text.items()}
    if len(strings) < len(text):
        raise InputError(f"texts[{n}] names a level twice. Give one string for each.")
    kept = {
        level: string
        for level in ([only] if only else LEVELS)
        if (string := strings.get(level)) is not None
        if not isinstance(string, str) or string.strip()
    }
    if not kept:
        where = f" at the {only} level" if only else ""
        raise InputError(f"texts[{n}] is empty{where}. Leave it out.")
    return kept


def _level(n: int, key: object) -> Level:
    try:
        level = checked_setting("level", key)
    except SettingError:
        level = None
    if level not in LEVELS:
        raise InputError(f"texts[{n}] has the key {key!r}. The levels are {', '.join(LEVELS)}.")
    return LEVELS[LEVELS.index(level)]
