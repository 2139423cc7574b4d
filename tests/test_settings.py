import pytest
from support import read, run, tei, write

import tei_temporal as tt
from tei_temporal.settings import DECLARATIONS


def test_every_option_of_a_setting_is_taken_by_analyse():
    shown = run("analyse", "--help").stdout.split()
    options = [d.about.option.split()[0] for d in DECLARATIONS.values() if d.about.group]
    assert len(options) > 20
    assert [option for option in options if option not in shown] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("levle = 'facs'", "line 2.*Did you mean 'level'"),
        ("level = 'facsimil'", "line 2.*Did you mean 'facsimile'"),
        ("min_length = 'many'", "line 2.*whole number"),
        ("drop = ['//p[']", "line 2.*not XPath"),
        ("drop = ['//p[startswith(@n, 1)]']", "character 5.*Did you mean 'starts-with'"),
        ("date = '//tie:date'", "Did you mean 'tei'"),
        ("level = facs", "not valid TOML.*line 2"),
        ("format = 2", "upgrade"),
    ],
)
def test_faults_in_the_file(tmp_path, line, message):
    write(tmp_path / "tei-temporal.toml", f"# ours\n{line}\n")
    with pytest.raises(tt.TeiTemporalError, match=message):
        read(tmp_path, tei())


def test_flag_beats_file_and_a_file_finds_the_editions_settings(tmp_path):
    write(tmp_path / "tei-temporal.toml", "\ufeffLevel = 'Dipl'\r\nmin-length = 1\r\n")
    assert read(tmp_path / "sub", tei()).level == "diplomatic"
    assert read(tmp_path / "sub", tei(), level="normalized").level == "normalised"


def test_numbers_may_stand_in_quotes(tmp_path):
    write(tmp_path / "tei-temporal.toml", 'format = "1"\nmin_length = "7"\n')
    write(tmp_path / "a.xml", tei())
    assert "--min-length 7" in tt.read(tmp_path).skipped[0].reason
