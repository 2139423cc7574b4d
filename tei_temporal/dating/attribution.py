"""Where, or by whom: any field of the metadata, learnt from the texts that have it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
from msgspec import field
from scipy.special import bdtrc
from threadpoolctl import threadpool_limits

from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.fields import Values
from tei_temporal.corpus.spelling import PLAIN_SPELLING
from tei_temporal.dating.classifier import LEAST_TEXTS, PENALTIES, Classifier, Labelled, learnable
from tei_temporal.dating.features import WRITTEN, Corpus, Vectors
from tei_temporal.dating.inputs import InputError
from tei_temporal.dating.named_forms import BY_CHANCE, strength
from tei_temporal.dating.phrase_index import Form, PhraseIndex, TextForms, apart
from tei_temporal.numeric.arrays import Array, Stored, batches, highest, random_keys
from tei_temporal.numeric.years import bumps, range_shares, spread, year_grid
from tei_temporal.phrases import some
from tei_temporal.results import Attribute, Candidate, ValueForm

_FOLDS = 5
_RANKED = 5  # values, besides none
_MOST_FORMS = 5
_MOSTLY = 0.5  # of the texts of a form that is named have the value
_BATCH = 4_000_000  # characters
_ABOUT_80 = (0.7, 0.9)
_WIDTH = 0.1  # of the spread of the years: over so much, a value's texts count for a date


class Attributor(Stored, frozen=True):
    """One field's model. A text that it learnt from has the answer of a model that did not."""

    about: Attribute = field(name="held-out scores")
    names: list[str] = field(name="value names")  # by number
    classifier: Classifier = field(name="classifier")
    # For each known text: the numbers of its likeliest values, then -1 for none, and how likely.
    # The probabilities are NaN unless it, or a near-duplicate, has a value.
    ranked: Array = field(name="held-out values")
    probabilities: Array = field(name="held-out probabilities")

    @classmethod
    def fit(
        cls, name: str, values: Values, corpus: Corpus, seed: int, runtime: Runtime
    ) -> "Attributor":
        """`values` has a number for each known text."""
        labels, sets = np.array(values.numbers), corpus.twins.sets
        learnt = learnt_values(name, values, sets)
        # A fold depends on a name alone, so that no label can reach its own text.
        folds = random_keys((f"{name} {corpus.ids[n]}" for n in sets), seed) % _FOLDS
        folds[~np.isin(sets, sets[labels >= 0])] = -1
        ranked = np.full((len(labels), _RANKED + 1), -1, np.int32)
        probabilities = np.full(ranked.shape, np.nan, np.float32)

        def fit(fold: int) -> Classifier:
            classifier = Classifier.fit(known, (labels >= 0) & (folds != fold), learnt)
            if fold >= 0:
                rows = np.flatnonzero(folds == fold)
                parts = [rows[part] for part in batches(corpus.lengths[rows].tolist(), _BATCH)]
                indexes = corpus.views[WRITTEN].ngrams
                each = zip(*(indexes[k].known_vectors(parts) for k in PENALTIES), strict=True)
                vectors = (dict(zip(PENALTIES, both, strict=True)) for both in each)
                texts = zip(vectors, (corpus.lengths[part] for part in parts), strict=True)
                ranked[rows], probabilities[rows] = _ranked(classifier, corpus, texts)
            return classifier

        with threadpool_limits(1):
            mapper = runtime.mapper(f"Learning {name}")
            known = Labelled.of(labels, corpus, seed, mapper)
            whole, *_ = mapper(fit, sorted({-1, *folds.tolist()}))
        about = _summary(values, learnt, (ranked, probabilities), folds, corpus)
        return cls(about, values.names, whole, ranked, probabilities)

    def candidates(
        self, corpus: Corpus, texts: Sequence[str], sets: Array
    ) -> list[list[Candidate]]:
        """For each text, the likeliest first. `sets` are those of `Corpus.duplicates`."""
        identical = corpus.twins.identical(texts)
        twins = np.where(identical < 0, sets, identical)
        ranked, probabilities = self.ranked[twins], self.probabilities[twins]
        if len(rows := np.flatnonzero((twins < 0) | np.isnan(probabilities[:, -1]))):
            new = [texts[n] for n in rows.tolist()]
            lengths, view = np.array(list(map(len, new))), corpus.views[WRITTEN]
            parts = ((view.vectors(new[p]), lengths[p]) for p in batches(lengths.tolist(), _BATCH))
            with threadpool_limits(1):
                ranked[rows], probabilities[rows] = _ranked(self.classifier, corpus, parts)
        names = [*self.names, None]
        return [
            sorted(
                (
                    Candidate(names[n], int(1000 * p) / 1000)
                    for n, p in zip(numbers, shares, strict=True)
                    if p >= 0
                ),
                key=lambda candidate: -candidate.probability,
            )
            for numbers, shares in zip(ranked.tolist(), probabilities.tolist(), strict=True)
        ]

    def forms(
        self, corpus: Corpus, texts: Sequence[str], sets: Array, values: Sequence[str]
    ) -> list[list[ValueForm]]:
        """For each text, its words and phrases that other texts mostly have with its value."""
        if not (corpus.twins.texts and values):
            return [[] for _ in values]
        rows = np.flatnonzero(self.classifier.labels >= 0)
        rows = rows[np.argsort(self.classifier.labels[rows], kind="stable")]
        labels, known = self.classifier.labels[rows], corpus.twins.sets[rows]
        index = PhraseIndex.of([corpus.twins.texts[n] for n in rows])
        numbers = {name: n for n, name in enumerate(self.names)}
        return [
            [*apart(_value_forms(index, text, labels == numbers[value], known, twins), _MOST_FORMS)]
            for text, twins, value in zip(texts, sets, values, strict=True)
        ]


