"""The survey's steps, each going on from the choices made before it."""

from collections.abc import Callable, Collection, Iterator

from msgspec.structs import replace

from tei_temporal.results.proposals import Ask, Proposal
from tei_temporal.tei.survey.bounds import propose_lone_bound
from tei_temporal.tei.survey.catalogues import propose_catalogue
from tei_temporal.tei.survey.dates import propose_date
from tei_temporal.tei.survey.documents import propose_documents
from tei_temporal.tei.survey.drops import propose_drop
from tei_temporal.tei.survey.trial import Trial

# Dates come before blocks, since a block that gives its document's year is suspect.
_STEPS: dict[str, Callable[[Trial], Proposal | None]] = {
    "document": propose_documents,
    "catalogue": propose_catalogue,
    "date": propose_date,
    "lone_bound": propose_lone_bound,
}
_MOST_DROPS = 12


def survey(trial: Trial, ask: Ask, stated: Collection[str]) -> Iterator[tuple[Proposal, Trial]]:
    """Each proposal with the answer to it, and the edition as it is read from then on.

    Settings that the editor has `stated` are left alone, though `drop` may be added to.
    """

    def answered(proposal: Proposal) -> tuple[Proposal, Trial]:
        nonlocal trial
        if choice := ask(proposal):
            trial = trial.taking(choice.settings)
        return replace(proposal, taken=choice), trial

    for key, step in _STEPS.items():
        if key not in stated and trial.documents and (proposal := step(trial)):
            yield answered(proposal)
    declined: list[Proposal] = []
    for _round in range(_MOST_DROPS):
        if not trial.documents or not (proposal := propose_drop(trial, declined)):
            return
        proposal, _ = answered(proposal)
        yield proposal, trial
        if not proposal.taken:
            declined.append(proposal)
