"""All that is learnt from one training set, at one level of transcription."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec import field

from tei_temporal.dating import header_fields
from tei_temporal.dating.density import NEIGHBOURS, Timeline
from tei_temporal.dating.features import PARALLELS, WRITTEN, Corpus, Features, keys_of
from tei_temporal.dating.header_fields import DatedFields, FieldWeighing
from tei_temporal.dating.log_linear import Terms
from tei_temporal.dating.ngrams import Nearest
from tei_temporal.dating.ridge import predict
from tei_temporal.dating.training import Duals, TrainingData, suffices
from tei_temporal.dating.weighing import Appearance, EndsModel, Seen, Weighing, rows_of
from tei_temporal.numeric.arrays import Array, Mapper, Stored, codes
from tei_temporal.numeric.years import Distributions
from tei_temporal.results import ByFields

_ERROR_FOLDS = 4


@dataclass(frozen=True)
class Prediction:
    """A row for each text."""

    years: Distributions
    log_ratios: Array  # for lying before, and after, the dated years
    suitability: Array  # the probability that the dated texts can speak for it


class Estimator(Stored, frozen=True):
    """Ridge curves, their weighing into a distribution, and the chance of lying beyond."""

    spans: Array = field(name="training years")  # for each known text; NaN if it did not train
    duals: Duals = field(name="ridge duals")
    weighing: Weighing = field(name="weighing")
    ends: EndsModel | None = field(name="ends")  # `evaluate` has no use for them
    fields: FieldWeighing | None = field(name="field weighing", default=None)

    @classmethod
    def fit(
        cls, data: TrainingData, spans: Array, mapper: Mapper = map, with_ends: bool = True
    ) -> tuple["Estimator", dict[str, Seen]]:
        """With what it saw of the sample's training texts in each way of holding them out."""
        timeline = Timeline.of(spans[~np.isnan(spans[:, 0])])
        ways = data.ways(spans)
        duals, held_out = data.held_out(spans, timeline, ways, mapper)
        trains = ~np.isnan(spans[data.sample, 0])
        rows, seen = data.sample[trains], {way: rows_of(s, trains) for way, s in held_out.items()}
        weighing = Weighing.fit(
            timeline, seen, spans[rows], data.corpus.sample_weight[rows], mapper
        )

        def without(cut: Array) -> Appearance | None:
            fewer = np.full_like(spans, np.nan)
            fewer[rows[~cut]] = spans[rows[~cut]]
            if not suffices(fewer, data.corpus.twins.sets):
                return None
            _, by_way = data.held_out(fewer, timeline, {"year": data.by_years(fewer, 1)}, mapper)
            return weighing.appearance(rows_of(by_way["year"], trains))

        def field_terms(way: str) -> Terms:
            groups, near = ways[way].groups, data.nearest[WRITTEN][trains]
            visible = ~np.isnan(spans[near.rows, 0]) & (groups[near.rows] != groups[rows, None])
            keys = {name: values[rows] for name, values in dated.keys.items()}
            near = near.only(visible, header_fields.NEIGHBOURS)
            return dated.terms(weighing.years(seen[way]), keys, near, (groups, groups[rows]))

        dated, fields = (
            DatedFields(timeline, data.corpus.fields, spans, data.corpus.sample_weight),
            None,
        )
        if dated.keys:
            terms = list(map(field_terms, ("alone", "year")))
            fields = FieldWeighing.fit(terms, timeline.edges, spans[rows], dated.weight[rows])
        usual = weighing.appearance(seen["year"])
        return cls(
            spans,
            duals,
            weighing,
            EndsModel.fit(spans[rows], usual, without) if with_ends else None,
            fields,
        ), seen

    @property
    def trains(self) -> Array:
        """Whether each known text does."""
        return np.asarray(~np.isnan(self.spans[:, 0]))

    @property
    def years(self) -> tuple[int, int]:
        """The first and the last that a training text may have."""
        return int(np.nanmin(self.spans)), int(np.nanmax(self.spans))

    def nearest(self, corpus: Corpus, texts: Features) -> dict[str, Nearest]:
        """By view: the neighbours that trained, and enough other dated ones for the parallels."""
        hidden = corpus.may_train & ~self.trains
        reach = [(self.trains, NEIGHBOURS), *[(hidden, PARALLELS + 1)] * bool(hidden.any())]
        return {
            name: view.index.nearest(texts.vectors[name][view.wording], *reach)
            for name, view in corpus.views.items()
        }

    def see(
        self, corpus: Corpus, texts: Features, nearest: Mapping[str, Nearest] | None = None
    ) -> Seen:
        """Each kernel's curve, the neighbours' years, and how familiar the texts are."""
        timeline, seen = self.weighing.timeline, {}
        nearest = nearest or self.nearest(corpus, texts)
        for name, view in corpus.views.items():
            vectors = texts.vectors[name]
            seen[name] = timeline.predictors(
                {k: predict(view.kernels[k], self.duals[name][k], x) for k, x in vectors.items()},
                nearest[name].only(self.trains[nearest[name].rows], NEIGHBOURS),
                (self.spans, corpus.sample_weight),
                texts.lengths,
                texts.borrowed,
                timeline.usual,
                view.index.familiarity(vectors[view.wording], self.trains - 1),
            )
        return seen

    def predict(self, seen: Seen) -> Prediction:
        """Of the texts that it has seen so."""
        assert self.ends
        appearance = self.weighing.appearance(seen)
        return Prediction(
            self.weighing.years(seen, appearance[0]),
            self.ends.log_ratios(appearance),
            self.weighing.suitability(seen).max(axis=1),
        )

    def by_fields(
        self,
        corpus: Corpus,
        texts: Features,
        years: Distributions,
        metadata: Sequence[Mapping[str, str]],
    ) -> list[ByFields | None]:
        """For texts with these `years` by their wording. None where no field says anything."""
        if not (self.fields and metadata):
            return [None] * len(texts.lengths)
        timeline, view = self.weighing.timeline, corpus.views[WRITTEN]
        dated = DatedFields(timeline, corpus.fields, self.spans, corpus.sample_weight)
        keys = keys_of({name: [cells.get(name, "") for cells in metadata] for name in dated.keys})
        known = dated.known(keys)
        used = [[name for name in known if known[name][n]] for n in range(len(metadata))]
        if not any(used):
            return [None] * len(used)
        vectors = texts.vectors[WRITTEN][view.wording]
        near = view.index.nearest(vectors, (self.trains, header_fields.NEIGHBOURS))
        densities = self.fields.years(
            dated.terms(years, keys, near, None), timeline.edges
        ).densities()
        return [ByFields(*pair) if pair[0] else None for pair in zip(used, densities, strict=True)]

    def cross_fitted(
        self, data: TrainingData, held_out: Mapping[str, Seen], mapper: Mapper
    ) -> dict[str, Distributions]:
        """By year and by kind: the held-out texts' distributions, weighed without them too."""
        rows, timeline = data.sample[self.trains[data.sample]], self.weighing.timeline
        folds = codes(data.by_years(self.spans, 1).groups[rows]) % _ERROR_FOLDS
        below = {way: np.empty((len(rows), len(timeline.edges))) for way in ("year", "kind")}
        for fold in np.unique(folds):
            tested, others = folds == fold, rows[folds != fold]
            seen = {way: rows_of(views, ~tested) for way, views in held_out.items()}
            weighing = Weighing.fit(
                timeline, seen, self.spans[others], data.corpus.sample_weight[others], mapper
            )
            for way, cumulative in below.items():
                cumulative[tested] = weighing.years(rows_of(held_out[way], tested)).cumulative
        return {way: Distributions(timeline.edges, each) for way, each in below.items()}
