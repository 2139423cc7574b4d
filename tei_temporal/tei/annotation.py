"""The annotation's two forms, written and read back. docs/headers.md describes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat
from xml.sax.saxutils import escape

from tei_temporal.errors import FileError
from tei_temporal.results import ClusterResult, Density, DocumentResult
from tei_temporal.settings import Settings
from tei_temporal.tei.names import OUR_MARK
from tei_temporal.version import VERSION

NAMESPACE = "urn:x-tei-temporal:1"
NEIGHBOURS = 3
_DENSITY_CELLS = 24
_READING = ("document", "text", "drop", "keep_dates", "brackets")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass
class Node:
    name: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def all(self, name: str) -> list["Node"]:
        return [child for child in self.children if child.name == name]


@dataclass
class Annotation:
    """An entry for each document under one header, keyed by its fragment or by ''.

    Entries are nodes in the shape of `tt:document`, whichever form the file has.
    """

    entries: dict[str, Node]
    native: bool
    empty_header: bool  # it was `<teiHeader/>`, which strip must restore


def entry_for(
    document: DocumentResult, cluster: ClusterResult | None, settings: dict[str, str]
) -> Node:
    children = [Node("setting", {"key": key, "value": value}) for key, value in settings.items()]
    if estimate := document.estimate:
        intervals = [
            Node("interval", {"level": f"0.{level}", "lower": str(lower), "upper": str(upper)})
            for level, (lower, upper) in estimate.intervals.items()
        ]
        attributes = {"year": str(estimate.year), "ownDateUsed": "false"}
        children.append(Node("estimate", attributes, [*intervals, _density(estimate.density)]))
    if cluster:
        attributes = {
            "key": str(cluster.id),
            "size": str(cluster.size),
            "dated": str(cluster.dated),
        }
        children.append(
            Node("cluster", attributes, [_density(cluster.density)] if cluster.density else [])
        )
    children += [Node("flag", {"key": flag}) for flag in document.flags]
    children += [
        Node("neighbour", {"rank": str(rank), "doc": neighbour.id, "year": str(neighbour.year)})
        for rank, neighbour in enumerate(document.neighbours[:NEIGHBOURS], 1)
    ]
    return Node("document", {"textHash": document.text_hash}, children)


def recorded_settings(settings: Settings) -> dict[str, str]:
    """The main settings, and all that decide which text `textHash` is of."""
    found = {name: getattr(settings, name) for name in ("level", "backend", "estimator", "seed")}
    found |= {
        name: value
        for name in ("paper", "clusters", *_READING)
        if (value := getattr(settings, name)) != getattr(Settings(), name)
    }
    found |= {
        f"{settings.backend}.{key}": value
        for key, value in settings.backends[settings.backend].items()
    }
    return {key: _written(value) for key, value in found.items()}


def recorded_reading(entry: Node) -> dict[str, object]:
    """The options that read a text as it was read for this entry."""
    recorded = {
        node.attributes.get("key"): node.attributes.get("value") for node in entry.all("setting")
    }
    return {name: recorded.get(name, getattr(Settings(), name)) for name in ("level", *_READING)}


def years_of(entry: Node) -> list[int]:
    """The estimate, then the bounds of its 50, 80 and 95 % intervals; empty if there is none."""
    written = [
        node.attributes[key]
        for estimate in entry.all("estimate")
        for node in (estimate, *estimate.all("interval"))
        for key in ("year", "lower", "upper")
        if key in node.attributes
    ]
    return [int(year) for year in written if re.fullmatch(r"-?\d{1,6}", year)]


def coarser(density: Density, most: int) -> Density:
    merged = -(-len(density.permille) // most)
    cells = [sum(density.permille[n : n + merged]) for n in range(0, len(density.permille), merged)]
    return Density(density.start, density.step * merged, cells)


def still_holds(old: Node, new: Node) -> bool:
    """Whether the old entry may stay: same text, settings, cluster and flags, and about the same years."""

    def fixed(entry: Node) -> list[object]:
        keyed = [
            (c.name, c.attributes["key"], c.attributes.get("value"))
            for c in entry.children
            if "key" in c.attributes
        ]
        return [entry.attributes.get("textHash"), sorted(keyed, key=str)]

    before, after = years_of(old), years_of(new)
    if fixed(old) != fixed(new) or len(before) != len(after):
        return False
    if not after:
        return True
    # A year may drift by a quarter of the 80 % interval, and a 95 % bound by a quarter of its own.
    widths = [after[4] - after[3]] * 5 + [after[6] - after[5]] * 2
    return all(
        abs(a - b) <= max(2, width / 4) for a, b, width in zip(before, after, widths, strict=True)
    )


def render(annotation: Annotation, prefix: str, p4: bool) -> list[tuple[int, str]]:
    """The element as lines of ASCII, which suits every encoding, each with its depth."""
    if annotation.native:
        return list(_lines(_as_native(annotation, "n" if p4 else "scheme"), prefix))
    attributes = {"xmlns:tt": NAMESPACE, "toolVersion": VERSION}
    if annotation.empty_header:
        attributes["emptyHeader"] = "true"
    if lone := annotation.entries.get(""):
        analysis = Node("analysis", attributes | lone.attributes, lone.children)
    else:
        entries = [
            Node("document", {"text": key} | entry.attributes, entry.children)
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
    if (version := re.search(r"urn:x-tei-temporal:(\d+)", source)) and version[0] != NAMESPACE:
        raise FileError("its annotation is from a newer tei-temporal. Upgrade to change it.")
    root = _parsed(source)
    if root.name == "profileDesc":
        return _from_native(root)
    analysis = next(iter(root.all("analysis")), Node("analysis"))
    entries = {
        node.attributes.get("text", ""): Node(
            "document", {"textHash": node.attributes["textHash"]}, node.children
        )
        for node in analysis.all("document") or [analysis]
        if "textHash" in node.attributes
    }
    return Annotation(entries, False, "emptyHeader" in analysis.attributes)


def _written(value: object) -> str:
    if isinstance(value, list):
        return " | ".join(value)  # XPaths, of which this is the union
    return str(value).lower() if isinstance(value, bool) else str(value)


def _density(fine: Density) -> Node:
    density = coarser(fine, _DENSITY_CELLS)
    cells = " ".join(map(str, density.permille))
    return Node(
        "density", {"start": str(density.start), "step": str(density.step), "permille": cells}
    )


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
    escaped = escape(
        _NOT_XML.sub("\ufffd", text), {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
    )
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
    try:
        parser.Parse(source, True)
    except expat.ExpatError:
        return Node("xenoData")
    return stack[0].children[0]


def _as_native(annotation: Annotation, scheme: str) -> Node:
    classes = []
    for key, entry in annotation.entries.items():
        codes = [("textHash", entry.attributes["textHash"])]
        for child in entry.children:
            value = child.attributes.get
            if child.name == "setting":
                codes.append((f"setting:{value('key')}", value("value", "")))
            elif child.name in ("cluster", "flag"):
                codes.append((child.name, value("key", "")))
            elif child.name == "estimate":
                codes.append(("estimate", value("year", "")))
                codes += [
                    (f"interval:{a.get('level')}", f"{a.get('lower')} {a.get('upper')}")
                    for a in (interval.attributes for interval in child.all("interval"))
                ]
        if annotation.empty_header:
            codes.append(("emptyHeader", "true"))
        nodes = [
            Node("classCode", {scheme: f"{NAMESPACE}:{name}"}, text=text) for name, text in codes
        ]
        classes.append(Node("textClass", {"n": key} if key else {}, nodes))
    return Node("profileDesc", {"n": OUR_MARK}, classes)


def _from_native(root: Node) -> Annotation:
    annotation = Annotation({}, True, False)
    for group in root.all("textClass"):
        entry = Node("document", {"textHash": ""})
        for code in group.all("classCode"):
            scheme = code.attributes.get("scheme") or code.attributes.get("n", "")
            name, _, detail = scheme.removeprefix(f"{NAMESPACE}:").partition(":")
            text = code.text.strip()
            if name == "textHash":
                entry.attributes[name] = text
            elif name == "emptyHeader":
                annotation.empty_header = True
            elif name == "setting":
                entry.children.append(Node(name, {"key": detail, "value": text}))
            elif name == "estimate":
                entry.children.append(Node(name, {"year": text, "ownDateUsed": "false"}))
            elif name == "interval" and entry.all("estimate"):
                bounds = dict(zip(("lower", "upper"), text.split(), strict=False))
                entry.all("estimate")[0].children.append(Node(name, {"level": detail} | bounds))
            elif name in ("cluster", "flag"):
                entry.children.append(Node(name, {"key": text}))
        annotation.entries[group.attributes.get("n", "")] = entry
    return annotation
