"""A table of all estimates, in a file of the user's choice."""

import os
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.files import SUFFIXES
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.output.exports import tei_table, workbook
from tei_temporal.results import NO_CLUSTER, DocumentResult, Results
from tei_temporal.review.surroundings import footnotes_at
from tei_temporal.saving import save_output

_FORMATS = {".xlsx": workbook, **dict.fromkeys(SUFFIXES, tei_table)}


def export(results: Results, out: Path, force: bool, runtime: Runtime) -> list[Notice]:
    """The suffix of `out` decides the format. The file appears whole or not at all."""
    if (table := _FORMATS.get(out.suffix.lower())) is None:
        raise SettingError(f"--out {out} must end in .xlsx for Excel, or in .xml for TEI.")
    if os.path.lexists(out) and not force:  # it may be a transcription, or hold a colleague's notes
        raise TeiTemporalError(f"{out} exists. Name another file, or replace it with --force.")
    notes = footnotes_at(results, range(len(results.documents)), runtime)
    stale = set(notes.stale)
    documents = [_without_dates(d) if d.id in stale else d for d in results.documents]
    save_output(out, table(results, documents, notes))
    return notes.notices


def _without_dates(document: DocumentResult) -> DocumentResult:
    """A stale document keeps its row. The editor's date goes too, since it may be what changed."""
    return replace(
        document,
        date=None,
        accepted=None,
        estimate=None,
        bounded=None,
        open_end=None,
        slip_odds=None,
        flags=[],
        twin=None,
        cluster=NO_CLUSTER,
        attributions={},
    )
