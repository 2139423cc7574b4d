import pickle
import random
import re
import zipfile

import numpy as np
import pandas
import pytest
from sklearn.base import clone, is_regressor
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, KFold, cross_val_predict, cross_validate
from support import EXAMPLE, ROOT, corpus

import tei_temporal as tt
from tei_temporal.dating.scoring import SPLITS

DOCUMENTS = tt.read(EXAMPLE, cache=False).documents
TEXTS = [d.text for d in DOCUMENTS if d.has_date]
YEARS = [d.date.not_before for d in DOCUMENTS if d.has_date]
NEW = [d.text for d in DOCUMENTS if not d.has_date]


@pytest.fixture(scope="module")
def dater():
    return tt.Dater().fit(TEXTS, YEARS)


def test_the_five_lines_of_the_readme(monkeypatch, capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    assert len(code.split("\n\n")[-1].splitlines()) + code.count("\n\n") <= 5
    monkeypatch.chdir(ROOT)
    exec(code, {})
    year, lower, upper = map(int, re.findall(r"\d+", capsys.readouterr().out))
    assert 1250 < lower < year < upper < 1600


def test_predict_and_estimate_agree(dater):
    estimates = dater.estimate(NEW)
    assert dater.predict(NEW).tolist() == [e.year for e in estimates]
    for e in estimates:
        assert e.intervals["95"][0] <= e.year <= e.intervals["95"][1]
        assert [YEARS[int(p.id)] for p in e.parallels] == [p.year for p in e.parallels]
        assert e.evidence
    assert not any(e.evidence for e in dater.estimate(NEW, explain=False))


def test_the_editors_date_only_raises_a_flag(dater):
    free, wrong, bound = dater.estimate(NEW[:1] * 3, dates=[None, 1900, (1900, None)])
    assert [e.flags for e in (free, wrong, bound)] == [[], ["improbable-date"], ["bound-conflict"]]
    assert free.density == wrong.density == bound.density


def test_every_way_of_giving_the_dates(dater):
    pairs = np.column_stack([YEARS, YEARS])
    mixed = [year if n % 2 else (year, year) for n, year in enumerate(YEARS)]
    for dates in (pairs, mixed, np.array(YEARS, float), (d.date for d in DOCUMENTS if d.has_date)):
        assert tt.Dater().fit(np.array(TEXTS), dates).estimate(NEW) == dater.estimate(iter(NEW))


def test_it_works_with_scikit_learn(dater):
    assert is_regressor(dater)
    assert clone(dater).get_params() == dater.get_params()
    with pytest.raises(NotFittedError, match="not fitted"):
        clone(dater).predict(NEW)
    ranges = [year if n % 2 else (year - 2, year + 2) for n, year in enumerate(YEARS)]
    assert np.abs(cross_val_predict(tt.Dater(), TEXTS, ranges, cv=3) - YEARS).mean() < 25
    grid = {"max_length": np.array([200, 3000])}
    assert GridSearchCV(tt.Dater(), grid, cv=2).fit(TEXTS, ranges).best_score_ > 0.7
    assert pickle.loads(pickle.dumps(dater)).estimate(NEW) == dater.estimate(NEW)


def test_it_takes_what_scikit_learns_users_give(dater):
    frame, expected = pandas.DataFrame({"text": TEXTS}), dater.predict(NEW).tolist()
    fitted = tt.Dater(jobs=-1, seed=np.int64(0)).fit(X=frame, y=pandas.Series(YEARS))
    assert fitted.predict(X=pandas.DataFrame({"text": NEW})).tolist() == expected
    assert fitted.set_params(jobs=np.int32(1)).predict(NEW).tolist() == expected


@pytest.mark.parametrize(
    "shape", [pandas.DataFrame, lambda x: pandas.DataFrame(x).to_dict("records")]
)
def test_attributes_are_split_by_fold(shape):
    eras = shape({"era": ["early" if year < 1400 else "late" for year in YEARS]})
    folds = KFold(2, shuffle=True, random_state=0)
    validated = cross_validate(
        tt.Dater(), TEXTS, YEARS, cv=folds, params={"attributes": eras}, return_estimator=True
    )
    for fitted, (rows, _) in zip(validated["estimator"], folds.split(TEXTS), strict=True):
        assert fitted.attributes_["era"].values["early"] == sum(YEARS[n] < 1400 for n in rows)


def test_attributes_that_cannot_be_split_name_a_form_that_can():
    eras = {"attributes": {"era": ["early" if year < 1400 else "late" for year in YEARS]}}
    with pytest.raises(tt.TeiTemporalError, match="give attributes as a data frame"):
        cross_validate(tt.Dater(), TEXTS, YEARS, cv=2, params=eras, error_score="raise")


def test_the_default_estimator_runs_no_language_model(dater):
    other = tt.Dater(backend_settings={"order": 1})
    assert other.fit(TEXTS, YEARS).estimate(NEW) == dater.estimate(NEW)
    with_models = [
        d.set_params(estimator="perplexity").fit(TEXTS, YEARS) for d in (clone(dater), other)
    ]
    assert len({d.expected_error_.crps for d in (dater, *with_models)}) == 3


def test_an_estimate_depends_on_its_own_text_alone():
    dated = [d for d in tt.read(corpus("st-clara"), level="facs").documents if d.may_train]
    dater = tt.Dater().fit([d.text for d in dated[::2]], [d.date for d in dated[::2]])
    texts = [d.text for d in dated[:60]]
    together = dater.estimate(texts)
    assert [dater.estimate([text])[0] for text in texts] == together
    order = random.Random(0).sample(range(60), 37)
    assert dater.estimate([texts[n] for n in order]) == [together[n] for n in order]


def test_a_training_text_and_its_twin_are_dated_without_it(dater):
    twin = TEXTS[7].replace("a", "ä", 3)
    moved = tt.Dater().fit([*TEXTS], [1900 if n == 7 else year for n, year in enumerate(YEARS)])
    assert moved.predict([TEXTS[7], twin]).tolist() == dater.predict([TEXTS[7], twin]).tolist()
    assert moved.predict(NEW).tolist() != dater.predict(NEW).tolist()


def test_cross_validation_gives_what_plain_refitting_gives():
    dated = [d for d in DOCUMENTS if d.may_train]
    split = SPLITS["by_year_cut"]
    folds = split.folds(split.groups(np.array([d.span for d in dated]), np.arange(len(dated))), 0)
    by_year = (
        tt.evaluate(EXAMPLE, splits=["by_year_cut"], repeats=1).splits["by_year_cut"].estimates
    )
    for fold in (0, 1, 2):
        tested = [d for d, its_fold in zip(dated, folds, strict=True) if its_fold == fold]
        refitted = tt.Dater().fit(
            [d.text for d in DOCUMENTS],
            [d.date for d in DOCUMENTS],
            ids=[d.id for d in DOCUMENTS],
            may_train=[d.may_train and d not in tested for d in DOCUMENTS],
        )
        cut = [d.text[: len(d.text) - len(d.text) // 5] for d in tested]
        apart = abs(refitted.predict(cut) - [by_year[d.id][2] for d in tested])
        assert apart.sum() <= 1  # sums in another order may tip the rounding of one year


@pytest.mark.parametrize(
    ("texts", "dates", "words"),
    [
        ([], [], "is empty"),
        (TEXTS[0], YEARS, "must be a list"),
        (TEXTS, YEARS[1:], "66 texts but 65 dates"),
        (TEXTS, 1300, "dates must be a list"),
        (TEXTS, None, "Give the dates"),
        ([" ", *TEXTS[1:]], YEARS, r"texts\[0\] is empty"),
        ([None, *TEXTS[1:]], YEARS, r"texts\[0\] is of type NoneType"),
        (["a\udc80", *TEXTS[1:]], YEARS, "undecoded byte"),
        (TEXTS, [*YEARS[1:], None], r"dates\[65\] is missing"),
        (TEXTS, [np.nan, *YEARS[1:]], r"dates\[0\] is missing"),
        (TEXTS, [(1300, None), *YEARS[1:]], "only one bound"),
        (TEXTS, [(1310, 1300), *YEARS[1:]], "runs backwards"),
        (TEXTS, ["1300", *YEARS[1:]], "as a number"),
        (TEXTS, [(1, 2, 3), *YEARS[1:]], "a pair"),
        (TEXTS, [np.inf, *YEARS[1:]], "no year"),
        (TEXTS[:11], YEARS[:11], "Too few"),
        (TEXTS, [1300] * len(TEXTS), "Too few"),
    ],
)
def test_bad_input(texts, dates, words):
    with pytest.raises(tt.TeiTemporalError, match=words) as raised:
        tt.Dater().fit(texts, dates)
    assert isinstance(raised.value, ValueError)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"backend": "trigam"}, "Did you mean 'trigram'"),
        ({"seed": -1}, "seed cannot be -1"),
        ({"backend_settings": {"order": 0}}, "from 1"),
    ],
)
def test_bad_settings_are_refused_by_fit_and_not_before(settings, words):
    dater = tt.Dater(**settings)
    with pytest.raises(tt.TeiTemporalError, match=words):
        dater.fit(TEXTS, YEARS)


