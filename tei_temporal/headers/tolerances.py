"""Whether an entry may stay as it is, so that one correction does not rewrite an edition."""

import re

from tei_temporal.headers.entries import (
    CHANCES,
    FROM_FLAGS,
    NO_FLAGS,
    Node,
    decimal_in,
    intervals_in,
    odds_in,
    settings_in,
    years_of,
)
from tei_temporal.phrases import MOST_ODDS
from tei_temporal.results import Density
from tei_temporal.settings import FACTS, having

_SHARE = 0.25  # of an interval's width, or of a count
_LEAST = 2  # years or documents, by which any figure may be out
_PERCENT = 15  # by which the probability of a suggested value may be out
_CHANCE = 0.1  # by which that of lying beyond the dated years may be out
_FACTOR = 2  # by which the odds of a slip may be out
_PERMILLE = (40, 40, 40, 40, 15, 15)  # by which the bounds may be out, in the order of `Years`


def still_holds(old: Node, new: Node, native: bool) -> bool:
    """With the same inputs, cluster and flags, and about the same figures, it may stay."""
    # The first release recorded no facts, bounded estimate or twin. That alone rewrites no file.
    first_release = "factsHash" not in old.attributes
    if not (_same_in_kind(old, new, first_release) and _years_hold(old, new, "estimate")):
        return False
    if not ((first_release or _years_hold(old, new, "bounded")) and _odds_hold(old, new)):
        return False
    return native or (
        (first_release or _values(old, "twin", "doc") == _values(new, "twin", "doc"))
        and _parallels_hold(old, new)
        and _suggestions_hold(old, new)
        and all(map(_facts_hold, old.all("bounded"), new.all("bounded")))
        and all(map(_cluster_holds, old.all("cluster"), new.all("cluster")))
    )


def _same_in_kind(old: Node, new: Node, first_release: bool) -> bool:
    """What has no tolerance: the inputs, the cluster's number, the flags and an open end."""
    passed_over = (FROM_FLAGS, *((*having(FACTS), "catalogue") if first_release else ()))

    def fixed(entry: Node) -> list[object]:
        keyed = [
            (c.name, c.attributes["key"], _value(c, "value"))
            for c in entry.children
            if "key" in c.attributes and c.attributes["key"] not in passed_over
        ]
        hashes, end = entry.attributes.get, _values(entry, "estimate", "openEnd")
        return [hashes("textHash"), first_release or hashes("factsHash"), sorted(keyed), end]

    # `check` would take a setting for changed that came from a flag unknown to the annotation.
    known, given = (settings_in(entry).get(FROM_FLAGS, "").split() for entry in (old, new))
    return (not known or set(given) <= {NO_FLAGS, *known}) and fixed(old) == fixed(new)


def _years_hold(old: Node, new: Node, name: str) -> bool:
    before, after = years_of(old, name), years_of(new, name)
    if before is None or after is None:
        return before == after
    if not _open_sides_hold(old, new, name):
        return False
    # A year is measured by the 80 % interval, and a 95 % bound by its own.
    widths = [after.upper_80 - after.lower_80] * 5 + [after.upper_95 - after.lower_95] * 2
    year, *bounds = map(_near, before, after, widths)
    # Where the density is thin, a bound moves by decades and the interval is as probable as it was.
    fine = new.all(name)[0].fine
    return year and all(
        near or (fine is not None and _permille_between(fine, written, now) <= most)
        for near, written, now, most in zip(bounds, before[1:], after[1:], _PERMILLE, strict=True)
    )


def _open_sides_hold(old: Node, new: Node, name: str) -> bool:
    """The same sides are open, and about as probable."""
    before, after = (
        [(interval.earlier, interval.later) for interval in intervals_in(entry, name).values()]
        for entry in (old, new)
    )
    chances = [[decimal_in(entry.all(name)[0], key) for entry in (old, new)] for key in CHANCES]
    return before == after and all(
        written == now if written is None or now is None else abs(written - now) <= _CHANCE
        for written, now in chances
    )


