"""Which blocks hold the source's text, and which the editor's, going by their types."""

from functools import lru_cache
from itertools import takewhile

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.names import Element, name_of
from tei_temporal.tei.vocabulary import (
    DIVS,
    NEUTRAL,
    NEVER,
    TRANSCRIPTION,
    TYPED,
    VERSIONS,
    Force,
    says_only_text,
    term_of,
    words_of,
)

_BEST: dict[Level, tuple[str, ...]] = {
    "facsimile": ("facs", "dipl", "primary", "", "norm", "derived"),
    "diplomatic": ("dipl", "primary", "", "facs", "norm", "derived"),
    "normalised": ("norm", "primary", "", "dipl", "facs", "derived"),
}


def unread_children(parent: Element, level: Level) -> set[Element]:
    """The children that are the editor's by their type, or repeat the text at another level."""
    typed = [e for e in parent if (e.get("type") or e.get("subtype")) and name_of(e) in TYPED]
    divs = [e for e in typed if name_of(e) in DIVS]
    editors = {div for div in divs if is_editors(div)}
    unread = {div for div in editors if not _may_be_the_writers(div, editors)}
    unread |= _other_versions([d for d in divs if d not in editors and d.get("type")], level)
    unread |= {e for e in typed if _force(e) == Force.ALWAYS}
    beside = {e for e in typed if _force(e) == Force.BLOCK}
    # A paragraph that is all there is may be the text in spite of its type, so `init` asks.
    return unread | beside if beside and holds_text(parent, unread | beside) else unread


def _may_be_the_writers(div: Element, editors: set[Element]) -> bool:
    """A writer makes notes and comments too: they show corrections, or are all there is."""
    term = term_of(div)
    if term is None or term.meaning != "commentary":
        return False
    for mark in div.iter("{*}add", "{*}del", "{*}subst", "{*}handShift"):
        if next(mark.iterancestors("{*}note", "{*}app", "{*}quote", "{*}q"), None) is None:
            return True
    inner = {sibling for sibling in editors if term_of(sibling) is term}
    for outer in div.iterancestors():
        if inner != editors or holds_text(outer, inner):
            return False
        if name_of(outer) not in DIVS:
            return name_of(outer) == "body"
        inner = editors = {outer}
    return False


def _other_versions(divs: list[Element], level: Level) -> set[Element]:
    """Those beside a transcription, and the transcriptions that were made for another level."""
    transcriptions = [div for div in divs if _is_transcription(div.get("type", ""))]
    # `diplomatic` beside `normalised` is one text twice, but says nothing of other siblings.
    versions = transcriptions + [div for div in divs if _is_level(div.get("type", ""))]
    others = set(divs) - set(versions) if transcriptions else set()
    if len(set(map(_version_of, versions))) > 1:
        best = _version_of(min(versions, key=lambda div: _rank(div, level)))
        others |= {div for div in versions if _version_of(div) != best}
    return others


def edition_divisions(text: Element, level: Level) -> list[Element]:
    """The EpiDoc edition `div`s to read: of those that stand side by side, the best one."""
    beside: dict[Element | None, list[Element]] = {}
    for div in text.iter("{*}div", "{*}div1"):
        if div.get("type") == "edition" and not _is_set_apart(div, text):
            beside.setdefault(div.getparent(), []).append(div)
    best = [min(divs, key=lambda div: _rank(div, level)) for divs in beside.values()]
    if len(best) < 2:
        return best
    # Under other parents they are other parts of the text, or the same text in another version.
    version = _version_of(min(best, key=lambda div: _rank(div, level)))
    return [div for div in best if _version_of(div) in (version, "", "primary")]


def is_editors(div: Element) -> bool:
    """Whether a division's type says translation, apparatus, commentary or the like."""
    return _force(div) >= Force.DIVISION


def holds_text(element: Element, unread: frozenset[Element] | set[Element] = frozenset()) -> bool:
    """Whether it has more than headings, notes and descriptions, and the `unread` children."""
    return bool((element.text or "").strip()) or any(
        (child.tail or "").strip()
        or (
            name_of(child) != "head"
            and name_of(child) not in NEVER
            and child not in unread
            and holds_text(child)
        )
        for child in element
    )


def _force(element: Element) -> Force:
    term = term_of(element)
    return term.force if term else Force.DOUBT


def _is_set_apart(div: Element, text: Element) -> bool:
    """Whether it is the editor's, or lies in what is: in a note, say, or in another edition."""
    return is_editors(div) or any(
        name_of(outer) in NEVER
        or (name_of(outer) in DIVS and (outer.get("type") == "edition" or is_editors(outer)))
        for outer in takewhile(lambda outer: outer is not text, div.iterancestors())
        if div is not text
    )


def _rank(div: Element, level: Level) -> tuple[bool, bool, int]:
    """Lowest for the version made for this level; empty and derived ones come last."""
    version = _version_of(div)
    return version == "derived", not holds_text(div), _BEST[level].index(version)


def _version_of(div: Element) -> str:
    return _version(f"{div.get('type')} {div.get('subtype', '')}")


@lru_cache(maxsize=1024)
def _is_transcription(label: str) -> bool:
    words = tuple(word for word in words_of(label) if not _version(word) and word != "critical")
    return says_only_text(words) and any(map(TRANSCRIPTION.is_one, words))


@lru_cache(maxsize=1024)
def _is_level(label: str) -> bool:
    words = [word for word in words_of(label) if not NEUTRAL.is_one(word)]
    return len(words) == 1 and _version(words[0]) not in ("", "primary")


@lru_cache(maxsize=1024)
def _version(label: str) -> str:
    return next((name for name, words in VERSIONS.items() if words.are_in(label)), "")
