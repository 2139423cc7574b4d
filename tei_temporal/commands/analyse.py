"""The main job."""

import dataclasses
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.analysis.clustering import Aside, continued, earlier_labels, working_aside
from tei_temporal.analysis.edition_model import (
    EditionModel,
    as_read_by,
    attributed,
    checked_fields,
    described,
    field_notices,
    reference_error,
    without_main_level,
)
from tei_temporal.analysis.sources import Sources
from tei_temporal.analysis.witnesses import own_reference, reference
from tei_temporal.analysis.writer import REPORT, PassedOn
from tei_temporal.clusters.clustering import Clustering, variance_explained
from tei_temporal.clusters.explorer import Explorer
from tei_temporal.compute.matrix import Recipe
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import (
    ALL_LEVELS,
    LEVELS,
    Document,
    Edition,
    glyphs_of,
    letters_of,
)
from tei_temporal.corpus.duplicates import duplicate_notices, duplicate_sets
from tei_temporal.corpus.fields import cells_of
from tei_temporal.dating import stored
from tei_temporal.dating.attribution import attributors_of
from tei_temporal.dating.cluster_model import ClusterModel, Clusters, check_estimator
from tei_temporal.dating.features import Corpus
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.level_model import LevelModel
from tei_temporal.dating.levels import Levels, parts_of
from tei_temporal.dating.model import Model
from tei_temporal.dating.scoring import own_error, weak_estimates
from tei_temporal.dating.training import TooFewDates, outlying_notices
from tei_temporal.editions.reading import check_size, check_strict, read_edition
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, random_keys, sample
from tei_temporal.output.fonts import check_font
from tei_temporal.output.table import table
from tei_temporal.results import (
    FORMAT,
    NO_CLUSTER,
    DocumentResult,
    OtherCollection,
    Results,
    folder,
    model_file,
    publishing,
)
from tei_temporal.review.surroundings import configured_settings
from tei_temporal.settings import Settings
from tei_temporal.survey.steps import fit_to_train
from tei_temporal.tables.catalogue import spare_field_notices, without_spare_fields
from tei_temporal.version import VERSION

_UNTESTED = Notice(
    "sources-untested",
    "The edition has too few dated documents to test the other collections on, so the estimates "
    "rest on those alone. The error here is larger than among their own texts if the edition "
    "differs from them in kind, place, period or way of transcribing.",
)

_MOST_EXPLAINED = 6000


def analyse(
    path: Path,
    out: Path | None,
    settings: Settings,
    runtime: Runtime,
    font: Path | None = None,
    with_collection: bool = False,
) -> Results:
    """Read, learn, cluster, estimate, explain, and write the results."""
    recipe = Recipe.of(settings, 0)  # a wrong backend or folder should not wait for the reading
    if out:
        publishing.check_writable(out)
        check_font(font)
    in_file = configured_settings(path, settings)
    edition = fit_to_train(path, read_edition(path, settings, runtime), settings)
    check_size(edition, settings)
    settings = replace(settings, level=settings.level or edition.level)
    fields = checked_fields(settings, edition.documents)
    edition, spare = without_spare_fields(edition, settings)
    sources = Sources.read(path, edition, settings, runtime)

    working = working_aside(len(edition.documents), runtime.jobs, drawing=bool(out))
    with threadpool_limits(1), working as aside:  # one thread, so that --jobs changes no result
        edition, levels, learnt, is_own, others, notices = _learn(
            edition, sources, settings, runtime
        )
        check_strict(edition, runtime)
        documents = edition.documents
        texts = [d.transcription(settings.level) for d in documents]
        main = levels.read(texts)[:, 0]  # those in the clusters, the matrix and the map
        clustered = replace(edition, documents=list(compress(documents, main)))
        check_size(clustered, settings)
        collection = Collection.of(clustered.documents, None)
        collection = dataclasses.replace(collection, texts=[d.text for d in clustered.documents])
        earlier = earlier_labels(path, out, documents, recipe.recorded_in(settings), runtime)[main]
        clusters, clustering, matrix, afresh = _cluster(collection, earlier, settings, runtime)
        if learnt and is_own and settings.estimator == "cluster":
            learnt = ClusterModel.of(learnt, collection, clusters, clustering.labels, runtime)
        numbers = np.full(len(documents), NO_CLUSTER)
        numbers[main] = clustering.labels + 1
        explained = _explained(documents, settings)
        model = EditionModel(levels, learnt, clusters)
        estimated = model.describe(documents, settings, numbers, explained, runtime)
        if learnt and is_own:
            corpus = learnt.main.corpus
        else:
            corpus = Corpus.of(collection, replace(settings, estimator="default"), runtime)
        if not learnt and corpus.may_train.any():
            near = corpus.parallels(collection.strings, collection.ids)
            estimated = [replace(d, neighbours=n) for d, n in zip(estimated, near, strict=True)]
        by_field = attributors_of(
            cells_of(fields, clustered.documents), corpus, settings.seed, runtime
        )
        estimated = attributed(estimated, main, by_field, corpus, collection.strings, explained)
        attributes = {field: attributor.about for field, attributor in by_field.items()}
        own = list(compress(estimated, main))
        results = _explain(
            clustered, own, clusters, clustering, corpus, matrix, settings, runtime, aside
        )
        results, matrix = _with_the_rest(results, matrix, documents, estimated, main)
        notices += without_main_level(levels, estimated) + field_notices(attributes)
        if learnt and is_own:
            spares = _spare_levels(path, edition, settings, runtime)
            learnt = replace(learnt, models=learnt.models + spares, attributors=by_field)
            spare_levels = [level for at in spares for level in at.levels]
            results = replace(
                results, expected_error=learnt.expected_error, spare_levels=spare_levels
            )
        elif learnt:
            expected_error, unlike = reference_error(learnt, texts, estimated)
            results = replace(
                results, expected_error=expected_error, own_error=own_error(estimated)
            )
            notices += unlike
        results = replace(
            results,
            settings=recipe.recorded_in(settings),
            levels=levels.names if settings.level == ALL_LEVELS else [],
            configured=in_file,
            learnt_from=others,
            attributes=attributes,
        )
        results = results.with_notices(
            [*edition.notices, *sources.notices(), *results.notices, *notices]
        )

        if out:
            runtime.progress("Writing the results", 0, 1)
            tables: dict[str, str] = {}
            results = publishing.portable(results, path, out, tables)
            plain = [d.text for d in documents]
            if learnt:
                compared = reference(learnt, results.documents, plain, settings.levels)
            else:
                compared = own_reference(results.documents, plain, plain)
            kept = learnt if with_collection or not learnt else _own_texts_only(learnt, is_own)
            passed_on = PassedOn(results, plain, compared, kept, with_collection)
            results = replace(results, holdings=passed_on.holdings())
            figures = aside.figures(results)  # they are drawn while the page is made
            report = passed_on.page(matrix.T, font, runtime.progress)
            files = _files(results, plain, kept, clusters, matrix.T, tables, report, figures())
            results = publishing.publish(out, results, files)
            runtime.progress("Writing the results", 1, 1)
    model = EditionModel(learnt.levels if learnt else levels, learnt, clusters)
    origin = folder.Origin(out and out.absolute(), path.absolute(), model)
    unstored = [*afresh, *runtime.cache.notices]  # of this run, so a rerun would lack them
    unstored += spare_field_notices(spare)
    return folder.with_origin(results.with_notices(results.notices + unstored), origin)


