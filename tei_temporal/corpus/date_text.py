"""Dates as people write them. docs/dates.md holds the table."""

import re
import unicodedata

Years = tuple[int | None, int | None]

CIRCA = 10  # "c. 1300" is 1290–1310
LAST_YEAR = 2100
FIRST_YEAR = -4000

_NO_DATE = re.compile(
    r"[-?]*|n\.? ?d\.?|s\.? ?[ad]\.?|o\.? ?[dj]\.?|u\.? ?a\.?|n/?a|none|null|unknown|undated"
    r"|no date|undatiert|unbekannt|udateret|sans date|sine (anno|dato|die)"
)
# English, Latin, German, French, Italian, Spanish, Dutch and Nordic, without their accents.
_MONTHS = """january february march april may june july august september october november december
    ianuarii ianuarius januarii januarius februarii februarius martii martius aprilis maii maius
    iunii iunius junii junius iulii iulius julii julius augusti augustus septembris octobris
    novembris decembris janner marz maerz mrz oktober dezember janvier fevrier mars avril juin
    juillet aout septembre octobre novembre decembre gennaio febbraio marzo aprile maggio giugno
    luglio agosto settembre ottobre dicembre enero febrero abril mayo junio julio septiembre
    octubre noviembre diciembre maart mei marts maj desember
    monday tuesday wednesday thursday friday saturday sunday""".split()
_MONTH_WORDS = {name[:n] for name in _MONTHS for n in range(3, len(name) + 1)}
_BCE = re.compile(
    r"\s*(?<![a-z])"
    r"(?:b\.? ?c\.?(?: ?e\.?)?|v\. ?chr\.?|av\. ?j\.?-?c\.?|a\. ?c\.|f\. ?kr\.?)(?![a-z])"
)
_CE = re.compile(
    r"(?<![a-z])(?:a\.? ?d\.?|c\.? ?e\.?|n\. ?chr\.?|ap\. ?j\.?-?c\.?|d\. ?c\.|e\. ?kr\.?"
    r"|anno(?: domini)?)(?![a-z])"
)
_CIRCA = re.compile(r"(?:circa|about|around|approx|omkring|vers|ca|um|c|~)\.? ?(?=[-\d])")
_AFTER = re.compile(r"(?:not before|after|post|nach|apres|efter|>=?) ?")
_BEFORE = re.compile(r"(?:not after|before|ante|vor|avant|før|<=?) ?")
_RANGE = re.compile(
    r" ?(?:–|/|\.\.|(?<=[\d ])x(?=[\d ])|×| (?:to|and|or|bis|und|til|a) ) ?|(?<=[\w.]) ?- ?"
)
_ISO = re.compile(r"(-?\d{3,4})([-/.])\d\d?\2\d\d?(?:[t ]\d\d?:[\d:.+z-]*)?")
_DAY_FIRST = re.compile(
    r"(?:\d\d?|[ivx]+) ?[-/. ] ?(?:(?:\d\d?|[ivx]+) ?[-/. ] ?)?(\d{3,4})(?: \d\d?:[\d:]*)?"
)
_CENTURY = re.compile(
    r"(?:(?P<before>early|mid|middle|late|first half|second half)(?: of)?(?: the)?[ -])?"
    r"(?:(?:s|saec|sec)\.? ?(?P<latin>[ivx]+|\d\d?)"
    r"|(?P<plain>[ivx]+|\d\d?)(?:st|nd|rd|th|e|eme|\.)?[ -]?"
    r"(?:century|cent|c|jahrhundert|jhd?t?|siecle|s|arh))"
    r"\.?(?: ?\^?(?P<after>in|med|ex|[1-4]/4|[12]/2|[12])\.?)?"
)
_PARTS = {
    **dict.fromkeys(["early", "in", "1/4"], (1, 25)),
    **dict.fromkeys(["mid", "middle", "med"], (38, 63)),
    **dict.fromkeys(["late", "ex", "4/4"], (76, 100)),
    **dict.fromkeys(["first half", "1", "1/2"], (1, 50)),
    **dict.fromkeys(["second half", "2", "2/2"], (51, 100)),
    "2/4": (26, 50),
    "3/4": (51, 75),
}


class UnreadableDate(ValueError):
    """A date is there but gives no years. The message says why."""


def checked(first: int | None, last: int | None) -> Years:
    """The same years, unless they run backwards or cannot be years: then UnreadableDate."""
    if first is not None and last is not None and first > last:
        raise UnreadableDate(f"the range runs backwards, from {first} to {last}")
    for year in (first, last):
        if year is not None and not FIRST_YEAR <= year <= LAST_YEAR:
            raise UnreadableDate(f"{year} is not a year between {FIRST_YEAR} and {LAST_YEAR}")
    if first == last == 0:
        raise UnreadableDate("there is no year 0")
    return first, last


