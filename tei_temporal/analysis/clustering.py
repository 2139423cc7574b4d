"""An edition's clusters. They go on from earlier ones, in its results folder or its headers."""

import dataclasses
import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from tei_temporal.analysis.aside import Aside
from tei_temporal.clusters import clustering
from tei_temporal.clusters.clustering import Clustering, variance_explained
from tei_temporal.clusters.explorer import Explorer
from tei_temporal.compute.matrix import BackendConfig
from tei_temporal.compute.runtime import Runtime, for_each_file
from tei_temporal.corpus.documents import (
    Document,
    Edition,
)
from tei_temporal.corpus.duplicates import duplicate_notices, duplicate_sets
from tei_temporal.corpus.files import edition_root
from tei_temporal.dating.cluster_model import Clusters
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.levels import Levels
from tei_temporal.editions.reading import check_size
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.headers.changes import changes, recorded_inputs, setting_inputs
from tei_temporal.headers.editing import entry_keys
from tei_temporal.headers.entries import recorded_settings, settings_in
from tei_temporal.headers.scanning import decode, scan_headers
from tei_temporal.headers.splicing import existing
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array
from tei_temporal.phrases import count
from tei_temporal.results import (
    NO_CLUSTER,
    Results,
    folder,
)
from tei_temporal.settings import CLUSTERS, TEXT, Settings, having
from tei_temporal.stored import load_results
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.tei.parsing import Sources
from tei_temporal.version import VERSION

_SHAPING = ("level", *having(TEXT | CLUSTERS))
_HIGHEST = 10**6  # of the numbers that a cluster can have had
_CARRIED_OVER = Notice(
    "earlier-clusters",
    "Clusters and their numbers go on from an earlier analysis, so that headers can stay as they "
    "are. Fresh ones would differ, and be numbered from early to late. For those, `strip` the "
    "edition and analyse it into a new folder.",
)


@dataclass(frozen=True)
class Clustered:
    """The paper's analysis of those documents that have the main level."""

    main: Array  # for each of the edition's documents, whether it is among them
    documents: list[Document]
    collection: Collection
    clusters: Clusters
    clustering: Clustering
    perplexities: Array  # of each reference's model (columns) on each text
    notices: list[Notice]  # of this run alone
    aside: Aside

    @classmethod
    def of(
        cls,
        edition: Edition,
        levels: Levels,
        earlier: Array,
        settings: Settings,
        runtime: Runtime,
        aside: Aside,
    ) -> "Clustered":
        """`earlier` is what `earlier_labels` gives."""
        main = levels.read([d.transcription(settings.level) for d in edition.documents])[:, 0]
        documents = list(compress(edition.documents, main))
        check_size(replace(edition, documents=documents), settings)
        texts = [document.text for document in documents]
        collection = dataclasses.replace(Collection.of(documents, None), texts=texts)
        clusters, perplexities = Clusters.of(collection, settings, runtime)
        runtime.progress("Clustering", 0, 1)
        fresh = clusters.clustering(collection, perplexities, settings)
        runtime.progress("Clustering", 1, 1)
        vectors = partial(clusters.vectors, collection.strings, perplexities)
        clustering, notices = _continued(fresh, vectors, earlier[main], settings)
        clusters = replace(clusters, centres=clustering.centres)
        forward = perplexities.forward
        return cls(main, documents, collection, clusters, clustering, forward, notices, aside)

    def numbers(self) -> Array:
        """The cluster of each of the edition's documents."""
        numbers = np.full(len(self.main), NO_CLUSTER)
        numbers[self.main] = self.clustering.labels + 1
        return numbers

    def matrix(self) -> Array:
        """A row for each reference, a column for each document; NaN if it lacks the main level."""
        if self.main.all():
            return self.perplexities.T
        whole = np.full((len(self.main), self.perplexities.shape[1]), np.nan, np.float32)
        whole[self.main] = self.perplexities
        return whole.T

    def explain(self, results: Results, duplicates: Array, runtime: Runtime) -> Results:
        """The results with the clusters, their causes, the map and the trends."""
        documents, clustering, models = self.documents, self.clustering, self.clusters.models
        references, seed = self.clusters.references, results.settings.seed
        runtime.progress("Explaining", 0, 3)
        explorer = Explorer(documents, clustering, self.perplexities, references, duplicates, seed)
        waiting = self.aside.positions(clustering.points, explorer.keys)
        runtime.progress("Explaining", 1, 3)
        factors, correlations = explorer.factors(), explorer.correlations()
        runtime.progress("Explaining", 2, 3)
        clusters, trends = explorer.clusters(), explorer.trends()
        runtime.progress("Explaining", 3, 3)
        positions = {d.id: (x, y) for d, (x, y) in zip(documents, waiting().tolist(), strict=True)}
        notices = duplicate_notices(duplicate_sets(documents, duplicates))
        notices += [*_stand_ins(len(references), len(documents)), *clustering.notices]
        return replace(
            results,
            versions={"tei-temporal": VERSION, "backend": models.recipe.origin} | results.versions,
            alphabet_size=models.recipe.alphabet_size,
            passage_length=models.passages.length,
            models=[documents[n].id for n in references],
            documents=[replace(d, position=positions.get(d.id)) for d in results.documents],
            clusters=clusters,
            cluster_counts=clustering.curve,
            intra_limit=clustering.limit,
            year_variance_explained=variance_explained(clustering.labels, explorer.years),
            correlation=correlations,
            cause=next((factor.name for factor in factors if factor.verdict == "related"), None),
            factors=factors,
            trends=trends,
        ).with_notices(notices + results.notices)


