"""The main job."""

from importlib.metadata import version
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.commands.estimating import (
    FITTERS,
    UNDATED,
    Batch,
    Parallels,
    basis_norms,
    estimate_all,
    fit_estimators,
)
from tei_temporal.commands.explaining import Explainer
from tei_temporal.commands.inspect import duplicate_sets, duplicate_warnings
from tei_temporal.commands.read import read_edition
from tei_temporal.commands.stored import Learnt
from tei_temporal.commands.study import Study, prepare
from tei_temporal.compute.runtime import Runtime
from tei_temporal.compute.tasks import Recipe
from tei_temporal.corpus.documents import Edition
from tei_temporal.dating.evaluation import cross_validate, scores
from tei_temporal.dating.training import FOLDS
from tei_temporal.explore.clusters import variance_explained
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, lottery, places
from tei_temporal.report.figures import figures
from tei_temporal.report.page import MOST_DOCUMENTS, page
from tei_temporal.report.table import table
from tei_temporal.results import DocumentResult, Results, Scores, folder, publishing
from tei_temporal.settings import Settings
from tei_temporal.version import VERSION

_LITTLE_BETTER = 0.8


def analyse(path: Path, out: Path | None, settings: Settings, runtime: Runtime) -> Results:
    Recipe.of(settings, 0)  # a wrong backend or folder should not wait for the reading
    if out:
        publishing.check_writable(out)
    edition = read_edition(path, settings, runtime)
    # One thread for each piece of linear algebra, so that --jobs cannot change a result.
    with threadpool_limits(1):
        study = prepare(edition, settings, runtime)
        documents, learnt = _estimated(study, runtime)
        results = _results(edition, study, documents, runtime)
    if out:
        texts = [document.text for document in study.documents]
        matrix = study.forward.T
        del study  # a large edition's features would double the peak
        runtime.progress("Writing the results", 0, 1)
        results = publishing.portable(results, path, out)
        files = _files(results, texts, matrix, learnt)
        for name, source in zip(results.settings.entities, settings.entities, strict=True):
            files[name] = Path(source).read_bytes()
        results = publishing.publish(out, results, files)
        runtime.progress("Writing the results", 1, 1)
    return results.with_notices(results.notices + runtime.cache.notices)


def _files(
    results: Results, texts: list[str], matrix: Array, learnt: Learnt
) -> dict[str, publishing.Content]:
    return {
        folder.TEXTS: msgspec.json.encode(texts),
        folder.LEARNT: learnt.arrays(),
        "perplexity.npy": matrix,
        "documents.csv": table(results),
        "report.html": page(results, texts, matrix),
        **{f"figures/{name}": data for name, data in figures(results).items()},
    }


def _estimated(study: Study, runtime: Runtime) -> tuple[list[DocumentResult], Learnt]:
    documents, basis, teachers = study.documents, study.basis, study.teachers
    # A fold depends on a name alone, never on a date, so no date can reach its own estimate.
    folds: Array = np.full(len(documents), UNDATED)
    names = (f"fold {documents[n].id}" for n in study.duplicates[study.dated])
    folds[study.dated] = lottery(names, study.settings.seed) % FOLDS
    estimators = {}
    if teachers:
        estimators = fit_estimators(
            teachers,
            folds[teachers.rows],
            study.settings.estimator,
            runtime.mapper("Learning dates"),
        )
    own_place = places(np.arange(len(documents)), basis)
    parallels = Parallels(
        [documents[n].id for n in basis], study.years[basis], basis_norms(study.features[basis])
    )
    explained = np.argsort(np.argsort(study.lots)) < MOST_DOCUMENTS  # as many as the report holds
    batch = Batch(
        documents, study.features, folds, study.lacking, own_place >= 0, explained, own_place
    )
    learnt = Learnt(
        basis=basis,
        norms=parallels.norms,
        folds=folds,
        duplicates=study.duplicates,
        centres=study.clustering.centres,
        coverage=study.coverage,
        centrings=study.space.centrings,
        estimators=estimators,
        weights=study.weights,
    )
    mapper = runtime.mapper("Estimating")
    return estimate_all(batch, estimators, study.space, parallels, mapper), learnt


def _expected_error(study: Study, runtime: Runtime) -> Scores | None:
    """The `by_year_cut` row of `evaluate`, from one set of folds."""
    teachers, fit = study.teachers, FITTERS[study.settings.estimator]
    if teachers is None:
        return None
    found = cross_validate(
        teachers,
        {"chosen": lambda lesson, features, tested, cut: fit(lesson)(features)},
        "by_year_cut",
        [study.settings.seed],
        runtime.mapper("Measuring the error"),
    )
    probes = teachers.rows[teachers.probed]
    return scores(found["chosen"], study.spans[probes], study.languages[probes]) if found else None


def _results(
    edition: Edition, study: Study, documents: list[DocumentResult], runtime: Runtime
) -> Results:
    expected = _expected_error(study, runtime)
    runtime.progress("Explaining", 0, 3)
    explainer = Explainer(study)
    positions = explainer.positions()
    runtime.progress("Explaining", 1, 3)
    factors = explainer.factors()
    correlations = explainer.correlations()
    runtime.progress("Explaining", 2, 3)
    clusters, trends = explainer.clusters(), explainer.trends()
    runtime.progress("Explaining", 3, 3)
    libraries = {name: version(name) for name in ("numpy", "scipy", "scikit-learn", "lxml")}
    warnings = (
        edition.notices
        + duplicate_warnings(duplicate_sets(study.documents, study.duplicates))
        + study.warnings
    )
    if expected and expected.mae > _LITTLE_BETTER * _error_of_guessing(study.years[study.dated]):
        warnings.append(
            Notice(
                "weak-estimates",
                "The estimates are little better than guessing the edition's median year: these "
                "texts show too little change over time, or too few are dated.",
            )
        )
    return Results(
        format=1,
        versions={"tei-temporal": VERSION, "backend": study.recipe.origin, **libraries},
        settings=study.settings,
        alphabet_size=study.recipe.alphabet_size,
        passage_length=study.passages.length,
        models=[documents[n].id for n in study.references],
        documents=[
            replace(d, position=(x, y))
            for d, (x, y) in zip(documents, positions.tolist(), strict=True)
        ],
        clusters=clusters,
        cluster_counts=study.clustering.curve,
        intra_limit=study.clustering.limit,
        year_variance_explained=variance_explained(study.clustering.labels, study.years),
        correlation=correlations,
        expected_error=expected,
        cause=next((factor.name for factor in factors if factor.verdict == "related"), None),
        factors=factors,
        trends=trends,
        skipped=edition.skipped,
    ).with_notices(warnings)


def _error_of_guessing(years: Array) -> float:
    return float(np.abs(years - np.median(years)).mean())
