"""Dating new documents with no new analysis."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tei_temporal.analysis.against import Against
from tei_temporal.analysis.edition_model import reference_error, without_main_level
from tei_temporal.analysis.witnesses import reference
from tei_temporal.analysis.writer import (
    Batch,
    ReportOptions,
    batches,
    check_writable,
    write_results,
)
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import ALL_LEVELS, Document, Edition, Skipped
from tei_temporal.corpus.files import unique_ids
from tei_temporal.dating.scoring import own_error
from tei_temporal.editions.reading import check_strict, nothing_to_model
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.results import Dating
from tei_temporal.tables.catalogue import spare_field_notices, without_spare_fields

_QUICKLY_INDEXED = 2_000_000  # characters; to index more would take longer than to date a text


def date(
    paths: Sequence[Path],
    against: Against,
    out: Path | None,
    options: Mapping[str, Any],
    runtime: Runtime,
    name_forms: bool = False,
    font: Path | None = None,
    with_collection: bool = False,
) -> Dating:
    """Load the model, read the files, estimate each document, and write the results.

    Forms are named if that is quick, if the results are written, or with `name_forms`.
    """
    if out:
        check_writable(out, font)
    model = against.model(runtime)
    if model.learnt is None:
        raise TeiTemporalError(
            "That analysis had too few dated documents to date others. Date more of the edition, "
            "or add a --catalogue or --learn-from, and analyse it again."
        )
    readings = [against.reading(path, options) for path in paths]
    if len({reading.settings.possible_years for reading in readings}) > 1:
        raise SettingError("These sources differ in possible_years. Date each by itself.")
    editions: list[Edition] = []
    read: list[Batch] = []
    spare: set[str] = set()
    for path, reading in zip(paths, readings, strict=True):
        edition, by_file = reading.read_by(model, path, runtime)
        check_strict(edition, runtime)
        edition, left_out = without_spare_fields(edition, reading.settings, model.learnt.attributes)
        spare |= left_out
        editions.append(edition)
        read += batches(path, edition, reading.settings, by_file, sum(len(b.rows) for b in read))
    documents, skipped = _kept_apart(paths, editions)
    if not documents:
        raise nothing_to_model(Edition(level=editions[0].level, documents=[], skipped=skipped), 1)
    settings = readings[0].settings
    known = sum(len(text) for at in model.learnt.models for text in at.corpus.twins.texts)
    name_forms = name_forms or bool(out) or known <= _QUICKLY_INDEXED
    results = model.date(documents, settings, runtime, name_forms)
    texts = [document.transcription(settings.level) for document in documents]
    expected_error, unlike = reference_error(model.learnt, texts, results)
    notices = [notice for edition in editions for notice in edition.notices]
    if model.learnt.settings.level == ALL_LEVELS:
        notices += without_main_level(model.levels, results)
    notices += unlike
    dating = Dating(
        documents=results,
        skipped=skipped,
        expected_error=expected_error,
        own_error=own_error(results),
        attributes=model.learnt.attributes,
    ).with_notices(dict.fromkeys(notices))
    if out:
        own = [document for edition in editions for document in edition.documents]
        compared = reference(model.learnt, results, [d.text for d in documents], settings.levels)
        report = ReportOptions(font, with_collection, runtime.progress)
        written = write_results(
            out, dating, own, read, model.learnt, against.name, compared, report
        )
        dating = replace(dating, holdings=written.holdings).with_notices(written.notices)
    return dating.with_notices(dating.notices + spare_field_notices(spare))


def _kept_apart(
    paths: Sequence[Path], editions: Sequence[Edition]
) -> tuple[list[Document], list[Skipped]]:
    """All that was read, with no id twice."""
    entries: list[list[Document | Skipped]] = [[*e.documents, *e.skipped] for e in editions]
    ids = unique_ids(paths, [[entry.id or entry.path for entry in own] for own in entries])
    named = [
        entry if name == (entry.id or entry.path) else replace(entry, id=name)
        for own, names in zip(entries, ids, strict=True)
        for entry, name in zip(own, names, strict=True)
    ]
    return (
        [entry for entry in named if isinstance(entry, Document)],
        [entry for entry in named if isinstance(entry, Skipped)],
    )
