import pytest
from support import origin, read, tei


@pytest.mark.parametrize(("attribute", "may_drop"), [("", False), (" type='regest'", True)])
def test_a_leaking_block_is_offered_for_dropping_unless_it_is_the_text(
    tmp_path, attribute, may_drop
):
    xml = tei(f"<p{attribute}>datum anno 1301</p>", origin("<origDate when='1301'/>"))
    said = {notice.kind: notice.message for notice in read(tmp_path, xml).notices}
    assert ("--drop" in said["year-in-text"]) == may_drop