def earlier_labels(
    edition: Path,
    out: Path | None,
    documents: Sequence[Document],
    settings: Settings,
    runtime: Runtime,
) -> Array:
    """Each document's earlier cluster, from 0, or `continuity.UNKNOWN`.

    Whatever is damaged or foreign is passed over.
    """
    settings = BackendConfig.of(settings, 0).recorded_in(settings)
    numbers = _in_results(edition, out, documents, settings) if out else {}
    numbers = numbers or _in_headers(edition, documents, settings, runtime)
    labels = {name: number - 1 for name, number in numbers.items() if 0 < number <= _HIGHEST}
    return np.array([labels.get(d.id, clustering.UNKNOWN) for d in documents])


def _continued(
    fresh: Clustering, vectors: Callable[[], Array], earlier: Array, settings: Settings
) -> tuple[Clustering, list[Notice]]:
    """The earlier clusters if they still fit, or else the fresh ones; and a notice of the latter.

    That notice is of this run alone. Stored with the results, it would make a rerun's differ.
    """
    if (earlier == clustering.UNKNOWN).all():
        return fresh, []
    asked = settings.clusters_asked is not None
    # The cluster estimator gives each document the years of its fresh cluster.
    may_keep = settings.estimator != "cluster"
    kept = clustering.kept(fresh, vectors(), earlier, asked) if may_keep else None
    continued, notices = kept or clustering.renumbered(fresh, earlier), []
    moved = int(((earlier != clustering.UNKNOWN) & (earlier != continued.labels)).sum())
    if moved and not kept:
        cause = "no longer fit the texts" if may_keep else "are not kept by the cluster estimator"
        message = (
            f"The earlier clusters {cause}, so the edition was clustered afresh. That gives "
            f"{count(moved, 'document')} another cluster number."
        )
        notices = [Notice("fresh-clusters", message)]
    if not np.array_equal(continued.labels, fresh.labels):
        continued = dataclasses.replace(continued, notices=[*continued.notices, _CARRIED_OVER])
    return continued, notices


def _in_results(
    edition: Path, out: Path, documents: Sequence[Document], settings: Settings
) -> dict[str, int]:
    try:
        results = load_results(out)
    except TeiTemporalError:
        return {}
    changed = changes(setting_inputs(results.settings), setting_inputs(settings))
    if results.dated_against or any(map(_shapes_clusters, changed)):
        return {}
    # An edition that has moved is known by its texts. Names alone, like 001.xml, prove nothing.
    place = folder.origin_of(results).edition
    if not (place and os.path.realpath(place) == os.path.realpath(edition)):
        texts = {(d.id, d.text_hash) for d in documents}
        same = sum((d.id, d.text_hash) in texts for d in results.documents)
        if 2 * same <= min(len(documents), len(results.documents)):
            return {}
    return {d.id: d.cluster for d in results.documents}


def _in_headers(
    edition: Path, documents: Sequence[Document], settings: Settings, runtime: Runtime
) -> dict[str, int]:
    root = edition_root(edition)
    files: dict[str, list[Document]] = defaultdict(list)
    for document in documents:
        if document.header is not None:
            files[document.path].append(document)
    items = {}
    for name, in_file in files.items():
        keys = entry_keys(in_file)
        items[root / name] = name, {d.id: (d.header or 0, keys[d.id]) for d in in_file}
    work = partial(_in_file, root, recorded_settings(settings))
    by_file = for_each_file(work, items, runtime, "Reading earlier clusters") if items else ()
    return {name: number for numbers in by_file for name, number in numbers.items()}


def _in_file(
    root: Path, recorded: dict[str, str], file: tuple[str, dict[str, tuple[int, str]]]
) -> dict[str, int]:
    """`file` is a name, and by id each of its documents' header and key there."""
    name, places = file
    try:
        text = decode(Sources(root).read(root / name))[0]
        last = max(header for header, _ in places.values())
        headers = scan_headers(text, last + 1)[0] if OUR_MARK in text else []
        annotations = {n: existing(text, header) for n, header in enumerate(headers)}
    except FileError:
        return {}
    numbers = {}
    for document, (header, key) in places.items():
        annotation = annotations.get(header)
        entry = annotation and annotation.entries.get(key)
        if entry and _was_clustered_alike(settings_in(entry), recorded):
            written = "".join(node.attributes.get("key", "") for node in entry.all("cluster"))
            if re.fullmatch("[0-9]{1,6}", written):
                numbers[document] = int(written)
    return numbers


def _was_clustered_alike(then: dict[str, str], now: dict[str, str]) -> bool:
    names = list(filter(_shapes_clusters, then | now))
    return not changes(recorded_inputs(then, names), recorded_inputs(now, names))


def _shapes_clusters(setting: str) -> bool:
    """A dot marks a backend's setting, or another collection's model."""
    return setting in _SHAPING or "." in setting


def _stand_ins(references: int, documents: int) -> list[Notice]:
    message = (
        f"In the matrix, the clusters and the map, {references:,} reference documents, drawn from "
        f"each language, stand in for all {documents:,}. Set their number with --references. Dates "
        "are learnt from all."
    )
    return [Notice("references", message)] if references < documents else []
