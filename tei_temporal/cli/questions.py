"""The questions of `init` and `accept` at the terminal, and what came of them."""

import contextlib
import sys
from collections.abc import Iterator

import click
from msgspec.structs import replace

from tei_temporal.cli.output import json_messages, say
from tei_temporal.errors import TeiTemporalError
from tei_temporal.phrases import count
from tei_temporal.recipes import Recipe
from tei_temporal.recipes.registry import download_notice
from tei_temporal.results.inspection import Choice, Proposal, Survey

UNASKED = (
    "Nothing was written, since nobody could be asked. Run this in a terminal, or add --yes to "
    "take the proposals."
)


def has_terminal() -> bool:
    """Whether somebody can see a question and answer it."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def ask(proposal: Proposal) -> Choice | None:
    """Enter takes what the evidence decides, and changes nothing where it does not."""
    say(*_described(proposal))
    if proposal.decided:
        return proposal.choices[0] if click.confirm("Take it?", default=True) else None
    if not proposal.choices:
        return None
    numbers = click.IntRange(0, len(proposal.choices))
    number: int = click.prompt("Which one? 0 changes nothing", type=numbers, default=0)
    return proposal.choices[number - 1] if number else None


def agrees_to_download(recipe: Recipe) -> bool:
    """Only a person can, and Enter is no."""
    if json_messages() or not (sys.stdin and sys.stdin.isatty()):
        return False
    question = f"{download_notice(recipe)}\nDownload it, learn from it, and keep the model?"
    return click.confirm(question, err=True)


def agrees_to_write(files: int) -> bool:
    """Raises on any answer but yes, so that a script cannot take it for a job done."""
    with contextlib.suppress(click.Abort):  # Ctrl-C, or no one there to answer
        if click.confirm(f"Write this into {count(files, 'file')}?", err=True):
            return True
    raise TeiTemporalError("Nothing was written. To write without being asked, add --yes.")


def outcome(survey: Survey, asked: bool, may_write: bool) -> Iterator[str]:
    """The proposals unless they were `asked` about, the text as it is read, and the file."""
    for proposal in [] if asked else survey.proposals:
        # One of a question's choices may be the wrong one, so they are for an answer only.
        yield from _described(proposal if proposal.decided else replace(proposal, choices=[]))
    if not survey.proposals:
        yield "Nothing was found that needs another setting."
    taken = any(proposal.taken for proposal in survey.proposals)
    yield (
        f"\n{'With these settings' if taken else 'As it is'}, the edition has "
        f"{count(survey.documents, 'document')}, {survey.dated:,} of them dated:"
    )
    yield from (f"  {sample}" for sample in survey.samples)
    if survey.written and survey.existed:
        yield f"\nAdded to {survey.path}. The settings that it had are kept."
    elif survey.written:
        yield f"\nWrote {survey.path}."
    elif may_write or (survey.existed and not survey.proposals):
        yield f"\n{survey.path} exists, and was left as it is."
    else:
        yield f"\n{UNASKED}"


def _described(proposal: Proposal) -> Iterator[str]:
    yield f"\n{proposal.summary}"
    yield from (f"  {line}" for line in proposal.evidence)
    for number, choice in enumerate(proposal.choices, 1):
        yield f"  {'Proposed:' if proposal.decided else f'{number}.'} {choice}"
        yield from (f"    {sample}" for sample in choice.samples)
