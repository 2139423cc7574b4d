"""What a typed date says besides its years."""

import pytest

from tei_temporal.corpus.dates.days import facts_in
from tei_temporal.corpus.dates.text import UnreadableDate, read_date_text
from tei_temporal.corpus.facts import Day

MONDAY = Day(5, 12, 0)


@pytest.mark.parametrize(
    ("written", "years", "day"),
    [
        ("Monday 12 May", None, MONDAY),
        ("MON., MAY 12TH", None, MONDAY),
        ("Monday evening, 12th of May", None, MONDAY),
        ("Wien, Montag, 12. 5.", None, MONDAY),
        ("12 mai (lundi)", None, MONDAY),
        ("feria secunda, 12 Maii", None, MONDAY),
        ("Monday 12 May O.S.", None, Day(5, 12, 0, calendar="julian")),
        ("Montag, 12. 5. [1873]", (1873, 1873), MONDAY),
        ("Monday 12 May [1870 or later]", (1870, None), MONDAY),
        ("Monday 12 May [after 1870]", (1870, None), MONDAY),
        ("Monday 12 May (1870s)", (1870, 1879), MONDAY),
        ("Monday, 12 May, c. 1870", (1860, 1880), MONDAY),
        ("Palm Sunday, 24 March", None, Day(3, 24, None, -7)),
        ("lundi de Pâques, 2 avril", None, Day(4, 2, 0, 1)),
        ("Dienstag nach Ostern, 3. April", None, Day(4, 3, 1, 2)),
        ("Friday before Pentecost, 20 May", None, Day(5, 20, 4, 47)),
        ("Sonntag nach Ostern, 20. April", None, Day(4, 20, 6, 7)),
        ("Dienstag nach St. Martin, 14. November", None, Day(11, 14, 1)),
        ("Mariä Himmelfahrt, 15. August 1400", (1400, 1400), Day(8, 15)),
        ("1871-05-12", (1871, 1871), Day(5, 12)),
        # These days are limits or guesses, and not the document's.
        ("after Monday 12 May 1873", (1873, None), None),
        ("Monday 12 May 1873 or later", (1873, None), None),
        ("05/12/1873", (1873, 1873), None),
        ("c. 12 May 1873", (1873, 1873), None),
        ("12 or 13 May 1871", (1871, 1871), None),
        ("12 May 1871 or 3 June 1875", (1871, 1875), None),
    ],
)
def test_a_day_is_read_beside_the_years(written, years, day):
    assert (read_date_text(written), facts_in(written).day) == (years, day)


@pytest.mark.parametrize(
    "written",
    [
        "Monday",
        "Monday 31 April",
        "Dienstag nach 11. November",
        "Easter eve, 2 April",
        "Monday 12 May 73",
    ],
)
def test_a_day_that_is_not_plain_is_refused(written):
    with pytest.raises(UnreadableDate):
        read_date_text(written)


@pytest.mark.parametrize(
    ("written", "years"),
    [
        ("1871 or 1875", [1871, 1875]),
        ("1871 oder 75", [1871, 1875]),
        ("1871, 1874 or 1875", [1871, 1874, 1875]),
        ("12 May [1871 or 1875]", [1871, 1875]),
        ("1871–1875", []),
        ("c. 1871 or 1875", []),
        ("1871 or later", []),
    ],
)
def test_a_choice_of_years(written, years):
    assert facts_in(written).choices == tuple((year, year) for year in years)
    assert not years or read_date_text(written) == (years[0], years[-1])
