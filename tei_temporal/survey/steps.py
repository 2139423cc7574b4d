"""The steps of `init`, and the advice that other commands draw from them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.config import stated_settings
from tei_temporal.corpus.documents import BlockSummary, Document, Edition
from tei_temporal.corpus.files import CONFIG_NAME, edition_root
from tei_temporal.editions.suspects import Suspect, find_suspects, is_large
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, excerpt, printable, share_label
from tei_temporal.results.inspection import Ask, Choice, Proposal, if_decided
from tei_temporal.settings import Settings
from tei_temporal.survey.catalogues import propose_catalogue
from tei_temporal.survey.dates import propose_date, propose_lone_bound
from tei_temporal.survey.documents import propose_documents
from tei_temporal.survey.trial import Trial, sample_edition
from tei_temporal.tei.blocks import is_minor, leaking_kinds

_STEPS: dict[str, Callable[[Trial], Proposal | None]] = {
    "document": propose_documents,
    "catalogue": propose_catalogue,
    "date": propose_date,
    "lone_bound": propose_lone_bound,
}


# The survey's steps, each going on from the choices made before it.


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


# Proposals to leave out translations, summaries and later notes, or to keep them.


def propose_drops(documents: Sequence[Document]) -> Iterator[Proposal]:
    """No two are about the same blocks, so each may be answered by itself."""
    suspects = find_suspects(documents)
    # Blocks that no XPath sets apart can only be kept, which matters only if they stop training.
    stops = is_large([suspect for suspect in suspects if not suspect.decided])
    yield from (proposal_for(suspect) for suspect in suspects if suspect.separable or stops)
    covered = {passage.block.kind.xpath for s in suspects if s.separable for passage in s.passages}
    for kind in leaking_kinds(documents):
        if is_minor(kind, len(documents)) and kind.xpath not in covered:
            yield _about_years(kind)


def proposal_for(suspect: Suspect) -> Proposal:
    """A question can be answered either way. Its first choice is the one that changes no text."""
    drops = [_drop(s) for s in (suspect, suspect.rival) if s and s.separable]
    keep = Choice({"keep": [suspect.xpath]}, ["They are the source, and stay."])
    verdict = "They are not the source." if suspect.decided else "Are they the source?"
    return Proposal(
        topic="blocks",
        summary=f"The blocks {suspect.xpath} are {suspect.claim}. {verdict}",
        evidence=suspect.evidence,
        decided=suspect.decided,
        choices=drops if suspect.decided else [keep, *drops],
    )


def _drop(suspect: Suspect) -> Choice:
    documents, taken = suspect.documents, {id(passage.block) for passage in suspect.passages}
    samples = [f"It takes text from {count(len(documents), 'document')}."]
    for document in {d.id: d for d in (documents[0], documents[len(documents) // 2])}.values():
        for verb, goes in (("keeps", False), ("loses", True)):
            blocks = [block for block in document.blocks if (id(block) in taken) == goes]
            longest = max(blocks, key=lambda block: block.length, default=None)
            shown = excerpt(longest.opening) if longest else "nothing"
            samples.append(f"{document.id} {verb} {shown}")
    return Choice({"drop": [suspect.xpath]}, samples)


def _about_years(kind: BlockSummary) -> Proposal:
    samples = [f"It takes {share_label(kind.share)} of the text."]
    samples += [f"{name} loses {excerpt(opening)}" for name, opening in kind.samples.items()]
    return Proposal(
        topic="blocks",
        summary=f"The blocks {kind.xpath} give the year away. Should they be left out?",
        evidence=[
            f"They have the document's own year in digits in {kind.with_year:,} of "
            f"{count(kind.documents, 'document')}, which flatters every estimate."
        ],
        decided=False,
        choices=[Choice({"drop": [kind.xpath]}, samples)],
    )


# What `init` would change or ask, for the commands that only say so.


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
