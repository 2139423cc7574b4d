import json
import random
import re

import pytest
from invent import invent
from support import EXAMPLE, corpus, origin, run, tei, write

import tei_temporal as tt
from tei_temporal.cli import summaries

YEAR = '(?<=origDate when=")[0-9]+'


def test_shuffled_dates_cannot_be_learnt(tmp_path):
    charters = list(invent(120))
    years = random.Random(0).sample([charter.year for charter in charters], len(charters))
    for charter, year in zip(charters, years, strict=True):
        for twin in "ab":  # an exact twin would give the date away if it were in another fold
            write(tmp_path / twin / charter.name, re.sub(YEAR, str(year), charter.xml))
    for split in tt.evaluate(tmp_path, repeats=1, splits=["random", "by_year_cut"]).splits.values():
        assert (
            min(method.mae for method in split.methods.values()) > 0.9 * split.methods["median"].mae
        )


def test_evaluate_command(tmp_path):
    printed = json.loads(
        run(
            "evaluate", EXAMPLE, "--level", "all", "--repeats", 1, "--json", "--out", tmp_path
        ).stdout
    )
    assert list(printed["splits"]) == ["random", "by_year", "by_period", "by_year_cut"]
    assert list(printed["levels"]) == ["facsimile", "diplomatic", "normalised"]
    for split, pooled in printed["pooled"].items():
        alone = [
            level["splits"][split]["methods"]["default"] for level in printed["levels"].values()
        ]
        assert pooled["documents"] == alone[0]["documents"]
        assert pooled["crps"] not in [scores["crps"] for scores in alone]
        assert pooled["crps"] < max(scores["crps"] for scores in alone)
    assert list(printed["pooled"]) == list(printed["splits"])
    methods = printed["splits"]["random"]["methods"]
    assert list(methods) == "default facts perplexity cluster ridge neighbours svm median".split()
    assert methods["default"]["crps"] < methods["default"]["mae"] < methods["median"]["mae"] / 3
    assert len(list((tmp_path / "figures").iterdir())) == 4


def test_a_large_edition_is_tested_once_on_a_sample(monkeypatch):
    monkeypatch.setattr("tei_temporal.dating.training.MOST_EXACT", 40)
    evaluation = tt.evaluate(EXAMPLE, splits=["random"], repeats=3)
    tested = evaluation.splits["random"].methods["default"].documents
    (said,) = [notice.message for notice in evaluation.notices if notice.kind == "sample-tested"]
    assert (evaluation.repeats, f"a sample of {tested} " in said) == (1, True)


def test_a_split_by_a_field_tests_those_that_have_a_value(tmp_path):
    charters = list(invent(40))
    for charter in charters:
        write(tmp_path / "e" / charter.name, charter.xml)
    rows = [f"{c.name},{['', 'North', 'north ', 'South'][n % 4]}" for n, c in enumerate(charters)]
    catalogue = write(tmp_path / "c.csv", "\n".join(["file,Archive", *rows]))
    evaluation = tt.evaluate(tmp_path / "e", splits=["archive", "language"], catalogue=catalogue)
    dated = [d for d in tt.read(tmp_path / "e", catalogue=catalogue).documents if d.may_train]
    known = {d.id for d in dated if d.metadata.get("archive")}
    ((name, split),) = evaluation.splits.items()
    assert (name, set(split.estimates), evaluation.repeats) == ("by_archive", known, 1)
    said = {notice.kind: notice.message for notice in evaluation.notices}
    assert f"test {len(dated) - len(known)} dated documents without a" in said["sample-tested"]
    assert "by_language is left out" in said["split-left-out"]
    heading, ours = [
        line
        for line in summaries.evaluation(evaluation, None)
        if re.search("CRPS|our method", line)
    ]
    assert heading.endswith("score 80")
    assert ours.endswith(f" {split.methods['default'].interval_score['80']:.0f}")


def test_too_few_dates_to_evaluate(tmp_path):
    for n in range(3):
        write(
            tmp_path / f"{n}.xml",
            tei(f"<p>{f'verba {n} ' * 30}</p>", origin(f"<origDate when='130{n}'/>")),
        )
    assert "Too few dated" in run("evaluate", tmp_path, status=1).stderr


FACSIMILE, WITH_CLAUSES = {"level": "facs"}, {"keep_dates": True}


@pytest.mark.parametrize(
    ("name", "options", "aims"),
    [
        ("st-clara", FACSIMILE | WITH_CLAUSES, {"random": 8.0, "by_year": 10.5, "by_period": 24}),
        ("st-clara", {"level": "dipl"} | WITH_CLAUSES, {"random": 12.0}),
        ("st-clara", FACSIMILE, {"random": 8.5}),  # its clauses are worth about half a year
        (
            "koenigsfelden",
            {"level": "facs", "drop": ["//p[starts-with(@rend,'dorsual')]"]},
            {"random": 10.8},
        ),
        ("edh", {"level": "dipl", "lone_bound": "year"}, {"random": 37.5}),
    ],
)
def test_real_editions(name, options, aims):
    # One set of folds is enough: its seed is fixed, and the aims are no looser than for five.
    for split, tested in tt.evaluate(
        corpus(name), splits=list(aims), repeats=1, **options
    ).splits.items():
        ours = tested.methods["default"]
        # `perplexity` is no rival but the same estimator with one more input, so either may win.
        rivals = ("ridge", "neighbours", "svm", "cluster", "median")
        assert ours.mae <= min(aims[split], *(tested.methods[name].mae for name in rivals))
        if split == "by_period":
            assert ours.coverage["80"] >= 0.7
            assert ours.coverage["95"] >= 0.9
        else:
            assert 0.75 <= ours.coverage["80"] <= 0.86
            assert 0.91 <= ours.coverage["95"] <= 0.98
