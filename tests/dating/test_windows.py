"""Long texts whose period changes. All are invented."""

import csv
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from invent import write_edition
from support import run, tei, write

import tei_temporal as tt
from tei_temporal.corpus.documents import LONG, WINDOW
from tei_temporal.dating.level_model import window_bounds


@pytest.fixture(scope="module")
def charters(tmp_path_factory):
    folder = tmp_path_factory.mktemp("charters")
    years = write_edition(folder, 300, seed=3, words=100)
    return [(d.text, years[d.id]) for d in tt.read(folder, cache=False).documents]


@pytest.fixture(scope="module")
def dater(charters):
    return tt.Dater().fit(*zip(*charters[:140], strict=True))


def about(charters, year):
    """The five untrained charters that are nearest to it."""
    return [text for text, _ in sorted(charters[140:], key=lambda tail: abs(tail[1] - year))[:5]]


@pytest.mark.parametrize(("first", "second"), [(1300, 1460), (1500, 1340)])
def test_a_join_is_found_and_the_estimate_spans_both_sides(charters, dater, first, second):
    before, after = (" ".join(about(charters, year)) for year in (first, second))
    [estimate] = dater.estimate([f"{before} {after}"])
    assert "mixed-periods" in estimate.flags
    assert [p.year for p in estimate.periods] == pytest.approx([first, second], abs=25)
    assert abs(estimate.periods[1].start - len(before)) <= WINDOW
    lower, upper = estimate.intervals["80"]
    assert lower <= min(first, second) + 10
    assert upper >= max(first, second) - 10


def test_a_long_text_of_one_period_has_windows_and_no_flag(charters, dater):
    years = range(1280, 1530, 30)
    estimates = dater.estimate([" ".join(about(charters, year)) for year in years], explain=False)
    assert not any(e.periods or "mixed-periods" in e.flags for e in estimates)
    # A text's windows err together, and one in five should lie outside its 80 % interval. So the
    # bounds are on all windows, and not on the worst of the nine texts.
    windows = [(w, year) for e, year in zip(estimates, years, strict=True) for w in e.windows]
    assert np.median([abs(w.year - year) for w, year in windows]) < 25
    assert np.mean([w.interval[0] <= year <= w.interval[1] for w, year in windows]) > 0.7


@given(st.text("ab ", min_size=1, max_size=90), st.integers(1, 400))
def test_windows_cover_a_text_once(piece, times):
    text = piece * times
    bounds = window_bounds(text)
    assert bool(bounds) == (len(text) >= LONG)
    assert not bounds or (bounds[0], bounds[-1]) == (0, len(text))
    assert all(WINDOW - 40 <= end - start < LONG for start, end in pairwise(bounds))


def test_the_change_is_named_by_its_folio_and_marked_in_the_file(tmp_path, charters, dater):
    leaves = [*about(charters, 1300), *about(charters, 1480)]
    shift = "<handShift new='#B'/>"
    body = "\n".join(f"<pb n='{n}r'/>{shift * (n == 6)}{text}" for n, text in enumerate(leaves, 1))
    file = write(tmp_path / "new" / "register.xml", tei(f"<p>{body}</p>"))
    dater.save(tmp_path / "model")
    said = run("date", file, "--against", tmp_path / "model", "--out", tmp_path / "out").stdout
    assert "mixed-periods" in said
    [document] = tt.load(tmp_path / "out").documents
    assert document.periods[1].place in ("folio 5r", "folio 6r")
    assert [(shift.hand, shift.place) for shift in document.hand_shifts] == [("B", "folio 6r")]
    with (tmp_path / "out" / "documents.csv").open(encoding="utf-8-sig") as table:
        assert document.periods[1].place in next(csv.DictReader(table))["periods"]
    [finding] = tt.check(file, tmp_path / "out")
    assert (finding.code, f"folio {finding.line}r") == ("mixed-periods", document.periods[1].place)
