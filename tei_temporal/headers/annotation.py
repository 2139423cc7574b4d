"""The annotation's two forms, written and read back. docs/headers.md describes them."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.parsers import expat
from xml.sax.saxutils import escape

from tei_temporal.errors import FileError
from tei_temporal.headers.entries import CHANCES, Node, short_hash, years_of
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.version import VERSION

NAMESPACE = "urn:x-tei-temporal:2"
NAMESPACES = ("urn:x-tei-temporal:1", NAMESPACE)  # all that format 1 holds is in format 2 too
SCHEME = f"(?:{'|'.join(NAMESPACES)}):"  # how the name of a `classCode` begins
_HASHES = ("textHash", "factsHash", "dateHash")
_SEAL = "valuesHash"  # of all that an entry says, so that an edit shows
# What the native form calls each kind of estimate, and its parts, ends in this.
_SUFFIXES = {"estimate": "", "bounded": "UsingOwnDate"}
_ENDS = (("lower", "openLower", "earlier"), ("upper", "openUpper", "later"))
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REFERENCES = {'"': "&quot;"} | {sign: f"&#{ord(sign)};" for sign in "\n\r\t\x7f"}


@dataclass
class Annotation:
    """An entry for each document under one header, keyed by its fragment or by ''.

    Entries are nodes in the shape of `tt:document`, whichever form the file has.
    """

    entries: dict[str, Node]
    native: bool
    empty_header: bool  # it was `<teiHeader/>`, which strip must restore


def render(annotation: Annotation, prefix: str, p4: bool) -> list[tuple[int, str]]:
    """The element as lines of ASCII, which suits every encoding, each with its depth."""
    if annotation.native:
        return list(_lines(_as_native(annotation, "n" if p4 else "scheme"), prefix))
    attributes = {"xmlns:tt": NAMESPACE, "toolVersion": VERSION}
    if annotation.empty_header:
        attributes["emptyHeader"] = "true"
    if lone := annotation.entries.get(""):
        analysis = _sealed(Node("analysis", attributes | lone.attributes, lone.children))
    else:
        entries = [
            _sealed(Node("document", {"text": key} | entry.attributes, entry.children))
            for key, entry in annotation.entries.items()
        ]
        analysis = Node("analysis", attributes, entries)
    return [
        (0, f'<{prefix}xenoData n="{OUR_MARK}">'),
        *_lines(analysis, "tt:", 1),
        (0, f"</{prefix}xenoData>"),
    ]


def read_annotation(source: str) -> Annotation:
    """The annotation in this element's source. One that was mangled has no entries."""
    version = re.search(r"urn:x-tei-temporal:(\d+)", source)
    if version and version[0] not in NAMESPACES:
        raise FileError("its annotation is from a newer tei-temporal. Upgrade to change it.")
    root = _parsed(source)
    if root.name == "profileDesc":
        return _from_native(root)
    analysis = next(iter(root.all("analysis")), Node("analysis"))
    entries = {
        node.attributes.get("text", ""): Node(
            "document", {k: v for k, v in node.attributes.items() if k in _HASHES}, node.children
        )
        for node in analysis.all("document") or [analysis]
        if "textHash" in node.attributes
    }
    return Annotation(entries, False, "emptyHeader" in analysis.attributes)


def values_are_edited(source: str) -> bool:
    """Whether any entry in this element's source has other values than it was written with."""
    root = _parsed(source)
    for group in root.all("textClass"):
        codes = [_code(node) for node in group.children]
        hashes = dict(codes)
        if hashes.get(_SEAL) not in (None, _codes_hash(codes)):
            return True
        if hashes.get("settingsHash") not in (None, _settings_hash(codes)):
            return True
    for analysis in root.all("analysis"):
        for entry in (analysis, *analysis.all("document")):
            if entry.attributes.get(_SEAL, "").strip() not in ("", _entry_hash(entry)):
                return True
    # Earlier releases wrote no hash of the values. Their years can still show an edit.
    return _SEAL not in source and not all(map(_in_order, read_annotation(source).entries.values()))


def _in_order(entry: Node) -> bool:
    """We write a median within its intervals, and each interval within the wider ones."""
    for years in filter(None, (years_of(entry, name) for name in _SUFFIXES)):
        lower, upper = years[1::2], years[2::2]
        if (ordered := [*reversed(lower), years.year, *upper]) != sorted(ordered):
            return False
    return True


def _sealed(entry: Node) -> Node:
    return Node(entry.name, entry.attributes | {_SEAL: _entry_hash(entry)}, entry.children)


def _entry_hash(entry: Node) -> str:
    def values(node: Node) -> Iterator[tuple[str, str]]:
        for key, value in sorted(node.attributes.items()):
            if not key.startswith("xmlns"):
                yield f"{node.name}/{key}", value
        for child in node.children:
            yield from values(child)

    keys = _HASHES if "dateHash" in entry.attributes else _HASHES[:2]
    inputs = [(key, entry.attributes.get(key, "")) for key in keys]
    return _codes_hash([*inputs, *(pair for child in entry.children for pair in values(child))])


def _codes_hash(codes: Iterable[tuple[str, str]]) -> str:
    """Of names and values as a parser gives them back. Spacing is the XML editor's."""
    pairs = [[_NOT_XML.sub("\ufffd", text).split() for text in c] for c in codes if c[0] != _SEAL]
    return short_hash(json.dumps(pairs))


def _settings_hash(codes: Iterable[tuple[str, str]]) -> str:
    """Earlier releases wrote this in the native form, of its settings alone."""
    settings = "".join(name + text for name, text in codes if name.startswith("setting:"))
    return short_hash("".join(_NOT_XML.sub("\ufffd", settings).split()))


