"""Cross-validation of the model and its rivals, on the splits that are asked for."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from itertools import compress

import msgspec
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.svm import SVC

from tei_temporal.chronology.combining import Chronology
from tei_temporal.chronology.likelihoods import Background, Years
from tei_temporal.chronology.stated import new_year_of, with_stated_year
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Document, Transcription
from tei_temporal.corpus.facts import Facts
from tei_temporal.corpus.fields import values_in
from tei_temporal.corpus.languages import UNKNOWN, language_key
from tei_temporal.dating.cluster_model import Clusters, cluster_years
from tei_temporal.dating.estimator import Estimator
from tei_temporal.dating.features import PERPLEXITY, WRITTEN, Corpus, Features
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.levels import LevelPart, averaged
from tei_temporal.dating.model import Model, borrowed_years, training_data
from tei_temporal.dating.scoring import SPLITS, FieldSplit, HeldOut, Holdout, SplitRule
from tei_temporal.dating.training import TrainingData, suffices, without
from tei_temporal.errors import SettingError
from tei_temporal.numeric.arrays import Array, Item, Mapper, Sparse, highest
from tei_temporal.numeric.years import Distributions, range_shares, year_grid
from tei_temporal.phrases import some
from tei_temporal.results import DocumentResult
from tei_temporal.settings import Settings

_NEIGHBOURS = 5
_BIN = 50

_LANGUAGE = "by_language"
_ALSO = {"by_scribe": "by_hand"}  # where the edition has no field of that very name


# Cross-validation. The folds share their features, which no year enters, and nothing else.


@dataclass(frozen=True)
class Fold:
    """A training set, and the texts that are tested on it."""

    spans: Array  # for each known text; NaN unless it trains
    rows: Array  # of the tested texts, in the collection
    places: Array  # and in the sample
    cut: bool
    estimators: dict[int, Estimator] = field(default_factory=dict)  # by trial, as they are fitted

    @property
    def trains(self) -> Array:
        """Whether each known text does."""
        return np.asarray(~np.isnan(self.spans[:, 0]))


# Learns from the fold's training set, and gives its tested texts distributions or bare years.
Method = Callable[[Fold], Distributions | Array]


@dataclass(frozen=True)
class LevelTrial:
    """One level's training data, and the features of its sample: whole, then cut."""

    data: TrainingData
    features: list[Features]

    @classmethod
    def of(
        cls,
        part: LevelPart,
        whole: Collection,
        other_models: Mapping[str, Model],
        settings: Settings,
        runtime: Runtime,
    ) -> "LevelTrial":
        """Just as `Model.fit` prepares it."""
        corpus, texts = Corpus.of(part.collection, settings, runtime), part.collection.strings
        data = training_data(corpus, part, whole, other_models, settings.seed, runtime)
        strings, wholes = (
            [texts[n] for n in data.sample],
            [whole.texts[n] for n in part.rows[data.sample]],
        )
        borrowed = borrowed_years(other_models, list(map(_cut_at_levels, wholes)), runtime, wholes)
        cut = corpus.features(list(map(_cut, strings)), borrowed, runtime)
        return cls(data, [corpus.features(strings, data.borrowed, runtime), cut])

    def without_perplexity(self) -> "LevelTrial":
        """Of the n-grams alone."""
        features = [replace(f, vectors=_ngrams(f.vectors)) for f in self.features]
        return LevelTrial(replace(self.data, ridges=_ngrams(self.data.ridges)), features)

    def without_fields(self) -> "LevelTrial":
        """They change no free estimate, and take time to weigh."""
        corpus = msgspec.structs.replace(self.data.corpus, fields={})
        return LevelTrial(replace(self.data, corpus=corpus), self.features)

    def without_sources(self) -> "LevelTrial":
        """Of the edition's own texts alone."""
        features = [replace(f, borrowed=f.borrowed[:, :0]) for f in self.features]
        return LevelTrial(replace(self.data, borrowed=features[0].borrowed), features)

    def estimator(self, fold: Fold) -> Estimator:
        """Of the fold's training set."""
        if id(self) not in fold.estimators:
            fold.estimators[id(self)] = Estimator.fit(self.data, fold.spans, with_ends=False)[0]
        return fold.estimators[id(self)]

    def predicted(self, fold: Fold) -> tuple[Distributions, Array]:
        """The years of the tested texts, and how well the training texts suit each."""
        estimator = self.estimator(fold)
        seen = estimator.see(self.data.corpus, self.features[fold.cut][fold.places])
        return estimator.weighing.years(seen), estimator.weighing.suitability(seen).max(axis=1)


