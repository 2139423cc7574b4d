"""Pages joined into documents: as the catalogue groups them, or else by their folder."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from tei_temporal.corpus.documents import Document, Level, Milestone, spread_over
from tei_temporal.corpus.files import caseless
from tei_temporal.corpus.languages import language_key
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, some
from tei_temporal.readers.contract import Text
from tei_temporal.tables.catalogue import Row
from tei_temporal.tables.headings import folded
from tei_temporal.tables.matching import Names

FORMAT_FOLDERS = ("page", "alto")  # an export has a document's pages in these, the better first
_MOST_VERSIONS = 8  # an image that more files name is a placeholder
_SUFFIXES = re.compile(r"(\.[^\W\d]++)++$")
_RUN = 5  # letters; two pages of one book share about a fifth of such runs


_DOCUMENT_HEADINGS = "document doc dokument documento manuscript handschrift manuscrit".split()


# Files that give the same page, such as a transcription and its normalised version.


def is_format_folder(folder: PurePosixPath) -> bool:
    """Whether it is named after a format, and not after its document."""
    return caseless(folder.name) in FORMAT_FOLDERS


def twins(pages: Mapping[str, Sequence[Text]]) -> tuple[set[str], list[Notice]]:
    """Of the files and their pages: those that are not to be read, and warnings."""
    words = {name: " ".join(map(_words, texts)).strip() for name, texts in pages.items()}
    repeats: dict[str, str] = {}  # each with the file that is read in its place
    doubtful = []
    images = {name: texts[0].image for name, texts in pages.items() if words[name]}
    for names in _of_one_image(images):
        kept: list[str] = []
        for name in sorted(names, key=_preference):
            if twin := next((k for k in kept if _repeats(name, k, words, images)), None):
                repeats[name] = twin
            else:
                kept.append(name)
        if len(kept) > 1 and all(images[name] for name in kept):
            doubtful.append(" and ".join(kept))
    notices = []
    if repeats:
        pairs = [f"{name} (beside {twin})" for name, twin in repeats.items()]
        message = (
            f"Passed over {count(len(repeats), 'file')} whose page another file gives too: "
            f"{some(pairs, 3)}. Leave out the version that you do not mean with --exclude."
        )
        notices.append(Notice("files-passed-over", message))
    if doubtful:
        message = (
            f"Some files name the same image but differ, so all were read: {some(doubtful, 3)}. "
            "If they are versions of one page, leave out all but one with --exclude."
        )
        notices.append(Notice("pages-joined", message))
    return set(repeats), notices


def _words(page: Text) -> str:
    return page.text if isinstance(page.text, str) else next(iter(page.text.values()), "")


def _of_one_image(images: Mapping[str, str]) -> Iterator[list[str]]:
    """The files of a document's folder by their image, or by their name if they name none."""

    def grouped(images: Mapping[str, str]) -> list[list[str]]:
        groups = defaultdict(list)
        for name, image in images.items():
            folder = PurePosixPath(name).parent
            stem = _SUFFIXES.sub("", caseless(re.split(r"[/\\]", image or name)[-1]))
            groups[folder.parent if is_format_folder(folder) else folder, stem].append(name)
        return list(groups.values())

    for names in grouped(images):
        groups = [names] if len(names) <= _MOST_VERSIONS else grouped(dict.fromkeys(names, ""))
        yield from (group for group in groups if 1 < len(group) <= _MOST_VERSIONS)


def _preference(name: str) -> tuple[bool, int]:
    """The plainest name is taken for the transcription, from which the others were made."""
    return caseless(PurePosixPath(name).parent.name) == FORMAT_FOLDERS[1], len(name)


def _repeats(name: str, other: str, words: Mapping[str, str], images: Mapping[str, str]) -> bool:
    """An image may hold several texts, each in a file, so its name alone proves nothing."""
    if name.startswith(f"{other.rpartition('.')[0]}."):  # 1r.norm.xml beside 1r.xml
        return True
    if "/" not in name:  # each is a document, and duplicates among those are seen to later
        return False
    first, second = (_runs(words[n]) for n in (name, other))
    is_same = bool(images[name]) and words[name] == words[other]
    return is_same or 2 * len(first & second) > min(len(first), len(second))


def _runs(text: str) -> set[str]:
    letters = "".join(filter(str.isalpha, text.casefold()))
    return {letters[n : n + _RUN] for n in range(len(letters) - _RUN + 1)}


# Joining the pages.


class Read(NamedTuple):
    """A text, with the name of its file, or of its first."""

    name: str
    text: Text
    milestones: tuple[Milestone, ...] = ()


@dataclass
class Catalogue:
    """Its rows. Joining the pages makes a page's row name its document."""

    path: Path
    rows: list[Row]


