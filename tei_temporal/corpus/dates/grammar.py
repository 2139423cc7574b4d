"""The grammar of typed dates, and a parser that finds every way in which it fits."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tei_temporal.corpus.dates.tokens import Token

Years = tuple[int | None, int | None]

CIRCA = 10  # "c. 1300" is 1290–1310
LAST_YEAR = 2100
FIRST_YEAR = -4000

# A name in capitals is a production; any other is a kind of token. `?` marks what may be absent.
# `role:kind` takes a token in a role other than its kind. `years.py` works from the roles.
GRAMMAR = {
    "DATE": "PLACE? DATING | DATING JOINT? PLACE | POINT? recte DATING",
    "PLACE": "place | place particle? PLACE",
    "DATING": """POINT | from? POINT LINK POINT | TURN | BOUNDS
        | after CHOICE | CHOICE after:later | before CHOICE | CHOICE before:earlier
        | MONTH_DAY after YEAR | MONTH_DAY before YEAR | POINT open:dash | POINT open:open_end
        | before:open_start POINT | POINT REMARK""",
    "LINK": "link:dash | slash | link:to | link:and | link:or | joint:dash ELSE",
    "ELSE": "slash | link:and | link:or",  # "1200- eller 1300-tallet"
    "CHOICE": "POINT | POINT link:dash POINT | POINT slash POINT | POINT link:or POINT",
    "BOUNDS": """from:after POINT JOINT? link:before POINT | POINT JOINT link:before POINT
        | from:before POINT JOINT? reversed:after POINT | from:after POINT link:to POINT""",
    "JOINT": "joint:dash | joint:and | joint:slash",
    "TURN": """CIRCA? turn from? PERIOD LINK PERIOD | CIRCA? turn to? CENTURY ERA?
        | CIRCA? turn CIRCA? year""",
    "POINT": """CIRCA? MOMENT | MOMENT circa | YEAR plus_minus margin:number ERA?
        | WITHIN YEAR_DOUBT YEAR | queried | minus? half_year""",
    "CIRCA": "circa | circa:about",
    "YEAR_DOUBT": "circa_year:circa | circa_year:about",
    "MOMENT": "PERIOD | DATED | DATED NEW_YEAR | WITHIN | DAY month:month_number?",
    # What follows a year or month that stands on its own, and only says when within it.
    "REMARK": "remark:day suffix? OTHER_END? | NEAR IN_YEAR OTHER_END?",
    "NEAR": "remark:after | remark:before | remark:circa | remark:about | remark:from",
    "OTHER_END": "LINK IN_YEAR | JOINT? RELATION IN_YEAR | later | earlier",
    "IN_YEAR": "DAY | WITHIN",
    # Centuries, decades and their parts. One end of a range may leave to the other what they share.
    "PERIOD": """LEADING_PART? BLOCK ERA? | ERA BLOCK | BLOCK ERA? TRAILING_PART
        | BLOCK TRAILING_PART ERA | PART | TRAILING_PART""",
    "BLOCK": "CENTURY | masked | DECADE CENTURY?",
    "DECADE": """decade | decade:number decade_after | decade_before decade:number
        | decade_before? decade:tens""",
    "CENTURY": """century_word century:nth suffix? | century:nth suffix? CENTURY_WORD
        | century:named_century suffix? | bare_century:nth suffix?
        | century_word? century_bce | century_word? century_ce""",
    "CENTURY_WORD": "century_word | century_after",
    "PART": """early | middle | late | share:nth suffix? FRACTION | last FRACTION
        | share:number over:slash divisor:number""",
    "FRACTION": "half | third | quarter | tenth",
    "LEADING_PART": "PART | earlier_part | later_part",
    "TRAILING_PART": """PART | early:incipient | over:slash? share:number suffix? | share:nth
        | over:slash share:nth suffix? FRACTION""",
    # Years, and the days within them.
    "DATED": """YEAR | PART YEAR | YEAR PART | WITHIN YEAR OCCASION? | YEAR bracket? WITHIN
        | YEAR RELATION WITHIN | DAY YEAR | YEAR DAY
        | WITHIN MASKED | MASKED WITHIN | masked joint:dash month:padded_month
        | OCCASION YEAR MONTH_DAY | YEAR DAY joint:slash month:month_number
        | month_number JOINT? year | year joint:dash month:padded_month
        | minus? lone_year | lone_year ERA | minus year | minus year month day
        | minus year joint:dash month:padded_month""",
    "YEAR": "ERA year NEXT? | year NEXT? ERA? | ce? year:thousand hundreds? tens? units:nth?",
    "MASKED": "masked | queried",
    "NEXT": "joint:slash next:number",
    "ERA": "bce | ce",
    "NEW_YEAR": "new_style new_year:year | new_year:year new_style",
    "WITHIN": """PART? OCCASION | OCCASION? MONTH_DAY | MONTH_DAY RELATION? OCCASION
        | OCCASION RELATION MONTH_DAY""",
    "MONTH_DAY": "PART? month | DAY month | month RELATION? DAY | count:nth? suffix? kalends month",
    "DAY": "day suffix?",
    "OCCASION": "FEAST | FEAST RELATION? OCCASION",
    "FEAST": "occasion | saint name name? | saint name:occasion",
    "RELATION": "relation:after | relation:before | relation:circa | relation:about",
}


# What may count as a range of years.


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


# The grammar and its parser.


class ParsedToken(NamedTuple):
    """A token in the one role that a parse gives it."""

    role: str
    number: int
    text: str


Parse = tuple[ParsedToken, ...]
_Parses = set[tuple[Parse, int]]  # each with the position after it
_Alternatives = list[tuple[str, bool]]  # symbols, and whether each may be absent

_ASIDES = {"aside", "no_date", "new_style"}
_MOST_PARSES = 1000  # of one production; a real date has a few dozen at most
_WEIGHTY = {"after", "before", "circa", "bce"}  # Dutch "na" is never the aside "n.a."


def parses(tokens: Sequence[Token]) -> list[Parse]:
    """Every parse that accounts for all the tokens. Those that pass over the fewest come first."""
    complete = {
        parse
        for parse, end in _Parser(tokens).match("DATE", 0)
        if all(_is_aside(token) for token in tokens[end:])
    }
    return sorted(complete, key=lambda parse: (-len(parse), parse))


def _is_filler(token: Token) -> bool:
    return "filler" in token.kinds and "calendar" not in token.kinds  # "AM" is no German "am"


def _is_aside(token: Token) -> bool:
    return bool(token.kinds & _ASIDES) and token.kinds.isdisjoint(_WEIGHTY)


@cache
def _choices(symbol: str) -> list[tuple[_Alternatives, set[str]]]:
    """The choices of a production, each with the kinds of token that can begin it."""
    choices = []
    for written in GRAMMAR[symbol].split("|") if symbol in GRAMMAR else ():
        choice = [(part.removesuffix("?"), part.endswith("?")) for part in written.split()]
        openers: set[str] = set()
        for part, optional in choice:
            openers = openers.union(*[kinds for _, kinds in _choices(part)] or [{_kind(part)}])
            if not optional:
                break
        choices.append((choice, openers))
    return choices


def _kind(symbol: str) -> str:
    return symbol.rpartition(":")[2]


class _Parser:
    """Top down, and each symbol is tried only once at each position."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.passable = [_is_filler(token) or _is_aside(token) for token in tokens]
        self.ahead: list[set[str]] = [set() for _ in range(len(tokens) + 1)]  # the kinds in reach
        for n in reversed(range(len(tokens))):
            self.ahead[n] = tokens[n].kinds | (self.ahead[n + 1] if self.passable[n] else set())
        self.known: dict[tuple[str, int], _Parses] = {}

    def match(self, symbol: str, start: int) -> _Parses:
        matches = self.known.get((symbol, start))
        if matches is None:
            matches = self.known[symbol, start] = set()
            for choice, openers in _choices(symbol):
                if not openers.isdisjoint(self.ahead[start]):
                    matches |= self._sequence(choice, start)
            if symbol not in GRAMMAR:
                matches |= self._token(symbol, start)
        return matches

    def _sequence(self, choice: _Alternatives, start: int) -> _Parses:
        matches: _Parses = {((), start)}
        for symbol, optional in choice:
            longer = set(matches) if optional else set()
            for parse, middle in matches:
                for more, end in self.match(symbol, middle):
                    longer.add((parse + more, end))
            if len(longer) > _MOST_PARSES:
                raise UnreadableDate("its words fit together in too many ways. Shorten it")
            if not (matches := longer):
                break
        return matches

    def _token(self, symbol: str, start: int) -> _Parses:
        role, _, wanted = symbol.rpartition(":")
        matches: _Parses = set()
        for position in range(start, len(self.tokens)):
            text, senses = self.tokens[position]
            for kind, number in senses:
                if kind == wanted:
                    matches.add(((ParsedToken(role or kind, number, text),), position + 1))
            if not self.passable[position]:
                break
        return matches
