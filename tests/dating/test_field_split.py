"""Splits by a metadata field, and the interval score."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tei_temporal.corpus.documents import Document
from tei_temporal.dating.evaluation import named_splits
from tei_temporal.dating.scoring import FieldSplit, HeldOut, interval_scores
from tei_temporal.errors import SettingError

FIELDS = {"place": "Lund; Ribe", "hand": "A", "Shelf mark": "1", "period": "early", "by": "Ribe"}
DOCUMENTS = [Document(id="a", path="a", text="verba", language="la", metadata=FIELDS)]


def holdouts(values, duplicates=None):
    rows = np.arange(len(values))
    split = FieldSplit([frozenset(value) for value in values])
    return split.holdouts(rows, rows if duplicates is None else np.array(duplicates))


@given(
    st.lists(
        st.tuples(st.sets(st.sampled_from("abcdefghijklmno"), max_size=2), st.integers(0, 60)),
        min_size=1,
        max_size=30,
    )
)
def test_no_value_or_twin_of_a_tested_text_is_learnt_from(drawn):
    values, twins = zip(*drawn, *((set(), 100 + n) for n in range(12)), strict=True)
    held_out = holdouts(values, twins)
    assert len(held_out) <= 10
    for _, tested, withheld in held_out:
        for n in np.flatnonzero(tested):
            for other in np.flatnonzero(~withheld):
                assert not values[n] & values[other]
                assert twins[n] != twins[other]
    times = sum((holdout.tested for holdout in held_out), np.zeros(len(values)))
    assert times.tolist() == [int(bool(value)) for value in values]


def test_many_values_make_ten_even_folds():
    values = [{"large"}] * 5 + [{str(n)} for n in range(45)]
    assert [holdout.tested.sum() for holdout in holdouts(values)] == [5] * 10


@pytest.mark.parametrize(("most", "tested"), [(180, [180, 20]), (181, [20])])
def test_a_value_that_holds_nearly_all_only_trains(most, tested):
    assert [holdout.tested.sum() for holdout in holdouts("a" * most + "b" * 20)] == tested


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("by_place", ["by_place", "place", "by-place", "By Place", "by:place", "by=PLACE"]),
        ("by_Shelf mark", ["by_shelf_mark", "shelfmark"]),
        ("by_hand", ["by_scribe", "scribe"]),
        ("by_language", ["language"]),
        ("by_by", ["by", "by_by"]),
        ("by_year_cut", ["by-year-cut"]),
        ("by_period", ["by_period"]),
        ("by_period (metadata)", ["by_period (metadata)"]),
    ],
)
def test_spellings(name, spellings):
    assert list(named_splits(spellings, DOCUMENTS)) == [name]


def test_a_cell_may_hold_several_values():
    assert named_splits(["place"], DOCUMENTS)["by_place"].values == [{"lund", "ribe"}]


def test_an_unknown_field_lists_those_there_are():
    with pytest.raises(SettingError, match=r"Shelf mark, by, hand, period .*, place, language\."):
        named_splits(["by_archive"], DOCUMENTS)
    with pytest.raises(SettingError, match="Did you mean 'random'"):
        named_splits(["randon"], DOCUMENTS)


@given(*[st.integers(-20, 20), st.integers(0, 15)] * 2)
def test_the_interval_score_is_the_mean_over_the_editors_years(first, length, lower, width):
    years, upper = np.arange(first, first + length + 1), lower + width
    missed = (lower - years).clip(0) + (years - upper).clip(0)
    scored = interval_scores(years[None, [0, -1]], np.array([lower]), np.array([upper]), 0.8)
    assert scored[0] == pytest.approx(width + 10 * missed.mean())


def test_two_codes_of_one_language_are_scored_together():
    languages, spans = np.array(["la", "lat", "la", "da"]), np.full((4, 2), 1300.0)
    scores = HeldOut.of(1300 + np.array([1, 2, 6, 9]), np.arange(4), spans, languages, 0).scores()
    assert {name: in_language.mae for name, in_language in scores.by_language.items()} == {
        "da": 9,
        "la": 3,
    }
    assert scores.interval_score is None
