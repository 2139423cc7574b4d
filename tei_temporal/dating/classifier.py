"""From a text to the probability of each value of a field, and of none of them.

Ridge regression scores each value, as it does each year. So does logistic regression, which is
better on many short texts, and the nearest texts vote. The log-linear model that weighs them is
fitted on held-out texts, each also as if its own value were unknown.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from msgspec import field
from scipy import sparse
from scipy.special import softmax

from tei_temporal.dating.features import WRITTEN, Corpus, Vectors
from tei_temporal.dating.log_linear import Prior, Terms, Weights, fit_weights
from tei_temporal.dating.ngrams import Nearest, NgramIndex
from tei_temporal.dating.ridge import Hiding, Ridge, predict, products
from tei_temporal.dating.training import MOST_EXACT, sample_of
from tei_temporal.numeric.arrays import (
    Array,
    Mapper,
    Sparse,
    Stored,
    chunks,
    put_rows,
    random_keys,
    used_columns,
)

_RATES = {"5-grams": 12.0, "3-grams": 3.0}  # by kernel
_PASSES, _BATCHES = 2, 100

LEAST_TEXTS = 5  # of a value
MOST_VALUES = 100
PENALTIES = {"3-grams": 0.7, "5-grams": 0.25}  # by kernel
_WORDING = "5-grams"
_LOGISTIC = "logistic"
_STRANGERS = 0.03  # of new texts are expected to have a value that no known text has
_FOLDS = 5  # of logistic regression, where the sample is all the texts
_VOTERS = 32
_COLUMNS = 50  # values that are solved at a time, to bound the memory
_SCORE = Prior(1, 10)
_PRIORS = {
    _LOGISTIC: Prior(0, 0.3),
    "vote": Prior(0, 1, -np.inf),
    "vote, root": Prior(0, 1),
    "common": Prior(0, 1, -np.inf),
    "none": Prior(0, 5, -np.inf),
}
_LENGTH = {"length": Prior(0, 0.2, -np.inf)}


# Multinomial logistic regression on n-grams, by stochastic gradient descent on the dual.
#
#     score(x) = Σ over n-grams g and training texts t of x[g] · step[g] · t[g] · dual[t]
#
# A rare n-gram takes longer steps. No label enters a `Descent`, so every fold shares it.


class _Batch(NamedTuple):
    rows: Array
    columns: Array
    vectors: Sparse
    private: Array  # each text's product with itself, in the n-grams that no other has


@dataclass(frozen=True)
class Descent:
    """Some known texts in batches. A few are quicker as their products with each other."""

    batches: list[_Batch]
    width: int
    kernel: Array | None

    @classmethod
    def of(cls, corpus: Corpus, rows: Array) -> "Descent":
        """Of these rows of the known texts."""
        indexes = {name: corpus.views[WRITTEN].ngrams[name] for name in _RATES}
        shared = np.concatenate([index.frequency > 1 for index in indexes.values()])
        roots = np.sqrt(np.concatenate([_steps(index, name) for name, index in indexes.items()]))
        order = np.argsort(random_keys((f"batch {corpus.ids[n]}" for n in rows), 0))
        parts = np.array_split(order, min(_BATCHES, len(rows)))

        def vectors(some: Sequence[Array]) -> Iterator[Sparse]:
            for both in zip(
                *(index.known_vectors(some) for index in indexes.values()), strict=True
            ):
                joined = sparse.hstack(both, "csr")
                joined.data *= roots[joined.indices]
                yield joined

        if len(rows) <= MOST_EXACT:
            (whole,), nothing = vectors([rows]), (order[:0], sparse.csr_array((0, 0)), order[:0])
            return cls([_Batch(part, *nothing) for part in parts], 0, products(whole, whole))

        def batch(part: Array, whole: Sparse) -> _Batch:
            columns, used = used_columns(whole[:, shared])
            private = whole.power(2).sum(axis=1) - used.power(2).sum(axis=1)
            return _Batch(part, columns.astype(np.int32), used.tocsc(), private[:, None])

        batches = list(map(batch, parts, vectors([rows[part] for part in parts])))
        return cls(batches, int(shared.sum()), None)

    def cross_fitted(self, kept: Array, folds: Array, targets: Array) -> tuple[Array, Array]:
        """The mean dual of a fit without each fold, and each fold's scores by its own fit."""
        prior = np.log((targets[kept].sum(axis=0) + 0.5) / kept.sum()).astype(np.float32)
        duals, scores = [], np.zeros(targets.shape, np.float32)
        for fold in np.unique(folds[folds >= 0]):
            dual, primal = self._fit(kept & (folds != fold), targets, prior)
            duals.append(dual)
            for batch in self.batches:
                held, weights = folds[batch.rows] == fold, primal.take(batch.columns, axis=0)
                scores[batch.rows[held]] = self._scores(batch, dual, weights)[held]
        return np.mean(duals, axis=0), scores

    def _fit(self, kept: Array, targets: Array, prior: Array) -> tuple[Array, Array]:
        dual = np.zeros(targets.shape, np.float32)
        primal = np.zeros((self.width, targets.shape[1]), np.float32)
        steps = self.batches * _PASSES
        for done, batch in enumerate(steps):
            rows, weights = batch.rows, primal.take(batch.columns, axis=0)
            errors = targets[rows] - softmax(self._scores(batch, dual, weights) + prior, axis=1)
            change = errors * kept[rows, None] * min(1, 2 - 2 * done / len(steps))
            dual[rows] += change
            if self.kernel is None:
                weights += batch.vectors.T @ change.astype(np.float32)
                put_rows(primal, batch.columns, weights)
        return dual, primal

    def _scores(self, batch: _Batch, dual: Array, weights: Array) -> Array:
        if self.kernel is not None:
            return np.asarray(self.kernel[batch.rows] @ dual)
        return np.asarray(batch.vectors @ weights + batch.private * dual[batch.rows])


