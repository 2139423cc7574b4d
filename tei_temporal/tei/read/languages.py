"""The language of a document's text."""

from collections import Counter

from tei_temporal.tei.names import ROOTS, XML_LANG, Element, content, name_of
from tei_temporal.tei.structure import Unit
from tei_temporal.tei.xpath import elements


def find_language(unit: Unit, roots: list[Element]) -> str:
    """The transcription's own, else that of the nearest header to name one, else 'und'."""
    stated = filter(None, map(_of_header, reversed(unit.headers)))
    return _of_transcription(roots) or next(stated, "und")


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
    """Add each language's characters to `shares`, passing over the editor's own parts."""
    language = _declared(element) or language
    shares[language] += len((element.text or "").strip())
    for child in element:
        aside = child.get("type") in ("translation", "apparatus", "commentary", "bibliography")
        if not aside and name_of(child) not in ("note", "front", "back", "head"):
            _measure(child, language, shares)
        shares[language] += len((child.tail or "").strip())


def _of_header(header: Element) -> str:
    """From `textLang`, else from a `langUsage` with a single language, else ''."""
    for stated in header.iter("{*}textLang"):
        if name := stated.get("mainLang", "").strip() or _declared(stated) or content(stated):
            return name
    used = {
        language.get("ident") or language.get("id") or content(language)
        for language in header.iterfind(".//{*}langUsage/{*}language")
    }
    return used.pop().strip() if len(used) == 1 else ""
