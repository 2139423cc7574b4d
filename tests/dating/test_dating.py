import json
import random
import re
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from invent import invent, write_edition
from support import EXAMPLE, corpus, origin, replace_in, run, tei, writable_copy, write

import tei_temporal as tt
from tei_temporal.dating.calibration import calibrated, fit_calibration
from tei_temporal.dating.ridge import ridge
from tei_temporal.numeric.years import Distributions, centres, covered

YEAR = '(?<=origDate when=")[0-9]+'


def width(document, level="80"):
    lower, upper = document.estimate.intervals[level]
    return upper - lower


@given(st.integers(0, 1000))
def test_held_out_ridge_equals_fitting_again(seed):
    numbers = np.random.default_rng(seed)
    points, probes, targets = (numbers.normal(size=(12, n)).astype(np.float32) for n in (5, 5, 2))
    groups = numbers.integers(5, size=12)
    trust = numbers.uniform(0.2, 1, 12)
    probed = np.arange(0, 12, 2)
    found = ridge(points, targets, trust, 0.5, groups, probed, probes[probed]).held_out
    for row, n in zip(found, probed, strict=True):
        weighted = points.T * trust * (groups != groups[n])
        assert row == pytest.approx(
            probes[n] @ np.linalg.solve(weighted @ points + 0.5 * np.eye(5), weighted @ targets),
            abs=2e-3,
        )


def test_calibration_mends_overconfidence():
    edges = np.arange(-100, 102) - 0.5
    raw = Distributions.of(edges, np.tile(np.exp(-0.5 * (centres(edges) / 8) ** 2), (2000, 1)))
    taught, fresh = (
        np.random.default_rng(n).normal(0, 16, (2000, 1)).round().repeat(2, axis=1) for n in (0, 1)
    )
    mended = calibrated(raw, fit_calibration(raw, taught))
    assert covered(fresh, *raw.interval(0.8)).mean() < 0.55
    assert covered(fresh, *mended.interval(0.8)).mean() == pytest.approx(0.8, abs=0.04)


def test_coverage_is_the_share_of_the_range():
    assert covered(
        np.array([[1, 10], [5, 5], [5, 5]]), np.array([8, 5, 6]), np.array([20, 5, 9])
    ).tolist() == [0.3, 1, 0]


def test_estimates_are_well_formed(example_results):
    for document in tt.load(example_results).documents:
        (a, b), (c, d), (e, f) = document.estimate.intervals.values()
        assert e <= c <= a <= document.estimate.year <= b <= d <= f
        assert sum(document.estimate.density.permille) == 1000
        assert document.id not in [neighbour.id for neighbour in document.neighbours]


@pytest.mark.parametrize("estimator", ["default", "cluster"])
def test_own_date_is_never_used(edition, estimator):
    before = tt.analyse(edition, estimator=estimator).documents[4]
    replace_in(edition / before.path, YEAR, "1900")
    after = tt.analyse(edition, estimator=estimator).documents[4]
    assert after.estimate == before.estimate
    assert "improbable-date" in after.flags


def test_bounds_and_copies_teach_nothing_and_conflicts_are_flagged(edition):
    replace_in(edition / "001.xml", 'when="[0-9]+"', 'notBefore="1800"')
    replace_in(edition / "002.xml", 'when="[0-9]+"', 'when="900" cert="low"')
    results = tt.analyse(edition, copy="//origDate[@cert='low']")
    assert results.correlation.all.documents == 64
    assert results.documents[0].flags == ["bound-conflict"]
    assert results.documents[1].estimate.year > 1200


def test_new_documents_from_the_results_folder_alone(tmp_path, example_results):
    results = shutil.copytree(example_results, tmp_path / "mailed")
    years = write_edition(tmp_path / "new", 40, seed=7)
    found = json.loads(run("date", tmp_path / "new", "--against", results, "--json").stdout)[
        "documents"
    ]
    assert np.mean([abs(d["estimate"]["year"] - years[d["id"]]) for d in found]) < 30
    assert (
        np.mean(
            [
                d["estimate"]["intervals"]["80"][0]
                <= years[d["id"]]
                <= d["estimate"]["intervals"]["80"][1]
                for d in found
            ]
        )
        >= 0.65
    )


def test_an_analysed_document_gets_its_stored_result(example_results):
    for again, stored in zip(
        tt.date(EXAMPLE, example_results).documents, tt.load(example_results).documents, strict=True
    ):
        assert (again.cluster, again.flags, again.estimate.intervals) == (
            stored.cluster,
            stored.flags,
            stored.estimate.intervals,
        )
        assert [n.id for n in again.neighbours] == [n.id for n in stored.neighbours]


def test_reading_settings_travel_with_the_results(tmp_path, edition):
    table = write(tmp_path / "t.ent", '<!ENTITY e "et">')
    tt.analyse(edition, tmp_path / "r", entities=[table], drop=["//seg"])
    table.unlink()
    body = f"<p>{'&e; ' * 50}<seg>dropped</seg></p>"
    new = write(
        tmp_path / "new/a.xml",
        tei(body, prolog='<!DOCTYPE TEI SYSTEM "http://example.invalid/t.ent">'),
    )
    assert tt.date(new, tmp_path / "r").documents[0].length == 149


