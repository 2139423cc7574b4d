"""What the clusters are, what they follow, and which forms change."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

import numpy as np
from scipy.special import entr
from scipy.stats import hypergeom

from tei_temporal.clusters.clustering import FEWEST_DATED, Clustering, spread_enough, stability
from tei_temporal.clusters.forms import Forms, markers, trends
from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.languages import language_name
from tei_temporal.numeric.arrays import Array, chunks, codes, members, random_keys, sample
from tei_temporal.numeric.years import Distributions, kernel_density, periods, spread, year_grid
from tei_temporal.phrases import count, years_label
from tei_temporal.results import (
    ClusterResult,
    Correlation,
    Correlations,
    Factor,
    LanguageTrends,
    ValueCount,
)

PERMUTATIONS = 999
_MOST_PERMUTED = 400
_FEWEST_PAIRS = FEWEST_DATED * (FEWEST_DATED - 1)

_PERMUTATIONS = 999
_REPEATED = 3  # documents that must share a value for it to be tested
_LEAST_TESTED = 12
_CHANCE = 0.01
_LEAST_SCORE = 0.05

_MOST_VALUES = 6
_STABLE = 0.6  # Hennig's threshold for a pattern in the data

MOST_COMPARED = 2500  # documents whose forms and factors are tested
_TYPICAL = 5
_LENGTHS = 5  # classes of length, equal in size
_OWN_FACTORS = ("time", "language", "length", "encoding")


# The paper's measure: does perplexity grow with the distance in years?


def correlation(
    forward: Array, references: Array, years: Array, rows: Array, keys: Array, seed: int
) -> Correlation:
    """Over ordered pairs of a reference and another document, both among the dated `rows`."""
    columns = np.flatnonzero(np.isin(references, rows))
    sums = np.zeros((3, 3))  # of the products of 1, perplexity and distance
    for part in chunks(len(rows), 500):
        apart = rows[part, None] != references[columns]
        distance = np.abs(years[rows[part], None] - years[references[columns]])[apart]
        triples = np.array(
            [np.ones(len(distance)), forward[rows[part]][:, columns][apart], distance]
        )
        sums += triples @ triples.T
    r = _pearson(sums) if spread_enough(years[rows]) else None
    if r is None:
        return Correlation(None, None, len(rows))
    drawn = sample(columns, keys[references], _MOST_PERMUTED)
    p = _mantel(forward[np.ix_(references[drawn], drawn)], years[references[drawn]], seed)
    return Correlation(r, p, len(rows))


def correlation_within(square: Array, years: Array, values: Array) -> float | None:
    """The correlation over pairs that share a value, each value's own means taken out."""
    sums = np.zeros((3, 3))
    for rows in members(values):
        if len(rows) >= 3:
            apart = ~np.eye(len(rows), dtype=bool)
            pairs = np.array(
                [square[np.ix_(rows, rows)][apart], np.abs(years[rows, None] - years[rows])[apart]]
            )
            triples = np.vstack(
                [np.ones(pairs.shape[1]), pairs - pairs.mean(axis=1, keepdims=True)]
            )
            sums += triples @ triples.T
    return _pearson(sums) if sums[0, 0] >= _FEWEST_PAIRS and spread_enough(years) else None


def _pearson(sums: Array) -> float | None:
    if not sums[0, 0]:
        return None
    moments = sums / sums[0, 0]
    covariance = moments[1:, 1:] - np.outer(moments[0, 1:], moments[0, 1:])
    if (np.diag(covariance) <= 1e-10 * np.diag(moments)[1:]).any():
        return None
    return round(float(covariance[0, 1] / np.sqrt(covariance[0, 0] * covariance[1, 1])), 4)


def _mantel(square: Array, years: Array, seed: int) -> float | None:
    """One-sided. Pairs are not independent, so whole documents swap their years."""
    if len(years) < 3:
        return None
    apart = ~np.eye(len(years), dtype=bool)
    centred = np.where(apart, square - square[apart].mean(), 0).astype(np.float32)
    both_ways = centred + centred.T
    orders = np.tile((years - years.min()).astype(np.float32), (1 + PERMUTATIONS, 1))
    orders[1:] = np.random.default_rng(seed).permuted(orders[1:], axis=1)
    statistics = np.zeros(len(orders))  # Σ perplexity × distance; the first is the one observed
    for part in chunks(len(orders), 250):
        placed = orders[part].T.copy()
        for n in range(1, len(years)):
            distances = placed[:n] - placed[n]
            statistics[part] += both_ways[n, :n] @ np.abs(distances, out=distances)
    beaten = int((statistics[1:] >= statistics[0] - 1e-5 * abs(statistics[0])).sum())
    return (1 + beaten) / (1 + PERMUTATIONS)


# What the clusters follow: time, language, length, encoding, or a piece of metadata.


