"""The years in which a day fell on its weekday, or on its movable feast."""

from functools import lru_cache

import numpy as np

from tei_temporal.corpus.facts import Calendar, Day
from tei_temporal.corpus.languages import language_key
from tei_temporal.numeric.arrays import Array
from tei_temporal.results.flags import SLIPS

_FIRST_EASTER = 326  # before the council of Nicaea, neither week nor Easter can be relied on
_GREGORIAN, _LAST_IN_THE_WEST, _LAST_IN_THE_EAST = 1583, 1752, 1923
_EASTERN = frozenset("ru uk be bg sr mk el ro ka hy cu".split())
_STRAGGLERS = 0.02  # of the other texts, between those two years
_EASTERS = 35  # days on which it can fall


def likelihood_of(day: Day, years: range, language: str, calendar: Calendar | None) -> Array:
    """For each year, the probability that a writer describes the day so."""
    year = np.arange(years.start, years.stop)
    if stated := day.calendar or calendar:
        julian = np.where(year < _GREGORIAN, 1, float(stated == "julian"))
    else:
        late = 0.5 if language_key(language) in _EASTERN else _STRAGGLERS
        ends = [year < _GREGORIAN, year <= _LAST_IN_THE_WEST, year <= _LAST_IN_THE_EAST]
        julian = np.select(ends, [1, 0.5, late])
    return np.asarray(
        julian * _in_calendar(day, years, "julian")
        + (1 - julian) * _in_calendar(day, years, "gregorian")
    )


def iso(day: Day, year: int) -> str | None:
    """Such as '1871-05-12', in the day's own calendar. None if that year has no such day."""
    is_missing = year < 1 or ((day.month, day.day) == (2, 29) and year % 4)
    return None if is_missing else f"{year:04}-{day.month:02}-{day.day:02}"


@lru_cache(maxsize=8192)
def _in_calendar(day: Day, years: range, calendar: Calendar) -> Array:
    """A writer who errs is mostly one day out."""
    number = _day_numbers(day.month, day.day, years, calendar)
    if day.feast is None:
        out, choices = (number - (day.weekday or 0) + 3) % 7 - 3, 7
    else:
        out, choices = number - _easters(years, calendar) - day.feast, _EASTERS
    fits = np.select([out == 0, abs(out) == 1], [1 - SLIPS, SLIPS / 3], SLIPS / 3 / (choices - 3))
    unknown = np.arange(years.start, years.stop) < _FIRST_EASTER
    return np.where(unknown, 1 / choices, np.where(number < 0, SLIPS / 100, fits))


@lru_cache(maxsize=2048)
def _day_numbers(month: int, day: int, years: range, calendar: Calendar) -> Array:
    return np.array([_day_number(year, month, day, calendar) for year in years])


@lru_cache(maxsize=64)
def _easters(years: range, calendar: Calendar) -> Array:
    from dateutil.easter import EASTER_JULIAN, EASTER_WESTERN, easter

    sundays = (
        easter(max(year, 1), EASTER_JULIAN if calendar == "julian" else EASTER_WESTERN)
        for year in years
    )
    return np.array([_day_number(s.year, s.month, s.day, calendar) for s in sundays])


def _day_number(year: int, month: int, day: int, calendar: Calendar) -> int:
    """The astronomers' count of days, which began on a Monday. -1 if there is no such day."""
    import cftime  # few editions have a use for it

    name = "julian" if calendar == "julian" else "proleptic_gregorian"
    try:
        return int(cftime.datetime(max(year, 1), month, day, calendar=name).toordinal())
    except ValueError:
        return -1
