"""The dated texts as a fit takes them, and the ways in which it hides them from itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from tei_temporal.compute.runtime import release_memory
from tei_temporal.dating.density import NEIGHBOURS, Predictors, Timeline
from tei_temporal.dating.features import PERPLEXITY, WRITTEN, Corpus
from tei_temporal.dating.inputs import InputError
from tei_temporal.dating.ngrams import Nearest, NgramIndex
from tei_temporal.dating.ridge import Hiding, Kernel, Ridge
from tei_temporal.dating.scoring import MIN_TEXTS, SplitRule, with_duplicates
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, Mapper, Sparse, codes, random_keys, sample
from tei_temporal.numeric.years import range_shares, spread
from tei_temporal.phrases import count, some, year_label

MIN_DATES = 3
MOST_EXACT, _SAMPLE = 2000, 1500  # texts that are solved exactly; and held out, if there are more
_PENALTY, _PERPLEXITY_PENALTY = 0.025, 0.15
_PERIOD = 0.35  # of the spread of the years
_KINDS = 20  # clusters of similar texts
_FAR_RANGES, _FAR_YEARS = 2, 100  # how far an outlying date lies from the others

Duals = dict[str, dict[str, Array]]  # by view and kernel, with a row for each known text


class TooFewDates(InputError):
    """Nothing can be learnt from these dated texts."""


def check_enough(spans: Array, sets: Array, folds: Array) -> None:
    """Of texts whose `spans` are NaN unless they may train, with their near-duplicates' `sets`."""
    dated = ~np.isnan(spans[:, 0])
    texts, dates = len(np.unique(sets[dated])), len(np.unique(spans[dated], axis=0))
    if texts < MIN_TEXTS or dates < MIN_DATES:
        raise TooFewDates(
            f"Too few dated documents to estimate dates: that takes {MIN_TEXTS} different texts "
            f"with {MIN_DATES} different dates, and there are {texts} with {dates}."
        )
    if not all(suffices(without(spans, folds == fold), sets) for fold in np.unique(folds)):
        raise TooFewDates(
            "Too few dated documents to estimate dates: nearly all are of one date, so nothing "
            "is left to learn from when the others are held out."
        )


def suffices(spans: Array, sets: Array) -> bool:
    """Whether something is left to learn from when the texts of a year are held out."""
    dated = ~np.isnan(spans[:, 0])
    return bool(dated.sum() >= 4 and SplitRule(years=1).groups(spans[dated], sets[dated]).any())


