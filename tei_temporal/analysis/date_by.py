"""Which fields of the headers may help to date, and which would give the date away."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import quantiles

from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.fields import fields_named, values_in
from tei_temporal.notices import Notice
from tei_temporal.settings import Settings
from tei_temporal.tables.headings import DATING_HEADINGS, FILING_HEADINGS, field_key

_LEAST_TEXTS, _LEAST_OF_A_VALUE = 30, 3  # dated ones
_MOST_FIELDS = 6  # since each two are also taken together
_OFTEN = 0.1  # of the texts
_APART = 0.8  # of the values


def dating_fields(
    documents: Sequence[Document], settings: Settings
) -> tuple[list[str], list[Notice]]:
    """Those that `date_by` names, or else the usual ones. Held-out texts will weigh them."""
    if [name.casefold() for name in settings.date_by] == ["none"]:
        return [], []
    present = sorted({field for d in documents for field in d.metadata})
    usual = [field for field in present if field_key(field) in DATING_HEADINGS]
    dated, undated = [d for d in documents if d.may_train], [d for d in documents if not d.has_date]
    chosen, notices = list[str](), []
    for field in fields_named(settings.date_by, documents) or usual:
        years: dict[frozenset[str], list[float]] = defaultdict(list)
        for d in dated:
            if d.span and (value := values_in(d.metadata.get(field, ""))):
                years[value].append(sum(d.span) / 2)
        repeated = [of_value for of_value in years.values() if len(of_value) >= _LEAST_OF_A_VALUE]
        having = sum(map(len, years.values()))
        if _gives_date_away(field, field in usual, dated, repeated):
            why = "it would give the date away, as a shelf mark or a volume does"
        elif having < _LEAST_TEXTS or len(repeated) < 2:
            why = "too few dated documents share its values" * bool(settings.date_by)
        elif 2 * _share(field, undated) < having / len(dated):
            why = "the undated documents mostly lack it" * bool(settings.date_by)
        elif len(chosen) == _MOST_FIELDS:
            why = f"at most {_MOST_FIELDS} fields are used. Choose them with --date-by"
        else:
            chosen.append(field)
            continue
        notices += [
            Notice("fact-unused", f"The field {field} does not help to date: {why}.")
        ] * bool(why)
    return chosen, notices


def _share(field: str, documents: Sequence[Document]) -> float:
    having = Counter(bool(values_in(d.metadata.get(field, ""))) for d in documents)
    return having[True] / len(documents) if documents else 1


def _gives_date_away(
    field: str, is_usual: bool, dated: Sequence[Document], repeated: Sequence[Sequence[float]]
) -> bool:
    """By its name, by holding the year, or by values that divide the years among them.

    Places and hands may do the last in all honesty, as when a writer moves house.
    """
    with_year = sum(
        str(abs(d.span[0])) in re.findall(r"\d{3,4}", d.metadata.get(field, ""))
        for d in dated
        if d.span
    )
    if field_key(field) in FILING_HEADINGS or with_year > _OFTEN * len(dated):
        return True
    cores = sorted(quantiles(years, n=10, method="inclusive")[::8] for years in repeated)
    apart = [earlier[1] <= later[0] for earlier, later in pairwise(cores)]
    return not is_usual and len(apart) > 1 and sum(apart) >= _APART * len(apart)
