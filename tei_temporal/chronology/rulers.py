"""Years that are counted from the accession of a pope, or of a ruler whom the editor lists."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tei_temporal.chronology.lexicon import plain, sound
from tei_temporal.errors import SettingError

_REIGN = re.compile(
    r"\s*(-?\d{1,4})(?:-(\d\d)(?:-\d\d)?)?\s*(?:to|[-–/])\s*(-?\d{1,4})(?:-\d\d){0,2}\s*"
)
_ENDING = re.compile(r"(?:ii|[aeiou][rs]?)$")
_CASE_ENDING = 3  # letters


class Reign(NamedTuple):
    """`month` is that of the accession; 0 if it is not known."""

    first: int
    month: int
    last: int

    def years(self, number: int, month: int) -> dict[int, float]:
        """The shares of its year `number` in two calendar years, for a text of that `month`."""
        early = (13 - self.month) / 12 if self.month else 0.5
        if self.month and month and month != self.month:
            early = 0.95 if month > self.month else 0.05  # kalends belong to the month before
        shares = {self.first + number - 1: early, self.first + number: 1 - early}
        return {year: share for year, share in shares.items() if share and year <= self.last}


class Rulers:
    """Reigns by name, from a table in the form of the setting `rulers`."""

    def __init__(self, table: Mapping[str, Sequence[str]]) -> None:
        self._reigns: dict[str, set[Reign]] = {}
        for names, reigns in table.items():
            for name in filter(None, map(plain, names.split(","))):
                for heard in (sound(name), _stem(sound(name))):  # an ending is added, or changed
                    known = self._reigns.setdefault(heard, set())
                    known.update(_reign(names, reign) for reign in reigns)

    def named(self, words: Iterable[str]) -> set[Reign]:
        """Those of the first ruler whose name is among the words, in any case."""
        for word in words if self._reigns else ():
            heard = sound(plain(word))
            for size in range(len(heard), max(len(heard) - _CASE_ENDING, 2) - 1, -1):
                if heard[:size] in self._reigns:
                    return self._reigns[heard[:size]]
        return set()


def regnal_years(reigns: Iterable[Reign], number: int, month: int) -> dict[int, float]:
    """Namesakes who reigned so long are alike."""
    years = Counter[int]()
    for reign in sorted(reigns):
        years.update(reign.years(number, month))
    return {year: share / years.total() for year, share in years.items()}


def _stem(name: str) -> str:
    return _ENDING.sub("", name) if len(name) > 3 else name


def _reign(names: str, written: str) -> Reign:
    if match := _REIGN.fullmatch(written):
        reign = Reign(*(int(number or 0) for number in match.groups()))
        if reign.month <= 12 and reign.first <= reign.last:
            return reign
    raise SettingError(
        f"rulers has '{written}' for {names}. Give the accession and the last year, such as "
        '"1319-05 to 1355" or "1319-1355".'
    )
