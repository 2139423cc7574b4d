"""What may count as a range of years."""

Years = tuple[int | None, int | None]

CIRCA = 10  # "c. 1300" is 1290–1310
LAST_YEAR = 2100
FIRST_YEAR = -4000


class UnreadableDate(ValueError):
    """A date is there but gives no years. The message says why."""


def checked(first: int | None, last: int | None) -> Years:
    """The same years, unless they run backwards or cannot be years: then UnreadableDate."""
    for year in (first, last):
        if year is not None and not FIRST_YEAR <= year <= LAST_YEAR:
            raise UnreadableDate(
                f"{year} is not a year between {FIRST_YEAR} and {LAST_YEAR}. "
                "Give the Julian or Gregorian year"
            )
    if first is not None and last is not None and first > last:
        raise UnreadableDate(
            f"the range runs backwards, from {first} to {last}. Put the earlier year first"
        )
    if first == last == 0:
        raise UnreadableDate("there is no year 0. Leave an unknown date empty")
    return first, last


def check_day(year: int, month: int, day: int) -> None:
    """Raise UnreadableDate if neither calendar has this day. 0 is a month or day left open."""
    if month > 12:
        raise UnreadableDate(f"there is no month {month}. Correct it, or give the year alone")
    # Where the year began in March or at Easter, a leap day has the year before.
    february = 29 if year % 4 in (0, 3) or year < 0 else 28
    if day > (31, 31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month]:
        raise UnreadableDate(f"that month has no day {day}. Correct it, or give the year alone")
