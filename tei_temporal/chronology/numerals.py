"""The year that some numerals add up to, be they words, Roman numerals, digits or a mixture."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

ROMAN_LETTERS = {"m": 1000, "d": 500, "c": 100, "l": 50, "x": 10, "u": 5, "i": 1}
_TWO_TENS = ([60, 10], [80, 10], [20, 10], [10, 20])  # "soixante dix", "tolv og tyve"
_ROMAN = re.compile(
    """(m)?
    (?: (x[iu]{1,4}|[iu]{1,4})(c)  # so many hundred: "iiii c"
      | (?<=m)(i{2,4}|ui{0,4})(?=[lx])  # the same, where the raised c is lost
      | (cd|cm|dc{0,4}|c{1,5}) )?
    (?: (iiii)(xx) | (xc|xl|lx{0,4}|x{1,4}) )?
    (x?(?:ix|iu|ui{0,4}|i{1,4})|x)?""",
    re.VERBOSE,
)


class Numeral(NamedTuple):
    """A number as it is written. "Und" in a compound is one too, of the value 0."""

    notation: Literal["word", "roman", "digits"]
    value: float
    letters: str = ""  # of a Roman one, which may go on in the next word


AND = Numeral("word", 0)


class Sum(NamedTuple):
    """`hundreds` counts the thousand too, as far as one is written: 1300, 300 or 0."""

    hundreds: int
    rest: int


def is_roman(letters: str) -> bool:
    """As scribes wrote them, with "u" for "v"."""
    return bool(letters and _ROMAN.fullmatch(letters))


@lru_cache(1 << 14)
def total(numerals: tuple[Numeral, ...]) -> Sum | None:
    """None unless they make one number, of the size of a year."""
    values = list(_values(numerals))
    digits = [n.value for n in numerals if n.notation == "digits"]
    if len(values) == len(digits) == 4 and digits[0] == 1 and max(digits) < 10:  # "1 5 2 9"
        values = [int("".join(map(str, digits)))]
    elif digits and (len(digits) > 1 or (len(values) > 1 and values[0] == digits[0])):
        return None
    if len(values) == 1 and digits:
        return Sum(int(values[0] // 100 * 100), int(values[0] % 100))
    if any(a.letters[-1:] in ("i", "u") and 10 <= b.value < 100 for a, b in pairwise(numerals)):
        return None  # "lxiij decimo kalendas"
    size = max((n + 1 for n, value in enumerate(values) if value >= 100), default=0)
    hundreds, rest = _hundreds([v for v in values[:size] if v]), _below_hundred(values[size:])
    return None if hundreds is None or rest is None else Sum(hundreds, rest)


def _values(numerals: Sequence[Numeral]) -> Iterator[float]:
    """Neighbouring Roman numerals are read as one. If they are none, the value is negative."""
    for notation, run in groupby(numerals, lambda numeral: numeral.notation):
        if notation != "roman":
            yield from (numeral.value for numeral in run)
            continue
        after_thousand = numerals[0].value == 1000  # "mil iiii lxi"
        parts = ["m"] * after_thousand + [numeral.letters for numeral in run]
        is_two = any(one[-1] == "i" == other[0] for one, other in pairwise(parts))  # "xij ij idus"
        if is_two or not (match := _ROMAN.fullmatch("".join(parts))):
            yield -1
            continue
        for group, written in enumerate(match.groups(), 1):
            if written and not (group == 1 and after_thousand):
                yield _roman(written) * (100 if group == 4 else 1)


def _roman(letters: str) -> int:
    values = [ROMAN_LETTERS[letter] for letter in letters]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))


def _hundreds(values: list[float]) -> int | None:
    match values:
        case []:
            return 0
        case [1, 1000, *more] | [1000, *more]:
            hundreds = _hundreds(more)
            return 1000 + hundreds if hundreds is not None and hundreds < 1000 else None
        case [value] if value % 100 == 0:
            return int(value)
        case [*factor, 100]:
            times = _below_hundred(factor)
            return 100 * times if times and times < 21 else None
    return None


def _below_hundred(values: list[float]) -> int | None:
    match values:
        case [2.5 | 3 | 3.5 | 4 | 4.5 as scores, 20, *more]:  # "quatre vingts"
            values = [20 * scores, *more]
        case [*units, 0, 2.5 | 3 | 3.5 | 4 | 4.5 as scores, 20]:  # "ni og halvfemtesindstyve"
            values = [*units, 20 * scores]
    values = [value for value in values if value]
    if any(value % 1 or not 0 < value < 100 for value in values):
        return None
    tens = [value // 10 * 10 for value in values if value >= 10]
    units = [value for value in values if value % 10]
    if len(units) > 1 or (len(tens) > 1 and tens not in _TWO_TENS):
        return None
    return int(sum(values))
