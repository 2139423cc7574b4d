"""One file to its documents."""

import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from tei_temporal.corpus.brackets import without_brackets
from tei_temporal.corpus.documents import Document, Level, Problem, Skipped
from tei_temporal.errors import FileError
from tei_temporal.settings import XPATH_SETTINGS, Settings
from tei_temporal.tei.includes import INCLUDE, INCLUDED, expand
from tei_temporal.tei.limits import OUT_OF_MEMORY, TOO_DEEP, check_length
from tei_temporal.tei.names import OUR_MARK, ROOTS, Element, name_of
from tei_temporal.tei.parsing import Sources, parse
from tei_temporal.tei.read.accepted import Accepted, take_accepted
from tei_temporal.tei.read.dates import HeaderDates, candidates, find_date
from tei_temporal.tei.read.glyphs import Declared, read_declarations
from tei_temporal.tei.read.languages import find_language
from tei_temporal.tei.read.levels import Transcriber
from tei_temporal.tei.read.markup import available_levels, markup_kinds
from tei_temporal.tei.read.metadata import USUAL_METADATA, shelf_mark, title_and_names, values_of
from tei_temporal.tei.structure import Unit, find_units, own_headers, text_roots
from tei_temporal.tei.xpath import elements, is_absolute, misspelling, select, strings

# The parser allows 256 levels, and the walk takes up to six frames for each.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 2000))


# Besides the entity tables, all that a file's reading depends on.
READER_SETTINGS = (*XPATH_SETTINGS, "keep_dates", "brackets")
_MOST_PROBLEMS = 100  # of a whole file, since each of its documents carries them


class FileReading(Struct):
    """A file's documents at each level asked for, or why it has none."""

    documents: dict[Level, list[Document]]
    skipped: list[Skipped] = []
    idle: dict[str, str] = {}  # the XPaths set that match nothing here, each with a hint
    headers: int = 0  # those written in the file or in its entities
    self_contained: bool = True  # its bytes and the entity tables alone decide the reading


def read_file(
    root: Path,
    name: str,
    settings: Settings,
    levels: Sequence[Level],
    data: bytes | None = None,
    in_folder: bool = True,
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
        reading = _read_tree(tree, name, settings, levels, problems)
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
    tree: Element, name: str, settings: Settings, levels: Sequence[Level], problems: list[Problem]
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
    file = _File(tree, name, settings, problems, numbers, accepted)
    for unit in units:
        try:
            for level, document in zip(levels, file.documents(unit, levels), strict=True):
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
    given = (
        settings.text,
        settings.date,
        settings.language,
        settings.copy,
        *settings.drop,
        *settings.metadata.values(),
    )
    return {
        xpath: misspelling(xpath, tree)
        for xpath in filter(None, given)
        if not any(
            select(xpath, unit.element) for unit in units[: 1 if is_absolute(xpath) else None]
        )
    }


class _File:
    """What the documents of one file share, worked out once so that time stays linear."""

    def __init__(
        self,
        tree: Element,
        name: str,
        settings: Settings,
        problems: list[Problem],
        header_numbers: dict[Element, int],
        accepted: dict[Element, Accepted],
    ) -> None:
        self.name, self.settings, self.problems = name, settings, problems
        self.header_numbers, self.accepted = header_numbers, accepted
        self.relative_drops = [path for path in settings.drop if not is_absolute(path)]
        self.dropped = {
            element
            for path in settings.drop
            if path not in self.relative_drops
            for element in elements(path, tree)
        }
        self.glyphs: dict[tuple[Element, ...], dict[str, Declared]] = {}
        self.header_dates: dict[Element, HeaderDates] = {}
        self.metadata: dict[Element | None, dict[str, str]] = {None: {}}

    def documents(self, unit: Unit, levels: Sequence[Level]) -> list[Document]:
        """The one document, read at each of the levels in turn."""
        settings = self.settings
        date, date_problems = find_date(unit, settings.date, self.header_dates)
        if date is None:
            date_problems += candidates(unit)
        if copy := bool(settings.copy and select(settings.copy, unit.element)):
            date_problems = [p for p in date_problems if p.kind != "uncertain-date"]
        copy = copy or any(problem.kind == "uncertain-date" for problem in date_problems)
        owners = (e for e in (unit.header, unit.element) if e is not None and e in self.accepted)
        if accepted := next((self.accepted[owner] for owner in owners), None):
            date_problems = [*date_problems, accepted.problem]
        available, level_problems = available_levels(unit)
        if unit.headers not in self.glyphs:
            self.glyphs[unit.headers] = read_declarations(unit.headers)
        dropped = self.dropped
        if self.relative_drops:
            dropped = dropped | {e for p in self.relative_drops for e in elements(p, unit.element)}
        title, names = title_and_names(unit)
        stated = strings(settings.language, unit.element) if settings.language else []
        documents = []
        for level in levels:
            roots = (
                elements(settings.text, unit.element) if settings.text else text_roots(unit, level)
            )
            transcriber = Transcriber(
                level, dropped, self.glyphs[unit.headers], settings.keep_dates
            )
            text = transcriber.read(_outermost(roots, dropped)) if level in available else ""
            check_length(text, unit.element.sourceline)
            text = without_brackets(text, settings.brackets)
            language, language_problems = (
                (stated[0], []) if stated else find_language(unit, transcriber.language_shares())
            )
            partial = [level_problems[level]] if level in level_problems else []
            documents.append(
                Document(
                    id=f"{self.name}#{unit.fragment}" if unit.fragment else self.name,
                    path=self.name,
                    text=text,
                    title=title,
                    language=language,
                    date=date,
                    copy=copy,
                    accepted=accepted and accepted.date,
                    metadata=self._metadata(unit),
                    shelf_mark=shelf_mark(unit),
                    names=names,
                    levels=available,
                    markup=markup_kinds(unit),
                    blocks=transcriber.blocks(),
                    problems=(
                        *self.problems,
                        *date_problems,
                        *partial,
                        *language_problems,
                        *transcriber.problems,
                    ),
                    glyphs={s: name for s, name in transcriber.glyph_names().items() if s in text},
                    letters={s: to for s, to in transcriber.glyph_letters().items() if s in text},
                    header=None if unit.header is None else self.header_numbers.get(unit.header),
                    line=unit.element.sourceline,
                    milestones=transcriber.milestones(),
                )
            )
        return documents

    def _metadata(self, unit: Unit) -> dict[str, str]:
        if unit.header is not None and unit.header not in self.metadata:
            self.metadata[unit.header] = values_of(USUAL_METADATA, unit.header)
        return self.metadata[unit.header] | values_of(self.settings.metadata, unit.element)


def _outermost(roots: list[Element], dropped: set[Element]) -> list[Element]:
    """Without those inside another root, which would be read twice, or inside a dropped part."""
    chosen = set(roots)
    return [r for r in roots if not any(a in chosen or a in dropped for a in r.iterancestors())]
