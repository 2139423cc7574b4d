"""The paragraph of methods, and the figures of `evaluate`."""

from msgspec.structs import replace

import tei_temporal as tt
from tei_temporal.dating.features import SIZES
from tei_temporal.output.figures import evaluation_figures
from tei_temporal.output.methods import methods, references
from tei_temporal.results import Evaluation, Split


def test_the_paragraph_counts_what_trained_and_names_the_estimator(example_results):
    results = tt.load(example_results)
    dated = sum(d.has_date for d in results.documents)
    said = methods(results)
    assert f"learnt from all {dated} dated documents." in said
    *sizes, last = SIZES["written"]
    assert f"character {', '.join(f'{n}-' for n in sizes)} and {last}-grams" in said
    assert f"cosine of their {last}-grams" in said
    assert f"new writer or archive, it was {results.expected_error.new_writer.mae:.1f}." in said
    assert f"error over documents {results.expected_error.mae_se:.1f})" in said
    assert len(references(said)) == 4

    first, *others = results.documents
    with_copy = replace(results, documents=[replace(first, copy=True), *others])
    assert f"all {dated - 1} dated documents that are not marked as copies" in methods(with_copy)
    by_clusters = replace(results, settings=replace(results.settings, estimator="cluster"))
    assert "regression" not in methods(by_clusters)


def test_nothing_is_claimed_or_cited_that_was_not_done(example_results):
    results = tt.load(example_results)
    documents = [replace(d, estimate=None) for d in results.documents]
    said = methods(replace(results, documents=documents, expected_error=None, trends=[]))
    assert not [word for word in ("learnt", "regression", "Changing forms") if word in said]
    assert not [work for work in references(said) if "Hochberg" in work]


def test_the_plot_of_estimates_gives_the_error_with_and_without_sources(example_results):
    scores = replace(tt.load(example_results).expected_error, mae=7.0, mae_se=0.5)
    rivals = dict.fromkeys(("perplexity", "ridge"), replace(scores, coverage=None))
    split = Split(
        methods={
            "default": scores,
            "without_sources": replace(scores, mae=9.0, mae_se=None),
            **rivals,
        },
        calibration={"50": 0.5, "80": 0.8},
        estimates={"a": (1300, 1300, 1305), "b": (1400, 1410, 1390)},
    )
    evaluation = Evaluation(
        format=1,
        level="facsimile",
        backend="trigram",
        repeats=1,
        splits={"random": split},
        skipped=[],
    )
    drawn = evaluation_figures(evaluation)["estimates.svg"].decode()
    assert "random: mean error 7.0 ± 0.5 years" in drawn
    assert "9.0 without the other collections" in drawn
