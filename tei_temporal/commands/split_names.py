"""The splits that `evaluate` is asked for: those built in, and one for each metadata field."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.fields import values_in
from tei_temporal.corpus.languages import UNKNOWN, language_key
from tei_temporal.dating.splits import SPLITS, FieldSplit, Split
from tei_temporal.errors import SettingError
from tei_temporal.phrases import some

_LANGUAGE = "by_language"
_ALSO = {"by_scribe": "by_hand"}  # where the edition has no field of that very name


def named_splits(
    asked: Sequence[str], documents: Sequence[Document]
) -> dict[str, Split | FieldSplit]:
    """Each under its proper name, such as `by_place` for `place`, `by-place` or `By Place`."""
    fields = {
        f"by_{field}" + " (metadata)" * (f"by_{field}" in {*SPLITS, _LANGUAGE}): field
        for field in sorted({field for d in documents for field in d.metadata})
    }
    languages = [frozenset({language_key(d.language)} - {UNKNOWN}) for d in documents]
    by_field = [*fields, *[_LANGUAGE] * any(languages)]
    found: dict[str, Split | FieldSplit] = {}
    for name in (_proper_name(written, by_field) for written in asked):
        if name in fields:
            found[name] = FieldSplit(
                [values_in(d.metadata.get(fields[name], "")) for d in documents]
            )
        else:
            found[name] = FieldSplit(languages) if name == _LANGUAGE else SPLITS[name]
    return found


def _proper_name(written: str, by_field: Sequence[str]) -> str:
    names = [*SPLITS, *by_field]
    spellings = {name: name for name in names} | {
        other: name for other, name in _ALSO.items() if name in names and other not in names
    }
    # Two fields may differ in case alone, so the exact spelling is tried first.
    for form in (str, _plain):
        for wanted in (written, f"by_{written}"):
            for spelling, name in spellings.items():
                if form(spelling) == form(wanted):
                    return name
    near = get_close_matches(written.lower(), names, n=1, cutoff=0.75)
    fields = some([name.removeprefix("by_") for name in by_field], 40)
    raise SettingError(
        f"There is no split '{written}', and no document has such a field. "
        + "".join(f"Did you mean '{name}'? " for name in near)
        + f"The splits are {', '.join(SPLITS)}, and by_FIELD. "
        + (f"The fields here are: {fields}. " if fields else "The documents have no fields. ")
        + "Add one as a column of the --catalogue, or under [metadata] in tei-temporal.toml."
    )


def _plain(name: str) -> str:
    return re.sub(r"[\s_:=-]", "", unicodedata.normalize("NFC", name.casefold()))
