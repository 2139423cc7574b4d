"""The years of a date in an attribute: W3C's and ISO 8601's forms, with durations."""

import re
from datetime import date, timedelta

from tei_temporal.corpus.dates.limits import UnreadableDate, Years

# A year of two digits stands only alone or with a sign: "22-03-63" has none.
_DAY = re.compile(
    r"(?P<year>[-+]\d{1,6}|\d{3,6}|\d\d?$)"
    r"(?:-(?:(?P<month>0?\d|1[0-2])(?:-(?P<day>\d\d?))?|W\d\d(?:-\d)?))?"
    r"(?:T.*|Z|\+\d\d:\d\d|(?<=\d)-\d\d:\d\d)?",
    re.ASCII,
)
_SHORTENED_END = re.compile(r"(?:\d\d-)?\d\d(?:T.*)?", re.ASCII)  # as in 1301-06-01/07-15
_AMOUNT = r"(?:(\d{{1,6}}(?:[.,]\d{{1,6}})?){})?"
_DURATION = re.compile(
    "P(?=.)" + "".join(map(_AMOUNT.format, "YMWD")) + "(?:T" + _AMOUNT.format("H") + r"[\d.,MS]*)?",
    re.ASCII,
)
_CYCLE = 400  # years, after which the calendar repeats


def formal_years(value: str) -> Years | None:
    """The years of a day, month, year or interval, or None if it is none of these."""
    start, slash, end = value.partition("/")
    first, last = _DAY.fullmatch(start), _DAY.fullmatch(end)
    if first and not slash:
        return int(first["year"]), int(first["year"])
    if first and end.startswith("P"):
        return lasting(start, end)
    if last and start.startswith("P"):
        return lasting(end, start, backwards=True)
    if first and first["month"] and _SHORTENED_END.fullmatch(end):
        return int(first["year"]), int(first["year"])
    if first and last and not (end.isdigit() and len(end) < len(first["year"].lstrip("0+"))):
        return int(first["year"]), int(last["year"])
    return None


def lasting(moment: str, duration: str, backwards: bool = False) -> Years:
    """The years of a period that begins with this moment, or `backwards`, ends with it."""
    point, length = _DAY.fullmatch(moment), _DURATION.fullmatch(duration)
    if not point or not length:
        raise UnreadableDate(
            f"{moment[:30]!r} and {duration[:30]!r} are not an ISO date and duration. "
            "Write them as in 1301-06-01 and P50Y, or give the first and last year"
        )
    years, months, weeks, days, hours = (float(n.replace(",", ".")) for n in length.groups("0"))
    year, sign = int(point["year"]), -1 if backwards else 1
    month = int(point["month"] or 0) or (12 if backwards else 1)
    day = int(point["day"] or 0)
    # Python's dates have no year before 1, so count in a year with the same calendar.
    all_months = 12 * year + month - 1 + sign * round(12 * years + months)
    if backwards and not day:
        all_months, day = all_months + 1, 0  # the day before the next month's first
    else:
        day = day or 1
    reached, month = divmod(all_months, 12)
    stand_in = 4800 + reached % _CYCLE
    steps = min(7 * weeks + days + hours / 24, 1_000_000)
    other = date(stand_in, month + 1, 1) + timedelta(day - 1 + sign * (-int(-steps // 1) - 1))
    far = reached + other.year - stand_in
    if year < 0 <= far or far <= 0 < year:  # no year 0 lies between
        far += sign
    return (min(far, year), year) if backwards else (year, max(far, year))
