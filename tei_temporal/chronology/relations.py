"""Which documents a link or an order is about."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from urllib.parse import unquote

from msgspec.structs import replace

from tei_temporal.corpus.dates.text import UnreadableDate, read_date_text
from tei_temporal.corpus.documents import DateRange, Document
from tei_temporal.corpus.facts import OPPOSITE, Facts, Link
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, excerpt, printable, some
from tei_temporal.settings import Settings

_NEAR = 200  # years; a bare number further than this from every date is no year
_SUFFIX = re.compile(r"(?:\.tei)?\.(?:xml|tei|txt)(?=#|$)")

Others = Mapping[str, DateRange | None]  # by id, documents that are not being dated


class _Unusable(Exception):
    """Why a link or a position is not used."""


def resolved(
    documents: Sequence[Document], others: Others, settings: Settings
) -> tuple[list[Facts], list[Notice]]:
    """Each document's facts with ids in its links, and with its rank for a position."""
    links: dict[str, list[Link]] = defaultdict(list)
    faults: dict[str, list[str]] = defaultdict(list)
    given = [
        (d, link)
        for d in documents
        for link in d.facts.links
        if settings.corresp_context or not link.is_derived
    ]
    index = _Directory(documents if given else (), others if given else {})
    for d, link in given:
        try:
            owner, whole = index.resolved(link, d)
            links[owner].append(whole)
        except _Unusable as fault:
            faults[str(fault)].append(f"{excerpt(link.other, 40)} in {d.id}")
    ranks = {d.id: (series, str(n)) for series, n, d in _ranked(documents, settings, faults)}
    facts = [
        replace(d.facts, links=tuple(dict.fromkeys(links[d.id])), series=series, position=rank)
        if d.facts.links or d.facts.position or rank or d.id in links
        else d.facts
        for d in documents
        for series, rank in [ranks.get(d.id, ("", ""))]
    ]
    notices = [
        Notice(
            "fact-unused", printable(f"{count(len(which), 'fact')} unused: {some(which)}. {why}")
        )
        for why, which in faults.items()
    ]
    return facts, notices


class _Directory:
    """The documents by their ids, and then by their files' names, `xml:id`s and shelf marks."""

    def __init__(self, documents: Sequence[Document], others: Others) -> None:
        self.present, self.others = {d.id for d in documents}, others
        self.tables: list[dict[str, set[str]]] = [defaultdict(set) for _ in range(3)]
        named = dict.fromkeys(others, ()) | {d.id: d.names for d in documents}
        for name, labels in named.items():
            short = re.split("[/#]", _plain(name))[-1]
            spellings = [_plain(name)], [short, *map(_plain, labels)], [short.lstrip("0")]
            for table, keys in zip(self.tables, spellings, strict=True):
                for key in keys:
                    table[key].add(name)
        dates = filter(None, [*(d.date for d in documents), *others.values()])
        self.years = [year for date in dates for year in date.span or ()]
        self.years = [min(self.years), max(self.years)] if self.years else []

    def resolved(self, link: Link, holder: Document) -> tuple[str, Link]:
        """With the id of a document that is being dated, and from that one's side."""
        subject = self._named(link.subject, holder) if link.subject else holder.id
        other, relation = self._named(link.other, holder), link.relation
        years = self._years(link.other, other) if relation in ("after", "before") else None
        if subject is None or not (other or years):
            raise _Unusable(
                "Name a document that was read, by its file, id or shelf mark, or a year."
            )
        if subject == other:
            raise _Unusable("A document cannot follow itself.")
        if other and subject not in self.present:
            subject, other, relation = other, subject, OPPOSITE[relation]
        if other and other not in self.present:
            if not (date := self.others[other]):
                raise _Unusable("The other document has no date, and was not estimated.")
            years = date.not_before, date.not_after
        return subject, Link(relation, other or "", years=years)

    def _named(self, written: str, holder: Document) -> str | None:
        name, folder = _plain(unquote(written)), os.path.dirname(_plain(holder.path))
        nearby = _plain(holder.path) + name if name[:1] == "#" else os.path.join(folder, name)
        keys = os.path.normpath(nearby).replace("\\", "/"), name, *re.split("[/#]", name)[:-3:-1]
        for table in self.tables:
            for ids in (table[key] for key in keys if key and key in table):
                if len(ids) > 1:
                    raise _Unusable("Several documents have that name. Give the whole path.")
                return next(iter(ids))
        return None

    def _years(self, written: str, document: str | None) -> tuple[int | None, int | None] | None:
        years = None
        with suppress(UnreadableDate):
            years = read_date_text(written)
        if not (years and written.isdigit()):
            return None if document else years
        first, last = self.years or (1000, 2000)
        if written[0] == "0" or not first - _NEAR <= int(written) <= last + _NEAR:
            return None
        if document:
            raise _Unusable(
                "That is a document's name, and also a year. Add the file's ending, or AD."
            )
        return years


def _ranked(
    documents: Sequence[Document], settings: Settings, faults: dict[str, list[str]]
) -> Iterator[tuple[str, int, Document]]:
    """Each document that is in an order, with that order's name and its place there."""
    orders: dict[str, list[tuple[list[object], Document]]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for d in documents:
        series, position = d.facts.series, re.sub(r"^\D+", "", d.facts.position)
        if d.facts.position and not position:
            why = "A position needs a number, as in 12 or 12v."
            faults[why].append(f"{excerpt(d.facts.position, 40)} in {d.id}")
        elif position:
            name = spellings.setdefault(_plain(series), series or "the table")
            orders[name].append((_natural(position), d))
        elif settings.order:
            names = {"file": d.path, "folder": os.path.dirname(d.path), "edition": ""}
            orders[names[settings.order] or "the edition"].append((_natural(d.path), d))
    for name, members in orders.items():
        members.sort(key=lambda member: member[0])
        yield from ((name, n, d) for n, (_, d) in enumerate(members, 1) if members[1:])


def _natural(text: str) -> list[object]:
    """Sorts 2 before 10, and 12r before 12v."""
    parts = re.split(r"([0-9]{1,18})", _plain(text))
    return [int(part) if n % 2 else part.strip() for n, part in enumerate(parts)]


def _plain(name: str) -> str:
    folded = unicodedata.normalize("NFC", " ".join(name.split())).casefold()
    return _SUFFIX.sub("", folded.replace("\\", "/"))
