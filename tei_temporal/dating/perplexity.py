"""Perplexity as one more kernel, for `--estimator perplexity`."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import field
from scipy import sparse

from tei_temporal.compute.references import Perplexities, ReferenceModels, reference_order
from tei_temporal.compute.runtime import Runtime
from tei_temporal.dating.inputs import Collection
from tei_temporal.numeric.arrays import Array, Sparse, Stored, chunks, random_keys
from tei_temporal.settings import Settings

PERPLEXITY = "perplexity"
# Every text is a reference, up to `_ALL_PAIRS`. Of more texts, far fewer serve as well.
_ALL_PAIRS, _REFERENCES = 1500, 300
_SMALLEST = 0.01  # eigenvalue; below it a new text's coordinate would be mostly noise


class PerplexityKernel(Stored, frozen=True):
    """Coordinates whose products are the centred similarities to the references (Nyström).

    Negative eigenvalues are dropped, which makes perplexity a proper kernel.
    """

    models: ReferenceModels = field(name="references")
    projection: Array = field(name="projection")
    coordinates: Array = field(name="known coordinates")

    @classmethod
    def of(
        cls, texts: Sequence[str], collection: Collection, settings: Settings, runtime: Runtime
    ) -> "PerplexityKernel":
        """`texts` are the collection's, as they are to be compared."""
        keys = random_keys(collection.ids, settings.seed)
        order = reference_order(collection.language_keys, collection.may_train, keys)
        references = np.sort(order if len(texts) <= _ALL_PAIRS else order[:_REFERENCES])
        models, perplexities = ReferenceModels.fit(texts, references, settings, runtime)
        square = models.centred(perplexities[references])
        values, vectors = np.linalg.eigh((square + square.T) / 2)
        # The first column is empty, so that there is one even if all the texts are alike.
        projection = vectors[:, values > _SMALLEST] / np.sqrt(values[values > _SMALLEST])
        projection = np.pad(projection, ((0, 0), (1, 0)))
        return cls(models, projection, _coordinates(models, projection, perplexities))

    @property
    def variance(self) -> float:
        """The centring has seen to it."""
        return 1.0

    @property
    def frequency(self) -> Array:
        """Every text has every coordinate."""
        return np.full(self.coordinates.shape[1], len(self.coordinates))

    def vectors(self, texts: Sequence[str], known: Array, runtime: Runtime) -> Sparse:
        """`known` has the row of each text that is a known one, and else -1."""
        coordinates, new = self.coordinates[known], np.flatnonzero(known < 0)
        if len(new):
            perplexities = self.models.perplexities([texts[n] for n in new.tolist()], runtime)
            coordinates[new] = _coordinates(self.models, self.projection, perplexities)
        return sparse.csr_array(coordinates)

    def known_vectors(self, parts: Sequence[Array]) -> Iterator[Sparse]:
        """For each of these parts of the known texts."""
        return (sparse.csr_array(self.coordinates[rows]) for rows in parts)

    def primal(self, columns: Array, dual: Array) -> Array:
        """Xᵀ dual in these columns."""
        return np.asarray((self.coordinates.T @ dual)[columns])


def _coordinates(models: ReferenceModels, projection: Array, perplexities: Perplexities) -> Array:
    # In double precision until here, or a row's last bits would follow its batch.
    parts = (perplexities[rows] for rows in chunks(len(perplexities.forward), 1000))
    return np.vstack([(models.centred(part) @ projection).astype(np.float32) for part in parts])
