"""The training set: the dated texts as the regression takes them."""

from dataclasses import dataclass

import numpy as np

from tei_temporal.compute.runtime import Runtime
from tei_temporal.dating.features import Features, FeatureSpace
from tei_temporal.dating.inputs import Collection, InputError
from tei_temporal.dating.ridge import projection
from tei_temporal.dating.splits import Split
from tei_temporal.numeric.arrays import Array, places, random_keys, sample

MIN_TEXTS = 12
MIN_DATES = 3
MAX_TRAINING = 8_000  # more add little to 1,500 coordinates
MAX_VALIDATION = 1_500


class TooFewDates(InputError):
    """Nothing can be learnt from these dated texts."""


def training_rows(collection: Collection, seed: int) -> tuple[Array, Array]:
    """The rows that train, and those of them that are also held out in turn for validation."""
    dated = np.flatnonzero(collection.may_train)
    texts = len(np.unique(collection.twins.sets[dated]))
    dates = len(np.unique(collection.spans[dated], axis=0))
    if texts < MIN_TEXTS or dates < MIN_DATES:
        raise TooFewDates(
            f"Too few dated documents to estimate dates: that takes {MIN_TEXTS} different texts "
            f"with {MIN_DATES} different dates, and there are {texts} with {dates}."
        )
    keys = random_keys(collection.ids, seed)
    rows = sample(dated, keys, MAX_TRAINING)
    return rows, sample(rows, keys, MAX_VALIDATION)


@dataclass(frozen=True)
class TrainingSet:
    """All that one fit may see. Lists have an entry for each measure of similarity."""

    rows: Array  # in the collection
    spans: Array
    languages: Array
    duplicates: Array
    reference: Array  # each text's column among the references, or -1
    coordinates: list[Array]
    projections: list[Array]  # from similarities to coordinates
    validation: Array  # positions in the above; the fields below have a row for each
    whole: Features
    cut: Features
    cut_coordinates: list[Array]

    @classmethod
    def of(
        cls,
        collection: Collection,
        rows: Array,
        validation_rows: Array,
        space: FeatureSpace,
        features: Features,
        cut: Features,
        runtime: Runtime,
    ) -> "TrainingSet":
        """`features` has a row for each text of the collection, `cut` for each validation row."""
        squares = [
            features.by_perplexity[space.references],
            features.by_short_ngrams[space.ngram_references],
            features.by_long_ngrams[space.ngram_references],
        ]
        projections = list(runtime.run(projection, squares, "threads"))
        return cls(
            rows=rows,
            spans=collection.spans[rows],
            languages=np.array(collection.languages)[rows],
            duplicates=features.duplicates[rows],
            reference=places(rows, space.references),
            coordinates=[
                s[rows] @ p for s, p in zip(features.similarities, projections, strict=True)
            ],
            projections=projections,
            validation=np.searchsorted(rows, validation_rows),
            whole=features[validation_rows],
            cut=cut,
            cut_coordinates=[s @ p for s, p in zip(cut.similarities, projections, strict=True)],
        )

    def only(self, kept: Array) -> "TrainingSet":
        """The training set of the texts where `kept` is true."""
        validated = kept[self.validation]
        return TrainingSet(
            rows=self.rows[kept],
            spans=self.spans[kept],
            languages=self.languages[kept],
            duplicates=self.duplicates[kept],
            reference=self.reference[kept],
            coordinates=[coordinates[kept] for coordinates in self.coordinates],
            projections=self.projections,
            validation=np.cumsum(kept)[self.validation[validated]] - 1,
            whole=self.whole[validated],
            cut=self.cut[validated],
            cut_coordinates=[coordinates[validated] for coordinates in self.cut_coordinates],
        )

    def groups(self, split: Split) -> Array:
        """A number for each text, the same for those that the split holds out together."""
        return split.groups(self.spans, self.duplicates)

    def held_out(self, split: Split) -> Features:
        """The validation texts as the split presents them."""
        return self.cut if split.cut else self.whole

    def held_out_coordinates(self, split: Split) -> list[Array]:
        """Their coordinates."""
        return self.cut_coordinates if split.cut else [c[self.validation] for c in self.coordinates]

    def suffices(self, split: Split) -> bool:
        """Whether something is left to learn from when a group is held out."""
        return bool(
            len(self.validation) >= 4
            and np.ptp(self.spans, axis=0).any()
            and self.groups(split).any()
        )
