"""XInclude, from files inside the edition only."""

import re
from copy import deepcopy
from pathlib import Path

from lxml import etree

from tei_temporal.corpus.documents import Problem
from tei_temporal.corpus.files import SUFFIXES
from tei_temporal.errors import FileError
from tei_temporal.phrases import at_line
from tei_temporal.tei.limits import MAX_INCLUDE_DEPTH
from tei_temporal.tei.names import ROOTS, XINCLUDE, Element, identifier, name_of
from tei_temporal.tei.parsing import Sources, parse

INCLUDE = f"{{{XINCLUDE}}}include"
INCLUDED = "{urn:x-tei-temporal:reader}included"  # marks headers that live in another file
_INCLUDED_TEXT = "{urn:x-tei-temporal:reader}includedText"
_XML_BASE = "{http://www.w3.org/XML/1998/namespace}base"


def expand(root: Element, path: Path, sources: Sources, in_folder: bool) -> list[Problem]:
    """Replace each include by its target. Those that cannot be followed stay, with a problem.

    When a folder is read, a corpus member in a TEI file of its own is read there, and not here too.
    """
    expander = _Expander(sources, in_folder)
    expander.expand(root, (path,))
    return expander.problems


class _Expander:
    """Follows the includes of one file. A `chain` holds the files that led to a place."""

    def __init__(self, sources: Sources, in_folder: bool) -> None:
        self._sources, self._in_folder = sources, in_folder
        self._members: dict[Path, bool] = {}
        self._parts: dict[Path, tuple[Element, dict[str | None, Element]]] = {}
        self.problems: list[Problem] = []

    def expand(self, root: Element, chain: tuple[Path, ...]) -> None:
        """All the includes below the root are counted before any is followed."""
        wanted, members = [], []
        for include in root.iterdescendants(INCLUDE):
            if next(include.iterancestors(INCLUDE), None) is not None:
                continue
            target = self._target(include, chain[-1])
            is_repeated = target in self._members
            is_member = target is not None and self._is_listed(include, target)
            if is_repeated or not is_member:  # an archive's master file may list any number
                self._sources.usage.add_include()
            if is_member:
                members.append(include)
            else:
                wanted.append((include, target))
        for include in members:
            _hold_text(include, "")
        if wanted and len(chain) > MAX_INCLUDE_DEPTH:
            raise FileError(
                f"its includes run in a circle, or nest over the limit of {MAX_INCLUDE_DEPTH} "
                "deep. Simplify them."
            )
        for include, target in wanted:
            self._follow(include, target, chain)

    def _target(self, include: Element, file: Path) -> Path | None:
        """Without an href, an xpointer points into the same file."""
        if href := include.get("href"):
            return self._sources.locate(_based(include, href), file.parent)
        return file if include.get("xpointer") and file.is_file() else None

    def _is_listed(self, include: Element, target: Path) -> bool:
        """Whether the target is a whole TEI file, which the folder's listing reaches by itself."""
        parent = include.getparent()
        if not self._in_folder or parent is None or name_of(parent) not in ROOTS:
            return False
        if include.get("xpointer") or target.suffix.lower() not in SUFFIXES:
            return False
        if target not in self._members:
            self._members[target] = _is_member(parent, target, self._sources)
        return self._members[target]

    def _follow(self, include: Element, target: Path | None, chain: tuple[Path, ...]) -> None:
        href = include.get("href", "")
        loaded = self._load(include, target) if target else None
        if isinstance(loaded, str):
            return _hold_text(include, loaded)
        if loaded is not None and target:
            self.expand(loaded, (*chain, target))
            for header in loaded.iter("{*}teiHeader"):
                header.set(INCLUDED, href)
            loaded.tail = None
            return _replace(include, "", [loaded])
        message = f"the include of {href} was not followed: no such file or part in the edition"
        line = include.sourceline if len(chain) == 1 else None
        self.problems.append(Problem("include", message, line))
        if (fallback := include.find(f"{{{XINCLUDE}}}fallback")) is not None:
            include.remove(fallback)
            self.expand(fallback, (*chain, chain[-1]))
            _replace(include, fallback.text or "", list(fallback))

    def _load(self, include: Element, target: Path) -> Element | str | None:
        """The text or element that is included; None if its xpointer finds nothing."""
        sources = self._sources
        try:
            if include.get("parse") == "text":
                return sources.read(target).decode(include.get("encoding", "utf-8-sig"))
            if pointer := include.get("xpointer"):
                return self._part(target, pointer)
            return parse(sources.read(target), target, sources)
        except (FileError, UnicodeError, LookupError) as error:
            place = at_line(error.line) if isinstance(error, FileError) else ""
            reason = f"it includes {target.name}{place}: {error}"
            raise FileError(reason, include.sourceline) from None

    def _part(self, target: Path, pointer: str) -> Element | None:
        """A register that many includes point into is parsed, and counted, once."""
        if target not in self._parts:
            root = parse(self._sources.read(target), target, self._sources)
            ids: dict[str | None, Element] = {}
            for element in root.iter():
                ids.setdefault(identifier(element), element)
            self._parts[target] = root, ids
        if (part := _pointed(*self._parts[target], pointer)) is None:
            return None
        self._sources.usage.add_markup(etree.tostring(part, encoding="utf-8"))
        return deepcopy(part)


def _is_member(parent: Element, target: Path, sources: Sources) -> bool:
    """Whether the target's root is `TEI` or `teiCorpus`."""
    try:  # with its own allowance: an archive's master file includes thousands
        separate = Sources(sources.edition, sources.entity_tables)
        return name_of(parse(separate.read(target), target, separate)) in ROOTS
    except FileError:
        return name_of(parent).startswith("teiCorpus")  # it is reported under its own name


def _based(include: Element, href: str) -> str:
    """The href with each `xml:base` around it applied."""
    for element in (include, *include.iterancestors()):
        if (base := element.get(_XML_BASE)) and not re.match(r"/|\w+:", href):
            href = base[: base.rfind("/") + 1] + href
    return href


def _pointed(root: Element, ids: dict[str | None, Element], pointer: str) -> Element | None:
    """Follow a bare id or the element() scheme, the two that XInclude requires."""
    parts = re.fullmatch(r"(?:element\()?([\w.-]*)((?:/[1-9]\d*)*)\)?", pointer.strip())
    if not parts:
        return None
    steps = [int(step) - 1 for step in parts[2].split("/")[1:]]
    pointed = ids.get(parts[1]) if parts[1] else root
    for step in steps if parts[1] else steps[1:]:
        pointed = pointed[step] if pointed is not None and step < len(pointed) else None
    return pointed


def _hold_text(include: Element, text: str) -> None:
    """The include becomes a plain wrapper: merging many texts into one would take square time."""
    include.clear(keep_tail=True)
    include.tag = _INCLUDED_TEXT
    try:
        include.text = text
    except ValueError:
        reason = "an included text holds control characters. Remove them."
        raise FileError(reason, include.sourceline) from None


def _replace(include: Element, text: str, children: list[Element]) -> None:
    """Put the text and then the children in the include's place, keeping what follows it."""
    parent = include.getparent()
    assert parent is not None
    if not children:
        return _hold_text(include, text)
    children[-1].tail = (children[-1].tail or "") + (include.tail or "")
    if text and (previous := include.getprevious()) is not None:
        previous.tail = (previous.tail or "") + text
    elif text:
        parent.text = (parent.text or "") + text
    for child in children:
        include.addprevious(child)
    parent.remove(include)
