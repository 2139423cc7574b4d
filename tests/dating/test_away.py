"""Texts that are unlike the dated ones. All are invented."""

import copy
import random

import numpy as np
import pytest
from invent import write_edition
from invented import words
from msgspec.structs import replace
from support import origin, tei, write

import tei_temporal as tt
from tei_temporal.dating.features import transcribers_signs
from tei_temporal.dating.weighing import PRIOR

FORMS = str.maketrans("dsr", "ꝺſꝛ")


@pytest.fixture(scope="module")
def charters(tmp_path_factory):
    """Pairs of a text and its year."""
    folder = tmp_path_factory.mktemp("charters")
    years = write_edition(folder, 260, seed=5, words=90)
    return [(d.text, years[d.id]) for d in tt.read(folder, cache=False).documents]


@pytest.fixture(scope="module")
def dater(charters):
    """Its transcriber kept the letter forms."""
    texts, years = zip(*charters[:180], strict=True)
    return tt.Dater().fit([text.translate(FORMS) for text in texts], years)


def estimated(dater, charters, table=FORMS):
    texts, years = zip(*charters, strict=True)
    return dater.estimate([text.translate(table) for text in texts], explain=False), years


def width(estimates):
    return np.median([np.ptp(e.intervals["80"]) for e in estimates])


def holds(estimates, years):
    lower, upper = np.array([e.intervals["95"] for e in estimates]).T
    return np.mean((lower <= years) & (years <= upper))


def edition(folder, charters, table=lambda n: FORMS, transcriber=lambda n: "A"):
    rows = ["file,transcriber"]
    for n, (text, year) in enumerate(charters):
        body, date = f"<p>{text.translate(table(n))}</p>", origin(f"<origDate when='{year}'/>")
        write(folder / f"{n}.xml", tei(body, date))
        rows.append(f"{n}.xml,{transcriber(n)}")
    write(folder / "catalogue.csv", "\n".join(rows))
    write(folder / "tei-temporal.toml", 'catalogue = "catalogue.csv"\n')
    return folder


def test_other_signs_are_named_and_cost_little(dater, charters):
    (home, years), (away, _) = (estimated(dater, charters[180:], forms) for forms in (FORMS, {}))
    assert np.mean([bool(e.flags) for e in home]) <= 0.1
    assert all("unfamiliar-signs" in e.flags for e in away)
    assert {sign for e in away for sign in e.odd_signs.more} >= set("dsr")
    assert {sign for e in away for sign in e.odd_signs.fewer} >= set("ſꝛ")
    assert not any("unfamiliar-language" in e.flags for e in away)
    assert width(away) > width(home)
    assert holds(away, years) >= 0.92
    at_home, abroad = (np.abs([e.year for e in side] - np.array(years)) for side in (home, away))
    assert abroad.mean() < 1.5 * at_home.mean()


def test_another_language_is_flagged_by_the_text_alone(dater, charters):
    texts = [words(language, n, 6).translate(FORMS) for language in ("en", "et") for n in range(3)]
    estimates = dater.estimate(texts, explain=False)
    assert all("unfamiliar-style" in e.flags and not e.open_end for e in estimates)
    # Knowing nothing, an 80 % interval would take 80 % of the dated years.
    assert width(estimates) > 0.75 * np.ptp([year for _, year in charters[:180]])
    assert width(estimates) > 3 * width(estimated(dater, charters[180:])[0])


def test_a_language_that_too_few_dated_texts_state_is_flagged(charters):
    texts, years = zip(*charters[:30], strict=True)
    dater = tt.Dater().fit(texts, years, languages=["lat"] * 26 + ["da"] * 4)
    estimates = dater.estimate([charters[40][0]] * 4, languages=["la", None, "da", "de"])
    assert ["unfamiliar-language" in e.flags for e in estimates] == [False, False, True, True]
    assert all(e.density == estimates[0].density for e in estimates)


