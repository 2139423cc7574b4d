"""What one written word may be in a dating clause, however it is spelt, shortened or misread."""

import enum
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from tei_temporal.chronology.numerals import ROMAN_LETTERS, Numeral, is_roman, total
from tei_temporal.corpus.dates.words import lexicon as date_words
from tei_temporal.corpus.spelling import plain_sign
from tei_temporal.errors import SettingError
from tei_temporal.phrases import suggest


class Cue(enum.IntEnum):
    """The kinds of word around a year. Each is a bit, so that a passage has their union."""

    YEAR = 1 << 0  # anno
    ERA = 1 << 1  # domini
    GIVEN = 1 << 2  # datum
    ETC = 1 << 3  # stands for the century
    AND = 1 << 4
    LINK = 1 << 5  # may stand within a year: "und dar nach in dem"
    DAY = 1 << 6
    KALENDS = 1 << 7  # and nones and ides
    MONTH = 1 << 8
    REIGN = 1 << 9
    POPE = 1 << 10
    INDICTION = 1 << 11
    SPANISH_ERA = 1 << 12
    MEASURE = 1 << 13  # follows a sum or a count
    PAGE = 1 << 14  # comes before a reference
    COUNTED = 1 << 15  # follows a day that may have a number: "tercio die post", "die Pasche"


Numbers = tuple[tuple[Numeral, ...], ...]  # each way of reading a word as numerals


class Word(NamedTuple):
    """All that it may be."""

    cues: int = 0
    numbers: Numbers = ()
    month: int = 0


NOTHING = Word()
_REMEMBERED = 200_000  # words
_LONGEST = 60  # letters of a word
_LEAST_BY_SOUND, _LEAST_MENDED = 4, 5  # letters; shorter words are too like others
_ANCHORS = Cue.YEAR | Cue.ERA | Cue.INDICTION
_RAISED = re.compile(r"COMBINING LATIN SMALL LETTER (?:[A-Z]+ )*?([A-Z])(?: ABOVE)?$")
_LETTERS = {
    "æ": "e",
    "ø": "o",
    "œ": "e",
    "þ": "th",
    "ð": "d",
    "°": "o",
    "⁊": "et",
    "&": "et",
    "ꝭ": "is",
    "ꝝ": "rum",
    "ꝯ": "us",
}
# What the commonest marks of abbreviation stand for. To `sound`, "n" is also "m".
_MARKS = str.maketrans(
    dict.fromkeys("ˀ\u035b", "er") | dict.fromkeys("\u0303\u0304\u0305", "n") | {"₎": "en"}
)
_SOUNDS = str.maketrans("ywkqgzdpm", "iucccctbn")
_SPELT = {"ph": "f", "qu": "q", "ch": "h", "gh": "g", "kh": "k", "tz": "z"}
_PAIRS = re.compile("|".join(_SPELT))
_MERGED = re.compile(r"[ao](?=e)|(?<=.)t+(?=[cs])|(?<=[tb])h|(.)(?=\1)")
_ORDINAL = re.compile(r"(?:[dmntu]|[ct]i|esim)?o$|s?ten?$|(?<=[iux])(?:m?e|th?|n)$")
_RAISED_O = re.compile(r"m?o(?=[dclxui])")
_GLUED = re.compile(r"[mdclxuio]+[ix]o(?=[a-z]{3})")  # to the next word
_NOTE_MARK = re.compile(r"\[\^\d+\]")
_DIGITS = re.compile(r"[0-9]+")
_DAY = re.compile(r"[0-9]{1,2}[./]")
_FULL_DATE = re.compile(r"[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{2}")


class _Letters(dict[int, str]):
    """For `str.translate`: plain letters and digits. A raised letter is written on the line."""

    def __missing__(self, code: int) -> str:
        sign = chr(code)
        raised = _RAISED.match(unicodedata.name(sign, ""))
        plain = plain_sign(raised[1] if raised else sign) or sign
        spelt = "".join(_LETTERS.get(letter, letter) for letter in plain)
        return self.setdefault(
            code,
            "".join(
                c for c in spelt if c.isalnum() and unicodedata.category(c) != "Lm" and c != "ꝫ"
            ),
        )


_PLAIN = _Letters()


def plain(word: str) -> str:
    """Its letters, in lower case and with "u" and "i" for "v" and "j"."""
    return word.translate(_PLAIN)


def _expanded(word: str) -> str:
    return plain(unicodedata.normalize("NFD", word).translate(_MARKS))


def sound(letters: str) -> str:
    """The same for most spellings of a word: "zweintzig" and "tzweynczik"."""
    return _MERGED.sub("", _PAIRS.sub(lambda pair: _SPELT[pair[0]], letters).translate(_SOUNDS))


