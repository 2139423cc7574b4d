"""The messages between related documents, against a sum over all their years at once."""

import datetime
from functools import reduce

import numpy as np
import pytest

from tei_temporal.chronology import calendars, joint
from tei_temporal.chronology.joint import Edge, Gap, Member
from tei_temporal.corpus.facts import Day

YEARS = 9
AFTER, NEXT_YEAR_ON = Gap(np.zeros(1), 1), Gap(np.zeros(1), 1, 1)
REPLY = Gap(np.array([0.9, 0.08, 0.02]))


def densities(seed, number):
    return np.random.default_rng(seed).dirichlet(np.full(YEARS, 2), number)


def likelihood(gap):
    """First year × second year."""
    apart = np.arange(YEARS) - np.arange(YEARS)[:, None] - gap.least
    weights = np.append(gap.weights, np.zeros(YEARS))
    return np.where(apart >= 0, weights[apart.clip(0)] + gap.any_gap, 0)


def summed(masses, edges):
    whole = reduce(np.multiply.outer, masses)
    for first, second, gap in edges:
        grid = np.indices(whole.shape, sparse=True)
        whole = whole * likelihood(gap)[grid[first], grid[second]]
    axes = {*range(len(masses))}
    return np.array([whole.sum(tuple(axes - {n})) for n in axes]) / whole.sum()


def propagated(masses, edges):
    said = joint.messages([Member(mass, np.ones(YEARS), True) for mass in masses], edges, [])
    products = masses.copy()
    for (_, member), message in said.links.items():
        products[member] *= message
    return products / products.sum(axis=1, keepdims=True)


@pytest.mark.parametrize("seed", range(10))
def test_a_tree_is_exact(seed):
    random, masses = np.random.default_rng(seed), densities(seed, 6)
    ends = [random.permutation([n, random.integers(n)]).tolist() for n in range(1, 6)]
    edges = [Edge(*pair, [AFTER, NEXT_YEAR_ON, REPLY][random.integers(3)]) for pair in ends]
    assert propagated(masses, edges) == pytest.approx(summed(masses, edges), abs=1e-5)


@pytest.mark.parametrize(
    "pairs", [[(0, 1), (0, 2), (1, 3), (2, 3)], [(0, 1), (1, 2), (2, 3), (0, 3)]]
)
def test_a_loop_is_near_and_hardly_narrower(pairs):
    edges, distances, widths = [Edge(*pair, AFTER) for pair in pairs], [], []
    for seed in range(20):
        ours, exact = propagated(densities(seed, 4), edges), summed(densities(seed, 4), edges)
        distances.append(abs(ours - exact).sum(axis=1).max() / 2)
        widths.append((exact**2).sum() / (ours**2).sum())
    assert np.mean(distances) < 0.1
    assert max(distances) < 0.2
    assert np.mean(widths) > 0.9


def test_an_order_is_exact_too():
    rising = densities(0, 3) + np.eye(YEARS)[[1, 4, 7]] * 3
    rising /= rising.sum(axis=1, keepdims=True)
    members = [Member(mass, np.ones(YEARS), True) for mass in rising]
    said = joint.messages(members, [], [[0, 1, 2]])
    assert said.misplaced[0] < 0.15  # so the usual share was kept for the others
    gaps = [edge.kernel for edge in joint._Order([0, 1, 2], members).edges(3, 0.05)[3:]]
    # The first place is that of the wanted document, so it has no document in this sum.
    places = [np.ones(YEARS), *(0.95 * m.wording + 0.05 / YEARS for m in members[1:])]
    place = summed(places, [Edge(n, n + 1, gap) for n, gap in enumerate(gaps)])[0]
    (share,) = said.misplaced
    assert said.orders[0] == pytest.approx((1 - share) * place + share / YEARS, abs=1e-5)


def test_texts_that_err_alike_do_not_add_up_to_certainty():
    years = np.arange(200)
    alike = np.exp(-0.5 * ((years - 100) / 10) ** 2) + 1e-9
    members = [Member(alike / alike.sum(), np.ones(200), False)] * 400
    mass = alike * joint.messages(members, [], [list(range(400))]).orders[200]
    assert np.average((years - 100) ** 2, weights=mass) ** 0.5 > 3  # not 10 / √400


def fitting(day, years, language="und", calendar=None):
    likelihoods = calendars.likelihood_of(day, years, language, calendar)
    return [year for year, x in zip(years, likelihoods, strict=True) if x > 0.3]


def test_weekdays_and_easter_in_both_calendars():
    years = range(1850, 1950)
    mondays = [year for year in years if datetime.date(year, 5, 12).weekday() == 0]
    assert fitting(Day(5, 12, 0), years) == mondays
    assert fitting(Day(10, 14, 5), range(1064, 1069)) == [1066]  # the battle of Hastings
    assert fitting(Day(3, 29, None, -7), range(1455, 1465)) == [1461]  # and that of Towton
    assert fitting(Day(4, 24, None, 1), range(1910, 1930)) == [1916]  # the Easter Rising
    assert fitting(Day(2, 29, 0), range(1850, 1880)) == [1864]


def test_both_calendars_count_while_both_were_in_use():
    # Charles I died on Tuesday 30 January 1649, old style. In the new style that was a Saturday.
    years, tuesday, saturday = range(1649, 1650), Day(1, 30, 1), Day(1, 30, 5)
    assert fitting(tuesday, years) == fitting(saturday, years) == [1649]
    assert fitting(tuesday, years, calendar="gregorian") == []
    assert fitting(Day(1, 30, 5, calendar="julian"), years, calendar="gregorian") == []
    # The October Revolution began on Wednesday 25 October.
    assert fitting(Day(10, 25, 2), range(1917, 1918), "ru") == [1917]
    assert fitting(Day(10, 25, 2), range(1917, 1918), "de") == []
