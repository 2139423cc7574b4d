"""What the jobs return. `Results` is `results.json`, whose JSON Schema is made from it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Final, Literal

from msgspec import Struct

from tei_temporal.corpus.documents import (
    ClauseKind,
    Datable,
    DateRange,
    Level,
    LevelChoice,
    Skipped,
)
from tei_temporal.corpus.facts import NO_FACTS, Facts
from tei_temporal.notices import Notice, Warned
from tei_temporal.phrases import count
from tei_temporal.results import notebook, rows
from tei_temporal.results.flags import Flag
from tei_temporal.settings import Settings

if TYPE_CHECKING:
    import pandas

FORMAT: Final = 3
NO_CLUSTER = 0  # against a bare model, or without the main level; clusters count from 1
FindingKind = Literal[
    "unreadable",
    "unreadable-date",
    "missing-level",
    "outdated-annotation",
    "improbable-date",
    "bound-conflict",
    "not-checked",
    "mixed-periods",
    "stated-year",
    "date-against-clause",
    "wording-against-clause",
    "facts-conflict",
]
FactKind = Literal["fields", "date", "stated", "life", "link", "order", "day"]
FormKind = Literal["character", "spelling", "phrase"]
Strength = Literal["strong", "moderate", "weak"]
LimitSide = Literal["not-before", "not-after"]
Extent = Literal["texts", "dated-texts", "parallels", "passages", "n-grams"]


class Density(Struct, frozen=True):
    """Thousandths of probability in cells of `step` years, the first beginning with `start`."""

    start: int
    step: int
    permille: list[int]


class Beyond(Struct, frozen=True):
    """The probabilities that a text is earlier, or later, than every dated one."""

    earlier: float
    later: float


class Estimate(Struct, frozen=True):
    """The median year, and the central 50, 80 and 95 % intervals, both ends included.

    They hold if the text lies within the dated years, or near them. An interval is open on a side
    where `beyond` exceeds its tail.
    """

    year: int
    intervals: dict[str, tuple[int, int]]
    density: Density
    beyond: Beyond | None = None  # results of formats 1 and 2 have none


class LikelyYear(Struct, frozen=True, gc=False):
    """`date` is such as '1871-05-12', where the day is known."""

    year: int
    probability: float
    date: str | None = None


class Fact(Struct, frozen=True):
    """A fact that was used. It took the years that hold 80 % from so many to so many."""

    kind: FactKind
    text: str
    years_before: int
    years_after: int
    documents: list[str] = []  # the others that it names


class Bounded(Estimate, frozen=True, kw_only=True):
    """The estimate from all that is known. Results of formats 1 and 2 have neither list."""

    likeliest: list[LikelyYear] = []
    facts: list[Fact] = []


class ByFields(Struct, frozen=True):
    """The density from a text's wording together with these fields of its header."""

    fields: list[str]
    density: Density


class Neighbour(Struct, frozen=True, gc=False):
    """A dated document with similar wording. Similarity 0 is nothing shared, 1 identical."""

    id: str
    year: int
    similarity: float
    years: tuple[int, int] | None = None  # its date, of which `year` is the middle
    shelf_mark: str = ""


class Stretch(Struct, frozen=True, gc=False):
    """Characters `start` to `end` of the text pull the estimate by about `years`."""

    start: int
    end: int
    years: float


class Limit(Struct, frozen=True, gc=False):
    """A form's first or last text is of these `years`, and the `lacking` ones beyond it lack it."""

    side: LimitSide
    years: tuple[int, int]
    lacking: int
    writers: int  # of the texts that have it; 0 unless all are known


class NamedForm(Struct, frozen=True, gc=False):
    """A word or phrase of a text, and the other securely dated texts that have it."""

    form: str
    strength: Strength
    texts: int
    within: int  # those whose middle year lies in the estimate's 80 % interval
    earlier: int  # and those before it
    years: tuple[int, int]  # the first and the last of their dates
    pull: float  # by about so many years it makes the estimate later, or earlier if negative
    limit: Limit | None = None  # results of format 2 have none, and their forms are not cited


class FormEvidence(Struct, frozen=True):
    """The forms whose years hold the estimate, and those whose years lie past its 80 % interval.

    They were sought in `texts` texts that are dated to within `width` years, of which `within` lie
    in that interval. The text itself and its near-duplicates are not among them.
    """

    texts: int
    within: int
    supporting: list[NamedForm]
    opposing: list[NamedForm]
    width: int = 0


class OpenEnd(Struct, frozen=True):
    """All that can be said of a text that may lie beyond the dated years: "1400 or later"."""

    year: int
    side: Literal["earlier", "later"]

    @property
    def ends(self) -> tuple[int | None, int | None]:
        """A first and a last year, of which the open one is None."""
        return (self.year, None) if self.side == "later" else (None, self.year)


