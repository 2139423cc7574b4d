"""The language of a document's text, and one name for each language in an edition."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from tei_temporal.tei.names import ROOTS, XML_LANG, Element, content, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.xpath import elements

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


def find_language(unit: Unit, roots: list[Element]) -> str:
    stated = filter(None, map(_of_header, reversed(unit.headers)))
    return _of_transcription(roots) or next(stated, "und")


def language_key(name: str) -> str:
    """The same for 'la', 'LAT' and 'Latin'."""
    folded = unicodedata.normalize("NFKC", name).casefold().rstrip(".")
    return _CODES.get(folded, folded)


def commonest_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each language's key, the spelling that the edition uses most."""
    ranked = sorted(Counter(names).items(), key=lambda item: (item[1], -len(item[0]), item[0]))
    return {language_key(name): name for name, _ in ranked}


def _declared(element: Element) -> str:
    return (element.get(XML_LANG) or element.get("lang") or "").strip()


def _of_transcription(roots: list[Element]) -> str:
    """The language that governs most of the text. A quoted phrase does not decide."""
    shares: Counter[str] = Counter()
    for root in roots:
        outer = (e for e in (root, *root.iterancestors()) if name_of(e) not in ROOTS)
        inherited = next(filter(None, map(_declared, outer)), "")
        if not elements("descendant::*[@xml:lang or @lang][1]", root):
            shares[inherited] += 1 if len(roots) == 1 else len(content(root))
        else:
            _measure(root, inherited, shares)
    return max(shares, key=lambda name: (shares[name], bool(name)), default="")


def _measure(element: Element, language: str, shares: Counter[str]) -> None:
    language = _declared(element) or language
    shares[language] += len((element.text or "").strip())
    for child in element:
        aside = child.get("type") in ("translation", "apparatus", "commentary", "bibliography")
        if not aside and name_of(child) not in ("note", "front", "back", "head"):
            _measure(child, language, shares)
        shares[language] += len((child.tail or "").strip())


def _of_header(header: Element) -> str:
    for stated in header.iter("{*}textLang"):
        if name := stated.get("mainLang", "").strip() or _declared(stated) or content(stated):
            return name
    used = {
        language.get("ident") or language.get("id") or content(language)
        for language in header.iterfind(".//{*}langUsage/{*}language")
    }
    return used.pop().strip() if len(used) == 1 else ""