def _cut(text: str) -> str:
    return text[: len(text) - len(text) // 5]


def _cut_at_levels(text: Transcription) -> Transcription:
    return _cut(text) if isinstance(text, str) else {at: _cut(text[at]) for at in text}


def method_of(*levels: LevelTrial) -> Method:
    """Fit and predict as `Model` does. Every level has the same documents and near-duplicates."""

    def method(fold: Fold) -> Distributions:
        years, suitability = zip(*(level.predicted(fold) for level in levels), strict=True)
        return averaged(years, np.array(suitability) + 1e-12)

    return method


def with_facts(
    trial: LevelTrial, documents: Sequence[Document], known: Sequence[Facts], settings: Settings
) -> dict[str, Method]:
    """Ours with what else is known of the tested texts, as far as the edition knows anything."""
    corpus, dated = trial.data.corpus, [n for n, d in enumerate(documents) if d.may_train]

    def method(is_stated: bool, fold: Fold) -> Distributions:
        estimator, free = trial.estimator(fold), trial.predicted(fold)[0]
        tested = [documents[row] for row in fold.rows]
        features = trial.features[fold.cut][fold.places]
        by_fields = estimator.by_fields(corpus, features, free, [d.metadata for d in tested])
        estimates = dict(
            zip(fold.rows.tolist(), zip(free.estimates(), by_fields, strict=True), strict=True)
        )
        results = []
        for row, (d, facts) in enumerate(zip(documents, known, strict=True)):
            estimate, fields = estimates.get(row, (None, None))
            date = d.date if fold.trains[row] or not d.may_train else None
            result = msgspec.structs.replace(
                DocumentResult.bare(d.id, estimate, date),
                known=facts,
                by_fields=fields,
                language=d.language,
            )
            clauses = d.clauses_in(d.text) if is_stated and estimate and not fold.cut else []
            results.append(with_stated_year(result, clauses, None) if clauses else result)
        new_year = new_year_of(compress(documents, fold.trains)) if is_stated else {}
        spread = estimator.weighing.timeline.spread
        background = Background(estimator.years, spread, new_year, None, settings.calendar)
        datings, years = (
            Chronology(results, background).datings(estimates),
            Years.of([], background),
        )
        bounded = {row: dating.result().bounded for row, dating in datings if row in estimates}
        densities = ((bounded[row] or estimate).density for row, (estimate, _) in estimates.items())
        mass = np.array([years.spread_over(density) for density in densities]) + 1e-12
        return Distributions.of(np.append(years.each, years.span.stop) - 0.5, mass)

    has_facts = corpus.fields or any(known[row].tells_year for row in dated)
    has_clauses = any(
        clause.is_date for n in dated for clause in documents[n].clauses_in(documents[n].text)
    )
    wanted = {"facts": has_facts, "all_known": has_clauses}
    return {name: partial(method, name == "all_known") for name in wanted if wanted[name]}


def cross_validate(
    data: TrainingData,
    languages: Sequence[str],
    methods: Mapping[str, Method],
    split: SplitRule | FieldSplit,
    seeds: Sequence[int],
    mapper: Mapper = map,
) -> dict[str, HeldOut]:
    """Each method's predictions, for a set of folds from each seed; none if no fold will do."""
    corpus, cut = data.corpus, isinstance(split, SplitRule) and split.cut
    dated = np.flatnonzero(~np.isnan(without(corpus.spans)[:, 0]))

    def test(holdout: Holdout) -> dict[str, HeldOut]:
        spans = without(corpus.spans, np.isin(np.arange(len(corpus.ids)), dated[holdout.withheld]))
        places = np.flatnonzero(np.isin(data.sample, dated[holdout.tested]))
        if not (len(places) and suffices(spans[data.sample], corpus.twins.sets[data.sample])):
            return {}
        rows = data.sample[places]
        known = rows, corpus.spans[rows], np.array(languages)[rows], holdout.repeat
        fold = Fold(spans, rows, places, cut)
        return {name: HeldOut.of(method(fold), *known) for name, method in methods.items()}

    parts = [part for part in mapper(test, _holdouts(corpus, dated, split, seeds)) if part]
    return {name: HeldOut.joined([part[name] for part in parts]) for name in methods if parts}


def _holdouts(
    corpus: Corpus, rows: Array, split: SplitRule | FieldSplit, seeds: Sequence[int]
) -> list[Holdout]:
    if isinstance(split, FieldSplit):
        return split.holdouts(rows, corpus.twins.sets[rows])
    groups = split.groups(corpus.spans[rows], corpus.twins.sets[rows])
    repeats = [split.folds(groups, seed) for seed in seeds[: None if split.shuffled else 1]]
    # The first and the last period are no gaps, and an interval claims nothing beyond the years.
    testable = split.shuffled | ((groups > groups.min()) & (groups < groups.max()))
    return [
        Holdout(repeat, (folds == number) & testable, folds == number)
        for repeat, folds in enumerate(repeats)
        for number in np.unique(folds)
    ]


def _ngrams(by_view: Mapping[str, Mapping[str, Item]]) -> dict[str, dict[str, Item]]:
    return {
        view: {name: value for name, value in kernels.items() if name != PERPLEXITY}
        for view, kernels in by_view.items()
    }


# The methods that `evaluate` sets beside ours.


@contextmanager
def baselines(
    trial: LevelTrial, collection: Collection, settings: Settings, runtime: Runtime
) -> Iterator[dict[str, Method]]:
    """By name, for folds of a trial that has the perplexity kernel."""
    texts, sample = collection.strings, trial.data.sample
    cut, whole = [_cut(texts[n]) for n in sample], collection.whole()
    clusters, perplexities = Clusters.of(whole, settings, runtime)
    clustering = clusters.clustering(whole, perplexities, settings)
    wholes = whole.strings
    labels = (
        clustering.labels[sample],
        msgspec.structs.replace(clusters, centres=clustering.centres).labels(
            [_cut(wholes[n]) for n in sample], runtime
        ),
    )
    everything, shortened = _tf_idf(texts, cut, 5)
    trigrams = _tf_idf([texts[n] for n in sample], cut, 3)
    with warnings.catch_warnings():
        # That the SVM's bins have few documents. Filters are global, so no thread may set its own.
        warnings.filterwarnings("ignore", category=UserWarning, module="sklearn")
        yield {
            "cluster": lambda f: cluster_years(f.spans, clustering.labels, labels[f.cut][f.places]),
            "ridge": partial(_ridge_years, everything, [everything[sample], shortened]),
            "neighbours": partial(_nearest_years, trial),
            "svm": partial(_svm_years, sample, [(x @ trigrams[0].T).toarray() for x in trigrams]),
            "median": _all_years,
        }


def _tf_idf(whole: Sequence[str], cut: Sequence[str], longest: int) -> tuple[Sparse, Sparse]:
    vectorizer = TfidfVectorizer(
        analyzer="char",
        ngram_range=(1, longest),
        lowercase=False,
        sublinear_tf=True,
        dtype=np.float32,
    )
    return vectorizer.fit_transform(whole), vectorizer.transform(cut)


def _all_years(fold: Fold) -> Distributions:
    """The distribution of the training years, whatever the text."""
    edges = year_grid(fold.spans[fold.trains], 0)
    mass = range_shares(fold.spans[fold.trains], edges).sum(axis=0)
    return Distributions.of(edges, np.tile(mass, (len(fold.rows), 1)))


def _ridge_years(known: Sparse, sample: Sequence[Sparse], fold: Fold) -> Array:
    """Ridge regression of the year on TF-IDF of 1- to 5-grams: what one would write first."""
    ridge = Ridge(alpha=0.1, solver="sparse_cg", tol=1e-3)
    ridge.fit(known[fold.trains], fold.spans[fold.trains].mean(axis=1))
    return np.asarray(ridge.predict(sample[fold.cut][fold.places]), np.float64).round()


def _nearest_years(trial: LevelTrial, fold: Fold) -> Array:
    """The median year of the five training texts nearest by perplexity."""
    kernel = trial.data.corpus.views[WRITTEN].perplexity
    assert kernel
    points = kernel.coordinates[fold.trains]
    products = trial.features[fold.cut].vectors[WRITTEN][PERPLEXITY][fold.places] @ points.T
    nearest = highest(products / (np.linalg.norm(points, axis=1) + 1e-9), _NEIGHBOURS)
    return np.asarray(np.median(fold.spans[fold.trains].mean(axis=1)[nearest], axis=1))


def _svm_years(sample: Array, cosines: Sequence[Array], fold: Fold) -> Array:
    """The middle of the 50-year bin that a linear SVM picks, as in Boldsen and Paggio (2019)."""
    trains = np.flatnonzero(fold.trains[sample])
    bins = (fold.spans[sample[trains]].mean(axis=1) // _BIN).astype(int)
    chosen = np.full(len(fold.rows), bins[0])
    if np.ptp(bins):
        svm = SVC(kernel="precomputed", C=10).fit(cosines[0][np.ix_(trains, trains)], bins)
        chosen = svm.predict(cosines[fold.cut][np.ix_(fold.places, trains)])
    return np.asarray(chosen * _BIN + (_BIN - 1) / 2)


# The splits that `evaluate` is asked for: those built in, and one for each metadata field.


def named_splits(
    asked: Sequence[str], documents: Sequence[Document]
) -> dict[str, SplitRule | FieldSplit]:
    """Each under its proper name, such as `by_place` for `place`, `by-place` or `By Place`."""
    fields = {
        f"by_{field}" + " (metadata)" * (f"by_{field}" in {*SPLITS, _LANGUAGE}): field
        for field in sorted({field for d in documents for field in d.metadata})
    }
    languages = [frozenset({language_key(d.language)} - {UNKNOWN}) for d in documents]
    by_field = [*fields, *[_LANGUAGE] * any(languages)]
    splits: dict[str, SplitRule | FieldSplit] = {}
    for name in (_proper_name(written, by_field) for written in asked):
        if name in fields:
            splits[name] = FieldSplit(
                [values_in(d.metadata.get(fields[name], "")) for d in documents]
            )
        else:
            splits[name] = FieldSplit(languages) if name == _LANGUAGE else SPLITS[name]
    return splits


def _proper_name(written: str, by_field: Sequence[str]) -> str:
    names = [*SPLITS, *by_field]
    spellings = {name: name for name in names} | {
        other: name for other, name in _ALSO.items() if name in names and other not in names
    }
    # Two fields may differ in case alone, so the exact spelling is tried first.
    for form in (str, _plain):
        for wanted in (written, f"by_{written}"):
            for spelling, name in spellings.items():
                if form(spelling) == form(wanted):
                    return name
    near = get_close_matches(written.lower(), names, n=1, cutoff=0.75)
    fields = some([name.removeprefix("by_") for name in by_field], 40)
    raise SettingError(
        f"There is no split '{written}', and no document has such a field. "
        + "".join(f"Did you mean '{name}'? " for name in near)
        + f"The splits are {', '.join(SPLITS)}, and by_FIELD. "
        + (f"The fields here are: {fields}. " if fields else "The documents have no fields. ")
        + "Add one as a column of the --catalogue, or under [metadata] in tei-temporal.toml."
    )


def _plain(name: str) -> str:
    return re.sub(r"[\s_:=-]", "", unicodedata.normalize("NFC", name.casefold()))
