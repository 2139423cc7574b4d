"""The main job."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tei_temporal.analysis.aside import working_aside
from tei_temporal.analysis.clustering import Clustered, earlier_labels
from tei_temporal.analysis.dated_texts import reference
from tei_temporal.analysis.edition_model import EditionModel, checked_fields
from tei_temporal.analysis.learning import Learning
from tei_temporal.analysis.sources import OtherCollections
from tei_temporal.analysis.writer import Writer
from tei_temporal.compute.matrix import BackendConfig
from tei_temporal.editions.reading import check_size, configured, read_edition
from tei_temporal.headers.changes import configured_settings
from tei_temporal.phrases import printable
from tei_temporal.results import Results, folder
from tei_temporal.settings import StrPath
from tei_temporal.survey.steps import fit_to_train
from tei_temporal.tables.catalogue import spare_field_notices, without_spare_fields


def analyse(
    edition: StrPath,
    out: StrPath | None = None,
    *,
    font: StrPath | None = None,
    with_collection: bool = False,
    **options: Any,
) -> Results:
    """Model, cluster and date the documents. With `out`, write the results folder too.

    The report takes the edition's letters from `font`, or else from an installed MUFI font. Of
    another collection it holds only the passages that it cites, unless `with_collection` is true.
    """
    path = Path(edition)
    settings, runtime = configured(path, options)
    BackendConfig.of(settings, 0)  # a wrong backend should not wait for the reading
    writer = None if out is None else Writer.checked(out, font, with_collection, runtime.progress)

    # Read.
    in_file = configured_settings(path, settings)
    source = fit_to_train(path, read_edition(path, settings, runtime), settings)
    check_size(source, settings)
    settings = replace(settings, level=settings.level or source.level)
    fields = checked_fields(settings, source.documents)
    source, spare = without_spare_fields(source, settings)
    others = OtherCollections.read(path, source, settings, runtime)

    working = working_aside(len(source.documents), runtime.jobs, drawing=bool(writer))
    with threadpool_limits(1), working as aside:  # one thread, so that --jobs changes no result
        # Fit, cluster, estimate and explain.
        learning = Learning.of(source, others, settings, runtime)
        documents = learning.edition.documents
        earlier = earlier_labels(path, writer.out if writer else None, documents, settings, runtime)
        clustered = Clustered.of(
            learning.edition, learning.levels, earlier, settings, runtime, aside
        )
        estimated = learning.estimate(clustered, fields, settings, runtime)
        results, model, duplicates = learning.with_spare_levels(estimated, path, settings, runtime)
        results = clustered.explain(results, duplicates, runtime)
        results = replace(results, configured=in_file, name=printable(path.resolve().name))
        results = results.with_notices([*source.notices, *others.notices(), *results.notices])
        fitted = EditionModel(model.levels if model else learning.levels, model, clustered.clusters)
        folder.with_origin(results, folder.Origin(None, path.absolute(), fitted))

        if writer:
            texts = [document.text for document in documents]
            dated = reference(model, results.documents, texts, settings.levels)
            kept = learning.to_keep(model, with_collection)
            results = writer.write(results, texts, dated, kept, clustered)
    of_this_run = [*clustered.notices, *runtime.cache.notices, *spare_field_notices(spare)]
    return folder.with_more_notices(results, of_this_run)
