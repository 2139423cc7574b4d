import pytest
from support import origin, read, tei


@pytest.mark.parametrize("attribute", ["", " type='regest'"])
def test_a_leak_is_reported_with_no_untried_setting(tmp_path, attribute):
    xml = tei(f"<p{attribute}>datum anno 1301</p>", origin("<origDate when='1301'/>"))
    said = {notice.kind: notice.message for notice in read(tmp_path, xml).notices}
    assert "--drop" not in said["year-in-text"]
