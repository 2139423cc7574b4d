"""What `init` would change, for the commands that only say so."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tei_temporal.commands.init import open_questions, whole_trial
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import stated_settings
from tei_temporal.corpus.documents import Edition
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.results.proposals import Proposal, Topic, if_decided
from tei_temporal.settings import Settings
from tei_temporal.tei.survey.glance import glance
from tei_temporal.tei.survey.steps import survey
from tei_temporal.tei.survey.trial import Trial

_FAULTS: dict[Topic, str] = {
    "documents": "a file holds many documents, which are read as one",
    "catalogue": "a catalogue lies beside the files, and is not used",
    "date": "dates are in a place where they are not looked for",
    "lone-bounds": "dates with one bound mean a year, and are not used",
    "blocks": "translations, summaries or later notes are read as the source",
}
_ABOUT_BLOCKS = ("year-in-text", "languages")


def proposed_settings(path: Path, edition: Edition, settings: Settings) -> list[Notice]:
    """A notice if a sample shows that `init` would change the reading, or would ask about it.

    It names no setting, since none has been tried on the whole edition. Where many documents
    are read as one, and so no results could carry the notice, it is raised as an error.
    """
    proposals = []
    for proposal in _proposals(_glance(path, edition, settings)):
        if proposal.decided:
            message = (
                "`tei-temporal init` would change how this edition is read. Judging by a sample, "
                f"{_FAULTS[proposal.topic]}. Run it before you rely on these results."
            )
            if proposal.topic == "documents" and len(edition.documents) < 2:
                raise TeiTemporalError(
                    "This takes at least 2 documents, and the edition is read as one. Run "
                    "`tei-temporal init`, which finds the documents within the file."
                )
            return [Notice("settings-proposed", message)]
        proposals.append(proposal)
    return open_questions(proposals)


def with_advice(path: Path, edition: Edition, settings: Settings, runtime: Runtime) -> list[Notice]:
    """The edition's notices, and settings that were tried on all of it if anything seems amiss."""
    suspect = any(notice.kind in _ABOUT_BLOCKS for notice in edition.notices)
    if not suspect and not any(_proposals(_glance(path, edition, settings))):
        return edition.notices
    proposals = list(_proposals(whole_trial(path, settings, edition.level, runtime)))
    taken = [(proposal, proposal.taken) for proposal in proposals if proposal.taken]
    notices = [
        Notice("settings-proposed", f"{proposal.summary} `tei-temporal init` would set {choice}")
        for proposal, choice in taken
        if proposal.topic != "blocks"
    ]
    notices += edition.notices
    if drops := [x for p, choice in taken if p.topic == "blocks" for x in choice.settings["drop"]]:
        # The flag replaces the setting, so it repeats what is dropped already.
        flags = " ".join(f'--drop "{xpath}"' for xpath in (*settings.drop, *drops))
        message = (
            "Some blocks are not the source, and `tei-temporal init` would leave them out. This "
            f"was tried on every document, and keeps the source: {flags}"
        )
        notices.append(Notice("settings-proposed", message))
    return notices + open_questions(proposals)


def _glance(path: Path, edition: Edition, settings: Settings) -> Trial:
    return glance(edition_root(path), settings, edition.level, edition.documents)


def _proposals(trial: Trial) -> Iterator[Proposal]:
    usual = Settings()
    stated = {
        key
        for key in usual.__struct_fields__
        if getattr(trial.settings, key) != getattr(usual, key)
    }
    with suppress(TeiTemporalError):  # then it is not the file in force
        stated |= stated_settings(trial.root / CONFIG_NAME).keys()
    return (proposal for proposal, _ in survey(trial, if_decided, stated))
