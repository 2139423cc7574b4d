"""The turns of phrase that messages share."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

# C0 and C1, the line separators, what overrides the direction of writing, and undecoded bytes.
# Joiners and the marks of direction stay: Hebrew, Arabic and Persian are written with them.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
MOST_ODDS = 1000  # that are told as a number
_MONTHS = """January February March April May June July August September October November
    December""".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_FEASTS = {-46: "Ash Wednesday", -7: "Palm Sunday", -2: "Good Friday", 0: "Easter Sunday"}
_FEASTS |= {1: "Easter Monday", 39: "Ascension Day", 49: "Whit Sunday", 60: "Corpus Christi"}


def printable(text: str) -> str:
    r"""One line that steers no terminal: control characters are spelt out, as \n or \x1b."""
    return UNPRINTABLE.sub(_spelt_out, text)


def xml_safe(text: str) -> str:
    """As `printable`, and without the two other code points that XML forbids."""
    return re.sub(r"[\ufffe\uffff]", _spelt_out, printable(text))


def _spelt_out(match: re.Match[str]) -> str:
    code = ord(match[0])
    if 0xDC80 <= code <= 0xDCFF:  # how Python holds a byte of a file's name that is not UTF-8
        return f"\\x{code - 0xDC00:02x}"
    return match[0].encode("unicode_escape").decode()


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest valid choice, or else all of them."""
    names = sorted(choices)
    near = get_close_matches(word.lower(), names, n=1)
    return f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(names)}."


def some(names: Sequence[str], most: int = 5) -> str:
    """The first few names, so that a warning about 800 files stays one sentence."""
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def listed(names: Sequence[str], joint: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def count(number: int, noun: str) -> str:
    """'1 file', '2 files'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def share_label(share: float) -> str:
    """'48%', '5.6%' or 'under 0.1%'."""
    return "under 0.1%" if 0 < share < 0.001 else f"{share:.{int(share < 0.1)}%}"


def excerpt(text: str, most: int = 110) -> str:
    """The text's beginning, in quotes."""
    return f"“{text[:most].strip()}{'…' if len(text) > most else ''}”"


def real_years(first: int, last: int) -> tuple[int, int]:
    """Without the year 0, which the models count and the calendar lacks: -1 is 1 BCE."""
    return (1, 1) if first == last == 0 else (first or 1, last or -1)


def year_label(year: int) -> str:
    """'1263', '14 CE' or '44 BCE'."""
    return years_label(year, year)


def years_label(first: int, last: int) -> str:
    """'1263–1270', '50–20 BCE' or '44 BCE–14 CE'. The report's wording.js has the same rules."""
    first, last = real_years(first, last)
    if first < 0 < last:
        return f"{-first} BCE–{last} CE"
    if last < 0 and len(str(last)) < len(str(first)):  # 202–1 BCE would be read as 202–201
        return f"{-first} BCE–{-last} BCE"
    era = " BCE" if last < 0 else " CE" * (last < 100)  # so small a number is not seen as a year
    return f"{abs(first)}{f'–{abs(last)}' * (first != last)}{era}"


def ends_label(ends: tuple[int | None, int | None]) -> str:
    """The same, or '1400 or later' or '1250 or earlier' where one end is open."""
    first, last = ends
    if first is None:
        return f"{year_label(last or -1)} or earlier"
    return f"{year_label(first)} or later" if last is None else years_label(first, last)


def day_label(month: int, day: int, weekday: int | None = None, feast: int | None = None) -> str:
    """'12 May', 'Monday 12 May', 'Palm Sunday, 24 March' or '3 April, 2 days after Easter'."""
    label = f"{day} {_MONTHS[month - 1]}"
    if feast is None:
        return label if weekday is None else f"{_WEEKDAYS[weekday]} {label}"
    if feast in _FEASTS:
        return f"{_FEASTS[feast]}, {label}"
    return f"{label}, {count(abs(feast), 'day')} {'after' if feast > 0 else 'before'} Easter"


def chance_label(probability: float) -> str:
    """'23 %', and never a certainty."""
    percent = round(100 * probability)
    return {0: "under 1 %", 100: "over 99 %"}.get(percent, f"{percent} %")


def odds_label(odds: float) -> str:
    """Of odds over 1: '1.4 to 1', '12 to 1' or 'over 1,000 to 1'."""
    if odds > MOST_ODDS:
        return f"over {MOST_ODDS:,} to 1"
    return "just over 1 to 1" if odds < 1.05 else f"{float(f'{odds:.2g}'):,g} to 1"


def slip_phrase(odds: float, date: str = "it") -> str:
    """'odds of 12 to 1 that it is a slip'."""
    return f"odds of {odds_label(odds)} that {date} is a slip"


def sign_name(character: str, glyphs: Mapping[str, str] = {}) -> str:
    """One character so that it can be read in a list, and told from its lookalikes, in any font.

    `glyphs` names the symbols that stand for glyphs.
    """
    if character in glyphs:
        return f"⟨{printable(glyphs[character])}⟩"
    if character == " ":
        return "space"
    kind, code = unicodedata.category(character), f"U+{ord(character):04X}"
    name = unicodedata.name(character, "").lower()
    if kind == "Co":
        return f"private-use {code}"
    if kind[0] in "CZ":  # nothing to see, or something that would steer a terminal
        return f"{name} ({code})" if name else code
    if kind[0] == "M":
        return f"◌{character} ({name})"
    return f"“{character}”" if character.isascii() else f"“{character}” ({code})"


def at_line(line: int | None) -> str:
    """What follows a file's name in a message."""
    return f", line {line}" if line else ""
