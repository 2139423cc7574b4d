"""How well an edition can be dated: every method on every split."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.analysis.date_by import dating_fields
from tei_temporal.analysis.edition_model import checked_fields, described, field_notices
from tei_temporal.analysis.sources import OtherCollections
from tei_temporal.chronology.relations import resolved
from tei_temporal.compute.matrix import BackendConfig
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import ALL_LEVELS, LEVELS, Edition
from tei_temporal.corpus.fields import cells_of
from tei_temporal.dating.attribution import attributors_of
from tei_temporal.dating.evaluation import (
    LevelTrial,
    baselines,
    cross_validate,
    method_of,
    named_splits,
    with_facts,
)
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.levels import parts_of
from tei_temporal.dating.scoring import SPLITS, FieldSplit, HeldOut
from tei_temporal.dating.training import TooFewDates, TrainingData
from tei_temporal.editions.reading import (
    assemble,
    check_size,
    check_strict,
    configured,
    read_edition,
    read_files,
)
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.output.figures import evaluation_figures
from tei_temporal.phrases import count
from tei_temporal.results import Evaluation, Scores, Split, publishing
from tei_temporal.settings import Settings, StrPath, each_of


def evaluate(
    edition: StrPath,
    out: StrPath | None = None,
    *,
    splits: Sequence[str] = (),
    repeats: int = 5,
    **options: Any,
) -> Evaluation:
    """Cross-validate the dating methods. `level="all"` compares levels; `out` gets the plots."""
    path = Path(edition)
    settings, runtime = configured(path, options)
    compares_levels = settings.level == ALL_LEVELS
    settings = replace(settings, level=settings.one_level)
    if repeats < 1:
        raise SettingError("repeats must be at least 1.")
    BackendConfig.of(settings, 0)  # a wrong backend or folder should not wait for the long work
    if out is not None:
        publishing.check_writable(Path(out))

    splits = each_of(splits) or list(SPLITS)
    if compares_levels:
        evaluation = _compare_levels(path, settings, runtime, splits, repeats)
    else:
        source = read_edition(path, settings, runtime)
        evaluation = _evaluate(path, source, settings, runtime, splits, repeats)

    kept = []
    if out is not None:
        files = {f"figures/{name}": data for name, data in evaluation_figures(evaluation).items()}
        kept = publishing.add(
            Path(out), {"evaluation.json": msgspec.json.encode(evaluation), **files}
        )
    return evaluation.with_notices(evaluation.notices + kept + runtime.cache.notices)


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
    for edition in editions:
        check_strict(edition, runtime)
    editions = [replace(e, documents=[d for d in e.documents if d.id in shared]) for e in editions]
    evaluations = [
        _evaluate(path, edition, settings, runtime, splits, repeats) for edition in editions
    ]
    order = dict.fromkeys([*SPLITS, *evaluations[0].splits])  # those by a field come last
    strictest = [name for name in order if name in evaluations[0].splits][-1]
    best = min(
        evaluations, key=lambda evaluation: evaluation.splits[strictest].methods["default"].mae
    )
    return replace(
        best,
        levels={evaluation.level: evaluation for evaluation in evaluations},
        pooled=_pooled(path, editions, settings, runtime, list(best.splits), best.repeats),
    ).with_notices([*(Notice("levels-compared", note) for note in notes), *best.notices])


def _pooled(
    path: Path,
    editions: Sequence[Edition],
    settings: Settings,
    runtime: Runtime,
    splits: Sequence[str],
    repeats: int,
) -> dict[str, Scores]:
    """By split, what `analyse --level all` gives; nothing if the levels' texts are identical."""
    documents = [
        replace(
            versions[0],
            texts={e.level: d.text for e, d in zip(editions, versions, strict=True)},
            clauses={key: clauses for d in versions for key, clauses in d.clauses.items()},
        )
        for versions in zip(*(edition.documents for edition in editions), strict=True)
    ]
    settings = replace(settings, level=ALL_LEVELS, estimator="default")
    collection, by_split = Collection.of(documents, ALL_LEVELS), {}
    parts, _ = parts_of(collection, settings.seed)
    if not parts[1:]:
        return {}
    sources = OtherCollections.read(
        path, replace(editions[0], documents=documents), settings, runtime
    )
    other_models, seeds = sources.other_models(documents, runtime), _seeds(settings, repeats)
    with threadpool_limits(1):
        levels = [
            LevelTrial.of(part, collection, other_models, settings, runtime) for part in parts
        ]
        known = levels[0].data, collection.languages, {"pooled": method_of(*levels)}
        for name, split in named_splits(splits, documents).items():
            if tests := cross_validate(*known, split, seeds, runtime.mapper(f"Pooling {name}")):
                by_split[name] = tests["pooled"].scores()
    return by_split


