"""Large collections, long texts, few texts, and learning from others. All texts are invented."""

import random

import numpy as np
import pytest
from invent import write_edition

import tei_temporal as tt
from tei_temporal.dating import ridge, training


@pytest.fixture(scope="module")
def charters(tmp_path_factory):
    folder = tmp_path_factory.mktemp("charters")
    years = write_edition(folder, 560, seed=11, words=40)
    documents = tt.read(folder, cache=False).documents
    order = random.Random(0).sample(documents, len(documents))
    return np.array([d.text for d in order], object), np.array([years[d.id] for d in order])


def error(dater, texts, years):
    return np.abs(dater.predict(texts) - years).mean()


def coverage(estimates, years, level):
    lower, upper = np.array([e.intervals[level] for e in estimates]).T
    return ((lower <= years) & (years <= upper)).mean()


def test_the_solver_for_large_collections_dates_as_well(charters, monkeypatch):
    texts, years = charters
    exact = error(tt.Dater().fit(texts[:400], years[:400]), texts[400:], years[400:])
    monkeypatch.setattr(training, "MOST_EXACT", 100)
    monkeypatch.setattr(training, "_SAMPLE", 80)
    monkeypatch.setattr(ridge, "_BLOCK", 60)
    dater = tt.Dater().fit(texts[:400], years[:400])
    assert dater.expected_error_.documents == 80
    assert error(dater, texts[400:], years[400:]) < 1.1 * exact
    estimates = dater.estimate(texts[400:])
    assert 0.72 <= coverage(estimates, years[400:], "80") <= 0.92
    assert len({p.id for e in estimates for p in e.parallels}) > 200  # not only from a sample

    moved = tt.Dater(jobs=1).fit(texts[:400], [1900, *years[1:400]])
    assert moved.estimate(texts[:1])[0].density == dater.estimate(texts[:1])[0].density


def test_pages_of_one_book_do_not_flatter_a_large_collection(charters, monkeypatch):
    texts, years = charters
    chance = random.Random(0)
    names = ["".join(chance.choices("αβγδεζηθικλμ", k=60)) for _ in texts]  # one in each book
    pages = [
        (f"{text[n * len(text) // 5 : (n + 1) * len(text) // 5]} {name}", year)
        for text, name, year in zip(texts, names, years, strict=True)
        for n in range(5)
    ]
    monkeypatch.setattr(training, "MOST_EXACT", 100)
    monkeypatch.setattr(ridge, "_BLOCK", 200)
    dater = tt.Dater().fit(*zip(*pages[:600], strict=True))
    new, their_years = zip(*pages[600::5], strict=True)
    assert dater.expected_error_.mae > 0.85 * error(dater, new, their_years)


def test_the_end_of_a_long_text_counts(charters):
    texts, years = charters

    def padded(n):  # 25,000 characters that tell nothing, and that no two texts share
        chance = random.Random(n)
        return "".join(chance.choices("αβγδεζηθικλμ ", k=25_000)) + " ".join(texts[close[n]])

    close = [np.argsort(np.abs(years - year))[:8] for year in years[:50]]
    long = [padded(n) for n in range(50)]
    dater = tt.Dater().fit(long[:40], years[:40])
    guess = np.abs(years[40:50] - np.median(years[:40])).mean()
    assert error(dater, long[40:], years[40:50]) < guess / 2


@pytest.mark.parametrize("size", [12, 20, 40])
def test_intervals_hold_with_few_dated_texts(charters, size):
    texts, years = charters
    estimates = [
        e
        for start in range(0, 320, 40)
        for e in tt.Dater()
        .fit(texts[start : start + size], years[start : start + size])
        .estimate(texts[460:], explain=False)
    ]
    assert 0.75 <= coverage(estimates, np.tile(years[460:], 8), "80") <= 0.9
    assert coverage(estimates, np.tile(years[460:], 8), "95") >= 0.92


def test_a_good_source_helps_and_a_poor_one_does_no_harm(charters, tmp_path):
    texts, years = charters
    good = tt.Dater().fit(texts[30:330], years[30:330])
    poor = tt.Dater().fit(texts[330:430], 2800 - years[330:430])

    def fitted(**sources):
        return tt.Dater().fit(texts[:30], years[:30], learn_from=sources)

    tested = texts[430:], years[430:]
    alone, both = error(fitted(), *tested), fitted(good=good, poor=poor)
    assert error(both, *tested) < 0.9 * alone
    assert error(fitted(poor=poor), *tested) < 1.02 * alone
    assert any(p.id.startswith("good: ") for p in both.estimate(texts[430:431])[0].parallels)
    both.save(tmp_path / "both.model")
    assert tt.Dater.load(tmp_path / "both.model").estimate(texts[:40]) == both.estimate(texts[:40])


def test_a_source_cannot_hand_a_text_its_own_date(charters):
    texts, years = charters
    shuffled = np.random.default_rng(0).permutation(years[:100])
    source = tt.Dater().fit(texts[:100], shuffled)
    dater = tt.Dater().fit(texts[:100], shuffled, learn_from={"itself": source})
    assert error(dater, texts[:100], shuffled) > 0.9 * np.abs(shuffled - shuffled.mean()).mean()


def test_a_model_without_texts(charters, tmp_path):
    texts, years = charters
    tt.Dater(keep_texts=False).fit(texts[:100], years[:100]).save(tmp_path / "a.model")
    data = (tmp_path / "a.model").read_bytes()
    assert not any(text[20:40].encode() in data for text in texts[:100])
    loaded, whole = tt.Dater.load(tmp_path / "a.model"), tt.Dater().fit(texts[:100], years[:100])
    assert error(loaded, texts[400:], years[400:]) < 1.1 * error(whole, texts[400:], years[400:])
    assert error(loaded, texts[:100], years[:100]) > 0.7 * error(loaded, texts[400:], years[400:])
