"""A date among the other things that a heading says, as in "12. 1300 Mai 3. Wien. Ein Tausch"."""

import re
from contextlib import suppress

from tei_temporal.corpus.date_text import UnreadableDate, Years, read_date_text
from tei_temporal.corpus.dates.tokens import tokens

LONGEST_HEADING = 400  # characters
_YEAR = re.compile(r"(?<!\d)(?:1\d{3}|20\d\d)(?!\d)")
_RUNNING_NUMBER = re.compile(r"(?:n[or°º]?\.? ?\d+[a-z]?[.,):]?|\d+[a-z]?[.):]) ", re.IGNORECASE)
_JOINT = re.compile(r"[.,;:] | [-–—|] | (?=[(\[])|(?<=[)\]]) ")
_CLAUSES_AROUND = 3  # full stops cut up a date too


def date_in_heading(heading: str, needs_month: bool = False) -> Years | None:
    """The date that holds all of its years, and that punctuation sets off from the rest.

    A date within a sentence ("confirms the deed of 3 May 1250") may be that of something else.
    """
    if len(heading) > LONGEST_HEADING:
        return None
    if (number := _RUNNING_NUMBER.match(heading)) and (
        heading[0].isalpha() or _YEAR.search(heading, number.end())
    ):
        heading = heading[number.end() :]
    if not (years := list(_YEAR.finditer(heading))):
        return None
    joints = list(_JOINT.finditer(heading))
    starts = [0, *(joint.end() for joint in joints if joint.end() <= years[0].start())]
    ends = [*(joint.start() for joint in joints if joint.start() >= years[-1].end()), len(heading)]
    spans = [(a, b) for a in starts[-_CLAUSES_AROUND - 1 :] for b in ends[: _CLAUSES_AROUND + 1]]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        phrase = heading[start:end]
        if phrase.rstrip(".").isdigit() and not heading[:start].endswith(", "):
            continue  # it may be the document's number
        with suppress(UnreadableDate):
            if (found := read_date_text(phrase)) and (not needs_month or _has_month(phrase)):
                return found
    return None


def _has_month(phrase: str) -> bool:
    return any("month" in token.kinds for token in tokens(phrase))
