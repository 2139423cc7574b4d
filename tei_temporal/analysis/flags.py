"""When an estimate, or the editor's date, deserves doubt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tei_temporal.analysis.arrays import Array
from tei_temporal.analysis.years import Distributions
from tei_temporal.documents import DateRange
from tei_temporal.results import Flag

MIN_IN_LANGUAGE = 5
IMPROBABLE = 0.97  # a date wholly outside this central interval is flagged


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
        """A row for each text: whether its language is not covered, and whether its style is not."""
        foreign = ~np.isin(languages, [*self.languages, "und"]) & bool(len(self.languages))
        return np.column_stack([foreign, strangeness > self.fence])


def flags(
    distributions: Distributions, dates: Sequence[DateRange | None], lacking: Array
) -> list[list[Flag]]:
    wide, usual = (np.column_stack(distributions.interval(share)) for share in (IMPROBABLE, 0.95))
    found = []
    for n, date in enumerate(dates):
        raised: dict[Flag, bool] = {
            "improbable-date": bool(date and date.span and date.excludes(*wide[n])),
            "bound-conflict": bool(date and not date.span and date.excludes(*usual[n])),
            "unfamiliar-language": lacking[n, 0],
            "unfamiliar-style": lacking[n, 1],
        }
        found.append([flag for flag, up in raised.items() if up])
    return found