def rank_factors(
    labels: Array,
    columns: Mapping[str, Array],
    held_fixed: Callable[[str], float | None],
    seed: int,
) -> list[Factor]:
    """The best explanation first. A column holds '' where the value is unknown."""
    factors = [
        _factor(name, labels, values, held_fixed(name), seed) for name, values in columns.items()
    ]
    order = ("related", "slight", "unrelated", "sparse", "constant")
    return sorted(
        factors, key=lambda factor: (order.index(factor.verdict), -(factor.score or 0), factor.name)
    )


def _factor(name: str, labels: Array, values: Array, r: float | None, seed: int) -> Factor:
    counts = Counter(value for value in values.tolist() if value)
    repeated = [value for value, number in counts.items() if number >= _REPEATED]
    tested = np.isin(values, repeated)
    score = p = None
    verdict: Literal["related", "slight", "unrelated", "sparse", "constant"]
    if len(counts) == 1 or not np.ptp(labels):
        verdict = "constant"
    elif len(repeated) < 2 or tested.sum() < max(_LEAST_TESTED, counts.total() / 2):
        verdict = "sparse"
    else:
        score, p = _agreement(codes(labels[tested]), codes(values[tested]), seed)
        verdict = "unrelated" if p > _CHANCE else "related" if score >= _LEAST_SCORE else "slight"
    return Factor(
        name=name,
        verdict=verdict,
        score=score,
        p=p,
        documents=int(tested.sum()),
        values=len(counts),
        single_values=sum(number == 1 for number in counts.values()),
        r_held_fixed=r,
    )


def _agreement(labels: Array, values: Array, seed: int) -> tuple[float, float]:
    """Adjusted mutual information (Vinh et al. 2010) and its p, both from the same shuffles."""
    terms = entr(np.arange(len(labels) + 1) / len(labels))  # of an entropy, by a cell's count
    k = labels.max() + 1
    cells = k * (values.max() + 1)

    def joint_entropies(orders: Array) -> Array:
        numbers = orders + values * k + cells * np.arange(len(orders))[:, None]
        counts = np.bincount(numbers.ravel(), minlength=cells * len(orders))
        return np.asarray(terms[counts].reshape(-1, cells).sum(axis=1))

    random = np.random.default_rng(seed)
    apart = terms[np.bincount(labels)].sum() + terms[np.bincount(values)].sum()
    observed = apart - joint_entropies(labels[None])[0]
    chance = np.empty(_PERMUTATIONS)
    for part in chunks(_PERMUTATIONS, 50):
        orders = random.permuted(np.tile(labels, (part.stop - part.start, 1)), axis=1)
        chance[part] = apart - joint_entropies(orders)
    score = (observed - chance.mean()) / (apart / 2 - chance.mean())
    p = (1 + (chance >= observed - 1e-12).sum()) / (1 + _PERMUTATIONS)
    return round(float(score), 3), float(p)


# A cluster in numbers, and in one sentence that claims no more than they do.


def commonest(members: Array, columns: Mapping[str, Array]) -> dict[str, list[ValueCount]]:
    """For each column, the commonest values among the rows `own`."""
    by_field = {}
    for name, values in columns.items():
        inside = Counter(value for value in values[members].tolist() if value)
        ranked = sorted(inside.items(), key=lambda item: (-item[1], item[0]))[:_MOST_VALUES]
        if ranked:
            by_field[name] = [
                ValueCount(value, number, int((values == value).sum())) for value, number in ranked
            ]
    return by_field


def percentiles(years: Array) -> tuple[int, int, int] | None:
    """The 10th, 50th and 90th, each a year that some document has."""
    if not len(years):
        return None
    first, middle, last = (
        np.percentile(years, [10, 50, 90], method="nearest").round().astype(int).tolist()
    )
    return first, middle, last


def sentence(
    size: int,
    total: int,
    years: Array,
    values: Mapping[str, list[ValueCount]],
    stability: float | None,
) -> str:
    """Besides its main language, names a value only if there is more of it than chance gives."""
    parts = [count(size, "document")]
    if len(years) >= 10 and (span := percentiles(years)):
        parts[0] += f", most of the dated ones from {years_label(span[0], span[2])}"
    elif len(years):
        parts[0] += (
            f", {len(years)} dated, from {years_label(round(years.min()), round(years.max()))}"
        )
    else:
        parts[0] += ", none dated"
    for name, counts in values.items():
        here, everywhere = np.transpose([(c.count, c.total) for c in counts])
        chances = hypergeom.sf(here - 1, total, everywhere, size)
        best = counts[int(np.argmin(chances))]
        main_language = name == "language" and best.count >= 0.8 * size and best.total < total
        if main_language or (best.count >= 3 and min(chances) < 1e-4 and len(parts) < 4):
            share = "all" if best.count == size else str(best.count)
            what = (
                f"are in {language_name(best.value)}"
                if name == "language"
                else f"have the {name} “{best.value}”"
            )
            parts.append(f"{share} {what} (of {best.total} in the edition)")
    if stability is not None and stability < _STABLE:
        parts.append("the group often dissolves under resampling, so rely on it little")
    return "; ".join(parts) + "."


# All of these together.


