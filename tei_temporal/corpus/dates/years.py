"""The years that one parse of a typed date means, or why it can mean none."""

import re
from collections.abc import Collection, Iterable
from itertools import pairwise

from tei_temporal.corpus.dates.grammar import (
    CIRCA,
    Parse,
    ParsedToken,
    UnreadableDate,
    Years,
    check_day,
    checked,
)
from tei_temporal.corpus.dates.tokens import CENTURY_WITH_ERA, tokens

_End = dict[str, ParsedToken]  # a lone date or one end of a range, by role, in the order typed
_YearSpan = tuple[int, int]

_PARTS = {  # in hundredths of the century or decade
    "early": (1, 25),
    "middle": (38, 63),
    "late": (76, 100),
    "earlier_part": (1, 50),
    "later_part": (51, 100),
}
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "tenth": 10}
_PART = {*_PARTS, "share", "last"}
_BLOCK = {"century", "decade", "masked", "queried"}
_IN_YEAR = {"month", "day", "occasion", "saint"}
_ERA = {"bce", "ce", "minus"}
_LAST_CENTURY = 21
_TWO_CALENDARS = 500  # years; those of the Hijra lie at least 578 behind

_NO_YEAR = "it gives no year. Add the year, or a word such as 'century'"
_NO_PLACE = "a name stands beside it. If that is a place, set it off with a comma"
_SHORT_YEAR = "a year of so few digits may lack its century. Write it in full, or add AD or BC"
_MISMATCH = "its parts do not fit together. Write each date in full, as in 1260–1270"
VAGUE_REASONS = (_MISMATCH, _NO_YEAR)  # which far-fetched parses give too


def years_of(parse: Parse, complete: bool) -> Years:
    """The years meant. `complete` says that no word was passed over."""
    if any(item.role == "place" for item in parse):
        parse = tuple(item for item in parse if item.role not in ("place", "particle"))
        _require(any(item.role == "month" for item in parse), _NO_PLACE)
        _require(parse[-1].role != "open", _MISMATCH)  # the dash leads to the place
        complete = False
    roles = [item.role for item in parse]
    if "recte" in roles:
        return years_of(parse[roles.index("recte") + 1 :], complete=False)
    if "remark" in roles:
        date, remark = parse[: roles.index("remark")], parse[roles.index("remark") :]
        _check_remark(_end(date), remark, complete)
        return years_of(date, complete=False)
    cut = next((n for n, role in enumerate(roles) if role in ("link", "slash", "reversed")), None)
    if cut is None:
        end = _end(parse)
        _take_numerals_as_centuries(end)
        _check_lone_year(end, complete)
        first, last = _turn(end) if "turn" in end else _widened(_span(end), end)
    else:
        left, right = _end(parse[:cut]), _end(parse[cut + 1 :])
        if roles[cut] == "reversed":
            left, right = right, left
        first, last = _range(left, right, roles[cut] == "slash", complete)
    if "after" in roles or "open" in roles:
        return checked(first, None)
    return checked(None if "before" in roles else first, last)


def names_part_of_year(roles: Collection[str]) -> bool:
    """Whether a parse with these roles says when in its year, as by a month, feast or 'late'."""
    return not _IN_YEAR.isdisjoint(roles) or ("year" in roles and not _PART.isdisjoint(roles))


def _check_remark(date: _End, remark: Parse, complete: bool) -> None:
    """'Juillet 1469 (avant le 22)' and '1469, zwischen Mai und Juli' stay within their year."""
    _require("year" in date and "day" not in date, _MISMATCH)
    year, opener = date["year"].number, remark[0]  # the opener has a number if it is a day
    kinds = _kinds(opener)
    roles = {item.role for item in remark}
    months = [item.number for item in remark if item.role == "month"]
    _require(months == sorted(months) and "plus_minus" not in kinds, _MISMATCH)
    if roles & {"month", "occasion", "saint"}:
        # "December 1263 to Easter" is a range, and may end in the next year.
        is_range = "to" in kinds or roles & {"link", "slash"}
        _require(not (is_range and _has(date, _IN_YEAR)) and not opener.number, _MISMATCH)
    else:
        _require("month" in date, _MISMATCH)
        months = [date["month"].number]
    # "January 1712 (13)" may give the year in both styles.
    _require(not (complete and opener.number and str(year + 1).endswith(opener.text)), _MISMATCH)
    days = [item.number for item in remark if item.role in ("remark", "day")]
    check_day(year, months[0] if len(months) == 1 else 0, max(days))


def _kinds(item: ParsedToken) -> set[str]:
    """All that its word can be, in whatever role it is taken."""
    return {kind for token in tokens(item.text) for kind in token.kinds}


