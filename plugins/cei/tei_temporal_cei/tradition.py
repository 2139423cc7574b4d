"""Whether a charter's text is that of an original, by what is said of its witnesses."""

import re
import unicodedata
from typing import Any

Element = Any

# In German, Latin, English, French, Italian, Czech and Hungarian.
_ORIGINAL = r"\borig|\bor(?:\.|\s*+(?:$|[?,;(]))|\b(?:zweit)?ausf|\burschrift|\beredeti"
_COPY = (
    r"[ck]op[iy.]|\b[ck]op\b|absch|insert|\b(?:teil)?ins\b|vidim|inspex|transs?um|transcri|"
    r"regist|eintrag|cartul|chartul|auszug|extra[ci]t|druck|übersetz|translat|tradu|opis|másolat|"
    r"átír"
)
_FORGED = (
    r"f[äa]ls|forg|faux|angebl|pseudo|schein-?or|unecht|verunecht|verdächt|spuri|alleged|pretend|"
    r"purport|suspect|prétendu|pretes|padělek|hamis"
)
_LOST = (
    r"verlor|verscholl|vernicht|verbrann|zerstört|\bfehlt|nicht (?:mehr )?(?:erhalten|vorhanden|"
    r"auffindbar)|unauffindbar|\blost|missing|destroyed|not extant|perd[iu]|disparu|détruit|"
    r"deperd|smarrit|ztrac|nedochov|elvesz|\?"
)
_FORM = re.compile(rf"(?P<original>{_ORIGINAL})|{_COPY}|{_FORGED}", re.IGNORECASE)
_DENIED = re.compile(rf"\b(?:keine?|ohne|no|not(?: an| the)?|non|sans)\s+(?:{_ORIGINAL})", re.I)
# A seal that is lost or forged leaves the charter an original.
_ABOUT_SEAL = re.compile(
    r"(?:\b\w++ )?\b(?=\w*?(?:siegel|seal|sceau|sigill|bull[ae]|peče|pecsét))[^,;()]*", re.I
)


def is_copy(about: Element) -> bool:
    """By the form of the main witness; if that has none, by those of all the others."""
    for path in ("{*}witnessOrig/{*}traditioForm", "{*}witListPar//{*}traditioForm"):
        senses = {_is_original(words(form)) for form in about.findall(path)} - {None}
        if senses:
            return True not in senses
    # The schema keeps that list for copies, so it decides if no other witness is described.
    main, others = (words(about.find(path)) for path in ("{*}witnessOrig", "{*}witListPar"))
    return bool(others) and not main


def _is_original(form: str) -> bool | None:
    """The form that is named first counts, unless it is an original that is lost or in doubt."""
    first = _FORM.search(form)
    if first and not first["original"]:
        return False
    # What follows the name of a copy is about that copy, but a forgery is one in any witness.
    remarks = _ABOUT_SEAL.sub("", form)
    about_original = re.split(_COPY, remarks, maxsplit=1, flags=re.I)[0]
    if (
        _DENIED.search(form)
        or re.search(_FORGED, remarks, re.I)
        or re.search(_LOST, about_original, re.I)
    ):
        return False
    return True if first else None


def words(element: Element | None) -> str:
    """Its text, in NFC and with single spaces."""
    text = "" if element is None else "".join(element.itertext())
    return unicodedata.normalize("NFC", " ".join(text.split()))
