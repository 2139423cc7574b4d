"""A typed date cut into tokens, each with every sense that it can have."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tei_temporal.corpus.dates.words import Sense, lexicon, unaccented


class Token(NamedTuple):
    """A word, phrase, number or sign. One that is not understood has no sense."""

    text: str
    senses: frozenset[Sense] = frozenset()

    @property
    def kinds(self) -> set[str]:
        """The kinds of its senses."""
        return {kind for kind, _ in self.senses}


_PLAIN = str.maketrans(
    {
        **dict.fromkeys("—‒―", "–"),
        **dict.fromkeys("−‐‑", "-"),
        **dict.fromkeys("’‘ʼ´`", "'"),
        **dict.fromkeys("⟨〈‹«", "["),
        **dict.fromkeys("⟩〉›»", "]"),
        **{raised: f"^{n}" for n, raised in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
        **dict(zip("¼½¾⁄º˚", (" 1/4", " 1/2", " 3/4", "/", "°", "°"), strict=True)),
    }
)
_BRACKET = "⟧"  # what is left of one that closes on a year and its word, as in "[um 1322] Juni 3"
_REWRITTEN = (
    (r"\(\?\)", " ?"),
    (r"<([^<>]*)>", r"[\1]"),
    (r"(?<=\d)\[(?=[-\d.?])|(?<=\d)[\])](?=\d)|(?<=\d)\((?=\d\d?\))", ""),  # "[12]63", "12[..]"
    (r"[\[(]([^\d\[\]()]*[^\W\d]\W*\d{3,4}\??)[\])](?=[ ,]+\w)", rf" \1{_BRACKET}"),
    (r"[\[\](){}]", " "),
    (r"\+ ?/? ?-", "±"),
    (r"([<>])=", r"\1"),
    (r"(?<=\d)[xX](?=\d)|(?<=\d )x(?= )|(?<=\d )X(?= \d{3}\d? ?$)(?<=\d{3} X)", "×"),
    # Raised letters lose their space in plain text: "s. xiiiex", "13thC".
    (r"\b(s(?=[IVX]+\b)|(?i:[ivx]+(?=(?:in|ex|med)\b)))", r"\1 "),
    (r"(?<=\d)(st|nd|rd|th)(?=[cC]\b)", r"\1 "),
    (r"\s+", " "),
    # Papyrologists write "II spc" for "saeculo post Christum", and "II p" as well as "IIp".
    (r"(?i)(?<=[ivx\d.]) ?s([ap]c)\b", r" s \1"),
    (r"\b([IVX]+) ([ap])(?=\.? ?(?:$|[-–/?]))", r"\1\2"),
)
_DAY = r"(?:\d\d?|\?\??|xx|uu)"
_MONTH = rf"(?:{_DAY}|i?[vx]i{{0,3}}|i{{1,3}})"
_YEAR = r"(?:(?=1|20)(?:\d{3}[ux_*?]|\d\d[ux_*?]{2}|\d[ux_*?]{3})(?!\w)|\d{3,4})"
_GAP = r"(?:\ ?[-/.]\ ?|\ )"
_TIME = r"[t\ ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\ ?[ap]m|z|[+-]\d\d:?\d\d)?|z|\+\d\d:\d\d"
_PIECE = re.compile(
    rf"""(?P<year_first>(?P<y1>{_YEAR})(?P<gap>[-/.\ ])\ ?(?P<m1>{_MONTH})(?P=gap)\ ?
        (?P<d1>{_DAY})(?:{_TIME})?(?!\w))
    |(?P<year_last>(?P<d2>{_DAY}){_GAP}(?P<m2>{_MONTH}){_GAP}(?P<y2>{_YEAR})(?:{_TIME})?(?!\d))
    |(?P<short_year>(?P<d3>\d\d?)[-/.](?P<m3>\d\d?)[-/.](?P<y3>\d\d)(?![\d]|\.\d))
    |(?P<compact>(?P<y4>\d{{4}})(?P<m4>\d\d)(?P<d4>\d\d)(?!\d))
    |(?P<time>(?:[01]?\d|2[0-4]):[0-5]\d(?::\d\d)?(?:\ ?(?:[ap]\.?m\b|uhr))?(?!\d))
    |(?P<numbered_month>(?:[789x]|10)b(?:re|er|ris)\b)
    |(?P<open_start>^(?:\?+\ ?[-–]|\.\.+/?))
    |(?P<open_end>/\.\.$)
    |(?P<grouped>(?:[1-9]\d?[,.]|[12]\ )\d{{3}}(?:[.,]0+)?(?!\d))
    |(?P<decimal>(?:(?:\d{{3,4}}|3[2-9]|[4-9]\d)[.,]50*|\d{{1,4}}[.,]0+)(?![.,]?\d))
    |(?P<masked>(?=1|20)(?:\d{{3}}[ux_*]|\d\d(?:[ux_*?]{{2}})|\d[ux_*?]{{3}})(?!\w)
        |(?=1|20)(?:\d{{3}}(?:[-–]|\.\.+)|\d\d(?:[-–]{{2}}|\.\.+)|\d-{{3}})(?![-–.]|\ ?[\w~]))
    |(?P<queried>(?:1\d\d|20\d)\?(?!\?*\d))
    |(?P<decade>\d+0'?s(?![^\W\d]))
    |(?P<century>c(?:1\d|2[01]|[1-9])(?!\d))
    |(?P<elided_century>'[2-9]00(?!\d))
    |(?P<parted_numeral>mo?(?:[.°\ ]{{1,3}}[cdlxvij]+o?\b)+°?)
    |(?P<number>(?:'(?=\d{{1,3}}(?!\d)))?\d+(?:\.(?!\.))?)
    |(?P<word>(?u:[^\W\d_])+)
    |(?P<stops>\.\.+)
    |(?P<punctuation>[\ .,;:'^])
    |(?P<sign>(?s:.))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_NUMERAL = re.compile("m{0,2}(?:cm|cd|d?c{0,4})(?:xc|xl|l?x{0,4})(?:ix|iv|v?i{0,4})")
CENTURY_WITH_ERA = re.compile("([IVX]+)([ap])")  # ante and post Christum
_LETTER_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_LONGEST_PHRASE = 5  # pieces, with the hyphens between them
_ERAS = {"bce", "ce"}
_NEVER_IN_A_PLACE = _ERAS | set(
    """circa about after before later earlier from recte calendar other_event century_word month nth
    early middle late earlier_part later_part turn year no_date century_ce""".split()
)


def tokens(written: str) -> list[Token]:
    """The tokens of a date. The name of a place, set off by a comma, is one token."""
    text = unaccented(written.translate(_PLAIN))
    for pattern, replacement in _REWRITTEN:
        text = re.sub(pattern, replacement, text)
    parts = text.strip().split(",")
    start, stop = 0, len(parts)
    while stop - start > 1 and _is_place(parts[start]):
        start += 1
    while stop - start > 1 and _is_place(parts[stop - 1]):
        stop -= 1
    places = [_token(name, aside=0) for name in parts[:start] + parts[stop:]]
    return places + _tokens(",".join(parts[start:stop]).strip())


def _tokens(text: str) -> list[Token]:
    pieces = [token for match in _PIECE.finditer(text) for token in _pieces(match)]
    # Eras go first, or "s. d.C." would begin with "s. d.", which means no date.
    return [_looked_up(token) for token in _joined(_joined(pieces, _ERAS), None)]


def _is_place(text: str) -> bool:
    """Capitalised names and their particles, and nothing that could qualify a date."""
    if re.search(r"\d", text):
        return False
    pieces = _tokens(text)
    return any("name" in token.kinds for token in pieces) and all(
        (len(token.text) == 1 or token.kinds.isdisjoint(_NEVER_IN_A_PLACE))
        and (token.text[0].isupper() or token.kinds & {"filler", "particle", "aside", "dash"})
        for token in pieces
    )


def _token(text: str, **senses: int) -> Token:
    return Token(text, frozenset(senses.items()))


def _pieces(match: re.Match[str]) -> Iterator[Token]:
    """The tokens of one match. Words and signs get their senses later."""
    text = match[0]
    match match.lastgroup:
        case "year_first" | "year_last" | "short_year" | "compact":
            yield from _numeric_date(match)
        case "grouped":
            yield _token(text, lone_year=int("".join(re.split("[,. ]", text)[:2])))
        case "time":
            yield _token(text, aside=0)
        case "numbered_month":  # "7bre" is September
            yield _token(text, month=int(text[0]) + 2 if text[0] in "789" else 12)
        case "open_start" | "open_end":
            yield _token(text, **{match.lastgroup: 0})
        case "elided_century":  # the Italian "'300" is the Trecento
            yield _token(text, named_century=int(text[1]) + 11)
        case "decimal":
            whole, fraction = re.split("[.,]", text)
            yield _token(whole, **{"half_year" if int(fraction) else "lone_year": int(whole)})
        case "masked" | "queried":
            yield _masked(text, match.lastgroup)
        case "decade":
            digits = re.sub(r"\D", "", text)
            yield _token(digits, decade=int(digits))
        case "century":
            yield _token(text[1:], named_century=int(text[1:]))
        case "parted_numeral":
            yield Token(re.sub("[.° oO]", "", text))
        case "number":
            yield _number(text)
        case "stops":
            yield Token("..")
        case "sign" if text == "-":
            yield from _hyphen(match.string, match.start())
        case "sign" if text == _BRACKET:
            yield _token("]", bracket=0, aside=0)
        case "word" | "sign":
            yield Token(text)


def _numeric_date(match: re.Match[str]) -> Iterator[Token]:
    """Year, month and day in the order typed. One that is left open has the number 0."""
    fields = {n[0]: text for n, text in match.groupdict().items() if text and n[1].isdigit()}
    day, month = (
        int(text) if text.isdigit() else 0 if text.lower() == "xx" else _roman(text)
        for text in (fields["d"], fields["m"])
    )
    if next(iter(fields)) == "d" and fields["m"].isdigit() and month > 12 >= day > 0:
        day, month = month, day  # as Americans write it
    year = fields["y"]
    parts = {
        "y": _token(year, year=int(year)) if year.isdigit() else _masked(year, "masked"),
        "m": _token(fields["m"], month=month),
        "d": _token(fields["d"], day=day),
    }
    return map(parts.__getitem__, fields)


def _masked(text: str, kind: str) -> Token:
    """A year whose last digits are left open. Its number is the first year that it may be."""
    year = re.sub(r"\D", "", text).ljust(4, "?")
    return _token(year, **{kind: int(year.replace("?", "0"))})


def _number(text: str) -> Token:
    """An apostrophe before it or a full stop after it stays in its text."""
    digits = text.strip("'.")
    value = int(digits)
    senses = {"year": value, "number": value}
    if len(digits) <= 2 and value:
        senses |= {"day": value, "nth": value}
    if len(digits) <= 2 and 1 <= value <= 12:
        senses["month_number"] = value
    if len(digits) == 2 and value <= 12:
        senses["padded_month"] = value
    return _token(text, **senses)


def _hyphen(text: str, position: int) -> Iterator[Token]:
    """A dash always; by its neighbours, also a minus sign or the joint of a compound."""
    before, after = text[position - 1 : position], text[position + 1 : position + 2]
    if before == "-" and not text.startswith("-"):
        return  # a typist's "--" is one dash
    senses = {"dash": 0}
    if after.isdigit() and not before.isalnum():
        senses["minus"] = 0
    if (before + after).isalnum() and before and after and not (before + after).isdigit():
        senses["filler"] = 0
    yield _token("-", **senses)


def _joined(pieces: list[Token], kinds: set[str] | None) -> list[Token]:
    """With the longest phrases, of these kinds or of any, each made one token."""
    joined = []
    start = 0
    while start < len(pieces):
        token, stop = pieces[start], start + 1
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(pieces)) + 1):
            run = pieces[start:end]
            if run[0].senses or (run[-1].senses and run[-1].text != "-"):
                break
            words = [piece.text for piece in run if piece.text != "-"]
            phrase = Token(" ".join(words), _senses(words))
            if not run[-1].senses and phrase.senses and (kinds is None or kinds & phrase.kinds):
                token, stop = phrase, end
        joined.append(token)
        start = stop
    return joined


def _senses(words: list[str]) -> frozenset[Sense]:
    known = lexicon()
    exact, folded = tuple(words), tuple(word.casefold() for word in words)
    return known.get(exact, frozenset()) | known.get(folded, frozenset())


def _looked_up(token: Token) -> Token:
    """A word with its senses from the tables and as a Roman numeral, or else as a name."""
    text = token.text
    senses = set(token.senses)
    if not senses:
        senses = set(_senses([text]))
        senses |= _numeral_senses(text, is_word=bool(senses))
        if (century := CENTURY_WITH_ERA.fullmatch(text)) and (number := _roman(century[1])):
            senses.add(("century_bce" if century[2] == "a" else "century_ce", number))
    senses |= {("day", number) for kind, number in senses if kind == "nth"}
    if not senses and text[0].isupper():
        # An unknown abbreviation may be an era.
        senses = {("name", 0), ("place", 0)} if text.istitle() and text[2:] else {("name", 0)}
    return Token(text, frozenset(senses))


def _numeral_senses(word: str, is_word: bool) -> set[Sense]:
    value = _roman(word)
    if value >= 500 and not is_word and len(word) >= (2 if value > 1000 else 3):
        return {("year", value)}
    if 1 <= value <= 12 and word.isupper():
        return {("nth", value), ("month", value)}
    if (ordinal := re.fullmatch("([ivxj]+)(.*)", word.lower())) and (
        not ordinal[2] or ("suffix", 0) in _senses([ordinal[2]])
    ):
        return {("nth", value)} if (value := _roman(ordinal[1])) else set()
    return set()


def _roman(word: str) -> int:
    """Its value as a Roman numeral, medieval forms included, or 0 if it is none."""
    numeral = re.sub("j$", "i", word.lower())
    if not numeral or not _NUMERAL.fullmatch(numeral):
        return 0
    values = [_LETTER_VALUES[letter] for letter in numeral]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))
