"""XPath 1.0 as editors type it: `//p` and `//tei:p` both mean TEI's `p`, in P5 and P4."""

import re
from difflib import get_close_matches
from functools import cache
from itertools import islice

from lxml import etree

from tei_temporal.errors import FileError, SettingError
from tei_temporal.phrases import suggest
from tei_temporal.tei.names import MENOTA, TEI, XINCLUDE, Element, content, local

_PREFIXES = {"tei": TEI, "me": MENOTA, "xi": XINCLUDE}
_FUNCTIONS = """boolean ceiling comment concat contains count false floor id lang last
    local-name name namespace-uri node normalize-space not number position
    processing-instruction round starts-with string string-length substring substring-after
    substring-before sum text translate true""".split()
_NAME = r"[^\W\d][\w.-]*"
_TOKEN = re.compile(
    rf"""(?P<space>\s+)|"[^"]*"|'[^']*'|[\d.]+|(?P<axis>{_NAME}\s*::)
    |(?P<name>{_NAME}(?::(?:{_NAME}|\*))?)(?P<call>\s*\()?|.""",
    re.VERBOSE,
)


def check_xpath(key: str, expression: str) -> None:
    """Refuse a wrong expression now, with its place, rather than once for every file."""
    try:
        _compiled(expression, True)(etree.Element("TEI"))
    except SettingError as error:
        raise SettingError(f"In {key} = {expression!r}, {error}") from None
    except etree.XPathError as error:
        raise SettingError(
            f"{key} = {expression!r} is not XPath 1.0 ({error}). Check its brackets and "
            "quotes; a valid one is \"//div[@type='regest']\"."
        ) from None


def select(expression: str, context: Element) -> list[Element | str]:
    """The elements or strings that the expression gives. True gives one string, false none."""
    try:
        selected = _compiled(expression, str(context.tag).startswith("{"))(context)
    except etree.XPathError as error:
        raise FileError(f"the XPath {expression!r} fails here ({error}). Correct it.") from None
    if isinstance(selected, list):
        return [item if isinstance(item, etree._Element) else str(item) for item in selected]
    if isinstance(selected, float):
        return [f"{selected:g}"] if selected == selected else []  # NaN is XPath's "no number"
    return [str(selected)] if selected else []


def elements(expression: str, context: Element) -> list[Element]:
    """As `select`, but attributes and other strings are passed over."""
    return [item for item in select(expression, context) if not isinstance(item, str)]


def strings(expression: str, context: Element) -> list[str]:
    """The distinct, non-empty string values, in document order."""
    values = (
        " ".join(item.split()) if isinstance(item, str) else content(item)
        for item in select(expression, context)
    )
    return list(dict.fromkeys(value for value in values if value))


def is_absolute(expression: str) -> bool:
    """Whether each branch starts at the file's root, so that all its documents get one answer."""
    return all(branch.lstrip().startswith("/") for branch in expression.split("|"))


def misspelling(expression: str, root: Element) -> str:
    """For an expression that matches nothing: the element name that may have been meant."""
    names = [
        t["name"].removeprefix("tei:")
        for t in _TOKEN.finditer(re.sub(r"@[\w:]+", "", expression))
        if t["name"] and not t["call"]
    ]
    for name in names:
        if next(root.iter("{*}" + name.rpartition(":")[2]), None) is None:
            near = get_close_matches(
                name, {local(str(e.tag)) for e in islice(root.iter(), 500)}, n=1
            )
            return f" Did you mean '{near[0]}' for '{name}'?" if near else ""
    return ""


@cache
def _compiled(expression: str, namespaced: bool) -> etree.XPath:
    """With `tei:` put on element names for a namespaced file, and taken off for P4."""
    # XPath 1.0, section 3.7: after an operand, a name (`div`, `and`) or `*` is an operator.
    parts = []
    after_operand = attribute = False
    for token in _TOKEN.finditer(expression):
        word = token[0]
        if token["space"]:
            parts.append(word)
            continue
        if token["name"] and not after_operand:
            _check_name(token)
            if not token["call"] and not attribute:
                bare = word.removeprefix("tei:")
                word = f"tei:{bare}" if namespaced and ":" not in bare else bare
            after_operand = not token["call"]
        elif word == "*":
            after_operand = not after_operand
        else:
            after_operand = word[0] in "\"').]0123456789"
        attribute = word == "@" or bool(token["axis"] and word.startswith("attribute"))
        parts.append(word)
    return etree.XPath("".join(parts), namespaces=_PREFIXES, smart_strings=False)


def _check_name(token: re.Match[str]) -> None:
    """Refuse an unknown function or prefix, and suggest the nearest."""
    name, place = token["name"], f"at character {token.start() + 1}"
    prefix, colon, _ = name.partition(":")
    if token["call"] and name not in _FUNCTIONS:
        raise SettingError(f"XPath 1.0 has no {name}() ({place}). {suggest(name, _FUNCTIONS)}")
    if colon and prefix not in (*_PREFIXES, "xml"):
        raise SettingError(
            f"the prefix '{prefix}' ({place}) is unknown. {suggest(prefix, _PREFIXES)}"
        )
