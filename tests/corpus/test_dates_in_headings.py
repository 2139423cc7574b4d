"""The headings are invented."""

import pytest

from tei_temporal.corpus.dates.text import date_in_heading


@pytest.mark.parametrize(
    ("heading", "years"),
    [
        ("12. 1300 Mai 3. Wien. Ein Tausch", (1300, 1300)),
        ("Nr. 1204. Der Abt kauft eine Wiese. – Wien, 1300 Mai 3.", (1300, 1300)),
        ("1204. The abbot buys a meadow. 3 May 1300", (1300, 1300)),
        ("Anna Berg an Carl Dorn, 3. 5. 1850", (1850, 1850)),
        ("7. The abbot buys a meadow, c. 1300", (1290, 1310)),
        ("7. Vente d'un pré (avant 1300)", (None, 1300)),
        ("7. A lease of the mill [1300–1310]", (1300, 1310)),
        ("A lease of the mill, 1300", (1300, 1300)),
        ("Nr. 1204", None),
        ("Nr. 1204. Der Abt kauft eine Wiese", None),
        ("1204. Der Abt kauft eine Wiese", None),
        ("The abbot confirms the deed of 3 May 1250", None),
        ("3 May 1300. The abbot confirms the deed of 1250", None),
        ("A lease of the mill, 3 Rajab 1204 AH", None),
        ("A lease of 1200 acres", None),
    ],
)
def test_only_a_date_that_stands_apart_is_taken(heading, years):
    assert date_in_heading(heading) == years


def test_a_titles_years_need_a_month():
    assert date_in_heading("Annals of the abbey (1200–1250)", needs_month=True) is None