def scores_of(dual: Array, corpus: Corpus, vectors: Vectors) -> Array:
    """What a text adds to each value's log share. `dual` has a row for each known text."""
    parts = []
    for name in _RATES:
        index, (columns, used) = corpus.views[WRITTEN].ngrams[name], used_columns(vectors[name])
        parts.append(
            used.tocsc() @ (index.primal(columns, dual) * _steps(index, name)[columns, None])
        )
    return np.asarray(np.sum(parts, axis=0, dtype=np.float64))


def _steps(index: NgramIndex, name: str) -> Array:
    return np.asarray(((index.frequency + 3) / 4) ** -0.4 * _RATES[name], np.float32)


# The classifier.


@dataclass(frozen=True)
class Labelled:
    """The known texts that have a value, as every fold takes them."""

    corpus: Corpus
    labels: Array  # for each known text, the number of its value; else -1
    sample: Array  # the rows that are held out
    folds: Array  # for each text with a value, that in which logistic regression holds it out
    nearest: Nearest  # to the sample's texts
    ridges: dict[str, Ridge]
    descent: Descent

    @classmethod
    def of(cls, labels: Array, corpus: Corpus, seed: int, mapper: Mapper) -> "Labelled":
        """No value enters, but only which texts have one."""
        rows, indexes = np.flatnonzero(labels >= 0), corpus.views[WRITTEN].ngrams
        sample, sets = sample_of(rows, corpus, seed), corpus.twins.sets
        folds = random_keys((f"inner {corpus.ids[n]}" for n in sets[rows]), seed) % _FOLDS
        (wording,), others = indexes[_WORDING].known_vectors([sample]), np.setdiff1d(rows, sample)
        ridges = mapper(lambda k: Ridge.of(indexes[k], PENALTIES[k], sample, others), [*PENALTIES])
        return cls(
            corpus,
            labels,
            sample,
            np.isin(rows, sample) - 1 if len(others) else folds,
            indexes[_WORDING].nearest(wording, (labels >= 0, 2 * _VOTERS)),
            dict(zip(PENALTIES, ridges, strict=True)),
            Descent.of(corpus, rows),
        )


