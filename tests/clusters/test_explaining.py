import numpy as np
import pytest
from invent import write_edition
from sklearn.metrics import adjusted_mutual_info_score
from support import EXAMPLE

import tei_temporal as tt
from tei_temporal.clusters.clustering import variance_explained
from tei_temporal.clusters.explorer import correlation, correlation_within, rank_factors


@pytest.mark.parametrize(
    ("planted", "named"), [("time", "time"), ("scribe", "hand"), ("nothing", None)]
)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_planted_cause_is_named(tmp_path, planted, named, seed):
    write_edition(tmp_path, 110, seed, planted)
    results = tt.analyse(tmp_path)
    assert [factor.name for factor in results.factors if factor.verdict == "related"] == (
        [named] if named else []
    )
    assert results.cause == named
    assert (results.trends[0].significant > 3) == (planted == "time")
    assert any("little better than guessing" in warning for warning in results.warnings) == (
        planted != "time"
    )


def test_agreement_is_adjusted_mutual_information_and_sparse_factors_are_not_tested():
    random = np.random.default_rng(0)
    labels = random.integers(4, size=200)
    values = np.where(random.random(200) < 0.6, labels, random.integers(6, size=200)).astype(str)
    columns = {
        "issuer": np.arange(200).astype(str),
        "place": values,
        "archive": np.full(200, "one"),
    }
    place, issuer, archive = rank_factors(labels, columns, lambda name: None, 0)
    assert place.score == pytest.approx(adjusted_mutual_info_score(labels, values), abs=0.005)
    assert (issuer.verdict, issuer.single_values, archive.verdict) == ("sparse", 200, "constant")


def test_holding_a_factor_fixed_removes_its_correlation():
    random, rows = np.random.default_rng(0), np.arange(80)
    language = rows // 40
    years = 1300 + 100 * language + random.uniform(0, 50, 80)
    square = 10 + 20 * (language[:, None] != language) + random.normal(size=(80, 80))
    assert correlation(square, rows, years, rows, rows, 0).r > 0.8
    assert abs(correlation_within(square, years, language)) < 0.05


def test_mantel_is_not_fooled_by_dependent_pairs():
    random, rows, p_values = np.random.default_rng(0), np.arange(30), []
    for _ in range(40):
        oddness = random.exponential(size=30)  # some texts are hard for every model
        p_values.append(
            correlation(
                oddness[:, None] + oddness, rows, random.normal(1300, 40, 30), rows, rows, 0
            ).p
        )
    assert np.mean(np.array(p_values) <= 0.05) <= 0.15


def test_markers_and_trends_count_truly(example_results):
    results, texts = tt.load(example_results), {d.id: d.text for d in tt.read(EXAMPLE).documents}
    markers = [(c, m) for c in results.clusters for m in c.markers if m.kind == "character"]
    assert markers
    for cluster, marker in markers:
        members = [texts[d.id] for d in results.documents if d.cluster == cluster.id]
        assert marker.inside == (sum(marker.form in text for text in members), len(members))
        assert marker.occurrences == "".join(members).count(marker.form)
        assert all(e.before + e.form + e.after in texts[e.id] for e in marker.examples)
    directions = {t.form: t.rho > 0 for t in results.trends[0].trends if t.kind == "character"}
    assert not any(directions.get(mark) for mark in "ꝰˀūēꝓꝭ")  # the generator's marks only fall
    assert directions["ø"]


def test_st_clara_shows_its_languages_and_popes(clara_results):
    results = tt.load(clara_results)
    assert all(c.commonest["language"][0].count >= 0.85 * c.size for c in results.clusters)
    assert any("Pave Alexander 4." in cluster.summary for cluster in results.clusters)
    assert next(f for f in results.factors if f.name == "author").verdict == "sparse"
    assert (clara_results / "report.html").stat().st_size < 5e6


@pytest.mark.parametrize(
    ("years", "enough"),
    [
        ([1300, 1350, 1400], False),
        ([1300, 1301, 1302] * 10, False),
        ([1300, 1400] * 15, False),
        (range(1300, 1400, 4), True),
    ],
)
def test_no_figure_about_time_without_dates_to_carry_it(years, enough):
    years = np.sort(np.array(years, dtype=float))
    rows, labels = np.arange(len(years)), (years > np.mean(years)).astype(int)
    square = np.abs(years[:, None] - years) + 5
    assert (variance_explained(labels, years) is not None) == enough
    assert (correlation(square, rows, years, rows, rows, 0).r is not None) == enough
    assert variance_explained(rows // 2, years) is None  # a cluster for every two documents
