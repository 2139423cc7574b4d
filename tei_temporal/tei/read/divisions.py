"""Which `div`s hold the source's text, and which the editor's, going by their types."""

import re
import unicodedata
from functools import lru_cache
from itertools import takewhile

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.names import Element, name_of
from tei_temporal.tei.read.vocabulary import DIVS, NEVER


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


# Whole words, without accents. The Latin `traditio`, `translatio`, `commentum` and `summa` are
# absent because they name kinds of source.
_TRANSLATION = r"""translations? translated transl? \w*ue?bersetzung(en)? ue?bertragung
    traductions? traduzion[ei] traduccion(es)? traducao traduccio vertaling(en)? oversaettelser?
    oversettelser? oversattning(ar)? omsetjing thyding preklad tlumaczenie przeklad forditas"""
_APPARATUS = r"""apparatus \w*apparat apparat[eio] aparato apparaat app appcrit critapp
    variants variant(en|es|i|er) lesarten"""
_COMMENTARY = r"""commentary commentaries comments? comm commentaires? comment[oi] comentarios?
    commentaar \w*kommentar(e|er)? komentar[z]? notes (foot|end)notes? annotations remarks
    remarques \w*anmerkung(en)? (vor)?bemerkung(en)? erlae?uterung(en)? fussnoten notas noten
    noter aantekeningen anmaerkninger anmarkningar merknader"""
_TRADITION = r"""traditions? tradizione tradicion \w*ue?berlieferung(en)? overlevering
    transmission witness(es)? listwit temoins testimoni textzeugen"""
_SUMMARY = r"""summary summaries abstracts? \w*regest(e|en|er|s|a|o|i|um)? resumes? resumen resumo
    sommaire sommario sumario riassunto zusammenfassung inhaltsangabe samenvatting sammendrag
    samandrag sammanfattning"""
_BIBLIOGRAPHY = r"""bibliogra(ph|f)\w* bibl biblio listbibl references literatur(verzeichnis)?
    literatuur litteratur"""
_EDITORIAL = _any_of(
    " ".join([_TRANSLATION, _APPARATUS, _COMMENTARY, _TRADITION, _SUMMARY, _BIBLIOGRAPHY])
)
_TRANSCRIPTION = _any_of(
    r"""trans[ck]ri(ption|psjon|ptie|pcion|pcio|cao|pt|bed)s? transkripcja trascrizione editions?
    editionstext edizione edicion edicao editie uitgave udgave utgave utgava"""
)
# Words that leave the meaning of the others alone, as in `edition-text`.
_NEUTRAL = _any_of("text texte testo tekst main full original source version section part div")
_BOTH = _any_of("and with und mit et avec con en met og och med")
_VERSIONS = {
    "derived": _any_of(r"lemma\w* translit\w*"),
    "facs": _any_of(r"facs fa[ck]simile"),
    "dipl": _any_of(r"dipl diplomati\w+"),
    "norm": _any_of(r"norm (normali|regulari|moderni)[sz]\w* interpreta?ti\w+"),
    "primary": _any_of("primary"),
}
_BEST: dict[Level, tuple[str, ...]] = {
    "facsimile": ("facs", "dipl", "primary", "", "norm", "derived"),
    "diplomatic": ("dipl", "primary", "", "facs", "norm", "derived"),
    "normalised": ("norm", "primary", "", "dipl", "facs", "derived"),
}
_LETTERS = str.maketrans({"æ": "ae", "ø": "o", "ł": "l", "þ": "th", "ð": "d"})


def unread_divisions(parent: Element, level: Level) -> set[Element]:
    """The child `div`s that are the editor's, or that repeat the text at another level."""
    typed = [e for e in parent if name_of(e) in DIVS and (e.get("type") or e.get("subtype"))]
    unread = {div for div in typed if is_editors(div)}
    rest = [div for div in typed if div not in unread and div.get("type")]
    transcriptions = [div for div in rest if _is_transcription(div.get("type", ""))]
    # `diplomatic` beside `normalised` is one text twice, but says nothing of other siblings.
    versions = transcriptions + [div for div in rest if _is_level(div.get("type", ""))]
    if transcriptions:
        unread |= set(rest) - set(versions)
    if len(set(map(_version_of, versions))) > 1:
        best = _version_of(min(versions, key=lambda div: _rank(div, level)))
        unread |= {div for div in versions if _version_of(div) != best}
    return unread


