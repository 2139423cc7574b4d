"""One name for each language in an edition."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

# Spellings that headers and catalogues mix. Any other name stands for itself.
_SPELLINGS = {
    "la": "lat latin latein lateinisch latina latino latijn",
    "da": "dan danish dansk dänisch",
    "de": "deu ger german deutsch tysk allemand",
    "en": "eng english englisch",
    "es": "spa spanish español",
    "fr": "fra fre french français französisch",
    "is": "isl ice icelandic",
    "it": "ita italian italiano",
    "nl": "nld dut dutch nederlands",
    "no": "nor norwegian norsk",
    "sv": "swe swedish svensk svenska",
}
_CODES = {name: code for code, names in _SPELLINGS.items() for name in names.split()}


def language_key(name: str) -> str:
    """The same for 'la', 'LAT' and 'Latin'."""
    folded = unicodedata.normalize("NFKC", name).casefold().rstrip(".")
    return _CODES.get(folded, folded)


def commonest_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each language's key, the spelling that the edition uses most."""
    ranked = sorted(Counter(names).items(), key=lambda item: (item[1], -len(item[0]), item[0]))
    return {language_key(name): name for name, _ in ranked}
