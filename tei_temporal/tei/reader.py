"""One file to its documents."""

import sys
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tei_temporal.corpus.documents import DateRange, Document, Level, Problem, Skipped, Trace
from tei_temporal.corpus.facts import Facts, Register
from tei_temporal.corpus.text import without_brackets
from tei_temporal.errors import FileError
from tei_temporal.settings import TEXT, XPATH, Settings
from tei_temporal.tei.blocks import Rule, around, date_markup
from tei_temporal.tei.dates import HeaderDates, candidates, descriptions_of, find_date, own_dates
from tei_temporal.tei.facts import facts_of_unit, links_in, persons_in
from tei_temporal.tei.glyphs import Declared, read_declarations
from tei_temporal.tei.includes import INCLUDE, INCLUDED, expand
from tei_temporal.tei.limits import OUT_OF_MEMORY, TOO_DEEP, check_length
from tei_temporal.tei.metadata import (
    USUAL_METADATA,
    Accepted,
    available_levels,
    filiation_as_copy,
    find_language,
    markup_kinds,
    shelf_mark,
    stated_language,
    take_accepted,
    title_and_names,
    values_of,
)
from tei_temporal.tei.names import OUR_MARK, ROOTS, Element, name_of
from tei_temporal.tei.parsing import Sources, parse
from tei_temporal.tei.structure import Unit, find_units, own_headers, text_roots
from tei_temporal.tei.transcriber import Transcriber
from tei_temporal.tei.xpath import elements, is_absolute, misspelling, select, strings

# The parser allows 256 levels, and the walk takes up to six frames for each.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 2000))


_MOST_PROBLEMS = 100  # of a whole file, since each of its documents carries them


class FileReading(Struct):
    """A file's documents at each level asked for, or why it has none."""

    documents: dict[Level, list[Document]]
    skipped: list[Skipped] = []
    idle: dict[str, str] = {}  # the XPaths set that match nothing here, each with a hint
    headers: int = 0  # those written in the file or in its entities
    self_contained: bool = True  # its bytes and the entity tables alone decide the reading


class Detail(NamedTuple):
    """Where less or more than usual is gathered beside the text."""

    bare: tuple[Level, ...] = ()  # levels that are wanted for their text alone
    traced: Collection[str] = ()  # ids of the documents that get a `trace`


USUAL_DETAIL = Detail()


def reader_key(settings: Settings) -> str:
    """The same for any settings under which a file is read alike, given the entity tables."""
    return repr(settings.named(XPATH | TEXT))


def read_file(
    root: Path,
    name: str,
    settings: Settings,
    levels: Sequence[Level],
    data: bytes | None = None,
    in_folder: bool = True,
    detail: Detail = USUAL_DETAIL,
) -> FileReading:
    """Read `root / name`, or `data` in its place. A fault becomes a `Skipped`, never an error."""
    sources, path = Sources.of(root, settings.entities), root / name
    try:
        if data is None:
            data = sources.read(path)
        else:
            sources.usage.add_bytes(len(data))
        tree = parse(data, path, sources)
        if name_of(tree) not in ROOTS:
            reason = f"not a TEI document: its root element is <{name_of(tree)}>."
            return FileReading({}, [Skipped(path=name, reason=reason, kind="not-tei")])
        if tree.get("n") == OUR_MARK:
            reason = "not a document: it is a table of estimates that `export` wrote."
            return FileReading({}, [Skipped(path=name, reason=reason, kind="not-tei")])
        includes = next(tree.iter(INCLUDE), None) is not None
        problems = expand(tree, path, sources, in_folder)[:_MOST_PROBLEMS]
        reading = _read_tree(tree, name, settings, levels, problems, detail)
    except (FileError, RecursionError, MemoryError) as error:
        cause = TOO_DEEP if isinstance(error, RecursionError) else OUT_OF_MEMORY
        fault = error if isinstance(error, FileError) else FileError(cause)
        skipped = Skipped(path=name, reason=str(fault), kind="unreadable", line=fault.line)
        return FileReading({}, [skipped], self_contained=False)
    remote = all(url.startswith("http") for url in sources.refused)
    reading.self_contained = (
        remote and not includes and sources.opened <= {path, *sources.entity_tables}
    )
    return reading