def built_in(name: str) -> dict[str, Any]:
    """One of the tables beside this module."""
    return tomllib.loads(files(__package__).joinpath(name).read_text("utf-8"))


class Lexicon:
    """All the languages at once, since a Danish charter may be dated in Latin."""

    def __init__(self, more: Mapping[str, Sequence[str]]) -> None:
        self._cues: dict[str, int] = {}
        self._values: dict[str, float] = {}
        for key, word in (*_built_in_words(), *((k, w) for k in more for w in more[k])):
            self._add(key, plain(word))
        self._cues_by_sound: dict[str, int] = {}
        for letters, cues in self._cues.items():
            if len(heard := sound(letters)) >= _LEAST_BY_SOUND:
                self._cues_by_sound[heard] = self._cues_by_sound.get(heard, 0) | cues
        self._by_sound = {sound(letters): value for letters, value in self._values.items()}
        self._by_sound |= {sound(word): 0 for word, cues in self._cues.items() if cues & Cue.AND}
        self._beginnings = {word[:n] for word in self._by_sound for n in range(len(word) + 1)}
        self._near: dict[str, set[str]] = {}
        for heard in self._by_sound:
            for pattern in _patterns(heard) if len(heard) >= _LEAST_MENDED else ():
                self._near.setdefault(pattern, set()).add(heard)
        self._anchors = {word for word, cues in self._cues.items() if cues & _ANCHORS}
        large = {word[:5] for word, value in self._values.items() if value in (100, 1000)}
        self._anchors |= large
        stems = "|".join(re.escape(word) for word in large if len(word) == 5)
        self._is_large = re.compile(
            rf"^[^a-z]*[0-9]{{3}}|^mo?(?:c[cdo]|d[clxo])|^ccc|{stems}"
        ).search
        remember = lru_cache(_REMEMBERED)
        self.word, self.mended = remember(self._word), remember(self._mended)
        self.is_anchor, self._spelt = remember(self._is_anchor), remember(self._plain_word)

    def _add(self, key: str, letters: str) -> None:
        if re.fullmatch(r"[1-9][0-9]{0,3}(\.5)?", key):
            self._values[letters] = float(key)
        elif key.upper() in Cue.__members__:
            self._cues[letters] = self._cues.get(letters, 0) | Cue[key.upper()]
        else:
            cues = [name.lower() for name in Cue.__members__]
            raise SettingError(
                f"year_words has the key '{key}', which is no number. {suggest(key, cues)}"
            )

    def _is_anchor(self, written: str) -> bool:
        """A quick test that some word of every clause passes."""
        letters = written.translate(_PLAIN)
        return letters in self._anchors or bool(self._is_large(letters) or _DAY.match(written))

    def _word(self, written: str) -> Word:
        if len(written) > 2 * _LONGEST:
            return NOTHING
        if not written.isalpha():
            written = _NOTE_MARK.sub("", written)
            if digits := _DIGITS.findall(written):
                return self._with_digits(written, digits)
        word = NOTHING if written.isascii() else self._spelt(_expanded(written))
        return self._spelt(plain(written)) if word is NOTHING else word

    def _plain_word(self, letters: str) -> Word:
        if not 0 < len(letters) <= _LONGEST:
            return NOTHING if letters else Word(Cue.LINK)
        heard, month = sound(letters), _months().get(letters, 0)
        cues = self._cues.get(letters) or self._cues_by_sound.get(heard, 0)
        numerals = self._numerals(letters, "" if cues else heard)
        word = Word(cues | Cue.MONTH * bool(month), (numerals,) * bool(numerals), month)
        return NOTHING if word == NOTHING else word

    def _with_digits(self, written: str, digits: list[str]) -> Word:
        """The last number counts, as in "12.5.1340". Letters before it may be a cue."""
        before = plain(written[: written.index(digits[0])])
        cues = self._cues.get(before, 0)
        roman = _roman(before) if before and not cues else None
        cues |= Cue.MEASURE * any(unicodedata.category(sign) == "Sc" for sign in written)
        is_date = len(digits) == 3 and _FULL_DATE.search(written)
        if len(digits[-1]) > 4 or (digits[1:] and not is_date) or (before and not (cues or roman)):
            return Word(cues | Cue.PAGE)
        numerals = (*filter(None, [roman]), Numeral("digits", int(digits[-1])))
        return Word(cues, (numerals,))

    def _numerals(self, letters: str, heard: str) -> tuple[Numeral, ...]:
        """A cue is not `heard`, as it is no numeral by chance. "Do" is both "domini" and Dº."""
        if letters in self._values:
            return (Numeral("word", self._values[letters]),)
        if (heard or letters == "do") and (roman := _roman(letters)):
            return (roman,)
        if len(heard) < _LEAST_BY_SOUND:
            return ()
        if any(numeral.value for numeral in self._compound(heard)):
            return self._compound(heard)
        for n in range(len(letters) - 3, 0, -1) if letters[0] in "mdclx" else ():  # "Lsexto"
            if letters[n:] in self._values and (roman := _roman(letters[:n])):
                return roman, Numeral("word", self._values[letters[n:]])
        if (glued := _GLUED.match(letters)) and (roman := _roman(glued[0])):
            return (roman,)
        return ()

    def _compound(self, heard: str) -> tuple[Numeral, ...]:
        """Number words that are run together, the longest first."""
        if heard in self._by_sound:
            return (Numeral("word", self._by_sound[heard]),)
        if heard[:2] not in self._beginnings:
            return ()
        for n in range(len(heard) - 2, 1, -1):
            if heard[:n] in self._by_sound and (n > 2 or len(heard) > 6):
                for rest in (heard[n:], heard[n - 1 :]):  # they may share a letter at the joint
                    if len(rest) > 2 and (more := self._compound(rest)):
                        numerals = Numeral("word", self._by_sound[heard[:n]]), *more
                        if total(numerals):
                            return numerals
        return ()

    def _mended(self, written: str) -> Numbers:
        """All that it would be if one letter were otherwise, or if it were written out."""
        letters = plain(written)
        if not 3 < len(letters) <= _LONGEST:
            return ()
        numbers: set[tuple[Numeral, ...]] = {(roman,) for roman in _nearly_roman(letters)}
        for heard in {sound(letters), sound(_expanded(written))}:
            numbers.update(map(self._compound, self._neighbours(heard)))
            for n in range(3, len(heard) - 2) if len(heard) > 8 and not numbers else ():
                first, second = heard[:n], heard[n:]
                if start := self._compound(first):
                    numbers |= {start + self._compound(w) for w in self._neighbours(second)}
                elif end := self._compound(second):
                    numbers |= {self._compound(w) + end for w in self._neighbours(first)}
        numbers = numbers or {(Numeral("word", value),) for value in _abbreviated(letters)}
        return tuple(sorted(numbers))

    def _neighbours(self, heard: str) -> set[str]:
        if len(heard) < _LEAST_MENDED - 1:
            return set()
        return {word for pattern in _patterns(heard) for word in self._near.get(pattern, ())}


