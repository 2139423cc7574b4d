"""Fuzz dating clauses with atheris: `python fuzz/clauses.py -max_total_time=180`.

The input's bytes choose words of clauses, or are taken as text. A failure prints the text, which
belongs in tests/chronology/test_stated_years.py.
"""

import sys

import atheris

with atheris.instrument_imports(include=["tei_temporal.chronology"]):
    from tei_temporal.chronology.clauses import FIRST, ClauseFinder
    from tei_temporal.chronology.lexicon import built_in
    from tei_temporal.chronology.stated import Statement, Wording
    from tei_temporal.corpus.documents import DateRange, MarkedDate
    from tei_temporal.results import Beyond, Density, Estimate

FINDER = ClauseFinder({}, {"Magnus": ["1319-05 to 1355"]})
LISTS = [
    words.replace("~", "o").split() for t in built_in("words.toml").values() for words in t.values()
]
LISTS += [
    "m c cc d l x xx v iij iiii ͦ º . 1 4 12 95 1340 0 5. 4/5 Magnus Alexander Maii".split()
] * 99
INTERVALS = {"50": (1330, 1340), "80": (1320, 1350), "95": (1310, 1360)}
ESTIMATE = Estimate(1335, INTERVALS, Density(1300, 20, [100, 450, 400, 50]), Beyond(0.01, 0.2))


def typed(choose: atheris.FuzzedDataProvider) -> str:
    words = [
        choose.PickValueInList(choose.PickValueInList(LISTS)) + " " * (kind > 1)
        if (kind := choose.ConsumeIntInRange(0, 9))
        else choose.ConsumeUnicodeNoSurrogates(6)
        for _ in range(choose.ConsumeIntInRange(1, 20))
    ]
    return " ".join("".join(words).split())


def check(data: bytes) -> None:
    choose = atheris.FuzzedDataProvider(data)
    text, marked = typed(choose), [MarkedDate("", typed(choose), "", 0.5)][: choose.ConsumeBool()]
    try:
        clauses = FINDER.clauses(text, marked)
        assert sum(clause.probability for clause in clauses) <= 1
        for c in clauses:
            assert text[c.start : c.end] == c.passage or (marked and c.start == c.end)
            assert all(year >= FIRST - 15 for year in c.years)
        possible = choose.PickValueInList([None, (1300, 1400)])
        statement = Statement.of(
            clauses, Wording(choose.PickValueInList([None, ESTIMATE]), possible)
        )
        assert sum(entry.probability for entry in statement.stated()) <= 1.01
        date = choose.PickValueInList([None, DateRange(1340, None), DateRange(1200, 1340)])
        if estimate := statement.estimate(date, {}):
            assert sum(estimate.density.permille) == 1000
            assert min(estimate.density.permille) >= 0
            assert all(a <= estimate.year <= b for a, b in estimate.intervals.values())
            assert not (date and date.excludes(estimate.year, estimate.year))
    except Exception:
        print(repr(text), marked)
        raise


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
