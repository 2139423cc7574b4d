import random
import re

import pytest
from invent import invent
from support import corpus, replace_in, writable_copy, write

import tei_temporal as tt

YEAR = '(?<=origDate when=")[0-9]+'


def test_estimates_are_well_formed(example_results):
    for document in tt.load(example_results).documents:
        (a, b), (c, d), (e, f) = document.estimate.intervals.values()
        assert e <= c <= a <= document.estimate.year <= b <= d <= f
        assert sum(document.estimate.density.permille) == 1000
        assert document.id not in [neighbour.id for neighbour in document.neighbours]


@pytest.mark.parametrize("estimator", ["default", "cluster"])
@pytest.mark.parametrize("references", [1500, 20])
def test_own_date_is_never_used(edition, estimator, references):
    options = {"estimator": estimator, "references": references}
    before = tt.analyse(edition, **options).documents[4]
    replace_in(edition / before.path, YEAR, "1900")
    after = tt.analyse(edition, **options).documents[4]
    assert after.estimate == before.estimate
    assert "improbable-date" in after.flags


def test_bounds_and_copies_train_nothing_and_conflicts_are_flagged(edition):
    replace_in(edition / "001.xml", 'when="[0-9]+"', 'notBefore="1800"')
    replace_in(edition / "002.xml", 'when="[0-9]+"', 'when="900" cert="low"')
    results = tt.analyse(edition, copy="//origDate[@cert='low']")
    assert results.correlation.all.documents == 64
    assert results.documents[0].flags == ["bound-conflict"]
    assert results.documents[1].estimate.year > 1200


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


def test_a_year_that_lost_a_digit_is_named_and_trains_nothing(edition):
    as_copy = tt.analyse(edition, copy="//origDate[@when='1391']", exclude=["0[4-7]*"])
    (slip,) = [d for d in as_copy.documents if d.copy]
    replace_in(edition / slip.path, YEAR, "139")
    results = tt.analyse(edition, exclude=["0[4-7]*"])
    (said,) = [notice.message for notice in results.notices if notice.kind == "outlying-date"]
    assert f"{slip.id} (139)" in said
    assert "improbable-date" in next(d for d in results.documents if d.id == slip.id).flags
    for ours, theirs in zip(results.documents, as_copy.documents, strict=True):
        assert ours.id == slip.id or abs(ours.estimate.year - theirs.estimate.year) <= 1
