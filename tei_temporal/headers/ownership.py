"""Telling what we wrote from what an editor put into it. When in doubt, it is the editor's."""

import re
from dataclasses import dataclass, field
from typing import Self, get_args
from xml.parsers import expat

from tei_temporal.errors import FileError, SettingError
from tei_temporal.headers.annotation import NAMESPACES, SCHEME
from tei_temporal.headers.entries import (
    CANDIDATES,
    CHANCES,
    DATED_AGAINST,
    FROM_FLAGS,
    NEIGHBOURS,
    NO_FLAGS,
)
from tei_temporal.results import FactKind
from tei_temporal.results.flags import Flag
from tei_temporal.settings import XPATH, Settings, checked_setting, having
from tei_temporal.tei.names import OUR_MARK, TEI
from tei_temporal.tei.xpath import check_xpath

SPACE = " \t\r\n"
_ANY, _NUMBER, _LEVEL, _KEY = ".*", "-?[0-9]+", r"0\.(50|80|95)", r"#.+|[0-9]+"
_VERSION = r"[0-9]+(\.[0-9]+)*((a|b|rc|\.post|\.dev)[0-9]+)*"
_OPEN_END = f"{_NUMBER}( B?CE)? or (earlier|later)"
_FLAG = "|".join(get_args(Flag))
_SHORT_HASH = "sha256:[0-9a-f]{16}"
_HASHES = {
    "textHash": "sha256:[0-9a-f]{64}",
    **dict.fromkeys(("factsHash", "dateHash", "valuesHash"), _SHORT_HASH),
}
_CHANCES = dict.fromkeys(CHANCES, r"[01]\.[0-9]{3}")
_ODDS = r"[0-9]+\.[0-9]{2}"

# Each element's attributes, with the values that we write.
ATTRIBUTES: dict[str, dict[str, str]] = {
    "xenoData": {"n": OUR_MARK},
    "analysis": {"toolVersion": _VERSION, "emptyHeader": "true", **_HASHES},
    "document": {"text": _KEY, **_HASHES},
    "setting": {"key": r"\S+", "value": _ANY},
    "estimate": {"openEnd": _OPEN_END, "year": _NUMBER, "ownDateUsed": "false", **_CHANCES},
    "bounded": {"year": _NUMBER, "ownDateUsed": "true", **_CHANCES},
    "likely": {"rank": f"[1-{CANDIDATES}]", "year": _NUMBER, "probability": r"[01]\.[0-9]{2}"},
    "fact": {"kind": "|".join(get_args(FactKind))},
    "interval": {
        "level": _LEVEL,
        **dict.fromkeys(("lower", "upper", "openLower", "openUpper"), _NUMBER),
    },
    "density": {"start": _NUMBER, "step": _NUMBER, "permille": "[0-9 ]*"},
    "cluster": {"key": _NUMBER, "size": _NUMBER, "dated": _NUMBER},
    "flag": {"key": _FLAG, "slipOdds": _ODDS},
    "twin": {"doc": _ANY},
    "suggestion": {"field": _ANY, "ownValueUsed": "false"},
    "candidate": {"rank": f"[1-{CANDIDATES}]", "value": _ANY, "probability": r"[01]\.[0-9]{2}"},
    "neighbour": {"rank": f"[1-{NEIGHBOURS}]", "doc": _ANY, "year": _NUMBER},
    "profileDesc": {"n": OUR_MARK},
    "textClass": {"n": _KEY},
    "classCode": {"scheme": f"{SCHEME}.+", "n": f"{SCHEME}.+"},
}
_ENTRY = ("setting", "estimate", "bounded", "cluster", "flag", "twin", "suggestion", "neighbour")
_CHILDREN = {
    "": ("xenoData", "profileDesc"),
    "xenoData": ("analysis",),
    "analysis": ("document", *_ENTRY),
    "document": _ENTRY,
    "estimate": ("interval", "density"),
    "bounded": ("interval", "likely", "fact"),
    "cluster": ("density",),
    "suggestion": ("candidate",),
    "profileDesc": ("textClass",),
    "textClass": ("classCode",),
}
# The attribute in which siblings of one name differ. Of any other element we write just one.
_DISTINCT = {
    "document": "text",
    "setting": "key",
    "interval": "level",
    "flag": "key",
    "suggestion": "field",
    "candidate": "rank",
    "likely": "rank",
    "fact": "kind",
    "neighbour": "rank",
    "textClass": "n",
}
# The text of each classCode, by the word that follows our namespace in its scheme.
_CODES = {
    **_HASHES,
    "settingsHash": _SHORT_HASH,
    "emptyHeader": "true",
    "estimate": f"{_NUMBER}|{_OPEN_END}",
    "median": _NUMBER,
    "estimateUsingOwnDate": _NUMBER,
    "cluster": _NUMBER,
    "flag": _FLAG,
    "slipOdds": _ODDS,
    **_CHANCES,
    **{f"{name}UsingOwnDate": pattern for name, pattern in _CHANCES.items()},
    **{
        f"{name}:0.{level}": f"{_NUMBER} {_NUMBER}( or earlier)?( or later)?"
        for name in ("interval", "intervalUsingOwnDate")
        for level in (50, 80, 95)
    },
}