class Classifier(Stored, frozen=True):
    """Its last column is for none of its values."""

    values: Array = field(name="value numbers")
    labels: Array = field(name="training values")  # of each known text; -1 if it did not train
    shares: Array = field(name="value shares")  # of the training texts
    duals: dict[str, Array] = field(name="dual coefficients")
    usual_length: float = field(name="mean log length")
    weights: Weights = field(name="log-linear weights")

    @classmethod
    def fit(cls, known: Labelled, kept: Array, values: Array) -> "Classifier":
        """No label enters but those of the known texts where `kept` is true."""
        values, labels = np.sort(values), np.where(kept, known.labels, -1).astype(np.int32)
        targets, sets = labels[:, None] == values, known.corpus.twins.sets
        shares = (targets.sum(axis=0) + 0.5) / kept.sum()
        duals, scores = {}, {}
        for name, dual, held_out in _regressions(known, kept, targets):
            duals[name], scores[name] = dual.astype(np.float32), held_out

        tested, nearest = known.sample[kept[known.sample]], known.nearest[kept[known.sample]]
        alone = kept[nearest.rows] & (sets[nearest.rows] != sets[tested, None])
        stranger = alone & (labels[nearest.rows] != labels[tested, None])
        votes = [_votes(nearest.only(way, _VOTERS), labels, values) for way in (alone, stranger)]
        lengths = np.log(known.corpus.lengths)
        usual = float(lengths[kept].mean())
        terms = _terms(scores, np.vstack(votes), shares, np.tile(lengths[tested] - usual, 2))
        truth = _with_none(np.vstack([targets[tested], np.zeros_like(targets[tested])]))
        twins = np.bincount(sets[kept])[sets[tested]]
        weight = np.outer([1 - _STRANGERS, _STRANGERS], 1 / twins).ravel()
        priors = dict.fromkeys(terms.terms, _SCORE) | _PRIORS
        weights = fit_weights(terms, truth, weight, priors, _LENGTH)
        return cls(values, labels, shares, duals, usual, weights)

    def __call__(self, corpus: Corpus, vectors: Vectors, lengths: Array) -> Array:
        """Text × value, from the vectors of some texts as they are written."""
        indexes = corpus.views[WRITTEN].ngrams
        scores = {k: predict(indexes[k], self.duals[k], vectors[k]) for k in PENALTIES}
        scores[_LOGISTIC] = scores_of(self.duals[_LOGISTIC], corpus, vectors)
        nearest = indexes[_WORDING].nearest(vectors[_WORDING], (self.labels >= 0, _VOTERS))
        votes = _votes(nearest, self.labels, self.values)
        return self.weights.mass(
            _terms(scores, votes, self.shares, np.log(lengths) - self.usual_length)
        )


def learnable(labels: Array, sets: Array) -> Array:
    """The values that enough different texts have, the commonest first."""
    texts = np.bincount(np.unique(np.column_stack([labels, sets]), axis=0)[:, 0])
    order = np.argsort(-texts, kind="stable")[:MOST_VALUES]
    return np.asarray(order[texts[order] >= LEAST_TEXTS])


def _regressions(
    known: Labelled, kept: Array, targets: Array
) -> Iterator[tuple[str, Array, Array]]:
    """Each one's dual, and the scores of the sample: held out, then as strangers.

    A large collection cannot be solved again without each value, so a stranger's own is struck.
    """
    trains, rows = kept[known.sample], np.flatnonzero(known.labels >= 0)
    tested = known.sample[trains]
    ways = [Hiding(groups, "others") for groups in (known.corpus.twins.sets, known.labels)]
    for name, ridge in known.ridges.items():
        parts = [
            ridge.fit(kept, targets[:, columns].astype(np.float32), ways)
            for columns in chunks(targets.shape[1], _COLUMNS)
        ]
        alone, stranger = (np.hstack([part[1][way][trains] for part in parts]) for way in (0, 1))
        scores = np.vstack([alone, np.where(targets[tested], 0, stranger)])
        yield name, np.hstack([part[0] for part in parts]), scores
    dual, scores = np.zeros((2, len(kept), targets.shape[1] + 1), np.float32)
    labelled = kept[rows], known.folds, _with_none(targets[rows])
    dual[rows], scores[rows] = known.descent.cross_fitted(*labelled)
    struck = np.where(np.pad(targets[tested], ((0, 0), (0, 1))), -1, scores[tested])
    yield _LOGISTIC, dual, np.vstack([scores[tested], struck])


def _with_none(targets: Array) -> Array:
    return np.column_stack([targets, ~targets.any(axis=1)])


def _votes(nearest: Nearest, labels: Array, values: Array) -> Array:
    return np.asarray(nearest.votes(np.ones(len(labels))) @ _with_none(labels[:, None] == values))


def _terms(scores: Mapping[str, Array], votes: Array, shares: Array, lengths: Array) -> Terms:
    """None has a level of its own, which wins where no value scores high."""
    shape = (len(lengths), len(shares))
    terms = {"common": np.broadcast_to(np.log(shares * len(shares)), shape)}
    for name in PENALTIES:
        terms |= {name: scores[name], f"{name}, root": np.sqrt(scores[name].clip(0) + 0.01)}
    terms = {name: np.pad(term, ((0, 0), (0, 1))) for name, term in terms.items()}
    terms |= {_LOGISTIC: scores[_LOGISTIC], "vote": votes, "vote, root": np.sqrt(votes + 0.01)}
    terms["none"] = np.pad(np.zeros(shape), ((0, 0), (0, 1)), constant_values=1)
    return Terms(terms, {"length": lengths.clip(-2, 2)})
