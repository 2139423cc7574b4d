"""XInclude, from files inside the edition only."""

import re
from pathlib import Path

from tei_temporal.corpus.documents import Problem
from tei_temporal.corpus.files import SUFFIXES
from tei_temporal.errors import FileError
from tei_temporal.phrases import at_line
from tei_temporal.tei.names import ROOTS, XINCLUDE, Element, identifier, name_of
from tei_temporal.tei.parsing import Sources, parse

INCLUDE = f"{{{XINCLUDE}}}include"
INCLUDED = "{urn:x-tei-temporal:reader}included"  # marks headers that live in another file
MAX_INCLUDE_DEPTH = 10
MAX_INCLUDES = 10_000
_XML_BASE = "{http://www.w3.org/XML/1998/namespace}base"


def expand(root: Element, path: Path, sources: Sources, in_folder: bool) -> list[Problem]:
    """Replace each include by its target. Those that cannot be followed stay, with a problem.

    When a folder is read, a corpus member in a TEI file of its own is read there, and not here too.
    """
    problems: list[Problem] = []
    _expand(root, (path,), sources, in_folder, problems)
    return problems


def _expand(
    root: Element,
    chain: tuple[Path, ...],
    sources: Sources,
    in_folder: bool,
    problems: list[Problem],
) -> None:
    """`chain` holds the files that led here, the present one last."""
    for include in list(root.iterdescendants(INCLUDE)):
        parent = include.getparent()
        if parent is None or next(include.iterancestors(INCLUDE), None) is not None:
            continue
        href = include.get("href", "")
        line = include.sourceline if len(chain) == 1 else None
        if len(chain) > MAX_INCLUDE_DEPTH or len(sources.opened) > MAX_INCLUDES:
            raise FileError(
                f"its includes run in a circle, nest over {MAX_INCLUDE_DEPTH} deep or number "
                f"over {MAX_INCLUDES:,}. Simplify them."
            )
        target = sources.locate(_based(include, href), chain[-1].parent)
        if in_folder and target and _is_member(include, parent, target, sources):
            _replace(include, "", [])
            continue
        found = _load(include, target, sources) if target else None
        fallback = include.find(f"{{{XINCLUDE}}}fallback")
        if isinstance(found, str):
            _replace(include, found, [])
            continue
        if found is not None and target:
            _expand(found, (*chain, target), sources, in_folder, problems)
            for header in found.iter("{*}teiHeader"):
                header.set(INCLUDED, href)
            found.tail = None
            _replace(include, "", [found])
            continue
        message = f"the include of {href} was not followed: no such file or part in the edition"
        problems.append(Problem("include", message, line))
        if fallback is not None:
            _expand(fallback, (*chain, chain[-1]), sources, in_folder, problems)
            _replace(include, fallback.text or "", list(fallback))


def _is_member(include: Element, parent: Element, target: Path, sources: Sources) -> bool:
    """Whether the target is a whole TEI file, which the folder's listing reaches by itself."""
    if (
        name_of(parent) not in ROOTS
        or include.get("xpointer")
        or target.suffix.lower() not in SUFFIXES
    ):
        return False
    try:  # with its own allowance: an archive's master file includes thousands
        own = Sources(sources.edition, sources.entity_tables)
        return name_of(parse(own.read(target), target, own)) in ROOTS
    except FileError:
        return name_of(parent).startswith("teiCorpus")  # it is reported under its own name


def _based(include: Element, href: str) -> str:
    """The href with each `xml:base` around it applied."""
    for element in (include, *include.iterancestors()):
        if (base := element.get(_XML_BASE)) and not re.match(r"/|\w+:", href):
            href = base[: base.rfind("/") + 1] + href
    return href


def _load(include: Element, target: Path, sources: Sources) -> Element | str | None:
    """The text or element that is included; None if its xpointer finds nothing."""
    try:
        data = sources.read(target)
        if include.get("parse") == "text":
            return data.decode(include.get("encoding", "utf-8-sig"))
        return _pointed(parse(data, target, sources), include.get("xpointer"))
    except (FileError, UnicodeDecodeError, LookupError) as error:
        place = at_line(error.line) if isinstance(error, FileError) else ""
        raise FileError(f"it includes {target.name}{place}: {error}", include.sourceline) from None


def _pointed(root: Element, pointer: str | None) -> Element | None:
    """Follow a bare id or the element() scheme, the two that XInclude requires."""
    if not pointer:
        return root
    parts = re.fullmatch(r"(?:element\()?([\w.-]*)((?:/[1-9]\d*)*)\)?", pointer.strip())
    if not parts:
        return None
    steps = [int(step) - 1 for step in parts[2].split("/")[1:]]
    found = next((e for e in root.iter() if identifier(e) == parts[1]), None) if parts[1] else root
    for step in steps if parts[1] else steps[1:]:
        found = found[step] if found is not None and step < len(found) else None
    return found


def _replace(include: Element, text: str, children: list[Element]) -> None:
    """Put the text and then the children in the include's place, keeping what follows it."""
    parent, previous = include.getparent(), include.getprevious()
    assert parent is not None
    if children:
        children[-1].tail = (children[-1].tail or "") + (include.tail or "")
    else:
        text += include.tail or ""
    try:
        if previous is None:
            parent.text = (parent.text or "") + text
        else:
            previous.tail = (previous.tail or "") + text
    except ValueError:
        reason = "an included text holds control characters. Remove them."
        raise FileError(reason, include.sourceline) from None
    for child in children:
        include.addprevious(child)
    parent.remove(include)
