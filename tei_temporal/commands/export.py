"""Estimates for print: as footnotes, or as a table in a file of the user's choice."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.compute.runtime import Runtime
from tei_temporal.corpus.files import SUFFIXES
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.output.exports import tei_table, workbook
from tei_temporal.output.footnotes import Footnotes
from tei_temporal.results import NO_CLUSTER, DocumentResult, Results
from tei_temporal.review.surroundings import (
    refusal,
    rows,
    stale_notices,
    stale_results,
    stale_sentence,
)
from tei_temporal.saving import save_output
from tei_temporal.settings import StrPath, each_of
from tei_temporal.stored import results_at

_FORMATS = {".xlsx": workbook, **dict.fromkeys(SUFFIXES, tei_table)}


def footnotes(results: Results | StrPath, ids: str | Sequence[str] = ()) -> "FootnoteTexts":
    """A dictionary of footnotes by id, for these documents or else for all that have an estimate.

    A document that has changed since the analysis is refused if it is named. Otherwise its text
    says what has changed and gives no date, and the dictionary's `notices` name it.
    """
    results, named = results_at(results), each_of(ids)
    return _footnotes(results, rows(results, named), refuse_stale=bool(named))


def export(results: Results | StrPath, out: StrPath, *, force: bool = False) -> list[Notice]:
    """Write a table of all estimates: for Excel if `out` ends in .xlsx, in TEI if in .xml.

    A document that has changed since the analysis gets a row without dates, and a notice.
    """
    results, out = results_at(results), Path(out)
    if (table := _FORMATS.get(out.suffix.lower())) is None:
        raise SettingError(f"--out {out} must end in .xlsx for Excel, or in .xml for TEI.")
    if os.path.lexists(out) and not force:  # it may be a transcription, or hold a colleague's notes
        raise TeiTemporalError(f"{out} exists. Name another file, or replace it with --force.")
    notes = _footnotes(results, range(len(results.documents)))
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
        stated=[],
        conflicts=[],
        open_end=None,
        slip_odds=None,
        flags=[],
        twin=None,
        cluster=NO_CLUSTER,
        attributions={},
    )


class FootnoteTexts(dict[str, str]):
    """Footnotes by id. Those of the `stale` ids say only what has changed, as do the `notices`."""

    def __init__(self, texts: Mapping[str, str], causes: Mapping[str, str]) -> None:
        super().__init__(texts)
        self.update({name: stale_sentence(name, cause) for name, cause in causes.items()})
        self.stale = list(causes)
        self.notices: list[Notice] = stale_notices(causes)


def _footnotes(
    results: Results, places: Sequence[int], refuse_stale: bool = False
) -> FootnoteTexts:
    """Of the documents at these places in the results. Raises if all of them are stale."""
    causes = stale_results(results, places, Runtime())
    if causes and (refuse_stale or len(causes) == len(places)):
        raise refusal(causes)
    notes, documents = Footnotes(results), [results.documents[n] for n in places]
    return FootnoteTexts({document.id: notes.text(document) for document in documents}, causes)