class _Learning(NamedTuple):
    edition: Edition  # as the model reads it
    levels: Levels
    model: Model | None
    is_own: bool  # else the edition has too few dates, and the sources date it
    others: list[OtherCollection]
    notices: list[Notice]


def _learn(edition: Edition, sources: Sources, settings: Settings, runtime: Runtime) -> _Learning:
    collection = Collection.of(edition.documents, settings.level)
    try:
        parts, _ = parts_of(collection, settings.seed)  # before any source is fitted for nothing
    except TooFewDates as refusal:
        if not sources:
            notice = Notice("too-few-dates", str(refusal))
            levels = Levels.one(edition.level)
            return _Learning(
                as_read_by(levels, edition, settings.level), levels, None, False, [], [notice]
            )
        model, others, notices = sources.stand_in(edition.documents, runtime)
        edition = as_read_by(model.levels, edition, settings.level)
        return _Learning(edition, model.levels, model, False, others, [_UNTESTED, *notices])
    check_estimator(settings, len(parts), bool(sources), True)
    lenders = sources.lenders(edition.documents, runtime)
    model, notices = Model.fit(collection, settings, runtime, lenders)
    others = [described(lender, name) for name, lender in lenders.items()]
    notices += outlying_notices(collection.ids, collection.spans)
    notices += weak_estimates(model.expected_error, collection.spans)
    edition = as_read_by(model.levels, edition, settings.level)
    return _Learning(edition, model.levels, model, True, others, notices)


def _spare_levels(
    path: Path, edition: Edition, settings: Settings, runtime: Runtime
) -> list[LevelModel]:
    """Models of the edition's other levels, at which most of its dated texts read otherwise."""
    dated = {d.id: d for d in edition.documents if d.may_train}
    has_others = any(len(d.levels) > 1 for d in dated.values())
    if settings.level == ALL_LEVELS or settings.estimator == "cluster" or not has_others:
        return []
    settings, lenient = (
        replace(settings, estimator="default"),
        dataclasses.replace(runtime, strict=False),
    )
    documents = read_edition(path, replace(settings, level=ALL_LEVELS), lenient).documents
    known, models = [{name: d.text for name, d in dated.items()}], list[LevelModel]()
    for level in LEVELS:
        texts = {d.id: d.texts[level] for d in documents if d.id in dated and level in d.texts}
        if all(2 * len(texts.items() - other.items()) > len(texts) for other in known):
            at_level = [replace(dated[name], text=text) for name, text in texts.items()]
            with suppress(TooFewDates):
                models.append(Model.fit(Collection.of(at_level, level), settings, runtime)[0].main)
                known.append(texts)
    return models


