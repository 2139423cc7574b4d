"""Bytes to a tree, strictly and offline. Entities come from the edition or from named files."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from lxml import etree

from tei_temporal.errors import FileError
from tei_temporal.tei.limits import (
    MAX_RUN_BYTES,
    OUT_OF_MEMORY,
    PAST_THE_PARSERS_LIMITS,
    Tally,
    Usage,
)
from tei_temporal.tei.names import Element

# libxml2 lets entities grow to five times what it has read. Up to this many bytes, that is safe.
_SMALL = 2**21
_REFERENCE = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos);)([^\s#&;<]++);")
_PORTION = 2**14  # bytes
_OPTIONS: dict[str, Any] = {
    "load_dtd": True,
    "no_network": True,
    "collect_ids": False,  # else a repeated xml:id is fatal
    "remove_comments": True,
    "remove_pis": True,
}
# libxml2's error codes. Its messages change from one release to the next.
_UNDEFINED_ENTITY = {"ERR_UNDECLARED_ENTITY", "WAR_UNDECLARED_ENTITY"}
_WRONG_ENCODING = {
    "ERR_ENCODING_NAME",
    "ERR_INVALID_ENCODING",
    "ERR_MISSING_ENCODING",
    "ERR_UNKNOWN_ENCODING",
    "ERR_UNSUPPORTED_ENCODING",
}
# lxml for Windows has libxml2 2.11, which has no codes for these, so its words must serve.
_OLD_LIMIT = re.compile("Excessive depth|huge text node|Huge input|length too long")
_OLD_ENCODING = re.compile("not proper UTF-8|Growing input buffer")
# Legal in a DTD and fatal in content: a missing DTD may not matter, but missing text does.
_STAND_IN = '<!ENTITY tei-temporal-unread "">'


class UndefinedEntity(FileError):
    """The file may be sound, and only its entity table missing."""


class _NotSmall(Exception):
    """A small file has turned out to pull in much more."""


@dataclass
class Sources:
    """What one file may read, and what it has read."""

    edition: Path
    entity_tables: tuple[Path, ...] = ()
    opened: set[Path] = field(default_factory=set)
    refused: list[str] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)

    @classmethod
    def of(cls, edition: Path, entity_tables: Iterable[str]) -> "Sources":
        """With the tables' links resolved, as `locate` compares them."""
        return cls(edition, tuple(Path(os.path.realpath(table)) for table in entity_tables))

    def read(self, path: Path, once: bool = False) -> bytes:
        """The file's bytes, counted toward the size limit each time or `once`. Raises FileError."""
        try:
            if path.exists() and not path.is_file():
                raise FileError("this is not an ordinary file. Leave it out with --exclude.")
            if not (once and path in self.opened):
                self.usage.add_bytes(path.stat().st_size)
            self.opened.add(path)
            return path.read_bytes()
        except OSError as error:
            raise FileError(f"cannot be opened ({error.strerror}). Check the file.") from None

    def locate(self, reference: str, folder: Path) -> Path | None:
        """The file that a reference names, if there is one and it may be read."""
        try:
            url = urlsplit(reference)
            if url.scheme not in ("", "file"):
                return None
            named = folder / url2pathname(f"//{url.netloc}" * bool(url.netloc) + url.path)
            # Merely looking at a share would contact its host, so it must be one that is in use.
            shares = {place.drive.lower() for place in (folder, self.edition, *self.entity_tables)}
            is_share = named.drive.startswith("\\")
            if (url.netloc or is_share) and not (is_share and named.drive.lower() in shares):
                return None
            path = Path(os.path.realpath(named))
            allowed = path.is_relative_to(self.edition) or path in self.entity_tables
            return path if allowed and path.is_file() else None
        except (ValueError, OSError):
            return None