class EditedAnnotation(FileError):
    """An annotation holds something of the editor's, so it may be neither replaced nor removed."""

    @classmethod
    def with_addition(cls, what: str, line: int) -> Self:
        """For markup or text that we never write."""
        return cls(
            f"the annotation has {what} that tei-temporal did not write, so the file was left as "
            f'it is. Move that out of the element with n="{OUR_MARK}", and try again.',
            line,
        )

    @classmethod
    def with_edited_value(cls) -> Self:
        """For a value that we might have written, but did not."""
        return cls(
            "a year or another value in the annotation was edited, so the file was left as it is. "
            "Move what you want to keep out of it (a date belongs in origDate). Then run "
            "`tei-temporal strip --discard-edits` on the file, and annotate it again if you wish."
        )


def check_no_additions(source: str) -> None:
    """Raise EditedAnnotation unless all of this element's source has the form that we write.

    Spacing, quotes, prefixes and the order of attributes are the XML editor's, and may differ.
    """
    _Walk().through(source)


@dataclass
class _Open:
    name: str
    prefix: str
    attributes: dict[str, str]
    line: int
    text: str = ""
    children: set[tuple[str, ...]] = field(default_factory=set)


class _Walk:
    """Expat's events, each held against the tables above."""

    def __init__(self) -> None:
        self.stack = [_Open("", "", {}, 1)]
        # Without namespace processing, since prefixes may be declared outside this fragment.
        self.parser = parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.CommentHandler = lambda text: self._refuse("a comment")
        parser.ProcessingInstructionHandler = lambda *parts: self._refuse("an instruction")
        parser.StartCdataSectionHandler = lambda: self._refuse("a CDATA section")

    def through(self, source: str) -> None:
        try:
            self.parser.Parse(source.encode(errors="replace"), True)
        except expat.ExpatError as error:  # the file is well-formed, but its DTD is not here
            raise EditedAnnotation.with_addition(
                "an entity or other markup", error.lineno
            ) from None

    def _refuse(self, what: str, line: int | None = None) -> None:
        raise EditedAnnotation.with_addition(what, line or self.parser.CurrentLineNumber)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self.stack[-1]
        prefix, _, name = tag.rpartition(":")
        own_prefix = prefix == parent.prefix or parent.name in ("", "xenoData")
        if name not in _CHILDREN.get(parent.name, ()) or not own_prefix:
            self._refuse(f"an element <{tag}>")
        for key, value in attributes.items():
            if key.partition(":")[0] == "xmlns":
                known = value in (*NAMESPACES, TEI)
            else:
                known = key in ATTRIBUTES[name] and _fits(ATTRIBUTES[name][key], value)
            if not known:
                self._refuse(f"an attribute or value in @{key}")
        self.stack.append(_Open(name, prefix, attributes, self.parser.CurrentLineNumber))

    def _text(self, text: str) -> None:
        if self.stack[-1].name == "classCode":
            self.stack[-1].text += text
        elif text.strip(SPACE):
            self._refuse("text")

    def _end(self, tag: str) -> None:
        element, siblings = self.stack.pop(), self.stack[-1].children
        name, value = element.name, element.attributes.get
        identity: tuple[str, ...] = (name, value(_DISTINCT.get(name, ""), ""))
        if name == "classCode":
            code = re.sub(f"^{SCHEME}", "", value("scheme", value("n", "")))
            ours = _is_code(code, element.text) and not (value("scheme") and value("n"))
            identity = (code, element.text if code == "flag" else "")
        elif name == "setting":
            ours = _is_setting(value("key", ""), value("value", ""))
        elif name == "textClass":
            ours = ("textHash", "") in element.children
        else:
            ours = True
        if not ours or identity in siblings:
            self._refuse(f"a <{tag}> or a value in it", element.line)
        siblings.add(identity)


def _fits(pattern: str, value: str) -> bool:
    spaced = re.sub(f"[{SPACE}]+", " ", value.strip(SPACE))
    return re.fullmatch(pattern, spaced) is not None


def _is_code(code: str, text: str) -> bool:
    if code.startswith("setting:"):
        return _is_setting(code.removeprefix("setting:"), text.strip(SPACE))
    return code in _CODES and _fits(_CODES[code], text)


def _is_setting(key: str, value: str) -> bool:
    """Whether an analysis could have had this setting. A remark added to a value makes it none."""
    if key == FROM_FLAGS:
        return all("." in n or n in (NO_FLAGS, *Settings.__struct_fields__) for n in value.split())
    if key == DATED_AGAINST:
        return True
    if key == "backend":
        return len(value.split()) == 1
    if "." in key:  # a backend's own, of which only a number's form is known here
        return re.match(r"[-0-9.]+\s+[^\W\d]", value) is None
    try:
        if key in having(XPATH):
            check_xpath(key, value)
        else:
            checked_setting(key, value)
    except SettingError:
        return False
    return True
