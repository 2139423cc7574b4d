"""What earlier releases stored, as today's types. `stored.py` is its only way in.

Results of format 1 have warnings without kinds, and no model. Those of formats 1 and 2 have only
the centres of their clusters. A model of format 1 is fitted anew: on its texts, or else on the sets
of n-grams that it holds.
"""

import dataclasses
from collections.abc import Mapping
from contextlib import suppress
from itertools import compress

import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.chronology.clauses import with_clauses
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import (
    DateRange,
    Document,
    Level,
)
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.corpus.spelling import plain_sign
from tei_temporal.dating.attribution import attributors_of
from tei_temporal.dating.cluster_model import ClusterModel, Clusters, fit_model
from tei_temporal.dating.features import PLAIN, WRITTEN, Corpus, View
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.level_model import LevelModel, fit_level
from tei_temporal.dating.levels import LevelPart, Levels
from tei_temporal.dating.model import Model
from tei_temporal.dating.ngrams import NgramIndex
from tei_temporal.dating.training import TooFewDates, TrainingData, sample_of
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array
from tei_temporal.results import (
    NO_CLUSTER,
    Results,
    Scores,
    folder,
)
from tei_temporal.settings import Settings

_FORMAT_1_CENTRES, _FORMAT_2_CENTRES = "dating.npz", "cluster-centres.npy"
FORMER_FILES = (_FORMAT_1_CENTRES, _FORMAT_2_CENTRES)  # of a results folder
_KERNELS = {
    WRITTEN: ("1-grams", "2-grams", "3-grams", "5-grams"),
    PLAIN: ("plain 2-grams", "plain 3-grams"),
}
_REPEATS = 1.15  # a text is about so much longer than the number of its different 5-grams


# What is used of format 1, under the keys that it has.
class _OldTwins(Struct):
    texts: list[str]
    signatures: Array
    sets: Array


class _OldNgrams(Struct):
    size: int
    grams: Array
    starts: Array
    holders: Array


class _OldCorpus(Struct):
    ids: list[str]
    twins: _OldTwins
    ngrams: dict[str, _OldNgrams]
    levelled: str


class _OldAttributor(Struct):
    names: list[str]
    labels: Array


class _OldLevelModel(Struct):
    settings: Settings
    sources: list[str]
    languages: dict[str, int]
    expected_error: Scores | None
    space: _OldCorpus
    spans: Array
    folds: Array
    other_models: dict[str, "_OldLevelModel"] = field(name="lenders")
    attributors: dict[str, _OldAttributor] = {}


class _OldModel(Struct):
    settings: Settings
    sources: list[str]
    languages: dict[str, int]
    levels: Levels
    models: list[_OldLevelModel]


MODEL_TYPES = {1: _OldModel}  # by format


def upgraded_model(old: _OldModel, runtime: Runtime) -> Model:
    """Of one of the `MODEL_TYPES`."""
    with threadpool_limits(1):
        return _refitted(old.models, old.levels, old, runtime)


def upgraded_results(results: Results) -> Results:
    """They keep their format's number, which says what their folder holds."""
    if results.format > 1:
        return results
    return results.with_notices(Notice("unspecified", text) for text in results.warnings)


def upgraded_analysis(
    results: Results, model: Model | None, runtime: Runtime
) -> tuple[Model | None, Clusters]:
    """The model and the clusters of an older folder. `model` is that of its model file, if any."""
    collection, clusters = _from_texts(results, runtime)
    if results.format == 1:
        with suppress(TooFewDates):
            worded = _without_clauses(collection, results.settings)
            model = Model.fit(worded, results.settings, runtime)[0]
        if model and results.settings.estimator == "cluster":
            labels = np.array([d.cluster - 1 for d in results.documents])
            model = ClusterModel.of(model, collection, clusters, labels)
    return model, clusters


def _refitted(
    old: list[_OldLevelModel], levels: Levels, about: _OldModel | _OldLevelModel, runtime: Runtime
) -> Model:
    old = sorted(old, key=lambda learnt: not learnt.attributors)
    other_models = {}
    for name in dict.fromkeys(name for learnt in old for name in learnt.other_models):
        theirs = {
            at.settings.one_level: at for learnt in old if (at := learnt.other_models.get(name))
        }
        named = Levels([Levels.one(level).by_model[0] for level in theirs])
        other_models[name] = _refitted(
            [*theirs.values()], named, next(iter(theirs.values())), runtime
        )
    names = [next((x for x in levels.by_model if learnt.settings.level in x), []) for learnt in old]
    if old[0].space.twins.texts:
        model, _ = fit_model(
            _without_clauses(_collection(old, names), about.settings),
            about.settings,
            runtime,
            other_models,
            about.sources,
        )
        model = replace(model, languages=about.languages)
    else:
        models = [_from_ngrams(*pair, runtime) for pair in zip(old, names, strict=True)]
        model = Model(
            about.settings,
            about.sources,
            about.languages,
            models[0].expected_error,
            models,
            other_models,
        )
    row = {name: n for n, name in enumerate(old[0].space.ids)}
    cells = {
        field: [
            [*known.names, ""][known.labels[row[name]] if name in row else -1]
            for name in model.main.corpus.ids
        ]
        for field, known in old[0].attributors.items()
    }
    return replace(
        model, attributors=attributors_of(cells, model.main.corpus, about.settings.seed, runtime)
    )