def _own_texts_only(model: Model, is_own: bool) -> Model:
    """A results folder is passed on, and another collection may be unpublished."""
    if not is_own:
        return model.without_texts()
    return replace(
        model, lenders={name: other.without_texts() for name, other in model.lenders.items()}
    )


def _cluster(
    collection: Collection, earlier: Array, settings: Settings, runtime: Runtime
) -> tuple[Clusters, Clustering, Array, list[Notice]]:
    """With the perplexity of each reference's model (columns) on each text."""
    clusters, perplexities = Clusters.of(collection, settings, runtime)
    runtime.progress("Clustering", 0, 1)
    fresh = clusters.clustering(collection, perplexities, settings)
    runtime.progress("Clustering", 1, 1)
    vectors = partial(clusters.vectors, collection.strings, perplexities)
    clustering, notices = continued(fresh, vectors, earlier, settings)
    return replace(clusters, centres=clustering.centres), clustering, perplexities.forward, notices


def _explained(documents: list[Document], settings: Settings) -> list[bool]:
    """Which documents get evidence: the undated, and a sample of the others."""
    keys = random_keys((d.id for d in documents), settings.seed)
    shown = set(sample(np.arange(len(documents)), keys, _MOST_EXPLAINED).tolist())
    return [n in shown or not d.may_train for n, d in enumerate(documents)]


def _explain(
    edition: Edition,
    estimated: list[DocumentResult],
    placing: Clusters,
    clustering: Clustering,
    corpus: Corpus,
    matrix: Array,
    settings: Settings,
    runtime: Runtime,
    aside: Aside,
) -> Results:
    documents, models = edition.documents, placing.models
    runtime.progress("Explaining", 0, 3)
    explorer = Explorer(
        documents, clustering, matrix, placing.references, corpus.twins.sets, settings.seed
    )
    positions = aside.positions(clustering.points, explorer.keys)
    runtime.progress("Explaining", 1, 3)
    factors, correlations = explorer.factors(), explorer.correlations()
    runtime.progress("Explaining", 2, 3)
    clusters, trends = explorer.clusters(), explorer.trends()
    runtime.progress("Explaining", 3, 3)
    libraries = {name: version(name) for name in ("numpy", "scipy", "scikit-learn", "lxml")}
    return Results(
        format=FORMAT,
        versions={"tei-temporal": VERSION, "backend": models.recipe.origin, **libraries},
        settings=settings,
        alphabet_size=models.recipe.alphabet_size,
        passage_length=models.passages.length,
        models=[documents[n].id for n in placing.references],
        documents=[
            replace(d, position=(x, y))
            for d, (x, y) in zip(estimated, positions().tolist(), strict=True)
        ],
        clusters=clusters,
        cluster_counts=clustering.curve,
        intra_limit=clustering.limit,
        year_variance_explained=variance_explained(clustering.labels, explorer.years),
        correlation=correlations,
        expected_error=None,
        cause=next((factor.name for factor in factors if factor.verdict == "related"), None),
        factors=factors,
        trends=trends,
        skipped=edition.skipped,
        glyphs=glyphs_of(documents),
        letters=letters_of(documents),
    ).with_notices(
        [
            *duplicate_notices(duplicate_sets(documents, corpus.twins.sets)),
            *_stand_ins(len(placing.references), len(documents)),
            *clustering.notices,
        ]
    )


def _stand_ins(references: int, documents: int) -> list[Notice]:
    message = (
        f"In the matrix, the clusters and the map, {references:,} reference documents, drawn from "
        f"each language, stand in for all {documents:,}. Set their number with --references. Dates "
        "are learnt from all."
    )
    return [Notice("references", message)] if references < documents else []


def _with_the_rest(
    results: Results,
    matrix: Array,
    documents: list[Document],
    estimated: list[DocumentResult],
    main: Array,
) -> tuple[Results, Array]:
    """Put back the documents that lack the main level. Their perplexities are NaN."""
    if main.all():
        return results, matrix
    placed = {d.id: d for d in results.documents}
    whole = np.full((len(documents), matrix.shape[1]), np.nan, matrix.dtype)
    whole[main] = matrix
    return replace(
        results,
        documents=[placed.get(d.id, d) for d in estimated],
        glyphs=glyphs_of(documents),
        letters=letters_of(documents),
    ), whole


def _files(
    results: Results,
    texts: list[str],
    model: Model | None,
    clusters: Clusters,
    matrix: Array,
    tables: dict[str, str],
    report: bytes,
    figures: dict[str, bytes],
) -> dict[str, publishing.Content]:
    return {
        folder.TEXTS: msgspec.json.encode(texts),
        folder.CLUSTERS: partial(model_file.write, state=clusters),
        **({folder.MODEL: partial(stored.save, model)} if model else {}),
        "perplexity.npy": matrix,
        "documents.csv": table(results),
        REPORT: report,
        **{f"figures/{name}": data for name, data in figures.items()},
        **{name: Path(source).read_bytes() for source, name in tables.items()},
    }
