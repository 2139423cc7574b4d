"""The `dating.npz` of a results folder of format 1, as today's model with the same estimates."""

from collections.abc import Mapping

import numpy as np

from tei_temporal.compute.passages import Passages
from tei_temporal.compute.references import ReferenceModels
from tei_temporal.compute.tasks import Recipe
from tei_temporal.dating.cluster_years import ClusterYears
from tei_temporal.dating.dater import NO_FOLD, Learnt
from tei_temporal.dating.familiarity import Familiarity
from tei_temporal.dating.features import Centring, FeatureSpace
from tei_temporal.dating.fold_model import FoldModel
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.log_linear import Weights
from tei_temporal.dating.neighbours import Neighbours
from tei_temporal.dating.regression import PENALTIES, WIDTHS, DateRegression
from tei_temporal.numeric.arrays import Array
from tei_temporal.results import Results

_TERMS = [
    *("prior", "neighbours, medium", "neighbours, wide"),
    *(f"{measure}, {part}" for measure in PENALTIES for part in (*WIDTHS, "mean")),
]
_COVARIATES = ["length", "familiarity"]


def migrated(
    results: Results,
    collection: Collection,
    arrays: Mapping[str, Array],
    weights: dict[int, dict[str, Array]],
) -> Learnt | None:
    """None if it had too few dates to estimate any."""
    folds = [fold for fold in range(NO_FOLD + 1) if f"estimator/{fold}/edges" in arrays]
    if not {NO_FOLD, *arrays["folds"].tolist()} <= set(folds):
        return None
    settings = results.settings
    row_of = {name: n for n, name in enumerate(collection.ids)}
    references = np.array([row_of[name] for name in results.models])
    passages = Passages(settings.max_length, results.passage_length, settings.seed)
    recipe = Recipe(
        settings.backend,
        results.versions["backend"],
        settings.backends[settings.backend],
        settings.seed,
        results.alphabet_size,
    )
    modelled = [passages.of(collection.texts[n]) for n in references]
    space = FeatureSpace(
        ids=collection.ids,
        twins=collection.twins,
        references=references,
        ngram_references=arrays["basis"],
        models=ReferenceModels(recipe, passages, modelled, weights),
        perplexity_centring=Centring(arrays["centring/0/means"], float(arrays["centring/0/scale"])),
    )
    columns = np.flatnonzero(collection.may_train[references])
    familiarity = Familiarity(
        arrays["coverage/0/languages"].tolist(),
        columns,
        collection.twins.sets[references[columns]],
        float(arrays["coverage/0/fence"]),
    )
    models = {}
    for fold in folds:
        own = {
            k.rpartition("/")[2]: a for k, a in arrays.items() if k.startswith(f"estimator/{fold}/")
        }
        models[fold] = FoldModel(
            ClusterYears(arrays["centres"], settings.paper, own["edges"], own["mass"])
            if "mass" in own
            else _regression(own, space),
            familiarity,
        )
    return Learnt(
        settings, space, collection.spans, arrays["folds"], models, results.expected_error
    )


def _regression(stored: Mapping[str, Array], space: FeatureSpace) -> DateRegression:
    ends = np.cumsum([len(space.references), len(space.ngram_references)])
    values = iter(stored["weights"].tolist())
    columns, norms, *years = stored["anchors"].T
    return DateRegression(
        edges=stored["edges"],
        spread=float(stored["spread"]),
        mean_curve=stored["usual"],
        coefficients=dict(zip(PENALTIES, np.split(stored["coefficients"], ends), strict=True)),
        neighbours=Neighbours(columns.astype(int), norms, np.column_stack(years)),
        gains=dict(zip(WIDTHS, stored["gains"].tolist(), strict=True)),
        standards=dict(zip(_COVARIATES, map(tuple, stored["traits"].T.tolist()), strict=True)),
        weights=Weights({n: next(values) for n in _TERMS}, {n: next(values) for n in _COVARIATES}),
        calibration=stored["stretch"],
    )
