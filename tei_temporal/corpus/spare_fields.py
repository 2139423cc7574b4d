"""The fields that stay out of the results: a table's spare column may hold a private remark."""

import unicodedata
from collections.abc import Iterable

from msgspec.structs import replace

from tei_temporal.corpus.documents import Edition
from tei_temporal.corpus.headings import FIELD_HEADINGS
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, some
from tei_temporal.settings import Settings


def without_spare_fields(
    edition: Edition, settings: Settings, suggested: Iterable[str] = ()
) -> tuple[Edition, set[str]]:
    """The edition with the usual fields and those that the settings name; and the others' names.

    A field that is `suggested` by a model stays too, since the report compares the two values.
    """
    named = [*settings.fields, *settings.attribute, *settings.metadata, *suggested]
    wanted = {*FIELD_HEADINGS, *map(_key, named)}
    fields = {field for document in edition.documents for field in document.metadata}
    spare = {field for field in fields if _key(field) not in wanted}
    if not spare:
        return edition, spare
    documents = [
        replace(d, metadata={name: cell for name, cell in d.metadata.items() if name not in spare})
        for d in edition.documents
    ]
    return replace(edition, documents=documents), spare


def spare_field_notices(spare: Iterable[str]) -> list[Notice]:
    """For the user alone. No results store it, since even a heading may tell too much."""
    names = sorted(spare)
    if not names:
        return []
    listed = some([f"'{name}'" for name in names], 40)
    message = (
        f"The results leave out {count(len(names), 'column')} that the program has no use for: "
        f"{listed}. To store and show one, add --field HEADING, or list it under `fields` in "
        "tei-temporal.toml."
    )
    return [Notice("fields-left-out", message)]


def _key(name: str) -> str:
    """Unlike `folded`, it keeps a remark in brackets: "author (secret)" is not "author"."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)) or name