def _end(items: Parse) -> _End:
    end = {"year" if item.role == "lone_year" else item.role: item for item in items}
    for role in {"century", "bare_century"} & end.keys():
        _require(not CENTURY_WITH_ERA.fullmatch(end[role].text), _MISMATCH)  # "IIa" is BCE
    for era in ("bce", "ce"):
        if century := end.pop(f"century_{era}", None):
            end["century"] = end[era] = century
    if ("relation", "occasion") in pairwise(end) and "month" in end:  # "1263 Dezember bis Ostern"
        _require("to" not in _kinds(end["relation"]), _MISMATCH)
    _require("bce" not in end or "ce" not in end, _MISMATCH)
    _require("units" not in end or end["units"].number < (10 if "tens" in end else 20), _MISMATCH)
    if added := [end.pop(role).number for role in ("hundreds", "tens", "units") if role in end]:
        end["year"] = end["year"]._replace(number=end["year"].number + sum(added))
    return end


def _take_numerals_as_centuries(*ends: _End) -> None:
    """As in 'fin XIIIe', 'II d.C.' and 'XIII/XIV'. A numeral alone may be anything."""
    numerals = [end["bare_century"] for end in ends if "bare_century" in end]
    if len(numerals) < len(ends) or not all(re.match("(?i)[ivx]", n.text) for n in numerals):
        return
    qualified = len(ends) > 1 or _has(ends[0], _PART)
    if (
        any(_has(end, {*_ERA, "suffix"}) for end in ends)
        or any(re.search("(?i)[^ivxj]", numeral.text) for numeral in numerals)
        or (qualified and numerals[-1].number > 12)  # which is no month
    ):
        for end in ends:
            end["century"] = end.pop("bare_century")


def _has(end: _End, roles: Iterable[str]) -> bool:
    return not end.keys().isdisjoint(roles)


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise UnreadableDate(reason)


def _digits(item: ParsedToken) -> str:
    return re.sub(r"\D", "", item.text)


def _is_short(end: _End) -> bool:
    """Whether it has a year or decade that may lack its century: 63 or '263, but not 63 AD."""
    item = end.get("year") or end.get("decade")
    if item is None or ("decade" in end and "century" in end):
        return False
    if item.text.isalpha():
        return item.number < 100
    return item.text.startswith("'") or (len(_digits(item)) < 3 and not _has(end, _ERA))


def _check_lone_year(end: _End, complete: bool) -> None:
    """A short year stands only where nothing hints at a day, a century or a regnal year."""
    if "year" in end and not _has(end, {*_ERA, *_IN_YEAR}):
        _require(
            not re.fullmatch(r"(1\d\d|20\d)\.", end["year"].text),
            "the full stop may stand for a missing digit. Write it as ?, or add AD",
        )
    if _is_short(end):
        _require("year" in end, _SHORT_YEAR)
        _require(complete and end.keys() <= {"year", "circa", "after", "before"}, _SHORT_YEAR)
        _require(end["year"].text.isdigit(), _SHORT_YEAR)
        _require("circa" not in end or end["year"].number > _LAST_CENTURY, _SHORT_YEAR)


def _span(end: _End) -> _YearSpan:
    """The first and last year of one date, before any 'circa'."""
    if "half_year" in end:  # the middle of two years
        year = end["half_year"].number
        return (-year - 1, -year) if "minus" in end else (year, year + 1)
    return _block(end) if _has(end, _BLOCK) else _dated(end)


def _doubts_year(end: _End) -> bool:
    """'About Easter 1263' doubts the day; '[um 1263] Mai 3' and 'c. 1263, after May' the year."""
    set_off = not {("year", "bracket"), ("year", "relation")}.isdisjoint(pairwise(end))
    return "circa_year" in end or ("circa" in end and (set_off or not names_part_of_year(end)))


def _widened(span: _YearSpan, end: _End) -> _YearSpan:
    margin = CIRCA if _doubts_year(end) else 0
    margin = end["margin"].number if "margin" in end else margin
    return span[0] - margin, span[1] + margin


def _dated(end: _End) -> _YearSpan:
    _require("year" in end, _NO_YEAR)
    sign = -1 if _has(end, ("bce", "minus")) else 1
    first = last = sign * end["year"].number
    _require(first or not _has(end, {*_ERA, *_IN_YEAR, "circa"}), "there is no year 0. Correct it")
    if "next" in end:
        last += 1
        _require(str(abs(last)).endswith(_digits(end["next"])), _MISMATCH)
    if "new_year" in end:
        _require(abs(end["new_year"].number - first) <= 1, _MISMATCH)
        first = last = end["new_year"].number
    _require("month" in end or "day" not in end, _MISMATCH)
    _require("month_number" not in end or first >= 1000, _MISMATCH)
    if "month" in end:
        check_day(first, *_month_and_day(end))
    if _has(end, _PART):
        _part(end)
        _require(
            first % 100 or _has(end, _IN_YEAR),
            f"{first} may be the year or its century. Write {first} alone, or {first}s",
        )
    return first, last


