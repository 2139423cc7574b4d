import pytest
from hypothesis import given
from hypothesis import strategies as st

from tei_temporal.corpus.dates.text import read_date_text
from tei_temporal.headers.entries import read_open_end
from tei_temporal.phrases import ends_label, real_years, years_label
from tei_temporal.results import OpenEnd


@pytest.mark.parametrize(
    ("ends", "label"),
    [
        ((1263, 1270), "1263–1270"),
        ((-50, -20), "50–20 BCE"),
        ((-44, 14), "44 BCE–14 CE"),
        ((-50, 0), "50 BCE–1 BCE"),
        ((0, 49), "1–49 CE"),
        ((0, 0), "1 CE"),
        ((None, -30), "30 BCE or earlier"),
        ((0, None), "1 CE or later"),
    ],
)
def test_years_have_an_era_and_none_is_0(ends, label):
    assert ends_label(ends) == label


@given(st.integers(-900, 1900), st.integers(0, 300))
def test_years_can_be_typed_as_they_are_shown(first, length):
    assert read_date_text(years_label(first, first + length)) == real_years(first, first + length)


@pytest.mark.parametrize("end", [OpenEnd(-30, "earlier"), OpenEnd(14, "later")])
def test_an_open_end_is_read_back_from_a_header(end):
    assert read_open_end(ends_label(end.ends)) == end
