"""What `look_up` and `explain` return, and the texts in which they search."""

from typing import NamedTuple

from msgspec import Struct

from tei_temporal.corpus.documents import Skipped
from tei_temporal.notices import Warned
from tei_temporal.results import DocumentResult

NO_GROUP = -1


class DatedText(NamedTuple):
    """A text to search in. Without a secure date it is shown, but not counted."""

    id: str
    text: str
    years: tuple[int, int] | None
    group: int = NO_GROUP  # the same for near-duplicates
    is_vague: bool = False

    @property
    def counted(self) -> tuple[int, int] | None:
        """Its years, if they are secure."""
        return None if self.is_vague else self.years


class Reference(NamedTuple):
    """The dated texts that some documents are compared with."""

    dated: list[DatedText]
    lent: list[DatedText]  # those of the collections that are only learnt from
    # For each document: the group of its near-duplicates, or None if it is read at another level.
    groups: list[int | None]


class Passage(Struct, frozen=True, gc=False):
    """The first place where a text has a form. `years` is None for an undated text or a copy."""

    id: str
    years: tuple[int, int] | None
    occurrences: int
    before: str
    form: str
    after: str


class PeriodShare(Struct, frozen=True):
    """`found` of a period's dated `texts` have the form. The 95 % interval is of that share."""

    years: tuple[int, int]
    texts: int
    found: int
    interval: tuple[float, float]


class Attested(Struct, frozen=True):
    """A wording, the number of securely dated texts that have it, and their first and last year."""

    form: str
    texts: int
    years: tuple[int, int] | None


class LookUp(Warned, frozen=True, kw_only=True):
    """A spelling or phrase over time: `found` of so many `texts` have it, in `years`.

    Only those count that are dated to within `width` years.
    """

    form: str
    exact: bool
    texts: int
    found: int
    years: tuple[int, int] | None
    periods: list[PeriodShare]
    spellings: list[Attested]  # the commonest first
    passages: list[Passage]  # in order of date, the undated last
    width: int = 0
    glyphs: dict[str, str] = {}
    skipped: list[Skipped] = []


class Aligned(Struct, frozen=True):
    """A stretch of two texts side by side. If it is `shared`, both have the same words."""

    shared: bool
    own: str
    other: str


class SideBySide(Struct, frozen=True):
    """A text beside the dated text `id`."""

    id: str
    years: tuple[int, int] | None
    rows: list[Aligned]


class SideForm(Struct, frozen=True):
    """A form of the text, in so many dated texts around one side, and around the other."""

    form: str
    here: int
    there: int


class Side(Struct, frozen=True):
    """One of two ranges. `texts` dated ones lie in the years `around` it."""

    years: tuple[int, int]
    around: tuple[int, int]
    texts: int
    forms: list[SideForm]


class Comparison(Struct, frozen=True):
    """The odds of the first side against the second, which are the product of the `factors`."""

    sides: tuple[Side, Side]
    odds: float
    factors: list[tuple[str, float]]  # the wording, and then each fact


class Explanation(Warned, frozen=True, kw_only=True):
    """The reasons for one estimate. Its named forms are `document.forms`."""

    document: DocumentResult
    formulas: list[Attested]  # the rarest first
    passages: dict[str, list[Passage]]  # of each named form and formula, in order of date
    beside: SideBySide | None
    comparison: Comparison | None = None
    glyphs: dict[str, str] = {}


# What a report holds of another collection in place of its texts. It is sent as JSON arrays.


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
