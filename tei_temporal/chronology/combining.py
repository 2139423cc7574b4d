"""Documents with their facts, each by itself or together with those that it is related to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tei_temporal.chronology import joint
from tei_temporal.chronology.answer import KINDS, Dating, conflict_of
from tei_temporal.chronology.conflicts import (
    allowed_by,
    circles,
    impossible_paths,
)
from tei_temporal.chronology.joint import Edge, Member
from tei_temporal.chronology.likelihoods import (
    Background,
    Likelihood,
    Years,
    gap_between,
    link_text,
)
from tei_temporal.corpus.documents import DateRange
from tei_temporal.corpus.facts import OPPOSITE, Relation
from tei_temporal.notices import Notice
from tei_temporal.phrases import ends_label, printable, some
from tei_temporal.results import (
    Bounded,
    DocumentResult,
    TextEstimate,
)
from tei_temporal.results.flags import DOUBTFUL

_ASTRAY = 0.8  # the probability from which a document is said to be out of order


class _Tie(NamedTuple):
    """Two documents, by their places among all, of which the second follows the first."""

    first: int
    second: int
    is_reply: bool

    def relation(self, of: int) -> Relation:
        """From the side of one of the two."""
        relation: Relation = "reply" if self.is_reply else "after"
        return relation if of == self.second else OPPOSITE[relation]


def combined(
    documents: Sequence[DocumentResult], background: Background
) -> tuple[list[DocumentResult], list[Notice]]:
    """The results with all that is known of each, and a word on what does not fit together."""
    chronology, results = Chronology(documents, background), list(documents)
    for row, dating in chronology.datings():
        results[row] = dating.result()
    named = [d.id for d in results if d.conflicts]
    first = next((d for d in results if d.conflicts), None)
    if first is None:
        return results, chronology.notices
    message = f"Facts conflict in {some(named)}. In {first.id}: {first.conflicts[0]}"
    return results, [*chronology.notices, Notice("facts-conflict", printable(message))]


def within(
    estimate: TextEstimate, date: DateRange | None, background: Background
) -> Bounded | None:
    """For a bare text, of which nothing is known but a date."""
    if date is None:
        return None
    document = DocumentResult.bare("", estimate, date, estimate.flags)
    return combined([document], background)[0][0].bounded


class Chronology:
    """Some documents, in the groups that must be dated together."""

    def __init__(self, documents: Sequence[DocumentResult], background: Background) -> None:
        self.documents, self.background = documents, background
        self.notices: list[Notice] = []
        rows = {d.id: row for row, d in enumerate(documents)}
        ties: dict[tuple[int, int], bool] = {}
        orders: dict[str, dict[int, int]] = defaultdict(dict)
        for row, d in enumerate(documents):
            for link in (link for link in d.known.links if not link.years and link.other in rows):
                other = rows[link.other]
                pair = (other, row) if link.relation in ("after", "reply") else (row, other)
                ties[pair] = ties.get(pair, False) or link.relation in ("reply", "answered")
            if d.known.position.isdecimal():
                orders[d.known.series][int(d.known.position)] = row
        self.orders = {name: [at[n] for n in sorted(at)] for name, at in orders.items()}
        self.ties: dict[int, list[_Tie]] = defaultdict(list)  # under both of their ends
        for pair, is_reply in ties.items():
            for row in pair:
                self.ties[row].append(_Tie(*pair, is_reply))

    def datings(self, wanted: Iterable[int] | None = None) -> Iterator[tuple[int, Dating]]:
        """Of the `wanted` documents and their groups; else of all of which anything is known."""
        for rows in self._groups(wanted):
            yield from zip(rows, self._dated(rows), strict=True)

    def _groups(self, wanted: Iterable[int] | None) -> Iterator[list[int]]:
        """A document with an exact year passes nothing on through its links."""
        near: dict[int, list[int]] = defaultdict(list)
        pairs = [tie[:2] for row in self.ties for tie in self.ties[row] if self._is_free(tie)]
        for first, second in pairs + [p for order in self.orders.values() for p in pairwise(order)]:
            near[first].append(second)
            near[second].append(first)
        seen: set[int] = set()
        having = (
            n for n, d in enumerate(self.documents) if n in near or n in self.ties or _has_facts(d)
        )
        for row in having if wanted is None else wanted:
            if row not in seen:
                yield sorted(group := _reached([row], near))
                seen |= group

    def _is_free(self, tie: _Tie) -> bool:
        return not any(self.documents[row].has_year for row in tie[:2])

    def _gap(self, tie: _Tie) -> joint.Gap:
        days = (self.documents[row].known.day for row in tie[:2])
        return gap_between(next(days), next(days), tie.is_reply)

    def _name(self, row: int) -> str:
        d = self.documents[row]
        doubt = ", doubted" * bool(DOUBTFUL.intersection(d.flags))
        return f"{d.id} ({d.date}{doubt})" if d.date else d.id

    def _dated(self, rows: list[int]) -> list[Dating]:
        others = [
            self.documents[end] for r in rows for tie in self.ties.get(r, ()) for end in tie[:2]
        ]
        years = Years.of([*(self.documents[row] for row in rows), *others], self.background)
        datings = [self._by_itself(row, years) for row in rows]
        if rows[1:]:
            self._together(rows, datings)
        return datings

    def _by_itself(self, row: int, years: Years) -> Dating:
        d = self.documents[row]
        wording = years.wording(d)[0]
        facts = list(years.likelihoods(d, wording))
        for link in d.known.links:
            if ends := link.years:
                gap = gap_between(None, None, link.relation in ("reply", "answered"))
                label = f"{link.other} ({ends_label(ends)})" if link.other else ends_label(ends)
                facts.append(years.link(link.relation, gap, ends, "", label))
        for tie in self.ties.get(row, ()):
            other = self.documents[end := tie.first + tie.second - row]
            if other.date and other.date.is_exact:
                ends = other.date.not_before, other.date.not_after
                link_to = tie.relation(row), self._gap(tie), ends, other.id, self._name(end)
                facts.append(years.link(*link_to))
        dating = Dating(d, years, wording.astype(np.float32), facts)
        dating.set_conflicts_aside()
        return dating

    def _together(self, rows: list[int], datings: list[Dating]) -> None:
        """Add to each what the others say of it."""
        place = {row: n for n, row in enumerate(rows)}
        free = {tie: None for row in rows for tie in self.ties.get(row, ()) if self._is_free(tie)}
        ties = sorted(free, key=lambda tie: not tie.is_reply)  # the closest ties make the forest
        edges = [Edge(place[tie.first], place[tie.second], self._gap(tie)) for tie in ties]
        links = self._consistent(dict(enumerate(edges)), ties, datings) if edges else {}
        series = {self.documents[row].known.series for row in rows} & self.orders.keys()
        orders = {name: [place[row] for row in self.orders[name]] for name in sorted(series)}
        said = joint.messages(list(map(_member, datings)), [*links.values()], [*orders.values()])
        steps = [(link.first, link.second) for link in links.values()]
        steps += [(links[n].second, links[n].first) for n in links if ties[n].is_reply]
        steps += [p for order in orders.values() for p in pairwise(order) if p[0] in said.orders]
        closed, any_year = _closed(datings, steps), datings[0].years.within(None, None)
        kept = [ties[number] for number in links]
        for (number, n), weights in sorted(said.links.items(), key=lambda item: item[0]):
            tie, row = kept[number], rows[n]
            other = tie.first + tie.second - row
            text, named = (
                link_text(tie.relation(row), self._name(other)),
                (self.documents[other].id,),
            )
            datings[n].facts.append(Likelihood("link", text, weights, any_year, closed[n], named))
        for (name, order), share in zip(orders.items(), said.misplaced, strict=True):
            if share > joint.NO_ORDER:
                message = (
                    f"The order of {name} was not used, since the dates and the wording do not "
                    "bear it out. See whether it is chronological."
                )
                self.notices.append(Notice("fact-unused", printable(message)))
                continue
            for n, (text, dated) in zip(order, self._places(name, said.astray, order), strict=True):
                fact = Likelihood("order", text, said.orders[n], any_year, closed[n], dated)
                datings[n].facts.append(fact)
                if said.astray[n] > _ASTRAY:
                    known = datings[n].document.date
                    rival = f"the editor's date ({known})" if known else "its wording"
                    datings[n].conflicts.append(
                        f"It seems to be out of order: {rival} does not suit {text}."
                    )

    def _places(
        self, name: str, astray: dict[int, float], order: list[int]
    ) -> Iterator[tuple[str, tuple[str, ...]]]:
        """For each document of an order: its place in words, and the dated neighbours named."""
        rows = self.orders[name]
        dated = [
            n
            for n, row in enumerate(rows)
            if self.documents[row].has_year and astray[order[n]] < 0.5
        ]
        starts, stops = (
            np.searchsorted(dated, range(len(rows)), side) for side in ("left", "right")
        )
        for start, stop in zip(starts.tolist(), stops.tolist(), strict=True):
            sides = {"after": dated[max(start - 1, 0) : start], "before": dated[stop : stop + 1]}
            named = {side: rows[n] for side, nearest in sides.items() for n in nearest}
            words = " and ".join(f"{side} {self._name(row)}" for side, row in named.items())
            text = f"its place in {name}{f', {words}' * bool(words)}"
            yield text, tuple(self.documents[row].id for row in named.values())

    def _consistent(
        self, links: dict[int, Edge], ties: Sequence[_Tie], datings: Sequence[Dating]
    ) -> dict[int, Edge]:
        """Without those that cannot all be true. Each conflict is noted with its documents."""

        def note(
            path: Sequence[int], start: Sequence[str], end: Sequence[str], is_impossible: bool
        ) -> None:
            texts = [
                f"{self.documents[ties[n].second].id} "
                + link_text(ties[n].relation(ties[n].second), self.documents[ties[n].first].id)
                for n in path
            ]
            sentence = conflict_of([*start, *texts, *end], is_impossible)
            for member in {member for n in path for member in links[n][:2]}:
                datings[member].conflicts.append(sentence)

        def limit(dating: Dating, facts: Sequence[Likelihood], side: int) -> list[str]:
            """The fact that sets its earliest year (0), or its latest (1)."""
            reach = [fact.allows[:: 1 - 2 * side].argmax() for fact in facts]
            return (
                [f"{facts[int(np.argmax(reach))].text} for {dating.document.id}"]
                if any(reach)
                else []
            )

        for circle, tangle in list(circles(links)):
            note(circle, [], [], True)
            links = {n: link for n, link in links.items() if n not in {*tangle}}
        for by_wording in (False, True):
            facts = [[*x.facts, *[x.years.plausible(x.document)] * by_wording] for x in datings]
            allowed = [allowed_by(each, len(datings[0].wording)) for each in facts]
            paths = list(impossible_paths(links, allowed))
            for path in paths:
                first, last = links[path[0]].first, links[path[-1]].second
                ends = limit(datings[first], facts[first], 0), limit(datings[last], facts[last], 1)
                note(path, *ends, not by_wording)
            doubted = {n for path in paths for n in path if not by_wording}
            links = {n: link for n, link in links.items() if n not in doubted}
        return links


def _has_facts(d: DocumentResult) -> bool:
    return d.known.tells_year or bool(not d.has_year and (d.date or d.stated or d.by_fields))


def _member(dating: Dating) -> Member:
    wording = dating.wording * dating.times("fields")
    is_fixed = dating.document.has_year or any(fact.kind == "stated" for fact in dating.facts)
    return Member(
        (wording / (wording.sum() or 1) + 1e-20).astype(np.float32),
        dating.times(*KINDS[1:]).astype(np.float32),
        is_fixed or dating.document.estimate is None,
    )


def _closed(datings: Sequence[Dating], steps: Sequence[tuple[int, int]]) -> list[tuple[bool, bool]]:
    """A limit to earlier years holds for all that follows, and one to later years for the rest."""
    sides = []
    for side in (0, 1):
        onward: dict[int, list[int]] = defaultdict(list)
        for step in steps:
            onward[step[side]].append(step[1 - side])
        sides.append(_reached([n for n, x in enumerate(datings) if x.closes(side)], onward))
    return [(n in sides[0], n in sides[1]) for n in range(len(datings))]


def _reached(starts: list[int], onward: dict[int, list[int]]) -> set[int]:
    reached = set(starts)
    for node in starts:
        new = {*onward.get(node, ())} - reached
        reached |= new
        starts += new
    return reached