def _read_tree(
    tree: Element,
    name: str,
    settings: Settings,
    levels: Sequence[Level],
    problems: list[Problem],
    detail: Detail,
) -> FileReading:
    """What we wrote is taken out first, so that it never affects a reading."""
    accepted = take_accepted(tree)
    headers = own_headers(tree)
    for header in headers:
        for ours in header.findall(f"*[@n='{OUR_MARK}']"):
            header.remove(ours)
    numbers = {h: n for n, h in enumerate(h for h in headers if h.get(INCLUDED) is None)}
    reading = FileReading({level: [] for level in levels}, headers=len(numbers))
    units = find_units(tree, settings.document)
    if not units:
        cause = (
            f"the XPath {settings.document!r} matches nothing"
            if settings.document
            else "it has no text of its own"
        )
        reading.skipped = [Skipped(path=name, reason=f"no document: {cause}.", kind="not-tei")]
    reading.idle = _idle(tree, units, settings)
    file = _File(tree, units, name, settings, problems, numbers, accepted)
    for unit in units:
        try:
            for level, document in zip(levels, file.documents(unit, levels, detail), strict=True):
                reading.documents[level].append(document)
        except FileError as error:
            if len(units) == 1:
                raise
            fault = Skipped(
                path=name,
                id=f"{name}#{unit.fragment}",
                reason=str(error),
                kind="unreadable",
                line=error.line,
            )
            reading.skipped.append(fault)
    return reading


def _idle(tree: Element, units: list[Unit], settings: Settings) -> dict[str, str]:
    """The XPaths in the settings that match nothing in this file, each with a hint."""
    return {
        xpath: misspelling(xpath, tree)
        for xpath in settings.xpaths()
        if not any(
            select(xpath, unit.element) for unit in units[: 1 if is_absolute(xpath) else None]
        )
    }


