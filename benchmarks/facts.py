"""What the facts add, with the tested texts' years and dating clauses withheld.

    python benchmarks/facts.py [days] [orders] [lives] [fields] [FOLDER]

FOLDER is `inscriptions` in a clone of github.com/epigraphic-database-heidelberg/data. Every figure
comes from `train` and `date` on tables. No constant was chosen on the texts that are tested here.
"""

import csv
import gzip
import random
import sys
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
from measure import CORPORA, TABLES, seconds
from msgspec.structs import replace
from trials import KOENIGSFELDEN, dated

import tei_temporal as tt
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.numeric.arrays import random_keys
from tei_temporal.numeric.years import covered
from tei_temporal.output.wording import bounded
from tei_temporal.phrases import day_label
from tei_temporal.results.intervals import interval_of

SCRATCH = tempfile.TemporaryDirectory()
OPTIONS = {"min_length": 20, "cache": False}
MOST_TRAINING = 1200


def table(name: str, rows: list[dict]) -> Path:
    path = Path(SCRATCH.name, f"{name}.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def row(d, **cells) -> dict:
    return {"id": d.id, "language": d.language, "text": d.wording_in(d.text), **cells}


def trained(name: str, documents: list, fields: tuple = ()) -> Path:
    rows = [
        row(d, not_before=d.span[0], not_after=d.span[1]) | {f: d.metadata.get(f) for f in fields}
        for d in documents
    ]
    model = Path(SCRATCH.name, f"{name}.model")
    tt.train(table(name, rows), model, date_by=list(fields), **OPTIONS)
    return model


@cache
def fold(name: str, number: int = 0) -> tuple[Path, list]:
    """A model, and the exactly dated texts of the quarter that it has not seen."""
    documents = dated(name)
    start, stop = (n * len(documents) // 4 for n in (number, number + 1))
    model = trained(f"{name} {number}", (documents[:start] + documents[stop:])[:MOST_TRAINING])
    return model, [d for d in documents[start:stop] if d.date.is_exact]


def estimated(model: Path, rows: list[dict], **options) -> list:
    by_id = {d.id: d for d in tt.date(table("tested", rows), model, **OPTIONS, **options).documents}
    return [by_id[cells["id"]] for cells in rows]


@cache
def schnitzler_days() -> dict[str, dict]:
    with gzip.open(TABLES / "schnitzler-days.csv.gz", "rt", encoding="utf-8") as file:
        return {cells["id"]: cells for cells in csv.DictReader(file)}


def weekday(year: int, month: int, day: int, julian: bool) -> int:
    """By Zeller's rule, and so not as the product has it."""
    year, month = (year - 1, month + 12) if month < 3 else (year, month)
    leaps = year // 4 + (5 if julian else year // 400 - year // 100)
    return (day + 13 * (month + 1) // 5 + year + leaps + 5) % 7


def days() -> None:
    def day_of(d) -> tuple | None:
        if d.facts.day:
            return d.facts.day.month, d.facts.day.day
        cells = schnitzler_days().get(d.id, {})
        is_written = cells.get("as_edited", "")[:1].isdigit()  # and not supplied by the editors
        return tuple(map(int, cells["day"].split("-")[1:])) if is_written else None

    for name, folds in (("schnitzler", 1), (KOENIGSFELDEN, 4)):
        answers = []
        for model, documents in (fold(name, n) for n in range(folds)):
            tested = [d for d in documents if day_of(d)]
            rows = [
                row(d, date=day_label(*day_of(d), weekday(d.span[0], *day_of(d), folds > 1)))
                for d in tested
            ]
            answers += [
                (r.estimate.year == d.span[0], top.year == d.span[0], top.probability)
                for d, r in zip(tested, estimated(model, rows), strict=True)
                if not r.stated
                for top in r.bounded.likeliest[:1]
            ]
        free, right, claimed = np.array(answers).T
        print(
            f"{name}, {len(right):,} days: the year is right for {free.mean():.0%} by the wording; "
            f"the likeliest for {right.mean():.1%}, and it claims {claimed.mean():.1%}"
        )
        for low, high in ((0, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01)):
            some = (low <= claimed) & (claimed < high)
            print(
                f"  {some.sum()} claim {claimed[some].mean():.0%}, right {right[some].mean():.0%}"
            )


def holds(estimate, year: int) -> list[bool]:
    return [estimate.intervals[x][0] <= year <= estimate.intervals[x][1] for x in ("80", "95")]


def in_order(model: Path, runs: list[list], misplaced: float = 0) -> str:
    chance, rows, years = random.Random(0), [], []
    for number, run in enumerate(runs):
        run = sorted(run, key=lambda d: (d.span[0], chance.random()))
        for _ in range(round(misplaced * len(run))):
            run.insert(chance.randrange(len(run)), run.pop(chance.randrange(len(run))))
        rows += [
            row(d, series=number, position=n) | {"id": f"{number}-{n}"} for n, d in enumerate(run)
        ]
        years += [d.span[0] for d in run]
    figures = [
        (abs(r.estimate.year - year), abs(e.year - year), *holds(e, year))
        for r, year in zip(estimated(model, rows), years, strict=True)
        for e in [r.bounded or r.estimate]
    ]
    free, joint, *cover = np.mean(figures, axis=0)
    return f"{free:.1f} to {joint:.1f} ({joint / free:.2f}), cover {cover[0]:.2f}, {cover[1]:.2f}"


def orders() -> None:
    def runs(documents: list, size: int) -> list[list]:
        return [documents[n : n + size] for n in range(0, len(documents) - size + 1, size)]

    for name, field in (("schnitzler", "author"), ("norvegicum", "place"), (KOENIGSFELDEN, "")):
        model, documents = fold(name)
        # What is left of a dating clause would give some years away.
        results = estimated(model, list(map(row, documents)))
        documents = [d for d, r in zip(documents, results, strict=True) if not r.stated]
        drawn = [
            run
            for seed in range(5)
            for run in runs(random.Random(seed).sample(documents, len(documents)), 20)
        ][:100]
        print(f"{name}: error, and 80 and 95 % cover")
        print(f"  runs of 20: {in_order(model, drawn)}")
        print(f"  one in twenty misplaced: {in_order(model, drawn, 0.05)}")
        print(f"  runs of 5: {in_order(model, [run[:5] for run in drawn])}")
        print(f"  all as one, one in twenty misplaced: {in_order(model, [documents], 0.05)}")
        by_value = defaultdict(list)
        for d in sorted(documents, key=lambda d: d.span) if field else ():
            by_value[d.metadata.get(field)].append(d)
        if bundles := [run for of_value in by_value.values() for run in runs(of_value, 20)]:
            print(f"  20 running, of one {field}: {in_order(model, bundles[:100])}", flush=True)
    model, documents = (
        fold("norvegicum")[0],
        sorted(dated("norvegicum")[-10_000:], key=lambda d: d.span),
    )
    free = seconds(lambda: estimated(model, list(map(row, documents))))
    joint = seconds(lambda: estimated(model, list(map(row, documents)), order="edition"))
    print(f"10,000 in one order: {joint - free:.0f} s on {free:.0f} s, {joint / free:.2f} times")


def lives() -> None:
    """The table of letters gets the lives that the edition's files list."""
    persons = {
        (d.metadata["author"], p.lives[0].last)
        for d in tt.read(CORPORA / "schnitzler").documents
        for p in d.facts.persons
        if p.capacity == "writer" and ";" not in d.metadata["author"] and p.lives[0].last
    }
    deaths = dict(persons) | {"Darwin, C. R.": 1882}
    listed = table("persons", [{"name": name, "death": year} for name, year in deaths.items()])
    for name in ("schnitzler", "darwin"):
        counts = np.zeros(3, int)
        for model, documents in (fold(name, n) for n in range(4)):
            rows = [
                row(d, author=d.metadata["author"])
                for d in documents
                if d.metadata.get("author") in deaths
            ]
            for r in estimated(model, rows, persons=[listed]):
                intervals = interval_of(r.estimate, r.open_end, "95"), bounded(r, "95")
                counts += [
                    1,
                    *(x.later or x.upper > deaths[r.metadata["author"]] for x in intervals),
                ]
        print(
            f"{name}: of {counts[0]:,} letters, the 95 % interval passes the writer's death in "
            f"{counts[1]:,} by the wording, and in {counts[2]} once it is given"
        )


def by_fields(name: str, documents: list, *choices: tuple) -> None:
    sets = Twins.of([d.text for d in documents]).sets
    is_tested = random_keys((documents[n].id for n in sets), 0) % 10 == 0
    training, tested = ([documents[n] for n in np.flatnonzero(x)] for x in (~is_tested, is_tested))
    tested = [d for d in tested if len(d.wording_in(d.text).split()) > 1]
    for fields in choices:
        rows = [row(d, **{f: d.metadata.get(f) for f in fields}) for d in tested]
        results = tt.date(
            table("tested", rows), trained(name, training, fields), **OPTIONS
        ).documents
        results = [r for r in results if not r.stated]
        span_of = {d.id: d.span for d in tested}
        spans = np.array([span_of[r.id] for r in results])
        print(f"{name}: {len(training):,} train, {len(results):,} tested")
        for label, estimates in (
            ("wording", [r.estimate for r in results]),
            (", ".join(fields), [r.bounded or r.estimate for r in results]),
        ):
            years = np.array([e.year for e in estimates])
            outside = np.maximum(np.maximum(spans[:, 0] - years, years - spans[:, 1]), 0)
            cover = [
                covered(spans, *np.array([e.intervals[x] for e in estimates]).T).mean()
                for x in ("80", "95")
            ]
            print(
                f"  {label}: error {abs(years - spans.mean(axis=1)).mean():.2f}, from the range "
                f"{outside.mean():.2f}, cover {cover[0]:.2f}, {cover[1]:.2f}",
                flush=True,
            )


def fields() -> None:
    letters = [
        replace(d, metadata=d.metadata | {"recipient": schnitzler_days()[d.id]["recipient"]})
        for d in tt.read(TABLES / "schnitzler.csv.gz").documents
        if d.span and d.id in schnitzler_days()
    ]
    by_fields("schnitzler", letters, ("author", "recipient", "place"))


def heidelberg(folder: str) -> None:
    more = {"kind": ".//textClass/keywords/term", "town": ".//origPlace/placeName[2]"}
    edition = tt.read(folder, level="diplomatic", lone_bound="year", min_length=25, metadata=more)
    usual = ("place", "object", "material")
    by_fields("edh", [d for d in edition.documents if d.span], usual, (*usual, *more))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (days, orders, lives, fields)}
    for asked in sys.argv[1:] or parts:
        parts[asked]() if asked in parts else heidelberg(asked)
