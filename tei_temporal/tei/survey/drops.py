"""Proposals to leave out translations, summaries and later notes, or to keep them."""

from collections.abc import Iterator, Sequence

from tei_temporal.corpus.documents import BlockSummary, Document
from tei_temporal.phrases import count, excerpt, share_label
from tei_temporal.results.proposals import Choice, Proposal
from tei_temporal.tei.read.blocks import is_minor, leaking_kinds
from tei_temporal.tei.read.suspects import Suspect, find_suspects, is_large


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