def _value_forms(
    index: PhraseIndex, text: str, with_value: Array, sets: Array, its_set: int
) -> Iterator[tuple[Form, ValueForm]]:
    """The least likely to be chance first. The texts `with_value` lie side by side in the index."""
    forms, hidden = TextForms.of(text, np.zeros(len(text))), np.flatnonzero(sets == its_set)
    start, usual = int(with_value.argmax()), np.delete(with_value, hidden).mean()
    there = index.counts(forms.hashes, start, start + with_value.sum(), hidden)
    texts = index.counts(forms.hashes, 0, len(sets), hidden)
    mostly = (there >= 2) & (there >= _MOSTLY * texts)
    for form in forms[mostly].ranked(-bdtrc(there[mostly] - 1, texts[mostly], usual)):
        holders = index.holders(form.hash)
        holders = holders[sets[holders] != its_set]
        # Near-duplicates are one witness.
        witnesses = (len(set(sets[some])) for some in (holders[with_value[holders]], holders))
        chance = bdtrc(next(witnesses) - 1, next(witnesses), usual)
        if chance <= BY_CHANCE:
            counted = len(holders), int(with_value[holders].sum())
            yield form, ValueForm(form.words, strength(chance), *counted)


def attributors_of(
    fields: Mapping[str, Sequence[str]], corpus: Corpus, seed: int, runtime: Runtime
) -> dict[str, Attributor]:
    """By field, from each known text's cell."""
    return {
        name: Attributor.fit(name, Values.of(cells), corpus, seed, runtime)
        for name, cells in fields.items()
    }


def learnt_values(name: str, values: Values, sets: Array) -> Array:
    """The numbers of those that have enough texts. Raises unless there are two."""
    labels = np.array(values.numbers)
    numbers = learnable(labels[labels >= 0], sets[labels >= 0])
    if len(numbers) < 2:
        raise InputError(
            f"The field {name} cannot be learnt: that takes two values with {LEAST_TEXTS} "
            f"different texts each. It has {some(values.counted(), 8) or 'no single value'}."
        )
    return numbers


def _ranked(
    classifier: Classifier, corpus: Corpus, parts: Iterable[tuple[Vectors, Array]]
) -> tuple[Array, Array]:
    """As `Attributor` keeps them. A place that no value fills has the probability -1."""
    mass = np.vstack([classifier(corpus, vectors, lengths) for vectors, lengths in parts])
    best = highest(mass[:, :-1], _RANKED)
    spare = (0, 0), (0, _RANKED + 1 - best.shape[1])
    probabilities = np.pad(np.take_along_axis(mass, best, axis=1), spare, constant_values=-1)
    probabilities[:, -1] = mass[:, -1]
    return np.pad(classifier.values[best], spare, constant_values=-1), probabilities


def _summary(
    values: Values, learnt: Array, held_out: tuple[Array, Array], folds: Array, corpus: Corpus
) -> Attribute:
    """How well the field is told from the text, beside two guesses that need no text."""
    labels, (ranked, probabilities) = np.array(values.numbers), held_out
    tested, rare = np.isin(labels, learnt), (labels >= 0) & ~np.isin(labels, learnt)
    order = np.argsort(-probabilities, axis=1, kind="stable")
    answers = np.take_along_axis(ranked, order, axis=1)
    right = (answers == labels[:, None]) | (rare[:, None] & (answers < 0))
    sureness = probabilities.max(axis=1)
    about_80 = (labels >= 0) & (sureness >= _ABOUT_80[0]) & (sureness < _ABOUT_80[1])
    sizes = np.bincount(labels[labels >= 0]).tolist()
    plain = [PLAIN_SPELLING.of(name).strip() for name in values.names]
    named = [
        plain[labels[n]] in PLAIN_SPELLING.of(text)
        for n, text in enumerate(corpus.twins.texts)
        if tested[n]
    ]
    return Attribute(
        values={values.names[n]: sizes[n] for n in learnt.tolist()},
        left_out={values.names[n]: sizes[n] for n in np.unique(labels[rare]).tolist()},
        several=values.several,
        first=_share(right[tested, 0]),
        among_three=_share(right[tested, :3].any(axis=1)),
        answers_at_80=int(about_80.sum()),
        right_at_80=_share(right[about_80, 0]) if about_80.any() else None,
        none_first=_share(answers[rare, 0] < 0) if rare.any() else None,
        commonest=_share(labels[tested] == learnt[0]),
        by_date=_by_date(labels[tested], corpus.spans[tested], folds[tested]),
        named=_share(np.array(named)) if named else 0.0,
    )


def _by_date(labels: Array, spans: Array, folds: Array) -> float | None:
    """How often the value is the commonest about its text's year, or of all if it has none."""
    dated = ~np.isnan(spans[:, 0])
    if not dated.any():
        return None
    edges = year_grid(spans[dated], 0)
    shares = np.nan_to_num(range_shares(spans, edges))
    smoother, guesses = bumps(edges, _WIDTH * spread(spans[dated])), np.zeros_like(labels)
    for fold in np.unique(folds):
        held, by_year = folds == fold, np.zeros((labels.max() + 1, shares.shape[1]))
        np.add.at(by_year, labels[~held], shares[~held])
        overall = np.bincount(labels[~held], minlength=len(by_year))
        guesses[held] = (shares[held] @ (by_year @ smoother).T + 1e-6 * overall).argmax(axis=1)
    return _share(guesses == labels)


def _share(hits: Array) -> float:
    return round(float(hits.mean()), 3)
