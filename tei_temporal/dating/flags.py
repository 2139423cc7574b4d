"""When an estimate, or the editor's date, deserves doubt."""

from collections.abc import Sequence

import numpy as np

from tei_temporal.corpus.documents import DateRange
from tei_temporal.numeric.arrays import Array
from tei_temporal.numeric.years import Distributions
from tei_temporal.results import Flag

IMPROBABLE = 0.97  # a date wholly outside this central interval is flagged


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
