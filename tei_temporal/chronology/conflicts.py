"""The fewest facts that cannot all be true."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import combinations

import numpy as np

from tei_temporal.chronology.joint import Edge
from tei_temporal.chronology.likelihoods import Likelihood
from tei_temporal.numeric.arrays import Array

_MOST_SOUGHT = 3  # facts; ranges conflict in pairs, and a weekday or a choice of years adds one


def allowed_by(facts: Sequence[Likelihood], size: int) -> Array:
    """The years that contradict none of them."""
    allowed = np.ones(size, bool)
    for fact in facts:
        allowed &= fact.allows
    return allowed


def smallest_conflict(facts: Sequence[Likelihood]) -> Sequence[Likelihood]:
    """Of one document's. None at all if some year suits them all."""
    if not facts or allowed_by(facts, size := len(facts[0].allows)).any():
        return ()
    subsets = (some for n in range(_MOST_SOUGHT) for some in combinations(facts, n + 1))
    return next((some for some in subsets if not allowed_by(some, size).any()), facts)


def circles(links: Mapping[int, Edge]) -> Iterator[tuple[list[int], list[int]]]:
    """Links that lead back to their start: a shortest round, and all those entangled with it."""
    from scipy.sparse import csgraph, csr_array

    firsts, seconds = np.array([link[:2] for link in links.values()], int).reshape(-1, 2).T
    size = max(firsts.max(initial=0), seconds.max(initial=0)) + 1
    graph = csr_array((np.ones(len(links)), (firsts, seconds)), shape=(size, size))
    knot = csgraph.connected_components(graph, connection="strong")[1]
    tangles: dict[int, list[int]] = defaultdict(list)
    for number, link in links.items():
        if knot[link.first] == knot[link.second]:
            tangles[knot[link.first]].append(number)
    for numbers in tangles.values():
        by_ends = {links[n][:2]: n for n in numbers}
        back = (n for n in numbers if (links[n].second, links[n].first) in by_ends)
        start = next(back, numbers[0])
        before = csgraph.breadth_first_order(graph, links[start].second)[1]
        circle, node = [start], links[start].first
        while node != links[start].second:
            circle.insert(1, by_ends[before[node], node])
            node = before[node]
        yield circle, numbers


def impossible_paths(links: Mapping[int, Edge], allowed: Sequence[Array]) -> Iterator[list[int]]:
    """Of links without circles: runs whose last document cannot be late enough for the first."""
    into: dict[int, list[int]] = defaultdict(list)
    for number, link in links.items():
        into[link.second].append(number)
    earliest: dict[int, int] = {}
    pushed_by: dict[int, int] = {}  # the link that makes a document so late
    graph = {node: [links[n].first for n in numbers] for node, numbers in into.items()}
    for node in TopologicalSorter(graph).static_order():
        years = np.flatnonzero(allowed[node])
        earliest[node] = int(years[0]) if len(years) else 0
        for number in into.get(node, ()) if len(years) else ():
            first, _, gap = links[number]
            place = years.searchsorted(earliest[first] + getattr(gap, "least", 0))
            if place == len(years):
                path = [number]
                while links[path[-1]].first in pushed_by:
                    path.append(pushed_by[links[path[-1]].first])
                yield path[::-1]
            elif years[place] > earliest[node]:
                earliest[node], pushed_by[node] = int(years[place]), number
