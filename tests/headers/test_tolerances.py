"""How far out a header may be before it is rewritten. The figures are invented."""

import pytest
from msgspec.structs import replace
from support import as_bounded

import tei_temporal as tt
from tei_temporal.headers.entries import entry_for
from tei_temporal.headers.tolerances import still_holds
from tei_temporal.results import Density, Estimate, Neighbour, OpenEnd


def estimate(year=1350, last=1390):
    """The 80 % interval is 40 years wide."""
    intervals = {"50": (1340, 1360), "80": (1330, 1370), "95": (1310, last)}
    return Estimate(year, intervals, Density(1300, 50, [500, 500]))


def parallels(names, year=1350):
    return [Neighbour(name, year, 0.5) for name in names]


@pytest.fixture(scope="module")
def entry(example_results):
    results = tt.load(example_results)
    document = replace(
        results.documents[0],
        estimate=estimate(),
        bounded=as_bounded(estimate()),
        neighbours=parallels("abcde"),
        flags=[],
        open_end=None,
        twin="t",
    )
    cluster = replace(
        results.clusters[0], id=1, size=40, dated=4, density=Density(1300, 80, [1000])
    )

    def changed(of_cluster=None, **changes):
        return entry_for(replace(document, **changes), replace(cluster, **of_cluster or {}), {})

    return changed


@pytest.mark.parametrize(
    ("within", "beyond"),
    [
        ({"estimate": estimate(1360)}, {"estimate": estimate(1361)}),
        ({"estimate": estimate(last=1416)}, {"estimate": estimate(last=1417)}),
        ({"bounded": as_bounded(estimate(1340))}, {"bounded": as_bounded(estimate(1339))}),
        ({"neighbours": parallels("cxyab")}, {"neighbours": parallels("xabcd")}),
        ({"neighbours": parallels("abc")}, {"neighbours": parallels("abdef")}),
        ({"of_cluster": {"size": 32}}, {"of_cluster": {"size": 31}}),
        ({"of_cluster": {"dated": 6}}, {"of_cluster": {"dated": 7}}),
        (
            {"of_cluster": {"density": Density(1314, 80, [1000])}},
            {"of_cluster": {"density": Density(1315, 80, [1000])}},
        ),
    ],
)
def test_each_figure_has_its_tolerance(entry, within, beyond):
    assert still_holds(entry(), entry(**within), native=False)
    assert not still_holds(entry(), entry(**beyond), native=False)


@pytest.mark.parametrize(
    ("level", "permille", "holds"),
    [("80", 40, True), ("80", 41, False), ("95", 15, True), ("95", 16, False)],
)
def test_a_bound_may_move_far_over_improbable_years(entry, level, permille, holds):
    old = estimate()
    density = Density(1300, 10, [0, 0, 0, 0, 500, 400, 0, 0, 0, 0, permille, 0, 0, 0, 0, 0, 50])
    new = Estimate(1350, old.intervals | {level: (old.intervals[level][0], 1450)}, density)
    assert still_holds(entry(estimate=old), entry(estimate=new), native=False) == holds


def test_the_year_may_not(entry):
    old = estimate()
    new = replace(old, year=1365, density=Density(1330, 10, [500, 0, 0, 0, 500]))
    assert not still_holds(entry(estimate=old), entry(estimate=new), native=False)


@pytest.mark.parametrize(
    "change",
    [
        {"estimate": None},
        {"bounded": None},
        {"flags": ["unfamiliar-signs"]},
        {"open_end": OpenEnd(1400, "later")},
        {"twin": None},
        {"twin": "u"},
        {"neighbours": parallels("abcde", 1351)},
        {"of_cluster": {"id": 2}},
        {"of_cluster": {"density": None}},
    ],
)
def test_the_rest_has_none(entry, change):
    assert not still_holds(entry(), entry(**change), native=False)
    assert not still_holds(entry(**change), entry(), native=False)
