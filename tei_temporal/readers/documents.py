"""What readers give, made into documents by the same rules for every format."""

import gc
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from tei_temporal.corpus.dates.days import facts_in
from tei_temporal.corpus.dates.text import UnreadableDate, checked, read_date_text
from tei_temporal.corpus.documents import LEVELS, DateRange, Document, Level, Problem, Skipped
from tei_temporal.corpus.text import join_lines, without_brackets
from tei_temporal.errors import FileError, TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, some
from tei_temporal.readers.contract import Reader, SourceFile, Text, texts_of
from tei_temporal.readers.pages import Catalogue, Read, joined
from tei_temporal.readers.registry import Readers
from tei_temporal.settings import Settings
from tei_temporal.tables.catalogue import Row, read_catalogue
from tei_temporal.tables.sheets import MAX_TEXT

ASSUMED_LEVEL: Level = "diplomatic"

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\ufeff]")  # all that are not white space


@dataclass
class ClaimedDocuments:
    """The documents at each level, the files and texts that are left out, and warnings."""

    documents: dict[Level, list[Document]] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    rows: list[Row] | None = None  # the catalogue's, if joining pages has changed them


def read_claimed(
    root: Path,
    claimed: Mapping[str, Reader],
    settings: Settings,
    registry: Readers,
    progress: Callable[[int, int], None],
    catalogue: Path | None,
) -> ClaimedDocuments:
    """Each file through its reader. A text with one level has the one that the settings name."""
    documents = ClaimedDocuments({level: [] for level in LEVELS})
    texts: list[Read] = []
    for done, (name, reader) in enumerate(claimed.items()):
        progress(done, len(claimed))
        # A catalogue that is named takes the flags for tables to itself.
        for_readers = Settings() if settings.catalogue else settings
        file = SourceFile(root / name, for_readers.catalogue_encoding, for_readers.columns)
        try:
            with registry.blaming(reader):
                texts += [Read(name, text) for text in _read(reader, file)]
            documents.notices += file.notices
        except FileError as error:
            fault = Skipped(path=name, reason=str(error), kind="unreadable", line=error.line)
            documents.skipped.append(fault)
    progress(len(claimed), len(claimed))
    if any(entry.text.page is not None for entry in texts):
        listed = None
        with suppress(TeiTemporalError):  # it is read again, and then explained
            listed = (
                Catalogue(catalogue, read_catalogue(catalogue, settings)) if catalogue else None
            )
        texts, notices = joined(texts, root, listed)
        documents.notices, documents.rows = (
            documents.notices + notices,
            listed.rows if listed else None,
        )
    _add_documents(documents, texts, claimed, settings)
    if settings.level is None and any(isinstance(entry.text.text, str) for entry in texts):
        message = (
            f"No level was named, so texts that have only one count as {ASSUMED_LEVEL}. If they "
            "are facsimile or normalised, say so with --level."
        )
        documents.notices.insert(0, Notice("level-chosen", message))
    return documents


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A long table makes very many objects and no garbage, so looking for some is time lost."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def _add_documents(
    gathered: ClaimedDocuments,
    texts: Sequence[Read],
    claimed: Mapping[str, Reader],
    settings: Settings,
) -> None:
    ids, notices = _ids([(entry.name, entry.text) for entry in texts])
    gathered.notices += notices
    own_level = settings.one_level or ASSUMED_LEVEL
    for own_id, (name, text, milestones) in zip(ids, texts, strict=True):
        written = {own_level: text.text} if isinstance(text.text, str) else text.text
        levels = tuple(filter(written.__contains__, LEVELS))
        blank = _document(own_id, name, text, levels, claimed[name])
        blank = replace(blank, milestones=milestones) if milestones else blank
        for level, documents in gathered.documents.items():
            plain = level in written and _normalised(written[level], level, settings)
            documents.append(replace(blank, text=plain) if plain else blank)


