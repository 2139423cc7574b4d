"""What a file says around a document's date: its day, the persons in it, and related documents."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from tei_temporal.corpus.dates.days import calendar_named, day_of, facts_in
from tei_temporal.corpus.dates.text import UnreadableDate
from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.facts import Capacity, Day, Ends, Facts, Life, Link, Person, Relation
from tei_temporal.tei.date_values import REFERENCES, alternatives, between, calendar_of, values_in
from tei_temporal.tei.dates import kind_of
from tei_temporal.tei.names import Element, content, identifier, name_of
from tei_temporal.tei.structure import Unit

_NAMES = ("{*}persName", "{*}name", "{*}rs")
_NOT_THE_TEXT = REFERENCES | {"back", "front", "listPerson", "add", "argument", "head"}
_DAY_PLACES = ("dateline", "opener", "closer")
_CAPACITIES: dict[Capacity, re.Pattern[str]] = {
    "writer": re.compile("^(?:issuer|aussteller|sender|writer|scribe|schreiber)$"),
    "recipient": re.compile("^(?:recipient|addressee|empfänger|destinataire)$"),
    "witness": re.compile("^(?:witness|zeuge|testis|témoin|sigillant|siegler)$"),
}
_RELATIONS: dict[Relation, re.Pattern[str]] = {
    "answered": re.compile("(?:is)?(?:answered|replied)(?:to)?by|has(?:reply|answer)"),
    "reply": re.compile("(?:is|in)?(?:repl|answer|respon|antwort)[a-z]*"),
    "after": re.compile("(?:is)?(?:written)?(?:after|follows|later(?:than)?|precededby|nach)"),
    "before": re.compile("(?:is)?(?:written)?(?:before|precedes|earlier(?:than)?|followedby|vor)"),
}
_NEIGHBOURS: dict[Relation, re.Pattern[str]] = {
    "after": re.compile("prev|preced"),
    "before": re.compile("next|follow"),
}


def persons_in(tree: Element) -> Iterator[Person]:
    """Those of its lists who have years, once under each name. The pointer is the `xml:id`."""
    for person in tree.iter("{*}person"):
        if lives := _lives(person):
            for name in [*map(_name, person.iterchildren("{*}persName", "{*}name"))] or [""]:
                yield Person("mentioned", name, identifier(person) or "", lives)


def facts_of_unit(
    unit: Unit,
    dates: Sequence[Element | str],
    descriptions: Sequence[Element],
    date: DateRange | None,
) -> Facts:
    """`dates` are its own, the best first. The `descriptions` are of it, and of no other."""
    parts = [*descriptions, unit.element]
    persons = dict.fromkeys([*_correspondents(descriptions), *_named(unit)])
    links = [link for part in parts for link in (*links_in(part), *_context(part))]
    typed = [facts_in(item) if isinstance(item, str) else _of_date(item, unit) for item in dates]
    days = [facts.day for facts in typed if facts.day]
    if not (date and date.is_exact) and not any(day.tells_year for day in days):
        days = _days_in_text(unit, days)
    return Facts(
        choices=typed[-1].choices if typed and date else (),
        day=days[0] if days else None,
        persons=tuple(persons),
        links=tuple(dict.fromkeys(links)),
    )


def links_in(part: Element) -> Iterator[Link]:
    """Its `relation`s in time. One without `active` is about the document that has it."""
    for element in part.iter("{*}relation"):
        names = (re.sub("[^a-z]", "", element.get(key, "").lower()) for key in ("name", "type"))
        relations = (r for name in names for r in _RELATIONS if _RELATIONS[r].fullmatch(name))
        if relation := next(relations, None):
            year = [element.get("when", "")] * bool(element.get("when"))
            for subject in element.get("active", "").split() or [""]:
                for other in element.get("passive", "").split() or year or [""]:
                    yield Link(relation, other, subject)


def _context(part: Element) -> Iterator[Link]:
    for context in part.iter("{*}correspContext"):
        for element in context.iter("{*}ref", "{*}ptr"):
            for relation, words in _NEIGHBOURS.items():
                if words.search(kind_of(element)):
                    targets = element.get("target", "").split()
                    yield from (Link(relation, other, is_derived=True) for other in targets)


# The day.


def _of_date(element: Element, unit: Unit) -> Facts:
    tied = alternatives(element)
    days = [_day(date, unit) for date in tied]
    same = len({day and (day.month, day.day, day.weekday, day.feast) for day in days}) == 1
    choices = facts_in(content(element)).choices
    if tied[1:]:
        ends = [_years(date, unit.headers) for date in tied]
        spans = [span for pair in ends if (span := DateRange(*pair).span)]
        choices = tuple(sorted({*spans})) * (len(spans) == len(ends))
    return Facts(choices, days[0] if same else None)


def _day(element: Element, unit: Unit) -> Day | None:
    calendar = calendar_of(element, unit.headers)
    if calendar is None:  # its months are not ours
        return None
    values = (element.get(name, "") for name in ("when-custom", "when", "when-iso"))
    value = next(filter(None, values), "")
    # Encoders pad a bare year out to 1 January, and give a vague date some day to be sorted by.
    if not value.startswith("--") and (
        value.endswith("-01-01") or not DateRange(*_years(element, unit.headers)).is_exact
    ):
        value = ""
    day = day_of(value, content(element))
    if day and day.tells_year:
        return replace(day, calendar=calendar_named(calendar) or day.calendar)
    return day


def _days_in_text(unit: Unit, stated: list[Day]) -> list[Day]:
    """The day of its dateline, if it has just one, and the header has no other.

    The dateline may have no more than the weekday of the header's day.
    """
    known = f"--{stated[0].month:02}-{stated[0].day:02}" if stated else ""
    dates = [] if unit.text is None else unit.text.iter("{*}date")
    days = {
        day
        for date in dates
        for around in [set(map(name_of, between(date, unit.element)))]
        if around.intersection(_DAY_PLACES) and around.isdisjoint({*_NOT_THE_TEXT, "floatingText"})
        if (day := _day(date, unit) or day_of(known, content(date)))
    }
    agree = len({(day.month, day.day) for day in (*days, *stated)}) == 1
    return [*days, *stated] if len(days) == 1 and agree else stated


# The persons.


def _correspondents(descriptions: Iterable[Element]) -> Iterator[Person]:
    for part in descriptions:
        for action in part.iter("{*}correspAction"):
            capacities: Mapping[str, Capacity] = {"sent": "writer", "received": "recipient"}
            if capacity := capacities.get(action.get("type", "")):
                yield from _persons(capacity, action.iterchildren(*_NAMES))
        # A manuscript of a work may have been written long after its author's death.
        is_work = part.find(".//{*}msItem") is not None and part.find(".//{*}correspDesc") is None
        authors = [*part.iterfind("{*}fileDesc/{*}titleStmt/{*}author")]
        authors += part.iterfind(".//{*}msItem/{*}author")
        named = [next(author.iterchildren(*_NAMES), author) for author in authors]
        yield from _persons("mentioned" if is_work else "writer", named)
        hands = [*part.iter("{*}handNote")]
        if len(hands) == 1 and (scribe := hands[0].get("scribeRef")):
            yield Person("writer", "", scribe)
        for name in part.iter(*_NAMES):
            if capacity := _capacity(name):
                yield from _persons(capacity, [name])


def _named(unit: Unit) -> Iterator[Person]:
    """Those in its text who are identified."""
    text = unit.text
    for name in () if text is None else text.iter(*_NAMES):
        capacity = _capacity(name)
        if text is not None and (capacity or name.get("ref") or name.get("key")):
            is_person = name_of(name) == "persName" or name.get("type") == "person" or capacity
            if is_person and _NOT_THE_TEXT.isdisjoint(map(name_of, between(name, text))):
                yield from _persons(capacity or "mentioned", [name])


def _capacity(name: Element) -> Capacity | None:
    words = f"{name.get('role', '')} {name.get('type', '')}".lower().replace("#", "").split()
    return next((c for word in words for c in _CAPACITIES if _CAPACITIES[c].match(word)), None)


def _persons(capacity: Capacity, names: Iterable[Element]) -> Iterator[Person]:
    for name in names:
        # A doubtful attribution must not become a certain bound.
        if name.get("cert", "high") == "high":
            for pointer in name.get("ref", "").split() or [name.get("key", "")]:
                yield Person(capacity, _name(name), pointer)


def _name(element: Element) -> str:
    """Its parts may stand in any order, with no space between them."""
    loose = [element.text or "", *(part.tail or "" for part in element)]
    is_parted = len(element) and not "".join(loose).strip(" ,\t\r\n")
    parts = sorted(element, key=lambda part: name_of(part) == "surname")
    return (" ".join(map(content, parts)) if is_parted else content(element))[:100]


def _lives(person: Element) -> tuple[Life, ...]:
    """The life first, and then the terms. The widest reading of a vague date counts."""
    births, deaths = person.findall("{*}birth"), person.findall("{*}death")
    firsts, lasts = [_years(e, ())[0] for e in births], [_years(e, ())[1] for e in deaths]
    first = None if None in firsts else min(filter(None, firsts), default=None)
    last = None if None in lasts else max(filter(None, lasts), default=None)
    dates = [date for death in deaths for date in (death, *death.iter("{*}date"))]
    days = {day_of(date.get("when", ""), "") for date in dates if date.get("when")}
    day = days.pop() if len(days) == 1 else None
    lives = [Life(first, last, died=(day.month, day.day) if day else None)]
    lives += [Life.attested(*_years(term, ())) for term in person.iterchildren("{*}floruit")]
    return tuple(life for life in lives if life.first or life.last)


def _years(element: Element, headers: Sequence[Element]) -> Ends:
    with suppress(UnreadableDate):
        if len(values := values_in(element, headers)) == 1:
            return values[0].years
    return None, None