def _facts_hold(old: Node, new: Node) -> bool:
    """Of the same kinds, and with each year about as likely as it says. Format 1 has neither."""
    written, now = (
        {_value(x, "year"): 100 * (decimal_in(x, "probability") or 0) for x in node.all("likely")}
        for node in (old, new)
    )
    kinds = [_values(node, "fact", "kind") or ["date"] for node in (old, new)]
    near = (abs(written.get(y, _PERCENT) - now.get(y, _PERCENT)) <= _PERCENT for y in written | now)
    return kinds[0] == kinds[1] and all(near)


def _odds_hold(old: Node, new: Node) -> bool:
    before, after = (min(odds_in(entry) or 0, MOST_ODDS) for entry in (old, new))
    return before <= _FACTOR * after and after <= _FACTOR * before


def _permille_between(density: Density, one: int, other: int) -> int:
    """At most: the cells at both ends count whole. Beyond its cells a density has 0."""
    first, last = sorted((year - density.start) // density.step for year in (one, other))
    return sum(density.permille[max(first, 0) : max(last + 1, 0)])


def _parallels_hold(old: Node, new: Node) -> bool:
    """It names the closest, and none that is gone, redated or no longer among the closest."""
    named, closest = (
        [(_value(node, "doc"), _value(node, "year")) for node in nodes]
        for nodes in (old.all("neighbour"), [*new.all("neighbour"), *new.unwritten])
    )
    return set(closest[:1]) <= set(named) <= set(closest)


def _suggestions_hold(old: Node, new: Node) -> bool:
    """Of the same fields, and with each value about as probable as it says, or 0 if unnamed."""
    if _values(old, "suggestion", "field") != _values(new, "suggestion", "field"):
        return False
    pairs = zip(old.all("suggestion"), new.all("suggestion"), strict=True)
    return all(
        abs(written.get(value, 0) - now.get(value, 0)) <= _PERCENT
        for written, now in (map(_percentages, pair) for pair in pairs)
        for value in {*written, *list(now)[:1]}
    )


def _percentages(suggestion: Node) -> dict[str, int]:
    """By value. A mangled one is far from any."""
    percentages = {}
    for node in [*suggestion.all("candidate"), *suggestion.unwritten]:
        written = re.fullmatch(r"([01])\.([0-9]{2})", _value(node, "probability"))
        percentages[_value(node, "value")] = int(written[1] + written[2]) if written else -100
    return percentages


def _cluster_holds(old: Node, new: Node) -> bool:
    """It has about as many documents, and they lie in about the same years."""
    for key in ("size", "dated"):
        written, now = _numbers(old, key), int(new.attributes[key])
        if len(written) != 1 or not _near(written[0], now, now):
            return False
    before, after = _mean_and_deviation(old), _mean_and_deviation(new)
    if before is None or after is None:
        return before == after
    # 80 % of a normal distribution lie within a width of 2.56 standard deviations.
    return all(_near(a, b, 2.56 * after[1]) for a, b in zip(before, after, strict=True))


def _mean_and_deviation(cluster: Node) -> tuple[float, float] | None:
    """Of its years. None if it has no density, or a mangled one."""
    density = next(iter(cluster.all("density")), Node("density"))
    start, step, cells = (_numbers(density, key) for key in ("start", "step", "permille"))
    if not (start and step and sum(cells)) or min(cells) < 0:
        return None
    total = sum(cells)
    shares = {start[0] + (n + 0.5) * step[0]: cell / total for n, cell in enumerate(cells)}
    mean = sum(year * share for year, share in shares.items())
    variance = sum((year - mean) ** 2 * share for year, share in shares.items())
    return mean, (variance + step[0] ** 2 / 12) ** 0.5  # with the spread within a cell


def _near(written: float, now: float, measure: float) -> bool:
    return abs(written - now) <= max(_LEAST, _SHARE * measure)


def _value(node: Node, key: str) -> str:
    """Spacing is the XML editor's."""
    return " ".join(node.attributes.get(key, "").split())


def _values(entry: Node, name: str, key: str) -> list[str]:
    return [_value(node, key) for node in entry.all(name)]


def _numbers(node: Node, key: str) -> list[int]:
    """None at all if any is mangled."""
    words = _value(node, key).split()
    return list(map(int, words)) if all(re.fullmatch("-?[0-9]{1,9}", w) for w in words) else []
