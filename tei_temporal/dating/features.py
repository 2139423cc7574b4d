"""What the estimator sees of a text: its similarity to the references, by three measures.

No year enters here, so one feature space serves every fold of a cross-validation.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, partial

import numpy as np
from threadpoolctl import threadpool_limits

from tei_temporal.compute.passages import Passages, without_last_fifth
from tei_temporal.compute.references import Perplexities, ReferenceModels, reference_order
from tei_temporal.compute.runtime import Runtime
from tei_temporal.compute.tasks import Recipe
from tei_temporal.corpus.duplicates import Twins
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.ngrams import NgramIndex
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, chunks, code_points, places, random_keys
from tei_temporal.settings import Settings, Value

# After perplexity come short n-grams (letter forms, spelling) and long ones (wording).
NGRAM_MEASURES = ((1, 2, 3), (4, 5))
NGRAM_REFERENCES = 1500  # n-grams cost so little that fewer references do not shrink this
_SIZES = tuple(size for sizes in NGRAM_MEASURES for size in sizes)
_CHUNK = 300


@dataclass(frozen=True)
class Centring:
    """Takes out how alike a text is to everything, and a reference to everything."""

    means: Array
    scale: float

    @classmethod
    def of(cls, means: Array, own: float) -> "Centring":
        """From each reference's mean similarity to all, and their mean similarity to themselves."""
        variance = float(own - means.mean())
        return cls(means, 1 / variance if variance > 1e-5 else 0.0)

    def __call__(self, rows: Array) -> Array:
        centred = rows - self.means
        return np.asarray((centred - centred.mean(axis=1, keepdims=True)) * self.scale)


