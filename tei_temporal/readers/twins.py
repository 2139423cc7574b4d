"""Files that give the same page, such as a transcription and its normalised version."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from tei_temporal.corpus.files import caseless
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, some
from tei_temporal.readers.contract import Text

FORMAT_FOLDERS = ("page", "alto")  # an export has a document's pages in these, the better first
_MOST_VERSIONS = 8  # an image that more files name is a placeholder
_SUFFIXES = re.compile(r"(\.[^\W\d]++)++$")
_RUN = 5  # letters; two pages of one book share about a fifth of such runs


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