class Stated(Struct, frozen=True, gc=False):
    """A year that characters `start` to `end` state. A marked-up `date` has no characters there."""

    year: int
    start: int
    end: int
    probability: float
    passage: str
    kind: ClauseKind
    month: int = 0  # if the clause names one


class OddSigns(Struct, frozen=True):
    """The characters that a text has far more or far less often than any dated one."""

    more: list[str]
    fewer: list[str]


class Section(Struct, frozen=True, gc=False):
    """Characters `start` to `end` of a long text, with their own year and 80 % interval."""

    start: int
    end: int
    year: int
    interval: tuple[int, int]
    place: str = ""  # where it begins, such as "folio 12r, line 5", if the file says


class HandShift(Struct, frozen=True):
    """The editor's mark of a new hand, at about character `start`."""

    start: int
    hand: str
    place: str


class Candidate(Struct, frozen=True, gc=False):
    """A value that a document may have. None stands for "none of these"."""

    value: str | None
    probability: float


class ValueForm(Struct, frozen=True, gc=False):
    """A word or phrase of a text. Of the other `texts` that have it, `there` have the value."""

    form: str
    strength: Strength
    texts: int
    there: int


class Attribute(Struct, frozen=True, kw_only=True):
    """What was learnt of one field, and how well. Shares are of held-out documents."""

    values: dict[str, int]  # those that are learnt, with their documents
    left_out: dict[str, int]  # those with too few
    several: int  # documents with more than one value, which teach nothing
    # Of the documents that have one of `values`:
    first: float
    among_three: float
    commonest: float  # right if the commonest value is always named
    by_date: float | None  # and if the commonest of the document's time is
    named: float  # whose text holds the value itself
    # Of the first answers that were given at 70 to 90 %:
    answers_at_80: int
    right_at_80: float | None
    none_first: float | None  # of the documents whose value was left out


class TextEstimate(Estimate, frozen=True, kw_only=True):
    """What a `Dater` says of one text: an estimate, with its flags and its reasons."""

    flags: list[Flag]
    parallels: list[Neighbour]
    evidence: list[Stretch]
    open_end: OpenEnd | None = None  # with the flag beyond-dated-years
    odd_signs: OddSigns | None = None  # with the flag unfamiliar-signs
    slip_odds: float | None = None  # that the editor's date is wrong; over 1, it is flagged
    bounded: Bounded | None = None  # within the editor's bound or range, and so using it
    by_fields: ByFields | None = None
    twin: str | None = None  # a dated near-duplicate, from which it was not dated
    forms: FormEvidence | None = None  # with `evidence`, if the model holds its texts
    windows: list[Section] = []  # of a long text
    periods: list[Section] = []  # with the flag mixed-periods
    attributions: dict[str, list[Candidate]] = {}  # by field, the likeliest first


class DocumentResult(Datable, frozen=True, kw_only=True):
    """All that is known and estimated of one document."""

    id: str
    path: str
    title: str
    length: int
    text_hash: str
    language: str
    date: DateRange | None
    copy: bool
    metadata: dict[str, str]
    cluster: int
    flags: list[Flag]
    estimate: Estimate | None
    neighbours: list[Neighbour]
    evidence: list[Stretch]
    position: tuple[float, float] | None = None
    shelf_mark: str = ""
    accepted: DateRange | None = None  # an earlier estimate that `accept` wrote into its header
    # Under `level = "all"`, those that were used. Length, neighbours and evidence are the first's.
    levels: list[Level] = []
    stated: list[Stated] = []  # the likeliest first
    clauses: list[tuple[int, int]] = []  # the stretches that were not taken for its wording
    marked_dates_hash: str | None = None  # earlier releases did not read those dates
    known: Facts = NO_FACTS
    known_hash: str | None = None  # of those facts as they were written; nor did they read these
    conflicts: list[str] = []  # a sentence for each set of facts that do not go together
    # As in `TextEstimate`, but `bounded` uses all that is known.
    open_end: OpenEnd | None = None
    odd_signs: OddSigns | None = None
    slip_odds: float | None = None
    bounded: Bounded | None = None
    by_fields: ByFields | None = None
    twin: str | None = None
    forms: FormEvidence | None = None
    windows: list[Section] = []
    periods: list[Section] = []
    hand_shifts: list[HandShift] = []  # with `windows`
    attributions: dict[str, list[Candidate]] = {}
    attribution_forms: dict[str, list[ValueForm]] = {}  # for each field's likeliest value

    @classmethod
    def bare(
        cls, id: str, estimate: Estimate | None, date: DateRange | None, flags: Iterable[Flag] = ()
    ) -> "DocumentResult":
        """Of a text that has no file."""
        about = {"path": id, "title": "", "length": 1, "text_hash": "", "language": "und"}
        nothing: dict[str, Any] = {"metadata": {}, "neighbours": [], "evidence": [], **about}
        return cls(
            id=id,
            estimate=estimate,
            date=date,
            flags=[*flags],
            copy=False,
            cluster=NO_CLUSTER,
            **nothing,
        )


