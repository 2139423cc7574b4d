"""What a report holds of another collection in place of its texts. It is sent as JSON arrays."""

from typing import NamedTuple


class Citation(NamedTuple):
    """A dated text that has a form. It has no `passage` if too much of it would be quoted."""

    id: str
    years: tuple[int, int] | None
    passage: tuple[str, str, str] | None  # the form as it is written there, between its context


class CitedForm(NamedTuple):
    """A wording with the number and the years of all its dated texts."""

    form: str
    texts: int
    years: tuple[int, int] | None
    citations: list[Citation]  # the earliest text and the latest


class CitedEvidence(NamedTuple):
    """One document's named forms and formulas, which were sought in so many dated `texts`."""

    texts: int
    forms: list[CitedForm]
    formulas: list[CitedForm]  # the rarest first
