import json

import pytest
from support import origin, read, shared, tei


def dated(folder, header, **options):
    date = read(folder, tei(header=header), **options).documents[0].date
    return date and [date.not_before, date.not_after]


def test_shared_date_cases(tmp_path):
    cases = json.loads(shared("reading-cases.json").read_text("utf-8"))["dates"]
    assert {c["name"]: dated(tmp_path, c["header"]) for c in cases} == {
        c["name"]: c["date"] for c in cases
    }


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ("<origDate from='1301-01-01' to='1302'/>", [1301, 1302]),
        ("<origDate when-iso='1301/1350'/>", [1301, 1350]),
        ("<origDate when='1301-1350'/>", [1301, 1350]),
        ("<origDate when='--03-22'>1301</origDate>", [1301, 1301]),
        ("<origDate notBefore='1340'/>", [1340, None]),
        ("<origDate when-custom='700' datingMethod='#hijri'/>", None),
        ("<origDate when-custom='700' datingMethod='#hijri' when='1301'/>", [1301, 1301]),
        ("<origDate calendar='#julianisch'>1301</origDate>", [1301, 1301]),
        ("<origDate/><p><bibl><date when='1900'/></bibl><date when='1301'/></p>", [1301, 1301]),
    ],
)
def test_attributes(tmp_path, inside, expected):
    assert dated(tmp_path, origin(inside)) == expected


def test_lone_bound_as_year(tmp_path):
    assert dated(tmp_path, origin("<origDate notAfter='0212'/>"), lone_bound="year") == [212, 212]


def test_unreadable_date_is_not_replaced_by_a_later_place(tmp_path):
    creation = "<profileDesc><creation><date when='2019'/></creation></profileDesc>"
    edition = read(tmp_path, tei(header=origin("<origDate>3 Edward II</origDate>") + creation))
    assert edition.documents[0].date is None
    assert "3 Edward II" in {n.kind: n.message for n in edition.notices}["unreadable-date"]
    edition = read(tmp_path, tei(header=origin("<origDate when='1301'/>") + creation))
    assert edition.documents[0].span == (1301, 1301)
    assert "dates-disagree" in {notice.kind for notice in edition.notices}


@pytest.mark.parametrize(("second", "disagree"), [("received", False), ("sent", True)])
def test_a_letter_may_arrive_in_another_year(tmp_path, second, disagree):
    action = "<correspAction type='{}'><date when='{}'/></correspAction>"
    actions = action.format("sent", 1301) + action.format(second, 1302)
    header = f"<profileDesc><correspDesc>{actions}</correspDesc></profileDesc>"
    edition = read(tmp_path, tei(header=header))
    assert edition.documents[0].span == (1301, 1301)
    assert ("dates-disagree" in {notice.kind for notice in edition.notices}) == disagree