class Example(Struct, frozen=True):
    """A form in its context."""

    id: str
    before: str
    form: str
    after: str


class Marker(Struct, frozen=True, kw_only=True):
    """A form that sets a cluster apart: the documents that have it, of those compared."""

    kind: FormKind
    form: str
    occurrences: int
    inside: tuple[int, int]
    outside: tuple[int, int]
    examples: list[Example]


class ValueCount(Struct, frozen=True):
    """How many of a cluster's documents have a value, and how many of the edition's."""

    value: str
    count: int
    total: int


class ClusterResult(Struct, frozen=True, kw_only=True):
    """One cluster. `years` holds the 10th, 50th and 90th percentile of its dated documents."""

    id: int
    size: int
    dated: int
    years: tuple[int, int, int] | None
    density: Density | None
    stability: float | None
    typical: list[str]
    markers: list[Marker]
    commonest: dict[str, list[ValueCount]]
    summary: str


class ClusterCount(Struct, frozen=True):
    """One point of the curve behind the choice of k."""

    k: int
    intra: float
    inter: float
    explained: float


class Correlation(Struct, frozen=True):
    """Pearson's r of perplexity and distance in years over ordered pairs, with Mantel's p."""

    r: float | None
    p: float | None
    documents: int


class Correlations(Struct, frozen=True):
    """Among all dated documents, and among those of each language."""

    all: Correlation
    by_language: dict[str, Correlation]


class Factor(Struct, frozen=True, kw_only=True):
    """How well time, language or a piece of metadata agrees with the clusters."""

    name: str
    verdict: Literal["related", "slight", "unrelated", "sparse", "constant"]
    score: float | None  # adjusted mutual information
    p: float | None
    documents: int  # those tested
    values: int
    single_values: int
    r_held_fixed: float | None


class Trend(Struct, frozen=True, kw_only=True):
    """A form that rises (`rho` above 0) or falls, with its mean rate per 1,000 characters."""

    kind: FormKind
    form: str
    rho: float
    q: float
    documents: int
    rates: list[float]  # by period; the periods have about equally many documents
    examples: list[Example]


class LanguageTrends(Struct, frozen=True, kw_only=True):
    """The strongest trends of one language, and how many forms were tested to find them."""

    language: str
    documents: int
    tested: int
    significant: int
    periods: list[tuple[int, int]]
    trends: list[Trend]


class Scores(Struct, frozen=True, kw_only=True):
    """Errors in years, and shares as fractions. Methods without a density have no intervals."""

    documents: int
    mae: float
    mae_se: float | None  # over documents
    outside: float | None = None  # the mean distance from the editor's range
    median: float
    within: dict[str, float]
    bin_accuracy: dict[str, float]
    crps: float
    coverage: dict[str, float] | None
    width: dict[str, float] | None
    interval_score: dict[str, float] | None = None  # width plus a penalty for misses; low is good
    by_language: "dict[str, Scores]" = {}
    # With an expected error: the same when the texts that are most like each are hidden with it.
    new_writer: "Scores | None" = None


class OtherCollection(Struct, frozen=True, kw_only=True):
    """Dated texts from outside the edition, as their model describes them."""

    names: list[str]
    documents: int
    years: tuple[int, int]
    languages: dict[str, int]
    expected_error: Scores | None  # among its own texts
    credit: str = ""  # of a known collection

    @property
    def name(self) -> str:
        """The names in one phrase."""
        return ", ".join(self.names)

    def cited(self, text: str) -> str:
        """The id of one of its texts, in a form that cannot be taken for a file of the edition."""
        named = text.startswith(tuple(f"{name}: " for name in self.names))
        return text if named else f"{self.name}: {text}"


class Part(Struct, frozen=True):
    """Those documents of `date` that are of one edition, and were read in one way."""

    edition: str | None
    settings: Settings
    configured: dict[str, str | None] | None
    ids: dict[int, str]  # by place in `Results.documents`, each one's id within its edition


class Holding(Struct, frozen=True):
    """How much of one collection's texts a file of the results folder holds."""

    file: str
    collection: str | None  # None for the results' own documents
    extent: Extent