def without(spans: Array, withheld: Array | bool = False) -> Array:
    """The years to train on: NaN for the withheld texts, and for those with an outlying date.

    Such a date, as 138 for 1385, would coarsen the years for every other text.
    """
    spans = np.where(np.reshape(withheld, (-1, 1)), np.nan, spans)
    if dated := int((~np.isnan(spans[:, 0])).sum()):
        ends = min(max(dated // 25, 1), 10, (dated - 1) // 2)  # more are a part of the edition
        first, last = np.sort(spans[:, 0])[ends], np.sort(spans[:, 1])[dated - 1 - ends]
        reach = max(_FAR_RANGES * (last - first), _FAR_YEARS)
        spans[(spans[:, 1] < first - reach) | (spans[:, 0] > last + reach)] = np.nan
    return spans


def outlying_notices(ids: Sequence[str], spans: Array) -> list[Notice]:
    """One warning that names the outlying dates."""
    rows = np.flatnonzero(np.isnan(without(spans)[:, 0]) & ~np.isnan(spans[:, 0]))
    named = [f"{ids[n]} ({year_label(round(spans[n, 0]))})" for n in rows.tolist()]
    message = (
        f"Nothing is learnt from {count(len(named), 'date')} far from all the others: "
        f"{some(named, 5)}. Check for a lost digit or sign."
    )
    return [Notice("outlying-date", message)] if named else []


def sample_of(rows: Array, corpus: Corpus, seed: int) -> Array:
    """The rows to hold out: all, or of many a sample that keeps near-duplicates together."""
    if len(rows) <= MOST_EXACT:
        return rows
    keys = random_keys(corpus.ids, seed)[corpus.twins.sets]
    return sample(rows, keys, min(_SAMPLE, len(rows) // 3))


@dataclass(frozen=True)
class TrainingData:
    """All that a fit needs and no year enters, so that folds can share it."""

    corpus: Corpus
    sample: Array
    ridges: dict[str, dict[str, Ridge]]  # by view and kernel
    # Of the sample:
    wording: dict[str, Sparse]  # by view
    nearest: dict[str, Nearest]  # likewise
    borrowed: Array

    @classmethod
    def of(cls, corpus: Corpus, rows: Array, borrowed: Array, mapper: Mapper) -> "TrainingData":
        """`rows` are the sample."""
        sampled = np.isin(np.arange(len(corpus.ids)), rows)
        others = corpus.may_train & ~sampled

        # Neither function holds the corpus, so that a worker is sent only its own kernel.
        def ridge(task: tuple[str, Kernel]) -> Ridge:
            name, kernel = task
            penalty = _PERPLEXITY_PENALTY if name == PERPLEXITY else _PENALTY
            return Ridge.of(kernel, penalty, rows, np.flatnonzero(others))

        def compared(index: NgramIndex) -> tuple[Sparse, Nearest]:
            (vectors,) = index.known_vectors([rows])
            # Enough of the others that some are left when a fold and a year are hidden.
            reach = (sampled, len(rows)), (others, 3 * NEIGHBOURS)
            return vectors, index.nearest(vectors, *reach)

        tasks = [(view, name) for view in corpus.views for name in corpus.views[view].kernels]
        ridges: dict[str, dict[str, Ridge]] = {view: {} for view in corpus.views}
        kernels = [(name, corpus.views[view].kernels[name]) for view, name in tasks]
        for (view, name), made in zip(tasks, mapper(ridge, kernels), strict=True):
            ridges[view][name] = made
        indexes = [view.index for view in corpus.views.values()]
        views = dict(zip(corpus.views, mapper(compared, indexes), strict=True))
        release_memory()
        return cls(
            corpus,
            rows,
            ridges,
            {view: wording for view, (wording, _) in views.items()},
            {view: nearest for view, (_, nearest) in views.items()},
            borrowed,
        )

    def ways(self, spans: Array) -> dict[str, Hiding]:
        """Each stands for a kind of new text. One that would leave nothing to learn from is the
        same as by year.
        """
        kept = ~np.isnan(spans[:, 0])
        places = np.flatnonzero(kept[self.sample])
        trains, kinds = self.sample[places], np.full(len(kept), -1)
        kernel = self.ridges[WRITTEN][self.corpus.views[WRITTEN].wording].kernel
        similar = _clusters(kernel[np.ix_(places, places)])
        kinds[trains] = with_duplicates(similar, self.corpus.twins.sets[trains])
        ways = {"alone": self.by_years(spans, 0), "year": self.by_years(spans, 1)}
        periods = self.by_years(spans, max(_PERIOD * spread(spans[kept]), 1)).groups
        for name, groups in (("period", periods), ("kind", kinds)):
            ways[name] = Hiding(groups, "sample") if np.ptp(groups[trains]) else ways["year"]
        return ways

    def by_years(self, spans: Array, years: float) -> Hiding:
        """The texts of so many years are held out together."""
        kept, groups = ~np.isnan(spans[:, 0]), np.full(len(spans), -1)
        groups[kept] = SplitRule(years).groups(spans[kept], self.corpus.twins.sets[kept])
        return Hiding(groups, "half" if years else "others")

    def held_out(
        self, spans: Array, timeline: Timeline, ways: Mapping[str, Hiding], mapper: Mapper
    ) -> tuple[Duals, dict[str, dict[str, Predictors]]]:
        """The duals, and by way and view the sample's predictors. A text without years is new."""
        views = list(self.corpus.views)
        fitted = mapper(lambda view: self._held_out(view, spans, timeline, [*ways.values()]), views)
        duals, predictors = (
            dict(zip(views, each, strict=True)) for each in zip(*fitted, strict=True)
        )
        return duals, {way: {v: predictors[v][n] for v in views} for n, way in enumerate(ways)}

    def _held_out(
        self, view: str, spans: Array, timeline: Timeline, ways: Sequence[Hiding]
    ) -> tuple[dict[str, Array], list[Predictors]]:
        kept = ~np.isnan(spans[:, 0])
        shares = np.nan_to_num(range_shares(spans, timeline.edges))
        fits = {
            name: ridge.fit(kept, shares @ timeline.cosines(name).T, ways)
            for name, ridge in self.ridges[view].items()
        }
        index, predictors = self.corpus.views[view].index, []
        sampled = np.isin(np.arange(len(kept)), self.sample)
        for number, (groups, learns_from) in enumerate(ways):
            nearest, visible = self.nearest[view], kept & (sampled | (learns_from != "sample"))
            allowed = visible[nearest.rows] & (groups[nearest.rows] != groups[self.sample, None])
            predictors.append(
                timeline.predictors(
                    {name: curves[number] for name, (_, curves) in fits.items()},
                    nearest.only(allowed, NEIGHBOURS),
                    (spans, self.corpus.sample_weight),
                    self.corpus.lengths[self.sample],
                    self.borrowed,
                    _mean_of_others(shares, groups, self.sample),
                    index.familiarity(
                        self.wording[view], np.where(visible, groups, -1), groups[self.sample]
                    ),
                )
            )
        return {name: dual for name, (dual, _) in fits.items()}, predictors


def _clusters(kernel: Array) -> Array:
    """By Ward's method. Two texts are near if they are like the same others."""
    points = kernel - kernel.mean(axis=0) - kernel.mean(axis=1, keepdims=True) + kernel.mean()
    np.fill_diagonal(points, 0)
    points /= np.linalg.norm(points, axis=1, keepdims=True) + 1e-9
    distances = np.sqrt((2 - 2 * points @ points.T)[np.triu_indices(len(points), 1)].clip(0))
    tree = scipy.cluster.hierarchy.ward(distances)
    return np.asarray(
        scipy.cluster.hierarchy.fcluster(tree, min(_KINDS, len(points) // 3), "maxclust")
    )


def _mean_of_others(shares: Array, groups: Array, rows: Array) -> Array:
    """A text in a gap between the dated years finds it empty, so a held-out one must too."""
    groups = codes(groups)
    members = scipy.sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))))
    others = (shares.sum(axis=0) - (members @ shares)[groups[rows]]).clip(1e-12)
    return np.asarray(others / others.sum(axis=1, keepdims=True))