def test_the_typists_apostrophes_dashes_and_spaces_count_for_nothing(charters):
    def typed(text, signs):
        return text.replace("a ", f"a{signs[0]}").replace("e ", f"e{signs[1]}{signs[2]}")

    texts, years = zip(*charters[:60], strict=True)
    early, late = "'- ", "’–\u00a0"
    mixed = [typed(t, early if year < 1400 else late) for t, year in zip(texts, years, strict=True)]
    dater = tt.Dater().fit(mixed[:50], years[:50])
    one, other = (dater.estimate([typed(t, signs) for t in texts[50:]]) for signs in (early, late))
    # The forms are quoted as they were typed.
    assert [replace(e, forms=None) for e in one] == [replace(e, forms=None) for e in other]


@pytest.fixture(scope="module", params=[("later", 1), ("earlier", -1)])
def halved(charters, request):
    """A model of one half of the years; new texts from within, and from far past its end."""
    side, sign = request.param
    known = [charter for charter in charters if sign * (charter[1] - 1400) < 0]
    far = [charter for charter in charters if sign * (charter[1] - 1400) > 75]
    return tt.Dater().fit(*zip(*known[20:], strict=True)), known[:20], far, side, sign


def test_a_text_from_beyond_the_dated_years_gets_an_open_end(halved):
    dater, within, far, side, sign = halved
    estimates = [estimated(dater, [charter], {})[0][0] for charter in far]
    ends = [e.open_end for e in estimates if "beyond-dated-years" in e.flags]
    # Over 0.1, the 80 % interval is open on that side, which is the warning that each needs. The
    # estimate itself is open only if the text is more likely outside than within.
    assert np.mean([getattr(e.beyond, side) > 0.1 for e in estimates]) >= 0.9
    assert len(ends) == sum(getattr(e.beyond, side) > 0.5 for e in estimates) > 0
    assert all(end.side == side and -50 < sign * (end.year - 1400) <= 0 for end in ends)
    inside, _ = estimated(
        dater, [charter for charter in within if 40 < abs(charter[1] - 1400) < 110], {}
    )
    assert not any(e.open_end for e in inside)
    # A text from within must look less likely to lie outside than one of which nothing is known.
    assert np.mean([e.beyond.earlier + e.beyond.later for e in inside]) < 2 * PRIOR


def test_company_adds_a_flag_and_changes_no_number(halved):
    dater, within, far, *_ = halved
    alone, _ = estimated(dater, within, {})
    together, _ = estimated(dater, [*within[:2], *far], {})
    assert sum("beyond-dated-years" in e.flags for e in alone) <= 1
    assert all("beyond-dated-years" in e.flags for e in together)
    for one, other in zip(alone[:2], together[:2], strict=True):
        assert (replace(other, flags=one.flags, evidence=one.evidence, forms=one.forms)) == one


def test_possible_years_close_the_end_that_they_rule_out(halved):
    dater, _, far, side, sign = halved
    free, _ = estimated(dater, far, {})
    closed, wide = (
        estimated(copy.copy(dater).set_params(possible_years=years), far, {})[0]
        for years in (sorted([1400 - 10 * sign, 1400 - 300 * sign]), (1000, 1800))
    )
    assert {getattr(e.beyond, side) for e in closed} == {0}
    assert not any("beyond-dated-years" in e.flags for e in closed)
    assert all(sign * (year - 1400) <= -10 for e in closed for year in e.intervals["95"])
    assert all(
        getattr(w.beyond, side) > getattr(e.beyond, side)
        for e, w in zip(free, wide, strict=True)
        if getattr(e.beyond, side) < 0.99
    )
    with pytest.raises(tt.TeiTemporalError, match="possible_years is 1700–1800"):
        copy.copy(dater).set_params(possible_years="1700-1800").predict([far[0][0]])


def test_a_true_date_beyond_the_dated_years_is_not_doubted_as_a_slip(halved):
    dater, _, far, *_ = halved
    texts, years = zip(*far, strict=True)
    assert np.mean([e.slip_odds > 1 for e in dater.estimate(texts, dates=years)]) <= 0.05


