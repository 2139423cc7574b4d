"""The proposal that a file holds many documents."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tei_temporal.corpus.documents import DateRange, Document
from tei_temporal.phrases import count, excerpt, some
from tei_temporal.results.inspection import Choice, Proposal
from tei_temporal.survey.places import Standing, candidates
from tei_temporal.survey.trial import Placed, Trial
from tei_temporal.tei.blocks import telling_attributes
from tei_temporal.tei.dates import find_date
from tei_temporal.tei.names import ROOTS, Element, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.vocabulary import CHAPTER, DIVS, DOCUMENT, label_of, term_for, term_of
from tei_temporal.tei.xpath import elements

_TAGS = [f"{{*}}{name}" for name in (*DIVS, "floatingText", "ab", "lg")]
_MOST_XPATHS = 12
_MOST_EXAMINED = 60  # elements of a kind in one file
_MOST_CHOICES = 2


@dataclass(frozen=True)
class _Kind:
    """The elements that one XPath selects, where a document has several."""

    xpath: str
    members: list[Element]
    dated: float  # the share with a date of their own, in a place made for it
    mentioning: float  # with any date
    years: int  # different ones
    label: str
    whole_dated: bool  # what holds them mostly has a date of its own, which they do not belie

    @property
    def is_named(self) -> bool:
        """An `act` is a deed only if nobody speaks in it."""
        spoken = any(member.find(".//{*}sp") is not None for member in self.members[:10])
        return DOCUMENT.are_in(self.label) and not spoken

    @property
    def is_plausible(self) -> bool:
        dated = self.mentioning >= 0.5 and self.years > 1
        return not self.whole_dated and (dated or (self.is_named and len(self.members) > 2))

    @property
    def doubt(self) -> str:
        if self.is_named:
            return ""
        if CHAPTER.are_in(self.label) and self.members[0].find("{*}docDate") is None:
            return "But they are named like the parts of one work, such as a chronicle."
        if self.dated < 0.5:
            return "But their dates are in the running text, which may mention any date."
        return ""


def propose_documents(trial: Trial) -> Proposal | None:
    """Divisions that are called documents, or that each have a date of their own."""
    sample = trial.sample
    counts = Counter(xpath for placed in sample for xpath in _xpaths(placed.unit))
    common = sorted((x for x in counts if counts[x] > 1), key=lambda x: (-counts[x], x))
    kinds = [kind for xpath in common[:_MOST_XPATHS] if (kind := _kind(xpath, sample))]
    kinds = [kind for kind in kinds if kind.is_plausible]
    # A year's division has its first letter's date, and a letter's body may have the letter's.
    kinds.sort(
        key=lambda k: (
            bool(k.doubt),
            -k.years,
            not k.is_named,
            -len(k.members),
            -_size(k),
            "@" not in k.xpath,
        )
    )
    tried = []
    for kind in kinds[:_MOST_CHOICES]:
        if choice := _choice(kind, sample, trial):
            tried.append((kind, *choice))
            if not kind.doubt and choice[1]:
                break
    if not tried:
        return None
    decided = not tried[-1][0].doubt and tried[-1][2]
    tried = tried[-1:] if decided else tried
    return Proposal(
        topic="documents",
        summary=f"Each {tried[0][0].xpath} is a document."
        if decided
        else "A file may hold many documents, but the evidence does not decide.",
        evidence=[_described(kind, whole) for kind, _, whole in tried],
        decided=decided,
        choices=[choice for _, choice, _ in tried],
    )


def _xpaths(unit: Unit) -> Iterator[str]:
    """For each division in the body: by its type, by its place, and by its having a date."""
    for element in () if unit.text is None else unit.text.iter(*_TAGS):
        names = [name_of(e) for e in (element, *element.iterancestors())]
        label = label_of(element)
        if "body" not in names or "note" in names or term_for(label):
            continue
        if element is unit.element or (names[0] == "ab" and not DOCUMENT.are_in(label)):
            continue
        if names[0] == "lg" and names[1] not in ("body", *DIVS):  # a stanza, or a song in a play
            continue
        for key, value in telling_attributes(element).items():
            if key in ("type", "subtype"):
                yield f"//{names[0]}[@{key}='{value}']"
        yield "//" + "/".join(reversed(names[: names.index("body") + 1]))
        for path in ("docDate", "head/date", "dateline", "opener/dateline", "head/docDate"):
            if element.find("/".join(f"{{*}}{step}" for step in path.split("/"))) is not None:
                yield f"//body//{names[0]}[{path}]"


def _kind(xpath: str, sample: Sequence[Placed]) -> _Kind | None:
    """None if its elements nest, or if no document has several."""
    members: list[Element] = []
    dates: list[tuple[Standing, DateRange] | None] = []
    years, wholes = 0, []
    selected: dict[Element, set[Element]] = {}
    for placed in sample:
        if placed.tree not in selected:
            selected[placed.tree] = set(elements(xpath, placed.tree))
        chosen = selected[placed.tree]
        inside = [e for e in placed.unit.element.iterdescendants(*_TAGS) if e in chosen]
        if any(not chosen.isdisjoint(e.iterancestors()) for e in inside):
            return None
        if len(inside := [e for e in inside if not term_of(e)]) > 1:
            members += inside
            inner_dates = [_own_date(e) for e in inside[:: len(inside) // _MOST_EXAMINED + 1]]
            dates += inner_dates
            years += len({str(entry[1]) for entry in inner_dates if entry}) - 1
            whole = placed.document.date
            belying = [
                entry for entry in inner_dates if entry and whole and _belies(entry[1], whole)
            ]
            wholes.append(whole is not None and 2 * len(belying) < len(inner_dates))
    if not members:
        return None
    holders = sum(len(selected[placed.tree]) > 1 for placed in sample)
    types = Counter(f"{e.get('type', '')} {e.get('subtype', '')}" for e in members)
    return _Kind(
        xpath,
        members,
        dated=sum(bool(entry and entry[0] < Standing.MENTIONED) for entry in dates) / len(dates),
        mentioning=sum(map(bool, dates)) / len(dates),
        # A text and its translation have one date, and a few charters quote an older one.
        years=years + 1 if 2 * years >= holders or years > 2 * len(members) / 3 else 1,
        label=types.most_common(1)[0][0],
        whole_dated=2 * sum(wholes) >= len(wholes),
    )


def _belies(date: DateRange, whole: DateRange) -> bool:
    """A volume may be dated by the years that it covers, which is no date for its documents."""
    return date.contradicts(whole) or whole.span is None or whole.span[0] + 1 < whole.span[1]


def _own_date(element: Element) -> tuple[Standing, DateRange] | None:
    unit = Unit(element=element, text=element, headers=(), header=None, fragment="")
    for standing, xpath in sorted((standing, xpath) for xpath, standing, _ in candidates(unit))[:3]:
        if date := find_date(unit, xpath)[0]:
            return standing, date
    return None


def _size(kind: _Kind) -> int:
    return sum(len(text) for element in kind.members[:200] for text in element.itertext())


def _choice(kind: _Kind, sample: Sequence[Placed], trial: Trial) -> tuple[Choice, bool] | None:
    """With whether nearly all the text stays. None unless every file keeps a document."""
    for xpath in _widened(kind, sample):
        after = trial.tried({"document": xpath})
        before_lengths, lengths = _by_file(trial.documents), _by_file(after)
        if len(after) > len(trial.documents) and _spares_the_rest(trial.documents, after):
            break
    else:
        return None
    kept = min(1, lengths.total() / max(1, before_lengths.total()))
    poorer = [name for name, length in before_lengths.items() if lengths[name] < 0.6 * length]
    old = {document.id for document in trial.documents}
    new = [document for document in after if document.id not in old] or after
    samples = [
        f"Tried: it makes {count(len(after), 'document')} of {len(trial.documents):,}, which "
        f"hold {kept:.0%} of the text.",
        *([f"Much of the text lies outside them in {some(poorer, 3)}."] if poorer else []),
        *dict.fromkeys(f"{d.id}: {excerpt(d.text)}" for d in (new[0], new[len(new) // 2])),
    ]
    return Choice({"document": xpath}, samples), not poorer or (kind.is_named and kept >= 0.6)


def _widened(kind: _Kind, sample: Sequence[Placed]) -> Iterator[str]:
    """The XPath; then with the documents of other files, which it would otherwise leave out."""
    xpath = kind.xpath
    if "@" not in xpath:
        selected = (e for tree in {placed.tree for placed in sample} for e in elements(xpath, tree))
        others = {telling_attributes(e).get("type", "") for e in selected}
        for value in sorted(filter(term_for, others)):
            xpath += f"[not(@type='{value}')]"
    yield xpath
    ancestors = (name_of(e) for e in kind.members[0].iterancestors())
    root = next((name for name in ancestors if name in ROOTS), "TEI")
    yield f"{xpath} | //{root}[not(.{xpath})]"
    yield (
        f"{xpath} | //{root}[not(.{xpath})][count(text/group//text) < 2]"
        f" | //group/text[not(group)][not(.{xpath})][count(ancestor::text/group//text) > 1]"
    )


def _by_file(documents: Sequence[Document]) -> Counter[str]:
    lengths: Counter[str] = Counter()
    for document in documents:
        lengths[document.path] += len(document.text)
    return lengths


def _spares_the_rest(before: Sequence[Document], after: Sequence[Document]) -> bool:
    had, have = (Counter(document.path for document in each) for each in (before, after))
    return all(have[name] >= number for name, number in had.items())


def _described(kind: _Kind, whole: bool) -> str:
    return " ".join(
        [
            f"{count(len(kind.members), 'element')} {kind.xpath} stand side by side.",
            *(["Their type is a word for a document."] if kind.is_named else []),
            *([f"{kind.mentioning:.0%} have a date of their own."] if kind.years > 1 else []),
            *([kind.doubt] if kind.doubt else []),
            *([] if whole else ["But much text would be left out."]),
        ]
    )