@dataclass(frozen=True)
class Features:
    """A row for each text. The similarities have a column for each reference."""

    texts: Array
    perplexities: Perplexities
    by_perplexity: Array
    by_short_ngrams: Array
    by_long_ngrams: Array
    entropy: Array  # of its single characters
    twin: Array  # the row of the known text that it is, or nearly is; else -1
    duplicates: Array  # that text's set of near-duplicates; else -1
    reference: Array  # that text's column among the references; else -1

    def __getitem__(self, rows: Array | slice) -> "Features":
        return Features(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __len__(self) -> int:
        return len(self.texts)

    @property
    def similarities(self) -> tuple[Array, Array, Array]:
        """The three measures, in the order that every list by measure has."""
        return self.by_perplexity, self.by_short_ngrams, self.by_long_ngrams

    def cluster_vectors(self, paper: bool) -> Array:
        """What k-means gets: the paper's raw perplexities, or the centred ones."""
        if paper:
            return self.perplexities.reverse
        # A model on its own text is an outlier, so that cell takes its row's next highest value.
        vectors, rows = self.by_perplexity.copy(), np.flatnonzero(self.reference >= 0)
        vectors[rows, self.reference[rows]] = np.partition(vectors[rows], -2, axis=1)[:, -2]
        return vectors


@dataclass(frozen=True)
class FeatureSpace:
    """The known texts, dated or not. It gives them and new texts their features in one way."""

    ids: list[str]
    twins: Twins
    references: Array  # the rows whose language models are kept
    ngram_references: Array  # the rows that n-grams are compared with: those, and maybe more
    models: ReferenceModels
    perplexity_centring: Centring

    @classmethod
    def fit(
        cls, collection: Collection, cut: Array, settings: Settings, runtime: Runtime
    ) -> tuple["FeatureSpace", Features, Features]:
        """The space, the features of all texts, and those of the rows `cut` less their ends."""
        texts = collection.texts
        keys = random_keys(collection.ids, settings.seed)
        order = reference_order(collection.language_keys, collection.may_train, keys)
        references = np.sort(order[: settings.references])
        passages = Passages.fit(
            list(map(len, texts)), settings.max_length, settings.passage_length, settings.seed
        )
        recipe = Recipe.of(settings, len(set().union(*texts)) + 1)  # one for characters to come
        everything = texts + [without_last_fifth(texts[n]) for n in cut]
        models, perplexities = ReferenceModels.fit(
            everything, references, passages, recipe, runtime
        )
        square = perplexities[references].similarity()
        space = cls(
            ids=collection.ids,
            twins=collection.twins,
            references=references,
            ngram_references=np.sort(order[: max(settings.references, NGRAM_REFERENCES)]),
            models=models,
            perplexity_centring=Centring.of(square.mean(axis=0), np.diag(square).mean()),
        )
        twins = space.twins.nearest(texts)
        found = space._features(everything, np.append(twins, twins[cut]), perplexities, runtime)
        return space, found[: len(texts)], found[len(texts) :]

    @classmethod
    def without_dates(
        cls, collection: Collection, settings: Settings, runtime: Runtime
    ) -> tuple["FeatureSpace", Features]:
        """For an edition that can be clustered but not dated."""
        with threadpool_limits(1):
            return cls.fit(collection, np.zeros(0, dtype=int), settings, runtime)[:2]

    @property
    def notices(self) -> list[Notice]:
        """That references stand in for the rest, if they do."""
        message = (
            f"{len(self.references):,} reference documents, drawn from each language, stand in "
            f"for all pairs of the {len(self.ids):,}. Set their number with --references."
        )
        return [Notice("references", message)] if len(self.references) < len(self.ids) else []

    def transform(
        self, texts: Sequence[str], backend_settings: Mapping[str, Value] | None, runtime: Runtime
    ) -> Features:
        """The features of any texts. Each row depends on its own text alone."""
        # With no cache: scores from a stranger's stored models must not enter the user's own.
        runtime = Runtime(runtime.jobs, progress=runtime.progress)
        recipe = self.models.recipe.here(backend_settings)
        perplexities = self.models.perplexities(texts, recipe, runtime)
        return self._features(texts, self.twins.nearest(texts), perplexities, runtime)

    def pulls(self, features: Features, gradients: Sequence[Array]) -> list[Array]:
        """Each character's pull, given the estimate's gradient in each n-gram measure."""
        texts, known = features.texts.tolist(), np.isin(features.twin, self.ngram_references)
        totals = [np.zeros(len(text)) for text in texts]
        for gradient, sizes in zip(gradients, NGRAM_MEASURES, strict=True):
            centred = gradient - gradient.mean(axis=1, keepdims=True)
            for size in sizes:
                index, centring = self._ngrams[size]
                pulls = index.pulls(texts, known, centred * (centring.scale / len(sizes)))
                for total, pull in zip(totals, pulls, strict=True):
                    total[: len(pull)] += pull
        return totals

    @cached_property
    def ngram_norms(self) -> Array:
        """The length of each n-gram reference's centred vector, over both measures."""
        squares = sum(
            centring.scale
            * (index.own_cosines - 2 * centring.means + centring.means.mean())
            / (len(sizes) * len(NGRAM_MEASURES))
            for sizes in NGRAM_MEASURES
            for index, centring in map(self._ngrams.__getitem__, sizes)
        )
        return np.asarray(np.sqrt(np.maximum(squares, 0.25)))

    @cached_property
    def _ngrams(self) -> dict[int, tuple[NgramIndex, Centring]]:
        """By size. `_features` fills it: counting again is quicker than reading from a file."""
        return {}

    def _features(
        self, texts: Sequence[str], twin: Array, perplexities: Perplexities, runtime: Runtime
    ) -> Features:
        ngrams, known = self._ngrams, np.isin(twin, self.ngram_references)
        if not ngrams:
            count = partial(NgramIndex, [self.twins.texts[n] for n in self.ngram_references])
            ngrams |= {
                index.size: (index, Centring.of(index.mean_cosines, index.own_cosines.mean()))
                for index in runtime.mapper("Counting n-grams")(count, _SIZES)
            }
        by_perplexity = np.empty((len(texts), len(self.references)), np.float32)
        by_ngrams = np.empty((len(NGRAM_MEASURES), len(texts), len(self.ngram_references)), "f4")

        # In double precision until they are stored, or a row's last bits would follow its batch.
        def fill(rows: slice) -> None:
            by_perplexity[rows] = self.perplexity_centring(perplexities[rows].similarity())
            for measure, sizes in zip(by_ngrams, NGRAM_MEASURES, strict=True):
                measure[rows] = sum(
                    centring(index.cosines(texts[rows], known[rows])) / len(sizes)
                    for index, centring in map(ngrams.__getitem__, sizes)
                )

        list(runtime.mapper("Comparing spellings")(fill, list(chunks(len(texts), _CHUNK))))
        short, long = by_ngrams
        return Features(
            texts=np.array(texts, dtype=object),
            perplexities=perplexities,
            by_perplexity=by_perplexity,
            by_short_ngrams=short,
            by_long_ngrams=long,
            entropy=np.array([_entropy(self.models.passages.of(text)) for text in texts]),
            twin=twin,
            duplicates=np.where(twin < 0, -1, self.twins.sets[twin]),
            reference=places(twin, self.references),
        )


def _entropy(text: str) -> float:
    """Of single characters, with Miller and Madow's correction for short texts."""
    counts = np.unique(code_points(text), return_counts=True)[1]
    shares = counts / len(text)
    return float((len(counts) - 1) / (2 * len(text)) - shares @ np.log(shares))
