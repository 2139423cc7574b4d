"""The main job."""

from functools import partial
from importlib.metadata import version
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.commands.advice import proposed_settings
from tei_temporal.commands.aside import Aside, working_aside
from tei_temporal.commands.attributing import attributed, checked_fields, field_notices
from tei_temporal.commands.earlier_clusters import continued, earlier_labels
from tei_temporal.commands.edition_model import EditionModel, as_read_by, without_main_level
from tei_temporal.commands.inputs_now import configured_settings
from tei_temporal.commands.lending import Sources
from tei_temporal.commands.models import described
from tei_temporal.commands.passing_on import REPORT, PassedOn
from tei_temporal.commands.read import check_size, check_strict, read_edition
from tei_temporal.commands.reference_error import reference_error
from tei_temporal.commands.witnesses import reference
from tei_temporal.compute.runtime import Runtime
from tei_temporal.compute.tasks import Recipe
from tei_temporal.corpus.documents import ALL_LEVELS, Document, Edition, glyphs_of, letters_of
from tei_temporal.corpus.duplicates import duplicate_notices, duplicate_sets
from tei_temporal.corpus.fields import cells_of
from tei_temporal.corpus.spare_fields import spare_field_notices, without_spare_fields
from tei_temporal.dating.attribution import attributors_of
from tei_temporal.dating.features import Features, FeatureSpace
from tei_temporal.dating.inputs import Collection
from tei_temporal.dating.levels import Levels
from tei_temporal.dating.pool import PoolFeatures
from tei_temporal.dating.pool_fitting import Plan
from tei_temporal.dating.scoring import weak_estimates
from tei_temporal.dating.slips import slip_notices
from tei_temporal.dating.training import TooFewDates
from tei_temporal.explore.clusters import Clustering, cluster, variance_explained
from tei_temporal.explore.explorer import Explorer
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array, random_keys, sample
from tei_temporal.report.fonts import check_font
from tei_temporal.report.table import table
from tei_temporal.results import (
    FORMAT,
    NO_CLUSTER,
    DocumentResult,
    OtherCollection,
    Results,
    folder,
    publishing,
)
from tei_temporal.settings import Settings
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
    edition = read_edition(path, settings, runtime)
    edition = edition.with_notices([*proposed_settings(path, edition, settings), *edition.notices])
    check_size(edition, settings)
    settings = replace(settings, level=settings.level or edition.level)
    fields = checked_fields(settings, edition.documents)
    edition, spare = without_spare_fields(edition, settings)
    sources = Sources.read(path, edition, settings, runtime)

    working = working_aside(len(edition.documents), runtime.jobs, drawing=bool(out))
    with threadpool_limits(1), working as aside:  # one thread, so that --jobs changes no result
        edition, model, features, pooled, clustering, others, notices = _learn(
            edition, sources, settings, runtime
        )
        check_strict(edition, runtime)
        documents = edition.documents
        texts = [d.transcription(settings.level) for d in documents]
        main = model.levels.read(texts)[:, 0]  # those in the clusters, the matrix and the map
        earlier = earlier_labels(path, out, documents, recipe.recorded_in(settings), runtime)[main]
        clustering, afresh = continued(
            clustering or _cluster(model, features, settings, runtime),
            partial(model.space.cluster_vectors, features, settings.paper),
            earlier,
            settings,
        )
        model = model.with_clusters(clustering.centres)
        clusters = np.full(len(documents), NO_CLUSTER)
        clusters[main] = clustering.labels + 1
        explained = _explained(documents, settings)
        estimated, own_error, conventions = model.describe(
            documents, settings.level, pooled, clusters, explained, runtime
        )
        cells = cells_of(fields, list(compress(documents, main)))
        by_field = attributors_of(cells, model.space, features, model.spans, settings.seed, runtime)
        estimated = attributed(estimated, main, by_field, model.space, features, explained)
        model = model.with_attributors(by_field)
        attributes = {field: own.about for field, own in by_field.items()}
        matrix = model.space.matrix(features)
        del features, pooled  # a large edition's would double the peak
        clustered = replace(edition, documents=list(compress(documents, main)))
        own = list(compress(estimated, main))
        results = _explain(clustered, own, model, clustering, matrix, settings, runtime, aside)
        results, matrix = _with_the_rest(results, matrix, documents, estimated, main)
        notices += without_main_level(model.levels, estimated) + conventions
        notices += field_notices(attributes)
        if model.learnt and model.learnt.main.space is not model.space:  # the sources date it
            expected_error, unlike = reference_error(model.learnt, texts, estimated, conventions)
            results = replace(results, expected_error=expected_error, own_error=own_error)
            notices += unlike
        results = replace(
            results,
            settings=recipe.recorded_in(settings),
            levels=model.levels.names if settings.level == ALL_LEVELS else [],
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
            compared = reference(model, results.documents, plain, settings.levels)
            passed_on = PassedOn(results, plain, compared, model.learnt, with_collection)
            results = replace(results, holdings=passed_on.holdings())
            figures = aside.figures(results)  # they are drawn while the page is made
            report = passed_on.page(matrix.T, font, runtime.progress)
            files = _files(results, plain, model, matrix.T, tables, report, figures())
            results = publishing.publish(out, results, files)
            runtime.progress("Writing the results", 1, 1)
    origin = folder.Origin(out and out.absolute(), path.absolute(), model)
    unstored = [*afresh, *runtime.cache.notices]  # of this run, so a rerun would lack them
    unstored += spare_field_notices(spare)
    return folder.with_origin(results.with_notices(results.notices + unstored), origin)


class _Learning(NamedTuple):
    edition: Edition  # as the model reads it
    model: EditionModel
    features: Features  # at the main level, in the model's `space`
    pooled: PoolFeatures  # for the estimates
    clustering: Clustering | None  # if the estimator needed one
    others: list[OtherCollection]
    notices: list[Notice]


def _learn(edition: Edition, sources: Sources, settings: Settings, runtime: Runtime) -> _Learning:
    collection = Collection.of(edition.documents)
    texts = [d.transcription(settings.level) for d in edition.documents]

    def clusterer(space: FeatureSpace, spans: Array, features: Features) -> Clustering:
        return _cluster(EditionModel(space, spans, plan.levels, None), features, settings, runtime)

    try:
        plan = Plan.of(collection, texts, settings)  # before any source is fitted for nothing
        lenders = sources.pools(plan.levels, runtime)
        pool, pooled, clustering, notices = plan.fit(
            lenders, settings, runtime, clusterer=clusterer
        )
    except TooFewDates as refusal:
        notice = _UNTESTED if sources else Notice("too-few-dates", str(refusal))
    else:
        others = [described(lender, name) for name, lender in lenders.items()]
        notices += slip_notices(collection.ids, collection.spans)
        notices += weak_estimates(pool.expected_error, collection.spans)
        edition, model = as_read_by(pool.levels, edition, settings.level), EditionModel.of(pool)
        return _Learning(edition, model, pooled[0], pooled, clustering, others, notices)
    return _without_dates(edition, sources, notice, settings, runtime)


def _without_dates(
    edition: Edition, sources: Sources, notice: Notice, settings: Settings, runtime: Runtime
) -> _Learning:
    """With too few dates there are features all the same, and the sources date the edition."""
    pool, others, notices = (
        sources.stand_in(edition.documents, runtime) if sources else (None, [], [])
    )
    levels = pool.levels if pool else Levels.one(edition.level)
    edition = as_read_by(levels, edition, settings.level)
    texts = [d.transcription(settings.level) for d in edition.documents]
    main = list(compress(edition.documents, levels.read(texts)[:, 0]))
    check_size(replace(edition, documents=main), settings)
    collection = Collection.of(main)
    space, features = FeatureSpace.without_dates(collection, settings, runtime)
    model = EditionModel(space, collection.spans, levels, pool, paper=settings.paper)
    pooled = pool.features(texts, None, runtime) if pool else {0: features}
    return _Learning(edition, model, features, pooled, None, others, [notice, *notices])


def _cluster(
    model: EditionModel, features: Features, settings: Settings, runtime: Runtime
) -> Clustering:
    runtime.progress("Clustering", 0, 1)
    vectors, years = model.space.cluster_vectors(features, settings.paper), model.spans.mean(axis=1)
    clustering = cluster(vectors, years, model.space.ids, settings.clusters_asked, settings.seed)
    runtime.progress("Clustering", 1, 1)
    return clustering


def _explained(documents: list[Document], settings: Settings) -> list[bool]:
    """Which documents get evidence: the undated, and a sample of the others."""
    keys = random_keys((d.id for d in documents), settings.seed)
    shown = set(sample(np.arange(len(documents)), keys, _MOST_EXPLAINED).tolist())
    return [n in shown or not d.may_train for n, d in enumerate(documents)]


def _explain(
    edition: Edition,
    estimated: list[DocumentResult],
    model: EditionModel,
    clustering: Clustering,
    matrix: Array,
    settings: Settings,
    runtime: Runtime,
    aside: Aside,
) -> Results:
    documents, space = edition.documents, model.space
    runtime.progress("Explaining", 0, 3)
    explorer = Explorer(
        documents, clustering, matrix, space.references, space.twins.sets, settings.seed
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
        versions={"tei-temporal": VERSION, "backend": space.models.recipe.origin, **libraries},
        settings=settings,
        alphabet_size=space.models.recipe.alphabet_size,
        passage_length=space.models.passages.length,
        models=[space.ids[n] for n in space.references],
        documents=[
            replace(d, position=(x, y))
            for d, (x, y) in zip(estimated, positions().tolist(), strict=True)
        ],
        clusters=clusters,
        cluster_counts=clustering.curve,
        intra_limit=clustering.limit,
        year_variance_explained=variance_explained(clustering.labels, explorer.years),
        correlation=correlations,
        expected_error=model.learnt.expected_error if model.learnt else None,
        cause=next((factor.name for factor in factors if factor.verdict == "related"), None),
        factors=factors,
        trends=trends,
        skipped=edition.skipped,
        glyphs=glyphs_of(documents),
        letters=letters_of(documents),
    ).with_notices(
        [
            *duplicate_notices(duplicate_sets(documents, space.twins.sets)),
            *space.notices,
            *clustering.notices,
        ]
    )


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
    model: EditionModel,
    matrix: Array,
    tables: dict[str, str],
    report: bytes,
    figures: dict[str, bytes],
) -> dict[str, publishing.Content]:
    return {
        folder.TEXTS: msgspec.json.encode(texts),
        folder.CENTRES: model.centres,
        **({folder.MODEL: model.learnt.save} if model.learnt else {}),
        "perplexity.npy": matrix,
        "documents.csv": table(results),
        REPORT: report,
        **{f"figures/{name}": data for name, data in figures.items()},
        **{name: Path(source).read_bytes() for source, name in tables.items()},
    }