class _File:
    """What the documents of one file share, worked out once so that time stays linear."""

    def __init__(
        self,
        tree: Element,
        units: Sequence[Unit],
        name: str,
        settings: Settings,
        problems: list[Problem],
        header_numbers: dict[Element, int],
        accepted: dict[Element, Accepted],
    ) -> None:
        self.name, self.settings, self.problems = name, settings, problems
        self.header_numbers, self.accepted = header_numbers, accepted
        rules = [Rule(True, x) for x in settings.keep] + [Rule(False, x) for x in settings.drop]
        self.relative = [rule for rule in rules if not is_absolute(rule.xpath)]
        self.rules = _ruled({}, [rule for rule in rules if rule not in self.relative], tree)
        self.glyphs: dict[tuple[Element, ...], dict[str, Declared]] = {}
        self.header_dates: dict[Element, HeaderDates] = {}
        self.metadata: dict[Element | None, dict[str, str]] = {None: {}}
        self.sharing = Counter(unit.header for unit in units)
        self.register = Register(persons_in(tree))
        # A relation that names its subject may stand anywhere. The first document carries it.
        self.links = {u.element: [x for x in links_in(tree) if x.subject] for u in units[:1]}

    def documents(self, unit: Unit, levels: Sequence[Level], detail: Detail) -> list[Document]:
        """The one document, read at each of the levels in turn."""
        settings = self.settings
        date, date_problems = find_date(unit, settings.date, self.header_dates)
        if date is None:
            date_problems += candidates(unit)
        filiation = None if settings.copy else filiation_as_copy(unit, self.header_dates)
        marked = bool(settings.copy and select(settings.copy, unit.element))
        if copy := marked or filiation is not None:
            date_problems = [p for p in date_problems if p.kind != "uncertain-date"]
        copy = copy or any(problem.kind == "uncertain-date" for problem in date_problems)
        parts = descriptions_of(unit, self.header_dates)
        parts += [unit.header] if unit.header is not None and self.sharing[unit.header] == 1 else []
        owners = (e for e in (*parts, unit.element) if e in self.accepted)
        if accepted := next((self.accepted[owner] for owner in owners), None):
            date_problems = [*date_problems, accepted.problem]
        available, level_problems = available_levels(unit)
        if unit.headers not in self.glyphs:
            self.glyphs[unit.headers] = read_declarations(unit.headers)
        rules = _ruled(self.rules, self.relative, unit.element)
        title, names = title_and_names(unit)
        named = strings(settings.language, unit.element)[:1] if settings.language else []
        stated = "".join(named) or stated_language(unit)
        document = Document(
            id=f"{self.name}#{unit.fragment}" if unit.fragment else self.name,
            path=self.name,
            text="",
            title=title,
            stated_language=stated,
            date=date,
            copy=copy,
            accepted=accepted and accepted.date,
            metadata=self._metadata(unit),
            shelf_mark=shelf_mark(unit),
            names=names,
            levels=available,
            markup=markup_kinds(unit),
            header=None if unit.header is None else self.header_numbers.get(unit.header),
            line=unit.element.sourceline,
            facts=self._facts(unit, parts, date),
        )
        documents = []
        numbers: dict[Element, int] = {}  # of the blocks and lines, the same at every level
        for level in levels:
            transcriber = Transcriber(level, rules, self.glyphs[unit.headers], settings.keep_dates)
            roots = self._roots(unit, level, rules) if level in available else []
            whole = transcriber.read(roots, around(unit, roots))
            check_length(whole, unit.element.sourceline)
            text = without_brackets(whole, settings.brackets)
            if level in detail.bare:
                documents.append(replace(document, text=text))
                continue
            shares = {} if named else transcriber.language_shares()
            language, language_problems = find_language(unit, shares, stated)
            partial = [level_problems[level]] if level in level_problems else []
            trace = None
            if document.id in detail.traced:
                starts = {numbers.setdefault(e, len(numbers)): n for e, n in transcriber.starts()}
                trace = Trace(whole, transcriber.omissions(), starts, date_markup(unit, date))
            documents.append(
                replace(
                    document,
                    text=text,
                    language=language,
                    blocks=transcriber.blocks(),
                    left_out=transcriber.left_out(),
                    problems=(*self.problems, *date_problems, *partial, *language_problems),
                    glyphs={s: name for s, name in transcriber.glyph_names().items() if s in text},
                    letters={s: to for s, to in transcriber.glyph_letters().items() if s in text},
                    milestones=transcriber.milestones(),
                    trace=trace,
                    marked_dates=transcriber.marked_dates(),
                )
            )
        return documents

    def _roots(self, unit: Unit, level: Level, rules: Mapping[Element, Rule]) -> list[Element]:
        """The elements to read, with those beside them that the setting `keep` selects."""
        xpath = self.settings.text
        roots = elements(xpath, unit.element) if xpath else text_roots(unit, level)
        # One inside another root would be read twice.
        chosen = set(roots)
        roots = [
            root
            for root in roots
            if not any(
                a in chosen or (a in rules and not rules[a].keeps) for a in root.iterancestors()
            )
        ]
        if self.settings.keep:
            kept = [(n, e) for n, e in around(unit, roots) if e in rules and rules[e].keeps]
            for before, element in reversed(kept):
                roots.insert(before, element)
        return roots

    def _facts(self, unit: Unit, descriptions: list[Element], date: DateRange | None) -> Facts:
        dates = own_dates(unit, self.settings.date, self.header_dates, date)
        facts = facts_of_unit(unit, dates, descriptions, date)
        links = [link for link in facts.links if not link.subject]
        return replace(
            facts,
            persons=tuple(self.register.find(person) or person for person in facts.persons),
            links=(*links, *self.links.get(unit.element, ())),
        )

    def _metadata(self, unit: Unit) -> dict[str, str]:
        if unit.header is not None and unit.header not in self.metadata:
            self.metadata[unit.header] = values_of(USUAL_METADATA, unit.header)
        return self.metadata[unit.header] | values_of(self.settings.metadata, unit.element)


def _ruled(
    ruled: dict[Element, Rule], rules: Sequence[Rule], context: Element
) -> dict[Element, Rule]:
    """With the elements that these rules select too. `drop` wins over `keep`."""
    ruled = dict(ruled) if rules else ruled
    for rule in rules:
        for element in elements(rule.xpath, context):
            if not rule.keeps or element not in ruled:
                ruled[element] = rule
    return ruled