def _seeds(settings: Settings, repeats: int) -> range:
    return range(settings.seed * repeats, (settings.seed + 1) * repeats)


def _evaluate(
    path: Path,
    edition: Edition,
    settings: Settings,
    runtime: Runtime,
    splits: Sequence[str],
    repeats: int,
) -> Evaluation:
    check_size(edition, settings)
    named = named_splits(splits, edition.documents)
    cells = cells_of(checked_fields(settings, edition.documents), edition.documents)
    sources = OtherCollections.read(path, edition, settings, runtime)
    helping, unused = dating_fields(edition.documents, settings)
    known, unlinked = resolved(
        edition.documents, {e.id: e.date for e in edition.skipped if e.id}, settings
    )
    collection = Collection.of(edition.documents, edition.level, helping)
    try:
        (part,), _ = parts_of(collection, settings.seed)
    except TooFewDates as refusal:
        remark = (
            " Other collections can only be tested on the edition's own dates." if sources else ""
        )
        raise TeiTemporalError(
            f"{refusal}{remark} `tei-temporal inspect` shows where dates were sought."
        ) from None
    other_models = sources.other_models(edition.documents, runtime)
    with threadpool_limits(1):
        trial = LevelTrial.of(
            part, collection, other_models, replace(settings, estimator="perplexity"), runtime
        )
    training, corpus, ngrams = trial.data, trial.data.corpus, trial.without_perplexity()
    by_split, notices = {}, edition.notices + sources.notices() + corpus.notices + unused + unlinked
    if len(training.sample) < (dated := corpus.may_train.sum()):
        repeats = 1  # more would take long and tell little
        message = (
            f"Of {dated:,} dated documents, a sample of {len(training.sample):,} is tested, in "
            "one set of folds. The others train too."
        )
        notices.append(Notice("sample-tested", message))
    seeds = _seeds(settings, repeats)
    methods = {"default": method_of(ngrams)} | with_facts(
        ngrams, edition.documents, known, settings
    )
    methods["perplexity"] = method_of(trial.without_fields())
    methods |= {"without_sources": method_of(ngrams.without_sources())} if other_models else {}
    with threadpool_limits(1), baselines(trial, collection, settings, runtime) as rivals:
        for name, split in named.items():
            mapper = runtime.mapper(f"Testing {name}")
            if held_out := cross_validate(
                training, collection.languages, methods | rivals, split, seeds, mapper
            ):
                by_split[name] = _split(held_out, corpus.ids)
            if isinstance(split, FieldSplit):
                notices += _untested(name, split, training, held_out.get("default"))
            elif not held_out:
                message = (
                    f"The split {name} is left out: the dates fall into too few groups for it."
                )
                notices.append(Notice("split-left-out", message))
    if not by_split:
        raise TeiTemporalError(notices[-1].message)
    learnt = attributors_of(cells, corpus, settings.seed, runtime)
    attributes = {field: attributor.about for field, attributor in learnt.items()}
    return Evaluation(
        format=1,
        level=edition.level,
        backend=BackendConfig.of(settings, 0).backend,
        repeats=repeats if any(SPLITS[name].shuffled for name in by_split if name in SPLITS) else 1,
        splits=by_split,
        skipped=edition.skipped,
        learnt_from=[described(other_model, name) for name, other_model in other_models.items()],
        attributes=attributes,
    ).with_notices(notices + field_notices(attributes))


def _untested(
    name: str, split: FieldSplit, training: TrainingData, tests: HeldOut | None
) -> list[Notice]:
    """Which dated documents a split by a field could not test, if any."""
    rows = training.sample
    lacking = sum(not split.values[row] for row in rows)
    crowded = len(rows) - lacking - (0 if tests is None else len(tests.rows))
    reasons = {
        "without a value": lacking,
        "whose value, if held out, leaves too few to learn from": crowded,
    }
    said = " and ".join(f"{count(n, 'dated document')} {why}" for why, n in reasons.items() if n)
    if tests is None:
        return [Notice("split-left-out", f"The split {name} is left out: there are only {said}.")]
    return [Notice("sample-tested", f"The split {name} does not test {said}.")] if said else []


def _split(held_out: Mapping[str, HeldOut], ids: Sequence[str]) -> Split:
    ours = held_out["default"]
    return Split(
        methods={name: tests.scores() for name, tests in held_out.items()},
        calibration=ours.coverage(),
        estimates={ids[row]: years for row, years in ours.first_estimates().items()},
    )
