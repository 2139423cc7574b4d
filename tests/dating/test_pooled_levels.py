"""Several levels in one Dater. The texts are the example edition's, which are invented."""

import numpy as np
import pytest
from support import EXAMPLE

import tei_temporal as tt
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.levels import averaged, parts_of
from tei_temporal.numeric.years import Distributions

FACS, DIPL = "facsimile", "diplomatic"


@pytest.fixture(scope="module")
def dated():
    return [d for d in tt.read(EXAMPLE, level="all").documents if d.may_train]


def fit(documents, texts=None, learn_from=None, **parameters):
    texts = texts or [d.texts for d in documents]
    dater = tt.Dater(keep_texts=False, **parameters)
    return dater.fit(texts, [d.span for d in documents], learn_from=learn_from)


@pytest.fixture(scope="module")
def both(dated):
    return fit(dated[:20])


def mean(estimate):
    start, step, cells = estimate.density.start, estimate.density.step, estimate.density.permille
    return np.average(start + (step - 1) / 2 + step * np.arange(len(cells)), weights=cells)


def test_densities_on_different_grids_are_averaged_by_weight():
    early = Distributions.of(np.arange(1200, 1212, 2) - 0.5, np.ones((1, 5)))
    late = Distributions.of(np.arange(1302, 1335, 3) - 0.5, np.ones((1, 10)))
    average = averaged([early, late], np.array([1, 3]))
    years = np.array([[1199.5, 1205.5, 1250, 1317.5, 1331.5]])
    assert average.below(years)[0] == pytest.approx([0, 0.15, 0.25, 0.65, 1])


def test_a_level_that_does_not_suit_a_text_hardly_counts(dated, both):
    text = dated[30].texts[DIPL]
    alone, together = both.estimate([{DIPL: text}, {DIPL: text, FACS: text[::-1]}])
    assert mean(together) == pytest.approx(mean(alone), abs=1)
    assert "unfamiliar-style" not in together.flags


def test_a_plain_string_is_dated_at_the_level_that_it_resembles(dated, both):
    for level in (FACS, DIPL):
        # A scribe who hardly abbreviates looks alike at both levels.
        texts = [d.texts[level] for d in dated[30:] if d.texts[FACS].count("ꝰ") > 9]
        assert len(texts) >= 10
        assert both.estimate(texts) == both.estimate([{level: text} for text in texts])


def test_levels_that_agree_are_no_surer_together_than_alone():
    alone = Distributions.of(np.arange(1200, 1301) - 0.5, np.random.default_rng(0).random((5, 100)))
    assert averaged([alone] * 3, np.ones(3)).estimates() == alone.estimates()


def test_a_text_uses_the_levels_that_it_has(dated, both, tmp_path):
    assert both.model_.levels.by_model == [[FACS], [DIPL, "normalised"]]
    alone = fit(dated[:20], level=DIPL)
    texts = dated[30].texts
    given = [texts, {"facs": texts[FACS], DIPL: None}, {DIPL: texts[DIPL]}]
    together, facsimile, diplomatic = estimates = both.estimate(given)
    assert [diplomatic] == alone.estimate([texts[DIPL]])
    assert facsimile.density != diplomatic.density
    assert mean(together) == pytest.approx((mean(facsimile) + mean(diplomatic)) / 2, abs=0.5)
    assert together.parallels == facsimile.parallels
    halves = [(s.start, s.end, pytest.approx(s.years / 2, abs=0.01)) for s in facsimile.evidence]
    assert [(s.start, s.end, s.years) for s in together.evidence] == halves
    errors = [model.expected_error for model in both.model_.models]
    assert errors[1] == alone.expected_error_
    # The CRPS is convex, so an average of densities scores better than they do on average.
    assert both.expected_error_ not in errors
    assert both.expected_error_.crps < (errors[0].crps + errors[1].crps) / 2

    both.save(tmp_path / "m")
    loaded = tt.Dater.load(tmp_path / "m")
    assert loaded.estimate(given) == estimates
    assert loaded.predict(given).tolist() == [e.year for e in estimates]
    assert loaded.set_params(level="dipl").estimate([texts[DIPL], texts]) == [diplomatic] * 2


def test_a_twin_at_one_level_is_held_out_at_every_level(dated):
    few = dated[:14]
    texts = [{level: d.texts[level] for level in (FACS, DIPL)} for d in few]
    texts[1][DIPL] = texts[0][DIPL]
    new = {FACS: dated[30].texts[FACS], DIPL: texts[0][DIPL]}
    asked = [texts[0], {FACS: texts[0][FACS]}, {FACS: texts[1][FACS]}, new, *texts[2:6]]
    dates = [d.span for d in few]
    outcomes = []
    for years in (dates[:2], dates[7:9]):
        dater = tt.Dater(keep_texts=False).fit(texts, [*years, *dates[2:]])
        outcomes.append(dater.estimate(asked, explain=False))
    same = [one.density == other.density for one, other in zip(*outcomes, strict=True)]
    assert same[:4] == [True] * 4
    assert not all(same[4:])  # the two dates do count for the others
    assert outcomes[0][3].twin == "0"


def test_a_twin_in_a_source_is_held_out_at_every_level(dated, both):
    unknown, years = dated[40].texts[FACS], [d.span for d in dated[:20]]
    texts = [{FACS: unknown, DIPL: dated[0].texts[DIPL]}, {FACS: unknown}]
    moved = tt.Dater(keep_texts=False).fit([d.texts for d in dated[:20]], [years[9], *years[1:]])
    one, other = (d.model_.quantiles(texts, both._runtime(), texts) for d in (both, moved))
    assert [np.array_equal(*pair) for pair in zip(one, other, strict=True)] == [True, False]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ([{FACS: "verba"}, "verba"], r"texts\[1\] is no mapping"),
        ([{"all": "verba"}], "has the key 'all'"),
        ([{FACS: "verba", "facs": "verba"}], "twice"),
        ([{FACS: " ", DIPL: None}], "is empty"),
        ([{FACS: "verba"}, {DIPL: 7}], r"texts\[1\] is of type int"),
        ({FACS: "verba"}, "must be a list"),
    ],
)
def test_unclear_levels_are_refused(both, texts, message):
    with pytest.raises(tt.TeiTemporalError, match=message):
        both.predict(texts)


@pytest.mark.parametrize(("size", "folds"), [(500, 10), (501, 5)])
def test_a_large_collection_has_five_folds(size, folds):
    texts = [f"{n * 7919**5:x}" for n in range(1, size + 1)]
    (part,), _ = parts_of(Collection.checked(texts, range(1000, 1000 + size)), 0)
    assert set(part.folds) == set(range(folds))
