"""From an edition's texts to the arrays that clustering, dating and evaluation share."""

import dataclasses
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from tei_temporal.commands.read import nothing_to_model
from tei_temporal.compute.matrix import Table, fill
from tei_temporal.compute.passages import Passages, without_last_fifth
from tei_temporal.compute.references import reference_order
from tei_temporal.compute.runtime import Runtime
from tei_temporal.compute.tasks import Recipe, Weights
from tei_temporal.corpus.documents import Document, Edition
from tei_temporal.corpus.duplicates import duplicate_groups
from tei_temporal.corpus.languages import language_key
from tei_temporal.dating.familiarity import Coverage, strangeness
from tei_temporal.dating.features import Features, Perplexities, Space
from tei_temporal.dating.ridge import projection
from tei_temporal.dating.training import MAX_PROBES, MAX_TEACHERS, Teachers, why_no_dating
from tei_temporal.errors import TeiTemporalError
from tei_temporal.explore.clusters import Clustering, cluster, cluster_vectors
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, lottery, nearest_centre, places, sample
from tei_temporal.settings import Settings

NGRAM_BASIS = 1500  # texts; n-grams cost so little that fewer references do not shrink it
PAPER_CLUSTERS = 7


@dataclass(frozen=True)
class Study:
    """Arrays have a row for each document; `references` and `basis` are lists of rows."""

    documents: list[Document]
    settings: Settings
    recipe: Recipe
    passages: Passages
    lots: Array
    spans: Array  # NaN for a document that teaches nothing
    duplicates: Array
    references: Array
    basis: Array
    forward: Array
    weights: dict[int, Weights]
    space: Space
    clustering: Clustering
    features: Features
    coverage: Coverage
    lacking: Array
    teachers: Teachers | None
    refusal: str | None  # why there are no teachers

    @property
    def years(self) -> Array:
        return np.asarray(self.spans.mean(axis=1))

    @property
    def dated(self) -> Array:
        return np.flatnonzero(~np.isnan(self.spans[:, 0]))

    @property
    def languages(self) -> Array:
        return np.array([document.language for document in self.documents])

    @property
    def warnings(self) -> list[Notice]:
        found, asked = [], _clusters_asked(self.settings)
        if len(self.references) < len(self.documents):
            found.append(
                Notice(
                    "references",
                    f"{len(self.references):,} reference documents, spread over time and language, "
                    f"stand in for all pairs of the {len(self.documents):,}. "
                    "Set their number with --references.",
                )
            )
        if asked and (made := len(self.clustering.centres)) < asked:
            found.append(
                Notice(
                    "fewer-clusters",
                    f"The texts differ too little for {asked} clusters; there are {made}.",
                )
            )
        return found + ([Notice("too-few-dates", self.refusal)] if self.refusal else [])


