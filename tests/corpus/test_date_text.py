"""Dates as people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tei_temporal.corpus.date_text import UnreadableDate, read_date_text

SPELLINGS = {
    (1263, 1263): "1263|1263.0|[1263?]|1263-03-22|22.3.1263|22/03/1263|03/22/1263|1263/3/22"
    "|22 March 1263|March 22, 1263"
    "|22. März 1263|22 février 1263|22-Mar-1263|1263 Mar 22|AD 1263|1263-03|1263-03-22 "
    "00:00:00|22.III.1263|１２６３|1,263"
    "|22nd May 1263|3 août 1263|1 December 1263|Sept. 1263|1263.|12630322|3 Oktober 1263",
    (1263, 1264): "1263.5|1263,5|1263/64|1263/4|1263-64|1263 – 1264|1263x1264|between 1263 and 1264"
    "|1263-03-22/1264-01-01|1263 or 1264",
    (1290, 1310): "c. 1300|ca.1300|circa 1300|um 1300",
    (1301, 1400): "s. xiv|saec. XIV|14th century|14. Jh.|XIVe siècle",
    (1301, 1325): "s. xiv in.|early 14th century",
    (1351, 1400): "s. xiv 2|second half of the 14th century",
    (1201, 1400): "s. xiii/xiv|13.–14. Jh.|13th-14th century",
    (1260, 1269): "1260s",
    (98, 117): "98-117|AD 98–117",
    (-250, -200): "250-200 BCE|250 BC – 200 BC|-250 to -200|-250--200|250–200 v. Chr.",
    (-44, -44): "44 BC|-44|-0044",
    (-27, 14): "27 BC – AD 14",
    (-300, -201): "3rd century BC",
    (1340, None): "after 1340|not before 1340",
    (None, 1340): "before 1340",
    None: "|n.d.|N/A|undated|s.d.",
}


@pytest.mark.parametrize(
    ("text", "years"),
    [(text, years) for years, texts in SPELLINGS.items() for text in texts.split("|")],
)
def test_date_spellings(text, years):
    assert read_date_text(text) == years


@pytest.mark.parametrize(
    "text",
    ["3 Edward II", "1400–1350", "1410-11", "03/04/63", "Aug 10", "44000", "Martin 1263", "700 AH"],
)
def test_unreadable_or_ambiguous(text):
    with pytest.raises(UnreadableDate):
        read_date_text(text)


@given(st.text("0123456789 -–/.,csxivb?") | st.text())
def test_any_text_gives_ordered_years_or_a_reason(text):
    try:
        years = read_date_text(text)
    except UnreadableDate as error:
        years = None if str(error) else (1, 0)
    assert years is None or None in years or years[0] <= years[1]