class Results(Warned, frozen=True, kw_only=True, dict=True):
    """One analysis of one edition, or documents that were dated against another collection."""

    format: Literal[1, 2, 3]
    versions: dict[str, str]
    edition: str | None = None
    name: str = ""  # of the edition's folder or file
    settings: Settings
    alphabet_size: int
    passage_length: int
    models: list[str]
    documents: list[DocumentResult]
    clusters: list[ClusterResult]
    cluster_counts: list[ClusterCount]
    intra_limit: float
    year_variance_explained: float | None
    correlation: Correlations
    expected_error: Scores | None
    own_error: Scores | None = None  # on its own dates, if another collection's model was used
    cause: str | None
    factors: list[Factor]
    trends: list[LanguageTrends]
    skipped: list[Skipped]
    levels: list[Level] = []  # under `level = "all"`, those that have a model; the main one first
    spare_levels: list[Level] = []  # the edition's others, at which only new texts are dated
    checksums: dict[str, str] = {}
    glyphs: dict[str, str] = {}  # the name of each symbol that stands for a glyph
    letters: dict[str, str] = {}  # what the edition says that its own signs spell
    attributes: dict[str, Attribute] = {}  # by field
    learnt_from: list[OtherCollection] = []
    dated_against: OtherCollection | None = None  # set by `date`, which makes no clusters
    against: str | None = None  # that model's path from this folder, or a known collection's name
    parts: list[Part] = []  # if its files were of several editions, or read in several ways
    # What tei-temporal.toml said of each setting at the time, as JSON; None if a flag overruled it.
    configured: dict[str, str | None] | None = None
    holdings: list[Holding] = []  # of its folder

    def __repr__(self) -> str:  # a notebook would print megabytes
        return f"<Results: {len(self.documents)} documents in {len(self.clusters)} clusters>"

    def _repr_html_(self) -> str:
        other = self.dated_against
        how = (
            f"dated against {other.name}" if other else f"in {count(len(self.clusters), 'cluster')}"
        )
        return notebook.display(self, f"{count(len(self.documents), 'document')} {how}")

    def to_frame(self) -> "pandas.DataFrame":
        """A pandas table with a row for each document. It needs the extra `pandas`."""
        return rows.frame(self.documents)


class Training(Warned, frozen=True, kw_only=True):
    """What `train` put into a model file."""

    level: LevelChoice
    levels: list[Level]  # those that have a model
    collection: OtherCollection
    with_texts: bool
    unused: int  # documents that may not train: undated, or copies
    skipped: list[Skipped]
    attributes: dict[str, Attribute] = {}


class KnownCollection(Struct, frozen=True, kw_only=True):
    """One that can be fetched by its `name`. `model` is where its model is kept, if it is."""

    name: str
    title: str
    language: str
    kind: str
    credit: str
    licence: str
    url: str
    megabytes: int
    years: tuple[int, int]
    texts: int
    error: float  # the mean, in years, on held-out texts
    model: str | None


class TableSummary(Warned, frozen=True, kw_only=True):
    """What `date_all` wrote into its table: a row for each document, dated or skipped."""

    dated: int
    skipped: int
    flagged: int  # of the dated ones, as unlike the dated texts or beyond their years
    resumed: int  # rows that an interrupted run had written
    dated_against: OtherCollection


class Split(Struct, frozen=True, kw_only=True):
    """One way of holding documents out. The last two fields are the default method's."""

    methods: dict[str, Scores]
    calibration: dict[str, float]  # coverage by claimed percentage
    estimates: dict[str, tuple[int, int, int]]  # not before, not after, estimate


class Evaluation(Warned, frozen=True, kw_only=True):
    """With every level compared, this is the best one's, and `levels` holds them all."""

    format: Literal[1]
    level: Level
    backend: str
    repeats: int  # the sets of folds that were tested, in the splits that shuffle
    splits: dict[str, Split]
    skipped: list[Skipped]
    levels: "dict[Level, Evaluation]" = {}
    pooled: dict[str, Scores] = {}  # by split: all those levels together, as `analyse` has them
    learnt_from: list[OtherCollection] = []
    attributes: dict[str, Attribute] = {}


class Changes(Struct, kw_only=True):
    """What `annotate` or `strip` did to an edition, or would do."""

    changed: list[str] = []
    unchanged: list[str] = []
    skipped: list[str] = []  # each with its reason
    failed: list[str] = []  # could not be written; a second run may succeed
    diff: str = ""
    notices: list[Notice] = []  # the skipped and the failed, each with its kind

    def note(self, notice: Notice) -> None:
        """Record a file or document that was skipped, or that could not be written."""
        (self.failed if notice.kind == "unwritable" else self.skipped).append(notice.message)
        self.notices.append(notice)


class Finding(Struct, frozen=True):
    """Something amiss in a file. Lines and columns count from 1; `end` is past the last column."""

    path: str
    line: int
    column: int
    end: int
    severity: Literal["info", "warning", "error"]
    code: FindingKind
    message: str

    @property
    def kind(self) -> FindingKind:
        """The `code`, by the name that notices and skipped files give theirs."""
        return self.code
