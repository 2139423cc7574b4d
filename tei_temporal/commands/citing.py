"""The documents that a user names, and their footnotes."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import PurePosixPath

from tei_temporal.commands.stale_results import (
    refusal,
    stale_notices,
    stale_results,
    stale_sentence,
)
from tei_temporal.compute.runtime import Runtime
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.report.footnotes import Footnotes
from tei_temporal.results import Results


class FootnoteTexts(dict[str, str]):
    """Footnotes by id. Those of the `stale` ids say only what has changed, as do the `notices`."""

    def __init__(self, texts: Mapping[str, str], causes: Mapping[str, str]) -> None:
        super().__init__(texts)
        self.update({name: stale_sentence(name, cause) for name, cause in causes.items()})
        self.stale = list(causes)
        self.notices: list[Notice] = stale_notices(causes)


def footnotes(results: Results, ids: Sequence[str], runtime: Runtime) -> FootnoteTexts:
    """Those of the named documents, none of which may be stale, or else of all."""
    return footnotes_at(results, rows(results, ids), runtime, refuse_stale=bool(ids))


def footnotes_at(
    results: Results, places: Sequence[int], runtime: Runtime, refuse_stale: bool = False
) -> FootnoteTexts:
    """Of the documents at these places in the results. Raises if all of them are stale."""
    causes = stale_results(results, places, runtime)
    if causes and (refuse_stale or len(causes) == len(places)):
        raise refusal(causes)
    notes, documents = Footnotes(results), [results.documents[n] for n in places]
    return FootnoteTexts({document.id: notes.text(document) for document in documents}, causes)


def rows(results: Results, ids: Sequence[str]) -> list[int]:
    """Their places in `results.documents`, each once. Without ids, all that have an estimate."""
    estimated = [n for n, document in enumerate(results.documents) if document.estimate]
    if not estimated:
        raise TeiTemporalError(
            "These results have no estimates, since too few documents are dated. Date more of "
            "the edition, or add a --catalogue or --learn-from, and analyse it again."
        )
    places = {results.documents[n].id: n for n in estimated}
    return list(dict.fromkeys(places[_id_for(name, places, results)] for name in ids)) or estimated


def _id_for(name: str, ids: dict[str, int], results: Results) -> str:
    """An id may be typed without its file's suffix."""
    if name in ids:
        return name
    meant = [own for own in ids if own.removesuffix(PurePosixPath(own).suffix) == name]
    if len(meant) == 1:
        return meant[0]
    for entry in results.skipped:
        if name in (entry.id, entry.path):
            raise TeiTemporalError(f"There is no estimate of {name}, which was skipped: {entry}")
    meant += [own for own in ids if own.startswith(f"{name}#") or name.endswith(f"/{own}")]
    near = meant or get_close_matches(name, ids, n=1)
    raise TeiTemporalError(
        f"These results have no estimate of a document '{name}'. "
        + (f"Did you mean '{near[0]}'?" if near else "The ids are in documents.csv.")
    )
