"""How well an edition can be dated: every method on every split."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.commands.read import check_strict, read_edition, read_files
from tei_temporal.commands.study import Study, prepare
from tei_temporal.compute.passages import without_last_fifth
from tei_temporal.compute.runtime import Runtime
from tei_temporal.compute.tasks import Recipe
from tei_temporal.corpus.documents import LEVELS, Edition
from tei_temporal.dating.baselines import (
    corpus_distribution,
    nearest_years,
    svm_years,
    tfidf_cosines,
)
from tei_temporal.dating.cluster_years import fit_cluster_dater
from tei_temporal.dating.evaluation import (
    CURVE,
    SPLITS,
    Method,
    Predictions,
    coverage_curve,
    cross_validate,
    scores,
)
from tei_temporal.dating.features import Features
from tei_temporal.dating.regression import fit_dater
from tei_temporal.dating.training import Lesson, Teachers
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array
from tei_temporal.phrases import suggest
from tei_temporal.report.evaluation_figures import evaluation_figures
from tei_temporal.results import Evaluation, Split, publishing
from tei_temporal.settings import Settings
from tei_temporal.tei.read.edition import assemble


def evaluate(
    path: Path,
    out: Path | None,
    settings: Settings,
    runtime: Runtime,
    splits: Sequence[str],
    repeats: int,
    all_levels: bool,
) -> Evaluation:
    for name in splits:
        if name not in SPLITS:
            raise SettingError(f"There is no split '{name}'. {suggest(name, SPLITS)}")
    if repeats < 1:
        raise SettingError("repeats must be at least 1.")
    Recipe.of(settings, 0)
    if out:
        publishing.check_writable(out)
    splits = splits or list(SPLITS)
    if all_levels:
        evaluation = _compare_levels(path, settings, runtime, splits, repeats)
    else:
        edition = read_edition(path, settings, runtime)
        evaluation = _evaluate(edition, settings, runtime, splits, repeats)
    if out:
        plots = {f"figures/{name}": data for name, data in evaluation_figures(evaluation).items()}
        publishing.add(out, {"evaluation.json": msgspec.json.encode(evaluation), **plots})
    return evaluation.with_notices(evaluation.notices + runtime.cache.notices)


def _compare_levels(
    path: Path, settings: Settings, runtime: Runtime, splits: Sequence[str], repeats: int
) -> Evaluation:
    """On the documents that all the levels have, or a level could win by losing the hard ones."""
    readings = read_files(path, settings, LEVELS, runtime)
    editions = [assemble(readings, level, settings) for level in LEVELS]
    most = max(len(edition.documents) for edition in editions)
    notes = [
        f"The {e.level} level is left out: only {len(e.documents)} documents have it."
        for e in editions
        if 2 * len(e.documents) < most
    ]
    editions = [edition for edition in editions if 2 * len(edition.documents) >= most]
    shared = set.intersection(
        *({document.id for document in edition.documents} for edition in editions)
    )
    if len(shared) < most:
        notes.append(f"The levels are compared on the {len(shared)} documents that have them all.")
    found = []
    for edition in editions:
        check_strict(edition, runtime)
        common = replace(edition, documents=[d for d in edition.documents if d.id in shared])
        found.append(_evaluate(common, settings, runtime, splits, repeats))
    strictest = [name for name in SPLITS if name in found[0].splits][-1]
    best = min(found, key=lambda evaluation: evaluation.splits[strictest].methods["default"].mae)
    return replace(
        best,
        levels={evaluation.level: evaluation for evaluation in found},
    ).with_notices([*(Notice("levels-compared", note) for note in notes), *best.notices])


def _evaluate(
    edition: Edition, settings: Settings, runtime: Runtime, splits: Sequence[str], repeats: int
) -> Evaluation:
    with threadpool_limits(1), warnings.catch_warnings():
        # That the SVM's bins have few documents. Filters are global, so no thread may set its own.
        warnings.filterwarnings("ignore", category=UserWarning, module="sklearn")
        study = prepare(edition, settings, runtime)
        teachers = study.teachers
        if teachers is None:
            raise TeiTemporalError(
                f"{study.refusal} `tei-temporal inspect` shows where dates were sought."
            )
        methods = _methods(study, teachers)
        seeds = range(settings.seed * repeats, (settings.seed + 1) * repeats)
        found, notes = {}, edition.notices + study.warnings
        for name in dict.fromkeys(splits):
            mapper = runtime.mapper(f"Testing {name}")
            if predicted := cross_validate(teachers, methods, name, seeds, mapper):
                found[name] = _split(study, teachers.rows[teachers.probed], predicted)
            else:
                notes.append(
                    Notice(
                        "split-left-out",
                        f"The split {name} is left out: the dates fall into too few groups for it.",
                    )
                )
    if not found:
        raise TeiTemporalError(notes[-1].message)
    return Evaluation(
        format=1,
        level=edition.level,
        backend=study.recipe.backend,
        repeats=repeats,
        splits=found,
        skipped=edition.skipped,
    ).with_notices(notes)


def _split(study: Study, probes: Array, predicted: Mapping[str, Predictions]) -> Split:
    spans, languages = study.spans[probes], study.languages[probes]
    ours = predicted["default"]
    first = ours.repeat == 0
    coverage = coverage_curve(ours, spans).mean(axis=0).round(3).tolist()
    return Split(
        methods={name: scores(found, spans, languages) for name, found in predicted.items()},
        calibration=dict(zip(map(str, CURVE), coverage, strict=True)),
        estimates={
            study.documents[probes[n]].id: (int(spans[n, 0]), int(spans[n, 1]), int(year))
            for n, year in sorted(zip(ours.probe[first], ours.year[first], strict=True))
        },
    )


def _methods(study: Study, teachers: Teachers) -> dict[str, Method]:
    texts = [study.documents[n].text for n in teachers.rows[teachers.probed]]
    cosines = tfidf_cosines(texts, [without_last_fifth(text) for text in texts])

    def svm(lesson: Lesson, features: Features, tested: Array, cut: bool) -> Array:
        own = lesson.probe_numbers
        return svm_years(
            cosines[0][np.ix_(own, own)],
            lesson.spans[lesson.probed],
            cosines[cut][np.ix_(tested, own)],
        )

    return {
        "default": lambda lesson, features, tested, cut: fit_dater(lesson)(features),
        "cluster": lambda lesson, features, tested, cut: fit_cluster_dater(lesson)(features),
        "neighbours": lambda lesson, features, tested, cut: nearest_years(lesson, features),
        "svm": svm,
        "median": lambda lesson, features, tested, cut: corpus_distribution(lesson, len(tested)),
    }
