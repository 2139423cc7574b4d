"""A reader for the Charters Encoding Initiative's XML, as Monasterium.net has it."""

import re
from collections.abc import Iterator
from typing import Any

from tei_temporal.readers import FileError, Reader, SourceFile, Text, hookimpl, root_name
from tei_temporal_cei.tenor import tenor_text
from tei_temporal_cei.tradition import is_copy, words

Element = Any

_NAMESPACE = b"monasterium.net/NS/cei"
_UNKNOWN_YEARS = (0, 9999)  # a date must have a value, so 99999999 stands for none
# The schema leaves the words for `certainty` free, so any but these is taken for a doubt.
_CERTAIN = re.compile(
    r"|high|medium|certain|sure|exact|true|yes|hoch|mittel|sicher|genau|exakt|ja|"
    r"1(\.0*)?|0?\.[5-9][0-9]*|(100|[5-9][0-9]) ?%"
)
_ABOUT = r"(?:\b(?:um|gegen|etwa|circa|ca|c|about|vers|verso|kolem)\.? ?)"
_YEAR_QUERIED = re.compile(r"[0-9]{3}[ ()\[\]]{0,3}\?")
_LANGUAGES = ("lang", "{http://www.w3.org/XML/1998/namespace}lang")
_METADATA = {
    "place": "{*}issued/{*}placeName",
    "issuer": "{*}abstract//{*}issuer",
    "archive": "{*}witnessOrig/{*}archIdentifier/{*}arch",
}


class Cei(Reader):
    """A file has one charter, perhaps in an Atom entry, or a group of them."""

    name = "cei"
    suffixes = (".xml",)

    def claims(self, start: bytes) -> bool:
        """An Atom entry is CEI only if it declares that namespace."""
        root = root_name(start)
        wraps = root in ("text", "entry", "feed") and _NAMESPACE in start.replace(b"\0", b"")
        return root == "cei" or wraps

    def read(self, file: SourceFile) -> Iterator[Text]:
        """The tenor of each charter. One that has only an abstract has no text."""
        root = file.xml()
        bodies = root.findall(".//{*}body")
        if not bodies:
            raise FileError("it has no charter. Leave it out with --exclude.", root.sourceline)
        return map(_charter, bodies)


def _charter(body: Element) -> Text:
    about = next(iter(body.findall("{*}chDesc")), body)
    label = words(body.find("{*}idno"))
    names = [element.get("id") for element in (*body.findall("{*}idno"), body.getparent())]
    names = [*filter(None, [*names, label])]
    metadata = {key: "; ".join(map(words, about.findall(path))) for key, path in _METADATA.items()}
    tenors = body.findall("{*}tenor")
    # `lang_MOM` is of the charter, which may be read here in a translation.
    languages = dict.fromkeys(filter(None, (t.get(name) for t in tenors for name in _LANGUAGES)))
    dates = [*about.findall("{*}issued/{*}date"), *about.findall("{*}issued/{*}dateRange")]
    date, fault = _date(dates)
    doubted = any(map(_is_doubted, [body.getparent(), *about.findall("{*}witnessOrig")]))
    return Text(
        tenor_text(tenors),
        id=next(iter(names), ""),
        title=label,
        language=", ".join(languages) or words(about.find("{*}lang_MOM")),
        date=date,
        date_fault=fault,
        date_uncertain=any(_is_doubted(e) or _YEAR_QUERIED.search(words(e)) for e in dates),
        copy=doubted or is_copy(about),
        metadata={key: value for key, value in metadata.items() if value.strip("; ")},
        names=tuple(names),
        line=body.sourceline,
    )


def _date(dates: list[Element]) -> tuple[str | tuple[int | None, int | None] | None, str]:
    """The date of issue, or its fault. A value is a year of three or four digits, then MMDD."""
    for element in dates:
        value, typed = element.get("value"), words(element)
        ends = [
            (element.get(one) or element.get(other) or value or "").strip()
            for one, other in (("from", "notBefore"), ("to", "notAfter"))
        ]
        if not any(ends) and typed:
            return typed, ""
        if odd := [end for end in ends if end and not re.fullmatch("[0-9]{7,8}", end)]:
            return None, f"'{odd[0]}' is not of the form YYYYMMDD"
        first, last = (None if y in _UNKNOWN_YEARS else y for y in (int(e[:-4] or 0) for e in ends))
        # A value cannot say "about", so only the editor's words do.
        if first == last and re.search(rf"{_ABOUT}{first}\b", typed, re.IGNORECASE):
            return f"c. {first}", ""
        if first or last:
            return (first, last), ""
    return None, ""


def _is_doubted(element: Element) -> bool:
    return not _CERTAIN.fullmatch(element.get("certainty", "").strip().lower())


@hookimpl
def tei_temporal_readers() -> list[Reader]:
    """Announces it."""
    return [Cei()]
