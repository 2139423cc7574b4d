"""One key and one name for each language, from ISO 639 as pycountry has it."""

import gettext
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

UNKNOWN = "und"

# The languages in which a language's name is understood, besides English.
_LOCALES = "de fr it es nl da sv nb_NO nn is pt ca pl cs fi".split()
# What philologists write and ISO 639 lacks, or gives to another language: its `mhd` is Mbugu.
_CUSTOMARY = {
    UNKNOWN: "unknown",
    "la": "latein latina mlat mittellatein mittellateinisch",
    "de": "dt nhd",
    "gmh": "mhd",
    "gml": "mnd",
    "goh": "ahd",
    "en": "engl",
    "fr": "frz",
    "it": "ital",
    "he": "iw",
    "yi": "ji",
}
_CUSTOMARY_CODES = {name: code for code, names in _CUSTOMARY.items() for name in names.split()}
# ISO 639 does not say how a language is usually written. For the rest it is taken to be `latn`.
_USUAL_SCRIPTS = {
    "grek": "el grc gkm",
    "cyrl": "ru uk be bg mk sr cu orv",
    "cyrs": "cu orv",
    "hebr": "he hbo yi jrb",
    "arab": "ar fa ur ota",
    "syrc": "syc syr",
    "copt": "cop",
    "armn": "hy xcl",
    "geor": "ka oge",
    "ethi": "gez am",
    "deva": "sa hi mr ne",
    "taml": "ta",
    "tibt": "bo xct",
    "hani": "zh lzh",
    "hant": "zh lzh",
    "jpan": "ja",
    "kore": "ko",
}
# Languages with editions that ISO 639 counts neither as major nor as historical.
_MINOR = """nds gsw bar sco nrn frr stq wym prg hsb dsb csb szl rue vec nap scn lij lmo pms fur lld
    rgn frp pcd nrf ast lad cop syr jrb jpr aii yue cmn nah mus chr haw bra awa pra""".split()
_TAG = re.compile(
    r"(?P<code>[a-z]{2,3})(-(?P<script>[a-z]{4}))?(-([a-z]{2}|\d{3}))?"
    r"(?P<variants>(-([a-z\d]{5,8}|\d[a-z\d]{3}))*)(?P<private>-x(-[a-z\d]+)+)?"
)


@lru_cache(maxsize=4096)
def language_key(name: str) -> str:
    """The same for 'de', 'deu', 'ger', 'German', 'Deutsch' and 'de-CH': the shortest ISO code.

    A script other than the usual one stays, as in 'grc-latn', since a model of characters finds
    nothing shared between two scripts. Any other name stands for itself.
    """
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")
    if not folded or folded == UNKNOWN:
        return UNKNOWN
    return _CUSTOMARY_CODES.get(folded) or _of_tag(folded) or _of_name(folded) or folded


def language_name(code: str) -> str:
    """The English name that people are shown. An edition's own code stands for itself."""
    if name := _known_name(code):
        return name
    parts = re.findall(r"[^\s,;+/]+", code)  # as in "la,grc"
    # Nearly any short word is a code: the "and" of "Latin and Danish" is not Ansus.
    if {"and", "und"} & set(parts) or not all(map(_TAG.fullmatch, map(str.lower, parts))):
        parts = re.split(r"\s*[,;+/]\s*|\s+[au]nd\s+", code.strip())
    names = [_known_name(part) if part else None for part in parts]
    return " and ".join(filter(None, names)) if names and all(names) else code.strip()


def _known_name(code: str) -> str | None:
    key = language_key(code)
    if key == UNKNOWN:
        return "unknown"
    language, _, script = key.partition("-")
    entry = _entry(language)
    writing = _iso().scripts.get(alpha_4=script) if script else None
    if entry is None or (script and writing is None):
        return None
    # Editions coin codes, and nearly any three letters are ISO's for some small language.
    if code.casefold().startswith(language) and not _is_of_editions(entry):
        return None
    return _plain(entry.name) + (f" ({_plain(writing.name)} script)" if writing else "")


def commonest_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each language's key, the spelling that the edition uses most."""
    ranked = sorted(Counter(names).items(), key=lambda item: (item[1], -len(item[0]), item[0]))
    return {language_key(name): name for name, _ in ranked}


def _iso() -> Any:
    """Loaded late: an edition that uses two-letter codes is read without it."""
    import pycountry

    return pycountry


def _entry(code: str) -> Any:
    languages = _iso().languages
    if len(code) == 2:
        return languages.get(alpha_2=code)
    entry = languages.get(alpha_3=code) or languages.get(bibliographic=code)
    return entry or _iso().language_families.get(alpha_3=code)


def _code(entry: Any) -> str:
    return str(getattr(entry, "alpha_2", entry.alpha_3))


def _of_tag(folded: str) -> str | None:
    """The key of a BCP 47 tag. Region, variant and private use leave the language what it is."""
    if len(folded) == 2:
        return folded
    tag = _TAG.fullmatch(folded.replace("_", "-"))
    # Nearly any three letters are a code: 'Old-Norse' is no variant of Mochi.
    if not tag or (len(tag["code"]) == 3 and tag["variants"].strip("-").isalpha()):
        return None
    entry, script = _entry(tag["code"]), tag["script"]
    if entry is None or (script and _iso().scripts.get(alpha_4=script) is None):
        return None
    # Under `und`, `mis` or a family such as `gem`, only the private part names a language.
    if getattr(entry, "scope", "S") == "S":
        return _code(entry) + (tag["private"] or "")
    code = _code(entry)
    usual = [name for name, codes in _USUAL_SCRIPTS.items() if code in codes.split()]
    return code if script in (None, *(usual or ["latn", "latf", "latg"])) else f"{code}-{script}"


def _of_name(folded: str) -> str | None:
    if re.search(r"\((?![^)]*\d{3})", folded):  # 'Latin (and Danish)' says more than 'Latin'
        return None
    if re.fullmatch(r"[a-z]{2,3}(, ?[a-z]{2,3})+", folded):  # 'la,grc' need not load the names
        return None
    name = _comparable(folded)
    return next(filter(None, (_names(locale).get(name) for locale in ("en", *_LOCALES))), None)


@cache
def _names(locale: str) -> dict[str, str]:
    """Each name's code. A name that two languages share is left out, unless one is a major one."""
    iso = _iso()
    translate = gettext.translation("iso639-3", iso.LOCALES_DIR, [locale], fallback=True).gettext
    codes: dict[str, set[str]] = {}
    for entry in iso.languages if locale == "en" else _languages_of_editions():
        name = translate(entry.name)
        if locale == "en" or name != entry.name:
            codes.setdefault(_comparable(name), set()).add(_code(entry))
    best = {
        name: [c for c in meanings if len(c) == 2] or list(meanings)
        for name, meanings in codes.items()
    }
    return {name: meanings[0] for name, meanings in best.items() if len(meanings) == 1}


@cache
def _languages_of_editions() -> list[Any]:
    """The major and the historical ones. Thousands more, in every locale, would only collide."""
    return list(filter(_is_of_editions, _iso().languages))


def _is_of_editions(entry: Any) -> bool:
    return getattr(entry, "type", "S") in "HAS" or len(_code(entry)) == 2 or _code(entry) in _MINOR


def _plain(name: str) -> str:
    """Without the years or remark that ISO 639 adds in brackets."""
    return name.partition(" (")[0]


def _comparable(name: str) -> str:
    return re.sub(r"[\s_-]", "", _plain(name).casefold())