def test_new_files_get_warnings_of_their_own_faults_only(tmp_path, example_results):
    new = write(tmp_path / "new.xml", tei(f"<p>{'verba ' * 30}</p>", origin("<date>soon</date>")))
    options = {"level": "facs", "drop": ["//seg"]}
    assert len(tt.read(new, **options).warnings) == 3  # the XPath and the levels too
    (warning,) = tt.date(new, example_results, **options).warnings
    assert warning.startswith("Unreadable date")


def test_short_and_strange_texts_get_wider_intervals(tmp_path, example_results):
    write_edition(tmp_path / "long", 20, seed=3)
    write_edition(tmp_path / "short", 20, seed=3, words=30)
    long, short = (
        np.median([width(d) for d in tt.date(tmp_path / n, example_results).documents])
        for n in ("long", "short")
    )
    assert short > 1.2 * long
    greek = write(tmp_path / "a.xml", tei(f"<p xml:lang='grc'>{'λόγοι πλαστοί ὧδε ' * 30}</p>"))
    (found,) = tt.date(greek, example_results).documents
    assert found.flags == ["unfamiliar-language", "unfamiliar-style"]
    assert width(found) > 2 * long


@pytest.mark.parametrize(("stretch", "shift"), [(1 / 6, 1700), (7, -1200)])
def test_any_span_of_years_and_ranges(tmp_path, stretch, shift):
    for n, charter in enumerate(invent(90)):
        year, doubt = round((charter.year - 1250) * stretch + shift), round(n % 3 * 15 * stretch)
        write(
            tmp_path / charter.name,
            re.sub(
                'when="[0-9]+"',
                f'notBefore="{year - doubt}" notAfter="{year + doubt}"',
                charter.xml,
            ),
        )
    assert tt.analyse(tmp_path).expected_error.mae < 25 * stretch


def test_shuffled_dates_cannot_be_learnt(tmp_path):
    charters = list(invent(120))
    years = random.Random(0).sample([charter.year for charter in charters], len(charters))
    for charter, year in zip(charters, years, strict=True):
        for twin in "ab":  # an exact twin would give the date away if it were in another fold
            write(tmp_path / twin / charter.name, re.sub(YEAR, str(year), charter.xml))
    for split in tt.evaluate(tmp_path, repeats=1, splits=["random", "by_year_cut"]).splits.values():
        assert (
            min(method.mae for method in split.methods.values()) > 0.9 * split.methods["median"].mae
        )


def test_evaluate_command(tmp_path):
    found = json.loads(
        run(
            "evaluate", EXAMPLE, "--level", "all", "--repeats", 2, "--json", "--out", tmp_path
        ).stdout
    )
    assert list(found["splits"]) == ["random", "by_year", "by_period", "by_year_cut"]
    assert list(found["levels"]) == ["facsimile", "diplomatic", "normalised"]
    methods = found["splits"]["random"]["methods"]
    assert list(methods) == ["default", "cluster", "neighbours", "svm", "median"]
    assert methods["default"]["crps"] < methods["default"]["mae"] < methods["median"]["mae"] / 3
    assert len(list((tmp_path / "figures").iterdir())) == 4


def test_too_few_dates_to_evaluate(tmp_path):
    for n in range(3):
        write(
            tmp_path / f"{n}.xml",
            tei(f"<p>{f'verba {n} ' * 30}</p>", origin(f"<origDate when='130{n}'/>")),
        )
    assert "Too few dated" in run("evaluate", tmp_path, status=1).stderr


@pytest.mark.parametrize(
    ("name", "options", "aims", "repeats"),
    [
        ("st-clara", {"level": "facs"}, {"random": 8.0, "by_year": 10.5, "by_period": 99}, 5),
        ("st-clara", {"level": "dipl"}, {"random": 12.0}, 1),
        (
            "koenigsfelden",
            {"level": "facs", "drop": ["//p[starts-with(@rend,'dorsual')]"]},
            {"random": 12.0},
            1,
        ),
        ("edh", {"level": "dipl", "lone_bound": "year"}, {"random": 45}, 1),
    ],
)
def test_real_editions(name, options, aims, repeats):
    for split, found in tt.evaluate(
        corpus(name), splits=list(aims), repeats=repeats, **options
    ).splits.items():
        ours = found.methods["default"]
        assert ours.mae == min(method.mae for method in found.methods.values()) <= aims[split]
        if split == "by_period":
            assert ours.coverage["80"] >= 0.6
        else:
            assert 0.75 <= ours.coverage["80"] <= 0.86
            assert 0.91 <= ours.coverage["95"] <= 0.98


def test_moved_dates_are_flagged(tmp_path):
    folder, chance = writable_copy(corpus("st-clara"), tmp_path / "e"), random.Random(0)
    moved = chance.sample(
        [path for path in sorted(folder.iterdir()) if re.search(YEAR, path.read_text("utf-8"))], 10
    )
    for path in moved:
        replace_in(path, YEAR, lambda year: str(int(year[0]) + chance.choice([-100, 100])))
    flagged = {
        d.id for d in tt.analyse(folder, level="facs").documents if "improbable-date" in d.flags
    }
    assert len(flagged & {path.name for path in moved}) >= 8
    assert len(flagged - {path.name for path in moved}) <= 0.05 * 282