def _code(node: Node) -> tuple[str, str]:
    """The name and the text of a `classCode`."""
    scheme = node.attributes.get("scheme") or node.attributes.get("n", "")
    return re.sub(f"^{SCHEME}", "", scheme), node.text.strip()


def _lines(node: Node, prefix: str, depth: int = 0) -> Iterator[tuple[int, str]]:
    name = prefix + node.name
    tag = name + "".join(f' {key}="{_escaped(value)}"' for key, value in node.attributes.items())
    if node.children:
        yield depth, f"<{tag}>"
        for child in node.children:
            yield from _lines(child, prefix, depth + 1)
        yield depth, f"</{name}>"
    else:
        yield depth, f"<{tag}>{_escaped(node.text)}</{name}>" if node.text else f"<{tag}/>"


def _escaped(text: str) -> str:
    escaped = escape(_NOT_XML.sub("\ufffd", text), _REFERENCES)
    return escaped.encode("ascii", "xmlcharrefreplace").decode()


def _parsed(source: str) -> Node:
    # Without namespace processing, since the prefixes are declared outside this fragment.
    stack = [Node("")]

    def start(name: str, attributes: dict[str, str]) -> None:
        stack[-1].children.append(Node(name.rpartition(":")[2], attributes))
        stack.append(stack[-1].children[-1])

    def characters(text: str) -> None:
        stack[-1].text += text

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler = start, characters
    parser.EndElementHandler = lambda name: stack.pop()
    parser.UseForeignDTD(True)  # so that an editor's entity is passed over
    try:
        parser.Parse(source.encode(errors="replace"), True)
    except expat.ExpatError:
        return Node("xenoData")
    return stack[0].children[0]


def _as_native(annotation: Annotation, scheme: str) -> Node:
    """In `classCode` elements, for schemas without `xenoData`. `scheme` is the key's attribute."""
    classes = []
    for key, entry in annotation.entries.items():
        codes = list(entry.attributes.items())
        for child in entry.children:
            value = child.attributes.get
            if child.name == "setting":
                codes.append((f"setting:{value('key')}", value("value", "")))
            elif child.name in ("cluster", "flag"):
                codes.append((child.name, value("key", "")))
                codes += [("slipOdds", odds)] if (odds := value("slipOdds")) else []
            elif child.name in _SUFFIXES:
                codes += _estimate_codes(child)
        if annotation.empty_header:
            codes.append(("emptyHeader", "true"))
        codes.append((_SEAL, _codes_hash(codes)))
        nodes = [
            Node("classCode", {scheme: f"{NAMESPACE}:{name}"}, text=text) for name, text in codes
        ]
        classes.append(Node("textClass", {"n": key} if key else {}, nodes))
    return Node("profileDesc", {"n": OUR_MARK}, classes)


def _estimate_codes(estimate: Node) -> list[tuple[str, str]]:
    """No stylesheet stands between these and a reader, so an open end takes the year's place."""
    suffix, value = _SUFFIXES[estimate.name], estimate.attributes
    codes = [(f"estimate{suffix}", value.get("openEnd") or value.get("year", ""))]
    if "openEnd" in value:
        codes.append(("median", value.get("year", "")))
    codes += [(key + suffix, value[key]) for key in CHANCES if key in value]
    for written in (node.attributes for node in estimate.all("interval")):
        words = [written.get(closed) or written.get(opened, "") for closed, opened, _ in _ENDS]
        words += [f"or {side}" for _, opened, side in _ENDS if opened in written]
        codes.append((f"interval{suffix}:{written.get('level')}", " ".join(words)))
    return codes


def _add_estimate_code(entry: Node, name: str, level: str, text: str) -> None:
    """Undoes `_estimate_codes`, one code at a time."""
    element = "bounded" if name.endswith(_SUFFIXES["bounded"]) else "estimate"
    part, words = name.removesuffix(_SUFFIXES[element]), text.split()
    if part == "estimate":
        used = "true" if element == "bounded" else "false"
        entry.children.append(Node(element, {"year": text, "ownDateUsed": used}))
    elif part in CHANCES and entry.all(element):
        entry.all(element)[0].attributes[part] = text
    elif part == "interval" and entry.all(element):
        keys = [opened if side in words else closed for closed, opened, side in _ENDS]
        bounds = dict(zip(keys, words, strict=False))
        entry.all(element)[0].children.append(Node("interval", {"level": level} | bounds))
    elif name == "median" and entry.all("estimate"):
        attributes = entry.all("estimate")[0].attributes
        attributes |= {"openEnd": attributes["year"], "year": text}


def _from_native(root: Node) -> Annotation:
    """Undoes `_as_native`, which keeps no densities, counts, twin, suggestions or neighbours."""
    annotation = Annotation({}, True, False)
    for group in root.all("textClass"):
        entry = Node("document", {"textHash": ""})
        for code, text in map(_code, group.all("classCode")):
            name, _, detail = code.partition(":")
            if name in _HASHES:
                entry.attributes[name] = text
            elif name == "emptyHeader":
                annotation.empty_header = True
            elif name == "setting":
                entry.children.append(Node(name, {"key": detail, "value": text}))
            elif name in ("cluster", "flag"):
                entry.children.append(Node(name, {"key": text}))
            elif name == "slipOdds" and entry.all("flag"):
                entry.all("flag")[-1].attributes[name] = text
            else:
                _add_estimate_code(entry, name, detail, text)
        if entry.attributes["textHash"]:  # else the textClass is the editor's
            annotation.entries[group.attributes.get("n", "")] = entry
    return annotation