def test_the_odds_of_a_slip_grow_with_it_and_ignore_the_company(dater, charters):
    text = next(t.translate(FORMS) for t, y in charters[180:] if 1280 < y < 1320)
    (year,) = dater.predict([text])
    dates = [year, (year - 5, year + 5), year + 50, year + 150, (year + 150, None), None]
    *estimates, undated = dater.estimate([text] * 6, dates=dates, explain=False)
    odds = [e.slip_odds for e in estimates]
    assert max(odds[:2]) < 0.01 < odds[2] <= odds[3]
    assert [e.flags for e in estimates[3:]] == [["improbable-date"], ["bound-conflict"]]
    assert undated.slip_odds is None
    assert dater.estimate([text], dates=[year + 50])[0].slip_odds == odds[2]


def test_a_new_writer_is_promised_a_larger_error(charters):
    """Each writer has words of his own and a few years, so knowing him dates a text."""
    chance, texts = random.Random(0), []
    for writer in range(15):
        habits = ["".join(chance.choices("klmnopqrstuvw", k=7)) for _ in range(40)]
        for text, _ in charters[8 * writer : 8 * writer + 8]:
            year = 1400 + (37 * writer) % 100 + chance.randrange(5)
            texts.append((" ".join([*chance.sample(habits, 25), text[:80]]), year))
    error = tt.Dater().fit(*zip(*texts, strict=True)).expected_error_
    assert error.mae < 5 < 20 < error.new_writer.mae
    assert error.new_writer.coverage["80"] >= 0.7


def test_the_crowded_side_of_a_gap_hardly_draws(charters):
    gap = [charter for charter in charters if abs(charter[1] - 1400) < 30]
    others, means = [charter for charter in charters if charter not in gap], []
    for side in (1, -1):  # that side keeps a third of its texts
        kept = [
            charter
            for n, charter in enumerate(others)
            if side * (charter[1] - 1400) < 0 or n % 3 == 0
        ]
        estimates, _ = estimated(tt.Dater().fit(*zip(*kept, strict=True)), gap, {})
        means.append(np.mean([e.year for e in estimates]))
    assert means[1] - means[0] < width(estimates) / 4


def test_no_error_is_quoted_for_texts_with_other_signs(charters, tmp_path):
    model = tmp_path / "a.model"
    tt.train(edition(tmp_path / "dated", charters[:180]), model)
    alike = tt.date(edition(tmp_path / "alike", charters[180:220]), model)
    unlike = tt.date(edition(tmp_path / "unlike", charters[180:220], lambda n: {}), model)
    assert alike.expected_error
    assert "unlike-reference" not in {n.kind for n in alike.notices}
    assert "unlike-reference" in {n.kind for n in unlike.notices}
    assert (unlike.expected_error, unlike.own_error.documents) == (None, 40)


def test_a_sign_that_only_tells_the_transcriber_dates_nothing(charters, tmp_path):
    """The early charters were transcribed by one person, and with letter forms."""
    dated = charters[:120]

    def early(n):
        return dated[n][1] < 1400

    folder = edition(tmp_path / "e", dated, lambda n: FORMS if early(n) else {}, early)
    (notice,) = [n for n in tt.train(folder, tmp_path / "m").notices if n.kind == "signs-levelled"]
    assert all(sign in notice.message for sign in "ꝺſꝛ")
    dater = tt.Dater.load(tmp_path / "m")
    with_forms, without = (estimated(dater, charters[180:200], forms)[0] for forms in (FORMS, {}))
    assert [e.density for e in with_forms] == [e.density for e in without]


def test_a_sign_that_each_transcriber_has_in_some_texts_is_the_scribes():
    chance, names = random.Random(0), ["A"] * 20 + ["B"] * 20
    texts = [f"verba {chance.choice('ꝺd')}ata" for _ in names]
    assert transcribers_signs(texts, [names]) == ""
    by_name = [text + " ſunt·" * (name == "A") for text, name in zip(texts, names, strict=True)]
    assert transcribers_signs(by_name, [names]) == "·ſ"
    assert transcribers_signs(by_name, [["A"] * 40]) == ""
