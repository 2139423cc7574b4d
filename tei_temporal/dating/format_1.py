"""The `dating.npz` of a results folder of format 1: the language models behind its clusters.

Its dates are learnt again from the stored texts, by today's method.
"""

from collections.abc import Mapping

import numpy as np

from tei_temporal.compute.passages import Passages
from tei_temporal.compute.references import ReferenceModels
from tei_temporal.compute.tasks import Recipe, Weights
from tei_temporal.dating.features import FeatureSpace
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.perplexity import Centring, PerplexityKernel
from tei_temporal.numeric.arrays import Array
from tei_temporal.results import Results


def cluster_space(
    results: Results, collection: Collection, arrays: Mapping[str, Array], weights: dict[int, Weights]
) -> FeatureSpace:
    """A space that gives a text the cluster vector that the analysis would have given it."""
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
    centring = Centring(
        np.arange(len(references)), arrays["centring/0/means"], float(arrays["centring/0/scale"])
    )
    return FeatureSpace(
        ids=collection.ids,
        may_train=collection.may_train,
        twins=collection.twins,
        modelled=references,
        models=ReferenceModels(recipe, passages, modelled, weights),
        for_clusters=centring,
        for_dating=PerplexityKernel(centring, np.zeros((len(references), 0))),
        ngrams={},
        scales={},
    )
