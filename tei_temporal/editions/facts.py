"""A document's facts made whole: with those of its table's row, and with its persons' lives."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.facts import NO_FACTS, Capacity, Facts, Link, Person, Register, Relation
from tei_temporal.corpus.files import SUFFIXES
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import at_line, printable, some
from tei_temporal.settings import Settings
from tei_temporal.tables.headings import FACT_HEADINGS, field_key
from tei_temporal.tables.persons import read_persons
from tei_temporal.tei.facts import persons_in
from tei_temporal.tei.parsing import Sources, parse

_CAPACITIES: tuple[Capacity, ...] = ("writer", "recipient", "witness")
_RELATIONS: tuple[Relation, ...] = ("after", "before", "reply")
_role_of = lru_cache(maxsize=1000)(lambda heading: FACT_HEADINGS.get(field_key(heading)))


def with_facts(
    documents: Sequence[Document], settings: Settings, root: Path | None
) -> list[Document]:
    """Only persons with known years stay. `root` holds the files to which names may point."""
    named = [_register(Path(path), settings) for path in settings.persons]
    pointed_at = cache(partial(_pointed_at, settings=settings, root=root))

    def lookup(person: Person, document: Document) -> Person:
        if person.lives:
            return person
        file = person.pointer.partition("#")[0]
        registers = [*pointed_at(file, os.path.dirname(document.path)), *named]
        return next(filter(None, (register.find(person) for register in registers)), person)

    completed = []
    for d in documents:
        facts = _with_cells(d.facts, d.metadata, bool(named)) if d.metadata else d.facts
        if facts.persons:
            facts = replace(facts, persons=_telling([lookup(p, d) for p in facts.persons]))
        completed.append(d if facts == d.facts else replace(d, facts=facts))
    return completed


def unused_persons(documents: Sequence[Document], settings: Settings) -> list[Notice]:
    """A file of persons that gives no document a life is most likely not matched as was meant."""
    if not settings.persons or any(d.facts.persons for d in documents):
        return []
    names = dict.fromkeys(f"'{name}'" for d in documents if (name := d.metadata.get("author")))
    message = (
        f"No writer, recipient or witness is among the persons with years in "
        f"{some([printable(Path(path).name) for path in settings.persons])}. Write the names or "
        f"ids as the documents have them{f', such as {some([*names], 3)}' * bool(names)}."
    )
    return [Notice("fact-unused", message)]


def _with_cells(facts: Facts, metadata: Mapping[str, str], with_persons: bool) -> Facts:
    cells = {role: cell for heading, cell in metadata.items() if (role := _role_of(heading))}
    if not cells:
        return facts
    marked_up = {person.name for person in facts.persons}
    persons = [
        Person(capacity, name)
        for capacity in _CAPACITIES * with_persons
        for name in _listed(cells.get(capacity, ""))
        if name not in marked_up
    ]
    links = [Link(r, other) for r in _RELATIONS for other in _listed(cells.get(r, ""))]
    position = cells.get("position", "")
    whole = replace(
        facts,
        persons=(*facts.persons, *persons),
        links=tuple(dict.fromkeys([*facts.links, *links])),
        series=cells.get("series", "") * bool(position),
        position=position,
    )
    return NO_FACTS if whole == NO_FACTS else whole


def _listed(cell: str) -> list[str]:
    return [part.strip() for part in re.split("[;|]", cell) if part.strip()]


def _telling(persons: Sequence[Person]) -> tuple[Person, ...]:
    """Each once. Of those who are merely mentioned, only the youngest tells anything."""
    by_capacity: dict[str, dict[object, Person]] = defaultdict(dict)
    for person in (person for person in persons if person.lives):
        by_capacity[person.capacity][person.lives] = person
    born = [p for p in by_capacity.pop("mentioned", {}).values() if p.born is not None]
    acting = [person for of_kind in by_capacity.values() for person in of_kind.values()]
    youngest = max(born, key=lambda person: person.born or 0, default=None)
    if youngest is None or any((p.born or -10_000) >= (youngest.born or 0) for p in acting):
        return tuple(acting)
    return (*acting, youngest)


def _pointed_at(file: str, folder: str, settings: Settings, root: Path | None) -> list[Register]:
    """The file that a pointer names, if it lies within the edition."""
    if not (root and file.lower().endswith(SUFFIXES)):
        return []
    path = Sources(Path(os.path.realpath(root))).locate(file, root / folder)
    try:
        return [_register(path, settings)] if path else []
    except TeiTemporalError:  # as a file of the edition, it is reported with the skipped ones
        return []


def _register(path: Path, settings: Settings) -> Register:
    try:
        status = path.stat()
    except OSError as error:
        raise TeiTemporalError(
            f"Cannot open the persons in {path}: {error.strerror}. Check the setting `persons`."
        ) from None
    stamp = status.st_mtime_ns, status.st_size
    return _read(path, stamp, settings.catalogue_encoding, tuple(settings.entities))


@lru_cache(maxsize=64)
def _read(path: Path, _stamp: object, encoding: str, entities: tuple[str, ...]) -> Register:
    if not path.name.lower().endswith(SUFFIXES):
        return Register(read_persons(path, encoding))
    sources = Sources.of(Path(os.path.realpath(path.parent)), entities)
    try:
        return Register(persons_in(parse(sources.read(path), path, sources)), path.name)
    except FileError as error:
        raise TeiTemporalError(
            f"The persons in {path}{at_line(error.line)} cannot be read: {error}"
        ) from None