def _abbreviated(letters: str) -> Iterator[float]:
    """A Latin ordinal keeps its first and last letter, and half of the others in their order."""
    for word, value in _ordinals().get((letters[0], letters[-1]), {}).items():
        rest = iter(word)
        if 2 * len(letters) >= len(word) and all(letter in rest for letter in letters):
            yield value


def _patterns(word: str) -> list[str]:
    """Two words share one if they differ in one letter, be it changed, added or lost."""
    return [
        f"{word[:n]}?{word[n + lost :]}" for lost in (0, 1) for n in range(len(word) + 1 - lost)
    ]


def _roman(letters: str) -> Numeral | None:
    """Without the endings of ordinals, which may follow each of its parts: "mocccolxo"."""
    if letters[0] not in "mdclxuiy":
        return None
    letters = letters.replace("y", "i")
    for whole in (letters, letters.removesuffix("o"), _ORDINAL.sub("", letters)):
        if is_roman(bare := _RAISED_O.sub("", whole[1:]).join((whole[:1], ""))):
            return Numeral("roman", 0, bare)
    return None


def _nearly_roman(letters: str) -> Iterator[Numeral]:
    """Those that differ from it in its one letter that no numeral has."""
    foreign = [n for n, letter in enumerate(letters) if letter not in "mdclxuio"]
    if len(foreign) == 1 and len(letters) > 3 and ("x" in letters or "cc" in letters):
        before, after = letters[: foreign[0]], letters[foreign[0] + 1 :]
        yield from filter(None, (_roman(before + c + after) for c in (*ROMAN_LETTERS, "")))


@cache
def _built_in_words() -> list[tuple[str, str]]:
    """Each with its key."""
    return [
        (key, word.replace("~", ending))
        for table in built_in("words.toml").values()
        for key, words in table.items()
        if key != "endings"
        for word in words.split()
        for ending in ("", *(table["endings"].split() if "~" in word else ()))
    ]


@cache
def _ordinals() -> dict[tuple[str, str], dict[str, float]]:
    """By their first and last letter."""
    ordinals: dict[tuple[str, str], dict[str, float]] = {}
    for key, word in _built_in_words():
        if word.endswith("imo"):
            ordinals.setdefault((plain(word)[0], "o"), {})[plain(word)] = float(key)
    return ordinals


@cache
def _months() -> dict[str, int]:
    return {
        plain(phrase[0]): number
        for phrase, senses in date_words().items()
        for kind, number in senses
        if kind == "month" and len(phrase) == 1
    }
