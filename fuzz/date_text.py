"""Fuzz dates with atheris: `python fuzz/date_text.py -max_total_time=180 -len_control=0`.

The input's bytes choose a way through the grammar, or are taken as text. A failure prints the date,
which belongs in tests/corpus/test_date_text.py.
"""

import re
import sys
import unicodedata

import atheris

# The parser takes the same branches for every date, so it would only slow the search.
with atheris.instrument_imports(
    include=["tei_temporal"], exclude=["tei_temporal.corpus.dates.grammar"]
):
    from tei_temporal.corpus.dates.days import facts_in
    from tei_temporal.corpus.dates.grammar import GRAMMAR
    from tei_temporal.corpus.dates.text import CIRCA, UnreadableDate, Years, checked, read_date_text
    from tei_temporal.corpus.dates.tokens import tokens
    from tei_temporal.corpus.dates.words import lexicon

WORDS: dict[str, list[str]] = {}
for phrase, senses in sorted(lexicon().items()):
    for kind, _ in sorted(senses):
        WORDS.setdefault(kind, []).append(" ".join(phrase))
SMALL = "1 2 3 4 00 03 12 13 14 22 31 60 II III XIII xiv".split()
YEARS = "44 63 126 250 650 1200 1260 1263 1264 1299 1300 1310 1400 MCCLXIII".split()
WORDS |= {
    **dict.fromkeys(["day", "month_number", "padded_month"], SMALL),
    **dict.fromkeys(["name", "place"], ("Wien", "Martin")),
    "nth": SMALL * 20 + WORDS["nth"],
    "number": SMALL + YEARS,
    "year": YEARS,
    "lone_year": ["1,263", "1263.0", "1263-03-22", "22.3.1263"],
    "half_year": ["1263.5"],
    "masked": ["12??", "126-", "13xx", "12.."],
    "queried": ["126?"],
    "decade": ["1260s", "60s", "1300s"],
    "minus": ["-"],
    "century_bce": ["IIIa"],
    "century_ce": ["IIp"],
    "bracket": ["]"],
    "open_start": ["?-", "../"],
    "open_end": ["/.."],
}
GAPS = [*[" "] * 16, "", ". ", ".", ", ", "-", "–", " - ", "/", "?", " (", ") ", "[", "]"]


def derived(symbol: str, choose: atheris.FuzzedDataProvider, depth: int = 0) -> str:
    """A text that fits the symbol, but for a wrong word or sign now and then."""
    if depth > 9 or (symbol.endswith("?") and choose.ConsumeIntInRange(0, 2) < 2):
        return ""
    symbol = symbol.removesuffix("?")
    if symbol in GRAMMAR:
        choice = choose.PickValueInList(GRAMMAR[symbol].split("|"))
        return "".join(derived(part, choose, depth + 1) for part in choice.split())
    kind = symbol.rpartition(":")[2]
    if choose.ConsumeIntInRange(0, 15) == 15:
        kind = choose.PickValueInList(list(WORDS))
    return choose.PickValueInList(list(WORDS[kind])) + choose.PickValueInList(GAPS)


def typed(choose: atheris.FuzzedDataProvider) -> str:
    """Mostly near misses of the grammar, and sometimes any text."""
    if choose.ConsumeIntInRange(0, 7) == 7:
        return choose.ConsumeUnicode(40)
    return derived(choose.PickValueInList(["DATE", "DATING", "POINT"]), choose)


def outcome(text: str) -> Years | str | None:
    """A refusal must be safe to print."""
    try:
        return read_date_text(text)
    except UnreadableDate as error:
        reason = str(error)
    assert reason.isprintable(), ascii(text)
    return "refused"


def check_years_are_kept(text: str, years: Years) -> None:
    """No year that was typed lies outside the result."""
    pieces = tokens(text)
    kinds = {kind for token in pieces for kind in token.kinds}
    numbers = [n for token in pieces for kind, n in token.senses if kind == "year" and n >= 1000]
    if not numbers or kinds & {"recte", "new_style", "bce", "minus", "plus_minus", "thousand"}:
        return
    slack = 100 if kinds & {"decade_after", "decade_before"} else 0  # "late 1200-talet"
    first, last = years
    for number in numbers:
        assert first is None or first - slack <= number, ascii(text)
        assert last is None or number <= last + slack, ascii(text)


def check_qualifiers(text: str, first: int, last: int) -> None:
    """A word added to a date does what it says, or has the date refused."""
    after, about, bce = outcome(f"after {text}"), outcome(f"circa {text}"), outcome(f"{text} BCE")
    kinds = {kind for token in tokens(text) for kind in token.kinds}
    if kinds & {
        "recte",
        "before",
        "after",
    }:  # these divide the date, so the word may bind to a part
        return
    begun = (first, last) if "to" in kinds else "refused"  # "after 1300 to 1310" is a range
    assert after in ("refused", begun, (first, None)), ascii((text, after))
    if isinstance(about, tuple):
        assert None not in about, ascii((text, about))
        assert about[0] <= first <= last <= about[1], ascii((text, about))
    if isinstance(bce, tuple) and not kinds & {"ce", "plus_minus"}:
        assert all(year is not None and year <= CIRCA for year in bce), ascii((text, bce))


def check(data: bytes) -> None:
    """What must hold of any text."""
    text = typed(atheris.FuzzedDataProvider(data))
    years = outcome(text)
    choices = facts_in(text).choices
    if years == "refused":
        return
    assert not choices or years == (choices[0][0], choices[-1][1]), ascii(text)
    if isinstance(years, tuple):
        assert years != (None, None), ascii(text)
        assert checked(*years) == years, ascii(text)
        check_years_are_kept(text, years)
        if years[0] is not None and years[1] is not None:
            check_qualifiers(text, years[0], years[1])
    else:
        assert not re.search("[1-9]{3}", text), ascii(text)
    for same in (f" {text}\n", text.replace(" ", "\xa0 "), unicodedata.normalize("NFD", text)):
        assert outcome(same) == years, ascii((text, same))
    assert outcome(f"[{text}]") == years, ascii(text)
    for other in (f"{text} zzz", f"zzz {text}", f"{text} AH", f"{text}; 1777; 1555"):
        assert outcome(other) == "refused", ascii(other)


if __name__ == "__main__":
    atheris.Setup([*sys.argv, "-max_len=96"], check)
    atheris.Fuzz()