def _month_and_day(end: _End) -> _YearSpan:
    month, day = (end[role].number if role in end else 0 for role in ("month", "day"))
    return month, day


def _block(end: _End) -> _YearSpan:
    """A century, a decade or a year with digits left open, or its part."""
    if "century" in end:
        number = end["century"].number
        _require(number <= _LAST_CENTURY, f"there is no century {number}. Correct it")
        start, size = 100 * number - 99, 100
        if "decade" in end:  # "the 60s of the 13th century"
            _require(end["decade"].number in range(10, 100, 10), _MISMATCH)
            start, size = start - 1 + end["decade"].number, 10
    elif "decade" in end:
        start = end["decade"].number
        _require(start and start % 10 == 0, f"no decade begins in {start}. Write a range")
        size = 10 if start % 100 else 100
    else:
        item = end.get("masked") or end["queried"]
        start, size = item.number, 10 ** (len(item.text) - len(_digits(item)))
    if _has(end, _IN_YEAR):  # in "Ende März 126X", the part is the month's
        check_day(0, *_month_and_day(end))
        return start, start + size - 1
    earliest = -(start + size - 1) if "bce" in end else start
    lower, upper = _part(end)
    return earliest + (lower - 1) * size // 100, earliest + (upper * size - 1) // 100


def _part(end: _End) -> _YearSpan:
    """The first and last hundredth meant. A bare 1 or 2, as in 's. xiv 2', is a half."""
    if not _has(end, ("share", "last")):
        return next((part for role, part in _PARTS.items() if role in end), (1, 100))
    named = next((divisor for role, divisor in _FRACTIONS.items() if role in end), 0)
    divisor = named or (end["divisor"].number if "divisor" in end else 2)
    share = end["share"].number if "share" in end else divisor
    _require(named or (_digits(end["share"]) and 2 <= divisor <= 4), _MISMATCH)
    _require(1 <= share <= divisor, f"there is no part {share} of {divisor}. Correct it")
    return (share - 1) * 100 // divisor + 1, share * 100 // divisor


def _turn(end: _End) -> _YearSpan:
    """The turn into a century, or at a round year."""
    _require(
        "turn" not in end or "year" in end or "to" in end,
        "a century has two turns. Name both centuries, or write a year such as c. 1300",
    )
    _require("century" in end or "year" in end, _NO_YEAR)
    year = _span(end)[0] // 100 * 100
    _require("century" in end or year == end["year"].number, _MISMATCH)
    return year - CIRCA, year + CIRCA


def _range(left: _End, right: _End, slash: bool, complete: bool) -> _YearSpan:
    _require(
        "queried" not in left | right,
        "the '?' may be a missing digit or a doubt. Write 1260s for the one, 126 (?) for the other",
    )
    _take_numerals_as_centuries(left, right)
    _share_period(left, right)
    _share_year(left, right)
    _lengthen(left, right, slash)
    if _is_short(left) and "month" in left and "day" not in left:  # as in "12 May – 1263 AD"
        _require(left["year"].number > 31, _SHORT_YEAR)
    if not _has(left, _ERA):
        left |= {era: right[era] for era in ("bce", "ce") if era in right}
    if "ce" in left and not _has(right, _ERA):
        right["ce"] = left["ce"]
    _require("bce" not in left or _has(right, _ERA), "only its start has an era. Add BC or AD")
    _check_short_years(left, right, slash, complete)
    start, stop = _span(left), _span(right)
    checked(start[0], stop[0] if stop[1] < start[1] else stop[1])
    if start == stop and "month" in left and "month" in right:
        pairs = zip(_month_and_day(left), _month_and_day(right), strict=True)
        steps = [b - a for a, b in pairs if a and b and a != b]
        _require(not steps or steps[0] > 0, "the range runs backwards. Put the earlier day first")
    if "turn" in left:
        _require("century" in left and "century" in right, _MISMATCH)
        _require(stop[0] - start[1] == 1, _MISMATCH)
        return _turn(right)
    _require(
        not (slash and "year" in left and start[0] > 0 and stop[0] - start[0] > _TWO_CALENDARS),
        "these may be one year in two calendars. Give the Julian or Gregorian year alone, "
        "or write a range with a dash",
    )
    # A 'circa' before or after the whole range is said of both ends.
    for end, other, outermost in ((left, right, 0), (right, left, -1)):
        roles = [role for role in end if role not in {"from", *_ERA}]
        if roles[outermost] == "circa" and _doubts_year(end):
            other.setdefault("circa", end["circa"])
    return _widened(start, left)[0], _widened(stop, right)[1]