def edition_divisions(text: Element, level: Level) -> list[Element]:
    """The EpiDoc edition `div`s to read: of those that stand side by side, the best one."""
    beside: dict[Element | None, list[Element]] = {}
    for div in text.iter("{*}div", "{*}div1"):
        if div.get("type") == "edition" and not _is_set_apart(div, text):
            beside.setdefault(div.getparent(), []).append(div)
    best = [min(divs, key=lambda div: _rank(div, level)) for divs in beside.values()]
    if len(best) < 2:
        return best
    # Under other parents they are other parts of the text, or the same text in another version.
    version = _version_of(min(best, key=lambda div: _rank(div, level)))
    return [div for div in best if _version_of(div) in (version, "", "primary")]


def _is_set_apart(div: Element, text: Element) -> bool:
    """Whether it is the editor's, or lies in what is: in a note, say, or in another edition."""
    return is_editors(div) or any(
        name_of(outer) in NEVER
        or (name_of(outer) in DIVS and (outer.get("type") == "edition" or is_editors(outer)))
        for outer in takewhile(lambda outer: outer is not text, div.iterancestors())
        if div is not text
    )


def is_editors(div: Element) -> bool:
    """Whether its type says translation, apparatus, commentary, tradition or the like."""
    return _is_editorial(div.get("type", ""), div.get("subtype", ""))


def _rank(div: Element, level: Level) -> tuple[bool, bool, int]:
    """Lowest for the version made for this level; empty and derived ones come last."""
    version = _version_of(div)
    return version == "derived", not holds_text(div), _BEST[level].index(version)


def _version_of(div: Element) -> str:
    return _version(f"{div.get('type')} {div.get('subtype', '')}")


def holds_text(element: Element) -> bool:
    """Whether it has more than headings, notes and descriptions."""
    return bool((element.text or "").strip()) or any(
        (child.tail or "").strip() or (name_of(child) not in ("head", *NEVER) and holds_text(child))
        for child in element
    )


def _words(value: str) -> list[str]:
    """'criticalApparatus_2' gives 'critical' and 'apparatus'."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", value).casefold().translate(_LETTERS)
    plain = "".join(c for c in unicodedata.normalize("NFD", parted) if not unicodedata.combining(c))
    return re.findall(r"[^\W\d_]+", plain)


@lru_cache(maxsize=1024)
def _is_editorial(kind: str, subtype: str) -> bool:
    words = _words(kind)
    if any(map(_BOTH.fullmatch, words[1:-1])) and _says_only_text(words[:1]):
        return False  # `text-and-translation` holds both
    if _says_only_text(words):  # under `letter` or `textpart`, a subtype describes the source
        words += _words(subtype)
    return any(map(_EDITORIAL.fullmatch, words))


def _says_only_text(words: list[str]) -> bool:
    return all(_NEUTRAL.fullmatch(word) or _TRANSCRIPTION.fullmatch(word) for word in words)


@lru_cache(maxsize=1024)
def _is_transcription(kind: str) -> bool:
    words = [word for word in _words(kind) if not _version(word) and word != "critical"]
    return _says_only_text(words) and any(map(_TRANSCRIPTION.fullmatch, words))


@lru_cache(maxsize=1024)
def _is_level(kind: str) -> bool:
    words = [word for word in _words(kind) if not _NEUTRAL.fullmatch(word)]
    return len(words) == 1 and _version(words[0]) not in ("", "primary")


@lru_cache(maxsize=1024)
def _version(value: str) -> str:
    words = _words(value)
    return next((name for name, said in _VERSIONS.items() if any(map(said.fullmatch, words))), "")