def prepare(edition: Edition, settings: Settings, runtime: Runtime) -> Study:
    _check_size(edition, settings)
    documents = edition.documents
    texts = [d.text for d in documents]
    languages = [language_key(d.language) for d in documents]
    spans = np.array([d.span or (np.nan, np.nan) for d in documents], dtype=np.float64)
    years = spans.mean(axis=1)
    dated = np.flatnonzero(~np.isnan(years))
    lots = lottery((d.id for d in documents), settings.seed)
    duplicates = duplicate_groups(texts)

    # Which documents stand in for the rest, and which teach.
    order = reference_order(years, languages, lots)
    references = np.sort(order[: settings.references])
    basis = np.sort(order[: max(settings.references, NGRAM_BASIS)])
    refusal = why_no_dating(spans[dated], duplicates[dated])
    taught = sample(dated, lots, 0 if refusal else MAX_TEACHERS)
    probed = sample(taught, lots, MAX_PROBES)

    # The probes' cut texts follow the documents as extra rows.
    everything = texts + [without_last_fifth(texts[n]) for n in probed]
    source = np.concatenate([np.arange(len(texts)), probed])
    whole, cut = slice(len(texts)), slice(len(texts), None)
    lengths = [len(text) for text in everything]
    passages = Passages.fit(
        lengths[whole], settings.max_length, settings.passage_length, settings.seed
    )
    alphabet_size = len(set().union(*texts)) + 1  # one more for characters yet to come
    recipe = Recipe.of(settings, alphabet_size)
    modelled = [passages.of(text) for text in everything]
    perplexities, weights = _both_ways(modelled, references, recipe, runtime)
    space = Space([texts[n] for n in basis], mapper=runtime.mapper("Counting n-grams"))
    space.fit(perplexities.likeness(references))
    views = space.views(
        everything, perplexities, np.isin(source, basis), runtime.mapper("Comparing spellings")
    )

    runtime.progress("Clustering", 0, 1)
    vectors = cluster_vectors(perplexities, views[0], places(source, references), settings.paper)
    clustering = cluster(vectors[whole], years, _clusters_asked(settings), lots, settings.seed)
    labels = np.concatenate([clustering.labels, nearest_centre(vectors[cut], clustering.centres)])
    del vectors
    runtime.progress("Clustering", 1, 1)

    strange = strangeness(
        modelled,
        perplexities.forward,
        duplicates[source],
        duplicates[references],
        np.isin(references, dated),
    )
    coverage = Coverage.fit([languages[n] for n in dated], strange[dated])
    lacking = coverage.lacks([languages[n] for n in source], strange)
    features = Features(views, np.array(lengths), strange, lacking.max(axis=1), labels)
    study = Study(
        documents=documents,
        settings=replace(
            settings,
            level=edition.level,
            backend=recipe.backend,
            backends={recipe.backend: recipe.decisive()},
        ),
        recipe=recipe,
        passages=passages,
        lots=lots,
        spans=spans,
        duplicates=duplicates,
        references=references,
        basis=basis,
        forward=perplexities.forward[whole],
        weights=weights,
        space=space,
        clustering=clustering,
        features=features[whole],
        coverage=coverage,
        lacking=lacking[whole],
        teachers=None,
        refusal=refusal,
    )
    if refusal:
        return study
    teachers = _teachers(study, taught, probed, features[cut], runtime)
    return dataclasses.replace(study, teachers=teachers)


def _check_size(edition: Edition, settings: Settings) -> None:
    if len(edition.documents) < 2:
        raise nothing_to_model(edition, 2)
    if (settings.clusters or 0) > len(edition.documents):
        raise TeiTemporalError(
            f"{settings.clusters} clusters cannot be made of {len(edition.documents)} documents. "
            "Ask for fewer, or leave --clusters out."
        )


def _clusters_asked(settings: Settings) -> int | None:
    return settings.clusters or (PAPER_CLUSTERS if settings.paper else None)


def _teachers(
    study: Study, taught: Array, probed: Array, cut: Features, runtime: Runtime
) -> Teachers:
    views = study.features.views
    squares = [views[0][study.references], *(view[study.basis] for view in views[1:])]
    projections = list(runtime.run(projection, squares, "threads"))
    return Teachers(
        rows=taught,
        spans=study.spans[taught],
        duplicates=study.duplicates[taught],
        clusters=study.features.cluster[taught],
        points=[view[taught] @ p for view, p in zip(views, projections, strict=True)],
        projections=projections,
        columns=places(taught, study.references),
        probed=np.searchsorted(taught, probed),
        whole=study.features[probed],
        cut=cut,
        cut_points=[view @ p for view, p in zip(cut.views, projections, strict=True)],
    )


def _both_ways(
    texts: list[str], references: Array, recipe: Recipe, runtime: Runtime
) -> tuple[Perplexities, dict[int, Weights]]:
    """The references' models on every text, and every text's model on the references."""
    others = np.setdiff1d(np.arange(len(texts)), references)
    standing = [texts[n] for n in references]
    forward = Table(standing, texts, {})
    backward = Table([texts[n] for n in others], standing)
    fill([forward, backward], recipe, runtime)
    reverse = np.empty((len(texts), len(references)), dtype=np.float32)
    reverse[references] = forward.perplexities[:, references]
    reverse[others] = backward.perplexities
    return Perplexities(forward.perplexities.T, reverse), forward.weights or {}
