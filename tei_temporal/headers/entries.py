"""What the annotation says of one document."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.languages import language_key
from tei_temporal.phrases import UNPRINTABLE, ends_label
from tei_temporal.results import (
    Bounded,
    Candidate,
    ClusterResult,
    Density,
    DocumentResult,
    Estimate,
    OpenEnd,
)
from tei_temporal.results.flags import DATE_FLAGS
from tei_temporal.results.intervals import (
    LEVELS,
    Interval,
    bounded_interval,
    coarser,
    interval_of,
    opened,
)
from tei_temporal.settings import FACTS, TEXT, Settings, having

NEIGHBOURS = CANDIDATES = 3
_DENSITY_CELLS = 24
_LIKELY = 0.15  # a year of less probability is not worth writing
FROM_FLAGS = "from_flags"  # the setting that names those which overruled tei-temporal.toml
NO_FLAGS = "none"
CHANCES = ("chanceEarlier", "chanceLater")
# Names the collection whose model gave the estimate. The dot marks it as no setting of a file.
DATED_AGAINST = "model.collection"


@dataclass
class Node:
    """An element of the annotation, with no namespace and no tie to a file."""

    name: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    unwritten: list["Node"] = field(default_factory=list)  # true too, but there is no room for it
    fine: Density | None = None  # of a new estimate: the results' own, which is not written

    def all(self, name: str) -> list["Node"]:
        """The direct children of this name."""
        return [child for child in self.children if child.name == name]


class EstimateYears(NamedTuple):
    """An estimate with the bounds of its intervals."""

    year: int
    lower_50: int
    upper_50: int
    lower_80: int
    upper_80: int
    lower_95: int
    upper_95: int


def printable(text: str) -> str:
    """Without control characters, lone surrogates, or marks that turn the direction of writing."""
    return UNPRINTABLE.sub("\ufffd", text)


def entry_for(
    document: DocumentResult, cluster: ClusterResult | None, settings: dict[str, str]
) -> Node:
    """The `document` node that records one result, with the settings that gave it."""
    children = [Node("setting", {"key": key, "value": value}) for key, value in settings.items()]
    if (bounded := document.bounded) and _has_a_year(bounded, document):
        children.append(_bounded(bounded, document))
    if estimate := document.estimate:
        attributes = {"year": str(estimate.year), "ownDateUsed": "false"}
        if end := document.open_end:
            attributes = {"openEnd": ends_label(end.ends)} | attributes
        parts = [*_intervals(partial(interval_of, estimate, None)), _density(estimate.density)]
        attributes |= _chances(estimate)
        children.append(Node("estimate", attributes, parts, fine=estimate.density))
    if cluster:
        attributes = {
            "key": str(cluster.id),
            "size": str(cluster.size),
            "dated": str(cluster.dated),
        }
        children.append(
            Node("cluster", attributes, [_density(cluster.density)] if cluster.density else [])
        )
    children += [_flag(flag, document.slip_odds) for flag in document.flags]
    if document.twin:
        children.append(Node("twin", {"doc": printable(document.twin)}))
    children += [_suggestion(name, ranked) for name, ranked in document.attributions.items()]
    parallels = [
        Node("neighbour", {"rank": str(rank), "doc": printable(near.id), "year": str(near.year)})
        for rank, near in enumerate(document.neighbours, 1)
    ]
    hashes = {"textHash": document.text_hash, "factsHash": facts_hash(document)}
    if document.slip_odds is not None or (estimate and estimate.beyond):
        hashes["dateHash"] = date_hash(document)
    children += parallels[:NEIGHBOURS]
    return Node("document", hashes, children, unwritten=parallels[NEIGHBOURS:])


def facts_of(document: Document | DocumentResult) -> dict[str, str]:
    """Besides the text, all that a result depends on in its own document, by name."""
    date = document.date
    return {
        "date": f"{date.not_before} {date.not_after}" if date else "",
        "copy mark": "copy" if document.copy else "",
        "language": language_key(document.language),
    }


def facts_hash(document: Document | DocumentResult) -> str:
    """Names the facts without stating them: nothing in the annotation may pass for a date."""
    return short_hash("\n".join(facts_of(document).values()))


def date_hash(document: Document | DocumentResult) -> str:
    """The same of the date alone. Results that know nothing of odds are written without it."""
    return short_hash(facts_of(document)["date"])


def short_hash(text: str) -> str:
    """Long enough to show a change."""
    return "sha256:" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def recorded_settings(settings: Settings) -> dict[str, str]:
    """The main settings, and all that decide what `textHash` and `factsHash` are of."""
    recorded = {name: getattr(settings, name) for name in ("level", "backend", "estimator", "seed")}
    recorded |= {
        name: value
        for name in ("paper", "clusters", "order", "calendar", *having(TEXT), *having(FACTS))
        if (value := getattr(settings, name)) != getattr(Settings(), name)
    }
    named = settings.with_files(catalogue_name)
    recorded |= {
        name: value
        for name in ("catalogue", "learn_from", "persons")
        if (value := getattr(named, name))
    }
    recorded |= {
        f"{settings.backend}.{key}": value
        for key, value in settings.backends.get(settings.backend, {}).items()
    }
    return {key: _as_text(value) for key, value in recorded.items()}


def catalogue_name(path: str) -> str:
    """How an entry names its catalogue or a source: without the folder, since editions move."""
    return printable(PurePath(path).name)


def settings_in(entry: Node) -> dict[str, str]:
    """The settings that an entry records."""
    return {
        node.attributes.get("key", ""): node.attributes.get("value", "")
        for node in entry.all("setting")
    }


def recorded_reading(entry: Node) -> dict[str, object]:
    """The options that read a document as it was read for this entry."""
    recorded = settings_in(entry)
    names = ("level", *having(TEXT), *(having(FACTS) if "factsHash" in entry.attributes else ()))
    return {name: recorded.get(name, getattr(Settings(), name)) for name in names}


def years_of(entry: Node, name: str = "estimate") -> EstimateYears | None:
    """Of its `estimate`, or of its `bounded` one. None if it has none, or a mangled one."""
    written = [
        node.attributes[key]
        for estimate in entry.all(name)
        for node in (estimate, *estimate.all("interval"))
        for key in ("year", "lower", "openLower", "upper", "openUpper")
        if key in node.attributes
    ]
    years = [int(year) for year in written if re.fullmatch(r"-?\d{1,6}", year)]
    return EstimateYears(*years) if len(years) == len(EstimateYears._fields) else None


def intervals_in(entry: Node, name: str = "estimate") -> dict[str, Interval]:
    """By level, open where they are written so. Empty where `years_of` has none."""
    if (years := years_of(entry, name)) is None:
        return {}
    written = [node.attributes for node in entry.all(name)[0].all("interval")]
    return {
        level: Interval(lower, upper, "openLower" in attributes, "openUpper" in attributes)
        for level, lower, upper, attributes in zip(
            LEVELS, years[1::2], years[2::2], written, strict=False
        )
    }


def estimate_in(entry: Node, level: str) -> tuple[Interval, Interval] | None:
    """Its estimate and one interval, as they are told. None if it has none, or a mangled one."""
    years, interval = years_of(entry), intervals_in(entry).get(level)
    if years is None or interval is None:
        return None
    end = read_open_end(entry.all("estimate")[0].attributes.get("openEnd", ""))
    year = end.year if end else years.year
    # Older results have no open sides but that of the open end.
    return opened((year, year), end), interval if interval.is_open else opened(interval[:2], end)


def read_open_end(label: str) -> OpenEnd | None:
    """From its words, as a header has them; None for anything else."""
    match = re.fullmatch(r"(-?\d{1,6})( B?CE)? or (earlier|later)", " ".join(label.split()))
    if match is None:
        return None
    year = -int(match[1]) if match[2] == " BCE" else int(match[1])
    return OpenEnd(year, "later" if match[3] == "later" else "earlier")


def decimal_in(node: Node, key: str) -> float | None:
    """A probability or odds. None if it has none, or a mangled one."""
    text = node.attributes.get(key, "").strip()
    return float(text) if re.fullmatch(r"[0-9]{1,12}\.[0-9]{1,3}", text) else None


def odds_in(entry: Node) -> float | None:
    """That the date which it doubts is a slip."""
    return next(filter(None, (decimal_in(flag, "slipOdds") for flag in entry.all("flag"))), None)


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return " | ".join(value)  # of XPaths, this is the union
    return str(value).lower() if isinstance(value, bool) else str(value)


def _bounded(bounded: Bounded, document: DocumentResult) -> Node:
    attributes = {"year": str(bounded.year), "ownDateUsed": "true"} | _chances(bounded)
    date = document.date if bounded.beyond else None  # older results have no side to close
    parts = _intervals(partial(bounded_interval, bounded, date, None))
    parts += [
        Node("likely", {"rank": str(n), "year": str(x.year), "probability": f"{x.probability:.2f}"})
        for n, x in enumerate(bounded.likeliest[:CANDIDATES], 1)
        if x.probability >= _LIKELY
    ]
    # By kind alone: nothing in the annotation may pass for a date.
    parts += [Node("fact", {"kind": kind}) for kind in dict.fromkeys(f.kind for f in bounded.facts)]
    return Node("bounded", attributes, parts, fine=bounded.density)


def _has_a_year(bounded: Estimate, document: DocumentResult) -> bool:
    """Not if the text may well lie beyond the dated years, for all that the editor knows."""
    if bounded.beyond:
        return not interval_of(bounded, None).is_open
    end, date = document.open_end, document.date
    if not (end and date):
        return True
    return (date.not_after if end.side == "later" else date.not_before) is not None


def _suggestion(name: str, ranked: list[Candidate]) -> Node:
    """A candidate without a value stands for none of those that were learnt."""
    nodes = [
        Node(
            "candidate",
            {"rank": str(rank)}
            | ({"value": printable(c.value)} if c.value else {})
            | {"probability": f"{c.probability:.2f}"},
        )
        for rank, c in enumerate(ranked, 1)
    ]
    attributes = {"field": printable(name), "ownValueUsed": "false"}
    return Node("suggestion", attributes, nodes[:CANDIDATES], unwritten=nodes[CANDIDATES:])


def _flag(flag: str, odds: float | None) -> Node:
    with_odds = {"slipOdds": f"{odds:.2f}"} if odds and flag in DATE_FLAGS else {}
    return Node("flag", {"key": flag} | with_odds)


def _chances(estimate: Estimate) -> dict[str, str]:
    sides = (estimate.beyond.earlier, estimate.beyond.later) if estimate.beyond else ()
    return {key: f"{chance:.3f}" for key, chance in zip(CHANCES, sides, strict=False)}


def _intervals(at: Callable[[str], Interval]) -> list[Node]:
    """The year of an open side has another name, so that no program takes it for a bound."""
    return [
        Node(
            "interval",
            {
                "level": f"0.{level}",
                "openLower" if interval.earlier else "lower": str(interval.lower),
                "openUpper" if interval.later else "upper": str(interval.upper),
            },
        )
        for level, interval in zip(LEVELS, map(at, LEVELS), strict=True)
    ]


def _density(fine: Density) -> Node:
    density = coarser(fine, _DENSITY_CELLS)
    cells = " ".join(map(str, density.permille))
    return Node(
        "density", {"start": str(density.start), "step": str(density.step), "permille": cells}
    )
