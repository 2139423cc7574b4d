"""The map, what the clusters are, what they follow, and which forms change."""

import numpy as np

from tei_temporal.commands.study import Study
from tei_temporal.explore import portraits
from tei_temporal.explore.clusters import stability
from tei_temporal.explore.correlation import correlation, correlation_within
from tei_temporal.explore.factors import rank_factors
from tei_temporal.explore.forms import Forms
from tei_temporal.explore.layout import map_positions
from tei_temporal.explore.markers import markers
from tei_temporal.explore.trends import trends
from tei_temporal.numeric.arrays import Array, codes, sample
from tei_temporal.numeric.years import Distributions, kernel_density, periods, spread, year_grid
from tei_temporal.results import ClusterResult, Correlation, Correlations, Factor, LanguageTrends

MOST_COMPARED = 2500  # documents whose forms and factors are tested
_TYPICAL = 5


class Explainer:
    def __init__(self, study: Study) -> None:
        self.study, self.years, self.seed = study, study.years, study.settings.seed
        documents = study.documents
        self.rows = sample(np.arange(len(documents)), study.lots, MOST_COMPARED)
        self.forms = Forms(
            [documents[n].id for n in self.rows], [documents[n].text for n in self.rows]
        )
        self.languages = study.languages
        self.columns = {
            "language": np.where(self.languages == "und", "", self.languages).astype(object)
        }
        for name in sorted({name for document in documents for name in document.metadata}):
            label = f"{name} (metadata)" if name in ("time", "language") else name
            self.columns[label] = np.array(
                [d.metadata.get(name, "") for d in documents], dtype=object
            )

    def positions(self) -> Array:
        return map_positions(self.study.clustering.points, self.study.lots, self.seed).round(4)

    def correlations(self) -> Correlations:
        study, dated = self.study, self.study.dated

        def among(rows: Array) -> Correlation:
            return correlation(
                study.forward, study.references, self.years, rows, study.lots, self.seed
            )

        overall = among(dated)
        names = np.unique(self.languages[dated]).tolist()
        return Correlations(
            overall,
            {
                name: among(dated[self.languages[dated] == name]) if names[1:] else overall
                for name in names
            },
        )

    def clusters(self) -> list[ClusterResult]:
        study = self.study
        clustering = self.study.clustering
        spans = self.study.spans[self.study.dated]
        edges = year_grid(spans, spread(spans) / 2) if len(spans) else np.zeros(0)
        found = []
        for label, steadiness in enumerate(stability(clustering, self.seed)):
            own = np.flatnonzero(clustering.labels == label)
            own = own[np.argsort(clustering.distances[own], kind="stable")]
            dated = own[~np.isnan(self.years[own])]
            values = portraits.commonest(own, self.columns)
            density = None
            if len(dated):
                mass = kernel_density(study.spans[dated], edges)
                density = Distributions.of(edges, mass[None]).densities()[0]
            found.append(
                ClusterResult(
                    id=label + 1,
                    size=len(own),
                    dated=len(dated),
                    years=portraits.percentiles(self.years[dated]),
                    density=density,
                    stability=steadiness,
                    typical=[study.documents[n].id for n in own[:_TYPICAL]],
                    markers=markers(
                        self.forms, np.searchsorted(self.rows, own[np.isin(own, self.rows)])
                    ),
                    commonest=values,
                    summary=portraits.sentence(
                        len(own), len(study.documents), self.years[dated], values, steadiness
                    ),
                )
            )
        return found

    def factors(self) -> list[Factor]:
        study, dated = self.study, self.study.dated
        time = np.full(len(self.years), "", dtype=object)
        if len(dated):
            time[dated] = periods(self.years[dated], 10)[0].astype(str)
        columns = {
            name: values for name, values in {"time": time, **self.columns}.items() if values.any()
        }

        def held_fixed(name: str) -> float | None:
            known = np.flatnonzero(
                np.isin(study.references, dated) & (columns[name][study.references] != "")
            )
            rows = study.references[known]
            if name == "time" or not len(rows):
                return None
            return correlation_within(
                study.forward[rows][:, known], self.years[rows], codes(columns[name][rows])
            )

        rows = self._originals()
        sampled = {name: values[self.rows[rows]] for name, values in columns.items()}
        return rank_factors(
            study.clustering.labels[self.rows[rows]], sampled, held_fixed, self.seed
        )

    def trends(self) -> list[LanguageTrends]:
        rows = self._originals()
        rows = rows[~np.isnan(self.years[self.rows[rows]])]
        languages, found = self.languages[self.rows[rows]], []
        for name in np.unique(languages):
            own = rows[languages == name]
            found.append(trends(self.forms, str(name), own, self.years[self.rows[own]], self.seed))
        return sorted(filter(None, found), key=lambda language: -language.documents)

    def _originals(self) -> Array:
        """The compared documents less their near-duplicates, which would count a witness twice."""
        return np.sort(np.unique(self.study.duplicates[self.rows], return_index=True)[1])