@pytest.mark.parametrize(
    "settings",
    [
        {"possible_years": (1200, 1600)},
        {"estimator": "cluster"},
        {"estimator": "perplexity", "backend": "lstm", "seed": 4},
    ],
)
def test_a_saved_model_gives_the_same_estimates(tmp_path, settings):
    dater = tt.Dater(**settings).fit([text[:300] for text in TEXTS[:20]], YEARS[:20])
    dater.save(tmp_path / "a.model")
    loaded = tt.Dater.load(str(tmp_path / "a.model"))
    assert loaded.estimate(NEW + TEXTS[:2]) == dater.estimate(NEW + TEXTS[:2])
    assert loaded.expected_error_ == dater.expected_error_
    assert settings.items() <= loaded.get_params().items()
    loaded.save(tmp_path / "b.model")
    assert (tmp_path / "a.model").read_bytes() == (tmp_path / "b.model").read_bytes()


def test_files_that_are_no_sound_model(tmp_path, dater):
    dater.save(tmp_path / "sound")
    data = (tmp_path / "sound").read_bytes()

    def rewritten(name, change):
        with (
            zipfile.ZipFile(tmp_path / "sound") as old,
            zipfile.ZipFile(tmp_path / "x", "w") as new,
        ):
            for member in old.namelist():
                new.writestr(
                    member, change(old.read(member)) if member == name else old.read(member)
                )
        return (tmp_path / "x").read_bytes()

    np.save(tmp_path / "pickled.npy", np.array([print], dtype=object))
    for content, words in (
        (b"", "no tei-temporal model"),
        (data[: len(data) // 2], "damaged"),
        (data[:200_000] + bytes([data[200_000] ^ 1]) + data[200_001:], "damaged"),
        (pickle.dumps(dater), "no tei-temporal model"),
        (rewritten("0.npy", lambda old: (tmp_path / "pickled.npy").read_bytes()), "allow_pickle"),
        (rewritten("model.json", lambda old: old.replace(b'"format":2', b'"format":9')), "Upgrade"),
    ):
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(tt.TeiTemporalError, match=words):
            tt.Dater.load(tmp_path / "bad")
    with pytest.raises(tt.TeiTemporalError, match="Cannot open"):
        tt.Dater.load(tmp_path / "none")
    with pytest.raises(tt.TeiTemporalError, match="Cannot write"):
        dater.save(tmp_path / "no folder/a.model")
