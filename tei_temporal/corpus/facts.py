"""What an editor knows of a document's date, besides its first and last year."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Ends = tuple[int | None, int | None]  # a first and a last year; None where it is open
Calendar = Literal["julian", "gregorian"]
Capacity = Literal["writer", "recipient", "witness", "mentioned"]
Relation = Literal["after", "before", "reply", "answered"]  # 'answered' by the other document
OPPOSITE: dict[Relation, Relation] = {"after": "before", "reply": "answered"}
OPPOSITE |= {other: one for one, other in OPPOSITE.items()}
_ATTESTED = 30  # years on either side of a floruit that has a single year


class Day(Struct, frozen=True, omit_defaults=True):
    """A day of the year, as far as a date describes it."""

    month: int
    day: int
    weekday: int | None = None  # Monday is 0
    feast: int | None = None  # days after Easter
    calendar: Calendar | None = None

    @property
    def tells_year(self) -> bool:
        """Whether it fits some years and not others."""
        return self.weekday is not None or self.feast is not None


class Life(Struct, frozen=True, omit_defaults=True):
    """Somebody's years, or else a term of office."""

    first: int | None
    last: int | None
    is_term: bool = False
    died: tuple[int, int] | None = None  # the month and the day

    @classmethod
    def attested(cls, first: int | None, last: int | None) -> "Life":
        """From a floruit."""
        if first is not None and first == last:
            return cls(first - _ATTESTED, first + _ATTESTED, is_term=True)
        return cls(first, last, is_term=True)


class Person(Struct, frozen=True, omit_defaults=True):
    """Somebody's part in a document. Namesakes, or several terms, give several lives."""

    capacity: Capacity
    name: str
    pointer: str = ""
    lives: tuple[Life, ...] = ()

    @property
    def born(self) -> int | None:
        """The earliest year of birth, if each namesake has one."""
        years = [life.first for life in self.lives if not life.is_term]
        return None if None in years else min(filter(None, years), default=None)


class Link(Struct, frozen=True, omit_defaults=True):
    """`subject`, or else the document that has the link, stands in this relation to `other`."""

    relation: Relation
    other: str  # a name or a year as it was typed; in results, an id
    subject: str = ""
    is_derived: bool = False  # the edition may have made it from its own dates
    years: Ends | None = None  # in results: the other's, if it is not among them


class Facts(Struct, frozen=True):
    """All of them for one document."""

    choices: tuple[tuple[int, int], ...] = ()  # if its date is one of these ranges
    day: Day | None = None
    persons: tuple[Person, ...] = ()
    links: tuple[Link, ...] = ()
    series: str = ""
    position: str = ""  # in results, its rank

    @property
    def tells_year(self) -> bool:
        """Whether any of them does, without the date that they go with."""
        return bool(
            self.persons or self.links or self.position or (self.day and self.day.tells_year)
        )

    def overruled(self, typed: "Facts", with_years: bool) -> "Facts":
        """By those of a date in the catalogue."""
        choices = typed.choices if with_years else self.choices
        return replace(self, choices=choices, day=typed.day or self.day)


NO_FACTS = Facts()


class Register:
    """Persons with their years, by id and by name."""

    def __init__(self, persons: Iterable[Person], file: str = "") -> None:
        self._entries: dict[object, list[Person]] = defaultdict(list)
        for person in (persons := list(persons)):
            for key in {person.pointer, _name_key(person.name)}:
                self._entries[key].append(person)
        if len({person.pointer for person in persons}) == 1:  # the file is that one person's
            self._entries[file] = persons

    def find(self, person: Person) -> Person | None:
        """With the lives of all who go by that pointer, or else by that name."""
        last = re.split("[#/:]", person.pointer)[-1]
        keys: list[object] = [person.pointer, last, last.removesuffix(".xml")]
        # A name in a text may be anybody's, if the one that it points to is not listed.
        if person.capacity != "mentioned":
            keys += [person.name, _name_key(person.name)]
        if entries := next(
            (self._entries[key] for key in keys if key and key in self._entries), []
        ):
            lives = dict.fromkeys(life for entry in entries for life in entry.lives)
            return replace(person, name=entries[0].name or person.name, lives=tuple(lives))
        return None


def _name_key(name: str) -> tuple[str, ...]:
    """The same for 'Darwin, C. R.' and 'C.R. Darwin'."""
    surname, _, rest = unicodedata.normalize("NFC", name.casefold()).partition(",")
    return tuple(re.findall(r"\w+", f"{rest} {surname}"))
