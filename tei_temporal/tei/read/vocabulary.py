"""What the names and attributes of elements mean for the text. docs/reading.md states the rules."""

import re

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.names import Element, content, name_of
from tei_temporal.tei.read.spacing import HYPHENS

MENOTA_LEVELS: dict[Level, str] = {
    "facsimile": "me:facs",
    "diplomatic": "me:dipl",
    "normalised": "me:norm",
}
# The children of a `choice` that each level takes, best first.
PREFERRED: dict[Level, tuple[str, ...]] = {
    "facsimile": ("me:facs", "abbr", "am", "orig", "sic"),
    "diplomatic": ("me:dipl", "expan", "ex", "orig", "sic", "abbr"),
    "normalised": ("me:norm", "reg", "corr", "expan", "ex"),
}
NEVER = """teiHeader note noteGrp fw figDesc desc metamark front back wit witDetail index interp
    interpGrp span spanGrp fs certainty precision respons facsimile standOff xenoData
    binaryObject me:pal""".split()
DESCRIPTIONS = """msDesc msDescription msIdentifier physDesc object witness witList biblStruct
    biblFull person personGrp place org event nym listAnnotation listApp listBibl listChange
    listEvent listForest listNym listObject listOrg listPerson listPlace listRelation
    listTranspose listWit""".split()
BREAKS = ("lb", "pb", "cb", "gb")
LINES = ("line", "l")  # exports of recognised handwriting use either for a line of the page
DIVS = ("div", *(f"div{n}" for n in range(8)))
BLOCKS = """text body floatingText head lg list item label table row cell sp speaker stage
    opener closer dateline salute signed byline trailer argument epigraph postscript address
    addrLine figure bibl surface zone u entry titlePart castItem""".split()
SEPARATE = frozenset({*DIVS, *BLOCKS, *LINES, *BREAKS, "p", "ab"})
DATES = ("date", "origDate", "dateRange", "docDate")
# P4 keeps the other reading in an attribute: <abbr expan="domini">.
P4_OTHER = {"abbr": "expan", "sic": "corr", "orig": "reg"}
P4_OTHER |= {editor: scribe for scribe, editor in P4_OTHER.items()}

_LOST = re.compile(
    r"\b(lost|loss|damag|illegib|unreadab|restor|lacun|faded|hole|torn\b|eras|rasur|stain|trimm"
    r"|(text)?verlust|verlor|beschädig|unleser|unlesbar|loch|perdu|illisib|endommag|illeggib"
    r"|guasto|ilegib|onleesba)"
)
_PUNCTUATION = ".,;:!?·'’\"()"


def was_there(supplied: Element) -> bool:
    """Whether supplied text once stood on the page, rather than being left out by the scribe."""
    why = f"{supplied.get('reason', '')} {supplied.get('type', '')}"
    return bool(_LOST.search(why.lower().replace("_", " "))) or _within(supplied, "damage")


def still_stands(deletion: Element) -> bool:
    """Whether a `del` or `delSpan` was taken back, or is an erasure that nothing replaces."""
    how = f"{deletion.get('rend')} {deletion.get('type')}".lower()
    erased = "eras" in how or "rasur" in how
    return _within(deletion, "restore") or (erased and not _within(deletion, "subst"))


def _within(element: Element, name: str) -> bool:
    return next(element.iterancestors(f"{{*}}{name}"), None) is not None


def continues_word(milestone: Element) -> bool:
    """Whether a break says that it falls within a word, as P5 or an older custom has it."""
    if said := milestone.get("break"):
        return said == "no"
    how = milestone.get("type") or milestone.get("rend") or ""
    return how.lower() in ("worddiv", "inword", "hyphen", "hypheninword", "nobreak")


def is_hyphen(text: str) -> bool:
    """Whether the text is one hyphen."""
    return len(text) == 1 and text in HYPHENS


def is_weak_hyphen(punctuation: Element) -> bool:
    """Whether a `pc` stands within a word, and is no apostrophe, point or the like."""
    if punctuation.get("force") != "weak":
        return False
    sign = content(punctuation)
    return not sign or sign not in _PUNCTUATION


def is_supplied_heading(element: Element) -> bool:
    """Whether every letter of a `head` is supplied, or every letter of a `supplied` is a head's."""
    inner = "supplied" if name_of(element) == "head" else "head"
    if next(element.iter(f"{{*}}{inner}"), None) is None:
        return False
    return not _letters_outside(element, inner)


def _letters_outside(element: Element, inner: str) -> bool:
    own = [element.text or "", *(child.tail or "" for child in element)]
    return any(character.isalnum() for text in own for character in text) or any(
        _letters_outside(child, inner)
        for child in element
        if name_of(child) != inner and name_of(child) not in NEVER
    )
