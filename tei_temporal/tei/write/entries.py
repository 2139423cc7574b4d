"""What the annotation says of one document, and whether that still holds."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tei_temporal.results import ClusterResult, Density, DocumentResult
from tei_temporal.settings import Settings

NEIGHBOURS = 3
_DENSITY_CELLS = 24
_READING = ("document", "text", "drop", "keep_dates", "brackets")


@dataclass
class Node:
    """An element of the annotation, with no namespace and no tie to a file."""

    name: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def all(self, name: str) -> list["Node"]:
        """The direct children of this name."""
        return [child for child in self.children if child.name == name]


class Years(NamedTuple):
    """An estimate with the bounds of its intervals."""

    year: int
    lower_50: int
    upper_50: int
    lower_80: int
    upper_80: int
    lower_95: int
    upper_95: int


def entry_for(
    document: DocumentResult, cluster: ClusterResult | None, settings: dict[str, str]
) -> Node:
    """The `document` node that records one result, with the settings that gave it."""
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
    return {key: _as_text(value) for key, value in found.items()}


def recorded_reading(entry: Node) -> dict[str, object]:
    """The options that read a text as it was read for this entry."""
    recorded = {
        node.attributes.get("key"): node.attributes.get("value") for node in entry.all("setting")
    }
    return {name: recorded.get(name, getattr(Settings(), name)) for name in ("level", *_READING)}


def years_of(entry: Node) -> Years | None:
    """None if the entry has no estimate, or a mangled one."""
    written = [
        node.attributes[key]
        for estimate in entry.all("estimate")
        for node in (estimate, *estimate.all("interval"))
        for key in ("year", "lower", "upper")
        if key in node.attributes
    ]
    years = [int(year) for year in written if re.fullmatch(r"-?\d{1,6}", year)]
    return Years(*years) if len(years) == len(Years._fields) else None


def coarser(density: Density, most: int) -> Density:
    """The same distribution in at most so many cells, by adding up neighbours."""
    merged = -(-len(density.permille) // most)
    cells = [sum(density.permille[n : n + merged]) for n in range(0, len(density.permille), merged)]
    return Density(density.start, density.step * merged, cells)


def still_holds(old: Node, new: Node) -> bool:
    """With the same text, settings, cluster and flags, and about the same years, it may stay."""

    def fixed(entry: Node) -> list[object]:
        keyed = [
            (c.name, c.attributes["key"], c.attributes.get("value"))
            for c in entry.children
            if "key" in c.attributes
        ]
        return [entry.attributes.get("textHash"), sorted(keyed, key=str)]

    before, after = years_of(old), years_of(new)
    if fixed(old) != fixed(new):
        return False
    if before is None or after is None:
        return before == after
    # A year may drift by a quarter of the 80 % interval, and a 95 % bound by a quarter of its own.
    widths = [after.upper_80 - after.lower_80] * 5 + [after.upper_95 - after.lower_95] * 2
    return all(
        abs(a - b) <= max(2, width / 4) for a, b, width in zip(before, after, widths, strict=True)
    )


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return " | ".join(value)  # XPaths, of which this is the union
    return str(value).lower() if isinstance(value, bool) else str(value)


def _density(fine: Density) -> Node:
    density = coarser(fine, _DENSITY_CELLS)
    cells = " ".join(map(str, density.permille))
    return Node(
        "density", {"start": str(density.start), "step": str(density.step), "permille": cells}
    )
