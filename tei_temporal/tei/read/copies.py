"""Whether the header calls the transcribed witness a copy, whose date should train nothing."""

from itertools import islice

from tei_temporal.corpus.copy_columns import describes_copy
from tei_temporal.tei.names import Element, content, name_of
from tei_temporal.tei.read.date_places import kind_of
from tei_temporal.tei.read.date_values import REFERENCES, between
from tei_temporal.tei.read.dates import HeaderDates, descriptions_of
from tei_temporal.tei.structure import Unit

# The types of `filiation` that name the witness's own form. Others point to its exemplar
# ("antigraph", "original") or to what was copied from it ("apograph").
_LABELS = {"current", "form", "status", "tradition"}


def filiation_as_copy(unit: Unit, known: dict[Element, HeaderDates]) -> Element | None:
    """The `filiation` that names the witness as a copy or an extract. `known` is `find_date`'s."""
    if (witness := _witness(unit, known)) is None:
        return None
    for filiation in witness.iter("{*}filiation"):
        kind, words = kind_of(filiation), content(filiation)
        if kind in _LABELS:
            is_copy = describes_copy(words, is_label=True)
        elif kind == "apograph" or (kind and not describes_copy(kind, is_label=True)):
            is_copy = False
        else:
            points_away = len(filiation) or filiation.get("corresp")
            is_copy = describes_copy(words or ("" if points_away else kind), is_label=False)
        if is_copy and REFERENCES.isdisjoint(map(name_of, between(filiation, witness))):
            return filiation
    return None


def _witness(unit: Unit, known: dict[Element, HeaderDates]) -> Element | None:
    """The description of what is transcribed. Any later ones are those of other witnesses."""
    if unit.header is None:
        return None
    if unit.header.getparent() is unit.element:
        return _first_witness(unit.header)
    if linked := descriptions_of(unit, known):
        return next((w for w in map(_first_witness, linked) if w is not None), None)
    # A shared header that describes several things does not say which of them this document is.
    several = (
        len(list(islice(unit.header.iter(tag), 2))) > 1 for tag in ("{*}msDesc", "{*}msItem")
    )
    return None if any(several) else _first_witness(unit.header)


def _first_witness(part: Element) -> Element | None:
    return next(part.iter("{*}witness", "{*}msDesc", "{*}msPart"), None)
