"""Years in texts that have no markup, from which no dating clause could be left out."""

import re
from collections.abc import Sequence

from tei_temporal.corpus.documents import Document
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, some

_WIDEST = 10  # years; in a wider range, any number might fall by chance
_OFTEN = 0.05  # of the dated documents


def leak_notices(documents: Sequence[Document]) -> list[Notice]:
    """A warning if many texts give their own year in digits."""
    dated = [d for d in documents if d.has_date]
    leaking = [d.id for d in dated if _gives_year(d)]
    if not leaking or len(leaking) < max(min(3, len(dated)), _OFTEN * len(dated)):
        return []
    message = (
        f"The year leaks into the text: it stands in digits in {count(len(leaking), 'document')} "
        f"({some(leaking, 3)}), which flatters every estimate. Take datelines and headings out "
        "of the texts."
    )
    return [Notice("year-in-text", message)]


def _gives_year(document: Document) -> bool:
    first, last = (document.date and document.date.span) or (0, 0)
    years = map(str, range(max(first, 100), last + 1)) if last - first <= _WIDEST else ()
    return any(
        year in document.text and re.search(rf"(?<!\d){year}(?!\d)", document.text)
        for year in years
    )
