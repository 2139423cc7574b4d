"""What related documents say of each other's years, by belief propagation.

The graph is a forest, so the messages are exact. docs/method.md has the model.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tei_temporal.numeric.arrays import Array

_FLOOR = 1e-12  # of a message, so that no product of them is empty
_ALIKE = 0.2  # the correlation of the errors of related texts from the same years
_REACH, _PART = 8, 10  # its pace is taken over so many places on either side, or a tenth of all
_LEAST_SPAN = 0.5  # of an order that shows no trend, in deviations of one text's estimate
_SPARSE = 16
_PAUSES = 0.5  # in each order, on average, and of any length
# The shares of an order that may be out of place, with their prior probabilities.
_MISPLACED = {0.02: 0.25, 0.05: 0.35, 0.1: 0.2, 0.2: 0.1, 0.5: 0.05, 1.0: 0.05}
_USUALLY_MISPLACED = 0.05
NO_ORDER = 0.4  # with more than this out of place, the order is taken not to be chronological
_IMAGINED = 3  # documents from any year, beside an order's own


@dataclass(frozen=True)
class Gap:
    """The likelihood that the second is 0, 1, 2 … years later. Each gap adds `any_gap` too."""

    weights: Array
    any_gap: float = 0
    least: int = 0  # years that are added to every gap

    def __call__(self, mass: Array, forward: bool) -> Array:
        """From the first one's years to the second's, or back."""
        mass = mass if forward else mass[::-1]
        later = np.convolve(mass, self.weights)[: len(mass)] + self.any_gap * mass.cumsum()
        later = np.pad(later[: -self.least], (self.least, 0)) if self.least else later
        return later if forward else later[::-1]


@dataclass(frozen=True)
class _Placing:
    """From the year of a place in an order to that of the document there, which may be astray."""

    misplaced: float

    def __call__(self, mass: Array, forward: bool) -> Array:
        return np.asarray((1 - self.misplaced) * mass + self.misplaced * mass.mean())


class Edge(NamedTuple):
    """Between two nodes, by their numbers."""

    first: int
    second: int
    kernel: Gap | _Placing


class Member(NamedTuple):
    """One document of a related group."""

    wording: Array  # a density
    facts: Array  # the likelihood of its own
    is_fixed: bool  # by a date or a stated year, so that its wording hardly counts


class Messages(NamedTuple):
    """Likelihoods over the years. What a link says is under its number and the document's."""

    links: dict[tuple[int, int], Array]
    orders: dict[int, Array]  # by document
    astray: dict[int, float]  # by document, the probability that it is out of place
    misplaced: list[float]  # the share of each order


def messages(
    members: Sequence[Member], links: Sequence[Edge], orders: Sequence[Sequence[int]]
) -> Messages:
    """Orders, and then links in the order given, make the forest. No document is in two orders."""
    from scipy.cluster.hierarchy import DisjointSet

    nodes, joined = _tempered(members), DisjointSet(range(len(members)))
    for first, second in (pair for numbers in orders for pair in pairwise(numbers)):
        joined.merge(first, second)
    in_forest = [joined.merge(link.first, link.second) for link in links]
    forest = {n: link for n, link in enumerate(links) if in_forest[n]}
    # A link that would close a loop passes on only what each end knows by itself.
    by_link = {}
    for n, (first, second, gap) in enumerate(links):
        if not in_forest[n]:
            after = Gap(np.zeros(1), 1, gap.least if isinstance(gap, Gap) else 0)
            by_link[n, second] = _scaled(after(nodes[first], True))
            by_link[n, first] = _scaled(after(nodes[second], False))
    for (_, member), message in by_link.items():
        nodes[member] = _scaled(nodes[member] * message)

    series = [_Order(order, members) for order in orders]

    def passed(shares: Sequence[float]) -> "_Forest":
        edges, everything = [*forest.values()], list(nodes)
        for order, share in zip(series, shares, strict=True):
            edges += order.edges(len(everything), share)
            everything += [order.any_year] * len(order.numbers)
        return _Forest(everything, edges)

    inward, places = passed([_USUALLY_MISPLACED] * len(series)).inward(len(members), len(forest))
    shares = [order.misplaced(places) for order in series]
    if any(share > 3 * _USUALLY_MISPLACED for share in shares):
        counted = [1 if share > NO_ORDER else share for share in shares]
        inward, places = passed(counted).inward(len(members), len(forest))
    numbers = list(forest)
    by_link |= {(numbers[edge], member): message for (edge, member), message in inward.items()}
    by_order, astray = {}, {}
    for order, share in zip(series, shares, strict=True):
        for n, (there, elsewhere) in zip(order.numbers, order.fits(places).T, strict=True):
            if share <= NO_ORDER:
                by_order[n] = _Placing(share)(places.pop(n), True)
                astray[n] = share * elsewhere / (share * elsewhere + (1 - share) * there)
    return Messages(by_link, by_order, astray, shares)


def _tempered(members: Sequence[Member]) -> list[Array]:
    """What each passes on. n texts that err alike tell as much as n / (1 + ρ (n − 1)) others."""
    crowd = sum(member.wording for member in members if not member.is_fixed)
    nodes = []
    for wording, facts, is_fixed in members:
        alike = 1 if is_fixed else wording @ crowd / (wording @ wording)
        power = 1 if is_fixed else (1 - _ALIKE) / (1 + _ALIKE * (alike - 1))
        nodes.append(_scaled(wording**power * facts))
    return nodes


