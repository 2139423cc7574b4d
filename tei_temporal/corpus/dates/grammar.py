"""The grammar of typed dates, and a parser that finds every way in which it fits."""

from collections.abc import Sequence
from typing import NamedTuple

from tei_temporal.corpus.dates.tokens import Token

# A name in capitals is a production; any other is a kind of token. `?` marks what may be absent.
# `role:kind` takes a token in a role other than its kind. `years.py` works from the roles.
GRAMMAR = {
    "DATE": "DATING | POINT recte DATING",
    "DATING": """POINT | from? POINT LINK POINT | TURN | BOUNDS
        | after CHOICE | CHOICE after:later | before CHOICE | CHOICE before:earlier
        | YEAR open:dash""",
    "LINK": "link:dash | slash | link:to | link:and | link:or",
    "CHOICE": "POINT | POINT link:dash POINT | POINT slash POINT | POINT link:or POINT",
    "BOUNDS": """from:after POINT JOINT? link:before POINT | POINT JOINT link:before POINT
        | from:before POINT JOINT? reversed:after POINT | from:after POINT link:to POINT""",
    "JOINT": "joint:dash | joint:and | joint:slash",
    "TURN": """circa? turn from? PERIOD LINK PERIOD | circa? turn to CENTURY ERA?
        | circa? turn circa? year""",
    "POINT": """circa? MOMENT | MOMENT circa | YEAR plus_minus margin:number ERA?
        | queried | minus? half_year""",
    "MOMENT": "PERIOD | DATED | DATED NEW_YEAR | WITHIN | DAY month:month_number?",
    # Centuries, decades and their parts. One end of a range may leave to the other what they share.
    "PERIOD": """LEADING_PART? BLOCK ERA? | ERA BLOCK | BLOCK ERA? TRAILING_PART
        | BLOCK TRAILING_PART ERA | PART | TRAILING_PART""",
    "BLOCK": """CENTURY | masked | decade | decade:number decade_after
        | decade_before decade:number""",
    "CENTURY": """century_word century:nth suffix? | century:nth suffix? CENTURY_WORD
        | century:named_century suffix? | bare_century:nth suffix?""",
    "CENTURY_WORD": "century_word | century_after",
    "PART": """early | middle | late | share:nth suffix? FRACTION | last FRACTION
        | share:number over:slash divisor:number""",
    "FRACTION": "half | third | quarter | tenth",
    "LEADING_PART": "PART | earlier_part | later_part",
    "TRAILING_PART": "PART | early:incipient | over:slash? share:number suffix? | share:nth",
    # Years, and the days within them.
    "DATED": """YEAR | PART YEAR | YEAR PART | WITHIN YEAR OCCASION? | YEAR WITHIN
        | YEAR RELATION OCCASION | YEAR circa WITHIN | DAY YEAR | YEAR DAY
        | month_number JOINT? year | year joint:dash month:padded_month
        | minus? lone_year | lone_year ERA | minus year | minus year month day
        | minus year joint:dash month:padded_month""",
    "YEAR": "ERA year NEXT? | year NEXT? ERA?",
    "NEXT": "joint:slash next:number",
    "ERA": "bce | ce",
    "NEW_YEAR": "new_style new_year:year | new_year:year new_style",
    "WITHIN": """PART? OCCASION | OCCASION? MONTH_DAY | MONTH_DAY OCCASION
        | OCCASION RELATION MONTH_DAY""",
    "MONTH_DAY": "PART? month | DAY month | month DAY | count:nth? suffix? kalends month",
    "DAY": "day suffix?",
    "OCCASION": "FEAST | FEAST RELATION? OCCASION",
    "FEAST": "occasion | saint name | saint name:occasion",
    "RELATION": "relation:after | relation:before",
}


class Item(NamedTuple):
    """A token in the one role that a parse gives it."""

    role: str
    number: int
    text: str


Parse = tuple[Item, ...]
_Found = set[tuple[Parse, int]]  # each with the position after it

_PRODUCTIONS = {
    name: [choice.split() for choice in choices.split("|")] for name, choices in GRAMMAR.items()
}
_ASIDES = {"aside", "no_date", "new_style"}


def parses(tokens: Sequence[Token]) -> list[Parse]:
    """Every parse that accounts for all the tokens. Those that pass over the fewest come first."""
    found = {
        parse
        for parse, end in _Parser(tokens).match("DATE", 0)
        if all(token.kinds & _ASIDES for token in tokens[end:])
    }
    return sorted(found, key=lambda parse: (-len(parse), parse))


class _Parser:
    """Top down, and each symbol is tried only once at each position."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.passable = [bool(token.kinds & {"filler", *_ASIDES}) for token in tokens]
        self.known: dict[tuple[str, int], _Found] = {}

    def match(self, symbol: str, start: int) -> _Found:
        if (symbol, start) not in self.known:
            self.known[symbol, start] = self._symbol(symbol, start)
        return self.known[symbol, start]

    def _symbol(self, symbol: str, start: int) -> _Found:
        if symbol.endswith("?"):
            return {((), start), *self.match(symbol[:-1], start)}
        if symbol in _PRODUCTIONS:
            return {f for choice in _PRODUCTIONS[symbol] for f in self._sequence(choice, start)}
        return self._token(symbol, start)

    def _sequence(self, symbols: list[str], start: int) -> _Found:
        found: _Found = {((), start)}
        for symbol in symbols:
            found = {(a + b, end) for a, middle in found for b, end in self.match(symbol, middle)}
            if not found:
                break
        return found

    def _token(self, symbol: str, start: int) -> _Found:
        role, _, wanted = symbol.rpartition(":")
        found: _Found = set()
        for position in range(start, len(self.tokens)):
            text, senses = self.tokens[position]
            for kind, number in senses:
                if kind == wanted:
                    found.add(((Item(role or kind, number, text),), position + 1))
            if not self.passable[position]:
                break
        return found