def _share_period(left: _End, right: _End) -> None:
    """Fill in what '13th–14th century' and 'mid to late 1260s' say only once."""
    for end, other in ((left, right), (right, left)):
        if bare := end.pop("bare_century", None):
            _require("century" in other, _NO_YEAR)
            # "s. ii 1/4" is a quarter, and "2nd–3rd quarter" counts no centuries.
            _require(bool(_digits(bare)) <= bool(_digits(other["century"])), _MISMATCH)
            _require(
                end is right or not (_digits(bare) and _has(end, _FRACTIONS)) or _leads(end),
                _MISMATCH,
            )
            if end is left and "share" in other and not _has(end, _PART):
                _require(bare.number >= other["share"].number, _MISMATCH)
            end["century"] = bare
        elif _has(end, _PART) and not _has(end, {"year", "half_year", *_BLOCK, *_IN_YEAR}):
            _require(_has(other, _PART) and _has(other, _BLOCK), _NO_YEAR)
            _require(end is left or _has(end, {*_PARTS, *_FRACTIONS, "divisor"}), _MISMATCH)
            if "share" in left and not _has(left, {*_FRACTIONS, "divisor"}):
                _require("share" in right, _MISMATCH)  # "1.ª mitad" is not "1 a mitad"
                left |= {role: right[role] for role in _FRACTIONS if role in right}
            end |= {role: other[role] for role in (*_BLOCK, *_ERA) if role in other}
    if "decade_before" in left and "year" in right and right["year"].number % 10 == 0:
        right["decade"] = right.pop("year")


def _leads(end: _End) -> bool:
    """Whether the part stands before its century, as in '2nd half of the 13th'."""
    return [role for role in end if role in ("bare_century", *_FRACTIONS)][-1] == "bare_century"


def _share_year(left: _End, right: _End) -> None:
    """Fill in what '22–25 March 1263' and '1263 Dec. 25 – Jan. 6' say only once."""
    for end, other in ((left, right), (right, left)):
        if "day" in end and "month" not in end:
            _require("day" in other and "month" in other, _MISMATCH)
            end["month"] = other["month"]
    for end, other, step in ((left, right, -1), (right, left, 1)):
        if "month" in end and not _has(end, {"year", *_BLOCK}):
            _require("month" in other and "year" in other, _NO_YEAR)
            _require(not _is_short(other), _SHORT_YEAR)
            wraps = left["month"].number > right["month"].number
            step *= wraps * (-1 if "bce" in other else 1)
            end["year"] = other["year"]._replace(number=other["year"].number + step)
            end |= {era: other[era] for era in _ERA if era in other}


def _lengthen(left: _End, right: _End, slash: bool) -> None:
    """Give a shortened end, as in '1410–20' or '440/39 BC', its leading digits."""
    role = "decade" if "decade" in right else "year"
    ends_in_year = [r for r in left if r not in _ERA][-1] in ("year", "decade", "next")
    start = left.get("year") or left.get("decade")
    if role not in right or start is None or not ends_in_year or _has(right, _IN_YEAR):
        return
    digits = _digits(right[role]) if _digits(start) else ""  # a year in letters lends none
    if not 0 < len(digits) < len(str(start.number)) or _has(left | right, ("minus",)):
        return
    if "bce" in left or (_has(left, _ERA) and _has(right, _ERA)):
        return
    unit = 10 ** len(digits)
    year = start.number // unit * unit + int(digits)
    following = start.number + (-1 if "bce" in right else 1)
    if following % unit == int(digits) and (slash or len(digits) == 1 or "bce" not in right):
        year = following
    elif "bce" in right:
        if year >= start.number:
            return
        _require(
            digits.startswith("0"),
            f"its end may be {digits} or {year} BC. Write BC after both years",
        )
    elif len(digits) > 2 and year - start.number > 100:  # "1252/650" has two calendars
        return
    right[role] = ParsedToken(role, year, f"{year:04}")


def _check_short_years(left: _End, right: _End, slash: bool, complete: bool) -> None:
    """'98–117' and '14–37' are years, but '13–14' and '3/63' may be centuries, days or months."""
    for end, other in ((left, right), (right, left)):
        if "year" in end and end["year"].number < 100 and "month" not in end:
            _require("month" not in other or end is right, _SHORT_YEAR)
            _require("century" not in other or end["year"].number > _LAST_CENTURY, _SHORT_YEAR)
    if (_is_short(left) or _is_short(right)) and "minus" not in left:
        for end in (left, right):
            _require(complete and "year" in end and not _has(end, {*_IN_YEAR, *_PART}), _SHORT_YEAR)
            _require(end["year"].text.isdigit() and end["year"].number < 1000, _SHORT_YEAR)
        first, last = left["year"].number, right["year"].number
        _require(last > 31 and (first > 12 or (last >= 100 and not slash)), _SHORT_YEAR)