class _Order:
    """A chain of places, each with a document that is probably of its place's year."""

    def __init__(self, numbers: Sequence[int], members: Sequence[Member]) -> None:
        self.numbers, self.members = numbers, [members[n] for n in numbers]
        self.any_year = _scaled(np.ones(len(self.members[0].wording)))
        self.steps = self._steps()

    def _steps(self) -> Array:
        """The years from each place to the next, by the trend of the documents' own medians."""
        from scipy.optimize import isotonic_regression

        below = (_scaled(member.wording * member.facts).cumsum() for member in self.members)
        low, middle, high = np.array([shares.searchsorted([0.16, 0.5, 0.84]) for shares in below]).T
        trend, doubt = isotonic_regression(middle).x, max(np.median(high - low) / 2, 1)
        places, reach = np.arange(len(trend) - 1), max(_REACH, len(trend) // _PART)
        start, stop = (places - reach).clip(0), (places + reach + 1).clip(max=len(places))
        steps = (trend[stop] - trend[start]) / (stop - start) + _LEAST_SPAN * doubt / len(places)
        # A few documents that lie far apart show little of the years that they were drawn from.
        return np.asarray(steps * (1 + _SPARSE * trend.std() / doubt / len(trend)))

    def edges(self, first_place: int, misplaced: float) -> list[Edge]:
        """Gaps are geometric. The places are the nodes from `first_place` on."""
        size, pause = len(self.any_year), _PAUSES / (len(self.numbers) + _IMAGINED)
        placing = _Placing(misplaced)
        edges = [Edge(place, n, placing) for place, n in enumerate(self.numbers, first_place)]
        for place, step in enumerate(self.steps, first_place):
            gaps = np.arange(min(8 * step + 2, size))
            weights = (1 - pause) / (1 + step) * (step / (1 + step)) ** gaps
            edges.append(Edge(place, place + 1, Gap(weights.astype(np.float32), pause / size)))
        return edges

    def fits(self, places: dict[int, Array]) -> Array:
        """For each document, its likelihood if it is of its place's year, and if it is astray."""
        densities = (member.wording * member.facts for member in self.members)
        pairs = zip(self.numbers, densities, strict=True)
        return np.array([(places[n] @ mass, mass.mean()) for n, mass in pairs]).T

    def misplaced(self, places: dict[int, Array]) -> float:
        """The share that best explains each document, given all the others."""
        shares, prior = np.array([*_MISPLACED.items()]).T
        # Were it in no order at all, each would still be of about the years of the others.
        crowd = sum(member.wording for member in self.members) + _IMAGINED * self.any_year
        among_others = [(crowd - m.wording) @ (m.wording * m.facts) for m in self.members]
        ratios = self.fits(places)[0] * (len(self.members) - 1 + _IMAGINED) / among_others
        each = np.outer(1 - shares, ratios) + shares[:, None]
        evidence = np.log(prior) + np.log(each).sum(axis=1)
        return float(np.average(shares, weights=np.exp(evidence - evidence.max())))


class _Forest:
    """Messages go from the leaves to the roots when it is made, and back in `inward`."""

    def __init__(self, nodes: Sequence[Array], edges: Sequence[Edge]) -> None:
        self.edges, self.beliefs = edges, list(nodes)
        self.descent = _descent(len(nodes), edges)
        self.upward: dict[int, Array] = {}
        for number, parent, child in reversed(self.descent):
            edge = edges[number]
            message = self.upward[number] = edge.kernel(self.beliefs[child], child == edge.first)
            message += _FLOOR
            belief = self.beliefs[parent] * message
            self.beliefs[parent] = belief / belief.sum()

    def inward(
        self, documents: int, links: int
    ) -> tuple[dict[tuple[int, int], Array], dict[int, Array]]:
        """What each link says to its ends, and each document's place without that document.

        The nodes of the documents come first, and so do the edges of the links.
        """
        by_link: dict[tuple[int, int], Array] = {}
        places = {}
        for number, parent, child in self.descent:
            edge, upward = self.edges[number], self.upward.pop(number)
            without = _scaled(self.beliefs[parent] / upward)
            downward = _scaled(edge.kernel(without, parent == edge.first))
            if number < links:
                by_link |= {(number, parent): _scaled(upward), (number, child): downward}
            elif edge.second < documents:
                places[edge.second] = without if child == edge.second else self.beliefs[child]
            self.beliefs[child] = _scaled(self.beliefs[child] * downward)
        return by_link, places


def _descent(nodes: int, edges: Sequence[Edge]) -> list[tuple[int, int, int]]:
    """Each edge with its parent and its child, the parents first."""
    adjacent: list[list[tuple[int, int]]] = [[] for _ in range(nodes)]
    for number, (first, second, _) in enumerate(edges):
        adjacent[first].append((number, second))
        adjacent[second].append((number, first))
    descent, seen = [], set()
    for root in range(nodes):
        waiting = [root] * (root not in seen)
        seen.add(root)
        for parent in waiting:
            for number, child in adjacent[parent]:
                if child not in seen:
                    seen.add(child)
                    waiting.append(child)
                    descent.append((number, parent, child))
    return descent


def _scaled(mass: Array) -> Array:
    """To add up to 1, in single precision: a long order has some tens of thousands of these."""
    return np.asarray(mass / (float(mass.sum()) or 1) + _FLOOR, np.float32)
