"""Whether the dated documents cover a text: its language, and its style."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.numeric.arrays import Array, chunks, code_points


def strangeness(
    texts: Sequence[str], forward: Array, groups: Array, reference_groups: Array, dated: Array
) -> Array:
    """How much worse the three best dated models predict each text than its own letter counts do.

    Perplexity alone would call a rich alphabet strange and a foreign plain one familiar. A
    text's near-duplicates do not count among the models.
    """
    found = np.zeros(len(forward))
    if dated.sum() > 3:
        for rows in chunks(len(forward), 2000):
            others = groups[rows, None] != reference_groups[dated]
            seen = forward[rows][:, dated]
            best = np.partition(np.where(others, seen, seen.max(axis=1, keepdims=True)), 2, axis=1)
            found[rows] = np.log(best[:, :3]).mean(axis=1) - [_entropy(t) for t in texts[rows]]
    return found


def _entropy(text: str) -> float:
    """Of single characters, with Miller and Madow's correction for short texts."""
    counts = np.unique(code_points(text), return_counts=True)[1]
    shares = counts / len(text)
    return float((len(counts) - 1) / (2 * len(text)) - shares @ np.log(shares))


MIN_IN_LANGUAGE = 5


@dataclass(frozen=True)
class Coverage:
    """The languages and styles that the dated documents cover."""

    languages: Array  # empty if the edition does not state its languages
    fence: Array

    @classmethod
    def fit(cls, languages: Sequence[str], strangeness: Array) -> "Coverage":
        counts = Counter(languages)
        stated = 2 * counts["und"] < len(languages)
        common = sorted(
            name for name, number in counts.items() if number >= MIN_IN_LANGUAGE and stated
        )
        lower, upper = np.percentile(strangeness, [25, 75]) if len(strangeness) else (0, np.inf)
        fence = upper + 2 * max(upper - lower, 0.08)
        return cls(np.array(common, dtype=str), np.array(fence))

    def lacks(self, languages: Sequence[str], strangeness: Array) -> Array:
        """A row for each text: whether its language is lacking, and whether its style is."""
        foreign = ~np.isin(languages, [*self.languages, "und"]) & bool(len(self.languages))
        return np.column_stack([foreign, strangeness > self.fence])
