"""Dating new documents with no new analysis."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tei_temporal.analysis.against import StoredModel
from tei_temporal.analysis.dated_texts import reference
from tei_temporal.analysis.new_documents import NewDocuments
from tei_temporal.analysis.writer import Writer
from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.files import is_table, several_paths
from tei_temporal.errors import SettingError
from tei_temporal.results import Results, folder
from tei_temporal.settings import StrPath
from tei_temporal.tables.catalogue import spare_field_notices

if TYPE_CHECKING:
    from tei_temporal.dater import Dater


def date(
    files: StrPath | Sequence[StrPath],
    against: Results | Dater | StrPath,
    out: StrPath | None = None,
    *,
    font: StrPath | None = None,
    with_collection: bool = False,
    **options: Any,
) -> Results:
    """Date new files or folders against an analysis, a model, or the path of either.

    The files are read with their own settings, at the model's levels. With `out`, a results folder
    is written too; `font` and `with_collection` are as for `analyse`.
    """
    paths = several_paths(files, "file or folder to date")
    runtime, options = Runtime.split(options)
    if out is not None and is_table(out):
        raise SettingError(f"{out} is to be a folder. For one table of estimates, call date_all.")
    model = StoredModel(against)
    writer = None if out is None else Writer.checked(out, font, with_collection, runtime.progress)
    if writer:
        writer.require_no_analysis()
    new = NewDocuments.read(paths, model, options, runtime)
    results = new.estimate(runtime, name_forms=bool(writer))
    if writer:
        texts = [document.text for document in new.documents]
        dated = reference(new.model, results.documents, texts, new.settings.levels)
        results = writer.write(results, texts, dated, new.model)
    return folder.with_more_notices(results, spare_field_notices(new.spare_fields))