def _without_clauses(collection: Collection, settings: Settings) -> Collection:
    """As today's commands would have given its texts. Those of a `Dater` stay as they are."""
    if not settings.level:
        return collection
    documents = [
        Document(
            id=name,
            path="",
            text=string,
            texts={} if isinstance(text, str) else dict(text),
            date=None if np.isnan(span[0]) else DateRange(int(span[0]), int(span[1])),
        )
        for name, string, text, span in zip(
            collection.ids, collection.strings, collection.texts, collection.spans, strict=True
        )
    ]
    worded = Collection.of(with_clauses(documents, settings), None)
    return dataclasses.replace(worded, languages=collection.languages, levelled=collection.levelled)


def _collection(old: list[_OldLevelModel], names: list[list[Level]]) -> Collection:
    texts: dict[str, dict[Level, str]] = {}
    spans: dict[str, Array] = {}
    for learnt, levels in zip(old, names, strict=True):
        for name, text, span in zip(
            learnt.space.ids, learnt.space.twins.texts, learnt.spans, strict=True
        ):
            texts.setdefault(name, {}).update(dict.fromkeys(levels, text))
            spans[name] = span
    return Collection(
        [*texts.values()] if names[0] else old[0].space.twins.texts,
        np.array([*spans.values()]),
        ["und"] * len(spans),
        list(spans),
        levelled="".join(learnt.space.levelled for learnt in old),
    )


def _from_ngrams(old: _OldLevelModel, levels: list[Level], runtime: Runtime) -> LevelModel:
    space, size = old.space, len(old.spans)
    rewritten = {sign: plain_sign(sign) for sign in space.levelled}
    views = {
        view: View(rewritten, view == PLAIN, _indexes(space.ngrams, names, size))
        for view, names in _KERNELS.items()
    }
    lengths = np.bincount(views[WRITTEN].index.holders, minlength=size) * _REPEATS + 4
    twins = Twins([], space.twins.signatures, space.twins.sets)
    corpus = Corpus(space.ids, old.spans, lengths.astype(int), twins, views, {})
    rows = sample_of(np.flatnonzero(corpus.may_train), corpus, old.settings.seed)
    data = TrainingData.of(
        corpus, rows, np.zeros((len(rows), 0, 0)), runtime.mapper("Comparing the texts")
    )
    collection = Collection(space.ids, old.spans, ["und"] * size, space.ids)
    model, _ = fit_level(data, LevelPart(levels, np.arange(size), collection, old.folds), runtime)
    # Its dating clauses cannot be taken out now, and they would flatter it.
    return replace(model, expected_error=old.expected_error)


def _indexes(
    old: Mapping[str, _OldNgrams], names: tuple[str, ...], texts: int
) -> dict[str, NgramIndex]:
    return {
        f"{index.size}-grams": NgramIndex.of_holders(
            index.size, index.grams, index.starts, index.holders, texts
        )
        for index in map(old.__getitem__, names)
    }


def _from_texts(results: Results, runtime: Runtime) -> tuple[Collection, Clusters]:
    """Formats 1 and 2 have the clusters' centres. Their language models are made anew."""
    main = [d.cluster != NO_CLUSTER for d in results.documents]
    documents, level = list(compress(results.documents, main)), results.settings.one_level
    collection = Collection.checked(
        [{level: text} if level else text for text in compress(folder.stored_texts(results), main)],
        [d.date for d in documents],
        [d.language for d in documents],
        [d.id for d in documents],
        [d.may_train for d in documents],
    )
    if results.format == 1:
        centres = np.load(folder.verified(results, _FORMAT_1_CENTRES))["centres"]
    else:
        centres = np.load(folder.verified(results, _FORMAT_2_CENTRES))
    row = {name: n for n, name in enumerate(collection.ids)}
    clusters, _ = Clusters.of(
        collection, results.settings, runtime, [row[name] for name in results.models]
    )
    return collection, replace(clusters, centres=centres)
