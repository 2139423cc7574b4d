"""Dating new documents with no new analysis."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tei_temporal.commands.against import Against
from tei_temporal.commands.read import nothing_to_model, read_several
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.documents import Edition
from tei_temporal.errors import TeiTemporalError
from tei_temporal.results import Dating


def date(
    paths: Sequence[Path], against: Against, options: Mapping[str, Any], runtime: Runtime
) -> Dating:
    """Load the model, read the files, and estimate each document."""
    model = against.model(runtime)
    if model.dater is None:
        raise TeiTemporalError(
            "That analysis had too few dated documents to date others. Date more of the edition, "
            "or add a --catalogue, and analyse it again."
        )
    settings = [against.settings_for(path, options) for path in paths]
    parts = read_several(paths, settings, runtime)
    documents = [document for part in parts for document in part.documents]
    skipped = [entry for part in parts for entry in part.skipped]
    if not documents:
        raise nothing_to_model(Edition(level=parts[0].level, documents=[], skipped=skipped), 1)
    return Dating(
        documents=model.date(documents, settings[0], runtime),
        skipped=skipped,
        expected_error=model.dater.expected_error_,
    ).with_notices(notice for part in parts for notice in part.notices)
