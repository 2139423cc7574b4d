"""The text of a charter, by the rules that hold for TEI."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

Element = Any
Level = Literal["facsimile", "diplomatic", "normalised"]

_NOT_READ = set(
    "note witDetail bibl scriptDesc supplied metamark figure figDesc pict anchor ptr".split()
)
_APART = set("p pTenor div head h1 h2 list item space gap".split())
# Words and the parts of the formulary are apart from each other, but not from a stop after them.
_UNITS = set(
    """w invocatio intitulatio inscriptio publicatio arenga narratio rogatio intercessio dispositio
    corroboratio sanctio subscriptio datatio apprecatio notariusSub""".split()
)
_BREAKS = {"lb", "pb", "cb"}
# Printed editions raise the letters that the scribe set above others.
_ABOVE = dict(zip("aeiouv", "\u0363\u0364\u0365\u0366\u0367\u036e", strict=True))
_NOTE_MARK = re.compile(r"\W*+(?:\d++|[a-z]|[a-z]{2}\))?\W*+")
_JOINT = "\0"  # a break inside a word; no XML holds this character
_LINE_END = re.compile(r"[\s\0]++")


def tenor_text(tenors: Sequence[Element]) -> str | dict[Level, str]:
    """It has two levels only if the markup gives both an abbreviation and its expansion."""
    written, expanded = (
        _spaced(" ".join("".join(_pieces(tenor, expand)) for tenor in tenors))
        for expand in (False, True)
    )
    has_both = any(
        element.get("abbr") or element.get("expan") or _name(element.getparent()) == "choice"
        for tenor in tenors
        for element in tenor.iter("{*}abbr", "{*}expan")
    )
    return {"facsimile": written, "diplomatic": expanded} if has_both else expanded


def _spaced(text: str) -> str:
    """Breaks take the white space around them. Editors also type || for the end of a line."""

    def space(run: re.Match[str]) -> str:
        if _JOINT in run[0]:
            return "\n" if text[run.start() - 1] in "-‐⸗⹀꞊¬\xad" else ""  # the hyphen joins it
        return "\n" if "\n" in run[0] else " "

    text = text.replace("||", "")
    return _LINE_END.sub(space, text)


def _name(element: Element | None) -> str:
    return "" if element is None else element.tag.rpartition("}")[2]


def _pieces(element: Element, expand: bool, in_word: bool = False) -> Iterator[str]:
    name, content = _name(element), "".join(element.itertext()).strip()
    in_word = in_word or name == "w"

    def plain(text: str | None) -> str:
        return "".join((text or "").split()) if in_word else (text or "").replace("\n", " ")

    if reading := _other_reading(element, expand, content):
        yield reading
    elif name == "sup" or (name == "hi" and element.get("rend", "").startswith("sup")):
        # A number or "a)" marks a footnote.
        yield _ABOVE.get(content, content if content.isalpha() else "")
    elif name in _BREAKS:
        yield _JOINT if element.get("break", "no" if in_word else "") == "no" else "\n"
    elif name in ("app", "choice"):
        for child in _chosen(element, expand):
            yield from _pieces(child, expand, in_word)
    elif name == "ref" and _NOTE_MARK.fullmatch(content):
        return
    elif name not in _NOT_READ and not (expand and name == "del"):
        yield " " * (name in _APART) + plain(element.text)
        for child in element:
            if _name(child) != "rdg":
                yield from _pieces(child, expand, in_word)
            touches = _name(child) in _UNITS and _name(child.getnext()) in _UNITS
            yield plain(child.tail) or " " * touches
        yield " " * (name in _APART)


def _other_reading(element: Element, expand: bool, content: str) -> str | None:
    """It stands in an attribute, as in TEI P4."""
    attributes = {
        "abbr": "expan" if expand else "",
        "expan": "" if expand and content else "abbr",
        "reg": "orig",
        # The schema has `corr` for the scribe's correction. An editor's names who is responsible.
        "corr": "sic" if element.get("resp") or not expand else "",
    }
    attribute = attributes.get(_name(element))
    return element.get(attribute) if attribute else None


def _chosen(element: Element, expand: bool) -> list[Element]:
    """The one alternative that is read, if there is any."""
    wanted = ["lem", "rdg", "sic", "orig", *(["expan"] if expand else []), "abbr"]
    children = [child for child in element if _name(child) not in _NOT_READ]
    if _name(element) == "choice":
        children = [child for child in children if "".join(child.itertext()).strip()]
    return [*(c for name in wanted for c in children if _name(c) == name), *children][:1]