class _Resolver(etree.Resolver):
    """Answers every request itself, so that libxml2 never opens a file or a URL."""

    def __init__(self, sources: Sources, folder: Path, tallied: bool) -> None:
        super().__init__()
        self.sources, self.folder, self.tallied = sources, folder, tallied

    def resolve(self, url: str, public_id: str, context: Any, /) -> Any:  # type: ignore[override]
        """A file that may be read; or else a stand-in that calls the named entity tables."""
        url, tables = url or "", self.sources.entity_tables
        namesake = next((table for table in tables if url.endswith("/" + table.name)), None)
        if path := self.sources.locate(url, self.folder) or namesake:
            data = self.sources.read(path, once=True) or b" "
            if not self.tallied and self.sources.usage.size > _SMALL:
                raise _NotSmall
            return self.resolve_string(data, context, base_url=path.as_uri())
        self.sources.refused.append(url)
        # A table saved under another name still serves.
        calls = "".join(
            f'<!ENTITY % tei-temporal-{n} SYSTEM "{table.as_uri()}">%tei-temporal-{n};'
            for n, table in enumerate(tables)
        )
        return self.resolve_string(_STAND_IN + calls, context, base_url=url)


def parse(data: bytes, path: Path, sources: Sources) -> Element:
    """The root element, with entities resolved and without comments or instructions."""
    if not data.strip():
        raise FileError("the file is empty. Restore it, or leave it out with --exclude.")
    # The markers are ASCII, and may leave the XML sound. Both versions would then be read.
    check_merged(data.replace(b"\0", b"").decode("latin-1"))
    usage = sources.usage
    # Bytes tell the size of the tree, unless there are entities or the encoding is UTF-16 or 32.
    is_wide = b"\0" in data[:4]
    is_small = not usage.characters and max(len(data), usage.size) <= _SMALL  # and no include
    if not is_wide and (is_small or b"<!DOCTYPE" not in data):
        try:
            usage.add_markup(data)
            return _parsed(data, path, sources, tallied=False)
        except _NotSmall:
            pass
    if is_wide or (letters := _letters_in_entities(data, path, sources)) is None:
        _parsed(data, path, sources, tallied=True, target=Tally(usage))
    else:
        usage.add_markup(data)
        usage.add_content(letters, 0)
    return _parsed(data, path, sources, tallied=True)


def _letters_in_entities(data: bytes, path: Path, sources: Sources) -> int | None:
    """The characters that the file's entities add. None unless all that it uses are plain text.

    Most are single letters, and reading the DOCTYPE alone is much quicker than a tally.
    """
    url = path.absolute().as_uri()
    parser = etree.XMLPullParser(["start"], base_url=url, resolve_entities=False, **_OPTIONS)
    parser.resolvers.add(_Resolver(sources, path.parent, tallied=True))
    root: Any = None
    try:
        for start in range(0, len(data), _PORTION):
            parser.feed(data[start : start + _PORTION])
            if (root := next((element for _, element in parser.read_events()), None)) is not None:
                break
    except etree.XMLSyntaxError:
        return None
    if root is None:
        return None
    about = root.getroottree().docinfo
    declared: dict[bytes, list[str]] = {}  # a parameter entity may have the same name
    for dtd in filter(None, (about.internalDTD, about.externalDTD)):
        for entity in dtd.iterentities():
            content = "<" if entity.system_url else entity.content or ""
            declared.setdefault(entity.name.encode(), []).append(content)
    letters = 0
    for name, uses in Counter(match[1] for match in _REFERENCE.finditer(data)).items():
        content = "".join(declared.get(name, "<"))
        if "<" in content or re.search("&[^#]", content):
            return None
        letters += uses * len(content)
    return letters


def _parsed(
    data: bytes, path: Path, sources: Sources, tallied: bool, target: Any = None
) -> Element:
    parser = etree.XMLParser(resolve_entities=True, target=target, **_OPTIONS)
    parser.resolvers.add(_Resolver(sources, path.parent, tallied))
    url = path.absolute().as_uri()
    try:
        root: Element = etree.fromstring(data, parser, base_url=url)
    except etree.XMLSyntaxError as error:
        faults = list(parser.error_log.filter_from_errors())
        if not faults:
            raise FileError(f"not well-formed XML: {error.msg}.", error.lineno) from None
        raise _explained(faults[0], url, sources) from None
    # Where a DTD was named, libxml2 drops an unknown entity with only a warning.
    for fault in parser.error_log:
        if fault.type_name in _UNDEFINED_ENTITY:
            raise _explained(fault, url, sources)
    may_be_long = target is None and sources.usage.characters > MAX_RUN_BYTES
    if may_be_long and any(len(run.encode()) > MAX_RUN_BYTES for run in root.itertext()):
        raise FileError(PAST_THE_PARSERS_LIMITS)
    return root