class Explorer:
    """`forward` has a row for each document, and a column for each of the rows `references`."""

    def __init__(
        self,
        documents: Sequence[Document],
        clustering: Clustering,
        forward: Array,
        references: Array,
        duplicates: Array,
        seed: int,
    ) -> None:
        self.documents, self.clustering, self.seed = documents, clustering, seed
        self.forward, self.references, self.duplicates = forward, references, duplicates
        self.spans = np.array([d.span or (np.nan, np.nan) for d in documents], dtype=np.float64)
        self.years = self.spans.mean(axis=1)
        self.dated = np.flatnonzero(~np.isnan(self.years))
        self.keys = random_keys((d.id for d in documents), seed)
        self.rows = sample(np.arange(len(documents)), self.keys, MOST_COMPARED)
        self.forms = Forms(
            [documents[n].id for n in self.rows], [documents[n].text for n in self.rows]
        )
        self.languages = np.array([d.language for d in documents])
        self.columns = {
            "language": np.where(self.languages == "und", "", self.languages).astype(object)
        }
        for name in sorted({name for document in documents for name in document.metadata}):
            label = f"{name} (metadata)" if name in _OWN_FACTORS else name
            self.columns[label] = np.array(
                [d.metadata.get(name, "") for d in documents], dtype=object
            )

    def correlations(self) -> Correlations:
        """Of perplexity with distance in years, overall and within each language."""
        dated = self.dated

        def among(rows: Array) -> Correlation:
            return correlation(
                self.forward, self.references, self.years, rows, self.keys, self.seed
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
        """Each cluster's years, typical documents and distinctive forms."""
        clustering = self.clustering
        spans = self.spans[self.dated]
        edges = year_grid(spans, spread(spans) / 2) if len(spans) else np.zeros(0)
        results = []
        for label, steadiness in enumerate(stability(clustering, self.seed)):
            in_cluster = np.flatnonzero(clustering.labels == label)
            in_cluster = in_cluster[np.argsort(clustering.distances[in_cluster], kind="stable")]
            dated = in_cluster[~np.isnan(self.years[in_cluster])]
            values = commonest(in_cluster, self.columns)
            density = None
            if len(dated):
                mass = kernel_density(self.spans[dated], edges)
                density = Distributions.of(edges, mass[None]).densities()[0]
            results.append(
                ClusterResult(
                    id=label + 1,
                    size=len(in_cluster),
                    dated=len(dated),
                    years=percentiles(self.years[dated]),
                    density=density,
                    stability=steadiness,
                    typical=[self.documents[n].id for n in in_cluster[:_TYPICAL]],
                    markers=markers(
                        self.forms,
                        np.searchsorted(self.rows, in_cluster[np.isin(in_cluster, self.rows)]),
                    ),
                    commonest=values,
                    summary=sentence(
                        len(in_cluster), len(self.documents), self.years[dated], values, steadiness
                    ),
                )
            )
        return results

    def factors(self) -> list[Factor]:
        """How well time, language, length, encoding and the metadata agree with the clusters."""
        dated = self.dated
        time = np.full(len(self.years), "", dtype=object)
        if spread_enough(self.years[dated]):
            time[dated] = periods(self.years[dated], 10)[0].astype(str)
        columns = {"time": time, **self.columns, **_lengths_and_encodings(self.documents)}
        columns = {name: values for name, values in columns.items() if values.any()}

        def held_fixed(name: str) -> float | None:
            known = np.flatnonzero(
                np.isin(self.references, dated) & (columns[name][self.references] != "")
            )
            rows = self.references[known]
            if name == "time" or not len(rows):
                return None
            return correlation_within(
                self.forward[np.ix_(rows, known)], self.years[rows], codes(columns[name][rows])
            )

        rows = self._originals()
        sampled = {name: values[self.rows[rows]] for name, values in columns.items()}
        return rank_factors(self.clustering.labels[self.rows[rows]], sampled, held_fixed, self.seed)

    def trends(self) -> list[LanguageTrends]:
        """The forms that rise and fall, for each language with enough dated documents."""
        rows = self._originals()
        rows = rows[~np.isnan(self.years[self.rows[rows]])]
        languages, by_language = self.languages[self.rows[rows]], []
        for name in np.unique(languages):
            in_language = rows[languages == name]
            by_language.append(
                trends(
                    self.forms,
                    str(name),
                    in_language,
                    self.years[self.rows[in_language]],
                    self.seed,
                )
            )
        return sorted(filter(None, by_language), key=lambda language: -language.documents)

    def _originals(self) -> Array:
        """The compared documents less their near-duplicates, which would count a witness twice."""
        return np.sort(np.unique(self.duplicates[self.rows], return_index=True)[1])


def _lengths_and_encodings(documents: Sequence[Document]) -> dict[str, Array]:
    """Two factors that can part the texts, but say nothing in a cluster's portrait."""
    lengths = np.array([len(d.text) for d in documents])
    limits = np.quantile(lengths, np.arange(1, _LENGTHS) / _LENGTHS)
    return {
        "length": np.searchsorted(limits, lengths).astype(str).astype(object),
        "encoding": np.array([" ".join(d.markup) or "plain" for d in documents], dtype=object),
    }