def joined(
    texts: Sequence[Read], root: Path, catalogue: Catalogue | None
) -> tuple[list[Read], list[Notice]]:
    """The texts that are no pages, and a text for each document of the others."""
    pages = sorted((read for read in texts if read.text.page is not None), key=_natural)
    by_file: dict[str, list[Text]] = defaultdict(list)
    for page in pages:
        by_file[page.name].append(page.text)
    twice = _exported_twice(list(by_file))
    repeats, notices = twins({name: by_file[name] for name in by_file if name not in twice})
    files = [name for name in by_file if name not in twice and name not in repeats]
    documents = _by_folder(files, root)
    if catalogue and files:
        documents |= _by_catalogue(documents, root, catalogue)
    groups: dict[str, list[Read]] = defaultdict(list)
    for page in pages:
        if page.name in documents:
            groups[documents[page.name]].append(page)
    ordered = {name: _by_number(group) for name, group in groups.items()}
    if len(files) > 1:
        message = (
            f"{count(len(files), 'file')} of pages made {count(len(groups), 'document')}. The "
            "pages of a subfolder are joined, and those at the top stay apart. To join them "
            "otherwise, give the catalogue the columns 'file' and 'document'."
        )
        if twice:
            message += f" {count(len(twice), 'file')} in 'alto' only repeat those in 'page'."
        if moved := [name for name in groups if groups[name] != ordered[name]]:
            message += (
                f" The pages of {some(moved, 3)} follow the numbers that their files state, "
                "which differ from the order of the files' names."
            )
        notices.insert(0, Notice("pages-joined", message))
    others = [read for read in texts if read.text.page is None]
    return others + [_document(name, group) for name, group in ordered.items()], notices


def _by_number(pages: list[Read]) -> list[Read]:
    """Many programs give every page the same number, which then says nothing."""
    numbers = {page.text.page_number for page in pages} - {None}
    if len(numbers) < len(pages):
        return pages
    return sorted(pages, key=lambda page: page.text.page_number or 0)


def _natural(page: Read) -> list[object]:
    """Page 2 comes before page 10."""
    parts = re.split(r"([0-9]+)", caseless(page.name))
    return [int(part) if n % 2 else part for n, part in enumerate(parts)]


def _exported_twice(files: Sequence[str]) -> set[str]:
    better, other = FORMAT_FOLDERS
    paths = {name: PurePosixPath(caseless(name)) for name in files}
    known = set(paths.values())
    return {
        name
        for name, path in paths.items()
        if path.parent.name == other and path.parent.parent / better / path.name in known
    }


def _by_folder(files: Sequence[str], root: Path) -> dict[str, str]:
    """Each file's document. A format's folder goes by the name of the one above, if it is alone."""
    folders = {PurePosixPath(name).parent for name in files}
    above = Counter(folder.parent if is_format_folder(folder) else folder for folder in folders)

    def document(name: str) -> str:
        folder = PurePosixPath(name).parent
        if is_format_folder(folder) and above[folder.parent] == 1:
            return str(folder.parent) if folder.parent.name else root.name
        return str(folder) if folder.name else name

    return {name: document(name) for name in files}


def _by_catalogue(documents: dict[str, str], root: Path, catalogue: Catalogue) -> dict[str, str]:
    """The document of each file that a row names."""
    files, rows = list(documents), catalogue.rows
    names = Names(
        [Document(id=n, path=n, text="") for n in files], len(files), root, catalogue.path
    )
    folders = {
        caseless(name.rpartition("/")[2]) for name in documents.values() if name not in documents
    }
    columns: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        for heading, key in row.names.items():
            columns[heading] += [key] * (caseless(key) not in folders)
    fits = {heading: names.fits(keys) for heading, keys in columns.items()}
    named: dict[int, tuple[str, str]] = {}  # by row: its file, and the document that it gives
    for n, row in enumerate(rows):
        for heading, key in row.names.items():
            if (fit := fits[heading].get(key)) and len(fit.places) == 1:
                cells = row.names | row.metadata
                others = (
                    v for h, v in cells.items() if h != heading and folded(h) in _DOCUMENT_HEADINGS
                )
                named[n] = files[fit.places[0]], next(others, "")
                break
    # One row for a whole folder is about its document. Several are about a page each.
    times = Counter(documents[file] for file in {file for file, _ in named.values()})
    by_file = {
        file: given or (file if times[documents[file]] > 1 else documents[file])
        for file, given in named.values()
    }
    for n, (file, _) in named.items():
        rows[n] = replace(rows[n], names=dict.fromkeys(rows[n].names, by_file[file]))
    return by_file


def _document(name: str, pages: Sequence[Read]) -> Read:
    """A page without tagged abbreviations serves for each level of the others."""
    texts = [page.text for page in pages]
    levels = {
        level: None
        for page_text in texts
        if isinstance(page_text.text, dict)
        for level in page_text.text
    }

    def at(level: Level) -> list[str]:
        return [t.text if isinstance(t.text, str) else t.text.get(level, "") for t in texts]

    marks, lengths, any_level = [], [0], at(next(iter(levels), "diplomatic"))
    languages = Counter[str]()
    for text, written in zip(texts, any_level, strict=True):
        if text.language:
            languages[language_key(text.language)] += len(written)
        lines = written.splitlines()
        marks += [Milestone("page", text.page or ""), *[Milestone("line")] * len(lines)]
        lengths += [0, *(len(line) + 1 for line in lines)]
    whole = {level: "\n".join(filter(None, at(level))) for level in levels}
    language = max(languages, key=languages.__getitem__, default="")
    text = replace(
        texts[0], text=whole or "\n".join(filter(None, any_level)), id=name, language=language
    )
    return Read(pages[0].name, text, spread_over(lengths, marks))