@_collector_paused()
def _read(reader: Reader, file: SourceFile) -> list[Text]:
    if file.path.stat().st_size > reader.max_bytes:
        raise FileError(f"it is over the limit of {reader.max_bytes >> 20} MB. Split it.")
    texts = texts_of(reader, file)
    if not texts:
        raise FileError("it holds no text. Leave it out with --exclude.")
    for text in texts:
        longest = (
            text.text if isinstance(text.text, str) else max(["", *text.text.values()], key=len)
        )
        if len(longest) > MAX_TEXT:
            reason = f"a text is over the limit of {MAX_TEXT:,} characters. Split it."
            raise FileError(reason, text.line)
    return texts


def _ids(texts: Sequence[tuple[str, Text]]) -> tuple[list[str], list[Notice]]:
    """Each text's own id, after its file's name if other files have it too; else its number."""
    ids = [text.id for _, text in texts]
    if all(ids) and len(set(ids)) == len(ids):
        return ids, []
    sizes = Counter(name for name, _ in texts)
    files = Counter(text_id for _, text_id in {(name, text.id) for name, text in texts})
    seen: Counter[str] = Counter()
    ids = []
    for name, text in texts:
        seen[name] += 1
        if text.id:
            ids.append(text.id if files[text.id] == 1 else f"{name}#{text.id}")
        else:
            ids.append(name if sizes[name] == 1 else f"{name}#{seen[name]}")
    naming = {name for name, text in texts if text.id}
    nameless = [i for i, (n, text) in zip(ids, texts, strict=True) if n in naming and not text.id]
    repeated = list(_renumber(ids))
    return ids, [
        Notice("catalogue-value", f"{count(len(which), 'text')} {what} {some(which)}.")
        for which, what in (
            (nameless, "had no id, and so became"),
            (repeated, "had the id of an earlier one, and so became"),
        )
        if which
    ]


def _renumber(ids: list[str]) -> Iterator[str]:
    """Give each later use of an id a number that is free, and yield the new ids."""
    taken, uses = set(ids), Counter[str]()
    for n, old_id in enumerate(ids):
        uses[old_id] += 1
        if uses[old_id] > 1:
            while (free := f"{old_id} ({uses[old_id]})") in taken:
                uses[old_id] += 1
            taken.add(free)
            ids[n] = free
            yield free


def _document(
    own_id: str, name: str, text: Text, levels: tuple[Level, ...], reader: Reader
) -> Document:
    """Without its text, which depends on the level."""
    fault, years = text.date_fault, None
    try:
        if isinstance(text.date, str):
            years = read_date_text(text.date)
        elif text.date not in (None, (None, None)):
            years = checked(*(text.date if isinstance(text.date, tuple) else [text.date] * 2))
    except UnreadableDate as error:
        fault = fault or str(error)
    date = DateRange(*years, reader.name, text.line) if years and not fault else None
    problems = [Problem("unreadable-date", fault, text.line)] if fault else []
    is_uncertain = bool(date and text.date_uncertain and not text.copy)
    if is_uncertain:
        problems.append(Problem("uncertain-date", str(date), text.line))
    return Document(
        id=own_id,
        path=name,
        text="",
        title=text.title,
        language=text.language or "und",
        date=date,
        copy=text.copy or is_uncertain,
        metadata=text.metadata,
        names=text.names,
        levels=levels,
        problems=tuple(problems),
        line=text.line,
        facts=facts_in(*[text.date] if isinstance(text.date, str) else text.date_words),
    )


def _normalised(text: str, level: Level, settings: Settings) -> str:
    """As in TEI: lines are joined, white space collapses, and NFC."""
    # Most cells of a table need neither step. Of all white space, only the space is printable.
    if not text.isprintable():
        text = join_lines(_CONTROLS.sub("", text), keep_hyphens=level == "facsimile")
    elif "  " in text:
        text = " ".join(text.split())
    return without_brackets(unicodedata.normalize("NFC", text.strip()), settings.brackets)