def read_date_text(written: str) -> Years | None:
    """The years meant, or None for an empty value or one that says "no date"."""
    text = _folded(written[:200])
    if _NO_DATE.fullmatch(text):
        return None
    if bound := _AFTER.match(text):
        years: Years | None = (found[0], None) if (found := _span(text[bound.end() :])) else None
    elif bound := _BEFORE.match(text):
        years = (None, found[1]) if (found := _span(text[bound.end() :])) else None
    else:
        years = _span(re.sub(r"^(?:between|from|zwischen|entre) ", "", text))
    if years is None:
        raise UnreadableDate(
            f"'{written[:60]}' is not a date that can be read. Write a year (1263), a range "
            "(1260–1270) or a day (1263-03-22)"
        )
    return checked(*years)


def _folded(written: str) -> str:
    """In lower case, with plain dashes, and without accents, brackets and question marks."""
    text = unicodedata.normalize("NFKD", written).casefold()
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    text = re.sub("[—‒―]", "–", re.sub("[−‐‑]", "-", text))
    text = text if text.startswith("-") else text.replace("--", "–")
    text = re.sub(r"[\[\]()?'’]", "", text)
    return " ".join(text.split()).rstrip(" ,;") or text.strip()


def _span(text: str) -> tuple[int, int] | None:
    """The first and last year of one date, or of a range between two."""
    if single := _single(text):
        return single
    for dash in _RANGE.finditer(text):
        left, right = text[: dash.start()], text[dash.end() :]
        if _BCE.search(right) and not _BCE.search(left):
            left += " bc"  # "250–200 BCE"
        first = _single(left) or _single(
            re.sub(r"^([\divx]+\.?(?:st|nd|rd|th)?)", r"\1 century", left)
        )
        if _CENTURY.match(right) and (
            century := _single(re.sub(r"^([\divx]+\.?)( bc)?$", r"\1 century\2", left))
        ):
            first = century  # "13.–14. Jh."
        last = _single(right)
        if _CENTURY.match(left) and re.fullmatch("[ivx]+", right):
            last = _single(f"s. {right}")
        if first and last:
            digits = re.search(r"\d{3,4}$", left)
            if digits and re.fullmatch(r"\d\d?", right) and first[0] > 0:
                year = int(digits[0][: -len(right)] + right)  # "1410–20"
                last = (year, year)
            return first[0], last[1]
    return None


def _single(text: str) -> tuple[int, int] | None:
    """One date with its era and its 'circa', if any."""
    text, bce = _BCE.subn("", text, count=1) if _BCE.search(text[-12:]) else (text, 0)
    if _RANGE.search(text) and bce:
        return None
    text = _CE.sub("", text).strip()
    circa = _CIRCA.match(text)
    years = _plain(text[circa.end() :] if circa else text)
    if years is None:
        return None
    first, last = (-years[1], -years[0]) if bce else years
    if bce and (century := _CENTURY.fullmatch(text)):  # its early years are the high numbers
        start = -100 * -(-years[1] // 100) - 1
        part = _PARTS.get(century["before"] or century["after"], (1, 100))
        first, last = start + part[0], start + part[1]
    return (first - CIRCA, last + CIRCA) if circa else (first, last)


def _plain(text: str) -> tuple[int, int] | None:
    """A year, month, day, decade or century, with no era and no 'circa'."""
    if number := re.fullmatch(r"(-?\d{1,4})(?:[.,](0*|50*))?", text):
        year, half = int(number[1]), (number[2] or "").startswith("5")
        return (year, year) if not half else (year, year + 1) if year >= 0 else (year - 1, year)
    if thousands := re.fullmatch(r"([12])[,. ](\d{3})(?:[.,]0+)?", text):
        return _plain(thousands[1] + thousands[2])
    if month := re.fullmatch(r"(\d{3,4})-(0[1-9]|1[0-2])", text):
        if int(month[2]) > int(month[1]) % 100:
            raise UnreadableDate(
                f"'{text}' may be a month or a range of years. Write {month[1]} or "
                f"{month[1]}–{month[1][:-2]}{month[2]}"
            )
        return _plain(month[1])
    if day := _ISO.fullmatch(text) or _DAY_FIRST.fullmatch(text):
        is_range = re.fullmatch(r"\d+ ?- ?\d{3}", text)  # "98-117"
        return None if is_range else (int(day[1]), int(day[1]))
    if compact := re.fullmatch(r"(\d{4})(?:0\d|1[0-2])[0-3]\d", text):
        return _plain(compact[1])
    if decade := re.fullmatch(r"(\d{2,3}0)s", text):
        return int(decade[1]), int(decade[1]) + (99 if decade[1].endswith("00") else 9)
    if century := _CENTURY.fullmatch(text):
        start = 100 * (_number(century["latin"] or century["plain"]) - 1)
        part = _PARTS.get(century["before"] or century["after"], (1, 100))
        return start + part[0], start + part[1]
    words = set(re.findall(r"[^\W\d]+", text)) - {*"st nd rd th er of the de le den".split()}
    years = re.findall(r"\d{3,}", text)
    return _plain(years[0]) if words and words <= _MONTH_WORDS and len(years) == 1 else None


def _number(numeral: str) -> int:
    """From digits, or from a Roman numeral in i, v and x."""
    if numeral.isdigit():
        return int(numeral)
    values = [{"i": 1, "v": 5, "x": 10}[letter] for letter in numeral]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))
