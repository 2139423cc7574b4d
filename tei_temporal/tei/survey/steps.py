"""The survey's steps, each going on from the choices made before it."""

from collections.abc import Callable, Collection, Iterator, Sequence

from msgspec.structs import replace

from tei_temporal.notices import Notice
from tei_temporal.results.proposals import Ask, Proposal
from tei_temporal.tei.survey.bounds import propose_lone_bound
from tei_temporal.tei.survey.catalogues import propose_catalogue
from tei_temporal.tei.survey.dates import propose_date
from tei_temporal.tei.survey.documents import propose_documents
from tei_temporal.tei.survey.trial import Trial

_STEPS: dict[str, Callable[[Trial], Proposal | None]] = {
    "document": propose_documents,
    "catalogue": propose_catalogue,
    "date": propose_date,
    "lone_bound": propose_lone_bound,
}


def survey(trial: Trial, ask: Ask, stated: Collection[str]) -> Iterator[tuple[Proposal, Trial]]:
    """Each proposal with the answer to it, and the edition as it is read from then on.

    Settings that the editor has `stated` are left alone.
    """
    for key, step in _STEPS.items():
        if key not in stated and trial.documents and (proposal := step(trial)):
            if choice := ask(proposal):
                trial = trial.taking(choice.settings)
            yield replace(proposal, taken=choice), trial


def open_questions(proposals: Sequence[Proposal]) -> list[Notice]:
    """One warning for the questions that nobody answered. The reading itself warns of blocks."""
    asked = [p.summary for p in proposals if not (p.decided or p.taken or p.topic == "blocks")]
    message = " ".join([*asked, "Run `tei-temporal init` in a terminal to see why, and to choose."])
    return [Notice("settings-proposed", message)] * bool(asked)