def _explained(fault: Any, url: str, sources: Sources) -> FileError:
    """An entry of libxml2's log as cause and remedy, chosen by its error code."""
    message = " ".join(fault.message.split()).rstrip(".")
    here = fault.filename == url
    line = fault.line if here else None
    if fault.type_name in _UNDEFINED_ENTITY:
        remedy = _entity_remedy(sources)
        return UndefinedEntity(f"it uses an unknown entity ({message}). {remedy}", line)
    if fault.type_name == "ERR_ENTITY_LOOP":
        return FileError(
            "its entities refer to themselves, or expand past the parser's limit. Write their "
            "text into the file.",
            line,
        )
    if fault.type_name == "ERR_RESOURCE_LIMIT" or _OLD_LIMIT.search(message):
        return FileError(PAST_THE_PARSERS_LIMITS, line)
    if fault.type_name == "ERR_NO_MEMORY":
        return FileError(OUT_OF_MEMORY)
    if fault.filename in sources.refused:
        return FileError(
            f"an entity takes its text from {fault.filename}, which is not a file inside the "
            "edition. Put that file into the edition and refer to it by a relative path."
        )
    if fault.type_name in _WRONG_ENCODING or _OLD_ENCODING.search(message):
        return FileError(
            f"its bytes are not in the encoding that it declares ({message}). Save it as "
            "UTF-8, or correct the XML declaration.",
            line,
        )
    place = "" if here else f" in {fault.filename}, line {fault.line}"
    return FileError(f"not well-formed XML{place}: {message}. Correct it in an XML editor.", line)


def _entity_remedy(sources: Sources) -> str:
    """What to do about an unknown entity, going by the tables that were refused."""
    if not sources.refused or sources.entity_tables:
        return "Correct its name, or declare it in the DOCTYPE or the entity table."
    table = sources.refused[0]
    name = table.rpartition("/")[2]
    if table.startswith("file:"):
        return (
            f"Its table {name} is missing or lies outside the edition. Name that file with "
            f"--entities PATH/{name}"
        )
    return (
        f"Its table is named by URL, and nothing is ever fetched. Download {table} and name "
        f'the saved file with --entities {name} (in tei-temporal.toml: entities = ["{name}"]).'
    )


# Git's markers have seven signs. An XML editor may have indented or escaped them since.
_MARKER = re.compile(
    r"""(?<![^\r\n\ufeff])[ \t]*+
    (?: (?:<{7}|>{7}|\|{7}|(?:&lt;){7}|(?:&gt;){7}) (?![^ \t\r\n])
      | ={7} [ \t]*+ (?![^\r\n]) )""",
    re.VERBOSE,
)
_SIGNS = [sign * 7 for sign in ("<", ">", "|", "=", "&lt;", "&gt;")]


# What an unfinished merge leaves in a file, which may well be sound XML all the same.


class UnfinishedMerge(FileError):
    """Unlike other faults of a file, this one fails the command that meets it."""


def check_merged(text: str) -> None:
    """Raise UnfinishedMerge at the first conflict marker, be it in text, a comment or a tag."""
    if any(signs in text for signs in _SIGNS) and (marker := _MARKER.search(text)):
        raise UnfinishedMerge(
            "it has a merge conflict marker. Choose between the two versions, and delete the "
            "marker lines. If this line is meant, give it one sign more or less.",
            line_at(text, marker.start()),
        )


LINE_END = re.compile(r"\r\n|\r|\n")


def line_starts(text: str) -> list[int]:
    """The offset at which each line begins."""
    return [0, *(end.end() for end in LINE_END.finditer(text))]


def line_at(text: str, offset: int) -> int:
    """The line of a character, from 1."""
    return len(LINE_END.findall(text, 0, offset)) + 1
