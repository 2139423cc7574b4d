"""What `init` would change or ask, for the commands that only say so."""

from contextlib import suppress
from pathlib import Path

from tei_temporal.config import stated_settings
from tei_temporal.corpus.documents import Edition
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import printable, share_label
from tei_temporal.results.proposals import Choice, Proposal, if_decided
from tei_temporal.settings import Settings
from tei_temporal.tei.read.suspects import find_suspects, is_large
from tei_temporal.tei.survey.drops import proposal_for
from tei_temporal.tei.survey.steps import open_questions, survey
from tei_temporal.tei.survey.trial import sample_edition


def fit_to_train(path: Path, edition: Edition, settings: Settings) -> Edition:
    """The edition with the advice among its warnings. Refuses one whose reading is unsettled."""
    proposals = _proposals(path, edition, settings)
    if len(edition.documents) < 2 and any(p.decided and p.topic == "documents" for p in proposals):
        raise TeiTemporalError(
            "This takes at least 2 documents, and the edition is read as one. Run "
            "`tei-temporal init`, which finds the documents within the file."
        )
    _require_settled(path, edition, settings)
    return edition.with_notices([*_notices(proposals), *edition.notices])


def advice(path: Path, edition: Edition, settings: Settings) -> list[Notice]:
    """What a sample shows that `init` would set or ask. The reading itself warns of blocks."""
    return _notices(_proposals(path, edition, settings))


def _require_settled(path: Path, edition: Edition, settings: Settings) -> None:
    """A model of a translation would date the translator, and no warning makes up for that."""
    suspects = sorted(find_suspects(edition.documents), key=lambda suspect: -suspect.share)
    if not is_large(suspects):
        return
    share = sum(suspect.share for suspect in suspects)
    lines = [f"{share_label(min(share, 1))} of the text of {path} may not be the source."]
    for suspect in (s for n, s in enumerate(suspects) if is_large(suspects[n:])):
        lines.append(f"{suspect} Are they the source?")
        keep = Choice({"keep": [*settings.keep, suspect.xpath]}, [])
        lines.append(f"  If so:   {keep}")
        drops = [choice for choice in proposal_for(suspect).choices if "drop" in choice.settings]
        for lead, choice in zip(("If not:", "If only they are:"), drops, strict=False):
            drop = Choice({"drop": [*settings.drop, *choice.settings["drop"]]}, [])
            lines.append(f"  {lead:8} {drop}")
        lines += [] if drops else [f"  {sentence}" for sentence in suspect.evidence]
    lines.append(
        f"Write the answer into {edition_root(path) / CONFIG_NAME}, or let `tei-temporal init` "
        "do so. `tei-temporal inspect --out reading.html` shows the blocks in their places."
    )
    raise TeiTemporalError("\n  ".join(map(printable, lines)))


def _proposals(path: Path, edition: Edition, settings: Settings) -> list[Proposal]:
    usual, root = Settings(), edition_root(path)
    stated = {
        key for key in usual.__struct_fields__ if getattr(settings, key) != getattr(usual, key)
    }
    with suppress(TeiTemporalError):  # then it is not the file in force
        stated |= stated_settings(root / CONFIG_NAME).keys()
    trial = sample_edition(root, settings, edition.level, edition.documents)
    return [proposal for proposal, _ in survey(trial, if_decided, stated)]


def _notices(proposals: list[Proposal]) -> list[Notice]:
    """They name no setting, since none has been tried on the whole edition."""
    decided = " ".join(proposal.summary for proposal in proposals if proposal.decided)
    message = (
        f"`tei-temporal init` would change how this edition is read, to judge by a sample. "
        f"{decided} Run it before you rely on any result."
    )
    return [Notice("settings-proposed", message)] * bool(decided) + open_questions(proposals)
